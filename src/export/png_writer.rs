//! Writes a picture as a PNG, with every bit and tag that it came with.

use std::io::{self, Write};

use crate::canvas::{Picture, PictureTags};

pub fn write(picture: &Picture, output: impl Write) -> io::Result<()> {
    let (size, low) = (picture.size(), picture.low_bytes());
    let (color_type, channels) = channels_of(picture);
    let mut header = png::Info::with_size(size.width, size.height);
    header.color_type = color_type;
    header.bit_depth = low.map_or(png::BitDepth::Eight, |_| png::BitDepth::Sixteen);
    if let Some(tags) = picture.tags() {
        tags.add_to(&mut header);
    }
    let mut encoder = png::Encoder::with_info(output, header)?;
    if size.area() > 4 << 20 {
        encoder.set_compression(png::Compression::Fast);
    }
    let mut writer = encoder.write_header()?;
    for (kind, content) in picture.tags().into_iter().flat_map(|tags| &tags.color_chunks) {
        writer.write_chunk(*kind, content)?;
    }
    let mut rows = writer.stream_writer_with_size(1 << 16)?;
    let (width, mut bytes) = (size.width as usize, Vec::new());
    for (y, row) in picture.pixels().chunks(width).enumerate() {
        bytes.clear();
        match low {
            None => bytes.extend(row.iter().flat_map(|pixel| &pixel[channels.clone()])),
            Some(low) => bytes.extend(row.iter().zip(&low[y * width..]).flat_map(|(high, low)| {
                channels.clone().flat_map(|channel| [high[channel], low[channel]])
            })),
        }
        rows.write_all(&bytes)?;
    }
    rows.finish()?;
    Ok(writer.finish()?)
}

/// The kind of PNG, and which of red, green, blue and opacity it holds. Blue stands for a grey.
fn channels_of(picture: &Picture) -> (png::ColorType, std::ops::Range<usize>) {
    let pixels = || picture.pixels().iter().chain(picture.low_bytes().unwrap_or(&[]));
    let is_opaque = pixels().all(|pixel| pixel[3] == u8::MAX);
    let stays_grey = picture.tags().is_some_and(PictureTags::has_grey_profile)
        && pixels().all(|[red, green, blue, _]| red == green && green == blue);
    match (stays_grey, is_opaque) {
        (true, true) => (png::ColorType::Grayscale, 2..3),
        (true, false) => (png::ColorType::GrayscaleAlpha, 2..4),
        (false, true) => (png::ColorType::Rgb, 0..3),
        (false, false) => (png::ColorType::Rgba, 0..4),
    }
}
