//! A scene's own options, from the command line or a URL.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Source;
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
    /// The option `--name VALUE`. If VALUE is `FILE` or `PATH`, no export replaces that file, and a
    /// lesson can name only one in its own folder.
    pub const fn value(name: &'static str, value: &'static str, help: &'static str) -> Self {
        Self { name, value: Some(value), help }
    }

    /// The option `--name`, which takes no value.
    pub const fn switch(name: &'static str, help: &'static str) -> Self {
        Self { name, value: None, help }
    }

    pub(crate) fn names_a_file(&self) -> bool {
        matches!(self.value, Some("FILE" | "PATH"))
    }
}

/// The options that were given.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub(crate) given: Vec<(String, String)>,
    pub(crate) preview: bool,
    pub(crate) for_picture: bool,
    pub(crate) for_reload: Vec<(String, String)>,
    pub(crate) midway: bool,
    pub(crate) source: Option<Source>,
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

    /// As [`get`](Self::get), and an error that names the limits if the value is outside `range`.
    pub fn get_within<T>(&self, name: &str, range: RangeInclusive<T>) -> Result<Option<T>>
    where
        T: FromStr<Err: Display> + Display + PartialOrd,
    {
        match self.get(name)? {
            Some(value) if !range.contains(&value) => {
                let (least, most) = range.into_inner();
                Err(Error::new(format!("--{name} {value}: it must be from {least} to {most}")))
            }
            value => Ok(value),
        }
    }

    /// Whether the scene is wanted for a thumbnail or a lesson, which must not touch what the user
    /// stored.
    pub fn is_preview(&self) -> bool {
        self.preview
    }

    /// Whether it is opened to be exported. Opening it should then change nothing that is stored.
    pub fn is_for_export(&self) -> bool {
        self.for_picture
    }

    /// Whether the user has said which step to start at.
    pub fn has_start_step(&self) -> bool {
        self.midway
    }

    /// The file that calls [`run`](crate::run), for [`Scene::code`](crate::Scene::code). It is
    /// found as long as the program is where cargo built it, and on a site that `kineograph site`
    /// made.
    pub fn source(&self) -> Option<Source> {
        self.source
    }

    /// Gives `--name` a value.
    pub fn set(&mut self, name: &str, value: impl Display) {
        self.remove(name);
        self.given.push((name.to_owned(), value.to_string()));
    }

    /// In [`Scene::link`](crate::Scene::link), gives `--name` a value that a reload of the page
    /// keeps, but a link for others leaves out, such as the name of something in the user's storage.
    pub fn set_for_reload(&mut self, name: &str, value: impl Display) {
        self.for_reload.push((name.to_owned(), value.to_string()));
    }

    /// Takes `--name` away.
    pub fn remove(&mut self, name: &str) {
        self.given.retain(|(given, _)| given != name);
    }
}

/// Two values with a comma between them, such as `3,-2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair<T>(pub T, pub T);

impl<T: Display> Display for Pair<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.0, self.1)
    }
}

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
