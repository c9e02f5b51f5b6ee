//! A plain recursive Sudoku solver: `cargo run --example recursive_sudoku`
//!
//! With `-- --puzzle my.txt` it solves your own.

use kineograph::sudoku::{Board, Cell};
use kineograph::trace::{Algorithm, Trace, Traced, watch};
use kineograph::{Flag, Result};

/// Fills the open cells, and returns whether that could be done.
fn solve(board: &mut Board) -> bool {
    let Some(cell) = choose(board) else {
        return true;
    };
    let call = board.call(format!("solve({cell})"));
    let choices = board.candidates(cell).count();
    if choices == 0 {
        board.cross_out(cell);
        watch!(board, cell, choices);
        board.step(format!("No digit fits in {cell}, so a guess was wrong."));
        call.dead_end();
        return false;
    }
    for digit in board.candidates(cell) {
        watch!(board, cell, digit, choices);
        board.place(cell, digit);
        board.mark_guess(cell);
        if solve(board) {
            return true;
        }
        watch!(board, cell, digit, choices);
        board.erase(cell);
        board.hold(0.2);
    }
    call.dead_end();
    false
}

/// The open cell with the fewest candidates, where a guess is most likely to be right.
///
/// Try `board.open_cells().next()` instead, and see how much larger the tree of calls grows.
fn choose(board: &Board) -> Option<Cell> {
    board.open_cells().min_by_key(|&cell| board.candidates(cell).count())
}

pub struct RecursiveSudoku;

impl Algorithm for RecursiveSudoku {
    const NAME: &str = "recursive_sudoku";
    const TITLE: &str = "Recursive Sudoku";
    const WATCH: &str = "Place a digit, and solve the rest. If that fails, take the digit back.";
    const OPTIONS: &[Flag] = Board::OPTIONS;

    fn run(trace: &Trace) -> Result {
        let mut board = Board::from_options(trace)?;
        trace.start("The small digits are candidates: those that still fit in their cell.");
        trace.pace(2.5);
        let is_solved = solve(&mut board);
        trace.step(if is_solved {
            "No cell is open, so the puzzle is solved."
        } else {
            "Every digit has been tried, so the puzzle has no solution."
        });
        Ok(())
    }
}

fn main() -> std::process::ExitCode {
    kineograph::run::<Traced<RecursiveSudoku>>()
}
