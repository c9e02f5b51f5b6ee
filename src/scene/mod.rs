//! The [`Scene`] trait, and the values that pass between a scene and its player.

mod code;
mod command;
mod dice;
mod erased;
pub(crate) mod flag;
mod frame;
mod gesture;
mod help;
mod input;
mod listing;
mod macros;
mod narration;
pub(crate) mod notes;
mod options;
mod outcome;
pub(crate) mod outline;
mod plain_panel;
mod report;
mod seed;
mod source;
mod view;

pub use code::{Code, Line};
pub use command::Command;
pub use dice::Dice;
pub(crate) use erased::{AnyScene, boxed, open};
pub use flag::Flag;
pub use frame::{Frame, Rates};
pub use gesture::Gesture;
pub(crate) use gesture::GestureCommand;
pub use help::Help;
pub use input::{Input, Key, Response};
pub use listing::{Listing, Sample, Sight};
pub use options::{Options, Pair};
pub use outcome::Outcome;
pub(crate) use outcome::{Effect, Saved};
pub use report::Report;
pub use seed::Seed;
pub use source::Source;
pub(crate) use source::file_name;
pub use view::View;

use crate::Result;
use crate::canvas::{Canvas, Panel, Rect, Size};

/// A small machine that takes one step at a time and draws itself from its state.
///
/// A first sketch needs [`new`](Self::new), [`step`](Self::step) and [`draw`](Self::draw), and
/// [`react`](Self::react) if it answers clicks. All else has a default.
///
/// The player rewinds by keeping clones and stepping them again, so a step must depend on
/// nothing but `self`: no clock, no global random generator, no hash order. What the user is
/// merely looking at, such as a zoom, goes in a [`View`].
///
/// An algorithm that ends within two million steps is easier to write as an ordinary function:
/// see [`trace`](crate::trace).
pub trait Scene: Clone + 'static {
    /// The state before any step.
    fn new(options: &Options) -> Result<Self>;

    /// Does one small, bounded piece of work.
    fn step(&mut self);

    /// Draws the stage. What falls outside `frame.stage` is cut off.
    fn draw(&self, canvas: &mut Canvas, frame: &Frame);

    /// Changes the state for a click, a drag or a key, and returns whether it had a use for it.
    /// The player keeps the gesture on the timeline, so it can be rewound, undone and linked to.
    fn react(&mut self, _gesture: Gesture) -> bool {
        false
    }

    /// The name on the command line and in reports, such as `bouncing_ball`. By default it is the
    /// program's.
    const NAME: &'static str = "";
    /// The name in the window. By default it is the type's.
    const TITLE: &'static str = "";
    /// One line on what to watch for.
    const WATCH: &'static str = "";
    /// The size of the stage, in its own units.
    const SIZE: Size = Size::new(300, 300);
    /// The scene's own options. One hides a shared option of the same name.
    const OPTIONS: &'static [Flag] = &[];
    /// The commands that [`command`](Self::command) takes: see [`commands!`](crate::commands).
    /// One hides a shared command of the same name.
    const COMMANDS: &'static [Help] = &[];
    /// The keys and gestures that [`input`](Self::input) takes.
    const KEYS: &'static [Help] = &[];
    /// What is most worth seeing in it, for the Sights menu.
    const SIGHTS: &'static [Sight] = &[];
    /// Whether its [`code`](Self::code) is shown unasked, where there is room.
    const SHOWS_CODE: bool = false;
    /// Whether opening it runs code that its options name. A lesson or a drop then asks first.
    #[doc(hidden)]
    const RUNS_CODE: bool = false;

    /// Steps a second at normal speed. It may change with the state. Zero, throughout, makes a
    /// scene that has no steps and no timeline.
    fn pace(&self) -> f64 {
        30.0
    }

    /// How many times longer than its [`pace`](Self::pace) this step stays, since it matters.
    fn linger(&self) -> f64 {
        1.0
    }

    /// Each kind of moment that matters, with how many there have been up to this step:
    /// `vec![("bounce", self.bounces)]`. A count must never go down. The player marks the steps
    /// at which one goes up, and `next` and `previous` go there.
    fn moments(&self) -> Vec<(&'static str, u64)> {
        Vec::new()
    }

    /// The code behind this step. With none, the player shows [`step`](Self::step) and what that
    /// calls, with the values of each [`note!`](crate::note).
    fn code(&self) -> Option<Code> {
        None
    }

    /// Whether the scene ends, and whether it has.
    fn progress(&self) -> Progress {
        Progress::Endless(300)
    }

    /// How many steps make a good animation of an endless scene, if not those that
    /// [`progress`](Self::progress) gives.
    fn excerpt(&self) -> Option<u64> {
        None
    }

    /// The size of the scene's own picture, which is what `--bare` gives. It is for a scene whose
    /// size depends on its state.
    fn size(&self) -> Size {
        Self::SIZE
    }

    /// The shape and the units of the stage.
    fn stage(&self) -> Stage {
        Stage::Scaled
    }

    /// Fills the column beside the stage. By default it shows the `caption` and the numbers of the
    /// [`report`](Self::report), counts the moments, and says what the keys do.
    fn panel(&self, panel: &mut Panel, frame: &Frame) {
        plain_panel::fill(self, panel, frame);
    }

    /// Adds the scene's own fields to `--report`.
    fn report(&self, _report: &mut Report) {}

    /// Runs one of [`COMMANDS`](Self::COMMANDS). It is tried on a clone, so an error changes
    /// nothing. An edit runs again whenever the timeline passes it.
    fn command(&mut self, command: &Command) -> Result<Outcome> {
        Err(command.unknown())
    }

    /// Answers a key, or the pointer on the stage, before the player does.
    fn input(&self, _input: &Input, _stage: Rect) -> Response {
        Response::Ignored
    }

    /// Brings the options that the scene was opened with up to date with this step 0, and with
    /// what the user is looking at, so that a link reopens what is on screen.
    fn link(&self, _options: &mut Options) {}

    /// About how many bytes a clone costs. Say so if the scene owns large vectors, so that the
    /// timeline stays within its budget.
    fn bytes(&self) -> usize {
        size_of::<Self>()
    }

    /// Whether there is something to read or to do before it plays.
    fn starts_paused(&self) -> bool {
        false
    }

    /// Tells a scene that has no steps, such as a game with a clock, that `seconds` have passed
    /// on screen. It returns whether it wants to be told again soon.
    fn pass_time(&mut self, _seconds: f64) -> bool {
        false
    }

    /// Hands over what the user should be told once, such as that a save failed. The player
    /// asks after opening the scene, after each command and at each frame.
    fn take_warnings(&mut self) -> Vec<String> {
        Vec::new()
    }

    /// Its title and the line below, if they depend on what it has opened.
    #[doc(hidden)]
    fn headline(&self) -> Option<(&'static str, &'static str)> {
        None
    }

    /// The files that it was made from. When one is saved, the window makes the scene anew.
    #[doc(hidden)]
    fn followed_files(&self) -> Vec<std::path::PathBuf> {
        Vec::new()
    }

    /// For a scene that [runs code](Self::RUNS_CODE): the run as a file, which a site can hold.
    #[doc(hidden)]
    fn recording(&self) -> Option<Vec<u8>> {
        None
    }
}

/// Whether a scene ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// It will finish.
    Running,
    /// No step is left.
    Finished,
    /// It never ends. The scrub bar and a GIF cover this many steps unless asked for more.
    Endless(u64),
    /// It repeats after this many steps, so a GIF of them has no seam.
    Loop(u64),
}

/// The shape and the units of the area that a scene draws in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// The scene draws in the pixels of its own [`size`](Scene::size), and is scaled to fit.
    Scaled,
    /// The scene gets the proportions of its own size, in the units of the text around it.
    Fitted,
    /// The scene gets all the room that the panel leaves, in the units of the text around it.
    Wide,
    /// As `Wide`, with no panel.
    Whole,
    /// As `Whole`, with the console always open on it.
    Console,
}
