//! Keeps a sleeping X11 window responsive, from a thread and a connection of its own.
//!
//! When miniquad goes to sleep with events already queued, it waits for one more before it draws,
//! so a quick key could lie unanswered. A steady tick is that one more. miniquad also does not
//! repaint a window that is uncovered, so that is answered with a key that means nothing.

use std::error::Error;
use std::time::Duration;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{self, AtomEnum, ConnectionExt, EventMask, Window};

const TICK: Duration = Duration::from_millis(50);
/// The lowest keycode, which no keyboard has.
const NO_KEY: u8 = 8;

/// Does nothing where there is no X server, as under Wayland alone.
pub fn start(class: &'static str) {
    let _ = std::thread::Builder::new().spawn(move || drop(keep_awake(class)));
}

fn keep_awake(class: &str) -> Result<(), Box<dyn Error>> {
    let (server, screen) = x11rb::connect(None)?;
    // miniquad does not say which window is ours. A tick does the others of our class no harm.
    // A search can miss a window that the window manager is just moving into its frame.
    let search = |_| {
        std::thread::sleep(TICK);
        find(&server, server.setup().roots[screen].root, class, 3)
    };
    let windows = (0..20).map(search).find(|found| !found.is_empty()).ok_or("no window")?;
    let exposure = xproto::ChangeWindowAttributesAux::new().event_mask(EventMask::EXPOSURE);
    for &window in &windows {
        server.change_window_attributes(window, &exposure)?;
    }
    loop {
        while let Some(event) = server.poll_for_event()? {
            if let Event::Expose(xproto::ExposeEvent { window, count: 0, .. }) = event {
                let response_type = xproto::KEY_PRESS_EVENT;
                let key = xproto::KeyPressEvent {
                    response_type,
                    detail: NO_KEY,
                    event: window,
                    ..Default::default()
                };
                server.send_event(false, window, EventMask::NO_EVENT, key)?;
            }
        }
        for &window in &windows {
            let tick = xproto::ClientMessageEvent::new(32, window, AtomEnum::INTEGER, [0u32; 5]);
            server.send_event(false, window, EventMask::NO_EVENT, tick)?;
        }
        server.flush()?;
        std::thread::sleep(TICK);
    }
}

/// The windows of `class` at or below `window`. A window manager nests them a few deep.
fn find(server: &impl Connection, window: Window, class: &str, depth: u8) -> Vec<Window> {
    let property = server.get_property(false, window, AtomEnum::WM_CLASS, AtomEnum::STRING, 0, 16);
    let names = property.ok().and_then(|cookie| cookie.reply().ok()).map(|reply| reply.value);
    if names.is_some_and(|names| names.starts_with(class.as_bytes())) {
        return vec![window];
    }
    let tree = (depth > 0).then(|| server.query_tree(window).ok()?.reply().ok()).flatten();
    let children = tree.into_iter().flat_map(|tree| tree.children);
    children.flat_map(|child| find(server, child, class, depth - 1)).collect()
}
