//! What stands under the bars: their indices, and a pointer for each watched value that is one.

use super::chart::Chart;
use super::scale::Scale;
use crate::trace::Moment;
use crate::trace::watches::Watched;
use crate::{Canvas, Point, Rect, TextStyle, theme};

const BETWEEN_NAMES: f32 = 14.0;

struct Pointer {
    name: String,
    is_fresh: bool,
    /// Where it points, and where the middle of its name is.
    tip: f32,
    middle: f32,
    width: f32,
}

pub fn draw(canvas: &mut Canvas, chart: &Chart, scale: &Scale, moment: &Moment<Chart>) {
    let (count, style) = (chart.values.len(), TextStyle::new(scale.text - 1.0, theme::MUTED));
    let stride = stride(style.width(&(count - 1).to_string()) + 2.0, scale.pitch);
    for index in (0..count).step_by(stride) {
        let place = Point::new(scale.middle(index as f32), scale.index_row());
        let is_lit = !moment.plain && chart.lit().any(|lit| lit == index);
        let style = if is_lit { style.colored(theme::TEXT).bold() } else { style };
        canvas.text(&index.to_string(), place, style.centered());
    }
    if !moment.plain {
        draw_pointers(canvas, scale, moment, count, stride == 1);
    }
}

/// Every how many bars there is room for an index of this `width`: 1, 2, 5, 10, 20…
fn stride(width: f32, pitch: f32) -> usize {
    if width <= pitch {
        return 1;
    }
    let round = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
    round.into_iter().find(|&stride| stride as f32 * pitch >= width * 1.8).unwrap_or(usize::MAX)
}

/// The index that `watched` holds, if that is a bar's or just past either end.
fn index_in(watched: &Watched, count: usize) -> Option<i64> {
    let inner = watched.value.strip_prefix("Some(").and_then(|rest| rest.strip_suffix(')'));
    let index = inner.unwrap_or(watched.value).parse().ok()?;
    (-1..=count as i64).contains(&index).then_some(index)
}

fn draw_pointers(
    canvas: &mut Canvas,
    scale: &Scale,
    moment: &Moment<Chart>,
    count: usize,
    has_all_indices: bool,
) {
    let style = TextStyle::new(scale.text + 1.0, theme::GUESS).mono().centered();
    let pointer = |watched: &Watched| {
        let index = index_in(watched, count)?;
        let is_plain = watched.is_fresh && has_all_indices && (0..count as i64).contains(&index);
        let name = if is_plain { watched.name.into() } else { watched.to_string() };
        let tip = scale.middle(index as f32);
        let width = style.width(&name);
        Some(Pointer { name, is_fresh: watched.is_fresh, tip, middle: tip, width })
    };
    let mut pointers: Vec<_> = moment.pointers.iter().filter_map(pointer).collect();
    pointers.sort_by(|a, b| a.tip.total_cmp(&b.tip));
    spread(&mut pointers, moment.area.inset(4.0));

    let tips = scale.index_row() + scale.text * 0.7;
    for pointer in pointers {
        let color = if pointer.is_fresh { theme::GUESS } else { theme::MUTED };
        let (tip, size) = (Point::new(pointer.tip, tips), scale.text * 0.4);
        let neck = tip + Point::new(0.0, size * 1.4);
        let name = Point::new(pointer.middle, tips + scale.text * 1.8);
        let head = [tip, neck + Point::new(size, 0.0), neck - Point::new(size, 0.0), tip];
        if pointer.is_fresh {
            canvas.polygon(&head[..3], color);
        } else {
            canvas.path(&head, 1.0, color);
        }
        let reach = pointer.width * 0.35;
        let nearest = pointer.tip.clamp(name.x - reach, name.x + reach);
        canvas.line(neck, Point::new(nearest, name.y - scale.text * 0.65), 1.25, color);
        canvas.text(&pointer.name, name, style.colored(color).within(pointer.width + 0.5));
    }
}

/// Moves the names apart where they would overlap, and keeps them inside `area`.
fn spread(pointers: &mut [Pointer], area: Rect) {
    let gaps = BETWEEN_NAMES * pointers.len().saturating_sub(1) as f32;
    let share = (area.width - gaps) / pointers.iter().map(|it| it.width).sum::<f32>();
    for pointer in pointers.iter_mut() {
        pointer.width *= share.clamp(0.0, 1.0);
    }
    // Two that meet each give way by half. The passes after that settle whatever is left.
    for right in 1..pointers.len() {
        let (first, second) = (&pointers[right - 1], &pointers[right]);
        let apart = (first.width + second.width) / 2.0 + BETWEEN_NAMES;
        pointers[right - 1].middle -= (apart - (second.middle - first.middle)).max(0.0) / 2.0;
    }
    let mut edge = area.x;
    for pointer in pointers.iter_mut() {
        pointer.middle = pointer.middle.max(edge + pointer.width / 2.0);
        edge = pointer.middle + pointer.width / 2.0 + BETWEEN_NAMES;
    }
    let mut edge = area.right();
    for pointer in pointers.iter_mut().rev() {
        pointer.middle = pointer.middle.min(edge - pointer.width / 2.0);
        edge = pointer.middle - pointer.width / 2.0 - BETWEEN_NAMES;
    }
}
