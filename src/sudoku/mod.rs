//! Sudoku's vocabulary and algorithms. Nothing here draws, or opens a file.

pub mod builtin;
mod cell;
mod digit;
pub mod format;
pub mod game;
pub mod generate;
mod grid;
pub mod logic;
pub mod methods;
mod puzzle;
pub mod read;
mod set;
pub mod solver;

pub use cell::{Cell, House, HouseKind};
pub use digit::Digit;
pub use grid::{Candidates, Clash, Grid};
pub use puzzle::{Progress, Puzzle};
pub use set::{CellSet, DigitSet};
