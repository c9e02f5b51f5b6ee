//! Candidates, laid out so that one operation handles all nine boxes.
//!
//! A cell is a *position* within its box (0 to 8, row by row) and a *lane*, which is its box.
//! Each position is one vector of 16-bit lanes, and a lane holds a bit for each digit:
//!
//! ```text
//! lane   0  1  2  3    4  5  6  7    8  9 10 11   12 13 14 15
//! box    1  2  3  -    4  5  6  -    7  8  9  -    -  -  -  -
//! ```
//!
//! So a rule about a box is plain logic between vectors, and a rule about a row or a column
//! also rotates the lanes across or down. The spare lanes hold 0.

use std::ops::{Index, IndexMut};

use crate::sudoku::{Candidates, Cell, Digit, DigitSet, Grid};

/// The digits allowed in each cell. Peers need not have been pruned.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Board(pub(super) [[DigitSet; 16]; 9]);

/// The position and the lane of each cell.
const PLACES: [(usize, usize); 81] = {
    let mut places = [(0, 0); 81];
    let mut index = 0;
    while index < 81 {
        let (row, column) = (index / 9, index % 9);
        places[index] = (row % 3 * 3 + column % 3, row / 3 * 4 + column / 3);
        index += 1;
    }
    places
};

impl Board {
    pub(super) const BLANK: Self = Self([[DigitSet::EMPTY; 16]; 9]);

    fn from_fn(digits: impl Fn(Cell) -> DigitSet) -> Self {
        let mut board = Self::BLANK;
        for cell in Cell::all() {
            board[cell] = digits(cell);
        }
        board
    }

    /// The digits of a board that has one candidate in each cell.
    pub fn solution(&self) -> Grid {
        Grid::from_fn(|cell| self[cell].first())
    }
}

impl From<&Grid> for Board {
    fn from(grid: &Grid) -> Self {
        // A table, since a branch on whether a cell is filled cannot be predicted.
        const ALLOWED: [DigitSet; 10] = {
            let mut allowed = [DigitSet::ALL; 10];
            let mut index = 0;
            while index < 9 {
                allowed[index + 1] = DigitSet::only(Digit::from_index(index));
                index += 1;
            }
            allowed
        };
        Self::from_fn(|cell| ALLOWED[usize::from(grid[cell].map_or(0, Digit::get))])
    }
}

impl From<&Candidates> for Board {
    fn from(candidates: &Candidates) -> Self {
        Self::from_fn(|cell| candidates[cell])
    }
}

impl Index<Cell> for Board {
    type Output = DigitSet;
    fn index(&self, cell: Cell) -> &DigitSet {
        let (position, lane) = PLACES[cell.index()];
        &self.0[position][lane]
    }
}

impl IndexMut<Cell> for Board {
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        let (position, lane) = PLACES[cell.index()];
        &mut self.0[position][lane]
    }
}
