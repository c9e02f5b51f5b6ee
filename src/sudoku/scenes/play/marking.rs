//! What a click on a cell or a digit does: select, write, pencil or colour.

use kineograph::Result;

use super::{Hand, SudokuPlay};
use crate::sudoku::game::{Colour, Move, Spot};
use crate::sudoku::logic::Candidate;
use crate::sudoku::{Cell, CellSet, Digit};

impl SudokuPlay {
    /// The cell in hand, and those that are selected with it.
    pub(super) fn selection(&self) -> CellSet {
        self.selected().map_or(CellSet::EMPTY, |cell| self.also | CellSet::only(cell))
    }

    /// The last of `cells` is the one from which the arrow keys go on.
    pub(super) fn select(&mut self, cells: &[Cell]) {
        self.hand = cells.last().map_or(Hand::Empty, |&cell| Hand::Cell(cell));
        self.also = cells.iter().copied().collect();
    }

    pub(super) fn pick_digit(&mut self, digit: Digit) -> Result {
        match (self.hand, self.brush) {
            (Hand::Cell(_), _) if self.selection().len() > 1 => return self.pencil_in(digit),
            (Hand::Cell(cell), None) if self.game.givens()[cell].is_none() => {
                return self.put(cell, digit);
            }
            (Hand::Digit(held), _) if held == digit => self.hand = Hand::Empty,
            _ => self.hand = Hand::Digit(digit),
        }
        Ok(())
    }

    pub(super) fn pick_cell(&mut self, cell: Cell) -> Result {
        if let Some(colour) = self.brush {
            let spot = match self.hand {
                Hand::Digit(digit) => Spot::Candidate(Candidate::new(cell, digit)),
                _ => Spot::Cell(cell),
            };
            return self.paint(&[spot], colour);
        }
        match (self.hand, self.game.givens()[cell]) {
            _ if self.several => {
                let mut cells: Vec<Cell> =
                    (self.selection() - CellSet::only(cell)).iter().collect();
                cells.extend((!self.selection().contains(cell)).then_some(cell));
                self.select(&cells);
            }
            (Hand::Digit(digit), None) => return self.put(cell, digit),
            (Hand::Digit(_), Some(given)) => self.hand = Hand::Digit(given),
            _ if self.selection() == CellSet::only(cell) => self.select(&[]),
            _ => self.select(&[cell]),
        }
        Ok(())
    }

    /// Writes or pencils `digit` in `cell`, or takes it out again if it is there.
    fn put(&mut self, cell: Cell, digit: Digit) -> Result {
        let sheet = self.game.sheet();
        let is_there = if self.pencil {
            sheet.notes[cell].contains(digit)
        } else {
            sheet.grid[cell] == Some(digit)
        };
        if is_there && self.unseen.contains(cell) {
            // Another window was quicker, and the player did not mean to take it out.
            return Ok(());
        }
        self.make(match Candidate::new(cell, digit) {
            mark if self.pencil => Move::Note(mark),
            _ if is_there => Move::Clear(cell),
            mark => Move::Set(mark),
        })
    }

    /// Pencils `digit` into the selected open cells. If they all have it, it is rubbed out.
    pub(super) fn pencil_in(&mut self, digit: Digit) -> Result {
        let sheet = self.game.sheet();
        let open = self.selection() - sheet.grid.filled();
        if open.is_empty() {
            return Err(kineograph::Error::new("select an open cell for the pencil mark"));
        }
        let lacking: CellSet = open.iter().filter(|&it| !sheet.notes[it].contains(digit)).collect();
        let cells = if lacking.is_empty() { open } else { lacking };
        self.change(|game| {
            game.make_all(cells.iter().map(|it| Move::Note(Candidate::new(it, digit))))
        })
    }

    pub(super) fn erase_selection(&mut self) -> Result {
        let cells = self.selection() - self.game.givens().filled();
        self.change(|game| game.make_all(cells.iter().map(Move::Clear)))
    }

    /// Colours the selected cells. With none, it takes the colour in hand, or puts it down.
    pub(super) fn pick_colour(&mut self, colour: Colour) -> Result {
        self.palette = true;
        let spots: Vec<Spot> = self.selection().iter().map(Spot::Cell).collect();
        if !spots.is_empty() {
            return self.paint(&spots, colour);
        }
        self.brush = (self.brush != Some(colour)).then_some(colour);
        Ok(())
    }

    /// If all of `spots` have the colour already, they lose it.
    pub(super) fn paint(&mut self, spots: &[Spot], colour: Colour) -> Result {
        let all_have_it =
            spots.iter().all(|it| self.game.sheet().painting.get(it) == Some(&colour));
        let colour = (!all_have_it).then_some(colour);
        self.change(|game| game.make_all(spots.iter().map(|&spot| Move::Paint(spot, colour))))
    }
}
