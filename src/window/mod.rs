//! The window. This is the only module that names macroquad, whose global state is safe only
//! on one thread.

mod atlas;
#[cfg(not(target_arch = "wasm32"))]
mod drag;
mod events;
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod host;
#[cfg(not(target_arch = "wasm32"))]
mod lookout;
mod mesh;
#[cfg(not(target_arch = "wasm32"))]
#[cfg_attr(target_os = "linux", path = "x11/mod.rs")]
#[cfg_attr(windows, path = "win32.rs")]
#[cfg_attr(not(any(target_os = "linux", windows)), path = "no_native.rs")]
mod native;
mod renderer;
mod shifted;
mod shortcuts;
#[cfg(not(target_arch = "wasm32"))]
mod sizing;
mod system;
mod wheel;

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::{self, window};

use crate::app::{Activity, App};
use crate::canvas::Size;
use crate::platform::now;
use events::Events;
use host::Host;
use renderer::Renderer;

const CLASS: &str = "kineograph";
/// A longer gap between frames, in seconds, is a stall that the scene should not jump over.
const LONGEST_FRAME: f64 = 0.5;
/// A new window is drawn for this many seconds, since its first frames may not be shown.
const WARM_UP: f64 = 0.5;

/// Shows `app` until it quits or the window is closed.
#[cfg(not(target_arch = "wasm32"))]
pub fn run(app: App) {
    let title = format!("{}: {}", app.catalog.name(), app.player.scene().listing().name);
    macroquad::Window::from_config(conf(title, app.first_size()), show(app));
}

/// Shows the application that `open` makes, or its error. It is made only once the canvas is set
/// up, since miniquad sets a panic hook, which is refused after a traced function has panicked.
#[cfg(target_arch = "wasm32")]
pub fn run_on_page(open: impl Fn() -> crate::Result<App> + 'static) {
    // The page decides the canvas's size and title.
    macroquad::Window::from_config(conf(String::new(), Size::new(1, 1)), async move {
        crate::platform::show_panics();
        let mut opened = open();
        while opened.as_ref().is_err_and(crate::Error::is_unfinished) {
            crate::platform::set_waiting(true);
            // The page asks for a frame whenever a file has come.
            macroquad::window::next_frame().await;
            if !crate::platform::files_awaited() {
                opened = open();
            }
        }
        crate::platform::set_waiting(false);
        match opened {
            Ok(app) => show(app).await,
            Err(error) => crate::platform::show_failure(&error.to_string()),
        }
        std::future::pending().await
    });
}

fn conf(window_title: String, size: Size) -> Conf {
    let mut miniquad_conf = miniquad::conf::Conf {
        window_title,
        window_width: size.width as i32,
        window_height: size.height as i32,
        high_dpi: true,
        ..Default::default()
    };
    miniquad_conf.platform.blocking_event_loop = true;
    miniquad_conf.platform.linux_wm_class = CLASS;
    host::prepare(&mut miniquad_conf);
    let update_on = Some(UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        specific_key: None,
        touch: true,
    });
    Conf {
        miniquad_conf,
        update_on,
        draw_call_vertex_capacity: mesh::MOST_VERTICES + 1,
        draw_call_index_capacity: mesh::MOST_INDICES + 1,
        ..Default::default()
    }
}

async fn show(mut app: App) {
    let (mut host, mut events, mut renderer) = (Host::start(&app), Events::new(), Renderer::new());
    let opened = now();
    let (mut last_frame, mut activity) = (opened, Activity::Idle);
    let (mut is_full_screen, mut hides_pointer) = (false, false);
    loop {
        let start = now();
        // Time spent asleep belongs to no animation.
        let seconds = if activity == Activity::Idle { 0.0 } else { start - last_frame };
        last_frame = start;
        let reports = events.take();
        #[cfg(not(target_arch = "wasm32"))]
        let reports = host.follow_drag(reports);
        for report in reports {
            match report {
                events::Report::Event(event) => app.event(event),
                events::Report::Paste => host.paste_key(&mut app),
                events::Report::Quit => app.quit = host::CAN_QUIT,
            }
        }
        if app.quit {
            return;
        }
        host.exchange(&mut app);
        activity = app.tick(seconds.min(LONGEST_FRAME));

        if is_full_screen != app.is_full_screen {
            is_full_screen = app.is_full_screen;
            host::set_full_screen(is_full_screen);
        }
        if hides_pointer != app.hides_controls() {
            hides_pointer = app.hides_controls();
            host::show_pointer(!hides_pointer);
        }

        let ticked = now();
        let (width, height) = window::screen_size();
        let size = Size::new((width as u32).max(1), (height as u32).max(1));
        let canvas = app.draw(size, host::dpi_scale());
        renderer.draw(&canvas, window::dpi_scale());
        host.tell(&canvas, &app);
        host.frame_took(now() - ticked);
        if canvas.wants_redraw || start - opened < WARM_UP {
            activity = Activity::Animating;
        }
        #[cfg(not(target_arch = "wasm32"))]
        if host.has_to_stay_awake(&app.player.following.read) {
            activity = activity.max(Activity::Ticking);
        }
        if activity != Activity::Idle {
            window::schedule_update();
        }
        macroquad::window::next_frame().await;
        host.rest(start, activity);
    }
}
