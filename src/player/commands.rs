//! The commands that every scene has, and how a scene's own are run.

use std::fmt;
use std::str::FromStr;

use super::{Clock, Hunt, Motion, Player, SLICE, Speed, Target, no_code};
use crate::platform::Deadline;
use crate::scene::{AnyScene, Command, Effect, Saved};
use crate::{Error, Result};

/// Put before a command's name, it asks for the shared command even if the scene has its own.
pub const SHARED_PREFIX: char = '/';

crate::commands! {
    #[derive(Clone, Debug, PartialEq)]
    pub enum PlayerCommand {
        /// play forward
        "play" => Play,
        /// play backward
        "reverse" => Reverse,
        /// stop playing, or stop a long seek
        "pause" => Pause,
        /// go forward
        "step" => Step(steps: Option<u64> = optional("N")),
        /// go back
        "back" => Back(steps: Option<u64> = optional("N")),
        /// go to a step
        "seek" => Seek(target: Target = word("N|end")),
        /// go to a step, and pause there
        "goto" => Goto(target: Target = word("N")),
        /// go to the next moment that matters, and pause
        "next" => Next(kind: Option<String> = optional("KIND")),
        /// go to the moment before, and pause
        "previous" => Previous(kind: Option<String> = optional("KIND")),
        /// list the kinds of moment
        "moments" => Moments,
        /// show or hide the code
        "code" => Code(switch: Switch = word("on|off")),
        /// show or fold the statements that only narrate
        "narration" => Narration(switch: Switch = word("on|off")),
        /// go to the next time that line N of the code runs
        "line" => Line(number: usize = word("N")),
        /// scroll the code to its row N
        "listing" => Listing(row: usize = word("N")),
        /// play at X times the scene's own pace
        "speed" => Speed(speed: Speed = word("X|max")),
        /// go to step 0
        "restart" => Restart,
        /// change one of the scene's own options, as its control does
        "option" => Option(name: String = word("NAME"), value: String = any("VALUE")),
        /// list them, with their values
        "options" => Options,
        /// take the last change back
        "undo" => Undo,
        /// print the state as JSON
        "report" => Report,
    }
}

crate::choices! { pub enum Switch { On = "on", Off = "off" } }

/// The argument of `page`, which the application obeys.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PageTurn {
    To(usize),
    Next,
    Previous,
}

impl PageTurn {
    pub fn command(self) -> String {
        format!("page {self}")
    }
}

impl FromStr for PageTurn {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "next" => Ok(Self::Next),
            "previous" => Ok(Self::Previous),
            _ => text.parse().map(Self::To).map_err(|_| "expected a number, next or previous"),
        }
    }
}

impl fmt::Display for PageTurn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::To(number) => number.fmt(f),
            Self::Next => f.write_str("next"),
            Self::Previous => f.write_str("previous"),
        }
    }
}

/// What a command leaves for the application to do.
#[derive(Default)]
pub struct Reply {
    pub output: Option<String>,
    pub warning: Option<String>,
    pub copy: Option<String>,
    pub open: Option<Box<dyn AnyScene>>,
    pub save: Option<(String, Saved)>,
}

