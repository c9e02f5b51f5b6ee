//! XY-wing and XYZ-wing: a pivot whose candidates x and y each force z into a pincer, a peer whose
//! candidates are xz or yz. In an XYZ-wing the pivot may also be z itself.

use super::{CONTINUE, Found, Search, each};
use crate::sudoku::logic::{
    Candidate, Deduction, Link, Mark, Position, Proof, Role, Strength, Technique, words,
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
    let cells = pincers.into_iter().chain([pivot]).collect();
    let marks = position.among(cells, DigitSet::ALL).map(|candidate| {
        let role = if candidate.cell == pivot { Role::Secondary } else { Role::Primary };
        Mark { candidate, role }
    });
    let mut proof = Proof::marked(marks.collect());
    let mut cases = String::new();
    for trigger in position.among(pincers.into_iter().collect(), !DigitSet::only(z)) {
        let Candidate { cell: pincer, digit } = trigger;
        proof.links.extend([
            Link { from: Candidate::new(pivot, digit), to: trigger, strength: Strength::Weak },
            Link { from: trigger, to: Candidate::new(pincer, z), strength: Strength::Strong },
        ]);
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
    Deduction::removing(technique, each(victims, z), proof, text)
}
