//! What a picture's file says about its colours and its size on paper. Saving keeps it.

use std::io::Cursor;

use image::ImageDecoder;
use png::chunk::{self, ChunkType};
use png::{PixelDimensions, Unit};

const INCHES_A_METRE: f64 = 1.0 / 0.0254;
const CENTIMETRES_A_METRE: f64 = 100.0;

#[derive(Clone, Debug, Default)]
pub struct PictureTags {
    profile: Option<Vec<u8>>,
    srgb: Option<png::SrgbRenderingIntent>,
    gamma: Option<png::ScaledFloat>,
    chromaticities: Option<png::SourceChromaticities>,
    density: Option<PixelDimensions>,
    /// A wide or HDR colour space, and how bright it is meant to be. The encoder knows none of them.
    pub color_chunks: Vec<(ChunkType, Vec<u8>)>,
}

impl PictureTags {
    /// A tag that is damaged is left out.
    pub(super) fn read(file: &[u8], decoder: &mut dyn ImageDecoder) -> Self {
        let mut tags = Self { profile: decoder.icc_profile().ok().flatten(), ..Self::default() };
        if let Ok(png) = png::Decoder::new(Cursor::new(file)).read_info() {
            let info = png.info();
            // A profile overrules the sRGB tag, and a PNG is to hold only one of the two.
            tags.srgb = info.srgb.filter(|_| tags.profile.is_none());
            tags.gamma = info.gama_chunk;
            tags.chromaticities = info.chrm_chunk;
            tags.density = info.pixel_dims;
            let sound = [
                info.coding_independent_code_points.map(|_| chunk::cICP),
                info.mastering_display_color_volume.map(|_| chunk::mDCV),
                info.content_light_level.map(|_| chunk::cLLI),
            ];
            let copy = |kind| Some((kind, find_chunk(file, kind)?.to_vec()));
            tags.color_chunks = sound.into_iter().flatten().filter_map(copy).collect();
        } else {
            tags.density = header_density(file).or_else(|| exif_density(decoder));
        }
        tags
    }

    pub(super) fn swap_sides(&mut self) {
        if let Some(density) = &mut self.density {
            std::mem::swap(&mut density.xppu, &mut density.yppu);
        }
    }

    /// Whether the colour profile fits only a file of greys.
    pub fn has_grey_profile(&self) -> bool {
        self.profile_of(b"GRAY").is_some()
    }

    /// Adds the tags to a PNG's header. A profile of another kind of colours, such as a
    /// printer's inks, would be invalid there.
    pub fn add_to<'a>(&'a self, header: &mut png::Info<'a>) {
        let is_grey =
            matches!(header.color_type, png::ColorType::Grayscale | png::ColorType::GrayscaleAlpha);
        header.icc_profile =
            self.profile_of(if is_grey { b"GRAY" } else { b"RGB " }).map(Into::into);
        header.srgb = self.srgb;
        header.source_gamma = self.gamma;
        header.source_chromaticities = self.chromaticities;
        header.pixel_dims = self.density;
    }

    fn profile_of(&self, color_space: &[u8; 4]) -> Option<&[u8]> {
        self.profile.as_deref().filter(|profile| profile.get(16..20) == Some(color_space))
    }
}

/// After a PNG's signature, each chunk is a length, a kind, the content and a checksum.
fn find_chunk(file: &[u8], wanted: ChunkType) -> Option<&[u8]> {
    let mut rest = file.get(8..)?;
    loop {
        let (length, after) = rest.split_first_chunk()?;
        let (kind, after) = after.split_first_chunk()?;
        let (content, after) = after.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        if ChunkType(*kind) == wanted {
            return Some(content);
        }
        rest = after.get(4..)?;
    }
}

/// JPEG and BMP have the density at a fixed place, which the decoder does not pass on.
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

#[cfg(target_arch = "wasm32")]
fn exif_density(_: &mut dyn ImageDecoder) -> Option<PixelDimensions> {
    None
}

#[cfg(not(target_arch = "wasm32"))]
fn exif_density(decoder: &mut dyn ImageDecoder) -> Option<PixelDimensions> {
    let exif = exif::Reader::new().read_raw(decoder.exif_metadata().ok()??).ok()?;
    let value = |tag| Some(&exif.get_field(tag, exif::In::PRIMARY)?.value);
    let resolution = |tag| match value(tag)? {
        exif::Value::Rational(numbers) => Some(numbers.first()?.to_f64()),
        _ => None,
    };
    let units = match value(exif::Tag::ResolutionUnit).and_then(|unit| unit.get_uint(0)) {
        None | Some(2) => INCHES_A_METRE,
        Some(3) => CENTIMETRES_A_METRE,
        Some(_) => return None,
    };
    density(resolution(exif::Tag::XResolution)?, resolution(exif::Tag::YResolution)?, units)
}

/// From pixels a unit, across and down.
fn density(across: f64, down: f64, units_a_metre: f64) -> Option<PixelDimensions> {
    let [xppu, yppu] = [across, down].map(|pixels| (pixels * units_a_metre).round() as u32);
    (xppu > 0 && yppu > 0).then_some(PixelDimensions { xppu, yppu, unit: Unit::Meter })
}
