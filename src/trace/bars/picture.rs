//! Draws bars on their zero line, with their numbers and what this step did to them.

use super::chart::{Chart, after_swap};
use super::scale::Scale;
use super::{Decimal, indices};
use crate::trace::Moment;
use crate::{Canvas, Color, Point, Rect, TextStyle, theme};

/// So that a bar near zero can be seen.
const STUB: f32 = 2.0;
/// Narrower bars, in device pixels, are drawn as plain columns with no gap.
const NARROW: f32 = 4.0;
const SMALLEST_TEXT_PIXELS: f32 = 7.0;
/// A bar this far from the next always has its number, shortened if need be.
const ROOMY_PITCH: f32 = 26.0;

pub fn draw(canvas: &mut Canvas, chart: &Chart, moment: &Moment<Chart>) {
    canvas.rounded_rect(moment.area, 10.0, theme::SURFACE);
    if chart.values.is_empty() {
        return;
    }
    let scale = Scale::new(chart.values.len(), moment.view, moment.area, moment.frame.bare);
    if !moment.plain {
        draw_attention(canvas, chart, &scale);
    }
    let zero = Rect::new(scale.plot.x, scale.zero() - 0.5, scale.plot.width, 1.0);
    canvas.rect(zero, theme::MUTED);
    let labels = if scale.pitch < NARROW * canvas.pixel() {
        draw_columns(canvas, chart, &scale);
        Vec::new()
    } else {
        draw_bars(canvas, chart, &scale, moment)
    };
    if !moment.plain {
        draw_level(canvas, chart, &scale, &labels);
    }
    if !moment.frame.bare {
        indices::draw(canvas, chart, &scale, moment);
    }
}

fn color(chart: &Chart, index: usize, scale: &Scale) -> Color {
    let color = scale.color(chart.values[index]);
    if chart.focus.contains(&index) { color } else { color.mix(theme::SURFACE, 0.68) }
}

/// The place of a bar that reaches from the zero line to `level`. Zero itself lies on the line.
fn bar(scale: &Scale, x: f32, width: f32, level: f32) -> Rect {
    let zero = scale.zero();
    let height = (level - zero).abs().max(STUB);
    let top = match level - zero {
        0.0 => zero - height / 2.0,
        ..0.0 => zero - height,
        _ => zero,
    };
    Rect::new(x, top, width, height)
}

/// Too many bars to tell apart: a sample of them, one for each column of the screen.
fn draw_columns(canvas: &mut Canvas, chart: &Chart, scale: &Scale) {
    let columns = chart.values.len().min((scale.plot.width / canvas.pixel()).ceil() as usize);
    let width = scale.plot.width / columns as f32;
    for column in 0..columns {
        let index = column * chart.values.len() / columns;
        let (x, level) = (scale.plot.x + column as f32 * width, scale.level(chart.values[index]));
        canvas.rect(bar(scale, x, width, level), color(chart, index, scale));
        if chart.is_settled[index] {
            canvas.rect(scale.strip(x, width), theme::GOOD);
        }
    }
}

/// Returns the places of the bars' numbers.
fn draw_bars(
    canvas: &mut Canvas,
    chart: &Chart,
    scale: &Scale,
    moment: &Moment<Chart>,
) -> Vec<Rect> {
    // Going backwards, the swap that is being undone belongs to the step that was left.
    let moving = if moment.frame.backwards { moment.before.changed } else { chart.changed };
    let moving = moving.filter(|_| moment.glide < 1.0).map(|pair| pair.map(|it| it as usize));
    let is_moving = |index: &usize| moving.is_some_and(|pair| pair.contains(index));
    let still = (0..chart.values.len()).filter(|index| !is_moving(index));
    let label_size = label_size(canvas, chart, scale).filter(|_| !moment.frame.bare);
    let mix = |from: f32, to: f32| from + (to - from) * moment.glide;
    let width = scale.pitch * 0.84;

    let mut labels = Vec::new();
    for index in still.chain(moving.into_iter().flatten()) {
        let was = moving.map_or(index, |pair| after_swap(index, pair));
        let value = chart.values[index];
        let middle = scale.middle(mix(was as f32, index as f32));
        let level = mix(scale.level(moment.before.values[was]), scale.level(value));
        let place = bar(scale, middle - width / 2.0, width, level);
        let color = color(moment.before, was, scale).mix(color(chart, index, scale), moment.glide);
        let radius = (width * 0.15).min(4.0).min(place.height / 2.0);
        canvas.rounded_rect(place, radius, color);

        let is_lit = !moment.plain && chart.lit().any(|lit| lit == index);
        if is_lit {
            canvas.outline(place, radius, (width * 0.1).min(2.5), theme::TEXT);
        }
        if chart.is_settled[index] {
            let x = scale.middle(index as f32) - width / 2.0;
            canvas.rounded_rect(scale.strip(x, width), 2.0, theme::GOOD);
        }
        if let Some(size) = label_size {
            let ink = if is_lit { theme::TEXT } else { theme::readable(color) };
            let style = TextStyle::new(size, ink).centered();
            let label = label(value, style.bold(), label_room(scale));
            let y =
                if value < 0.into() { place.bottom() + size * 0.75 } else { place.y - size * 0.75 };
            canvas.text(&label, Point::new(middle, y), if is_lit { style.bold() } else { style });
            labels.push(Rect::around(Point::new(middle, y), style.bold().width(&label), size));
        }
    }
    labels
}

