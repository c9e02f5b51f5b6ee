//! Changes one of a scene's own options while it is open, or reads its files again.
//!
//! The scene is made anew, which for a long function takes seconds. So a change is first a wish,
//! which each frame works on a little. The last good run stays meanwhile, and a newer wish takes
//! the place of an older.

use super::{Motion, Player, Problem, once_fetched};
use crate::error::excerpt;
use crate::platform::{self, Deadline, IS_WEB, Reach, name_of};
use crate::scene::flag::{Change, Kind};
use crate::scene::{AnyScene, Flag, Options, Seed};
use crate::{Error, Result};

/// The seconds for which a frame waits for the new run.
pub const WISH_SLICE: f64 = 0.025;
/// A browser cannot work on the side. It takes a slow run on once the user has paused this long.
const SECONDS_TO_SETTLE: f64 = 0.7;
/// The bytes of a message that fit below a control.
const LONGEST_PROBLEM: usize = 200;

pub enum Wish {
    Option(NewValue),
    /// The same options again, since a file has been saved.
    Anew,
}

pub struct NewValue {
    flag: &'static Flag,
    /// Nothing leaves the option out.
    value: Option<String>,
    made_at: f64,
    /// Whether it takes the place of an earlier change of the same drag, so that one undo is enough.
    amends: bool,
    step: u64,
    is_from_control: bool,
}

/// A slider that is being dragged.
#[derive(Clone, Copy)]
pub struct Drag {
    has_changed: bool,
    /// A value on the way may give a run that ends before this.
    first_step: u64,
}

/// The options that would open `scene` as it is.
pub fn options_of(scene: &dyn AnyScene) -> Options {
    let mut linked = scene.options().clone();
    scene.link(&mut linked);
    Options { given: linked.given, ..scene.options().clone() }
}

