//! `kineograph explain`: the whole path of the `logic` method.

use std::process::ExitCode;

use super::steps::Steps;
use crate::Result;
use crate::sudoku::logic::Solver;

/// Solve a puzzle as a person would, and print each step with its reason
///
/// Each step uses the easiest technique that applies, and guesses only when none does. A backtrack
/// undoes everything since the latest guess in force, and eliminates that guess. A puzzle without
/// exactly one solution gets a line that starts with `none`, `many` or `invalid`, and status 1.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kineograph explain swordfish
  kineograph explain puzzles.txt --index 3 --json")]
pub struct Args {
    #[command(flatten)]
    steps: Steps,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        self.steps.run(|puzzle, text| {
            let mut solver = Solver::new(puzzle);
            while let Some(step) = solver.step() {
                self.steps.write(&step, text);
            }
        })
    }
}
