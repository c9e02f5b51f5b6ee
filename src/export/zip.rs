//! Numbered frames in a browser, which would ask the user about every one of many downloads.

use std::io::{self, Write};
use std::path::Path;

use rawzip::ZipArchiveWriter;

use super::pattern::Pattern;
use crate::platform::NewFile;

pub struct Series {
    pattern: Pattern,
    added: u64,
    archive: ZipArchiveWriter<NewFile>,
}

impl Series {
    pub fn create(pattern: Pattern) -> io::Result<Self> {
        let archive = ZipArchiveWriter::new(NewFile::create(Path::new("frames.zip"))?);
        Ok(Self { pattern, added: 0, archive })
    }

    pub fn add(&mut self, frame: &[u8]) -> io::Result<()> {
        self.added += 1;
        let name = self.pattern.path(self.added).display().to_string();
        let (mut entry, config) =
            self.archive.new_file(name.as_str()).start().map_err(io::Error::other)?;
        let mut content = config.wrap(&mut entry);
        content.write_all(frame)?;
        let (_, descriptor) = content.finish().map_err(io::Error::other)?;
        entry.finish(descriptor).map(drop).map_err(io::Error::other)
    }

    pub fn finish(self) -> io::Result<()> {
        self.archive.finish().map_err(io::Error::other)?.finish()
    }
}
