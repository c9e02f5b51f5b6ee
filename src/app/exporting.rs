//! Exports the present, its run, or the whole of a lesson.

use std::path::{Path, PathBuf};

use super::App;
use super::screen::draw_console_stage;
use super::settings::ThemeName;
use crate::canvas::{Canvas, Size};
use crate::error::printable_line;
use crate::export::{self, Direction, Extent, Format, Framing, Job, Look, Shot, Take, Timing};
use crate::lesson::{Bookmark, Page};
use crate::platform::{Deadline, IS_WEB, file_path, name_of};
use crate::player::figure::Samples;
use crate::player::{Motion, Player, Target};
use crate::scene::{Frame, Saved, Stage};
use crate::{Error, Result};

/// A page of a lesson's video stays for as long as its words take to read.
const WORDS_A_SECOND: f64 = 3.0;

/// All that can be chosen about an export but its format.
#[derive(Clone, Copy)]
pub struct Wish {
    pub framing: Option<Framing>,
    pub theme: ThemeName,
    pub extent: Option<Extent>,
    pub timing: Timing,
    /// Where an animation starts.
    pub first: u64,
}

impl App {
    /// Exports as the command line asks: the present, or an animation from step `first`.
    pub fn export(&mut self, path: &Path, first: u64) -> Result {
        self.export_as(path, self.usual_wish(first))
    }

    pub(super) fn usual_wish(&self, first: u64) -> Wish {
        let settings = self.settings;
        let framing = if settings.bare { Some(Framing::Bare) } else { settings.framing };
        Wish {
            framing,
            theme: settings.theme(),
            extent: settings.extent,
            timing: settings.timing,
            first,
        }
    }

    pub(super) fn export_as(&mut self, path: &Path, wish: Wish) -> Result {
        let format = Format::of(path)?;
        let look = self.look(format, wish);
        let is_one_frame = !format.moves() || !self.player.has_steps();
        let lesson = self.whole_lesson(format);
        if lesson.is_none() && is_one_frame {
            let shot = Shot::Still(self.still(&look, None)?);
            let mut job = Job::start(path, wish.timing, vec![shot])?;
            job.work(Deadline::NEVER)?;
            self.announce_saved(path);
            return Ok(());
        }
        if let Some(job) = &self.job {
            return Err(Error::new(format!("{} is still being saved", job.format.described())));
        }
        let (beat, is_still) = (format.beat(wish.timing), !format.moves());
        let direction = Direction { look, timing: wish.timing, beat, is_still, least_seconds: 0.0 };
        let takes = match lesson {
            Some(open) => self.lesson_takes(&open, direction)?,
            None => {
                let mut player = self.player.fork();
                player.seek(Target::Step(wish.first))?;
                vec![Take::new(player, direction)]
            }
        };
        let shots = takes.into_iter().map(|take| Shot::Run(take.into())).collect();
        self.job = Some(Job::start(path, wish.timing, shots)?);
        Ok(())
    }

    /// The lesson that is open, if `format` takes all of its pages.
    pub fn whole_lesson(&self, format: Format) -> Option<Bookmark> {
        self.player.parts.lesson.clone().filter(|_| format == Format::Pdf || format.needs_ffmpeg())
    }

    /// Each page plays as it does in the window. A slide shows where it stops. A page with a
    /// question comes twice: to ask it, and then to answer it.
    fn lesson_takes(&self, open: &Bookmark, mut direction: Direction) -> Result<Vec<Take>> {
        let scenes = self.catalog.or_only(self.player.only_scene()).scenes;
        let pages = &open.lesson.pages;
        // The pages have different scenes, and must have one size.
        let Extent { width, height } = direction.look.extent;
        direction.look.extent.height = height.or(Some((width * 9 / 16).max(1)));
        let count = pages.len() + pages.iter().filter_map(Page::question_id).count();
        let mut taken = 0;
        let mut take = |player: Player, to_read: String| {
            let mut direction = direction.clone();
            direction.timing.seconds =
                direction.timing.seconds.map(|all| direction.beat.part(all, taken, count));
            taken += 1;
            direction.timing.until =
                Some(player.stop_at.map_or(player.heading_for(), Target::Step));
            direction.least_seconds =
                1.0 + to_read.split_whitespace().count() as f64 / WORDS_A_SECOND;
            Take::new(player, direction)
        };
        let mut takes = Vec::new();
        for (number, page) in (1..).zip(pages) {
            let mut player = Player::of_page(open.lesson.at_page(number)?, &scenes)?;
            if player.parts.quiz.is_none() {
                takes.push(take(player, page.words.plain()));
                continue;
            }
            player.reopen_question();
            takes.push(take(
                player.fork(),
                format!("{} {}", page.words.plain(), player.question_in_words()),
            ));
            player.disclose_answer();
            let answer = player.question_in_words();
            takes.push(take(player, answer));
        }
        Ok(takes)
    }

