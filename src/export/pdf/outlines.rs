//! The letters of an author's font, as fonts that hold only the outlines which are used.
//!
//! Such a file can have tens of thousands of letters, which no PDF should have to carry.

use std::collections::BTreeMap;

use pdf_writer::types::UnicodeCmap;
use pdf_writer::{Content, Name, Rect, Ref};
use tiny_skia::{PathSegment, Point, Transform};

use super::Objects;
use super::fonts::IDENTITY;
use crate::canvas::font::Letter;

/// A code in such a font is one byte.
const LETTERS_A_FONT: usize = 256;
const EM: f32 = 1000.0;

#[derive(Default)]
pub struct Outlines {
    letters: Vec<(char, Letter)>,
    indices: BTreeMap<char, usize>,
    /// One for each so many letters.
    fonts: Vec<Ref>,
}

fn font_name(index: usize) -> String {
    format!("Outlines{index}")
}

impl Outlines {
    /// The name of the font that has `symbol`, and its code there.
    pub fn code(&mut self, symbol: char, letter: Letter, objects: &mut Objects) -> (String, u8) {
        let index = *self.indices.entry(symbol).or_insert_with(|| {
            self.letters.push((symbol, letter));
            self.letters.len() - 1
        });
        self.fonts.resize_with(self.letters.len().div_ceil(LETTERS_A_FONT), || objects.number());
        (font_name(index / LETTERS_A_FONT), (index % LETTERS_A_FONT) as u8)
    }

    pub fn objects(&self) -> impl Iterator<Item = (String, Ref)> {
        self.fonts.iter().enumerate().map(|(index, &font)| (font_name(index), font))
    }

    pub fn embed(&self, objects: &mut Objects) {
        for (letters, &object) in self.letters.chunks(LETTERS_A_FONT).zip(&self.fonts) {
            let mut characters = UnicodeCmap::<u8>::new(Name(b"Custom"), IDENTITY);
            let mut drawings = Vec::new();
            for (code, &(symbol, letter)) in (0..=u8::MAX).zip(letters) {
                characters.pair(code, symbol);
                let name = format!("u{:04X}", u32::from(symbol));
                drawings.push((name, objects.add_stream(&drawing(letter).finish())));
            }
            let characters = objects.add_stream(&characters.finish());
            let named = || drawings.iter().map(|(name, drawing)| (Name(name.as_bytes()), *drawing));
            let mut font = objects.pdf.type3_font(object);
            font.bbox(Rect::new(0.0, -EM / 4.0, EM, EM))
                .matrix([1.0 / EM, 0.0, 0.0, 1.0 / EM, 0.0, 0.0])
                .first_char(0)
                .last_char((letters.len() - 1) as u8)
                .widths(letters.iter().map(|(_, letter)| letter.advance * EM))
                .to_unicode(characters);
            font.char_procs().pairs(named());
            font.encoding_custom().differences().consecutive(0, named().map(|(name, _)| name));
        }
    }
}

fn drawing(letter: Letter) -> Content {
    let (mut content, width) = (Content::new(), letter.advance * EM);
    let Some(outline) = letter.outline().and_then(|it| it.transform(Transform::from_scale(EM, EM)))
    else {
        content.start_shape_glyph(width, 0.0, 0.0, 0.0, 0.0);
        return content;
    };
    let bounds = outline.bounds();
    content.start_shape_glyph(width, bounds.left(), bounds.top(), bounds.right(), bounds.bottom());
    let mut segments = outline.segments();
    let mut pen = Point::zero();
    for segment in &mut segments {
        pen = match segment {
            PathSegment::MoveTo(to) => {
                content.move_to(to.x, to.y);
                to
            }
            PathSegment::LineTo(to) => {
                content.line_to(to.x, to.y);
                to
            }
            // PDF has only cubic curves. Their handles reach two thirds of the way to this one's.
            PathSegment::QuadTo(handle, to) => {
                let near =
                    |end: Point| ((end.x + 2.0 * handle.x) / 3.0, (end.y + 2.0 * handle.y) / 3.0);
                let (first, second) = (near(pen), near(to));
                content.cubic_to(first.0, first.1, second.0, second.1, to.x, to.y);
                to
            }
            PathSegment::CubicTo(first, second, to) => {
                content.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
                to
            }
            PathSegment::Close => {
                content.close_path();
                pen
            }
        };
    }
    content.fill_nonzero();
    content
}
