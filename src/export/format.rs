//! The kinds of file that can be exported, by their names.

use std::path::Path;

use super::cannot_write;
use super::pattern::Pattern;
use crate::Result;
use crate::canvas::Size;

crate::choices! {
    pub enum Format {
        Png = "png",
        Svg = "svg",
        Pdf = "pdf",
        Gif = "gif",
        Mp4 = "mp4",
        Webm = "webm",
        /// Numbered PNGs or SVGs.
        Frames = "frames",
    }
}

impl Format {
    pub fn of(path: &Path) -> Result<Self> {
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match ending.parse() {
            Ok(Self::Frames) | Err(_) => Err(cannot_write(
                path,
                "the name must end in .svg, .pdf, .mp4, .webm, .png or .gif",
            )),
            Ok(format) if Pattern::of(path).is_none() => Ok(format),
            Ok(Self::Png | Self::Svg) => Ok(Self::Frames),
            Ok(format) => Err(cannot_write(
                path,
                format!(
                    "only .png and .svg frames can be numbered; {} is one file",
                    format.described()
                ),
            )),
        }
    }

    /// Whether it holds a run, and not one frame.
    pub fn moves(self) -> bool {
        !matches!(self, Self::Png | Self::Svg | Self::Pdf)
    }

    pub fn needs_ffmpeg(self) -> bool {
        matches!(self, Self::Mp4 | Self::Webm)
    }

    pub fn usual_size(self) -> Size {
        match self {
            Self::Png => Size::new(1280, 800),
            Self::Svg | Self::Pdf | Self::Gif => Size::new(960, 600),
            Self::Mp4 | Self::Webm | Self::Frames => Size::new(1280, 720),
        }
    }

    pub fn described(self) -> &'static str {
        ["a PNG", "an SVG", "a PDF", "a GIF", "an MP4", "a WebM", "a run of frames"][self as usize]
    }

    pub fn title(self) -> &'static str {
        ["PNG", "SVG", "PDF", "GIF", "MP4", "WebM", "Frames"][self as usize]
    }
}
