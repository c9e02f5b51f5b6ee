//! Finds the step that last changed a value.

use kineograph::internals::values::Value;
use kineograph::{Error, Result};

use super::lane::{Lane, StepNumber};
use super::{Film, places};
use crate::program::recording::event::{Place, Slot, Target};
use crate::program::recording::state::State;

/// Something inside one variable. The slot alone would not do, since other variables use it too.
struct Sought {
    serial: u64,
    target: Target,
}

/// The latest step, up to `step`, that changed what `text` names or brought it into being.
pub fn find(film: &Film, lane: &Lane, step: StepNumber, text: &str) -> Result<StepNumber> {
    let (lane, text) = match text.trim().strip_prefix('@').and_then(|it| it.split_once(' ')) {
        // A click in a race says which lane it was in.
        Some((number, text)) => {
            let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            (index.and_then(|index| film.lanes.get(index)).unwrap_or(lane), text)
        }
        None => (lane, text.trim()),
    };
    let state = lane.state(step);
    let target = match text.strip_prefix('#') {
        Some(numbers) => clicked(&state, numbers),
        None => Some(places::parse(&state, text)?),
    };
    let target = target.filter(|target| state.value_at(&target.place).is_some());
    let target = target.ok_or_else(|| Error::new("that value is not there at this step"))?;
    let sought = Sought { serial: state.variables[target.place.slot.0].serial, target };

    // A tape plays only forward, so each stretch between two keyframes is searched from its start.
    let mut end = state.counts.steps;
    while end > 0 {
        let start = lane.keyframe_before(end - 1);
        if let Some(found) = sought.last_change(lane, start.clone(), end) {
            return Ok(found);
        }
        end = start.counts.steps;
    }
    Ok(0)
}

/// A picture names a place as `SERIAL/POSITION/POSITION`.
fn clicked(state: &State, numbers: &str) -> Option<Target> {
    let mut numbers = numbers.split('/');
    let serial: u64 = numbers.next()?.parse().ok()?;
    let slot = Slot(state.variables.iter().position(|variable| variable.serial == serial)?);
    let mut home = state.home(slot);
    for number in numbers.filter(|number| !number.is_empty()) {
        home.place.path.push(number.parse().ok()?);
    }
    Some(home)
}

impl Sought {
    fn last_change(&self, lane: &Lane, mut state: State, end: StepNumber) -> Option<StepNumber> {
        let (mut found, mut before) = (None, self.glimpse(&state));
        while state.counts.steps < end && lane.advance(&mut state) {
            let now = self.glimpse(&state);
            if now != before || (now.is_some() && self.is_changed_inside(&state)) {
                found = Some(state.counts.steps);
            }
            before = now;
        }
        found
    }

    /// The value if it is a simple one, and else only that it is there: keeping a whole list to
    /// compare it would cost its length at each step.
    fn glimpse(&self, state: &State) -> Option<String> {
        let place = &self.target.place;
        state.variables.get(place.slot.0).filter(|variable| variable.serial == self.serial)?;
        Some(match state.value_at(place)? {
            Value::Group(_) => String::new(),
            simple => format!("{simple:?}"),
        })
    }

    fn is_changed_inside(&self, state: &State) -> bool {
        let place = &self.target.place;
        let is_group = state.value_at(place).is_some_and(|value| value.form().is_some());
        let covers =
            |changed: &Place| changed.slot == place.slot && place.path.starts_with(&changed.path);
        let is_inside = |changed: &Place| self.target.holds(changed);
        is_group
            && (state.writes.iter().any(|write| is_inside(write) || covers(write))
                || state.splices.iter().any(is_inside))
    }
}
