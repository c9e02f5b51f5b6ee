//! Sets blocks of words in a column, as rows. A row is never parted, on a screen or between slides.

mod code;
mod lines;
mod list;
mod sketch;
mod table;

use std::rc::Rc;

pub(super) use sketch::{Mark, Sketch};

use super::illustration::Illustration;
use super::maths::Formula;
use super::prose::{Block, Item, Marker, Rank, Span};
use crate::canvas::{Canvas, Color, Panel, Point, Rect, TextStyle, theme};

const NARROW: f32 = 420.0;
const WIDE: f32 = 640.0;
/// Beside a stage, and on a page of words alone. Either leaves a slide room for a heading.
const TALLEST_PICTURE: f32 = 320.0;
const TALLEST_PICTURE_ALONE: f32 = 400.0;
/// These are in ems.
const BLOCK_GAP: f32 = 0.55;
const ITEM_GAP: f32 = 0.25;
const INDENT: f32 = 1.25;

/// The column that words are set in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setting {
    width: f32,
    /// No picture is higher than this.
    tallest: f32,
    size: f32,
    color: Color,
    is_bold: bool,
    /// Whether the words have the page to themselves.
    is_alone: bool,
    /// How many lists are open around it.
    lists: usize,
}

impl Setting {
    pub fn new(width: f32) -> Self {
        let size = if width < NARROW { 15.0 } else { 16.5 };
        let (color, tallest) = (theme::TEXT, (width * 0.75).min(TALLEST_PICTURE));
        Self { width, tallest, size, color, is_bold: false, is_alone: false, lists: 0 }
    }

    pub fn of(panel: &Panel) -> Self {
        let (usual, is_alone) = (Self::new(panel.width()), panel.has_no_stage);
        let size = match panel.width() {
            WIDE.. if is_alone => 20.0,
            _ if is_alone => 16.5,
            _ => usual.size,
        };
        let tallest = if is_alone { TALLEST_PICTURE_ALONE } else { usual.tallest };
        Self { size, is_alone, tallest, ..usual }
    }

    /// The same letters in a column of another width.
    pub fn with_width(self, width: f32) -> Self {
        Self { width: width.max(self.size), ..self }
    }

    pub fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    fn scaled(self, share: f32) -> Self {
        // In halves, since each size is a new set of glyphs.
        Self { size: (self.size * share * 2.0).round() / 2.0, ..self }
    }

    fn style(self) -> TextStyle {
        let style = TextStyle::new(self.size, self.color);
        if self.is_bold { style.bold() } else { style }
    }

    fn ems(self, count: f32) -> f32 {
        (self.size * count).round()
    }
}

/// Words that have been broken into lines.
pub struct Typeset {
    rows: Vec<Sketch>,
    gap: f32,
}

impl Typeset {
    pub(super) fn new(blocks: &[Block], setting: Setting) -> Self {
        Self { rows: rows_of(blocks, setting), gap: setting.ems(BLOCK_GAP) }
    }

    pub fn height(&self) -> f32 {
        self.rows.iter().map(Sketch::height).sum()
    }

    /// Draws it with its top left at `corner`.
    pub fn draw(&self, canvas: &mut Canvas, mut corner: Point) {
        for row in &self.rows {
            row.draw_if_seen(canvas, corner);
            corner.y += row.height();
        }
    }

    pub fn add_to(&self, panel: &mut Panel) {
        for (count, row) in (1..).zip(&self.rows) {
            let gap = if count == self.rows.len() { self.gap } else { 0.0 };
            panel.row(row.height(), gap, |canvas, place| row.draw_if_seen(canvas, place.corner()));
        }
    }
}

fn rows_of(blocks: &[Block], setting: Setting) -> Vec<Sketch> {
    let (mut rows, mut before) = (Vec::<Sketch>::new(), None);
    for block in blocks {
        let mut more = rows_of_block(block, setting).into_iter();
        let gap = match (before, block) {
            (Some(&Block::Heading(..) | &Block::Footnote { .. }), _) => ITEM_GAP,
            (_, Block::Heading(..) | Block::Footnote { .. }) => 1.6 * BLOCK_GAP,
            (_, Block::List(_)) if setting.lists > 0 => ITEM_GAP,
            _ => BLOCK_GAP,
        };
        if let Some(mut last) = rows.pop() {
            last.below += setting.ems(gap);
            // A heading is not left behind at the foot of a slide.
            let is_heading = matches!(before, Some(&Block::Heading(..)));
            let is_short = |next: &Sketch| next.height() < setting.ems(4.0);
            let stays =
                is_heading && is_short(&last) && more.as_slice().first().is_some_and(is_short);
            let next = if stays { more.next() } else { None };
            rows.push(Sketch::stack([last].into_iter().chain(next)));
        }
        rows.extend(more);
        before = Some(block);
    }
    rows
}