fn label_room(scale: &Scale) -> f32 {
    scale.pitch * 0.92
}

/// The size of the bars' numbers, if they can be read.
fn label_size(canvas: &Canvas, chart: &Chart, scale: &Scale) -> Option<f32> {
    let style = TextStyle::new(1.0, theme::TEXT).bold();
    let widest = chart.values.iter().map(|it| style.width(&it.to_string())).fold(0.0, f32::max);
    let size = (label_room(scale) * 0.95 / widest).min(scale.text * 1.25);
    if scale.pitch >= ROOMY_PITCH {
        return Some(size.max((scale.pitch / 4.5).clamp(9.0, scale.text)));
    }
    (size >= SMALLEST_TEXT_PIXELS * canvas.pixel()).then_some(size)
}

/// `value` in full, or with as many digits as fit in `room`: `0.33…`, `9.2e18`.
fn label(value: Decimal, style: TextStyle, room: f32) -> String {
    let (full, number) = (value.to_string(), f64::from(value));
    if style.width(&full) <= room {
        return full;
    }
    let point = full.find('.').filter(|_| !full.contains('e') && number.abs() >= 0.01);
    let cut =
        (point.unwrap_or(full.len()) + 2..full.len()).rev().map(|end| format!("{}…", &full[..end]));
    let rounded = (1..=3).rev().map(|digits| format!("{number:.digits$e}"));
    let fitting = cut.chain(rounded).find(|label| style.width(label) <= room);
    fitting.unwrap_or_else(|| format!("{number:.0e}"))
}

/// A dashed line at the height of the marked bar, with a gap for each of the `labels` in its way.
fn draw_level(canvas: &mut Canvas, chart: &Chart, scale: &Scale, labels: &[Rect]) {
    const DASH: f32 = 6.0;
    let Some(marked) = chart.marked else { return };
    let y = scale.level(chart.values[marked]);
    let edge = |index: usize| scale.plot.x + index.min(chart.values.len()) as f32 * scale.pitch;
    let (mut x, end) = (edge(chart.focus.start), edge(chart.focus.end));
    while x < end {
        let (from, to) = (Point::new(x, y), Point::new(end.min(x + DASH), y));
        let is_in_the_way = |label: &Rect| {
            (label.y..label.bottom()).contains(&y) && from.x <= label.right() && label.x <= to.x
        };
        if !labels.iter().any(is_in_the_way) {
            canvas.line(from, to, 1.25, theme::TEXT);
        }
        x += 2.0 * DASH;
    }
}

/// A band behind each bar that this step compared or changed, and arrows between two that it swapped.
fn draw_attention(canvas: &mut Canvas, chart: &Chart, scale: &Scale) {
    let tint =
        if chart.changed.is_some() { theme::GUESS.faded(0.2) } else { theme::TEXT.faded(0.12) };
    let top = |index: usize| Point::new(scale.middle(index as f32), scale.ceiling);
    let width = scale.pitch.max(4.0);
    for top in chart.lit().map(top) {
        canvas.rect(Rect::new(top.x - width / 2.0, top.y, width, scale.floor - top.y), tint);
    }
    if let Some(pair) = chart.changed.filter(|[a, b]| a != b) {
        let [a, b] = pair.map(|index| top(index as usize) - Point::new(0.0, scale.text * 0.45));
        for tip in [a, b] {
            canvas.arrow(a.mix(b, 0.5), tip, 1.5, theme::GUESS);
        }
    }
}
