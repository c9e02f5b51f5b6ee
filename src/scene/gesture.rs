//! The simple way for a scene to answer the user. Each gesture is a command, so it can be undone.

use super::{Command, Input};
use crate::{Point, Result};

/// What the user did, in the stage's units. See [`Scene::react`](crate::Scene::react).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Gesture {
    /// A click, or a tap.
    Click(Point),
    /// A drag from the first point that ended at the second.
    Drag(Point, Point),
    /// A letter, a digit or a sign was typed.
    Key(char),
}

crate::commands! {
    pub(crate) enum GestureCommand {
        /// click there, in a scene that reacts to it
        "click" => Click(at: Point = word("X,Y")),
        /// drag from one point to another
        "drag" => Drag(from: Point = word("X,Y"), to: Point = word("X,Y")),
        /// type that character
        "key" => Key(key: String = verbatim("K")),
    }
}

impl Gesture {
    /// The gesture that `input` completes, if it completes one.
    pub(crate) fn of(input: &Input) -> Option<Self> {
        // To a tenth of a unit, which keeps a link short.
        let near =
            |Point { x, y }| Point::new((x * 10.0).round() / 10.0, (y * 10.0).round() / 10.0);
        match *input {
            Input::Release(from, to) if from == to => Some(Self::Click(near(from))),
            Input::Release(from, to) => Some(Self::Drag(near(from), near(to))),
            Input::Char(key) if !key.is_whitespace() => Some(Self::Key(key)),
            _ => None,
        }
    }

    pub(crate) fn command(self) -> GestureCommand {
        match self {
            Self::Click(at) => GestureCommand::Click(at),
            Self::Drag(from, to) => GestureCommand::Drag(from, to),
            Self::Key(key) => GestureCommand::Key(key.into()),
        }
    }

    pub(crate) fn parse(command: &Command) -> Result<Self> {
        Ok(match GestureCommand::parse(command)? {
            GestureCommand::Click(at) => Self::Click(at),
            GestureCommand::Drag(from, to) => Self::Drag(from, to),
            GestureCommand::Key(key) => {
                let key = key.trim().parse();
                Self::Key(key.map_err(|_| crate::Error::usage("key takes one character"))?)
            }
        })
    }
}
