//! The command line.

mod tools;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    tool: tools::Tool,
}

/// Runs the tool that the command line names.
pub fn run_tools() -> ExitCode {
    Cli::parse().tool.run().unwrap_or_else(|error| {
        if !error.is_closed_pipe() {
            eprintln!("error: {}", crate::error::printable(&error.to_string()));
        }
        ExitCode::from(error.status())
    })
}
