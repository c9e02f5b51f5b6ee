//! The whole method as a step machine: deduce, guess when stuck, and backtrack at a dead end.

use super::techniques::backtrack::DeadEnd;
use super::{Candidate, Deduction, Position, Repertoire, easiest, guess};
use crate::sudoku::Puzzle;
use crate::sudoku::solver::{Verdict, verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Running,
    /// For a puzzle with several solutions, at the first one found.
    Solved,
    /// A dead end with no guess to take back: the puzzle has no solution.
    Contradiction,
}

#[derive(Clone, Debug)]
pub struct Solver {
    position: Position,
    guesses: Vec<Candidate>,
    /// The position before each of `guesses`.
    saved: Vec<Position>,
    status: Status,
    repertoire: Repertoire,
}

impl Solver {
    /// A puzzle without exactly one solution gets only the classic techniques. It has to be
    /// guessed at anyway, and before each guess every net would be tried in vain.
    pub fn new(puzzle: &Puzzle) -> Self {
        let proper = matches!(verdict(puzzle), Verdict::Unique(_));
        Self::using(puzzle, if proper { Repertoire::All } else { Repertoire::Classic })
    }

    pub(super) fn using(puzzle: &Puzzle, repertoire: Repertoire) -> Self {
        let position = Position::new(puzzle);
        let solved = position.open().is_empty() && !position.clashes();
        let status = if solved { Status::Solved } else { Status::Running };
        Self { position, guesses: Vec::new(), saved: Vec::new(), status, repertoire }
    }

    /// Takes one step, or none if the status is not `Running`. The step's proof belongs to the
    /// position before it.
    ///
    /// A backtrack returns to the position before the latest guess and eliminates that guess.
    /// With no guess in force it changes only the status, to `Contradiction`.
    pub fn step(&mut self) -> Option<Deduction> {
        if self.status != Status::Running {
            return None;
        }
        let deduction = match DeadEnd::find(&self.position) {
            Some(dead_end) => self.retreat(dead_end),
            None => easiest(&self.position, self.repertoire).or_else(|| self.guess())?,
        };
        self.position.apply(&deduction);
        if self.status == Status::Running && self.position.open().is_empty() {
            self.status = Status::Solved;
        }
        Some(deduction)
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The guesses in force, earliest first.
    #[cfg(test)]
    pub fn guesses(&self) -> &[Candidate] {
        &self.guesses
    }

    /// The position before the guess in force at `depth`, counted from 0.
    pub fn before_guess(&self, depth: usize) -> Option<&Position> {
        self.saved.get(depth)
    }

    pub fn status(&self) -> Status {
        self.status
    }

    fn guess(&mut self) -> Option<Deduction> {
        let guess = guess(&self.position, self.repertoire)?;
        self.guesses.extend(&guess.placements);
        self.saved.push(self.position.clone());
        Some(guess)
    }

    fn retreat(&mut self, dead_end: DeadEnd) -> Deduction {
        match self.saved.pop() {
            Some(before) => self.position = before,
            None => self.status = Status::Contradiction,
        }
        dead_end.refuting(self.guesses.pop())
    }
}
