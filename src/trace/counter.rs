//! Something that is counted, and the steps at which it went up.

use std::collections::BTreeMap;

use super::recording::{StepNumber, attach};
use super::view::ViewNumber;

pub struct Counter {
    pub name: &'static str,
    /// A step for each time that it went up, by the view that it was counted through.
    steps: BTreeMap<Option<ViewNumber>, Vec<StepNumber>>,
}

impl Counter {
    /// The steps that the counter called `name` has for `view`. Both are added if they are new.
    pub fn steps_among<'a>(
        counters: &'a mut Vec<Self>,
        name: &'static str,
        view: Option<ViewNumber>,
    ) -> &'a mut Vec<StepNumber> {
        let counter = match counters.iter().position(|counter| counter.name == name) {
            Some(index) => &mut counters[index],
            None => counters.push_mut(Self { name, steps: BTreeMap::new() }),
        };
        counter.steps.entry(view).or_default()
    }

    /// The count of the whole run.
    pub fn at(&self, step: StepNumber) -> u64 {
        self.steps.values().map(|steps| up_to(steps, step)).sum()
    }

    /// The share of `view`, if that has this counter.
    pub fn in_view(&self, view: ViewNumber, step: StepNumber) -> Option<u64> {
        self.steps.get(&Some(view)).map(|steps| up_to(steps, step))
    }

    /// Whether several views have it.
    pub fn is_shared(&self) -> bool {
        self.steps.keys().flatten().nth(1).is_some()
    }

    /// Makes what was counted after step `last` part of that step.
    pub fn attach_loose_counts(&mut self, last: StepNumber) {
        for steps in self.steps.values_mut() {
            attach(steps.iter_mut(), last);
        }
    }
}

fn up_to(steps: &[StepNumber], last: StepNumber) -> u64 {
    steps.partition_point(|&step| step <= last) as u64
}
