//! A list, a text, a queue, a set or a map as cells, in as many lines as it takes.

use std::ops::Range;

use super::card::{PADDING, Sitter};
use super::easel::{Easel, LETTER_WIDTH, ground, tinted};
use super::item::hints_at;
use super::pointers::{self, BRACKET_ROOM, POINTER_ROOM, Pointer};
use super::profile::{Outline, Profile};
use super::subject::Subject;
use super::{Light, Value, ViewKind};
use crate::platform::Orderable;
use crate::{Color, Point, Rect, TextStyle, grouped, theme};

/// The heights of a cell.
const SMALLEST: f32 = 18.0;
const USUAL: f32 = 34.0;
const LARGEST: f32 = 56.0;
/// It asks for no more lines than this, and then shows a part.
const MOST_LINES_WANTED: f32 = 8.0;
/// A longer set or map is not put in order, since that is done for each frame.
const MOST_SORTED: usize = 5000;

/// The room that a variable's cells take, at any size.
pub struct Want {
    count: usize,
    /// A cell's width, for its height.
    aspect: f32,
    has_keys: bool,
    has_indices: bool,
    has_pointers: bool,
    bracket_lines: usize,
}

impl Want {
    pub fn new(profile: &Profile, kind: ViewKind) -> Self {
        let letters =
            if profile.has_rows { 12 } else { profile.widest_label.max(profile.widest_key) };
        let has_ends = profile.outline == Outline::Deque || profile.is_stack();
        let is_text = kind == ViewKind::Text;
        Self {
            count: if is_text { profile.example().brief(400).len() / 3 } else { profile.longest }
                .max(1),
            aspect: if is_text {
                1.0
            } else {
                (0.35 + letters as f32 * LETTER_WIDTH * 0.44).max(1.0)
            },
            has_keys: !is_text && profile.outline == Outline::Map,
            has_indices: !is_text
                && !matches!(profile.outline, Outline::Set | Outline::Map)
                && (profile.has_pointers || !has_ends),
            has_pointers: !is_text && (profile.has_pointers || has_ends),
            bracket_lines: if is_text { 0 } else { profile.bracket_lines },
        }
    }

    pub fn width(&self) -> f32 {
        (self.places() * USUAL * self.aspect + 2.0 * PADDING).max(170.0)
    }

    pub fn height(&self, width: f32) -> f32 {
        // Cells shrink by a third before they take another line.
        let lines = (self.width() / width * 0.67).ceil().clamp(1.0, MOST_LINES_WANTED);
        let side = (USUAL * lines * width / self.width()).clamp(USUAL * 0.67, USUAL);
        lines * self.line_height(side) + PADDING / 2.0
    }

    /// A pointer may stand one place past the end.
    fn places(&self) -> f32 {
        self.count as f32 + f32::from(self.has_pointers && self.has_indices)
    }

    fn line_height(&self, side: f32) -> f32 {
        let under = f32::from(self.has_indices) * 1.3
            + f32::from(self.has_pointers) * POINTER_ROOM
            + self.bracket_lines as f32 * BRACKET_ROOM;
        side + self.key_height(side) + under * text_size(side) + 4.0
    }

    fn key_height(&self, side: f32) -> f32 {
        f32::from(self.has_keys) * side * 0.7
    }
}

fn text_size(side: f32) -> f32 {
    (side * 0.33).clamp(9.0, 14.0).round()
}

/// Where the cells go.
struct Lines {
    corner: Point,
    side: f32,
    pitch: f32,
    height: f32,
    columns: usize,
    /// The cells that there is room for.
    shown: Range<usize>,
}

impl Lines {
    /// With cells as large as fit. If even the smallest do not, it has the page with cell `focus`.
    fn new(want: &Want, area: Rect, focus: usize) -> Self {
        let grid = |side: f32| {
            let spare = want.places() - want.count as f32;
            let columns = (area.width / (side * want.aspect) - spare).max(1.0) as usize;
            (columns, (area.height / want.line_height(side)) as usize)
        };
        let mut sides = (SMALLEST as u32..=LARGEST as u32).rev().map(|side| side as f32);
        let fits_in = |side: f32, most: usize| grid(side).0 * grid(side).1.min(most) >= want.count;
        let in_one_line = sides.clone().find(|&side| side >= USUAL * 0.7 && fits_in(side, 1));
        let side =
            in_one_line.or(sides.find(|&side| fits_in(side, usize::MAX))).unwrap_or(SMALLEST);
        let (columns, lines) = grid(side);
        // Tens are easier to count in.
        let round = columns / 10 * 10;
        let is_round =
            columns < want.count && round > 0 && (round * lines >= want.count || side == SMALLEST);
        let columns = if is_round { round } else { columns.min(want.count) };
        let lines = lines.clamp(1, want.count.div_ceil(columns));
        let (page, height) = (columns * lines, want.line_height(side));
        let pitch = (side * want.aspect).min(area.width);
        let whole = Rect::around(area.center(), pitch * columns as f32, height * lines as f32);
        let corner = Point::new(whole.x, whole.y.max(area.y) + 2.0);
        let first = focus / page * page;
        Self { corner, side, pitch, height, columns, shown: first..first + page }
    }

