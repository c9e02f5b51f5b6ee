//! `kineograph solve`: a solution or a verdict for each puzzle.

use std::process::ExitCode;

use clap::{ArgMatches, Command};
use kineograph::Result;
use kineograph::internals::Tool;
use kineograph::internals::sudoku::{self, Grid, Puzzle, Verdict};

use super::arguments;
use super::batch::Batch;

pub const TOOL: Tool = Tool { command, run };

const ABOUT: &str = "Print each puzzle's solution, or why it has no unique one";
const DETAILS: &str = "Each puzzle gets one line, in order: the 81 digits of its solution, or a \
    line that starts with `none`, `many` or `invalid`. The exit status is 1 unless every puzzle \
    has exactly one solution.";
const EXAMPLES: &str = "Examples:
  kineograph solve ai_escargot
  kineograph solve puzzles.txt > solutions.txt
  kineograph generate --count 100 | kineograph solve -";

fn command() -> Command {
    arguments::tool("solve", ABOUT, DETAILS)
        .args([arguments::puzzle(), Batch::argument()])
        .after_help(EXAMPLES)
}

fn run(matches: &ArgMatches) -> Result<ExitCode> {
    let source = arguments::source_of(matches)?;
    Batch::of(matches).run_puzzles(source, |puzzle, text| if_unique(puzzle, text, write_solution))
}

/// Runs `job` with the solution if the puzzle has exactly one, and returns whether it has.
/// Any other puzzle gets a line with its verdict.
pub fn if_unique(puzzle: &Puzzle, text: &mut Vec<u8>, job: impl Fn(&Grid, &mut Vec<u8>)) -> bool {
    let line = match sudoku::verdict(puzzle) {
        Verdict::Unique(solution) => {
            job(&solution, text);
            return true;
        }
        Verdict::Many(first, second) => match first.differences(&second).first() {
            Some(cell) => format!("many: more than one solution; two of them differ at {cell}\n"),
            None => "many: more than one solution\n".to_owned(),
        },
        Verdict::None if puzzle.progress.is_some() => {
            "none: no solution keeps the placed digits and candidates\n".to_owned()
        }
        Verdict::None => "none: no solution\n".to_owned(),
        Verdict::Clash(clash) => format!("invalid: {clash}\n"),
    };
    text.extend_from_slice(line.as_bytes());
    false
}

fn write_solution(solution: &Grid, text: &mut Vec<u8>) {
    text.extend_from_slice(&solution.to_ascii());
    text.push(b'\n');
}
