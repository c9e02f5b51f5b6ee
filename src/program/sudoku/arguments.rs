//! The arguments that several tools take.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches, Command};
use kineograph::Result;
use kineograph::internals::option;
use kineograph::internals::sudoku::{self, Format, Source};

/// A tool's command line, with a line on what it does, and `details` for `--help` alone.
pub fn tool(name: &'static str, about: &'static str, details: &'static str) -> Command {
    Command::new(name).about(about).long_about(format!("{about}\n\n{details}"))
}

pub fn puzzle() -> Arg {
    Arg::new("puzzle")
        .value_name("PUZZLE")
        .help("A built-in puzzle's name, a file, - for standard input, or the puzzle itself")
        .required(true)
        .allow_hyphen_values(true)
        .value_parser(not_an_option)
}

/// A puzzle may start with `-` for an open cell, but a mistyped option is still wrong usage.
fn not_an_option(argument: &str) -> Result<String, &'static str> {
    let name = argument.trim_start_matches('-');
    if name.len() < argument.len() && name.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return Err("there is no such option");
    }
    Ok(argument.to_owned())
}

/// The PUZZLE argument, as it was typed.
pub fn puzzle_of(matches: &ArgMatches) -> &str {
    matches.get_one::<String>("puzzle").map_or("", String::as_str)
}

pub fn source_of(matches: &ArgMatches) -> Result<Source> {
    sudoku::open(puzzle_of(matches))
}

pub fn format(help: &'static str) -> Arg {
    option("format", "FORMAT", help)
        .value_parser(one_of(&Format::ALL, Format::name, Format::description))
        .default_value(Format::Line.name())
}

pub fn format_of(matches: &ArgMatches) -> Format {
    matches.get_one("format").copied().unwrap_or(Format::Line)
}

/// Reads the name of one of `choices`, which the help and the completions list.
pub fn one_of<T: Copy + Send + Sync>(
    choices: &'static [T],
    name: fn(T) -> &'static str,
    description: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let described = choices.iter().map(|&it| PossibleValue::new(name(it)).help(description(it)));
    PossibleValuesParser::new(described).try_map(move |word| {
        choices.iter().copied().find(|&choice| name(choice) == word).ok_or("no such choice")
    })
}
