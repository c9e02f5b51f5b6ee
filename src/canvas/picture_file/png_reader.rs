//! Reads a PNG.

use std::io::Cursor;

use super::stored::within_limit;
use super::{Decoded, PictureTags, Stored, explain};

/// What the decoder may use for itself, as for a packed colour profile.
const MEMORY: png::Limits = png::Limits { bytes: 512 << 20 };

pub fn read(file: &[u8]) -> Decoded<Stored> {
    let mut decoder = png::Decoder::new_with_limits(Cursor::new(file), MEMORY);
    // This looks up a palette's colours, and gives each sample a whole byte.
    decoder.set_transformations(png::Transformations::EXPAND);
    let sides = decoder.read_header_info().map_err(explain)?.size();
    within_limit(sides)?;
    let mut reader = decoder.read_info().map_err(explain)?;
    let (colors, bits) = reader.output_color_type();
    let depth = if bits == png::BitDepth::Sixteen { 2 } else { 1 };
    let mut stored = Stored::blank(sides, colors.samples(), depth)?;
    stored.tags = PictureTags::of_png(file, reader.info());
    stored.exif = reader.info().exif_metadata.as_deref().map(Vec::from);
    reader.next_frame(&mut stored.samples).map_err(explain)?;
    Ok(stored)
}
