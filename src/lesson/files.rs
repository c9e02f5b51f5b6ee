//! The pictures and the font that a lesson's Markdown names, and what is amiss with them.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeMap;
use std::io::Read;

use super::{Bookmark, Lesson, Mistake, Page};
use crate::canvas::font::{self, Typeface};
use crate::platform::{self, Budget, Orderable};
use crate::{Error, Result};

const LARGEST_FONT: u64 = 64 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedFile {
    /// Relative to the lesson.
    pub name: String,
    /// The number of the line that names it.
    pub line: usize,
}

/// What a lesson needs to be drawn. A file is read when the first page that needs it is opened.
#[derive(Debug, Default)]
pub(super) struct Needs {
    font: Option<NamedFile>,
    /// The letters beyond ASCII, each with the first line that has it.
    letters: BTreeMap<char, usize>,
    /// Set once the font has been tried.
    typeface: OnceCell<Option<Typeface>>,
    has_checked_letters: Cell<bool>,
    warnings: RefCell<Vec<String>>,
    /// How many of those the user has heard.
    told: Cell<usize>,
}

impl Needs {
    pub fn new(font: Option<NamedFile>, letters: BTreeMap<char, usize>) -> Self {
        Self { font, letters, ..Self::default() }
    }
}

impl Lesson {
    /// The font and the pictures that it names, each once.
    pub fn files(&self) -> Vec<NamedFile> {
        let mut files: Vec<_> = self.needs.font.iter().cloned().collect();
        for picture in self.pages.iter().flat_map(|page| &page.pictures) {
            let is_file = !picture.is_remote() && !picture.is_embedded();
            if is_file && files.iter().all(|file| file.name != picture.name) {
                files.push(NamedFile { name: picture.name.clone(), line: picture.line });
            }
        }
        files
    }

    /// Fails if one of those is missing, or is not what it should be.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn check_files(&self) -> Result {
        for file in self.files() {
            let NamedFile { name, line } = &file;
            let read = || match self.needs.font.as_ref() {
                Some(font) if *font == file => read_font(name)
                    .map(drop)
                    .map_err(|cause| Error::new(format!("cannot read the font {name}: {cause}"))),
                _ => crate::Picture::open(name).map(drop),
            };
            self.reach
                .during(read)
                .map_err(|cause| Mistake::at(*line, cause).in_file(&self.name))?;
        }
        Ok(())
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn font_file(&self) -> Option<std::path::PathBuf> {
        self.reach.locate(&self.needs.font.as_ref()?.name).ok()
    }

    /// The letters and the pictures that cannot be drawn, on any page, with the file and the line.
    pub fn warnings(&self) -> Vec<String> {
        self.pages.iter().for_each(|page| self.load_files_of(page));
        self.needs.warnings.borrow().clone()
    }

    /// Those about the pages that have been opened, which it has not given before.
    pub fn take_warnings(&self) -> Vec<String> {
        self.check_letters();
        let warnings = self.needs.warnings.borrow();
        warnings[self.needs.told.replace(warnings.len())..].to_vec()
    }

    fn load_files_of(&self, page: &Page) {
        self.reach.during(|| {
            for picture in &page.pictures {
                if let Err(cause) = picture.load() {
                    self.warn(Mistake::at(picture.line, cause));
                }
            }
            self.load_font();
        });
        if let Some(Some(typeface)) = self.needs.typeface.get() {
            typeface.prefer();
        }
        self.check_letters();
    }

    fn load_font(&self) {
        if self.needs.typeface.get().is_some() {
            return;
        }
        let mut typeface = None;
        if let Some(NamedFile { name, line }) = &self.needs.font {
            match read_font(name) {
                Ok(read) => typeface = Some(read),
                Err(_) if platform::files_awaited() => return,
                Err(cause) => {
                    self.warn(Mistake::at(*line, format!("cannot read the font {name}: {cause}")));
                }
            }
        }
        self.needs.typeface.get_or_init(|| typeface);
    }

    /// Names the letters that no font has, once all the fonts are there to be asked.
    fn check_letters(&self) {
        let Some(&typeface) = self.needs.typeface.get() else { return };
        if self.needs.has_checked_letters.get() {
            return;
        }
        let letters = self.needs.letters.keys();
        let lacking: Vec<_> = letters.filter(|&&it| !font::can_draw(it, typeface)).collect();
        if platform::files_awaited() {
            return;
        }
        self.needs.has_checked_letters.set(true);
        let warn_of = |is_meant: &dyn Fn(char) -> bool, words: &str| {
            let mut found: Vec<_> =
                self.needs.letters.iter().filter(|it| is_meant(*it.0)).collect();
            found.order_by_key(|&(_, line)| line);
            if let Some(&(_, &line)) = found.first() {
                let letters: Vec<_> = found.into_iter().map(|(&letter, _)| letter).collect();
                self.warn(Mistake::at(line, words.replace("{}", &font::name_letters(&letters))));
            }
        };
        warn_of(
            &|letter| font::needs_shaping(letter) && lacking.binary_search(&&letter).is_err(),
            "letters are drawn one by one from left to right, which is wrong for {}",
        );
        warn_of(
            &|letter| lacking.binary_search(&&letter).is_ok(),
            "cannot draw {}; name a font file that can with 'font:' in the front matter",
        );
    }

    fn warn(&self, mistake: Mistake) {
        self.needs.warnings.borrow_mut().push(mistake.in_file(&self.name).to_string());
    }
}

impl Bookmark {
    /// Reads the pictures and the font that this page's words need.
    pub fn load_files(&self) {
        self.lesson.load_files_of(self.page());
    }
}

pub(super) fn read_font(name: &str) -> Result<Typeface> {
    let mut bytes = Vec::new();
    platform::open_file(name)?.take(LARGEST_FONT + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LARGEST_FONT {
        return Err(Error::new("a font can be at most 64 MiB"));
    }
    Budget::spend(bytes.len() as u64)?;
    Typeface::of_author(bytes)
        .ok_or_else(|| Error::new("it is no .ttf, .otf or .ttc with outlines"))
}
