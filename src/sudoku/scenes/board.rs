//! The board: where its cells are, and how digits, candidates and highlights look on it.

use kineograph::{Canvas, Color, Key, Point, Rect, TextStyle, theme};

use crate::sudoku::logic::Candidate;
use crate::sudoku::{Cell, CellSet, Digit, DigitSet};

/// The margin for the row and column numbers is this share of a board, within these limits.
const NUMBERS_SHARE: f32 = 18.0 / 280.0;
const NUMBERS_MARGINS: (f32, f32) = (14.0, 18.0);
/// In a narrower board the numbers would run into each other.
const NUMBERED_FROM: f32 = 100.0;

/// Where a digit came from. Each differs in weight or by a ring, and not only in colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Given,
    Deduced,
    Guess,
    Wrong,
    /// Not on the board, but shown for reference.
    Ghost,
    /// It followed from a guess that has been taken back.
    Undone,
}

/// A board's place on a canvas. Its cells are a whole number of device pixels wide.
#[derive(Clone, Copy)]
pub struct Board {
    corner: Point,
    /// The side of a cell.
    pub side: f32,
}

impl Board {
    /// Draws an empty board as large as fits in `area`, perhaps with row and column numbers.
    pub fn ground(canvas: &mut Canvas, area: Rect, numbered: bool) -> Self {
        Self::zoomed(canvas, area, numbered, 1.0)
    }

    /// As `ground`, in a drawing that is shown at `zoom` times its size. The numbers stay legible.
    pub fn zoomed(canvas: &mut Canvas, area: Rect, numbered: bool, zoom: f32) -> Self {
        let (pixel, area) = (canvas.pixel(), area.fit(1.0));
        let (width_shown, (least, most)) = (area.width * zoom, NUMBERS_MARGINS);
        let numbered = numbered && width_shown >= NUMBERED_FROM;
        let margin_shown = (width_shown * NUMBERS_SHARE).clamp(least, most);
        let margin = if numbered { margin_shown / zoom } else { 0.0 };
        let on_pixel = |length: f32| (length / pixel + 0.01).floor() * pixel;
        let side = on_pixel((area.width - margin - 2.0) / 9.0).max(pixel);
        let inset = margin + (area.width - margin - 9.0 * side) / 2.0;
        let board =
            Self { corner: Point::new(on_pixel(area.x + inset), on_pixel(area.y + inset)), side };
        canvas.rect(board.rect(), theme::SURFACE);
        if numbered {
            board.number_the_lines(canvas, margin);
        }
        board
    }

    fn number_the_lines(self, canvas: &mut Canvas, margin: f32) {
        let (outside, size) = ((-margin * 0.6).round(), (margin * 0.68).round());
        let style = TextStyle::new(size, theme::MUTED).centered();
        for line in Digit::all() {
            let middle = (line.index() as f32 + 0.5) * self.side;
            canvas.text(line.as_str(), self.corner + Point::new(middle, outside), style);
            canvas.text(line.as_str(), self.corner + Point::new(outside, middle), style);
        }
    }

    pub fn rect(self) -> Rect {
        Rect::new(self.corner.x, self.corner.y, 9.0 * self.side, 9.0 * self.side)
    }

    pub fn cell(self, cell: Cell) -> Rect {
        let corner = self.corner + Point::new(cell.column() as f32, cell.row() as f32) * self.side;
        Rect::new(corner.x, corner.y, self.side, self.side)
    }

    pub fn cell_at(self, point: Point) -> Option<Cell> {
        Cell::all().find(|&cell| self.cell(cell).contains(point))
    }

    /// The middle of a candidate's fixed slot.
    pub fn slot(self, Candidate { cell, digit }: Candidate) -> Point {
        let along = |place: usize| 0.5 + (place as f32 - 1.0) * 0.29;
        self.cell(cell).at(along(digit.index() % 3), along(digit.index() / 3))
    }

    /// The radius of a mark on a candidate.
    pub fn slot_radius(self) -> f32 {
        self.side * 0.155
    }

    pub fn tint(self, canvas: &mut Canvas, cells: CellSet, color: Color) {
        // Any stronger, and the candidates on it would be hard to read.
        const STRENGTH: f32 = 0.7;
        for cell in cells.iter() {
            canvas.rect(self.cell(cell), color.faded(STRENGTH));
        }
    }

    /// Draws the lines, which go over the tints.
    pub fn lines(self, canvas: &mut Canvas) {
        let pixels = |width: f32| (width / canvas.pixel()).round().max(1.0) * canvas.pixel();
        let (thin, thick) = (pixels(self.side / 80.0), pixels(self.side / 32.0));
        let heavy = theme::MUTED.mix(theme::SURFACE, 0.35);
        for (width, color, boxes) in [(thin, theme::LINE, false), (thick, heavy, true)] {
            let half = (width / canvas.pixel() / 2.0 + 0.01).floor() * canvas.pixel();
            let (start, length) = (self.corner - Point::new(half, half), 9.0 * self.side + width);
            for offset in
                (0..=9).filter(|line| (line % 3 == 0) == boxes).map(|line| line as f32 * self.side)
            {
                canvas.rect(Rect::new(start.x + offset, start.y, width, length), color);
                canvas.rect(Rect::new(start.x, start.y + offset, length, width), color);
            }
        }
    }

