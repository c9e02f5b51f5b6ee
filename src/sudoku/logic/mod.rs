//! Solves as a person would: always by the easiest technique that applies, with the reason.

mod deduction;
mod grade;
mod position;
mod search;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;
pub mod words;

use std::collections::HashSet;
use std::ops::ControlFlow;

pub use deduction::{Candidate, Deduction, Link, Mark, Proof, Role, Strength};
#[cfg(not(target_arch = "wasm32"))]
pub use grade::Grade;
pub use grade::grade;
pub use position::Position;
pub use search::{Solver, Status};
pub use technique::{Level, Technique};
pub use techniques::singles;

/// The first instance of the easiest technique that applies. It is never a guess.
pub fn easiest(position: &Position) -> Option<Deduction> {
    Technique::logical().find_map(|technique| first(position, technique))
}

/// The first instance of `technique`: for a chain, a shortest one.
pub fn first(position: &Position, technique: Technique) -> Option<Deduction> {
    technique.find(position, &mut ControlFlow::Break).break_value()
}

/// Every instance of `technique`, less those that only repeat an earlier one's conclusion.
pub fn instances(position: &Position, technique: Technique) -> Vec<Deduction> {
    let mut conclusions = HashSet::new();
    let mut all = Vec::new();
    let _ = technique.find(position, &mut |deduction| {
        if conclusions.insert((deduction.placements.clone(), deduction.eliminations.clone())) {
            all.push(deduction);
        }
        ControlFlow::Continue(())
    });
    all
}
