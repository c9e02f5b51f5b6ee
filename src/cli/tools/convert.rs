//! `kineograph convert`: any layout in, one layout out.

use std::process::ExitCode;

use super::Input;
use super::batch::Batch;
use crate::Result;
use crate::sudoku::format::Format;

/// Print each puzzle's givens in another layout
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kineograph convert sheet.csv
  kineograph convert ai_escargot --format grid")]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The layout to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let source = self.input.open()?;
        Batch::default().run_puzzles_apart(source, self.format.gap(), |puzzle, text| {
            text.extend_from_slice(self.format.write(puzzle).as_bytes());
            true
        })
    }
}
