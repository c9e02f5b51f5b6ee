//! What is being looked at: which view, which panels, how closely. None of it is on the timeline.

use std::ops::Range;
use std::str::FromStr;

use kineograph::{Canvas, Color, Command, Error, Frame, Input, Key, Options, Point, Rect};
use kineograph::{Response, Result, TextStyle, Viewport, grouped, theme};

use super::field::{Field, SIDE, SIZE, uniform};
use super::{bits, cube, pairs};

const LABEL: f32 = 28.0;

/// A colour for each panel's name and its line in the charts.
pub const INKS: [Color; 9] = [
    theme::ACCENT,
    theme::GOOD,
    Color::hex(0xE58FC0),
    theme::GUESS,
    Color::hex(0xFFB3A0),
    Color::hex(0xA99BFF),
    Color::hex(0xB5D66B),
    Color::hex(0xE8C9A0),
    Color::hex(0x7FE3E0),
];

#[derive(Clone, Copy, Default, PartialEq)]
pub enum View {
    #[default]
    Stars,
    Pairs,
    Bits,
    Cube,
}

impl View {
    pub const ALL: [Self; 4] = [Self::Stars, Self::Pairs, Self::Bits, Self::Cube];

    pub fn name(self) -> &'static str {
        ["stars", "pairs", "bits", "cube"][self as usize]
    }
}

impl FromStr for View {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let view = Self::ALL.into_iter().find(|view| view.name() == text);
        view.ok_or("expected stars, pairs, bits or cube")
    }
}

#[derive(Default)]
pub struct Look {
    pub view: View,
    focus: Option<usize>,
    viewport: Viewport,
    pub strip: pairs::Strip,
    pub turn: cube::Turn,
    /// Where each panel that is shown was last drawn.
    places: Vec<(usize, Rect)>,
}

impl Look {
    pub fn new(options: &Options, panels: usize) -> Result<Self> {
        let mut look = Self { view: options.get("view")?.unwrap_or_default(), ..Self::default() };
        look.focus = options.get("focus")?.map(|number| panel_index(number, panels)).transpose()?;
        look.set_zoom(options.get("zoom")?.unwrap_or(1.0))?;
        Ok(look)
    }

    pub fn link(&self, options: &mut Options) {
        options.set("view", self.view.name());
        options.set("zoom", self.zoom());
        options.remove("focus");
        self.focus.inspect(|index| options.set("focus", index + 1));
    }

    /// The enlarged panel. An undo may have taken it away.
    pub fn focus(&self, panels: usize) -> Option<usize> {
        self.focus.filter(|&index| index < panels)
    }

    pub fn shown(&self, panels: usize) -> Range<usize> {
        self.focus(panels).map_or(0..panels, |index| index..index + 1)
    }

    pub fn enlarge(&mut self, focus: Option<usize>) {
        (self.focus, self.viewport) = (focus, Viewport::default());
    }

    pub fn zoom(&self) -> f32 {
        if self.view == View::Pairs { self.strip.zoom() } else { self.viewport.zoom() }
    }

    fn set_zoom(&mut self, zoom: f32) -> Result {
        if !(zoom.is_finite() && zoom > 0.0) {
            return Err(Error::new(format!("zoom {zoom}: expected a number from 1 up")));
        }
        match self.view {
            View::Pairs => self.strip.set_zoom(zoom),
            _ => {
                self.viewport = self.viewport.zoomed(zoom, SIZE, SIZE.rect(), SIZE.rect().center())
            }
        }
        Ok(())
    }

    pub fn command(&mut self, command: &Command, panels: usize) -> Result {
        match (command.name(), command.rest()?) {
            ("view", _) => self.view = command.argument(0)?,
            ("zoom", _) => self.set_zoom(command.argument(0)?)?,
            ("focus", "off") => self.enlarge(None),
            ("focus", _) => self.enlarge(Some(panel_index(command.argument(0)?, panels)?)),
            ("turn", "edge") => self.turn = cube::Turn::EDGE_ON,
            ("turn", "free") => self.turn = cube::Turn::default(),
            _ => return Err(Error::new("expected turn edge or turn free")),
        }
        Ok(())
    }

    pub fn input(&mut self, input: &Input, panels: usize) -> Response {
        let under = |point: Point| self.places.iter().copied().find(|(_, at)| at.contains(point));
        let toggle = |index: usize| match self.focus(panels) {
            Some(focus) if focus == index => Response::Run("focus off".into()),
            _ => Response::Run(format!("focus {}", index + 1)),
        };
        match *input {
            Input::Char('v' | 'V') => self.view = View::ALL[(self.view as usize + 1) % 4],
            Input::Char(digit @ '1'..='9') => return toggle(digit as usize - '1' as usize),
            Input::Key(Key::Escape) => return self.focus(panels).map_or(Response::Ignored, toggle),
            Input::Release(from, to) if (to - from).length() < 4.0 => {
                return under(from).map_or(Response::Ignored, |(index, _)| toggle(index));
            }
            Input::Drag(from, to) if self.view == View::Cube => self.turn.drag(to - from),
            Input::Drag(from, to) if let Some(&(_, place)) = self.places.first() => {
                self.viewport = self.viewport.dragged(place, to - from);
            }
            Input::Wheel(_, amount) if self.view == View::Pairs => {
                self.strip.set_zoom(self.zoom() * amount.exp2());
            }
            Input::Wheel(point, amount) if let Some((_, place)) = under(point) => {
                let zoom = self.zoom() * 1.5f32.powf(amount);
                self.viewport = self.viewport.zoomed(zoom, SIZE, place, point);
            }
            _ => return Response::Ignored,
        }
        Response::Handled
    }

