//! Checks a deduction and its drawing against the rules, using only the grid and its candidates.

use crate::sudoku::logic::words::LONGEST_TEXT;
use crate::sudoku::logic::{Candidate, Deduction, Link, Position, Role, Strength, Technique};
use crate::sudoku::{Cell, CellSet, Digit, Grid, House};

fn is_candidate(position: &Position, Candidate { cell, digit }: Candidate) -> bool {
    position.grid()[cell].is_none() && position.candidates()[cell].contains(digit)
}

fn places(position: &Position, house: House, digit: Digit) -> CellSet {
    let fits = |&cell: &Cell| is_candidate(position, Candidate::new(cell, digit));
    house.cells().iter().filter(fits).collect()
}

fn exclusive(a: Candidate, b: Candidate) -> bool {
    a != b && (a.cell == b.cell || (a.digit == b.digit && a.cell.peers().contains(b.cell)))
}

fn holds(position: &Position, Link { from, to, strength }: Link) -> bool {
    let ends: CellSet = [from.cell, to.cell].into_iter().collect();
    exclusive(from, to)
        && match strength {
            Strength::Weak => true,
            Strength::Strong if ends.len() == 1 => position.candidates()[from.cell].len() == 2,
            Strength::Strong => House::all().any(|it| places(position, it, from.digit) == ends),
        }
}

/// Whether `cells` can all be filled from the `marks`, beside those already `chosen`.
fn fillable(cells: &[Cell], marks: &[Candidate], chosen: &mut Vec<Candidate>) -> bool {
    let Some((&cell, rest)) = cells.split_first() else { return true };
    marks.iter().filter(|mark| mark.cell == cell).any(|&mark| {
        let fits = chosen.iter().all(|&other| !exclusive(other, mark));
        chosen.push(mark);
        let filled = fits && fillable(rest, marks, chosen);
        chosen.pop();
        filled
    })
}

pub fn agrees_with(solution: &Grid, step: &Deduction) -> bool {
    let is_true = |candidate: &Candidate| solution[candidate.cell] == Some(candidate.digit);
    step.placements.iter().all(is_true) && !step.eliminations.iter().any(is_true)
}

/// Panics unless `step` changes `position`, reads well, and has a proof that proves it.
pub fn audit(position: &Position, step: &Deduction) {
    let check = |holds: bool, what: &str| assert!(holds, "{what}: {step:#?} in {position:?}");
    let proof = &step.proof;
    let marks: Vec<Candidate> = proof.marks.iter().map(|mark| mark.candidate).collect();
    check(step.text.len() <= LONGEST_TEXT && step.text.ends_with('.'), "the text");
    check(step.summary().len() <= 45, "the summary");
    if step.technique == Technique::Backtrack {
        let empty_cell =
            proof.cells.single().is_some_and(|it| position.candidates()[it].is_empty());
        let lacks = |house: &House, digit| {
            house.cells().iter().all(|cell| !position.candidates()[cell].contains(digit))
        };
        let full_house = proof.base.iter().any(|it| Digit::all().any(|digit| lacks(it, digit)));
        return check(empty_cell || full_house || position.grid().clash().is_some(), "a dead end");
    }
    let mut named = step.placements.iter().chain(&step.eliminations).chain(&marks);
    check(named.all(|&it| is_candidate(position, it)), "only live candidates");
    check(step.placements.is_empty() != step.eliminations.is_empty(), "one kind of change");
    check(step.eliminations.is_sorted(), "the order of the victims");
    check(proof.links.iter().all(|&link| holds(position, link)), "the links");
    let nudge = step.nudge();
    check(nudge.cells.len() > 1, "the nudge");

    let follows = |victim: Candidate| match step.technique.name() {
        // Each base house needs a cell of the pattern, in a cover house of its own.
        "pointing" | "claiming" | "x-wing" | "swordfish" | "jellyfish" => {
            let covered = |cell| proof.cover.iter().any(|house| house.cells().contains(cell));
            let body = proof.base.iter().flat_map(|&it| places(position, it, victim.digit).iter());
            proof.base.len() == proof.cover.len()
                && body.clone().collect::<CellSet>() == proof.cells
                && body.chain([victim.cell]).all(covered)
                && !proof.cells.contains(victim.cell)
        }
        "hidden-pair" | "hidden-triple" | "hidden-quad" => {
            let digits = Digit::all().filter(|&it| marks.iter().any(|mark| mark.digit == it));
            let confined =
                |digit| (places(position, proof.base[0], digit) - proof.cells).is_empty();
            digits.clone().count() == proof.cells.len()
                && digits.clone().all(|digit| confined(digit) && digit != victim.digit)
                && proof.cells.contains(victim.cell)
        }
        "naked-pair" | "naked-triple" | "naked-quad" | "xy-wing" | "xyz-wing" => {
            let cells: Vec<Cell> = proof.cells.iter().collect();
            let size: usize = cells.iter().map(|&cell| position.candidates()[cell].len()).sum();
            size == marks.len() && !fillable(&cells, &marks, &mut vec![victim])
        }
        _ => {
            let chained = proof.links.iter().enumerate().all(|(index, link)| {
                let strong = index % 2 == 0;
                (link.from, link.to) == (marks[index], marks[index + 1])
                    && (link.strength == Strength::Strong) == strong
                    && (proof.marks[index + 1].role == Role::Primary) == strong
            });
            chained
                && proof.links.len() % 2 == 1
                && [marks[0], marks[proof.links.len()]].iter().all(|&end| exclusive(end, victim))
        }
    };
    check(step.eliminations.iter().all(|&victim| follows(victim)), "the pattern");

    for &Candidate { cell, digit } in &step.placements {
        let rivals: Vec<Candidate> = match step.technique {
            Technique::NakedSingle => Digit::all().map(|it| Candidate::new(cell, it)).collect(),
            Technique::HiddenSingle => {
                let open = proof.base[0].cells() - position.grid().filled();
                open.iter().map(|it| Candidate::new(it, digit)).collect()
            }
            _ => continue,
        };
        check(rivals.iter().filter(|&&it| is_candidate(position, it)).count() == 1, "a single");
        let blocked_by = |cells: CellSet, rival: Candidate| {
            let peers = cells & rival.cell.peers();
            peers.iter().any(|peer| position.grid()[peer] == Some(rival.digit))
        };
        let shown = |&it: &Candidate| blocked_by(proof.cells, it) == blocked_by(CellSet::ALL, it);
        check(rivals.iter().all(shown), "the filled cells that force it");
        let unexplained = rivals.iter().filter(|&&it| !blocked_by(proof.cells, it)).count();
        check(step.text.contains("earlier") == (unexplained > 1), "the mention of earlier steps");
    }
}
