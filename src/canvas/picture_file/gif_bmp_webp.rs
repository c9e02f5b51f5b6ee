//! Reads the rarer formats, which only a desktop has to.

use std::io::Cursor;
use std::ops::Range;

use image::ImageDecoder;
use image::codecs::bmp::BmpDecoder;
use image_webp::WebPDecoder;

use super::{Decoded, PictureTags, Stored, explain};

// Where a BMP's header has each.
const BMP_HEADER_LENGTH: usize = 14;
const BMP_WIDTH: Range<usize> = 18..22;
const BMP_PACKING: usize = 30;
const LONGEST_RUN: u32 = 255;

pub fn read_gif(file: &[u8]) -> Decoded<Stored> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(file).map_err(explain)?;
    let mut stored = Stored::blank((decoder.width().into(), decoder.height().into()), 4, 1)?;
    stored.tags = PictureTags::of_photo(file, decoder.icc_profile().map(Vec::from), None);

    let frame = decoder.next_frame_info().map_err(explain)?;
    let frame = frame.ok_or_else(|| explain("it has no frame"))?.clone();
    let mut part = Stored::blank((frame.width.into(), frame.height.into()), 4, 1)?;
    decoder.read_into_buffer(&mut part.samples).map_err(explain)?;
    // A frame may cover only some of the picture, or jut out of it.
    stored.paste(&part.samples, frame.width.into(), (frame.left.into(), frame.top.into()));
    Ok(stored)
}

pub fn read_bmp(file: &[u8]) -> Decoded<Stored> {
    let decoder = BmpDecoder::new(Cursor::new(file)).map_err(explain)?;
    let ((width, height), channels) = (decoder.dimensions(), decoder.color_type().channel_count());
    let mut stored = Stored::blank((width, height), channels.into(), 1)?;
    stored.tags = PictureTags::of_photo(file, None, None);
    if !has_runs(file) {
        decoder.read_image(&mut stored.samples).map_err(explain)?;
        return Ok(stored);
    }
    // Some programs let a row's last run jut out, which the decoder refuses. So it is told that
    // the rows are longer.
    let mut wider = file.to_vec();
    wider[BMP_WIDTH].copy_from_slice(&(width + LONGEST_RUN).to_le_bytes());
    let decoder = BmpDecoder::new(Cursor::new(wider.as_slice())).map_err(explain)?;
    let mut samples = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut samples).map_err(explain)?;
    stored.paste(&samples, (width + LONGEST_RUN) as usize, (0, 0));
    Ok(stored)
}

/// Whether a BMP is packed as runs of one colour. The oldest header, of 12 bytes, cannot say so.
fn has_runs(file: &[u8]) -> bool {
    file.get(BMP_HEADER_LENGTH) != Some(&12) && matches!(file.get(BMP_PACKING), Some(1 | 2))
}

pub fn read_webp(file: &[u8]) -> Decoded<Stored> {
    let mut decoder = WebPDecoder::new(Cursor::new(file)).map_err(explain)?;
    let channels = if decoder.has_alpha() { 4 } else { 3 };
    let mut stored = Stored::blank(decoder.dimensions(), channels, 1)?;
    // A tag that is damaged is left out.
    let profile = decoder.icc_profile().ok().flatten();
    stored.exif = decoder.exif_metadata().ok().flatten();
    stored.tags = PictureTags::of_photo(file, profile, stored.exif.as_deref());
    decoder.read_image(&mut stored.samples).map_err(explain)?;
    Ok(stored)
}
