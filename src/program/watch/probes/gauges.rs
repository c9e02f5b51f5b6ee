//! The file of the tape, as memory. What is put there is kept however the program ends.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::protocol::{Gauge, Verdict};

pub static GAUGES: OnceLock<&'static [AtomicU64]> = OnceLock::new();

pub fn set(gauge: Gauge, value: usize) {
    if let Some(gauges) = GAUGES.get() {
        gauges[gauge as usize].store(value as u64, Relaxed);
    }
}

/// Ends the program, because it has reached a limit.
pub fn stop(verdict: Verdict) -> ! {
    set(Gauge::Verdict, verdict as usize);
    std::process::exit(1)
}
