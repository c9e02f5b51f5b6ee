//! What a window needs on a desktop: a display, the clipboard, drags, drops and a frame cap.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use macroquad::miniquad::{self, MouseButton, conf::Conf};

use super::drag::Drag;
use super::events::Report;
use super::lookout::Lookout;
use super::native::Native;
use super::sizing;
use super::system::System;
use crate::app::{Activity, App, ClipboardRequest, Event};
use crate::canvas::{Canvas, Rect, Size};
use crate::platform::{Orderable, Stamps, name_of, now};
use crate::scene::Input;
use crate::{Error, Result};

pub const CAN_QUIT: bool = true;
/// Vertical sync is not guaranteed, so frames are spaced at least this far apart, in seconds.
const SHORTEST_FRAME: f64 = 1.0 / 125.0;
const TICKING_FRAME: f64 = 1.0 / 20.0;

static OPENED: AtomicBool = AtomicBool::new(false);

/// Chooses the backend, and turns miniquad's panic for want of a display into a message.
pub fn prepare(conf: &mut Conf) {
    if System::current() == System::Wayland {
        conf.platform.linux_backend = miniquad::conf::LinuxBackend::WaylandWithX11Fallback;
    }
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if OPENED.load(Ordering::Relaxed) {
            return usual(panic);
        }
        let cause = panic.payload_as_str().unwrap_or("no display").trim_end_matches('.');
        crate::app::last_words(&format!(
            "cannot open a window ({cause}). With no display, use --export FILE, \
             --report or --no-window"
        ));
        std::process::exit(1);
    }));
}

pub fn set_full_screen(is_wanted: bool) {
    #[cfg(windows)]
    super::native::set_full_screen(is_wanted);
    #[cfg(not(windows))]
    miniquad::window::set_fullscreen(is_wanted);
}

pub fn show_pointer(is_shown: bool) {
    miniquad::window::show_mouse(is_shown);
}

pub fn dpi_scale() -> f32 {
    miniquad::window::dpi_scale()
}

fn suit_screen(size: Size, screen: Size) {
    let system = System::current();
    let Some(grown) = sizing::grown(system, size, dpi_scale(), screen) else {
        return;
    };
    miniquad::window::set_window_size(grown.width, grown.height);
    if system == System::Windows {
        // Windows placed the small window, and would let the large one hang off the screen. The
        // larger margin goes below, for the task bar.
        let (spare_width, spare_height) =
            (screen.width - grown.width, screen.height - grown.height);
        miniquad::window::set_window_position(spare_width / 2, spare_height / 4);
    }
}

pub struct Host {
    /// Our own line to the system, on X11 and Windows.
    native: Option<Native>,
    lookout: Option<Lookout>,
    drag: Drag,
    /// On X11, what was copied lasts only as long as this does.
    clipboard: Option<arboard::Clipboard>,
    /// The seconds that each frame took us, kept only when `KINEOGRAPH_FRAME_TIMES` is set.
    frame_times: Option<Vec<f64>>,
}

impl Host {
    pub fn start(app: &App) -> Self {
        let native = Native::connect();
        if let Some(native) = &native
            && app.has_usual_size()
        {
            suit_screen(app.first_size(), native.screen());
        }
        OPENED.store(true, Ordering::Relaxed);
        let frame_times = std::env::var_os("KINEOGRAPH_FRAME_TIMES").map(|_| Vec::new());
        // Elsewhere no other thread can wake the window.
        let lookout = native.as_ref().and_then(|_| Lookout::start());
        Self { native, lookout, drag: Drag::default(), clipboard: None, frame_times }
    }

    /// Leaves the `followed` files to the lookout, if there is one.
    pub fn has_to_stay_awake(&self, followed: &Stamps) -> bool {
        self.lookout.iter().for_each(|lookout| lookout.follow(followed));
        self.lookout.is_none() && !followed.is_empty()
    }

    /// Corrects a frame's reports, so that a drag goes on outside the window.
    pub fn follow_drag(&mut self, reports: Vec<Report>) -> Vec<Report> {
        // macOS and Wayland do this by themselves.
        let Some(native) = &self.native else { return reports };
        let sighting = if self.drag.is_held() { native.pointer() } else { None };
        // macroquad knows the button as of the last report, but forgets it outside the window.
        let (width, height) = miniquad::window::screen_size();
        let window = Rect::new(0.0, 0.0, width, height);
        let is_down_outside =
            sighting.is_some_and(|seen| seen.is_down && !window.contains(seen.at));
        let is_down = is_down_outside || macroquad::input::is_mouse_button_down(MouseButton::Left);
        let reports = self.drag.mend(reports, is_down, sighting);
        if self.drag.is_held() {
            // No event would wake the window while the pointer is outside.
            miniquad::window::schedule_update();
        }
        reports
    }

    fn clipboard(&mut self) -> Option<&mut arboard::Clipboard> {
        if self.clipboard.is_none() {
            self.clipboard = arboard::Clipboard::new().ok();
        }
        self.clipboard.as_mut()
    }

    pub fn paste_key(&mut self, app: &mut App) {
        // miniquad's own clipboard is the one that works on Wayland alone.
        let text = match self.clipboard() {
            Some(clipboard) => clipboard.get_text().ok(),
            None => miniquad::window::clipboard_get(),
        };
        match text {
            Some(text) => app.paste(text),
            None => app.refuse(&Error::new("the clipboard holds no text")),
        }
    }

    /// Serves the clipboard, and passes dropped files on.
    pub fn exchange(&mut self, app: &mut App) {
        match app.clipboard.take() {
            Some(ClipboardRequest::Paste) => self.paste_key(app),
            Some(ClipboardRequest::Copy(text)) => match self.clipboard() {
                Some(clipboard) => {
                    if let Err(cause) = clipboard.set_text(text) {
                        app.refuse(&Error::new(format!("cannot copy: {cause}")));
                    }
                }
                None => miniquad::window::clipboard_set(&text),
            },
            None => {}
        }
        while let Some(dropped) = self.take_drop() {
            match dropped {
                Ok(path) => app.event(Event::Input(Input::Drop(name_of(path)))),
                Err(error) => app.refuse(&error),
            }
        }
    }

    fn take_drop(&self) -> Option<Result<PathBuf>> {
        let files = macroquad::input::get_dropped_files();
        match files.into_iter().find_map(|file| file.path) {
            Some(path) => Some(Ok(path)),
            None => self.native.as_ref()?.take_drop(),
        }
    }

    /// A window has no way to a screen reader.
    pub fn tell(&mut self, _: &Canvas, _: &App) {}

    /// For the benchmark: prints the median and the 99th percentile of every 200 frames.
    pub fn frame_took(&mut self, seconds: f64) {
        let Some(times) = &mut self.frame_times else { return };
        times.push(seconds * 1000.0);
        if times.len() == 200 {
            times.order_by(f64::total_cmp);
            eprintln!("frame ms: median {:.2}, 99th percentile {:.2}", times[100], times[197]);
            times.clear();
        }
    }

    /// Sleeps out what is left of the frame that began at `start`.
    pub fn rest(&self, start: f64, activity: Activity) {
        let length = if activity == Activity::Ticking { TICKING_FRAME } else { SHORTEST_FRAME };
        std::thread::sleep(Duration::from_secs_f64((start + length - now()).max(0.0)));
    }
}
