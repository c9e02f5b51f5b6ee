//! Points, sizes and rectangles. x grows to the right and y downwards.
//!
//! What a step may call is `#[inline]`, so it is optimised with the scene, even if the library is not.

use std::fmt;
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

/// A position, or the offset between two. It adds, subtracts and scales as a vector does.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Point {
    /// Distance from the left.
    pub x: f32,
    /// Distance from the top.
    pub y: f32,
}

impl Point {
    /// The point `(x, y)`.
    #[inline]
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The offset of length 1 that is `degrees` clockwise from pointing right.
    #[inline]
    pub fn towards(degrees: f32) -> Self {
        let (y, x) = degrees.to_radians().sin_cos();
        Self { x, y }
    }

    /// The distance from the origin.
    #[inline]
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The dot product, which for `other` of length 1 is how far this goes along it.
    #[inline]
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The point `share` of the way, from 0 to 1, to `other`.
    #[inline]
    pub fn mix(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    /// The same direction with length 1; zero stays zero.
    #[inline]
    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(1e-6))
    }

    /// Turned a quarter anticlockwise.
    pub(crate) fn left(self) -> Self {
        Self::new(self.y, -self.x)
    }
}

impl Add for Point {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Mul<Point> for f32 {
    type Output = Point;
    #[inline]
    fn mul(self, point: Point) -> Point {
        point * self
    }
}

impl Div<f32> for Point {
    type Output = Self;
    #[inline]
    fn div(self, divisor: f32) -> Self {
        Self::new(self.x / divisor, self.y / divisor)
    }
}

impl Neg for Point {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl AddAssign for Point {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Point {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl MulAssign<f32> for Point {
    #[inline]
    fn mul_assign(&mut self, factor: f32) {
        *self = *self * factor;
    }
}

impl DivAssign<f32> for Point {
    #[inline]
    fn div_assign(&mut self, divisor: f32) {
        *self = *self / divisor;
    }
}

/// As `(3, 4.5)`, which is short enough for a note beside the code.
impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// From `3,-2`, as an option or a command gives it.
impl std::str::FromStr for Point {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |part: &str| {
            part.trim().replace('−', "-").parse().ok().filter(|number: &f32| number.is_finite())
        };
        let point = text.split_once(',').and_then(|(x, y)| Some(Self::new(number(x)?, number(y)?)));
        point.ok_or("expected two numbers such as 3,2")
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// As `[x, y]`, for a report.
impl From<Point> for serde_json::Value {
    fn from(point: Point) -> Self {
        [point.x, point.y].into()
    }
}

/// A size in whole pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// Pixels across.
    pub width: u32,
    /// Pixels down.
    pub height: u32,
}

impl Size {
    /// The longest side of any picture, window or export.
    pub(crate) const MAX_SIDE: u32 = 8192;

    /// `width` by `height` pixels.
    #[inline]
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    /// A rectangle of this size at the origin.
    #[inline]
    pub const fn rect(self) -> Rect {
        Rect::new(0.0, 0.0, self.width as f32, self.height as f32)
    }

    /// How many pixels there are.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// The distance to the right edge.
    pub width: f32,
    /// The distance to the bottom edge.
    pub height: f32,
}

impl Rect {
    /// The rectangle whose top left corner is `(x, y)`.
    #[inline]
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    /// The rectangle whose middle is `center`.
    #[inline]
    pub fn around(center: Point, width: f32, height: f32) -> Self {
        Self::new(center.x - width / 2.0, center.y - height / 2.0, width, height)
    }

    /// The right edge.
    #[inline]
    pub fn right(self) -> f32 {
        self.x + self.width
    }

    /// The bottom edge.
    #[inline]
    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// The point that is the given fractions across and down.
    #[inline]
    pub fn at(self, across: f32, down: f32) -> Point {
        Point::new(self.x + self.width * across, self.y + self.height * down)
    }

