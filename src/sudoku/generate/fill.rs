//! A random full grid, by backtracking over digits in random order.

use super::random::SplitMix64;
use crate::sudoku::{Cell, DigitSet, Grid, HouseKind};

pub fn full_grid(random: &mut SplitMix64) -> Grid {
    let mut grid = Grid::EMPTY;
    let filled = fill_from(0, &mut grid, [[DigitSet::ALL; 9]; 3], random);
    debug_assert!(filled);
    grid
}

/// Fills the cells from `index` on, given the digits that each house of each kind still lacks.
fn fill_from(
    index: usize,
    grid: &mut Grid,
    lacking: [[DigitSet; 9]; 3],
    random: &mut SplitMix64,
) -> bool {
    if index == 81 {
        return true;
    }
    let cell = Cell::from_index(index);
    let [row, column, r#box] = HouseKind::ALL.map(|kind| cell.house(kind).position());
    let mut untried = lacking[0][row] & lacking[1][column] & lacking[2][r#box];
    while let Some(digit) = untried.iter().nth(random.below(untried.len())) {
        untried.remove(digit);
        grid[cell] = Some(digit);
        let mut rest = lacking;
        rest[0][row].remove(digit);
        rest[1][column].remove(digit);
        rest[2][r#box].remove(digit);
        if fill_from(index + 1, grid, rest, random) {
            return true;
        }
    }
    false
}
