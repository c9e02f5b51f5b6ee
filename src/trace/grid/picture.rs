//! Draws a grid: its cells, and then its route, pieces, text and highlights.

use super::sheet::{EAST, Ground, Highlight, SOUTH, Sheet};
use super::{Cell, Piece, headers};
use crate::trace::Moment;
use crate::{Canvas, Color, Picture, Point, Rect, Size, TextStyle, theme};

/// With more cells than this, they are drawn as pixels, since a shape for each would be slow.
const MOST_SHAPES: usize = 2500;
/// A room's share of its cell in a maze. The rest is wall.
const ROOM: f32 = 0.7;
const SMALLEST_TEXT_PIXELS: f32 = 6.0;

pub fn draw(canvas: &mut Canvas, sheet: &Sheet, moment: &Moment<Sheet>) {
    let cells = headers::draw(canvas, sheet, moment);
    let area = Rect::new(0.0, 0.0, cells.width, cells.height);
    canvas.within(cells.corner(), 1.0, |canvas| draw_in(canvas, area, sheet, moment));
}

fn draw_in(canvas: &mut Canvas, area: Rect, sheet: &Sheet, moment: &Moment<Sheet>) {
    let painter = Painter { sheet, moment, side: area.width / sheet.columns as f32 };
    if sheet.squares.len() > MOST_SHAPES {
        canvas.picture(&painter.pixels(), area);
    } else {
        painter.draw_cells(canvas);
    }
    painter.draw_route(canvas);
    painter.draw_pieces(canvas);
    painter.draw_texts(canvas);
    if !moment.plain {
        painter.draw_highlights(canvas);
    }
}

/// The colour of `cell`, painted or not.
fn color(sheet: &Sheet, cell: Cell) -> Color {
    let bare = match sheet.ground {
        Ground::Checkered if (cell.x + cell.y).is_multiple_of(2) => theme::LINE,
        Ground::Plain => theme::SURFACE.mix(theme::LINE, 0.4),
        Ground::Checkered | Ground::Walled => theme::SURFACE,
    };
    // A translucent paint lets the ground show through.
    sheet.square(cell).color.map_or(theme::shown(bare), |paint| {
        let [red, green, blue, opacity] = theme::shown(paint).channels();
        bare.mix(Color::rgb(red, green, blue), f32::from(opacity) / 255.0)
    })
}

struct Painter<'a> {
    sheet: &'a Sheet,
    moment: &'a Moment<'a, Sheet>,
    /// Of one cell.
    side: f32,
}

