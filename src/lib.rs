//! Watch algorithms work.
//!
//! Write an algorithm as an ordinary function, with a call where something happens: see
//! [`trace`]. [`run`] gives it a window with play, pause, rewind and a scrub bar, a console, and a
//! command line that exports PNGs and GIFs with no display.
//!
#![doc = concat!("```no_run\n", include_str!("../docs/guide/sort.rs"), "```")]
//!
//! What never ends, or takes many millions of steps, is a [`Scene`]: a small machine that takes
//! one step at a time and draws itself on a [`Canvas`].
#![deny(missing_docs)]

// Our own scenes name this crate as anyone's would.
extern crate self as kineograph;

// The engine.
mod app;
mod canvas;
mod cli;
mod error;
mod export;
mod lesson;
mod platform;
mod player;
mod scene;
pub mod trace;
mod window;

// What is built on it.
pub mod fill;
mod program;
pub mod random;
pub mod scenes;
pub mod sudoku;
#[cfg(test)]
mod tests;

pub use canvas::{Button, Canvas, Chart, Color, Document, Panel, Picture, Point, Rect, Series};
pub use canvas::{Sign, Size, TextStyle, Viewport, grouped, theme};
pub use cli::run;
pub use error::{Error, Result};
pub use platform::{Storage, check_time_budget, date_and_time, file_path, open_file};
pub use program::run_gallery;
pub use scene::{Code, Command, Flag, Frame, Help, Input, Key, Line, Listing, Options, Outcome};
pub use scene::{Pair, Progress, Rates, Report, Response, Scene, Sight, Source, Stage, View};
pub use scenes::console::ConsoleScene;
pub use sudoku::scenes::{Sudoku, SudokuGenerator, SudokuPlay};
