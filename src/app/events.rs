//! Turns what the window reports into commands.

use super::export_panel::Setting;
use super::{App, AppCommand, Overlay};
use crate::Result;
use crate::canvas::{Action, Hotspot, Point, Rect};
use crate::export::Format;
use crate::player::{self, Motion, PageTurn, Target};
use crate::scene::{Input, Key, Response};

/// A press that moves further than this many of the display's pixels is a drag, and not a click.
const SLOP: f32 = 8.0;
/// A slider follows a press that has moved sideways by this much.
const LEAST_SLIDE: f32 = 3.0;
/// The two halves of a double tap may be this far apart, in the same pixels.
const DOUBLE_TAP_SLOP: f32 = 32.0;

/// Positions are in device pixels.
pub enum Event {
    Move(Point),
    Press(Point),
    Release(Point),
    /// The pointer is gone, so nothing is hovered. If it was down, that ends with no click.
    Leave,
    Wheel(f32),
    Input(Input),
}

/// What the pointer went down on.
pub(super) enum Grab {
    Stage {
        from: Point,
        /// Until then the scene is told of no movement, so that an unsteady tap is still a tap.
        is_drag: bool,
    },
    Scrub {
        track: Rect,
        /// The steps that the bar covered when it was grabbed.
        span: std::ops::RangeInclusive<u64>,
        resume: Motion,
    },
    /// An option's slider, whose track is in device pixels.
    Slider { name: &'static str, track: Rect },
    /// The console's lines, which scroll.
    Console,
    /// Anything else: a click if it stays put, and in the panel a scroll if it does not.
    Page { from: Point, target: Option<Hotspot>, in_panel: bool },
}

impl App {
    pub fn event(&mut self, event: Event) {
        if self.screen.is_none() {
            return;
        }
        if !matches!(event, Event::Input(_) | Event::Leave) {
            self.pointer_rest = 0.0;
        }
        let result = match event {
            Event::Move(point) => self.moved(point),
            Event::Press(point) => self.pressed(point),
            Event::Release(point) => self.released(point),
            Event::Leave => return self.let_go(),
            Event::Wheel(amount) => self.wheel(amount),
            Event::Input(input) => self.key(&input),
        };
        if let Err(error) = result {
            self.refuse(&error);
        }
    }

    /// Runs a command that came from a key or a click, which also clears an earlier message.
    fn act(&mut self, command: impl Into<String>) -> Result {
        self.toast = None;
        self.command(&command.into())
    }

    fn key(&mut self, input: &Input) -> Result {
        let is_covered = self.overlay.is_some();
        if !is_covered && self.player.control_key(input) {
            self.actions += 1;
            return Ok(());
        }
        match *input {
            Input::ShiftDigit(_) if is_covered => return Ok(()),
            Input::ShiftArrow(_) if !is_covered && self.offer(input)? => return Ok(()),
            Input::ShiftArrow(key) => return self.key(&Input::Key(key)),
            _ => {}
        }
        let escape = *input == Input::Key(Key::Escape);
        let is_arrival = matches!(input, Input::Drop(_) | Input::Paste(_));
        if is_arrival && !self.console_is_open() {
            self.overlay = None;
            return self.hand_over(input);
        }
        if matches!((&self.overlay, input), (Some(Overlay::Export), Input::Key(Key::Enter))) {
            self.overlay = None;
            return self.act(AppCommand::Exports(Some(Setting::Save), None));
        }
        if self.overlay.is_some()
            && (escape || *input == Input::Char('`') || !self.console_is_open())
        {
            self.overlay = None;
            return Ok(());
        }
        if escape && (self.job.is_some() || self.player.is_seeking() || self.player.has_wish()) {
            self.stop();
            return Ok(());
        }
        if self.console_is_open() && !escape {
            let line = self.prompt.input(input, &self.commands(), &mut self.output);
            return line.map_or(Ok(()), |line| self.command(&line));
        }
        // A clicker sends these, whatever the scene would make of them.
        if self.player.parts.lesson.is_some()
            && let Input::Key(key @ (Key::PageUp | Key::PageDown)) = *input
        {
            let turn = if key == Key::PageUp { PageTurn::Previous } else { PageTurn::Next };
            return self.act(AppCommand::Page(turn));
        }
        if let Some(line) = self.player.parts.quiz.as_ref().and_then(|it| it.key_command(input)) {
            return self.act(line);
        }
        if self.offer(input)? {
            return Ok(());
        }
        match input {
            Input::Char('c' | 'C') if self.player.has_steps() => {
                let page = self.screen.as_ref().map(|it| it.layout.page).unwrap_or_default();
                self.act(self.code_switch(page))
            }
            // Inside another page, Tab leads on through that page.
            Input::Key(Key::Tab) if !self.settings.embed && !self.settings.bare => {
                self.player.focus_next_control();
                Ok(())
            }
            Input::Char('?') => self.act(AppCommand::Keys),
            Input::Char('s' | 'S') => self.act(AppCommand::Save(Format::Png)),
            Input::Char('g' | 'G') => self.act(AppCommand::Save(Format::Gif)),
            Input::Char('x' | 'X') => self.act(AppCommand::Exports(None, None)),
            Input::Char('t' | 'T') => self.act(AppCommand::Theme(self.settings.theme().other())),
            Input::Char('f' | 'F') => self.act(AppCommand::FullScreen),
            _ if escape && self.is_full_screen => self.act(AppCommand::FullScreen),
            Input::Char('`' | '~' | ':') => self.act(AppCommand::Console),
            _ if escape && !self.beneath.is_empty() => self.act(AppCommand::Close),
            _ => player::key_command(&self.player, input).map_or(Ok(()), |line| self.act(line)),
        }
    }

