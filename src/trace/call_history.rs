//! What the tree of calls needs to know of a run, whether that was narrated or watched.

use super::recording::{CallNumber, CallResult, ROOT, Recording, StepNumber};

/// Where a call is in the tree, and when.
#[derive(Clone, Copy)]
pub struct CallSpan {
    pub parent: CallNumber,
    pub depth: u32,
    pub first_step: StepNumber,
    /// The first step at which it is no longer under way.
    pub over_at: StepNumber,
}

/// Calls are numbered in the order in which they began, from the root.
pub trait CallHistory {
    fn count(&self) -> usize;
    fn span(&self, call: CallNumber) -> CallSpan;
    fn innermost(&self, step: StepNumber) -> CallNumber;
    fn label(&self, call: CallNumber) -> &str;
    fn result(&self, call: CallNumber) -> Option<&str>;

    fn is_dead_end(&self, _call: CallNumber) -> bool {
        false
    }

    /// The calls under way, innermost first, without the root.
    fn stack(&self, step: StepNumber) -> Box<dyn Iterator<Item = CallNumber> + '_> {
        let parent = |&call: &CallNumber| Some(self.span(call).parent);
        let calls = std::iter::successors(Some(self.innermost(step)), parent);
        Box::new(calls.take_while(|&call| call != ROOT))
    }

    /// How many calls have begun by `step`, without the root.
    fn made_by(&self, step: StepNumber) -> usize {
        let (mut made, mut unmade) = (ROOT, self.count() as CallNumber);
        while made + 1 < unmade {
            let middle = made.midpoint(unmade);
            if self.span(middle).first_step <= step {
                made = middle;
            } else {
                unmade = middle;
            }
        }
        made as usize
    }
}

impl CallHistory for Recording {
    fn count(&self) -> usize {
        self.calls.len()
    }

    fn span(&self, call: CallNumber) -> CallSpan {
        let call = self.call(call);
        let (first_step, over_at) = (call.first_step, call.over_at);
        CallSpan { parent: call.parent, depth: call.depth, first_step, over_at }
    }

    fn innermost(&self, step: StepNumber) -> CallNumber {
        self.steps[step as usize].call
    }

    fn label(&self, call: CallNumber) -> &str {
        self.text(self.call(call).label)
    }

    fn result(&self, call: CallNumber) -> Option<&str> {
        match self.call(call).result {
            CallResult::Value(text) => Some(self.text(text)),
            _ => None,
        }
    }

    fn is_dead_end(&self, call: CallNumber) -> bool {
        matches!(self.call(call).result, CallResult::DeadEnd)
    }
}
