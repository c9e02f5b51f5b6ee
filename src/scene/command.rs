//! Commands, which keys, buttons, the console and `--do` all end in.

use std::fmt::Display;
use std::str::FromStr;

use crate::error::excerpt;
use crate::{Error, Result};

/// A line of text: a name followed by arguments. [`commands!`](crate::commands) gives it a type.
#[derive(Clone, Copy, Debug)]
pub struct Command<'a> {
    name: &'a str,
    /// Everything after the name and one separator.
    verbatim: &'a str,
}

impl<'a> Command<'a> {
    pub(crate) fn new(line: &'a str) -> Self {
        let (name, verbatim) = first_word(line);
        Self { name, verbatim }
    }

    /// The first word.
    pub fn name(&self) -> &'a str {
        self.name
    }

    /// Everything after the name, without any quotes around it: for a file's name.
    pub fn rest(&self) -> Result<&'a str> {
        match unquoted(self.verbatim) {
            "" => Err(self.missing()),
            rest => Ok(rest),
        }
    }

    /// Argument number `index`, from 0.
    pub fn argument<T: FromStr<Err: Display>>(&self, index: usize) -> Result<T> {
        let word = self.verbatim.split_whitespace().nth(index).ok_or_else(|| self.missing())?;
        self.parse(word.trim_matches(QUOTES))
    }

    /// The error for a command that the scene does not take.
    pub fn unknown(&self) -> Error {
        Error::usage(Error::unknown("command", self.name, []))
    }

    #[doc(hidden)]
    pub fn arguments(&self, usage: &'static str) -> Arguments<'a> {
        Arguments { command: *self, unread: self.verbatim, usage }
    }

    fn parse<T: FromStr<Err: Display>>(&self, text: &str) -> Result<T> {
        let refuse = |cause| Error::usage(format!("{} '{}': {cause}", self.name, excerpt(text)));
        text.parse().map_err(refuse)
    }

    fn missing(&self) -> Error {
        Error::usage(format!("{} needs more arguments", self.name))
    }
}

const QUOTES: [char; 2] = ['"', '\''];

/// The first word of `text`, and all that follows the separator after it.
fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}

fn unquoted(text: &str) -> &str {
    let text = text.trim();
    let inside = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    QUOTES.into_iter().find_map(inside).unwrap_or(text)
}

/// Reads a command's arguments in order. It has a method for each kind that `commands!` declares.
#[doc(hidden)]
pub struct Arguments<'a> {
    command: Command<'a>,
    unread: &'a str,
    usage: &'static str,
}

impl Arguments<'_> {
    pub fn word<T: FromStr<Err: Display>>(&mut self) -> Result<T> {
        self.optional()?.ok_or_else(|| self.wrong_count("few"))
    }

    pub fn optional<T: FromStr<Err: Display>>(&mut self) -> Result<Option<T>> {
        let (word, rest) = first_word(self.unread);
        self.unread = rest;
        if word.is_empty() {
            return Ok(None);
        }
        self.command.parse(word.trim_matches(QUOTES)).map(Some)
    }

    pub fn words<T: FromStr<Err: Display>>(&mut self) -> Result<Vec<T>> {
        self.unread = unquoted(self.unread);
        let mut words = vec![self.word()?];
        while let Some(word) = self.optional()? {
            words.push(word);
        }
        Ok(words)
    }

    pub fn rest<T: FromStr<Err: Display>>(&mut self) -> Result<T> {
        match unquoted(std::mem::take(&mut self.unread)) {
            "" => Err(self.wrong_count("few")),
            rest => self.command.parse(rest),
        }
    }

    pub fn any(&mut self) -> Result<String> {
        Ok(unquoted(std::mem::take(&mut self.unread)).to_owned())
    }

    pub fn verbatim(&mut self) -> Result<String> {
        if self.unread.trim().is_empty() {
            return Err(self.wrong_count("few"));
        }
        Ok(std::mem::take(&mut self.unread).to_owned())
    }

    pub fn end(self) -> Result {
        if self.unread.trim().is_empty() { Ok(()) } else { Err(self.wrong_count("many")) }
    }

    fn wrong_count(&self, how: &str) -> Error {
        Error::usage(format!("too {how} arguments; usage: {}", self.usage))
    }
}
