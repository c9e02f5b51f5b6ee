//! A state on the stage, whose changes are recorded.

use std::fmt::Display;
use std::ops::Deref;

use super::Trace;
use super::track::{Cursor, Track};
use super::view::{View, ViewNumber};
use super::watches::Watched;
use crate::platform::confine;
use crate::{Canvas, Frame, Rect, Report, Size};

/// A state that can draw itself. [`Trace::show`] puts one on the stage.
pub trait Drawing: Clone + Send + 'static {
    /// Draws it inside `moment.area`.
    fn draw(&self, canvas: &mut Canvas, moment: &Moment<Self>);

    /// The size of its picture, in the units that it draws in. It is asked once, at the start.
    fn size(&self) -> Size {
        Size::new(720, 540)
    }

    /// Puts out whatever is lit for one step only. It is called between steps, at least once.
    fn clear_highlights(&mut self) {}

    /// Adds its fields to `--report`.
    fn report(&self, _report: &mut Report) {}

    /// About how many bytes a clone costs. Say so if that is more than half a megabyte.
    fn bytes(&self) -> usize {
        size_of::<Self>()
    }
}

/// What a [`Drawing`] is told about the picture that it is drawing.
#[non_exhaustive]
pub struct Moment<'a, S> {
    /// Where to draw: a rectangle of the drawing's [`size`](Drawing::size), at the origin.
    pub area: Rect,
    /// The state one step ago, or one step ahead when going backwards.
    pub before: &'a S,
    /// How far things have moved from where they were `before`, from 0 to 1.
    pub glide: f32,
    /// Whether highlights should be left out, since they would flicker or are not wanted.
    pub plain: bool,
    /// How many times its own size it is shown. Divide by it to keep text legible.
    pub zoom: f32,
    /// The rest of what the player knows.
    pub frame: &'a Frame,
    pub(super) view: &'a View,
    /// The watched values that are indices into it.
    pub(super) pointers: &'a [Watched<'a>],
}

/// A state of your own on the stage. It can be used as the [`Trace`] too.
pub struct Shown<S> {
    trace: Trace,
    live: Cursor<S>,
    view: ViewNumber,
}

impl<S: Drawing> Shown<S> {
    pub(super) fn new(trace: Trace, state: S) -> Self {
        let live = Cursor::new(state);
        let track = Track::new(live.clone());
        let bytes = live.state.bytes() + size_of_val(&track) + size_of::<View>();
        let view = View::new(Box::new(track), live.state.size(), trace.next_step());
        let number = trace.record(|recording| {
            recording.views.push(view);
            recording.bytes += bytes;
            recording.views.len() - 1
        });
        Self { trace: trace.through(number), live, view: number.unwrap_or(ViewNumber::MAX) }
    }

    /// Writes `title` above it, for the whole run.
    pub fn title(&self, title: impl Display) {
        self.record_text(title, |recording, title| recording.views[self.view].title = title.into());
    }

    /// Changes what holds for it throughout the run, which takes about this many `bytes`.
    pub(super) fn set_up(&self, bytes: usize, change: impl FnOnce(&mut View)) {
        self.record(|recording| {
            change(&mut recording.views[self.view]);
            recording.bytes += bytes;
        });
    }

    /// The state as it is now.
    pub fn get(&self) -> &S {
        // A loop that only reads has to be stopped too, if it never ends.
        confine::checkpoint();
        &self.live.state
    }

    /// Changes the state: `towers.change(move |towers| towers.lift(from))`. The next step shows it.
    ///
    /// The closure is kept, and runs again whenever the player passes this step. So it owns what
    /// it uses (`move`), and must do the same each time.
    pub fn change(&mut self, change: impl Fn(&mut S) + Send + 'static) {
        self.live.apply(self.trace.next_step(), &change);
        let wants_keyframe = self.trace.record(|recording| {
            let step = recording.next_step();
            let track = recording.views[self.view].track.downcast::<S>();
            recording.bytes += track.add_change(step, change);
            track.wants_keyframe()
        });
        if wants_keyframe == Some(true) {
            // Cloning runs the user's code, so it is done outside the recording's lock.
            let (keyframe, bytes) = (self.live.clone(), self.live.state.bytes());
            self.trace
                .record(|it| it.views[self.view].track.downcast().add_keyframe(keyframe, bytes));
        }
    }
}

impl<S> Deref for Shown<S> {
    type Target = Trace;

    fn deref(&self) -> &Trace {
        &self.trace
    }
}
