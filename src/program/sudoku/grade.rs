//! `kineograph grade`: how hard each puzzle is.

use std::process::ExitCode;

use clap::{ArgMatches, Command};
use kineograph::Result;
use kineograph::internals::Tool;
use kineograph::internals::sudoku::{self, Grade, Puzzle, Technique};

use super::arguments;
use super::batch::Batch;
use super::solve::if_unique;

pub const TOOL: Tool = Tool { command, run };

const ABOUT: &str = "Print each puzzle's level, and the hardest technique that it needs";
const DETAILS: &str = "The levels are easy (singles), medium (pointing and claiming), hard \
    (pairs, triples and quads), expert (fish, wings and chains) and extreme (more than those). A full \
    grid is `easy -`. A puzzle without exactly one solution gets a line that starts with `none`, `many` \
    or `invalid`, and status 1.";
const EXAMPLES: &str = "Examples:
  kineograph grade sample2
  kineograph generate --count 1000 | kineograph grade - | sort | uniq -c";

fn command() -> Command {
    arguments::tool("grade", ABOUT, DETAILS)
        .args([arguments::puzzle(), Batch::argument()])
        .after_help(EXAMPLES)
}

fn run(matches: &ArgMatches) -> Result<ExitCode> {
    Batch::of(matches).run_puzzles(arguments::source_of(matches)?, |puzzle, text| {
        if_unique(puzzle, text, |_, text| write_grade(puzzle, text))
    })
}

fn write_grade(puzzle: &Puzzle, text: &mut Vec<u8>) {
    let Grade { level, hardest } = sudoku::grade_in_full(puzzle);
    text.extend(format!("{level} {}\n", hardest.map_or("-", Technique::name)).bytes());
}
