//! One state's history: every change to it, and a clone of it every so often.
//!
//! A clone for each step would not fit in memory. So the state at any step is found by taking the
//! nearest clone before it, a keyframe, and making the changes since then again.

use std::any::Any;
use std::cell::RefCell;

use super::recording::{StepNumber, attach};
use super::shown::{Drawing, Moment};
use super::view::View;
use super::watches::Watched;
use crate::values::glide;
use crate::{Canvas, Frame, Rect, Report};

const FIRST_STRIDE: usize = 256;
const MOST_KEYFRAMES: usize = 64;
const KEYFRAME_BYTES: usize = 32 << 20;

/// A state, and how far along its changes it has come.
#[derive(Clone)]
pub struct Cursor<S> {
    pub state: S,
    changes_made: usize,
    /// The step that its highlights belong to.
    step: StepNumber,
}

impl<S: Drawing> Cursor<S> {
    pub fn new(state: S) -> Self {
        Self { state, changes_made: 0, step: 0 }
    }

    pub fn apply(&mut self, step: StepNumber, change: impl FnOnce(&mut S)) {
        self.reach(step);
        change(&mut self.state);
        self.changes_made += 1;
    }

    fn reach(&mut self, step: StepNumber) {
        if step != self.step {
            self.state.clear_highlights();
            self.step = step;
        }
    }
}

/// The changes that one closure in the source made. They have one type, so they lie side by side
/// in a `Vec`, which takes far less memory than a `Box` for each.
trait Closures<S>: Any + Send {
    fn apply(&self, index: usize, state: &mut S);
}

impl<S, F: Fn(&mut S) + Send + 'static> Closures<S> for Vec<F> {
    fn apply(&self, index: usize, state: &mut S) {
        self[index](state);
    }
}

struct Change {
    step: StepNumber,
    /// Which of the track's lists holds the closure, and where.
    list: u32,
    index: u32,
}

pub struct Track<S> {
    changes: Vec<Change>,
    closures: Vec<Box<dyn Closures<S>>>,
    /// After every `stride` changes, from none.
    keyframes: Vec<Cursor<S>>,
    stride: usize,
    /// What was drawn last, and the state that it came from. The next frame is seldom far off.
    cursors: RefCell<[Option<Cursor<S>>; 2]>,
}

impl<S: Drawing> Track<S> {
    pub fn new(start: Cursor<S>) -> Self {
        Self {
            changes: Vec::new(),
            closures: Vec::new(),
            keyframes: vec![start],
            stride: FIRST_STRIDE,
            cursors: RefCell::new([None, None]),
        }
    }

    /// Returns the bytes that it took.
    pub fn add_change<F>(&mut self, step: StepNumber, closure: F) -> usize
    where
        F: Fn(&mut S) + Send + 'static,
    {
        let holds_its_type = |list: &dyn Any| list.is::<Vec<F>>();
        let found = self.closures.iter().position(|list| holds_its_type(list.as_ref()));
        let list = found.unwrap_or_else(|| {
            self.closures.push(Box::new(Vec::<F>::new()));
            self.closures.len() - 1
        });
        let closures: &mut dyn Any = self.closures[list].as_mut();
        let closures: &mut Vec<F> = closures.downcast_mut().expect("the list was chosen by type");
        self.changes.push(Change { step, list: list as u32, index: closures.len() as u32 });
        closures.push(closure);
        size_of::<Change>() + size_of::<F>()
    }

    pub fn wants_keyframe(&self) -> bool {
        self.changes.len().is_multiple_of(self.stride)
    }

    /// Drops every other keyframe when there are too many of `bytes` each.
    pub fn add_keyframe(&mut self, keyframe: Cursor<S>, bytes: usize) {
        self.keyframes.push(keyframe);
        if self.keyframes.len() > (KEYFRAME_BYTES / bytes.max(1)).clamp(2, MOST_KEYFRAMES) {
            self.stride *= 2;
            self.keyframes.retain(|kept| kept.changes_made.is_multiple_of(self.stride));
        }
    }

    /// Brings `cursor` to `step`, from where it is or from a keyframe, whichever is nearer.
    fn seek<'a>(&self, cursor: &'a mut Option<Cursor<S>>, step: StepNumber) -> &'a S {
        let due = self.changes.partition_point(|change| change.step <= step);
        let keyframe = self.keyframes.iter().rfind(|kept| kept.changes_made <= due);
        let keyframe = keyframe.unwrap_or(&self.keyframes[0]);
        cursor.take_if(|at| at.step > step || at.changes_made < keyframe.changes_made);
        let cursor = cursor.get_or_insert_with(|| keyframe.clone());
        for change in &self.changes[cursor.changes_made..due] {
            let closures = &self.closures[change.list as usize];
            cursor.apply(change.step, |state| closures.apply(change.index as usize, state));
        }
        cursor.reach(step);
        &cursor.state
    }
}

/// How a track is to be drawn: a [`Moment`], but for the states.
pub struct Showing<'a> {
    pub frame: &'a Frame,
    pub step: StepNumber,
    /// The step that it is reached from.
    pub before: StepNumber,
    pub area: Rect,
    pub zoom: f32,
    pub view: &'a View,
    pub pointers: &'a [Watched<'a>],
}

/// A track without the type of its state.
pub trait AnyTrack: Any + Send {
    /// The latest step, up to `step`, that changed it.
    fn last_change(&self, step: StepNumber) -> Option<StepNumber>;
    /// Makes the changes after step `last` part of that step.
    fn attach_loose_changes(&mut self, last: StepNumber);
    fn draw(&self, canvas: &mut Canvas, showing: &Showing);
    fn report(&self, report: &mut Report, step: StepNumber);
}

impl dyn AnyTrack {
    pub fn downcast<S: Drawing>(&mut self) -> &mut Track<S> {
        let track: &mut dyn Any = self;
        track.downcast_mut().expect("a `Shown` keeps the index of its own track")
    }
}

impl<S: Drawing> AnyTrack for Track<S> {
    fn last_change(&self, step: StepNumber) -> Option<StepNumber> {
        let made = &self.changes[..self.changes.partition_point(|change| change.step <= step)];
        made.last().map(|change| change.step)
    }

    fn attach_loose_changes(&mut self, last: StepNumber) {
        attach(self.changes.iter_mut().map(|change| &mut change.step), last);
        attach(self.keyframes.iter_mut().map(|keyframe| &mut keyframe.step), last);
    }

    fn draw(&self, canvas: &mut Canvas, showing: &Showing) {
        let &Showing { frame, step, before, area, zoom, view, pointers } = showing;
        let [cursor, earlier] = &mut *self.cursors.borrow_mut();
        let state = self.seek(cursor, step);
        let glide = glide(frame);
        let before = if glide < 1.0 { self.seek(earlier, before) } else { state };
        let plain = frame.bare || frame.is_hurried();
        state.draw(canvas, &Moment { area, before, glide, plain, zoom, frame, view, pointers });
    }

    fn report(&self, report: &mut Report, step: StepNumber) {
        self.seek(&mut self.cursors.borrow_mut()[0], step).report(report);
    }
}
