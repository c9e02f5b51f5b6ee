//! Pairs, triples and quads: N cells of a house and N digits that are tied to each other.

use super::locked_sets::{Nine, locked_sets};
use super::{CONTINUE, Found, Search};
use crate::sudoku::logic::{
    Candidate, Claim, Deduction, Focus, Look, Need, Position, Stage, Technique, words,
};
use crate::sudoku::{CellSet, Digit, DigitSet, House};

const NAKED: [Technique; 3] = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad];
const HIDDEN: [Technique; 3] =
    [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad];

pub fn naked<const N: usize>(position: &Position, found: Found) -> Search {
    for house in House::all() {
        let open = house.cells() & position.open();
        // No cell would be left to lose a candidate.
        if open.len() <= N {
            continue;
        }
        let mut options = [Nine::default(); 9];
        for (options, cell) in options.iter_mut().zip(open.iter()) {
            *options = position.candidates()[cell].into();
        }
        locked_sets(options, N, |cells, digits| {
            found(explain_naked(position, pick(open, cells), as_digits(digits)))
        })?;
    }
    CONTINUE
}

pub fn hidden<const N: usize>(position: &Position, found: Found) -> Search {
    for house in House::all() {
        let open = house.cells() & position.open();
        let mut options = [Nine::default(); 9];
        for (index, cell) in open.iter().enumerate() {
            for digit in position.candidates()[cell].iter() {
                options[digit.index()].insert(index);
            }
        }
        locked_sets(options, N, |digits, cells| {
            found(explain_hidden(position, house, pick(open, cells), as_digits(digits)))
        })?;
    }
    CONTINUE
}

fn pick(cells: CellSet, indices: Nine) -> CellSet {
    indices.iter().filter_map(|index| cells.iter().nth(index)).collect()
}

fn as_digits(indices: Nine) -> DigitSet {
    indices.iter().map(Digit::from_index).collect()
}

fn explain_naked(position: &Position, cells: CellSet, digits: DigitSet) -> Deduction {
    // Cells that share both a line and a box clear both.
    let holds_them = |house: &House| (cells - house.cells()).is_empty();
    let loses = |house: &House| position.among(house.cells() - cells, digits).next().is_some();
    let base: Vec<House> = House::all().filter(holds_them).filter(loses).collect();
    let others = base.iter().fold(CellSet::EMPTY, |all, house| all | house.cells()) - cells;
    let victims: Vec<Candidate> = position.among(others, digits).collect();
    let look = format!(
        "{} have only {} between them.",
        words::and(cells.iter()),
        words::and(digits.iter()),
    );
    let then = format!(
        "These {size} cells use up those {size} digits, so no other cell of {} can have {} of them.",
        words::or(&base),
        if cells.len() == 2 { "either" } else { "any" },
        size = words::number(cells.len()),
    );
    let stages = vec![
        Stage::new(Claim::Look, look).showing_houses(Look::Base, &base).showing(
            Look::Reserved,
            cells,
            digits,
        ),
        Stage::new(Claim::Then, then).needing(Need::filling(cells)).removing(&victims),
    ];
    let text = words::in_full(&stages);
    Deduction::removing(NAKED[cells.len() - 2], victims, Focus::Houses(base), stages, text)
}

fn explain_hidden(
    position: &Position,
    house: House,
    cells: CellSet,
    digits: DigitSet,
) -> Deduction {
    let victims: Vec<Candidate> = position.among(cells, !digits).collect();
    let look = format!(
        "In {house}, the digits {} can only go in {}.",
        words::and(digits.iter()),
        words::and(cells.iter()),
    );
    let then = format!(
        "These {size} digits fill those {size} cells, which leaves no room there for any other \
         candidate.",
        size = words::number(cells.len()),
    );
    let stages = vec![
        Stage::new(Claim::Look, look).showing_houses(Look::Base, &[house]).showing(
            Look::Reserved,
            cells,
            digits,
        ),
        Stage::new(Claim::Then, then)
            .needing(digits.iter().map(|digit| Need::Place(house, digit)))
            .removing(&victims),
    ];
    let text = words::in_full(&stages);
    Deduction::removing(HIDDEN[cells.len() - 2], victims, Focus::Houses(vec![house]), stages, text)
}
