//! What the `kineograph` program needs of the library beyond its public API.
//!
//! The program is a crate of its own, so that no example or sketch waits for it to compile. None
//! of this is promised to anyone else.

pub use crate::cli::run_many;
pub use crate::error::{excerpt, printable_line};
pub use crate::platform::{Budget, Deadline, Gather, Stamps};
pub use crate::scene::Sample;
pub use crate::scene::flag::Position;
pub use crate::scene::outline::{Function, Outline};
pub use crate::trace::call_history::{CallHistory, CallSpan};
pub use crate::trace::call_tree::CallTree;
pub use crate::trace::recording::{CallNumber, ROOT};
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;

/// Any value as plain data, and its pictures.
pub mod values {
    pub use crate::values::{Choices, Plan, Showing, ViewKind, abridged};
    pub use crate::values::{Form, Identity, Path, Shape, Value};
    pub use crate::values::{Marker, Reference, Snapshot, Thing};
}

#[cfg(not(target_arch = "wasm32"))]
mod desktop {
    pub use crate::canvas::font::EXTRA_FILES;
    pub use crate::cli::publishing::{COURSE, LESSONS, REQUEST};
    pub use crate::cli::shown_sources::{ANSWER, QUESTION};
    pub use crate::cli::{Tool, option, switch};
    pub use crate::export::{Format, save_document};
    pub use crate::platform::{Reach, StatusLine};
    pub use crate::platform::{as_utf8, file_path, note_input, plain_path, sources_of};
}

/// What the Sudoku tools are made of.
#[cfg(not(target_arch = "wasm32"))]
pub mod sudoku {
    pub use crate::sudoku::format::Format;
    pub use crate::sudoku::generate::{Method, Practice, Recipe, Symmetry};
    pub use crate::sudoku::grid::Grid;
    pub use crate::sudoku::logic::{Candidate, Deduction, Grade, Level, Position};
    pub use crate::sudoku::logic::{Repertoire, Solver, Technique};
    pub use crate::sudoku::logic::{easiest, first, grade_in_full, guess, instances, rate};
    pub use crate::sudoku::puzzle::Puzzle;
    pub use crate::sudoku::scenes::paper::{Paper, PerPage, Sheet};
    pub use crate::sudoku::solver::{Verdict, verdict};
    pub use crate::sudoku::source::{Collection, Source, open};
}
