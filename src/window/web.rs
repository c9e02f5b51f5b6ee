//! What the canvas needs from its page: the clipboard, dropped files and the address bar.

use macroquad::miniquad::conf::Conf;

use crate::Error;
use crate::app::{Activity, App, ClipboardRequest, Event};
use crate::platform::{self, Arrival};
use crate::scene::Input;

pub const CAN_QUIT: bool = false;

pub fn prepare(_: &mut Conf) {}

pub struct Host {
    /// The scene that the address bar names.
    scene: &'static str,
}

impl Host {
    pub fn start(app: &App) -> Self {
        Self { scene: app.player.scene().listing().name }
    }

    /// The browser sends its own paste event, with the text.
    pub fn paste_key(&mut self, _: &mut App) {}

    pub fn exchange(&mut self, app: &mut App) {
        match app.clipboard.take() {
            Some(ClipboardRequest::Paste) => platform::request_paste(),
            Some(ClipboardRequest::Copy(text)) => platform::copy(&text),
            None => {}
        }
        while let Some(arrival) = platform::take_arrival() {
            match arrival {
                Arrival::Text(text) => app.paste(text),
                Arrival::File(name) => app.event(Event::Input(Input::Drop(name))),
                Arrival::Refusal(cause) => app.refuse(&Error::new(cause)),
            }
        }
        let scene = app.player.scene().listing().name;
        if std::mem::replace(&mut self.scene, scene) != scene {
            platform::set_query(&format!("scene={scene}"));
        }
    }

    pub fn frame_took(&mut self, _seconds: f64) {}

    /// The browser paces the frames.
    pub fn rest(&self, _start: f64, _: Activity) {}
}
