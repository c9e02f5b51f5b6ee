//! A proof, shown a stage at a time or summed up. The solver scene and the game share it.

mod draw;
mod link;
mod offers;
mod panel;
mod symbol;
#[cfg(test)]
mod tests;
mod view;

use kineograph::{Error, Result};

pub use draw::{draw_over, draw_under, seconds_to_draw};
pub use offers::Offers;
pub use panel::{add_buttons, add_legend, heading, idea, text};

use super::argument::Either;
use crate::sudoku::logic::{Deduction, Technique};

/// A proof with more stages than this is only summed up, until the user opens it.
const MOST_UNASKED: usize = 12;

kineograph::choices! {
    pub enum Turn { Next = "next", Previous = "previous", Summary = "summary" }
}

/// What the `stage` command takes: a stage's number from 1, or a way to go.
pub type Goal = Either<usize, Turn>;

/// A deduction, and which of its stages is on screen, from 0. With none, it is summed up.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub deduction: &'a Deduction,
    pub stage: Option<usize>,
}

impl Shown<'_> {
    pub fn count(self) -> usize {
        self.deduction.stages.len()
    }

    /// Whether there is more to it than its summary.
    pub fn has_stages(self) -> bool {
        self.count() > 1 && self.deduction.technique < Technique::Guess
    }

    pub fn is_long(self) -> bool {
        self.count() > MOST_UNASKED
    }

    /// The stage that `goal` leads to. The summary lies before the first and after the last.
    pub fn go(self, goal: Goal) -> Result<Option<usize>> {
        let count = self.count();
        if !self.has_stages() {
            return Err(Error::new("this step has no stages to go through"));
        }
        Ok(match (goal, self.stage) {
            (Either::Value(number), _) if (1..=count).contains(&number) => Some(number - 1),
            (Either::Value(number), _) => {
                return Err(Error::new(format!(
                    "there is no stage {number}: this proof has {count}"
                )));
            }
            (Either::Word(Turn::Summary), _) => None,
            (Either::Word(Turn::Next), None) => Some(0),
            (Either::Word(Turn::Next), Some(stage)) => (stage + 1 < count).then_some(stage + 1),
            (Either::Word(Turn::Previous), stage) => stage.unwrap_or(count).checked_sub(1),
        })
    }
}
