//! Finds puzzles whose explanation uses a given technique.

use super::Recipe;
use super::attempt::Attempt;
use super::random::SplitMix64;
use crate::sudoku::Grid;
use crate::sudoku::logic::{self, Level, Position, Solver, Technique};

/// A search that can be done a puzzle at a time. A seed always tries the same puzzles in the same
/// order, so a time limit decides only whether it gets to the end.
#[derive(Clone)]
pub struct Practice {
    recipe: Recipe,
    pub technique: Technique,
    attempts: SplitMix64,
    pub tried: u64,
}

/// A puzzle, and the position in it at which the technique is the next step.
pub struct Exercise {
    pub givens: Grid,
    pub position: Position,
}

impl Exercise {
    /// The first use of `technique` in the explanation of `givens`, if it has one.
    pub fn within(givens: Grid, technique: Technique) -> Option<Self> {
        let mut solver = Solver::new(&givens.into());
        loop {
            let position = solver.position().clone();
            if solver.step()?.technique == technique {
                return Some(Self { givens, position });
            }
        }
    }
}

impl Practice {
    /// `index` counts a seed's puzzles from 0.
    pub fn new(recipe: Recipe, technique: Technique, seed: u64, index: u64) -> Self {
        Self { recipe, technique, attempts: SplitMix64::new(seed).branch(index), tried: 0 }
    }

    /// Makes one more puzzle, and returns it if it uses the technique.
    pub fn try_another(&mut self) -> Option<Exercise> {
        self.tried += 1;
        // Asking for a level is what makes `add` leave out its spare clues.
        let aim =
            Recipe { level: self.recipe.level.or(Some(self.technique.level())), ..self.recipe };
        let givens = Attempt::new(aim, SplitMix64::new(self.attempts.next())).finish();
        // Grading is much faster than explaining, and turns most puzzles down.
        let grade = logic::grade(&givens.into());
        let level_fits = self.recipe.level.is_none_or(|level| level == grade.level);
        let may_use = grade.level == Level::Extreme || grade.hardest >= Some(self.technique);
        if !(level_fits && may_use) {
            return None;
        }
        Exercise::within(givens, self.technique)
    }

    /// What to tell someone who has waited `seconds` in vain.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn too_rare(&self, seconds: u64) -> String {
        let Self { technique, tried, .. } = self;
        format!("{technique} is too rare: none of the {tried} puzzles made in {seconds} s uses it")
    }
}