impl Player {
    pub fn obey(&mut self, command: PlayerCommand) -> Result<Reply> {
        // Steps that are asked for during a seek count from where that is going.
        let here = self.destination();
        match command {
            PlayerCommand::Play => {
                match self.page_steps() {
                    Some((first, last)) if here == last => self.head_for(first),
                    None if self.timeline.at_end() => self.head_for(0),
                    _ => {}
                }
                self.stop_at = self.page_steps().map(|(_, last)| last).or(self.stop_at);
                self.set_motion(Motion::Forward);
            }
            PlayerCommand::Reverse => self.set_motion(Motion::Reverse),
            PlayerCommand::Pause => self.set_motion(Motion::Paused),
            PlayerCommand::Step(steps) => {
                self.pause_at(Target::Step(here.saturating_add(steps.unwrap_or(1))))?;
            }
            PlayerCommand::Back(steps) => {
                self.pause_at(Target::Step(here.saturating_sub(steps.unwrap_or(1))))?;
            }
            PlayerCommand::Seek(target) => self.seek(target)?,
            PlayerCommand::Goto(target) => self.pause_at(target)?,
            PlayerCommand::Next(kind) => self.hunt(Hunt::next_moment(&self.timeline, kind)?)?,
            PlayerCommand::Previous(kind) => {
                self.hunt(Hunt::previous_moment(&self.timeline, kind)?)?;
            }
            PlayerCommand::Line(number) => {
                self.hunt(Hunt::next_run_of_line(&self.timeline, number, self.parts.narration)?)?;
            }
            PlayerCommand::Moments => {
                let kinds: Vec<_> = self.scene().moments().iter().map(|(kind, _)| *kind).collect();
                let output = (!kinds.is_empty()).then(|| kinds.join("\n"));
                return Ok(Reply { output, ..Reply::default() });
            }
            PlayerCommand::Code(Switch::On) if self.scene().code().is_none() => {
                return Err(no_code());
            }
            PlayerCommand::Code(switch) => self.parts.code = Some(switch == Switch::On),
            PlayerCommand::Narration(switch) => {
                (self.parts.narration, self.parts.code_scroll) = (switch == Switch::On, None);
            }
            PlayerCommand::Listing(row) => self.parts.code_scroll = Some(row.saturating_sub(1)),
            PlayerCommand::Speed(speed) => self.speed = speed,
            PlayerCommand::Option(name, value) => self.set_option(&name, &value)?,
            PlayerCommand::Options => {
                return Ok(Reply { output: self.list_options(), ..Reply::default() });
            }
            PlayerCommand::Restart => self.head_for(0),
            PlayerCommand::Undo if self.has_wish() => self.drop_wish(),
            #[cfg(target_arch = "wasm32")]
            PlayerCommand::Undo if self.can_undo() && !self.timeline.can_undo() => {
                crate::platform::reload_at(&self.before_reload.join("\n"));
            }
            PlayerCommand::Undo => {
                let step = self.timeline.undo().ok_or_else(|| Error::new("nothing to undo"))?;
                self.parts.controls.problem = None;
                self.set_motion(Motion::Paused);
                self.head_for(step);
            }
            PlayerCommand::Report => {
                return Ok(Reply { output: Some(self.report()), ..Reply::default() });
            }
        }
        Ok(Reply::default())
    }

    fn hunt(&mut self, hunt: Hunt) -> Result {
        self.set_motion(Motion::Paused);
        self.hunt = Some(hunt);
        self.pursue(Deadline::after(SLICE));
        self.take_miss()
    }

    fn pause_at(&mut self, target: Target) -> Result {
        let step = self.resolve(target)?;
        self.set_motion(Motion::Paused);
        self.head_for(step);
        Ok(())
    }

    /// Runs one of the scene's own commands. It is tried on a clone, so a refusal changes nothing.
    pub fn scene_command(&mut self, line: &str) -> Result<Reply> {
        self.reach().during(|| self.try_on_a_clone(line))
    }

    fn try_on_a_clone(&mut self, line: &str) -> Result<Reply> {
        let command = Command::new(line);
        let mut scene = self.scene().duplicate();
        let outcome = scene.command(&command)?;
        if matches!(outcome.effect, Effect::Edit | Effect::Restart) {
            self.goal = None;
            self.hunt = None;
            self.clock = Clock::default();
            self.age = 0.0;
        }

        let mut reply =
            Reply { output: outcome.output, warning: outcome.warning, ..Reply::default() };
        match outcome.effect {
            Effect::Copy(text) => reply.copy = Some(text),
            Effect::Open(other) => reply.open = Some(other),
            Effect::Save(name, saved) => reply.save = Some((name, saved)),
            _ if !self.has_steps() => *self.timeline.scene_mut() = scene,
            Effect::Look => {}
            Effect::Edit => {
                let line = outcome.logged_as.as_deref().unwrap_or(line);
                self.timeline.edit(scene, line, outcome.future_delay);
            }
            Effect::Restart => self.timeline.restart(scene, outcome.future_delay),
        }
        if let Some(play) = outcome.play {
            self.set_motion(if play { Motion::Forward } else { Motion::Paused });
        }
        if let Some(step) = outcome.step {
            self.head_for(step);
        }
        Ok(reply)
    }
}
