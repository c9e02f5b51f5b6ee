//! A list of lists as a table, or as a board.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::card::{Company, Sitter};
use super::easel::{Easel, LETTER_WIDTH, ground, tinted};
use super::profile::{Outline, Profile};
use super::{Light, Value, cells, pointers};
use crate::platform::Orderable;
use crate::{Color, Picture, Point, Rect, Size, TextStyle, grouped, theme};

/// With more cells than this, they are drawn as pixels, since a shape for each would be slow.
const MOST_SHAPES: usize = 2500;
const MOST_PIXELS_A_SIDE: usize = 250;
const LARGEST_SIDE: f32 = 60.0;
const MOST_ARROWS: usize = 4;

struct Row<'a> {
    /// In the whole, and what it is called.
    position: usize,
    key: Option<&'a Value>,
    /// From the whole to its cells. A text's letters have none.
    path: Option<Vec<u32>>,
    cells: Cow<'a, [Value]>,
}

/// A row and a column, counted as they are shown.
type Cell = (usize, usize);

struct Table<'a> {
    rows: Vec<Row<'a>>,
    profile: &'a Profile,
    /// Where the cells are, and how many there is room for.
    place: Rect,
    columns: usize,
    lines: usize,
}

fn rows_of(value: &Value) -> Vec<Row<'_>> {
    let row = |(position, item)| {
        let (key, row) = if value.is_map() { Value::entry(item) } else { (item, item) };
        let mut path =
            if value.is_map() { vec![position as u32, 1] } else { vec![position as u32] };
        let (path, cells) = match row.bare_along(&mut path) {
            Value::Text(text) => (None, text.chars().map(Value::Letter).collect()),
            Value::Group(group) if !row.is_none() => (Some(path), Cow::from(&*group.items)),
            single => (None, Cow::from(std::slice::from_ref(single))),
        };
        Row { position, key: value.is_map().then_some(key), path, cells }
    };
    let mut rows: Vec<_> = value.items().iter().enumerate().map(row).collect();
    rows.order_by(|a, b| a.key.zip(b.key).map_or(a.position.cmp(&b.position), |(a, b)| a.order(b)));
    rows
}

/// Returns what it leaves out.
pub fn draw(easel: &mut Easel, area: Rect, sitter: &Sitter, company: &Company) -> Option<String> {
    let (rows, profile) = (rows_of(sitter.now.value), sitter.profile);
    let lines = profile.longest.max(rows.len()).max(1);
    let columns =
        rows.iter().map(|row| row.cells.len()).fold(profile.longest_row, usize::max).max(1);
    let captions =
        [(0, lines), (1, columns)].map(|(axis, count)| captions(sitter, company, axis, count));

    let text = (area.height / (lines + 2) as f32 * 0.4).clamp(10.0, 14.0).round();
    let letters = |axis: usize| profile.indices[axis].iter().map(|it| it.chars().count()).max();
    let row_header =
        profile.widest_key.max(lines.to_string().len()) + 2 * usize::from(!captions[0].is_empty());
    let left = (row_header + letters(0).map_or(0, |most| most.min(8) + 2) + 1) as f32
        * text
        * LETTER_WIDTH;
    let top =
        text * 1.4 * (1.0 + f32::from(letters(1).is_some()) + f32::from(!captions[1].is_empty()));
    let (left, top) = if easel.frame.bare { (0.0, 0.0) } else { (left.min(area.width * 0.4), top) };
    let room = area.split_top(top).1.split_left(left).1;
    let aspect = (0.3 + profile.widest_label as f32 * LETTER_WIDTH * 0.42).max(1.0);
    let aspect = if lines * columns > MOST_SHAPES { 1.0 } else { aspect };
    let height = (room.height / lines as f32).min(LARGEST_SIDE);
    let width = (room.width / columns as f32).min(height.max(26.0) * aspect);
    let height = height.min(width.max(if aspect > 1.0 { 24.0 } else { 0.0 }));
    let width = if aspect > 1.0 { width } else { height };
    let mut place = Rect::around(room.center(), width * columns as f32, height * lines as f32);
    place.x = (area.center().x - place.width / 2.0).max(room.x);

    let table = Table { rows, profile, place, columns, lines };
    let lights = table.lights(easel, sitter);
    if lines * columns > MOST_SHAPES {
        easel.canvas.picture(&table.pixels(), place);
        for (&cell, light) in lights.iter().take(MOST_SHAPES) {
            let (width, color) = light.edge().unwrap_or((1.0, theme::TEXT));
            easel.canvas.outline(table.place_of(cell).inset(-3.0), 2.0, width * 0.7, color);
        }
    } else {
        table.draw_cells(easel, sitter, &lights);
    }
    if !easel.frame.bare {
        table.draw_headers(easel, sitter, &captions, text);
    }
    if !easel.is_plain {
        table.draw_markers(
            easel,
            sitter,
            area,
            [row_header as f32 * LETTER_WIDTH + 0.9, top / text - 0.7].map(|it| it * text),
            text,
        );
    }
    let [rows, columns_said] = [table.rows.len(), columns].map(|count| grouped(count as u64));
    let left_out =
        if lines.max(columns) > MOST_PIXELS_A_SIDE { "a sample, as colours" } else { "as colours" };
    let is_legible = lines * columns <= MOST_SHAPES && easel.can_be_read((height - 2.0) * 0.48);
    (!is_legible).then(|| format!("{rows} × {columns_said}, {left_out}"))
}

