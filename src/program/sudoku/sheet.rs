//! `kineograph sheet`: puzzles to print.

use std::process::ExitCode;

use clap::{ArgMatches, Command, value_parser};
use kineograph::internals::sudoku::{Collection, Grid, Paper, PerPage, Sheet};
use kineograph::internals::{Format, Tool, file_path, option, save_document, switch};
use kineograph::{Error, Result, grouped};

use super::arguments;
use super::generate::{self, Maker};

pub const TOOL: Tool = Tool { command, run };

const MOST_PUZZLES: u64 = 1000;
const ABOUT: &str = "Make a PDF of puzzles to print";
const DETAILS: &str = "The puzzles are those of --puzzle, or else the ones that `generate` makes \
    with the same options. A sheet holds at most 1000.";
const EXAMPLES: &str = "Examples:
  kineograph sheet --count 12 --level medium --solutions --export puzzles.pdf
  kineograph sheet --puzzle my.txt --per-page 1 --paper letter --export my.pdf";

fn command() -> Command {
    let making = generate::options();
    let puzzle = arguments::puzzle().long("puzzle").required(false);
    let options = [
        option("export", "FILE.pdf", "The file to write").required(true),
        puzzle.conflicts_with_all(making.iter().map(|option| option.get_id())),
        option("per-page", "1|2|4|6", "Puzzles on a page [default: 4, or as few as hold them all]")
            .value_parser(value_parser!(PerPage)),
        option("paper", "a4|letter", "The paper's size [default: a4]")
            .value_parser(value_parser!(Paper)),
        switch("solutions", "Add the solutions, on pages of their own"),
    ];
    arguments::tool("sheet", ABOUT, DETAILS).args(options).args(making).after_help(EXAMPLES)
}

fn run(matches: &ArgMatches) -> Result<ExitCode> {
    let path = file_path(matches.get_one::<String>("export").map_or("", String::as_str));
    if !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pdf")) {
        return Err(Error::new(format!(
            "cannot export to {}: a sheet's name must end in .pdf",
            path.display()
        )));
    }
    // That refuses a numbered name.
    Format::of(&path)?;
    let puzzles = match matches.get_one::<String>("puzzle") {
        Some(argument) => read(argument)?,
        None => {
            let maker = Maker::of(matches)?;
            check_count(maker.count)?;
            (0..maker.count).map(|index| maker.make(index)).collect::<Result<_>>()?
        }
    };
    let sheet = Sheet {
        per_page: matches.get_one("per-page").copied().unwrap_or(PerPage::suiting(puzzles.len())),
        paper: matches.get_one("paper").copied().unwrap_or(Paper::A4),
        has_solutions: matches.get_flag("solutions"),
    };
    save_document(&sheet.document(&puzzles), &path)?;
    Ok(ExitCode::SUCCESS)
}

fn check_count(count: u64) -> Result {
    if (1..=MOST_PUZZLES).contains(&count) {
        return Ok(());
    }
    Err(Error::new(format!(
        "a sheet holds from 1 to {} puzzles, and not {}",
        grouped(MOST_PUZZLES),
        grouped(count)
    )))
}

fn read(argument: &str) -> Result<Vec<Grid>> {
    let collection = Collection::open(argument)?;
    check_count(collection.count() as u64)?;
    let givens = |number: usize| {
        let givens = collection.get(number)?.givens;
        match givens.clash() {
            Some(clash) => Err(Error::new(format!(
                "{}, puzzle {number}: the givens clash: {clash}",
                collection.label()
            ))),
            None => Ok(givens),
        }
    };
    (1..=collection.count()).map(givens).collect()
}
