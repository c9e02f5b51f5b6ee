//! The game's board, and its finish.

use kineograph::{Canvas, Color, Error, Frame, Point, Rect, Result, TextStyle, theme};

use super::commands::Order;
use super::hint::ShownHint;
use super::{Hand, SudokuPlay, panel};
use crate::sudoku::game::{Game, Hint, Move, Sheet, Spot};
use crate::sudoku::logic::{Candidate, Level};
use crate::sudoku::scenes::board::{Board, Ink};
use crate::sudoku::scenes::{paint, staged};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet};

const FINISH_SECONDS: f32 = 3.2;
const CONFETTI: [Color; 5] =
    [theme::ACCENT, theme::GUESS, theme::GOOD, theme::CONFLICT, theme::VIOLET];

/// A game some way in, for the gallery.
pub fn preview() -> Result<Game> {
    let mut game = super::game_of(&super::generate(Some(Level::Easy), Some(1)))?;
    for _ in 0..18 {
        if let Some(Hint::Step(step)) = game.hint(None) {
            game.follow(&step.1).map_err(Error::new)?;
        }
    }
    game.make(Move::FillNotes).map_err(Error::new)?;
    Ok(game)
}

pub fn draw(canvas: &mut Canvas, frame: &Frame, play: &SudokuPlay) {
    let board = Board::ground(canvas, frame.stage, !frame.bare);
    let is_live = frame.live || play.seen.get().is_live;
    play.seen.get_mut().is_live = is_live;
    if frame.controls {
        play.seen.get_mut().board = Some(board);
    }
    let in_play = !frame.bare && !play.game.is_solved();
    if play.paused && in_play {
        board.lines(canvas);
        canvas.on_click(board.rect(), Order::Play);
        return draw_banner(canvas, board, "Paused", "Click, or press P, to go on", 1.0);
    }
    let proof = play.hint.as_ref().and_then(ShownHint::proof).filter(|_| in_play);
    let shown = play.hint.as_ref().and_then(ShownHint::shown).filter(|_| in_play);
    match shown {
        Some(shown) => staged::draw_under(canvas, board, shown),
        None if in_play => draw_tints(canvas, board, play),
        None if !frame.bare => draw_wave(canvas, board, play.fresh, frame.age),
        None => {}
    }
    if in_play {
        board.make_clickable(canvas, |cell| Order::Pick(Hand::Cell(cell)));
    }
    board.lines(canvas);
    // A proof speaks of all the candidates, pencilled in or not.
    let notes = proof.map_or(&play.game.sheet().notes, |(position, _)| position.candidates());
    let wrong = play.game.sheet().grid.clashing()
        | if play.checked { play.game.wrong() } else { CellSet::EMPTY };
    let chosen = match play.chosen_digit() {
        Some(digit) if in_play && proof.is_none() => DigitSet::only(digit),
        _ => DigitSet::EMPTY,
    };
    for cell in Cell::all() {
        let Some(digit) = play.game.sheet().grid[cell] else {
            board.candidates(canvas, cell, notes[cell] - chosen, theme::MUTED);
            if let Some(digit) = (notes[cell] & chosen).first() {
                board.mark(canvas, Candidate::new(cell, digit), theme::ACCENT, true);
            }
            continue;
        };
        let ink = match play.game.givens()[cell] {
            Some(_) => Ink::Given,
            None if wrong.contains(cell) => Ink::Wrong,
            None => Ink::Deduced,
        };
        let ease = if play.fresh == Some(cell) { frame.ease() } else { 1.0 };
        board.digit(canvas, cell, digit, ink, ease);
    }
    match proof.zip(shown) {
        Some(((position, _), shown)) => {
            let share = if shown.stage.is_some() { frame.unfolded(0.6) } else { 1.0 };
            staged::draw_over(canvas, board, shown, &position.into(), false, share)
        }
        None if in_play => draw_signs(canvas, board, play),
        None if !frame.bare => draw_finish(canvas, board, play, frame.age),
        None => {}
    }
}

fn draw_tints(canvas: &mut Canvas, board: Board, play: &SudokuPlay) {
    let sheet = play.game.sheet();
    match play.selection().single() {
        Some(cell) => board.tint(canvas, cell.peers(), theme::TEXT.faded(0.05)),
        None => board.tint(canvas, play.selection(), theme::TEXT.faded(0.08)),
    }
    for (spot, &colour) in &sheet.painting {
        if let &Spot::Cell(cell) = spot {
            canvas.rect(board.cell(cell), paint::COLOURS[colour as usize].faded(0.3));
        }
    }
    if let Some(digit) = play.chosen_digit() {
        let holders = sheet.grid.digits().filter(|&(_, held)| held == digit).map(|(cell, _)| cell);
        board.tint(canvas, holders.collect(), theme::ACCENT.faded(0.25));
        if play.guide {
            draw_guide(canvas, board, sheet, digit);
        }
    }
    board.tint(canvas, sheet.grid.clashing(), theme::CONFLICT.faded(0.2));
    if play.checked {
        board.tint(canvas, play.game.entered() - play.game.wrong(), theme::GOOD.faded(0.2));
        board.tint(canvas, play.game.wrong(), theme::CONFLICT.faded(0.25));
    }
    if let Some(hint) = &play.hint {
        board.tint(
            canvas,
            hint.cells(),
            if hint.is_mistake() { theme::CONFLICT.faded(0.35) } else { theme::GUESS.faded(0.16) },
        );
    }
}

