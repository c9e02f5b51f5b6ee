//! A solver plain enough to trust, which the fast one is tested against.

use crate::sudoku::{Candidates, Cell, CellSet, Digit, DigitSet, Grid, House};

/// Up to `limit` solutions.
pub fn solutions(candidates: Candidates, limit: usize) -> Vec<Grid> {
    let mut found = Vec::new();
    search(candidates, CellSet::ALL, limit, &mut found);
    found
}

fn search(candidates: Candidates, open: CellSet, limit: usize, found: &mut Vec<Grid>) {
    if open.is_empty() {
        return found.push(candidates.decided());
    }
    for (cell, digit) in fewest_options(&candidates, open) {
        if found.len() == limit {
            return;
        }
        let mut next = candidates;
        next[cell] = DigitSet::only(digit);
        cell.peers().iter().for_each(|peer| next[peer].remove(digit));
        search(next, open - CellSet::only(cell), limit, found);
    }
}

/// The digits of one cell, or the places for one digit in one house, whichever are fewest.
fn fewest_options(candidates: &Candidates, open: CellSet) -> Vec<(Cell, Digit)> {
    let cell = open.iter().min_by_key(|&cell| candidates[cell].len()).expect("an open cell");
    let mut best: Vec<_> = candidates[cell].iter().map(|digit| (cell, digit)).collect();
    for digit in Digit::all() {
        if best.len() < 2 {
            break;
        }
        let holders: CellSet = Cell::all().filter(|&c| candidates[c].contains(digit)).collect();
        for places in House::all().map(|house| house.cells() & holders) {
            if (places - open).is_empty() && places.len() < best.len() {
                best = places.iter().map(|cell| (cell, digit)).collect();
            }
        }
    }
    best
}
