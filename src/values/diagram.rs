//! The parts of heaps, trees and graphs: nodes, the edges between them, and the names on them.

use super::Light;
use super::easel::{Easel, LETTER_WIDTH};
use crate::{Color, Point, Rect, TextStyle, theme};

pub const LARGEST_RADIUS: f32 = 23.0;
/// A smaller node is a dot.
const SMALLEST_RADIUS: f32 = 4.0;

/// The size of all the nodes of one picture. A long label makes a circle into a pill.
#[derive(Clone, Copy)]
pub struct NodeSize {
    pub radius: f32,
    pub half_width: f32,
}

#[derive(Clone, Copy)]
pub struct Stroke {
    pub width: f32,
    pub color: Color,
    pub has_head: bool,
    /// How far its middle lies to the left of the straight way.
    pub bend: f32,
}

impl Stroke {
    pub fn new(light: Light) -> Self {
        let (width, color) = match light {
            Light::Off => (1.5, theme::MUTED.mix(theme::SURFACE, 0.35)),
            Light::Read => (2.5, theme::ACCENT),
            Light::Written => (3.0, theme::GUESS),
        };
        Self { width, color, has_head: false, bend: 0.0 }
    }
}

impl NodeSize {
    /// As large as fits in `width` by `height`, for labels of so many `letters`.
    pub fn new(width: f32, height: f32, letters: usize) -> Self {
        let aspect = (0.35 + letters as f32 * LETTER_WIDTH * 0.42).max(1.0);
        let aspect = if letters <= 3 { 1.0 } else { aspect };
        let radius = (height / 2.0).min((width / 2.0 / aspect).max((width / 2.0).min(11.0)));
        let radius = radius.clamp(1.0, LARGEST_RADIUS / aspect.min(1.3));
        Self { radius, half_width: (radius * aspect).min(width / 2.0).max(radius) }
    }

    pub fn around(self, middle: Point) -> Rect {
        Rect::around(middle, 2.0 * self.half_width, 2.0 * self.radius)
    }

    pub fn has_labels(self, easel: &Easel) -> bool {
        easel.can_be_read(self.radius * 0.96)
    }

    /// The size of the small text around a node.
    pub fn text(self) -> f32 {
        (self.radius * 0.68).clamp(10.0, 14.0).round()
    }

    /// Where a line from `middle` towards `other` leaves the node.
    fn rim(self, middle: Point, other: Point) -> Point {
        let way = (other - middle).unit();
        let stretched = Point::new(way.x / self.half_width, way.y / self.radius);
        middle + way * (1.0 / stretched.length().max(0.01) + 1.0)
    }

    pub fn draw_node(
        self,
        easel: &mut Easel,
        middle: Point,
        fill: Color,
        label: &str,
        light: Light,
    ) {
        let place = self.around(middle);
        if self.radius < SMALLEST_RADIUS {
            let (grown, color) = light.edge().unwrap_or((0.0, fill.mix(theme::TEXT, 0.45)));
            return easel.canvas.rect(place.inset(-grown), color);
        }
        easel.tile(place, self.radius, fill, label, light);
        if light == Light::Off {
            easel.canvas.outline(place, self.radius, 1.0, fill.mix(theme::TEXT, 0.4));
        }
    }

    /// A ring around a node.
    pub fn draw_halo(self, easel: &mut Easel, middle: Point, color: Color) {
        easel.canvas.outline(self.around(middle).inset(-4.0), self.radius + 4.0, 2.0, color);
    }

    /// Returns the middle of the edge, for its label.
    pub fn draw_edge(self, easel: &mut Easel, from: Point, to: Point, stroke: Stroke) -> Point {
        let Stroke { color, has_head, bend, .. } = stroke;
        let width = stroke.width.min((self.radius * 0.25).max(stroke.width * 0.5));
        if from == to {
            let middle = from + Point::new(self.half_width, -self.radius) * 0.9;
            easel.canvas.ring(middle, self.radius * 0.55, width, color);
            return middle + Point::new(0.5, -0.5) * self.radius;
        }
        let handle = from.mix(to, 0.5) + (to - from).unit().left() * (2.0 * bend);
        let (start, tip) = (self.rim(from, handle), self.rim(to, handle));
        let head = if has_head && self.radius >= SMALLEST_RADIUS {
            (self.radius * 0.4 + width).min(11.0)
        } else {
            0.0
        };
        let neck = tip - (tip - handle).unit() * head;
        let along = |share: f32| start.mix(handle, share).mix(handle.mix(neck, share), share);
        if bend == 0.0 {
            easel.canvas.line(start, neck, width, color);
        } else {
            let points: Vec<_> = (0..=16).map(|part| along(part as f32 / 16.0)).collect();
            easel.canvas.path(&points, width, color);
        }
        if head > 0.0 {
            easel.canvas.arrowhead(neck, tip, color);
        }
        along(0.5)
    }

    /// The variables that are at a node, above it and inside `area`.
    pub fn draw_tag(self, easel: &mut Easel, middle: Point, names: &str, color: Color, area: Rect) {
        let size = self.text();
        let style = TextStyle::new(size, color).mono().centered().within(area.width);
        let half = (style.width(names) / 2.0).min(area.width / 2.0);
        let x = middle.x.max(area.x + half).min(area.right() - half);
        draw_words(
            easel,
            Point::new(x, middle.y - self.radius - 6.0 - size * 0.6),
            names,
            style,
            size,
        );
    }
}

/// Centred text on a patch of the card's colour, so that no line runs through it.
pub fn draw_words(easel: &mut Easel, middle: Point, words: &str, style: TextStyle, size: f32) {
    if !words.is_empty() {
        let patch = Rect::around(middle, style.width(words) + 5.0, size * 1.2);
        easel.canvas.rounded_rect(patch, 4.0, theme::SURFACE.faded(0.9));
        easel.canvas.text(words, middle, style.centered());
    }
}
