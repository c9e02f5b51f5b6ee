//! The shared board drawing, and the three scenes built on it.

mod board;
mod generator;
mod play;
mod proof;
mod watch;

pub use generator::SudokuGenerator;
pub use play::SudokuPlay;
pub use watch::Sudoku;

use crate::canvas::Size;

/// The size of a bare board: cells of 60 pixels and a frame.
const BARE_SIZE: Size = Size::new(542, 542);
