//! The column beside the stage: what has just happened, where to go from here, and the counts.

use kineograph::internals::{CallHistory, excerpt};
use kineograph::{Button, Frame, Panel, grouped, theme};

use super::caption::caption;
use super::lane::{Lane, StepNumber};
use super::{Film, Looks, Order, stage};
use crate::program::recording::Ending;
use crate::program::recording::event::Status;

/// Room is kept for a caption this long, so that what is below it stays put.
const CAPTION_LETTERS: usize = 84;
const MOST_CAPTIONS_A_SECOND: f64 = 4.0;
const TREE_HEIGHT: f32 = 220.0;
const SHORT_VALUE: usize = 24;
const MOST_VALUE_LETTERS: usize = 400;

pub fn fill(panel: &mut Panel, frame: &Frame, film: &Film, looks: &Looks, step: StepNumber) {
    let lane = &film.lanes[looks.lane];
    if film.is_race() && step == film.last_step() {
        panel.heading("The race is over", theme::GOOD);
        panel.caption(&film.verdict(), CAPTION_LETTERS);
    } else if frame.usual_rate() > MOST_CAPTIONS_A_SECOND && step < film.last_step() {
        panel.heading("Running", theme::TEXT);
        let advice = if frame.controls { "Slow down or pause to read each step." } else { "" };
        panel.caption(advice, CAPTION_LETTERS);
    } else {
        describe_step(panel, lane, step);
    }

    // The first call is the run itself.
    if lane.calls.count() > 2 {
        let is_inside = lane.calls.span(lane.calls.innermost(step)).depth > 1;
        let goes_on = step < lane.last_step;
        panel.next_to_do(|panel| {
            panel.buttons([
                Button::new("Step", "step").enabled(goes_on),
                Button::new("Step over", Order::Over).enabled(goes_on),
                Button::new("Step out", Order::Out).enabled(goes_on && is_inside),
            ]);
        });
    }
    let state = lane.state(step);
    if !film.is_race() {
        panel.counters(&[
            ("tests", grouped(state.counts.tests.into())),
            ("reads", grouped(state.counts.reads)),
            ("writes", grouped(state.counts.writes)),
            ("calls", grouped(state.counts.calls.into())),
        ]);
    }
    let is_on_stage = !film.is_race() && stage::has_tree(lane, &looks.choices, frame.stage);
    if lane.calls.count() > 2 && (!is_on_stage || panel.is_for_the_tree()) {
        let draw = |canvas: &mut _, area| lane.tree.draw(canvas, area, &lane.calls, step);
        panel.tree(TREE_HEIGHT, TREE_HEIGHT, draw);
    }
    // The stage has room only for the start of a long value, and on a phone for few variables.
    let is_all_on_stage = !film.is_race() && frame.stage.height >= stage::ROOMY_HEIGHT;
    for slot in state.locals() {
        let (name, value) = (&state.variables[slot.0].name, state.brief(slot, MOST_VALUE_LETTERS));
        match state.status_of(slot) {
            _ if value.len() <= SHORT_VALUE && is_all_on_stage => {}
            Status::Known => panel.tip(&format!("{name} = {value}")),
            Status::LastSeen => panel.tip(&format!("{name} was last seen as {value}")),
            Status::Moved => {}
        }
    }
    if let Some(line) = lane.output(step).0.lines().next_back().filter(|_| !is_all_on_stage) {
        panel.tip(&format!("Last printed: {}", excerpt(line)));
    }
    panel.buttons([Button::new("Save the recording", Order::Record)]);
}

fn describe_step(panel: &mut Panel, lane: &Lane, step: StepNumber) {
    let run = lane.run();
    if step < lane.last_step {
        let label = lane.calls.label(lane.calls.innermost(step));
        panel.heading(if label.is_empty() { "Under way" } else { label }, theme::TEXT);
        return panel.caption(&caption(lane, step), CAPTION_LETTERS);
    }
    let (heading, color) = match run.ending {
        Ending::Returned => ("Finished", theme::GOOD),
        Ending::Cut => ("Cut short", theme::CONFLICT),
        Ending::Panicked => ("Panicked", theme::CONFLICT),
        Ending::Exited => ("Exited", theme::CONFLICT),
        Ending::Crashed => ("Crashed", theme::CONFLICT),
    };
    panel.heading(heading, color);
    let words = match (&run.problem, lane.result(step)) {
        (Some(problem), _) => problem.clone(),
        (None, Some(result)) => format!("The result is {result}."),
        (None, None) => caption(lane, step),
    };
    panel.caption(&words, CAPTION_LETTERS);
}
