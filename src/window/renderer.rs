//! Paints a canvas through macroquad.

use macroquad::texture::{FilterMode, Texture2D};

use super::atlas::{Atlas, WHITE};
use super::mesh::{self, Batch};
use crate::canvas::{Canvas, Color, Picture, Rect, Shape};
use crate::export::cutout;

/// From this width, in device pixels, it shows where the triangles of a faint line overlap.
const BROAD: f32 = 6.0;

pub struct Renderer {
    atlas: Atlas,
    /// A texture for each picture of the last frame, in drawing order.
    textures: Vec<Texture2D>,
}

impl Renderer {
    pub fn new() -> Self {
        Self { atlas: Atlas::new(), textures: Vec::new() }
    }

    pub fn draw(&mut self, canvas: &Canvas, dpi_scale: f32) {
        let glyphs_of = |shape: &Shape| match shape {
            Shape::Text(text) => text.glyphs().collect(),
            _ => Vec::new(),
        };
        let glyphs: Vec<_> = canvas.shapes.iter().map(glyphs_of).collect();
        self.atlas.load(glyphs.iter().flatten().map(|(glyph, ..)| glyph.as_ref()));
        let mut batch = Batch::new(&self.atlas.texture, dpi_scale);
        let mut pictures = 0;
        for (shape, glyphs) in canvas.shapes.iter().zip(&glyphs) {
            let stand_in = stand_in(shape, canvas);
            match stand_in.as_ref().unwrap_or(shape) {
                // Clearing costs a software renderer far less than covering the screen.
                Shape::Rect { rect, color } if *rect == canvas.size.rect() && color.0[3] == 255 => {
                    batch.flush();
                    macroquad::window::clear_background(color.channels().into());
                }
                Shape::Rect { rect, color } => {
                    batch.rect(*rect, Rect::around(WHITE, 0.0, 0.0), *color)
                }
                Shape::Polygon { points, color, .. } => batch.convex(points, *color),
                Shape::Stroke { points, closed, width, color, .. } => {
                    batch.stroke(points, *closed, *width, *color);
                }
                Shape::Text(text) => {
                    for (glyph, x, y) in glyphs {
                        let rect = Rect::new(
                            *x as f32,
                            *y as f32,
                            glyph.width as f32,
                            glyph.height as f32,
                        );
                        if let Some(uv) = self.atlas.place(glyph) {
                            batch.rect(rect, uv, text.color);
                        }
                    }
                }
                Shape::Picture { picture, source, rect, smooth } => {
                    batch.flush();
                    let whole = picture.size().rect();
                    let (across, down) = (1.0 / whole.width, 1.0 / whole.height);
                    let Rect { x, y, width, height } = *source;
                    let uv = Rect::new(x * across, y * down, width * across, height * down);
                    let mut quad = Batch::new(self.upload(pictures, picture, *smooth), dpi_scale);
                    quad.rect(*rect, uv, Color::WHITE);
                    quad.flush();
                    pictures += 1;
                }
            }
        }
        batch.flush();
        self.textures.truncate(pictures);
    }

    fn upload(&mut self, index: usize, picture: &Picture, smooth: bool) -> &Texture2D {
        let (size, bytes) = (picture.size(), picture.pixels().as_flattened());
        let fits =
            |texture: &&Texture2D| texture.size() == (size.width as f32, size.height as f32).into();
        if let Some(texture) = self.textures.get(index).filter(fits) {
            texture.update_from_bytes(size.width, size.height, bytes);
        } else {
            self.textures.truncate(index);
            self.textures.push(Texture2D::from_rgba8(size.width as u16, size.height as u16, bytes));
        }
        let texture = &self.textures[index];
        texture.set_filter(if smooth { FilterMode::Linear } else { FilterMode::Nearest });
        texture
    }
}

/// A shape that triangles would get wrong is painted as an export paints it, and shown as a picture.
fn stand_in(shape: &Shape, canvas: &Canvas) -> Option<Shape> {
    let tips = match shape {
        Shape::Polygon { points, round: None, .. } if !mesh::is_convex(points) => 0.0,
        Shape::Stroke { points, round: None, width, color, .. }
            if *width >= BROAD && !color.is_opaque() && points.len() > 2 =>
        {
            *width
        }
        _ => return None,
    };
    let rect = shape.bounds().inset(-tips - 1.0).rounded().intersect(canvas.size.rect());
    let picture = cutout(shape, rect)?;
    Some(Shape::Picture { source: picture.size().rect(), picture, rect, smooth: false })
}
