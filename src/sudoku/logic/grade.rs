//! How hard a puzzle is.

use super::techniques::singles;
use super::{Level, Position, Technique, first};
use crate::sudoku::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    pub level: Level,
    /// The easiest technique that, with those before it, solves the puzzle.
    /// A full grid needs none.
    pub hardest: Option<Technique>,
}

/// Grades a puzzle. One with no solution or several is never finished by logic, and so comes out
/// as `Extreme`: any other level proves that there is exactly one.
///
/// The order of the search does not affect the result. When other steps take a pattern's
/// candidates away, what is left of it is the same technique or easier ones, which still reach its
/// conclusion. So the techniques up to any given one always stall in the same position.
pub fn grade(puzzle: &Puzzle) -> Grade {
    let hardest = hardest(puzzle);
    Grade { level: hardest.map_or(Level::Easy, Technique::level), hardest }
}

fn hardest(puzzle: &Puzzle) -> Option<Technique> {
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
        let mut beyond_singles = Technique::logical().filter(|it| it.level() > Level::Easy);
        let Some(deduction) = beyond_singles.find_map(|technique| first(&position, technique))
        else {
            return Some(Technique::Guess);
        };
        hardest = hardest.max(Some(deduction.technique));
        position.apply(&deduction);
    }
}
