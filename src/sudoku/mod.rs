//! Sudoku, for a solver that is written as an ordinary function: see [`Board`].

// The vocabulary and the algorithms. None of these draws, or opens a file.
pub(crate) mod builtin;
#[cfg(test)]
mod cases;
mod cell;
mod digit;
pub(crate) mod format;
pub(crate) mod game;
pub(crate) mod generate;
pub(crate) mod grid;
pub(crate) mod logic;
pub(crate) mod methods;
pub(crate) mod puzzle;
pub(crate) mod read;
mod set;
pub(crate) mod solver;

// What is built on them.
pub(crate) mod scenes;
pub(crate) mod source;

pub use cell::Cell;
pub(crate) use cell::{House, HouseKind};
pub use digit::Digit;
pub(crate) use grid::{Candidates, Clash, Grid};
pub(crate) use puzzle::{Progress, Puzzle};
pub use scenes::traced::Board;
pub(crate) use set::{CellSet, DigitSet};
