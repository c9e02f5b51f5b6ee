//! What miniquad does not ask Windows for.

#![expect(unsafe_code, reason = "miniquad has no safe way to these calls")]

use std::cell::Cell;
use std::ffi::c_void;
use std::path::PathBuf;

use macroquad::miniquad::window;

use super::drag::Sighting;
use crate::Result;
use crate::canvas::{Point, Size};

/// Names a window. Windows looks it up, and refuses one that is null or stale.
type Handle = *mut c_void;

type OnTimer = extern "system" fn(Handle, u32, usize, u32);

#[repr(C)]
#[derive(Default)]
struct Pixel {
    x: i32,
    y: i32,
}

const SM_CXSCREEN: i32 = 0;
const SM_CYSCREEN: i32 = 1;
const SM_SWAPBUTTON: i32 = 23;
const VK_LBUTTON: i32 = 1;
const VK_RBUTTON: i32 = 2;
const TICK_MILLISECONDS: u32 = 200;

// SAFETY: these are the signatures of winuser.h and shellapi.h. Each function accepts any number
// and any handle, and writes to no memory but the `Pixel` that it is lent.
#[link(name = "user32")]
unsafe extern "system" {
    safe fn GetActiveWindow() -> Handle;
    safe fn GetAsyncKeyState(key: i32) -> i16;
    safe fn GetCursorPos(pixel: &mut Pixel) -> i32;
    safe fn GetSystemMetrics(index: i32) -> i32;
    safe fn ScreenToClient(window: Handle, pixel: &mut Pixel) -> i32;
    safe fn SetTimer(window: Handle, id: usize, period: u32, call: Option<OnTimer>) -> usize;
}

#[link(name = "shell32")]
unsafe extern "system" {
    safe fn DragAcceptFiles(window: Handle, accept: i32);
}

/// Where a window is on the screen, and the size of its inside.
#[derive(Clone, Copy)]
struct Placement {
    position: (u32, u32),
    size: (f32, f32),
}

thread_local!(static BEFORE_FULL_SCREEN: Cell<Option<Placement>> = const { Cell::new(None) });

/// miniquad leaves a window that comes out of the full screen as large as the screen.
pub fn set_full_screen(is_wanted: bool) {
    let present =
        Placement { position: window::get_window_position(), size: window::screen_size() };
    window::set_fullscreen(is_wanted);
    if is_wanted {
        BEFORE_FULL_SCREEN.set(Some(present));
    } else if let Some(Placement { position: (x, y), size: (width, height) }) =
        BEFORE_FULL_SCREEN.take()
    {
        window::set_window_size(width as u32, height as u32);
        window::set_window_position(x, y);
    }
}

pub struct Native;

impl Native {
    pub fn connect() -> Option<Self> {
        // miniquad invites drops, reports none of them, and aborts on a folder.
        DragAcceptFiles(GetActiveWindow(), false.into());
        // It also opens the input method, which would keep letters and digits from the scene.
        window::set_ime_enabled(false);
        // miniquad hears another thread's wish for a frame only once some message has woken it.
        SetTimer(std::ptr::null_mut(), 0, TICK_MILLISECONDS, None);
        Some(Self)
    }

    pub fn screen(&self) -> Size {
        Size::new(GetSystemMetrics(SM_CXSCREEN) as u32, GetSystemMetrics(SM_CYSCREEN) as u32)
    }

    /// Gives nothing while another program's window is the active one.
    pub fn pointer(&self) -> Option<Sighting> {
        let mut pixel = Pixel::default();
        if GetCursorPos(&mut pixel) == 0 || ScreenToClient(GetActiveWindow(), &mut pixel) == 0 {
            return None;
        }
        // This asks for the button itself, and a left-handed user clicks with the right one.
        let button = if GetSystemMetrics(SM_SWAPBUTTON) == 0 { VK_LBUTTON } else { VK_RBUTTON };
        let is_down = GetAsyncKeyState(button) < 0;
        Some(Sighting { at: Point::new(pixel.x as f32, pixel.y as f32), is_down })
    }

    pub fn take_drop(&self) -> Option<Result<PathBuf>> {
        None
    }
}
