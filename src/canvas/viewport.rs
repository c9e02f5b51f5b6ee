//! Zooming into a picture and moving about in it.

use super::{Canvas, Color, Point, Rect, Size};

/// Which part of a picture is being looked at. The default is all of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// In fractions of the picture.
    part: Rect,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { part: Rect::new(0.0, 0.0, 1.0, 1.0) }
    }
}

impl Viewport {
    /// The magnification: 1 shows everything.
    pub fn zoom(self) -> f32 {
        1.0 / self.part.width
    }

    /// Magnified `zoom` times, with what shows at `anchor` in `place` staying there.
    /// At least eight pixels of a picture of `size` stay in view.
    pub fn zoomed(self, zoom: f32, size: Size, place: Rect, anchor: Point) -> Self {
        let deepest = (size.width.max(size.height) as f32 / 8.0).max(1.0);
        let side = 1.0 / zoom.max(1.0).min(deepest);
        let corner = self.part.corner() + fraction(place, anchor) * (self.part.width - side);
        Self::showing(corner, side)
    }

    /// After dragging the picture in `place` by `offset`.
    pub fn dragged(self, place: Rect, offset: Point) -> Self {
        let moved = fraction(place, place.corner() + offset) * self.part.width;
        Self::showing(self.part.corner() - moved, self.part.width)
    }

    /// The visible part of a picture of `size`, in its pixels.
    pub fn source(self, size: Size) -> Rect {
        let (whole, part) = (size.rect(), self.part);
        let corner = whole.at(part.x, part.y);
        Rect::new(corner.x, corner.y, whole.width * part.width, whole.height * part.height)
    }

    /// The position in a picture of `size` that shows at `point` in `place`.
    pub fn position(self, size: Size, place: Rect, point: Point) -> Point {
        let Point { x, y } = fraction(place, point);
        self.source(size).at(x, y)
    }

    /// Draws lines between the pixels of a picture of `size`, once they are large enough.
    pub fn draw_grid(self, canvas: &mut Canvas, size: Size, place: Rect) {
        let source = self.source(size);
        let pitch = place.width / source.width;
        if pitch < 10.0 {
            return;
        }
        let (color, thin) = (Color::hex(0x808080).faded(0.4), canvas.pixel());
        let offsets = |start: f32, length: f32| {
            let edges = start.floor() as u32 + 1..(start + length).ceil() as u32;
            edges.map(move |edge| (edge as f32 - start) * pitch)
        };
        for offset in offsets(source.x, source.width) {
            canvas.rect(Rect { x: place.x + offset, width: thin, ..place }, color);
        }
        for offset in offsets(source.y, source.height) {
            canvas.rect(Rect { y: place.y + offset, height: thin, ..place }, color);
        }
    }

    fn showing(corner: Point, side: f32) -> Self {
        let inside = |edge: f32| edge.min(1.0 - side).max(0.0);
        Self { part: Rect::new(inside(corner.x), inside(corner.y), side, side) }
    }
}

fn fraction(place: Rect, point: Point) -> Point {
    let offset = point - place.corner();
    Point::new(offset.x / place.width.max(1e-3), offset.y / place.height.max(1e-3))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zooming_keeps_the_anchor_and_dragging_stops_at_the_edge() {
        let (size, place) = (Size::new(200, 100), Rect::new(10.0, 10.0, 400.0, 200.0));
        let anchor = Point::new(310.0, 60.0);
        let view = Viewport::default().zoomed(4.0, size, place, anchor);
        assert_eq!(view.position(size, place, anchor), Point::new(150.0, 25.0));
        let dragged = view.dragged(place, Point::new(9000.0, -9000.0));
        assert_eq!(dragged.source(size), Rect::new(0.0, 75.0, 50.0, 25.0));
    }
}
