//! The files of a web page: those that the user has handed to it, and those of its own site.
//!
//! A page cannot wait. So a file of the site is missed at first, and whatever wanted it is done
//! again once it has come. assets/web/fetching.js holds the other half.

use std::cell::Cell;
use std::io::{self, Cursor, ErrorKind};

use super::host::{ask, ask_text};
use super::{Budget, Reach, name_of, plain_path};

thread_local!(static MISSES: Cell<u64> = const { Cell::new(0) });

/// Opens a file that the user chose or dropped, or else one in the site's folder or below it.
pub fn open_file(name: &str) -> io::Result<Cursor<Vec<u8>>> {
    let name = name_of(Reach::present().locate(name)?);
    if let Some(bytes) = ask("file", name.as_bytes()).or_else(|| site_file(&name)) {
        Budget::spend(bytes.len() as u64)?;
        return Ok(Cursor::new(bytes));
    }
    Err(match ask_text("siteFailure", &plain_path(&name)).as_deref() {
        None => {
            MISSES.set(MISSES.get() + 1);
            io::Error::new(ErrorKind::WouldBlock, "it is still on its way")
        }
        Some("") => io::Error::new(
            ErrorKind::Unsupported,
            "a web page can open only files that are chosen with Open…, or dropped on it, and \
             those of its own site",
        ),
        Some(failure) => io::Error::other(failure),
    })
}

/// A file of the site, once it has come. The page is then drawn again.
pub fn site_file(name: &str) -> Option<Vec<u8>> {
    ask("siteFile", plain_path(name).as_bytes())
}

/// Whether `kineograph site` has put a file of this name on the site.
pub fn is_published(name: &str) -> bool {
    ask_text("siteLists", &plain_path(name)).is_some()
}

/// How often [`open_file`] has failed only because the file was still on its way.
pub fn files_missed() -> u64 {
    MISSES.get()
}

/// Whether any file of the site is on its way.
pub fn files_awaited() -> bool {
    ask_text("isAwaiting", "").is_some()
}

/// The site's course as JSON, if it has one.
pub fn site_course() -> Option<String> {
    ask_text("course", "")
}
