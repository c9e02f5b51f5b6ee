//! One fixed texture that holds the glyphs in use, and a white patch for plain shapes.
//!
//! macroquad's own text atlas grows erratically, and shows black boxes on the frame that it does.

use std::collections::HashMap;

use macroquad::texture::{FilterMode, Image, Texture2D};

use crate::canvas::font::{Glyph, GlyphKey};
use crate::canvas::{Point, Rect};

const SIDE: usize = 2048;
const WHITE_PATCH: usize = 4;
/// The texture coordinate of plain white.
pub const WHITE: Point = Point::new(2.0 / SIDE as f32, 2.0 / SIDE as f32);

pub struct Atlas {
    pub texture: Texture2D,
    /// In texture coordinates.
    places: HashMap<GlyphKey, Rect>,
    /// Where the next glyph goes, and where the row after this one starts.
    pen: (usize, usize),
    next_row: usize,
}

impl Atlas {
    pub fn new() -> Self {
        let texture = Texture2D::from_rgba8(SIDE as u16, SIDE as u16, &vec![255; SIDE * SIDE * 4]);
        texture.set_filter(FilterMode::Nearest);
        Self { texture, places: HashMap::new(), pen: (WHITE_PATCH, 0), next_row: WHITE_PATCH }
    }

    /// Makes room for a frame's glyphs. It comes before any drawing, since starting afresh
    /// overwrites what earlier draws of the frame would still read.
    pub fn load<'a>(&mut self, glyphs: impl Iterator<Item = &'a Glyph> + Clone) {
        if !glyphs.clone().all(|glyph| self.add(glyph)) {
            self.places.clear();
            (self.pen, self.next_row) = ((WHITE_PATCH, 0), WHITE_PATCH);
            glyphs.for_each(|glyph| _ = self.add(glyph));
        }
    }

    pub fn place(&self, glyph: &Glyph) -> Option<Rect> {
        self.places.get(&glyph.key).copied()
    }

    /// Returns whether there was room.
    fn add(&mut self, glyph: &Glyph) -> bool {
        if glyph.coverage.is_empty() || self.places.contains_key(&glyph.key) {
            return true;
        }
        let (width, height) = (glyph.width, glyph.height);
        let (x, y) = if self.pen.0 + width > SIDE { (0, self.next_row) } else { self.pen };
        if x + width > SIDE || y + height > SIDE {
            return false;
        }
        (self.pen, self.next_row) = ((x + width, y), self.next_row.max(y + height));
        let bytes = glyph.coverage.iter().flat_map(|&alpha| [255, 255, 255, alpha]).collect();
        let image = Image { bytes, width: width as u16, height: height as u16 };
        self.texture.update_part(&image, x as i32, y as i32, width as i32, height as i32);
        let [x, y, width, height] = [x, y, width, height].map(|side| side as f32 / SIDE as f32);
        self.places.insert(glyph.key, Rect::new(x, y, width, height));
        true
    }
}
