//! Encodes pictures as the frames of a GIF.

use std::io;
use std::path::Path;

use super::job::Sink;
use super::palette::{Palette, Rgb};
use super::raster::{Pixel, Projector, STRETCH, are_same};
use crate::canvas::{Canvas, Picture};
use crate::platform::{Deadline, NewFile};

/// Writes only what changed since the last frame.
pub struct Writer {
    /// It becomes the encoder's at the first frame, which tells the size.
    file: Option<NewFile>,
    encoder: Option<gif::Encoder<NewFile>>,
    projector: Projector,
    shown: Option<Picture>,
    /// Held back, since a next frame that is the same only makes it last longer.
    pending: Option<gif::Frame<'static>>,
}

impl Writer {
    pub fn create(path: &Path) -> io::Result<Self> {
        let file = Some(NewFile::create(path)?);
        Ok(Self {
            file,
            encoder: None,
            projector: Projector::default(),
            shown: None,
            pending: None,
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        let ready = self.encoder.as_mut().zip(self.pending.take());
        ready
            .map_or(Ok(()), |(encoder, frame)| encoder.write_frame(&frame))
            .map_err(io::Error::other)
    }
}

impl Sink for Writer {
    fn add(&mut self, canvas: &Canvas, ticks: u64) -> io::Result<()> {
        if let Some(file) = self.file.take() {
            let (width, height) = (canvas.size.width as u16, canvas.size.height as u16);
            let mut encoder =
                gif::Encoder::new(file, width, height, &[]).map_err(io::Error::other)?;
            encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
            self.encoder = Some(encoder);
        }
        let picture = self.projector.show(canvas).clone();
        if let Some(frame) = changes(self.shown.as_ref(), &picture) {
            self.flush()?;
            self.pending = Some(frame);
        }
        if let Some(pending) = &mut self.pending {
            pending.delay = pending.delay.saturating_add(ticks.try_into().unwrap_or(u16::MAX));
        }
        self.shown = Some(picture);
        Ok(())
    }

    fn finish(&mut self, _: Deadline) -> io::Result<bool> {
        self.flush()?;
        if let Some(encoder) = self.encoder.take() {
            encoder.into_inner().map_err(io::Error::other)?.finish()?;
        }
        Ok(true)
    }
}

/// Changed pixels of one colour, side by side in a row. It is small, since a photograph has one
/// for nearly every pixel.
struct Run {
    y: u16,
    left: u16,
    right: u16,
    /// Its colour's place among those that the palette has counted.
    place: u32,
}

/// The frame that turns `shown` into `picture`, or nothing if they are the same.
fn changes(shown: Option<&Picture>, picture: &Picture) -> Option<gif::Frame<'static>> {
    let (mut palette, mut runs) = (Palette::new(), Vec::new());
    let width = picture.size().width as usize;
    for (y, new) in picture.pixels().chunks(width).enumerate() {
        let old = shown.map(|shown| &shown.pixels()[y * width..][..width]);
        if old != Some(new) {
            find_runs(old, new, |left, right, color| {
                let place = palette.count(color, right - left) as u32;
                runs.push(Run { y: y as u16, left: left as u16, right: right as u16, place });
            });
        }
    }
    let (top, bottom) = (runs.first()?.y, runs.last()?.y + 1);
    let left = runs.iter().map(|run| run.left).min()?;
    let right = runs.iter().map(|run| run.right).max()?;

    let (mut colors, indices) = palette.choose();
    let clear = colors.len() as u8;
    colors.push([0; 3]);
    let (width, height) = (right - left, bottom - top);
    let mut buffer = vec![clear; width as usize * height as usize];
    for run in runs {
        let start = (run.y - top) as usize * width as usize + (run.left - left) as usize;
        buffer[start..][..(run.right - run.left) as usize].fill(indices[run.place as usize]);
    }
    Some(gif::Frame {
        left,
        top,
        width,
        height,
        transparent: shown.map(|_| clear),
        dispose: gif::DisposalMethod::Keep,
        palette: Some(colors.into_flattened()),
        buffer: buffer.into(),
        ..gif::Frame::default()
    })
}

/// Tells `found` the ends and the colour of each run in a row.
fn find_runs(old: Option<&[Pixel]>, new: &[Pixel], mut found: impl FnMut(usize, usize, Rgb)) {
    let has_changed = |x: usize| match old {
        Some(old) => !are_same(&old[x], &new[x]),
        None => true,
    };
    let mut x = 0;
    while x < new.len() {
        // Most of a row is as it was, and slices are compared far faster than pixels.
        let stretch = x..new.len().min(x + STRETCH);
        if old.is_some_and(|old| old[stretch.clone()] == new[stretch.clone()]) {
            x = stretch.end;
        }
        while x < stretch.end {
            let left = x;
            x += 1;
            if has_changed(left) {
                while x < new.len() && are_same(&new[x], &new[left]) && has_changed(x) {
                    x += 1;
                }
                found(left, x, [new[left][0], new[left][1], new[left][2]]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Color, Dice, Point, Size};

    fn paint(screen: &mut Picture, frame: &gif::Frame) {
        let (colors, _) = frame.palette.as_ref().unwrap().as_chunks();
        for (y, row) in frame.buffer.chunks(frame.width.into()).enumerate() {
            for (x, &index) in row.iter().enumerate() {
                if Some(index) != frame.transparent {
                    let [red, green, blue] = colors[usize::from(index)];
                    let (x, y) = (frame.left as u32 + x as u32, frame.top as u32 + y as u32);
                    screen.set(x, y, Color::rgb(red, green, blue));
                }
            }
        }
    }

    #[test]
    fn each_frame_turns_the_last_picture_into_the_next() {
        let mut dice = Dice::new(1);
        for width in [1, 31, 32, 33, 100] {
            let size = Size::new(width, 9);
            let mut picture = Picture::new(size, Color::WHITE);
            let mut screen = Picture::new(size, Color::BLACK);
            paint(&mut screen, &changes(None, &picture).unwrap());
            for _ in 0..200 {
                assert_eq!(screen, picture);
                for _ in 0..dice.below(4) {
                    let at = Point::new(dice.range(0.0..width as f32), dice.range(0.0..9.0));
                    picture.dab(at, dice.range(0.5..25.0), Color::hex(dice.range(0..3)));
                }
                match changes(Some(&screen), &picture) {
                    Some(frame) => paint(&mut screen, &frame),
                    None => assert_eq!(screen, picture),
                }
            }
        }
    }
}
