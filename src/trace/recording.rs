//! All that a function did: its steps, calls, counts and changes.

use std::fmt::{Display, Write};
use std::panic::Location;

use super::counter::Counter;
use super::ending::{Ending, MOST_BYTES, MOST_STEPS};
use super::variables::Variables;
use super::view::{self, View, ViewNumber};
use super::watches::Watches;
use crate::Color;

/// Step 0 is the state before any step.
pub type StepNumber = u32;
/// An index into `Recording::calls`.
pub type CallNumber = u32;
/// A line of the user's source.
pub type Place = &'static Location<'static>;

/// Stands for the function itself, which all other calls are inside.
pub const ROOT: CallNumber = 0;
const USUAL_SECONDS: f32 = 0.5;
const START_SECONDS: f32 = 2.0;
/// A dead end is held for this many steps' time.
pub const DEAD_END_LINGER: f32 = 4.0;

/// A stretch of `Recording::text`. A million captions are cheaper there than as a `String` each.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Text {
    start: u32,
    length: u32,
}

/// Where a stretch of `Recording::text` begins that marks its own end.
pub type TextStart = u32;

pub struct Step {
    pub place: Option<Place>,
    pub caption: Text,
    /// The innermost call under way.
    pub call: CallNumber,
    /// How long it stays on screen at normal speed, and how long the steps around it do.
    pub seconds: f32,
    pub usual_seconds: f32,
}

pub struct CallRecord {
    pub parent: CallNumber,
    pub depth: u32,
    pub label: Text,
    pub first_step: StepNumber,
    /// The first step at which it is no longer under way.
    pub over_at: StepNumber,
    pub result: CallResult,
}

#[derive(Clone, Copy)]
pub enum CallResult {
    Untold,
    Value(Text),
    DeadEnd,
}

/// A field of the report, with each value that it took, as JSON.
pub struct Field {
    pub name: &'static str,
    values: Vec<(StepNumber, Text)>,
}

impl Field {
    pub fn at(&self, step: StepNumber) -> Option<Text> {
        let known = &self.values[..self.values.partition_point(|&(set, _)| set <= step)];
        known.last().map(|&(_, value)| value)
    }
}

pub struct Recording {
    pub steps: Vec<Step>,
    /// In the order in which they began, so a call's inner calls follow it.
    pub calls: Vec<CallRecord>,
    pub counters: Vec<Counter>,
    /// A counter for each kind of moment.
    pub moments: Vec<Counter>,
    pub fields: Vec<Field>,
    pub views: Vec<View>,
    pub watches: Watches,
    pub variables: Variables,
    pub legend: Vec<(Color, &'static str)>,
    pub calls_on_stage: bool,
    /// For the steps to come.
    pub seconds_a_step: f32,
    /// About how much memory it takes, apart from `text`.
    pub bytes: usize,
    text: String,
    current_call: CallNumber,
    /// Where the current call began, if no step has shown it yet.
    unseen_call: Option<Place>,
}

impl Recording {
    pub fn new() -> Self {
        let start = Step {
            place: None,
            caption: Text::default(),
            call: ROOT,
            seconds: START_SECONDS,
            usual_seconds: START_SECONDS,
        };
        let root = CallRecord {
            parent: ROOT,
            depth: 0,
            label: Text::default(),
            first_step: 0,
            over_at: StepNumber::MAX,
            result: CallResult::Untold,
        };
        Self {
            steps: vec![start],
            calls: vec![root],
            counters: Vec::new(),
            moments: Vec::new(),
            fields: Vec::new(),
            views: Vec::new(),
            watches: Watches::default(),
            variables: Variables::default(),
            legend: Vec::new(),
            calls_on_stage: false,
            seconds_a_step: USUAL_SECONDS,
            bytes: 0,
            text: String::new(),
            current_call: ROOT,
            unseen_call: None,
        }
    }

    pub fn last_step(&self) -> StepNumber {
        self.next_step() - 1
    }

    /// The step that will show what is changed now.
    pub fn next_step(&self) -> StepNumber {
        self.steps.len() as StepNumber
    }

    pub fn text(&self, text: Text) -> &str {
        &self.text[text.start as usize..][..text.length as usize]
    }

    pub fn text_from(&self, start: TextStart) -> &str {
        &self.text[start as usize..]
    }

    pub fn call(&self, number: CallNumber) -> &CallRecord {
        &self.calls[number as usize]
    }

    /// The calls under way at `step`, innermost first.
    pub fn stack(&self, step: StepNumber) -> impl Iterator<Item = CallNumber> {
        let innermost = self.steps[step as usize].call;
        let calls = std::iter::successors(Some(innermost), |&call| Some(self.call(call).parent));
        calls.take_while(|&call| call != ROOT)
    }

    /// The limit that it has gone past, if any.
    pub fn exceeded_limit(&self) -> Option<Ending> {
        if self.last_step() > MOST_STEPS {
            Some(Ending::TooManySteps)
        } else if self.bytes() > MOST_BYTES {
            Some(Ending::TooLarge)
        } else {
            None
        }
    }

    pub fn bytes(&self) -> usize {
        self.bytes + self.text.len()
    }

