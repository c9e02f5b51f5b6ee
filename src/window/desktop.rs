//! What a window needs on a desktop: a display, the clipboard, dropped files and a frame cap.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use macroquad::miniquad::{self, conf::Conf};

use crate::Error;
use crate::app::{Activity, App, ClipboardRequest, Event};
use crate::platform::now;
use crate::scene::Input;

pub const CAN_QUIT: bool = true;
/// Vertical sync is not guaranteed, so frames are spaced at least this far apart, in seconds.
const SHORTEST_FRAME: f64 = 1.0 / 125.0;
const TICKING_FRAME: f64 = 1.0 / 20.0;

static OPENED: AtomicBool = AtomicBool::new(false);

/// Chooses the backend, and turns miniquad's panic for want of a display into a message.
pub fn prepare(conf: &mut Conf) {
    let set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if set("WAYLAND_DISPLAY") && !set("DISPLAY") {
        conf.platform.linux_backend = miniquad::conf::LinuxBackend::WaylandWithX11Fallback;
    }
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if OPENED.load(Ordering::Relaxed) {
            return usual(panic);
        }
        let cause = panic.payload_as_str().unwrap_or("no display").trim_end_matches('.');
        crate::app::last_words(&format!(
            "cannot open a window ({cause}). With no display, use --export FILE.png or FILE.gif, \
             --report or --no-window"
        ));
        std::process::exit(1);
    }));
}

pub struct Host {
    /// On X11, what was copied lasts only as long as this does.
    clipboard: Option<arboard::Clipboard>,
    /// The seconds that each frame took us, kept only when `KINEOGRAPH_FRAME_TIMES` is set.
    frame_times: Option<Vec<f64>>,
}

impl Host {
    pub fn start(app: &App) -> Self {
        // X11 sizes a new window in device pixels, which leaves it cramped at high dpi.
        let dpi_scale = miniquad::window::dpi_scale();
        if cfg!(target_os = "linux") && dpi_scale > 1.0 && app.has_usual_size() {
            let size = app.first_size().rect();
            let grown = |side: f32| (side * (dpi_scale * 0.875).max(1.0)) as u32;
            miniquad::window::set_window_size(grown(size.width), grown(size.height));
        }
        OPENED.store(true, Ordering::Relaxed);
        let frame_times = std::env::var_os("KINEOGRAPH_FRAME_TIMES").map(|_| Vec::new());
        Self { clipboard: None, frame_times }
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
        let dropped = macroquad::input::get_dropped_files().into_iter().find_map(|file| file.path);
        if let Some(path) = dropped {
            app.event(Event::Input(Input::Drop(path.to_string_lossy().into_owned())));
        }
    }

    /// For the benchmark: prints the median and the 99th percentile of every 200 frames.
    pub fn frame_took(&mut self, seconds: f64) {
        let Some(times) = &mut self.frame_times else { return };
        times.push(seconds * 1000.0);
        if times.len() == 200 {
            times.sort_by(f64::total_cmp);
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
