//! The value of every `--seed`.

use std::fmt;
use std::str::FromStr;

/// Where a generator starts. The default is 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// A different seed every time, short enough to note down.
    pub(crate) fn fresh() -> Self {
        Self(crate::platform::fresh_seed())
    }
}

impl Default for Seed {
    fn default() -> Self {
        Self(1)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Seed {
    type Err = &'static str;

    /// Decimal, or hexadecimal after `0x`. A negative seed is taken as Java takes a `long`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let bits = match text.strip_prefix("0x").or_else(|| text.strip_prefix("0X")) {
            Some(digits) => u64::from_str_radix(digits, 16),
            None => text.parse().or_else(|_| text.parse().map(i64::cast_unsigned)),
        };
        bits.map(Self).map_err(|_| "expected a whole number that fits in 64 bits, as 42 or 0x2A")
    }
}
