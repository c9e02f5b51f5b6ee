//! The board while it is being typed in.

use std::cell::Cell as Shared;
use std::rc::Rc;

use super::{Setup, notes};
use crate::canvas::{Button, Canvas, Panel, theme};
use crate::scene::Frame;
use crate::sudoku::solver::Verdict;
use crate::sudoku::{Cell, CellSet, Clash};
use crate::sudoku_scene::board::{Board, Ink, draw_pad};

/// The selected cell, and the clash that was just refused there. Moving it is no edit. Each edit
/// makes a new one, so that an undo also takes the cursor back.
#[derive(Clone)]
pub struct Cursor(Rc<Shared<(Cell, Option<Clash>)>>);

impl Cursor {
    pub fn at(cell: Cell) -> Self {
        Self(Rc::new(Shared::new((cell, None))))
    }

    pub fn cell(&self) -> Cell {
        self.0.get().0
    }

    pub fn go_to(&self, cell: Cell) {
        self.0.set((cell, None));
    }

    pub fn refuse(&self, clash: Clash) {
        self.0.set((clash.second, Some(clash)));
    }
}

pub fn draw(canvas: &mut Canvas, frame: &Frame, setup: &Setup, cursor: &Cursor) {
    let board = Board::ground(canvas, frame.stage, !frame.bare);
    let (selected, clash) = cursor.0.get();
    let ambiguous = match setup.verdict {
        Verdict::Many(first, second) if !frame.bare => first.differences(&second),
        _ => CellSet::EMPTY,
    };
    if !frame.bare {
        board.tint(canvas, selected.peers(), theme::TEXT.faded(0.04));
        board.tint(canvas, CellSet::only(selected), theme::ACCENT.faded(0.25));
        if let Some(clash) = clash {
            board.tint(canvas, clash.house.cells(), theme::CONFLICT.faded(0.14));
            board.tint(canvas, CellSet::only(clash.first), theme::CONFLICT.faded(0.5));
        }
        board.make_clickable(canvas, "edit");
    }
    board.lines(canvas);
    for cell in ambiguous.iter() {
        canvas.ring(board.cell(cell).center(), board.side * 0.1, 1.5, theme::GUESS.faded(0.7));
    }
    for (cell, digit) in setup.puzzle.grid().digits() {
        board.digit(canvas, cell, digit, Ink::Given, 1.0);
    }
    if !frame.bare {
        canvas.outline(board.rect().inset(-2.0), 2.0, 3.0, theme::ACCENT);
        board.frame(canvas, CellSet::only(selected), theme::ACCENT);
        board.frame(canvas, clash.map(|clash| clash.first).into_iter().collect(), theme::CONFLICT);
    }
}

pub fn fill_panel(panel: &mut Panel, setup: &Setup) {
    let clues = setup.puzzle.grid().filled().len();
    panel.heading("Entering a board", theme::ACCENT);
    let (_, text, color) = notes::verdict(&setup.verdict);
    let ringed = if matches!(setup.verdict, Verdict::Many(..)) {
        " Two differ in the ringed cells."
    } else {
        ""
    };
    panel.status(&format!("{clues} given. {text}{ringed}"), color, 64);
    let height = if panel.room_left() > 380.0 { 168.0 } else { 48.0 };
    panel.area(height, height, |canvas, area| {
        draw_pad(canvas, area, |digit| (format!("type {digit}"), false, None))
    });
    let mut buttons = vec![
        Button::new("Solve", "solve").selected(true),
        Button::new("Skip", "type skip"),
        Button::new("Erase", "type erase"),
        Button::new("Undo", "undo"),
        Button::new("Clear board", "clear all"),
        Button::new("Paste", "paste"),
        Button::new("Copy", "copy"),
    ];
    buttons.extend(notes::pages(&setup.source));
    panel.buttons(buttons);
    panel.tip("The keys now go to the board. A digit fills the cell and moves on; 0, a full stop or Space skips; the arrows move. Enter solves, and gives the keys back to the player.");
}
