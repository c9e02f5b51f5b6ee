//! Plays one scene: the clock, the timeline and the page around the stage.

mod blank;
mod clock;
mod code_view;
mod commands;
pub mod controls;
mod fetching;
pub mod figure;
mod following;
mod hunt;
mod keyframes;
mod keys;
pub mod line_editor;
mod link;
mod marks;
mod options;
pub mod page;
mod paging;
mod question;
mod setting_up;
mod side;
mod span;
pub mod timeline;
mod transport;
mod trust;

use std::fmt;
use std::str::FromStr;

pub use blank::Blank;
pub use clock::Speed;
use clock::{Clock, Meter};
pub use commands::{PageTurn, PlayerCommand, Reply, SHARED_PREFIX, Switch};
pub use fetching::once_fetched;
pub use following::{Following, Problem, Saved};
use hunt::Hunt;
pub use keys::{KEYS, key_command};
use marks::Marks;
use options::options_of;
pub use question::QuestionCommand;
pub use side::Parts;
use timeline::Timeline;
pub use trust::trust;

use crate::canvas::grouped;
use crate::platform::{self, Deadline, confine};
use crate::scene::{AnyScene, Frame, Listing, Options, Progress, Report};
use crate::{Error, Result};

/// The stepping that one frame may do, in seconds, so that the window never freezes.
const SLICE: f64 = 0.012;
const SCOUT_SLICE: f64 = 0.004;
/// The end is looked for as far as this many seconds of play at normal speed.
const SCOUT_SECONDS: f64 = 20_000.0;
/// An endless scene refuses to seek further, which would look like a hang.
const FURTHEST_SEEK: u64 = 1_000_000_000;

/// Where to seek.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Step(u64),
    End,
}

impl FromStr for Target {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "end" => Ok(Self::End),
            _ => text.parse().map(Self::Step).map_err(|_| "expected a step from 0 up, or 'end'"),
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(step) => step.fmt(f),
            Self::End => f.write_str("end"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Paused,
    Forward,
    Reverse,
}

pub struct Player {
    pub timeline: Timeline,
    pub speed: Speed,
    /// How far the panel is scrolled.
    pub scroll: f32,
    pub parts: Parts,
    /// The step at which playing stops, once.
    pub stop_at: Option<u64>,
    /// In a browser, the queries of the runs that this one replaced before the page was reloaded.
    /// The latest is first.
    pub before_reload: Vec<String>,
    pub following: Following,
    pub problem: Option<Problem>,
    wish: Option<options::Wish>,
    drag: Option<options::Drag>,
    page_start: Option<link::PageStart>,
    motion: Motion,
    /// A seek that is still under way.
    goal: Option<u64>,
    /// A search for the step to seek, and why the last one found none.
    hunt: Option<Hunt>,
    miss: Option<Error>,
    marks: Marks,
    clock: Clock,
    meter: Meter,
    /// Seconds since the state last changed.
    age: f32,
    /// Whether that change was a move to an earlier step.
    backwards: bool,
}

impl Player {
    pub fn open(listing: &Listing, options: Options) -> Result<Self> {
        let options =
            Options { source: listing.source, name: Some(listing.named().name), ..options };
        Ok(Self::new((listing.build)(&options)?))
    }

    pub fn new(scene: Box<dyn AnyScene>) -> Self {
        let waits = scene.starts_paused() || platform::prefers_stillness();
        Self {
            timeline: Timeline::new(scene, timeline::BUDGET),
            speed: Speed::NORMAL,
            scroll: 0.0,
            parts: Parts::default(),
            stop_at: None,
            following: Following::default(),
            problem: None,
            wish: None,
            drag: None,
            page_start: None,
            before_reload: Vec::new(),
            motion: if waits { Motion::Paused } else { Motion::Forward },
            goal: None,
            hunt: None,
            miss: None,
            marks: Marks::default(),
            clock: Clock::default(),
            meter: Meter::default(),
            age: f32::INFINITY,
            backwards: false,
        }
    }

    /// The same run with a playhead of its own, and any seek still to be made.
    pub fn fork(&self) -> Self {
        Self {
            timeline: self.timeline.fork(),
            speed: self.speed,
            parts: Parts { code_scroll: None, controls: Default::default(), ..self.parts.clone() },
            stop_at: self.stop_at,
            goal: self.goal,
            ..Self::new(self.scene().duplicate())
        }
    }

    pub fn scene(&self) -> &dyn AnyScene {
        self.timeline.scene()
    }

