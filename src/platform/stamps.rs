//! Tells whether files have been saved since they were last looked at.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::Gather;

/// When a file was last written, and its length, since some disks keep only whole seconds. A file
/// that is not there has none.
type Stamp = Option<(SystemTime, u64)>;

/// Some files as they were at one time. They go by name, since editors save by renaming a new file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stamps(BTreeMap<PathBuf, Stamp>);

impl Stamps {
    /// Forgets all but `files`, and stamps those of them that are new.
    pub fn keep_to(&mut self, files: Vec<PathBuf>) {
        let stamped = files.into_iter().map(|file| {
            let stamp = self.0.get(&file).copied().unwrap_or_else(|| stamp(&file));
            (file, stamp)
        });
        self.0 = stamped.gather();
    }

    /// The same files, as they are now.
    pub fn afresh(&self) -> Self {
        Self(self.0.keys().map(|file| (file.clone(), stamp(file))).gather())
    }

    pub fn changed_since(&self, earlier: &Self) -> Vec<PathBuf> {
        let changed = self.0.iter().filter(|&(file, stamp)| earlier.0.get(file) != Some(stamp));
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