/// The items of a short list or text that the same variable indexes as it does this `axis`. If there
/// is one fewer, as in a table of prefixes, the first has none.
fn captions(sitter: &Sitter, company: &Company, axis: usize, count: usize) -> Vec<String> {
    let others = company.now.keys().filter_map(|&role| company.sitter(role));
    let mut alike = others.filter(|other| {
        !other.profile.indices[0].is_disjoint(&sitter.profile.indices[axis])
            && (other.profile.outline == Outline::Text || other.profile.outline == Outline::List)
            && !(other.profile.changes || other.profile.has_rows || other.now.thing.is_last_seen)
            && (other.profile.is_letters || !other.profile.has_only_numbers())
            && other.profile.widest_label == 1
            && (count - 1..=count).contains(&other.now.length())
            && count <= 60
    });
    let (Some(other), None) = (alike.next(), alike.next()) else { return Vec::new() };
    let labels: Vec<_> = match other.now.value {
        Value::Text(text) => text.chars().map(|letter| Value::Letter(letter).label()).collect(),
        list => list.items().iter().map(|it| cells::look(it, other.profile.is_letters).1).collect(),
    };
    let blanks = std::iter::repeat_n(String::new(), count - other.now.length());
    blanks.chain(labels).collect()
}

impl Table<'_> {
    fn place_of(&self, (row, column): Cell) -> Rect {
        let (width, height) =
            (self.place.width / self.columns as f32, self.place.height / self.lines as f32);
        Rect::new(
            self.place.x + column as f32 * width,
            self.place.y + row as f32 * height,
            width,
            height,
        )
    }

    /// The row and perhaps the column that `path` leads to.
    fn follow(&self, path: &[u32]) -> Option<(usize, Option<usize>)> {
        let position = *path.first()? as usize;
        let is_there = |row: &Row| row.position == position;
        let row = match self.rows.get(position) {
            Some(row) if is_there(row) => position,
            _ => self.rows.iter().position(is_there)?,
        };
        let column = path.get(self.rows[row].path.as_ref().map_or(1, Vec::len));
        Some((row, column.map(|&column| column as usize)))
    }

    fn lights(&self, easel: &Easel, sitter: &Sitter) -> BTreeMap<Cell, Light> {
        let mut lights = BTreeMap::new();
        for (path, light) in sitter.now.touches().take(MOST_SHAPES).filter(|_| !easel.is_plain) {
            match self.follow(path) {
                Some((row, Some(column))) if column < self.rows[row].cells.len() => {
                    lights.insert((row, column), light);
                }
                Some((row, None)) if light == Light::Written && lights.len() < MOST_SHAPES => {
                    lights.extend(
                        (0..self.rows[row].cells.len()).map(|column| ((row, column), light)),
                    );
                }
                _ => {}
            }
        }
        lights
    }

    /// Larger numbers are deeper in colour. On a board, walls are solid and each letter has a hue.
    fn color(&self, value: &Value, depth: f32) -> Color {
        let value = if self.profile.is_letters { &value.as_letter() } else { value };
        let (least, most) = (self.profile.extent.least, self.profile.extent.most);
        match (value.bare(), value.number()) {
            (Value::Truth(true), _) => tinted(ground(), theme::GOOD, depth + 0.1),
            (Value::Letter('#'), _) => ground().mix(theme::MUTED, 0.5),
            (Value::Letter('.' | ' ' | '_' | '-' | '0') | Value::Truth(false), _) => {
                theme::SURFACE.mix(ground(), 0.55)
            }
            (Value::Letter(letter), _) if !letter.is_lowercase() => {
                ground().mix(Color::from_hue((u32::from(*letter) % 360 * 47) as f32), depth)
            }
            (_, Some(number)) if number.is_finite() && most > least => tinted(
                ground(),
                theme::VIOLET,
                ((number - least) / (most - least)).clamp(0.0, 1.0) as f32 * depth,
            ),
            _ => ground(),
        }
    }

    fn pixels(&self) -> Picture {
        let [across, down] = [self.columns, self.lines].map(|it| it.min(MOST_PIXELS_A_SIDE));
        let blank = theme::shown(theme::SURFACE);
        // Neighbours are often alike, and mixing a colour takes far longer than comparing.
        let mut latest = (&Value::Unknown, blank);
        Picture::from_fn(Size::new(across as u32, down as u32), |x, y| {
            let row = self.rows.get(y as usize * self.lines / down);
            let Some(cell) = row.and_then(|row| row.cells.get(x as usize * self.columns / across))
            else {
                return blank;
            };
            if !cell.is_same(latest.0) {
                latest = (cell, self.color(cell, 0.9));
            }
            latest.1
        })
    }

    fn draw_cells(&self, easel: &mut Easel, sitter: &Sitter, lights: &BTreeMap<Cell, Light>) {
        let side = self.place_of((0, 0)).height;
        let depth = if easel.can_be_read((side - 2.0) * 0.48) { 0.36 } else { 0.9 };
        for (number, row) in self.rows.iter().enumerate() {
            for (column, value) in row.cells.iter().enumerate() {
                let whole = self.place_of((number, column));
                let (place, light) = (
                    whole.inset((side * 0.04).min(1.5)),
                    easel.light(lights.get(&(number, column))),
                );
                let label = cells::look(value, self.profile.is_letters).1;
                let fill = if light == Light::Off { self.color(value, depth) } else { ground() };
                easel.tile(place, if side < 14.0 { 0.0 } else { side * 0.1 }, fill, &label, light);
                easel.note_touch(place, value, light);
                match &row.path {
                    Some(path) => easel.offer_origin(
                        whole,
                        sitter.now,
                        &[&path[..], &[column as u32]].concat(),
                    ),
                    None => easel.offer_origin(whole, sitter.now, &[row.position as u32]),
                }
            }
        }
        // What one cell was worked out from.
        let with = |wanted| {
            lights.iter().filter(move |(_, light)| **light == wanted).map(|(&cell, _)| cell)
        };
        if let ([written], 1..=MOST_ARROWS) =
            (&with(Light::Written).collect::<Vec<_>>()[..], with(Light::Read).count())
        {
            let target = self.place_of(*written);
            for source in with(Light::Read).map(|cell| self.place_of(cell)) {
                let from = source.inset(side * 0.22).nearest(target.center());
                let to = target.inset(side * 0.2).nearest(source.center());
                easel.canvas.arrow(from, to, (side * 0.05).clamp(1.0, 2.0), theme::TEXT);
            }
        }
    }

    fn draw_headers(
        &self,
        easel: &mut Easel,
        sitter: &Sitter,
        captions: &[Vec<String>; 2],
        text: f32,
    ) {
        let (cell, style) = (self.place_of((0, 0)), TextStyle::new(text - 1.0, theme::MUTED));
        let caption_style = TextStyle::new(text + 1.0, theme::TEXT).bold().centered();
        let first = sitter.now.value.items().first().map_or(&Value::Unknown, Value::bare);
        let across = pointers::stride(style.width(&self.columns.to_string()) + 2.0, cell.width);
        for column in (0..self.columns).step_by(across) {
            let mut place = Point::new(self.place_of((0, column)).center().x, cell.y - text * 0.7);
            if let Some(caption) = captions[1].get(column) {
                easel.canvas.text(caption, place, caption_style);
                place.y -= text * 1.4;
            }
            match first.field_name(column) {
                "" => easel.canvas.text(&column.to_string(), place, style.centered()),
                field => easel.canvas.text(field, place, style.centered().within(cell.width)),
            }
        }
        for (number, row) in
            self.rows.iter().enumerate().step_by(pointers::stride(text, cell.height))
        {
            let mut place = Point::new(cell.x - text * 0.5, self.place_of((number, 0)).center().y);
            if let Some(caption) = captions[0].get(number) {
                easel.canvas.text(caption, place - Point::new(text * 0.3, 0.0), caption_style);
                place.x -= text * 2.0 * LETTER_WIDTH;
            }
            let header = row.key.map_or_else(|| row.position.to_string(), Value::label);
            easel.canvas.text(&header, place, style.right());
        }
    }

    /// Names at the edge, `distances` from the cells, and a faint frame along each row and column.
    fn draw_markers(
        &self,
        easel: &mut Easel,
        sitter: &Sitter,
        area: Rect,
        distances: [f32; 2],
        text: f32,
    ) {
        let mut names = [BTreeMap::<usize, Vec<&str>>::new(), BTreeMap::new()];
        for marker in sitter.now.markers() {
            let index = marker.index.whole().and_then(|index| usize::try_from(index).ok());
            let keyed = self
                .rows
                .iter()
                .position(|it| it.key.is_some_and(|key| key.order(&marker.index).is_eq()));
            let found = match marker.axis {
                0 if sitter.now.value.is_map() => keyed,
                0 => index.filter(|&row| row < self.rows.len()),
                _ => index.filter(|&column| column < self.columns),
            };
            if let Some(at) = found {
                names[marker.axis.min(1)].entry(at).or_default().push(&marker.name);
            }
        }
        for (name, path) in sitter.now.references() {
            match self.follow(path) {
                Some((row, None)) => names[0].entry(row).or_default().push(name),
                Some((row, Some(column))) if column < self.columns => {
                    easel.canvas.outline(self.place_of((row, column)), 3.0, 1.5, theme::TEXT);
                }
                _ => {}
            }
        }
        let style = TextStyle::new(text + 1.0, theme::GUESS).mono();
        for (&row, names) in &names[0] {
            let band = Rect { width: self.place.width, ..self.place_of((row, 0)) };
            easel.canvas.outline(band, 3.0, 1.0, theme::GUESS.faded(0.55));
            let tip = Point::new(band.x - distances[0], band.center().y);
            let neck = tip - Point::new(text * 0.55, 0.0);
            easel.canvas.arrowhead(neck, tip, theme::GUESS);
            let room = (neck.x - area.x).max(text);
            easel.canvas.text(
                &names.join(" "),
                neck - Point::new(3.0, 0.0),
                style.right().within(room),
            );
        }
        let mut free = f32::MIN;
        for (&column, names) in &names[1] {
            let band = Rect { height: self.place.height, ..self.place_of((0, column)) };
            easel.canvas.outline(band, 3.0, 1.0, theme::GUESS.faded(0.55));
            let (names, width) = (names.join(" "), style.width(&names.join(" ")));
            let x = (band.center().x - width / 2.0).min(area.right() - width).max(free);
            easel.canvas.text(&names, Point::new(x, band.y - distances[1]), style);
            free = x + width + text * 0.6;
        }
    }
}
