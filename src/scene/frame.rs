//! What a scene is told about the picture that it is drawing.

use crate::canvas::{Point, Rect};

/// The circumstances of one picture.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Frame {
    /// Where to draw. Its corner is the origin.
    pub stage: Rect,
    /// How many steps the scene has taken.
    pub step: u64,
    /// How far time has gone towards the next step, from 0 to 1, for smooth motion.
    pub between: f32,
    /// Steps a second that the player is aiming at; zero while paused.
    pub rate: f64,
    /// The rates really reached, while playing.
    pub measured: Option<Rates>,
    /// Whether only the scene's own picture is wanted, with no label or highlight.
    pub bare: bool,
    /// Whether this goes to a window, where a slow drawing can be spread over several frames.
    pub live: bool,
    /// Where a drag on the stage began, and where it is now.
    pub drag: Option<(Point, Point)>,
    /// Seconds since this step appeared, or since a command changed it. Infinite in a still.
    pub age: f32,
    /// Whether buttons are shown. A figure has none.
    pub controls: bool,
    /// Whether this step was reached from a later one.
    #[doc(hidden)]
    pub backwards: bool,
    /// How many times longer than the steps around it this one stays.
    pub(crate) linger: f64,
}

/// Steps and frames a second.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rates {
    /// Steps a second.
    pub steps: f64,
    /// Frames a second.
    pub frames: f64,
}

impl Frame {
    /// How long a change takes to fade in, in seconds.
    const EASE_SECONDS: f32 = 0.15;
    /// How long frames keep coming after a step, so that what it moved can come to rest.
    pub(crate) const SETTLE_SECONDS: f32 = 0.4;
    /// The most steps a second that the eye can follow.
    const HURRIED_RATE: f64 = 15.0;

    /// A picture of `step` at rest.
    pub(crate) fn still(step: u64) -> Self {
        Self {
            stage: Rect::default(),
            step,
            between: 0.0,
            rate: 0.0,
            measured: None,
            bare: false,
            live: false,
            drag: None,
            age: f32::INFINITY,
            controls: true,
            backwards: false,
            linger: 1.0,
        }
    }

    /// Whether steps come too fast to be followed one by one.
    pub fn is_hurried(&self) -> bool {
        self.usual_rate() > Self::HURRIED_RATE
    }

    /// The [`rate`](Self::rate) of the steps around this one, which may linger.
    #[doc(hidden)]
    pub fn usual_rate(&self) -> f64 {
        self.rate * self.linger
    }

    /// Rises evenly from 0 to 1 in the `seconds` after a step appears, or sooner if the next step
    /// is due. Call [`Canvas::redraw_soon`](crate::Canvas::redraw_soon) while it is below 1.
    pub(crate) fn unfolded(&self, seconds: f32) -> f32 {
        let seconds = seconds.min(0.8 / self.rate as f32);
        if self.backwards || seconds <= 0.0 { 1.0 } else { (self.age / seconds).min(1.0) }
    }

    /// Rises from 0 to 1, slowing down, just after a step appears.
    pub(crate) fn ease(&self) -> f32 {
        let seconds = Self::EASE_SECONDS.min(0.6 / self.rate as f32);
        1.0 - (1.0 - (self.age / seconds).min(1.0)).powi(3)
    }
}
