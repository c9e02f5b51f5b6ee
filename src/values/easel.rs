//! What every view draws with: the canvas, the moment, and one look for what a step touched.

use super::Value;
use super::item::NOTHING;
use super::subject::Subject;
use crate::{Canvas, Color, Frame, Point, Rect, TextStyle, theme};

/// The longest that something takes to move, in seconds, and as a share of its step.
const GLIDE_SECONDS: f32 = 0.32;
const GLIDE_SHARE: f32 = 0.8;
/// Smaller text than this, in device pixels, is left out.
const SMALLEST_TEXT_PIXELS: f32 = 7.0;
/// The width of a digit, for its size.
pub const LETTER_WIDTH: f32 = 0.62;

/// Rises from 0 to 1 just after a step appears, gently at both ends.
pub fn glide(frame: &Frame) -> f32 {
    let seconds = GLIDE_SECONDS.min(GLIDE_SHARE / frame.rate as f32);
    if frame.is_hurried() || frame.age >= seconds {
        return 1.0;
    }
    let time = frame.age / seconds;
    time * time * (3.0 - 2.0 * time)
}

/// What a step did to an item. What it read has a thin edge, and what it wrote a thick one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Light {
    #[default]
    Off,
    Read,
    Written,
}

impl Light {
    pub fn tint(self, ground: Color) -> Color {
        match self {
            Self::Off => ground,
            Self::Read => tinted(ground, theme::ACCENT, 0.2),
            Self::Written => tinted(ground, theme::GUESS, 0.3),
        }
    }

    /// The width and the colour of its edge.
    pub fn edge(self) -> Option<(f32, Color)> {
        match self {
            Self::Off => None,
            Self::Read => Some((1.5, theme::ACCENT)),
            Self::Written => Some((3.0, theme::GUESS)),
        }
    }
}

/// `ground` under a wash of `color`, which the light theme keeps bright.
pub fn tinted(ground: Color, color: Color, share: f32) -> Color {
    let [red, green, blue, _] = theme::shown(color.faded(0.25)).channels();
    ground.mix(Color::rgb(red, green, blue), share)
}

/// The colour of a cell or a node with nothing special about it.
pub fn ground() -> Color {
    theme::SURFACE.mix(theme::LINE, 0.62)
}

/// An item that this step read or wrote, where it was drawn.
pub struct Touch {
    pub place: Rect,
    pub value: Value,
    pub light: Light,
    /// Which view it is in.
    pub view: usize,
}

pub struct Easel<'a> {
    pub canvas: &'a mut Canvas,
    pub frame: &'a Frame,
    pub glide: f32,
    /// Whether lights and pointers are left out, since they would flicker or are not wanted.
    pub is_plain: bool,
    pub is_interactive: bool,
    /// The number of the view that is being drawn.
    pub view: usize,
    pub touches: Vec<Touch>,
}

impl<'a> Easel<'a> {
    pub fn new(canvas: &'a mut Canvas, frame: &'a Frame, is_interactive: bool) -> Self {
        let is_plain = frame.bare || frame.is_hurried();
        let (glide, touches) = (glide(frame), Vec::new());
        Self { canvas, frame, glide, is_plain, is_interactive, view: 0, touches }
    }

    pub fn light(&self, light: Option<&Light>) -> Light {
        light.copied().filter(|_| !self.is_plain).unwrap_or_default()
    }

    pub fn can_be_read(&self, size: f32) -> bool {
        size >= SMALLEST_TEXT_PIXELS * self.canvas.pixel().max(0.8)
    }

    /// Makes a click in `place` ask where the item at `inner` came from.
    pub fn offer_origin(&mut self, place: Rect, subject: &Subject, inner: &[u32]) {
        if self.is_interactive {
            self.canvas.on_click(place, subject.origin(inner));
        }
    }

    pub fn note_touch(&mut self, place: Rect, value: &Value, light: Light) {
        if light != Light::Off && self.glide < 1.0 {
            self.touches.push(Touch { place, value: value.clone(), light, view: self.view });
        }
    }

    /// A cell or a node, with its label.
    pub fn tile(&mut self, place: Rect, radius: f32, fill: Color, label: &str, light: Light) {
        self.canvas.rounded_rect(place, radius, light.tint(fill));
        if let Some((width, color)) = light.edge() {
            self.canvas.outline(place, radius, width.min(place.height / 6.0), color);
        }
        let size = (place.height * 0.48).min(22.0);
        let is_faint = light == Light::Off && [NOTHING, "∞", "false", "·"].contains(&label);
        let style = TextStyle::new(1.0, theme::TEXT).bold();
        let room = place.width - (place.height * 0.16).max(radius * 0.4);
        // In halves, since each size is a new set of glyphs.
        let size = (size.min((room / style.width(label)).max(size.min(11.0))) * 2.0).floor() / 2.0;
        if self.can_be_read(size) {
            let style = TextStyle::new(size, if is_faint { theme::MUTED } else { theme::TEXT });
            let style = if light == Light::Off { style } else { style.bold() };
            self.canvas.text(label, place.center(), style.centered().within(room));
        }
    }

    /// A word in the middle of a view that has nothing else to show.
    pub fn say(&mut self, area: Rect, words: &str) {
        let style = TextStyle::new(13.0, theme::MUTED).centered().within(area.width);
        self.canvas.text(words, area.center(), style);
    }

    /// Carries a value that was read in one view to where it was written in another.
    pub fn draw_journeys(&mut self) {
        let touches = std::mem::take(&mut self.touches);
        let with = |light| touches.iter().filter(move |it| it.light == light).take(8);
        for written in with(Light::Written).filter(|_| !self.frame.backwards) {
            let is_source =
                |it: &&Touch| it.view != written.view && it.value.is_same(&written.value);
            if let Some(read) = with(Light::Read).find(is_source) {
                let label = written.value.label();
                let middle: Point = read.place.center().mix(written.place.center(), self.glide);
                let width = 20.0 + 14.0 * LETTER_WIDTH * label.chars().count() as f32;
                self.tile(Rect::around(middle, width, 28.0), 8.0, ground(), &label, Light::Written);
            }
        }
    }
}
