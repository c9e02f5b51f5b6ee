//! Each method as a plain function, which the solver's scene shows as its code.
//!
//! The machines beside this file do the same a step at a time, and much faster. `plain_tests.rs`
//! holds the two equal: the same board after every step, and on the same line.

use super::plain_tests::Board;
use crate::sudoku::HouseKind::{Box, Column, Row};
use crate::sudoku::{Cell, Digit};

/// Eliminates, and then tries each digit of the first open cell. Returns whether it is solved.
pub fn search(board: &mut Board) -> bool {
    if !eliminate(board) {
        return false;
    }
    let Some(cell) = board.first_open_cell() else { return true };
    let before = board.save();
    for digit in board.candidates(cell) {
        board.guess(cell, digit);
        if search(board) {
            return true;
        }
        board.go_back_to(&before);
    }
    false
}

/// Strikes each decided digit from its row, column and box, until a round decides no cell.
pub fn eliminate(board: &mut Board) -> bool {
    loop {
        let mut is_worth_another_round = false;
        for kind in [Row, Column, Box] {
            for cell in Cell::all() {
                let Some(digit) = board.only_candidate(cell) else { continue };
                board.strike_from_house(cell, kind, digit);
                if board.has_an_empty_cell() {
                    return board.dead_end();
                }
                if board.has_just_decided_a_cell() {
                    is_worth_another_round = true;
                }
            }
        }
        if !is_worth_another_round {
            return true;
        }
    }
}

/// Enters the clues one by one, and lets the news spread.
pub fn observe(board: &mut Board) -> bool {
    board.take_clues().into_iter().all(|(cell, digit)| assign(board, cell, digit))
}

/// Tells every peer. One that is left with a single candidate passes that on at once.
fn assign(board: &mut Board, cell: Cell, digit: Digit) -> bool {
    board.set(cell, digit);
    for peer in board.peers(cell) {
        if board.has_candidate(peer, digit) {
            board.strike(peer, digit);
            if board.has_an_empty_cell() {
                return board.dead_end();
            }
            if let Some(last) = board.last_candidate(peer)
                && !assign(board, peer, last)
            {
                return false;
            }
        }
    }
    true
}

/// Places what is certain, round after round. `?` gives up at a dead end.
pub fn singles(board: &mut Board) -> Option<()> {
    board.check()?;
    loop {
        let before = board.save();
        for cell in Cell::all() {
            if let Some(digit) = board.last_digit_of(cell) {
                board.place(cell, digit);
                board.check()?;
            }
        }
        for house in [Column, Row, Box].into_iter().flat_map(|kind| kind.houses()) {
            for (only_place, digit) in board.digits_with_one_place(house) {
                board.place(only_place, digit);
                board.check()?;
            }
        }
        if board.save() == before {
            return Some(());
        }
    }
}

/// Always takes the easiest technique that applies, and guesses only when none does.
pub fn reason(board: &mut Board) -> bool {
    let mut guesses = Vec::new();
    while !board.is_solved() {
        if board.is_at_a_dead_end() {
            if !board.take_back(guesses.pop()) {
                return false;
            }
        } else if let Some(last_digit) = board.naked_single() {
            board.apply(last_digit);
        } else if let Some(only_place) = board.hidden_single() {
            board.apply(only_place);
        } else if let Some(proof) = board.easiest_deduction() {
            board.apply(proof);
        } else {
            let guess = board.narrowest_choice();
            guesses.push((board.save(), guess));
            board.guess(guess.cell, guess.digit);
        }
    }
    true
}
