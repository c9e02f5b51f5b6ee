//! How far into the last step's proof the user has gone, and the other steps that were on offer.

use kineograph::{Error, Frame, Outcome, Result};

use super::Sudoku;
use crate::sudoku::logic::{Deduction, Position, Repertoire};
use crate::sudoku::methods::{Board, Event, Run, Status};
use crate::sudoku::scenes::staged::{self, Goal, Offers, Shown};
use crate::sudoku::{Progress, Puzzle};

/// How long a stage stays while a proof plays by itself, and how long its summary does.
const STAGE_SECONDS: f64 = 3.5;
const SUMMARY_SECONDS: f64 = 5.0;
/// How long a stage's arrows take to grow.
const ARROW_SECONDS: f32 = 0.6;

/// It belongs to one step, and is forgotten when the run is at another.
#[derive(Default)]
pub struct Reading {
    step: u64,
    stage: Option<usize>,
    /// While a proof plays by itself: the seconds since its stage came.
    stage_age: Option<f32>,
    pub offers: Option<Offers>,
    /// One of the offers, which is shown in place of the run's own step.
    chosen: Option<Deduction>,
}

/// How long the step that found `deduction` stays on screen.
pub fn seconds(deduction: &Deduction) -> f64 {
    SUMMARY_SECONDS + STAGE_SECONDS * stages_played(deduction) as f64
}

fn stages_played(deduction: &Deduction) -> usize {
    let shown = Shown { deduction, stage: None };
    if shown.has_stages() && !shown.is_long() { shown.count() } else { 0 }
}

impl Reading {
    fn keep_to(&mut self, run: &Run) {
        if self.step != run.steps() {
            *self = Self { step: run.steps(), ..Self::default() };
        }
    }

    /// While the run plays, a short proof goes through its stages, and ends on its summary. A
    /// pause holds the stage that it has got to.
    pub fn follow(&mut self, frame: &Frame, run: &Run) {
        self.keep_to(run);
        self.stage_age = None;
        if let (Event::Reasoned(step), true) = (run.event(), frame.rate > 0.0) {
            let passed = f64::from(frame.between) * seconds(&step.deduction) / STAGE_SECONDS;
            let is_told = (passed as usize) < stages_played(&step.deduction) && !frame.is_hurried();
            self.stage = is_told.then_some(passed as usize);
            self.stage_age = Some((passed.fract() * STAGE_SECONDS) as f32);
            self.chosen = None;
        }
    }

    /// How much of the newest arrows is drawn. `None` leaves that to a summary's own timing.
    pub fn arrows(&self, frame: &Frame) -> Option<f32> {
        match (self.stage, self.stage_age) {
            (Some(_), Some(age)) => Some((age / ARROW_SECONDS).min(1.0)),
            (Some(_), None) => Some(frame.unfolded(ARROW_SECONDS)),
            (None, Some(_)) => Some(1.0),
            (None, None) => None,
        }
    }

    /// The proof on screen, and the board that it belongs to.
    pub fn shown<'a>(&'a self, run: &'a Run) -> Option<(Shown<'a>, Board)> {
        let (deduction, board) = match (&self.chosen, &self.offers, run.event()) {
            (Some(chosen), Some(offers), _) => (chosen, (&offers.position).into()),
            (_, _, Event::Reasoned(step)) if run.status() != Status::Solved => {
                (&step.deduction, step.before)
            }
            _ => return None,
        };
        Some((Shown { deduction, stage: self.stage }, board))
    }

    /// Whether the user has stopped to read, so that the proof matters more than the run.
    pub fn is_open(&self, frame: &Frame) -> bool {
        self.offers.is_some() || (self.stage.is_some() && frame.rate == 0.0)
    }

    pub fn chosen(&self) -> Option<&Deduction> {
        self.chosen.as_ref()
    }
}

impl Sudoku {
    /// Does `work` on the reading of this step.
    pub(super) fn with_reading<T>(
        &self,
        work: impl FnOnce(&mut Reading, &Run) -> Result<T>,
    ) -> Result<T> {
        let ([run], None) = (&self.runs[..], &self.cursor) else {
            return Err(Error::new("proofs are shown while one method is at work"));
        };
        let mut reading = self.setup.reading.get_mut();
        reading.keep_to(run);
        work(&mut reading, run)
    }

    pub(super) fn has_stages(&self) -> bool {
        let has = self.with_reading(|reading, run| {
            Ok(reading.shown(run).is_some_and(|it| it.0.has_stages()))
        });
        has.unwrap_or(false)
    }

    fn paused_saying(&self, text: String) -> Outcome {
        self.setup.reading.change(|_| {}).playing(false).saying(text)
    }

    pub(super) fn go_to_stage(&self, goal: Goal) -> Result<Outcome> {
        let text = self.with_reading(|reading, run| {
            let (shown, _) =
                reading.shown(run).ok_or_else(|| Error::new("this step has no proof"))?;
            let stage = shown.go(goal)?;
            let text = staged::text(Shown { stage, ..shown }).to_owned();
            reading.stage = stage;
            Ok(text)
        })?;
        Ok(self.paused_saying(text))
    }

    /// Opens the list of all steps, or closes it again.
    pub(super) fn toggle_offers(&self) -> Result<Outcome> {
        let text = self.with_reading(|reading, run| {
            (reading.stage, reading.chosen) = (None, None);
            Ok(match reading.offers.take() {
                Some(_) => "The list is closed.".to_owned(),
                None => reading
                    .offers
                    .insert(self.offers(reading.shown(run).map(|it| it.1), run))
                    .list(),
            })
        })?;
        Ok(self.paused_saying(text))
    }

    pub(super) fn show_offer(&self, name: &str, number: usize) -> Result<Outcome> {
        let text = self.with_reading(|reading, run| {
            let board = reading.shown(run).map(|it| it.1);
            let chosen = reading
                .offers
                .get_or_insert_with(|| self.offers(board, run))
                .instance(name, number)?;
            reading.stage = None;
            Ok(reading.chosen.insert(chosen).text.clone())
        })?;
        Ok(self.paused_saying(text))
    }

    /// The steps that apply to the board on screen.
    fn offers(&self, before: Option<Board>, run: &Run) -> Offers {
        let Board { grid, candidates } = before.unwrap_or_else(|| run.board());
        let progress = Some(Box::new(Progress { grid, candidates }));
        let position = Position::new(&Puzzle { givens: self.setup.puzzle.givens, progress });
        Offers::at(position, if self.is_doubtful() { Repertoire::Classic } else { Repertoire::All })
    }
}
