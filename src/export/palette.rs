//! Chooses a GIF frame's colours. Flat areas keep their exact colour, and nothing is dithered.

use std::cmp::Reverse;

use crate::platform::Orderable;

pub type Rgb = [u8; 3];

/// One index stays free to mean "as in the last frame".
const COLORS: usize = 255;
/// Only this many of the commonest colours compete for a place.
const CONTENDERS: usize = 4096;

/// Counts colours, then names each by its nearest in a palette.
pub struct Palette {
    /// Open addressing, with linear probing: a colour's place in `seen`, plus one.
    slots: Vec<u32>,
    seen: Vec<Shade>,
}

/// A colour of the frame, and the entry of the palette that serves it best so far.
#[derive(Clone, Copy)]
struct Shade {
    color: Rgb,
    pixels: u64,
    place: usize,
    entry: u8,
    error: u32,
}

impl Palette {
    pub fn new() -> Self {
        Self { slots: vec![0; 1 << 12], seen: Vec::new() }
    }

    /// Counts some pixels, and returns their colour's place in the table that `choose` gives.
    pub fn count(&mut self, color: Rgb, pixels: usize) -> usize {
        let slot = self.slot_of(color);
        if self.slots[slot] == 0 {
            let place = self.seen.len();
            self.seen.push(Shade { color, pixels: 0, place, entry: 0, error: u32::MAX });
            self.slots[slot] = self.seen.len() as u32;
        }
        let place = self.slots[slot] as usize - 1;
        self.seen[place].pixels += pixels as u64;
        if self.seen.len() * 2 > self.slots.len() {
            self.grow();
        }
        place
    }

    fn slot_of(&self, color: Rgb) -> usize {
        let (slots, seen) = (self.slots.as_slice(), self.seen.as_slice());
        let hash = u32::from_be_bytes([0, color[0], color[1], color[2]]).wrapping_mul(0x9E37_79B1);
        let mut slot = ((hash as u64 * slots.len() as u64) >> u32::BITS) as usize;
        while slots[slot] != 0 && seen[slots[slot] as usize - 1].color != color {
            slot = (slot + 1) % slots.len();
        }
        slot
    }

    fn grow(&mut self) {
        self.slots = vec![0; self.slots.len() * 4];
        for place in 0..self.seen.len() {
            let slot = self.slot_of(self.seen[place].color);
            self.slots[slot] = place as u32 + 1;
        }
    }

    /// The palette, and for each colour counted the index of its nearest.
    pub fn choose(self) -> (Vec<Rgb>, Vec<u8>) {
        if self.seen.len() <= COLORS {
            return self.seen.iter().map(|shade| (shade.color, shade.place as u8)).unzip();
        }
        let mut indices = vec![0; self.seen.len()];
        let mut contenders = self.seen;
        contenders.order_by_key(|shade| (Reverse(shade.pixels), shade.color));
        // In a photograph the rare colours are most of the picture, so a spread of them competes too.
        let mut rare = contenders.split_off(contenders.len().min(CONTENDERS));
        contenders.extend(rare.iter().step_by(rare.len() / CONTENDERS + 1));

        // Each pick is the colour that the palette so far serves worst.
        let mut palette = Vec::new();
        let mut next = contenders[0].color;
        for entry in 0..COLORS as u8 {
            palette.push(next);
            offer(&mut rare, entry, next);
            next = offer(&mut contenders, entry, next);
        }
        for shade in contenders.iter().chain(&rare) {
            indices[shade.place] = shade.entry;
        }
        (palette, indices)
    }
}

/// Gives a new entry to the shades that it is nearest to, and returns the one now served worst.
fn offer(shades: &mut [Shade], entry: u8, color: Rgb) -> Rgb {
    let (mut worst, mut most_harm) = (color, 0);
    for shade in shades {
        let error = distance(shade.color, color);
        if error < shade.error {
            (shade.entry, shade.error) = (entry, error);
        }
        let harm = shade.error as u64 * shade.pixels;
        if harm > most_harm {
            (worst, most_harm) = (shade.color, harm);
        }
    }
    worst
}

/// Squared, and weighted roughly as the eye does. It calls nothing, so it is quick in any build.
#[inline(always)]
fn distance(a: Rgb, b: Rgb) -> u32 {
    let red = a[0] as i32 - b[0] as i32;
    let green = a[1] as i32 - b[1] as i32;
    let blue = a[2] as i32 - b[2] as i32;
    (3 * red * red + 4 * green * green + 2 * blue * blue) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn common_colours_stay_exact_among_thousands_of_rare_ones() {
        let mut palette = Palette::new();
        let rare: Vec<_> =
            (0..20_000u32).map(|n| [(n % 251) as u8, (n / 251 * 3) as u8, 7]).collect();
        let places: Vec<_> = rare.iter().map(|&color| palette.count(color, 1)).collect();
        let flat = [[20, 23, 28], [21, 23, 30]];
        let flat_places = flat.map(|color| palette.count(color, 50_000));
        let (colors, indices) = palette.choose();
        let shown = |place: usize| colors[usize::from(indices[place])];
        assert_eq!(flat_places.map(shown), flat);
        assert!(
            rare.iter().zip(places).all(|(&color, place)| distance(color, shown(place)) < 2500)
        );
    }
}