fn rows_of_block(block: &Block, setting: Setting) -> Vec<Sketch> {
    match block {
        Block::Paragraph(spans) => lines::set(spans, setting),
        Block::Heading(rank, spans) => lines::set(spans, heading(*rank, setting)),
        Block::Quote(blocks) => quote(blocks, setting),
        Block::List(items) => list::set(items, setting),
        Block::Listing { language, lines } => code::set(language, lines, setting),
        Block::Table(table) => table::set(table, setting),
        Block::Picture(illustration) => picture(illustration, setting),
        Block::Maths(formula) => displayed(formula, setting),
        Block::Rule => {
            let mut row = Sketch::room(setting.width, setting.ems(BLOCK_GAP));
            row.mark(Mark::fill(Rect::new(0.0, row.below / 2.0, row.width, 1.0), theme::LINE));
            vec![row]
        }
        Block::Footnote { number, blocks } => {
            let item = Item { marker: Marker::Number(*number as u64), blocks: blocks.to_vec() };
            list::set(&[item], setting.scaled(0.82).colored(theme::MUTED))
        }
    }
}

fn heading(rank: Rank, setting: Setting) -> Setting {
    let bold = Setting { is_bold: true, ..setting };
    match rank {
        Rank::Page if setting.is_alone => bold.scaled(1.35).colored(theme::ACCENT),
        Rank::Page => Setting { size: 18.0, ..bold }.colored(theme::ACCENT),
        Rank::Section => bold.scaled(1.06),
        Rank::Minor => bold,
    }
}

fn indented(blocks: &[Block], indent: f32, setting: Setting) -> Vec<Sketch> {
    // Deep in a narrow column, the words need the room more.
    let indent = indent.min(setting.width / 4.0);
    let rows = rows_of(blocks, setting.with_width(setting.width - indent));
    rows.into_iter().map(|row| row.moved(indent, 0.0)).collect()
}

/// Set off by a bar, as a question to try is.
fn quote(blocks: &[Block], setting: Setting) -> Vec<Sketch> {
    let mut rows = indented(blocks, setting.ems(INDENT), setting);
    for row in &mut rows {
        row.mark(Mark::fill(Rect::new(0.0, -row.above, 3.0, row.height()), theme::GUESS));
    }
    rows
}

/// At its own size or the one that is asked for, as far as there is room.
fn picture(illustration: &Rc<Illustration>, setting: Setting) -> Vec<Sketch> {
    let Some(picture) = illustration.picture() else {
        let words = Span::plain(&format!("[{}]", illustration.label()));
        return lines::set(&[words], setting.colored(theme::MUTED));
    };
    let own = picture.size().rect();
    let aspect = own.width / own.height;
    let by_height = illustration.height.map(|height| height.within(setting.tallest) * aspect);
    let wanted = illustration.width.map(|width| width.within(setting.width)).or(by_height);
    let width = wanted.unwrap_or(own.width).min(setting.width).min(setting.tallest * aspect);
    let mut row = Sketch::room(width, (width / aspect).ceil());
    row.mark(Mark::Picture(Rect::new(0.0, 0.0, width, width / aspect), Rc::clone(illustration)));
    vec![row]
}

/// In the middle of the column. One that is too wide is made smaller, and then broken.
fn displayed(formula: &Formula, setting: Setting) -> Vec<Sketch> {
    let padding = setting.ems(0.2);
    let centered = |mut row: Sketch| {
        (row.above, row.below) = ((row.above + padding).ceil(), (row.below + padding).ceil());
        let x = (setting.width - row.width).max(0.0) / 2.0;
        row.moved(x, 0.0)
    };
    let style = setting.scaled(1.1).style();
    let parts = formula.set_displayed(style, f32::INFINITY);
    let width: f32 = parts.iter().map(|part| part.width).sum();
    let share = (setting.width / width * 0.99).clamp(0.8, 1.0);
    let parts = formula.set_displayed(style.sized(style.size() * share), setting.width);
    lines::of_sketches(parts, setting).into_iter().map(centered).collect()
}
