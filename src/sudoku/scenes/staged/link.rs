//! The arrows between the candidates of a proof.

use kineograph::{Canvas, Color, Point, theme};

use crate::sudoku::logic::{Candidate, Group};
use crate::sudoku::scenes::board::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub from: Candidate,
    pub to: Candidate,
    pub strength: Strength,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// If `from` is false, `to` is true.
    Strong,
    /// If `from` is true, `to` is false.
    Weak,
}

impl Strength {
    pub fn colour(self) -> Color {
        match self {
            Self::Strong => theme::GOOD,
            Self::Weak => theme::GUESS,
        }
    }
}

impl Link {
    /// The link between the nearest candidates of two groups.
    pub fn between(from: Group, to: Group, strength: Strength) -> Option<Self> {
        let apart = |(a, b): &(Candidate, Candidate)| {
            a.cell.row().abs_diff(b.cell.row()) + a.cell.column().abs_diff(b.cell.column())
        };
        let pairs = from.candidates().flat_map(|a| to.candidates().map(move |b| (a, b)));
        let (from, to) = pairs.filter(|(a, b)| a != b).min_by_key(apart)?;
        Some(Self { from, to, strength })
    }

    /// A bowed arrow, so that it does not run along a row of candidates. A weak link is dashed. It has
    /// got `share` of its way.
    pub fn draw(self, canvas: &mut Canvas, board: Board, share: f32, opacity: f32) {
        let (from, to) = (board.slot(self.from), board.slot(self.to));
        let length = (to - from).length();
        let bow = if self.from.cell == self.to.cell {
            board.side * 0.42
        } else {
            (length * 0.16).min(board.side * 0.7)
        };
        // It bows towards the middle of the board, and so never leaves it.
        let (middle, side) = ((from + to) * 0.5, (to - from).unit().left() * bow);
        let inward = |control: Point| (control - board.rect().center()).length();
        let control = if inward(middle + side) <= inward(middle - side) {
            middle + side
        } else {
            middle - side
        };
        let at =
            |t: f32| from * (1.0 - t).powi(2) + control * (2.0 * t * (1.0 - t)) + to * t.powi(2);

        let pieces = ((length + bow) / (board.side / 28.0)).ceil().clamp(8.0, 400.0);
        let clear = |point: &Point| {
            [from, to].iter().all(|&end| (*point - end).length() > board.slot_radius())
        };
        let points: Vec<_> = (0..=(pieces * share) as u32)
            .map(|piece| at(piece as f32 / pieces))
            .filter(clear)
            .collect();
        let Some(neck) = points.len().checked_sub(5) else { return };
        let width = (board.side / 32.0).max(1.2);
        let color = theme::SURFACE.mix(self.strength.colour(), opacity);
        match self.strength {
            Strength::Strong => canvas.path(&points[..=neck], width, color),
            Strength::Weak => {
                for dash in points[..=neck].chunks(6) {
                    canvas.path(&dash[..dash.len().min(4)], width * 0.8, color);
                }
            }
        }
        canvas.arrowhead(points[neck], points[neck + 4], color);
    }
}
