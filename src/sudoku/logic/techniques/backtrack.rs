//! Dead ends, and what they say about the latest guess.

use super::{CONTINUE, Found, Search};
use crate::sudoku::logic::{
    Candidate, Claim, Deduction, Focus, Look, Position, Stage, Technique, words,
};
use crate::sudoku::{CellSet, Digit, DigitSet, House};

/// A position knows of no guess, so a dead end found here is final.
pub fn find(position: &Position, found: Found) -> Search {
    DeadEnd::find(position).map_or(CONTINUE, |dead_end| found(dead_end.refuting(None)))
}

/// A plain sign that a position has no solution.
pub struct DeadEnd {
    /// The cell or the house that cannot be completed.
    cells: CellSet,
    /// The digit that a house has twice, or has no place for.
    digit: Option<Digit>,
    cause: String,
}

impl DeadEnd {
    pub fn find(position: &Position) -> Option<Self> {
        Self::clash(position).or_else(|| Self::cell(position)).or_else(|| Self::house(position))
    }

    /// The backtrack that takes `guess` back or, with none to blame, gives up.
    pub fn refuting(self, guess: Option<Candidate>) -> Deduction {
        let Self { cells, digit, cause } = self;
        let outcome = match guess {
            Some(guess @ Candidate { cell, digit }) => format!(
                "The guess {guess} was wrong, so everything since is undone, and {cell} cannot be \
                 {digit}."
            ),
            None => "There is no guess to take back, so the puzzle has no solution.".to_owned(),
        };
        let digits: DigitSet = digit.into_iter().collect();
        let stages = vec![
            Stage::new(Claim::Look, format!("Dead end: {cause}.")).showing(
                Look::DeadEnd,
                cells,
                digits,
            ),
            Stage::new(Claim::Look, outcome),
        ];
        let (victims, text) = (guess.into_iter().collect(), words::in_full(&stages));
        Deduction::removing(Technique::Backtrack, victims, Focus::Cells(cells), stages, text)
    }

    fn clash(position: &Position) -> Option<Self> {
        let clash = position.clashes().then(|| position.grid().clash())??;
        let digit = position.grid()[clash.first];
        Some(Self { cells: clash.house.cells(), digit, cause: clash.to_string() })
    }

    fn cell(position: &Position) -> Option<Self> {
        let cell = position.cells_with(0).first()?;
        let cause = format!("{cell} has no candidate left");
        Some(Self { cells: CellSet::only(cell), digit: None, cause })
    }

    fn house(position: &Position) -> Option<Self> {
        Digit::all().find_map(|digit| {
            let possible = position.places(digit) | position.holders(digit);
            let house = House::all().find(|house| (house.cells() & possible).is_empty())?;
            let cause = format!("{house} has no place left for {digit}");
            Some(Self { cells: house.cells(), digit: Some(digit), cause })
        })
    }
}
