//! Sets of pixels, a bit each.

use kineograph::Size;

/// A pixel's place in a picture. It is small, since a stack can hold millions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pixel {
    pub x: u16,
    pub y: u16,
}

impl Pixel {
    /// No picture is over 8192 pixels a side, so its coordinates fit.
    #[inline]
    pub fn new(x: u32, y: u32) -> Self {
        Self { x: x as u16, y: y as u16 }
    }

    /// The pixel so far to the right and down. Past the top or the left edge it wraps round to
    /// one that is far outside any picture.
    #[inline]
    pub fn moved(self, across: i16, down: i16) -> Self {
        Self { x: self.x.wrapping_add_signed(across), y: self.y.wrapping_add_signed(down) }
    }
}

/// A set of the pixels of a picture.
#[derive(Clone)]
pub struct Mask {
    size: Size,
    /// Row by row.
    words: Vec<u64>,
}

impl Mask {
    /// No pixel of a picture of `size`.
    pub fn new(size: Size) -> Self {
        Self { size, words: vec![0; size.area().div_ceil(64)] }
    }

    /// The pixels for which `is_member` is true.
    pub fn from_fn(size: Size, mut is_member: impl FnMut(Pixel) -> bool) -> Self {
        let mut mask = Self::new(size);
        let mut bit = 0;
        for y in 0..size.height {
            for x in 0..size.width {
                mask.words[bit / 64] |= u64::from(is_member(Pixel::new(x, y))) << (bit % 64);
                bit += 1;
            }
        }
        mask
    }

    /// The word that holds `pixel`, and its bit there, unless it is outside the picture.
    #[inline]
    fn place(&self, pixel: Pixel) -> Option<(usize, u64)> {
        let (x, y) = (u32::from(pixel.x), u32::from(pixel.y));
        if x >= self.size.width || y >= self.size.height {
            return None;
        }
        let bit = y.wrapping_mul(self.size.width).wrapping_add(x);
        Some((bit as usize / 64, 1 << (bit % 64)))
    }

    #[inline]
    pub fn contains(&self, pixel: Pixel) -> bool {
        matches!(self.place(pixel), Some((word, bit)) if self.words[word] & bit != 0)
    }

    /// Whether `pixel` is in the picture, and not in the set.
    #[inline]
    pub fn lacks(&self, pixel: Pixel) -> bool {
        matches!(self.place(pixel), Some((word, bit)) if self.words[word] & bit == 0)
    }

    /// Adds `pixel`, unless it is outside the picture.
    #[inline]
    pub fn insert(&mut self, pixel: Pixel) {
        if let Some((word, bit)) = self.place(pixel) {
            self.words[word] |= bit;
        }
    }

    #[inline]
    pub fn remove(&mut self, pixel: Pixel) {
        if let Some((word, bit)) = self.place(pixel) {
            self.words[word] &= !bit;
        }
    }

    /// Adds all of `other`'s pixels if `is_added`, and otherwise removes them.
    pub fn overlay(&mut self, other: &Self, is_added: bool) {
        for (word, other) in self.words.iter_mut().zip(&other.words) {
            *word = if is_added { *word | other } else { *word & !other };
        }
    }

    /// The memory that a clone costs.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.words[..])
    }

    pub fn size(&self) -> Size {
        self.size
    }
}
