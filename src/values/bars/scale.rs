//! From the indices and values of bars to places and colours.

use std::ops::Range;

use super::Chart;
use crate::values::Extent;
use crate::values::pointers::{BRACKET_ROOM, POINTER_ROOM};
use crate::{Color, Rect, theme};

const WIDEST_BAR: f32 = 84.0;
/// The hues of the lowest and the highest bar, so that sorted bars make a rainbow. It leaves out
/// green, which is for the settled.
const HUES: Range<f32> = 212.0..395.0;
/// Below the bars, for the strip of a settled one.
const STRIP_ROOM: f32 = 8.0;

pub struct Scale {
    pub plot: Rect,
    /// From one bar to the next.
    pub pitch: f32,
    /// The size of small text, which the margins are measured by.
    pub text: f32,
    /// Where the bars' room begins and ends, with their numbers.
    pub ceiling: f32,
    pub floor: f32,
    extent: Extent,
}

impl Scale {
    pub fn new(chart: &Chart, area: Rect, is_bare: bool) -> Self {
        let text = (area.width / 46.0).min(area.height / 20.0).clamp(10.0, 15.0).round();
        let padding = (area.width.min(area.height) / 30.0).clamp(4.0, 20.0);
        let room = area.inset(padding);
        let label_room = text * 1.5;
        let indices = if is_bare { 0.0 } else { text * 1.4 };
        let pointers = if is_bare || !chart.has_pointers { 0.0 } else { text * POINTER_ROOM };
        let brackets = if is_bare { 0.0 } else { text * BRACKET_ROOM * chart.bracket_lines as f32 };
        let ceiling = room.y + text * 0.6;
        let floor = room.bottom() - brackets - pointers - indices - STRIP_ROOM;

        let top = ceiling + label_room;
        let bottom = floor - if chart.extent.least < 0.0 { label_room } else { 0.0 };
        // A pointer may stand one place past either end.
        let places = chart.places.max(1) as f32 + if pointers > 0.0 { 1.0 } else { 0.0 };
        let pitch = (room.width / places).min(WIDEST_BAR);
        let width = pitch * chart.places.max(1) as f32;
        let plot = Rect::new(room.center().x - width / 2.0, top, width, (bottom - top).max(1.0));
        Self { plot, pitch, text, ceiling, floor, extent: chart.extent }
    }

    pub fn middle(&self, position: f32) -> f32 {
        self.plot.x + (position + 0.5) * self.pitch
    }

    /// An infinite bar reaches the edge.
    pub fn level(&self, value: f64) -> f32 {
        let (low, high) = (self.extent.least.min(0.0), self.extent.most.max(0.0));
        let share = (if value.is_nan() { 0.0 } else { value } - low) / (high - low).max(1e-300);
        self.plot.bottom() - share.clamp(0.0, 1.0) as f32 * self.plot.height
    }

    pub fn zero(&self) -> f32 {
        self.level(0.0)
    }

    pub fn color(&self, value: f64) -> Color {
        if !value.is_finite() {
            return theme::LINE;
        }
        let Extent { least, most } = self.extent;
        let rank = if most > least { (value - least) / (most - least) } else { 0.0 };
        Color::from_hue(HUES.start + rank.clamp(0.0, 1.0) as f32 * (HUES.end - HUES.start))
    }

    /// The strip under a bar that shows it is settled.
    pub fn strip(&self, x: f32, width: f32) -> Rect {
        Rect::new(x, self.floor + STRIP_ROOM / 2.0, width, STRIP_ROOM / 2.0)
    }

    /// The middle of the row of indices.
    pub fn index_row(&self) -> f32 {
        self.floor + STRIP_ROOM + self.text * 0.8
    }
}
