//! A guess, made where there is least to choose from.

use super::{CONTINUE, Found, Search};
use crate::sudoku::logic::{
    Claim, Deduction, Fact, Focus, Look, Position, Stage, Technique, words,
};
use crate::sudoku::{CellSet, Digit, DigitSet, House};

/// Offers each option of the narrowest choice: a cell's candidates or, if those are fewer, a
/// digit's places in a house. With cells alone, some sparse grids take millions of guesses.
pub fn find(position: &Position, found: Found) -> Search {
    let candidates = position.candidates();
    let Some(cell) = position.open().iter().min_by_key(|&cell| candidates[cell].len()) else {
        return CONTINUE;
    };
    let count = |&(house, digit): &(House, Digit)| position.places_in(house, digit).len();
    let narrower = House::all()
        .flat_map(|house| Digit::all().map(move |digit| (house, digit)))
        .filter(|choice| (1..candidates[cell].len()).contains(&count(choice)))
        .min_by_key(count);

    let (cells, digits, choice) = match narrower {
        Some((house, digit)) => {
            let places = position.places_in(house, digit);
            let choice = format!("The {digit} of {house} goes in {}", words::or(places.iter()));
            (places, DigitSet::only(digit), choice)
        }
        None => {
            let choice = format!("{cell} is {}", words::or(candidates[cell].iter()));
            (CellSet::only(cell), candidates[cell], choice)
        }
    };
    let house = narrower.map(|(house, _)| house);
    for option in position.among(cells, digits) {
        let attempt =
            format!("{choice}: try {option}, and take it back if it leads to a dead end.");
        let stages = vec![
            Stage::new(Claim::Look, "This is a guess, not a deduction.")
                .showing_houses(Look::Base, house.as_slice())
                .showing(Look::Pattern, cells, digits),
            Stage::new(Claim::Suppose, attempt).finding([Fact::yes(option)]),
        ];
        let focus = house.map_or(Focus::Cells(cells), |house| Focus::Houses(vec![house]));
        let text = words::in_full(&stages);
        found(Deduction::placing(Technique::Guess, option, focus, stages, text))?;
    }
    CONTINUE
}
