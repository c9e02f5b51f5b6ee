//! The platform on Linux, macOS and Windows.

use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;
use std::time::Instant;

use chrono::{Datelike, Timelike};

use super::{LocalTime, file_path};

/// Seconds since some fixed moment.
pub fn now() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

pub fn local_time() -> LocalTime {
    let time = chrono::Local::now();
    LocalTime {
        year: time.year(),
        month: time.month() as i32,
        day: time.day() as i32,
        hour: time.hour() as i32,
        minute: time.minute() as i32,
    }
}

/// A different seed every time, short enough to note down.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

/// The address that links start with. Only a web page has one.
pub fn page_address() -> Option<String> {
    None
}

/// Whether the user has asked for as little motion as can be. Only a browser tells.
pub fn prefers_stillness() -> bool {
    false
}

/// Whether the user has asked for light colours. Only a browser tells.
pub fn prefers_light() -> bool {
    false
}

/// Whether `name` is a file that only this user can open.
pub fn is_users_file(name: &str) -> bool {
    file_path(name).is_file()
}

/// Only a web page has to do without a file that is still on its way.
pub fn files_missed() -> u64 {
    0
}

pub fn files_awaited() -> bool {
    false
}
