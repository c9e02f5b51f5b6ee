//! Shapes. Curves become polygons here, so that the window and a PNG get the same geometry.

use super::{Canvas, Color, Point, Rect, Round, Shape};

/// How far a flattened curve may stray from the true one, in device pixels.
const FLATNESS: f32 = 0.05;

impl Canvas {
    /// Fills a rectangle, with its edges on whole pixels.
    pub fn rect(&mut self, rect: Rect, color: Color) {
        let exact = self.transform.rect(rect);
        if exact.width > 0.0 && exact.height > 0.0 {
            let mut rect = exact.rounded();
            (rect.width, rect.height) = (rect.width.max(1.0), rect.height.max(1.0));
            self.shapes.push(Shape::Rect { rect, color });
        }
    }

    /// Fills a rectangle whose corners are rounded by `radius`.
    pub fn rounded_rect(&mut self, rect: Rect, radius: f32, color: Color) {
        let rect = self.transform.rect(rect).rounded();
        let round = Round::new(rect, radius * self.transform.scale);
        self.shapes.push(Shape::Polygon { points: round.corners(), round: Some(round), color });
    }

    /// Draws a border `width` wide just inside a rectangle with corners rounded by `radius`.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, color: Color) {
        let width = (width * self.transform.scale).round().max(1.0);
        let middle = self.transform.rect(rect).rounded().inset(width / 2.0);
        let round = Round::new(middle, radius * self.transform.scale - width / 2.0);
        self.shapes.push(Shape::Stroke {
            points: round.corners(),
            round: Some(round),
            closed: true,
            width,
            color,
        });
    }

    /// Fills a circle.
    pub fn circle(&mut self, center: Point, radius: f32, color: Color) {
        let (points, round) = self.round(center, radius);
        self.shapes.push(Shape::Polygon { points, round: Some(round), color });
    }

    /// Draws a circle's edge, `width` wide.
    pub fn ring(&mut self, center: Point, radius: f32, width: f32, color: Color) {
        if width >= 2.0 * radius.abs() {
            return self.circle(center, radius.abs() + width / 2.0, color);
        }
        let ((points, round), width) = (self.round(center, radius), width * self.transform.scale);
        self.shapes.push(Shape::Stroke { points, round: Some(round), closed: true, width, color });
    }

    /// Points along an arc, close enough to look smooth as a [`path`](Self::path) or a
    /// [`polygon`](Self::polygon). Angles are degrees clockwise from pointing right.
    pub fn arc(&self, center: Point, radius: f32, start: f32, sweep: f32) -> Vec<Point> {
        let sides = sides_for(radius * self.transform.scale, sweep);
        arc(center, radius, start, sweep, sides).collect()
    }

    /// Fills a polygon. Its edges may cross, and all that they go round is filled.
    pub fn polygon(&mut self, points: &[Point], color: Color) {
        let points = self.on_device(points);
        self.shapes.push(Shape::Polygon { points, round: None, color });
    }

    /// Draws a line `width` wide through `points`. One that ends where it starts is joined there.
    pub fn path(&mut self, points: &[Point], width: f32, color: Color) {
        let (mut points, width) = (self.on_device(points), width * self.transform.scale);
        let closed =
            matches!(points[..], [first, _, _, .., last] if (last - first).length() < FLATNESS);
        if closed {
            points.pop();
        }
        self.shapes.push(Shape::Stroke { points, round: None, closed, width, color });
    }

    /// Draws a straight line `width` wide.
    pub fn line(&mut self, from: Point, to: Point, width: f32, color: Color) {
        self.path(&[from, to], width, color);
    }

    /// Draws a line with an arrowhead at `to`.
    pub fn arrow(&mut self, from: Point, to: Point, width: f32, color: Color) {
        let head = (width * 4.0).min((to - from).length());
        let neck = to - (to - from).unit() * head;
        self.path(&[from, neck], width, color);
        self.arrowhead(neck, to, color);
    }

    /// Draws the head of an arrow alone, for the end of a curve.
    pub(crate) fn arrowhead(&mut self, neck: Point, tip: Point, color: Color) {
        let wing = (tip - neck).left() * 0.5;
        self.polygon(&[tip, neck + wing, neck - wing], color);
    }

    /// Draws a tick that fills `area`.
    pub(crate) fn tick(&mut self, area: Rect, color: Color) {
        let points = [area.at(0.05, 0.55), area.at(0.38, 0.85), area.at(0.95, 0.15)];
        self.path(&points, area.width * 0.17, color);
    }

    /// Draws a cross that fills `area`.
    pub(crate) fn cross(&mut self, area: Rect, color: Color) {
        for (from, to) in [(0.12, 0.88), (0.88, 0.12)] {
            self.path(&[area.at(from, 0.12), area.at(to, 0.88)], area.width * 0.17, color);
        }
    }

    /// Draws a chevron that fills `area` and points down, or up if its height is negative.
    pub(crate) fn chevron(&mut self, area: Rect, color: Color) {
        self.path(&[area.at(0.0, 0.0), area.at(0.5, 1.0), area.at(1.0, 0.0)], 1.5, color);
    }

    fn on_device(&self, points: &[Point]) -> Vec<Point> {
        let mut points: Vec<_> = points.iter().map(|&point| self.transform.point(point)).collect();
        points.dedup();
        points
    }

    fn round(&self, center: Point, radius: f32) -> (Vec<Point>, Round) {
        let (center, radius) = (self.transform.point(center), radius * self.transform.scale);
        let sides = sides_for(radius, 360.0);
        let round = Round {
            rect: Rect::around(center, 2.0 * radius.abs(), 2.0 * radius.abs()),
            radius: radius.abs(),
        };
        (arc(center, radius, 0.0, 360.0, sides).take(sides).collect(), round)
    }
}

fn sides_for(device_radius: f32, sweep: f32) -> usize {
    let radians_a_side = (8.0 * FLATNESS / device_radius.max(1.0)).sqrt();
    ((sweep.abs().to_radians() / radians_a_side).ceil() as usize).clamp(1, 720)
}

fn arc(
    center: Point,
    radius: f32,
    start: f32,
    sweep: f32,
    sides: usize,
) -> impl Iterator<Item = Point> {
    let angle = move |corner: usize| start + sweep * corner as f32 / sides as f32;
    (0..=sides).map(move |corner| center + Point::towards(angle(corner)) * radius)
}

impl Round {
    fn new(rect: Rect, radius: f32) -> Self {
        // A little short of a half circle, so that no two points coincide.
        Self { rect, radius: radius.min(rect.width.min(rect.height) / 2.0 - 0.01).max(0.0) }
    }

    /// The middle of each corner's arc, with the angle at which that arc starts, clockwise.
    pub fn quarters(self) -> [(Point, f32); 4] {
        let inner = self.rect.inset(self.radius);
        [
            (inner.at(1.0, 1.0), 0.0),
            (inner.at(0.0, 1.0), 90.0),
            (inner.at(0.0, 0.0), 180.0),
            (inner.at(1.0, 0.0), 270.0),
        ]
    }

    fn corners(self) -> Vec<Point> {
        if self.radius == 0.0 {
            return self.quarters().map(|(center, _)| center).to_vec();
        }
        let sides = sides_for(self.radius, 90.0);
        let quarter = |(center, start)| arc(center, self.radius, start, 90.0, sides);
        self.quarters().into_iter().flat_map(quarter).collect()
    }
}
