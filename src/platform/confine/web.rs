//! Confines a function inside a `try` block of the page. assets/web/kineograph.js holds that.
//!
//! An exception skips the function's destructors, so what it held is leaked.

use std::cell::Cell;
use std::hint::black_box;

use super::{Exit, conclude, stack_position};
use crate::platform::Deadline;

/// A panic ends in a trap, which the page catches like any exception.
pub const SURVIVES_PANICS: bool = true;
/// Of the megabyte that Rust gives the stack in WebAssembly.
pub const STACK_BUDGET: usize = 768 << 10;
/// More calls than the recorder nests at a usual step.
const PROBE_DEPTH: u32 = 24;
/// A rare step needs far more room: the browser compiles a function when it is first called. That
/// room is looked for whenever the recursion has gone this many bytes deeper than ever before.
const FAR_PROBE_DEPTH: u32 = 4096;
const FAR_PROBE_EVERY: usize = 1024;

// Sound as `safe`: none takes a pointer. `kg_escape` leaves only the confined function's frames,
// from a point where the recorder holds no lock and no borrow.
#[expect(unsafe_code, reason = "there is no other way to call the page")]
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Calls `kg_confined`, and catches whatever that throws.
    safe fn kg_confine();
    safe fn kg_escape() -> !;
    safe fn kg_is_input_waiting() -> bool;
}

thread_local! {
    static FUNCTION: Cell<Option<Box<dyn FnOnce()>>> = const { Cell::new(None) };
    static HAS_GIVEN_WAY: Cell<bool> = const { Cell::new(false) };
    /// Where the stack was at the last far probe. It grows downwards.
    static PROBED_AT: Cell<usize> = const { Cell::new(usize::MAX) };
}

#[expect(unsafe_code, reason = "the page has to find it by name")]
#[unsafe(no_mangle)]
extern "C" fn kg_confined() {
    if let Some(function) = FUNCTION.take() {
        function();
    }
}

/// A page has one thread, so the function runs only while it is waited for, and only once.
pub struct Running {
    function: Option<Box<dyn FnOnce(f64)>>,
    seconds: f64,
}

impl Running {
    /// Whether a function that was not waited for to its end goes on meanwhile.
    pub const GOES_ON: bool = false;

    pub(super) fn start(seconds: f64, function: impl FnOnce(f64) + 'static) -> Self {
        Self { function: Some(Box::new(function)), seconds }
    }

    /// How it ended, unless it had to be stopped because `patience` was over, or for the user.
    pub fn wait(&mut self, patience: Deadline) -> Option<Exit> {
        let (function, seconds) =
            (self.function.take()?, self.seconds.min(patience.seconds_left()));
        FUNCTION.set(Some(Box::new(move || function(seconds))));
        PROBED_AT.set(usize::MAX);
        confine();
        // An exception that nothing of ours led to is the browser's own, for too deep a recursion.
        let exit = conclude().unwrap_or(Exit::OutOfStack);
        let was_cut_short = HAS_GIVEN_WAY.take() || seconds < self.seconds;
        (exit != Exit::OutOfTime || !was_cut_short).then_some(exit)
    }
}

/// An exception leaves the stack pointer where it was thrown. Returning from a function that has
/// something on the stack puts it right.
#[inline(never)]
fn confine() {
    let mut on_the_stack = [0u8; 16];
    black_box(&mut on_the_stack);
    kg_confine();
    black_box(&mut on_the_stack);
}

pub fn give_way_to_input() {
    if kg_is_input_waiting() {
        HAS_GIVEN_WAY.set(true);
        super::exit(Exit::OutOfTime);
    }
}

pub fn escape() -> ! {
    kg_escape()
}

/// The browser has a second stack, for calls, which cannot be measured. This makes it overflow
/// here, if it is about to, and not in the middle of recording a step.
pub fn probe_stack() {
    #[inline(never)]
    fn nest(depth: u32) -> u32 {
        if depth == 0 { 0 } else { black_box(nest(depth - 1)) }
    }
    let position = stack_position();
    let is_new_depth = position + FAR_PROBE_EVERY < PROBED_AT.get();
    if is_new_depth {
        PROBED_AT.set(position);
    }
    black_box(nest(black_box(if is_new_depth { FAR_PROBE_DEPTH } else { PROBE_DEPTH })));
}
