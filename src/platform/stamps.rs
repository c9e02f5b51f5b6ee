//! Tells whether files have been saved since they were last looked at.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::Orderable;

/// When a file was last written, and its length, since some disks keep only whole seconds. A file
/// that is not there has none.
type Stamp = Option<(SystemTime, u64)>;

/// Some files as they were at one time. They go by name, since editors save by renaming a new file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stamps(Vec<(PathBuf, Stamp)>);

impl Stamps {
    /// Forgets all but `files`, and stamps those of them that are new.
    pub fn keep_to(&mut self, mut files: Vec<PathBuf>) {
        files.order();
        files.dedup();
        let stamped = files.into_iter().map(|file| {
            let stamp = self.of(&file).unwrap_or_else(|| stamp(&file));
            (file, stamp)
        });
        self.0 = stamped.collect();
    }

    /// The files are kept in order.
    fn of(&self, file: &Path) -> Option<Stamp> {
        let index = self.0.binary_search_by(|(known, _)| known.as_path().cmp(file)).ok()?;
        Some(self.0[index].1)
    }

    /// The same files, as they are now.
    pub fn afresh(&self) -> Self {
        Self(self.0.iter().map(|(file, _)| (file.clone(), stamp(file))).collect())
    }

    pub fn changed_since(&self, earlier: &Self) -> Vec<PathBuf> {
        let changed = self.0.iter().filter(|(file, stamp)| earlier.of(file) != Some(*stamp));
        changed.map(|(file, _)| file.clone()).collect()
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

fn stamp(file: &Path) -> Stamp {
    let about = file.metadata().ok()?;
    Some((about.modified().ok()?, about.len()))
}
