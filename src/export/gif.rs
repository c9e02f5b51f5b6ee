//! Animated GIFs, made a frame at a time so that memory does not grow with their length.

use std::io;
use std::path::{Path, PathBuf};

use super::palette::Palette;
use super::{cannot_write, render};
use crate::Result;
use crate::canvas::{Canvas, Picture, Size};
use crate::platform::{Deadline, NewFile};
use crate::player::timeline::Timeline;
use crate::player::{Player, Target, page};
use crate::scene::{Frame, Progress, Rates};

/// A run that would play longer than this many seconds is sped up, unless a length is asked for.
const LONGEST: f64 = 20.0;
/// How much of a very long loop is shown, in seconds.
const EXCERPT: f64 = 10.0;
const HOLD: f64 = 2.0;
const USUAL_FPS: f64 = 25.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct GifOptions {
    pub until: Option<Target>,
    pub seconds: Option<f64>,
    pub fps: Option<u8>,
}

/// Which step each frame shows, and for how long.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Plan {
    first: u64,
    steps: u64,
    /// The frames that move. A held one follows them, unless the run loops.
    frames: u64,
    /// The time that the moving frames take, and the hold, in hundredths of a second.
    moving: u64,
    hold: Option<u64>,
}

impl Plan {
    fn new(first: u64, steps: u64, loops: bool, rate: f64, options: GifOptions) -> Self {
        let natural = (steps as f64 / rate).max(1.0);
        let (seconds, hold) = match options.seconds {
            _ if steps == 0 => (0.0, options.seconds.unwrap_or(HOLD)),
            Some(seconds) if loops => (seconds, 0.0),
            Some(seconds) => (seconds - HOLD.min(seconds / 5.0), HOLD.min(seconds / 5.0)),
            None => (natural.min(LONGEST), HOLD),
        };
        // A frame for each step is smoothest, where browsers can show that many.
        let own = Some(steps as f64 / seconds).filter(|fps| loops && (20.0..=50.0).contains(fps));
        let fps = options.fps.map(f64::from).or(own).unwrap_or(USUAL_FPS);
        let moving = (seconds * 100.0).round() as u64;
        let frames = ((seconds * fps).round() as u64).min(moving / 2).max(steps.min(1));
        let hold = (!loops).then_some(((hold * 100.0).round() as u64).max(2));
        Self { first, steps, frames, moving, hold }
    }

    fn length(&self) -> u64 {
        self.frames + u64::from(self.hold.is_some())
    }

    /// What frame `index` shows, and its delay in hundredths of a second.
    fn frame(&self, index: u64) -> (Frame, u64) {
        if index == self.frames {
            return (Frame::still(self.first + self.steps), self.hold.unwrap_or(0));
        }
        let (covered, frames) =
            (u128::from(self.steps) * u128::from(index), u128::from(self.frames));
        let per_second = |count: u64| count as f64 * 100.0 / self.moving as f64;
        let rates = Rates { steps: per_second(self.steps), frames: per_second(self.frames) };
        let between = (covered % frames) as f32 / frames as f32;
        // An ease that lasts under two frames would only look like a flicker.
        let eases = rates.steps * 2.0 < rates.frames;
        let frame = Frame {
            between,
            rate: rates.steps,
            measured: Some(rates),
            age: if eases { between / rates.steps as f32 } else { f32::INFINITY },
            ..Frame::still(self.first + (covered / frames) as u64)
        };
        let start = |index: u64| self.moving * index / self.frames;
        (frame, start(index + 1) - start(index))
    }
}

/// A GIF that is being made.
pub struct Recording {
    path: PathBuf,
    timeline: Timeline,
    size: Size,
    bare: bool,
    rate: f64,
    options: GifOptions,
    first: u64,
    /// Any step past the end of a scene means its end.
    last: u64,
    /// Known once the last step is.
    plan: Option<Plan>,
    done: u64,
    writer: Writer,
}

