//! Draws bars on their zero line, with their numbers and what this step did to them.

use super::scale::Scale;
use super::{Bar, Chart};
use crate::values::pointers::{self, Pointer};
use crate::values::{Light, glide};
use crate::{Canvas, Color, Frame, Point, Rect, TextStyle, theme};

/// So that a bar near zero can be seen.
const STUB: f32 = 2.0;
/// Narrower bars, in device pixels, are drawn as plain columns with no gap.
const NARROW: f32 = 4.0;
const SMALLEST_TEXT_PIXELS: f32 = 7.0;
/// A bar this far from the next always has its number, shortened if need be.
const ROOMY_PITCH: f32 = 26.0;

/// Returns where it put the bars.
pub fn draw(canvas: &mut Canvas, chart: &Chart, area: Rect, frame: &Frame) -> Scale {
    let scale = Scale::new(chart, area, frame.bare);
    let is_plain = frame.bare || frame.is_hurried();
    if !is_plain {
        draw_attention(canvas, chart, &scale);
    }
    let zero = Rect::new(scale.plot.x, scale.zero() - 0.5, scale.plot.width, 1.0);
    canvas.rect(zero, theme::MUTED);
    let labels = if scale.pitch < NARROW * canvas.pixel() {
        draw_columns(canvas, chart, &scale);
        Vec::new()
    } else {
        draw_bars(canvas, chart, &scale, frame)
    };
    if !is_plain {
        draw_level(canvas, chart, &scale, &labels);
    }
    if !frame.bare {
        draw_indices(canvas, chart, &scale, area, is_plain);
    }
    scale
}

fn color(bar: Bar, scale: &Scale) -> Color {
    let color = scale.color(bar.value);
    if bar.is_in_focus { color } else { color.mix(theme::SURFACE, 0.68) }
}

/// The place of a bar that reaches from the zero line to `level`. Zero itself lies on the line.
fn place(scale: &Scale, x: f32, width: f32, level: f32) -> Rect {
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
    let whole_width = scale.pitch * chart.count as f32;
    let columns = chart.count.min((whole_width / canvas.pixel()).ceil() as usize);
    let width = whole_width / columns as f32;
    for column in 0..columns {
        let bar = (chart.bar)((column as u64 * chart.count as u64 / columns as u64) as usize);
        let x = scale.plot.x + column as f32 * width;
        canvas.rect(place(scale, x, width, scale.level(bar.value)), color(bar, scale));
        if bar.is_settled {
            canvas.rect(scale.strip(x, width), theme::GOOD);
        }
    }
}

