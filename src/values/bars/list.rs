//! A program's list as bars.

use super::{Bar, Chart};
use crate::values::card::Sitter;
use crate::values::easel::Easel;
use crate::values::pointers::{self, BRACKET_ROOM, POINTER_ROOM};
use crate::values::subject::Subject;
use crate::values::{Light, Value, moves};
use crate::{Rect, grouped};

/// A narrower bar is too hard to hit.
const NARROWEST_TO_CLICK: f32 = 4.0;

/// Returns what it leaves out.
pub fn draw(easel: &mut Easel, area: Rect, sitter: &Sitter) -> Option<String> {
    let Sitter { now, profile, .. } = sitter;
    let before = sitter.before.unwrap_or(now);
    let (items, earlier) = (now.value.items(), before.value.items());
    let (lights, parts) = (sitter.lights(easel), now.parts());
    let written = lights.iter().filter(|(_, light)| **light == Light::Written);
    let written: Vec<_> = written.map(|(&index, _)| index).collect();
    let (bar, bar_before) = (bars_of(now), bars_of(before));
    let chart = Chart {
        count: items.len(),
        places: profile.longest.max(items.len()),
        extent: profile.extent.with(items.iter().filter_map(Value::number)),
        bar: &bar,
        label: &|index| items[index].label(),
        bar_before: &|index| (index < earlier.len()).then(|| bar_before(index)),
        sources: sitter.sources(easel, earlier, items),
        swapped: moves::swapped(earlier, items, &written),
        lights,
        marked: None,
        focus: 0..items.len(),
        pointers: pointers::into(now),
        has_pointers: profile.has_pointers,
        bracket_lines: profile.bracket_lines,
    };
    let scale = super::draw(easel.canvas, &chart, area, easel.frame);

    let edge = |index: usize| scale.middle(index as f32 - 0.5);
    let top = scale.index_row() + scale.text * (1.2 + f32::from(chart.has_pointers) * POINTER_ROOM);
    for ((name, part), line) in parts.iter().zip(pointers::bracket_lines(&parts)) {
        if line < chart.bracket_lines && !easel.is_plain && !part.is_empty() {
            let (ends, y) = ([part.start, part.end].map(edge), line as f32 * BRACKET_ROOM);
            pointers::draw_bracket(
                easel.canvas,
                name,
                ends,
                top + y * scale.text,
                scale.text - 1.0,
            );
        }
    }
    let column =
        |index| Rect::new(edge(index), scale.ceiling, scale.pitch, scale.floor - scale.ceiling);
    for (&index, &light) in chart.lights.range(..items.len()) {
        easel.note_touch(column(index), &items[index], light);
    }
    for index in (0..items.len()).take_while(|_| scale.pitch >= NARROWEST_TO_CLICK) {
        easel.offer_origin(column(index), now, &[index as u32]);
    }
    let columns = (scale.pitch * items.len() as f32 / easel.canvas.pixel()).ceil() as usize;
    let [columns, all] = [columns, items.len()].map(|count| (count, grouped(count as u64)));
    (columns.0 < all.0).then(|| format!("{} of {} bars", columns.1, all.1))
}

/// Where the call has only slices of the list, what is in none of them is out of focus.
fn bars_of<'a>(subject: &Subject<'a>) -> impl Fn(usize) -> Bar + use<'a> {
    let (items, focus) = (subject.value.items(), subject.focus());
    move |index| Bar {
        value: items[index].number().unwrap_or(f64::NAN),
        is_in_focus: focus(index),
        is_settled: false,
    }
}
