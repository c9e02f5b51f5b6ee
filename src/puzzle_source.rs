//! What a PUZZLE argument stands for: a built-in's name, a file, `-`, or the text itself.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;
use std::sync::Arc;

use crate::sudoku::read::{self, Puzzles, ReadError};
use crate::sudoku::{Puzzle, builtin};
use crate::{Error, Result};

/// The most puzzles that a [`Collection`] keeps in memory: under 40 MB of them.
const COLLECTION_LIMIT: usize = 400_000;

/// A stream of puzzles with at least one that is readable.
pub struct Source {
    origin: Origin,
    puzzles: Puzzles<Box<dyn Read + Send>>,
}

/// Where puzzles come from.
#[derive(Clone, Debug)]
pub enum Origin {
    Builtin(&'static str),
    File(String),
    StandardInput,
    Text,
}

impl Origin {
    /// `error` with the name of its file.
    pub fn locate(&self, error: &ReadError) -> Error {
        match self {
            Self::Text => Error::new(error),
            _ => Error::new(format!("{}: {error}", self.label())),
        }
    }

    fn label(&self) -> &str {
        match self {
            Self::Builtin(name) => name,
            Self::File(path) => path,
            Self::StandardInput => "standard input",
            Self::Text => "your puzzle",
        }
    }
}

/// For clap's `value_parser`, beside `allow_hyphen_values`: a puzzle may start with `-` for an
/// open cell, but a mistyped option is still wrong usage.
pub fn not_an_option(argument: &str) -> Result<String, &'static str> {
    let name = argument.trim_start_matches('-');
    match name.len() < argument.len() && name.starts_with(|c: char| c.is_ascii_alphabetic()) {
        true => Err("there is no such option"),
        false => Ok(argument.to_owned()),
    }
}

/// Opens a PUZZLE argument. It is an error if no puzzle in it is readable.
pub fn open(argument: &str) -> Result<Source> {
    let (origin, input) = resolve(argument)?;
    let mut puzzles = read::puzzles(input);
    puzzles.check().map_err(|error| origin.locate(&error))?;
    Ok(Source { origin, puzzles })
}

impl Source {
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// Adds up to `most` puzzles to `batch`, waiting only for the first. It adds none at the end.
    pub fn read_some(&mut self, batch: &mut Vec<Result<Puzzle, ReadError>>, most: usize) {
        self.puzzles.read_some(batch, most);
    }
}

impl Iterator for Source {
    type Item = Result<Puzzle>;

    fn next(&mut self) -> Option<Self::Item> {
        let entry = self.puzzles.next()?;
        Some(entry.map_err(|error| self.origin.locate(&error)))
    }
}

fn resolve(argument: &str) -> Result<(Origin, Box<dyn Read + Send>)> {
    let text = |text: String| Box::new(Cursor::new(text));
    if argument == "-" {
        return Ok((Origin::StandardInput, Box::new(io::stdin())));
    }
    if let Some(builtin) = builtin::find(argument) {
        return Ok((Origin::Builtin(builtin.name), text(builtin.givens.to_string())));
    }
    if Path::new(argument).is_dir() {
        return Err(Error::new(format!("{argument} is a folder; name a file in it")));
    }
    match File::open(argument) {
        Ok(file) => Ok((Origin::File(argument.to_owned()), Box::new(file))),
        Err(_) if is_puzzle_text(argument) => Ok((Origin::Text, text(argument.to_owned()))),
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::Unsupported) =>
        {
            Err(unknown_name(argument))
        }
        Err(error) => Err(Error::new(format!("cannot open {argument}: {error}"))),
    }
}

/// Whether an argument that names nothing was meant as a puzzle, if perhaps a damaged one.
fn is_puzzle_text(argument: &str) -> bool {
    let letters = argument.chars().filter(|c| c.is_alphabetic() && !matches!(c, 'x' | 'X')).count();
    let cells = argument.chars().filter(|c| c.is_numeric() || *c == '.').count();
    let is_path = argument.contains(['/', '\\'])
        || Path::new(argument)
            .extension()
            .is_some_and(|e| e.to_string_lossy().chars().all(char::is_alphabetic) && !e.is_empty());
    argument.contains(['\n', '\r'])
        || argument.trim().is_empty()
        || (cells > 2 * letters && (cells > 40 || !is_path))
        || read::puzzles(argument.as_bytes()).any(|entry| entry.is_ok())
}

fn unknown_name(argument: &str) -> Error {
    if argument.contains(['/', '\\']) {
        return Error::new(format!("there is no file {argument}"));
    }
    let wanted = argument.to_lowercase().replace('-', "_");
    let likeness = |name: &str| strsim::jaro_winkler(&wanted, &name.replace('-', "_"));
    let names = builtin::all().map(|builtin| (likeness(builtin.name), builtin.name));
    let advice = match names.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((likeness, name)) if likeness > 0.8 => format!("did you mean {name}?"),
        _ => {
            let names: Vec<_> = builtin::all().map(|builtin| builtin.name).collect();
            format!("the built-in puzzles are {}", names.join(", "))
        }
    };
    Error::new(format!("there is no file or built-in puzzle named {argument}; {advice}"))
}

/// Puzzles in memory, for a scene to pick from. Cheap to clone, and never empty.
#[derive(Clone, Debug)]
pub struct Collection {
    origin: Origin,
    entries: Arc<Vec<Result<Puzzle, Box<ReadError>>>>,
    /// Whether the input goes on past `COLLECTION_LIMIT`.
    cut_short: bool,
}

impl Collection {
    /// Reads a PUZZLE argument.
    pub fn open(argument: &str) -> Result<Self> {
        let (origin, input) = resolve(argument)?;
        Self::read(origin, input)
    }

    /// Reads pasted text, which is never taken for a name.
    pub fn from_text(text: &str) -> Result<Self> {
        Self::read(Origin::Text, text.as_bytes())
    }

    fn read(origin: Origin, input: impl Read) -> Result<Self> {
        let mut puzzles = read::puzzles(input).map(|entry| entry.map_err(Box::new));
        let entries: Vec<_> = puzzles.by_ref().take(COLLECTION_LIMIT).collect();
        match entries.first() {
            Some(Err(error)) if entries.iter().all(Result::is_err) => Err(origin.locate(error)),
            _ => {
                Ok(Self { origin, entries: Arc::new(entries), cut_short: puzzles.next().is_some() })
            }
        }
    }

    /// The number of puzzles, unreadable ones included.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// The puzzle at `index`, counted from 1.
    pub fn get(&self, index: usize) -> Result<Puzzle> {
        let (label, count) = (self.label(), self.len());
        let cause = match index.checked_sub(1).map(|index| self.entries.get(index)) {
            Some(Some(entry)) => return entry.clone().map_err(|error| self.origin.locate(&error)),
            None => "puzzles are counted from 1".to_owned(),
            Some(None) if self.cut_short => format!("a scene keeps the first {count} of {label}"),
            Some(None) if matches!(self.origin, Origin::Text) => format!("the text holds {count}"),
            Some(None) => format!("{label} holds {count}"),
        };
        Err(Error::new(format!("there is no puzzle {index}: {cause}")))
    }

    /// A short name for a title: the built-in's, or the file's without its folder.
    pub fn label(&self) -> &str {
        let label = self.origin.label();
        Path::new(label).file_name().and_then(|name| name.to_str()).unwrap_or(label)
    }
}