impl Painter<'_> {
    fn place(&self, cell: Cell) -> Rect {
        Rect::new(cell.x as f32 * self.side, cell.y as f32 * self.side, self.side, self.side)
    }

    fn middle(&self, index: u32) -> Point {
        self.place(self.sheet.cell(index)).center()
    }

    fn color(&self, cell: Cell) -> Color {
        if self.moment.glide >= 1.0 {
            return color(self.sheet, cell);
        }
        color(self.moment.before, cell).mix(color(self.sheet, cell), self.moment.glide)
    }

    /// The neighbour behind one of `cell`'s walls, and the colour of the way there, if it is open.
    fn passage(&self, cell: Cell, side: usize) -> Option<(Cell, Color)> {
        let is_open = |sheet: &Sheet| sheet.square(cell).is_open[side];
        if !is_open(self.sheet) {
            return None;
        }
        let next = if side == EAST {
            Cell { x: cell.x + 1, ..cell }
        } else {
            Cell { y: cell.y + 1, ..cell }
        };
        // The duller of the two, so that a bright path has no stubs into the ways beside it.
        let color = std::cmp::min_by_key(self.color(cell), self.color(next), |&it| brightness(it));
        Some((next, color))
    }

    fn draw_cells(&self, canvas: &mut Canvas) {
        for cell in self.sheet.cells() {
            let (place, color) = (self.place(cell), self.color(cell));
            match self.sheet.ground {
                Ground::Checkered => canvas.rect(place, color),
                Ground::Plain => canvas.rect(place.inset(self.side * 0.04), color),
                Ground::Walled => self.draw_room(canvas, cell),
            }
        }
    }

    fn draw_room(&self, canvas: &mut Canvas, cell: Cell) {
        let room_of = |cell| self.place(cell).inset(self.side * (1.0 - ROOM) / 2.0);
        let room = room_of(cell);
        canvas.rect(room, self.color(cell));
        if let Some((next, color)) = self.passage(cell, EAST) {
            let width = room_of(next).x - room.right();
            canvas.rect(Rect { x: room.right(), width, ..room }, color);
        }
        if let Some((next, color)) = self.passage(cell, SOUTH) {
            let height = room_of(next).y - room.bottom();
            canvas.rect(Rect { y: room.bottom(), height, ..room }, color);
        }
    }

    /// A pixel for each cell, and in a maze one for each wall too.
    fn pixels(&self) -> Picture {
        let size = Size::new(self.sheet.columns as u32, self.sheet.rows as u32);
        if self.sheet.ground != Ground::Walled {
            return Picture::from_fn(size, |x, y| self.color(Cell::new(x as usize, y as usize)));
        }
        Picture::from_fn(Size::new(size.width * 2, size.height * 2), |x, y| {
            let cell = Cell::new(x as usize / 2, y as usize / 2);
            let wall = |side| self.passage(cell, side).map_or(theme::BACKGROUND, |(_, it)| it);
            match (x % 2, y % 2) {
                (0, 0) => self.color(cell),
                (_, 0) => wall(EAST),
                (0, _) => wall(SOUTH),
                _ => theme::BACKGROUND,
            }
        })
    }

    fn draw_route(&self, canvas: &mut Canvas) {
        let (now, before) = (&self.sheet.route, &self.moment.before.route);
        let longer = if now.len() >= before.len() { now } else { before };
        let mut points: Vec<_> = longer.iter().map(|&index| self.middle(index)).collect();
        // The tip slides along the one stretch that is being added or taken off.
        if now.len().abs_diff(before.len()) == 1
            && let [.., last_but_one, last] = &mut points[..]
        {
            let glide = self.moment.glide;
            *last =
                last_but_one.mix(*last, if now.len() > before.len() { glide } else { 1.0 - glide });
        } else {
            points = now.iter().map(|&index| self.middle(index)).collect();
        }
        let width = (self.side * 0.2).min(10.0).max(canvas.pixel());
        canvas.path(&points, width * 1.7, theme::BACKGROUND);
        canvas.path(&points, width, theme::TEXT);
    }

    fn draw_pieces(&self, canvas: &mut Canvas) {
        let glide = self.moment.glide;
        let room = if self.sheet.ground == Ground::Walled { ROOM } else { 1.0 };
        let squares = self.sheet.squares.iter().zip(&self.moment.before.squares);
        for (index, (now, before)) in (0..).zip(squares) {
            let mut draw = |piece: Option<(Piece, Color)>, presence: f32| {
                if let Some((piece, color)) = piece {
                    let side = self.side * room * (0.5 + 0.5 * presence);
                    let place = Rect::around(self.middle(index), side, side);
                    draw_piece(canvas, piece, place, color.faded(presence));
                }
            };
            if now.piece == before.piece {
                draw(now.piece, 1.0);
            } else {
                draw(before.piece, 1.0 - glide);
                draw(now.piece, glide);
            }
        }
    }

    fn draw_texts(&self, canvas: &mut Canvas) {
        if self.side * 0.46 < SMALLEST_TEXT_PIXELS * canvas.pixel() {
            return;
        }
        for (&index, text) in &self.sheet.texts {
            let is_new = self.moment.before.texts.get(&index) != Some(text);
            let ground = self.color(self.sheet.cell(index));
            let contrast = |ink| theme::contrast(theme::shown(ink), ground);
            let is_text_clearer = contrast(theme::TEXT) > contrast(theme::BACKGROUND);
            let ink = if is_text_clearer { theme::TEXT } else { theme::BACKGROUND };
            let ink = if is_new { ink.faded(self.moment.glide) } else { ink };
            let fitting = 0.8 / TextStyle::new(1.0, ink).width(text);
            let style = TextStyle::new(self.side * fitting.min(0.46), ink).centered();
            canvas.text(text, self.middle(index), style);
        }
    }

    fn draw_highlights(&self, canvas: &mut Canvas) {
        let width = (self.side * 0.05).max(1.5);
        for &(highlight, color) in &self.sheet.highlights {
            match highlight {
                Highlight::Frame(index) => {
                    let place = self.place(self.sheet.cell(index)).inset(self.side * 0.03);
                    canvas.outline(place, self.side * 0.1, width, color);
                }
                Highlight::Arrow(from, to) => {
                    let (from, to) = (self.middle(from), self.middle(to));
                    let clearance = (to - from).unit() * (self.side * 0.3);
                    let (from, to) = (from + clearance, to - clearance);
                    canvas.arrow(from, from.mix(to, self.moment.glide), width, color);
                }
            }
        }
    }
}

/// From 0 to 255, as the eye weighs red, green and blue.
fn brightness(color: Color) -> u32 {
    let [red, green, blue, _] = color.channels().map(u32::from);
    (3 * red + 6 * green + blue) / 10
}

fn draw_piece(canvas: &mut Canvas, piece: Piece, place: Rect, color: Color) {
    let (middle, side) = (place.center(), place.width);
    match piece {
        Piece::Disc => canvas.circle(middle, side * 0.34, color),
        Piece::Ring => canvas.ring(middle, side * 0.32, side * 0.13, color),
        Piece::Cross => canvas.cross(place.inset(side * 0.36), color),
        Piece::Queen => draw_crown(canvas, place, color),
    }
}

fn draw_crown(canvas: &mut Canvas, place: Rect, color: Color) {
    // The tip of each point, and where its foot begins and ends, as shares of the cell.
    const POINTS: [((f32, f32), f32, f32); 5] = [
        ((0.16, 0.36), 0.27, 0.45),
        ((0.32, 0.26), 0.30, 0.52),
        ((0.50, 0.21), 0.38, 0.62),
        ((0.68, 0.26), 0.48, 0.70),
        ((0.84, 0.36), 0.55, 0.73),
    ];
    const FOOT: f32 = 0.70;
    for ((x, y), left, right) in POINTS {
        canvas.polygon(&[place.at(x, y), place.at(right, FOOT), place.at(left, FOOT)], color);
        canvas.circle(place.at(x, y), place.width * 0.052, color);
    }
    let band = Rect::around(place.at(0.5, 0.78), place.width * 0.52, place.width * 0.09);
    canvas.rounded_rect(band, place.width * 0.04, color);
}
