//! Reads puzzles as people bring them.

mod error;

use std::io::{BufRead, BufReader, Read};

pub use error::ReadError;

use super::{Candidates, Cell, Digit, Grid, Progress, Puzzle};

/// The puzzles of `input`, in order, with an error in the place of each unreadable one.
pub fn puzzles<R: Read>(input: R) -> Puzzles<R> {
    Puzzles { lines: BufReader::new(input).lines(), number: 0 }
}

pub struct Puzzles<R> {
    lines: std::io::Lines<BufReader<R>>,
    number: u64,
}

impl<R: Read> Puzzles<R> {
    /// Adds up to `most` puzzles to `batch`; none at the end of the input.
    pub fn read_some(&mut self, batch: &mut Vec<Result<Puzzle, ReadError>>, most: usize) {
        batch.extend(self.take(most));
    }
}

impl<R: Read> Iterator for Puzzles<R> {
    type Item = Result<Puzzle, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.number += 1;
            let line = match self.lines.next()? {
                Ok(line) => line,
                Err(error) => return Some(Err(ReadError::fatal(self.number, error))),
            };
            if line.trim().is_empty() || line.starts_with('#') {
                continue;
            }
            let plain = |word: &str| Grid::from_line(&word.replace('0', ".")).map(Puzzle::from);
            let puzzle = line.split_whitespace().find_map(plain).or_else(|| library_line(&line));
            return Some(
                puzzle.ok_or_else(|| ReadError::damaged(self.number, "expected 81 cells")),
            );
        }
    }
}

fn library_line(line: &str) -> Option<Puzzle> {
    let mut fields = line.split(':').skip(3);
    let cells = fields.next()?.replace('0', ".");
    let grid = Grid::from_line(&cells.replace('+', ""))?;
    let givens = Digit::all().fold(cells, |cells, digit| cells.replace(&format!("+{digit}"), "."));
    let mut candidates = Candidates::unpruned(&grid).pruned_by(&grid);
    for deleted in fields.next()?.split_whitespace() {
        let mut digits = deleted.chars().map(Digit::from_char);
        let (digit, row, column) = (digits.next()??, digits.next()??, digits.next()??);
        candidates[Cell::at(row.index(), column.index())].remove(digit);
    }
    let progress = Some(Box::new(Progress { grid, candidates }));
    Some(Puzzle { givens: Grid::from_line(&givens)?, progress })
}
