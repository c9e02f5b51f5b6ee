//! The pictures of the values that a function showed.

use std::cell::RefCell;
use std::collections::HashMap;

use super::recording::{Recording, StepNumber, Text};
use super::variables::Variable;
use super::watches;
use crate::platform::Orderable;
use crate::values::{self, Choices, Form, Marker, Plan, Showing, Snapshot, Thing, Value, ViewKind};
use crate::{Canvas, Error, Frame, Rect, Result, View, check_time_budget};

/// The plan looks at so many steps, or at fewer if that would be more text than this.
const MOST_SAMPLES: usize = 400;
const MOST_BYTES_SAMPLED: usize = 8 << 20;
const MOST_REMEMBERED: usize = 64;

pub struct Pictures {
    plan: Plan,
    /// The function's own, and then the user's.
    choices: View<Choices>,
    /// The views that the function asked for in vain.
    pub refusals: Vec<String>,
    /// What was parsed lately, since the next frame wants it again.
    parsed: RefCell<HashMap<Text, Value>>,
}

impl Pictures {
    /// There are none unless the function showed a value.
    pub fn new(recording: &Recording) -> Option<Self> {
        let variables = Some(&recording.variables.all).filter(|all| !all.is_empty())?;
        let (plan, choices, parsed) = (Plan::new(&[]), View::default(), RefCell::default());
        let mut pictures = Self { plan, choices, refusals: Vec::new(), parsed };

        let longest =
            |it: &Variable| it.looks.iter().map(|look| recording.text(look.text).len()).max();
        let bytes: usize = variables.iter().filter_map(longest).sum();
        let (samples, last) =
            ((MOST_BYTES_SAMPLED / bytes.max(1)).clamp(2, MOST_SAMPLES), recording.last_step());
        let mut steps: Vec<_> =
            (0..last).step_by(last as usize / samples + 1).chain([last]).collect();
        steps.extend(variables.iter().map(|variable| variable.looks[0].step.min(last)));
        steps.order();
        steps.dedup();
        let samples: Vec<_> =
            steps.into_iter().map(|step| pictures.snapshot(recording, step)).collect();
        pictures.plan = Plan::new(&samples);

        for Variable { name, kind, .. } in variables {
            // What has no picture of its own was still asked for.
            let kind = kind.or_else(|| pictures.plan.last_resort(name));
            if let Err(refusal) = kind.map_or(Ok(()), |kind| pictures.choose(name, kind)) {
                pictures.refusals.push(format!("show!: {refusal}"));
            }
        }
        Some(pictures)
    }

    pub fn choose(&self, name: &str, kind: ViewKind) -> Result {
        self.plan.check(name, kind)?;
        self.choices.get_mut().insert(name.into(), kind);
        Ok(())
    }

    pub fn views(&self, recording: &Recording, step: StepNumber) -> Vec<(String, ViewKind)> {
        self.plan.views(&self.snapshot(recording, step), &self.choices.get())
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        frame: &Frame,
        recording: &Recording,
        steps: [StepNumber; 2],
    ) {
        let [before, now] =
            &steps.map(|step| self.snapshot(recording, step.min(recording.last_step())));
        let (choices, is_interactive) = (&*self.choices.get(), frame.controls && !frame.bare);
        self.plan.draw(canvas, area, &Showing { now, before, frame, choices, is_interactive });
    }

    /// The latest step, up to `step`, that changed `place`: a name, `name[2]`, or `#SERIAL/2`.
    pub fn origin(
        &self,
        recording: &Recording,
        place: &str,
        step: StepNumber,
    ) -> Result<StepNumber> {
        let all = &recording.variables.all;
        let mut words = place.split(['/', '[', ']']).filter(|word| !word.is_empty());
        let name = words.next().unwrap_or_default();
        let numbered =
            name.strip_prefix('#').and_then(|serial| all.get(serial.parse::<usize>().ok()?));
        let variable = numbered.or(all.iter().find(|it| it.name == name));
        let variable = variable
            .ok_or_else(|| Error::unknown("variable", name, all.iter().map(|it| &*it.name)))?;
        let path: Option<Vec<u32>> = words.map(|word| word.parse().ok()).collect();
        let part = |text: Text| self.value(recording, variable, text).at(path.as_ref()?).cloned();

        let mut looks = variable.looks_until(step).iter().rev();
        let found = looks.next().and_then(|look| Some((look, part(look.text)?)));
        let (mut first, present) = found.ok_or_else(|| {
            Error::new(format!("there is no {} at this step", crate::error::excerpt(place)))
        })?;
        for look in looks {
            check_time_budget()?;
            if look.text != first.text && part(look.text).as_ref() != Some(&present) {
                break;
            }
            first = look;
        }
        Ok(first.step)
    }

    fn value(&self, recording: &Recording, variable: &Variable, text: Text) -> Value {
        let mut parsed = self.parsed.borrow_mut();
        if parsed.len() > MOST_REMEMBERED {
            parsed.clear();
        }
        let parse = || match (values::parse(recording.text(text)), &variable.form) {
            (list, Some(form)) if list.form() == Some(&Form::List) => {
                Value::group(form.clone(), list.items().to_vec())
            }
            (value, _) => value,
        };
        parsed.entry(text).or_insert_with(parse).clone()
    }

    fn snapshot(&self, recording: &Recording, step: StepNumber) -> Snapshot {
        let mut things = Vec::new();
        for (serial, variable) in (0..).zip(&recording.variables.all) {
            let Some(look) = variable.looks_until(step).last() else { continue };
            let value = self.value(recording, variable, look.text);
            let earlier = variable
                .looks_until(step.saturating_sub(1))
                .last()
                .filter(|it| it.text != look.text);
            let writes = earlier
                .map(|it| values::differences(&self.value(recording, variable, it.text), &value));
            let (name, is_last_seen) =
                (variable.name.as_str().into(), look.step != step || !look.is_fresh);
            things.push(Thing {
                name,
                serial,
                value,
                is_last_seen,
                writes: writes.unwrap_or_default(),
                ..Thing::default()
            });
        }
        // A watched number may be an index, or a node of a graph.
        for watched in watches::at(recording, step).into_iter().filter(|it| it.is_fresh) {
            let value = values::parse(watched.value);
            if value.is_plain() && things.iter().all(|thing| &*thing.name != watched.name) {
                let serial = (recording.variables.all.len() + things.len()) as u64;
                things.push(Thing { name: watched.name.into(), serial, value, ..Thing::default() });
            }
        }
        for indexing in &recording.variables.indices {
            add_markers(&mut things, indexing);
        }
        Snapshot { things }
    }
}

/// For an `indexing` such as `best[i][j]`, or `graph.edges[node]`.
fn add_markers(things: &mut [Thing], indexing: &str) -> Option<()> {
    let mut words = indexing.split(['[', ']']).map(str::trim).filter(|word| !word.is_empty());
    let list = words.next()?;
    let fields_of = |thing: &Thing| {
        list.strip_prefix(&*thing.name).filter(|it| it.is_empty() || it.starts_with('.'))
    };
    let owner = things.iter().position(|thing| fields_of(thing).is_some())?;
    let path = things[owner].value.path_to(fields_of(&things[owner])?.split('.').skip(1))?;
    for (axis, name) in words.enumerate() {
        if let Some(index) = things.iter().find(|it| &*it.name == name && !it.is_last_seen) {
            let marker =
                Marker { name: name.into(), path: path.clone(), axis, index: index.value.clone() };
            things[owner].markers.push(marker);
        }
    }
    Some(())
}
