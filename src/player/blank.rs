//! The scene of a lesson's page that has words alone.

use crate::Result;
use crate::canvas::{Canvas, Panel, Rect};
use crate::scene::{AnyScene, Frame, Options, Progress, Scene};

/// Longer lines are hard to read.
const WIDEST_COLUMN: f32 = 860.0;

#[derive(Clone)]
pub struct Blank;

impl Blank {
    pub fn is(scene: &dyn AnyScene) -> bool {
        scene.listing().name == Self::NAME
    }

    /// Where the words go in `room`.
    pub fn column(room: Rect) -> Rect {
        Rect::around(room.center(), room.width.min(WIDEST_COLUMN), room.height).rounded()
    }
}

impl Scene for Blank {
    const NAME: &str = "lesson";
    const TITLE: &str = "Lesson";

    fn new(_: &Options) -> Result<Self> {
        Ok(Self)
    }

    fn step(&mut self) {}

    fn draw(&self, _: &mut Canvas, _: &Frame) {}

    fn panel(&self, _: &mut Panel, _: &Frame) {}

    fn pace(&self) -> f64 {
        0.0
    }

    fn progress(&self) -> Progress {
        Progress::Finished
    }
}
