//! X-wing, swordfish and jellyfish: N lines keep a digit within N lines that cross them.

use super::locked_sets::{Nine, locked_sets};
use super::{CONTINUE, Found, Search, each};
use crate::sudoku::logic::{
    Candidate, Claim, Deduction, Focus, Group, Look, Need, Position, Stage, Technique, words,
};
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
    let victims: Vec<Candidate> = each(places_in(&cover) - body, digit).collect();
    let look = format!(
        "Each of {} needs its {digit}, and has room for it only in {}.",
        words::houses(&base),
        words::houses(&cover),
    );
    let then = format!(
        "That uses up the {digit}s of those {} {}s, so no other cell in them can be {digit}.",
        words::number(cover.len()),
        cover[0].kind(),
    );
    let stages = vec![
        Stage::new(Claim::Look, look)
            .showing_houses(Look::Base, &base)
            .showing_group(Look::Reserved, Group::new(body, digit)),
        Stage::new(Claim::Then, then)
            .needing(Need::placing(&base, digit))
            .removing(&victims)
            .showing_houses(Look::Cover, &cover),
    ];
    let text = words::in_full(&stages);
    Deduction::removing(BY_SIZE[base.len() - 2], victims, Focus::Houses(base), stages, text)
}
