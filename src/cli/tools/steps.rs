//! What `explain` and `hint` share: which puzzles get reasoned about, and how a step prints.

use std::process::ExitCode;

use super::Input;
use super::batch::Batch;
use super::solve::if_unique;
use crate::Result;
use crate::puzzle_source::Collection;
use crate::sudoku::Puzzle;
use crate::sudoku::logic::{Candidate, Deduction};

/// The options of a tool that prints steps.
#[derive(clap::Args)]
pub struct Steps {
    #[command(flatten)]
    input: Input,
    /// Only this puzzle of a collection, counted from 1 [default: all, a blank line apart]
    #[arg(long, value_name = "N")]
    index: Option<usize>,
    /// Print each step as a JSON object: technique, placements, eliminations and text
    #[arg(long)]
    json: bool,
}

impl Steps {
    /// Prints what `job` appends for each puzzle that has one solution, and the verdict of others.
    pub fn run(&self, job: impl Fn(&Puzzle, &mut Vec<u8>) + Sync) -> Result<ExitCode> {
        let job = |puzzle: &Puzzle, text: &mut Vec<u8>| {
            if_unique(puzzle, text, |_, text| job(puzzle, text))
        };
        let batch = Batch::default();
        match self.index {
            None => batch.run_puzzles_apart(self.input.open()?, "\n", job),
            Some(index) => {
                let puzzle = Collection::open(&self.input.puzzle)?.get(index)?;
                batch.run(std::iter::once(&puzzle), None, job)
            }
        }
    }

    /// Appends the line for one step.
    pub fn write(&self, step: &Deduction, text: &mut Vec<u8>) {
        let line = if self.json {
            serde_json::json!({
                "technique": step.technique.name(),
                "placements": triples(&step.placements),
                "eliminations": triples(&step.eliminations),
                "text": step.text,
            })
            .to_string()
        } else {
            format!("{:15}  {}. {}", step.technique, step.changes(), step.text)
        };
        text.extend(line.bytes().chain([b'\n']));
    }
}

fn triples(candidates: &[Candidate]) -> Vec<[usize; 3]> {
    let triple = |it: &Candidate| [it.cell.row() + 1, it.cell.column() + 1, it.digit.get().into()];
    candidates.iter().map(triple).collect()
}