    /// The scene's listing, with the source that it was opened with.
    pub fn listing(&self) -> Listing {
        self.scene().listing()
    }

    /// The scene of a program that has only one, even while a page of words alone is shown.
    pub fn only_scene(&self) -> Listing {
        self.parts.absent_scene.unwrap_or_else(|| self.listing())
    }

    pub fn can_undo(&self) -> bool {
        self.timeline.can_undo() || !self.before_reload.is_empty()
    }

    pub fn has_steps(&self) -> bool {
        self.scene().pace() > 0.0
    }

    pub fn motion(&self) -> Motion {
        if self.has_steps() { self.motion } else { Motion::Paused }
    }

    pub fn is_seeking(&self) -> bool {
        self.goal.is_some() || self.hunt.is_some()
    }

    /// The step that a seek has got to, or else the present one.
    pub fn step_reached(&self) -> u64 {
        self.hunt.as_ref().map_or(self.timeline.step(), Hunt::step)
    }

    /// The step that a seek is going to, if that is known, or else the present one.
    fn destination(&self) -> u64 {
        self.goal.filter(|&goal| goal != u64::MAX).unwrap_or(self.timeline.step())
    }

    /// Where a seek is going, or else the present step.
    pub fn heading_for(&self) -> Target {
        match self.goal {
            Some(u64::MAX) => Target::End,
            _ => Target::Step(self.destination()),
        }
    }

    /// Takes `motion` up again, and leaves any seek under way.
    pub fn resume(&mut self, motion: Motion) {
        self.motion = motion;
    }

    /// Says, once, that what was looked for was not found.
    pub fn take_miss(&mut self) -> Result {
        self.miss.take().map_or(Ok(()), Err)
    }

    /// What tells it from the others in a gallery: its scene's name, or `lesson NAME`.
    pub fn identity(&self) -> String {
        match &self.parts.lesson {
            Some(bookmark) => format!("lesson {}", bookmark.lesson.name),
            None => self.scene().listing().name.to_owned(),
        }
    }

    pub fn set_motion(&mut self, motion: Motion) {
        self.motion = motion;
        self.meter = Meter::default();
        if motion == Motion::Paused {
            self.goal = None;
            self.hunt = None;
            self.clock = Clock::default();
        }
    }

    /// Pauses, but lets a seek finish.
    pub fn pause_on_arrival(&mut self) {
        self.motion = Motion::Paused;
    }

    /// The step that `target` means here, where the end is any step past the last.
    pub fn resolve(&self, target: Target) -> Result<u64> {
        let name = self.scene().listing().name;
        let endless = matches!(self.scene().progress(), Progress::Endless(_) | Progress::Loop(_));
        match target {
            _ if !self.has_steps() => Ok(0),
            Target::End if endless => Err(Error::new(format!(
                "{name} never ends, so it has no 'end'; give a step number"
            ))),
            Target::Step(step) if endless && step > FURTHEST_SEEK.max(self.timeline.furthest()) => {
                let (step, limit) = (grouped(step), grouped(FURTHEST_SEEK));
                Err(Error::new(format!("step {step} is too far: {name} seeks up to {limit}")))
            }
            Target::Step(step) => Ok(step),
            Target::End => Ok(u64::MAX),
        }
    }

    /// Sets out for `target`. What one slice does not cover is left to `tick` or `arrive`.
    pub fn seek(&mut self, target: Target) -> Result {
        self.head_for(self.resolve(target)?);
        Ok(())
    }

    fn head_for(&mut self, step: u64) {
        self.goal = Some(step);
        self.hunt = None;
        self.parts.code_scroll = None;
        self.clock = Clock::default();
        self.pursue(Deadline::after(SLICE));
    }

    /// Finishes a seek, and tells `progress` the step reached every so often.
    pub fn arrive(&mut self, mut progress: impl FnMut(u64)) {
        while self.is_seeking() || self.has_wish() {
            self.pursue_wish(Deadline::after(0.1));
            self.pursue(Deadline::after(0.1));
            progress(self.step_reached());
        }
        self.follow_question();
    }

    /// Works on the change of an option that is under way, if one is.
    pub fn pursue_wish(&mut self, deadline: Deadline) {
        if let Err(error) = self.grant_wish(deadline) {
            self.miss = Some(error);
        }
    }

