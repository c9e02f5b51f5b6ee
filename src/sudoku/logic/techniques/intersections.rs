//! Pointing and claiming: a house's places for a digit all lie in one other house.

use super::{CONTINUE, Found, Search, each};
use crate::sudoku::logic::{
    Candidate, Claim, Deduction, Focus, Group, Look, Need, Position, Stage, Technique, words,
};
use crate::sudoku::{CellSet, Digit, House, HouseKind};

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
                if !victims.is_empty() && (places - cover.cells()).is_empty() {
                    found(explain(technique, [base, cover], Group::new(places, digit), victims))?;
                }
            }
        }
    }
    CONTINUE
}

fn explain(
    technique: Technique,
    [base, cover]: [House; 2],
    places: Group,
    losers: CellSet,
) -> Deduction {
    let digit = places.digit;
    let victims: Vec<Candidate> = each(losers, digit).collect();
    let (places_named, losers_named) = (words::or(places.cells.iter()), words::and(losers.iter()));
    let look =
        format!("The {digit} of {base} can only go in {places_named}, which lie in {cover}.");
    let then =
        format!("So it is also the {digit} of {cover}, and {losers_named} cannot be {digit}.");
    let stages = vec![
        Stage::new(Claim::Look, look)
            .showing_houses(Look::Base, &[base])
            .showing_group(Look::Reserved, places),
        Stage::new(Claim::Then, then)
            .needing([Need::Place(base, digit)])
            .removing(&victims)
            .showing_houses(Look::Cover, &[cover]),
    ];
    let text = words::in_full(&stages);
    Deduction::removing(technique, victims, Focus::Houses(vec![base]), stages, text)
}
