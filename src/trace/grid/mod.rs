//! A grid of cells: a board, a table or a maze.

mod headers;
mod picture;
mod sheet;

use std::fmt::{self, Display};
use std::ops::Deref;
use std::sync::Arc;

use super::{Shown, Trace};
use crate::{Color, Size};
use sheet::{Ground, Highlight, Sheet};

const LONGEST_SIDE: usize = 512;

/// A cell's place in a [`Grid`]. It prints as `(x, y)`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Its column, from 0 at the left.
    pub x: usize,
    /// Its row, from 0 at the top.
    pub y: usize,
}

impl Cell {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: usize, y: usize) -> Self {
        Self { x, y }
    }
}

impl Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

/// Something that stands in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Piece {
    Disc,
    Ring,
    Cross,
    Queen,
}

/// A grid of cells, each with a colour, a piece and some text, which fade as they change.
///
/// Only the algorithm knows what a change means, so none of them is a step by itself: make the
/// changes, and then call [`step`](Trace::step). It can be used as the [`Trace`] for that.
/// A side is from 1 to 512 cells. Any other, or a cell outside the grid, is a panic.
pub struct Grid(Shown<Sheet>);

impl Grid {
    /// Shows a grid of empty cells.
    #[track_caller]
    pub fn new(trace: &Trace, columns: usize, rows: usize) -> Self {
        Self::on(Ground::Plain, trace, columns, rows)
    }

    /// Shows a grid of light and dark squares, like a chessboard.
    #[track_caller]
    pub fn checkered(trace: &Trace, columns: usize, rows: usize) -> Self {
        Self::on(Ground::Checkered, trace, columns, rows)
    }

    /// Shows a grid with a wall between every two cells, which [`open`](Self::open) takes away.
    #[track_caller]
    pub fn walled(trace: &Trace, columns: usize, rows: usize) -> Self {
        Self::on(Ground::Walled, trace, columns, rows)
    }

    #[track_caller]
    fn on(ground: Ground, trace: &Trace, columns: usize, rows: usize) -> Self {
        let sides = 1..=LONGEST_SIDE;
        assert!(
            sides.contains(&columns) && sides.contains(&rows),
            "a grid of {columns} by {rows}: each side must be from 1 to {LONGEST_SIDE}"
        );
        Self(trace.show(Sheet::new(ground, columns, rows)))
    }

    /// Writes `title` above the grid, for the whole run.
    pub fn title(&self, title: impl Display) {
        self.0.title(title);
    }

    /// Labels the columns and the rows, for the whole run: `grid.headers(0.., "kitten".chars())`.
    /// Either may be `[""; 0]`, for none.
    pub fn headers(
        &self,
        columns: impl IntoIterator<Item: Display>,
        rows: impl IntoIterator<Item: Display>,
    ) {
        let columns = columns.into_iter().take(self.columns()).map(|it| it.to_string()).collect();
        let rows = rows.into_iter().take(self.rows()).map(|it| it.to_string()).collect();
        self.0.set_up(0, |view| {
            (view.column_headers, view.row_headers) = (columns, rows);
            // A single row or column would have no room left beside its headers.
            let Size { width, height } = view.size;
            view.size = Size::new(width.max(height / 2), height.max(width / 4));
        });
    }

    /// How many cells there are across.
    pub fn columns(&self) -> usize {
        self.0.get().columns
    }

    /// How many cells there are down.
    pub fn rows(&self) -> usize {
        self.0.get().rows
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.0.get().cells()
    }

    /// The cells that share a side with `cell`: west, east, north and south.
    #[track_caller]
    pub fn neighbours(&self, cell: Cell) -> Vec<Cell> {
        self.index(cell);
        let Cell { x, y } = cell;
        let around = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
        let cells = around.into_iter().map(|(x, y)| Cell::new(x, y));
        cells.filter(|&cell| self.0.get().contains(cell)).collect()
    }

