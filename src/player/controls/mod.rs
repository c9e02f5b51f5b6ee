//! A control on the screen for each of a scene's options, and what the keys do to them.

mod scale;
mod view;

pub use scale::Scale;
pub use view::add_to;

use super::line_editor::LineEditor;
use super::{Player, options_of};
use crate::scene::flag::{Kind, rounded};
use crate::scene::{Flag, Input, Key, Options};

/// What the user is doing with the controls.
#[derive(Clone, Default)]
pub struct ControlState {
    /// The option that has the keys.
    pub focus: Option<&'static Flag>,
    /// What is being typed for it.
    pub draft: Option<LineEditor>,
    /// An option, and the value that it is about to get.
    pub wished: Option<(&'static str, String)>,
    /// An option, and why it did not take its last value.
    pub problem: Option<(&'static str, String)>,
}

/// The options that have a control.
pub fn flags(options: &Options) -> impl Iterator<Item = &'static Flag> + use<> {
    options.flags.iter().filter(|flag| flag.has_control)
}

impl ControlState {
    /// The value that the control of `flag` shows. A switch that is off has none, and nor has an
    /// option that does not count.
    fn shown(&self, flag: &Flag, options: &Options) -> Option<String> {
        let value = match &self.wished {
            Some((name, value)) if *name == flag.name => Some(value.clone()),
            _ if options.is_set_aside(flag) => None,
            _ => options.text(flag.name).map(String::from).or(flag.usual()),
        };
        match flag.kind {
            Kind::Number { .. } => value.map(|text| text.parse().map_or(text, rounded)),
            _ => value,
        }
    }

    fn has_focus(&self, flag: &Flag) -> bool {
        self.focus.is_some_and(|focus| focus.name == flag.name)
    }
}

impl Player {
    fn shown_value(&self, flag: &Flag) -> String {
        self.parts.controls.shown(flag, &options_of(self.scene())).unwrap_or_default()
    }

    /// Starts typing in the field of `flag`. A second time, it goes to the end of the text.
    pub fn edit_option(&mut self, flag: &'static Flag) {
        let controls = &mut self.parts.controls;
        if let Some(draft) = controls
            .draft
            .as_mut()
            .filter(|_| controls.focus.is_some_and(|it| it.name == flag.name))
        {
            draft.input(&Input::Key(Key::End));
            return;
        }
        self.leave_controls();
        self.parts.controls.draft = Some(LineEditor::selected(self.shown_value(flag)));
        self.parts.controls.focus = Some(flag);
    }

    /// Takes what was typed, and gives the keys back to the player.
    pub fn leave_controls(&mut self) {
        self.take_draft();
        (self.parts.controls.focus, self.parts.controls.draft) = (None, None);
    }

    /// Gives the option what was typed for it, and returns whether nothing was wrong with that.
    fn take_draft(&mut self) -> bool {
        let ControlState { focus: Some(flag), draft: Some(draft), .. } = &self.parts.controls
        else {
            return true;
        };
        let (flag, text) = (*flag, draft.text().trim().to_owned());
        self.parts.controls.problem = None;
        if text != self.shown_value(flag) {
            self.wish(flag, text);
        }
        self.parts.controls.problem.is_none()
    }

    /// Gives the keys to the next control. Returns whether the scene has any.
    pub fn focus_next_control(&mut self) -> bool {
        let all: Vec<_> = flags(self.scene().options()).collect();
        let present = all.iter().position(|flag| self.parts.controls.has_focus(flag));
        if !self.take_draft() {
            return true;
        }
        let next = all.get(present.map_or(0, |index| index + 1)).copied();
        (self.parts.controls.focus, self.parts.controls.draft) = (None, None);
        match next {
            Some(flag) if matches!(flag.kind, Kind::Text { .. } | Kind::Color(_)) => {
                self.edit_option(flag);
            }
            next => self.parts.controls.focus = next,
        }
        !all.is_empty()
    }

    /// Gives `input` to the control that has the keys, and returns whether it took it.
    pub fn control_key(&mut self, input: &Input) -> bool {
        let Some(flag) = self.parts.controls.focus else { return false };
        let is_typing = self.parts.controls.draft.is_some();
        match (input, flag.kind) {
            (Input::Drop(_), _) => return false,
            (Input::Key(Key::Escape), _) => self.parts.controls = ControlState::default(),
            (Input::Key(Key::Tab), _) => _ = self.focus_next_control(),
            (Input::Key(Key::Enter), _) if is_typing => {
                // A value that is refused stays, so that it can be mended.
                if self.take_draft() {
                    self.leave_controls();
                }
            }
            (Input::Key(Key::Undo), _) if is_typing => {
                self.parts.controls = ControlState::default();
                self.edit_option(flag);
            }
            _ if let Some(draft) = &mut self.parts.controls.draft => _ = draft.input(input),
            (Input::Key(Key::Right | Key::Up), _) => self.nudge(flag, 1),
            (Input::Key(Key::Left | Key::Down), _) => self.nudge(flag, -1),
            (Input::Key(Key::Enter) | Input::Char(' '), Kind::Switch | Kind::Choice(_)) => {
                self.nudge(flag, 1);
            }
            (Input::Key(Key::Enter), Kind::Seed(_)) => self.wish(flag, "random".into()),
            (
                Input::Char('0'..='9' | '-' | '.') | Input::Paste(_) | Input::Key(Key::Enter),
                Kind::Whole { .. } | Kind::Number { .. } | Kind::Seed(_),
            ) => {
                self.edit_option(flag);
                self.parts.controls.draft.as_mut().map(|draft| draft.input(input));
            }
            _ => return false,
        }
        true
    }

    /// Gives the option its next value, or if `way` is negative the one before.
    fn nudge(&mut self, flag: &'static Flag, way: i64) {
        let present = self.shown_value(flag);
        let value = match flag.kind {
            // An option that did not count comes back as it usually is.
            _ if let (Some(usual), "") = (flag.usual(), present.as_str()) => usual,
            _ if let Some(scale) = Scale::of(flag) => {
                scale.beside(present.parse().unwrap_or_default(), way).to_string()
            }
            Kind::Switch if options_of(self.scene()).has(flag.name) => "off".into(),
            Kind::Switch => "on".into(),
            Kind::Choice(words) if !words.is_empty() => {
                let index = words.iter().position(|&word| word == present).unwrap_or(0);
                words[(index as i64 + way).rem_euclid(words.len() as i64) as usize].into()
            }
            Kind::Seed(_) => present.parse().unwrap_or(0u64).saturating_add_signed(way).to_string(),
            _ => return,
        };
        if value != present {
            self.wish(flag, value);
        }
    }

    /// Moves the slider of `flag` to `share` of its length.
    pub fn slide(&mut self, flag: &'static Flag, share: f32) {
        let Some(value) = Scale::of(flag).map(|scale| scale.value_at(share.into())) else { return };
        if rounded(value) != self.shown_value(flag) {
            self.wish(flag, value.to_string());
        }
    }
}
