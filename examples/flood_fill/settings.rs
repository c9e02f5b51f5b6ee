//! How a fill is to be done.

use std::fmt;
use std::str::FromStr;

use kineograph::Color;

use super::METHODS;
use super::fill::Method;

#[derive(Clone, Copy, PartialEq)]
pub struct Settings {
    pub methods: Methods,
    pub connect: Connect,
    pub tolerance: Tolerance,
    pub color: Color,
}

kineograph::choices! {
    /// One method, or a race of all three.
    pub enum Methods {
        Queue = "queue",
        Stack = "stack",
        Scanline = "scanline",
        All = "all",
    }
}

impl Methods {
    pub fn each(self) -> &'static [Method] {
        match self {
            Self::All => &METHODS,
            one => &METHODS[one as usize..=one as usize],
        }
    }
}

kineograph::choices! {
    /// Which pixels are neighbours: those that share a side, or a corner too.
    pub enum Connect {
        Four = "4",
        Eight = "8",
    }
}

/// The largest difference from the start pixel, in any one channel, that still gets painted.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Tolerance(pub u8);

impl FromStr for Tolerance {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self).map_err(|_| "expected a number from 0 to 255")
    }
}

impl fmt::Display for Tolerance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
