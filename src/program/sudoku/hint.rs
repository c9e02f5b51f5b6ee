//! `kineograph hint`: the next step in a position.

use std::io::Write;
use std::process::ExitCode;

use clap::{ArgMatches, Command};
use kineograph::Result;
use kineograph::internals::sudoku::{self, Deduction, Position, Repertoire, Technique};
use kineograph::internals::{Tool, option, switch};

use super::arguments::{self, one_of};
use super::steps::Steps;

pub const TOOL: Tool = Tool { command, run };

const ABOUT: &str = "Print the easiest next step, with its reason";
const DETAILS: &str = "Placed digits and pencil marks that come with the puzzle are kept. If no \
    technique applies, the step is a guess, and says so. If there is nothing to print, standard \
    error says why. A puzzle without exactly one solution gets a line that starts with `none`, \
    `many` or `invalid`, and status 1.";
const EXAMPLES: &str = "Examples:
  kineograph hint sample2
  kineograph hint sample2 --nudge
  kineograph hint pencilmarks.txt --technique x-wing --all --json";

fn command() -> Command {
    arguments::tool("hint", ABOUT, DETAILS)
        .args(Steps::arguments())
        .arg(
            option(
                "technique",
                "NAME",
                "Look only for this technique, even if an easier one applies",
            )
            .value_parser(one_of(
                Technique::ALL,
                Technique::name,
                Technique::description,
            )),
        )
        .arg(switch("all", "Print every instance of the technique, not just the first"))
        .arg(switch("nudge", "Say only where to look").conflicts_with_all(["all", "json"]))
        .after_help(EXAMPLES)
}

fn run(matches: &ArgMatches) -> Result<ExitCode> {
    let steps = Steps::of(matches);
    let technique = matches.get_one("technique").copied();
    let (all, nudge) = (matches.get_flag("all"), matches.get_flag("nudge"));
    steps.run(|puzzle, text| {
        let hints = hints(&Position::new(puzzle), technique, all);
        if hints.is_empty() {
            let why = match technique {
                Some(technique) => format!("{technique} does not apply in this position"),
                None => "the grid is already solved".to_owned(),
            };
            // The results do not depend on this note arriving.
            let _ = writeln!(std::io::stderr(), "no hint: {why}");
        }
        for hint in &hints {
            if nudge {
                text.extend(hint.nudge().text.bytes().chain([b'\n']));
            } else {
                steps.write(hint, text);
            }
        }
    })
}

fn hints(position: &Position, technique: Option<Technique>, all: bool) -> Vec<Deduction> {
    let first = match technique {
        Some(technique) => sudoku::first(position, technique),
        None => sudoku::easiest(position, Repertoire::All)
            .or_else(|| sudoku::guess(position, Repertoire::All)),
    };
    match first {
        Some(first) if all => sudoku::instances(position, first.technique),
        first => first.into_iter().collect(),
    }
}
