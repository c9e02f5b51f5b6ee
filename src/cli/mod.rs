//! The command line, and the URL that stands for one in a browser.

mod arguments;
#[cfg(not(target_arch = "wasm32"))]
mod command_line;
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod host;
#[cfg(not(target_arch = "wasm32"))]
mod lessons;
#[cfg(not(target_arch = "wasm32"))]
pub mod publishing;
mod shared_options;
#[cfg(not(target_arch = "wasm32"))]
pub mod shown_sources;
#[cfg(not(target_arch = "wasm32"))]
mod subcommands;
#[cfg(test)]
mod tests;
#[cfg(not(target_arch = "wasm32"))]
mod windowless;

use std::panic::Location;
use std::process::ExitCode;

#[cfg(not(target_arch = "wasm32"))]
pub use command_line::{option, switch};
#[cfg(target_arch = "wasm32")]
pub use host::run_many;
#[cfg(not(target_arch = "wasm32"))]
pub use subcommands::{Tool, run_many};

use crate::scene::{Listing, Scene, Source};

/// Runs the scene `S` as the command line asks: in a window, or to a report or an export.
/// It is the whole of a program's `main`.
#[track_caller]
pub fn run<S: Scene>() -> ExitCode {
    let source = Source::of_program(Location::caller());
    host::run_one(&Listing { source, ..Listing::of::<S>().named() })
}

/// Runs several scenes as one program, which opens on a gallery of them under `title`. Each is
/// also a subcommand, and `lesson FILE` opens a lesson on them. It is the whole of a `main`.
///
/// A scene with no [`NAME`](Scene::NAME) goes by its type's: `BouncingBall` by `bouncing_ball`.
#[track_caller]
pub fn run_gallery(title: &'static str, scenes: &[Listing]) -> ExitCode {
    let main = Location::caller();
    let program = Source::of_program(main);
    let complete = |listing: &Listing| {
        let source = listing.source.or_else(|| Source::of_type((listing.type_path)(), main));
        Listing { source: source.or(program), ..listing.named_after_its_type() }
    };
    let scenes: Vec<_> = scenes.iter().map(complete).collect();
    #[cfg(target_arch = "wasm32")]
    return run_many(Some(title), &scenes, &[]);
    #[cfg(not(target_arch = "wasm32"))]
    run_many(Some(title), &scenes, &[], &[], "")
}
