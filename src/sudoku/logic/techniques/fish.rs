//! X-wing, swordfish and jellyfish: N lines keep a digit within N lines that cross them.

use super::locked_sets::{Nine, locked_sets};
use super::{CONTINUE, Found, Search, each};
use crate::sudoku::logic::{Deduction, Position, Proof, Technique, words};
use crate::sudoku::{CellSet, Digit, House, HouseKind};

const BY_SIZE: [Technique; 3] = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish];

pub fn find<const N: usize>(position: &Position, found: Found) -> Search {
    let lines = |kind, which: Nine| which.iter().map(|line| House::new(kind, line)).collect();
    for digit in Digit::all() {
        for (along, across) in
            [(HouseKind::Row, HouseKind::Column), (HouseKind::Column, HouseKind::Row)]
        {
            let mut options = [Nine::default(); 9];
            for cell in position.places(digit).iter() {
                options[cell.house(along).position()].insert(cell.house(across).position());
            }
            locked_sets(options, N, |base, cover| {
                found(explain(position, digit, lines(along, base), lines(across, cover)))
            })?;
        }
    }
    CONTINUE
}

fn explain(position: &Position, digit: Digit, base: Vec<House>, cover: Vec<House>) -> Deduction {
    let places_in = |lines: &[House]| -> CellSet {
        lines.iter().flat_map(|&line| position.places_in(line, digit).iter()).collect()
    };
    let body = places_in(&base);
    let victims = places_in(&cover) - body;
    let text = format!(
        "Each of {} needs its {digit}, and has room for it only in {}. That uses up the {digit}s \
         of those {} {kind}s, so no other cell in them can be {digit}.",
        words::houses(&base),
        words::houses(&cover),
        words::number(cover.len()),
        kind = cover[0].kind(),
    );
    let technique = BY_SIZE[base.len() - 2];
    let proof = Proof { base, cover, ..Proof::pattern(each(body, digit)) };
    Deduction::removing(technique, each(victims, digit), proof, text)
}
