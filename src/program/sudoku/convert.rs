//! `kineograph convert`: any layout in, one layout out.

use std::process::ExitCode;

use clap::{ArgMatches, Command};
use kineograph::Result;
use kineograph::internals::Tool;

use super::arguments;
use super::batch::Batch;

pub const TOOL: Tool = Tool { command, run };

const EXAMPLES: &str = "Examples:
  kineograph convert sheet.csv
  kineograph convert ai_escargot --format grid";

fn command() -> Command {
    Command::new("convert")
        .about("Print each puzzle's givens in another layout")
        .args([arguments::puzzle(), arguments::format("The layout to print")])
        .after_help(EXAMPLES)
}

fn run(matches: &ArgMatches) -> Result<ExitCode> {
    let (source, format) = (arguments::source_of(matches)?, arguments::format_of(matches));
    Batch::default().run_puzzles_apart(source, format.gap(), |puzzle, text| {
        text.extend_from_slice(format.write(puzzle).as_bytes());
        true
    })
}
