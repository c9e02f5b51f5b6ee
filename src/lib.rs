//! Watch algorithms work.

#![deny(missing_docs)]

mod cli;
mod error;
mod puzzle_source;
mod sudoku;

pub use cli::run_tools;
pub use error::{Error, Result};
