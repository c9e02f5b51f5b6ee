//! Reads PNG, JPEG, GIF, BMP and WebP files.

#[cfg(feature = "photos")]
mod density;
mod exif;
#[cfg(all(feature = "photos", not(target_arch = "wasm32")))]
mod gif_bmp_webp;
#[cfg(feature = "photos")]
mod jpeg;
mod png_reader;
mod stored;
mod tags;

use std::error::Error as Cause;
use std::fmt::Display;
use std::io::Read;

use stored::Stored;
pub use tags::PictureTags;

use super::Picture;
use crate::platform;
use crate::{Error, Result};

type Decoded<T> = Result<T, Box<dyn Cause>>;
type Decoder = fn(&[u8]) -> Decoded<Stored>;

/// Enough of a file to tell its format by.
const SIGNATURE_BYTES: u64 = 32;
/// The largest picture, at 16 bits a channel and with no compression, takes half of this.
const LARGEST_FILE: u64 = 1 << 30;

impl Picture {
    /// Reads a PNG, JPEG, GIF, BMP or WebP, turned upright if its EXIF orientation says so. Of an
    /// animation it takes the first frame. One over 8192 pixels a side is refused before its
    /// pixels are decoded. In a browser the page makes a PNG of any other kind. On a lesson's
    /// page, `path` must lead to a file in the lesson's folder. All but PNG need the feature
    /// `photos`, which is on by default.
    pub fn open(path: &str) -> Result<Self> {
        let decode = if platform::IS_WEB { decode_png } else { decode };
        let picture = read_file(path).and_then(|bytes| decode(&bytes));
        picture.map_err(|cause| Error::new(format!("cannot read the picture {path}: {cause}")))
    }

    /// As [`open`](Self::open), from the bytes of a file. In a browser it reads PNG and JPEG.
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        decode(bytes).map_err(|cause| Error::new(format!("cannot read a picture: {cause}")))
    }

    /// As [`decode`](Self::decode), for a PNG. A site that uses only this is 90 KB smaller.
    pub fn decode_png(bytes: &[u8]) -> Result<Self> {
        decode_png(bytes).map_err(|cause| Error::new(format!("cannot read a picture: {cause}")))
    }
}

/// Looks at the start first, so that a film or a device is not read to its end.
fn read_file(path: &str) -> Decoded<Vec<u8>> {
    let (mut file, mut bytes) = (platform::open_file(path)?, Vec::new());
    file.by_ref().take(SIGNATURE_BYTES).read_to_end(&mut bytes)?;
    Format::of(&bytes)?;
    if file.take(LARGEST_FILE).read_to_end(&mut bytes)? as u64 == LARGEST_FILE {
        return Err("the file is over the limit of 1 GiB".into());
    }
    Ok(bytes)
}

fn decode(bytes: &[u8]) -> Decoded<Picture> {
    let read = Format::of(bytes)?.decoder()?;
    Ok(read(bytes)?.into_picture())
}

fn decode_png(bytes: &[u8]) -> Decoded<Picture> {
    Ok(png_reader::read(bytes)?.into_picture())
}

#[derive(Clone, Copy)]
enum Format {
    Png,
    Jpeg,
    Gif,
    Bmp,
    WebP,
}

impl Format {
    fn of(file: &[u8]) -> Decoded<Self> {
        if file.starts_with(b"\x89PNG\r\n\x1A\n") {
            Ok(Self::Png)
        } else if file.starts_with(b"\xFF\xD8\xFF") {
            Ok(Self::Jpeg)
        } else if file.starts_with(b"GIF87a") || file.starts_with(b"GIF89a") {
            Ok(Self::Gif)
        } else if file.starts_with(b"BM") {
            Ok(Self::Bmp)
        } else if file.starts_with(b"RIFF") && file.get(8..12) == Some(b"WEBP") {
            Ok(Self::WebP)
        } else {
            Err("its format is unsupported: it is neither PNG, JPEG, GIF, BMP nor WebP".into())
        }
    }

    #[cfg(feature = "photos")]
    fn decoder(self) -> Decoded<Decoder> {
        match self {
            Self::Png => Ok(png_reader::read),
            Self::Jpeg => Ok(jpeg::read),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Gif => Ok(gif_bmp_webp::read_gif),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Bmp => Ok(gif_bmp_webp::read_bmp),
            #[cfg(not(target_arch = "wasm32"))]
            Self::WebP => Ok(gif_bmp_webp::read_webp),
            // A browser converts the files that a visitor opens, which keeps the site small.
            #[cfg(target_arch = "wasm32")]
            _ => Err("its format is unsupported: it is neither PNG nor JPEG".into()),
        }
    }

    #[cfg(not(feature = "photos"))]
    fn decoder(self) -> Decoded<Decoder> {
        let name = match self {
            Self::Png => return Ok(png_reader::read),
            Self::Jpeg => "JPEG",
            Self::Gif => "GIF",
            Self::Bmp => "BMP",
            Self::WebP => "WebP",
        };
        let remedy = r#"add features = ["photos"] to kineograph's line in Cargo.toml"#;
        Err(format!("it is a {name}, which needs the feature `photos`; {remedy}").into())
    }
}

/// Says why a decoder gave up. They tell of some valid kinds, such as a JPEG with 12 bits a
/// sample, only in words.
fn explain(error: impl Display) -> Box<dyn Cause> {
    let cause = error.to_string();
    let cause = cause.trim().trim_matches(['.', '"']);
    if ["support", "cannot decode", "cannot yet decode"].iter().any(|words| cause.contains(words)) {
        format!("this kind of picture is unsupported ({cause})").into()
    } else {
        format!("the file is damaged ({cause})").into()
    }
}
