//! These run `rustc`, and the programs that it makes.

mod endings;
mod programs;
mod refusals;
mod steps;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use super::{Job, record};
use crate::Result;
use crate::program::recording::event::Status;
use crate::program::recording::state::State;
use crate::program::recording::{Recording, Run, Tables};

fn in_tests(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)
}

fn recording_of(job: &Job) -> Result<Recording> {
    record(job, &AtomicBool::new(false)).map(|recorded| recorded.recording)
}

/// Records `code` as the file `program.rs`, with any `calls`.
fn try_code(code: &str, calls: &[&str]) -> Result<Recording> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("program.rs");
    std::fs::write(&file, code).unwrap();
    let calls = calls.iter().map(|&call| call.to_owned()).collect();
    let recording = recording_of(&Job { file, calls, ..Job::default() });
    assert_eq!(folder.path().read_dir().unwrap().count(), 1, "the folder was written to");
    recording
}

fn watch(code: &str, calls: &[&str]) -> Recording {
    try_code(code, calls).unwrap_or_else(|error| panic!("{error}"))
}

fn play(recording: &Recording, run: &Run, mut at_step: impl FnMut(&State)) {
    let (mut state, mut tables) = (State::blank(), Tables::default());
    while state.advance(recording, run, &mut tables, |_, _| {}).unwrap() {
        at_step(&state);
    }
}

/// Of the first run.
fn states(recording: &Recording) -> Vec<State> {
    let mut states = Vec::new();
    play(recording, &recording.runs[0], |state| states.push(state.clone()));
    states
}

/// Those that are known, as they print.
fn locals(state: &State) -> BTreeMap<String, String> {
    let known = state.locals().into_iter().filter(|&slot| state.status_of(slot) == Status::Known);
    known
        .map(|slot| {
            (state.variables[slot.0].name.to_string(), format!("{:?}", state.value_of(slot)))
        })
        .collect()
}

fn line(state: &State) -> u32 {
    state.line.unwrap().number
}