    /// Gives the scene its chance at `input`, and returns whether it took it.
    pub(super) fn offer(&mut self, input: &Input) -> Result<bool> {
        match self.answer_to(input) {
            Response::Ignored => Ok(false),
            Response::Handled => {
                self.actions += 1;
                Ok(true)
            }
            Response::Run(line) => self.act(line).map(|()| true),
        }
    }

    pub(super) fn answer_to(&self, input: &Input) -> Response {
        let stage = self.screen.as_ref().map(|screen| screen.layout.stage).unwrap_or_default();
        self.player.scene().input(input, stage)
    }

    /// Whether two points are at most this many of the display's `pixels` apart.
    fn is_within(&self, pixels: f32, from: Point, to: Point) -> bool {
        let dpi_scale = self.screen.as_ref().map_or(1.0, |screen| screen.dpi_scale);
        (to - from).length() <= pixels * dpi_scale
    }

    pub(super) fn on_stage(&self, device: Point) -> Point {
        self.screen.as_ref().map_or(device, |screen| screen.layout.stage_units.undo(device))
    }

    /// Whether `device` is over the stage, and whether it is over the panel.
    pub(super) fn region(&self, device: Point) -> (bool, bool) {
        let Some(screen) = self.screen.as_ref().filter(|_| self.overlay.is_none()) else {
            return (false, false);
        };
        let in_panel = screen.layout.panel.contains(device * (1.0 / screen.scale));
        (screen.layout.stage.contains(self.on_stage(device)), in_panel)
    }

    /// The topmost hotspot at `device` that is for the wheel, or that is not.
    pub(super) fn hotspot(&self, device: Point, wheel: bool) -> Option<Hotspot> {
        let mut hotspots = self.screen.iter().flat_map(|screen| &screen.hotspots);
        let fits = |hotspot: &&Hotspot| matches!(hotspot.action, Action::Wheel(..)) == wheel;
        hotspots.rfind(|hotspot| fits(hotspot) && hotspot.rect.contains(device)).cloned()
    }

    fn pressed(&mut self, from: Point) -> Result {
        self.pointer = Some(from);
        // What a double click's first half has opened must not get the second.
        if self.last_switch.is_some_and(|(place, _)| self.is_within(DOUBLE_TAP_SLOP, place, from)) {
            return Ok(());
        }
        self.last_switch = None;
        let (on_stage, in_panel) = self.region(from);
        self.is_in_hand = on_stage || in_panel || self.console_is_open();
        let target = self.hotspot(from, false);
        if !matches!(target, Some(Hotspot { action: Action::Type(_), .. }))
            && self.overlay.is_none()
        {
            self.player.leave_controls();
        }
        match target {
            Some(Hotspot { rect, action: Action::Scrub }) => {
                let (span, resume) = (self.player.span(), self.player.motion());
                self.grab = Some(Grab::Scrub { track: rect, span, resume });
                self.player.set_motion(Motion::Paused);
                self.moved(from)
            }
            None if self.console_is_open() => {
                self.grab = Some(Grab::Console);
                Ok(())
            }
            None if on_stage => {
                self.grab = Some(Grab::Stage { from, is_drag: false });
                self.offer(&Input::Press(self.on_stage(from))).map(drop)
            }
            target => {
                self.grab = Some(Grab::Page { from, target, in_panel });
                Ok(())
            }
        }
    }

