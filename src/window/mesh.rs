//! Shapes as triangles. An edge fades out over one pixel, which smooths it without multisampling.

use macroquad::math::{Vec2, Vec3, Vec4};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::Texture2D;

use super::atlas::WHITE;
use crate::canvas::{Color, Point, Rect, Shape};

/// macroquad cuts off a mesh that is larger than its buffers.
pub const MOST_VERTICES: usize = 16_000;
pub const MOST_INDICES: usize = 64_000;
/// A longer line is drawn in pieces, and a larger polygon from fewer points.
const MOST_POINTS: usize = 1500;

/// The cosine of the turn beyond which a corner's tip is cut off, as it is in every export.
const SHARP_TURN: f32 = 2.0 / (Shape::MITRE_LIMIT * Shape::MITRE_LIMIT) - 1.0;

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
        let (mut here, mut arriving) = (first, (points[0] - points[count - 1]).unit());
        for (index, &point) in points.iter().enumerate() {
            let leaving = (points[(index + 1) % count] - point).unit();
            let outward = mitre(arriving, leaving) * half_out;
            self.vertex(point - outward, WHITE, color);
            self.vertex(point + outward, WHITE, clear);
            let next = if here == last { first } else { here + 2 };
            self.join(here, here + 1, next, next + 1);
            self.mesh.indices.extend_from_slice(&[first, here, next]);
            (here, arriving) = (next, leaving);
        }
    }

    pub fn stroke(&mut self, points: &[Point], closed: bool, width: f32, color: Color) {
        let count = points.len();
        if count > MOST_POINTS {
            if closed {
                self.stroke(&[points[count - 1], points[0]], false, width, color);
            }
            self.stroke(&points[..=count / 2], false, width, color);
            return self.stroke(&points[count / 2..], false, width, color);
        }
        // A line under a pixel wide is a fainter one that is a pixel wide.
        let (core, solid, clear) =
            ((width - 1.0).max(0.0) / 2.0, color.faded(width), color.faded(0.0));
        let sections = sections(points, closed);
        let mut here = self.reserve(sections.len() * 4, sections.len() * 18);
        for (index, &Section { middle, side, is_clear }) in sections.iter().enumerate() {
            let solid = if is_clear { clear } else { solid };
            self.vertex(middle - side * (core + 1.0), WHITE, clear);
            self.vertex(middle - side * core, WHITE, solid);
            self.vertex(middle + side * core, WHITE, solid);
            self.vertex(middle + side * (core + 1.0), WHITE, clear);
            if index > 0 {
                for lane in here..here + 3 {
                    self.join(lane - 4, lane - 3, lane, lane + 1);
                }
            }
            here += 4;
        }
    }
}

/// A cut across a line.
#[derive(Clone, Copy)]
struct Section {
    middle: Point,
    /// The way to one pixel left of the middle.
    side: Point,
    /// Whether the line has faded out here, just past its end.
    is_clear: bool,
}

/// The cuts between which a line is straight. A closed one ends with its first again.
fn sections(points: &[Point], closed: bool) -> Vec<Section> {
    let &[first, second, ..] = points else { return Vec::new() };
    let (last, mut sections) = (points[points.len() - 1], Vec::with_capacity(points.len() + 2));
    let mut add = |middle, side, is_clear| sections.push(Section { middle, side, is_clear });
    let mut arriving = if closed { first - last } else { second - first }.unit();
    if !closed {
        add(first - arriving * 0.5, arriving.left(), true);
        add(first + arriving * 0.5, arriving.left(), false);
    }
    let corners = if closed { 0..points.len() } else { 1..points.len() - 1 };
    for index in corners {
        let point = points[index];
        let leaving = (points[(index + 1) % points.len()] - point).unit();
        if arriving.dot(leaving) < SHARP_TURN {
            add(point, arriving.left(), false);
            add(point, leaving.left(), false);
        } else {
            add(point, mitre(arriving, leaving), false);
        }
        arriving = leaving;
    }
    if closed {
        sections.push(sections[0]);
    } else {
        add(last - arriving * 0.5, arriving.left(), false);
        add(last + arriving * 0.5, arriving.left(), true);
    }
    sections
}

/// The offset from a corner that lies one pixel to the left of both its edges, within the limit.
fn mitre(arriving: Point, leaving: Point) -> Point {
    let sum = arriving + leaving;
    let length = sum.length().max(1e-6);
    sum.left() * ((2.0 / length).min(Shape::MITRE_LIMIT) / length)
}

/// Whether the outline turns only one way, and goes round only once.
pub fn is_convex(points: &[Point]) -> bool {
    /// Rounding makes turns this small in a straight edge, in radians.
    const STRAIGHT: f32 = 0.01;
    let (mut left, mut right) = (0.0, 0.0);
    for index in 0..points.len() {
        let corner = |offset: usize| points[(index + offset) % points.len()];
        let (arriving, leaving) = (corner(1) - corner(0), corner(2) - corner(1));
        match arriving.left().dot(leaving).atan2(arriving.dot(leaving)) {
            turn if turn > 0.0 => left += turn,
            turn => right -= turn,
        }
    }
    f32::min(left, right) < STRAIGHT && left + right < 1.5 * std::f32::consts::TAU
}

#[cfg(test)]
mod tests {
    use super::*;

    fn star(corners: usize, stride: usize, dent: f32) -> Vec<Point> {
        let corner = |index: usize| {
            let radius = if index == 0 { 50.0 - dent } else { 50.0 };
            Point::towards((index * stride) as f32 * 360.0 / corners as f32) * radius
        };
        (0..corners).map(|index| Point::new(900.0, 700.0) + corner(index)).collect()
    }

    #[test]
    fn a_dent_or_a_second_round_makes_a_polygon_not_convex() {
        for corners in [5, 7, 51] {
            assert!(
                is_convex(&star(corners, 1, 0.0)) && is_convex(&star(corners, corners - 1, 0.0))
            );
            assert!(!is_convex(&star(corners, 2, 0.0)) && !is_convex(&star(corners, 1, 45.0)));
        }
    }

    #[test]
    fn a_line_keeps_its_width_however_sharply_it_turns() {
        for degrees in 0..=360 {
            let leaving = Point::towards(degrees as f32);
            let points = [Point::new(-40.0, 0.0), Point::default(), leaving * 40.0];
            let sections = sections(&points, false);
            let (into, out_of) = (sections[2].side, sections[sections.len() - 3].side);
            assert!((into.y + 1.0).abs() < 1e-3, "{degrees}");
            assert!((out_of.dot(leaving.left()) - 1.0).abs() < 1e-3, "{degrees}");
        }
    }
}
