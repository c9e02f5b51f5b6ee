//! The functions that ran, and the steps that each of their lines took.

use std::cell::RefCell;
use std::collections::BTreeSet;

use kineograph::internals::{Function, Gather, Outline};
use kineograph::{Code, Source};

use super::lane::{Lane, StepNumber};
use crate::program::recording::event::Deed;
use crate::program::recording::{Recording, SourceLine};

/// A line's heat counts this share of the run back from the playhead, but at least so many steps.
const RECENT_SHARE: StepNumber = 8;
const LEAST_RECENT: StepNumber = 100;
const MOST_CALLS_LISTED: usize = 64;

pub struct Listing {
    /// For each of the recording's sources, the functions that are shown.
    files: Vec<(Source, Vec<Function>)>,
}

/// The code view borrows its text for good. Each text is kept once, however often it is opened.
pub fn keep_for_good(text: &str) -> &'static str {
    thread_local!(static KEPT: RefCell<BTreeSet<&'static str>> = RefCell::default());
    KEPT.with_borrow_mut(|kept| {
        let text = kept.get(text).copied().unwrap_or_else(|| String::from(text).leak());
        kept.insert(text);
        text
    })
}

impl Listing {
    pub fn new(recording: &Recording, lanes: &[Lane]) -> Self {
        let firsts = lanes.iter().filter_map(|lane| lane.state(0).line);
        let lines: BTreeSet<_> =
            lanes.iter().flat_map(|lane| lane.lines.keys().copied()).chain(firsts).gather();
        let mut files = Vec::new();
        for (number, file) in recording.sources.iter().enumerate() {
            let source = Source::new(keep_for_good(&file.name), keep_for_good(&file.text));
            let here = lines.iter().filter(|line| line.source == number);
            files.push((source, functions_around(Outline::of(source), here)));
        }
        Self { files }
    }

    pub fn code(&self, lane: &Lane, step: StepNumber) -> Option<Code> {
        let (state, step) = (lane.state(step), step.min(lane.last_step));
        let lately = step.saturating_sub((lane.last_step / RECENT_SHARE).max(LEAST_RECENT));
        let mut code = Code::default();
        for (number, (source, functions)) in self.files.iter().enumerate() {
            let first = code.lines.len();
            code.add_functions(*source, functions.iter().collect());
            for index in first..code.lines.len() {
                let line = SourceLine { source: number, number: code.lines[index].number };
                let shown = code.line_numbered(index + 1).is_running(state.line == Some(line));
                if let Some(steps) = lane.lines.get(&line) {
                    let up_to = |last| steps.partition_point(|&it| it <= last) as u64;
                    shown.has_run(up_to(step)).has_run_of_late(up_to(step) - up_to(lately));
                }
            }
        }
        code.wants_room = true;
        code.has_panicked = state.deed == Deed::Stop;
        for label in lane.calls.labels(step, MOST_CALLS_LISTED) {
            code.call(label);
        }
        (!code.lines.is_empty()).then_some(code)
    }
}

/// The functions that hold these rising `lines`. A line that is in none stands alone.
fn functions_around<'a>(
    outline: &Outline,
    lines: impl Iterator<Item = &'a SourceLine>,
) -> Vec<Function> {
    let mut functions: Vec<Function> = Vec::new();
    let indices = lines.filter_map(|line| (line.number as usize).checked_sub(1));
    for index in indices.filter(|&index| index < outline.lines.len()) {
        if functions.last().is_some_and(|last| last.lines.contains(&index)) {
            continue;
        }
        let found = outline.functions.iter().find(|function| function.lines.contains(&index));
        let lines = found.map_or(index..index + 1, |function| function.lines.clone());
        functions.push(Function { name: "", owner: None, lines });
    }
    functions
}
