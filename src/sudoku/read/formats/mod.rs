//! Other programs' formats. Each file recognises its own, and leaves all else alone.

mod candidate_blocks;
pub mod hodoku;
mod html;
mod json;
mod latex;
mod markup;
mod open_sudoku;
pub mod simple_sudoku;
mod solo;
mod sudoku_exchange;
mod sudoku_wiki;
mod tags;
pub mod unread;

use super::label::Caption;
use super::lines::line_end;
use super::one_line::Reading;
use super::sequel::Layout;
use super::table::{self, Row};
use super::{Item, symbols};

type DocumentReader = fn(&Ahead) -> Result<Document, Miss>;

/// Formats that may go on for several lines.
const DOCUMENTS: [DocumentReader; 5] =
    [json::read, open_sudoku::read, html::read, latex::read, candidate_blocks::read];

/// Formats that are one link or code, with no space in it.
const CODES: [fn(&str) -> Option<Reading>; 3] =
    [sudoku_exchange::read, sudoku_wiki::read, solo::read];

/// The input from the start of a line on.
#[derive(Clone, Copy)]
pub struct Ahead<'a> {
    /// That line's number and its text.
    pub line: u64,
    pub text: &'a str,
    pub bytes: &'a [u8],
    /// Whether no more bytes are to be waited for.
    pub is_all: bool,
}

pub struct Document {
    /// Its bytes, to the end of its last line unless another document begins there.
    pub length: usize,
    pub finds: Vec<Find>,
}

pub struct Find {
    pub item: Item,
    pub caption: Caption,
    pub layout: Layout,
}

pub enum Miss {
    OtherFormat,
    /// Only more input can tell.
    Unfinished,
    /// Another format, but it took a long look to tell.
    AtLength,
}

/// The document that begins with this line.
pub fn document(ahead: &Ahead) -> Result<Document, Miss> {
    // Lines of 81 cells come by the million, and most have none of these marks.
    if ahead.text.len() > 80 && !symbols::has_any(ahead.text, br"[{<\") {
        return Err(Miss::OtherFormat);
    }
    let mut tries = DOCUMENTS.iter().map(|read| read(ahead));
    tries.find(|it| !matches!(it, Err(Miss::OtherFormat))).unwrap_or(Err(Miss::OtherFormat))
}

/// The puzzles of a line's links and codes.
pub fn codes(line: &str) -> Vec<Reading> {
    let pieces = line.split([' ', '\t', ',', '"', '\'', '<', '>', '(', ')', '[', ']']);
    let codes = pieces.filter(|piece| piece.len() > 12);
    codes.filter_map(|code| CODES.iter().find_map(|read| read(code))).collect()
}

/// Whether the text is another program's link or code, though perhaps one that cannot be read.
pub fn is_known(text: &str) -> bool {
    !codes(text).is_empty() || unread::link(text).or_else(|| unread::size(text)).is_some()
}

impl Ahead<'_> {
    /// The document that ends on the line of the byte at `end`.
    fn document(&self, end: usize, finds: Vec<Find>) -> Result<Document, Miss> {
        let length = line_end(self.bytes, end);
        if finds.is_empty() {
            Err(Miss::OtherFormat)
        } else if length == self.bytes.len() && !self.is_all {
            Err(Miss::Unfinished)
        } else {
            Ok(Document { length, finds })
        }
    }

    /// Each whole line that has been read, and where it ends. CR LF gives a blank one more.
    fn lines(&self) -> impl Iterator<Item = (String, usize)> {
        let mut start = 0;
        std::iter::from_fn(move || {
            let end = (start < self.bytes.len()).then(|| line_end(self.bytes, start))?;
            let line = &self.bytes[std::mem::replace(&mut start, end + 1)..end];
            (end < self.bytes.len() || self.is_all).then(|| (symbols::plain(line).into(), end))
        })
    }
}

fn tables(rows: &[Row], caption: Caption) -> impl Iterator<Item = Find> + use<> {
    table::read(rows).into_iter().map(move |item| Find { item, caption, layout: Layout::Rows })
}
