//! Drawing, recorded as a list of shapes in device pixels that any renderer can paint.

mod button;
mod chart;
mod clip;
mod color;
mod document;
pub(crate) mod font;
mod geometry;
mod legend;
mod panel;
mod picture;
mod picture_file;
mod shapes;
mod text;
pub mod theme;
mod viewport;

pub use button::Button;
pub(crate) use button::{Action, Hotspot, Menu};
pub use chart::{Chart, Series};
pub use color::Color;
pub use document::Document;
pub use geometry::{Point, Rect, Size};
pub use legend::Sign;
pub use panel::Panel;
pub(crate) use panel::Pass;
pub use picture::Picture;
pub(crate) use picture_file::PictureTags;
pub(crate) use text::Text;
pub use text::{TextStyle, grouped};
pub(crate) use theme::Theme;
pub use viewport::Viewport;

/// What a scene draws on. The same calls reach the window and every export.
///
/// Later shapes cover earlier ones. Lengths are in the units of [`Frame::stage`](crate::Frame).
pub struct Canvas {
    pub(crate) size: Size,
    pub(crate) shapes: Vec<Shape>,
    pub(crate) hotspots: Vec<Hotspot>,
    pub(crate) transform: Transform,
    /// In device pixels.
    pub(crate) pointer: Option<Point>,
    pub(crate) wants_redraw: bool,
    /// Whether buttons keep their places unseen, as in a full screen at rest.
    pub(crate) hides_buttons: bool,
    /// A control that the user attends to, in device pixels, and what it is for.
    pub(crate) tip: Option<(Rect, String)>,
    /// How much further the panel would have to be scrolled to show that control.
    pub(crate) wanted_scroll: f32,
    /// How many charts have been drawn.
    pub(crate) charts: usize,
    /// The panel's headings, captions and statuses, for a screen reader.
    pub(crate) story: Vec<String>,
    /// Each line of text as it was written, with its place in device pixels.
    #[cfg(test)]
    pub(crate) written: Vec<(String, Rect)>,
    /// The lines of captions that the panel had no room for.
    #[cfg(test)]
    pub(crate) untold: Vec<String>,
}

/// A primitive, in device pixels.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    /// With its edges on whole pixels.
    Rect {
        rect: Rect,
        color: Color,
    },
    Polygon {
        points: Vec<Point>,
        round: Option<Round>,
        color: Color,
    },
    Stroke {
        points: Vec<Point>,
        round: Option<Round>,
        closed: bool,
        width: f32,
        color: Color,
    },
    Text(Text),
    /// The part `source` of a picture, stretched over `rect`.
    Picture {
        picture: Picture,
        source: Rect,
        rect: Rect,
        smooth: bool,
    },
}

impl Shape {
    /// The tip of a line's corner is cut off if it would be longer than this many widths. Those of
    /// an equilateral triangle, at 2, all stay.
    pub const MITRE_LIMIT: f32 = 2.2;

    /// The place of a rectangle, rounded or not, or of a picture.
    pub fn block(&self) -> Option<Rect> {
        match self {
            Self::Rect { rect, .. } | Self::Picture { rect, .. } => Some(*rect),
            Self::Polygon { round, .. } => round.map(|round| round.rect),
            Self::Stroke { .. } | Self::Text(_) => None,
        }
    }
}

/// The circle or the rounded rectangle that some points follow, for the formats that have curves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Round {
    pub rect: Rect,
    pub radius: f32,
}

/// From drawing units to device pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Transform {
    pub origin: Point,
    pub scale: f32,
}

impl Transform {
    pub fn point(self, point: Point) -> Point {
        self.origin + point * self.scale
    }

    pub fn rect(self, rect: Rect) -> Rect {
        let corner = self.point(rect.corner());
        Rect::new(corner.x, corner.y, rect.width * self.scale, rect.height * self.scale)
    }

    pub fn undo(self, device: Point) -> Point {
        (device - self.origin) * (1.0 / self.scale)
    }
}

impl Canvas {
    /// A canvas of `size` device pixels, `scale` of them to a unit, filled with the background.
    pub(crate) fn new(size: Size, scale: f32) -> Self {
        font::take_arrivals();
        Self {
            size,
            shapes: vec![Shape::Rect { rect: size.rect(), color: theme::BACKGROUND }],
            hotspots: Vec::new(),
            transform: Transform { origin: Point::default(), scale },
            pointer: None,
            wants_redraw: false,
            hides_buttons: false,
            tip: None,
            wanted_scroll: 0.0,
            charts: 0,
            story: Vec::new(),
            #[cfg(test)]
            written: Vec::new(),
            #[cfg(test)]
            untold: Vec::new(),
        }
    }

    /// Draws in `theme`. It is called once for a canvas, around all that is drawn.
    pub(crate) fn themed<T>(&mut self, theme: Theme, draw: impl FnOnce(&mut Self) -> T) -> T {
        theme.during(|| {
            let result = draw(self);
            for shape in &mut self.shapes {
                match shape {
                    Shape::Rect { color, .. }
                    | Shape::Polygon { color, .. }
                    | Shape::Stroke { color, .. }
                    | Shape::Text(Text { color, .. }) => *color = theme::shown(*color),
                    Shape::Picture { .. } => {}
                }
            }
            result
        })
    }

    /// The whole canvas, in the outermost units.
    pub(crate) fn bounds(&self) -> Rect {
        let corner = self.transform.undo(self.size.rect().at(1.0, 1.0));
        Rect::new(0.0, 0.0, corner.x, corner.y)
    }

    /// Draws with the origin at `corner` and units `zoom` times as long.
    pub(crate) fn within<T>(
        &mut self,
        corner: Point,
        zoom: f32,
        draw: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outer = self.transform;
        let origin = outer.point(corner);
        let origin = Point::new(origin.x.round(), origin.y.round());
        self.transform = Transform { origin, scale: outer.scale * zoom };
        let result = draw(self);
        self.transform = outer;
        result
    }

    /// The length of one device pixel.
    pub fn pixel(&self) -> f32 {
        1.0 / self.transform.scale
    }

    /// Where the mouse is, if there is one.
    pub(crate) fn pointer(&self) -> Option<Point> {
        self.pointer.map(|device| self.transform.undo(device))
    }

    /// Whether the mouse is over `rect`.
    pub fn hovers(&self, rect: Rect) -> bool {
        self.pointer().is_some_and(|pointer| rect.contains(pointer))
    }

    /// Asks for another frame even while paused, for a drawing that is not complete yet.
    pub fn redraw_soon(&mut self) {
        self.wants_redraw = true;
    }
}
