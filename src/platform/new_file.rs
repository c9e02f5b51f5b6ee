//! A file on a desktop that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

/// A finished draft has a name that starts with this, for the moment before it takes its own.
const DRAFT_PREFIX: &str = ".kineograph-draft-";
/// A draft that is still empty may be about to be locked, unless it is older than this.
const YOUNG: Duration = Duration::from_secs(5);
/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

pub struct NewFile {
    path: PathBuf,
    /// Nameless, so that an interrupted program leaves nothing behind.
    draft: BufWriter<File>,
}

impl NewFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        let path = follow_links(path)?;
        check_is_replaceable(&path)?;
        remove_abandoned_drafts(folder_of(&path));
        let draft = tempfile::tempfile_in(folder_of(&path)).map_err(without_path)?;
        Ok(Self { path, draft: BufWriter::new(draft) })
    }

    pub fn finish(self) -> io::Result<()> {
        let mut draft = self.draft.into_inner()?;
        draft.rewind()?;
        let mut builder = tempfile::Builder::new();
        builder.prefix(DRAFT_PREFIX);
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let mut named = builder.tempfile_in(folder_of(&self.path)).map_err(without_path)?;
        // The lock says that its writer is alive. Some file systems have none, and need none.
        let _ = named.as_file().lock();
        io::copy(&mut draft, named.as_file_mut())?;
        if let Ok(earlier) = self.path.metadata() {
            named.as_file().set_permissions(earlier.permissions())?;
        }
        named.as_file().sync_data()?;
        named.persist(&self.path)?;
        Ok(())
    }
}

impl Write for NewFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.draft.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.draft.flush()
    }
}

/// Fails if there is something at `path` that a new file must not replace.
pub fn check_is_replaceable(path: &Path) -> io::Result<()> {
    let Ok(existing) = path.metadata() else { return Ok(()) };
    if !existing.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    if existing.permissions().readonly() {
        return Err(io::Error::other("it is write-protected"));
    }
    Ok(())
}

/// A file for another program to write. If ours is killed, the next one to ask clears it away.
pub fn draft_for_another_program() -> io::Result<NamedTempFile> {
    remove_abandoned_drafts(&std::env::temp_dir());
    let draft = NamedTempFile::with_prefix(DRAFT_PREFIX)?;
    // On Windows a lock would keep that program out, and a file in use cannot be removed anyway.
    if cfg!(unix) {
        let _ = draft.as_file().lock();
    }
    Ok(draft)
}

/// Writing through a link keeps the link, even if what it points to is not there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match path.read_link() {
            Ok(target) => path = folder_of(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}

/// Clears away what a program left that was killed while it had a draft.
fn remove_abandoned_drafts(folder: &Path) {
    let is_abandoned = |draft: File| {
        let Ok(about) = draft.metadata() else { return false };
        let age = about.modified().ok().and_then(|time| time.elapsed().ok());
        (about.len() > 0 || age > Some(YOUNG)) && draft.try_lock().is_ok()
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft = entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX);
        // Opening a pipe of that name would wait for ever.
        if is_draft && entry.path().is_file() && File::open(entry.path()).is_ok_and(is_abandoned) {
            // Another program may have been quicker.
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A temporary file's name would only confuse.
fn without_path(error: io::Error) -> io::Error {
    match error.kind() {
        io::ErrorKind::NotFound => io::Error::other("its folder does not exist"),
        kind => kind.into(),
    }
}
