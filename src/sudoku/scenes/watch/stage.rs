//! A run on the board: its digits and candidates, and the reason for its last step.

use kineograph::{Canvas, Color, Frame, theme};

use super::Setup;
use crate::sudoku::logic::{Candidate, Technique};
use crate::sudoku::methods::{self, Event, Removal, Run, Status};
use crate::sudoku::scenes::board::{Board, Ink};
use crate::sudoku::scenes::staged::{self, Shown};
use crate::sudoku::{Cell, CellSet};

/// How long the digits of a wrong guess take to go, and the share of that for which they are held.
const UNWINDING_SECONDS: f32 = 1.8;
const HELD_SHARE: f32 = 0.25;
/// In a hurry, a guess is shown only once it has stood for this many seconds.
const STEADY_SECONDS: f64 = 0.4;

pub fn draw_alone(canvas: &mut Canvas, frame: &Frame, setup: &Setup, run: &Run) {
    let board = Board::ground(canvas, frame.stage, !frame.bare);
    let mut reading = setup.reading.get_mut();
    reading.follow(frame, run);
    let is_proof = |shown: Shown| shown.has_stages() || reading.chosen().is_some();
    let is_calm = !frame.bare && !frame.is_hurried();
    let Some((shown, before)) = reading.shown(run).filter(|it| is_calm && is_proof(it.0)) else {
        return draw_run(canvas, frame, board, setup, run);
    };
    staged::draw_under(canvas, board, shown);
    board.lines(canvas);
    let guesses: CellSet = run.tree().path().map(|node| node.guess.cell).collect();
    draw_contents(canvas, board, &before, CellSet::ALL, |cell| (ink(setup, guesses, cell), 1.0));
    let link_by_link = || frame.unfolded(staged::seconds_to_draw(shown.deduction));
    let share = reading.arrows(frame).unwrap_or_else(link_by_link);
    staged::draw_over(canvas, board, shown, &before, false, share);
}

fn ink(setup: &Setup, guesses: CellSet, cell: Cell) -> Ink {
    match setup.puzzle.givens[cell] {
        Some(_) => Ink::Given,
        None if guesses.contains(cell) => Ink::Guess,
        None => Ink::Deduced,
    }
}

/// How many of the guesses in force have stood long enough to be seen at this speed.
pub fn steady_depth(frame: &Frame, run: &Run) -> usize {
    let steady =
        |step: u64| (run.steps() - step) as f64 >= frame.usual_rate().min(2e7) * STEADY_SECONDS;
    let calm = !frame.is_hurried() || run.status() != Status::Running;
    run.tree().path().take_while(|node| calm || steady(node.step)).count()
}

pub fn draw_run(canvas: &mut Canvas, frame: &Frame, board: Board, setup: &Setup, run: &Run) {
    let hurried = frame.is_hurried() && run.status() == Status::Running;
    let plain = frame.bare || hurried || matches!(run.status(), Status::Solved | Status::Stuck);
    let event = if plain { &Event::Start } else { run.event() };
    let depth = steady_depth(frame, run);
    let mut shown = run.board_before_guess(depth).unwrap_or_else(|| run.board());
    let mut guesses: CellSet = run.tree().path().take(depth).map(|node| node.guess.cell).collect();
    let mut fresh = CellSet::EMPTY;

    match event {
        Event::Start if hurried && !frame.bare => {
            for cell in (!shown.grid.filled()).iter() {
                canvas.rect(
                    board.cell(cell),
                    theme::GUESS.faded(0.45 * run.tree().heat(cell).sqrt()),
                );
            }
        }
        Event::Start => {}
        Event::Sweep(removal, house) => {
            board.tint(canvas, house.cells(), theme::ACCENT.faded(0.16));
            fresh = removal.decided;
        }
        Event::Tell(removal, _) => {
            board.tint(canvas, removal.cause.cell.peers(), theme::ACCENT.faded(0.1));
            fresh = removal.decided;
        }
        Event::Guess(guess, _) => {
            fresh.insert(guess.cell);
            board.tint(canvas, fresh, theme::GUESS.faded(0.16));
        }
        Event::Undo { guess, .. } => {
            board.tint(canvas, CellSet::only(guess.cell), theme::CONFLICT.faded(0.22))
        }
        Event::Reasoned(step) => {
            shown = step.before;
            for &Candidate { cell, digit } in &step.deduction.placements {
                shown.grid[cell] = Some(digit);
                fresh.insert(cell);
            }
            if step.deduction.technique == Technique::Backtrack {
                guesses.extend(step.deduction.eliminations.iter().map(|guess| guess.cell));
            }
            staged::draw_under(canvas, board, Shown { deduction: &step.deduction, stage: None });
        }
    }
    board.lines(canvas);
    let mut lost = CellSet::EMPTY;
    if let Some(abandoned) = run.abandoned().filter(|_| !plain) {
        lost = draw_unwinding(canvas, frame, board, &abandoned, run);
    }
    draw_contents(canvas, board, &shown, !lost, |cell| {
        (ink(setup, guesses, cell), if fresh.contains(cell) { frame.ease() } else { 1.0 })
    });
    draw_reason(canvas, frame, board, event);
    if run.status() == Status::Solved && !frame.bare {
        canvas.outline(board.rect().inset(-2.0), 2.0, 3.0, theme::GOOD);
    }
}