    pub(super) fn look(&self, format: Format, wish: Wish) -> Look {
        let framing = wish.framing.unwrap_or(if format == Format::Png {
            Framing::App
        } else {
            Framing::Figure
        });
        let (scene, usual) = (self.player.scene(), format.usual_size());
        // A picture of the window is as large as that is now, unless another size was picked since.
        let window = self
            .screen
            .as_ref()
            .filter(|_| framing == Framing::App && wish.extent == self.settings.extent);
        let extent = match (window, wish.extent, framing) {
            (Some(window), ..) => window.size.into(),
            (None, Some(extent), _) => extent,
            (None, None, Framing::Bare) => scene.size().into(),
            (None, None, Framing::Stage)
                if matches!(scene.stage(), Stage::Scaled | Stage::Fitted) =>
            {
                let place =
                    usual.rect().fit(scene.size().rect().width / scene.size().rect().height);
                Extent { width: (place.width as u64).max(1), height: None }
            }
            (None, None, _) if self.whole_lesson(format).is_some() => {
                Format::Mp4.usual_size().into()
            }
            (None, None, _) => usual.into(),
        };
        let (theme, text_scale) = (wish.theme.theme(), self.settings.text_scale.0);
        let dpi_scale = window.map_or(1.0, |window| window.dpi_scale);
        let mut look =
            Look { framing, theme, text_scale, extent, controls: Default::default(), dpi_scale };
        look.controls = self.controls(look.camera(&self.present()).page());
        look
    }

    pub(super) fn present(&self) -> Samples<'_> {
        Samples {
            moments: vec![(self.player.scene(), self.player.timeline.step())],
            parts: &self.player.parts,
        }
    }

    /// The present at rest, as the window shows it when paused; made smaller to fit any `room`.
    pub(super) fn still(&mut self, look: &Look, room: Option<Size>) -> Result<Canvas> {
        let motion = self.player.motion();
        if self.screen.is_none() && look.has_scrub_bar() {
            self.player.scout(Deadline::NEVER);
            self.player.set_motion(Motion::Paused);
        }
        let camera = look.camera(&self.present());
        let camera = room.map_or(camera.clone(), |room| camera.shrunk_to(room));
        let (has_console, frame) =
            (self.has_console_stage(), Frame::still(self.player.timeline.step()));
        let canvas = camera.shoot(&self.player, frame, |canvas, layout| {
            if has_console {
                draw_console_stage(canvas, &layout, look.framing, &mut self.prompt, &self.output);
            }
        });
        self.player.resume(motion);
        canvas
    }

    /// Works on the export that is under way, if one is.
    pub(super) fn work_on_export(&mut self, deadline: Deadline) -> Result {
        let Some(mut job) = self.job.take() else { return Ok(()) };
        if job.work(deadline)? {
            self.announce_saved(&job.path);
        } else {
            self.job = Some(job);
        }
        Ok(())
    }

    /// Saves what a scene has made, under a fresh name that starts with `name`.
    pub(super) fn save(&mut self, name: &str, saved: &Saved) -> Result {
        let path = match saved {
            Saved::Picture(_) => fresh_name(name, Format::Png)?,
            Saved::Document(_) => fresh_name(name, Format::Pdf)?,
            Saved::Recording(_) => unused_path(name, ".kineo"),
        };
        match saved {
            Saved::Picture(picture) => export::save_picture(picture, &path)?,
            Saved::Document(document) => export::save_document(document, &path)?,
            Saved::Recording(bytes) => export::save_bytes(bytes, &path)?,
        }
        self.announce_saved(&path);
        Ok(())
    }

    /// Writes the recording that the scene plays.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn record(&mut self, path: &Path) -> Result {
        let bytes = self.player.scene().recording().ok_or("this scene has no recording")?;
        export::save_bytes(&bytes, path)?;
        self.announce_saved(path);
        Ok(())
    }

    /// A name for an export of what is on screen, which no file has yet.
    pub(super) fn fresh_path(&self, format: Format) -> Result<PathBuf> {
        match self.whole_lesson(format) {
            Some(open) => fresh_name(
                &name_of(Path::new(&open.lesson.name).file_stem().unwrap_or_default()),
                format,
            ),
            None => fresh_name(self.player.scene().listing().name, format),
        }
    }

    /// Stops an export that is under way, or else a long seek.
    pub(super) fn stop(&mut self) {
        if let Some(job) = self.job.take() {
            self.announce(&format!("Stopped saving {}", job.format.described()));
        } else if self.player.has_wish() {
            self.player.drop_wish();
        } else if self.player.is_seeking() {
            self.player.set_motion(Motion::Paused);
        }
    }

    fn announce_saved(&mut self, path: &Path) {
        self.pass_on_warnings();
        let place = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let verb = if IS_WEB { "Downloaded" } else { "Saved" };
        self.announce(&format!("{verb} {}", printable_line(&name_of(place))));
        if self.screen.is_none() {
            self.toast = None;
        }
    }
}

/// `name` with the first number that no file in this folder has.
fn unused_path(name: &str, ending: &str) -> PathBuf {
    let mut names = (1..).map(|number| file_path(&format!("{name}-{number}{ending}")));
    names.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

/// An unused name for an export. Frames get a folder of their own.
fn fresh_name(name: &str, format: Format) -> Result<PathBuf> {
    let ending = if format == Format::Frames { String::new() } else { format!(".{format}") };
    let path = unused_path(name, &ending);
    if format != Format::Frames {
        return Ok(path);
    }
    if !IS_WEB {
        let refuse =
            |cause| Error::new(format!("cannot make the folder {}: {cause}", path.display()));
        std::fs::create_dir(&path).map_err(refuse)?;
    }
    Ok(path.join("frame%04d.png"))
}
