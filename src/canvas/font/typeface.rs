//! The font files: the three that every program holds, our extra ones, and those of authors.
//!
//! The extra ones would make a site's first load a sixth larger, so a browser fetches each when a
//! letter first needs it.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use ttf_parser::Face;

use crate::platform;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Typeface {
    Regular,
    Bold,
    Mono,
    MoreRegular,
    MoreBold,
    MoreMono,
    Italic,
    Signs,
    /// Numbered in the order in which they were read.
    Authors(u16),
}

macro_rules! embedded {
    ($name:literal) => {
        include_bytes!(concat!("../../../assets/fonts/", $name))
    };
}

/// Each one's name and bytes. A site has them in its folder `fonts`.
#[cfg(not(target_arch = "wasm32"))]
pub static EXTRA_FILES: [(&str, &[u8]); 5] = [
    (Typeface::MoreRegular.file_name(), embedded!("Inter-Regular-More.otf")),
    (Typeface::MoreBold.file_name(), embedded!("Inter-SemiBold-More.otf")),
    (Typeface::MoreMono.file_name(), embedded!("JetBrainsMono-More.ttf")),
    (Typeface::Italic.file_name(), embedded!("Inter-Italic.otf")),
    (Typeface::Signs.file_name(), embedded!("DejaVuSans-Signs.ttf")),
];

/// The fonts that have been read. They are kept until the program ends.
#[derive(Default)]
struct Shelf {
    faces: HashMap<Typeface, Rc<Face<'static>>>,
    awaited: Vec<Typeface>,
    /// Those that the site turned out not to have.
    lost: Vec<Typeface>,
    /// The one of the lesson that is open comes first.
    of_authors: Vec<Typeface>,
    edition: usize,
}

thread_local!(static SHELF: RefCell<Shelf> = RefCell::default());

impl Typeface {
    const fn file_name(self) -> &'static str {
        match self {
            Self::Regular => "Inter-Regular.otf",
            Self::Bold => "Inter-SemiBold.otf",
            Self::Mono => "JetBrainsMono-Regular.ttf",
            Self::MoreRegular => "Inter-Regular-More.otf",
            Self::MoreBold => "Inter-SemiBold-More.otf",
            Self::MoreMono => "JetBrainsMono-More.ttf",
            Self::Italic => "Inter-Italic.otf",
            Self::Signs => "DejaVuSans-Signs.ttf",
            Self::Authors(_) => "",
        }
    }

    /// Its file's name without the ending.
    pub fn name(self) -> &'static str {
        self.file_name().split('.').next().unwrap_or_default()
    }

    /// Its tables, unless a browser does not have its file.
    pub fn face(self) -> Option<Rc<Face<'static>>> {
        SHELF.with_borrow_mut(|shelf| {
            if !shelf.faces.contains_key(&self) && !shelf.lost.contains(&self) {
                match self.file().and_then(|file| Face::parse(file, 0).ok()) {
                    Some(face) => _ = shelf.faces.insert(self, face.into()),
                    None if !platform::files_awaited() => shelf.lost.push(self),
                    None if shelf.awaited.contains(&self) => {}
                    None => shelf.awaited.push(self),
                }
            }
            shelf.faces.get(&self).cloned()
        })
    }

    fn file(self) -> Option<&'static [u8]> {
        match self {
            Self::Regular => Some(embedded!("Inter-Regular.otf")),
            Self::Bold => Some(embedded!("Inter-SemiBold.otf")),
            Self::Mono => Some(embedded!("JetBrainsMono-Regular.ttf")),
            #[cfg(not(target_arch = "wasm32"))]
            _ => EXTRA_FILES.iter().find(|file| file.0 == self.file_name()).map(|file| file.1),
            #[cfg(target_arch = "wasm32")]
            _ => {
                let file = platform::site_file(&format!("fonts/{}", self.file_name()))?;
                // A host may answer a missing file with a page of its own.
                Face::parse(&file, 0).is_ok().then(|| &*file.leak())
            }
        }
    }

    pub(super) fn is_awaited(self) -> bool {
        SHELF.with_borrow(|shelf| shelf.awaited.contains(&self) && !shelf.lost.contains(&self))
    }

    /// The font in `file`, if that is one with outlines. Of a collection it is the first.
    pub fn of_author(file: Vec<u8>) -> Option<Self> {
        let face = Face::parse(&file, 0).ok()?;
        if face.tables().glyf.is_none() && face.tables().cff.is_none() {
            return None;
        }
        SHELF.with_borrow_mut(|shelf| {
            // A lesson is read again each time that it is saved.
            let is_same = |known: &&Self| shelf.faces[*known].raw_face().data == file;
            if let Some(&known) = shelf.of_authors.iter().find(is_same) {
                return Some(known);
            }
            let typeface = Self::Authors(shelf.of_authors.len().try_into().ok()?);
            shelf.faces.insert(typeface, Face::parse(file.leak(), 0).ok()?.into());
            shelf.of_authors.push(typeface);
            shelf.renew();
            Some(typeface)
        })
    }

    pub(super) fn of_authors() -> Vec<Self> {
        SHELF.with_borrow(|shelf| shelf.of_authors.clone())
    }

    /// Puts an author's font before those of the other lessons.
    pub fn prefer(self) {
        SHELF.with_borrow_mut(|shelf| {
            if shelf.of_authors.first() != Some(&self) {
                shelf.of_authors.retain(|&other| other != self);
                shelf.of_authors.insert(0, self);
                shelf.renew();
            }
        });
    }
}

impl Shelf {
    fn renew(&mut self) {
        self.edition += 1;
        super::forget_letters();
    }
}

/// Shelves the awaited fonts that have come, and gives up on those that never will.
pub fn take_arrivals() {
    for typeface in SHELF.with_borrow(|shelf| shelf.awaited.clone()) {
        if typeface.face().is_some() || !typeface.is_awaited() {
            SHELF.with_borrow_mut(|shelf| {
                shelf.awaited.retain(|&other| other != typeface);
                shelf.renew();
            });
        }
    }
}

/// A number that changes whenever text has to be measured anew.
pub fn edition() -> usize {
    SHELF.with_borrow(|shelf| shelf.edition)
}
