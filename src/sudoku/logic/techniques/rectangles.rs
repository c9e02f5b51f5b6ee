//! Unique and hidden rectangles. If four cells in two rows, two columns and two boxes held just two
//! digits, those could be swapped for a second solution. With one solution, and none of the four a
//! clue, some corner has to hold another digit: an extra.

use super::{CONTINUE, Found, Search, each};
use crate::platform::Orderable;
use crate::sudoku::logic::machinery::rectangle::{Rectangle, rectangles_at};
use crate::sudoku::logic::machinery::sets::subsets;
use crate::sudoku::logic::{Candidate, Claim, Look, Need, Stage, Study, Technique, words};
use crate::sudoku::{CellSet, Digit, House, HouseKind};

pub fn unique(study: &Study, found: Found) -> Search {
    let rectangles = open_rectangles(study);
    for kind in [one_corner, one_extra, locked_digit, diagonal, with_subset] {
        for rectangle in &rectangles {
            kind(rectangle, found)?;
        }
    }
    CONTINUE
}

pub fn hidden(study: &Study, found: Found) -> Search {
    for rectangle in open_rectangles(study) {
        for bare in (rectangle.corners - rectangle.roof).iter() {
            let far = rectangle.opposite(bare);
            let lines = [HouseKind::Row, HouseKind::Column].map(|kind| far.house(kind));
            for (kept, lost) in rectangle.both_ways() {
                if rectangle.confines(&lines, kept) && study.places(lost).contains(far) {
                    let victims = CellSet::only(far);
                    let (technique, name) = (Technique::HiddenRectangle, "Hidden rectangle");
                    found(rectangle.forced(technique, name, &lines, kept, victims, lost))?;
                }
            }
        }
    }
    CONTINUE
}

/// Those whose corners are all open, and of which one at least has no extra.
fn open_rectangles<'a>(study: &'a Study) -> Vec<Rectangle<'a>> {
    let mut all: Vec<Rectangle> = Vec::new();
    for corner in study.cells_with(2).iter() {
        let both: Vec<Digit> = study.candidates()[corner].iter().collect();
        for digits in [[both[0], both[1]], [both[1], both[0]]] {
            for new in rectangles_at(study, corner, digits) {
                let known =
                    all.iter().any(|it| (it.corners, it.digits) == (new.corners, new.digits));
                if !known && !new.roof.is_empty() && (new.corners - study.open()).is_empty() {
                    all.push(new);
                }
            }
        }
    }
    if all.is_empty() || study.clues().is_some() { all } else { Vec::new() }
}

/// Type 1: only one corner has extras, so it takes one of them.
pub fn one_corner(rectangle: &Rectangle, found: Found) -> Search {
    if rectangle.roof.single().is_none() {
        return CONTINUE;
    }
    rectangle.by_one_corner(Technique::UniqueRectangle, "Unique rectangle, type 1", found)
}

/// Types 2 and 5: all the extras are one digit.
pub fn one_extra(rectangle: &Rectangle, found: Found) -> Search {
    let in_line = rectangle.shared_houses().next().is_some();
    let name = if in_line { "Unique rectangle, type 2" } else { "Unique rectangle, type 5" };
    rectangle.by_one_extra(Technique::UniqueRectangle, name, found)
}

/// Type 3: the two corners with extras act as one cell, in a naked subset.
pub fn with_subset(rectangle: &Rectangle, found: Found) -> Search {
    let (position, roof, extras) = (rectangle.position, rectangle.roof, rectangle.extras());
    for house in rectangle.shared_houses() {
        let others = (house.cells() & position.open()) - roof;
        let mut helpers = subsets(position, others);
        helpers.retain(|&(cells, digits)| (digits | extras).len() == cells.len() + 1);
        helpers.order_by_key(|(cells, _)| cells.len());
        for (cells, own) in helpers {
            let digits = own | extras;
            // The subset may share a second house.
            let sees = |digit| {
                let holders = (cells & position.places(digit)) | rectangle.holding_extra(digit);
                each(position.seeing_all(&holders.iter().collect::<Vec<_>>(), digit), digit)
            };
            let mut victims: Vec<Candidate> = digits.iter().flat_map(sees).collect();
            victims.retain(|victim| !(roof | cells).contains(victim.cell));
            victims.order();
            if victims.is_empty() {
                continue;
            }
            let reason = format!(
                "{} is {}, which with {} uses up {} in {house}",
                words::or(roof.iter()),
                words::or(extras.iter()),
                words::few(cells),
                words::and(digits.iter()),
            );
            let then = Stage::new(Claim::Then, "").showing(Look::Set(0), cells, own);
            let then = then.showing_houses(Look::Base, &[house]).needing(Need::filling(cells));
            let name = "Unique rectangle, type 3";
            found(rectangle.conclude(Technique::UniqueRectangle, name, &reason, then, victims))?;
        }
    }
    CONTINUE
}

/// Type 4: one of the two corners with extras has to hold one digit, so neither holds the other.
pub fn locked_digit(rectangle: &Rectangle, found: Found) -> Search {
    for house in rectangle.shared_houses() {
        for (kept, lost) in rectangle.both_ways() {
            let victims = rectangle.roof & rectangle.position.places(lost);
            if rectangle.confines(&[house], kept) && !victims.is_empty() {
                let (technique, name) = (Technique::UniqueRectangle, "Unique rectangle, type 4");
                found(rectangle.forced(technique, name, &[house], kept, victims, lost))?;
            }
        }
    }
    CONTINUE
}

/// Type 6: the extras are on a diagonal, and a digit makes an X-wing of the corners.
fn diagonal(rectangle: &Rectangle, found: Found) -> Search {
    let roof = rectangle.roof;
    if roof.len() != 2 || rectangle.shared_houses().next().is_some() {
        return CONTINUE;
    }
    for kind in [HouseKind::Row, HouseKind::Column] {
        let lines: Vec<House> = roof.iter().map(|cell| cell.house(kind)).collect();
        for digit in rectangle.digits.iter() {
            let victims = roof & rectangle.position.places(digit);
            if rectangle.confines(&lines, digit) && !victims.is_empty() {
                let (technique, name) = (Technique::UniqueRectangle, "Unique rectangle, type 6");
                found(rectangle.forced(technique, name, &lines, digit, victims, digit))?;
            }
        }
    }
    CONTINUE
}
