//! Commands, which keys, buttons, the console and `--do` all end in.

use std::fmt::Display;
use std::str::FromStr;

use super::{AnyScene, Scene};
use crate::error::{excerpt, unknown};
use crate::{Error, Result};

/// A line of help on a command or a key.
#[derive(Clone, Copy, Debug)]
pub struct Help {
    pub(crate) usage: &'static str,
    pub(crate) meaning: &'static str,
}

impl Help {
    /// For a command, `usage` is its name and then its arguments: `fill X,Y`, `step [N]`.
    pub const fn new(usage: &'static str, meaning: &'static str) -> Self {
        Self { usage, meaning }
    }

    pub(crate) fn name(&self) -> &'static str {
        Command::new(self.usage).name()
    }

    /// Refuses too few arguments, or too many. One that may hold spaces takes the rest.
    pub(crate) fn check(&self, command: &Command) -> Result {
        let (usage, given) = (Command::new(self.usage), command.words().count());
        let needed = usage.words().filter(|word| !word.starts_with(['[', '…'])).count();
        let open_ended = ["FILE", "PUZZLE", "TEXT", "…"].iter().any(|w| self.usage.contains(w));
        let problem = match given {
            _ if given < needed => "too few",
            _ if given > usage.words().count() && !open_ended => "too many",
            _ => return Ok(()),
        };
        Err(Error::new(format!("{problem} arguments; usage: {}", self.usage)))
    }
}

/// A name followed by arguments.
#[derive(Clone, Copy, Debug)]
pub struct Command<'a> {
    name: &'a str,
    /// Everything after the name and one separator.
    pub(crate) verbatim: &'a str,
}

impl<'a> Command<'a> {
    pub(crate) fn new(line: &'a str) -> Self {
        let line = line.trim_start();
        let (name, verbatim) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Self { name, verbatim }
    }

    /// The first word.
    pub fn name(&self) -> &'a str {
        self.name
    }

    /// Everything after the name, without any quotes around it: for a file's name.
    pub fn rest(&self) -> Result<&'a str> {
        let rest = self.verbatim.trim();
        let unquoted = |quote| rest.strip_prefix(quote)?.strip_suffix(quote);
        match unquoted('"').or_else(|| unquoted('\'')).unwrap_or(rest) {
            "" => Err(self.missing()),
            rest => Ok(rest),
        }
    }

    /// Argument number `index`, from 0.
    pub fn argument<T: FromStr<Err: Display>>(&self, index: usize) -> Result<T> {
        self.optional(index)?.ok_or_else(|| self.missing())
    }

    /// Argument number `index`, from 0, if there are that many.
    pub(crate) fn optional<T: FromStr<Err: Display>>(&self, index: usize) -> Result<Option<T>> {
        let parse = |word: &str| {
            let refuse = |cause| Error::new(format!("{} '{}': {cause}", self.name, excerpt(word)));
            word.trim_matches(['"', '\'']).parse().map_err(refuse)
        };
        self.words().nth(index).map(parse).transpose()
    }

    /// The error for a command that the scene does not take.
    pub(crate) fn unknown(&self) -> Error {
        Error::new(unknown("command", self.name, []))
    }

    fn words(&self) -> impl Iterator<Item = &'a str> {
        self.verbatim.split_whitespace()
    }

    fn missing(&self) -> Error {
        Error::new(format!("{} needs more arguments", self.name))
    }
}

/// What a command did to a scene.
pub struct Outcome {
    pub(crate) effect: Effect,
    /// Whether to play or to pause afterwards.
    pub(crate) play: Option<bool>,
    /// Where to go afterwards.
    pub(crate) step: Option<u64>,
    /// For the console.
    pub(crate) output: Option<String>,
    pub(crate) warning: Option<String>,
}

pub(crate) enum Effect {
    Look,
    Edit,
    Restart,
    Copy(String),
    /// Shows another scene, from which Escape comes back.
    Open(Box<dyn AnyScene>),
}

impl Outcome {
    /// It changed only what the user is looking at, which the clones share.
    pub fn look() -> Self {
        Effect::Look.into()
    }

    /// It changed the state at this step. What came after is dropped; `undo` brings it back.
    pub fn edit() -> Self {
        Effect::Edit.into()
    }

    /// It made a new state for step 0. `undo` brings the old run back.
    pub fn restart() -> Self {
        Effect::Restart.into()
    }

    /// The player then plays, or pauses.
    pub fn playing(self, play: bool) -> Self {
        Self { play: Some(play), ..self }
    }

    /// The player then goes to `step`.
    pub fn at(self, step: u64) -> Self {
        Self { step: Some(step), ..self }
    }

    pub(crate) fn open(scene: impl Scene) -> Self {
        Effect::Open(Box::new(scene)).into()
    }

    pub(crate) fn copy(text: impl Display) -> Self {
        Effect::Copy(text.to_string()).into()
    }

    pub(crate) fn warning(self, warning: Option<String>) -> Self {
        Self { warning, ..self }
    }

    pub(crate) fn saying(self, output: impl Into<String>) -> Self {
        Self { output: Some(output.into()), ..self }
    }
}

impl From<Effect> for Outcome {
    fn from(effect: Effect) -> Self {
        Self { effect, play: None, step: None, output: None, warning: None }
    }
}
