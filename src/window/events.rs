//! miniquad's events, in their order, as the application's.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use crate::app::Event;
use crate::canvas::Point;
use crate::platform::IS_WEB;
use crate::scene::{Input, Key};

pub enum Report {
    Event(Event),
    Paste,
    Quit,
}

pub struct Events {
    subscriber: usize,
    reports: Vec<Report>,
    /// A touchpad scrolls in slivers, which add up to notches here.
    wheel: f32,
}

impl Events {
    pub fn new() -> Self {
        Self { subscriber: register_input_subscriber(), reports: Vec::new(), wheel: 0.0 }
    }

    pub fn take(&mut self) -> Vec<Report> {
        repeat_all_miniquad_input(self, self.subscriber);
        // macroquad keeps its own copy of what was typed until someone takes it.
        macroquad::input::clear_input_queue();
        std::mem::take(&mut self.reports)
    }

    fn push(&mut self, event: Event) {
        self.reports.push(Report::Event(event));
    }
}

/// Ctrl with Alt is AltGr on Windows, which types.
fn is_shortcut(held: KeyMods) -> bool {
    (held.ctrl && !held.alt) || held.logo
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        // Only the latest of several moves matters, and each may cost a seek.
        self.reports.pop_if(|last| matches!(last, Report::Event(Event::Move(_))));
        self.push(Event::Move(Point::new(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.push(Event::Press(Point::new(x, y)));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.push(Event::Release(Point::new(x, y)));
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        let notch = if cfg!(target_os = "linux") {
            1.0
        } else if IS_WEB {
            50.0
        } else {
            30.0
        };
        self.wheel += y / notch;
        if self.wheel.abs() >= 1.0 {
            let direction = std::mem::take(&mut self.wheel).signum();
            self.push(Event::Wheel(direction));
        }
    }

    /// macroquad has already reported the touch as the mouse.
    fn touch_event(&mut self, phase: TouchPhase, _: u64, _: f32, _: f32) {
        if matches!(phase, TouchPhase::Ended | TouchPhase::Cancelled) {
            self.push(Event::Leave);
        }
    }

    fn char_event(&mut self, symbol: char, held: KeyMods, _: bool) {
        // macOS reports the arrow keys as private-use characters.
        let types = !symbol.is_control() && !('\u{E000}'..='\u{F8FF}').contains(&symbol);
        if types && !is_shortcut(held) {
            self.push(Event::Input(Input::Char(symbol)));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, _: bool) {
        let key = match (code, is_shortcut(held)) {
            (KeyCode::V, true) => return self.reports.push(Report::Paste),
            (KeyCode::Q, true) => return self.reports.push(Report::Quit),
            (KeyCode::C, true) => Key::Copy,
            (KeyCode::Z, true) if !held.shift => Key::Undo,
            (KeyCode::Z | KeyCode::Y, true) => Key::Redo,
            (KeyCode::Left, _) => Key::Left,
            (KeyCode::Right, _) => Key::Right,
            (KeyCode::Up, _) => Key::Up,
            (KeyCode::Down, _) => Key::Down,
            (KeyCode::Home, _) => Key::Home,
            (KeyCode::End, _) => Key::End,
            (KeyCode::PageUp, _) => Key::PageUp,
            (KeyCode::PageDown, _) => Key::PageDown,
            (KeyCode::Enter | KeyCode::KpEnter, _) => Key::Enter,
            (KeyCode::Escape, _) => Key::Escape,
            (KeyCode::Tab, _) => Key::Tab,
            (KeyCode::Backspace, _) => Key::Backspace,
            (KeyCode::Delete, _) => Key::Delete,
            _ => return,
        };
        self.push(Event::Input(Input::Key(key)));
    }
}