    /// Works on the seek that is under way, if one is.
    pub fn pursue(&mut self, deadline: Deadline) {
        if let Some(mut hunt) = self.hunt.take() {
            match hunt.work(deadline) {
                Ok(None) => self.hunt = Some(hunt),
                Ok(Some(step)) => self.head_for(step),
                Err(miss) => self.miss = Some(miss),
            }
        }
        if let Some(goal) = self.goal {
            self.backwards = goal < self.timeline.step();
            if self.timeline.seek(goal, deadline) {
                self.goal = None;
            }
            self.age = 0.0;
        }
    }

    /// Looks ahead for the last step and the moments, for the scrub bar. Returns whether it is
    /// done looking.
    pub fn scout(&mut self, deadline: Deadline) -> bool {
        let origin = self.timeline.origin();
        let limit = (origin.pace() * origin.linger() * SCOUT_SECONDS) as u64;
        if !self.timeline.scout(limit, deadline) {
            return false;
        }
        let (first, last) = self.span().into_inner();
        self.marks.survey(&self.timeline, first..=last.min(limit.max(1)), deadline)
    }

    /// Lets `seconds` of real time pass. Returns whether more would change anything.
    pub fn tick(&mut self, seconds: f64) -> bool {
        self.age += seconds as f32;
        confine::giving_way(|| self.pursue_wish(Deadline::after(options::WISH_SLICE)));
        if self.is_seeking() {
            self.pursue(Deadline::after(SLICE));
        } else if self.motion() != Motion::Paused {
            self.play_for(seconds);
        }
        self.follow_question();
        let scouting = !self.scout(Deadline::after(SCOUT_SLICE));
        let easing = self.age < Frame::SETTLE_SECONDS;
        scouting
            || easing
            || self.is_seeking()
            || self.has_wish()
            || self.motion() != Motion::Paused
    }

    fn play_for(&mut self, seconds: f64) {
        let reverse = self.motion == Motion::Reverse;
        let (from, from_between) = (self.timeline.step(), self.clock.between);
        let due = self.clock.tick(seconds, if reverse { -self.rate() } else { self.rate() });
        let stop = self.stop_at.filter(|&stop| !reverse && stop > from).unwrap_or(u64::MAX);
        if due != 0 {
            // Going forward, what the machine could not do in time is dropped, not owed.
            self.goal = Some(from.saturating_add_signed(due).min(stop));
            self.pursue(Deadline::after(SLICE));
            if !reverse {
                self.goal = None;
            }
            if self.timeline.step().abs_diff(from) != due.unsigned_abs() {
                self.clock = Clock::default();
            }
        }
        let covered = self.timeline.step() as f64 - from as f64 + self.clock.between - from_between;
        self.meter.count(seconds, covered.abs());
        let has_arrived = self.timeline.step() == stop;
        if has_arrived {
            self.stop_at = None;
        }
        if has_arrived
            || from.checked_add_signed(due).is_none()
            || (!reverse && self.timeline.at_end())
        {
            self.set_motion(Motion::Paused);
        }
    }

    fn rate(&self) -> f64 {
        match self.motion() {
            _ if self.is_seeking() => f64::INFINITY,
            Motion::Paused => 0.0,
            _ => self.rate_of_answer(self.scene().pace() * self.speed.factor()),
        }
    }

    /// The present, as a window shows it.
    pub fn live_frame(&self) -> Frame {
        Frame {
            between: self.clock.between as f32,
            rate: self.rate(),
            measured: self.meter.reading,
            live: true,
            age: self.age,
            backwards: self.backwards,
            ..Frame::still(self.timeline.step())
        }
    }

    pub fn report(&self) -> String {
        let mut report = Report::default();
        report.field("scene", self.scene().listing().name);
        report.field("step", self.timeline.step());
        report.field("finished", self.scene().progress() == Progress::Finished);
        if let Some(bookmark) = &self.parts.lesson {
            report.field("page", bookmark.number);
            report.field("pages", bookmark.lesson.pages.len());
            if let Some(quiz) = &self.parts.quiz {
                quiz.report(&mut report);
            }
            if let Some(summary) = &self.parts.summary {
                summary.report(&mut report, &bookmark.lesson);
            }
        }
        if self.parts.code == Some(true) {
            side::shown_code(self.scene(), self.parts.narration)
                .unwrap_or_default()
                .report(&mut report);
        }
        self.scene().report(&mut report);
        report.into_json()
    }
}

pub fn no_code() -> Error {
    Error::new(
        "there is no code to show: this scene names none, or its source has moved or changed \
         since it was built",
    )
}
