//! What is stored for the user on a desktop: files in their data folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{NewFile, note_input};

/// Named texts that outlive the program: files in the user's data folder.
#[derive(Clone, Debug)]
pub struct Storage {
    folder: Option<PathBuf>,
}

impl Storage {
    /// The user's own.
    pub fn of_user() -> Self {
        Self { folder: dirs::data_dir().map(|folder| folder.join("kineograph")) }
    }

    #[cfg(test)]
    pub(crate) fn in_folder(folder: &Path) -> Self {
        Self { folder: Some(folder.to_owned()) }
    }

    fn folder(&self) -> io::Result<&Path> {
        self.folder.as_deref().ok_or_else(|| io::Error::other("there is no data folder"))
    }

    /// Runs `work` while no other program is in such a call, so that what it reads stays true until
    /// it has written. It must not call this again. A browser's tabs cannot take turns in this way.
    pub fn alone<T>(&self, work: impl FnOnce() -> T) -> T {
        // Where no lock can be had, writing will fail too, and say why.
        let _lock = self.lock();
        work()
    }

    fn lock(&self) -> io::Result<File> {
        let folder = self.folder()?;
        fs::create_dir_all(folder)?;
        // Windows cannot open a folder as a file.
        let file =
            if cfg!(unix) { File::open(folder) } else { File::create(folder.join(".lock")) }?;
        file.lock()?;
        Ok(file)
    }

    /// Where `name` is, in words for the user.
    pub fn describe(&self, name: &str) -> String {
        self.folder().unwrap_or(Path::new("")).join(name).display().to_string()
    }

    /// The names of all that is stored.
    pub fn names(&self) -> Vec<String> {
        let entries = self.folder().and_then(fs::read_dir).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    /// Up to `limit` bytes of `name`, or nothing if it is not there.
    pub fn read(&self, name: &str, limit: u64) -> io::Result<Option<Vec<u8>>> {
        use io::ErrorKind::{NotADirectory, NotFound};
        use io::Read;
        let Ok(folder) = self.folder() else { return Ok(None) };
        let mut bytes = Vec::new();
        note_input(&folder.join(name));
        match File::open(folder.join(name)) {
            Ok(file) => file.take(limit).read_to_end(&mut bytes).map(|_| Some(bytes)),
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Stores `text` as `name`, whole or not at all.
    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        fs::create_dir_all(self.folder()?)?;
        let mut file = NewFile::create(&self.folder()?.join(name))?;
        file.write_all(text.as_bytes())?;
        file.finish()
    }

    /// Moves `name` to `new_name`, in place of anything that is there.
    pub fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        fs::rename(self.folder()?.join(name), self.folder()?.join(new_name))
    }

    /// Deletes `name`.
    pub fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.folder()?.join(name))
    }
}
