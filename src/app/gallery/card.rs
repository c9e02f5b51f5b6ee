//! One scene or lesson in the gallery: its live thumbnail, its title and a line about it.

use std::rc::Rc;

use crate::Result;
use crate::app::AppCommand;
use crate::canvas::{Canvas, Rect, TextStyle, theme};
use crate::lesson::{Lesson, Setup};
use crate::player::{Motion, Player, Target, page};
use crate::scene::{Frame, Listing, Options, Progress, Sample};

pub const CORNER: f32 = 10.0;
/// A thumbnail starts this many seconds in, so that there is something to see.
const HEAD_START: f64 = 9.0;
const PADDING: f32 = 10.0;
/// Narrower words are smaller, and take more lines.
const NARROW: f32 = 260.0;
const WORDS_HEIGHT: f32 = 62.0;
const NARROW_WORDS_HEIGHT: f32 = 88.0;
const TITLE_HEIGHT: f32 = 22.0;

pub struct Card {
    pub title: String,
    words: String,
    pub group: &'static str,
    /// The command that opens it.
    pub command: String,
    player: Player,
    /// Only a card that is in view plays.
    pub is_in_view: bool,
}

impl Card {
    pub fn all_of(listing: &Listing) -> Result<Vec<Self>> {
        match listing.samples {
            Some(samples) => samples.iter().map(|it| Self::of_sample(listing, it)).collect(),
            None => Ok(vec![Self::of_scene(listing)?]),
        }
    }

    fn of_sample(listing: &Listing, sample: &Sample) -> Result<Self> {
        let mut setup = Setup::parse(&format!("{} {}", listing.name, sample.options), &[*listing])?;
        setup.options.preview = true;
        let mut player = Player::set_up(&setup, &[*listing])?;
        player.arrive(drop);
        player.set_motion(Motion::Forward);
        Ok(Self {
            title: sample.title.into(),
            words: sample.words.into(),
            group: listing.group,
            command: AppCommand::Open(listing.name.into(), sample.options.into()).into(),
            player,
            is_in_view: false,
        })
    }

    fn of_scene(listing: &Listing) -> Result<Self> {
        let mut options = Options { preview: true, ..Options::default() };
        for (name, value) in listing.thumbnail {
            options.set(name, value);
        }
        let chosen_step = if listing.has_option("step") { None } else { options.get("step")? };
        let mut player = Player::open(listing, options)?;
        // The first step may have a pace of its own, so the second's is taken.
        player.seek(Target::Step(1))?;
        let step = match player.scene().progress() {
            Progress::Endless(steps) => steps / 2,
            _ => (player.scene().pace() * HEAD_START) as u64,
        };
        player.seek(chosen_step.unwrap_or(Target::Step(step)))?;
        player.arrive(drop);
        Ok(Self {
            title: listing.title.into(),
            words: listing.watch.into(),
            group: listing.group,
            command: AppCommand::Open(listing.name.into(), String::new()).into(),
            player,
            is_in_view: false,
        })
    }

    /// Its picture is that of the first page.
    pub fn of_lesson(lesson: &Rc<Lesson>, scenes: &[Listing]) -> Result<Self> {
        let mut player = Player::of_page(lesson.at_page(1)?, scenes)?;
        if let Some(last) = player.stop_at {
            player.seek(Target::Step(last))?;
        }
        player.arrive(drop);
        player.set_motion(Motion::Paused);
        Ok(Self {
            title: lesson.title.clone(),
            words: lesson.summary.plain(),
            group: "Lessons",
            command: AppCommand::Lesson(lesson.name.clone()).into(),
            player,
            is_in_view: false,
        })
    }

    /// Lets `seconds` pass. A scene that has ended starts again, and a lesson stands still.
    pub fn play(&mut self, seconds: f64) {
        let is_busy = self.player.tick(seconds);
        let starts_again =
            !is_busy && self.player.has_steps() && self.player.parts.lesson.is_none();
        if starts_again && self.player.seek(Target::Step(0)).is_ok() {
            self.player.set_motion(Motion::Forward);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, place: Rect, live: bool) {
        let inner = place.inset(PADDING);
        let (picture, words) = if place.width > place.height * 2.0 {
            let (picture, rest) = inner.split_left(inner.height);
            (picture, rest.split_left(PADDING).1)
        } else {
            let height = if inner.width < NARROW { NARROW_WORDS_HEIGHT } else { WORDS_HEIGHT };
            let (picture, rest) = inner.split_top(inner.height - height - PADDING);
            (picture, rest.split_top(PADDING).1)
        };
        self.draw_words(canvas, words);

        // The thumbnail must not answer the mouse as the scene itself would.
        let (pointer, hotspots) = (canvas.pointer.take(), canvas.hotspots.len());
        let step = self.player.timeline.step();
        let frame = if live { self.player.live_frame() } else { Frame::still(step) };
        page::draw_bare(canvas, picture, self.player.scene(), frame);
        canvas.pointer = pointer;
        canvas.hotspots.truncate(hotspots);
    }

    fn draw_words(&self, canvas: &mut Canvas, area: Rect) {
        let is_small = area.width < NARROW;
        let (title, below) = area.split_top(TITLE_HEIGHT);
        let style = TextStyle::new(if is_small { 15.0 } else { 18.0 }, theme::TEXT).bold();
        canvas.text(&self.title, title.at(0.0, 0.4), style.within(title.width));

        let style = TextStyle::new(if is_small { 12.0 } else { 13.5 }, theme::MUTED);
        let room = below.height + PADDING / 2.0;
        let height = |text: &str| style.height(text, below.width);
        // What does not fit is left out by whole sentences.
        let watch = &self.words;
        let ends = watch.match_indices(". ").map(|(stop, _)| stop + 1).chain([watch.len()]);
        if let Some(text) = ends.map(|end| &watch[..end]).filter(|&it| height(it) <= room).last() {
            canvas.paragraph(text, below, style);
        }
    }
}
