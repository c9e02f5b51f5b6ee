//! What a PUZZLE argument stands for: a built-in's name, a file, `-`, or the text itself.

mod store;

use std::io::{self, Cursor, Read};
use std::path::Path;
use std::sync::Arc;

use kineograph::{Error, Result, open_file};

use crate::sudoku::read::{self, ReadError};
use crate::sudoku::{Puzzle, builtin};
use store::Store;

/// The most memory that a [`Collection`] takes: enough for two million usual puzzles.
const COLLECTION_BYTES: usize = 64 << 20;

/// A stream of puzzles with at least one that is readable.
#[cfg(not(target_arch = "wasm32"))]
pub struct Source {
    origin: Origin,
    puzzles: read::Puzzles<'static>,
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

    /// Says why there is no puzzle `index`, where there are `count`.
    fn lacks(&self, index: usize, count: usize) -> Error {
        let cause = match self {
            _ if index == 0 => "puzzles are counted from 1".to_owned(),
            Self::Text => format!("the text holds {count}"),
            _ => format!("{} holds {count}", self.short_label()),
        };
        Error::new(format!("there is no puzzle {index}: {cause}"))
    }

    fn short_label(&self) -> &str {
        let label = self.label();
        Path::new(label).file_name().and_then(|name| name.to_str()).unwrap_or(label)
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

/// Opens a PUZZLE argument. It is an error if no puzzle in it is readable.
#[cfg(not(target_arch = "wasm32"))]
pub fn open(argument: &str) -> Result<Source> {
    let (origin, input) = resolve(argument)?;
    let mut puzzles = read::puzzles(input);
    puzzles.check().map_err(|error| origin.locate(&error))?;
    Ok(Source { origin, puzzles })
}

#[cfg(not(target_arch = "wasm32"))]
impl Source {
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// The puzzle at `index`, counted from 1. Those before it are read and forgotten.
    pub fn nth_puzzle(mut self, index: usize) -> Result<Puzzle> {
        let mut count = 0;
        while index > 0
            && let Some(entry) = self.puzzles.next()
        {
            count += 1;
            if count == index {
                return entry.map_err(|error| self.origin.locate(&error));
            }
        }
        Err(self.origin.lacks(index, count))
    }

    /// Adds up to `most` puzzles to `batch`, waiting only for the first. It adds none at the end.
    pub fn read_some(&mut self, batch: &mut Vec<Result<Puzzle, ReadError>>, most: usize) {
        self.puzzles.read_some(batch, most);
    }
}

#[cfg(not(target_arch = "wasm32"))]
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
    match open_file(argument) {
        Ok(file) => Ok((Origin::File(argument.to_owned()), Box::new(file))),
        Err(error) if error.kind() == io::ErrorKind::IsADirectory => {
            Err(Error::new(format!("{argument} is a folder; name a file in it")))
        }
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
    let cells = argument.chars().filter(|&c| c.is_numeric() || "._*xX".contains(c)).count();
    let fewest_cells = if is_path(argument) { 40 } else { 8 };
    // A name with a line break in it is still a name, if it has no digits to speak of.
    (argument.contains(['\n', '\r']) && (cells >= 8 || !is_path(argument)))
        || argument.trim().is_empty()
        || (cells >= fewest_cells && cells > letters)
        || read::is_known(argument)
        || read::puzzles(argument.as_bytes()).any(|entry| entry.is_ok())
}

fn is_path(argument: &str) -> bool {
    let extension = argument.rsplit_once('.').filter(|(stem, _)| !stem.ends_with('.'));
    argument.contains(['/', '\\'])
        || extension.is_some_and(|(_, extension)| extension.starts_with(char::is_alphabetic))
}

fn unknown_name(argument: &str) -> Error {
    let wanted = argument.to_lowercase().replace('-', "_");
    let likeness = |name: &str| strsim::jaro_winkler(&wanted, &name.replace('-', "_"));
    let names = builtin::all().map(|builtin| (likeness(builtin.name), builtin.name));
    let nearest = names.filter(|name| name.0 > 0.8).max_by(|a, b| a.0.total_cmp(&b.0));
    let unknown = format!("there is no file or built-in puzzle named {argument}");
    Error::new(match nearest {
        Some((_, name)) => format!("{unknown}; did you mean {name}?"),
        None if is_path(argument) => format!("there is no file {argument}"),
        None => {
            let names: Vec<_> = builtin::all().map(|builtin| builtin.name).collect();
            format!("{unknown}; the built-in puzzles are {}", names.join(", "))
        }
    })
}

/// Puzzles in memory, for a scene to pick from. Cheap to clone, and never empty.
#[derive(Clone, Debug)]
pub struct Collection {
    origin: Origin,
    store: Arc<Store>,
    /// Whether the input goes on past `COLLECTION_BYTES`.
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

    fn read(origin: Origin, input: impl Read + Send) -> Result<Self> {
        let mut puzzles = read::puzzles(input);
        puzzles.check().map_err(|error| origin.locate(&error))?;
        let mut store = Store::default();
        while store.bytes() < COLLECTION_BYTES
            && let Some(entry) = puzzles.next()
        {
            store.push(entry);
        }
        Ok(Self { origin, store: Arc::new(store), cut_short: puzzles.next().is_some() })
    }

    /// The number of puzzles, unreadable ones included.
    pub fn count(&self) -> usize {
        self.store.len()
    }

    /// The puzzle at `index`, counted from 1.
    pub fn get(&self, index: usize) -> Result<Puzzle> {
        let (label, count) = (self.label(), self.count());
        match index.checked_sub(1).map(|index| self.store.get(index)) {
            Some(Some(entry)) => entry.map_err(|error| self.origin.locate(&error)),
            Some(None) if self.cut_short => Err(Error::new(format!(
                "there is no puzzle {index}: a scene keeps the first {count} of {label}"
            ))),
            _ => Err(self.origin.lacks(index, count)),
        }
    }

    /// A short name for a title: the built-in's, or the file's without its folder.
    pub fn label(&self) -> &str {
        self.origin.short_label()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(argument: &str) -> String {
        open(argument).err().unwrap().to_string()
    }

    #[test]
    fn a_mistyped_name_is_not_read_as_a_puzzle() {
        assert!(refusal("ai_escargo").ends_with("named ai_escargo; did you mean ai_escargot?"));
        assert!(refusal("zzz").contains("the built-in puzzles are easy, "));
        for path in ["puzzles.txt", "2024-01-05.sdk", "./12345678"] {
            assert_eq!(refusal(path), format!("there is no file {path}"));
        }
        assert_eq!(refusal(&"12.".repeat(20)), "line 1: found 60 cells, but a puzzle has 81");
    }

    #[test]
    fn a_collection_keeps_each_entry_in_its_place() {
        let easy = builtin::find("easy").unwrap().givens;
        let corners = format!("1{}9", ".".repeat(79));
        let collection =
            Collection::from_text(&format!("{easy}\n4..5..\n{corners}\n:0000:1:{easy}:211::\n"))
                .unwrap();
        let error = |index| collection.get(index).unwrap_err().to_string();
        assert_eq!(collection.count(), 4);
        assert_eq!(collection.get(1), Ok(easy.into()));
        assert_eq!(error(2), "line 2: found 6 cells, but a puzzle has 81");
        assert_eq!(collection.get(3).unwrap().givens.to_string(), corners);
        assert!(collection.get(4).unwrap().progress.is_some());
        assert_eq!(error(0), "there is no puzzle 0: puzzles are counted from 1");
        assert_eq!(error(5), "there is no puzzle 5: the text holds 4");
    }

    #[test]
    fn pasted_text_is_never_a_name() {
        assert_eq!(Collection::open("Easy").unwrap().label(), "easy");
        assert!(Collection::from_text("easy").is_err());
        assert!(Collection::from_text("tests/data/puzzle-files/read/line-dot.txt").is_err());
    }
}
