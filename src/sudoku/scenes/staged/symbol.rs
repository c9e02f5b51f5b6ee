//! The marks of a proof, drawn small in its legend as they are on the board.

use kineograph::{Canvas, Color, Point, Rect};

use crate::canvas::Sign;

use super::link::Strength;
use crate::sudoku::scenes::{board, paint};

const LINE: f32 = 1.6;

#[derive(Clone, Copy)]
pub enum Symbol {
    /// A cell's ground.
    Tint(Color),
    /// A border round a cell.
    Frame(Color),
    Disc(Color),
    Ring(Color),
    /// What ties the candidates of a group together.
    Band(Color),
    /// The shape of the colour with this number.
    Shape(usize),
    Struck,
    Link(Strength),
}

impl Sign for Symbol {
    fn width(&self) -> f32 {
        match self {
            Self::Link(_) => 28.0,
            Self::Band(_) => 22.0,
            _ => 12.0,
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (center, radius) = (area.center(), area.height / 2.0);
        match *self {
            Self::Tint(colour) => canvas.rounded_rect(area, 2.0, colour.faded(0.6)),
            Self::Frame(colour) => canvas.outline(area, 2.0, LINE, colour),
            Self::Disc(colour) => canvas.circle(center, radius, colour),
            Self::Ring(colour) => canvas.ring(center, radius - LINE / 2.0, LINE, colour),
            Self::Band(colour) => canvas.rect(area.inset(2.0), colour.faded(0.4)),
            Self::Shape(number) => paint::draw_shape(canvas, center, radius * 0.85, number),
            Self::Struck => board::draw_strike(canvas, center, radius, LINE),
            Self::Link(strength) => draw_arrow(canvas, area, strength),
        }
    }
}

fn draw_arrow(canvas: &mut Canvas, area: Rect, strength: Strength) {
    const NECK: f32 = 0.75;
    let along = |share: f32| -> Point { area.at(share, 0.5) };
    let strokes: &[(f32, f32)] = match strength {
        Strength::Strong => &[(0.0, NECK)],
        Strength::Weak => &[(0.0, 0.25), (0.4, 0.65)],
    };
    for &(from, to) in strokes {
        canvas.line(along(from), along(to), LINE, strength.colour());
    }
    canvas.arrowhead(along(NECK), along(1.0), strength.colour());
}
