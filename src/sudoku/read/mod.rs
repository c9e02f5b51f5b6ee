//! Reads puzzles as people bring them, and refuses what could be read in two ways.
//!
//! `lines` and `symbols` make lines of plain text, and `parser` tries three shapes on each:
//!
//! | shape | modules |
//! |---|---|
//! | a whole puzzle on one line | `word`, `one_line` |
//! | values in brackets | `list` |
//! | a row of a table | `row`, gathered by `block`, and read by `table`, `sheet` and `spacing` |
//!
//! `value` knows what a cell may hold, and `sequel` joins a puzzle with its progress or solution.

mod block;
mod error;
mod label;
mod lines;
mod list;
mod one_line;
mod parser;
mod row;
mod sequel;
mod sheet;
mod spacing;
mod symbols;
mod table;
#[cfg(test)]
mod tests;
mod value;
mod word;

use std::io::Read;

pub use error::ReadError;
use lines::Lines;
use parser::Parser;

use super::Puzzle;

/// The most bytes between two readable puzzles. It ends endless input, and bounds memory.
const SEARCH_LIMIT: usize = 1 << 20;

/// The most errors that `check` keeps while it looks for a readable puzzle.
const ERROR_LIMIT: u64 = 20_000;

/// The puzzles of `input` in order, with an error in the place of each unreadable one.
/// There is always at least one item. Clashing givens are not an error.
pub fn puzzles<R: Read>(input: R) -> Puzzles<R> {
    Puzzles { lines: Lines::new(input), parser: Parser::default(), searched: 0, is_over: false }
}

pub struct Puzzles<R> {
    lines: Lines<R>,
    parser: Parser,
    /// The bytes since the last readable puzzle.
    searched: usize,
    is_over: bool,
}

impl<R: Read> Puzzles<R> {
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
    pub fn read_some(&mut self, batch: &mut Vec<Result<Puzzle, ReadError>>, most: usize) {
        let start = batch.len();
        while batch.len() < start + most {
            if let Some(item) = self.parser.queue.pop() {
                batch.push(item);
            } else if self.is_over {
                return;
            } else if !self.parse_line() {
                if self.settle() {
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

    /// Parses one line, or the end of the input. Returns false if that would mean waiting.
    fn parse_line(&mut self) -> bool {
        if let Some(grid) = self.lines.take_if(one_line::plain) {
            self.parser.puzzle_line(self.lines.number(), Ok(grid.into()));
            self.searched = 0;
            return true;
        }
        let found = self.parser.found;
        match self.lines.take() {
            Ok(Some((number, line))) => {
                self.parser.line(number, &symbols::plain(line));
                self.searched =
                    if self.parser.found > found { 0 } else { self.searched + line.len() + 1 };
                if self.searched > SEARCH_LIMIT {
                    self.refuse(ReadError::fatal(
                        number,
                        "found no puzzle in 1 MiB of text, which is the limit",
                    ));
                }
                self.is_over |= self.parser.gave_up;
            }
            Ok(None) => {
                if !self.lines.has_ended() {
                    return false;
                }
                self.parser.finish();
                self.is_over = true;
            }
            Err(error) => self.refuse(error),
        }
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

impl<R: Read> Iterator for Puzzles<R> {
    type Item = Result<Puzzle, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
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
