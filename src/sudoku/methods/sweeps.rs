//! The blog's elimination: sweeps of the rows, the columns and the boxes, each over cells 0 to 80.
//!
//! A cell that has swept a house once can never change it again, since candidates only go. So
//! only the cells that have yet to are visited, in the blog's order and with the blog's result.

use super::event::Removal;
use crate::sudoku::logic::Candidate;
use crate::sudoku::{Candidates, Cell, CellSet, Digit, DigitSet, House, HouseKind};

#[derive(Clone, Copy)]
pub struct Sweeps {
    pub candidates: Candidates,
    /// The cells in which each digit is a candidate.
    places: [CellSet; 9],
    /// For each kind of house, the decided cells that have yet to sweep theirs.
    waiting: [CellSet; 3],
    open: CellSet,
    /// The sweeps finished since the start or the last guess, and where this one has got to.
    pub finished: usize,
    cursor: Cell,
}

impl Sweeps {
    pub fn new(candidates: Candidates) -> Self {
        let places = |index| {
            Cell::all().filter(move |&cell| candidates[cell].contains(Digit::from_index(index)))
        };
        let decided = candidates.decided().filled();
        Self {
            candidates,
            places: std::array::from_fn(|index| places(index).collect()),
            waiting: [decided; 3],
            open: !decided,
            finished: 0,
            cursor: Cell::from_index(0),
        }
    }

    pub fn first_open(&self) -> Option<Cell> {
        self.open.first()
    }

    /// Decides a cell, and starts again with the rows.
    pub fn assume(&mut self, Candidate { cell, digit }: Candidate) {
        for other in (self.candidates[cell] - DigitSet::only(digit)).iter() {
            self.places[other.index()].remove(cell);
        }
        self.candidates[cell] = DigitSet::only(digit);
        self.note_decided(CellSet::only(cell));
        (self.finished, self.cursor) = (0, Cell::from_index(0));
    }

    /// Moves on to the next cell that will remove something, and gives it with its house.
    #[inline]
    pub fn find_next(&mut self) -> Option<(Candidate, House)> {
        while self.waiting != [CellSet::EMPTY; 3] {
            let kind = self.finished % 3;
            let Some(cell) = self.waiting[kind].onward_from(self.cursor).first() else {
                (self.finished, self.cursor) = (self.finished + 1, Cell::from_index(0));
                continue;
            };
            self.waiting[kind].remove(cell);
            self.cursor = cell;
            let cause = Candidate::new(cell, self.candidates[cell].first()?);
            let house = cell.house(HouseKind::ALL[kind]);
            if !self.victims(cause, house).is_empty() {
                return Some((cause, house));
            }
        }
        None
    }

    #[inline]
    pub fn remove(&mut self, cause: Candidate, house: House) -> Removal {
        let victims = self.victims(cause, house);
        let (mut decided, emptied) = (CellSet::EMPTY, victims - self.open);
        self.places[cause.digit.index()] -= victims;
        for cell in victims.iter() {
            self.candidates[cell].remove(cause.digit);
            if self.candidates[cell].single().is_some() {
                decided.insert(cell);
            }
        }
        self.note_decided(decided);
        Removal { cause, victims, decided, emptied }
    }

    #[inline]
    fn victims(&self, cause: Candidate, house: House) -> CellSet {
        (self.places[cause.digit.index()] & house.cells()) - CellSet::only(cause.cell)
    }

    #[inline]
    fn note_decided(&mut self, cells: CellSet) {
        self.open -= cells;
        self.waiting.iter_mut().for_each(|waiting| *waiting |= cells);
    }
}
