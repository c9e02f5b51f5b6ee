//! Real time turned into steps, the same on any display.

use std::fmt;
use std::str::FromStr;

use crate::canvas::grouped;
use crate::scene::Rates;

/// A multiple of a scene's own pace. Infinity is as fast as the machine goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed(f64);

impl Speed {
    pub const NORMAL: Self = Self(1.0);
    /// The stops of the faster and slower keys.
    const LADDER: [f64; 16] = [
        0.01,
        0.03,
        0.1,
        0.25,
        0.5,
        1.0,
        2.0,
        4.0,
        8.0,
        16.0,
        50.0,
        200.0,
        1e3,
        1e4,
        1e5,
        f64::INFINITY,
    ];

    pub fn factor(self) -> f64 {
        self.0
    }

    pub fn ladder() -> impl DoubleEndedIterator<Item = Self> {
        Self::LADDER.into_iter().map(Self)
    }

    pub fn faster(self) -> Self {
        Self::ladder().find(|stop| stop.0 > self.0).unwrap_or(self)
    }

    pub fn slower(self) -> Self {
        Self::ladder().rfind(|stop| stop.0 < self.0).unwrap_or(self)
    }

    pub fn label(self) -> String {
        match self.0 {
            f64::INFINITY => "max".to_owned(),
            1000.0.. => format!("{}×", grouped(self.0 as u64)),
            factor => format!("{}×", (factor * 1e4).round() / 1e4),
        }
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_finite() { self.0.fmt(f) } else { f.write_str("max") }
    }
}

impl FromStr for Speed {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim_end_matches(['x', '×']).parse() {
            _ if text == "max" => Ok(Self(f64::INFINITY)),
            Ok(factor @ 1e-4..=1e12) => Ok(Self(factor)),
            _ => Err("expected a number from 0.0001 to 1e12, or 'max'"),
        }
    }
}

/// The part of a step that time has covered beyond the playhead.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    pub between: f64,
}

impl Clock {
    /// Lets `seconds` pass at `rate` steps a second, and returns the whole steps that are due.
    /// Both are negative in reverse.
    pub fn tick(&mut self, seconds: f64, rate: f64) -> i64 {
        let position = self.between + seconds * rate.clamp(-1e15, 1e15);
        self.between = position - position.floor();
        position.floor() as i64
    }
}

/// Counts what really happens.
#[derive(Clone, Copy, Debug, Default)]
pub struct Meter {
    seconds: f64,
    steps: f64,
    frames: f64,
    pub reading: Option<Rates>,
}

impl Meter {
    /// Counts one frame that took `seconds` and covered `steps`.
    pub fn count(&mut self, seconds: f64, steps: f64) {
        self.seconds += seconds;
        self.steps += steps;
        self.frames += 1.0;
        if self.seconds >= 0.5 {
            let rates =
                Rates { steps: self.steps / self.seconds, frames: self.frames / self.seconds };
            *self = Self { reading: Some(rates), ..Self::default() };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pace_does_not_depend_on_the_display() {
        for hertz in [7, 30, 60, 144, 472] {
            let mut clock = Clock::default();
            let tick = |_| clock.tick(1.0 / f64::from(hertz), 1.0 / 0.03);
            assert_eq!((0..hertz * 10).map(tick).sum::<i64>(), 333, "{hertz} Hz");
        }
    }

    #[test]
    fn reverse_borrows_a_step_at_once() {
        let mut clock = Clock::default();
        assert_eq!((clock.tick(0.25, -1.0), clock.between), (-1, 0.75));
    }

    #[test]
    fn speeds_read_back_and_nonsense_is_refused() {
        assert!(Speed::ladder().all(|speed| speed.to_string().parse() == Ok(speed)));
        assert!(["0", "-1", "NaN", "inf", ""].iter().all(|text| text.parse::<Speed>().is_err()));
    }
}
