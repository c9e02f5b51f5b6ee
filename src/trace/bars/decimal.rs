//! A number that need not be whole.

use std::cmp::Ordering;
use std::fmt::{self, Debug, Display};
use std::str::FromStr;

use serde_json::Value;

use crate::error::excerpt;

/// From here on an `f64` skips whole numbers.
const FIRST_INEXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;

/// A number such as `3` or `-1.5`, for [`Bars`](super::Bars). Unlike an `f64`, it can be sorted, and
/// holds any `i64` exactly. `f64::from` gives a number to calculate with.
#[derive(Clone, Copy)]
pub struct Decimal(Kind);

#[derive(Clone, Copy)]
enum Kind {
    Whole(i64),
    /// It is finite, and not whole.
    Fraction(f64),
}

impl Decimal {
    /// There is none for NaN, or for what is too large to be exact.
    pub fn new(number: f64) -> Option<Self> {
        let kind =
            if number.fract() == 0.0 { Kind::Whole(number as i64) } else { Kind::Fraction(number) };
        (number.abs() < FIRST_INEXACT).then_some(Self(kind))
    }

    /// The number, if it is whole.
    pub fn whole(self) -> Option<i64> {
        match self.0 {
            Kind::Whole(number) => Some(number),
            Kind::Fraction(_) => None,
        }
    }

    pub(super) fn json(self) -> Value {
        self.whole().map_or_else(|| f64::from(self).into(), Value::from)
    }
}

impl From<i64> for Decimal {
    fn from(number: i64) -> Self {
        Self(Kind::Whole(number))
    }
}

impl From<Decimal> for f64 {
    fn from(number: Decimal) -> Self {
        match number.0 {
            Kind::Whole(number) => number as f64,
            Kind::Fraction(number) => number,
        }
    }
}

impl FromStr for Decimal {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Ok(whole) = text.parse::<i64>() {
            return Ok(whole.into());
        }
        let refusal = |cause: &str| format!("'{}' is {cause}", excerpt(text));
        // Rust also reads `inf` and `NaN`.
        let has_digits = text.contains(|symbol: char| symbol.is_ascii_digit());
        let number =
            text.parse().ok().filter(|_| has_digits).ok_or_else(|| refusal("no number"))?;
        Self::new(number).ok_or_else(|| refusal("too large"))
    }
}

impl Ord for Decimal {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self.0, other.0) {
            (Kind::Whole(first), Kind::Whole(second)) => first.cmp(&second),
            _ => f64::from(*self).total_cmp(&f64::from(*other)),
        }
    }
}

impl PartialOrd for Decimal {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Decimal {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Decimal {}

impl Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Kind::Whole(number) => Display::fmt(&number, f),
            Kind::Fraction(number) => Debug::fmt(&number, f),
        }
    }
}

impl Debug for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}
