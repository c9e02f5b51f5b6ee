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

use crate::Result;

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
