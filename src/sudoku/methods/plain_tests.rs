//! The board that the plain functions work on. It notes each step, with the line that took it.

use std::panic::Location;

use super::{Method, Run, Status, plain};
use crate::sudoku::builtin;
use crate::sudoku::logic::Repertoire;
use crate::sudoku::logic::{self, Candidate, Deduction, Position, Technique, singles};
use crate::sudoku::{Candidates, Cell, Digit, DigitSet, Grid, House, HouseKind, Progress, Puzzle};

/// Two of the methods tell a placed digit from a last candidate, and the others do not.
pub struct Board {
    method: Method,
    givens: Grid,
    placed: Grid,
    candidates: Candidates,
    /// The clues that are shown, though the observer has yet to enter them.
    clues: Grid,
    steps: Vec<(Candidates, Option<u32>)>,
    /// Whether the last strike left a cell with one candidate.
    has_decided: bool,
}

type Saved = (Grid, Candidates);

impl Board {
    fn new(method: Method, givens: Grid) -> Self {
        let puzzle = Puzzle::from(givens);
        let start = Run::new(method, &puzzle).board();
        Self {
            method,
            givens,
            placed: start.grid,
            candidates: start.candidates,
            clues: Grid::EMPTY,
            steps: vec![],
            has_decided: false,
        }
    }

    fn shown(&self) -> Candidates {
        Candidates::from_fn(|at| {
            self.candidates[at] & self.clues[at].map_or(DigitSet::ALL, DigitSet::only)
        })
    }

    #[track_caller]
    fn note(&mut self) {
        self.steps.push((self.shown(), Some(Location::caller().line())));
    }

    /// A change that empties a cell is noted by `dead_end`.
    #[track_caller]
    fn note_if_changed_from(&mut self, before: Candidates) {
        let now = self.shown();
        self.has_decided = Cell::all().any(|cell| before[cell].len() > 1 && now[cell].len() == 1);
        if now != before && !self.has_an_empty_cell() {
            self.note();
        }
    }

    /// A strike that decides a cell is about the line that finds that out.
    #[track_caller]
    pub fn has_just_decided_a_cell(&mut self) -> bool {
        if self.has_decided {
            self.steps.pop();
            self.note();
        }
        self.has_decided
    }

    #[track_caller]
    pub fn last_candidate(&mut self, cell: Cell) -> Option<Digit> {
        self.has_just_decided_a_cell();
        self.only_candidate(cell)
    }

    fn position(&self) -> Position {
        let progress = Progress { grid: self.placed, candidates: self.candidates };
        Position::new(&Puzzle { givens: self.givens, progress: Some(progress.into()) })
    }

    pub fn save(&self) -> Saved {
        (self.placed, self.candidates)
    }

    #[track_caller]
    pub fn go_back_to(&mut self, saved: &Saved) {
        (self.placed, self.candidates) = *saved;
        self.note();
    }

    pub fn first_open_cell(&self) -> Option<Cell> {
        Cell::all().find(|&cell| self.candidates[cell].len() > 1)
    }

    pub fn candidates(&self, cell: Cell) -> Vec<Digit> {
        self.candidates[cell].iter().collect()
    }

    pub fn only_candidate(&self, cell: Cell) -> Option<Digit> {
        self.candidates[cell].single()
    }

    pub fn has_candidate(&self, cell: Cell, digit: Digit) -> bool {
        self.candidates[cell].contains(digit)
    }

    pub fn has_an_empty_cell(&self) -> bool {
        let shown = self.shown();
        Cell::all().any(|cell| shown[cell].is_empty())
    }

    #[track_caller]
    pub fn dead_end(&mut self) -> bool {
        self.note();
        false
    }

    pub fn set(&mut self, cell: Cell, digit: Digit) {
        self.candidates[cell] = DigitSet::only(digit);
    }

    #[track_caller]
    pub fn guess(&mut self, cell: Cell, digit: Digit) {
        if self.method == Method::Logic {
            return self.place(cell, digit);
        }
        self.set(cell, digit);
        self.note();
    }