impl Player {
    /// A line for each option, with its present value.
    pub(super) fn list_options(&self) -> Option<String> {
        let options = options_of(self.scene());
        let line = |flag: &Flag| {
            let value = match flag.kind {
                Kind::Switch => Some(if options.has(flag.name) { "on" } else { "off" }.into()),
                _ if options.is_set_aside(flag) => None,
                _ => options.text(flag.name).map(String::from).or(flag.usual()),
            };
            format!("{} {}", flag.name, value.unwrap_or("(none)".into()).replace(['\r', '\n'], " "))
        };
        let lines: Vec<_> = options.flags.iter().map(line).collect();
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    /// With no `value` a switch is thrown, and any other option goes back to its usual value.
    pub fn set_option(&mut self, name: &str, value: &str) -> Result {
        self.make_wish(self.scene().options().flag(name)?, value, false)?;
        self.grant_wish(Deadline::after(WISH_SLICE))
    }

    /// As `set_option`, from the option's control, beside which a refusal is shown.
    pub fn wish(&mut self, flag: &'static Flag, value: String) {
        match self.make_wish(flag, &value, true) {
            Err(error) => self.show_problem(flag, &error),
            // A drag may move several times in a frame, and only the last place counts.
            Ok(()) if self.drag.is_some() => {}
            Ok(()) => self.pursue_wish(Deadline::after(WISH_SLICE)),
        }
    }

    pub fn set_dragging(&mut self, is_dragging: bool) {
        self.drag =
            is_dragging.then(|| Drag { has_changed: false, first_step: self.destination() });
    }

    pub fn has_wish(&self) -> bool {
        self.wish.is_some()
    }

    pub fn drop_wish(&mut self) {
        (self.wish, self.parts.controls.wished) = (None, None);
    }

    fn make_wish(&mut self, flag: &'static Flag, typed: &str, is_from_control: bool) -> Result {
        let value = self.reach().during(|| new_value(flag, typed, &options_of(self.scene())))?;
        let step = match self.drag {
            Some(drag) if self.motion == Motion::Paused => drag.first_step,
            _ => self.destination(),
        };
        let amends = self.drag.is_some_and(|drag| drag.has_changed);
        self.parts.controls.wished = value.clone().map(|value| (flag.name, value));
        self.parts.controls.problem = None;
        let made_at = platform::now();
        let new = NewValue { flag, value, made_at, amends, step, is_from_control };
        self.wish = Some(Wish::Option(new));
        Ok(())
    }

    /// A wish that is under way will find the saved file anyway.
    pub fn wish_anew(&mut self) {
        self.wish.get_or_insert(Wish::Anew);
    }

    /// Works on the wish until `deadline`.
    pub(super) fn grant_wish(&mut self, deadline: Deadline) -> Result {
        match self.wish.take() {
            Some(Wish::Option(wish)) => return self.grant_new_value(wish, deadline),
            Some(Wish::Anew) => self.make_anew(deadline),
            None => {}
        }
        Ok(())
    }

    fn make_anew(&mut self, deadline: Deadline) {
        let options = Options { patience: Some(deadline), ..options_of(self.start()) };
        match self.reach().during(|| (self.listing().build)(&options)) {
            Err(error) if error.is_unfinished() => self.wish = Some(Wish::Anew),
            Err(error) => self.problem = Some(Problem::of(&error)),
            Ok(scene) => {
                self.replace_in_place(scene, self.destination());
                // The earlier runs are of a text that is gone.
                self.timeline.forget_undos();
                self.problem = None;
            }
        }
    }

    fn replace_in_place(&mut self, scene: Box<dyn AnyScene>, step: u64) {
        self.timeline.restart(scene, Some(0));
        self.head_for(step);
        // The step is the same, so nothing should be seen to arrive.
        self.age = f32::INFINITY;
    }

    fn grant_new_value(&mut self, wish: NewValue, deadline: Deadline) -> Result {
        let has_settled = self.drag.is_none() && platform::now() > wish.made_at + SECONDS_TO_SETTLE;
        let result =
            self.change(&wish, if IS_WEB && has_settled { Deadline::NEVER } else { deadline });
        if result.as_ref().is_err_and(Error::is_unfinished) {
            // In a browser, the user has broken in, and must pause again.
            let made_at = if has_settled { platform::now() } else { wish.made_at };
            self.wish = Some(Wish::Option(NewValue { made_at, ..wish }));
            return Ok(());
        }
        self.parts.controls.wished = None;
        match result {
            Err(error) if wish.is_from_control => self.show_problem(wish.flag, &error),
            other => other?,
        }
        Ok(())
    }

    fn show_problem(&mut self, flag: &Flag, error: &Error) {
        let message = error.to_string();
        let message = message.strip_prefix("--").unwrap_or(&message).trim_end();
        // There is room for only one line beside a control.
        let (message, rest) = message.split_once('\n').unwrap_or((message, ""));
        if !rest.is_empty() {
            self.problem = Some(Problem::of(error));
        }
        // What makes a message so long is a list of all that could have been given.
        let message = match message.split_once("; ") {
            Some((cause, _)) if message.len() > LONGEST_PROBLEM => cause,
            _ => message,
        };
        self.parts.controls.problem = Some((flag.name, message.into()));
    }

    fn change(&mut self, wish: &NewValue, deadline: Deadline) -> Result {
        let NewValue { flag, value, .. } = wish;
        // Whoever types in their own numbers wants to see them worked on, and not the result.
        let is_typed = wish.is_from_control && matches!(flag.kind, Kind::Text { .. });
        let restarts = flag.change == Change::Restart || (is_typed && self.timeline.at_end());
        let scene = match flag.change {
            Change::Command => None,
            _ => Some(self.scene_with(flag, value.as_deref(), deadline)?),
        };
        // A lesson's problem may be in its own text, which no option mends.
        if scene.is_some() && (self.parts.lesson.is_none() || self.start().listing().runs_code) {
            self.problem = None;
        }
        if wish.amends {
            self.timeline.undo();
        }
        let revision = self.timeline.revision();
        match scene {
            None => {
                let value = value.clone().or(flag.usual()).unwrap_or_default();
                let motion = self.motion;
                self.scene_command(&format!("{} {value}", flag.name))?;
                // The command may have started the run again, which only a new file should do.
                if self.timeline.step() == 0 && !flag.names_a_file() {
                    self.set_motion(motion);
                    self.head_for(wish.step);
                }
            }
            Some(scene) if restarts => {
                self.timeline.restart(scene, None);
                self.play_from_start();
            }
            Some(scene) => {
                self.replace_in_place(scene, wish.step);
                if is_typed && self.timeline.at_end() {
                    self.play_from_start();
                }
            }
        }
        if let Some(drag) = &mut self.drag {
            drag.has_changed = self.timeline.revision() != revision;
        }
        Ok(())
    }

    fn play_from_start(&mut self) {
        self.head_for(0);
        let waits = self.scene().starts_paused() || platform::prefers_stillness();
        self.set_motion(if waits { Motion::Paused } else { Motion::Forward });
    }

    /// Step 0 as it would be if `flag` had `value`.
    fn scene_with(
        &self,
        flag: &Flag,
        value: Option<&str>,
        deadline: Deadline,
    ) -> Result<Box<dyn AnyScene>> {
        let start = self.start();
        let mut options = options_of(start);
        for other in flag.replaces {
            options.remove(other);
        }
        match value {
            Some(value) => options.set(flag.name, value),
            None => options.remove(flag.name),
        }
        let options = Options { patience: Some(deadline), ..options };
        self.reach().during(|| once_fetched(|| (start.listing().build)(&options)))
    }
}

/// What to give for `flag`, or nothing to leave it out.
fn new_value(flag: &Flag, typed: &str, options: &Options) -> Result<Option<String>> {
    let refuse = |cause: &dyn std::fmt::Display| {
        Error::usage(format!("--{} '{}': {cause}", flag.name, excerpt(typed)))
    };
    match (flag.kind, typed) {
        (Kind::Switch, "on" | "true" | "1") => Ok(Some(String::new())),
        (Kind::Switch, "off" | "false" | "0") => Ok(None),
        // Asking again for something that is shown from the start shows it again.
        (Kind::Switch, "") => {
            Ok((!options.has(flag.name) || flag.change == Change::Restart).then(String::new))
        }
        (Kind::Switch, _) => Err(refuse(&"expected on or off")),
        (Kind::Seed(_), "random") => Ok(Some(Seed::fresh().to_string())),
        (_, "") => Ok(None),
        _ if flag.names_a_file() => {
            let path = Reach::present().locate(typed).map_err(|cause| refuse(&cause))?;
            platform::note_input(&path);
            Ok(Some(name_of(path)))
        }
        _ => flag.checked(typed).map(Some),
    }
}
