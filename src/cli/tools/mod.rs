//! The commands that print results and open no window.

mod batch;
mod convert;
mod solve;

use std::process::ExitCode;

use crate::Result;

#[derive(clap::Subcommand)]
pub enum Tool {
    Solve(solve::Args),
    Convert(convert::Args),
}

impl Tool {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::Solve(args) => args.run(),
            Self::Convert(args) => args.run(),
        }
    }
}
