//! One run of a recording, in which any step can be reached within a frame.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use kineograph::internals::values::{Choices, Plan, Value};
use kineograph::internals::{Budget, CallTree, Deadline};
use kineograph::{Error, Result, check_time_budget};

use super::calls::Calls;
use super::snapshot::snapshot;
use super::variables;
use crate::program::recording::event::Event;
use crate::program::recording::state::State;
use crate::program::recording::{Damage, MOST_STEPS, Recording, Run, SourceLine, Tables};

pub type StepNumber = u32;

/// A state is kept after this much tape for each of its values, so that all the keyframes together
/// are only a few times the tape's size.
const TAPE_BYTES_A_VALUE: usize = 8;
const LEAST_TAPE_BETWEEN_KEYFRAMES: usize = 8192;
/// The pictures are planned from at most so many states, which hold at most so many values.
const MOST_SAMPLES: usize = 400;
const MOST_SAMPLED_VALUES: usize = 400_000;
/// A frame asks for a step and its neighbour.
const RECENT_STATES: usize = 4;
const MOST_SECONDS_TO_READ: f64 = 30.0;

pub struct Lane {
    recording: Rc<Recording>,
    run: usize,
    pub last_step: StepNumber,
    pub calls: Calls,
    pub tree: CallTree,
    pub plan: Plan,
    /// Whether any of its values has a picture unasked.
    pub has_pictures: bool,
    /// The steps that each line took.
    pub lines: BTreeMap<SourceLine, Vec<StepNumber>>,
    /// The steps that changed an item or a field, and those that printed.
    pub writing_steps: Vec<StepNumber>,
    pub printing_steps: Vec<StepNumber>,
    /// The variables of the step at which they take the most room.
    pub fullest_variables: Vec<variables::Shown>,
    tables: RefCell<Tables>,
    keyframes: Vec<State>,
    recent: RefCell<VecDeque<Rc<State>>>,
}

/// What is noted on the first way through a tape.
#[derive(Default)]
struct Notes {
    lines: BTreeMap<SourceLine, Vec<StepNumber>>,
    writing_steps: Vec<StepNumber>,
    printing_steps: Vec<StepNumber>,
    writes: u64,
    printed: usize,
    keyframes: Vec<State>,
    /// States spread evenly over the steps so far, every 2 to the power of `halvings`.
    samples: Vec<State>,
    halvings: u32,
}

impl Lane {
    pub fn new(recording: &Rc<Recording>, run: usize) -> Result<Self> {
        let (mut tables, mut calls, mut notes) =
            (Tables::default(), Calls::new(), Notes::default());
        let (mut state, deadline) = (State::blank(), Deadline::after(MOST_SECONDS_TO_READ));
        let tape = &recording.runs[run];
        Budget::spend((tape.tape.len() * TAPE_BYTES_A_VALUE) as u64)?;
        loop {
            let notice = |state: &State, event: &Event| calls.notice(recording, state, event);
            let has_step = state.advance(recording, tape, &mut tables, notice).map_err(damaged)?;
            if !has_step {
                break;
            }
            calls.note_step();
            notes.add(&state);
            if state.counts.steps.is_multiple_of(1024) {
                check_limits(&state, deadline)?;
            }
        }
        // A program may end before it reaches any line that has a probe.
        if notes.keyframes.is_empty() {
            calls.note_step();
            notes.add(&State::blank());
        }

        let snapshots: Vec<_> = notes.samples.iter().map(|it| snapshot(recording, it)).collect();
        let plan = Plan::new(&snapshots);
        let no_choices = Choices::new();
        let all_variables = notes.samples.iter().map(variables::of);
        Ok(Self {
            recording: Rc::clone(recording),
            run,
            last_step: calls.last_step(),
            tree: CallTree::new(&calls),
            calls,
            has_pictures: snapshots.iter().any(|it| !plan.views(it, &no_choices).is_empty()),
            plan,
            fullest_variables: all_variables
                .max_by_key(|it| variables::letters(it))
                .unwrap_or_default(),
            lines: notes.lines,
            writing_steps: notes.writing_steps,
            printing_steps: notes.printing_steps,
            tables: RefCell::new(tables),
            keyframes: notes.keyframes,
            recent: RefCell::default(),
        })
    }

