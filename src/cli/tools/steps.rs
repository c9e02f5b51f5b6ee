//! What `explain`, `hint` and `grade` share: which puzzles get reasoned about, and how a step prints.

use std::process::ExitCode;

use super::batch::Batch;
use crate::Result;
use crate::puzzle_source::{self, Collection};
use crate::sudoku::Puzzle;
use crate::sudoku::logic::{Candidate, Deduction};
use crate::sudoku::solver::{self, Verdict};

/// The options of a tool that prints steps.
#[derive(clap::Args)]
pub struct Steps {
    /// A built-in puzzle's name, a file, - for standard input, or the puzzle itself
    #[arg(allow_hyphen_values = true, value_parser = puzzle_source::not_an_option)]
    puzzle: String,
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
        let job = |puzzle: &Puzzle, text: &mut Vec<u8>| if_unique(puzzle, text, &job);
        let batch = Batch::default();
        match self.index {
            None => batch.run_puzzles_apart(puzzle_source::open(&self.puzzle)?, "\n", job),
            Some(index) => {
                let puzzle = Collection::open(&self.puzzle)?.get(index)?;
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

/// Runs `job` if the puzzle has exactly one solution, and returns whether it has. Any other gets
/// a line with its verdict, since reasoning about it would mislead.
pub fn if_unique(puzzle: &Puzzle, text: &mut Vec<u8>, job: impl Fn(&Puzzle, &mut Vec<u8>)) -> bool {
    let line = match solver::verdict(puzzle) {
        Verdict::Unique(_) => {
            job(puzzle, text);
            return true;
        }
        Verdict::Many(..) => "many: more than one solution, so logic cannot settle it\n".to_owned(),
        Verdict::None if puzzle.progress.is_some() => {
            "none: no solution keeps the placed digits and candidates\n".to_owned()
        }
        Verdict::None => "none: no solution\n".to_owned(),
        Verdict::Clash(clash) => format!("invalid: {clash}\n"),
    };
    text.extend(line.bytes());
    false
}
