//! How many pixels a photo has to the metre. The decoders do not pass that on.

use png::{PixelDimensions, Unit};

use super::exif::{Exif, SHORT};

const INCHES_A_METRE: f64 = 1.0 / 0.0254;
const CENTIMETRES_A_METRE: f64 = 100.0;

// EXIF's numbers for three tags and a type.
const ACROSS: u16 = 0x011A;
const DOWN: u16 = 0x011B;
const UNIT: u16 = 0x0128;
const FRACTION: u16 = 5;

pub fn of_photo(file: &[u8], exif: Option<&[u8]>) -> Option<PixelDimensions> {
    header_density(file).or_else(|| exif_density(&Exif::new(exif?)?))
}

/// JPEG and BMP have the density at a fixed place.
fn header_density(file: &[u8]) -> Option<PixelDimensions> {
    let short = |at: usize| Some(u16::from_be_bytes(*file.get(at..)?.first_chunk()?));
    let long = |at: usize| Some(u32::from_le_bytes(*file.get(at..)?.first_chunk()?));
    if file.get(6..11) == Some(b"JFIF\0") {
        let units = match file.get(13)? {
            1 => INCHES_A_METRE,
            2 => CENTIMETRES_A_METRE,
            _ => return None,
        };
        density(short(14)?.into(), short(16)?.into(), units)
    } else if file.starts_with(b"BM") && long(14)? >= 40 {
        density(long(38)?.into(), long(42)?.into(), 1.0)
    } else {
        None
    }
}

fn exif_density(exif: &Exif) -> Option<PixelDimensions> {
    let resolution = |tag| {
        let at = exif.long(exif.value_of(tag, FRACTION)?)? as usize;
        let (above, below) = (exif.long(at)?, exif.long(at + 4)?);
        (below > 0).then(|| f64::from(above) / f64::from(below))
    };
    let units = match exif.value_of(UNIT, SHORT).and_then(|at| exif.short(at)) {
        None | Some(2) => INCHES_A_METRE,
        Some(3) => CENTIMETRES_A_METRE,
        Some(_) => return None,
    };
    density(resolution(ACROSS)?, resolution(DOWN)?, units)
}

/// From pixels a unit, across and down.
fn density(across: f64, down: f64, units_a_metre: f64) -> Option<PixelDimensions> {
    let [xppu, yppu] = [across, down].map(|pixels| (pixels * units_a_metre).round() as u32);
    (xppu > 0 && yppu > 0).then_some(PixelDimensions { xppu, yppu, unit: Unit::Meter })
}
