//! The fields of `--report`.

use kineograph::Report;
use kineograph::internals::values::Choices;
use serde_json::{Map, Value};

use super::caption::caption;
use super::lane::{Lane, StepNumber};
use super::snapshot::snapshot;
use super::{Film, Looks};
use crate::program::recording::event::Status;

pub fn fill(report: &mut Report, film: &Film, looks: &Looks, step: StepNumber) {
    describe(report, &film.lanes[looks.lane], &looks.choices, step);
    if !film.is_race() {
        return;
    }
    report.list("lanes", &film.lanes, |lane, report| {
        report.field("call", lane.run().title.as_str());
        report.field("steps", step.min(lane.last_step));
        describe(report, lane, &looks.choices, step);
    });
    if step == film.last_step() {
        report.field("verdict", film.verdict());
    }
}

fn describe(report: &mut Report, lane: &Lane, choices: &Choices, step: StepNumber) {
    let (run, state) = (lane.run(), lane.state(step));
    report.field("caption", caption(lane, step));
    report.field("source_file", state.line.map(|it| &*lane.recording().sources[it.source].name));
    report.field("source_line", state.line.map(|line| line.number));
    report.field("stack", lane.calls.labels(step, usize::MAX));
    report.field("ending", run.ending.name());
    if let Some(problem) = &run.problem {
        report.field("problem", problem.as_str());
    }

    let mut locals = Map::new();
    for slot in state.locals().into_iter().filter(|&slot| state.status_of(slot) == Status::Known) {
        let value = state.value_of(slot);
        if value != kineograph::internals::values::Value::Unknown {
            locals.insert(state.variables[slot.0].name.to_string(), format!("{value:?}").into());
        }
    }
    report.field("locals", locals);
    let views = lane.plan.views(&snapshot(lane.recording(), &state), choices);
    let views = views.into_iter().map(|(name, kind)| (name, Value::from(kind.name())));
    report.field("views", views.collect::<Map<_, _>>());
    report.field("output", lane.output(step).0);
    if let Some(result) = run.result.as_deref().filter(|_| step >= lane.last_step) {
        report.field("result", result);
    }
    let counts = state.counts;
    report.field("tests", counts.tests);
    report.field("reads", counts.reads);
    report.field("writes", counts.writes);
    report.field("calls", counts.calls);
}
