//! Runs a `Debug` that may be the program's own, and so may do anything.

use std::fmt::{self, Debug, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};

const MOST_BYTES: usize = 1000;

/// Refuses to grow past [`MOST_BYTES`], which also ends the printing of a ring.
struct Short(String);

impl Write for Short {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let fitting = text.floor_char_boundary(MOST_BYTES.saturating_sub(self.0.len()));
        self.0 += &text[..fitting];
        if fitting == text.len() { Ok(()) } else { Err(fmt::Error) }
    }
}

/// Gives nothing if it panicked, or if its probes stopped it before it could leave a trace.
pub fn print(value: &dyn Debug) -> Option<String> {
    crate::probe::refuel();
    let mut short = Short(String::new());
    let printed = catch_unwind(AssertUnwindSafe(|| write!(short, "{value:?}"))).ok()?;
    Some(if printed.is_ok() { short.0 } else { short.0 + "…" })
}
