//! Chooses a GIF frame's colours. Flat areas keep their exact colour, and nothing is dithered.

use std::cmp::Reverse;

use crate::platform::Orderable;

type Rgb = [u8; 3];

/// One index stays free to mean "as in the last frame".
const COLORS: usize = 255;
/// Only this many of the commonest colours compete for a place.
const CONTENDERS: usize = 4096;

/// Counts colours, then names each by its nearest in a palette.
pub struct Palette {
    /// Open addressing, with linear probing: a colour's place in `seen`, plus one.
    slots: Vec<u32>,
    seen: Vec<(Rgb, u32)>,
}

impl Palette {
    pub fn new() -> Self {
        Self { slots: vec![0; 1 << 12], seen: Vec::new() }
    }

    /// Counts one pixel, and returns its colour's place in the table that `choose` gives.
    pub fn count(&mut self, color: Rgb) -> u32 {
        let slot = self.slot_of(color);
        if self.slots[slot] == 0 {
            self.seen.push((color, 0));
            self.slots[slot] = self.seen.len() as u32;
        }
        let place = self.slots[slot] - 1;
        self.seen[place as usize].1 += 1;
        if self.seen.len() * 2 > self.slots.len() {
            self.grow();
        }
        place
    }

    fn slot_of(&self, color: Rgb) -> usize {
        let hash = u32::from_be_bytes([0, color[0], color[1], color[2]]).wrapping_mul(0x9E37_79B1);
        let mut slot = (hash >> (32 - self.slots.len().ilog2())) as usize;
        while self.slots[slot] != 0 && self.seen[self.slots[slot] as usize - 1].0 != color {
            slot = (slot + 1) % self.slots.len();
        }
        slot
    }

    fn grow(&mut self) {
        self.slots = vec![0; self.slots.len() * 4];
        for place in 0..self.seen.len() {
            let slot = self.slot_of(self.seen[place].0);
            self.slots[slot] = place as u32 + 1;
        }
    }

    /// The palette, and for each colour counted the index of its nearest.
    pub fn choose(&self) -> (Vec<Rgb>, Vec<u8>) {
        let mut ranked = self.seen.clone();
        ranked.order_by_key(|&(color, count)| (Reverse(count), color));
        // In a photograph the rare colours are most of the picture, so a spread of them competes too.
        let rare = ranked.split_off(ranked.len().min(CONTENDERS));
        ranked.extend(rare.iter().step_by(rare.len() / CONTENDERS + 1));

        // Each pick is the colour that the palette so far serves worst.
        let mut errors = vec![u32::MAX; ranked.len()];
        let mut palette = Vec::new();
        let mut next = ranked.first().map(|&(color, _)| color);
        while let Some(chosen) = next.filter(|_| palette.len() < COLORS) {
            palette.push(chosen);
            let mut worst = (0, None);
            for (&(color, count), error) in ranked.iter().zip(&mut errors) {
                *error = distance(color, chosen).min(*error);
                let harm = u64::from(*error) * u64::from(count);
                if harm > worst.0 {
                    worst = (harm, Some(color));
                }
            }
            next = worst.1;
        }
        let indices = self.seen.iter().map(|&(color, _)| nearest(color, &palette)).collect();
        (palette, indices)
    }
}

/// The index of the first entry that is as near to `color` as any.
fn nearest(color: Rgb, palette: &[Rgb]) -> u8 {
    let (mut best, mut least) = (0, u32::MAX);
    for (index, &entry) in palette.iter().enumerate() {
        let distance = distance(color, entry);
        if distance < least {
            (best, least) = (index, distance);
        }
    }
    best as u8
}

/// Squared, and weighted roughly as the eye does.
#[inline]
fn distance(a: Rgb, b: Rgb) -> u32 {
    let square = |channel: usize| u32::from(a[channel].abs_diff(b[channel])).pow(2);
    3 * square(0) + 4 * square(1) + 2 * square(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn common_colours_stay_exact_among_thousands_of_rare_ones() {
        let mut palette = Palette::new();
        let rare: Vec<_> =
            (0..20_000u32).map(|n| [(n % 251) as u8, (n / 251 * 3) as u8, 7]).collect();
        let places: Vec<_> = rare.iter().map(|&color| palette.count(color)).collect();
        let flat = [[20, 23, 28], [21, 23, 30]];
        let flat_places =
            flat.map(|color| (0..50_000).map(|_| palette.count(color)).last().unwrap());
        let (colors, indices) = palette.choose();
        let shown = |place: u32| colors[usize::from(indices[place as usize])];
        assert_eq!(flat_places.map(shown), flat);
        assert!(
            rare.iter().zip(places).all(|(&color, place)| distance(color, shown(place)) < 2500)
        );
    }
}