    pub fn run(&self) -> &Run {
        &self.recording.runs[self.run]
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// What is called, without its arguments.
    pub fn name(&self) -> Option<&str> {
        let title = &self.run().title;
        title.split('(').next().filter(|name| (1..=40).contains(&name.len()))
    }

    /// The state just after `step`. A lane that has finished stays at its last.
    pub fn state(&self, step: StepNumber) -> Rc<State> {
        let step = step.min(self.last_step);
        let mut recent = self.recent.borrow_mut();
        if let Some(state) = recent.iter().find(|state| state.counts.steps == step) {
            return Rc::clone(state);
        }
        let earlier = recent.iter().map(Rc::as_ref).filter(|state| state.counts.steps < step);
        let keyframe = self.keyframe_before(step);
        let mut state = earlier.fold(keyframe, later_of).clone();
        while state.counts.steps < step && self.advance(&mut state) {}
        recent.truncate(RECENT_STATES - 1);
        recent.push_front(Rc::new(state));
        Rc::clone(&recent[0])
    }

    /// The latest state that is kept, up to `step`.
    pub fn keyframe_before(&self, step: StepNumber) -> &State {
        &self.keyframes[self.keyframes.partition_point(|it| it.counts.steps <= step) - 1]
    }

    /// Takes `state` one step on, and says whether there was one. The tape is known to be sound.
    pub fn advance(&self, state: &mut State) -> bool {
        let tables = &mut self.tables.borrow_mut();
        state.advance(&self.recording, self.run(), tables, |_, _| {}) == Ok(true)
    }

    /// What has gone to standard output by `step`, and what to standard error. At the last step that
    /// is all of it, since a value that is dropped may still print.
    pub fn output(&self, step: StepNumber) -> (&str, &str) {
        let (Run { output, error_output, .. }, state) = (self.run(), self.state(step));
        if step >= self.last_step {
            return (output, error_output);
        }
        (
            &output[..output.floor_char_boundary(state.output)],
            &error_output[..error_output.floor_char_boundary(state.error_output)],
        )
    }

    /// The value of the call that was asked for, once it has ended with one worth showing.
    pub fn result(&self, step: StepNumber) -> Option<String> {
        let result =
            self.run().result.as_deref().filter(|&it| it != "()" && step >= self.last_step);
        Some(Value::Printed(result?.into()).brief(120))
    }
}

impl Notes {
    fn add(&mut self, state: &State) {
        let step = state.counts.steps;
        if let Some(line) = state.line.filter(|_| step > 0) {
            self.lines.entry(line).or_default().push(step);
        }
        if std::mem::replace(&mut self.writes, state.counts.writes) < self.writes {
            self.writing_steps.push(step);
        }
        if std::mem::replace(&mut self.printed, state.output) < self.printed {
            self.printing_steps.push(step);
        }

        let size = state.weight + 4 * state.variables.len() + state.calls.len();
        let gap = (size * TAPE_BYTES_A_VALUE).max(LEAST_TAPE_BETWEEN_KEYFRAMES);
        if self.keyframes.last().is_none_or(|last| state.position >= last.position + gap) {
            self.keyframes.push(state.clone());
        }
        if step.trailing_zeros() >= self.halvings {
            self.samples.push(state.clone());
            while self.samples.len() > (MOST_SAMPLED_VALUES / size.max(1)).clamp(4, MOST_SAMPLES) {
                self.halvings += 1;
                self.samples.retain(|sample| sample.counts.steps.trailing_zeros() >= self.halvings);
            }
        }
    }
}

fn later_of<'a>(one: &'a State, other: &'a State) -> &'a State {
    if other.counts.steps > one.counts.steps { other } else { one }
}

fn damaged(Damage(cause): Damage) -> Error {
    Error::new(format!("the recording is damaged: {cause}"))
}

fn check_limits(state: &State, deadline: Deadline) -> Result {
    if state.counts.steps > MOST_STEPS + 1 {
        return Err(damaged(Damage("it has over 2,000,000 steps")));
    }
    if deadline.passed() {
        return Err(Error::new("the recording takes over 30 seconds to read"));
    }
    Ok(check_time_budget()?)
}
