//! The pictures on the stage, and the mouse on them. None of this is on the timeline.

use kineograph::fill::Pixel;
use kineograph::{Canvas, Color, Command, Error, Frame, Input, Options, Picture, Point, Rect};
use kineograph::{Response, Result, Size, TextStyle, Viewport, grouped, theme};

use super::order::Order;
use super::painting::Painting;
use super::run::{Lane, Run};

/// The theme's yellow frontier would vanish into the post's yellow paint.
pub const FRONTIER: Color = Color::hex(0x1F5BFF);
/// The frontier among the colours of the order, which it must not drown.
pub const WAITING: Color = Color::hex(0x56606E);
pub const INKS: [Color; 3] = [theme::ACCENT, theme::GUESS, theme::GOOD];
const LABEL: f32 = 28.0;
/// A stack can hold millions of pixels. Only this many of the newest are marked.
const MOST_MARKED: usize = 60_000;
const ORDER_A_FRAME: u64 = 400_000;

#[derive(Default)]
pub struct Look {
    pub by_order: bool,
    pub draws_walls: bool,
    pub viewport: Viewport,
    orders: Vec<Order>,
    /// Where the pictures were last drawn.
    places: Vec<Rect>,
    /// The picture that the mouse went down on, and its path since.
    stroke: Option<(Rect, Vec<Point>)>,
}

fn choice(word: &str, off: &str, on: &str) -> Result<bool> {
    let valid = word == off || word == on;
    valid.then_some(word == on).ok_or(Error::new(format!("'{word}': expected {off} or {on}")))
}

impl Look {
    pub fn new(options: &Options) -> Result<Self> {
        let by_order = choice(options.text("view").unwrap_or("paint"), "paint", "order")?;
        Ok(Self { by_order, ..Self::default() })
    }

    pub fn command(&mut self, command: &Command, size: Size) -> Result {
        match command.name() {
            "view" => self.by_order = choice(command.rest()?, "paint", "order")?,
            "tool" => self.draws_walls = choice(command.rest()?, "fill", "wall")?,
            _ => {
                self.viewport = self.viewport.zoomed(
                    command.argument(0)?,
                    size,
                    size.rect(),
                    size.rect().center(),
                )
            }
        }
        Ok(())
    }

    pub fn input(&mut self, input: &Input, size: Size) -> Response {
        let under = |point: Point| self.places.iter().copied().find(|place| place.contains(point));
        match *input {
            Input::Char('v' | 'V') => self.by_order ^= true,
            Input::Char('w' | 'W') => self.draws_walls ^= true,
            Input::Drop(ref path) => return Response::Run(format!("image {path}")),
            Input::Wheel(point, amount) if let Some(place) = under(point) => {
                let zoom = self.viewport.zoom() * 1.5f32.powf(amount);
                self.viewport = self.viewport.zoomed(zoom, size, place, point);
            }
            Input::Press(point) => self.stroke = under(point).map(|place| (place, vec![point])),
            Input::Drag(from, to) => match &mut self.stroke {
                Some((_, path)) if self.draws_walls => path.push(to),
                Some((place, _)) => self.viewport = self.viewport.dragged(*place, to - from),
                None => {}
            },
            Input::Release(from, to) if let Some((place, path)) = self.stroke.take() => {
                let pixel = |&point: &Point| {
                    let Point { x, y } = self.viewport.position(size, place, point);
                    format!(
                        "{},{}",
                        (x as u32).min(size.width - 1),
                        (y as u32).min(size.height - 1)
                    )
                };
                if self.draws_walls {
                    let mut corners: Vec<_> = path.iter().map(pixel).collect();
                    corners.dedup();
                    return Response::Run(format!("wall {}", corners.join(" ")));
                } else if (to - from).length() < 4.0 {
                    return Response::Run(format!("fill {}", pixel(&from)));
                }
            }
            _ => return Response::Ignored,
        }
        Response::Handled
    }

