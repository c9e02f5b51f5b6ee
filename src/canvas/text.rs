//! Lines and paragraphs of text.

use std::borrow::Cow;
use std::rc::Rc;

use super::font::{self, CAP_HEIGHT, Glyph, Weight};
use super::{Canvas, Color, Point, Rect, Shape};

/// How text looks, and where it stands against its anchor point.
#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    size: f32,
    color: Color,
    weight: Weight,
    /// The share of the text's width that lies left of the anchor.
    anchor: f32,
    max_width: f32,
}

impl TextStyle {
    /// Regular text, `size` units to the em, that starts at its anchor.
    pub const fn new(size: f32, color: Color) -> Self {
        Self { size, color, weight: Weight::Regular, anchor: 0.0, max_width: f32::INFINITY }
    }

    /// In the heavier weight.
    pub const fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    /// In the monospace font, for code.
    pub const fn mono(self) -> Self {
        Self { weight: Weight::Mono, ..self }
    }

    pub(crate) const fn italic(self) -> Self {
        Self { weight: Weight::Italic, ..self }
    }

    pub(crate) const fn regular(self) -> Self {
        Self { weight: Weight::Regular, ..self }
    }

    pub(crate) const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub(crate) const fn size(self) -> f32 {
        self.size
    }

    pub(crate) const fn color(self) -> Color {
        self.color
    }

    #[doc(hidden)]
    pub const fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Centred on its anchor.
    pub const fn centered(self) -> Self {
        Self { anchor: 0.5, ..self }
    }

    /// Ending at its anchor.
    pub const fn right(self) -> Self {
        Self { anchor: 1.0, ..self }
    }

    /// Made a little smaller where it is wider than `max_width`, and if that is not enough, cut
    /// short with an ellipsis.
    pub const fn within(self, max_width: f32) -> Self {
        Self { max_width, ..self }
    }

    /// The width of `text`, uncut.
    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|symbol| self.advance(symbol)).sum()
    }

    /// The height of `text` as a [`paragraph`](Canvas::paragraph) that is `width` wide.
    pub fn height(self, text: &str, width: f32) -> f32 {
        self.wrap(text, width).len() as f32 * self.line_height()
    }

    pub(crate) fn line_height(self) -> f32 {
        (self.size * 1.38).round()
    }

    fn advance(self, symbol: char) -> f32 {
        font::advance(symbol, self.weight, self.size)
    }

    /// The length in bytes of the longest start of `text` that is at most `width` wide.
    fn fitting(self, text: &str, width: f32) -> usize {
        let mut used = 0.0;
        let overflow = text.char_indices().find(|&(_, symbol)| {
            used += self.advance(symbol);
            used > width + 0.01
        });
        overflow.map_or(text.len(), |(index, _)| index)
    }

    fn shrunk_for(self, text: &str) -> Self {
        const SMALLEST_SHARE: f32 = 0.75;
        if self.max_width.is_infinite() {
            return self;
        }
        let share = self.max_width / self.width(text);
        if share >= 1.0 || share.is_nan() {
            return self;
        }
        // In quarters, since each size is a new set of glyphs.
        let size = (self.size * share.max(SMALLEST_SHARE) * 4.0).floor() / 4.0;
        Self { size, ..self }
    }

    fn shortened(self, text: &str) -> Cow<'_, str> {
        if self.max_width.is_infinite() || self.fitting(text, self.max_width) == text.len() {
            return text.into();
        }
        let kept = self.fitting(text, self.max_width - self.advance('…'));
        format!("{}…", text[..kept].trim_end()).into()
    }

    /// Breaks `text` into lines at most `width` wide, between words where it can.
    pub(crate) fn wrap(self, text: &str, width: f32) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            loop {
                let fits = self.fitting(rest, width).max(rest.ceil_char_boundary(1));
                let whole_words = fits == rest.len() || rest[fits..].starts_with(' ');
                let space = rest[..fits].rfind(' ').filter(|&at| at > 0 && !whole_words);
                let (line, after) = rest.split_at(space.unwrap_or(fits));
                lines.push(line);
                rest = after.trim_start();
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }
}

