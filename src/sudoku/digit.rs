//! The digits 1 to 9.

use std::fmt;
use std::str::FromStr;

/// A digit from 1 to 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(std::num::NonZeroU8);

impl Digit {
    /// The digit `value`, if that is from 1 to 9.
    pub const fn new(value: u8) -> Option<Self> {
        match std::num::NonZeroU8::new(value) {
            Some(digit) if value <= 9 => Some(Self(digit)),
            _ => None,
        }
    }

    /// The digit `index + 1`; `index` is below 9.
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(std::num::NonZeroU8::MIN.saturating_add(index as u8))
    }

    pub(crate) fn from_char(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(10)? as u8)
    }

    /// All nine, upwards.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..9).map(Self::from_index)
    }

    /// The digit as a number.
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// From 0 to 8.
    pub(crate) const fn index(self) -> usize {
        self.get() as usize - 1
    }

    pub(crate) fn as_str(self) -> &'static str {
        &"123456789"[self.index()..][..1]
    }

    pub(crate) const fn to_char(self) -> char {
        (b'0' + self.get()) as char
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Digit {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let digit = text.parse().ok().and_then(Self::new);
        digit.ok_or("expected a digit from 1 to 9")
    }
}