    pub fn keep_text(&mut self, text: impl Display) -> Text {
        let start = self.text.len();
        // Writing to a `String` cannot fail.
        let _ = write!(self.text, "{text}");
        Text { start: start as u32, length: (self.text.len() - start) as u32 }
    }

    pub fn add_step(&mut self, place: Place, caption: impl Display) {
        let caption = self.keep_text(caption);
        let (call, seconds) = (self.current_call, self.seconds_a_step);
        self.steps.push(Step {
            place: Some(place),
            caption,
            call,
            seconds,
            usual_seconds: seconds,
        });
        self.bytes += size_of::<Step>();
        self.unseen_call = None;
    }

    /// Makes all that has been changed so far part of step 0.
    pub fn set_start(&mut self, caption: &str) {
        self.steps[0].caption = self.keep_text(caption);
        if self.last_step() == 0 {
            self.attach_loose_changes();
            self.watches.attach_to_start();
        }
    }

    pub fn begin_call(&mut self, place: Place, label: &str) -> CallNumber {
        self.show_unseen_call();
        let call = CallRecord {
            parent: self.current_call,
            depth: self.call(self.current_call).depth + 1,
            label: self.keep_text(label),
            first_step: self.next_step(),
            over_at: StepNumber::MAX,
            result: CallResult::Untold,
        };
        self.current_call = self.calls.len() as CallNumber;
        self.calls.push(call);
        self.bytes += size_of::<CallRecord>();
        self.unseen_call = Some(place);
        self.current_call
    }

    /// Ends call `number`, and any inside it that are still under way.
    pub fn end_call(&mut self, number: CallNumber) {
        while self.call(number).over_at == StepNumber::MAX {
            self.show_unseen_call();
            let over_at = self.next_step();
            let call = &mut self.calls[self.current_call as usize];
            call.over_at = over_at;
            self.current_call = call.parent;
        }
    }

    /// Gives the current call a step, if it has had none, so that every call can be seen.
    fn show_unseen_call(&mut self) {
        if let Some(place) = self.unseen_call {
            let label = self.text(self.call(self.current_call).label).to_owned();
            self.add_step(place, format_args!("Call {label}."));
        }
    }

    /// The steps at which the counter called `name` went up in `view`.
    pub fn counter(
        &mut self,
        name: &'static str,
        view: Option<ViewNumber>,
    ) -> &mut Vec<StepNumber> {
        Counter::steps_among(&mut self.counters, name, view)
    }

    /// Makes the step that was just taken a moment of this `kind`.
    pub fn mark(&mut self, kind: &'static str) {
        self.show_unseen_call();
        let step = self.last_step();
        Counter::steps_among(&mut self.moments, kind, None).push(step);
        self.bytes += size_of::<StepNumber>();
    }

    pub fn watch(&mut self, names: &str, values: &str, view: Option<ViewNumber>) {
        let (values, step) = (self.keep_text(values).start, self.next_step());
        self.bytes += self.watches.add(names, values, self.current_call, step, view);
    }

    /// Only a call that made no other is where the search ran aground. Those around it just follow.
    pub fn end_in_vain(&mut self, number: CallNumber) {
        self.calls[number as usize].result = CallResult::DeadEnd;
        if number as usize == self.calls.len() - 1 {
            self.mark("dead-end");
            let last = self.last_step() as usize;
            let step = &mut self.steps[last];
            step.seconds = step.seconds.max(step.usual_seconds * DEAD_END_LINGER);
        }
    }

    pub fn count(&mut self, name: &'static str, view: Option<ViewNumber>) {
        let step = self.next_step();
        self.counter(name, view).push(step);
        self.bytes += size_of::<StepNumber>();
    }

    pub fn set_field(&mut self, name: &'static str, json: &str) {
        let value = (self.next_step(), self.keep_text(json));
        match self.fields.iter_mut().find(|field| field.name == name) {
            Some(field) => field.values.push(value),
            None => self.fields.push(Field { name, values: vec![value] }),
        }
        self.bytes += size_of_val(&value);
    }

    /// Makes it ready to be played.
    pub fn finish(&mut self, ending: &Ending) {
        self.show_unseen_call();
        self.steps.truncate(MOST_STEPS as usize + 1);
        self.watches.finish();
        view::share_extents(&mut self.views);
        // What a function that was cut short changed last is only half of a step.
        if matches!(ending, Ending::Returned | Ending::Panicked { .. }) {
            self.attach_loose_changes();
        }
    }

    /// Makes what was changed after the last step part of that step.
    fn attach_loose_changes(&mut self) {
        let last = self.last_step();
        for counter in &mut self.counters {
            counter.attach_loose_counts(last);
        }
        for field in &mut self.fields {
            attach(field.values.iter_mut().map(|(step, _)| step), last);
        }
        self.variables.attach_loose_looks(last);
        for view in &mut self.views {
            view.track.attach_loose_changes(last);
        }
    }
}

/// Lowers to `last` any of these rising steps that are above it.
pub fn attach<'a>(steps: impl DoubleEndedIterator<Item = &'a mut StepNumber>, last: StepNumber) {
    for step in steps.rev().take_while(|step| **step > last) {
        *step = last;
    }
}
