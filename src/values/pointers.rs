//! What stands under a row of bars or cells: pointers, and brackets for its slices.

use std::ops::Range;

use super::subject::Subject;
use crate::platform::Orderable;
use crate::{Canvas, Point, Rect, TextStyle, theme};

const BETWEEN_NAMES: f32 = 14.0;
/// The height of the pointers, and of a line of brackets, for the size of their text.
pub const POINTER_ROOM: f32 = 2.4;
pub const BRACKET_ROOM: f32 = 1.3;

/// A variable that holds an index.
#[derive(Clone)]
pub struct Pointer {
    pub name: String,
    /// It may be one past either end.
    pub index: i64,
    /// If not, it is only last seen.
    pub is_fresh: bool,
}

/// Where a pointer's name is written.
struct Name {
    middle: f32,
    width: f32,
}

/// The variables that index a list or a text, or refer to one of its items.
pub(super) fn into(subject: &Subject) -> Vec<Pointer> {
    let markers = subject.markers().filter(|marker| marker.axis == 0);
    let markers = markers.filter_map(|marker| Some((&*marker.name, marker.index.whole()?)));
    let references = subject.references().filter_map(|(name, path)| Some((name, *path.first()?)));
    let mut pointers: Vec<Pointer> = Vec::new();
    for (name, index) in markers.chain(references.map(|(name, at)| (name, at.into()))) {
        let is_near = (-1..=subject.length() as i128).contains(&index);
        if is_near && pointers.iter().all(|it| it.name != name) {
            pointers.push(Pointer { name: name.into(), index: index as i64, is_fresh: true });
        }
    }
    pointers
}

/// Every how many bars there is room for an index of this `width`: 1, 2, 5, 10, 20…
pub fn stride(width: f32, pitch: f32) -> usize {
    if width <= pitch {
        return 1;
    }
    let round = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
    round.into_iter().find(|&stride| stride as f32 * pitch >= width * 1.8).unwrap_or(usize::MAX)
}

/// Draws `pointers` down from the top of `strip`. `middle` gives the x of an index.
pub fn draw(
    canvas: &mut Canvas,
    pointers: &[Pointer],
    strip: Rect,
    text: f32,
    middle: impl Fn(i64) -> f32,
) {
    let style = TextStyle::new(text + 1.0, theme::GUESS).mono().centered();
    let mut pointers: Vec<_> = pointers.iter().collect();
    pointers.order_by_key(|pointer| pointer.index);
    let name = |it: &&Pointer| Name { middle: middle(it.index), width: style.width(&it.name) };
    let mut names: Vec<_> = pointers.iter().map(name).collect();
    spread(&mut names, strip);

    for (pointer, Name { middle: x, width }) in pointers.into_iter().zip(names) {
        let color = if pointer.is_fresh { theme::GUESS } else { theme::MUTED };
        let (tip, size) = (Point::new(middle(pointer.index), strip.y), text * 0.4);
        let neck = tip + Point::new(0.0, size * 1.4);
        let name = Point::new(x, strip.y + text * 1.8);
        let head = [tip, neck + Point::new(size, 0.0), neck - Point::new(size, 0.0), tip];
        if pointer.is_fresh {
            canvas.polygon(&head[..3], color);
        } else {
            canvas.path(&head, 1.0, color);
        }
        let nearest = tip.x.max(x - width * 0.35).min(x + width * 0.35);
        canvas.line(neck, Point::new(nearest, name.y - text * 0.65), 1.25, color);
        canvas.text(&pointer.name, name, style.colored(color).within(width + 0.5));
    }
}

/// Moves the names apart where they would overlap, and keeps them inside `area`.
fn spread(names: &mut [Name], area: Rect) {
    let gaps = BETWEEN_NAMES * names.len().saturating_sub(1) as f32;
    let share = (area.width - gaps) / names.iter().map(|it| it.width).sum::<f32>();
    for name in names.iter_mut() {
        name.width *= share.clamp(0.0, 1.0);
    }
    // Two that meet each give way by half. The passes after that settle whatever is left.
    for right in 1..names.len() {
        let (first, second) = (&names[right - 1], &names[right]);
        let apart = (first.width + second.width) / 2.0 + BETWEEN_NAMES;
        names[right - 1].middle -= (apart - (second.middle - first.middle)).max(0.0) / 2.0;
    }
    let mut edge = area.x;
    for name in names.iter_mut() {
        name.middle = name.middle.max(edge + name.width / 2.0);
        edge = name.middle + name.width / 2.0 + BETWEEN_NAMES;
    }
    let mut edge = area.right();
    for name in names.iter_mut().rev() {
        name.middle = name.middle.min(edge - name.width / 2.0);
        edge = name.middle - name.width / 2.0 - BETWEEN_NAMES;
    }
}

/// For each slice, the first line of brackets on which it meets no other.
pub(super) fn bracket_lines(parts: &[(&str, Range<usize>)]) -> Vec<usize> {
    let mut lines: Vec<usize> = Vec::new();
    for (_, part) in parts {
        let meets = |other: &Range<usize>| {
            part.start < other.end.max(other.start + 1)
                && other.start < part.end.max(part.start + 1)
        };
        let is_taken =
            |line| lines.iter().zip(parts).any(|(&it, other)| it == line && meets(&other.1));
        lines.push((0..).find(|&line| !is_taken(line)).unwrap_or(0));
    }
    lines
}

/// Draws a bracket from `left` to `right`, with its name in the middle.
pub(super) fn draw_bracket(
    canvas: &mut Canvas,
    name: &str,
    [left, right]: [f32; 2],
    y: f32,
    text: f32,
) {
    let style = TextStyle::new(text, theme::VIOLET).mono().centered();
    let (middle, gap) = ((left + right) / 2.0, style.width(name) / 2.0 + 4.0);
    for (end, inner) in [(left + 1.5, middle - gap), (right - 1.5, middle + gap)] {
        if (end - middle).abs() > gap {
            let corner = Point::new(end, y);
            let points = [corner - Point::new(0.0, text * 0.45), corner, Point::new(inner, y)];
            canvas.path(&points, 1.5, theme::VIOLET);
        }
    }
    canvas.text(name, Point::new(middle, y), style.within((right - left).max(text * 3.2)));
}
