//! A lesson: a Markdown file whose pages each have some words and a moment of a scene.

mod markdown;
mod prose;
mod setup;
#[cfg(test)]
mod tests;

use std::io::Read;
use std::path::Path;
use std::rc::Rc;

pub use prose::Prose;
pub use setup::Setup;

use crate::platform::{self, Reach};
use crate::scene::Listing;
use crate::{Error, Result};

const MOST_BYTES: usize = 1 << 20;
const MOST_PAGES: usize = 200;

#[derive(Debug)]
pub struct Lesson {
    /// A built-in one's name, or a file's path.
    pub name: String,
    pub title: String,
    /// The words before the first page.
    pub summary: Prose,
    /// There is at least one.
    pub pages: Vec<Page>,
    /// The files that its pages may read.
    pub reach: Reach,
}

#[derive(Debug)]
pub struct Page {
    pub title: String,
    pub words: Prose,
    pub setup: Setup,
    /// The number of the line that holds its command.
    pub line: usize,
}

/// A lesson, open at a page.
#[derive(Clone, Debug)]
pub struct Bookmark {
    pub lesson: Rc<Lesson>,
    /// From 1.
    pub number: usize,
}

impl Lesson {
    /// Reads the lesson called `name` from `text`. Its pages may show any of `scenes`.
    pub fn parse(name: &str, text: &str, scenes: &[Listing]) -> Result<Self> {
        markdown::parse(name, text.trim_start_matches('\u{FEFF}'), scenes)
    }

    /// Reads a lesson's file. The files that its pages name are looked for beside it.
    pub fn open(path: &str, scenes: &[Listing]) -> Result<Self> {
        let text = String::from_utf8(read(path)?).map_err(|error| {
            let good = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let line = good.split(|&byte| byte == b'\n').count();
            mistake(path, line, "this is not UTF-8; save the file with that encoding")
        })?;
        Ok(Self { reach: Reach::beside(path), ..Self::parse(path, &text, scenes)? })
    }

    /// Whether a file that was dropped on a scene is meant as a lesson. A puzzle can be Markdown too.
    pub fn is_in(path: &str) -> bool {
        let ending = Path::new(path).extension().unwrap_or_default().to_ascii_lowercase();
        (ending == "md" || ending == "markdown")
            && read(path).is_ok_and(|bytes| String::from_utf8_lossy(&bytes).contains("kineograph"))
    }

    pub fn at_page(self: &Rc<Self>, number: usize) -> Result<Bookmark> {
        let pages = self.pages.len();
        if !(1..=pages).contains(&number) {
            return Err(Error::new(format!("{} has no page {number}: it has {pages}", self.name)));
        }
        Ok(Bookmark { lesson: Rc::clone(self), number })
    }
}

impl Bookmark {
    pub fn page(&self) -> &Page {
        &self.lesson.pages[self.number - 1]
    }

    pub fn is_last(&self) -> bool {
        self.number == self.lesson.pages.len()
    }

    /// `cause`, with the file and the line of this page's command.
    pub fn blame(&self, cause: Error) -> Error {
        mistake(&self.lesson.name, self.page().line, cause)
    }
}

fn mistake(file: &str, line: usize, cause: impl std::fmt::Display) -> Error {
    Error::new(format!("{file}, line {line}: {cause}"))
}

fn read(path: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    platform::open_file(path)
        .map(platform::as_utf8)
        .and_then(|file| file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|cause| Error::new(format!("cannot read {path}: {cause}")))?;
    if bytes.len() > MOST_BYTES {
        return Err(Error::new(format!("{path}: a lesson can be at most 1 MiB")));
    }
    Ok(bytes)
}
