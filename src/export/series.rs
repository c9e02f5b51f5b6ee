//! Numbered frames in a folder, which never mix with those of an earlier film.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use super::pattern::Pattern;
use crate::platform::{Gather, NewFile, check_is_no_input, check_is_replaceable, name_of};

pub struct Series {
    pattern: Pattern,
    /// The size in bytes of each frame so far.
    sizes: Vec<u64>,
    /// Over an earlier film the frames wait in this nameless file, so that a stop leaves that whole.
    waiting: Option<File>,
}

impl Series {
    pub fn create(pattern: Pattern) -> io::Result<Self> {
        // Only to learn at once whether the folder can be written in.
        NewFile::create(&pattern.path(1))?;
        Ok(Self { pattern, sizes: Vec::new(), waiting: None })
    }

    /// Checks, before any is written, that `count` frames will replace all of an earlier film.
    pub fn make_room(&mut self, count: u64) -> io::Result<()> {
        let earlier = self.earlier_frames()?;
        for path in earlier.iter().map(|&number| self.pattern.path(number)) {
            check_is_no_input(&path)?;
            check_is_replaceable(&path)
                .map_err(|cause| io::Error::other(format!("{}: {cause}", path.display())))?;
        }
        let left_over: Vec<_> = earlier.iter().filter(|it| !(1..=count).contains(it)).collect();
        let name = |number: &u64| self.pattern.path(*number).display().to_string();
        let files = match left_over[..] {
            [] if earlier.is_empty() => return Ok(()),
            [] => {
                self.waiting = Some(tempfile::tempfile_in(self.folder())?);
                return Ok(());
            }
            [only] => name(only),
            [first, .., last] => format!("{} to {}", name(first), name(last)),
        };
        Err(io::Error::other(format!(
            "this film has frames 1 to {count}, and would be mixed with {files} of an earlier \
             one; delete the earlier frames, or choose another name"
        )))
    }

    fn folder(&self) -> PathBuf {
        Path::new(".").join(&self.pattern.folder)
    }

    fn earlier_frames(&self) -> io::Result<BTreeSet<u64>> {
        let names = fs::read_dir(self.folder())?.flatten().map(|entry| name_of(entry.file_name()));
        Ok(names.filter_map(|name| self.pattern.number_of(&name)).gather())
    }

    pub fn add(&mut self, frame: &[u8]) -> io::Result<()> {
        self.sizes.push(frame.len() as u64);
        match &mut self.waiting {
            Some(waiting) => waiting.write_all(frame),
            None => self.write(self.sizes.len() as u64, frame),
        }
    }

    pub fn finish(mut self) -> io::Result<()> {
        let Some(mut waiting) = self.waiting.take() else { return Ok(()) };
        waiting.rewind()?;
        for (number, &size) in (1..).zip(&self.sizes) {
            self.write(number, (&waiting).take(size)).map_err(|cause| {
                io::Error::other(format!(
                    "{cause}; from {number} on, the frames are the earlier film's"
                ))
            })?;
        }
        Ok(())
    }

    fn write(&self, number: u64, mut frame: impl Read) -> io::Result<()> {
        let mut file = NewFile::create(&self.pattern.path(number))?;
        io::copy(&mut frame, &mut file)?;
        file.finish()
    }
}
