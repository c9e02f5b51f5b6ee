//! A run as numbered PNGs or SVGs: files in a folder, or in a browser one zip file of them.

use std::io;
use std::path::Path;

use super::job::Sink;
use super::pattern::Pattern;
#[cfg(not(target_arch = "wasm32"))]
use super::series::Series;
#[cfg(target_arch = "wasm32")]
use super::zip::Series;
use super::{png_bytes, svg_bytes};
use crate::canvas::{Canvas, Shape};
use crate::platform::Deadline;

pub struct Writer {
    series: Option<Series>,
    encode: fn(&Canvas) -> io::Result<Vec<u8>>,
    /// The latest frame, and its file's bytes.
    latest: (Vec<Shape>, Vec<u8>),
}

impl Writer {
    pub fn create(path: &Path) -> io::Result<Self> {
        let pattern = Pattern::of(path).ok_or_else(|| io::Error::other("the name has no %d"))?;
        let is_svg = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("svg"));
        Ok(Self {
            series: Some(Series::create(pattern)?),
            encode: if is_svg { svg_bytes } else { png_bytes },
            latest: Default::default(),
        })
    }
}

impl Sink for Writer {
    #[cfg(not(target_arch = "wasm32"))]
    fn expect(&mut self, ticks: u64) -> io::Result<()> {
        self.series.as_mut().map_or(Ok(()), |series| series.make_room(ticks))
    }

    fn add(&mut self, canvas: &Canvas, ticks: u64) -> io::Result<()> {
        let Some(series) = &mut self.series else { return Ok(()) };
        if self.latest.0 != canvas.shapes {
            self.latest = (canvas.shapes.clone(), (self.encode)(canvas)?);
        }
        (0..ticks).try_for_each(|_| series.add(&self.latest.1))
    }

    fn finish(&mut self, _: Deadline) -> io::Result<bool> {
        self.series.take().map_or(Ok(()), Series::finish).map(|()| true)
    }
}
