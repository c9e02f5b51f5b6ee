//! From a state to what the pictures need: each value once, with all that points into it.

use std::collections::{BTreeMap, BTreeSet};

use kineograph::internals::values::{Marker, Reference, Snapshot, Thing, Value};

use super::places;
use crate::program::recording::Recording;
use crate::program::recording::event::{Place, Slot, Status};
use crate::program::recording::state::State;

/// Of a deeper recursion only the first calls and the latest are looked at.
const OUTER_CALLS: usize = 4;
const INNER_CALLS: usize = 28;

pub fn snapshot(recording: &Recording, state: &State) -> Snapshot {
    let mut things = BTreeMap::new();
    let locals = state.locals();
    let referred_to = locals.iter().map(|&slot| state.home(slot).place.slot);
    for slot in owners(state).into_iter().chain(referred_to) {
        things.extend(thing(recording, state, slot).map(|thing| (slot, thing)));
    }

    for read in &state.reads {
        things.entry(read.slot).and_modify(|thing| thing.reads.push(read.path.clone()));
    }
    for write in &state.writes {
        things.entry(write.slot).and_modify(|thing| thing.writes.push(write.path.clone()));
    }
    for &slot in locals.iter().filter(|&&slot| state.status_of(slot) != Status::Moved) {
        let variable = &state.variables[slot.0];
        if let Some(target) = variable.target.clone() {
            let (name, path) = (variable.name.clone(), target.place.path);
            let reference = Reference { name, path, part: target.part };
            things.entry(target.place.slot).and_modify(|thing| thing.references.push(reference));
        }
    }
    for (slot, marker) in markers(recording, state, &locals) {
        if let Some(thing) = things.get_mut(&slot).filter(|it| !it.markers.contains(&marker)) {
            thing.markers.push(marker);
        }
    }
    Snapshot { things: things.into_values().collect() }
}

/// The variables of the calls that are looked at, without those that a later one hides.
fn owners(state: &State) -> Vec<Slot> {
    let calls = state.calls.len();
    let outer = 0..OUTER_CALLS.min(calls);
    let inner = calls.saturating_sub(INNER_CALLS).max(outer.end)..calls;
    let mut slots = Vec::new();
    for call in outer.chain(inner) {
        let mut names = BTreeSet::new();
        let is_wanted = |&slot: &Slot| {
            let variable = &state.variables[slot.0];
            !variable.is_local || names.insert(&variable.name)
        };
        slots.extend(state.slots_of_call(call).filter(is_wanted));
    }
    slots
}

fn thing(recording: &Recording, state: &State, slot: Slot) -> Option<Thing> {
    let variable = state.variables.get(slot.0)?;
    let calls_begun = state.calls.partition_point(|call| call.first_slot <= slot);
    let call = state.calls.get(calls_begun.checked_sub(1)?)?;
    (variable.target.is_none() && variable.status != Status::Moved).then(|| Thing {
        name: variable.name.clone(),
        serial: variable.serial,
        function: recording.functions[call.function].name.as_str().into(),
        calls_out: state.calls.len() - calls_begun,
        value: variable.value.clone(),
        is_last_seen: variable.status == Status::LastSeen,
        ..Thing::default()
    })
}

/// The innermost call's indices, each with the variable that holds its list.
fn markers(recording: &Recording, state: &State, locals: &[Slot]) -> Vec<(Slot, Marker)> {
    let Some(call) = state.calls.last() else { return Vec::new() };
    let local = |name: &str| locals.iter().copied().find(|it| &*state.variables[it.0].name == name);
    let mut markers = Vec::new();
    for indexing in &recording.functions[call.function].indexings {
        let mut names = indexing.list.split('.');
        let index = local(&indexing.index).filter(|&slot| state.status_of(slot) == Status::Known);
        let (Some(list), Some(index)) = (names.next().and_then(local), index) else { continue };
        let home = state.home(list);
        let field = |place: Place, name| places::field(state, place, name);
        let Some(place) = names.try_fold(home.place, field) else { continue };
        let Place { slot, path } = places::unwrapped(state, place);

        let first = home.part.filter(|_| indexing.axis == 0).map_or(0, |part| part.start);
        let name = state.variables[index.0].name.clone();
        let index = match state.value_of(index) {
            Value::Whole(position) => Value::Whole(position.saturating_add(first as i128)),
            key => key,
        };
        markers.push((slot, Marker { name, path, axis: indexing.axis, index }));
    }
    markers
}
