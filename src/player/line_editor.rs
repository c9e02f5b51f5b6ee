//! One line of text that is being typed: in the console, or in an option's field.

use crate::canvas::{Canvas, Point, Rect, TextStyle, theme};
use crate::scene::{Input, Key};

/// In bytes. A list of 50,000 numbers fits.
const LONGEST: usize = 1 << 20;

#[derive(Clone, Default)]
pub struct LineEditor {
    text: String,
    /// A byte offset in `text`.
    cursor: usize,
    /// Whether all of it is selected, so that what is typed takes its place.
    is_selected: bool,
}

impl LineEditor {
    /// With the cursor at the end of `text`.
    pub fn new(text: String) -> Self {
        Self { cursor: text.len(), text, is_selected: false }
    }

    pub fn selected(text: String) -> Self {
        Self { is_selected: !text.is_empty(), ..Self::new(text) }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Returns whether `input` is one that edits a line.
    pub fn input(&mut self, input: &Input) -> bool {
        let before = self.text.floor_char_boundary(self.cursor.saturating_sub(1));
        let after = self.text.ceil_char_boundary(self.cursor + 1);
        match input {
            Input::Char(symbol) => self.insert(&symbol.to_string()),
            Input::Paste(text) | Input::Drop(text) => self.insert(text.trim_end()),
            Input::Key(Key::Backspace | Key::Delete) if self.is_selected => *self = Self::default(),
            Input::Key(Key::Backspace) => {
                self.text.replace_range(before..self.cursor, "");
                self.cursor = before;
            }
            Input::Key(Key::Delete) => self.text.replace_range(self.cursor..after, ""),
            Input::Key(Key::Left) => self.cursor = if self.is_selected { 0 } else { before },
            Input::Key(Key::Right) => self.cursor = after,
            Input::Key(Key::Home) => self.cursor = 0,
            Input::Key(Key::End) => self.cursor = self.text.len(),
            _ => return false,
        }
        self.is_selected = false;
        true
    }

    fn insert(&mut self, text: &str) {
        if self.is_selected {
            *self = Self::default();
        }
        let text = &text[..text.floor_char_boundary(LONGEST.saturating_sub(self.text.len()))];
        self.text.insert_str(self.cursor, text);
        self.cursor += text.len();
    }

    /// Draws the text and the cursor along the middle of `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, style: TextStyle) {
        const CURSOR_HEIGHT: f32 = 18.0;
        const SEEN_AFTER_CURSOR: f32 = 16.0;
        // A long line slides left, so that the cursor stays in view.
        let (mut from, mut typed) = (self.cursor, 0.0);
        for (index, symbol) in self.text[..self.cursor].char_indices().rev() {
            let wider = typed + style.width(as_shown(symbol).encode_utf8(&mut [0; 4]));
            if wider > area.width - SEEN_AFTER_CURSOR {
                break;
            }
            (from, typed) = (index, wider);
        }
        let start = area.at(0.0, 0.5);
        let line = |width| Rect::new(start.x, start.y - CURSOR_HEIGHT / 2.0, width, CURSOR_HEIGHT);
        if self.is_selected {
            canvas.rect(line(typed), theme::ACCENT.faded(0.35));
        }
        canvas.text(&fitted(&self.text[from..], style, area.width), start, style);
        let cursor = line(1.5).corner() + Point::new(typed, 0.0);
        canvas.rect(Rect::new(cursor.x, cursor.y, 1.5, CURSOR_HEIGHT), theme::ACCENT);
    }
}

fn as_shown(symbol: char) -> char {
    if symbol.is_whitespace() { ' ' } else { symbol }
}

/// As much of `text` as fits in `width`, on one line.
pub fn fitted(text: &str, style: TextStyle, width: f32) -> String {
    let (mut shown, mut used) = (String::new(), 0.0);
    for symbol in text.chars().map(as_shown) {
        used += style.width(symbol.encode_utf8(&mut [0; 4]));
        if used > width {
            shown.pop();
            return shown + "…";
        }
        shown.push(symbol);
    }
    shown
}
