//! One fill, by one method or by all three in step.

use std::fmt;
use std::rc::Rc;
use std::str::FromStr;

use kineograph::fill::{Connect, Flood, Mask, Method, Pixel};
use kineograph::{Color, Series};

use super::painting::Painting;

/// One method, or all of them.
#[derive(Clone, Copy, PartialEq)]
pub struct Methods(&'static [Method]);

impl Methods {
    pub const QUEUE: Self = Self(&[Method::Queue]);
    pub const CHOICES: [Self; 4] = [
        Self::QUEUE,
        Self(&[Method::Stack]),
        Self(&[Method::Scanline]),
        Self(&[Method::Queue, Method::Stack, Method::Scanline]),
    ];
}

impl fmt::Display for Methods {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let [method] = self.0 { method.fmt(f) } else { f.write_str("all") }
    }
}

impl FromStr for Methods {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let choice = Self::CHOICES.into_iter().find(|methods| methods.to_string() == text);
        choice.ok_or("expected queue, stack, scanline or all")
    }
}

/// The largest difference from the start pixel, in any one channel, that still gets painted.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Tolerance(pub u8);

impl FromStr for Tolerance {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self).map_err(|_| "expected a number from 0 to 255")
    }
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub methods: Methods,
    pub connect: Connect,
    pub tolerance: Tolerance,
    pub color: Color,
}

#[derive(Clone)]
pub struct Lane {
    pub flood: Flood,
    pub frontier_sizes: Series,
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
        let mut run = Self { start, color, lanes: Vec::new(), painted: 0, fillable, connect };
        let lane = |&method| Lane { flood: run.afresh(method), frontier_sizes: Series::default() };
        run.lanes = methods.0.iter().map(lane).collect();
        run
    }

    /// This fill by `method`, before its first pixel.
    pub fn afresh(&self, method: Method) -> Flood {
        Flood::new(Mask::clone(&self.fillable), self.start, method, self.connect)
    }

    /// Every method paints the same region, so they all finish together.
    pub fn is_finished(&self) -> bool {
        self.lanes[0].flood.is_finished()
    }

    pub fn step(&mut self) {
        self.painted += 1;
        for lane in &mut self.lanes {
            lane.flood.next();
            lane.frontier_sizes.record(self.painted, lane.flood.frontier_len() as f32);
        }
    }
}
