//! A puzzle as it was brought: its givens, and any progress made on it.

use super::{Candidates, Grid};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub givens: Grid,
    /// Boxed because few puzzles have any, and batches hold many puzzles.
    pub progress: Option<Box<Progress>>,
}

/// What a candidate grid or a library line holds beyond the givens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The givens and the digits placed since.
    pub grid: Grid,
    /// A filled cell holds just its digit.
    pub candidates: Candidates,
}

impl Puzzle {
    /// The givens and any placed digits.
    pub fn grid(&self) -> Grid {
        self.progress.as_ref().map_or(self.givens, |progress| progress.grid)
    }

    /// The candidates that came with the puzzle, or all nine in each open cell.
    pub fn stated_candidates(&self) -> Candidates {
        match &self.progress {
            Some(progress) => progress.candidates,
            None => Candidates::unpruned(&self.givens),
        }
    }

    /// The stated candidates, less those that a filled peer rules out.
    pub fn candidates(&self) -> Candidates {
        self.stated_candidates().pruned_by(&self.grid())
    }
}

impl From<Grid> for Puzzle {
    fn from(givens: Grid) -> Self {
        Self { givens, progress: None }
    }
}
