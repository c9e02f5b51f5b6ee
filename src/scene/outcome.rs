//! What a command did to a scene, and what the player should do next.

use std::fmt::Display;

use super::{AnyScene, Scene, boxed};
use crate::{Document, Picture};

/// What a command did to a scene.
pub struct Outcome {
    pub(crate) effect: Effect,
    /// Whether to play or to pause afterwards.
    pub(crate) play: Option<bool>,
    /// Where to go afterwards.
    pub(crate) step: Option<u64>,
    /// If later edits are kept, by how many steps they are put off.
    pub(crate) future_delay: Option<u64>,
    /// What to run again in place of the command.
    pub(crate) logged_as: Option<String>,
    /// For the console.
    pub(crate) output: Option<String>,
    pub(crate) warning: Option<String>,
}

pub(crate) enum Effect {
    /// The state is as it was, though a `View` may have changed.
    Look,
    Edit,
    Restart,
    Copy(String),
    Open(Box<dyn AnyScene>),
    Save(String, Saved),
}

/// What a scene has made for the user to keep.
pub(crate) enum Saved {
    Picture(Picture),
    Document(Document),
    /// The bytes of a `.kineo` file.
    Recording(Vec<u8>),
}

impl Outcome {
    /// It left the state as it was. To change what the user is looking at, use
    /// [`View::change`](crate::View::change).
    pub fn look() -> Self {
        Effect::Look.into()
    }

    /// It changed the state at this step. What came after is dropped; `undo` brings it back.
    pub fn edit() -> Self {
        Effect::Edit.into()
    }

    /// It made a new state for step 0. `undo` brings the old run back.
    pub fn restart() -> Self {
        Effect::Restart.into()
    }

    /// It changed nothing, and shows another scene, from which Escape comes back.
    pub fn open(scene: impl Scene) -> Self {
        Effect::Open(boxed(scene)).into()
    }

    /// It changed nothing, and puts `text` on the clipboard. With no window, it is printed.
    pub fn copy(text: impl Display) -> Self {
        Effect::Copy(text.to_string()).into()
    }

    /// It changed nothing, and saves `picture` as a PNG whose name starts with `name`.
    pub fn save_picture(name: impl Into<String>, picture: Picture) -> Self {
        Effect::Save(name.into(), Saved::Picture(picture)).into()
    }

    /// It changed nothing, and saves `document` as a PDF whose name starts with `name`.
    pub fn save_document(name: impl Into<String>, document: Document) -> Self {
        Effect::Save(name.into(), Saved::Document(document)).into()
    }

    #[doc(hidden)]
    pub fn save_recording(name: String, bytes: Vec<u8>) -> Self {
        Effect::Save(name, Saved::Recording(bytes)).into()
    }

    /// The edit or the restart keeps the edits that come after it, as choosing a setting should.
    /// They happen `delay` steps later than they did, or sooner if the scene would end first.
    pub fn keeping_future(self, delay: u64) -> Self {
        Self { future_delay: Some(delay), ..self }
    }

    /// The timeline and links keep `command` for this edit, in place of what was typed. Use it to
    /// spell out a setting that the edit took from the state.
    pub fn logged_as(self, command: impl Into<String>) -> Self {
        Self { logged_as: Some(command.into()), ..self }
    }

    /// The player then plays, or pauses.
    pub fn playing(self, play: bool) -> Self {
        Self { play: Some(play), ..self }
    }

    /// The player then goes to `step`.
    pub fn at(self, step: u64) -> Self {
        Self { step: Some(step), ..self }
    }

    /// The console then prints `text`.
    pub fn saying(self, text: impl Into<String>) -> Self {
        Self { output: Some(text.into()), ..self }
    }

    /// The user is then warned, on screen and on standard error.
    pub fn warning(self, text: impl Into<String>) -> Self {
        Self { warning: Some(text.into()), ..self }
    }
}

impl From<Effect> for Outcome {
    fn from(effect: Effect) -> Self {
        Self {
            effect,
            play: None,
            step: None,
            future_delay: None,
            logged_as: None,
            output: None,
            warning: None,
        }
    }
}
