//! One generator and the stars that it has lit.

use kineograph::random::{Coverage, Generator, Kind, Output, Seed};
use kineograph::{Color, Picture, Result, Series, Size};

pub const SIDE: u32 = 300;
pub const SIZE: Size = Size::new(SIDE, SIDE);
/// How many of the latest outputs are remembered, for the view of their bits.
pub const RECENT: usize = 64;

/// Darkness, and then the colours that the stars take in turn.
const COLORS: [Color; 5] =
    [Color::BLACK, Color::hex(0xFF0000), Color::hex(0x00FF00), Color::hex(0x0000FF), Color::WHITE];

#[derive(Clone)]
pub struct Field {
    /// The generator as it started, for the views that read its stream again.
    pub first: Generator,
    generator: Generator,
    /// An index into `COLORS` for each pixel.
    pixels: Vec<u8>,
    recent: [Output; RECENT],
    pub stars: u64,
    pub lit: u32,
    pub history: Series,
}

impl Field {
    pub const BYTES: usize = (SIDE * SIDE) as usize + 2048;

    pub fn new(kind: Kind, seed: Seed) -> Result<Self> {
        let generator = Generator::new(kind, seed)?;
        Ok(Self {
            first: generator.clone(),
            generator,
            pixels: vec![0; (SIDE * SIDE) as usize],
            recent: [Output::default(); RECENT],
            stars: 0,
            lit: 0,
            history: Series::default(),
        })
    }

    pub fn kind(&self) -> Kind {
        self.generator.kind()
    }

    /// Two outputs make a star: x, then y.
    pub fn add_star(&mut self) {
        let (first, second) = (self.generator.output(), self.generator.output());
        let (x, y) = (self.kind().coordinate(first, SIDE), self.kind().coordinate(second, SIDE));
        let pixel = &mut self.pixels[(y * SIDE + x) as usize];
        self.lit += u32::from(*pixel == 0);
        *pixel = 1 + (self.stars % 4) as u8;

        let slot = (self.stars * 2 % RECENT as u64) as usize;
        (self.recent[slot], self.recent[slot + 1]) = (first, second);
        self.stars += 1;
        self.history.record(self.stars, self.lit as f32);
    }

    pub fn is_suspect(&self) -> bool {
        uniform(self.stars).is_suspect(self.lit)
    }

    /// The latest outputs, oldest first.
    pub fn recent(&self) -> impl Iterator<Item = Output> {
        let outputs = self.stars * 2;
        (outputs.saturating_sub(RECENT as u64)..outputs)
            .map(|n| self.recent[(n % RECENT as u64) as usize])
    }

    /// A picture that will be `shrunk` would dim a lone star away, so while stars are few it
    /// gives each a glow, which fades as the field fills.
    pub fn picture(&self, shrunk: bool) -> Picture {
        let mut picture = Picture::from_palette(SIZE, &COLORS, &self.pixels);
        let glow = 1.0 - self.lit as f32 / 6000.0;
        if shrunk && glow > 0.0 {
            for (index, &star) in (0..).zip(&self.pixels).filter(|&(_, &star)| star > 0) {
                let (x, y, color) =
                    (index % SIDE, index / SIDE, Color::BLACK.mix(COLORS[usize::from(star)], glow));
                for (x, y) in [(x + 1, y), (x, y + 1), (x + 1, y + 1)] {
                    if picture.get(x, y) == Some(Color::BLACK) {
                        picture.set(x, y, color);
                    }
                }
            }
        }
        picture
    }
}

/// What a uniform source would do with so many stars.
pub fn uniform(stars: u64) -> Coverage {
    Coverage::new(SIDE * SIDE, stars)
}
