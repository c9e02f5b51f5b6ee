//! A cell with one candidate, and a digit with one place in a house.

use super::{CONTINUE, Found, Search};
use crate::platform::Orderable;
use crate::sudoku::logic::{
    Candidate, Claim, Deduction, Fact, Focus, Look, Need, Position, Stage, Technique, words,
};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, House, HouseKind};

/// People see a hidden single most easily in a box.
const EASIEST_FIRST: [HouseKind; 3] = [HouseKind::Box, HouseKind::Row, HouseKind::Column];

pub fn naked(position: &Position, found: Found) -> Search {
    let mut singles = position.open().iter().filter_map(|cell| naked_at(position, cell));
    singles.try_for_each(|single| found(explain_naked(position, single)))
}

pub fn hidden(position: &Position, found: Found) -> Search {
    for house in EASIEST_FIRST.into_iter().flat_map(HouseKind::houses) {
        hidden_in(position, house).try_for_each(|it| found(explain_hidden(position, house, it)))?;
    }
    CONTINUE
}

/// The one candidate of `cell`, if it is open and has just one.
pub fn naked_at(position: &Position, cell: Cell) -> Option<Candidate> {
    let digit = position.candidates()[cell].single().filter(|_| position.open().contains(cell));
    digit.map(|digit| Candidate::new(cell, digit))
}

/// The digits that have one place left in `house`, lowest first.
pub fn hidden_in(position: &Position, house: House) -> impl DoubleEndedIterator<Item = Candidate> {
    let only_place = move |digit| position.places_in(house, digit).single();
    Digit::all().filter_map(move |digit| Some(Candidate::new(only_place(digit)?, digit)))
}

/// Places singles until none is left, without the cost of explaining them.
/// Returns the harder kind that was needed.
pub fn place_all(position: &mut Position) -> Option<Technique> {
    let mut hardest = None;
    loop {
        let open = position.open();
        for cell in open.iter() {
            if let Some(digit) = position.candidates()[cell].single() {
                position.place(Candidate::new(cell, digit));
                hardest = hardest.max(Some(Technique::NakedSingle));
            }
        }
        if position.open() != open {
            continue;
        }
        for digit in Digit::all() {
            for house in House::all() {
                if let Some(cell) = position.places_in(house, digit).single() {
                    position.place(Candidate::new(cell, digit));
                    hardest = Some(Technique::HiddenSingle);
                }
            }
        }
        if position.open() == open {
            return hardest;
        }
    }
}

pub fn explain_naked(position: &Position, single: Candidate) -> Deduction {
    let Candidate { cell, digit } = single;
    let (mut blockers, mut cover) = (CellSet::EMPTY, Vec::new());
    // The fullest house first, so that the reason takes few houses.
    let mut houses = HouseKind::ALL.map(|kind| cell.house(kind));
    houses.order_by_key(|house| (house.cells() & position.open()).len());
    let mut unexplained = !DigitSet::only(digit);
    for house in houses {
        let before = unexplained;
        for other in before.iter() {
            if let Some(holder) = (position.holders(other) & house.cells()).first() {
                blockers.insert(holder);
                unexplained.remove(other);
            }
        }
        if unexplained != before {
            cover.push(house);
        }
    }
    cover.order();

    let houses = words::or(&cover);
    let seen = words::and((!unexplained - DigitSet::only(digit)).iter());
    let earlier = words::and(unexplained.iter());
    let reason = match unexplained.len() {
        0 => format!("every other digit is already in {houses}"),
        8 => "every other digit was ruled out earlier".into(),
        count => {
            let is = if count == 7 { "is" } else { "are" };
            let was = if count == 1 { "was" } else { "were" };
            format!("{seen} {is} already in {houses}, and {earlier} {was} ruled out earlier")
        }
    };
    let text = format!("{cell} can only be {digit}: {reason}.");
    let stage = Stage::new(Claim::Then, &text)
        .needing([Need::Cell(cell)])
        .finding([Fact::yes(single)])
        .showing_houses(Look::Cover, &cover)
        .showing_cells(Look::Blocker, blockers);
    let focus = Focus::Cells(CellSet::only(cell));
    Deduction::placing(Technique::NakedSingle, single, focus, vec![stage], text)
}

pub fn explain_hidden(position: &Position, house: House, single: Candidate) -> Deduction {
    let Candidate { cell, digit } = single;
    let (mut blockers, mut cover) = (CellSet::EMPTY, Vec::new());
    let mut unexplained = (house.cells() & position.open()) - CellSet::only(cell);
    while let Some((holder, through)) = widest_blocker(position.holders(digit), unexplained) {
        blockers.insert(holder);
        cover.push(through);
        unexplained -= through.cells();
    }

    let holders = words::and(blockers.iter());
    let they_rule = match blockers.len() {
        1 => format!("the {digit} in {holders} rules"),
        _ => format!("the {digit}s in {holders} rule"),
    };
    let earlier = format!("it was ruled out of {} earlier", words::few(unexplained));
    let reason = match (blockers.is_empty(), unexplained.is_empty()) {
        (true, true) => "every other cell is filled".into(),
        (true, false) => earlier,
        (false, true) => format!("{they_rule} out every other open cell"),
        (false, false) => format!("{earlier}, and {they_rule} out the rest"),
    };
    let text = format!("The {digit} of {house} can only go in {cell}: {reason}.");
    let stage = Stage::new(Claim::Then, &text)
        .needing([Need::Place(house, digit)])
        .finding([Fact::yes(single)])
        .showing_houses(Look::Base, &[house])
        .showing_houses(Look::Cover, &cover)
        .showing_cells(Look::Blocker, blockers);
    let focus = Focus::Houses(vec![house]);
    Deduction::placing(Technique::HiddenSingle, single, focus, vec![stage], text)
}

/// The one of `holders`, and the house of it, that reaches the most of `cells`, if any does.
fn widest_blocker(holders: CellSet, cells: CellSet) -> Option<(Cell, House)> {
    let reach = |&(_, house): &(Cell, House)| (house.cells() & cells).len();
    let blockers = holders.iter().flat_map(|it| EASIEST_FIRST.map(|kind| (it, it.house(kind))));
    blockers.filter(|blocker| reach(blocker) > 0).max_by_key(reach)
}
