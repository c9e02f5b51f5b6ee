//! The name of numbered frames, such as `frame%04d.png`.

use std::path::{Path, PathBuf};

use crate::platform::{file_path, name_of};

#[derive(Clone)]
pub struct Pattern {
    pub folder: PathBuf,
    before: String,
    /// A shorter number is filled up with zeros.
    digits: usize,
    after: String,
}

impl Pattern {
    /// Gives nothing unless the file's own name has a `%d` or the like of `%04d`.
    pub fn of(path: &Path) -> Option<Self> {
        let (folder, name) = (path.parent()?, name_of(path.file_name()?));
        name.rmatch_indices('%').find_map(|(at, _)| {
            let (width, after) = name[at + 1..].split_once('d')?;
            let digits = match width.as_bytes() {
                [] => 0,
                [b'0', b'1'..=b'9'] | [b'0', b'1', b'0'..=b'9'] => width.parse().ok()?,
                _ => return None,
            };
            Some(Self {
                folder: folder.into(),
                before: name[..at].into(),
                digits,
                after: after.into(),
            })
        })
    }

    fn name(&self, number: u64) -> String {
        let Self { before, digits, after, .. } = self;
        format!("{before}{number:0digits$}{after}")
    }

    pub fn path(&self, number: u64) -> PathBuf {
        self.folder.join(file_path(&self.name(number)))
    }

    /// The number of the frame that is called `name`, if it is one of this series.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn number_of(&self, name: &str) -> Option<u64> {
        // Windows and macOS take no notice of case.
        let name = name.to_lowercase();
        let rest = name.strip_prefix(&self.before.to_lowercase())?;
        let number = rest.strip_suffix(&self.after.to_lowercase())?.parse().ok()?;
        self.path(number).symlink_metadata().is_ok().then_some(number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_pattern_in_the_files_own_name_makes_frames() {
        let seventh = |name: &str| Pattern::of(Path::new(name)).map(|pattern| pattern.path(7));
        assert_eq!(seventh("out/a%04d.png"), Some("out/a0007.png".into()));
        assert_eq!(seventh("50%/a-%d.PNG"), Some("50%/a-7.PNG".into()));
        assert_eq!(seventh("%010d-at-50%.svg"), Some("0000000007-at-50%.svg".into()));
        for plain in ["100%.png", "a%20drawing.png", "%04d/a.png"] {
            assert_eq!(seventh(plain), None, "{plain}");
        }
    }
}
