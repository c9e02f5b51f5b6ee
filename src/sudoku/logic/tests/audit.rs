//! Checks a step, its words and its picture, using only the grid and its candidates.

use super::checker::check;
use crate::sudoku::logic::words::LONGEST_TEXT;
use crate::sudoku::logic::{Candidate, Deduction, Look, Need, Part, Position, Technique};
use crate::sudoku::{CellSet, Digit, Grid};

fn is_candidate(position: &Position, Candidate { cell, digit }: Candidate) -> bool {
    position.grid()[cell].is_none() && position.candidates()[cell].contains(digit)
}

pub fn agrees_with(solution: &Grid, step: &Deduction) -> bool {
    let is_true = |candidate: &Candidate| solution[candidate.cell] == Some(candidate.digit);
    step.placements.iter().all(is_true) && !step.eliminations.iter().any(is_true)
}

/// Panics unless `step` changes `position`, reads well, and has a proof that proves it.
pub fn audit(position: &Position, step: &Deduction) {
    let require = |holds: bool, what: &str| assert!(holds, "{what}: {step:#?} in {position:?}");
    require(step.text.len() <= LONGEST_TEXT && step.text.ends_with('.'), "the text");
    require(step.summary().len() <= 45, "the summary");
    if step.technique == Technique::Backtrack {
        return require(shows_a_dead_end(position, step), "the dead end");
    }
    let mut changed = step.placements.iter().chain(&step.eliminations);
    require(changed.all(|&it| is_candidate(position, it)), "only live candidates");
    require(step.placements.is_empty() != step.eliminations.is_empty(), "one kind of change");
    require(step.eliminations.is_sorted(), "the order of the victims");
    require(step.nudge().cells.len() > 1, "the nudge");
    if step.technique <= Technique::HiddenSingle {
        require(shows_what_forces_it(position, step), "the filled cells that force it");
    }
    if step.technique != Technique::Guess
        && let Err(why) = check(position, step)
    {
        require(false, &why);
    }
}

pub fn part(step: &Deduction, look: Look) -> Part {
    *step.stages.iter().flat_map(|stage| &stage.parts).find(|part| part.look == look).unwrap()
}

fn shows_a_dead_end(position: &Position, step: &Deduction) -> bool {
    let Part { cells, digits, .. } = part(step, Look::DeadEnd);
    let Some(digit) = digits.single() else {
        return cells.single().is_some_and(|cell| position.candidates()[cell].is_empty());
    };
    let holders = cells.iter().filter(|&cell| position.grid()[cell] == Some(digit)).count();
    let has_room = cells.iter().any(|cell| position.candidates()[cell].contains(digit));
    cells.len() == 9 && (holders > 1 || !has_room)
}

/// Each rival of a single that a filled cell rules out is ruled out by one that is shown. The
/// words speak of earlier steps only if some rival is left over.
fn shows_what_forces_it(position: &Position, step: &Deduction) -> bool {
    let rivals: Vec<Candidate> = match step.stages[0].needs[0] {
        Need::Place(house, digit) => {
            let open = house.cells() - position.grid().filled();
            open.iter().map(|cell| Candidate::new(cell, digit)).collect()
        }
        _ => Digit::all().map(|digit| Candidate::new(step.placements[0].cell, digit)).collect(),
    };
    let blocked_by = |cells: CellSet, rival: Candidate| {
        (cells & rival.cell.peers()).iter().any(|peer| position.grid()[peer] == Some(rival.digit))
    };
    let shown = part(step, Look::Blocker).cells;
    let unexplained = rivals.iter().filter(|&&it| !blocked_by(shown, it)).count();
    rivals.iter().all(|&it| blocked_by(shown, it) == blocked_by(CellSet::ALL, it))
        && step.text.contains("earlier") == (unexplained > 1)
}
