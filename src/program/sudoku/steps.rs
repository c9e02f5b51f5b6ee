//! What `explain` and `hint` share: which puzzles get reasoned about, and how a step prints.

use std::process::ExitCode;

use clap::{Arg, ArgMatches, value_parser};
use kineograph::Result;
use kineograph::internals::sudoku::{Candidate, Deduction, Puzzle};
use kineograph::internals::{option, sudoku, switch};

use super::arguments;
use super::batch::Batch;
use super::solve::if_unique;

/// The options of a tool that prints steps.
pub struct Steps<'a> {
    puzzle: &'a str,
    index: Option<usize>,
    json: bool,
    batch: Batch,
}

impl<'a> Steps<'a> {
    pub fn arguments() -> [Arg; 4] {
        let index =
            "Only this puzzle of a collection, counted from 1 [default: all, a blank line apart]";
        let json = "Print each step as a JSON object: technique, placements, eliminations, text, \
            and stages, which is its proof a sentence at a time";
        [
            arguments::puzzle(),
            option("index", "N", index).value_parser(value_parser!(usize)),
            switch("json", json),
            Batch::argument(),
        ]
    }

    pub fn of(matches: &'a ArgMatches) -> Self {
        Self {
            puzzle: arguments::puzzle_of(matches),
            index: matches.get_one("index").copied(),
            json: matches.get_flag("json"),
            batch: Batch::of(matches),
        }
    }

    /// Prints what `job` appends for each puzzle that has one solution, and the verdict of others.
    pub fn run(&self, job: impl Fn(&Puzzle, &mut Vec<u8>) + Sync) -> Result<ExitCode> {
        let job = |puzzle: &Puzzle, text: &mut Vec<u8>| {
            if_unique(puzzle, text, |_, text| job(puzzle, text))
        };
        let batch = self.batch;
        match self.index {
            None => batch.run_puzzles_apart(sudoku::open(self.puzzle)?, "\n", job),
            Some(index) => {
                let puzzle = sudoku::open(self.puzzle)?.nth_puzzle(index)?;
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
                "stages": step.stages.iter().map(|it| it.text.as_str()).collect::<Vec<_>>(),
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
