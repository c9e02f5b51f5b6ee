//! What is being looked at: which plot, which panels, how closely. None of it is on the timeline.

use std::ops::Range;

use kineograph::{Error, Input, Key, Options, Point, Rect, Response, Result, Viewport};

use super::commands::{Focus, Order, Plot};
use super::field::{Field, SIZE};
use super::finding::{CUBE_CELLS, Finding, PAIR_CELLS};
use super::{cube, pairs};

/// A press that moves less than this is a click.
const CLICK_SLOP: f32 = 4.0;
const ZOOM_A_NOTCH: f32 = 1.5;

#[derive(Default)]
pub struct Camera {
    pub plot: Plot,
    /// The index of the enlarged panel.
    focus: Option<usize>,
    pub viewport: Viewport,
    pub strip: pairs::Strip,
    pub turn: cube::Turn,
    /// The index of each panel that is shown, and where it was last drawn.
    pub places: Vec<(usize, Rect)>,
    /// What the test of each of those found.
    pub findings: Vec<Finding>,
}

impl Focus {
    /// The index of the panel, if there are that many.
    pub fn index(self, panels: usize) -> Result<Option<usize>> {
        match self.0 {
            None => Ok(None),
            Some(number) if (1..=panels).contains(&number) => Ok(Some(number - 1)),
            Some(number) => {
                Err(Error::new(format!("there is no panel {number}: they run from 1 to {panels}")))
            }
        }
    }
}

pub fn checked_zoom(zoom: f32) -> Result<f32> {
    if !zoom.is_finite() || zoom <= 0.0 {
        return Err(Error::new(format!("zoom {zoom}: expected a number from 1 up")));
    }
    Ok(zoom)
}

impl Camera {
    pub fn new(options: &Options, panels: usize) -> Result<Self> {
        let mut camera = Self {
            plot: options.get("view")?.unwrap_or_default(),
            focus: Focus(options.get("focus")?).index(panels)?,
            ..Self::default()
        };
        camera.set_zoom(checked_zoom(options.get("zoom")?.unwrap_or(1.0))?);
        Ok(camera)
    }

    pub fn link(&self, options: &mut Options) {
        options.set("view", self.plot);
        options.set("zoom", self.zoom());
        match self.focus {
            Some(index) => options.set("focus", index + 1),
            None => options.remove("focus"),
        }
    }

    /// The enlarged panel. An undo may have taken it away.
    pub fn focus(&self, panels: usize) -> Option<usize> {
        self.focus.filter(|&index| index < panels)
    }

    pub fn shown(&self, panels: usize) -> Range<usize> {
        self.focus(panels).map_or(0..panels, |index| index..index + 1)
    }

    /// Tests each panel that is shown, as the present view shows it.
    pub fn examine(&mut self, fields: &[Field]) {
        let finding = |index: usize| match self.plot {
            Plot::Stars => Finding::of_stars(&fields[index]),
            Plot::Bits => Finding::of_bits(&fields[index]),
            Plot::Cube => Finding::of_points(cube::triples(&fields[index]), CUBE_CELLS),
            Plot::Pairs => {
                let pairs = self.strip.found(index, &fields[index]).iter();
                Finding::of_points(pairs.map(|pair| [pair.x, pair.y]), PAIR_CELLS)
            }
        };
        self.findings = self.shown(fields.len()).map(finding).collect();
    }

    /// Reads on for the pairs, if they are shown. Returns whether it has found them all.
    pub fn search(&mut self, fields: &[Field], live: bool) -> bool {
        let shown = self.shown(fields.len()).filter(|_| self.plot == Plot::Pairs);
        shown.filter(|&index| !self.strip.search(index, &fields[index], live)).count() == 0
    }

    pub fn enlarge(&mut self, focus: Option<usize>) {
        self.focus = focus;
        self.viewport = Viewport::default();
    }

    pub fn zoom(&self) -> f32 {
        if self.plot == Plot::Pairs { self.strip.zoom() } else { self.viewport.zoom() }
    }

    pub fn set_zoom(&mut self, zoom: f32) {
        if self.plot == Plot::Pairs {
            self.strip.set_zoom(zoom);
        } else {
            self.viewport = self.viewport.zoomed(zoom, SIZE, SIZE.rect(), SIZE.rect().center());
        }
    }

    pub fn input(&mut self, input: &Input, panels: usize) -> Response {
        let under = |point: Point| self.places.iter().copied().find(|(_, at)| at.contains(point));
        let toggle = |index: usize| {
            let number = if self.focus(panels) == Some(index) { None } else { Some(index + 1) };
            Response::run(Order::Focus(Focus(number)))
        };
        match *input {
            Input::Char('v' | 'V') => {
                let next = (self.plot as usize + 1) % Plot::ALL.len();
                return Response::run(Order::View(Plot::ALL[next]));
            }
            Input::Char(digit @ '1'..='9') => return toggle(digit as usize - '1' as usize),
            Input::Key(Key::Escape) => return self.focus(panels).map_or(Response::Ignored, toggle),
            Input::Release(from, to) if (to - from).length() < CLICK_SLOP => {
                return under(from).map_or(Response::Ignored, |(index, _)| toggle(index));
            }
            Input::Drag(from, to) if self.plot == Plot::Cube => self.turn.drag(to - from),
            Input::Drag(from, to) if let Some(&(_, place)) = self.places.first() => {
                self.viewport = self.viewport.dragged(place, to - from);
            }
            Input::Wheel(_, notches) if self.plot == Plot::Pairs => {
                self.strip.set_zoom(self.zoom() * notches.exp2());
            }
            Input::Wheel(point, notches) if let Some((_, place)) = under(point) => {
                let zoom = self.zoom() * ZOOM_A_NOTCH.powf(notches);
                self.viewport = self.viewport.zoomed(zoom, SIZE, place, point);
            }
            _ => return Response::Ignored,
        }
        Response::Handled
    }
}
