//! Reads puzzles as people bring them, and refuses what could be read in two ways.
//!
//! `encoding`, `lines` and `symbols` make lines of plain text. At each line, the first of these
//! that recognises it reads on from there:
//!
//! | shape | modules |
//! |---|---|
//! | another program's format | one file each in `formats` |
//! | a whole puzzle on one line | `word`, `one_line` |
//! | values in the brackets of any code | `list` |
//! | a row of a plain-text table | `table` |
//!
//! `prose` tells titles from damaged puzzles, `value` knows what a cell may hold, and `sequel`
//! joins a puzzle with its progress or solution.

#[cfg(not(target_arch = "wasm32"))]
mod encoding;
mod error;
mod formats;
mod label;
mod lines;
mod list;
mod one_line;
mod parser;
mod prose;
mod sequel;
mod symbols;
mod table;
#[cfg(test)]
mod tests;
mod value;
mod word;

use std::io::Read;

pub use error::ReadError;
pub use formats::is_known;
use formats::{Ahead, Miss};
use lines::Lines;
use parser::Parser;

use super::Puzzle;

/// The most bytes between two readable puzzles. It ends endless input, and bounds memory.
const SEARCH_LIMIT: usize = 1 << 20;

/// The most errors that `check` keeps while it looks for a readable puzzle.
const ERROR_LIMIT: u64 = 20_000;

/// The most long looks ahead between two puzzles. Lists inside lists would each take another.
const LOOK_LIMIT: usize = 8;

/// A puzzle, or the error in its place.
type Item = Result<Puzzle, ReadError>;

/// The puzzles of `input` in order, with an error in the place of each unreadable one.
/// There is always at least one item. Clashing givens are not an error.
pub fn puzzles<'a>(input: impl Read + Send + 'a) -> Puzzles<'a> {
    let lines = Lines::new(Box::new(input));
    Puzzles { lines, parser: Parser::default(), searched: 0, long_looks: 0, is_over: false }
}

pub struct Puzzles<'a> {
    lines: Lines<'a>,
    parser: Parser,
    /// The bytes since the last readable puzzle.
    searched: usize,
    long_looks: usize,
    is_over: bool,
}

impl Puzzles<'_> {
    /// Reads ahead as far as the first readable puzzle. If there is none, returns the first error.
    pub fn check(&mut self) -> Result<(), ReadError> {
        while self.parser.found == 0 && self.parser.failures < ERROR_LIMIT && !self.is_over {
            if !self.parse_line() {
                self.settle();
                if self.parser.found == 0 {
                    self.wait();
                }
            }
        }
        match self.parser.found {
            0 => self.parser.queue.pop().transpose().map(drop),
            _ => Ok(()),
        }
    }

    /// Adds up to `most` items to `batch`; none only at the end of the input. Unlike `next`, it
    /// does not keep someone who types or pipes puzzles waiting to see what follows the last one.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the tools stream puzzles"))]
    pub fn read_some(&mut self, batch: &mut Vec<Item>, most: usize) {
        let start = batch.len();
        while batch.len() < start + most {
            if let Some(item) = self.parser.queue.pop() {
                batch.push(item);
            } else if self.is_over {
                return;
            } else if !self.parse_line() {
                if self.settle() && !self.parser.is_in_a_grid() {
                    self.parser.queue.release();
                }
                batch.extend(self.parser.queue.pop());
                if batch.len() > start {
                    return;
                }
                self.wait();
            }
        }
    }

    /// If the input has paused, reads what needs nothing more, and returns true.
    fn settle(&mut self) -> bool {
        let has_paused = self.lines.has_paused();
        if has_paused {
            self.parser.settle();
        }
        has_paused
    }

    /// Parses one line, a document, or the end of the input. Returns false if that means waiting.
    fn parse_line(&mut self) -> bool {
        if let Some(grid) = self.lines.take_if(one_line::plain) {
            self.parser.puzzle_line(self.lines.number(), Ok(grid.into()));
            (self.searched, self.long_looks) = (0, 0);
            return true;
        }
        match self.lines.next_length() {
            Ok(Some(length)) => return self.parse_from(length),
            Ok(None) if self.lines.has_ended() => {
                self.parser.finish();
                self.is_over = true;
            }
            Ok(None) => return false,
            Err(error) => self.refuse(error),
        }
        true
    }

    /// Parses the next line, which is `length` bytes long, or the document that begins there.
    fn parse_from(&mut self, mut length: usize) -> bool {
        let (line, bytes, found) = (self.lines.number() + 1, self.lines.rest(), self.parser.found);
        let text = symbols::plain(&bytes[..length]);
        let is_all = self.lines.has_ended() || bytes.len() > SEARCH_LIMIT;
        let ahead = Ahead { line, text: &text, bytes, is_all };
        let may_look = self.long_looks < LOOK_LIMIT;
        let document = if may_look { formats::document(&ahead) } else { Err(Miss::OtherFormat) };
        match document {
            Ok(document) => {
                length = document.length;
                self.parser.document(line, document.finds);
                self.lines.skip(length);
            }
            Err(Miss::Unfinished) if !is_all => return false,
            Err(miss) => {
                self.long_looks += usize::from(!matches!(miss, Miss::OtherFormat));
                self.parser.line(line, &text);
                self.lines.advance(length);
            }
        }
        self.searched += length + 1;
        if self.parser.found > found {
            (self.searched, self.long_looks) = (0, 0);
        }
        if self.searched > SEARCH_LIMIT {
            let cause = "found no puzzle in 1 MiB of text, which is the limit";
            self.refuse(ReadError::fatal(line, cause));
        }
        self.is_over |= self.parser.gave_up;
        true
    }

    fn wait(&mut self) {
        if let Err(error) = self.lines.fill() {
            self.refuse(error);
        }
    }

    fn refuse(&mut self, error: ReadError) {
        self.parser.settle();
        self.parser.fail(error);
        self.is_over = true;
    }
}

impl Iterator for Puzzles<'_> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        loop {
            let item = self.parser.queue.pop();
            if item.is_some() || self.is_over {
                return item;
            }
            if !self.parse_line() {
                self.wait();
            }
        }
    }
}
