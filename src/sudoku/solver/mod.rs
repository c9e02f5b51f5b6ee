//! The fast solver behind every verdict.

mod simple;

use super::{Candidates, Clash, Grid, Puzzle};

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Unique(Grid),
    /// Two of the solutions.
    Many(Grid, Grid),
    None,
    Clash(Clash),
}

/// Judges a puzzle, keeping to any placed digits and candidates that came with it.
pub fn verdict(puzzle: &Puzzle) -> Verdict {
    judge(&puzzle.grid(), puzzle.candidates())
}

pub fn verdict_of(grid: &Grid) -> Verdict {
    judge(grid, Candidates::unpruned(grid).pruned_by(grid))
}

fn judge(grid: &Grid, candidates: Candidates) -> Verdict {
    if let Some(clash) = grid.clash() {
        return Verdict::Clash(clash);
    }
    match simple::solutions(candidates, 2)[..] {
        [] => Verdict::None,
        [only] => Verdict::Unique(only),
        [first, second, ..] => Verdict::Many(first, second),
    }
}
