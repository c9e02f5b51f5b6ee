//! Pointing and claiming: a house's places for a digit all lie in one other house.

use super::{CONTINUE, Found, Search, each};
use crate::sudoku::logic::{Deduction, Position, Proof, Technique, words};
use crate::sudoku::{Digit, HouseKind};

const LINES: &[HouseKind] = &[HouseKind::Row, HouseKind::Column];
const BOXES: &[HouseKind] = &[HouseKind::Box];

pub fn pointing(position: &Position, found: Found) -> Search {
    find(position, Technique::Pointing, BOXES, LINES, found)
}

pub fn claiming(position: &Position, found: Found) -> Search {
    find(position, Technique::Claiming, LINES, BOXES, found)
}

fn find(
    position: &Position,
    technique: Technique,
    bases: &[HouseKind],
    covers: &[HouseKind],
    found: Found,
) -> Search {
    for base in bases.iter().flat_map(|kind| kind.houses()) {
        for digit in Digit::all() {
            let places = position.places_in(base, digit);
            let Some(place) = places.first().filter(|_| places.single().is_none()) else {
                continue;
            };
            for cover in covers.iter().map(|&kind| place.house(kind)) {
                let victims = position.places_in(cover, digit) - places;
                if victims.is_empty() || !(places - cover.cells()).is_empty() {
                    continue;
                }
                let text = format!(
                    "The {digit} of {base} can only go in {}, which lie in {cover}. So it is also \
                     the {digit} of {cover}, and {} cannot be {digit}.",
                    words::or(places.iter()),
                    words::and(victims.iter()),
                );
                let pattern = Proof::pattern(each(places, digit));
                let proof = Proof { base: vec![base], cover: vec![cover], ..pattern };
                found(Deduction::removing(technique, each(victims, digit), proof, text))?;
            }
        }
    }
    CONTINUE
}
