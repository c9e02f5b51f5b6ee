//! A recording, with what is worked out from it once.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use kineograph::internals::printable_line;
use kineograph::internals::values::ViewKind;
use kineograph::{Result, grouped};

use super::lane::{Lane, StepNumber};
use super::listing::{Listing, keep_for_good};
use crate::program::recording::{Ending, Recording};

const INVITATION: &str = "Step through it, and click a value to find the step that wrote it.";

pub struct Film {
    pub(super) recording: Rc<Recording>,
    /// One for each run.
    pub(super) lanes: Vec<Lane>,
    pub(super) listing: Listing,
    /// The window's title, and the line below it.
    pub(super) headline: (&'static str, &'static str),
    /// The files that it is made anew from, when one is saved.
    pub(super) files: Vec<PathBuf>,
    /// Whether the user has been told of a bad ending.
    pub(super) has_warned: Cell<bool>,
}

impl Film {
    /// Plays each tape through, so that no damage is met later.
    pub fn new(recording: Recording) -> Result<Self> {
        let recording = Rc::new(recording);
        let lanes = (0..recording.runs.len()).map(|run| Lane::new(&recording, run));
        let lanes = lanes.collect::<Result<Vec<_>>>()?;
        let listing = Listing::new(&recording, &lanes);
        let headline = (keep_for_good(&printable_line(&recording.sources[0].name)), INVITATION);
        Ok(Self {
            recording,
            lanes,
            listing,
            headline,
            files: Vec::new(),
            has_warned: false.into(),
        })
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn following(self, files: Vec<PathBuf>) -> Self {
        Self { files, ..self }
    }

    pub(super) fn last_step(&self) -> StepNumber {
        self.lanes.iter().map(|lane| lane.last_step).max().unwrap_or(0)
    }

    pub(super) fn is_race(&self) -> bool {
        self.lanes.len() > 1
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        self.recording.to_bytes()
    }

    /// The start of a name for its file. A stranger's recording must not choose the folder.
    pub(super) fn stem(&self) -> String {
        let stem = Path::new(&self.recording.sources[0].name).file_stem().unwrap_or_default();
        let plain = |letter: char| if letter.is_alphanumeric() { letter } else { '_' };
        stem.to_string_lossy().chars().take(60).map(plain).collect()
    }

    pub(super) fn moments(&self, step: StepNumber) -> Vec<(&'static str, u64)> {
        if self.is_race() {
            let finished = self.lanes.iter().filter(|lane| lane.last_step <= step).count();
            return vec![("finish", finished as u64)];
        }
        let lane = &self.lanes[0];
        let up_to = |steps: &[StepNumber]| steps.partition_point(|&it| it <= step) as u64;
        vec![("write", up_to(&lane.writing_steps)), ("print", up_to(&lane.printing_steps))]
    }

    /// In a race it is enough that one lane has such a variable.
    pub(super) fn check_view(&self, name: &str, kind: ViewKind) -> Result {
        let answers: Vec<_> = self.lanes.iter().map(|lane| lane.plan.check(name, kind)).collect();
        if answers.iter().any(Result::is_ok) { Ok(()) } else { answers[0].clone() }
    }

    pub(super) fn take_problems(&self) -> Vec<String> {
        if self.has_warned.replace(true) {
            return Vec::new();
        }
        let problem = |(index, lane): (usize, &Lane)| {
            let problem = lane.run().problem.as_ref()?;
            Some(if self.is_race() {
                format!("{}: {problem}", self.name_of_lane(index))
            } else {
                problem.clone()
            })
        };
        self.lanes.iter().enumerate().filter_map(problem).collect()
    }

    /// The lanes that returned in the fewest steps.
    pub(super) fn winners(&self) -> Vec<usize> {
        let steps = |lane: &Lane| (lane.run().ending == Ending::Returned).then_some(lane.last_step);
        let fewest = self.lanes.iter().filter_map(steps).min();
        let is_winner = |&index: &usize| fewest.is_some() && steps(&self.lanes[index]) == fewest;
        (0..self.lanes.len()).filter(is_winner).collect()
    }

    /// Who took fewer steps, in a sentence.
    pub(super) fn verdict(&self) -> String {
        let winners = self.winners();
        let Some(&first) = winners.first() else { return "No call returned.".into() };
        let steps = |index: usize| grouped(self.lanes[index].last_step.into());
        let names: Vec<_> = winners.iter().map(|&index| self.name_of_lane(index)).collect();
        if winners.len() == self.lanes.len() {
            return format!("A tie: each took {} steps.", steps(first));
        }
        let loser = |index: usize| match self.lanes[index].run().ending {
            Ending::Returned => format!("{} took {}", self.name_of_lane(index), steps(index)),
            _ => format!("{} did not return", self.name_of_lane(index)),
        };
        let losers = (0..self.lanes.len()).filter(|index| !winners.contains(index)).map(loser);
        let fewer = if self.lanes.len() == 2 { "fewer" } else { "the fewest" };
        let losers = losers.collect::<Vec<_>>().join(", and ");
        format!("{} took {fewer} steps: {}. {losers}.", names.join(" and "), steps(first))
    }

    /// Its function's name, with its number if another lane calls the same.
    pub(super) fn name_of_lane(&self, index: usize) -> String {
        let Some(name) = self.lanes[index].name() else { return format!("call {}", index + 1) };
        match self.lanes.iter().filter(|lane| lane.name() == Some(name)).count() {
            1 => name.into(),
            _ => format!("{name} ({})", index + 1),
        }
    }
}
