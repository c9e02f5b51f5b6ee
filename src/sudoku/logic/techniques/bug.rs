//! Bivalue universal grave. If every open cell had two candidates, and every digit two places in
//! each house, then taking the other candidate everywhere would turn one solution into another.

use super::{CONTINUE, Found, Search};
use crate::sudoku::logic::{
    Candidate, Claim, Deduction, Fact, Focus, Look, Need, Position, Stage, Study, Technique, words,
};
use crate::sudoku::{CellSet, Digit, DigitSet, House, HouseKind};

pub fn find(study: &Study, found: Found) -> Search {
    let Some(&[extra]) = extras(study).as_deref() else { return CONTINUE };
    if study.clues().is_none() {
        return CONTINUE;
    }
    let Candidate { cell, digit } = extra;
    let victims: Vec<_> = study.among(CellSet::only(cell), !DigitSet::only(digit)).collect();
    let loss = words::loss(&victims);
    let pattern = format!(
        "Apart from the {digit} in {cell}, every open cell has two candidates, and every digit has \
         two places in each row, column and box that lacks it."
    );
    let danger = format!(
        "Without that {digit}, taking the other candidate everywhere would turn any solution into \
         a second one, so {cell} must be {digit}."
    );
    let look = Stage::new(Claim::Look, pattern).showing_cells(Look::Base, study.open());
    let stages = vec![
        look.showing_group(Look::Fin, extra.into()),
        Stage::new(Claim::Then, danger).needing([Need::Grave(extra)]).finding([Fact::yes(extra)]),
        Stage::new(Claim::Then, format!("So {loss}."))
            .because([Fact::yes(extra)])
            .removing(&victims),
    ];
    let text = format!(
        "BUG + 1: without the {digit} in {cell}, all candidates would come in twos, and so would \
         the solutions. There is only one, so {loss}."
    );
    found(Deduction::removing(
        Technique::Bug,
        victims,
        Focus::Cells(CellSet::only(cell)),
        stages,
        text,
    ))
}

/// The candidates without which the position would be a grave, if there are any such.
pub fn extras(position: &Position) -> Option<Vec<Candidate>> {
    let crowded = |candidate: &Candidate| {
        let places = |kind| position.places_in(candidate.cell.house(kind), candidate.digit);
        HouseKind::ALL.into_iter().all(|kind| places(kind).len() > 2)
    };
    let larger = position.open() - position.cells_with(2);
    let extras: Vec<Candidate> = position.among(larger, DigitSet::ALL).filter(crowded).collect();
    let mut rest = position.clone();
    extras.iter().for_each(|&extra| rest.eliminate(extra));
    let in_twos = |digit| House::all().all(|it| matches!(rest.places_in(it, digit).len(), 0 | 2));
    let is_grave = rest.cells_with(2) == rest.open() && Digit::all().all(in_twos);
    (is_grave && !extras.is_empty()).then_some(extras)
}
