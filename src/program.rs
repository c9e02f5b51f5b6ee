//! The `kineograph` program: a gallery of scenes, with this project's tools beside them. It is
//! public only because the program is a crate of its own.

use std::process::ExitCode;

use crate::cli;
#[cfg(not(target_arch = "wasm32"))]
pub use crate::cli::{Tool, option, switch};
use crate::replay::{CARDS, FromFile, Replay};
pub use crate::scene::{Listing, Sample};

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

/// The scene that plays a recording, with a card for each sample.
pub const REPLAY: Listing = Listing::of::<Replay<FromFile>>().opens("kineo").samples(CARDS);

/// Each lesson's name and text, in the order in which they are best taken.
pub(crate) const LESSONS: &[(&str, &str)] = &[
    ("game-loop", include_str!("../assets/lessons/game-loop.md")),
    ("bad-randomness", include_str!("../assets/lessons/bad-randomness.md")),
    ("flood-fill", include_str!("../assets/lessons/flood-fill.md")),
    ("backtracking", include_str!("../assets/lessons/backtracking.md")),
    ("finding-a-bug", include_str!("../assets/lessons/finding-a-bug.md")),
    ("human-sudoku", include_str!("../assets/lessons/human-sudoku.md")),
    ("making-puzzles", include_str!("../assets/lessons/making-puzzles.md")),
];

/// Runs the whole `kineograph` program with these scenes: a gallery, a subcommand for each
/// scene, the tools, and the lessons whose scenes are among them.
#[cfg(not(target_arch = "wasm32"))]
pub fn run(listings: &[Listing], more_tools: &[Tool]) -> ExitCode {
    let for_crates = [cli::new::TOOL, cli::site::TOOL];
    let tools = [&crate::sudoku::tools::TOOLS[..], more_tools, &for_crates].concat();
    let watch = Listing::of::<Replay<crate::watch::FromSource>>();
    cli::run_many(None, &named(&[listings, &[watch]].concat()), LESSONS, &tools, EXAMPLES)
}

/// Runs the gallery with these scenes, and the lessons whose scenes are among them.
#[cfg(target_arch = "wasm32")]
pub fn run(listings: &[Listing]) -> ExitCode {
    cli::run_many(None, &named(listings), LESSONS)
}

fn named(listings: &[Listing]) -> Vec<Listing> {
    listings.iter().map(|listing| listing.named()).collect()
}
