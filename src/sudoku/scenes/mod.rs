//! The shared board drawing, and the scenes built on it. They use only the engine's public API.

mod argument;
mod board;
mod difficulty;
mod generator;
mod pad;
mod paint;
pub mod paper;
mod play;
mod staged;
pub mod traced;
mod watch;

pub use generator::SudokuGenerator;
use kineograph::Size;
pub use play::SudokuPlay;
pub use watch::Sudoku;

/// The size of a bare board: cells of 60 pixels and a frame.
const BARE_SIZE: Size = Size::new(542, 542);
