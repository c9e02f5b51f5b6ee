//! A run at one step: its calls, its variables, and what that step did.

use std::sync::Arc;

use kineograph::internals::values::{Form, Value};

use super::event::{Deed, Event, Place, Slot, Status, Target};
use super::{Damage, Ending, MOST_VALUES, Recording, Run, SourceLine, Tables, TapeReader};

const NO_VARIABLE: Damage = Damage("an event names a variable that is not there");
const NO_PLACE: Damage = Damage("an event names a part of a value that is not there");
const NO_CALL: Damage = Damage("an event comes outside any call");

#[derive(Clone)]
pub struct State {
    /// How far the tape has been read.
    pub position: usize,
    pub calls: Vec<Call>,
    pub variables: Vec<Variable>,
    pub line: Option<SourceLine>,
    pub deed: Deed,
    /// What this step read, and what it wrote.
    pub reads: Vec<Place>,
    pub writes: Vec<Place>,
    /// The groups that it added items to, or took items from.
    pub splices: Vec<Place>,
    /// What the innermost call gives back, if this step is its last.
    pub result: Option<Value>,
    /// How many bytes of each stream have been printed.
    pub output: usize,
    pub error_output: usize,
    pub counts: Counts,
    /// How many values all the variables are made of.
    pub weight: usize,
    has_begun: bool,
    has_stopped: bool,
    declared: u64,
}

#[derive(Clone)]
pub struct Call {
    /// An index into `Recording::functions`.
    pub function: usize,
    pub first_slot: Slot,
}

#[derive(Clone)]
pub struct Variable {
    pub name: Arc<str>,
    /// How many were declared before it.
    pub serial: u64,
    pub value: Value,
    /// If it has one, its own value counts for nothing.
    pub target: Option<Target>,
    pub status: Status,
    pub is_local: bool,
}

/// The work done so far.
#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub steps: u32,
    pub tests: u32,
    pub calls: u32,
    /// Of items and fields, not of whole variables.
    pub reads: u64,
    pub writes: u64,
}

impl State {
    /// Before the tape's first event. The first `advance` gives step 0.
    pub fn blank() -> Self {
        Self {
            position: 0,
            calls: Vec::new(),
            variables: Vec::new(),
            line: None,
            deed: Deed::Start,
            reads: Vec::new(),
            writes: Vec::new(),
            splices: Vec::new(),
            result: None,
            output: 0,
            error_output: 0,
            counts: Counts::default(),
            weight: 0,
            has_begun: false,
            has_stopped: false,
            declared: 0,
        }
    }

    /// Plays the tape up to the end of the next step, and says whether there was one. If not, the
    /// state is no step's. `notice` sees each event before it takes effect.
    pub fn advance(
        &mut self,
        recording: &Recording,
        run: &Run,
        tables: &mut Tables,
        mut notice: impl FnMut(&Self, &Event),
    ) -> Result<bool, Damage> {
        self.reads.clear();
        self.writes.clear();
        self.splices.clear();
        self.result = None;
        let mut reader = TapeReader::new(&run.tape, self.position);
        while !reader.is_at_end() {
            let event = match reader.event(tables) {
                Err(Damage::ENDS_EARLY) if run.ending != Ending::Returned => break,
                event => event?,
            };
            notice(self, &event);
            tables.define(&event, reader.position);
            self.position = reader.position;
            if self.apply(event, recording)? {
                return Ok(true);
            }
        }
        if run.stopped_at.is_none() || self.has_stopped {
            return Ok(false);
        }
        self.counts.steps += u32::from(self.has_begun);
        (self.line, self.deed, self.has_stopped) = (run.stopped_at, Deed::Stop, true);
        Ok(true)
    }

