//! Skyscraper and two-string kite: two lines with two places each for a digit, where one place of
//! each shares a house. Those cannot both hold the digit, so one of the far ends does.

use super::{CONTINUE, Found, Search};
use crate::sudoku::HouseKind::{self, Box, Column, Row};
use crate::sudoku::logic::machinery::chain::Chain;
use crate::sudoku::logic::{Candidate, Look, Part, Position, Technique, words};
use crate::sudoku::{Cell, Digit, DigitSet, House};

pub fn skyscraper(position: &Position, found: Found) -> Search {
    find(position, Technique::Skyscraper, [Row, Row], Column, found)?;
    find(position, Technique::Skyscraper, [Column, Column], Row, found)
}

pub fn kite(position: &Position, found: Found) -> Search {
    find(position, Technique::TwoStringKite, [Row, Column], Box, found)
}

/// A line with two places for a digit.
#[derive(Clone, Copy)]
struct Arm {
    line: House,
    near: Cell,
    far: Cell,
}

fn arms(position: &Position, kind: HouseKind, digit: Digit) -> Vec<Arm> {
    let pairs = kind.houses().filter_map(|line| Some((line, position.two_places(line, digit)?)));
    let both_ways = |(line, [a, b]): (House, [Cell; 2])| {
        [Arm { line, near: a, far: b }, Arm { line, near: b, far: a }]
    };
    pairs.flat_map(both_ways).collect()
}

fn find(
    position: &Position,
    technique: Technique,
    lines: [HouseKind; 2],
    joined_by: HouseKind,
    found: Found,
) -> Search {
    for digit in Digit::all() {
        let [firsts, seconds] = lines.map(|kind| arms(position, kind, digit));
        for a in &firsts {
            let joint = a.near.house(joined_by);
            for b in seconds.iter().filter(|b| a.line < b.line && joint.cells().contains(b.near)) {
                // Far ends that line up too make an X-wing; inside the box, they make no kite.
                let far_houses = [a.far, b.far].map(|far| far.house(joined_by));
                let degenerate = far_houses[0] == far_houses[1] || far_houses.contains(&joint);
                let victims = position.seeing_all(&[a.far, b.far], digit);
                if a.near == b.near || degenerate || victims.is_empty() {
                    continue;
                }
                let text = format!(
                    "The {digit} of {} is in {} or {}, and that of {} in {} or {}. As {joint} takes \
                     only one {digit}, {} or {} is {digit}. {}",
                    a.line,
                    a.far,
                    a.near,
                    b.line,
                    b.near,
                    b.far,
                    a.far,
                    b.far,
                    words::so_not(digit, victims, "both"),
                );
                let chain = [a.far, a.near, b.near, b.far].map(|cell| Candidate::new(cell, digit));
                let chain = Chain::through(position, &chain, victims);
                let mut step = chain.as_pattern(position, technique, text);
                // The second link is reached through the house that the near ends share.
                let joint =
                    Part { look: Look::Cover, cells: joint.cells(), digits: DigitSet::EMPTY };
                step.stages[2].parts.push(joint);
                found(step)?;
            }
        }
    }
    CONTINUE
}
