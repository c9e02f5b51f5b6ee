//! Wakes a sleeping window when a file that it follows has changed.

use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use macroquad::miniquad::window;

use crate::platform::Stamps;

const BETWEEN_LOOKS: Duration = Duration::from_millis(200);

/// Its thread ends when it is dropped.
pub struct Lookout(Arc<Mutex<Stamps>>);

impl Lookout {
    pub fn start() -> Option<Self> {
        let lookout = Self(Arc::default());
        let shared = Arc::downgrade(&lookout.0);
        let look = move || {
            while let Some(read) = shared.upgrade().and_then(|it| Some(it.lock().ok()?.clone())) {
                if read.afresh() != read {
                    window::schedule_update();
                }
                thread::sleep(BETWEEN_LOOKS);
            }
        };
        thread::Builder::new().spawn(look).ok().map(|_| lookout)
    }

    pub fn follow(&self, read: &Stamps) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone_from(read);
    }
}