/// Marks the cells in which `digit` can go.
fn draw_guide(canvas: &mut Canvas, board: Board, sheet: &Sheet, digit: Digit) {
    let (open, possible) = (!sheet.grid.filled(), sheet.possible());
    for cell in open.iter().filter(|&cell| possible[cell].contains(digit)) {
        let place = board.cell(cell);
        canvas.rect(place, theme::GOOD.faded(0.2));
        canvas.outline(place.inset(board.side * 0.06), board.side * 0.12, 1.0, theme::GOOD);
    }
}

/// What says the same as the colours, for eyes that cannot tell those apart.
fn draw_signs(canvas: &mut Canvas, board: Board, play: &SudokuPlay) {
    let corner = |cell: Cell| {
        Rect::around(board.cell(cell).at(0.82, 0.19), board.side * 0.2, board.side * 0.2)
    };
    if play.checked {
        for cell in play.game.wrong().iter() {
            canvas.cross(corner(cell), theme::CONFLICT);
        }
        for cell in (play.game.entered() - play.game.wrong()).iter() {
            canvas.tick(corner(cell), theme::GOOD);
        }
    }
    for cell in play.game.sheet().grid.clashing().iter() {
        let area = board.cell(cell);
        canvas.path(&[area.at(0.3, 0.83), area.at(0.7, 0.83)], 2.0, theme::CONFLICT);
    }
    for (&spot, &colour) in &play.game.sheet().painting {
        match spot {
            Spot::Cell(cell) => paint::draw_corner(canvas, board, cell, colour as usize),
            Spot::Candidate(mark) if play.game.sheet().grid[mark.cell].is_none() => {
                paint::draw_candidate(canvas, board, mark, colour as usize);
            }
            Spot::Candidate(_) => {}
        }
    }
    board.frame(canvas, play.selection(), if play.pencil { theme::GUESS } else { theme::ACCENT });
}

/// A ripple of colour from the last cell filled, which leaves the board green.
fn draw_wave(canvas: &mut Canvas, board: Board, from: Option<Cell>, age: f32) {
    let center = board.cell(from.unwrap_or(Cell::at(4, 4))).center();
    for cell in Cell::all() {
        let distance = (board.cell(cell).center() - center).length() / board.side;
        let since = (age.min(FINISH_SECONDS) * 9.0 - distance).max(0.0);
        let crest = since * (1.0 - since).exp();
        let color = theme::GOOD.mix(CONFETTI[distance as usize % CONFETTI.len()], crest);
        canvas.rect(board.cell(cell), color.faded(0.12 * since.min(1.0) + 0.5 * crest));
    }
}

fn draw_finish(canvas: &mut Canvas, board: Board, play: &SudokuPlay, age: f32) {
    canvas.outline(board.rect().inset(-2.0), 2.0, 3.0, theme::GOOD);
    if age >= FINISH_SECONDS || play.fresh.is_none() {
        return;
    }
    canvas.redraw_soon();
    let fade = (FINISH_SECONDS - age).min(0.5) * 2.0;
    for piece in 0..140 {
        // Multiples of irrational numbers spread the pieces evenly, with no generator.
        let (spread, thrust) = ((piece as f32 * 0.618).fract(), (piece as f32 * 0.414).fract());
        let flight = Point::towards(-150.0 + 120.0 * spread)
            * ((4.0 + 7.0 * thrust) * (1.0 - (-1.6 * age).exp()));
        let middle =
            board.rect().at(0.5, 0.75) + (flight + Point::new(0.0, 1.1 * age * age)) * board.side;
        let along = Point::towards(piece as f32 * 47.0 + age * 420.0 * (thrust - 0.5))
            * (board.side * 0.09);
        if board.rect().contains(middle) {
            canvas.path(
                &[middle - along, middle + along],
                board.side * 0.09,
                CONFETTI[piece % CONFETTI.len()].faded(fade),
            );
        }
    }
    let time = format!("in {}", panel::clock(play.game.seconds));
    draw_banner(canvas, board, "Solved", &time, ((age - 0.4) * 3.0).min(fade));
}

fn draw_banner(canvas: &mut Canvas, board: Board, title: &str, line: &str, opacity: f32) {
    let card = Rect::around(board.rect().center(), board.side * 5.6, board.side * 2.2);
    canvas.rounded_rect(card, board.side * 0.2, theme::BACKGROUND.faded(opacity));
    canvas.outline(card, board.side * 0.2, 1.0, theme::LINE.faded(opacity));
    canvas.text(
        title,
        card.at(0.5, 0.36),
        TextStyle::new(board.side * 0.7, theme::TEXT.faded(opacity)).bold().centered(),
    );
    canvas.text(
        line,
        card.at(0.5, 0.74),
        TextStyle::new(board.side * 0.34, theme::MUTED.faded(opacity)).centered(),
    );
}
