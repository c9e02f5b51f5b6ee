//! MP4 and WebM, which the user's ffmpeg encodes from raw frames on a pipe.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStderr, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::Format;
use super::job::Sink;
use super::raster::Projector;
use crate::canvas::{Canvas, Size};
use crate::platform::{Deadline, NewFile, draft_for_another_program};

const LARGEST: Size = Size::new(4096, 2304);
const NO_FFMPEG: &str = "a video needs ffmpeg, which is not on PATH. Install it with `sudo apt \
    install ffmpeg`, `brew install ffmpeg` or `winget install ffmpeg`; or export NAME%04d.png or a GIF";
/// Players take an untagged video for one of several things, so the colours are stated. From 7.1
/// on, ffmpeg takes these tags only from the frames, and so a filter sets them.
const COLORS: &str = "scale=out_color_matrix=bt709:out_range=tv:flags=area+accurate_rnd,\
    format=yuv420p,\
    setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv";
const MP4: &str = "-c:v libx264 -crf 18 -movflags +faststart -f mp4";
const WEBM: &str = "-c:v libvpx-vp9 -crf 28 -b:v 0 -cpu-used 4 -row-mt 1 -f webm";

/// A frame's pixels, and how often they are repeated.
type Parcel = (Vec<u8>, u64);

pub struct Writer {
    file: Option<NewFile>,
    format: Format,
    fps: u8,
    /// An MP4 is rewritten at its end, so ffmpeg needs a file and not a pipe.
    draft: tempfile::NamedTempFile,
    /// The thread that collects what ffmpeg prints. A file might lose that, on a full disk.
    listener: Option<JoinHandle<String>>,
    ffmpeg: Option<Child>,
    /// To the thread that feeds the pipe, so that the next frame is drawn meanwhile.
    parcels: Option<SyncSender<Parcel>>,
    projector: Projector,
}

fn start(ffmpeg: &mut Command) -> io::Result<Child> {
    ffmpeg.stdout(Stdio::null()).spawn().map_err(|cause| match cause.kind() {
        io::ErrorKind::NotFound => io::Error::other(NO_FFMPEG),
        _ => io::Error::other(format!("cannot run ffmpeg: {cause}")),
    })
}

impl Writer {
    pub fn create(path: &Path, format: Format, fps: u8) -> io::Result<Self> {
        Ok(Self {
            file: Some(NewFile::create(path)?),
            format,
            fps,
            draft: draft_for_another_program()?,
            listener: None,
            ffmpeg: None,
            parcels: None,
            projector: Projector::default(),
        })
    }

    fn begin(&mut self, Size { width, height }: Size) -> io::Result<()> {
        if width.max(height) > LARGEST.width || Size::new(width, height).area() > LARGEST.area() {
            return Err(io::Error::other(format!(
                "a video can be at most {}x{}",
                LARGEST.width, LARGEST.height
            )));
        }
        let mut filters = COLORS.to_owned();
        // H.264 keeps colour for blocks of two by two pixels, so an odd side repeats its last line.
        if self.format == Format::Mp4 && (width | height) % 2 == 1 {
            let (right, bottom) = (width % 2, height % 2);
            filters = format!(
                "pad=iw+{right}:ih+{bottom},fillborders=right={right}:bottom={bottom},{filters}"
            );
        }
        let mut ffmpeg = Command::new("ffmpeg");
        ffmpeg.args("-nostdin -loglevel level+error -f rawvideo -pixel_format rgb0".split(' '));
        ffmpeg.args([
            "-video_size",
            &format!("{width}x{height}"),
            "-framerate",
            &self.fps.to_string(),
        ]);
        ffmpeg.args(["-i", "pipe:", "-vf", &filters]);
        ffmpeg.args(if self.format == Format::Mp4 { MP4 } else { WEBM }.split(' '));
        ffmpeg.arg("-y").arg(self.draft.path()).stdin(Stdio::piped()).stderr(Stdio::piped());

        let mut child = start(&mut ffmpeg)?;
        let (parcels, inbox) = mpsc::sync_channel(1);
        if let Some(pipe) = child.stdin.take() {
            thread::spawn(move || feed(pipe, inbox));
        }
        self.listener = child.stderr.take().map(|pipe| thread::spawn(move || listen(pipe)));
        self.parcels = Some(parcels);
        self.ffmpeg = Some(child);
        Ok(())
    }

