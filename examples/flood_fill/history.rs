//! Colours each pixel by when it was painted, so that a still picture shows a method's order.

use std::rc::Rc;

use kineograph::Color;

use super::fill::Method;
use super::filler::Filler;
use super::mask::{Mask, Pixel};
use super::run::Run;

/// From first to last. It grows lighter all the way, so it reads without colour vision too.
pub const RAMP: [Color; 5] = [
    Color::hex(0x3B1A8C),
    Color::hex(0x9C2A9A),
    Color::hex(0xE4566E),
    Color::hex(0xFBA23A),
    Color::hex(0xF7F4A0),
];

/// When each pixel gets painted. It is found by running the fill again, which keeps it out of
/// the state that the timeline copies.
pub struct History {
    fillable: Rc<Mask>,
    scout: Filler,
    found: u32,
    width: usize,
    steps: Vec<u32>,
}

impl History {
    pub fn new(run: &Run, method: Method) -> Self {
        let size = run.fillable.size();
        Self {
            fillable: Rc::clone(&run.fillable),
            scout: run.afresh(method),
            found: 0,
            width: size.width as usize,
            steps: vec![0; size.area()],
        }
    }

    pub fn is_of(&self, run: &Run) -> bool {
        Rc::ptr_eq(&self.fillable, &run.fillable)
    }

    /// Works towards knowing the first `painted` pixels, but for at most `most` more.
    /// Returns whether it knows them.
    pub fn catch_up(&mut self, painted: u64, most: u64) -> bool {
        let missing = painted.saturating_sub(self.found.into());
        for _ in 0..missing.min(most) {
            let Some(Pixel { x, y }) = self.scout.step() else { return true };
            self.steps[usize::from(y) * self.width + usize::from(x)] = self.found;
            self.found += 1;
        }
        missing <= most
    }

    /// The colour of a pixel that is among the first `painted`.
    #[inline]
    pub fn color(&self, Pixel { x, y }: Pixel, painted: u64) -> Color {
        let along =
            self.steps[usize::from(y) * self.width + usize::from(x)] as f32 / painted as f32 * 4.0;
        let stop = (along as usize).min(3);
        RAMP[stop].mix(RAMP[stop + 1], along - stop as f32)
    }
}
