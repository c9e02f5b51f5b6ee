//! All that a sketch needs, in one line: `use kineograph::prelude::*;`

pub use std::process::ExitCode;

pub use crate::{Canvas, Color, Picture, Point, Rect, Size, TextStyle, theme};
pub use crate::{Command, Gesture, Help, Input, Outcome, Pair, Response};
pub use crate::{Dice, Error, Flag, Frame, Options, Panel, Progress, Report, Result, Scene};
pub use crate::{Listing, Sight, note};
