//! One generator and the stars that it has lit.

use std::rc::Rc;

use kineograph::{Color, Picture, Series, Size};

use super::coverage::Coverage;
use super::generator::{Output, Stream};
use super::{COLORS, star};

pub const SIDE: u32 = super::SIDE as u32;
pub const SIZE: Size = Size::new(SIDE, SIDE);
/// How many of the latest outputs are remembered, for the view of their bits.
pub const RECENT: usize = 64;
/// A star's glow fades from the first to the second count of lit pixels. It does not fade from the
/// start, so that each frame of a GIF changes only the new stars.
const GLOW_FADES: [f32; 2] = [6000.0, 14_000.0];
const DARK: u8 = 0;
/// The stream is copied after every so many stars, so that the latest star can be made again.
const BOOKMARK_STARS: u64 = 256;

#[derive(Clone)]
pub struct Field {
    /// The generator as it started, for the views that read its stream again.
    pub first: Stream,
    stream: Stream,
    /// For each pixel, `DARK` or the number of a colour, from 1.
    pixels: Vec<u8>,
    recent: [Output; RECENT],
    pub outputs: u64,
    bookmark: Rc<Stream>,
    pub has_been_suspect: bool,
    /// It cannot turn suspect before it has this many stars.
    next_trial: u64,
    pub stars: u64,
    pub lit: u32,
    pub history: Series,
}

impl Field {
    pub const BYTES: usize = SIZE.area() + 2048;

    pub fn new(stream: Stream) -> Self {
        Self {
            first: stream.clone(),
            bookmark: Rc::new(stream.clone()),
            has_been_suspect: false,
            next_trial: 1,
            stream,
            pixels: vec![DARK; SIZE.area()],
            recent: [Output::default(); RECENT],
            outputs: 0,
            stars: 0,
            lit: 0,
            history: Series::default(),
        }
    }

    pub fn name(&self) -> &str {
        &self.stream.generator.name
    }

    pub fn add_star(&mut self) {
        if self.stars.is_multiple_of(BOOKMARK_STARS) {
            self.bookmark = Rc::new(self.stream.clone());
        }
        let (x, y) = star(|| {
            let output = self.stream.output();
            self.recent[self.outputs as usize % RECENT] = output;
            self.outputs += 1;
            self.stream.for_star(output)
        });
        let inside = 0..SIDE as i32;
        if inside.contains(&x) && inside.contains(&y) {
            let pixel = &mut self.pixels[y as usize * SIDE as usize + x as usize];
            self.lit += u32::from(*pixel == DARK);
            let colors = COLORS.len().clamp(1, u8::MAX.into()) as u64;
            *pixel = 1 + (self.stars % colors) as u8;
        }
        self.stars += 1;
        self.history.record(self.stars, self.lit as f32);
        if self.stars == self.next_trial {
            self.put_on_trial();
        }
    }

    /// The test is slow beside a step. A star moves the count and its expectation by at most one,
    /// and the margin for chance by far less, so the test can wait until they could have met.
    fn put_on_trial(&mut self) {
        let chance = uniform(self.stars);
        self.has_been_suspect = chance.is_suspect(self.lit);
        let is_full = self.lit == SIDE * SIDE && f64::from(self.lit) - chance.expected() < 1.0;
        if !self.has_been_suspect && !is_full {
            let slack = chance.noise() - (f64::from(self.lit) - chance.expected()).abs();
            self.next_trial += (slack / 2.0).max(1.0) as u64;
        }
    }

    /// The stream as it was just before the latest star, if there is a star.
    pub fn before_latest_star(&self) -> Option<Stream> {
        let mut stream = Stream::clone(&self.bookmark);
        for _ in 0..self.stars.checked_sub(1)? % BOOKMARK_STARS {
            star(|| stream.next_for_star());
        }
        Some(stream)
    }

    /// "odd" or "even", if enough of the latest outputs are all that for it to be no accident.
    pub fn parity(&self) -> Option<&'static str> {
        let odd = self.recent().filter(|output| output.bit(0)).count();
        match odd {
            _ if self.outputs < RECENT as u64 => None,
            0 => Some("even"),
            RECENT => Some("odd"),
            _ => None,
        }
    }

    pub fn is_suspect(&self) -> bool {
        uniform(self.stars).is_suspect(self.lit)
    }

    /// The latest outputs, oldest first.
    pub fn recent(&self) -> impl Iterator<Item = Output> {
        let numbers = self.outputs.saturating_sub(RECENT as u64)..self.outputs;
        numbers.map(|number| self.recent[number as usize % RECENT])
    }

    /// A picture that will be `shrunk` would dim a lone star away, so while stars are few it
    /// gives each a glow, which fades as the field fills.
    pub fn picture(&self, shrunk: bool) -> Picture {
        let palette = [&[Color::BLACK], COLORS, &[Color::WHITE]].concat();
        let mut picture = Picture::from_palette(SIZE, &palette, &self.pixels);
        let [full, none] = GLOW_FADES;
        let glow = ((none - self.lit as f32) / (none - full)).min(1.0);
        if !shrunk || glow <= 0.0 {
            return picture;
        }
        for (index, star) in self.lit_pixels() {
            let (x, y) = (index % SIDE, index / SIDE);
            let color = Color::BLACK.mix(palette[usize::from(star)], glow);
            for (x, y) in [(x + 1, y), (x, y + 1), (x + 1, y + 1)] {
                if picture.get(x, y) == Some(Color::BLACK) {
                    picture.set(x, y, color);
                }
            }
        }
        picture
    }

    /// Each star's index and colour. A young field is mostly dark, so dark runs are skipped whole.
    fn lit_pixels(&self) -> impl Iterator<Item = (u32, u8)> {
        const RUN: usize = 16;
        let runs = (0..).step_by(RUN).zip(self.pixels.chunks(RUN));
        runs.filter(|&(_, run)| run != [DARK; RUN])
            .flat_map(|(first, run)| (first..).zip(run.iter().copied()))
            .filter(|&(_, star)| star != DARK)
    }
}

/// What a uniform source would do with so many stars.
pub fn uniform(stars: u64) -> Coverage {
    Coverage::new(SIDE * SIDE, stars)
}