/// Returns the places of the bars' numbers.
fn draw_bars(canvas: &mut Canvas, chart: &Chart, scale: &Scale, frame: &Frame) -> Vec<Rect> {
    let (glide, is_plain) = (glide(frame), frame.bare || frame.is_hurried());
    let still = (0..chart.count).filter(|index| !chart.sources.contains_key(index));
    let moving = chart.sources.keys().copied().filter(|&index| index < chart.count);
    let label_size = label_size(canvas, chart, scale).filter(|_| !frame.bare);
    let mix = |from: f32, to: f32| from + (to - from) * glide;
    let width = scale.pitch * 0.84;

    let mut labels = Vec::new();
    for index in still.chain(moving) {
        let was = chart.sources.get(&index).copied().unwrap_or(index);
        let bar = (chart.bar)(index);
        let earlier = (chart.bar_before)(was).unwrap_or(Bar { value: 0.0, ..bar });
        let middle = scale.middle(mix(was as f32, index as f32));
        let level = mix(scale.level(earlier.value), scale.level(bar.value));
        let place = place(scale, middle - width / 2.0, width, level);
        let color = color(earlier, scale).mix(color(bar, scale), glide);
        let radius = (width * 0.15).min(4.0).min(place.height / 2.0);
        canvas.rounded_rect(place, radius, color);

        let is_lit = !is_plain && chart.lights.contains_key(&index);
        if is_lit {
            canvas.outline(place, radius, (width * 0.1).min(2.5), theme::TEXT);
        }
        if bar.is_settled {
            let x = scale.middle(index as f32) - width / 2.0;
            canvas.rounded_rect(scale.strip(x, width), 2.0, theme::GOOD);
        }
        if let Some(size) = label_size {
            let ink = if is_lit { theme::TEXT } else { theme::readable(color) };
            let style = TextStyle::new(size, ink).centered();
            let label = shortened((chart.label)(index), bar.value, style.bold(), label_room(scale));
            let is_below = bar.value < 0.0 && scale.zero() < level;
            let y = if is_below { place.bottom() + size * 0.75 } else { place.y - size * 0.75 };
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
    let widest =
        (0..chart.count).map(|index| style.width(&(chart.label)(index))).fold(0.0, f32::max);
    let size = (label_room(scale) * 0.95 / widest).min(scale.text * 1.25);
    if scale.pitch >= ROOMY_PITCH {
        return Some(size.max((scale.pitch / 4.5).clamp(9.0, scale.text)));
    }
    (size >= SMALLEST_TEXT_PIXELS * canvas.pixel()).then_some(size)
}

/// The number that is `full`, or with as many digits as fit in `room`: `0.33…`, `9.2e18`.
fn shortened(full: String, number: f64, style: TextStyle, room: f32) -> String {
    if style.width(&full) <= room || !number.is_finite() {
        return full;
    }
    let full = full.trim_end_matches('…');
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
    let y = scale.level((chart.bar)(marked).value);
    let edge = |index: usize| scale.plot.x + index.min(chart.count) as f32 * scale.pitch;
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

/// A band behind each bar that this step read or wrote. Above it, arrows between two that it
/// swapped, or a wedge on one that it wrote.
fn draw_attention(canvas: &mut Canvas, chart: &Chart, scale: &Scale) {
    let top = |index: usize| Point::new(scale.middle(index as f32), scale.ceiling);
    let (width, wedge) = (scale.pitch.max(4.0), scale.text * 0.4);
    for (&index, &light) in chart.lights.range(..chart.count) {
        let (top, is_written) = (top(index), light == Light::Written);
        let tint = if is_written { theme::GUESS.faded(0.2) } else { theme::TEXT.faded(0.12) };
        canvas.rect(Rect::new(top.x - width / 2.0, top.y, width, scale.floor - top.y), tint);
        if is_written && chart.swapped.is_none() {
            let [left, right] = [-wedge, wedge].map(|x| top + Point::new(x, -wedge * 1.4));
            canvas.polygon(&[top, left, right], theme::GUESS);
        }
    }
    if let Some(pair) = chart.swapped {
        let [a, b] = pair.map(|index| top(index) - Point::new(0.0, scale.text * 0.45));
        for tip in [a, b] {
            canvas.arrow(a.mix(b, 0.5), tip, 1.5, theme::GUESS);
        }
    }
}

fn draw_indices(canvas: &mut Canvas, chart: &Chart, scale: &Scale, area: Rect, is_plain: bool) {
    let style = TextStyle::new(scale.text - 1.0, theme::MUTED);
    let widest = style.width(&chart.places.saturating_sub(1).to_string());
    let stride = pointers::stride(widest + 2.0, scale.pitch);
    for index in (0..chart.count).step_by(stride) {
        let place = Point::new(scale.middle(index as f32), scale.index_row());
        let is_lit = !is_plain && chart.lights.contains_key(&index);
        let style = if is_lit { style.colored(theme::TEXT).bold() } else { style };
        canvas.text(&index.to_string(), place, style.centered());
    }
    if is_plain {
        return;
    }
    // Where its index is not written above it, a pointer says what it is.
    let spelled_out = |pointer: &Pointer| {
        let Pointer { name, index, is_fresh } = pointer;
        let name = match (is_fresh, stride == 1 && (0..chart.count as i64).contains(index)) {
            (true, true) => name.clone(),
            (true, false) => format!("{name} = {index}"),
            (false, _) => format!("{name} was {index}"),
        };
        Pointer { name, ..*pointer }
    };
    let pointers: Vec<_> = chart.pointers.iter().map(spelled_out).collect();
    let strip = Rect { y: scale.index_row() + scale.text * 0.7, ..area.inset(4.0) };
    pointers::draw(canvas, &pointers, strip, scale.text, |index| scale.middle(index as f32));
}
