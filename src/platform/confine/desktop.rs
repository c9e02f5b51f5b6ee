//! Confines a function to a thread of its own.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use super::{Exit, conclude};
use crate::platform::{Budget, Reach};

pub const SURVIVES_PANICS: bool = cfg!(panic = "unwind");
pub const STACK_BUDGET: usize = 48 << 20;
/// The rest is for what the function does between two checkpoints.
const STACK: usize = STACK_BUDGET + (16 << 20);
/// How much longer than its time a function gets to reach a checkpoint.
const GRACE: Duration = Duration::from_millis(200);

thread_local!(static WAITER: RefCell<Option<Sender<Exit>>> = const { RefCell::new(None) });

/// A function that reaches no checkpoint cannot be stopped, so its thread is left running.
pub fn run(seconds: f64, function: impl FnOnce() + Send + 'static) -> Exit {
    let (sender, receiver) = mpsc::channel();
    // The new thread is held to the limits of this one.
    let (reach, budget) = (Reach::present(), Budget::present());
    let function = move || match budget {
        Some(budget) => budget.during(|| reach.during(function)),
        None => reach.during(function),
    };
    let spawned = thread::Builder::new().stack_size(STACK).spawn(move || {
        WAITER.set(Some(sender));
        // The reason for an unwinding was noted before it began.
        let _ = panic::catch_unwind(AssertUnwindSafe(function));
        tell_waiter();
    });
    if spawned.is_err() {
        return Exit::OutOfStack;
    }
    receiver.recv_timeout(Duration::from_secs_f64(seconds) + GRACE).unwrap_or(Exit::OutOfTime)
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
