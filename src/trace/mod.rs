//! An ordinary function as a scene.
//!
//! Write loops and real recursion, and tell a [`Trace`] where something happens. The function runs
//! once and is recorded, and the recording is what plays, rewinds and exports.
//!
//! ```no_run
//! use kineograph::trace::{Algorithm, Bars, Trace, Traced};
//!
//! struct Bubbles;
//!
//! impl Algorithm for Bubbles {
//!     const NAME: &str = "bubbles";
//!     const TITLE: &str = "Bubble sort";
//!
//!     fn run(trace: &Trace) -> kineograph::Result {
//!         let mut bars = Bars::new(trace, [5, 3, 8, 1, 9, 2]);
//!         for end in (1..bars.len()).rev() {
//!             for at in 0..end {
//!                 if bars.less(at + 1, at) {
//!                     bars.swap(at, at + 1);
//!                 }
//!             }
//!         }
//!         Ok(())
//!     }
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     kineograph::run::<Traced<Bubbles>>()
//! }
//! ```
//!
//! | to show | use |
//! |---|---|
//! | numbers being sorted | [`Bars`] |
//! | a board, a table or a maze | [`Grid`] |
//! | a Sudoku | [`sudoku::Board`](crate::sudoku::Board) |
//! | a graph, a tree, a heap, or anything else with `Debug` | [`show!`] |
//! | the values of variables | [`watch!`] |
//! | the tree of calls | [`Trace::call`] |
//! | a state of your own | [`Trace::show`] and [`Drawing`] |
//!
//! Each of these can be used as the trace too: `bars.step(…)` is `trace.step(…)`.
//! Several views share the stage, each under its [`title`](Shown::title) and its own counters.
//!
//! # Limits
//!
//! A function is stopped after 2,000,000 steps, 256 MB of recording or 10 seconds, or when its
//! recursion is about to overflow the stack. One that panics is stopped there. Either way its
//! steps are kept, and the scene says what happened.

mod bars;
mod call;
pub(crate) mod call_history;
mod call_names;
pub(crate) mod call_tree;
mod counter;
mod ending;
mod grid;
mod listing;
mod panel;
mod pictures;
mod playback;
mod recorder;
pub(crate) mod recording;
mod run;
mod shown;
mod stage;
#[cfg(test)]
mod tests;
mod track;
mod variables;
mod view;
mod watches;

pub use bars::{Bars, Decimal};
pub use call::Call;
pub use grid::{Cell, Grid, Piece};
pub use playback::Traced;
pub use recorder::Trace;
pub use shown::{Drawing, Moment, Shown};
pub(crate) use watches::named_values;

pub use crate::scene::Dice;
use crate::{Flag, Result, Sight};
#[doc(inline)]
pub use crate::{show, watch};

/// A function to watch, and its names. [`Traced`] makes a scene of it.
pub trait Algorithm: 'static {
    /// The name on the command line and in reports, such as `my_sort`.
    const NAME: &'static str;
    /// The name in the window.
    const TITLE: &'static str;
    /// One line on what to watch for.
    const WATCH: &'static str = "";
    /// The options that [`Trace::options`] gives. Each is a URL parameter too.
    const OPTIONS: &'static [Flag] = &[];
    /// What is most worth seeing in it, for the Sights menu.
    const SIGHTS: &'static [Sight] = &[];
    /// The text of the file that takes the steps: `include_str!("main.rs")`. Only a program that is
    /// installed, away from its source, needs it to show its code.
    const SOURCE: &'static str = "";

    /// Runs the algorithm from start to end. An error, such as a bad option, is shown in place of
    /// the scene. So that a link shows everyone the same, take random numbers from [`Dice`].
    fn run(trace: &Trace) -> Result;
}
