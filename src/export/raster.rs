//! Paints a canvas on the CPU. The ground is opaque, so no pixel needs premultiplying.

use std::ops::Range;

use tiny_skia::{FillRule, LineJoin, Paint, Path, PathBuilder, PixmapMut, Stroke, Transform};

use crate::canvas::font::Glyph;
use crate::canvas::{Canvas, Color, Picture, Point, Rect, Shape, Size};

pub type Pixel = [u8; 4];
/// Two neighbours in a picture, and the second one's share out of 255.
type Tap = (usize, usize, u8);

/// How many pixels are compared at once, in the hope that they are the same.
pub const STRETCH: usize = 32;

pub fn render(canvas: &Canvas) -> Picture {
    let mut sheet = Sheet { size: canvas.size, pixels: vec![[0; 4]; canvas.size.area()] };
    for shape in &canvas.shapes {
        match shape {
            Shape::Rect { rect, color } => sheet.rect(*rect, *color),
            Shape::Polygon { points, color, .. } => sheet.path(points, true, None, *color),
            Shape::Stroke { points, closed, width, color, .. } => {
                sheet.path(points, *closed, Some(*width), *color);
            }
            Shape::Text(text) => {
                text.glyphs().for_each(|(glyph, x, y)| sheet.glyph(&glyph, x, y, text.color))
            }
            Shape::Picture { picture, source, rect, smooth } => {
                sheet.picture(picture, *source, *rect, *smooth);
            }
        }
    }
    Picture::from_pixels(sheet.size, sheet.pixels)
}

/// A polygon or a line alone, on a clear picture that is to be shown at `place`.
pub fn cutout(shape: &Shape, place: Rect) -> Option<Picture> {
    let (points, closed, width, color) = match shape {
        Shape::Polygon { points, color, .. } => (points, true, None, *color),
        Shape::Stroke { points, closed, width, color, .. } => {
            (points, *closed, Some(*width), *color)
        }
        _ => return None,
    };
    let size = Size::new(place.width as u32, place.height as u32);
    let mut sheet = Sheet { size, pixels: vec![[0; 4]; size.area()] };
    let moved: Vec<_> = points.iter().map(|&point| point - place.corner()).collect();
    sheet.path(&moved, closed, width, color);
    // A picture's colours are not multiplied by their opacity, as these now are.
    let [red, green, blue, _] = color.0;
    for pixel in &mut sheet.pixels {
        *pixel = [red, green, blue, pixel[3]];
    }
    (size.area() > 0).then(|| Picture::from_pixels(size, sheet.pixels))
}

/// Renders the frames of an animation, but none that is the same as the one before.
#[derive(Default)]
pub struct Projector(Option<(Vec<Shape>, Picture)>);

impl Projector {
    pub fn has_shown(&self, canvas: &Canvas) -> bool {
        self.0.as_ref().is_some_and(|(shapes, _)| *shapes == canvas.shapes)
    }

    pub fn show(&mut self, canvas: &Canvas) -> &Picture {
        if !self.has_shown(canvas) {
            self.0 = None;
        }
        &self.0.get_or_insert_with(|| (canvas.shapes.clone(), render(canvas))).1
    }
}

struct Sheet {
    size: Size,
    pixels: Vec<Pixel>,
}

impl Sheet {
    /// The columns that `rect` covers on the sheet, and each row's number and pixels there.
    fn rows(&mut self, rect: Rect) -> (Range<usize>, impl Iterator<Item = (usize, &mut [Pixel])>) {
        let span = |from: f32, to: f32, limit: u32| {
            let clipped = |edge: f32| (edge as usize).min(limit as usize);
            clipped(from)..clipped(to).max(clipped(from))
        };
        let columns = span(rect.x, rect.right(), self.size.width);
        let rows = span(rect.y, rect.bottom(), self.size.height);
        let lines = self.pixels.chunks_exact_mut(self.size.width as usize).skip(rows.start);
        (columns.clone(), rows.zip(lines.map(move |line| &mut line[columns.clone()])))
    }

