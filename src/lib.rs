//! Watch algorithms work.
//!
//! Something that moves is a [`Scene`]: a value that takes one step at a time, and draws itself on
//! a [`Canvas`]. [`run`] gives it a window with play, pause, rewind and a scrub bar, its code beside
//! the picture, controls for its options, and a command line that exports with no display.
//!
#![doc = concat!("```no_run\n", include_str!("../docs/guide/sketch.rs"), "```")]
//!
//! An algorithm that ends is easier to write as an ordinary function, with a call where something
//! happens: see [`trace`].
//!
//! # Features
//!
//! All are on by default. A crate from `kineograph new` has none, which shortens its first build.
//!
//! | feature | gives |
//! |---|---|
//! | `photos` | [`Picture::open`] reads JPEG, GIF, BMP and WebP, and not only PNG |
//! | `sudoku` | the Sudoku scenes, and the module `sudoku` |
//! | `tools` | what the `kineograph` program needs, which includes `sudoku` |
// With `tools`, the lint would take `internals` for public API. CI also builds without it.
#![cfg_attr(not(feature = "tools"), deny(missing_docs))]
#![cfg_attr(not(feature = "tools"), allow(dead_code, unused_imports, reason = "some is for tools"))]

// Our own scenes name this crate as anyone's would.
extern crate self as kineograph;

// The engine.
mod app;
mod canvas;
mod cli;
mod error;
mod export;
#[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "some is for publishing"))]
mod lesson;
mod platform;
mod player;
mod scene;
pub mod trace;
mod values;
mod window;

// What is built on it.
mod console;
#[cfg(feature = "tools")]
#[doc(hidden)]
pub mod internals;
pub mod prelude;
#[cfg(feature = "sudoku")]
pub mod sudoku;

// The program is no part of the library. Its tests run here, where they can look inside both.
#[cfg(all(test, feature = "tools"))]
#[allow(dead_code, reason = "its main is not here")]
mod program;
#[cfg(all(test, feature = "tools"))]
mod tests;

pub use canvas::{Button, Canvas, Chart, Color, Document, Panel, Picture, Point, Rect, Series};
pub use canvas::{Size, TextStyle, Viewport, grouped, theme};
pub use cli::{run, run_gallery};
pub use console::ConsoleScene;
pub use error::{Error, Result};
pub use platform::{Storage, check_time_budget, open_file};
pub use scene::{Code, Command, Dice, Flag, Frame, Gesture, Help, Input, Key, Line, Listing};
pub use scene::{Options, Outcome, Pair, Progress, Rates, Report, Response, Scene, Seed, Sight};
pub use scene::{Source, Stage, View};
#[cfg(feature = "sudoku")]
pub use sudoku::scenes::{Sudoku, SudokuGenerator, SudokuPlay};

/// What the macros expand to.
#[doc(hidden)]
pub mod macro_support {
    pub use crate::scene::flag::one_of;
    pub use crate::scene::notes::Site;
}
