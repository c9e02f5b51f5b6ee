//! A lesson: a Markdown file whose pages each have some words, and most a moment of a scene.

mod answers;
mod callout;
mod course;
#[cfg(not(target_arch = "wasm32"))]
mod course_folder;
mod files;
mod footnotes;
mod highlight;
mod illustration;
mod inline;
mod layout;
mod listing;
mod markdown;
mod maths;
mod prose;
mod sections;
mod setup;
mod source;
mod task_list;
#[cfg(test)]
mod tests;

use std::io::Read;
use std::path::Path;
use std::rc::Rc;

use answers::Answers;
pub use answers::{Answer, QuestionId};
pub use course::{Course, Entry};
pub use files::NamedFile;
use files::Needs;
use illustration::Illustration;
pub use layout::Setting;
pub use prose::Prose;
pub use setup::{Ask, Setup};
use source::Source;
pub use task_list::{Choice, Question};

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
    public_text: String,
    needs: Needs,
    answers: Answers,
}

#[derive(Debug)]
pub struct Page {
    /// What a list of the pages calls it: its heading, or else its first words.
    pub title: String,
    pub heading: Prose,
    /// If it has a question, those above that.
    pub words: Prose,
    /// A page of words alone has none.
    pub setup: Option<Setup>,
    pub question: Option<Question>,
    /// The number of the line that holds its command, or else of its first.
    pub line: usize,
    pictures: Vec<Rc<Illustration>>,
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
        let in_file = |mistake: Mistake| mistake.in_file(name);
        let (front_matter, source) = Source::public(text).map_err(in_file)?;
        let public_text = front_matter.to_yaml() + &source.text;
        let mut document = markdown::read(&source.into_plain_markdown()).map_err(in_file)?;
        let contents =
            document.sections.into_contents(front_matter.title, scenes).map_err(in_file)?;

        let file_name = || platform::name_of(Path::new(name).file_stem().unwrap_or_default());
        let title = inline::shown(&contents.title.unwrap_or_else(file_name));
        for letter in title.chars().filter(|letter| !letter.is_ascii()) {
            document.letters.entry(letter).or_insert(1);
        }
        let font = front_matter.font.map(|(name, line)| NamedFile { name, line });
        Ok(Self {
            name: name.to_owned(),
            title,
            summary: contents.summary,
            pages: contents.pages,
            reach: Reach::Nowhere,
            public_text,
            needs: Needs::new(font, document.letters),
            answers: Answers::default(),
        })
    }

    /// Its Markdown without comments and the speaker's notes. That gives the same pages.
    pub fn public_text(&self) -> &str {
        &self.public_text
    }

    /// Reads a lesson's file. The files that its pages name are looked for beside it.
    pub fn open(path: &str, scenes: &[Listing]) -> Result<Self> {
        let text = String::from_utf8(read(path)?).map_err(|error| {
            let good = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let ends = |end: u8| good.split(|&byte| byte == end).count();
            let line = ends(b'\n').max(ends(b'\r'));
            mistake(path, line, "this is not UTF-8; save the file with that encoding")
        })?;
        Ok(Self { reach: Reach::beside(path), ..Self::parse(path, &text, scenes)? })
    }

    /// Whether a file that was dropped on a scene is meant as a lesson. A puzzle can be Markdown too.
    pub fn is_in(path: &str) -> bool {
        let ending = Path::new(path).extension().unwrap_or_default().to_ascii_lowercase();
        let has_any = |marks: &[&str]| {
            let text = read(path).map(|bytes| String::from_utf8_lossy(&bytes).replace('\r', "\n"));
            text.is_ok_and(|text| marks.iter().any(|mark| text.contains(mark)))
        };
        match ending.to_str() {
            Some("md" | "markdown") => has_any(&["kineograph", "- [x]"]),
            Some("txt") => has_any(&["```kineograph", "~~~kineograph"]),
            _ => false,
        }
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

    /// The summary stands above the first page. A built-in lesson has said it on its card already.
    pub fn lead(&self) -> Option<&Prose> {
        (self.number == 1 && self.lesson.reach != Reach::Nowhere).then_some(&self.lesson.summary)
    }

    pub fn is_last(&self) -> bool {
        self.number == self.lesson.pages.len()
    }

    /// `cause`, with the file and the line of this page's command.
    pub fn blame(&self, cause: Error) -> Error {
        cause.in_place(format!("{}, line {}", self.lesson.name, self.page().line))
    }
}

/// What is wrong with a line, in a file whose name is not at hand.
#[derive(Debug)]
struct Mistake {
    line: usize,
    cause: String,
}

impl Mistake {
    fn at(line: usize, cause: impl std::fmt::Display) -> Self {
        Self { line, cause: cause.to_string() }
    }

    fn in_file(self, file: &str) -> Error {
        mistake(file, self.line, self.cause)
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
