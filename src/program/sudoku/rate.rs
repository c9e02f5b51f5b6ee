//! `kineograph rate`: each puzzle's difficulty as a number.

use std::process::ExitCode;

use clap::{ArgMatches, Command};
use kineograph::Result;
use kineograph::internals::Tool;
use kineograph::internals::sudoku::{self, Technique};

use super::arguments;
use super::batch::Batch;
use super::solve::if_unique;

pub const TOOL: Tool = Tool { command, run };

const ABOUT: &str = "Estimate each puzzle's difficulty on Sudoku Explainer's scale";
const DETAILS: &str = "A line has the difficulty, from 1.0 to about 12, and the technique that \
    set it. Newspaper puzzles are mostly below 4, chains start at 6.5, and nested nets at about \
    10. It tries the techniques in Explainer's order, so it may name one that `explain` does not \
    use. A full grid is `0.0 -`. A puzzle without exactly one solution gets a line that starts \
    with `none`, `many` or `invalid`, and status 1.";
const EXAMPLES: &str = "Examples:
  kineograph rate ai_escargot
  kineograph generate --count 100 | kineograph rate - | sort -n";

fn command() -> Command {
    arguments::tool("rate", ABOUT, DETAILS)
        .args([arguments::puzzle(), Batch::argument()])
        .after_help(EXAMPLES)
}

fn run(matches: &ArgMatches) -> Result<ExitCode> {
    Batch::of(matches).run_puzzles(arguments::source_of(matches)?, |puzzle, text| {
        if_unique(puzzle, text, |_, text| {
            let rating = sudoku::rate(puzzle);
            let technique = rating.technique.map_or("-", Technique::name);
            text.extend(format!("{rating} {technique}\n").bytes());
        })
    })
}
