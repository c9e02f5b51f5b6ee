//! The board while it is being typed in.

use std::rc::Rc;

use kineograph::{Button, Canvas, Frame, Outcome, Panel, TextStyle, View, theme};

use super::commands::Order;
use super::{Setup, Sudoku, panel};
use crate::sudoku::scenes::argument::Either;
use crate::sudoku::scenes::board::{Board, Ink};
use crate::sudoku::scenes::pad::{self, PadKey};
use crate::sudoku::solver::Verdict;
use crate::sudoku::{Cell, CellSet};

/// The selected cell. Moving it is no edit. Each edit makes a new one, so that an undo also takes
/// the cursor back.
#[derive(Clone)]
pub struct Cursor {
    cell: View<Cell>,
    /// What was shown before the entering began, which Cancel goes back to.
    pub before: Rc<Sudoku>,
}

impl Cursor {
    pub fn new(cell: Cell, before: Rc<Sudoku>) -> Self {
        Self { cell: View::new(cell), before }
    }

    pub fn cell(&self) -> Cell {
        *self.cell.get()
    }

    pub fn go_to(&self, cell: Cell) -> Outcome {
        self.cell.change(|selected| *selected = cell)
    }
}

pub fn draw(canvas: &mut Canvas, frame: &Frame, setup: &Setup, cursor: &Cursor) {
    let board = Board::ground(canvas, frame.stage, !frame.bare);
    let (selected, clashing) = (cursor.cell(), setup.puzzle.grid().clashing());
    let ambiguous = match setup.verdict {
        Verdict::Many(first, second) if !frame.bare => first.differences(&second),
        _ => CellSet::EMPTY,
    };
    if !frame.bare {
        board.tint(canvas, selected.peers(), theme::TEXT.faded(0.04));
        board.tint(canvas, CellSet::only(selected), theme::ACCENT.faded(0.25));
        board.tint(canvas, clashing, theme::CONFLICT.faded(0.25));
        board.make_clickable(canvas, Order::edit_at);
    }
    board.lines(canvas);
    for cell in ambiguous.iter() {
        let style = TextStyle::new(board.side * 0.32, theme::GUESS.faded(0.6)).centered();
        canvas.text("?", board.cell(cell).center(), style);
    }
    for (cell, digit) in setup.puzzle.grid().digits() {
        let ink = if clashing.contains(cell) { Ink::Wrong } else { Ink::Given };
        board.digit(canvas, cell, digit, ink, 1.0);
    }
    if !frame.bare {
        canvas.outline(board.rect().inset(-2.0), 2.0, 3.0, theme::ACCENT);
        board.frame(canvas, clashing, theme::CONFLICT);
        board.frame(canvas, CellSet::only(selected), theme::ACCENT);
    }
}

pub fn fill_panel(panel: &mut Panel, setup: &Setup) {
    let clues = setup.puzzle.grid().filled().len();
    panel.heading("Entering a board", theme::ACCENT);
    let (_, text, color) = panel::verdict(&setup.verdict);
    let text = match setup.verdict {
        Verdict::Clash(clash) => format!("{clash}. Select the wrong one, and correct it."),
        Verdict::Many(..) => {
            format!("{clues} given. {text} Two of them differ at the question marks.")
        }
        _ => format!("{clues} given. {text}"),
    };
    panel.status(&text, color, 76);
    panel.next_to_do(|panel| add_keys(panel, setup));
    panel.tip(
        "The keys now go to the board. A digit fills the cell and moves on; 0, a full stop \
         or Space skips; the arrows move. Enter solves, and Escape stops entering.",
    );
}

fn add_keys(panel: &mut Panel, setup: &Setup) {
    let height = if panel.room_left() > 380.0 { 168.0 } else { 48.0 };
    panel.area(height, height, |canvas, area| {
        pad::draw(canvas, area, |digit| PadKey {
            command: Order::Type(Either::Value(digit)).into(),
            chosen: false,
            left: None,
        });
    });
    let mut buttons = vec![
        Button::new("Solve", Order::Solve)
            .selected(true)
            .enabled(!matches!(setup.verdict, Verdict::Clash(_))),
        Button::new("Skip", Order::SKIP),
        Button::new("Erase", Order::ERASE),
        Button::new("Cancel", Order::Cancel),
        Button::new("Clear board", Order::CLEAR_ALL),
        Button::new("Open…", "choose"),
        Button::new("Paste", "paste"),
        Button::new("Copy", Order::Copy),
    ];
    buttons.extend(panel::pages(&setup.origin));
    panel.buttons(buttons);
}
