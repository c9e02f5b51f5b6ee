//! The one way to the files that a run reads on a desktop. It remembers them, so that no output
//! is written over one.

use std::collections::BTreeSet;
use std::fs::File;
use std::io;
use std::path::{self, Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use same_file::Handle;

use super::{Budget, Reach};

fn inputs() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    static INPUTS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Opens the file that an option, a command or a drop names, to read it.
///
/// No export or log will then be written over it. On a lesson's page the name is looked for in the
/// lesson's folder, and may not lead out of that.
pub fn open_file(name: &str) -> io::Result<File> {
    let path = Reach::present().locate(name)?;
    let file = File::open(&path)?;
    let about = file.metadata()?;
    if about.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    note_input(&path);
    // `solve a.txt >> a.txt` would read its own answers until the disk is full.
    if identity(&path).is_some_and(|input| Handle::stdout().is_ok_and(|output| output == input)) {
        return Err(io::Error::other("standard output goes to that same file"));
    }
    Budget::spend(about.len())?;
    Ok(file)
}

/// Keeps outputs off a file that is read in some other way, or is about to be.
pub fn note_input(path: &Path) {
    if path.is_file() {
        inputs().extend(path::absolute(path));
    }
}

/// Fails if `output` is a file that this run reads, by any spelling or link.
pub fn check_is_no_input(output: &Path) -> io::Result<()> {
    let Some(output) = identity(output) else { return Ok(()) };
    if Handle::stdin().is_ok_and(|input| input == output) {
        return Err(io::Error::other("this run reads that file, as its standard input"));
    }
    match inputs().iter().find(|input| identity(input).as_ref() == Some(&output)) {
        Some(input) => Err(io::Error::other(format!(
            "this run reads {}; choose another name",
            input.display()
        ))),
        None => Ok(()),
    }
}

/// Fails if what the program prints would come back to it as input.
pub fn check_standard_streams() -> io::Result<()> {
    let (Ok(input), Ok(output)) = (Handle::stdin(), Handle::stdout()) else { return Ok(()) };
    // Windows calls a pipe a file too.
    let is_file = cfg!(unix) && input.as_file().metadata().is_ok_and(|about| about.is_file());
    if is_file && input == output {
        return Err(io::Error::other("standard input and standard output are the same file"));
    }
    Ok(())
}

/// Only an ordinary file has one. A terminal is both read and written, and a pipe would block.
fn identity(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}