    /// The middle.
    #[inline]
    pub fn center(self) -> Point {
        self.at(0.5, 0.5)
    }

    /// Whether `point` is inside. The right and bottom edges are outside.
    #[inline]
    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// The point inside, or on the edge, that is nearest to `point`.
    #[inline]
    pub fn nearest(self, point: Point) -> Point {
        Point::new(point.x.max(self.x).min(self.right()), point.y.max(self.y).min(self.bottom()))
    }

    /// Smaller by `margin` on every side; larger if that is negative.
    #[inline]
    pub fn inset(self, margin: f32) -> Self {
        let shrunk = |side: f32| (side - 2.0 * margin).max(0.0);
        Self::around(self.center(), shrunk(self.width), shrunk(self.height))
    }

    /// The top `height` of the rectangle, and the rest.
    pub fn split_top(self, height: f32) -> (Self, Self) {
        let height = height.min(self.height).max(0.0);
        (Self { height, ..self }, Self { y: self.y + height, height: self.height - height, ..self })
    }

    /// The left `width` of the rectangle, and the rest.
    pub fn split_left(self, width: f32) -> (Self, Self) {
        let width = width.min(self.width).max(0.0);
        (Self { width, ..self }, Self { x: self.x + width, width: self.width - width, ..self })
    }

    /// `count` boxes in centred rows, as large as fit with `gap` between them. Each has room for
    /// a label `label` high, above something `aspect` times as wide as it is high.
    pub fn tiles(self, count: usize, aspect: f32, label: f32, gap: f32) -> Vec<Self> {
        let width_in = |columns: usize| {
            let share = |side: f32, parts: usize| (side + gap) / parts as f32 - gap;
            let height = share(self.height, count.div_ceil(columns)) - label;
            share(self.width, columns).min(height * aspect).max(0.0)
        };
        let best = (1..=count).rev().max_by(|&a, &b| width_in(a).total_cmp(&width_in(b)));
        let columns = best.unwrap_or(1);
        let width = width_in(columns);
        let height = width / aspect + label;
        let span = |side: f32, parts: usize| (side + gap) * parts as f32 - gap;
        let rows = count.div_ceil(columns);
        let all = Self::around(self.center(), span(width, columns), span(height, rows));
        let tile = |index: usize| {
            let (column, row) = ((index % columns) as f32, (index / columns) as f32);
            Self::new(all.x + column * (width + gap), all.y + row * (height + gap), width, height)
        };
        (0..count).map(tile).collect()
    }

    /// The top left corner.
    pub fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// Whether all of `other` is inside, or on the edge.
    pub(crate) fn holds(self, other: Self) -> bool {
        (self.x <= other.x && other.right() <= self.right())
            && (self.y <= other.y && other.bottom() <= self.bottom())
    }

    pub(crate) fn intersect(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Self::new(x, y, (right - x).max(0.0), (bottom - y).max(0.0))
    }

    /// The largest centred rectangle that is `aspect` times as wide as it is high.
    pub fn fit(self, aspect: f32) -> Self {
        let width = self.width.min(self.height * aspect);
        Self::around(self.center(), width, width / aspect)
    }

    /// With each edge on the nearest whole number.
    pub(crate) fn rounded(self) -> Self {
        let (x, y) = (self.x.round(), self.y.round());
        Self::new(x, y, self.right().round() - x, self.bottom().round() - y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiles_take_the_arrangement_that_makes_them_largest() {
        let wide = Rect::new(0.0, 0.0, 920.0, 700.0).tiles(6, 1.0, 30.0, 10.0);
        assert_eq!(wide[5], Rect::new(620.0, 355.0, 300.0, 330.0));
        let tall = Rect::new(0.0, 0.0, 410.0, 2000.0).tiles(2, 1.0, 0.0, 10.0);
        assert_eq!((tall[0].x, tall[1].x, tall[1].width), (0.0, 0.0, 410.0));
    }
}
