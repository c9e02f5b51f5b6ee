//! The time and the memory that a lesson or a link may take. Either is someone else's text, and
//! must not freeze the machine that opens it.

use std::cell::RefCell;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::Deadline;

const SECONDS: f64 = 5.0;
const MEBIBYTES: u64 = 512;

/// Its clones spend from the same purse.
#[derive(Clone)]
pub struct Budget {
    /// Who spends it, in the words of a refusal: "a lesson".
    spender: &'static str,
    deadline: Deadline,
    bytes_spent: Arc<AtomicU64>,
}

thread_local! {
    /// There is one only while a lesson or a link is being opened.
    static PRESENT: RefCell<Option<Budget>> = const { RefCell::new(None) };
}

impl Budget {
    /// A full budget. If one is being spent already, as when a link opens a lesson, it is that one.
    pub fn of(spender: &'static str) -> Self {
        let full =
            || Self { spender, deadline: Deadline::after(SECONDS), bytes_spent: Arc::default() };
        Self::present().unwrap_or_else(full)
    }

    #[cfg(test)]
    pub fn out_of_time() -> Self {
        Self { deadline: Deadline::after(0.0), ..Self::of("a test") }
    }

    pub fn present() -> Option<Self> {
        PRESENT.with_borrow(Clone::clone)
    }

    /// Charges `work` to this budget.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let outer = PRESENT.replace(Some(self));
        let result = work();
        PRESENT.set(outer);
        result
    }

    /// Does `work` with the present budget's clock stopped.
    #[cfg(all(feature = "tools", not(target_arch = "wasm32")))]
    pub fn aside<T>(work: impl FnOnce() -> T) -> T {
        let seconds_left = Self::deadline().seconds_left();
        let result = work();
        PRESENT.with_borrow_mut(|budget| {
            if let Some(budget) = budget {
                budget.deadline = Deadline::after(seconds_left);
            }
        });
        result
    }

    /// When the present budget's time is up. With no budget, that is never.
    pub fn deadline() -> Deadline {
        Self::present().map_or(Deadline::NEVER, |budget| budget.deadline)
    }

    /// Charges `bytes` to the present budget, if there is one. Fails if it cannot pay them.
    pub fn spend(bytes: u64) -> io::Result<()> {
        let Some(Self { spender, bytes_spent, .. }) = Self::present() else { return Ok(()) };
        let spent_before = bytes_spent.fetch_add(bytes, Ordering::Relaxed);
        if spent_before.saturating_add(bytes) > MEBIBYTES << 20 {
            return Err(io::Error::other(format!(
                "this takes too much memory: {spender} may load {MEBIBYTES} MiB in all"
            )));
        }
        Ok(())
    }
}

/// Fails if a lesson or a link is being opened, and has used up its time. A command that can run
/// for seconds should call this in its loop, and give up with the error.
pub fn check_time_budget() -> io::Result<()> {
    match Budget::present() {
        Some(Budget { spender, deadline, .. }) if deadline.passed() => Err(io::Error::other(
            format!("this takes too long: {spender} has {SECONDS} seconds in all to open"),
        )),
        _ => Ok(()),
    }
}
