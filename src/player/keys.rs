//! The keys that every scene has, and the commands that they stand for.

use super::{Motion, Player, PlayerCommand, Target};
use crate::scene::{Help, Input, Key};

/// PgUp and PgDn cross the scrub bar in this many presses.
const PAGES: u64 = 20;

pub const KEYS: &[Help] = &[
    Help::new("Space", "play or pause"),
    Help::new("← →", "one step back or forward"),
    Help::new("PgUp PgDn", "a twentieth back or forward"),
    Help::new(",  .", "the previous or the next moment that matters"),
    Help::new("C", "show or hide the code"),
    Help::new("↑ ↓  or  + −", "faster or slower"),
    Help::new("R", "play in reverse"),
    Help::new("Home End", "go to the start or the end"),
    Help::new("Tab", "the next option; then type, or ← →"),
    Help::new("U  or  Ctrl+Z", "undo a change"),
];

/// The command that one of `KEYS` stands for.
pub fn key_command(player: &Player, input: &Input) -> Option<PlayerCommand> {
    let (first, last) = player.span().into_inner();
    let page = (last - first).div_ceil(PAGES);
    Some(match input {
        Input::Char('u' | 'U') | Input::Key(Key::Undo) => PlayerCommand::Undo,
        _ if !player.has_steps() => return None,
        Input::Char(' ') => player.toggle(Motion::Forward),
        Input::Char('r' | 'R') => player.toggle(Motion::Reverse),
        Input::Char('.' | '>') => PlayerCommand::Next(None),
        Input::Char(',' | '<') => PlayerCommand::Previous(None),
        Input::Key(Key::Right) => PlayerCommand::Step(None),
        Input::Key(Key::Left) => PlayerCommand::Back(None),
        Input::Key(Key::PageDown) => PlayerCommand::Step(Some(page)),
        Input::Key(Key::PageUp) => PlayerCommand::Back(Some(page)),
        Input::Key(Key::Home) => player.seek_first(),
        Input::Key(Key::End) => player.seek_last(),
        Input::Key(Key::Up) | Input::Char('+' | '=') => PlayerCommand::Speed(player.speed.faster()),
        Input::Key(Key::Down) | Input::Char('-') => PlayerCommand::Speed(player.speed.slower()),
        _ => return None,
    })
}

impl Player {
    /// The command that starts `motion`, or stops it again.
    pub(super) fn toggle(&self, motion: Motion) -> PlayerCommand {
        let at_rest = self.motion == Motion::Paused && !self.is_seeking();
        match motion {
            Motion::Reverse if self.motion != Motion::Reverse => PlayerCommand::Reverse,
            Motion::Forward if at_rest => PlayerCommand::Play,
            _ => PlayerCommand::Pause,
        }
    }

    /// The command that goes to where the scrub bar starts.
    pub(super) fn seek_first(&self) -> PlayerCommand {
        match *self.span().start() {
            0 => PlayerCommand::Restart,
            first => PlayerCommand::Seek(Target::Step(first)),
        }
    }

    /// The command that goes to where it ends. If that is not the run's end it stops there, since
    /// playing on would stretch the bar.
    pub(super) fn seek_last(&self) -> PlayerCommand {
        let stops_early = self.page_steps().is_some_and(|(_, last)| last != u64::MAX);
        if stops_early || self.resolve(Target::End).is_err() {
            PlayerCommand::Goto(Target::Step(*self.span().end()))
        } else {
            PlayerCommand::Seek(Target::End)
        }
    }
}