    pub fn draw(&mut self, canvas: &mut Canvas, frame: &Frame, painting: &Painting, run: &Run) {
        let (size, racing) = (painting.size(), run.lanes.len() > 1 && !frame.bare);
        self.places = match (frame.bare, racing) {
            (true, _) => vec![frame.stage],
            (_, false) => vec![canvas.fit_pixels(size, frame.stage)],
            (_, true) => {
                let tiles = frame.stage.tiles(
                    run.lanes.len(),
                    size.width as f32 / size.height as f32,
                    LABEL,
                    10.0,
                );
                tiles.into_iter().map(|tile| tile.split_top(LABEL).1).collect()
            }
        };
        self.orders.retain(|order| self.by_order && order.is_of(run));
        for (index, (lane, place)) in run.lanes.iter().zip(self.places.clone()).enumerate() {
            if self.by_order {
                if self.orders.len() == index {
                    self.orders.push(Order::new(run, lane.flood.method(), size));
                }
                if !self.orders[index]
                    .catch_up(run.painted, if frame.live { ORDER_A_FRAME } else { u64::MAX })
                {
                    canvas.redraw_soon();
                }
            }
            self.draw_lane(canvas, frame, painting, run, index);
            if racing {
                draw_label(canvas, place, lane, INKS[index]);
            }
        }
        if let Some((_, path)) = self.stroke.as_ref().filter(|_| self.draws_walls) {
            canvas.path(path, 4.0, theme::TEXT);
        }
    }

    /// Builds a picture of just the pixels in view, and of a huge painting just a sample of those.
    fn draw_lane(
        &self,
        canvas: &mut Canvas,
        frame: &Frame,
        painting: &Painting,
        run: &Run,
        index: usize,
    ) {
        let (size, place, flood) = (painting.size(), self.places[index], &run.lanes[index].flood);
        let source = if frame.bare { size.rect() } else { self.viewport.source(size) };
        let stride = (source.width * canvas.pixel() / place.width - 0.01).ceil().clamp(1.0, 8192.0);
        if frame.bare && stride == 1.0 && !self.by_order {
            let mut painting = painting.clone();
            painting.paint(flood.painted(), run.color);
            return canvas.picture(&painting.flattened(), place);
        }
        let (left, top, every) = (source.x as u32, source.y as u32, stride as u32);
        let count =
            |from: u32, to: f32, side: u32| ((to.ceil() as u32).min(side) - from).div_ceil(every);
        let sample = Size::new(
            count(left, source.right(), size.width),
            count(top, source.bottom(), size.height),
        );

        let order = self.orders.get(index);
        let mut picture = Picture::from_fn(sample, |x, y| {
            let pixel = Pixel { x: left + x * every, y: top + y * every };
            match (flood.painted().contains(pixel), order) {
                (true, Some(order)) => order.color(pixel, run.painted),
                (true, None) => run.color,
                (false, Some(_)) => painting.color(pixel).mix(Color::BLACK, 0.6),
                (false, None) => painting.color(pixel),
            }
        });
        let marker = if order.is_some() { WAITING } else { FRONTIER };
        for Pixel { x, y } in flood.frontier().take(if frame.bare { 0 } else { MOST_MARKED }) {
            picture.set(x.wrapping_sub(left) / every, y.wrapping_sub(top) / every, marker);
        }
        let (x, y) = (source.x.fract() / stride, source.y.fract() / stride);
        canvas.picture_part(
            &picture,
            Rect::new(x, y, source.width / stride, source.height / stride),
            place,
        );
        if !frame.bare {
            self.viewport.draw_grid(canvas, size, place);
            canvas.outline(place.inset(-1.0), 0.0, 1.0, theme::LINE);
        }
    }
}

fn draw_label(canvas: &mut Canvas, place: Rect, lane: &Lane, ink: Color) {
    let line = Rect { y: place.y - 24.0, height: 22.0, ..place };
    let (name, style) = (lane.flood.method().to_string(), TextStyle::new(15.0, ink).bold());
    let (examined, waiting) =
        (grouped(lane.flood.examined()), grouped(lane.flood.frontier_len() as u64));
    let counts = match place.width {
        290.0.. => format!("{examined} examined, {waiting} waiting"),
        _ => format!("{examined} examined"),
    };
    let room = line.width - style.width(&name) - 6.0;
    canvas.text(&name, line.at(0.0, 0.5), style);
    canvas.text(
        &counts,
        line.at(1.0, 0.5),
        TextStyle::new(13.0, theme::MUTED).right().within(room),
    );
}
