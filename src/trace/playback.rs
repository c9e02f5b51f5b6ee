//! A recording and a playhead, as a scene.

use std::cell::Cell;
use std::marker::PhantomData;
use std::rc::Rc;

use serde_json::Value;

use super::call_tree::CallTree;
use super::ending::Ending;
use super::listing::Listing;
use super::pictures::Pictures;
use super::recording::{DEAD_END_LINGER, Recording, StepNumber};
use super::run::record;
use super::{Algorithm, panel, stage};
use crate::values::Choice;
use crate::{Canvas, Flag, Frame, Options, Panel, Progress, Report, Result, Scene};
use crate::{Code, Command, Error, Help, Outcome, Sight, Size, Stage};

/// A longer run, in seconds at normal speed, is sped up to fit.
const LONGEST_RUN: f64 = 180.0;

crate::commands! {
    enum Order {
        /// draw a value as bars, cells, table, heap, tree, graph or text, or make it hidden
        "show" => Show(choice: Choice = rest("NAME=VIEW")),
        /// go back to the step that last changed a value, as in `origin distance[2]`
        "origin" => Origin(place: String = rest("PLACE")),
    }
}

/// The scene that plays the algorithm `A`: `kineograph::run::<Traced<A>>()`.
///
/// Its report has `caption`, `source_line` and `stack` for the present step, each counter, and the fields
/// of [`Trace::report`](super::Trace::report). `ending` is `returned`, `cut` or `panicked`; for
/// the last two, `problem` has the reason. With [`show!`](super::show), `views` has each name on the
/// stage and its view.
pub struct Traced<A> {
    film: Rc<Film>,
    listing: Rc<Listing>,
    step: StepNumber,
    algorithm: PhantomData<A>,
}

impl<A> Clone for Traced<A> {
    fn clone(&self) -> Self {
        Self { film: Rc::clone(&self.film), listing: Rc::clone(&self.listing), ..*self }
    }
}

/// A finished recording, with what is worked out from it once.
pub struct Film {
    pub recording: Recording,
    pub ending: Ending,
    pub tree: CallTree,
    pub pictures: Option<Pictures>,
    /// The steps that are held long enough for their captions to be read.
    headlines: Vec<StepNumber>,
    /// How many times faster than its own pace it plays.
    haste: f64,
    /// Whether the user has been told of a bad ending.
    warned: Cell<bool>,
}

impl Film {
    pub fn new(recording: Recording, ending: Ending) -> Self {
        let seconds: f64 = recording.steps.iter().map(|step| f64::from(step.seconds)).sum();
        let haste = (seconds / LONGEST_RUN).max(1.0);
        let is_headline = |&number: &StepNumber| {
            let step = &recording.steps[number as usize];
            number == 0
                || (step.seconds >= 1.0 && step.seconds > step.usual_seconds * DEAD_END_LINGER)
        };
        let headlines = (0..=recording.last_step()).filter(is_headline).collect();
        let tree = CallTree::new(&recording);
        let pictures = Pictures::new(&recording);
        Self { tree, pictures, recording, ending, headlines, haste, warned: Cell::new(false) }
    }

    /// The caption of the latest step, up to `step`, that was held to be read.
    pub fn headline(&self, step: StepNumber) -> &str {
        let latest = self.headlines[self.headlines.partition_point(|&it| it <= step) - 1];
        self.recording.text(self.recording.steps[latest as usize].caption)
    }

    pub fn has_tree_on_stage(&self) -> bool {
        self.recording.calls_on_stage
            || (self.recording.views.is_empty() && self.pictures.is_none())
    }

