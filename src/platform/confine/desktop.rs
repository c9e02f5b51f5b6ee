//! Confines a function to a thread of its own.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::{Exit, conclude};
use crate::platform::{Budget, Deadline, Reach};

pub const SURVIVES_PANICS: bool = cfg!(panic = "unwind");
pub const STACK_BUDGET: usize = 48 << 20;
/// The rest is for what the function does between two checkpoints.
const STACK: usize = STACK_BUDGET + (16 << 20);
/// How many seconds longer than its time a function gets to reach a checkpoint.
const GRACE: f64 = 0.2;

thread_local!(static WAITER: RefCell<Option<Sender<Exit>>> = const { RefCell::new(None) });

/// A function that reaches no checkpoint cannot be stopped, so its thread is left running.
pub struct Running {
    exit: Receiver<Exit>,
    given_up_at: Deadline,
}

impl Running {
    /// Whether a function that was not waited for to its end goes on meanwhile.
    pub const GOES_ON: bool = true;

    pub(super) fn start(seconds: f64, function: impl FnOnce(f64) + Send + 'static) -> Self {
        let (sender, exit) = mpsc::channel();
        // The new thread is held to the limits of this one.
        let (reach, budget) = (Reach::present(), Budget::present());
        let function = move || match budget {
            Some(budget) => budget.during(|| reach.during(|| function(seconds))),
            None => reach.during(|| function(seconds)),
        };
        // If there is no memory for its stack, the sender is dropped, which `wait` notices.
        let _ = thread::Builder::new().stack_size(STACK).spawn(move || {
            WAITER.set(Some(sender));
            // The reason for an unwinding was noted before it began.
            let _ = panic::catch_unwind(AssertUnwindSafe(function));
            tell_waiter();
        });
        Self { exit, given_up_at: Deadline::after(seconds + GRACE) }
    }

    /// How it ended, unless it is still running when `patience` is over.
    pub fn wait(&mut self, patience: Deadline) -> Option<Exit> {
        let seconds = patience.seconds_left().min(self.given_up_at.seconds_left());
        match self.exit.recv_timeout(Duration::from_secs_f64(seconds)) {
            Ok(exit) => Some(exit),
            Err(RecvTimeoutError::Disconnected) => Some(Exit::OutOfStack),
            Err(RecvTimeoutError::Timeout) => self.given_up_at.passed().then_some(Exit::OutOfTime),
        }
    }
}

fn tell_waiter() {
    let exit = conclude().unwrap_or(Exit::Panicked {
        message: "a panic from elsewhere was passed on".into(),
        file: String::new(),
        line: 0,
    });
    if let Some(waiter) = WAITER.take() {
        // It may have stopped waiting.
        let _ = waiter.send(exit);
    }
}

pub fn escape() -> ! {
    if cfg!(panic = "unwind") {
        panic::resume_unwind(Box::new(()));
    }
    // A program that aborts on a panic cannot unwind, so the thread sleeps for ever instead.
    tell_waiter();
    loop {
        thread::park();
    }
}

/// A thread has just the one stack, which `checkpoint` measures.
pub fn probe_stack() {}
