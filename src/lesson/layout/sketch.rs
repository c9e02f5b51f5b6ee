//! Some marks on a baseline, with the room that they take. Lines, formulas and rows are all this.

use std::rc::Rc;

use crate::canvas::font::CAP_HEIGHT;
use crate::canvas::{Action, Canvas, Color, Point, Rect, TextStyle};
use crate::error::excerpt;
use crate::lesson::illustration::Illustration;

/// How far text reaches above and below its baseline, as shares of its size.
const ASCENT: f32 = 0.76;
const DESCENT: f32 = 0.22;

/// Its origin is the start of its baseline.
#[derive(Clone, Default)]
pub struct Sketch {
    pub width: f32,
    pub above: f32,
    pub below: f32,
    /// Each with the place of its origin.
    marks: Vec<(Point, Mark)>,
}

#[derive(Clone)]
pub enum Mark {
    Text(String, TextStyle),
    Fill { rect: Rect, radius: f32, color: Color },
    Path { points: Vec<Point>, width: f32, color: Color },
    Picture(Rect, Rc<Illustration>),
    Link(Rect, Rc<str>),
}

impl Mark {
    pub fn fill(rect: Rect, color: Color) -> Self {
        Self::Fill { rect, radius: 0.0, color }
    }
}

impl Sketch {
    pub fn text(text: &str, style: TextStyle) -> Self {
        Self {
            width: style.width(text),
            above: style.size() * ASCENT,
            below: style.size() * DESCENT,
            marks: vec![(Point::default(), Mark::Text(text.to_owned(), style))],
        }
    }

    /// Nothing yet, in a room that hangs from its baseline, as a row does.
    pub fn room(width: f32, height: f32) -> Self {
        Self { width, below: height, ..Self::default() }
    }

    pub fn height(&self) -> f32 {
        self.above + self.below
    }

    /// Adds a mark that takes no room.
    pub fn mark(&mut self, mark: Mark) {
        self.marks.push((Point::default(), mark));
    }

    /// As [`mark`](Self::mark), under all the others.
    pub fn mark_behind(&mut self, mark: Mark) {
        self.marks.insert(0, (Point::default(), mark));
    }

    /// Puts the origin of `other` at `(x, y)`, and grows to hold it.
    pub fn put(&mut self, other: Self, x: f32, y: f32) {
        self.width = self.width.max(x + other.width);
        self.above = self.above.max(other.above - y);
        self.below = self.below.max(other.below + y);
        let moved = other.marks.into_iter().map(|(place, mark)| (place + Point::new(x, y), mark));
        self.marks.extend(moved);
    }

    pub fn append(&mut self, other: Self) {
        self.put(other, self.width, 0.0);
    }

    pub fn moved(self, x: f32, y: f32) -> Self {
        let mut moved = Self::default();
        moved.put(self, x, y);
        moved
    }

    /// One below the other, on the baseline of the first.
    pub fn stack(parts: impl IntoIterator<Item = Self>) -> Self {
        let mut parts = parts.into_iter();
        let mut stack = parts.next().unwrap_or_default();
        for part in parts {
            let y = stack.below + part.above;
            stack.put(part, 0.0, y);
        }
        stack
    }

    /// Draws it with its top left at `corner`, unless it has been scrolled off the canvas.
    pub fn draw_if_seen(&self, canvas: &mut Canvas, corner: Point) {
        let place = canvas.transform.rect(Rect::new(corner.x, corner.y, self.width, self.height()));
        if place.bottom() < 0.0 || place.y > canvas.size.rect().height {
            return;
        }
        for (place, mark) in &self.marks {
            let origin = corner + Point::new(0.0, self.above) + *place;
            let moved = |rect: &Rect| Rect { x: rect.x + origin.x, y: rect.y + origin.y, ..*rect };
            match mark {
                Mark::Text(text, style) => {
                    let to_middle = Point::new(0.0, style.size() * CAP_HEIGHT / 2.0);
                    canvas.text(text, origin - to_middle, *style);
                }
                Mark::Fill { rect, radius: 0.0, color } => canvas.rect(moved(rect), *color),
                Mark::Fill { rect, radius, color } => {
                    canvas.rounded_rect(moved(rect), *radius, *color);
                }
                Mark::Path { points, width, color } => {
                    let points: Vec<_> = points.iter().map(|&point| point + origin).collect();
                    canvas.path(&points, *width, *color);
                }
                Mark::Picture(rect, illustration) => {
                    if let Some(picture) = illustration.picture_for(rect.width / canvas.pixel()) {
                        canvas.picture(&picture, moved(rect));
                    }
                }
                Mark::Link(rect, address) => {
                    canvas.hotspot(moved(rect), Action::Visit(address.to_string()));
                    // The words of a link can say anything, so the pointer shows where it leads.
                    if canvas.hovers(moved(rect)) {
                        canvas.tip = Some((canvas.transform.rect(moved(rect)), excerpt(address)));
                    }
                }
            }
        }
    }
}
