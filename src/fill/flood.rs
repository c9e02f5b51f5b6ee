//! The three fills. Each marks where it has been, so it ends whatever colour it paints.

use std::collections::VecDeque;
use std::fmt;
use std::str::FromStr;

use super::mask::{Mask, Pixel, Spot};

/// The order in which a fill paints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// The post's: every neighbour joins a queue, and is tested when it leaves.
    Queue,
    /// The newest pixel first. A pixel is tested before it joins, and joins once.
    Stack,
    /// A whole run of a row at a time, remembering one pixel of each run above and below.
    Scanline,
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["queue", "stack", "scanline"][*self as usize])
    }
}

/// Which pixels count as neighbours. It reads from and prints as `4` or `8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connect {
    /// Those that share a side.
    Four = 4,
    /// Those that share a side or a corner.
    Eight = 8,
}

impl fmt::Display for Connect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (*self as u8).fmt(f)
    }
}

impl FromStr for Connect {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        [Self::Four, Self::Eight]
            .into_iter()
            .find(|c| c.to_string() == text)
            .ok_or("expected 4 or 8")
    }
}

/// A fill under way. As an iterator it paints, and gives each pixel as it does.
#[derive(Clone, Debug)]
pub struct Flood {
    method: Method,
    connect: Connect,
    /// The pixels of the right colour that the fill has not claimed yet.
    open: Mask,
    painted: Mask,
    frontier: VecDeque<Spot>,
    /// The pixel to paint next, found ahead so that the last step is known to be the last.
    due: Option<Spot>,
    /// For `Scanline`: whether the row above, and the row below, is inside a noted run.
    in_run: [bool; 2],
    examined: u64,
    peak_frontier: usize,
}

impl Flood {
    /// A fill of the part of `fillable` that is connected to `start`.
    pub fn new(fillable: Mask, start: Pixel, method: Method, connect: Connect) -> Self {
        let mut flood = Self {
            method,
            connect,
            painted: Mask::new(fillable.size()),
            frontier: fillable.spot(start).filter(|&spot| fillable.has(spot)).into_iter().collect(),
            open: fillable,
            due: None,
            in_run: [false; 2],
            examined: 0,
            peak_frontier: 0,
        };
        flood.peak_frontier = flood.frontier.len();
        flood.due = flood.take_from_frontier();
        flood
    }

    /// The order in which it paints.
    pub fn method(&self) -> Method {
        self.method
    }

    /// Whether no pixel is left to paint.
    #[inline]
    pub fn is_finished(&self) -> bool {
        self.due.is_none()
    }

    /// The pixels painted so far.
    pub fn painted(&self) -> &Mask {
        &self.painted
    }

    /// How many times a pixel's colour has been tested.
    pub fn examined(&self) -> u64 {
        self.examined
    }

    /// How many entries wait in the queue or on the stack, repeats included.
    #[inline]
    pub fn frontier_len(&self) -> usize {
        self.frontier.len() + usize::from(self.due.is_some())
    }

    /// The most entries that ever waited.
    pub fn peak_frontier(&self) -> usize {
        self.peak_frontier
    }

    /// The pixels that wait to be painted, newest first. One may come more than once.
    pub fn frontier(&self) -> impl Iterator<Item = Pixel> + '_ {
        let waiting = |spot: &Spot| self.method == Method::Stack || self.open.has(*spot);
        let spots = self.frontier.iter().rev().copied().filter(waiting);
        self.due.into_iter().chain(spots).map(|spot| self.open.pixel(spot))
    }

    /// The memory that a clone costs.
    pub fn bytes(&self) -> usize {
        2 * self.open.bytes() + self.frontier.len() * size_of::<Spot>()
    }

    #[inline]
    fn test(&mut self, spot: Spot) -> bool {
        self.examined += 1;
        self.open.has(spot)
    }

    /// West, east, north, south, and then the corners.
    #[inline]
    fn neighbours(&self, spot: Spot) -> impl Iterator<Item = Spot> + use<> {
        let row = self.open.row_length() as i32;
        let offsets = [-1, 1, -row, row, -row - 1, -row + 1, row - 1, row + 1];
        offsets.into_iter().take(self.connect as usize).map(move |offset| spot.moved(offset))
    }

    #[inline]
    fn take_from_frontier(&mut self) -> Option<Spot> {
        loop {
            let spot = match self.method {
                Method::Queue => self.frontier.pop_front()?,
                Method::Stack => return self.frontier.pop_back(),
                Method::Scanline => self.frontier.pop_back()?,
            };
            if self.test(spot) {
                return Some(if self.method == Method::Scanline {
                    self.begin_run(spot)
                } else {
                    spot
                });
            }
        }
    }

    /// Walks to the left end of the run that holds `spot`.
    fn begin_run(&mut self, mut spot: Spot) -> Spot {
        while self.test(spot.moved(-1)) {
            spot = spot.moved(-1);
        }
        self.in_run = [false; 2];
        if self.connect == Connect::Eight {
            self.note_runs_beside(spot.moved(-1));
        }
        spot
    }

    /// Remembers the pixels above and below `spot` if a run starts there.
    #[inline]
    fn note_runs_beside(&mut self, spot: Spot) {
        let row = self.open.row_length() as i32;
        for (side, beside) in [spot.moved(-row), spot.moved(row)].into_iter().enumerate() {
            let open = self.test(beside);
            if open && !self.in_run[side] {
                self.frontier.push_back(beside);
            }
            self.in_run[side] = open;
        }
    }

    /// Adds to the frontier around `spot`. Returns the next pixel, if it need not come from there.
    #[inline]
    fn spread(&mut self, spot: Spot) -> Option<Spot> {
        match self.method {
            Method::Queue => self.neighbours(spot).for_each(|next| self.frontier.push_back(next)),
            Method::Stack => {
                for next in self.neighbours(spot) {
                    if self.test(next) {
                        self.open.clear(next);
                        self.frontier.push_back(next);
                    }
                }
            }
            Method::Scanline => {
                self.note_runs_beside(spot);
                if self.test(spot.moved(1)) {
                    return Some(spot.moved(1));
                }
                if self.connect == Connect::Eight {
                    self.note_runs_beside(spot.moved(1));
                }
            }
        }
        None
    }
}

impl Iterator for Flood {
    type Item = Pixel;

    #[inline]
    fn next(&mut self) -> Option<Pixel> {
        let spot = self.due?;
        self.open.clear(spot);
        self.painted.set(spot);
        let onward = self.spread(spot);
        self.peak_frontier =
            self.peak_frontier.max(self.frontier.len() + usize::from(onward.is_some()));
        self.due = onward.or_else(|| self.take_from_frontier());
        Some(self.open.pixel(spot))
    }
}
