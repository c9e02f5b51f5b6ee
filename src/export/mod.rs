//! Pictures, animations and documents, made on the CPU with no display.

mod camera;
mod format;
mod frames;
mod gif;
mod job;
mod palette;
mod pattern;
mod pdf;
mod plan;
mod png_writer;
mod raster;
#[cfg(not(target_arch = "wasm32"))]
mod series;
mod svg;
mod take;
#[cfg(not(target_arch = "wasm32"))]
mod video;
#[cfg(target_arch = "wasm32")]
mod zip;

use std::io;
use std::path::Path;

pub use camera::{Extent, Framing, Look};
pub use format::Format;
use job::Sink;
pub use job::{Job, Shot};
pub use plan::Timing;
pub use raster::{cutout, render};
pub use take::{Direction, Take};

use crate::canvas::{Canvas, Document, Picture, Shape};
use crate::platform::{Deadline, NewFile, check_is_no_input};
use crate::{Error, Result};

fn cannot_write(path: &Path, cause: impl std::fmt::Display) -> Error {
    Error::new(format!("cannot export to {}: {cause}", path.display()))
}

fn png_bytes(canvas: &Canvas) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    png_writer::write(&lone_picture(canvas).unwrap_or_else(|| render(canvas)), &mut bytes)?;
    Ok(bytes)
}

fn svg_bytes(canvas: &Canvas) -> io::Result<Vec<u8>> {
    svg::text(canvas).map(String::into_bytes)
}

pub fn save_picture(picture: &Picture, path: &Path) -> Result {
    let save = || {
        let mut file = NewFile::create(path)?;
        png_writer::write(picture, &mut file)?;
        file.finish()
    };
    save().map_err(|cause| cannot_write(path, cause))
}

pub fn save_bytes(bytes: &[u8], path: &Path) -> Result {
    let save = || {
        check_is_no_input(path)?;
        let mut file = NewFile::create(path)?;
        io::Write::write_all(&mut file, bytes)?;
        file.finish()
    };
    save().map_err(|cause| cannot_write(path, cause))
}

pub fn save_document(document: &Document, path: &Path) -> Result {
    let save = || {
        check_is_no_input(path)?;
        let mut writer = pdf::Writer::create(path, 1.0 / Document::PIXELS_A_POINT as f32)?;
        document.pages.iter().try_for_each(|page| writer.add(page, 0))?;
        writer.finish(Deadline::NEVER).map(drop)
    };
    save().map_err(|cause| cannot_write(path, cause))
}

/// The picture, if the canvas holds just one, pixel for pixel. Saving that keeps its transparency.
fn lone_picture(canvas: &Canvas) -> Option<Picture> {
    let [_background, Shape::Picture { picture, source, rect, .. }] = &canvas.shapes[..] else {
        return None;
    };
    let exact = picture.size() == canvas.size && [*source, *rect] == [canvas.size.rect(); 2];
    exact.then(|| picture.clone())
}
