//! What a fill works on: the pixels that wait, and the picture.

use std::collections::VecDeque;

use super::mask::{Mask, Pixel};
use super::settings::Connect;

/// West, east, north and south, and then the corners.
const DIRECTIONS: &[(i16, i16)] =
    &[(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];

/// A way to fill. Its name is that of its function.
#[derive(Clone, Copy)]
pub struct Method {
    pub name: &'static str,
    /// Takes one waiting pixel, and deals with it.
    pub visit: fn(&mut Fill),
}

impl Method {
    pub const fn new(name: &'static str, visit: fn(&mut Fill)) -> Self {
        Self { name, visit }
    }
}

/// The work that a fill has done up to some moment.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// The pixels that have been taken from those waiting.
    pub taken: u32,
    /// How often a pixel's colour has been tested.
    pub examined: u32,
    /// The pixels that wait, with repeats, and with the one that is being painted.
    pub waiting: u32,
}

impl Tally {
    /// How many pixels have been made to wait, with the first.
    pub fn added(self) -> u32 {
        self.taken + self.waiting.saturating_sub(1)
    }
}

#[derive(Clone)]
pub struct Fill {
    pub waiting: VecDeque<Pixel>,
    /// The pixels of the old colour that are neither painted nor claimed.
    open: Mask,
    directions: &'static [(i16, i16)],
    pub(super) taken: u32,
    pub(super) examined: u32,
    /// The pixels that the latest visit painted. They are shown one by one, each with its tally.
    pub(super) wet: Vec<(Pixel, Tally)>,
}

impl Fill {
    pub fn new(open: Mask, start: Pixel, connect: Connect) -> Self {
        let directions = if connect == Connect::Four { &DIRECTIONS[..4] } else { DIRECTIONS };
        Self { waiting: [start].into(), open, directions, taken: 0, examined: 0, wet: Vec::new() }
    }

    /// Whether `pixel` is in the picture, is not painted yet, and has the colour that the start
    /// pixel had, within the tolerance.
    #[inline]
    pub fn has_old_color(&mut self, pixel: Pixel) -> bool {
        self.examined = self.examined.wrapping_add(1);
        self.open.contains(pixel)
    }

    /// Marks `pixel` as spoken for, so that it no longer counts as having the old colour.
    #[inline]
    pub fn claim(&mut self, pixel: Pixel) {
        self.open.remove(pixel);
    }

    /// Paints `pixel`. Each one is a step of the animation.
    #[inline]
    pub fn paint(&mut self, pixel: Pixel) {
        self.claim(pixel);
        let waiting = self.waiting.len() as u32 + 1;
        self.wet.push((pixel, Tally { taken: self.taken, examined: self.examined, waiting }));
    }

    /// The way to each of a pixel's four neighbours, or of its eight.
    #[inline]
    pub fn directions(&self) -> &'static [(i16, i16)] {
        self.directions
    }

    /// Whether the user has asked for eight neighbours, and not four.
    #[inline]
    pub fn joins_corners(&self) -> bool {
        self.directions.len() > 4
    }
}
