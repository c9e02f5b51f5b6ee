//! What is stored for the user in a browser. assets/web/storage.js holds the other half.

use std::io;

use super::host::{ask, ask_text};

/// Named texts that outlive the page: its local storage.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Storage;

impl Storage {
    /// The user's own.
    pub fn of_user() -> Self {
        Self
    }

    /// Runs `work`. A browser has no lock that could be waited for here, so another tab may write
    /// meanwhile. What must not be lost has to go under a name that only this tab uses.
    pub fn alone<T>(&self, work: impl FnOnce() -> T) -> T {
        work()
    }

    /// Where `name` is, in words for the user.
    pub fn describe(&self, name: &str) -> String {
        format!("{name} in the browser's storage")
    }

    /// The names of all that is stored.
    pub fn names(&self) -> Vec<String> {
        ask_text("storedNames", "").unwrap_or_default().lines().map(String::from).collect()
    }

    /// The bytes of `name`, or nothing if it is not there. The browser sets the limit.
    pub fn read(&self, name: &str, _limit: u64) -> io::Result<Option<Vec<u8>>> {
        Ok(ask(&format!("load {name}"), &[]))
    }

    /// Stores `text` as `name`, whole or not at all.
    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        stored(ask(&format!("store {name}"), text.as_bytes()))
    }

    /// Moves `name` to `new_name`, in place of anything that is there.
    pub fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        let bytes = self.read(name, u64::MAX)?.unwrap_or_default();
        stored(ask(&format!("store {new_name}"), &bytes))?;
        self.remove(name)
    }

    /// Deletes `name`.
    pub fn remove(&self, name: &str) -> io::Result<()> {
        stored(ask(&format!("forget {name}"), &[]))
    }
}

fn stored(answer: Option<Vec<u8>>) -> io::Result<()> {
    answer.map(drop).ok_or_else(|| io::Error::other("the storage is full or turned off"))
}
