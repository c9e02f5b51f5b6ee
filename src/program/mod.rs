//! The `kineograph` program: a gallery of scenes, with this project's tools and lessons beside them.

pub mod catalog;
#[cfg(not(target_arch = "wasm32"))]
mod new;
#[cfg(not(target_arch = "wasm32"))]
mod random;
mod recording;
mod replay;
#[cfg(not(target_arch = "wasm32"))]
mod site;
#[cfg(not(target_arch = "wasm32"))]
mod sudoku;
#[cfg(not(target_arch = "wasm32"))]
mod watch;

use std::process::ExitCode;

use kineograph::Listing;
use kineograph::internals::run_many;

#[cfg(not(target_arch = "wasm32"))]
const EXAMPLES: &str = "Examples:
  kineograph                                   open the gallery
  kineograph lesson backtracking               pages of words beside live scenes
  kineograph watch sort.rs                     your own file, line by line, unchanged
  kineograph new sketch                        a crate of your own, to run and change
  kineograph quicksort --values 5,3,8,1
  kineograph sudoku --puzzle my.txt            watch your own puzzle being solved
  kineograph sudoku --puzzle x-wing --method logic
  kineograph taichi --bare --export taichi.gif
  kineograph star_field --step 60000 --report
  kineograph solve puzzles.txt
  kineograph completions bash > ~/.local/share/bash-completion/completions/kineograph";

/// Each lesson's name and text, in the order in which they are best taken.
pub const LESSONS: &[(&str, &str)] = &[
    ("game-loop", include_str!("../../assets/lessons/game-loop.md")),
    ("bad-randomness", include_str!("../../assets/lessons/bad-randomness.md")),
    ("flood-fill", include_str!("../../assets/lessons/flood-fill.md")),
    ("backtracking", include_str!("../../assets/lessons/backtracking.md")),
    ("finding-a-bug", include_str!("../../assets/lessons/finding-a-bug.md")),
    ("human-sudoku", include_str!("../../assets/lessons/human-sudoku.md")),
    ("making-puzzles", include_str!("../../assets/lessons/making-puzzles.md")),
];

/// Runs the gallery, or the scene, tool or lesson that the command line names.
#[cfg(not(target_arch = "wasm32"))]
pub fn run() -> ExitCode {
    let tools = [&sudoku::TOOLS[..], &[random::TOOL, new::TOOL, site::TOOL]].concat();
    let watch = Listing::of::<replay::Replay<watch::FromSource>>();
    run_many(None, &named(&[catalog::SCENES, &[watch]].concat()), LESSONS, &tools, EXAMPLES)
}

/// Runs the gallery, or the scene or lesson that the address names.
#[cfg(target_arch = "wasm32")]
pub fn run() -> ExitCode {
    run_many(None, &named(catalog::SCENES), LESSONS)
}

fn named(listings: &[Listing]) -> Vec<Listing> {
    listings.iter().map(|listing| listing.named()).collect()
}
