//! A position, with what several techniques need to know of it. Each part is worked out once, when
//! it is first asked for.

use std::cell::OnceCell;
use std::ops::{ControlFlow, Deref};

use super::machinery::graph::{Graph, Links};
use super::machinery::sets::{self, AlmostLocked};
use super::machinery::templates::Templates;
use super::{Deduction, Position, Technique};
use crate::sudoku::solver::{Verdict, verdict_of};
use crate::sudoku::{CellSet, Digit, Grid};

pub struct Study<'a> {
    position: &'a Position,
    clues: OnceCell<Option<CellSet>>,
    sets: OnceCell<Vec<AlmostLocked>>,
    templates: [OnceCell<Templates>; 9],
    graphs: [OnceCell<Graph>; Links::COUNT],
}

impl<'a> Study<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self {
            position,
            clues: OnceCell::new(),
            sets: OnceCell::new(),
            templates: Default::default(),
            graphs: Default::default(),
        }
    }

    /// The first instance of `technique`.
    pub fn first(&self, technique: Technique) -> Option<Deduction> {
        technique.find(self, &mut ControlFlow::Break).break_value()
    }

    /// Filled cells that by themselves allow just one solution: the givens or, failing those, all
    /// that were filled at the start. Pencil marks do not count, because a swap of digits that
    /// they forbid would still be a second solution.
    pub fn clues(&self) -> Option<CellSet> {
        let suffice = |cells: &CellSet| {
            let grid = Grid::from_fn(|cell| self.grid()[cell].filter(|_| cells.contains(cell)));
            matches!(verdict_of(&grid), Verdict::Unique(_))
        };
        *self
            .clues
            .get_or_init(|| [self.givens(), self.filled_at_start()].into_iter().find(suffice))
    }

    /// The almost locked sets, smallest first.
    pub fn sets(&self) -> &[AlmostLocked] {
        self.sets.get_or_init(|| sets::almost_locked(self))
    }

    pub fn templates(&self, digit: Digit) -> &Templates {
        self.templates[digit.index()].get_or_init(|| Templates::new(self, digit))
    }

    pub fn graph(&self, links: Links) -> &Graph {
        self.graphs[links as usize].get_or_init(|| Graph::new(self, links))
    }
}

impl Deref for Study<'_> {
    type Target = Position;

    fn deref(&self) -> &Position {
        self.position
    }
}
