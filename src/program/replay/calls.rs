//! Every call of a run, with its arguments and its result.

use std::ops::Range;

use kineograph::internals::{CallHistory, CallNumber, CallSpan, ROOT};

use super::lane::StepNumber;
use crate::program::recording::Recording;
use crate::program::recording::event::{Event, Slot};
use crate::program::recording::state::State;

const ARGUMENT_LETTERS: usize = 28;
const MOST_ARGUMENTS: usize = 8;

pub struct Calls {
    /// In the order in which they began, after the root.
    all: Vec<Call>,
    /// For each step, the innermost call under way.
    innermost: Vec<CallNumber>,
    /// A million labels are cheaper here than as a `String` each.
    text: String,
    current: CallNumber,
    /// For each call under way, whether it has called its own function.
    has_recursed: Vec<bool>,
    /// Whether some call does so twice, which makes the calls a tree worth seeing.
    pub branches: bool,
}

struct Call {
    span: CallSpan,
    label: Range<u32>,
    result: Range<u32>,
}

impl Calls {
    pub fn new() -> Self {
        let span = CallSpan { parent: ROOT, depth: 0, first_step: 0, over_at: StepNumber::MAX };
        Self {
            all: vec![Call { span, label: 0..0, result: 0..0 }],
            innermost: Vec::new(),
            text: String::new(),
            current: ROOT,
            has_recursed: Vec::new(),
            branches: false,
        }
    }

    /// Takes in `event`, which `state` is about to.
    pub fn notice(&mut self, recording: &Recording, state: &State, event: &Event) {
        let (next_step, current) = (self.innermost.len() as StepNumber, self.current as usize);
        match (event, state.calls.last()) {
            (&Event::Call(function), caller) => {
                let (parent, depth) = (self.current, self.all[current].span.depth + 1);
                let span =
                    CallSpan { parent, depth, first_step: next_step, over_at: StepNumber::MAX };
                self.current = self.all.len() as CallNumber;
                self.all.push(Call { span, label: 0..0, result: 0..0 });
                if let Some(has_recursed) = self.has_recursed.last_mut()
                    && caller.is_some_and(|caller| caller.function == function)
                {
                    self.branches |= std::mem::replace(has_recursed, true);
                }
                self.has_recursed.push(false);
            }
            (Event::Begin, Some(call)) => {
                let name = &recording.functions[call.function].name;
                self.all[current].label = self.keep(&label(name, state, call.first_slot));
            }
            (Event::Result(value), Some(_)) => {
                let result = value.brief(ARGUMENT_LETTERS);
                self.all[current].result = self.keep(if result == "()" { "" } else { &result });
            }
            (Event::Leave, Some(_)) => {
                self.all[current].span.over_at = next_step;
                self.current = self.all[current].span.parent;
                self.has_recursed.pop();
            }
            _ => {}
        }
    }

    pub fn note_step(&mut self) {
        self.innermost.push(self.current);
    }

    pub fn last_step(&self) -> StepNumber {
        self.innermost.len() as StepNumber - 1
    }

    fn keep(&mut self, words: &str) -> Range<u32> {
        /// Later calls go without a label, so that a strange file cannot fill the memory.
        const MOST_BYTES: usize = 256 << 20;
        let start = self.text.len() as u32;
        if self.text.len() + words.len() < MOST_BYTES {
            self.text += words;
        }
        start..self.text.len() as u32
    }

    fn text(&self, range: &Range<u32>) -> &str {
        &self.text[range.start as usize..range.end as usize]
    }

    /// The next step of this call or of one around it. Those are the calls that began no later.
    pub fn step_over(&self, step: StepNumber) -> Option<StepNumber> {
        self.next_step(step, |call| call <= self.innermost(step))
    }

    /// The next step of a call around this one.
    pub fn step_out(&self, step: StepNumber) -> Option<StepNumber> {
        self.next_step(step, |call| call < self.innermost(step))
    }

    fn next_step(
        &self,
        step: StepNumber,
        is_it: impl Fn(CallNumber) -> bool,
    ) -> Option<StepNumber> {
        (step + 1..=self.last_step()).find(|&later| is_it(self.innermost(later)))
    }

    /// The labels of the innermost calls under way, at most so `many`, from the outermost of them.
    pub fn labels(&self, step: StepNumber, many: usize) -> Vec<&str> {
        let mut labels: Vec<_> = self.stack(step).take(many).map(|call| self.label(call)).collect();
        labels.reverse();
        labels
    }
}

impl CallHistory for Calls {
    fn count(&self) -> usize {
        self.all.len()
    }

    fn span(&self, call: CallNumber) -> CallSpan {
        self.all[call as usize].span
    }

    fn innermost(&self, step: StepNumber) -> CallNumber {
        self.innermost[step.min(self.last_step()) as usize]
    }

    fn label(&self, call: CallNumber) -> &str {
        self.text(&self.all[call as usize].label)
    }

    fn result(&self, call: CallNumber) -> Option<&str> {
        Some(self.text(&self.all[call as usize].result)).filter(|result| !result.is_empty())
    }
}

/// `merge([1, 4], [2])`. The arguments are the variables from `first` on.
fn label(name: &str, state: &State, first: Slot) -> String {
    let slots = (first.0..state.variables.len()).filter(|&slot| state.variables[slot].is_local);
    let mut label = format!("{name}(");
    for (position, slot) in slots.take(MOST_ARGUMENTS).enumerate() {
        label += if position == 0 { "" } else { ", " };
        match &*state.variables[slot].name {
            "self" => label += "self",
            _ => label += &state.brief(Slot(slot), ARGUMENT_LETTERS),
        }
    }
    label + ")"
}
