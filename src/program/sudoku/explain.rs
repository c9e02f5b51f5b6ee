//! `kineograph explain`: the whole path of the `logic` method.

use std::process::ExitCode;

use clap::{ArgMatches, Command};
use kineograph::Result;
use kineograph::internals::Tool;
use kineograph::internals::sudoku::Solver;

use super::arguments;
use super::steps::Steps;

pub const TOOL: Tool = Tool { command, run };

const ABOUT: &str = "Solve a puzzle as a person would, and print each step with its reason";
const DETAILS: &str = "Each step uses the easiest technique that applies, up to nested nets, and \
    guesses only when none does. A backtrack undoes everything since the latest guess in force, and eliminates that \
    guess. A puzzle without exactly one solution gets a line that starts with `none`, `many` or \
    `invalid`, and status 1.";
const EXAMPLES: &str = "Examples:
  kineograph explain swordfish
  kineograph explain puzzles.txt --index 3 --json";

fn command() -> Command {
    arguments::tool("explain", ABOUT, DETAILS).args(Steps::arguments()).after_help(EXAMPLES)
}

fn run(matches: &ArgMatches) -> Result<ExitCode> {
    let steps = Steps::of(matches);
    steps.run(|puzzle, text| {
        let mut solver = Solver::new(puzzle);
        while let Some(step) = solver.step() {
            steps.write(&step, text);
        }
    })
}
