//! Numbers as bars, for a narrated sort and for any list alike.

pub(super) mod list;
mod picture;
mod scale;

use std::collections::BTreeMap;
use std::ops::Range;

use super::pointers::Pointer;
use super::{Extent, Light};
pub use picture::draw;

#[derive(Clone, Copy)]
pub struct Bar {
    /// NaN if it has none.
    pub value: f64,
    pub is_in_focus: bool,
    pub is_settled: bool,
}

/// Bars at one step. They are asked for one by one, since of many only a few are drawn.
pub struct Chart<'a> {
    pub count: usize,
    /// How many bars room is kept for.
    pub places: usize,
    pub extent: Extent,
    pub bar: &'a dyn Fn(usize) -> Bar,
    pub label: &'a dyn Fn(usize) -> String,
    /// The bar that was at an index one step ago, and the index there of each that has moved.
    pub bar_before: &'a dyn Fn(usize) -> Option<Bar>,
    pub sources: BTreeMap<usize, usize>,
    pub lights: BTreeMap<usize, Light>,
    pub swapped: Option<[usize; 2]>,
    /// A line is drawn at the height of the marked bar, across those in focus.
    pub marked: Option<usize>,
    pub focus: Range<usize>,
    pub pointers: Vec<Pointer>,
    /// What room is kept for under the bars, at every step.
    pub has_pointers: bool,
    pub bracket_lines: usize,
}