    /// The colour that `cell` was painted, if it was.
    #[track_caller]
    pub fn color(&self, cell: Cell) -> Option<Color> {
        self.0.get().squares[self.index(cell) as usize].color
    }

    /// The piece in `cell`, if there is one.
    #[track_caller]
    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        self.0.get().squares[self.index(cell) as usize].piece.map(|(piece, _)| piece)
    }

    /// Paints `cell`.
    #[track_caller]
    pub fn paint(&mut self, cell: Cell, color: Color) {
        let index = self.index(cell);
        self.0.change(move |sheet| sheet.squares[index as usize].color = Some(color));
    }

    /// Puts a piece in `cell`, in place of any that is there.
    #[track_caller]
    pub fn put(&mut self, cell: Cell, piece: Piece, color: Color) {
        let index = self.index(cell);
        self.0.change(move |sheet| sheet.squares[index as usize].piece = Some((piece, color)));
    }

    /// Writes a number or a short word in `cell`, in place of any that is there.
    #[track_caller]
    pub fn write(&mut self, cell: Cell, text: impl Display) {
        const LONGEST: usize = 12;
        let index = self.index(cell);
        let text: Arc<str> = text.to_string().chars().take(LONGEST).collect::<String>().into();
        self.0.change(move |sheet| _ = sheet.texts.insert(index, Arc::clone(&text)));
    }

    /// Takes the paint, the piece and the text off `cell`.
    #[track_caller]
    pub fn clear(&mut self, cell: Cell) {
        let index = self.index(cell);
        self.0.change(move |sheet| sheet.clear(index));
    }

    /// Takes away the wall between two neighbours.
    #[track_caller]
    pub fn open(&mut self, a: Cell, b: Cell) {
        let (index, side) = self.wall_between(a, b);
        self.0.change(move |sheet| sheet.squares[index as usize].is_open[side] = true);
    }

    /// Whether the wall between two neighbours has been taken away.
    #[track_caller]
    pub fn is_open(&self, a: Cell, b: Cell) -> bool {
        let (index, side) = self.wall_between(a, b);
        self.0.get().squares[index as usize].is_open[side]
    }

    /// Frames `cell`, for one step.
    #[track_caller]
    pub fn point_at(&mut self, cell: Cell, color: Color) {
        let index = self.index(cell);
        self.0.change(move |sheet| sheet.highlights.push((Highlight::Frame(index), color)));
    }

    /// Draws an arrow from one cell to another, for one step.
    #[track_caller]
    pub fn arrow(&mut self, from: Cell, to: Cell, color: Color) {
        let arrow = Highlight::Arrow(self.index(from), self.index(to));
        self.0.change(move |sheet| sheet.highlights.push((arrow, color)));
    }

    /// Leads a line on to `cell`. The line stays, and shows a route.
    #[track_caller]
    pub fn extend_route(&mut self, cell: Cell) {
        let index = self.index(cell);
        self.0.change(move |sheet| sheet.route.push(index));
    }

    /// Takes the last cell off the route.
    pub fn shorten_route(&mut self) {
        self.0.change(|sheet| _ = sheet.route.pop());
    }

    #[track_caller]
    fn index(&self, cell: Cell) -> sheet::Index {
        let sheet = self.0.get();
        let (columns, rows) = (sheet.columns, sheet.rows);
        assert!(sheet.contains(cell), "cell {cell} is outside the grid, of {columns} by {rows}");
        sheet.index(cell)
    }

    /// The cell to the west or the north of the wall, and which of its sides that is.
    #[track_caller]
    fn wall_between(&self, a: Cell, b: Cell) -> (sheet::Index, usize) {
        let index = self.index(a).min(self.index(b));
        assert!(a.x.abs_diff(b.x) + a.y.abs_diff(b.y) == 1, "{a} and {b} are not neighbours");
        (index, if a.y == b.y { sheet::EAST } else { sheet::SOUTH })
    }
}

impl Deref for Grid {
    type Target = Trace;

    fn deref(&self) -> &Trace {
        &self.0
    }
}
