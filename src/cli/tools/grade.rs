//! `kineograph grade`: how hard each puzzle is.

use std::process::ExitCode;

use super::Input;
use super::batch::Batch;
use super::solve::if_unique;
use crate::Result;
use crate::sudoku::Puzzle;
use crate::sudoku::logic::{self, Grade, Technique};

/// Print each puzzle's level, and the hardest technique that it needs
///
/// The levels are easy (singles), medium (pointing and claiming), hard (pairs, triples and quads),
/// expert (fish, wings and chains) and extreme (a guess). A full grid is `easy -`. A puzzle without
/// exactly one solution gets a line that starts with `none`, `many` or `invalid`, and status 1.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kineograph grade sample2
  kineograph generate --count 1000 | kineograph grade - | sort | uniq -c")]
pub struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    batch: Batch,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let source = self.input.open()?;
        self.batch.run_puzzles(source, |puzzle, text| {
            if_unique(puzzle, text, |_, text| write_grade(puzzle, text))
        })
    }
}

fn write_grade(puzzle: &Puzzle, text: &mut Vec<u8>) {
    let Grade { level, hardest } = logic::grade(puzzle);
    text.extend(format!("{level} {}\n", hardest.map_or("-", Technique::name)).bytes());
}
