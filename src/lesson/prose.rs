//! A page's words: blocks, such as paragraphs and lists, of spans that each have one look.

use std::cell::RefCell;
use std::rc::Rc;

use pulldown_cmark::Alignment;

use super::illustration::Illustration;
use super::layout::{Setting, Typeset};
use super::maths::Formula;
use crate::canvas::{Panel, Theme, font};

#[derive(Clone, Default)]
pub struct Prose {
    pub(super) blocks: Vec<Block>,
    /// How it was last set. A window asks for the same again in each frame.
    latest: RefCell<Option<(Conditions, Rc<Typeset>)>>,
}

/// All that setting depends on. The number is the edition of the fonts.
type Conditions = (Setting, Theme, usize);

#[derive(Clone, Debug)]
pub enum Block {
    Paragraph(Vec<Span>),
    Heading(Rank, Vec<Span>),
    Quote(Vec<Block>),
    List(Vec<Item>),
    Listing { language: String, lines: Vec<String> },
    Table(Table),
    Picture(Rc<Illustration>),
    Maths(Formula),
    Rule,
    Footnote { number: usize, blocks: Rc<[Block]> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    Page,
    Section,
    Minor,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub marker: Marker,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Bullet,
    Number(u64),
    Task { is_ticked: bool },
}

#[derive(Clone, Debug)]
pub struct Table {
    pub alignments: Vec<Alignment>,
    /// The first is the header.
    pub rows: Vec<Vec<Cell>>,
}

pub type Cell = Vec<Block>;

#[derive(Clone, Debug)]
pub enum Span {
    Text(String, Look),
    Maths(Formula),
    /// The end of a line in the file, which is set as a space.
    Wrap,
    Break,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    pub is_strong: bool,
    pub is_emphasised: bool,
    pub is_code: bool,
    pub is_struck: bool,
    pub is_underlined: bool,
    pub is_marked: bool,
    pub level: Level,
    /// The address that a click opens.
    pub link: Option<Rc<str>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Baseline,
    Raised,
    Lowered,
}

impl Prose {
    pub(super) fn new(blocks: Vec<Block>) -> Self {
        Self { blocks, latest: RefCell::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    /// The words alone, on one line.
    pub fn plain(&self) -> String {
        plain(&self.blocks)
    }

    /// Breaks it into lines.
    pub fn set(&self, setting: Setting) -> Rc<Typeset> {
        let mut latest = self.latest.borrow_mut();
        let conditions = (setting, Theme::present(), font::edition());
        latest.take_if(|(earlier, _)| *earlier != conditions);
        let typeset = || (conditions, Rc::new(Typeset::new(&self.blocks, setting)));
        Rc::clone(&latest.get_or_insert_with(typeset).1)
    }

    pub fn add_to(&self, panel: &mut Panel) {
        if !self.is_empty() {
            panel.tell_only(self.plain());
            self.set(Setting::of(panel)).add_to(panel);
        }
    }
}

impl std::fmt::Debug for Prose {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.blocks.fmt(f)
    }
}

impl Look {
    pub const PLAIN: Self = Self {
        is_strong: false,
        is_emphasised: false,
        is_code: false,
        is_struck: false,
        is_underlined: false,
        is_marked: false,
        level: Level::Baseline,
        link: None,
    };
}

impl Span {
    pub fn plain(text: &str) -> Self {
        Self::Text(text.to_owned(), Look::PLAIN)
    }
}

pub fn plain(blocks: &[Block]) -> String {
    joined(blocks.iter().map(|block| match block {
        Block::Paragraph(spans) | Block::Heading(_, spans) => plain_spans(spans),
        Block::Quote(blocks) => plain(blocks),
        Block::Footnote { blocks, .. } => plain(blocks),
        Block::List(items) => joined(items.iter().map(|item| plain(&item.blocks))),
        Block::Listing { lines, .. } => joined(lines.iter().cloned()),
        Block::Table(table) => joined(table.rows.iter().flatten().map(|cell| plain(cell))),
        Block::Picture(picture) => picture.words.clone(),
        Block::Maths(formula) => formula.plain(),
        Block::Rule => String::new(),
    }))
}

pub fn plain_spans(spans: &[Span]) -> String {
    let words = |span: &Span| match span {
        Span::Text(text, _) => text.clone(),
        Span::Maths(formula) => formula.plain(),
        Span::Wrap | Span::Break => " ".to_owned(),
    };
    spans.iter().map(words).collect()
}

fn joined(parts: impl Iterator<Item = String>) -> String {
    let parts = parts.map(|part| part.trim().to_owned()).filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join(" ")
}
