//! What is being looked at, and the mouse on it. None of this is on the timeline.

use kineograph::{Input, Pair, Point, Rect, Response, Size, Viewport};

use super::commands::{Coloring, Order, Tool};
use super::history::History;

/// A press that moves less than this is a click.
const CLICK_SLOP: f32 = 4.0;
const ZOOM_A_NOTCH: f32 = 1.5;

#[derive(Default)]
pub struct Camera {
    /// The file that holds the fills' code.
    pub main: Option<kineograph::Source>,
    pub coloring: Coloring,
    pub tool: Tool,
    pub viewport: Viewport,
    /// One for each lane, while pixels are coloured by order.
    pub histories: Vec<History>,
    /// Where the pictures were last drawn.
    pub places: Vec<Rect>,
    pub stroke: Option<Stroke>,
}

/// The picture that the mouse went down on, and its path since.
pub struct Stroke {
    place: Rect,
    pub path: Vec<Point>,
}

impl Camera {
    pub fn other_coloring(&self) -> Order {
        let is_paint = self.coloring == Coloring::Paint;
        Order::View(if is_paint { Coloring::Order } else { Coloring::Paint })
    }

    pub fn other_tool(&self) -> Order {
        Order::Tool(if self.tool == Tool::Fill { Tool::Wall } else { Tool::Fill })
    }

    pub fn set_zoom(&mut self, zoom: f32, size: Size) {
        self.viewport = self.viewport.zoomed(zoom, size, size.rect(), size.rect().center());
    }

    /// `size` is the picture's. A click does nothing on a pixel that `is_done`.
    pub fn input(
        &mut self,
        input: &Input,
        size: Size,
        is_done: impl Fn(Pair<i64>) -> bool,
    ) -> Response {
        let under = |point: Point| self.places.iter().copied().find(|place| place.contains(point));
        match *input {
            Input::Char('v' | 'V') => return Response::run(self.other_coloring()),
            Input::Char('w' | 'W') => return Response::run(self.other_tool()),
            Input::Char('o' | 'O') => return Response::run("choose"),
            Input::Drop(ref path) => return Response::run(Order::Image(path.clone())),
            Input::Wheel(point, notches) if let Some(place) = under(point) => {
                let zoom = self.viewport.zoom() * ZOOM_A_NOTCH.powf(notches);
                self.viewport = self.viewport.zoomed(zoom, size, place, point);
            }
            Input::Press(point) => {
                self.stroke = under(point).map(|place| Stroke { place, path: vec![point] });
            }
            Input::Drag(from, to) if let Some(stroke) = &mut self.stroke => match self.tool {
                Tool::Wall => stroke.path.push(to),
                Tool::Fill => self.viewport = self.viewport.dragged(stroke.place, to - from),
            },
            Input::Release(from, to) if let Some(stroke) = self.stroke.take() => {
                let pixel = |&point: &Point| self.pixel_at(point, stroke.place, size);
                if self.tool == Tool::Wall {
                    let mut corners: Vec<_> = stroke.path.iter().map(pixel).collect();
                    corners.dedup();
                    return Response::run(Order::Wall(corners));
                }
                if (to - from).length() < CLICK_SLOP && !is_done(pixel(&from)) {
                    return Response::run(Order::Fill(pixel(&from), None));
                }
            }
            _ => return Response::Ignored,
        }
        Response::Handled
    }

    /// The pixel of the picture that is nearest to `point`.
    fn pixel_at(&self, point: Point, place: Rect, size: Size) -> Pair<i64> {
        let Point { x, y } = self.viewport.position(size, place, point);
        let inside = |position: f32, side: u32| i64::from((position as u32).min(side - 1));
        Pair(inside(x, size.width), inside(y, size.height))
    }
}
