//! One fill, by one method or by all three in step.

use std::rc::Rc;

use kineograph::{Color, Series};

use super::fill::{Method, Tally};
use super::filler::Filler;
use super::mask::{Mask, Pixel};
use super::painting::Painting;
use super::settings::{Connect, Settings};

#[derive(Clone)]
pub struct Lane {
    pub filler: Filler,
    pub frontier_sizes: Series,
    /// The pixel that the last step painted, and the work done before that step.
    pub latest: Option<Pixel>,
    pub tally_before: Tally,
}

#[derive(Clone)]
pub struct Run {
    pub start: Pixel,
    pub color: Color,
    pub lanes: Vec<Lane>,
    pub painted: u64,
    /// The pixels of the right colour. Clones share it, so it also tells one run from another.
    pub fillable: Rc<Mask>,
    connect: Connect,
}

impl Run {
    pub fn new(painting: &Painting, start: Pixel, settings: Settings) -> Self {
        let Settings { methods, connect, tolerance, color } = settings;
        let fillable = Rc::new(painting.alike(start, tolerance.0));
        let mut run = Self { start, color, lanes: vec![], painted: 0, fillable, connect };
        for &method in methods.each() {
            run.lanes.push(Lane {
                filler: run.afresh(method),
                frontier_sizes: Series::default(),
                latest: None,
                tally_before: Tally::default(),
            });
        }
        run
    }

    /// This fill by `method`, before its first pixel.
    pub fn afresh(&self, method: Method) -> Filler {
        Filler::new(method, Mask::clone(&self.fillable), self.start, self.connect)
    }

    /// The first lane at its end, and how many pixels it has then painted.
    pub fn finished(&self) -> (Filler, u64) {
        let (mut filler, mut painted) = (self.lanes[0].filler.clone(), self.painted);
        while filler.step().is_some() {
            painted += 1;
        }
        (filler, painted)
    }

    /// The start, or if `wall` now covers that, the nearest pixel of this fill that it does not.
    pub fn start_beside(&self, wall: &Mask) -> Pixel {
        if !wall.contains(self.start) {
            return self.start;
        }
        let mut nearest_first = self.afresh(super::METHODS[0]);
        let mut pixels = std::iter::from_fn(|| nearest_first.step());
        pixels.find(|&pixel| !wall.contains(pixel)).unwrap_or(self.start)
    }

    #[inline]
    pub fn is_finished(&self) -> bool {
        self.lanes.iter().all(|lane| lane.filler.is_finished())
    }

    pub fn peak_frontier(&self) -> u32 {
        self.lanes.iter().map(|lane| lane.filler.peak_waiting).max().unwrap_or(0)
    }

    #[inline]
    pub fn step(&mut self) {
        self.painted += 1;
        for lane in &mut self.lanes {
            lane.tally_before = lane.filler.tally;
            lane.latest = lane.filler.step();
            lane.frontier_sizes.record(self.painted, lane.filler.tally.waiting as f32);
        }
    }
}
