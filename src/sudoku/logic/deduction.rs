//! A step of reasoning as plain data: what follows, and why.

use std::fmt;

use super::{Stage, Technique, words};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, House, HouseKind};

/// A digit in a cell. It prints as `r1c2 = 7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

impl Candidate {
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} = {}", self.cell, self.digit)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub technique: Technique,
    pub placements: Vec<Candidate>,
    /// In cell order. What a placement removes from its peers is not listed.
    pub eliminations: Vec<Candidate>,
    /// Why it holds, in plain words and at most 220 characters.
    pub text: String,
    /// The whole proof, a sentence at a time. It is about the position before the step.
    pub stages: Vec<Stage>,
    pub focus: Focus,
}

/// Where a player would start to look for a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Focus {
    Houses(Vec<House>),
    Cells(CellSet),
}

/// A first hint: where to look, without the technique or the digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nudge {
    pub cells: CellSet,
    pub text: String,
}

impl Deduction {
    /// A step that places a digit.
    pub(super) fn placing(
        technique: Technique,
        placed: Candidate,
        focus: Focus,
        stages: Vec<Stage>,
        text: String,
    ) -> Self {
        Self { technique, placements: vec![placed], eliminations: vec![], text, stages, focus }
    }

    /// A step that rules candidates out.
    pub(super) fn removing(
        technique: Technique,
        victims: Vec<Candidate>,
        focus: Focus,
        stages: Vec<Stage>,
        text: String,
    ) -> Self {
        Self { technique, placements: vec![], eliminations: victims, text, stages, focus }
    }

    /// What changes, for a list of steps: `r3c4 = 7`, `5 from r1c2, r1c3` or `2, 5 from 6 cells`.
    pub fn summary(&self) -> String {
        match &self.placements[..] {
            [] => {}
            few @ ([_] | [_, _] | [_, _, _]) => return words::commas(few),
            many => return format!("{} in {} cells", many[0].digit, many.len()),
        }
        let digits: DigitSet = self.eliminations.iter().map(|victim| victim.digit).collect();
        let cells: CellSet = self.eliminations.iter().map(|victim| victim.cell).collect();
        let digits = words::commas(digits.iter());
        match cells.len() {
            0 => "no solution".into(),
            1..=3 => format!("{digits} from {}", words::commas(cells.iter())),
            count => format!("{digits} from {count} cells"),
        }
    }

    /// Everything that changes: `r3c4 = 7`, or `2 from r1c2; 5 from r1c2, r1c3`.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn changes(&self) -> String {
        let by_digit = Digit::all().filter_map(|digit| {
            let victims = self.eliminations.iter().filter(|victim| victim.digit == digit);
            let cells = words::commas(victims.map(|victim| victim.cell));
            (!cells.is_empty()).then(|| format!("{digit} from {cells}"))
        });
        let placed = self.placements.iter().map(Candidate::to_string);
        placed.chain(by_digit).collect::<Vec<_>>().join("; ")
    }

    pub fn nudge(&self) -> Nudge {
        let houses = match &self.focus {
            Focus::Houses(houses) => houses.clone(),
            Focus::Cells(cells) if self.placements.is_empty() && (2..=4).contains(&cells.len()) => {
                let text = format!("Look closely at {}.", words::and(cells.iter()));
                return Nudge { cells: *cells, text };
            }
            // Naming one cell would give the answer away, and naming many is no help.
            Focus::Cells(cells) => vec![cells.first().unwrap_or(Cell::FIRST).house(HouseKind::Box)],
        };
        let cells = houses.iter().fold(CellSet::EMPTY, |all, house| all | house.cells());
        Nudge { cells, text: format!("Look closely at {}.", words::houses(&houses)) }
    }
}
