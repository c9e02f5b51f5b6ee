//! From the indices and values of bars to places and colours.

use std::ops::Range;

use super::Decimal;
use crate::trace::view::{Extent, View};
use crate::{Color, Rect};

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
    pub fn new(count: usize, view: &View, area: Rect, is_bare: bool) -> Self {
        let text = (area.width / 46.0).min(area.height / 20.0).clamp(10.0, 15.0).round();
        let padding = (area.width.min(area.height) / 30.0).clamp(4.0, 20.0);
        let room = area.inset(padding);
        let label_room = text * 1.5;
        let indices = if is_bare { 0.0 } else { text * 1.4 };
        let pointers = if is_bare || view.pointers.is_empty() { 0.0 } else { text * 2.4 };
        let ceiling = room.y + text * 0.6;
        let floor = room.bottom() - pointers - indices - STRIP_ROOM;

        let top = ceiling + label_room;
        let bottom = floor - if view.extent.least < 0.0 { label_room } else { 0.0 };
        // A pointer may stand one place past either end.
        let places = count as f32 + if pointers > 0.0 { 1.0 } else { 0.0 };
        let pitch = (room.width / places).min(WIDEST_BAR);
        let width = pitch * count as f32;
        let plot = Rect::new(room.center().x - width / 2.0, top, width, (bottom - top).max(1.0));
        Self { plot, pitch, text, ceiling, floor, extent: view.extent }
    }

    pub fn middle(&self, position: f32) -> f32 {
        self.plot.x + (position + 0.5) * self.pitch
    }

    pub fn level(&self, value: Decimal) -> f32 {
        let (low, high) = (self.extent.least.min(0.0), self.extent.most.max(0.0));
        let share = if high > low { (f64::from(value) - low) / (high - low) } else { 0.0 };
        self.plot.bottom() - share as f32 * self.plot.height
    }

    pub fn zero(&self) -> f32 {
        self.level(0.into())
    }

    pub fn color(&self, value: Decimal) -> Color {
        let Extent { least, most } = self.extent;
        let rank = if most > least { (f64::from(value) - least) / (most - least) } else { 0.0 };
        Color::from_hue(HUES.start + rank as f32 * (HUES.end - HUES.start))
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
