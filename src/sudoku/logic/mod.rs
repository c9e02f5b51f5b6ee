//! Solves as a person would: always by the easiest technique that applies, with the reason.

mod deduction;
mod grade;
mod machinery;
mod position;
mod rating;
mod search;
mod stage;
mod study;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;
pub mod words;

use std::collections::HashSet;
use std::ops::ControlFlow;

pub use deduction::{Candidate, Deduction, Focus};
#[cfg(not(target_arch = "wasm32"))]
pub use grade::{Grade, grade_in_full};
pub use grade::{grade, has_level};
pub use position::Position;
#[cfg(not(target_arch = "wasm32"))]
pub use rating::rate;
pub use rating::{Rater, Rating};
pub use search::{Solver, Status};
pub use stage::{Claim, Fact, Group, Look, Need, Part, Stage};
use study::Study;
pub use technique::{Level, Repertoire, Technique};
pub use techniques::singles;

/// The first instance of the easiest technique that applies. It is never a guess.
pub fn easiest(position: &Position, repertoire: Repertoire) -> Option<Deduction> {
    let study = Study::new(position);
    repertoire.techniques().find_map(|technique| study.first(technique))
}

/// The first instance of `technique`: for a chain, a shortest one.
pub fn first(position: &Position, technique: Technique) -> Option<Deduction> {
    Study::new(position).first(technique)
}

/// What to try when nothing in `repertoire` applies.
pub fn guess(position: &Position, repertoire: Repertoire) -> Option<Deduction> {
    let mut guess = first(position, Technique::Guess)?;
    if repertoire == Repertoire::All {
        let excuse = "No proof was found, even by nets two deep.";
        guess.text = format!("{excuse} {}", guess.text);
        guess.stages.insert(0, Stage::new(Claim::Look, excuse));
    }
    Some(guess)
}

/// Every instance of `technique`, less those that only repeat an earlier one's conclusion.
pub fn instances(position: &Position, technique: Technique) -> Vec<Deduction> {
    let mut conclusions = HashSet::new();
    let mut all = Vec::new();
    let _ = technique.find(&Study::new(position), &mut |deduction| {
        if conclusions.insert((deduction.placements.clone(), deduction.eliminations.clone())) {
            all.push(deduction);
        }
        ControlFlow::Continue(())
    });
    all
}

/// The first instance of each technique that applies, easiest first.
pub fn one_of_each(position: &Position, repertoire: Repertoire) -> Vec<Deduction> {
    let study = Study::new(position);
    repertoire.techniques().filter_map(|technique| study.first(technique)).collect()
}
