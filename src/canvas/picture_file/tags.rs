//! What a picture's file says about its colours and its size on paper. Saving keeps it.

use png::PixelDimensions;
use png::chunk::{self, ChunkType};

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
    pub(super) fn of_png(file: &[u8], info: &png::Info) -> Self {
        let sound = [
            info.coding_independent_code_points.map(|_| chunk::cICP),
            info.mastering_display_color_volume.map(|_| chunk::mDCV),
            info.content_light_level.map(|_| chunk::cLLI),
        ];
        let copy = |kind| Some((kind, find_chunk(file, kind)?.to_vec()));
        Self {
            profile: info.icc_profile.as_deref().map(Vec::from),
            // A profile overrules the sRGB tag, and a PNG is to hold only one of the two.
            srgb: info.srgb.filter(|_| info.icc_profile.is_none()),
            gamma: info.gama_chunk,
            chromaticities: info.chrm_chunk,
            density: info.pixel_dims,
            color_chunks: sound.into_iter().flatten().filter_map(copy).collect(),
        }
    }

    /// The other formats have only a profile and a density.
    #[cfg(feature = "photos")]
    pub(super) fn of_photo(file: &[u8], profile: Option<Vec<u8>>, exif: Option<&[u8]>) -> Self {
        Self { profile, density: super::density::of_photo(file, exif), ..Self::default() }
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
