//! Both generators as plain functions, which their scene shows as its code. The test holds them to
//! `Generator`, step for step.

use super::{Change, Generator, Method, Recipe, Symmetry};
use crate::sudoku::solver::{Verdict, verdict};
use crate::sudoku::{CellSet, Digit, Grid};

/// Starts from a full grid. `order` has every cell, or every symmetric pair, shuffled.
fn dig(puzzle: &mut Draft, order: Vec<CellSet>) {
    for cells in order {
        puzzle.clear(cells);
        if puzzle.has_a_second_solution() {
            puzzle.put_back(cells);
        }
    }
}

/// Starts from an empty grid, and skips a clue that would rule out no solution.
fn add(puzzle: &mut Draft, order: Vec<CellSet>) {
    for cells in order {
        if puzzle.could_be_otherwise(cells) {
            puzzle.reveal(cells);
            if !puzzle.has_a_second_solution() {
                return;
            }
        }
    }
}

struct Draft {
    clues: Grid,
    solution: Grid,
    steps: Vec<(Change, Grid)>,
}

impl Draft {
    fn change(&mut self, cells: CellSet, change: Change) {
        for cell in cells.iter() {
            self.clues[cell] = self.solution[cell].filter(|_| change != Change::Removed);
        }
        self.steps.push((change, self.clues));
    }

    fn clear(&mut self, cells: CellSet) {
        self.change(cells, Change::Removed);
    }

    fn put_back(&mut self, cells: CellSet) {
        self.change(cells, Change::PutBack);
    }

    fn reveal(&mut self, cells: CellSet) {
        self.change(cells, Change::Added);
    }

    fn has_a_second_solution(&self) -> bool {
        matches!(verdict(&self.clues.into()), Verdict::Many(..))
    }

    fn could_be_otherwise(&self, cells: CellSet) -> bool {
        cells.iter().any(|cell| {
            Digit::all().filter(|&digit| Some(digit) != self.solution[cell]).any(|digit| {
                let mut other = self.clues;
                other[cell] = Some(digit);
                matches!(verdict(&other.into()), Verdict::Unique(_) | Verdict::Many(..))
            })
        })
    }
}

#[test]
fn they_take_the_generators_steps() {
    for (seed, symmetry) in (1..7).zip(Symmetry::ALL.into_iter().cycle()) {
        for method in Method::ALL {
            let mut generator = Generator::new(Recipe { method, symmetry, level: None }, seed, 0);
            let mut draft =
                Draft { clues: *generator.grid(), solution: *generator.solution(), steps: vec![] };
            match method {
                Method::Dig => dig(&mut draft, generator.order()),
                Method::Add => add(&mut draft, generator.order()),
            }
            for (change, clues) in draft.steps {
                assert!(!generator.finished());
                generator.step();
                assert_eq!((generator.event().unwrap().change, *generator.grid()), (change, clues));
            }
            assert!(generator.finished());
        }
    }
}
