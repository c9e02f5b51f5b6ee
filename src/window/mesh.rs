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
    fn reserve(&mut self, vertices: usize, indices: usize) -> u16 {
        if self.mesh.vertices.len() + vertices > MOST_VERTICES
            || self.mesh.indices.len() + indices > MOST_INDICES
        {
            self.flush();
        }
        self.mesh.vertices.len() as u16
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
    fn join(&mut self, a: u16, b: u16, c: u16, d: u16) {
        self.mesh.indices.extend_from_slice(&[a, b, c, b, d, c]);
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
        let mut area = 0.0f32;
        for index in 2..count {
            let (a, b) = (points[index - 1] - points[0], points[index] - points[0]);
            area += a.x * b.y - a.y * b.x;
        }
        if area.abs() < 0.01 {
            return;
        }
        let (first, clear) = (self.reserve(count * 2, count * 9), color.faded(0.0));
        let (half_out, last) = (0.5 * area.signum(), first + (count as u16 - 1) * 2);
        let mut here = first;
        for (point, mitre) in mitres(points, true) {
            self.vertex(point - mitre * half_out, WHITE, color);
            self.vertex(point + mitre * half_out, WHITE, clear);
            let next = if here == last { first } else { here + 2 };
            self.join(here, here + 1, next, next + 1);
            self.mesh.indices.extend_from_slice(&[first, here, next]);
            here = next;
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
        let (mut here, end) = (first, first + count as u16 * 4);
        for (point, side) in mitres(points, closed) {
            self.vertex(point - side * (core + 1.0), WHITE, clear);
            self.vertex(point - side * core, WHITE, solid);
            self.vertex(point + side * core, WHITE, solid);
            self.vertex(point + side * (core + 1.0), WHITE, clear);
            let next = if here + 4 == end { first } else { here + 4 };
            if closed || next != first {
                for lane in 0..3 {
                    self.join(here + lane, here + lane + 1, next + lane, next + lane + 1);
                }
            }
            here = next;
        }
    }
}

/// Each corner, with the offset that lies one pixel to the left of both its edges, or at most two
/// away.
fn mitres(points: &[Point], closed: bool) -> impl Iterator<Item = (Point, Point)> {
    let closing = match points {
        [first, .., last] if closed => (*first - *last).unit(),
        _ => Point::default(),
    };
    let (mut arriving, count) = (closing, points.len());
    (0..count).map(move |index| {
        let is_last = index + 1 == count;
        let leaving = if is_last { closing } else { (points[index + 1] - points[index]).unit() };
        let sum = arriving + leaving;
        arriving = leaving;
        let length = sum.length().max(1e-6);
        let is_end = !closed && (index == 0 || is_last);
        let reach = if is_end { 1.0 } else { 2.0 / length.max(1.0) };
        (points[index], sum.left() * (reach / length))
    })
}
