//! Watch algorithms work.
//!
//! A [`Scene`] is a small machine that takes one step at a time and draws itself on a [`Canvas`].
//! [`run`] gives it a window with play, pause, rewind and a scrub bar, a console, and a command
//! line that exports PNGs and GIFs with no display.
//!
#![doc = concat!("```no_run\n", include_str!("../docs/your-own-scene.rs"), "```")]
#![deny(missing_docs)]

// The tests run the examples' scenes, which name this crate.
#[cfg(test)]
extern crate self as kineograph;

mod app;
mod canvas;
mod cli;
mod error;
mod export;
pub mod fill;
mod picture_file;
mod platform;
mod player;
mod puzzle_source;
pub mod random;
mod scene;
mod sudoku;
mod sudoku_scene;
mod window;

pub use app::ConsoleScene;
pub use canvas::{Button, Canvas, Chart, Color, Panel, Picture, Point, Rect, Series, Size};
pub use canvas::{TextStyle, Viewport, grouped, theme};
pub use cli::{run, run_gallery};
pub use error::{Error, Result};
pub use scene::{Command, Flag, Frame, Help, Input, Key, Listing, Options, Outcome, Pair};
pub use scene::{Progress, Rates, Report, Response, Scene, Stage};
pub use sudoku_scene::{Sudoku, SudokuGenerator, SudokuPlay};
