//! `kineograph convert`: any layout in, one layout out.

use std::process::ExitCode;

use super::batch::Batch;
use crate::sudoku::format::Format;
use crate::{Result, puzzle_source};

/// Print each puzzle's givens in another layout
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kineograph convert sheet.csv
  kineograph convert ai_escargot --format grid")]
pub struct Args {
    /// A built-in puzzle's name, a file, - for standard input, or the puzzle itself
    #[arg(allow_hyphen_values = true, value_parser = puzzle_source::not_an_option)]
    puzzle: String,
    /// The layout to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let source = puzzle_source::open(&self.puzzle)?;
        Batch::default().run_puzzles_apart(source, self.format.gap(), |puzzle, text| {
            text.extend_from_slice(self.format.write(puzzle).as_bytes());
            true
        })
    }
}