    #[track_caller]
    pub fn strike_from_house(&mut self, cell: Cell, kind: HouseKind, digit: Digit) {
        let before = self.shown();
        for other in cell.house(kind).cells().iter().filter(|&other| other != cell) {
            self.candidates[other].remove(digit);
        }
        self.note_if_changed_from(before);
    }

    #[track_caller]
    pub fn strike(&mut self, cell: Cell, digit: Digit) {
        let before = self.shown();
        self.candidates[cell].remove(digit);
        self.note_if_changed_from(before);
    }

    pub fn take_clues(&mut self) -> Vec<(Cell, Digit)> {
        self.clues = self.givens;
        self.candidates = Candidates::unpruned(&Grid::EMPTY);
        self.clues.digits().collect()
    }

    pub fn peers(&self, cell: Cell) -> Vec<Cell> {
        Cell::all().rev().filter(|&other| cell.peers().contains(other)).collect()
    }

    pub fn last_digit_of(&self, cell: Cell) -> Option<Digit> {
        self.only_candidate(cell).filter(|_| self.placed[cell].is_none())
    }

    pub fn digits_with_one_place(&self, house: House) -> Vec<(Cell, Digit)> {
        singles::hidden_in(&self.position(), house).map(|it| (it.cell, it.digit)).collect()
    }

    #[track_caller]
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.placed[cell] = Some(digit);
        self.set(cell, digit);
        for peer in cell.peers().iter() {
            self.candidates[peer].remove(digit);
        }
        self.note();
    }

    /// The scene lights no line for this step, since the function has several such.
    pub fn check(&mut self) -> Option<()> {
        if self.is_at_a_dead_end() {
            self.steps.push((self.shown(), None));
            return None;
        }
        Some(())
    }

    pub fn is_solved(&self) -> bool {
        self.placed.filled().len() == 81
    }

    pub fn is_at_a_dead_end(&self) -> bool {
        logic::first(&self.position(), Technique::Backtrack).is_some()
    }

    #[track_caller]
    pub fn take_back(&mut self, guess: Option<(Saved, Candidate)>) -> bool {
        if let Some((saved, Candidate { cell, digit })) = guess {
            (self.placed, self.candidates) = saved;
            self.candidates[cell].remove(digit);
        }
        self.note();
        guess.is_some()
    }

    pub fn naked_single(&self) -> Option<Deduction> {
        logic::first(&self.position(), Technique::NakedSingle)
    }

    pub fn hidden_single(&self) -> Option<Deduction> {
        logic::first(&self.position(), Technique::HiddenSingle)
    }

    pub fn easiest_deduction(&self) -> Option<Deduction> {
        logic::easiest(&self.position(), Repertoire::All)
    }

    #[track_caller]
    pub fn apply(&mut self, deduction: Deduction) {
        let mut position = self.position();
        position.apply(&deduction);
        (self.placed, self.candidates) = (*position.grid(), *position.candidates());
        self.note();
    }

    pub fn narrowest_choice(&self) -> Candidate {
        logic::first(&self.position(), Technique::Guess).unwrap().placements[0]
    }
}

#[test]
fn the_plain_functions_take_the_machines_steps_on_the_lines_that_are_lit() {
    for name in [
        "easy",
        "recursive",
        "sample1",
        "sample2",
        "observer",
        "false_success",
        "ai_escargot",
        "x-chain",
    ] {
        let givens = builtin::find(name).unwrap().givens;
        for method in Method::ALL {
            let mut board = Board::new(method, givens);
            match method {
                Method::Backtracking => _ = plain::search(&mut board),
                Method::Elimination => _ = plain::eliminate(&mut board),
                Method::Observer => _ = plain::observe(&mut board),
                Method::Singles => _ = plain::singles(&mut board),
                Method::Logic => _ = plain::reason(&mut board),
            }
            let mut run = Run::new(method, &givens.into());
            for (step, expected) in (1..).zip(board.steps) {
                run.step();
                let code = super::code::of(std::slice::from_ref(&run));
                let lit = code.running.map(|index| code.lines[index].number);
                assert_eq!(
                    (run.board().candidates, lit),
                    expected,
                    "{name}, {method}, step {step}"
                );
                assert_eq!(run.steps(), step);
            }
            assert_ne!(run.status(), Status::Running, "{name}, {method}");
        }
    }
}
