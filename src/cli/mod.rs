//! The command line, and the URL that stands for one in a browser.

mod arguments;
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod host;
#[cfg(not(target_arch = "wasm32"))]
mod tools;

use std::process::ExitCode;

use crate::scene::{Listing, Scene};

/// Runs the scene `S` as the command line asks: in a window, or to a report or an export.
/// It is the whole of a program's `main`.
pub fn run<S: Scene>() -> ExitCode {
    host::run_one(&Listing::of::<S>())
}

/// Runs the whole `kineograph` program with these scenes: a gallery, a subcommand for each
/// scene, and the tools.
pub fn run_gallery(listings: &[Listing]) -> ExitCode {
    host::run_many(listings)
}
