//! Joins a puzzle and the progress, candidates or solution that follow it into one puzzle.

use std::collections::VecDeque;

use super::ReadError;
use super::label::Caption;
use super::one_line::is_full;
use crate::sudoku::solver::{self, Verdict};
use crate::sudoku::{Cell, Grid, Progress, Puzzle};

/// A puzzle with fewer givens has many solutions, so a grid that fits it may be a coincidence.
const FEWEST_GIVENS: usize = 17;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    OneLine,
    Rows,
}

/// The results in order. The latest puzzle is held back, since what follows may belong to it.
#[derive(Default)]
pub struct Queue {
    ready: VecDeque<Result<Puzzle, ReadError>>,
    latest: Option<Latest>,
    /// Set once a puzzle has gone by with no sequel. From then on this is a plain collection, in
    /// which only a caption makes a grid a sequel.
    is_collection: bool,
}

/// More of a puzzle has come, when that has been given out already.
pub struct TooLate;

impl TooLate {
    pub fn at(self, line: u64) -> ReadError {
        let cause = "these moves or candidates came after their puzzle was answered without them; \
                     send them together, or in a file";
        ReadError::damaged(line, cause)
    }
}

struct Latest {
    puzzle: Puzzle,
    caption: Caption,
    has_sequel: bool,
    is_released: bool,
}

impl Queue {
    pub fn pop(&mut self) -> Option<Result<Puzzle, ReadError>> {
        self.ready.pop_front()
    }

    pub fn push_error(&mut self, error: ReadError) {
        self.release();
        self.latest = None;
        self.ready.push_back(Err(error));
    }

    pub fn push(
        &mut self,
        puzzle: Puzzle,
        layout: Layout,
        caption: Caption,
    ) -> Result<(), TooLate> {
        if let Some(latest) = &mut self.latest {
            if masks(&puzzle, &latest.puzzle) {
                return Ok(());
            } else if masks(&latest.puzzle, &puzzle) && !latest.is_released {
                latest.puzzle = puzzle;
                return Ok(());
            }
            let may_follow = match caption {
                Caption::Silent => !self.is_collection || latest.caption == Caption::Solution,
                caption => caption != Caption::NewPuzzle,
            };
            let given_out = latest.is_released.then(|| latest.puzzle.clone());
            if may_follow && latest.absorb(&puzzle, layout, caption) {
                latest.has_sequel = true;
                let is_outdated = given_out.is_some_and(|puzzle| puzzle != latest.puzzle);
                return if is_outdated { Err(TooLate) } else { Ok(()) };
            }
            self.is_collection |= !latest.has_sequel;
        }
        let next = Latest { puzzle, caption, has_sequel: false, is_released: false };
        if let Some(latest) = self.latest.replace(next).filter(|latest| !latest.is_released) {
            self.ready.push_back(Ok(latest.puzzle));
        }
        Ok(())
    }

    /// The puzzle that what follows may belong to.
    pub fn latest(&mut self) -> Option<Result<&mut Puzzle, TooLate>> {
        let latest = self.latest.as_mut()?;
        Some(if latest.is_released { Err(TooLate) } else { Ok(&mut latest.puzzle) })
    }

    /// Gives out the puzzle that is held back.
    pub fn release(&mut self) {
        if let Some(latest) = self.latest.as_mut().filter(|latest| !latest.is_released) {
            latest.is_released = true;
            self.ready.push_back(Ok(latest.puzzle.clone()));
        }
    }
}

impl Latest {
    /// Takes `next` in if it belongs to this puzzle.
    fn absorb(&mut self, next: &Puzzle, layout: Layout, caption: Caption) -> bool {
        let (givens, later) = (self.puzzle.givens, next.grid());
        // The keys of a JSON object come in any order.
        if self.caption == Caption::Solution
            && !self.has_sequel
            && !self.is_released
            && is_full(&self.puzzle)
            && !is_full(next)
            && extends(&givens, &later)
        {
            (self.puzzle, self.caption) = (next.clone(), caption);
            return true;
        }
        if !extends(&later, &givens) {
            return false;
        }
        let is_likely = givens.filled().len() >= FEWEST_GIVENS && *next != self.puzzle;
        if is_full(next) {
            return caption != Caption::Silent || (is_likely && later.clash().is_none());
        }
        // A bare line is a puzzle of its own, however like the last it is.
        let is_table = layout == Layout::Rows;
        let adds_candidates = next.progress.is_some() && self.puzzle.progress.is_none();
        let is_further = || match adds_candidates {
            true => is_table || next.givens == later,
            false => is_table && self.leads_to(next),
        };
        let is_sequel = caption == Caption::Progress || (is_likely && is_further());
        if is_sequel && (later != givens || next.progress.is_some()) {
            self.puzzle.progress = Some(Box::new(progress(&givens, next)));
        }
        is_sequel
    }

    /// Whether `next` is further along on the way to this puzzle's one solution.
    fn leads_to(&self, next: &Puzzle) -> bool {
        let (now, then) = (self.puzzle.stated_candidates(), next.stated_candidates());
        let solution = || match solver::verdict_of(&self.puzzle.givens) {
            Verdict::Unique(solution) => Some(solution),
            _ => None,
        };
        Cell::all().all(|cell| (then[cell] - now[cell]).is_empty())
            && solution().is_some_and(|solution| extends(&solution, &next.grid()))
    }
}

/// Ones and zeros that pick out cells. No puzzle has ten ones.
pub fn is_mask(puzzle: &Puzzle) -> bool {
    puzzle.givens.digits().all(|(_, digit)| digit.get() == 1) && puzzle.givens.filled().len() > 9
}

/// Whether `mask` only says which cells of `puzzle` are givens, or which are open.
fn masks(mask: &Puzzle, puzzle: &Puzzle) -> bool {
    let cells = || puzzle.givens.filled();
    is_mask(mask) && !is_mask(puzzle) && [cells(), !cells()].contains(&mask.givens.filled())
}

/// Whether `grid` has every digit of `start`.
pub fn extends(grid: &Grid, start: &Grid) -> bool {
    start.digits().all(|(cell, digit)| grid[cell] == Some(digit))
}

/// Beside known givens, a table's lone candidate is placed only if its peers have let it go.
fn progress(givens: &Grid, next: &Puzzle) -> Progress {
    let (grid, candidates) = (next.grid(), next.stated_candidates());
    let is_placed = |cell: Cell, digit| {
        next.progress.is_none() || cell.peers().iter().all(|peer| !candidates[peer].contains(digit))
    };
    let digit = |cell| givens[cell].or(grid[cell].filter(|&digit| is_placed(cell, digit)));
    Progress { grid: Grid::from_fn(digit), candidates }
}