    /// Draws a border just inside each of `cells`.
    pub fn frame(self, canvas: &mut Canvas, cells: CellSet, color: Color) {
        let width = (self.side / 24.0).max(1.5);
        for cell in cells.iter() {
            canvas.outline(self.cell(cell).inset(1.0), self.side * 0.08, width, color);
        }
    }

    /// Draws a cell's digit. It grows and fades in as `ease` goes from 0 to 1.
    pub fn digit(self, canvas: &mut Canvas, cell: Cell, digit: Digit, ink: Ink, ease: f32) {
        let color = match ink {
            Ink::Given => theme::TEXT,
            Ink::Deduced => theme::ACCENT,
            Ink::Guess => theme::GUESS,
            Ink::Wrong => theme::CONFLICT.mix(theme::TEXT, 0.3),
            Ink::Undone => theme::CONFLICT.faded(0.4),
            Ink::Ghost => theme::MUTED.faded(0.22),
        };
        // A few sizes are enough for the eye, and each is a new glyph to rasterize.
        let size = self.side * 0.6 * (0.7 + 0.3 * (ease * 4.0).ceil() / 4.0);
        let style = TextStyle::new(size, color.faded(ease)).centered();
        let center = self.cell(cell).center();
        canvas.text(digit.as_str(), center, if ink == Ink::Given { style.bold() } else { style });
        if ink == Ink::Guess {
            canvas.ring(center, self.side * 0.39, (self.side / 32.0).max(1.0), color.faded(ease));
        }
    }

    pub fn candidates(self, canvas: &mut Canvas, cell: Cell, digits: DigitSet, color: Color) {
        let style = self.small(color);
        for digit in digits.iter() {
            canvas.text(digit.as_str(), self.slot(Candidate::new(cell, digit)), style);
        }
    }

    fn small(self, color: Color) -> TextStyle {
        TextStyle::new(self.side * if self.side < 48.0 { 0.27 } else { 0.235 }, color).centered()
    }

    /// Draws a candidate on a disc, or inside a ring.
    pub fn mark(self, canvas: &mut Canvas, candidate: Candidate, color: Color, solid: bool) {
        let (center, radius) = (self.slot(candidate), self.slot_radius());
        canvas.circle(center, radius, if solid { color } else { theme::BACKGROUND });
        if !solid {
            canvas.ring(center, radius - 0.5, (self.side / 40.0).max(1.0), color);
        }
        let ink = if solid { theme::BACKGROUND } else { color };
        canvas.text(candidate.digit.as_str(), center, self.small(ink).bold());
    }

    /// Draws a candidate that is on its way out.
    pub fn strike(self, canvas: &mut Canvas, candidate: Candidate) {
        let (center, radius) = (self.slot(candidate), self.slot_radius());
        draw_strike(canvas, center, radius, (self.side / 44.0).max(1.0));
        canvas.text(candidate.digit.as_str(), center, self.small(theme::TEXT).bold());
    }

    /// Marks cells that have run out of candidates.
    pub fn dead(self, canvas: &mut Canvas, cells: CellSet) {
        self.frame(canvas, cells, theme::CONFLICT);
        for cell in cells.iter() {
            canvas.cross(self.cell(cell).inset(self.side * 0.3), theme::CONFLICT);
        }
    }

    /// Lights the cell under the mouse, and makes a click on any cell run its `command`.
    pub fn make_clickable<C: Into<String>>(self, canvas: &mut Canvas, command: impl Fn(Cell) -> C) {
        for cell in Cell::all() {
            if canvas.hovers(self.cell(cell)) {
                canvas.rect(self.cell(cell), theme::TEXT.faded(0.1));
            }
            canvas.on_click(self.cell(cell), command(cell));
        }
    }
}

/// The cell that an arrow key leads to from `cell`, round the edges.
pub fn arrow_from(cell: Cell, key: Key) -> Option<Cell> {
    let (down, right) = match key {
        Key::Left => (0, 8),
        Key::Right => (0, 1),
        Key::Up => (8, 0),
        Key::Down => (1, 0),
        _ => return None,
    };
    Some(Cell::at((cell.row() + down) % 9, (cell.column() + right) % 9))
}

/// The mark of a candidate that is ruled out: a disc with a slash through it.
pub fn draw_strike(canvas: &mut Canvas, center: Point, radius: f32, width: f32) {
    canvas.circle(center, radius, theme::SURFACE.mix(theme::CONFLICT, 0.38));
    let reach = Point::new(radius, -radius) * 0.9;
    canvas.line(center - reach, center + reach, width, theme::CONFLICT);
}
