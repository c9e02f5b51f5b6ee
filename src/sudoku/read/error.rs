//! Why a piece of input is not a puzzle.

use std::fmt;

/// A cause, and the line where it was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: u64,
    cause: String,
    fatal: bool,
}

impl ReadError {
    /// One puzzle is unreadable. Reading goes on after it.
    pub(super) fn damaged(line: u64, cause: impl fmt::Display) -> Self {
        Self { line, cause: cause.to_string(), fatal: false }
    }

    /// The input is refused from here on.
    pub(super) fn fatal(line: u64, cause: impl fmt::Display) -> Self {
        Self { fatal: true, ..Self::damaged(line, cause) }
    }

    /// Whether this ends the input, rather than standing in the place of one puzzle.
    pub fn is_fatal(&self) -> bool {
        self.fatal
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl std::error::Error for ReadError {}
