//! The shared board, for a solver that is an ordinary function.

use std::fmt::Display;
use std::ops::Deref;

use kineograph::trace::{Drawing, Moment, Shown, Trace};
use kineograph::{Canvas, Error, Flag, Report, Result, Size, theme};

use super::board::Ink;
use super::{BARE_SIZE, board};
use crate::sudoku::logic::{Candidate, words};
use crate::sudoku::source::Collection;
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Grid, HouseKind};

const USUAL_PUZZLE: &str = "sample1";

/// A Sudoku on the stage of an [`Algorithm`](kineograph::trace::Algorithm), with its candidates.
///
/// The report has `grid`, `placements` and `backtracks`. It can be used as the [`Trace`] too.
/// See `examples/recursive_sudoku.rs`.
pub struct Board(Shown<Position>);

impl Board {
    /// The options that [`from_options`](Self::from_options) reads.
    pub const OPTIONS: &'static [Flag] = &[
        Flag::value(
            "puzzle",
            "PUZZLE",
            "A built-in puzzle's name, a file, - for standard input, or the puzzle itself",
        )
        .or(USUAL_PUZZLE)
        .examples(&["sample1", "sample2", "easy", "ai_escargot"])
        .or_file()
        .instead_of(&["index"]),
        Flag::value("index", "N", "Which puzzle of a collection, from 1").or("1"),
    ];

    /// Shows the puzzle that `--puzzle` and `--index` ask for.
    pub fn from_options(trace: &Trace) -> Result<Self> {
        let options = trace.options();
        let collection = Collection::open(options.text("puzzle").unwrap_or(USUAL_PUZZLE))?;
        let puzzle = collection.get(options.get("index")?.unwrap_or(1))?;
        if let Some(clash) = puzzle.grid().clash() {
            return Err(Error::new(format!("{}: the givens clash: {clash}", collection.label())));
        }
        trace.counters(&["placements", "backtracks"]);
        trace.legend(theme::TEXT, "given");
        trace.legend(theme::ACCENT, "forced");
        trace.legend(theme::GUESS, "guess");
        trace.legend(theme::CONFLICT, "dead end");
        Ok(Self(trace.show(Position::new(puzzle.givens, puzzle.grid()))))
    }

    /// Writes `title` above the board, for the whole run.
    pub fn title(&self, title: impl Display) {
        self.0.title(title);
    }

    /// The digit in `cell`, if there is one.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.0.get().grid[cell]
    }

    /// The cells that hold no digit now, row by row.
    pub fn open_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.0.get().open.iter()
    }

    /// The digits that are not yet in the row, the column or the box of `cell`, upwards.
    pub fn candidates(&self, cell: Cell) -> impl Iterator<Item = Digit> + use<> {
        self.0.get().candidates(cell).iter()
    }

    /// Writes `digit` in `cell`. It is a step, and is counted. It is a panic if the cell is not
    /// open, or the digit is not one of its candidates.
    #[track_caller]
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        let candidates = self.0.get().candidates(cell);
        assert!(self.digit(cell).is_none(), "{cell} is not open");
        assert!(candidates.contains(digit), "{cell} cannot be {digit}: it sees one already");
        self.0.change(move |position| position.place(Candidate::new(cell, digit)));
        self.count("placements");
        if candidates.len() == 1 {
            self.step(format_args!("Only {digit} fits in {cell}."));
        } else {
            let choices = words::or(candidates.iter());
            self.step(format_args!("{cell} could be {choices}. Guess {digit}."));
        }
    }

    /// Takes the digit out of `cell` again. It is a step, and is counted. It is a panic if the
    /// cell is open or a given.
    #[track_caller]
    pub fn erase(&mut self, cell: Cell) {
        assert!(self.0.get().givens[cell].is_none(), "{cell} is a given");
        let Some(digit) = self.digit(cell) else { panic!("{cell} holds no digit to erase") };
        self.0.change(move |position| position.erase(Candidate::new(cell, digit)));
        self.count("backtracks");
        self.step(format_args!("{digit} in {cell} leads nowhere, so take it back."));
    }

    /// If the digit in `cell` was one of several candidates, holds the step that was just taken, and
    /// makes it a moment of the kind `guess`.
    pub fn mark_guess(&self, cell: Cell) {
        if self.0.get().guesses.contains(cell) {
            self.moment("guess");
            self.hold(1.5);
        }
    }

    /// Crosses `cell` out, for one step.
    pub fn cross_out(&mut self, cell: Cell) {
        self.0.change(move |position| position.highlight = Some(Highlight::CrossedOut(cell)));
    }
}

