//! What differs between a desktop and a browser: clocks, files, storage, and stopping a function.

mod addresses;
mod budget;
pub mod confine;
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod host;
#[cfg(not(target_arch = "wasm32"))]
mod inputs;
mod names;
#[cfg(not(target_arch = "wasm32"))]
mod new_file;
mod ordering;
mod reach;
#[cfg(target_arch = "wasm32")]
mod site;
#[cfg(not(target_arch = "wasm32"))]
mod sources;
mod stamps;
#[cfg(not(target_arch = "wasm32"))]
mod status_line;
#[cfg_attr(not(target_arch = "wasm32"), path = "storage/desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "storage/web.rs")]
mod storage;

pub use addresses::{escaped_address, is_address, visit};
pub use budget::{Budget, check_time_budget};
pub use host::*;
#[cfg(not(target_arch = "wasm32"))]
pub use inputs::{check_is_no_input, check_standard_streams, note_input, open_file};
pub use names::{file_path, name_of, plain_path, stand_in_for};
#[cfg(not(target_arch = "wasm32"))]
pub use new_file::{NewFile, check_is_replaceable, draft_for_another_program};
pub use ordering::{Gather, Orderable};
pub use reach::Reach;
#[cfg(target_arch = "wasm32")]
pub use site::*;
#[cfg(not(target_arch = "wasm32"))]
pub use sources::own_source;
#[cfg(all(feature = "tools", not(target_arch = "wasm32")))]
pub use sources::sources_of;
pub use stamps::Stamps;
#[cfg(not(target_arch = "wasm32"))]
pub use status_line::StatusLine;
pub use storage::Storage;

pub const IS_WEB: bool = cfg!(target_arch = "wasm32");

/// Notepad and PowerShell may save UTF-16. A browser hands over UTF-8 already.
pub fn as_utf8(file: impl std::io::Read) -> impl std::io::Read {
    #[cfg(not(target_arch = "wasm32"))]
    let file = encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).build(file);
    file
}

/// The time on the user's wall clock.
pub struct LocalTime {
    pub year: i32,
    pub month: i32,
    pub day: i32,
    pub hour: i32,
    pub minute: i32,
}

/// The user's local date and time, such as `2011-03-27 18:05`. A step must not depend on it.
pub fn date_and_time() -> String {
    let LocalTime { year, month, day, hour, minute } = local_time();
    format!("{year:04}-{month:02}-{day:02} {hour:02}:{minute:02}")
}

/// When a slice of long work has to stop.
#[derive(Clone, Copy, Debug)]
pub struct Deadline(f64);

impl Deadline {
    pub const NEVER: Self = Self(f64::INFINITY);

    pub fn after(seconds: f64) -> Self {
        Self(now() + seconds)
    }

    pub fn passed(self) -> bool {
        now() >= self.0
    }

    pub fn seconds_left(self) -> f64 {
        (self.0 - now()).max(0.0)
    }

    pub fn pacer(self) -> Pacer {
        Pacer { deadline: self, batch: 0, last_look: now() }
    }
}

/// Sizes batches of work so that the clock is read about once a millisecond.
pub struct Pacer {
    deadline: Deadline,
    batch: u64,
    last_look: f64,
}

impl Pacer {
    /// How many units to do next, or nothing when time is up. The first batch always comes.
    pub fn next_batch(&mut self) -> Option<u64> {
        let time = now();
        if self.batch > 0 && time >= self.deadline.0 {
            return None;
        }
        let quick = time - std::mem::replace(&mut self.last_look, time) < 0.0005;
        self.batch = if quick { self.batch * 2 } else { self.batch / 2 }.clamp(1, 1 << 18);
        Some(self.batch)
    }
}
