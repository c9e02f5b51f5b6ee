//! The front page of a course: its words, and a numbered card for each lesson.

use super::layout::Layout;
use crate::canvas::{Canvas, Rect, TextStyle, theme};
use crate::lesson::{Course, Entry};

const GAP: f32 = 12.0;
const PADDING: f32 = 14.0;
/// Longer lines are hard to read.
const WIDEST: f32 = 760.0;
const BADGE: f32 = 40.0;
/// The buttons at the top of the page take about this much from the title's room.
const BUTTONS: f32 = 330.0;
const HEADING: TextStyle = TextStyle::new(21.0, theme::TEXT).bold();
const SUMMARY: TextStyle = TextStyle::new(17.0, theme::TEXT);
const TITLE: TextStyle = TextStyle::new(18.0, theme::TEXT).bold();
const WORDS: TextStyle = TextStyle::new(14.5, theme::MUTED);

/// One column, in which each card is as high as its words need.
pub fn layout(course: &Course, width: f32) -> Layout {
    let column = column(width);
    let words_width = column.width - BADGE - 3.0 * PADDING;
    let height = GAP + heading_height(course, width);
    let mut layout = Layout { cards: Vec::new(), headings: Vec::new(), height };
    if !course.summary.is_empty() {
        layout.height += SUMMARY.height(&course.summary, column.width) + 1.5 * GAP;
    }
    for entry in &course.entries {
        let words =
            TITLE.height(&entry.title, words_width) + WORDS.height(&about(entry), words_width);
        let card = Rect { y: layout.height, height: words + 2.0 * PADDING, ..column };
        layout.cards.push(card);
        layout.height = card.bottom() + GAP;
    }
    layout
}

fn column(width: f32) -> Rect {
    Rect::new((width - WIDEST).max(0.0) / 2.0, 0.0, width.min(WIDEST), 0.0)
}

/// A title that the top of the page may have cut short is given again, whole.
fn heading_height(course: &Course, width: f32) -> f32 {
    let fits = HEADING.width(&course.title) < (width - BUTTONS).max(width * 0.7);
    if fits { 0.0 } else { HEADING.height(&course.title, column(width).width) + GAP }
}

fn about(entry: &Entry) -> String {
    let pages = if entry.pages == 1 { "1 page".into() } else { format!("{} pages", entry.pages) };
    if entry.summary.is_empty() { pages } else { format!("{}\n{pages}", entry.summary) }
}

pub fn draw_summary(canvas: &mut Canvas, course: &Course, width: f32, scroll: f32) {
    let column = column(width);
    let heading = Rect { y: GAP - scroll, height: heading_height(course, width), ..column };
    if heading.height > 0.0 {
        canvas.paragraph(&course.title, heading, HEADING);
    }
    let height = SUMMARY.height(&course.summary, column.width);
    canvas.paragraph(&course.summary, Rect { y: heading.bottom(), height, ..column }, SUMMARY);
}

pub fn draw_entry(canvas: &mut Canvas, number: usize, entry: &Entry, inside: Rect) {
    let (beside, words) = inside.inset(PADDING).split_left(BADGE + PADDING);
    let badge = Rect { width: BADGE, height: BADGE, ..beside };
    canvas.rounded_rect(badge, BADGE / 2.0, theme::SURFACE.mix(theme::ACCENT, 0.2));
    let style = TextStyle::new(18.0, theme::ACCENT).bold().centered();
    canvas.text(&number.to_string(), badge.center(), style);
    let (title, below) = words.split_top(TITLE.height(&entry.title, words.width));
    canvas.paragraph(&entry.title, title, TITLE);
    canvas.paragraph(&about(entry), below, WORDS);
}