    pub fn report(&self, report: &mut Report, step: StepNumber) {
        let recording = &self.recording;
        let present = &recording.steps[step as usize];
        let label = |call| recording.text(recording.call(call).label);
        let mut stack: Vec<_> = recording.stack(step).map(label).collect();
        stack.reverse();
        report.field("caption", recording.text(present.caption));
        report.field("source_line", present.place.map(|place| place.line()));
        report.field("stack", stack);
        report.field("ending", self.ending.name());
        if let Some(problem) = self.ending.problem() {
            report.field("problem", problem);
        }
        if let Some(pictures) = &self.pictures {
            let views = pictures.views(recording, step).into_iter();
            report.field("views", Value::from_iter(views.map(|(name, kind)| (name, kind.name()))));
        }
        // Where two drawings give the same field, the first one's stands.
        for view in recording.views.iter().rev() {
            view.track.report(report, step);
        }
        for counter in &recording.counters {
            report.field(&counter.name.replace(' ', "_"), counter.at(step));
        }
        for field in &recording.fields {
            let json = field.at(step).map(|json| recording.text(json));
            report.field(field.name, json.and_then(|json| json.parse::<Value>().ok()));
        }
    }
}

impl<A: Algorithm> Scene for Traced<A> {
    const NAME: &'static str = A::NAME;
    const TITLE: &'static str = A::TITLE;
    const WATCH: &'static str = A::WATCH;
    const OPTIONS: &'static [Flag] = A::OPTIONS;
    const SIGHTS: &'static [Sight] = A::SIGHTS;
    const COMMANDS: &'static [Help] = Order::HELP;
    const SHOWS_CODE: bool = true;

    fn new(options: &Options) -> Result<Self> {
        let (recording, ending) = record(A::run, options)?;
        let listing = Rc::new(Listing::new(&recording, &ending, A::SOURCE, options.source()));
        let film = Rc::new(Film::new(recording, ending));
        Ok(Self { film, listing, step: 0, algorithm: PhantomData })
    }

    fn step(&mut self) {
        self.step = self.film.recording.last_step().min(self.step + 1);
    }

    fn pace(&self) -> f64 {
        self.film.haste / f64::from(self.film.recording.steps[self.step as usize].usual_seconds)
    }

    fn linger(&self) -> f64 {
        let step = &self.film.recording.steps[self.step as usize];
        f64::from(step.seconds / step.usual_seconds)
    }

    fn moments(&self) -> Vec<(&'static str, u64)> {
        self.film.recording.moments.iter().map(|kind| (kind.name, kind.at(self.step))).collect()
    }

    fn code(&self) -> Option<Code> {
        self.listing.code(&self.film.recording, self.step)
    }

    fn progress(&self) -> Progress {
        let is_last = self.step == self.film.recording.last_step();
        if is_last { Progress::Finished } else { Progress::Running }
    }

    fn size(&self) -> Size {
        stage::size(&self.film)
    }

    fn stage(&self) -> Stage {
        stage::shape(&self.film)
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        stage::draw(canvas, &self.film, frame, self.step);
    }

    fn panel(&self, panel: &mut Panel, frame: &Frame) {
        panel::fill(panel, frame, &self.film, self.step);
    }

    fn report(&self, report: &mut Report) {
        self.film.report(report, self.step);
    }

    fn command(&mut self, command: &Command) -> Result<Outcome> {
        let order = Order::parse(command)?;
        let Some(pictures) = &self.film.pictures else {
            return Err(Error::new("this scene puts no value on its stage with show!"));
        };
        match order {
            Order::Show(Choice { name, kind }) => {
                pictures.choose(&name, kind).map(|()| Outcome::look())
            }
            Order::Origin(place) => {
                let step = pictures.origin(&self.film.recording, &place, self.step)?;
                Ok(Outcome::look().at(step.into()).playing(false))
            }
        }
    }

    fn take_warnings(&mut self) -> Vec<String> {
        if self.film.warned.replace(true) {
            return Vec::new();
        }
        let refusals = self.film.pictures.iter().flat_map(|pictures| pictures.refusals.clone());
        refusals.chain(self.film.ending.problem()).collect()
    }
}