/// A line of text in the display list, in device pixels.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Text {
    pub words: String,
    /// Where its baseline starts.
    pub start: Point,
    pub pixels: f32,
    pub weight: Weight,
    pub color: Color,
}

impl Text {
    /// Each character, with the x at which it starts.
    pub fn letters(&self) -> impl Iterator<Item = (char, f32)> {
        self.words.chars().scan(self.start.x, |pen, symbol| {
            let x = *pen;
            *pen += font::advance(symbol, self.weight, self.pixels);
            Some((symbol, x))
        })
    }

    pub fn width(&self) -> f32 {
        self.words.chars().map(|symbol| font::advance(symbol, self.weight, self.pixels)).sum()
    }

    /// Each character's bitmap, with the pixel at its top left.
    pub fn glyphs(&self) -> impl Iterator<Item = (Rc<Glyph>, i32, i32)> {
        self.letters().filter(|&(symbol, _)| symbol != ' ').map(|(symbol, pen)| {
            let (glyph, x) = font::glyph(symbol, self.weight, self.pixels, pen);
            let (x, y) =
                (x.saturating_add(glyph.left), (self.start.y as i32).saturating_add(glyph.top));
            (glyph, x, y)
        })
    }
}

impl Canvas {
    /// Writes one line, with the middle of its capitals level with `anchor`.
    pub fn text(&mut self, text: &str, anchor: Point, style: TextStyle) {
        let text = &*font::composed(text);
        let style = style.shrunk_for(text);
        let pixels = style.size * self.transform.scale;
        if !(2.0..f32::INFINITY).contains(&pixels) {
            return;
        }
        let text = style.shortened(text);
        let indent = if style.anchor == 0.0 { 0.0 } else { style.width(&text) * style.anchor };
        let pen = self.transform.point(anchor - Point::new(indent, 0.0));
        let baseline = (pen.y + pixels * CAP_HEIGHT / 2.0).round();
        #[cfg(test)]
        {
            let (width, height) = (style.width(&text) * self.transform.scale, pixels * CAP_HEIGHT);
            let place = Rect::new(pen.x, pen.y - height / 2.0, width, height);
            self.written.push((text.to_string(), place));
        }
        if !text.trim().is_empty() {
            let (start, TextStyle { weight, color, .. }) = (Point::new(pen.x, baseline), style);
            self.shapes.push(Shape::Text(Text {
                words: text.into_owned(),
                start,
                pixels,
                weight,
                color,
            }));
        }
    }

    /// Writes wrapped lines down from the top of `area`, and returns the height that they took.
    pub fn paragraph(&mut self, text: &str, area: Rect, style: TextStyle) -> f32 {
        let lines = style.wrap(text, area.width);
        for (index, line) in lines.iter().enumerate() {
            let y = area.y + (index as f32 + 0.5) * style.line_height();
            self.text(line, Point::new(area.x + area.width * style.anchor, y), style);
        }
        lines.len() as f32 * style.line_height()
    }
}

/// `number` with commas between its thousands: `844,139`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STYLE: TextStyle = TextStyle::new(16.0, Color::WHITE);

    #[test]
    fn wrapping_keeps_every_letter_and_the_width() {
        let text = "a few wörds and oneverylongwordthatcannotfitanywhere end";
        for width in [0.0, 20.0, 75.0, 130.0, 900.0] {
            let lines = STYLE.wrap(text, width);
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
            assert!(lines.iter().all(|l| STYLE.width(l) <= width + 0.1 || l.chars().count() == 1));
        }
    }

    #[test]
    fn counters_do_not_jitter() {
        assert_eq!(STYLE.width("1,111"), STYLE.width("8,040"));
        assert_eq!(grouped(46_080_078), "46,080,078");
    }
}