    /// Returns whether `event` ends a step.
    fn apply(&mut self, event: Event, recording: &Recording) -> Result<bool, Damage> {
        match event {
            Event::Name(_) | Event::Shape(_) => {}
            Event::Call(function) => {
                recording.functions.get(function).ok_or(Damage("a function is not defined"))?;
                self.calls.push(Call { function, first_slot: Slot(self.variables.len()) });
                self.counts.calls += 1;
                self.result = None;
            }
            Event::Begin if !self.has_begun => {
                let function = &recording.functions[self.innermost()?.function];
                let (source, number) = (function.source, *function.lines.start());
                (self.line, self.has_begun) = (Some(SourceLine { source, number }), true);
                self.writes.clear();
                return Ok(true);
            }
            // Getting its arguments is not something that a call's first step does.
            Event::Begin => {
                let first_slot = self.innermost()?.first_slot;
                self.writes.retain(|place| place.slot < first_slot);
            }
            Event::Result(value) => self.result = Some(value),
            Event::Leave => {
                let call = self.calls.pop().ok_or(NO_CALL)?;
                self.forget(call.first_slot);
                self.result = None;
            }
            Event::Declare { name, value, is_local } => {
                self.innermost()?;
                self.writes.push(Place { slot: Slot(self.variables.len()), path: Vec::new() });
                self.weight += value.weight();
                let (serial, status) = (self.declared, Status::Known);
                self.variables.push(Variable {
                    name,
                    serial,
                    value,
                    target: None,
                    status,
                    is_local,
                });
                self.declared += 1;
            }
            Event::Forget(slot) if slot < self.innermost()?.first_slot => return Err(NO_VARIABLE),
            Event::Forget(slot) => self.forget(slot),
            Event::Set(place, value) => self.set(place, value)?,
            Event::Splice(place, gone, items) => self.splice(place, gone, items)?,
            Event::Refer(slot, target) => {
                self.set(Place { slot, path: Vec::new() }, Value::Unknown)?;
                self.variable(slot)?.target = Some(target);
            }
            Event::Status(slot, status) => self.variable(slot)?.status = status,
            Event::Read(place) => {
                self.counts.reads += 1;
                self.reads.push(place);
            }
            Event::Output { standard, error } => {
                (self.output, self.error_output) = (standard, error)
            }
            Event::Step(_, _) if !self.has_begun => return Err(NO_CALL),
            Event::Step(number, deed) => {
                let source = recording.functions[self.innermost()?.function].source;
                (self.line, self.deed) = (Some(SourceLine { source, number }), deed);
                self.counts.steps += 1;
                self.counts.tests += u32::from(deed != Deed::Statement);
                return Ok(true);
            }
        }
        let held = self.weight + self.calls.len() + self.reads.len() + self.writes.len();
        if held > MOST_VALUES { Err(Damage::TOO_MANY_VALUES) } else { Ok(false) }
    }

    fn innermost(&self) -> Result<&Call, Damage> {
        self.calls.last().ok_or(NO_CALL)
    }

    fn variable(&mut self, slot: Slot) -> Result<&mut Variable, Damage> {
        self.variables.get_mut(slot.0).ok_or(NO_VARIABLE)
    }

    fn forget(&mut self, first: Slot) {
        let gone = self.variables.drain(first.0.min(self.variables.len())..);
        self.weight -= gone.map(|variable| variable.value.weight()).sum::<usize>();
        // Their slots will be other variables'.
        self.reads.retain(|place| place.slot < first);
        self.writes.retain(|place| place.slot < first);
        self.splices.retain(|place| place.slot < first);
    }

    fn set(&mut self, place: Place, value: Value) -> Result<(), Damage> {
        self.weight += value.weight();
        let variable = self.variable(place.slot)?;
        variable.target = None;
        let old = std::mem::replace(variable.value.at_mut(&place.path).ok_or(NO_PLACE)?, value);
        self.weight -= old.weight();
        self.counts.writes += u64::from(!place.path.is_empty());
        self.writes.push(place);
        Ok(())
    }

