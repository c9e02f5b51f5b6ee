//! Runs a fill, and shows what it paints a pixel at a time.

use super::fill::{Fill, Method, Tally};
use super::mask::{Mask, Pixel};
use super::settings::Connect;

/// A sound fill visits a pixel once for each neighbour. One that needs twice that never ends.
const MOST_VISITS_A_PIXEL: u32 = 16;

/// It runs one pixel ahead of what is shown, so that the last step is known to be the last.
#[derive(Clone)]
pub struct Filler {
    pub method: Method,
    fill: Fill,
    most_visits: u32,
    /// The pixel to show next, and how many of the fill's wet ones have been used.
    due: Option<Pixel>,
    used: usize,
    pub painted: Mask,
    /// The work done by the time of the due pixel.
    pub tally: Tally,
    pub peak_waiting: u32,
}

impl Filler {
    pub fn new(method: Method, fillable: Mask, start: Pixel, connect: Connect) -> Self {
        let size = fillable.size();
        let mut filler = Self {
            method,
            fill: Fill::new(fillable, start, connect),
            most_visits: MOST_VISITS_A_PIXEL * size.area() as u32,
            due: None,
            used: 0,
            painted: Mask::new(size),
            tally: Tally::default(),
            peak_waiting: 0,
        };
        filler.find_next();
        filler
    }

    /// Paints one pixel, and gives it.
    #[inline]
    pub fn step(&mut self) -> Option<Pixel> {
        let pixel = self.due?;
        self.painted.insert(pixel);
        self.find_next();
        Some(pixel)
    }

    #[inline]
    fn find_next(&mut self) {
        let fill = &mut self.fill;
        loop {
            while let Some(&(pixel, tally)) = fill.wet.get(self.used) {
                if self.used > 0 && tally.waiting > self.peak_waiting {
                    self.peak_waiting = tally.waiting;
                }
                self.used += 1;
                // A fill that has been changed may paint a pixel twice, or beside the picture.
                if self.painted.lacks(pixel) {
                    (self.due, self.tally) = (Some(pixel), tally);
                    return;
                }
            }
            let waiting = fill.waiting.len() as u32;
            if waiting > self.peak_waiting {
                self.peak_waiting = waiting;
            }
            if waiting == 0 || fill.taken == self.most_visits {
                self.due = None;
                self.tally = Tally { taken: fill.taken, examined: fill.examined, waiting };
                return;
            }
            fill.wet.clear();
            self.used = 0;
            fill.taken += 1;
            (self.method.visit)(fill);
        }
    }

    #[inline]
    pub fn is_finished(&self) -> bool {
        self.due.is_none()
    }

    /// Whether it was stopped because pixels never cease to wait.
    pub fn is_endless(&self) -> bool {
        self.is_finished() && !self.fill.waiting.is_empty()
    }

    /// The pixels that wait, newest first. Those that the due pixel adds are left out.
    pub fn frontier(&self) -> impl Iterator<Item = Pixel> {
        let earlier = self.fill.waiting.iter().take(self.tally.waiting.saturating_sub(1) as usize);
        self.due.into_iter().chain(earlier.rev().copied())
    }

    pub fn bytes(&self) -> usize {
        let wet = size_of_val(&self.fill.wet[..]);
        2 * self.painted.bytes() + self.fill.waiting.len() * size_of::<Pixel>() + wet
    }
}