impl Deref for Board {
    type Target = Trace;

    fn deref(&self) -> &Trace {
        &self.0
    }
}

#[derive(Clone)]
struct Position {
    givens: Grid,
    grid: Grid,
    open: CellSet,
    /// The cells whose digit was one of several candidates.
    guesses: CellSet,
    /// The digits in each row, each column and each box.
    used: [[DigitSet; 9]; 3],
    highlight: Option<Highlight>,
}

#[derive(Clone, Copy)]
enum Highlight {
    Placed(Cell),
    Erased(Candidate),
    CrossedOut(Cell),
}

impl Position {
    fn new(givens: Grid, grid: Grid) -> Self {
        let mut position = Self {
            givens,
            grid: Grid::EMPTY,
            open: CellSet::ALL,
            guesses: CellSet::EMPTY,
            used: Default::default(),
            highlight: None,
        };
        for (cell, digit) in grid.digits() {
            position.place(Candidate::new(cell, digit));
        }
        Self { guesses: CellSet::EMPTY, highlight: None, ..position }
    }

    fn candidates(&self, cell: Cell) -> DigitSet {
        let used = |kind: HouseKind| self.used[kind as usize][cell.house(kind).position()];
        !(used(HouseKind::Row) | used(HouseKind::Column) | used(HouseKind::Box))
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        if self.candidates(cell).len() > 1 {
            self.guesses.insert(cell);
        }
        self.grid[cell] = Some(digit);
        self.open.remove(cell);
        for kind in HouseKind::ALL {
            self.used[kind as usize][cell.house(kind).position()].insert(digit);
        }
        self.highlight = Some(Highlight::Placed(cell));
    }

    fn erase(&mut self, erased: Candidate) {
        let Candidate { cell, digit } = erased;
        self.guesses.remove(cell);
        self.grid[cell] = None;
        self.open.insert(cell);
        for kind in HouseKind::ALL {
            self.used[kind as usize][cell.house(kind).position()].remove(digit);
        }
        self.highlight = Some(Highlight::Erased(erased));
    }

    fn ink(&self, cell: Cell) -> Ink {
        match self.givens[cell] {
            Some(_) => Ink::Given,
            None if self.guesses.contains(cell) => Ink::Guess,
            None => Ink::Deduced,
        }
    }
}

impl Drawing for Position {
    fn draw(&self, canvas: &mut Canvas, moment: &Moment<Self>) {
        let zoom = moment.zoom.min(1.0);
        let board = board::Board::zoomed(canvas, moment.area, !moment.frame.bare, zoom);
        let highlight = self.highlight.filter(|_| !moment.plain);
        match highlight {
            Some(Highlight::Placed(cell)) => {
                board.tint(canvas, cell.peers(), theme::ACCENT.faded(0.1))
            }
            Some(Highlight::CrossedOut(cell)) => {
                board.tint(canvas, cell.peers(), theme::CONFLICT.faded(0.12));
            }
            _ => {}
        }
        board.lines(canvas);
        for cell in Cell::all() {
            match self.grid[cell] {
                Some(digit) => {
                    let is_new = moment.before.grid[cell] != Some(digit);
                    let ease = if is_new { moment.glide } else { 1.0 };
                    board.digit(canvas, cell, digit, self.ink(cell), ease);
                }
                None => board.candidates(canvas, cell, self.candidates(cell), theme::MUTED),
            }
        }
        match highlight {
            Some(Highlight::Placed(cell)) => {
                board.frame(canvas, CellSet::only(cell), theme::ACCENT)
            }
            Some(Highlight::CrossedOut(cell)) => board.dead(canvas, CellSet::only(cell)),
            Some(Highlight::Erased(erased)) => {
                board.frame(canvas, CellSet::only(erased.cell), theme::CONFLICT);
                board.strike(canvas, erased);
            }
            None => {}
        }
        if self.open.is_empty() && !moment.frame.bare {
            canvas.outline(board.rect().inset(-2.0), 2.0, 3.0, theme::GOOD);
        }
    }

    fn size(&self) -> Size {
        BARE_SIZE
    }

    fn clear_highlights(&mut self) {
        self.highlight = None;
    }

    fn report(&self, report: &mut Report) {
        report.field("grid", self.grid.to_string());
    }
}