    /// Waits for ffmpeg to end, and gives what it printed.
    fn complaints(&mut self) -> String {
        self.listener.take().and_then(|listener| listener.join().ok()).unwrap_or_default()
    }

    /// Why ffmpeg has ended too soon, or badly. It names the cause first, and then what followed.
    fn failure(&mut self, complaints: &str) -> io::Error {
        const FIRST_LINES: usize = 3;
        let status = self.ffmpeg.as_mut().and_then(|ffmpeg| ffmpeg.wait().ok());
        let lines = complaints.lines().filter(|line| !line.trim().is_empty());
        let mut reasons: Vec<_> =
            lines.take(FIRST_LINES).map(|line| format!("{:.300}", without_tags(line))).collect();
        reasons.extend(status.filter(|status| !status.success()).map(|status| status.to_string()));
        if reasons.is_empty() {
            reasons.push("it wrote no video".into());
        }
        // A build with no encoder that has a `-crf` stumbles over that option first.
        let lacks_encoder =
            ["Unknown encoder", "Unrecognized option"].iter().any(|it| complaints.contains(it));
        let advice = match self.format {
            _ if !lacks_encoder => "",
            Format::Mp4 => ". An MP4 needs an ffmpeg with libx264; try a WebM (.webm) instead",
            _ => ". A WebM needs an ffmpeg with libvpx; try an MP4 (.mp4) instead",
        };
        io::Error::other(format!("ffmpeg failed: {}{advice}", reasons.join("; ")))
    }
}

/// A line of ffmpeg's, less such beginnings as `[mp4 @ 0x55d0] [error]`.
fn without_tags(mut line: &str) -> &str {
    while let Some((_, rest)) = line.strip_prefix('[').and_then(|it| it.split_once("] ")) {
        line = rest;
    }
    line
}

fn listen(mut pipe: ChildStderr) -> String {
    const MOST_BYTES: u64 = 1 << 20;
    let mut bytes = Vec::new();
    // With no words from it, its status still says something.
    let _ = pipe.by_ref().take(MOST_BYTES).read_to_end(&mut bytes);
    // It would wait for ever on a pipe that nobody empties.
    let _ = io::copy(&mut pipe, &mut io::sink());
    String::from_utf8_lossy(&bytes).into_owned()
}

fn feed(mut pipe: ChildStdin, inbox: mpsc::Receiver<Parcel>) -> io::Result<()> {
    for (pixels, times) in inbox {
        for _ in 0..times {
            pipe.write_all(&pixels)?;
        }
    }
    Ok(())
}

impl Sink for Writer {
    fn add(&mut self, canvas: &Canvas, ticks: u64) -> io::Result<()> {
        if self.ffmpeg.is_none() {
            self.begin(canvas.size)?;
        }
        let pixels = self.projector.show(canvas).pixels().as_flattened().to_vec();
        match self.parcels.as_ref().map(|parcels| parcels.send((pixels, ticks))) {
            Some(Ok(())) => Ok(()),
            _ => {
                let complaints = self.complaints();
                Err(self.failure(&complaints))
            }
        }
    }

    fn finish(&mut self, deadline: Deadline) -> io::Result<bool> {
        // That ends the thread, which closes the pipe, which tells ffmpeg that no more comes.
        self.parcels = None;
        let Some(ffmpeg) = &mut self.ffmpeg else { return Ok(true) };
        let status = loop {
            match ffmpeg.try_wait()? {
                Some(status) => break status,
                None if deadline.passed() => return Ok(false),
                None => thread::sleep(Duration::from_millis(5)),
            }
        };
        // On a full disk, ffmpeg 5 tells of the error and then ends as if all were well.
        let complaints = self.complaints();
        let has_erred = complaints.to_lowercase().contains("error");
        if !status.success() || has_erred || self.draft.path().metadata()?.len() == 0 {
            return Err(self.failure(&complaints));
        }
        if let Some(mut file) = self.file.take() {
            io::copy(&mut File::open(&self.draft)?, &mut file)?;
            file.finish()?;
        }
        Ok(true)
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some(ffmpeg) = &mut self.ffmpeg {
            // It has usually ended already.
            let _ = ffmpeg.kill().and_then(|()| ffmpeg.wait());
        }
    }
}
