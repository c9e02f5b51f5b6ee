//! Almost locked sets: N cells of a house with N + 1 candidates between them. If such a set loses
//! one of its digits, it must hold all the others.

use super::chain::{Bond, StrongLink};
use crate::platform::Orderable;
use crate::sudoku::logic::{Group, Position};
use crate::sudoku::{CellSet, Digit, DigitSet, House, HouseKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AlmostLocked {
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl AlmostLocked {
    /// The set's places for `digit`.
    pub fn group(self, position: &Position, digit: Digit) -> Group {
        Group::new(self.cells & position.places(digit), digit)
    }

    /// That without the digit `from`, the set has to hold `to`.
    pub fn link(self, position: &Position, from: Digit, to: Digit) -> StrongLink {
        let bond = self.cells.single().map_or(Bond::Set(self), Bond::Cell);
        StrongLink { from: self.group(position, from), to: self.group(position, to), bond }
    }
}

/// Every such set, smallest first. A cell with two candidates is the smallest.
pub fn almost_locked(position: &Position) -> Vec<AlmostLocked> {
    let mut sets = Vec::new();
    for house in House::all() {
        for (cells, digits) in subsets(position, house.cells() & position.open()) {
            if digits.len() == cells.len() + 1 && first_house(cells) == Some(house) {
                sets.push(AlmostLocked { cells, digits });
            }
        }
    }
    sets.order_by_key(|set| set.cells.len());
    sets
}

/// Each choice of one or more of `cells`, with the candidates that they have between them.
pub fn subsets(position: &Position, cells: CellSet) -> Vec<(CellSet, DigitSet)> {
    let mut choices = Vec::with_capacity(1 << cells.len());
    for cell in cells.iter() {
        let (alone, own) = (CellSet::only(cell), position.candidates()[cell]);
        for earlier in 0..choices.len() {
            let (cells, digits) = choices[earlier];
            choices.push((cells | alone, digits | own));
        }
        choices.push((alone, own));
    }
    choices
}

/// The row, or else the column, or else the box that holds all of `cells`.
pub fn first_house(cells: CellSet) -> Option<House> {
    let first = cells.first()?;
    let mut houses = HouseKind::ALL.into_iter().map(|kind| first.house(kind));
    houses.find(|house| (cells - house.cells()).is_empty())
}
