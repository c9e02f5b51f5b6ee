//! A guess, made where there is least to choose from.

use super::{CONTINUE, Found, Search, each};
use crate::sudoku::logic::{Candidate, Deduction, Position, Proof, Technique, words};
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

    let (options, base, choice): (Vec<Candidate>, _, _) = match narrower {
        Some((house, digit)) => {
            let places = position.places_in(house, digit);
            let choice = format!("The {digit} of {house} goes in {}", words::or(places.iter()));
            (each(places, digit).collect(), vec![house], choice)
        }
        None => {
            let choice = format!("{cell} is {}", words::or(candidates[cell].iter()));
            (position.among(CellSet::only(cell), DigitSet::ALL).collect(), Vec::new(), choice)
        }
    };
    for &option in &options {
        let text = format!(
            "This is a guess, not a deduction. {choice}: try {option}, and take it back if it \
             leads to a dead end."
        );
        let proof = Proof { base: base.clone(), ..Proof::pattern(options.iter().copied()) };
        found(Deduction::placing(Technique::Guess, option, proof, text))?;
    }
    CONTINUE
}
