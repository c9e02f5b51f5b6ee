//! The star field's commands, and their arguments.

use std::fmt;
use std::str::FromStr;

use kineograph::Seed;

kineograph::commands! {
    pub enum Order {
        /// choose the panels; lcg:A:C:M is your own
        "generators" => Generators(names: String = rest("A,B,…")),
        /// start the generators elsewhere
        "seed" => Seed(seed: Seed = word("N")),
        /// show lcg beside its mended twin, lcg-exact, after thirty minutes
        "story" => Story,
        /// choose what to draw
        "view" => View(plot: Plot = word("stars|pairs|bits|cube")),
        /// enlarge a panel
        "focus" => Focus(focus: Focus = word("N|off")),
        /// magnify the stars or the pairs
        "zoom" => Zoom(zoom: f32 = word("X")),
        /// hold the cube edge-on to RANDU's planes, or let it turn
        "turn" => Turn(hold: Hold = word("edge|free")),
    }
}

kineograph::choices! {
    /// What is drawn of each stream.
    #[derive(Default)]
    pub enum Plot {
        #[default]
        Stars = "stars",
        Pairs = "pairs",
        Bits = "bits",
        Cube = "cube",
    }
}

kineograph::choices! { pub enum Hold { Edge = "edge", Free = "free" } }

/// The panel to enlarge, counted from 1. With none it reads from and prints as `off`.
#[derive(Clone, Copy)]
pub struct Focus(pub Option<usize>);

impl FromStr for Focus {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse() {
            Ok(number) => Ok(Self(Some(number))),
            Err(_) if text == "off" => Ok(Self(None)),
            Err(_) => Err("expected a panel's number, or off"),
        }
    }
}

impl fmt::Display for Focus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(number) => number.fmt(f),
            None => f.write_str("off"),
        }
    }
}
