//! `kineograph generate`: new puzzles, each with one solution.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use super::batch::Batch;
use crate::Result;
use crate::sudoku::format::Format;
use crate::sudoku::generate::Recipe;

/// Make puzzles that have exactly one solution
///
/// The same seed and options give the same puzzles on any machine, with any number of threads.
/// A larger count only adds puzzles at the end.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kineograph generate --level hard --symmetry rotate180 --format grid
  kineograph generate --seed 7 --count 1000 > puzzles.txt")]
pub struct Args {
    /// Any whole number from 0 to 2^64 - 1 [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    #[command(flatten)]
    recipe: Recipe,
    /// The layout of each puzzle
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    batch: Batch,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let seed = self.seed.unwrap_or_else(announce_fresh_seed);
        self.batch.run(0..self.count, Some(self.count), |index, text| {
            if index > 0 {
                text.extend(self.format.gap().bytes());
            }
            text.extend(self.format.write(&self.recipe.puzzle(seed, index).into()).bytes());
            true
        })
    }
}

fn announce_fresh_seed() -> u64 {
    // The standard library keys each hasher from the system's randomness. Twelve digits are few
    // enough to retype, and enough that a script's runs do not repeat.
    let seed = RandomState::new().hash_one(()) % 1_000_000_000_000;
    if io::stderr().is_terminal() {
        // The note is a courtesy, and its loss no reason to make no puzzles.
        let _ = writeln!(io::stderr(), "seed {seed}");
    }
    seed
}