    pub fn draw(&mut self, canvas: &mut Canvas, frame: &Frame, fields: &[Field]) {
        let shown = self.shown(fields.len());
        self.places = shown.clone().zip(places(canvas, frame, shown.len())).collect();
        for &(index, place) in &self.places {
            let field = &fields[index];
            if self.view != View::Stars {
                canvas.rect(place, Color::BLACK);
            }
            match self.view {
                View::Stars => {
                    let source = self.viewport.source(SIZE);
                    let shrunk = !frame.bare && place.width / canvas.pixel() < source.width - 1.0;
                    canvas.picture_part(&field.picture(shrunk), source, place);
                    if !frame.bare {
                        self.viewport.draw_grid(canvas, SIZE, place);
                    }
                }
                View::Pairs => self.strip.draw(canvas, frame, place, index, field),
                View::Bits => bits::draw(canvas, frame, place, field),
                View::Cube => cube::draw(canvas, frame, place, field, &mut self.turn),
            }
            if !frame.bare {
                draw_label(canvas, place, field, INKS[index]);
                if matches!(self.view, View::Stars | View::Pairs) && self.zoom() > 1.0 {
                    let text = format!("{}×", grouped(self.zoom().round() as u64));
                    draw_tag(
                        canvas,
                        place.at(1.0, 1.0) - Point::new(0.0, 32.0),
                        &text,
                        theme::LINE,
                        theme::TEXT,
                    );
                }
            }
        }
    }
}

fn panel_index(number: usize, panels: usize) -> Result<usize> {
    let index = number.checked_sub(1).filter(|&index| index < panels);
    index.ok_or(Error::new(format!("there is no panel {number}: they run from 1 to {panels}")))
}

fn places(canvas: &Canvas, frame: &Frame, count: usize) -> Vec<Rect> {
    if frame.bare {
        let (side, columns) = (SIDE as f32, (frame.stage.width / SIDE as f32) as usize);
        let at = |n: usize| {
            Rect::new((n % columns) as f32 * side, (n / columns) as f32 * side, side, side)
        };
        return (0..count).map(at).collect();
    }
    let tiles = frame.stage.tiles(count, 1.0, LABEL, 10.0);
    tiles.into_iter().map(|tile| canvas.fit_pixels(SIZE, tile.split_top(LABEL).1)).collect()
}

/// The name and the count above a panel, and a verdict on it.
fn draw_label(canvas: &mut Canvas, place: Rect, field: &Field, ink: Color) {
    let line = Rect { y: place.y - 24.0, height: 22.0, ..place };
    let (lit, expected) =
        (grouped(field.lit.into()), grouped(uniform(field.stars).expected().round() as u64));
    let (name, count, size) = match place.width {
        280.0.. => (15.0, format!("{lit} lit, {expected} expected"), 13.0),
        180.0.. => (14.0, format!("{lit} / {expected}"), 12.0),
        140.0.. => (12.0, format!("{lit}/{expected}"), 10.5),
        _ => (12.0, lit, 11.0),
    };
    let count_style = TextStyle::new(size, theme::MUTED).right();
    let room = line.width - count_style.width(&count) - 6.0;
    canvas.text(&count, line.at(1.0, 0.5), count_style);
    canvas.text(
        &field.kind().to_string(),
        line.at(0.0, 0.5),
        TextStyle::new(name, ink).bold().within(room),
    );
    if field.is_suspect() {
        canvas.outline(place.inset(-2.0), 2.0, 2.0, theme::CONFLICT);
        draw_tag(canvas, place.at(1.0, 0.0), "suspect", theme::CONFLICT, Color::BLACK);
    } else if field.stars > 0 {
        draw_tag(canvas, place.at(1.0, 0.0), "passes", theme::SURFACE.faded(0.85), theme::MUTED);
    }
}

/// A word on a plate, just inside `top_right`.
fn draw_tag(canvas: &mut Canvas, top_right: Point, text: &str, plate: Color, ink: Color) {
    let style = TextStyle::new(12.0, ink).bold().centered();
    let width = style.width(text) + 12.0;
    let tag = Rect::new(top_right.x - width - 5.0, top_right.y + 5.0, width, 20.0);
    canvas.rounded_rect(tag, 5.0, plate);
    canvas.text(text, tag.center(), style);
}
