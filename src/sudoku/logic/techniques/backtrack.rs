//! Dead ends, and what they say about the latest guess.

use super::{CONTINUE, Found, Search};
use crate::sudoku::logic::{Candidate, Deduction, Position, Proof, Technique};
use crate::sudoku::{Digit, House};

/// A position knows of no guess, so a dead end found here is final.
pub fn find(position: &Position, found: Found) -> Search {
    DeadEnd::find(position).map_or(CONTINUE, |dead_end| found(dead_end.refuting(None)))
}

/// A plain sign that a position has no solution.
pub struct DeadEnd {
    proof: Proof,
    cause: String,
}

impl DeadEnd {
    pub fn find(position: &Position) -> Option<Self> {
        Self::clash(position).or_else(|| Self::cell(position)).or_else(|| Self::house(position))
    }

    /// The backtrack that takes `guess` back or, with none to blame, gives up.
    pub fn refuting(self, guess: Option<Candidate>) -> Deduction {
        let Self { proof, cause } = self;
        let text = match guess {
            Some(guess @ Candidate { cell, digit }) => format!(
                "Dead end: {cause}. The guess {guess} was wrong, so everything since is undone, \
                 and {cell} cannot be {digit}."
            ),
            None => format!(
                "Dead end: {cause}. There is no guess to take back, so the puzzle has no solution."
            ),
        };
        Deduction::removing(Technique::Backtrack, guess, proof, text)
    }

    fn clash(position: &Position) -> Option<Self> {
        let clash = position.clashes().then(|| position.grid().clash())??;
        let cells = [clash.first, clash.second].into_iter().collect();
        let proof = Proof { base: vec![clash.house], cells, ..Proof::default() };
        Some(Self { proof, cause: clash.to_string() })
    }

    fn cell(position: &Position) -> Option<Self> {
        let cells = position.cells_with(0);
        let cell = cells.first()?;
        let proof = Proof { cells: [cell].into_iter().collect(), ..Proof::default() };
        Some(Self { proof, cause: format!("{cell} has no candidate left") })
    }

    fn house(position: &Position) -> Option<Self> {
        Digit::all().find_map(|digit| {
            let possible = position.places(digit) | position.holders(digit);
            let house = House::all().find(|house| (house.cells() & possible).is_empty())?;
            let cells = house.cells() & position.open();
            let proof = Proof { base: vec![house], cells, ..Proof::default() };
            Some(Self { proof, cause: format!("{house} has no place left for {digit}") })
        })
    }
}
