//! The commands that print results and open no window.

mod batch;
mod convert;
mod explain;
mod generate;
mod grade;
mod hint;
mod random;
mod solve;
mod steps;

use std::process::ExitCode;

use crate::{Result, puzzle_source};

// The PUZZLE argument. A doc comment here would become part of each tool's help.
#[derive(clap::Args)]
struct Input {
    /// A built-in puzzle's name, a file, - for standard input, or the puzzle itself
    #[arg(allow_hyphen_values = true, value_parser = puzzle_source::not_an_option)]
    puzzle: String,
}

impl Input {
    fn open(&self) -> Result<puzzle_source::Source> {
        puzzle_source::open(&self.puzzle)
    }
}

#[derive(clap::Subcommand)]
pub enum Tool {
    Solve(solve::Args),
    Convert(convert::Args),
    Grade(grade::Args),
    Explain(explain::Args),
    Hint(hint::Args),
    Generate(generate::Args),
    Random(random::Args),
}

impl Tool {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::Solve(args) => args.run(),
            Self::Convert(args) => args.run(),
            Self::Grade(args) => args.run(),
            Self::Explain(args) => args.run(),
            Self::Hint(args) => args.run(),
            Self::Generate(args) => args.run(),
            Self::Random(args) => args.run(),
        }
    }
}
