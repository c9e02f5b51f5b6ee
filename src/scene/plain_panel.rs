//! The column beside a scene that does not fill it itself.

use serde_json::Value;

use super::flag::rounded;
use super::{Frame, Report, Scene};
use crate::{Panel, grouped};

/// Room is kept for a caption this long, so that what is below it stays put.
const CAPTION_LETTERS: usize = 84;
const COUNTERS_A_ROW: usize = 3;

/// Shows the caption and the numbers of the scene's report, its moments, the rates, and what its keys do.
pub fn fill<S: Scene>(scene: &S, panel: &mut Panel, frame: &Frame) {
    let mut report = Report::default();
    scene.report(&mut report);
    match report.fields().find(|&(name, _)| name == "caption") {
        Some((_, Value::String(caption))) => panel.caption(caption, CAPTION_LETTERS),
        // A window has this line in its header, and a figure has no header.
        _ if !frame.controls && !S::WATCH.is_empty() => panel.caption(S::WATCH, 0),
        _ => {}
    }
    let mut counters: Vec<_> =
        report.fields().filter_map(|(name, value)| Some((name, counter(value)?))).collect();
    let moments: Vec<_> =
        scene.moments().iter().map(|(kind, count)| (format!("{kind}s"), *count)).collect();
    counters.extend(moments.iter().map(|(kinds, count)| (kinds.as_str(), grouped(*count))));
    for row in counters.chunks(COUNTERS_A_ROW) {
        panel.counters(row);
    }

    // A still figure has no clock to measure by.
    if frame.controls || frame.measured.is_some() {
        let (steps, frames) = match frame.measured {
            Some(rates) => (format!("{:.1}", rates.steps), format!("{:.1}", rates.frames)),
            None => ("–".into(), "–".into()),
        };
        panel.counters(&[("steps a second", steps), ("frames a second", frames)]);
    }
    for key in S::KEYS {
        panel.tip(&format!("{}: {}.", key.usage, key.meaning));
    }
}

/// A number as it is, and a list by its length.
fn counter(value: &Value) -> Option<String> {
    match value {
        Value::Number(number) => number.as_u64().map(grouped).or(number.as_f64().map(rounded)),
        Value::Array(items) => Some(grouped(items.len() as u64)),
        _ => None,
    }
}
