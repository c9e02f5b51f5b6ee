//! A scene's own options, from the command line or a URL.

use std::fmt::Display;
use std::str::FromStr;

use crate::error::excerpt;
use crate::{Error, Result};

/// The description of one option.
#[derive(Clone, Copy, Debug)]
pub struct Flag {
    pub(crate) name: &'static str,
    pub(crate) value: Option<&'static str>,
    pub(crate) help: &'static str,
}

impl Flag {
    /// The option `--name VALUE`.
    pub const fn value(name: &'static str, value: &'static str, help: &'static str) -> Self {
        Self { name, value: Some(value), help }
    }

    /// The option `--name`, which takes no value.
    pub const fn switch(name: &'static str, help: &'static str) -> Self {
        Self { name, value: None, help }
    }
}

/// The options that were given.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub(crate) given: Vec<(String, String)>,
    /// Set for a thumbnail, which must not touch anything that the user has stored.
    pub(crate) preview: bool,
}

impl Options {
    /// Whether `--name` was given.
    pub fn has(&self, name: &str) -> bool {
        self.text(name).is_some()
    }

    /// The value of `--name`, as it was typed.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.given.iter().find(|(given, _)| given == name).map(|(_, value)| value.as_str())
    }

    /// The value of `--name`, or an error that names the option if it does not parse.
    pub fn get<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>> {
        let parse = |text: &str| {
            let refuse = |cause| Error::usage(format!("--{name} '{}': {cause}", excerpt(text)));
            text.parse().map_err(refuse)
        };
        self.text(name).map(parse).transpose()
    }

    /// Gives `--name` a value.
    pub fn set(&mut self, name: &str, value: impl Display) {
        self.remove(name);
        self.given.push((name.to_owned(), value.to_string()));
    }

    /// Takes `--name` away.
    pub fn remove(&mut self, name: &str) {
        self.given.retain(|(given, _)| given != name);
    }
}

/// Two values with a comma between them, such as `3,-2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair<T>(pub T, pub T);

impl<T: FromStr<Err: Display>> FromStr for Pair<T> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (first, second) = text.split_once(',').ok_or("expected two numbers such as 3,2")?;
        let number = |part: &str| {
            part.trim().parse().map_err(|cause| format!("'{}': {cause}", excerpt(part)))
        };
        Ok(Self(number(first)?, number(second)?))
    }
}