    fn line_of(&self, cell: usize) -> usize {
        (cell - self.shown.start) / self.columns
    }

    /// The top left corner of one of the cells that are shown.
    fn corner_of(&self, cell: usize) -> Point {
        let column = (cell - self.shown.start) % self.columns;
        self.corner
            + Point::new(column as f32 * self.pitch, self.line_of(cell) as f32 * self.height)
    }
}

/// The items in the order in which they are shown, and the position of each in its value.
fn items_of(subject: &Subject) -> (Vec<usize>, Vec<Value>) {
    if let Value::Text(text) = subject.value {
        return text.char_indices().map(|(byte, letter)| (byte, Value::Letter(letter))).unzip();
    }
    let mut items: Vec<_> = subject.value.items().iter().cloned().enumerate().collect();
    let is_unordered = matches!(subject.value.form(), Some(super::Form::Set | super::Form::Map));
    if is_unordered && items.len() <= MOST_SORTED {
        items.order_by(|(_, a), (_, b)| a.order(b));
    }
    items.into_iter().unzip()
}

/// A truth is a filled cell with a tick, or an empty one.
pub fn look(item: &Value, is_letters: bool) -> (Color, String) {
    let item = if is_letters { &item.as_letter() } else { item };
    match item.bare() {
        Value::Truth(true) => (tinted(ground(), theme::GOOD, 0.42), "✓".into()),
        Value::Truth(false) => (theme::SURFACE.mix(ground(), 0.55), "·".into()),
        Value::Letter(' ') => (ground(), String::new()),
        _ => (ground(), item.label()),
    }
}

/// Returns what it leaves out.
pub fn draw(easel: &mut Easel, area: Rect, sitter: &Sitter) -> Option<String> {
    let Sitter { now, profile, .. } = *sitter;
    let (positions, items) = items_of(now);
    let mut want = Want::new(profile, ViewKind::Cells);
    want.count = want.count.max(items.len());
    let (lights, is_in_focus) = (sitter.lights(easel), now.focus());
    let pointers = pointers_into(sitter, &positions, &items);
    let lit = positions.iter().position(|position| lights.contains_key(position));
    let pointed = pointers.first().map(|pointer| pointer.index.max(0) as usize);
    let lines =
        Lines::new(&want, area, lit.or(pointed).unwrap_or(0).min(items.len().saturating_sub(1)));
    let shown = lines.shown.start..lines.shown.end.min(items.len());

    let earlier = sitter.before.filter(|_| easel.glide < 1.0).map(|before| items_of(before).1);
    let sources = sitter.sources(easel, &earlier.unwrap_or_default(), &items);
    let (text, key_height) = (text_size(lines.side), want.key_height(lines.side));
    let index_style = TextStyle::new(text, theme::MUTED).centered();
    let stride = pointers::stride(index_style.width(&shown.end.to_string()) + 2.0, lines.pitch);
    let radius = if profile.outline == Outline::Set { lines.side / 2.0 } else { lines.side * 0.14 };
    let (moving, still): (Vec<_>, Vec<_>) =
        shown.clone().partition(|cell| sources.contains_key(cell));
    for cell in still.into_iter().chain(moving) {
        let (position, home) = (positions[cell], lines.corner_of(cell));
        let from = sources.get(&cell).filter(|from| lines.shown.contains(from));
        let mut corner = from.map_or(home, |&from| lines.corner_of(from).mix(home, easel.glide));
        // Two that change places pass above and below each other.
        if let Some(&from) = from.filter(|from| sources.get(from) == Some(&cell)) {
            let swing = easel.glide * (1.0 - easel.glide) * lines.side * 1.6;
            corner.y += if from < cell { -swing } else { swing };
        }
        let whole = Rect::new(corner.x, corner.y, lines.pitch, lines.side + key_height).inset(1.5);
        let (key_place, place) = whole.split_top(key_height);
        let (key, item) =
            if want.has_keys { items[cell].entry() } else { (&items[cell], &items[cell]) };
        let ((fill, label), light) =
            (look(item, profile.is_letters), easel.light(lights.get(&position)));
        if want.has_keys {
            easel.canvas.rounded_rect(whole, radius, tinted(theme::SURFACE, theme::ACCENT, 0.16));
            let style = TextStyle::new(text + 2.0, theme::ACCENT).bold().centered();
            easel.canvas.text(&key.label(), key_place.center(), style.within(place.width - 4.0));
        }
        easel.tile(place, radius, fill, &label, light);
        if !is_in_focus(position) {
            easel.canvas.rounded_rect(place, radius, theme::SURFACE.faded(0.62));
        }
        easel.note_touch(place, item, light);
        let inner = [position as u32];
        easel.offer_origin(
            whole,
            now,
            if matches!(now.value, Value::Text(_)) { &[] } else { &inner },
        );
        if want.has_indices && cell % stride == 0 && !easel.frame.bare {
            let style = if light == Light::Off {
                index_style
            } else {
                index_style.colored(theme::TEXT).bold()
            };
            let under = home + Point::new(lines.pitch / 2.0, lines.side + text * 0.7);
            easel.canvas.text(&position.to_string(), under, style);
        }
    }
    if !easel.is_plain {
        let cell_at = |position: usize| positions.partition_point(|&it| it < position);
        let parts =
            now.parts().into_iter().map(|(name, it)| (name, cell_at(it.start)..cell_at(it.end)));
        draw_under(easel, area, &want, &lines, &pointers, &parts.collect::<Vec<_>>());
    }
    let [first, last, all] =
        [shown.start, shown.end.saturating_sub(1), items.len()].map(|it| grouped(it as u64));
    (shown.len() < items.len()).then(|| format!("{first}–{last} of {all}"))
}

