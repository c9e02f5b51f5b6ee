//! XY-wing and XYZ-wing: a pivot whose candidates x and y each force z into a pincer, a peer whose
//! candidates are xz or yz. In an XYZ-wing the pivot may also be z itself.

use super::{CONTINUE, Found, Search, each};
use crate::sudoku::logic::machinery::chain::{Bond, StrongLink};
use crate::sudoku::logic::{
    Candidate, Claim, Deduction, Fact, Focus, Look, Need, Position, Stage, Technique, words,
};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet};

pub fn xy(position: &Position, found: Found) -> Search {
    find(position, false, found)
}

pub fn xyz(position: &Position, found: Found) -> Search {
    find(position, true, found)
}

fn find(position: &Position, pivot_has_z: bool, found: Found) -> Search {
    let candidates = position.candidates();
    let pairs = position.cells_with(2);
    let pivots = if pivot_has_z { position.cells_with(3) } else { pairs };
    for pivot in pivots.iter() {
        let pincers = pairs & pivot.peers();
        for a in pincers.iter() {
            for b in pincers.onward_from(a).iter() {
                let shared = candidates[a] & candidates[b];
                let Some(z) = shared.single() else { continue };
                let xyz = candidates[a] | candidates[b];
                if candidates[pivot] != if pivot_has_z { xyz } else { xyz - shared } {
                    continue;
                }
                let holders: &[Cell] = if pivot_has_z { &[a, b, pivot] } else { &[a, b] };
                let victims = position.seeing_all(holders, z);
                if !victims.is_empty() {
                    found(explain(position, pivot, [a, b], z, victims))?;
                }
            }
        }
    }
    CONTINUE
}

fn explain(
    position: &Position,
    pivot: Cell,
    pincers: [Cell; 2],
    z: Digit,
    victims: CellSet,
) -> Deduction {
    let triggers: Vec<Candidate> =
        position.among(pincers.into_iter().collect(), !DigitSet::only(z)).collect();
    let mut cases = String::new();
    for Candidate { cell: pincer, digit } in &triggers {
        cases += &format!(" If it is {digit}, {pincer} is left with {z}.");
    }
    let options = position.candidates()[pivot];
    let (technique, conclusion) = if options.contains(z) {
        (
            Technique::XyzWing,
            format!("So one of the three is {z}. {}", words::so_not(z, victims, "each")),
        )
    } else {
        (
            Technique::XyWing,
            format!("So one of those two is {z}. {}", words::so_not(z, victims, "both")),
        )
    };
    let text = format!("{pivot} is {}.{cases} {conclusion}", words::or(options.iter()));
    let victims: Vec<Candidate> = each(victims, z).collect();
    let stages = stages(position, pivot, &triggers, z, &victims);
    let focus = Focus::Cells(pincers.into_iter().chain([pivot]).collect());
    Deduction::removing(technique, victims, focus, stages, text)
}

/// Goes through the pivot's candidates. `triggers` are those of the pincers that are not `z`.
fn stages(
    position: &Position,
    pivot: Cell,
    triggers: &[Candidate],
    z: Digit,
    victims: &[Candidate],
) -> Vec<Stage> {
    let options = position.candidates()[pivot];
    let text = format!("{pivot}, the pivot, is {}.", words::or(options.iter()));
    let mut stages =
        vec![Stage::new(Claim::Look, text).showing(Look::Pattern, CellSet::only(pivot), options)];
    for (number, digit) in options.iter().enumerate() {
        let option = Candidate::new(pivot, digit);
        stages.push(Stage::case(number, Fact::yes(option)));
        if let Some(&trigger) = triggers.iter().find(|trigger| trigger.digit == digit) {
            let (from, to) = (trigger.into(), Candidate::new(trigger.cell, z).into());
            let link = StrongLink { from, to, bond: Bond::Cell(trigger.cell) };
            stages.push(link.stage(Some(option.into()), 0));
        }
    }
    let text = format!("Whichever {pivot} is, {}.", words::loss(victims));
    stages.push(Stage::new(Claim::EitherWay, text).needing([Need::Cell(pivot)]).removing(victims));
    stages
}
