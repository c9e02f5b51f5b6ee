//! A lesson's text, on its way from the file to the parser.
//!
//! Slide tools and note takers each add to Markdown. Each file here rewrites one kind of addition,
//! so that the parser sees plain Markdown, and a mistake still names the author's own line.

mod breaks;
mod dialects;
mod front_matter;
mod html;
mod private;

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag};

pub use front_matter::FrontMatter;
pub use html::{HtmlTag, closed_tags, tag_at};

use super::Mistake;
use crate::platform::Orderable;

pub fn parser(text: &str) -> Parser<'_> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_MATH;
    Parser::new_ext(text, options)
}

/// The language that is named after a block's fence, as in `rust,no_run` or `{.python}`.
pub fn language_of(info: &str) -> String {
    let name = info.trim_start_matches(['{', '.', ' ']);
    name.split([' ', '\t', ',', '{', '}', ':', '[']).next().unwrap_or_default().to_lowercase()
}

pub struct Source {
    pub text: String,
    /// For each line, where it starts in `text`, and its number in the author's file.
    lines: Vec<(usize, usize)>,
}

/// A stretch of the text, and what is to stand there instead.
type Edit = (Range<usize>, String);

/// A line without its end, and the offset of its start.
#[derive(Clone, Copy)]
struct Line<'a> {
    start: usize,
    text: &'a str,
}

/// Where a text has code, in which nothing is rewritten. The stretches are in order.
struct CodePlaces(Vec<Range<usize>>);

impl Source {
    /// Takes the front matter off, and leaves out all that is not for the class.
    pub fn public(file: &str) -> Result<(FrontMatter, Self), Mistake> {
        let text = file.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
        let starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1));
        let mut source = Self { lines: starts.zip(1..).collect(), text };

        let (front_matter, length) = FrontMatter::read(&source.text);
        source.edit(vec![(0..length, String::new())]);
        source.edit(private::comments(&source)?);
        source.edit(breaks::set_apart(&source.text, front_matter.is_marp));
        source.edit(private::speaker_notes(&source.text));
        Ok((front_matter, source))
    }

    /// The same words, with the notation of other tools turned into plain Markdown.
    pub fn into_plain_markdown(mut self) -> Self {
        for rewrite in [
            html::blocks,
            html::tags,
            dialects::containers,
            dialects::wiki_links,
            dialects::picture_sizes,
            dialects::maths,
            dialects::spaced_maths,
            dialects::bars_in_tables,
        ] {
            self.edit(rewrite(&self.text));
        }
        self
    }

    /// The number of the author's line that `offset` came from.
    pub fn line_at(&self, offset: usize) -> usize {
        self.lines[self.lines.partition_point(|&(start, _)| start <= offset) - 1].1
    }

    /// An edit that overlaps an earlier one is dropped.
    fn edit(&mut self, mut edits: Vec<Edit>) {
        edits.order_by_key(|(range, _)| range.start);
        let (mut text, mut lines, mut done) = (String::new(), Vec::new(), 0);
        let mut add = |piece: &str, origin: usize| {
            if text.is_empty() || text.ends_with('\n') {
                lines.push((text.len(), self.line_at(origin)));
            }
            text += piece;
        };
        let end = self.text.len();
        for (range, replacement) in edits.into_iter().chain([(end..end, String::new())]) {
            let Some(kept) = self.text.get(done..range.start) else { continue };
            for piece in kept.split_inclusive('\n') {
                add(piece, done);
                done += piece.len();
            }
            replacement.split_inclusive('\n').for_each(|piece| add(piece, range.start));
            done = range.end;
        }
        add("", end);
        *self = Self { text, lines };
    }
}

impl Line<'_> {
    fn end(self) -> usize {
        self.start + self.text.len()
    }

    fn range(self) -> Range<usize> {
        self.start..self.end()
    }

    fn is_blank(self) -> bool {
        self.text.trim().is_empty()
    }
}

fn lines_of(text: &str) -> Vec<Line<'_>> {
    let (mut lines, mut start) = (Vec::new(), 0);
    for text in text.split('\n') {
        lines.push(Line { start, text });
        start += text.len() + 1;
    }
    lines
}

impl CodePlaces {
    fn of(text: &str) -> Self {
        Self::matching(text, |event| {
            matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_)))
        })
    }

    /// In a formula too, every character is meant as it stands.
    fn with_maths(text: &str) -> Self {
        Self::matching(text, |event| {
            matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_)))
                || matches!(event, Event::InlineMath(_) | Event::DisplayMath(_))
        })
    }

    fn matching(text: &str, is_wanted: impl Fn(&Event) -> bool) -> Self {
        let events = parser(text).into_offset_iter();
        Self(events.filter(|(event, _)| is_wanted(event)).map(|(_, range)| range).collect())
    }

    fn holds(&self, offset: usize) -> bool {
        let next = self.0.partition_point(|range| range.end <= offset);
        self.0.get(next).is_some_and(|range| range.contains(&offset))
    }

    /// Where `mark` stands in `text`, outside code and with no backslash before it.
    fn find_outside(&self, text: &str, mark: &str) -> Vec<usize> {
        let places = text.match_indices(mark).map(|(at, _)| at);
        places.filter(|&at| !self.holds(at) && !text[..at].ends_with('\\')).collect()
    }
}

fn starts_line(text: &str, offset: usize) -> bool {
    let before = text[..offset].trim_end_matches([' ', '\t']);
    before.is_empty() || before.ends_with('\n')
}

/// The start of `text`, as far as something short could reach. Looking no further for its end keeps
/// a file that is full of beginnings quick to read.
fn within_reach(text: &str) -> &str {
    &text[..text.floor_char_boundary(1000)]
}
