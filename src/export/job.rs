//! An export under way: frames from its takes, into its file.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::plan::{Beat, HOLD, MOST_GIF_FPS, Timing};
use super::take::{Take, Yield};
use super::{Format, cannot_write, frames, gif, pdf, png_bytes, svg_bytes};
use crate::canvas::Canvas;
use crate::platform::{Deadline, NewFile, check_is_no_input};
use crate::{Error, Result};

/// A file that is being written. Dropping it leaves any earlier file of its name as it was.
pub trait Sink {
    /// Hears, before a shot's first frame, for how many ticks the shot will last.
    fn expect(&mut self, _ticks: u64) -> io::Result<()> {
        Ok(())
    }

    /// Adds a frame that stays for `ticks` of the file's beat.
    fn add(&mut self, canvas: &Canvas, ticks: u64) -> io::Result<()>;

    /// Completes the file, and returns whether that is done. Until then it is called again.
    fn finish(&mut self, deadline: Deadline) -> io::Result<bool>;
}

pub enum Shot {
    /// A frame that is drawn already.
    Still(Canvas),
    Run(Box<Take>),
}

pub struct Job {
    pub path: PathBuf,
    pub format: Format,
    shots: VecDeque<Shot>,
    count: usize,
    /// How long a still stays in an animation.
    still_ticks: u64,
    sink: Box<dyn Sink>,
}

impl Format {
    pub fn beat(self, timing: Timing) -> Beat {
        if self == Self::Gif { Beat::Gif } else { Beat::steady(timing) }
    }
}

impl Job {
    pub fn start(path: &Path, timing: Timing, shots: Vec<Shot>) -> Result<Self> {
        let format = Format::of(path)?;
        if format == Format::Gif && timing.fps > Some(MOST_GIF_FPS) {
            let cause = format!("--fps must be from 1 to {MOST_GIF_FPS} for a GIF");
            return Err(Error::usage(cannot_write(path, cause)));
        }
        let beat = format.beat(timing);
        let sink = sink(path, format, beat).map_err(|cause| cannot_write(path, cause))?;
        let still_ticks = beat.ticks(timing.seconds.unwrap_or(HOLD)).max(1);
        Ok(Self {
            path: path.to_owned(),
            format,
            count: shots.len(),
            shots: shots.into(),
            still_ticks,
            sink,
        })
    }

    /// How far it has got, in words.
    pub fn progress(&self) -> String {
        let Some(Shot::Run(take)) = self.shots.front() else { return "finishing".into() };
        match self.count {
            1 => take.progress(),
            count => {
                format!("page {} of {count}, {}", count + 1 - self.shots.len(), take.progress())
            }
        }
    }

    /// Works until `deadline`. Returns whether the file is complete.
    pub fn work(&mut self, deadline: Deadline) -> Result<bool> {
        let refuse = |cause: &dyn std::fmt::Display| cannot_write(&self.path, cause);
        while let Some(shot) = self.shots.front_mut() {
            let (added, is_over) = match shot {
                Shot::Still(canvas) => {
                    let ticks = self.still_ticks;
                    (self.sink.expect(ticks).and_then(|()| self.sink.add(canvas, ticks)), true)
                }
                Shot::Run(take) => match take.next(deadline).map_err(|cause| refuse(&cause))? {
                    Yield::Planned(ticks) => (self.sink.expect(ticks), false),
                    Yield::Frame(canvas, ticks) => (self.sink.add(&canvas, ticks), false),
                    Yield::NotYet => (Ok(()), false),
                    Yield::End => (Ok(()), true),
                },
            };
            added.map_err(|cause| refuse(&cause))?;
            if is_over {
                self.shots.pop_front();
            } else if deadline.passed() {
                return Ok(false);
            }
        }
        self.sink.finish(deadline).map_err(|cause| refuse(&cause))
    }
}

fn sink(path: &Path, format: Format, beat: Beat) -> io::Result<Box<dyn Sink>> {
    check_is_no_input(path)?;
    let whole = |encode| {
        Ok(Box::new(Whole { file: Some(NewFile::create(path)?), encode }) as Box<dyn Sink>)
    };
    match (format, beat) {
        (Format::Png, _) => whole(png_bytes),
        (Format::Svg, _) => whole(svg_bytes),
        (Format::Pdf, _) => Ok(Box::new(pdf::Writer::create(path, 1.0)?)),
        (Format::Frames, _) => Ok(Box::new(frames::Writer::create(path)?)),
        (_, Beat::Gif) => Ok(Box::new(gif::Writer::create(path)?)),
        #[cfg(not(target_arch = "wasm32"))]
        (_, Beat::Steady(fps)) => Ok(Box::new(super::video::Writer::create(path, format, fps)?)),
        #[cfg(target_arch = "wasm32")]
        _ => Err(io::Error::other(
            "a video needs ffmpeg, which a browser lacks; save frames or a GIF",
        )),
    }
}

/// A format of one frame.
struct Whole {
    file: Option<NewFile>,
    encode: fn(&Canvas) -> io::Result<Vec<u8>>,
}

impl Sink for Whole {
    fn add(&mut self, canvas: &Canvas, _: u64) -> io::Result<()> {
        self.file.as_mut().map_or(Ok(()), |file| file.write_all(&(self.encode)(canvas)?))
    }

    fn finish(&mut self, _: Deadline) -> io::Result<bool> {
        self.file.take().map_or(Ok(()), NewFile::finish).map(|()| true)
    }
}
