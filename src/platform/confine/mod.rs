//! Runs a function that may never return, or may panic, and gets control back all the same.
//!
//! The function is stopped from the inside, when it next calls [`checkpoint`] or [`leave`]. A
//! desktop does that by unwinding a thread, and a browser by throwing a JavaScript exception.

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod host;

use std::cell::{Cell, RefCell};
use std::sync::Once;

pub use host::Running;

use super::Deadline;

/// The clock is read once in this many checkpoints.
const CLOCK_EVERY: u32 = 64;

/// How a confined function ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Exit {
    Returned,
    /// It called [`leave`].
    Left,
    OutOfTime,
    OutOfStack,
    Panicked {
        message: String,
        file: String,
        line: u32,
    },
}

#[derive(Clone, Copy)]
struct Limits {
    deadline: Deadline,
    /// The address at which the function's stack begins.
    stack_base: usize,
}

thread_local! {
    /// There are some only while a confined function runs on this thread.
    static LIMITS: Cell<Option<Limits>> = const { Cell::new(None) };
    static CHECKPOINTS: Cell<u32> = const { Cell::new(0) };
    static GIVES_WAY: Cell<bool> = const { Cell::new(false) };
    /// Why the function is on its way out.
    static EXIT: RefCell<Option<Exit>> = const { RefCell::new(None) };
}

/// Sets `function` up to run for at most `seconds`. A desktop starts it at once, on the side.
pub fn start(seconds: f64, function: impl FnOnce() + Send + 'static) -> Running {
    static HOOK: Once = Once::new();
    HOOK.call_once(note_panics);
    Running::start(seconds, move |seconds| {
        EXIT.set(None);
        let deadline = Deadline::after(seconds);
        LIMITS.set(Some(Limits { deadline, stack_base: stack_position() }));
        function();
        EXIT.set(Some(Exit::Returned));
    })
}

/// Runs `work`. A function that it confines on this very thread, as a browser has to, is left
/// unfinished as soon as the user presses something.
pub fn giving_way(work: impl FnOnce()) {
    GIVES_WAY.set(true);
    work();
    GIVES_WAY.set(false);
}

/// Ends the confined function if its time or its stack has run out.
pub fn checkpoint() {
    let Some(limits) = LIMITS.get().filter(|_| !is_unwinding()) else { return };
    if limits.stack_base.abs_diff(stack_position()) > host::STACK_BUDGET {
        exit(Exit::OutOfStack);
    }
    host::probe_stack();
    let count = CHECKPOINTS.replace(CHECKPOINTS.get().wrapping_add(1));
    if !count.is_multiple_of(CLOCK_EVERY) {
        return;
    }
    if limits.deadline.passed() {
        exit(Exit::OutOfTime);
    }
    #[cfg(target_arch = "wasm32")]
    if GIVES_WAY.get() {
        host::give_way_to_input();
    }
}

/// Ends the confined function, unless it is on its way out already.
pub fn leave() {
    if !is_unwinding() {
        exit(Exit::Left);
    }
}

/// Whether destructors are running because the function is being ended.
pub fn is_unwinding() -> bool {
    // Where nothing unwinds, `panicking` stays true for ever after the first panic.
    cfg!(panic = "unwind") && std::thread::panicking()
}

fn exit(reason: Exit) -> ! {
    EXIT.set(Some(reason));
    host::escape()
}

/// Ends the confinement on this thread, and says why it ended if that is known.
fn conclude() -> Option<Exit> {
    LIMITS.set(None);
    EXIT.take()
}

#[inline(never)]
fn stack_position() -> usize {
    let local = 0u8;
    std::ptr::from_ref(std::hint::black_box(&local)).addr()
}

/// Notes a confined function's panic in place of printing it, if the program will survive it.
fn note_panics() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if LIMITS.get().is_none() || !host::SURVIVES_PANICS {
            return usual(panic);
        }
        let message = panic.payload_as_str().unwrap_or("no message").to_owned();
        let (file, line) = panic.location().map_or(("", 0), |at| (at.file(), at.line()));
        EXIT.set(Some(Exit::Panicked { message, file: file.to_owned(), line }));
    }));
}
