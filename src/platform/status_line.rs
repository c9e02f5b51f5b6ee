//! One line on a terminal that tells how long work is going.

use std::io::{self, IsTerminal, Write};

use super::Deadline;

/// Work that ends sooner shows nothing, in seconds.
const DELAY: f64 = 0.4;
const BETWEEN_CHANGES: f64 = 0.1;

/// It is on standard error, if that is a terminal, and is wiped when it is dropped.
pub struct StatusLine {
    next_change: Deadline,
    /// How many letters are on the screen.
    shown: usize,
}

impl StatusLine {
    pub fn start() -> Self {
        let is_seen = io::stderr().is_terminal();
        let next_change = if is_seen { Deadline::after(DELAY) } else { Deadline::NEVER };
        Self { next_change, shown: 0 }
    }

    /// Shows these words, unless the last ones have only just appeared.
    pub fn show(&mut self, words: impl FnOnce() -> String) {
        if self.next_change.passed() {
            let words = words();
            // A closed terminal is no reason to stop the work.
            let _ = write!(io::stderr(), "\r{words:<0$}", self.shown);
            self.shown = self.shown.max(words.chars().count());
            self.next_change = Deadline::after(BETWEEN_CHANGES);
        }
    }

    /// Makes way for something else that is to be printed.
    pub fn wipe(&mut self) {
        if self.shown > 0 {
            let _ = write!(io::stderr(), "\r{}\r", " ".repeat(self.shown));
            self.shown = 0;
        }
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        self.wipe();
    }
}
