//! The lowest rungs: digits that can be placed without pencil marks.

use std::ops::ControlFlow;

use super::Priced;
use crate::sudoku::logic::{Candidate, Deduction, Focus, Study, Technique, singles};
use crate::sudoku::{CellSet, House, HouseKind};

pub fn hidden_single(study: &Study) -> Option<Priced> {
    let single = |house, price| {
        let placed = singles::hidden_in(study, house).next()?;
        Some(Priced::placing(price, Technique::HiddenSingle, placed))
    };
    let mut nearly_full = House::all().filter(|it| (it.cells() & study.open()).single().is_some());
    nearly_full
        .find_map(|house| single(house, 10))
        .or_else(|| HouseKind::Box.houses().find_map(|house| single(house, 12)))
        .or_else(|| House::all().find_map(|house| single(house, 15)))
}

/// A hidden single that an instance of `technique` leaves at once, in a house of the kind in which
/// that was found. For a subset it has to be the very same house.
pub fn revealed_by(study: &Study, technique: Technique, price: usize) -> Option<Priced> {
    let mut revealed = None;
    let _ = technique.find(study, &mut |step| {
        revealed = single_after(study, &step);
        if revealed.is_some() { ControlFlow::Break(step) } else { ControlFlow::Continue(()) }
    });
    revealed.map(|placed| Priced::placing(price, technique, placed))
}

fn single_after(study: &Study, step: &Deduction) -> Option<Candidate> {
    let Focus::Houses(found_in) = &step.focus else { return None };
    let kind = found_in.first()?.kind();
    step.eliminations.iter().find_map(|&Candidate { cell, digit }| {
        let same_digit = step.eliminations.iter().filter(|victim| victim.digit == digit);
        let lost: CellSet = same_digit.map(|victim| victim.cell).collect();
        let left = study.places_in(cell.house(kind), digit) - lost;
        Some(Candidate::new(left.single()?, digit))
    })
}
