//! All that a program holds at one step, as the stage needs it.

use std::ops::Range;
use std::sync::Arc;

use super::{Path, Value};

#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    /// Those of the outermost call come first. Of a deep recursion, the middle calls are left out.
    pub things: Vec<Thing>,
}

/// A variable that has a value of its own, and does not refer to part of another's.
#[derive(Clone, Debug, Default)]
pub struct Thing {
    pub name: Arc<str>,
    /// The same for as long as the variable lives, and for no other.
    pub serial: u64,
    /// Where it is declared. Things of different calls of one function have the same.
    pub function: Arc<str>,
    /// How many calls out from the innermost its own is.
    pub calls_out: usize,
    pub value: Value,
    /// Whether it may have changed since it was looked at.
    pub is_last_seen: bool,
    /// What this step read, and what it wrote.
    pub reads: Vec<Path>,
    pub writes: Vec<Path>,
    /// The innermost call's variables that refer to it, or to a part of it.
    pub references: Vec<Reference>,
    /// The innermost call's variables that index it.
    pub markers: Vec<Marker>,
}

/// A variable such as `node: &mut Node`, or the slice `left`.
#[derive(Clone, Debug, PartialEq)]
pub struct Reference {
    pub name: Arc<str>,
    pub path: Path,
    /// Of a slice: which items of the list at `path` it has.
    pub part: Option<Range<usize>>,
}

/// A variable such as `i`, where the code has `a[i]` or `a[i - 1]`.
#[derive(Clone, Debug, PartialEq)]
pub struct Marker {
    pub name: Arc<str>,
    /// The list, map or text that it indexes.
    pub path: Path,
    /// 0 for `i` and 1 for `j`, in `a[i][j]`.
    pub axis: usize,
    /// Its value, which in a map is a key. In a slice it is counted from the whole list's start.
    pub index: Value,
}