    fn rect(&mut self, rect: Rect, color: Color) {
        let (columns, rows) = self.rows(rect);
        let filled = [color.0].repeat(columns.len());
        for (_, row) in rows {
            match color.0[3] {
                255 => row.copy_from_slice(&filled),
                alpha => row.iter_mut().for_each(|pixel| blend(pixel, color.0, alpha)),
            }
        }
    }

    fn glyph(&mut self, glyph: &Glyph, x: i32, y: i32, color: Color) {
        let (columns, rows) =
            self.rows(Rect::new(x as f32, y as f32, glyph.width as f32, glyph.height as f32));
        if columns.is_empty() {
            return;
        }
        for (line, row) in rows {
            let start = (line as i32 - y) * glyph.width as i32 + columns.start as i32 - x;
            for (pixel, &coverage) in row.iter_mut().zip(&glyph.coverage[start as usize..]) {
                if coverage > 0 {
                    blend(pixel, color.0, (coverage as u16 * color.0[3] as u16 / 255) as u8);
                }
            }
        }
    }

    /// Samples as a GPU does: at the middle of each pixel, with the picture's edge repeated.
    fn picture(&mut self, picture: &Picture, source: Rect, rect: Rect, smooth: bool) {
        let Size { width, height } = picture.size();
        let tap = |offset: f32, start: f32, ratio: f32, limit: u32| -> Tap {
            let position = start + (offset + 0.5) * ratio - if smooth { 0.5 } else { 0.0 };
            let index = |position: f32| (position as usize).min(limit as usize - 1);
            let weight = if smooth { (position - position.floor()) * 255.0 } else { 0.0 };
            (index(position), index(position + 1.0), weight.round() as u8)
        };
        let (columns, rows) = self.rows(rect);
        let across = |x| tap(x as f32 - rect.x, source.x, source.width / rect.width, width);
        let columns: Vec<_> = columns.map(across).collect();
        let stretched = |y: usize| {
            let line = &picture.pixels()[y * width as usize..][..width as usize];
            let pixel = |&(left, right, along): &Tap| mix(line[left], line[right], along);
            let is_opaque = line.iter().all(|pixel| pixel[3] == u8::MAX);
            Line { y, pixels: columns.iter().map(pixel).collect(), is_opaque }
        };
        let (mut upper, mut lower) = (stretched(0), stretched(0));
        for (y, row) in rows {
            let (above, below, down) =
                tap(y as f32 - rect.y, source.y, source.height / rect.height, height);
            if upper.y != above {
                upper = if lower.y == above { lower.clone() } else { stretched(above) };
            }
            if down > 0 && lower.y != below {
                lower = stretched(below);
            }
            upper.paint(row, if down > 0 { &lower } else { &upper }, down);
        }
    }

    /// Strokes the path if it has a `width`, and otherwise fills it.
    fn path(&mut self, points: &[Point], closed: bool, width: Option<f32>, color: Color) {
        let bytes = self.pixels.as_flattened_mut();
        let pixmap = PixmapMut::from_bytes(bytes, self.size.width, self.size.height);
        let Some((mut pixmap, path)) = pixmap.zip(path_through(points, closed)) else { return };
        let [red, green, blue, alpha] = color.0;
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, alpha);
        let still = Transform::identity();
        match width {
            Some(width) => {
                let stroke = Stroke {
                    width,
                    line_join: LineJoin::Miter,
                    miter_limit: Shape::MITRE_LIMIT,
                    ..Stroke::default()
                };
                pixmap.stroke_path(&path, &paint, &stroke, still, None);
            }
            None => pixmap.fill_path(&path, &paint, FillRule::Winding, still, None),
        }
    }
}

/// A line of a picture, stretched to the width that it is shown at. It serves several rows.
#[derive(Clone)]
struct Line {
    y: usize,
    pixels: Vec<Pixel>,
    is_opaque: bool,
}

