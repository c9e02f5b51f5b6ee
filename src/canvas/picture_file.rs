//! Reads PNG, JPEG, GIF, BMP and WebP files.

use std::error::Error as Cause;
use std::io::{Cursor, Read};

use image::codecs::png::PngDecoder;
use image::metadata::Orientation;
use image::{ImageDecoder, ImageError, ImageReader};

use super::{Picture, PictureTags, Size};
use crate::platform::{self, Budget};
use crate::{Error, Result};

type Decoded<T> = Result<T, Box<dyn Cause>>;

const FORMATS: &str =
    if cfg!(target_arch = "wasm32") { "PNG nor JPEG" } else { "PNG, JPEG, GIF, BMP nor WebP" };
/// Enough of a file to tell its format by.
const SIGNATURE_BYTES: u64 = 32;
/// The largest picture, at 16 bits a channel and with no compression, takes half of this.
const LARGEST_FILE: u64 = 1 << 30;

impl Picture {
    /// Reads a PNG, JPEG, GIF, BMP or WebP, turned upright if its EXIF orientation says so. Of an
    /// animation it takes the first frame. One over 8192 pixels a side is refused before its
    /// pixels are decoded. In a browser the page makes a PNG of any other kind. On a lesson's
    /// page, `path` must lead to a file in the lesson's folder.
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
    format_of(&bytes)?;
    if file.take(LARGEST_FILE).read_to_end(&mut bytes)? as u64 == LARGEST_FILE {
        return Err("the file is over the limit of 1 GiB".into());
    }
    Ok(bytes)
}

fn format_of(bytes: &[u8]) -> Decoded<image::ImageFormat> {
    match image::guess_format(bytes) {
        Ok(format) if format.reading_enabled() => Ok(format),
        _ => Err(format!("its format is unsupported: it is neither {FORMATS}").into()),
    }
}

fn decode(bytes: &[u8]) -> Decoded<Picture> {
    let reader = ImageReader::with_format(Cursor::new(bytes), format_of(bytes)?);
    read_pixels(bytes, reader.into_decoder().map_err(explain)?)
}

fn decode_png(bytes: &[u8]) -> Decoded<Picture> {
    read_pixels(bytes, PngDecoder::new(Cursor::new(bytes)).map_err(explain)?)
}

fn read_pixels(bytes: &[u8], mut decoder: impl ImageDecoder) -> Decoded<Picture> {
    let size = within_limit(decoder.dimensions())?;
    // Viewers show a picture whose tags are damaged, so this does too.
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let turn = Turn::of(orientation);
    let mut tags = PictureTags::read(bytes, &mut decoder);
    if turn.swaps_sides {
        tags.swap_sides();
    }

    let kind = decoder.color_type();
    // A picture keeps four channels, however many its file has.
    let bytes_a_pixel = 4 * kind.bytes_per_pixel() / kind.channel_count();
    Budget::spend(size.area() as u64 * u64::from(bytes_a_pixel))?;
    let mut samples = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut samples).map_err(explain)?;
    let plane = |byte| turn.upright(size, pixels(&samples, kind, byte));
    let upright = if turn.swaps_sides { Size::new(size.height, size.width) } else { size };
    let picture = if kind.bytes_per_pixel() == kind.channel_count() {
        Picture::from_pixels(upright, plane(0))
    } else {
        // The decoder gives 16-bit samples in this machine's byte order.
        let (high, low) = if cfg!(target_endian = "big") { (0, 1) } else { (1, 0) };
        Picture::from_pixels(upright, plane(high)).with_low_bytes(plane(low))
    };
    Ok(picture.with_tags(tags))
}

fn within_limit((width, height): (u32, u32)) -> Decoded<Size> {
    let most = Size::MAX_SIDE;
    if width.max(height) > most || width.min(height) == 0 {
        return Err(
            format!("it is {width}x{height}, and each side must be from 1 to {most}").into()
        );
    }
    Ok(Size::new(width, height))
}

fn explain(error: ImageError) -> Box<dyn Cause> {
    let cause = error.source().map_or(error.to_string(), ToString::to_string);
    let cause = cause.trim().trim_matches(['.', '"']);
    // The JPEG decoder tells of some valid kinds, such as 12 bits a sample, only in words.
    let is_unsupported = matches!(error, ImageError::Unsupported(_))
        || ["support", "cannot decode"].iter().any(|words| cause.contains(words));
    let message = match error {
        ImageError::Limits(_) => format!("each side must be from 1 to {}", Size::MAX_SIDE),
        _ if is_unsupported => format!("this kind of picture is unsupported ({cause})"),
        _ => format!("the file is damaged ({cause})"),
    };
    message.into()
}

/// One `byte` of each sample, as red, green, blue and opacity.
fn pixels(samples: &[u8], kind: image::ColorType, byte: usize) -> Vec<[u8; 4]> {
    let depth = usize::from(kind.bytes_per_pixel() / kind.channel_count());
    let [first, second, third, fourth] = [0, 1, 2, 3].map(|channel| channel * depth + byte);
    let channels = kind.channel_count();
    let rgba = |pixel: &[u8]| match channels {
        1 => [pixel[first], pixel[first], pixel[first], u8::MAX],
        2 => [pixel[first], pixel[first], pixel[first], pixel[second]],
        3 => [pixel[first], pixel[second], pixel[third], u8::MAX],
        _ => [pixel[first], pixel[second], pixel[third], pixel[fourth]],
    };
    samples.chunks_exact(kind.bytes_per_pixel().into()).map(rgba).collect()
}

/// How the stored pixels lie: a camera stores them as its sensor has them, however it was held.
#[derive(Clone, Copy)]
struct Turn {
    swaps_sides: bool,
    starts_at_right: bool,
    starts_at_bottom: bool,
}

impl Turn {
    fn of(orientation: Orientation) -> Self {
        let number = orientation.to_exif();
        Self {
            swaps_sides: number >= 5,
            starts_at_right: matches!(number, 2 | 3 | 7 | 8),
            starts_at_bottom: matches!(number, 3 | 4 | 6 | 7),
        }
    }

    fn upright(self, size: Size, mut pixels: Vec<[u8; 4]>) -> Vec<[u8; 4]> {
        let width = size.width as usize;
        // Reversing them all mirrors the picture both ways.
        if self.starts_at_bottom {
            pixels.reverse();
        }
        if self.starts_at_right != self.starts_at_bottom {
            pixels.chunks_mut(width).for_each(<[_]>::reverse);
        }
        if !self.swaps_sides {
            return pixels;
        }
        let mut columns = Vec::with_capacity(pixels.len());
        for x in 0..width {
            columns.extend(pixels[x..].iter().step_by(width));
        }
        columns
    }
}
