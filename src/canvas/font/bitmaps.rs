//! The glyph bitmaps that both renderers share. Each is made when it is first drawn, so a font of
//! tens of thousands of letters costs no more than a small one.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use tiny_skia::{FillRule, Mask, Path, PathBuilder, Transform};
use ttf_parser::OutlineBuilder;

use super::{Letter, Typeface, Weight};

/// A glyph is drawn at this many offsets within a pixel, which keeps small text evenly spaced.
const PHASES: i32 = 3;
const CACHE_BYTES: usize = 8 << 20;
const LARGEST_PIXELS: f32 = 1000.0;
/// Smaller text is drawn several times as large and then averaged, for finer shades at its edges.
const FINE_PIXELS: f32 = 64.0;
/// An outline that is wider or higher than this many ems is a font's mistake.
const LARGEST_EMS: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GlyphKey {
    typeface: Typeface,
    glyph: u16,
    quarter_pixels: u16,
    phase: u8,
}

#[derive(Debug, PartialEq)]
pub struct Glyph {
    pub key: GlyphKey,
    /// The bitmap's corner, from the pen's position on the baseline.
    pub left: i32,
    pub top: i32,
    pub width: usize,
    pub height: usize,
    pub coverage: Vec<u8>,
}

#[derive(Default)]
struct Cache {
    glyphs: HashMap<GlyphKey, Rc<Glyph>>,
    /// A stage that zooms asks for the same letters at ever new sizes.
    outlines: HashMap<(Typeface, u16), Option<Path>>,
    bytes: usize,
}

thread_local!(static CACHE: RefCell<Cache> = RefCell::default());

/// The glyph for a pen at `x`, and the whole pixel that its `left` counts from.
pub fn glyph(symbol: char, weight: Weight, pixels: f32, x: f32) -> (Rc<Glyph>, i32) {
    let letter @ Letter { typeface, glyph, .. } = Letter::of(symbol, weight);
    let thirds = (x * PHASES as f32).round() as i32;
    let quarter_pixels = (pixels.min(LARGEST_PIXELS) * 4.0).round() as u16;
    let phase = thirds.rem_euclid(PHASES) as u8;
    let key = GlyphKey { typeface, glyph: glyph.0, quarter_pixels, phase };
    let glyph = CACHE.with_borrow_mut(|cache| {
        if cache.bytes > CACHE_BYTES {
            *cache = Cache::default();
        }
        let cached = cache.glyphs.entry(key).or_insert_with(|| {
            let blank = Glyph { key, left: 0, top: 0, width: 0, height: 0, coverage: Vec::new() };
            let outline =
                cache.outlines.entry((typeface, key.glyph)).or_insert_with(|| letter.outline());
            let glyph =
                outline.clone().and_then(|outline| rasterize(key, outline)).unwrap_or(blank);
            cache.bytes += glyph.coverage.len() + size_of::<Glyph>();
            Rc::new(glyph)
        });
        Rc::clone(cached)
    });
    (glyph, thirds.div_euclid(PHASES))
}

fn rasterize(key: GlyphKey, outline: Path) -> Option<Glyph> {
    let pixels = f32::from(key.quarter_pixels) / 4.0;
    let shift = f32::from(key.phase) / PHASES as f32;
    let to_pixels = Transform::from_scale(pixels, -pixels).post_translate(shift, 0.0);
    let outline = outline.transform(to_pixels)?;
    let bounds = outline.bounds().round_out()?;
    let (left, top) = (bounds.left(), bounds.top());

    let fineness = (FINE_PIXELS / pixels).clamp(1.0, 4.0) as u32;
    let mut fine = Mask::new(bounds.width() * fineness, bounds.height() * fineness)?;
    let zoom = fineness as f32;
    let to_mask = Transform::from_translate(-left as f32, -top as f32).post_scale(zoom, zoom);
    fine.fill_path(&outline, FillRule::Winding, true, to_mask);

    let (width, height, side) =
        (bounds.width() as usize, bounds.height() as usize, fineness as usize);
    let mut sums = vec![0_u16; width * height];
    for (y, row) in fine.data().chunks_exact(width * side).enumerate() {
        for (sum, samples) in sums[y / side * width..].iter_mut().zip(row.chunks_exact(side)) {
            *sum += samples.iter().map(|&sample| u16::from(sample)).sum::<u16>();
        }
    }
    let shade = |sum: u16| {
        let share = f32::from(sum) / (255.0 * zoom * zoom);
        // Blending in sRGB thins light text on a dark ground; this gives the weight back.
        (255.0 * share * (1.3 - 0.3 * share)).round() as u8
    };
    Some(Glyph { key, left, top, width, height, coverage: sums.into_iter().map(shade).collect() })
}

impl Letter {
    /// In ems, with y going up. A space has none.
    pub fn outline(self) -> Option<Path> {
        let (face, mut tracer) = (self.typeface.face()?, Tracer(PathBuilder::new()));
        face.outline_glyph(self.glyph, &mut tracer)?;
        let em = 1.0 / f32::from(face.units_per_em());
        let outline = tracer.0.finish()?.transform(Transform::from_scale(em, em))?;
        (outline.bounds().width().max(outline.bounds().height()) <= LARGEST_EMS).then_some(outline)
    }
}

struct Tracer(PathBuilder);

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
