//! A picture as its file stores it, and the way from there to upright pixels.

use super::exif::Exif;
use super::{Decoded, PictureTags};
use crate::canvas::{Picture, Size};
use crate::platform::Budget;

/// What a decoder fills in.
pub struct Stored {
    size: Size,
    channels: usize,
    /// The bytes of one sample: 1, or 2 with the high one first.
    depth: usize,
    /// Row by row, and for each pixel its grey or its red, green and blue, then any opacity.
    pub samples: Vec<u8>,
    pub tags: PictureTags,
    pub exif: Option<Vec<u8>>,
}

impl Stored {
    /// Makes room for the samples, unless the picture is too large.
    pub fn blank(sides: (u32, u32), channels: usize, depth: usize) -> Decoded<Self> {
        let size = within_limit(sides)?;
        // A picture keeps four channels, however many its file has.
        Budget::spend((size.area() * 4 * depth) as u64)?;
        let samples = vec![0; size.area() * channels * depth];
        Ok(Self { size, channels, depth, samples, tags: PictureTags::default(), exif: None })
    }

    /// Copies in rows of `width` pixels, from a corner on, and leaves out what does not fit.
    #[cfg(all(feature = "photos", not(target_arch = "wasm32")))]
    pub fn paste(&mut self, samples: &[u8], width: usize, (left, top): (usize, usize)) {
        let pixel = self.channels * self.depth;
        let rows = self.samples.chunks_mut(self.size.width as usize * pixel).skip(top);
        for (row, new) in rows.zip(samples.chunks(width * pixel)) {
            let covered = row.get_mut(left * pixel..).unwrap_or_default();
            let length = covered.len().min(new.len());
            covered[..length].copy_from_slice(&new[..length]);
        }
    }

    pub fn into_picture(mut self) -> Picture {
        let orientation = self.exif.as_deref().and_then(|exif| Exif::new(exif)?.orientation());
        let turn = Turn::of(orientation.unwrap_or(1));
        let mut size = self.size;
        if turn.swaps_sides {
            size = Size::new(size.height, size.width);
            self.tags.swap_sides();
        }
        let plane = |byte| turn.upright(self.size, self.pixels(byte));
        let mut picture = Picture::from_pixels(size, plane(0));
        if self.depth == 2 {
            picture = picture.with_low_bytes(plane(1));
        }
        picture.with_tags(self.tags)
    }

    /// One `byte` of each sample, as red, green, blue and opacity.
    fn pixels(&self, byte: usize) -> Vec<[u8; 4]> {
        let [first, second, third, fourth] = [0, 1, 2, 3].map(|it| it * self.depth + byte);
        let rgba = |pixel: &[u8]| match self.channels {
            1 => [pixel[first], pixel[first], pixel[first], u8::MAX],
            2 => [pixel[first], pixel[first], pixel[first], pixel[second]],
            3 => [pixel[first], pixel[second], pixel[third], u8::MAX],
            _ => [pixel[first], pixel[second], pixel[third], pixel[fourth]],
        };
        self.samples.chunks_exact(self.channels * self.depth).map(rgba).collect()
    }
}

pub fn within_limit((width, height): (u32, u32)) -> Decoded<Size> {
    let most = Size::MAX_SIDE;
    if width.max(height) > most || width.min(height) == 0 {
        return Err(
            format!("it is {width}x{height}, and each side must be from 1 to {most}").into()
        );
    }
    Ok(Size::new(width, height))
}

/// How the stored pixels lie: a camera stores them as its sensor has them, however it was held.
#[derive(Clone, Copy)]
struct Turn {
    swaps_sides: bool,
    starts_at_right: bool,
    starts_at_bottom: bool,
}

impl Turn {
    /// From EXIF's number for it. Viewers show a picture whose number is wrong, so this does too.
    fn of(number: u16) -> Self {
        Self {
            swaps_sides: matches!(number, 5..=8),
            starts_at_right: matches!(number, 2 | 3 | 7 | 8),
            starts_at_bottom: matches!(number, 3 | 4 | 6 | 7),
        }
    }

    fn upright(self, size: Size, mut pixels: Vec<[u8; 4]>) -> Vec<[u8; 4]> {
        let width = size.width as usize;
        // Reversing them all mirrors the picture both ways.
        if self.starts_at_bottom {
            pixels.reverse();
        }
        if self.starts_at_right != self.starts_at_bottom {
            pixels.chunks_mut(width).for_each(<[_]>::reverse);
        }
        if !self.swaps_sides {
            return pixels;
        }
        let mut columns = Vec::with_capacity(pixels.len());
        for x in 0..width {
            columns.extend(pixels[x..].iter().step_by(width));
        }
        columns
    }
}
