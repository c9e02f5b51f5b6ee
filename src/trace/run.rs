//! Runs a function within the limits, and takes its recording.

use std::cell::RefCell;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};

use super::ending::{Ending, MOST_SECONDS};
use super::recorder::{Shared, Trace, lock};
use super::recording::Recording;
use crate::platform::confine::{self, Exit, Running};
use crate::platform::{Budget, Deadline, check_time_budget};
use crate::{Error, Options, Result};

type Function = fn(&Trace) -> Result;

/// A function that has been started.
struct Run {
    function: Function,
    given: Vec<(String, String)>,
    running: Running,
    recording: Shared,
    refusal: Receiver<Error>,
}

// The run that the window could not wait for, and will probably ask for again.
thread_local!(static UNFINISHED: RefCell<Option<Run>> = const { RefCell::new(None) });

/// Runs `function`, and gives what it did.
pub fn record(function: Function, options: &Options) -> Result<(Recording, Ending)> {
    let seconds = MOST_SECONDS.min(Budget::deadline().seconds_left());
    let (recording, ending) = record_for(seconds, function, options)?;
    check_time_budget().and(Budget::spend(recording.bytes() as u64))?;
    Ok((recording, ending))
}

pub fn record_for(
    seconds: f64,
    function: Function,
    options: &Options,
) -> Result<(Recording, Ending)> {
    let is_wanted =
        |run: &Run| std::ptr::fn_addr_eq(run.function, function) && run.given == options.given;
    let earlier = UNFINISHED.take().filter(is_wanted);
    let mut run = earlier.unwrap_or_else(|| Run::start(seconds, function, options));
    let Some(exit) = run.running.wait(options.patience.unwrap_or(Deadline::NEVER)) else {
        UNFINISHED.set(Running::GOES_ON.then_some(run));
        return Err(Error::unfinished());
    };
    if let Ok(error) = run.refusal.try_recv() {
        return Err(error);
    }
    let mut recording = lock(&run.recording).take().unwrap_or_else(Recording::new);
    let ending = recording.exceeded_limit().unwrap_or(match exit {
        Exit::Returned | Exit::Left => Ending::Returned,
        Exit::OutOfTime => Ending::TooSlow,
        Exit::OutOfStack => Ending::TooDeep,
        Exit::Panicked { message, file, line } => Ending::Panicked { message, file, line },
    });
    recording.finish(&ending);
    Ok((recording, ending))
}

impl Run {
    fn start(seconds: f64, function: Function, options: &Options) -> Self {
        let recording = Arc::new(Mutex::new(Some(Recording::new())));
        let (refuse, refusal) = mpsc::channel();
        let (shared, own_options) = (Arc::clone(&recording), options.clone());
        let running = confine::start(seconds, move || {
            if let Err(error) = function(&Trace::new(shared, own_options)) {
                // The player may have stopped waiting.
                let _ = refuse.send(error);
            }
        });
        Self { function, given: options.given.clone(), running, recording, refusal }
    }
}

/// A function that finds its recording gone stops, so a run that is no longer wanted ends soon.
impl Drop for Run {
    fn drop(&mut self) {
        lock(&self.recording).take();
    }
}