    fn moved(&mut self, to: Point) -> Result {
        let last = self.pointer.replace(to).unwrap_or(to);
        let scale = self.screen.as_ref().map_or(1.0, |screen| screen.scale);
        let began_on_stage =
            matches!(self.grab, Some(Grab::Page { from, .. }) if self.region(from).0);
        let has_strayed = match self.grab {
            Some(Grab::Stage { from, .. } | Grab::Page { from, .. }) => {
                !self.is_within(SLOP, from, to)
            }
            _ => false,
        };
        match &mut self.grab {
            Some(Grab::Stage { from, is_drag }) if *is_drag || has_strayed => {
                let last = if std::mem::replace(is_drag, true) { last } else { *from };
                self.offer(&Input::Drag(self.on_stage(last), self.on_stage(to)))?;
            }
            Some(Grab::Scrub { track, span, .. }) => {
                let share = f64::from((to.x - track.x) / track.width).clamp(0.0, 1.0);
                let step =
                    span.start() + (share * (span.end() - span.start()) as f64).round() as u64;
                self.actions += 1;
                self.player.seek(Target::Step(step))?;
            }
            &mut Some(Grab::Slider { name, track }) => self.slide(name, track, to)?,
            // A finger that goes up or down from a slider scrolls the panel instead.
            &mut Some(Grab::Page {
                from,
                target: Some(Hotspot { action: Action::Slide { name, track }, .. }),
                ..
            }) if (to.x - from.x).abs() > (to.y - from.y).abs().max(LEAST_SLIDE * scale) => {
                self.grab = Some(Grab::Slider { name, track });
                self.player.set_dragging(true);
                self.slide(name, track, to)?;
            }
            Some(Grab::Console) => self.prompt.drag((to.y - last.y) / scale),
            Some(Grab::Page { target, in_panel: true, .. }) => {
                target.take_if(|_| has_strayed);
                if target.is_none() {
                    self.scroll_panel((last.y - to.y) / scale);
                }
            }
            // A drag that leaves a clickable part of the stage is no click, and goes to the scene.
            &mut Some(Grab::Page { from, target: Some(Hotspot { rect, .. }), .. })
                if !rect.contains(to) && has_strayed && began_on_stage =>
            {
                self.grab = Some(Grab::Stage { from, is_drag: true });
                self.offer(&Input::Press(self.on_stage(from)))?;
                self.offer(&Input::Drag(self.on_stage(from), self.on_stage(to)))?;
            }
            _ => {}
        }
        Ok(())
    }

    fn released(&mut self, to: Point) -> Result {
        let layers = |app: &Self| {
            (app.beneath.len(), app.overlay.as_ref().map(std::mem::discriminant), app.job.is_some())
        };
        let before = layers(self);
        let result = match self.grab.take() {
            Some(Grab::Stage { from, is_drag }) => {
                let is_tap = !is_drag && self.is_within(SLOP, from, to);
                let to = if is_tap { from } else { to };
                self.offer(&Input::Release(self.on_stage(from), self.on_stage(to))).map(drop)
            }
            Some(Grab::Scrub { resume, .. }) => {
                self.player.resume(resume);
                Ok(())
            }
            Some(Grab::Page { from, target, .. }) => {
                let is_tap = self.is_within(SLOP, from, to);
                self.clicked(target.filter(|target| is_tap || target.rect.contains(to)), to)
            }
            Some(Grab::Slider { .. }) => {
                self.player.set_dragging(false);
                Ok(())
            }
            Some(Grab::Console) | None => Ok(()),
        };
        if layers(self) != before {
            self.last_switch = Some((to, 0.0));
        }
        result
    }

    fn let_go(&mut self) {
        self.pointer = None;
        self.player.set_dragging(false);
        if let Some(Grab::Scrub { resume, .. }) = self.grab.take() {
            self.player.resume(resume);
        }
    }

    /// Whether the click that was just handled has changed what is under the pointer.
    #[cfg(target_arch = "wasm32")]
    pub fn has_just_switched(&self) -> bool {
        self.last_switch.is_some_and(|(_, age)| age == 0.0)
    }

    fn clicked(&mut self, target: Option<Hotspot>, place: Point) -> Result {
        if !matches!(target, Some(Hotspot { action: Action::Toggle(_), .. })) {
            self.overlay.take_if(|overlay| !matches!(overlay, Overlay::Console));
        }
        let Some(Hotspot { rect, action }) = target else { return Ok(()) };
        match action {
            Action::Run(line) | Action::Toggle(line) => self.act(line)?,
            Action::Open(menu) => self.overlay = Some(Overlay::Menu { menu, button: Some(rect) }),
            Action::Slide { name, track } => self.slide(name, track, place)?,
            Action::Type(name) => self.player.edit_option(self.flag(name)?),
            Action::ChooseFile(name) => {
                self.player.parts.controls.focus = Some(self.flag(name)?);
                self.act(AppCommand::Choose)?;
            }
            Action::Visit(address) => crate::platform::visit(&address)
                .map_err(|cause| crate::Error::new(format!("cannot open {address}: {cause}")))?,
            Action::Reveal(distance) => self.scroll_panel(distance),
            Action::Wheel(..) | Action::Scrub => {}
        }
        Ok(())
    }

    fn wheel(&mut self, amount: f32) -> Result {
        let Some(pointer) = self.pointer else { return Ok(()) };
        if self.console_is_open() {
            return self.key(&Input::Wheel(pointer, amount));
        }
        match (self.hotspot(pointer, true), self.region(pointer)) {
            (Some(Hotspot { action: Action::Wheel(up, down), .. }), _) => {
                self.command(if amount > 0.0 { &up } else { &down })?;
            }
            (_, (true, _)) => _ = self.offer(&Input::Wheel(self.on_stage(pointer), amount))?,
            (_, (_, true)) => self.scroll_panel(-amount * 48.0),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn scroll_panel(&mut self, distance: f32) {
        let most = self.screen.as_ref().map_or(0.0, |screen| screen.layout.panel_overflow);
        self.player.scroll = (self.player.scroll + distance).min(most).max(0.0);
    }
}
