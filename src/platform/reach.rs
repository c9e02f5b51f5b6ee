//! Which files may be read. The user may name any; a lesson only those in its own folder.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io;
use std::path::{self, Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{IS_WEB, file_path, is_users_file, name_of};

/// Any lesson may name the recordings that are built in, which go by this folder.
const SAMPLES: &str = "samples";

#[derive(Clone, Debug, PartialEq)]
pub enum Reach {
    Anywhere,
    /// Anywhere, but this folder is looked in first. It is for what the user does on a lesson's page.
    Near(Arc<Folder>),
    /// The ordinary files in this folder and below it.
    Below(Arc<Folder>),
    Nowhere,
}

#[derive(Debug)]
pub struct Folder {
    /// It is absolute. On a web page, `/` is the folder of the site.
    path: PathBuf,
    /// The files in it that were asked for, whether or not they are there.
    named: Mutex<BTreeSet<PathBuf>>,
}

impl Folder {
    fn named(&self) -> MutexGuard<'_, BTreeSet<PathBuf>> {
        self.named.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl PartialEq for Folder {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

thread_local!(static PRESENT: RefCell<Reach> = const { RefCell::new(Reach::Anywhere) });

impl Reach {
    /// The reach of the lesson in `file`.
    pub fn beside(file: &str) -> Self {
        // A file that was handed to a page has no folder, and may name the others that were.
        if IS_WEB && is_users_file(file) {
            return Self::Anywhere;
        }
        let file = match IS_WEB {
            true => Path::new("/").join(file),
            false => path::absolute(file_path(file)).unwrap_or_default(),
        };
        file.parent().map_or(Self::Nowhere, |folder| {
            Self::Below(Arc::new(Folder { path: folder.into(), named: Mutex::default() }))
        })
    }

    pub fn is_a_folder(&self) -> bool {
        matches!(self, Self::Below(_))
    }

    /// The present reach, but if that is anywhere, with this one's folder looked in first.
    pub fn as_a_hint(&self) -> Self {
        match (Self::present(), self) {
            (Self::Anywhere, Self::Below(folder)) => Self::Near(Arc::clone(folder)),
            (present, _) => present,
        }
    }

    /// The files of its folder that have been asked for so far. Only running a page tells which
    /// words of its commands are files.
    pub fn named_files(&self) -> Vec<PathBuf> {
        match self {
            Self::Below(folder) => folder.named().iter().cloned().collect(),
            _ => Vec::new(),
        }
    }

    pub fn present() -> Self {
        PRESENT.with_borrow(Clone::clone)
    }

    /// Holds `work` to this reach.
    pub fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        let outer = PRESENT.replace(self.clone());
        let result = work();
        PRESENT.set(outer);
        result
    }

    /// The file that `name` means here, unless it is out of reach.
    pub fn locate(&self, name: &str) -> io::Result<PathBuf> {
        let name = file_path(name);
        let is_sample = name.parent() == Some(Path::new(SAMPLES))
            && name.extension().is_some_and(|ending| ending == "kineo");
        let folder = match self {
            Self::Anywhere => return Ok(name),
            // On a web page, a file that the user has opened goes by its bare name.
            Self::Near(_) if IS_WEB && is_users_file(&name_of(&name)) => return Ok(name),
            Self::Near(folder) => {
                let beside = folder.path.join(&name);
                let is_there = !climbs_out(&name) && folder.holds(&beside);
                return Ok(if is_there { beside } else { name });
            }
            Self::Nowhere if is_sample => return Ok(name),
            Self::Below(folder) => folder,
            Self::Nowhere => return Err(io::Error::other("a built-in lesson reads no files")),
        };
        // The spelling is judged first, since merely looking at a path can call a file server.
        let path = folder.path.join(&name);
        if path.strip_prefix(&folder.path).map_or(true, climbs_out) {
            return Err(outside());
        }
        folder.named().insert(path.clone());
        if is_sample && !folder.holds(&path) {
            return Ok(name);
        }
        folder.confirm(path)
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Folder {
    fn holds(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn confirm(&self, path: PathBuf) -> io::Result<PathBuf> {
        // This follows the links.
        if !path.canonicalize()?.starts_with(self.path.canonicalize()?) {
            return Err(outside());
        }
        // Opening a pipe or a device could wait for ever.
        if !path.is_file() {
            return Err(io::Error::other("a lesson reads only ordinary files"));
        }
        Ok(path)
    }
}

#[cfg(target_arch = "wasm32")]
impl Folder {
    fn holds(&self, path: &Path) -> bool {
        super::is_published(&name_of(path))
    }

    /// A site has no links or devices.
    fn confirm(&self, path: PathBuf) -> io::Result<PathBuf> {
        Ok(path)
    }
}

fn outside() -> io::Error {
    io::Error::other("a lesson reads only files in its own folder and below")
}

/// Whether a relative path's `..` ever lead above where it starts.
fn climbs_out(path: &Path) -> bool {
    let mut depth = 0;
    for part in path.components() {
        match part {
            Component::Normal(_) => depth += 1,
            Component::ParentDir if depth == 0 => return true,
            Component::ParentDir => depth -= 1,
            _ => {}
        }
    }
    false
}