/// The digits that followed from a wrong guess fade, the furthest from it first, and stay as
/// ghosts. Returns their cells.
fn draw_unwinding(
    canvas: &mut Canvas,
    frame: &Frame,
    board: Board,
    abandoned: &methods::Board,
    run: &Run,
) -> CellSet {
    let guess = match run.event() {
        Event::Undo { guess, .. } => Some(guess),
        Event::Reasoned(step) => step.deduction.eliminations.first(),
        _ => None,
    };
    let Some(guess) = guess else { return CellSet::EMPTY };
    let lost = abandoned.grid.filled() - run.board().grid.filled() - CellSet::only(guess.cell);
    let distance =
        |cell: Cell| (board.cell(cell).center() - board.cell(guess.cell).center()).length();
    let furthest = lost.iter().map(distance).fold(1.0, f32::max);
    let unfolded = frame.unfolded(UNWINDING_SECONDS);
    if unfolded < 1.0 {
        canvas.redraw_soon();
    }
    // A wave runs in towards the guess. Each digit fades as it passes.
    let wave = (unfolded - HELD_SHARE) / (1.0 - HELD_SHARE) * 1.25;
    for (cell, digit) in abandoned.grid.digits().filter(|&(cell, _)| lost.contains(cell)) {
        let gone = ((wave - (1.0 - distance(cell) / furthest)) * 4.0).clamp(0.0, 1.0);
        canvas.rect(board.cell(cell).inset(1.0), theme::CONFLICT.faded(0.1 * gone));
        board.digit(canvas, cell, digit, Ink::Undone, 1.0);
        if gone < 1.0 {
            board.digit(canvas, cell, digit, Ink::Deduced, 1.0 - gone);
        }
    }
    lost
}

fn draw_contents(
    canvas: &mut Canvas,
    board: Board,
    shown: &methods::Board,
    cells: CellSet,
    look: impl Fn(Cell) -> (Ink, f32),
) {
    for cell in cells.iter() {
        match (shown.grid[cell], look(cell)) {
            (Some(digit), (ink, ease)) => board.digit(canvas, cell, digit, ink, ease),
            (None, _) => board.candidates(canvas, cell, shown.candidates[cell], theme::MUTED),
        }
    }
}

fn draw_reason(canvas: &mut Canvas, frame: &Frame, board: Board, event: &Event) {
    match event {
        Event::Start | Event::Guess(..) => {}
        Event::Sweep(removal, _) => draw_removal(canvas, board, removal),
        Event::Tell(removal, chain) => {
            let mut hop = |from: Cell, to: Cell, color: Color| {
                let (from, to) = (board.cell(from).center(), board.cell(to).center());
                let clearance = (to - from).unit() * (board.side * 0.33);
                canvas.arrow(from + clearance, to - clearance, (board.side / 28.0).max(1.2), color);
            };
            for &[from, to] in chain.array_windows() {
                hop(from, to, theme::ACCENT.faded(0.6));
            }
            for peer in removal.victims.iter() {
                hop(removal.cause.cell, peer, theme::GUESS);
            }
            draw_removal(canvas, board, removal);
        }
        Event::Undo { guess, .. } => {
            board.frame(canvas, CellSet::only(guess.cell), theme::CONFLICT);
            board.strike(canvas, *guess);
        }
        Event::Reasoned(step) => {
            let unfolded = frame.unfolded(staged::seconds_to_draw(&step.deduction));
            let shown = Shown { deduction: &step.deduction, stage: None };
            staged::draw_over(canvas, board, shown, &step.before, true, unfolded);
            if step.deduction.technique == Technique::Backtrack {
                let guesses = step.deduction.eliminations.iter().map(|guess| guess.cell);
                board.frame(canvas, guesses.collect(), theme::CONFLICT);
            }
        }
    }
}

fn draw_removal(canvas: &mut Canvas, board: Board, removal: &Removal) {
    board.frame(canvas, CellSet::only(removal.cause.cell), theme::ACCENT);
    board.frame(canvas, removal.decided, theme::GOOD);
    for cell in (removal.victims - removal.decided - removal.emptied).iter() {
        board.strike(canvas, Candidate::new(cell, removal.cause.digit));
    }
    board.dead(canvas, removal.emptied);
}
