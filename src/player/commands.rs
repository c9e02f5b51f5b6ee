//! The commands and keys that every scene has.

use super::{Clock, Motion, Player, Target};
use crate::scene::{AnyScene, Command, Effect, Help, Input, Key};
use crate::{Error, Result};

pub const COMMANDS: &[Help] = &[
    Help::new("play", "play forward"),
    Help::new("reverse", "play backward"),
    Help::new("pause", "stop playing, or stop a long seek"),
    Help::new("step [N]", "go forward"),
    Help::new("back [N]", "go back"),
    Help::new("seek N|end", "go to a step"),
    Help::new("goto N", "go to a step, and pause there"),
    Help::new("speed X|max", "play at X times the scene's own pace"),
    Help::new("restart", "go to step 0"),
    Help::new("undo", "take the last change back"),
    Help::new("report", "print the state as JSON"),
];

pub const KEYS: &[Help] = &[
    Help::new("Space", "play or pause"),
    Help::new("← →", "one step back or forward"),
    Help::new("PgUp PgDn", "a twentieth back or forward"),
    Help::new("↑ ↓  or  + −", "faster or slower"),
    Help::new("R", "play in reverse"),
    Help::new("Home End", "go to the start or the end"),
    Help::new("U  or  Ctrl+Z", "undo a change"),
];

/// What a command leaves for the application to do.
#[derive(Default)]
pub struct Reply {
    pub output: Option<String>,
    pub warning: Option<String>,
    pub copy: Option<String>,
    pub open: Option<Box<dyn AnyScene>>,
}

impl Player {
    /// Runs one of the scene's commands, or one of `COMMANDS`.
    pub fn command(&mut self, line: &str) -> Result<Reply> {
        let command = Command::new(line);
        if self.scene().listing().commands.iter().any(|help| help.name() == command.name()) {
            return self.scene_command(line);
        }
        let here = self.goal.filter(|&goal| goal != u64::MAX).unwrap_or(self.timeline.step());
        match command.name() {
            "play" => {
                if self.timeline.at_end() {
                    self.head_for(0);
                }
                self.set_motion(Motion::Forward);
            }
            "reverse" => self.set_motion(Motion::Reverse),
            "pause" => self.set_motion(Motion::Paused),
            name @ ("step" | "back") => {
                let steps = command.optional(0)?.unwrap_or(1);
                let go = if name == "step" { u64::saturating_add } else { u64::saturating_sub };
                let step = self.resolve(Target::Step(go(here, steps)))?;
                self.set_motion(Motion::Paused);
                self.head_for(step);
            }
            "seek" => self.seek(command.argument(0)?)?,
            "goto" => {
                let step = self.resolve(command.argument(0)?)?;
                self.set_motion(Motion::Paused);
                self.head_for(step);
            }
            "speed" => self.speed = command.argument(0)?,
            "restart" => self.head_for(0),
            "undo" => {
                let step = self.timeline.undo().ok_or_else(|| Error::new("nothing to undo"))?;
                self.set_motion(Motion::Paused);
                self.head_for(step);
            }
            "report" => return Ok(Reply { output: Some(self.report()), ..Reply::default() }),
            _ => return Err(command.unknown()),
        }
        Ok(Reply::default())
    }

    fn scene_command(&mut self, line: &str) -> Result<Reply> {
        let mut scene = self.scene().duplicate();
        let outcome = scene.run(&Command::new(line))?;
        let mut reply =
            Reply { output: outcome.output, warning: outcome.warning, ..Reply::default() };
        if matches!(outcome.effect, Effect::Edit | Effect::Restart) {
            (self.goal, self.clock, self.age) = (None, Clock::default(), 0.0);
        }
        match outcome.effect {
            Effect::Look => {}
            Effect::Edit | Effect::Restart if !self.has_steps() => {
                *self.timeline.scene_mut() = scene;
            }
            Effect::Edit => self.timeline.edit(scene, line),
            Effect::Restart => self.timeline.restart(scene),
            Effect::Copy(text) => reply.copy = Some(text),
            Effect::Open(scene) => reply.open = Some(scene),
        }
        if let Some(play) = outcome.play {
            self.set_motion(if play { Motion::Forward } else { Motion::Paused });
        }
        if let Some(step) = outcome.step {
            self.head_for(step);
        }
        Ok(reply)
    }

    /// The command of the key that starts `motion`, or stops it again.
    pub(super) fn toggle(&self, motion: Motion) -> &'static str {
        match motion {
            Motion::Reverse if self.motion != Motion::Reverse => "reverse",
            Motion::Forward if self.motion == Motion::Paused && !self.is_seeking() => "play",
            _ => "pause",
        }
    }

    /// Goes to the end, or as far as the scrub bar if there is none.
    pub(super) fn seek_last(&self) -> String {
        format!(
            "seek {}",
            self.resolve(Target::End).map_or(Target::Step(self.span()), |_| Target::End)
        )
    }
}

/// The command that one of `KEYS` stands for.
pub fn key_command(player: &Player, input: &Input) -> Option<String> {
    let page = player.span().div_ceil(20);
    Some(match input {
        Input::Char('u' | 'U') | Input::Key(Key::Undo) => "undo".into(),
        _ if !player.has_steps() => return None,
        Input::Char(' ') => player.toggle(Motion::Forward).into(),
        Input::Char('r' | 'R') => player.toggle(Motion::Reverse).into(),
        Input::Key(Key::Right) => "step".into(),
        Input::Key(Key::Left) => "back".into(),
        Input::Key(Key::PageDown) => format!("step {page}"),
        Input::Key(Key::PageUp) => format!("back {page}"),
        Input::Key(Key::Home) => "restart".into(),
        Input::Key(Key::End) => player.seek_last(),
        Input::Key(Key::Up) | Input::Char('+' | '=') => format!("speed {}", player.speed.faster()),
        Input::Key(Key::Down) | Input::Char('-') => format!("speed {}", player.speed.slower()),
        _ => return None,
    })
}
