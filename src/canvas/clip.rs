//! Keeps a drawing inside its place.
//!
//! The shapes themselves are cut, so the window and every export agree, and none of them has to
//! know of clipping.

use super::font::CAP_HEIGHT;
use super::{Canvas, Color, Point, Rect, Shape, Text};

/// A shape that crosses the edge by less than this, in device pixels, only touches it.
const HAIR: f32 = 0.75;

impl Canvas {
    /// Runs `draw`, and cuts off what it puts outside `area`.
    pub(crate) fn clipped<T>(&mut self, area: Rect, draw: impl FnOnce(&mut Self) -> T) -> T {
        let (first_shape, first_hotspot) = (self.shapes.len(), self.hotspots.len());
        let result = draw(self);
        let area = self.transform.rect(area).rounded();
        let is_inside = |shape: &Shape| area.inset(-HAIR).holds(shape.bounds());
        if !self.shapes[first_shape..].iter().all(is_inside) {
            for shape in self.shapes.split_off(first_shape) {
                if is_inside(&shape) {
                    self.shapes.push(shape);
                } else {
                    add_cut(&mut self.shapes, shape, area);
                }
            }
        }
        for hotspot in &mut self.hotspots[first_hotspot..] {
            hotspot.rect = hotspot.rect.intersect(area);
        }
        result
    }
}

impl Shape {
    /// The box that holds it, but for the tips of a line's corners.
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Rect { rect, .. } | Self::Picture { rect, .. } => *rect,
            Self::Polygon { round: Some(round), .. } => round.rect,
            Self::Polygon { points, .. } => around(points),
            Self::Stroke { points, width, .. } => around(points).inset(-width / 2.0),
            Self::Text(text) => capitals(text, text.start.x, text.width()),
        }
    }
}

fn around(points: &[Point]) -> Rect {
    let first = points.first().copied().unwrap_or_default();
    let (mut low, mut high) = (first, first);
    for point in points {
        low = Point::new(low.x.min(point.x), low.y.min(point.y));
        high = Point::new(high.x.max(point.x), high.y.max(point.y));
    }
    Rect::new(low.x, low.y, high.x - low.x, high.y - low.y)
}

/// The box of capital letters on the line of `text`.
fn capitals(text: &Text, left: f32, width: f32) -> Rect {
    let height = text.pixels * CAP_HEIGHT;
    Rect::new(left, text.start.y - height, width, height)
}

/// Adds as much of `shape` as lies in `area`.
fn add_cut(shapes: &mut Vec<Shape>, shape: Shape, area: Rect) {
    let is_seen =
        |rect: Rect| rect.intersect(area).width > 0.0 && rect.intersect(area).height > 0.0;
    match shape {
        _ if !is_seen(shape.bounds()) => {}
        Shape::Rect { rect, color } => {
            shapes.push(Shape::Rect { rect: rect.intersect(area), color })
        }
        Shape::Polygon { points, color, .. } => shapes.extend(cut_polygon(points, color, area)),
        Shape::Stroke { mut points, closed, width, color, .. } => {
            if closed {
                points.push(points[0]);
            }
            add_cut_line(shapes, &points, width, color, area);
        }
        Shape::Text(text) => shapes.extend(cut_text(text, area)),
        Shape::Picture { picture, source, rect, smooth } => {
            let seen = rect.intersect(area);
            let (across, down) = (source.width / rect.width, source.height / rect.height);
            let (x, y) =
                (source.x + (seen.x - rect.x) * across, source.y + (seen.y - rect.y) * down);
            let source = Rect::new(x, y, seen.width * across, seen.height * down);
            shapes.push(Shape::Picture { picture, source, rect: seen, smooth });
        }
    }
}

/// Cuts along each of the four edges in turn, as Sutherland and Hodgman did.
fn cut_polygon(mut points: Vec<Point>, color: Color, area: Rect) -> Option<Shape> {
    let depths: [&dyn Fn(Point) -> f32; 4] = [
        &|point| point.x - area.x,
        &|point| area.right() - point.x,
        &|point| point.y - area.y,
        &|point| area.bottom() - point.y,
    ];
    for depth in depths {
        let mut kept = Vec::new();
        for (index, &from) in points.iter().enumerate() {
            let to = points[(index + 1) % points.len()];
            if depth(from) >= 0.0 {
                kept.push(from);
            }
            if depth(from) * depth(to) < 0.0 {
                kept.push(from.mix(to, depth(from) / (depth(from) - depth(to))));
            }
        }
        points = kept;
    }
    points.dedup();
    (points.len() >= 3).then_some(Shape::Polygon { points, round: None, color })
}

/// The stretches that are clear of the edge stay lines. The others become polygons, and are cut.
fn add_cut_line(shapes: &mut Vec<Shape>, points: &[Point], width: f32, color: Color, area: Rect) {
    let is_clear = |point: &Point| area.holds(Rect::around(*point, width, width));
    for stretch in points.split(|point| !is_clear(point)).filter(|stretch| stretch.len() > 1) {
        let points = stretch.to_vec();
        shapes.push(Shape::Stroke { points, round: None, closed: false, width, color });
    }
    for ends in points.windows(2).filter(|ends| !ends.iter().all(is_clear)) {
        let along = (ends[1] - ends[0]).unit();
        // Opaque pieces overlap a little, so that no seam shows between them.
        let overlap = along * if color.is_opaque() { HAIR } else { 0.0 };
        let (from, to, side) = (ends[0] - overlap, ends[1] + overlap, along.left() * (width / 2.0));
        let corners = vec![from + side, to + side, to - side, from - side];
        shapes.extend(cut_polygon(corners, color, area));
    }
}

/// A letter is shown whole or not at all.
fn cut_text(text: Text, area: Rect) -> Option<Shape> {
    let ends = text.letters().map(|(_, x)| x).skip(1).chain([text.start.x + text.width()]);
    let is_whole =
        |left: f32, right: f32| area.inset(-HAIR).holds(capitals(&text, left, right - left));
    let kept: Vec<_> =
        text.letters().zip(ends).filter(|&((_, left), right)| is_whole(left, right)).collect();
    let &((_, left), _) = kept.first()?;
    let words = kept.iter().map(|&((letter, _), _)| letter).collect();
    Some(Shape::Text(Text { words, start: Point::new(left, text.start.y), ..text }))
}
