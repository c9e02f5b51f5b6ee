//! Reads a JPEG.

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::{Decoded, PictureTags, Stored, explain};

pub fn read(file: &[u8]) -> Decoded<Stored> {
    // It forgives what viewers forgive, and leaves the limit on the size to us.
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut header = JpegDecoder::new_with_options(ZCursor::new(file), options);
    header.decode_headers().map_err(explain)?;
    let info = header.info().ok_or_else(|| explain("it has no header"))?;
    let is_grey = header.input_colorspace() == Some(ColorSpace::Luma);
    let colors = if is_grey { ColorSpace::Luma } else { ColorSpace::RGB };

    let sides = (info.width.into(), info.height.into());
    let mut stored = Stored::blank(sides, colors.num_components(), 1)?;
    stored.exif = header.exif().cloned();
    stored.tags = PictureTags::of_photo(file, header.icc_profile(), stored.exif.as_deref());
    // A decoder must know the colours that are wanted before it reads the header.
    let options = options.jpeg_set_out_colorspace(colors);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
    decoder.decode_into(&mut stored.samples).map_err(explain)?;
    Ok(stored)
}