    fn splice(
        &mut self,
        place: Place,
        gone: std::ops::Range<usize>,
        new: Vec<Value>,
    ) -> Result<(), Damage> {
        self.weight += new.iter().map(Value::weight).sum::<usize>();
        let written = gone.start..gone.start + new.len();
        let group = self.variable(place.slot)?.value.at_mut(&place.path);
        let items = group.and_then(Value::items_mut).filter(|items| gone.end <= items.len());
        let items = items.ok_or(NO_PLACE)?;
        let lost: usize = items[gone.clone()].iter().map(Value::weight).sum();
        items.splice(gone, new);
        self.weight -= lost;
        self.counts.writes += written.len() as u64;
        for position in written {
            let path = [&place.path[..], &[position as u32]].concat();
            self.writes.push(Place { slot: place.slot, path });
        }
        self.splices.push(place);
        Ok(())
    }

    /// The variables that the innermost call can name, in the order of their declarations.
    pub fn locals(&self) -> Vec<Slot> {
        let Some(innermost) = self.calls.len().checked_sub(1) else { return Vec::new() };
        let mut names = std::collections::BTreeSet::new();
        let is_visible = |slot: &Slot| {
            let variable = &self.variables[slot.0];
            variable.is_local && names.insert(&variable.name)
        };
        let mut slots: Vec<_> = self.slots_of_call(innermost).filter(is_visible).collect();
        slots.reverse();
        slots
    }

    /// The variables of `calls[index]`, from the latest.
    pub fn slots_of_call(&self, index: usize) -> impl Iterator<Item = Slot> {
        /// No function that a person wrote has more.
        const MOST: usize = 500;
        let end = self.calls.get(index + 1).map_or(self.variables.len(), |next| next.first_slot.0);
        (self.calls[index].first_slot.0..end).rev().take(MOST).map(Slot)
    }

    /// Where the value of the variable in `slot` is kept.
    pub fn home(&self, slot: Slot) -> Target {
        let own = || Target { place: Place { slot, path: Vec::new() }, part: None };
        self.variables[slot.0].target.clone().unwrap_or_else(own)
    }

    pub fn value_at(&self, place: &Place) -> Option<&Value> {
        self.variables.get(place.slot.0)?.value.at(&place.path)
    }

    pub fn value_of(&self, slot: Slot) -> Value {
        let Target { place, part } = self.home(slot);
        let found = self.value_at(&place).and_then(|value| match part {
            Some(part) => Some(Value::group(Form::List, value.items().get(part)?.to_vec())),
            None => Some(value.clone()),
        });
        found.unwrap_or_default()
    }

    /// As [`Value::brief`]. A long slice is not copied for it.
    pub fn brief(&self, slot: Slot, letters: usize) -> String {
        let Target { place, part } = self.home(slot);
        let value = self.value_at(&place).unwrap_or(&Value::Unknown);
        match part.map(|part| value.items().get(part)) {
            Some(Some(items)) => {
                Value::group(Form::List, items[..items.len().min(letters)].into()).brief(letters)
            }
            Some(None) => Value::Unknown.brief(letters),
            None => value.brief(letters),
        }
    }

    /// Whether this step wrote the variable, or anything in what it refers to.
    pub fn has_changed(&self, slot: Slot) -> bool {
        let home = self.home(slot);
        let mut changes = self.writes.iter().chain(&self.splices);
        changes.any(|place| place.slot == slot || home.holds(place))
    }

    /// A reference is only as sure as what it refers to.
    pub fn status_of(&self, slot: Slot) -> Status {
        let variable = &self.variables[slot.0];
        let owner = variable.target.as_ref().map(|it| self.variables.get(it.place.slot.0));
        match (variable.status, owner) {
            (Status::Known, Some(Some(owner))) => owner.status,
            (Status::Known, Some(None)) => Status::Moved,
            (own, _) => own,
        }
    }
}
