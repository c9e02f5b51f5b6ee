//! The command line, and the URL that stands for one in a browser.

mod arguments;
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod host;
#[cfg(all(feature = "tools", not(target_arch = "wasm32")))]
pub mod new;
#[cfg(not(target_arch = "wasm32"))]
mod shown_sources;
#[cfg(all(feature = "tools", not(target_arch = "wasm32")))]
pub mod site;
#[cfg(all(feature = "tools", not(target_arch = "wasm32")))]
mod subcommands;
#[cfg(test)]
mod tests;
#[cfg(not(target_arch = "wasm32"))]
mod windowless;

use std::panic::Location;
use std::process::ExitCode;

use clap::{Arg, ArgAction};
#[cfg(all(feature = "tools", target_arch = "wasm32"))]
pub use host::run_many;
#[cfg(all(feature = "tools", not(target_arch = "wasm32")))]
pub use subcommands::{Tool, run_many};

use crate::scene::{Listing, Scene, Source};

/// Runs the scene `S` as the command line asks: in a window, or to a report or an export.
/// It is the whole of a program's `main`.
#[track_caller]
pub fn run<S: Scene>() -> ExitCode {
    let source = Source::of_program(Location::caller());
    host::run_one(&Listing { source, ..Listing::of::<S>().named() })
}

/// The option `--name VALUE`.
pub fn option(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help)
}

/// The option `--name`, which takes no value.
pub fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).help(help).action(ArgAction::SetTrue)
}
