//! The commands that print results and open no window.

use std::process::ExitCode;

use crate::Result;

#[derive(clap::Subcommand)]
pub enum Tool {}

impl Tool {
    pub fn run(self) -> Result<ExitCode> {
        match self {}
    }
}
