//! The ways to picture a value.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewKind {
    Bars,
    Cells,
    Table,
    Heap,
    Tree,
    Graph,
    Text,
    Hidden,
}

impl ViewKind {
    pub const ALL: [Self; 8] = [
        Self::Bars,
        Self::Cells,
        Self::Table,
        Self::Heap,
        Self::Tree,
        Self::Graph,
        Self::Text,
        Self::Hidden,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Bars => "bars",
            Self::Cells => "cells",
            Self::Table => "table",
            Self::Heap => "heap",
            Self::Tree => "tree",
            Self::Graph => "graph",
            Self::Text => "text",
            Self::Hidden => "hidden",
        }
    }
}

/// A view for a name, written `NAME=VIEW`.
pub struct Choice {
    pub name: String,
    pub kind: ViewKind,
}

impl Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}={}", self.name, self.kind)
    }
}

impl FromStr for Choice {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (name, kind) =
            text.rsplit_once('=').ok_or("expected a name and a view, as in list=bars")?;
        Ok(Self { name: name.trim().into(), kind: kind.trim().parse()? })
    }
}

impl Display for ViewKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for ViewKind {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self, Error> {
        let kind = Self::ALL.into_iter().find(|kind| kind.name() == word);
        kind.ok_or_else(|| Error::unknown("view", word, Self::ALL.map(Self::name)))
    }
}
