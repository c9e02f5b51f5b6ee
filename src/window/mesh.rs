//! Shapes as triangles. An edge fades out over one pixel, which smooths it without multisampling.

use macroquad::math::{Vec2, Vec3, Vec4};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::Texture2D;

use super::atlas::WHITE;
use crate::canvas::{Color, Point, Rect};

/// macroquad cuts off a mesh that is larger than its buffers.
pub const MOST_VERTICES: usize = 16_000;
pub const MOST_INDICES: usize = 64_000;
/// A longer line is drawn in pieces, and a larger polygon from fewer points.
const MOST_POINTS: usize = 3000;

/// Collects triangles that share a texture.
pub struct Batch {
    mesh: Mesh,
    /// macroquad's units to a device pixel.
    unit: f32,
}

impl Batch {
    pub fn new(texture: &Texture2D, dpi_scale: f32) -> Self {
        let texture = Some(texture.clone());
        Self {
            mesh: Mesh { vertices: Vec::new(), indices: Vec::new(), texture },
            unit: 1.0 / dpi_scale,
        }
    }

    pub fn flush(&mut self) {
        if !self.mesh.indices.is_empty() {
            draw_mesh(&self.mesh);
        }
        self.mesh.vertices.clear();
        self.mesh.indices.clear();
    }

    /// Makes room, and returns the index of the next vertex.
    fn reserve(&mut self, vertices: usize, indices: usize) -> usize {
        if self.mesh.vertices.len() + vertices > MOST_VERTICES
            || self.mesh.indices.len() + indices > MOST_INDICES
        {
            self.flush();
        }
        self.mesh.vertices.len()
    }

    fn vertex(&mut self, point: Point, uv: Point, color: Color) {
        self.mesh.vertices.push(Vertex {
            position: Vec3::new(point.x * self.unit, point.y * self.unit, 0.0),
            uv: Vec2::new(uv.x, uv.y),
            color: color.channels(),
            normal: Vec4::ZERO,
        });
    }

    /// Joins the edge `a b` to the edge `c d` beside it.
    fn join(&mut self, a: usize, b: usize, c: usize, d: usize) {
        self.mesh.indices.extend([a, b, c, b, d, c].map(|index| index as u16));
    }

    pub fn rect(&mut self, rect: Rect, uv: Rect, color: Color) {
        let first = self.reserve(4, 6);
        for (across, down) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
            self.vertex(rect.at(across, down), uv.at(across, down), color);
        }
        self.join(first, first + 1, first + 2, first + 3);
    }

    pub fn convex(&mut self, points: &[Point], color: Color) {
        let count = points.len();
        if count > MOST_POINTS {
            return self.convex(&points.iter().copied().step_by(2).collect::<Vec<_>>(), color);
        }
        let from_first = |index: usize| points[index] - points[0];
        let turn = |index: usize| {
            from_first(index).x * from_first(index + 1).y
                - from_first(index).y * from_first(index + 1).x
        };
        let area: f32 = (1..count.saturating_sub(1)).map(turn).sum();
        if area.abs() < 0.01 {
            return;
        }
        let first = self.reserve(count * 2, count * 9);
        for (index, &point) in points.iter().enumerate() {
            let outward = mitre(points, index, true) * (0.5 * area.signum());
            self.vertex(point - outward, WHITE, color);
            self.vertex(point + outward, WHITE, color.faded(0.0));
            let (here, next) = (first + index * 2, first + (index + 1) % count * 2);
            self.join(here, here + 1, next, next + 1);
            self.mesh.indices.extend([first, here, next].map(|index| index as u16));
        }
    }

    pub fn stroke(&mut self, points: &[Point], closed: bool, width: f32, color: Color) {
        let count = points.len();
        if count > MOST_POINTS {
            self.stroke(&points[..=count / 2], false, width, color);
            return self.stroke(&points[count / 2..], false, width, color);
        }
        // A line under a pixel wide is a fainter one that is a pixel wide.
        let (core, solid, clear) =
            ((width - 1.0).max(0.0) / 2.0, color.faded(width), color.faded(0.0));
        let first = self.reserve(count * 4, count * 18);
        for (index, &point) in points.iter().enumerate() {
            let side = mitre(points, index, closed);
            for (offset, color) in
                [(-core - 1.0, clear), (-core, solid), (core, solid), (core + 1.0, clear)]
            {
                self.vertex(point + side * offset, WHITE, color);
            }
            if closed || index + 1 < count {
                let (here, next) = (first + index * 4, first + (index + 1) % count * 4);
                (0..3).for_each(|lane| {
                    self.join(here + lane, here + lane + 1, next + lane, next + lane + 1)
                });
            }
        }
    }
}

/// The offset from a corner that lies one pixel to the left of both its edges, or at most two away.
fn mitre(points: &[Point], index: usize, closed: bool) -> Point {
    let last = points.len() - 1;
    let before = if index > 0 {
        index - 1
    } else if closed {
        last
    } else {
        0
    };
    let after = if index < last {
        index + 1
    } else if closed {
        0
    } else {
        last
    };
    let sum = (points[index] - points[before]).unit() + (points[after] - points[index]).unit();
    let at_end = before == index || after == index;
    sum.unit().left() * if at_end { 1.0 } else { 2.0 / sum.length().max(1.0) }
}
