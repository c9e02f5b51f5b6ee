//! Encodes pictures as the frames of a GIF.

use std::io;
use std::path::Path;

use super::palette::Palette;
use crate::canvas::{Picture, Size};
use crate::platform::NewFile;

/// Writes only what changed since the last frame.
pub struct Writer {
    encoder: gif::Encoder<NewFile>,
    shown: Option<Picture>,
    /// Held back, since a next frame that is the same only makes it last longer.
    pending: Option<gif::Frame<'static>>,
}

impl Writer {
    pub fn create(path: &Path, size: Size) -> io::Result<Self> {
        let (width, height) = (size.width as u16, size.height as u16);
        let encoder = gif::Encoder::new(NewFile::create(path)?, width, height, &[]);
        let mut encoder = encoder.map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self { encoder, shown: None, pending: None })
    }

    pub fn add(&mut self, picture: Picture, delay: u64) -> io::Result<()> {
        if let Some(frame) = changes(self.shown.as_ref(), &picture) {
            self.flush()?;
            self.pending = Some(frame);
        }
        if let Some(pending) = &mut self.pending {
            pending.delay = pending.delay.saturating_add(delay as u16);
        }
        self.shown = Some(picture);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        let written = self.pending.take().map(|frame| self.encoder.write_frame(&frame));
        written.unwrap_or(Ok(())).map_err(io::Error::other)
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.flush()?;
        self.encoder.into_inner().map_err(io::Error::other)?.finish()
    }
}

/// The frame that turns `shown` into `picture`, or nothing if they are the same.
fn changes(shown: Option<&Picture>, picture: &Picture) -> Option<gif::Frame<'static>> {
    const UNCHANGED: u32 = u32::MAX;
    let width = picture.size().width as usize;
    let row = |y: usize| {
        let span = y * width..(y + 1) * width;
        (shown.map(|shown| &shown.pixels()[span.clone()]), &picture.pixels()[span])
    };
    let differs = |(old, new): (Option<&[[u8; 4]]>, &[[u8; 4]]), x: usize| {
        old.is_none_or(|old| old[x] != new[x])
    };
    let (mut left, mut right, mut rows) = (width, 0, None);
    for y in (0..picture.size().height as usize).filter(|&y| row(y).0 != Some(row(y).1)) {
        let row = row(y);
        left = (0..left).find(|&x| differs(row, x)).unwrap_or(left);
        right = (right..width).rfind(|&x| differs(row, x)).map_or(right, |x| x + 1);
        rows.get_or_insert(y..y).end = y + 1;
    }
    let rows = rows?;

    let mut palette = Palette::new();
    let mut places = Vec::with_capacity(rows.len() * (right - left));
    for row in rows.clone().map(row) {
        places.extend((left..right).map(|x| {
            let [red, green, blue, _] = row.1[x];
            if differs(row, x) { palette.count([red, green, blue]) } else { UNCHANGED }
        }));
    }
    let (mut colors, indices) = palette.choose();
    let clear = colors.len() as u8;
    colors.push([0; 3]);
    let index = |place: u32| indices.get(place as usize).copied().unwrap_or(clear);
    Some(gif::Frame {
        left: left as u16,
        top: rows.start as u16,
        width: (right - left) as u16,
        height: rows.len() as u16,
        transparent: shown.map(|_| clear),
        dispose: gif::DisposalMethod::Keep,
        palette: Some(colors.into_flattened()),
        buffer: places.into_iter().map(index).collect::<Vec<_>>().into(),
        ..gif::Frame::default()
    })
}
