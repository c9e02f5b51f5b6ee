//! A recording of a plain Rust program, as a scene.

mod calls;
mod caption;
mod film;
mod lane;
mod listing;
mod opening;
mod origin;
mod panel;
mod places;
mod report;
mod samples;
mod snapshot;
mod stage;
#[cfg(test)]
mod tests;
mod variables;

use std::marker::PhantomData;
use std::path::PathBuf;
use std::rc::Rc;

pub use film::Film;
use kineograph::internals::excerpt;
use kineograph::internals::values::{Choices, ViewKind};
use kineograph::{
    Canvas, Code, Command, Error, Flag, Frame, Help, Input, Options, Outcome, Panel, Progress,
    Rect, Report, Response, Result, Scene, Size, Stage, View,
};
use lane::StepNumber;
pub use opening::{FromFile, Opening, SHOW};
pub use samples::CARDS;

const STEPS_A_SECOND: f64 = 1.6;
/// A longer run, in seconds at normal speed, is sped up to fit.
const LONGEST_RUN: f64 = 180.0;

kineograph::commands! {
    enum Order {
        /// take a step, and run to their ends any calls that it makes
        "over" => Over,
        /// run until this call has returned
        "out" => Out,
        /// go back to the step that last changed it, as in: origin a[2]
        "origin" => Origin(place: String = verbatim("PLACE")),
        /// draw a value as bars, cells, table, heap, tree, graph or text, or have it hidden
        "show" => Show(choice: String = rest("NAME=VIEW")),
        /// in a race, show the code and the variables of this call
        "lane" => Lane(number: usize = word("N")),
        /// save the recording as a file
        "record" => Record,
    }
}

/// The scene that plays what `O` opens.
pub struct Replay<O> {
    film: Rc<Film>,
    step: StepNumber,
    looks: View<Looks>,
    size: Size,
    opening: PhantomData<O>,
}

/// What the user has chosen to look at.
#[derive(Default)]
struct Looks {
    choices: Choices,
    /// An index into `Film::lanes`.
    lane: usize,
}

impl<O> Clone for Replay<O> {
    fn clone(&self) -> Self {
        Self { film: Rc::clone(&self.film), looks: self.looks.clone(), ..*self }
    }
}

impl<O: Opening> Scene for Replay<O> {
    const NAME: &'static str = O::NAME;
    const TITLE: &'static str = O::TITLE;
    const WATCH: &'static str = O::WATCH;
    const OPTIONS: &'static [Flag] = O::OPTIONS;
    const RUNS_CODE: bool = O::RUNS_CODE;
    const COMMANDS: &'static [Help] = Order::HELP;
    const KEYS: &'static [Help] = &[
        Help::new("O", "step over a call"),
        Help::new("Shift+O", "step out of this call"),
        Help::new("Click a value", "go back to the step that wrote it"),
    ];
    const SHOWS_CODE: bool = true;

    fn new(options: &Options) -> Result<Self> {
        let film = O::open(options)?;
        let mut looks = Looks::default();
        for choice in options.text("show").unwrap_or_default().split(',') {
            match looks.choose(&film, choice) {
                // In an open window, a save or another call may have taken that variable away.
                Err(cause) if options.patience.is_none() && !choice.trim().is_empty() => {
                    return Err(cause.in_place(format!("--show '{}'", excerpt(choice))));
                }
                _ => {}
            }
        }
        // A thumbnail is laid out small, since shrinking a large one would lose its numbers.
        let size = if options.preview { Size::new(340, 255) } else { Size::new(800, 600) };
        Ok(Self { film, step: 0, looks: View::new(looks), size, opening: PhantomData })
    }

    fn step(&mut self) {
        self.step = self.film.last_step().min(self.step + 1);
    }

    fn pace(&self) -> f64 {
        STEPS_A_SECOND.max(f64::from(self.film.last_step()) / LONGEST_RUN)
    }

    fn progress(&self) -> Progress {
        if self.step == self.film.last_step() { Progress::Finished } else { Progress::Running }
    }

    fn moments(&self) -> Vec<(&'static str, u64)> {
        self.film.moments(self.step)
    }

    fn size(&self) -> Size {
        self.size
    }

    fn stage(&self) -> Stage {
        Stage::Wide
    }

    fn headline(&self) -> Option<(&'static str, &'static str)> {
        Some(self.film.headline)
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        stage::draw(canvas, frame, &self.film, &self.looks.get(), self.step);
    }

    fn panel(&self, panel: &mut Panel, frame: &Frame) {
        panel::fill(panel, frame, &self.film, &self.looks.get(), self.step);
    }

    fn code(&self) -> Option<Code> {
        self.film.listing.code(&self.film.lanes[self.looks.get().lane], self.step)
    }

    fn report(&self, report: &mut Report) {
        report::fill(report, &self.film, &self.looks.get(), self.step);
    }

    fn command(&mut self, command: &Command) -> Result<Outcome> {
        let lane = &self.film.lanes[self.looks.get().lane];
        let pause_at = |step: StepNumber| Outcome::look().playing(false).at(step.into());
        let onward = |step: Option<StepNumber>| pause_at(step.unwrap_or(self.film.last_step()));
        Ok(match Order::parse(command)? {
            Order::Over => onward(lane.calls.step_over(self.step)),
            Order::Out => onward(lane.calls.step_out(self.step)),
            Order::Origin(place) => pause_at(origin::find(&self.film, lane, self.step, &place)?),
            Order::Show(choice) => {
                self.looks.get_mut().choose(&self.film, &choice)?;
                Outcome::look()
            }
            Order::Lane(number) if (1..=self.film.lanes.len()).contains(&number) => {
                self.looks.change(|looks| looks.lane = number - 1)
            }
            Order::Lane(number) => {
                let lanes = self.film.lanes.len();
                return Err(Error::new(format!("there is no lane {number}; the last is {lanes}")));
            }
            Order::Record => Outcome::save_recording(self.film.stem(), self.film.to_bytes()),
        })
    }

    fn input(&self, input: &Input, _: Rect) -> Response {
        match input {
            Input::Char('o') => Response::run(Order::Over),
            Input::Char('O') => Response::run(Order::Out),
            _ => Response::Ignored,
        }
    }

    fn link(&self, options: &mut Options) {
        options.remove("show");
        for (name, kind) in &self.looks.get().choices {
            options.add(&SHOW, &format!("{name}={kind}"));
        }
    }

    fn followed_files(&self) -> Vec<PathBuf> {
        self.film.files.clone()
    }

    fn recording(&self) -> Option<Vec<u8>> {
        Some(self.film.to_bytes())
    }

    fn take_warnings(&mut self) -> Vec<String> {
        self.film.take_problems()
    }
}

impl Looks {
    /// Takes in one `NAME=VIEW`.
    fn choose(&mut self, film: &Film, choice: &str) -> Result {
        let malformed = || Error::usage("expected a variable and a view, such as dist=bars");
        let (name, kind) = choice.split_once('=').ok_or_else(malformed)?;
        let (name, kind): (_, ViewKind) = (name.trim(), kind.trim().parse()?);
        film.check_view(name, kind)?;
        self.choices.insert(name.into(), kind);
        Ok(())
    }
}
