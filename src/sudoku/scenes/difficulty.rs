//! A puzzle's rating, worked out over several frames so that the window stays live.

use kineograph::{Canvas, Frame, View};

use crate::sudoku::Puzzle;
use crate::sudoku::logic::{Rater, Rating};

/// The dearest steps take a few milliseconds each.
const STEPS_A_FRAME: usize = 3;

/// All clones share the work.
#[derive(Clone)]
pub struct Difficulty(View<(Rater, Option<Rating>)>);

impl Difficulty {
    /// `puzzle` has one solution.
    pub fn of(puzzle: &Puzzle) -> Self {
        Self(View::new((Rater::new(puzzle), None)))
    }

    /// Does a frame's share of the work, if any is left, and asks for another frame. The last share
    /// needs one too, since the panel has been drawn already.
    pub fn work(&self, canvas: &mut Canvas, frame: &Frame) {
        if frame.live && self.known(frame).is_none() {
            self.advance(STEPS_A_FRAME);
            canvas.redraw_soon();
        }
    }

    /// Nothing while a window is still working it out.
    pub fn known(&self, frame: &Frame) -> Option<Rating> {
        self.advance(if frame.live { 0 } else { usize::MAX })
    }

    /// The rating as a number, however long that takes.
    pub fn value(&self) -> Option<f64> {
        self.advance(usize::MAX).map(|rating| rating.tenths as f64 / 10.0)
    }

    fn advance(&self, steps: usize) -> Option<Rating> {
        let (rater, rating) = &mut *self.0.get_mut();
        if rating.is_none() {
            *rating = (0..steps).find_map(|_| rater.advance());
        }
        *rating
    }
}
