//! A scene's own options, from the command line or a URL.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Flag, Source};
use crate::error::excerpt;
use crate::{Error, Result};

/// The options that were given.
#[derive(Clone, Debug, Default)]
pub struct Options {
    #[doc(hidden)]
    pub given: Vec<(String, String)>,
    /// Those that the scene declares.
    pub(crate) flags: &'static [Flag],
    #[doc(hidden)]
    pub preview: bool,
    pub(crate) for_picture: bool,
    pub(crate) for_reload: Vec<(String, String)>,
    pub(crate) midway: bool,
    /// Until when the scene may keep the window waiting. It then fails as unfinished, and is asked
    /// for again.
    #[doc(hidden)]
    pub patience: Option<crate::platform::Deadline>,
    pub(crate) source: Option<Source>,
    /// What the scene goes by, which its program may have chosen for it.
    pub(crate) name: Option<&'static str>,
    /// Whether the user has asked for the code that they name to be run.
    #[doc(hidden)]
    pub trusted: bool,
}

impl Options {
    /// The value of `--name`, or the usual one that its [`Flag`] declares.
    pub fn value<T: FromStr<Err: Display>>(&self, name: &str) -> Result<T> {
        let text = self.present(self.flag(name)?)?;
        parse(name, &text.ok_or_else(|| Error::new(format!("--{name} must be given")))?)
    }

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
        self.text(name).map(|text| parse(name, text)).transpose()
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
    pub(crate) fn is_for_export(&self) -> bool {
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

    /// As `set`, unless `flag` may be repeated and has a value already.
    #[doc(hidden)]
    pub fn add(&mut self, flag: &Flag, value: &str) {
        match (self.text(flag.name), flag.joiner) {
            (Some(earlier), Some(joiner)) => self.set(flag.name, [earlier, value].join(joiner)),
            _ => self.set(flag.name, value),
        }
    }

    /// In [`Scene::link`](crate::Scene::link), gives `--name` a value that a reload of the page
    /// keeps, but a link for others leaves out, such as the name of something in the user's storage.
    pub(crate) fn set_for_reload(&mut self, name: &str, value: impl Display) {
        self.for_reload.push((name.to_owned(), value.to_string()));
    }

    /// Takes `--name` away.
    pub fn remove(&mut self, name: &str) {
        self.given.retain(|(given, _)| given != name);
    }

    pub(crate) fn flag(&self, name: &str) -> Result<&'static Flag> {
        let unknown = || Error::unknown("option", name, self.flags.iter().map(|flag| flag.name));
        self.flags.iter().find(|flag| flag.name == name).ok_or_else(unknown)
    }

    /// Whether `flag` does not count, since an option was given that rules it out.
    pub(crate) fn is_set_aside(&self, flag: &Flag) -> bool {
        let is_rival = |other: &Flag| {
            flag.replaces.contains(&other.name) && other.replaces.contains(&flag.name)
        };
        !self.has(flag.name) && self.flags.iter().any(|it| is_rival(it) && self.has(it.name))
    }

    /// What was given for `flag`, once it is checked, or else its usual value.
    pub(crate) fn present(&self, flag: &Flag) -> Result<Option<String>> {
        match self.text(flag.name) {
            Some(text) => flag.checked(text).map(Some),
            None => Ok(flag.usual()),
        }
    }
}

fn parse<T: FromStr<Err: Display>>(name: &str, text: &str) -> Result<T> {
    text.parse().map_err(|cause| Error::usage(format!("--{name} '{}': {cause}", excerpt(text))))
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
