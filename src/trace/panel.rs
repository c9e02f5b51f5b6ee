//! The column beside a traced function: what just happened, the counters, and the calls.

use super::counter::Counter;
use super::ending::Ending;
use super::playback::Film;
use super::recording::{ROOT, StepNumber};
use crate::{Frame, Panel, grouped, theme};

/// Room is kept for a caption this long, so that what is below it stays put.
const CAPTION_LETTERS: usize = 84;
const MOST_CAPTIONS_A_SECOND: f64 = 4.0;
const COUNTERS_A_ROW: usize = 3;
const LEGEND_ROOM: f32 = 36.0;
const LOWEST_TREE: f32 = 96.0;
const HIGHEST_TREE: f32 = 400.0;

pub fn fill(panel: &mut Panel, frame: &Frame, film: &Film, step: StepNumber) {
    let recording = &film.recording;
    if frame.usual_rate() > MOST_CAPTIONS_A_SECOND && step < recording.last_step() {
        describe_haste(panel, frame, film.headline(step));
    } else {
        describe_step(panel, film, step);
    }
    if let Some(problem) = film.ending.problem() {
        panel.status(&problem, theme::CONFLICT, 0);
    } else if recording.last_step() == 0 {
        panel.note("The function took no step. Call step(…) where something happens.");
    }
    for row in recording.counters.chunks(COUNTERS_A_ROW) {
        let labels: Vec<_> = row.iter().map(label).collect();
        let counts = row.iter().map(|counter| grouped(counter.at(step)));
        panel.counters(&labels.iter().map(String::as_str).zip(counts).collect::<Vec<_>>());
    }
    if recording.calls.len() > 1 && (!film.has_tree_on_stage() || panel.is_for_the_tree()) {
        let height = (panel.room_left() - LEGEND_ROOM).clamp(LOWEST_TREE, HIGHEST_TREE);
        panel.tree(height, height, |canvas, area| film.tree.draw(canvas, area, recording, step));
    }
    if !recording.legend.is_empty() {
        panel.legend(&recording.legend);
    }
}

fn label(counter: &Counter) -> String {
    if counter.is_shared() { format!("all {}", counter.name) } else { counter.name.into() }
}

/// The steps' own captions would only flicker at this speed.
fn describe_haste(panel: &mut Panel, frame: &Frame, headline: &str) {
    panel.heading("Running", theme::TEXT);
    let advice = if frame.controls { "Slow down or pause to read each step." } else { "" };
    panel.caption(format!("{headline} {advice}").trim(), CAPTION_LETTERS);
}

fn describe_step(panel: &mut Panel, film: &Film, step: StepNumber) {
    let recording = &film.recording;
    let present = &recording.steps[step as usize];
    let (heading, color) = match film.ending {
        Ending::Returned if step == recording.last_step() => ("Finished", theme::GOOD),
        Ending::Panicked { .. } if step == recording.last_step() => ("Panicked", theme::CONFLICT),
        _ if step == recording.last_step() => ("Cut short", theme::CONFLICT),
        _ if step == 0 => ("The start", theme::TEXT),
        _ if present.call == ROOT => ("Under way", theme::TEXT),
        _ => (recording.text(recording.call(present.call).label), theme::TEXT),
    };
    panel.heading(heading, color);
    panel.caption(recording.text(present.caption), CAPTION_LETTERS);
}