impl Line {
    /// Paints the row that lies `down`, out of 255, on the way to the `next` line.
    fn paint(&self, row: &mut [Pixel], next: &Self, down: u8) {
        let pairs = self.pixels.chunks(STRETCH).zip(next.pixels.chunks(STRETCH));
        for (row, (upper, lower)) in row.chunks_mut(STRETCH).zip(pairs) {
            if self.is_opaque && upper == lower {
                row.copy_from_slice(upper);
                continue;
            }
            for (x, pixel) in row.iter_mut().enumerate() {
                let color = mix(upper[x], lower[x], down);
                blend(pixel, color, color[3]);
            }
        }
    }
}

fn path_through(points: &[Point], closed: bool) -> Option<Path> {
    let (first, rest) = points.split_first()?;
    let mut path = PathBuilder::with_capacity(points.len() + 1, points.len());
    path.move_to(first.x, first.y);
    rest.iter().for_each(|point| path.line_to(point.x, point.y));
    if closed {
        path.close();
    }
    path.finish()
}

// These run for each pixel. They call nothing, so that they are quick in an unoptimised build too.

#[inline(always)]
pub fn are_same(a: &Pixel, b: &Pixel) -> bool {
    a[0] == b[0] && a[1] == b[1] && a[2] == b[2] && a[3] == b[3]
}

#[inline(always)]
fn mix(from: Pixel, to: Pixel, share: u8) -> Pixel {
    if share == 0 || are_same(&from, &to) {
        return from;
    }
    [
        mix_channel(from[0], to[0], share),
        mix_channel(from[1], to[1], share),
        mix_channel(from[2], to[2], share),
        mix_channel(from[3], to[3], share),
    ]
}

#[inline(always)]
fn mix_channel(from: u8, to: u8, share: u8) -> u8 {
    ((from as u32 * (255 - share as u32) + to as u32 * share as u32 + 127) / 255) as u8
}

#[inline(always)]
fn blend(pixel: &mut Pixel, [red, green, blue, _]: Pixel, alpha: u8) {
    match alpha {
        0 => {}
        255 => *pixel = [red, green, blue, 255],
        _ => *pixel = mix(*pixel, [red, green, blue, 255], alpha),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Dice;

    /// The four pixels around a place, each weighted by how near its middle is.
    fn sampled(picture: &Picture, x: f32, y: f32) -> [f32; 4] {
        let (x, y, mut sum) = (x - 0.5, y - 0.5, [0.0; 4]);
        for (across, down) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
            let (column, row) = (x.floor() + across, y.floor() + down);
            let weight = (1.0 - (column - x).abs()) * (1.0 - (row - y).abs());
            let Size { width, height } = picture.size();
            let color = picture.get((column as u32).min(width - 1), (row as u32).min(height - 1));
            for (sum, channel) in sum.iter_mut().zip(color.unwrap().0) {
                *sum += weight * f32::from(channel);
            }
        }
        sum
    }

    #[test]
    fn a_stretched_picture_is_sampled_at_the_middle_of_each_pixel() {
        let mut dice = Dice::new(1);
        for _ in 0..100 {
            let colors = [Color::WHITE, Color::hex(0x3080F0), Color::WHITE.faded(0.5)];
            let ground = colors[dice.below(3)];
            let mut picture = Picture::new(Size::new(dice.range(1..60), dice.range(1..9)), ground);
            for _ in 0..6 {
                picture.set(dice.range(0..60), dice.range(0..9), colors[dice.below(3)]);
            }
            let size = Size::new(dice.range(1..100), dice.range(1..20));
            let mut sheet = Sheet { size, pixels: vec![Color::BLACK.0; size.area()] };
            let source = picture.size().rect();
            sheet.picture(&picture, source, size.rect(), true);
            for (index, pixel) in sheet.pixels.iter().enumerate() {
                let x = ((index as u32 % size.width) as f32 + 0.5) / size.width as f32;
                let y = ((index as u32 / size.width) as f32 + 0.5) / size.height as f32;
                let [red, _, _, alpha] = sampled(&picture, x * source.width, y * source.height);
                assert!((f32::from(pixel[0]) - red * alpha / 255.0).abs() < 3.0, "{pixel:?}");
            }
        }
    }
}
