//! What a watched program did, as data: its sources, and for each run a tape of events.
//! `docs/recordings.md` has the format of its file.

pub mod event;
mod file;
mod reader;
pub mod state;
pub mod tags;

use std::ops::RangeInclusive;

pub use reader::{Damage, Tables, TapeReader};

/// A run is cut off after this many steps.
pub const MOST_STEPS: u32 = 2_000_000;
/// Or when its tape is this long.
pub const MOST_TAPE_BYTES: usize = 48 << 20;
/// Or when it has printed this much.
#[cfg(not(target_arch = "wasm32"))]
pub const MOST_OUTPUT_BYTES: usize = 1 << 20;
/// Groups lie at most this deep inside each other.
pub const MOST_DEPTH: usize = 400;
/// All variables together are made of at most this many values.
pub const MOST_VALUES: usize = 4_000_000;
/// So many calls can race.
pub const MOST_RUNS: usize = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recording {
    /// The first is the file that was named.
    pub sources: Vec<SourceFile>,
    pub functions: Vec<Function>,
    /// One, or those that race.
    pub runs: Vec<Run>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SourceFile {
    /// From the first file's folder, such as `sort.rs` or `shapes/mod.rs`.
    pub name: String,
    pub text: String,
}

/// A function, a method or a closure.
#[derive(Clone, Debug, PartialEq)]
pub struct Function {
    pub name: String,
    /// An index into `Recording::sources`.
    pub source: usize,
    /// From its first line to its last, counted from 1.
    pub lines: RangeInclusive<u32>,
    pub indexings: Vec<Indexing>,
}

/// Says that a variable is an index. `self.best[i][j - 1]` gives two: `i` on axis 0 of `self.best`,
/// and `j` on axis 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Indexing {
    /// A variable's name, with any fields after dots.
    pub list: String,
    pub axis: usize,
    pub index: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Run {
    /// What was run: the text of `--call`, the name of a test, or `main`.
    pub title: String,
    /// The [`event`]s, one after another. Only after a bad ending may the last be incomplete.
    pub tape: Vec<u8>,
    /// All that went to standard output, and to standard error.
    pub output: String,
    pub error_output: String,
    /// The value of `--call`, as it prints.
    pub result: Option<String>,
    pub ending: Ending,
    /// Why it ended, in a sentence, unless it returned.
    pub problem: Option<String>,
    /// Where it was stopped, if that is known. That is then one more step.
    pub stopped_at: Option<SourceLine>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    #[default]
    Returned,
    /// It reached a limit.
    Cut,
    Panicked,
    Exited,
    Crashed,
}

impl Ending {
    pub const ALL: [Self; 5] =
        [Self::Returned, Self::Cut, Self::Panicked, Self::Exited, Self::Crashed];

    pub fn name(self) -> &'static str {
        match self {
            Self::Returned => "returned",
            Self::Cut => "cut",
            Self::Panicked => "panicked",
            Self::Exited => "exited",
            Self::Crashed => "crashed",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SourceLine {
    /// An index into `Recording::sources`.
    pub source: usize,
    /// From 1.
    pub number: u32,
}
