//! How hard a puzzle is.

use super::techniques::singles;
use super::{Level, Position, Repertoire, Study, Technique};
use crate::sudoku::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    pub level: Level,
    /// The easiest classic technique that, with those before it, solves the puzzle.
    /// A full grid needs none.
    pub hardest: Option<Technique>,
}

/// Grades a puzzle by the classic techniques. One with no solution or several is never finished by
/// logic, and so comes out as `Extreme`: any other level proves that there is exactly one.
///
/// The order of the search does not affect the result. When other steps take a pattern's
/// candidates away, what is left of it is the same technique or easier ones, which still reach its
/// conclusion. So the techniques up to any given one always stall in the same position.
pub fn grade(puzzle: &Puzzle) -> Grade {
    let hardest = hardest(puzzle, Level::Extreme);
    Grade { level: hardest.map_or(Level::Easy, Technique::level), hardest }
}

/// Whether `grade` gives this level. It is quicker, since it tries no technique of a higher one.
pub fn has_level(puzzle: &Puzzle, level: Level) -> bool {
    hardest(puzzle, level).map_or(Level::Easy, Technique::level) == level
}

/// As `grade`, but at `Extreme` it names the hardest technique that the solver uses.
#[cfg(not(target_arch = "wasm32"))]
pub fn grade_in_full(puzzle: &Puzzle) -> Grade {
    let grade = grade(puzzle);
    if grade.level < Level::Extreme {
        return grade;
    }
    let mut solver = super::Solver::new(puzzle);
    let used = std::iter::from_fn(|| solver.step()).map(|step| step.technique);
    let hardest = used.filter(|it| !it.is_classic() && *it != Technique::Backtrack).max();
    Grade { hardest, ..grade }
}

/// A guess, if the classic techniques up to the `highest` level do not solve it.
fn hardest(puzzle: &Puzzle, highest: Level) -> Option<Technique> {
    let mut position = Position::new(puzzle);
    if position.clashes() {
        return Some(Technique::Guess);
    }
    let mut hardest = None;
    loop {
        hardest = hardest.max(singles::place_all(&mut position));
        if position.open().is_empty() {
            return hardest;
        }
        let is_wanted = |it: &Technique| (Level::Medium..=highest).contains(&it.level());
        let mut beyond_singles = Repertoire::Classic.techniques().filter(is_wanted);
        let study = Study::new(&position);
        let Some(deduction) = beyond_singles.find_map(|technique| study.first(technique)) else {
            return Some(Technique::Guess);
        };
        hardest = hardest.max(Some(deduction.technique));
        position.apply(&deduction);
    }
}