impl Recording {
    /// Prepares to record `player`'s run from step `first`.
    pub fn start(
        player: &Player,
        first: u64,
        options: GifOptions,
        (size, bare): (Size, bool),
        path: &Path,
    ) -> Result<Self> {
        let rate = player.scene().pace() * player.speed.factor();
        let last = match (options.until, player.scene().progress()) {
            _ if !player.has_steps() => first,
            (Some(until), _) => player.resolve(until)?,
            (None, Progress::Loop(period)) if period as f64 > rate * LONGEST * 3.0 => {
                first + (rate * options.seconds.unwrap_or(EXCERPT)).ceil() as u64
            }
            (None, Progress::Loop(steps) | Progress::Endless(steps)) => first + steps,
            (None, _) => u64::MAX,
        };
        if last < first {
            return Err(cannot_write(path, format!("--until {last} is before step {first}")));
        }
        let writer = Writer::create(path, size).map_err(|cause| cannot_write(path, cause))?;
        let (path, timeline) = (path.to_owned(), player.timeline.fork());
        Ok(Self {
            path,
            timeline,
            size,
            bare,
            rate,
            options,
            first,
            last,
            plan: None,
            done: 0,
            writer,
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// How far it has got, in words.
    pub fn progress(&self) -> String {
        match self.plan {
            Some(plan) => format!("frame {} of {}", self.done, plan.length()),
            None => format!("step {}", crate::canvas::grouped(self.timeline.furthest())),
        }
    }

    /// Works until `deadline`. Returns whether all that is left is to `finish`.
    pub fn work(&mut self, deadline: Deadline) -> Result<bool> {
        if !self.timeline.scout(self.last, deadline) {
            return Ok(false);
        }
        let steps = self.last.min(self.timeline.end().unwrap_or(u64::MAX)) - self.first;
        let loops = matches!(self.timeline.scene().progress(),
            Progress::Loop(period) if steps > 0 && steps.is_multiple_of(period));
        let plan = *self.plan.insert(Plan::new(self.first, steps, loops, self.rate, self.options));
        while self.done < plan.length() {
            let (frame, delay) = plan.frame(self.done);
            if !self.timeline.seek(frame.step, deadline) {
                return Ok(false);
            }
            let picture = self.draw(frame);
            self.writer.add(picture, delay).map_err(|cause| cannot_write(&self.path, cause))?;
            self.done += 1;
            if deadline.passed() {
                break;
            }
        }
        Ok(self.done == plan.length())
    }

    fn draw(&self, frame: Frame) -> Picture {
        let mut canvas = Canvas::new(self.size, page::scale(self.size, 1.0));
        let (area, scene) = (canvas.bounds(), self.timeline.scene());
        if self.bare {
            page::draw_bare(&mut canvas, area, scene, frame);
        } else {
            page::draw(&mut canvas, scene, frame, None);
        }
        render(&canvas)
    }

    pub fn finish(self) -> Result {
        self.writer.finish().map_err(|cause| cannot_write(&self.path, cause))
    }
}

/// Writes only what changed since the last frame.
struct Writer {
    encoder: gif::Encoder<NewFile>,
    shown: Option<Picture>,
    /// Held back, since a next frame that is the same only makes it last longer.
    pending: Option<gif::Frame<'static>>,
}

impl Writer {
    fn create(path: &Path, size: Size) -> io::Result<Self> {
        let (width, height) = (size.width as u16, size.height as u16);
        let encoder = gif::Encoder::new(NewFile::create(path)?, width, height, &[]);
        let mut encoder = encoder.map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self { encoder, shown: None, pending: None })
    }

    fn add(&mut self, picture: Picture, delay: u64) -> io::Result<()> {
        if let Some(frame) = changes(self.shown.as_ref(), &picture) {
            self.flush()?;
            self.pending = Some(frame);
        }
        if let Some(pending) = &mut self.pending {
            pending.delay = pending.delay.saturating_add(delay as u16);
        }
        self.shown = Some(picture);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        let written = self.pending.take().map(|frame| self.encoder.write_frame(&frame));
        written.unwrap_or(Ok(())).map_err(io::Error::other)
    }

    fn finish(mut self) -> io::Result<()> {
        self.flush()?;
        self.encoder.into_inner().map_err(io::Error::other)?.finish()
    }
}

/// The frame that turns `shown` into `picture`, or nothing if they are the same.
fn changes(shown: Option<&Picture>, picture: &Picture) -> Option<gif::Frame<'static>> {
    const UNCHANGED: u32 = u32::MAX;
    let width = picture.size().width as usize;
    let row = |y: usize| {
        let span = y * width..(y + 1) * width;
        (shown.map(|shown| &shown.pixels()[span.clone()]), &picture.pixels()[span])
    };
    let differs = |(old, new): (Option<&[[u8; 4]]>, &[[u8; 4]]), x: usize| {
        old.is_none_or(|old| old[x] != new[x])
    };
    let (mut left, mut right, mut rows) = (width, 0, None);
    for y in (0..picture.size().height as usize).filter(|&y| row(y).0 != Some(row(y).1)) {
        let row = row(y);
        left = (0..left).find(|&x| differs(row, x)).unwrap_or(left);
        right = (right..width).rfind(|&x| differs(row, x)).map_or(right, |x| x + 1);
        rows.get_or_insert(y..y).end = y + 1;
    }
    let rows = rows?;

    let mut palette = Palette::new();
    let mut places = Vec::with_capacity(rows.len() * (right - left));
    for row in rows.clone().map(row) {
        places.extend((left..right).map(|x| {
            let [red, green, blue, _] = row.1[x];
            if differs(row, x) { palette.count([red, green, blue]) } else { UNCHANGED }
        }));
    }
    let (mut colors, indices) = palette.choose();
    let clear = colors.len() as u8;
    colors.push([0; 3]);
    let index = |place: u32| indices.get(place as usize).copied().unwrap_or(clear);
    Some(gif::Frame {
        left: left as u16,
        top: rows.start as u16,
        width: (right - left) as u16,
        height: rows.len() as u16,
        transparent: shown.map(|_| clear),
        dispose: gif::DisposalMethod::Keep,
        palette: Some(colors.into_flattened()),
        buffer: places.into_iter().map(index).collect::<Vec<_>>().into(),
        ..gif::Frame::default()
    })
}
