//! What a function tells its story to.

use std::cell::Cell;
use std::fmt::{Debug, Display, Write};
use std::panic::Location;
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde_json::Value;

use super::call::Call;
use super::recording::{Recording, StepNumber};
use super::shown::{Drawing, Shown};
use super::variables::{self, Variable};
use super::view::ViewNumber;
use super::watches;
use crate::platform::confine;
use crate::{Color, Options};

/// A longer caption or label is cut off here.
const LONGEST_TEXT: usize = 2000;

/// Shared with the player, which takes the recording away when the function ends or is given up on.
pub(super) type Shared = Arc<Mutex<Option<Recording>>>;

/// Records a function as it runs: its steps, its calls and its counts.
///
/// A step is a moment that can be paused on. It shows everything that was changed since the step
/// before, and knows the line that took it and the calls under way.
#[derive(Clone)]
pub struct Trace {
    recorder: Rc<Recorder>,
    /// The view that it is reached through, which keeps its own counts.
    view: Option<ViewNumber>,
}

struct Recorder {
    recording: Shared,
    options: Options,
    /// A copy of the recording's, which needs no lock.
    next_step: Cell<StepNumber>,
    /// Kept between captions, so that making one allocates nothing.
    scratch: Cell<String>,
}

pub(super) fn lock(shared: &Shared) -> MutexGuard<'_, Option<Recording>> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Trace {
    pub(super) fn new(recording: Shared, options: Options) -> Self {
        let recorder =
            Recorder { recording, options, next_step: Cell::new(1), scratch: Cell::default() };
        Self { recorder: Rc::new(recorder), view: None }
    }

    pub(super) fn through(self, view: Option<ViewNumber>) -> Self {
        Self { view, ..self }
    }

    /// The options that the scene was opened with.
    pub fn options(&self) -> &Options {
        &self.recorder.options
    }

    /// Takes a step, with a sentence on what has just happened.
    #[track_caller]
    pub fn step(&self, caption: impl Display) {
        let place = Location::caller();
        self.record_text(caption, |recording, caption| recording.add_step(place, caption));
    }

    /// Ends the setting up: what has been changed so far is step 0, and this is its caption.
    /// Call it before the first step.
    pub fn start(&self, caption: impl Display) {
        self.record_text(caption, Recording::set_start);
    }

    /// Begins a call, which lasts until the result is dropped: `let _call = trace.call("f(3)");`
    ///
    /// Calls are drawn as a tree. One that takes no step of its own, before it ends or makes
    /// another call, counts as a step.
    #[track_caller]
    pub fn call(&self, label: impl Display) -> Call {
        let place = Location::caller();
        let number = self.record_text(label, |recording, label| recording.begin_call(place, label));
        Call::new(self.clone(), number)
    }

    /// Draws the tree of calls on the stage, and not small beside it. It is there anyway if
    /// nothing else is shown.
    pub fn show_calls(&self) {
        self.record(|recording| recording.calls_on_stage = true);
    }

    /// Puts a state of your own on the stage, after any that are there already.
    pub fn show<S: Drawing>(&self, state: S) -> Shown<S> {
        Shown::new(self.clone(), state)
    }

    /// Adds one to the counter called `name`. It is shown, and is a field of `--report`, where
    /// its spaces become underscores. Of several views, each also shows what was counted through it.
    pub fn count(&self, name: &'static str) {
        self.record(|recording| recording.count(name, self.view));
    }

    /// Shows these counters in this order, even if they stay at zero.
    pub fn counters(&self, names: &[&'static str]) {
        for name in names {
            self.record(|recording| _ = recording.counter(name, self.view));
        }
    }

    /// Gives a field of `--report` a value, from the next step on.
    pub fn report(&self, name: &'static str, value: impl Into<Value>) {
        let json = value.into().to_string();
        self.record(|recording| recording.set_field(name, &json));
    }

    /// Says what a colour means.
    pub fn legend(&self, color: Color, meaning: &'static str) {
        self.record(|recording| {
            if !recording.legend.contains(&(color, meaning)) {
                recording.legend.push((color, meaning));
            }
        });
    }

    /// Plays the steps from here on at this many a second. The default is 2. A run that would
    /// take over three minutes is sped up to fit.
    pub fn pace(&self, steps_a_second: f32) {
        self.record(|recording| recording.seconds_a_step = sensible(1.0 / steps_a_second));
    }

    /// Makes the step that was just taken a moment that matters. It is marked on the scrub bar, and
    /// `next` and `previous` go to it. `kind` is one word, such as `partition`.
    pub fn moment(&self, kind: &'static str) {
        self.record(|recording| recording.mark(kind));
    }

    /// As [`watch!`](crate::trace::watch), in words of your own:
    /// `trace.watch(format!("mean = {mean:.2}"))`.
    #[track_caller]
    pub fn watch(&self, values: impl Display) {
        let line = Location::caller().line();
        self.record_text(values, |recording, text| {
            let (names, values) = watches::split(text, line);
            recording.watch(&names, &values, self.view);
        });
    }

    /// What `watch!` expands to.
    #[doc(hidden)]
    pub fn watch_values(&self, names: &str, values: &[&dyn Debug]) {
        let mut list = self.recorder.scratch.take();
        list.clear();
        for value in values {
            watches::write_value(&mut list, value);
        }
        self.record(|recording| recording.watch(names, &list, self.view));
        self.recorder.scratch.set(list);
    }

    /// What `show!` expands to, for each value. `view` is empty, or the name of one.
    #[doc(hidden)]
    #[track_caller]
    pub fn show_value<T: Debug + ?Sized>(&self, name: &str, value: &T, view: &str) {
        let kind = match view.parse() {
            Ok(kind) => Some(kind),
            Err(_) if view.is_empty() => None,
            Err(refusal) => panic!("{refusal}"),
        };
        let variable = Variable::new(name, std::any::type_name::<T>(), kind);
        let mut printed = self.recorder.scratch.take();
        printed.clear();
        variables::print(&mut printed, &value);
        self.record(|recording| recording.look_at(variable, &printed));
        self.recorder.scratch.set(printed);
    }

    /// Says which names in a [`watch!`](crate::trace::watch) index the values of a
    /// [`show!`](crate::trace::show): `trace.indices(&["list[low]", "best[i][j]"])`. Each is then
    /// drawn at the item, the row or the node that it points at.
    pub fn indices(&self, indices: &[&'static str]) {
        self.record(|recording| {
            for index in indices {
                if !recording.variables.indices.contains(index) {
                    recording.variables.indices.push(index);
                }
            }
        });
    }

    /// For a step that turns out to have nothing to show. What was watched for it may not be true
    /// of the next.
    pub(super) fn skip_step(&self) {
        let step = self.next_step();
        self.record(|recording| {
            recording.watches.expire(step);
            recording.variables.expire(step);
        });
    }

    /// Keeps the step that was just taken on screen for this long. Held for over four steps' time,
    /// and a second, its caption also stays while the steps after it go by too fast to be read.
    pub fn hold(&self, seconds: f32) {
        self.record(|recording| {
            let last = recording.last_step() as usize;
            recording.steps[last].seconds = sensible(seconds);
        });
    }

    pub(super) fn next_step(&self) -> StepNumber {
        self.recorder.next_step.get()
    }

    /// Adds to the recording, and stops the function if it has reached a limit. That gives
    /// nothing only in a destructor, while the function is being stopped.
    pub(super) fn record<T>(&self, add: impl FnOnce(&mut Recording) -> T) -> Option<T> {
        confine::checkpoint();
        let added = self.try_record(add);
        if added.is_none() {
            confine::leave();
        }
        added
    }

    /// Adds to the recording, unless the function has reached a limit or is being stopped.
    pub(super) fn try_record<T>(&self, add: impl FnOnce(&mut Recording) -> T) -> Option<T> {
        let mut shared = lock(&self.recorder.recording);
        let recording = shared.as_mut()?;
        if recording.exceeded_limit().is_some() || confine::is_unwinding() {
            return None;
        }
        let added = add(recording);
        self.recorder.next_step.set(recording.next_step());
        Some(added)
    }

    /// The text is made before the lock is taken, since making it runs the user's code.
    pub(super) fn record_text<T>(
        &self,
        text: impl Display,
        add: impl FnOnce(&mut Recording, &str) -> T,
    ) -> Option<T> {
        let mut scratch = self.recorder.scratch.take();
        scratch.clear();
        // A `Display` that fails has still written something to show.
        let _ = write!(scratch, "{text}");
        let kept = &scratch[..scratch.floor_char_boundary(LONGEST_TEXT)];
        let added = self.record(|recording| add(recording, kept));
        self.recorder.scratch.set(scratch);
        added
    }
}

/// A step's time, kept above zero and below a minute, whatever was asked for.
fn sensible(seconds: f32) -> f32 {
    if seconds.is_nan() { 1.0 } else { seconds.clamp(1e-6, 60.0) }
}