/// With the numbers of cells for indices. A queue's ends and a stack's top are among them.
fn pointers_into(sitter: &Sitter, positions: &[usize], items: &[Value]) -> Vec<Pointer> {
    let pointer = |name: &str, cell: usize, is_fresh| Pointer {
        name: name.into(),
        index: cell as i64,
        is_fresh,
    };
    let (now, last) = (sitter.now, items.len().saturating_sub(1));
    if matches!(sitter.profile.outline, Outline::Map | Outline::Set) {
        let key = |item: &'_ Value| {
            if now.value.is_map() { item.entry().0.clone() } else { item.clone() }
        };
        let keyed = now.markers().filter(|marker| marker.axis == 0).filter_map(|marker| {
            Some((&*marker.name, items.iter().position(|it| key(it).order(&marker.index).is_eq())?))
        });
        let referring = now.references().filter_map(|(name, path)| {
            Some((name, positions.iter().position(|&it| Some(&(it as u32)) == path.first())?))
        });
        return keyed.chain(referring).map(|(name, cell)| pointer(name, cell, true)).collect();
    }
    let mut pointers = pointers::into(now);
    // An index into a text may count bytes or letters. It is shown as far as those agree.
    if let Value::Text(text) = now.value
        && let Some(wide) = text.bytes().position(|byte| !byte.is_ascii())
    {
        pointers.retain(|pointer| pointer.index <= wide as i64);
    }
    if sitter.profile.outline == Outline::Deque {
        pointers.extend([pointer("front", 0, false), pointer("back", last, false)]);
    } else if sitter.profile.is_stack() && !hints_at(&now.name, &["heap"]) {
        pointers.push(pointer("top", last, false));
    }
    pointers
}

fn draw_under(
    easel: &mut Easel,
    area: Rect,
    want: &Want,
    lines: &Lines,
    pointers: &[Pointer],
    parts: &[(&str, Range<usize>)],
) {
    let text = text_size(lines.side);
    let end = lines.shown.end.min(want.count);
    for first in (lines.shown.start..end).step_by(lines.columns) {
        let (corner, after) = (lines.corner_of(first), (first + lines.columns).min(end));
        let edge = |cell: i64| corner.x + (cell - first as i64) as f32 * lines.pitch;
        let mut y = corner.y + lines.side + want.key_height(lines.side);
        y += f32::from(want.has_indices) * text * 1.3;
        if want.has_pointers {
            let reach =
                first as i64 - i64::from(first == 0)..after as i64 + i64::from(after == want.count);
            let here: Vec<_> =
                pointers.iter().filter(|it| reach.contains(&it.index)).cloned().collect();
            let middle = |cell| (edge(cell) + lines.pitch / 2.0).max(area.x);
            pointers::draw(easel.canvas, &here, Rect { y, ..area }, text, middle);
            y += text * POINTER_ROOM;
        }
        for ((name, part), line) in parts.iter().zip(pointers::bracket_lines(parts)) {
            let (start, stop) = (part.start.max(first), part.end.min(after));
            if start < stop && line < want.bracket_lines {
                let y = y + text * (0.6 + line as f32 * BRACKET_ROOM);
                pointers::draw_bracket(
                    easel.canvas,
                    name,
                    [start, stop].map(|it| edge(it as i64)),
                    y,
                    text,
                );
            }
        }
    }
}
