//! From Markdown's events to blocks of words, in sections.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, OffsetIter, Tag, TagEnd};

use super::callout::with_callout_title;
use super::footnotes::Footnotes;
use super::illustration::Illustration;
use super::inline::{Effect, Spans, shown};
use super::listing::Fence;
use super::maths::Formula;
use super::prose::{self, Block, Item, Level, Marker, Rank, Span, Table};
use super::sections::{Opener, Section, Sections};
use super::source::{self, Source};
use super::{Mistake, Question};

const DEEPEST_NESTING: usize = 24;
const MOST_PICTURES: usize = 1000;

type Read<T = ()> = Result<T, Mistake>;

/// All that the Markdown holds.
pub struct Document {
    pub sections: Sections,
    /// The letters beyond ASCII, each with the first line that has it.
    pub letters: BTreeMap<char, usize>,
}

struct Reader<'a> {
    source: &'a Source,
    events: OffsetIter<'a>,
    /// Where the latest event stands in the text.
    place: Range<usize>,
    document: Document,
    spans: Spans,
    footnotes: Footnotes,
    pictures: usize,
    /// How many blocks are open around the present one.
    depth: usize,
    /// For each open item of a list, how it is marked.
    markers: Vec<Marker>,
}

pub fn read(source: &Source) -> Read<Document> {
    let mut reader = Reader {
        source,
        events: source::parser(&source.text).into_offset_iter(),
        place: 0..0,
        document: Document { sections: Sections::default(), letters: BTreeMap::new() },
        spans: Spans::new(&source.text),
        footnotes: Footnotes::default(),
        pictures: 0,
        depth: 0,
        markers: Vec::new(),
    };
    while let Some(event) = reader.next() {
        reader.take_outermost(event)?;
    }
    reader.footnotes.add_to(&mut reader.document.sections);
    Ok(reader.document)
}

impl<'a> Reader<'a> {
    fn next(&mut self) -> Option<Event<'a>> {
        let (event, place) = self.events.next()?;
        self.place = place;
        if let Event::Text(text) | Event::Code(text) | Event::InlineMath(text) = &event {
            self.note_letters(text);
        }
        Some(event)
    }

    fn note_letters(&mut self, text: &str) {
        for (line, text) in (self.line()..).zip(text.lines()).filter(|it| !it.1.is_ascii()) {
            for letter in shown(text).chars().filter(|letter| !letter.is_ascii()) {
                self.document.letters.entry(letter).or_insert(line);
            }
        }
    }

    fn line(&self) -> usize {
        self.source.line_at(self.place.start)
    }

    fn written(&self) -> &'a str {
        &self.source.text[self.place.clone()]
    }

    fn section(&mut self) -> &mut Section {
        self.document.sections.present()
    }

    /// Only a heading or a rule that is in no other block starts a page.
    fn take_outermost(&mut self, event: Event<'a>) -> Read {
        let line = self.line();
        match event {
            Event::Start(Tag::Heading {
                level: level @ (HeadingLevel::H1 | HeadingLevel::H2),
                ..
            }) => {
                let opener =
                    if level == HeadingLevel::H1 { Opener::Title } else { Opener::Heading };
                self.document.sections.begin(opener, line)?;
                let (heading, pictures) = self.heading()?;
                self.section().heading = heading;
                self.section().words.extend(pictures);
            }
            Event::Rule if self.written().starts_with('-') => {
                self.document.sections.begin(Opener::Rule, line)?;
            }
            _ => {
                let is_after_question = self.section().question.is_some();
                let mut blocks = Vec::new();
                self.take(event, &mut blocks)?;
                let section = self.section();
                if is_after_question { &mut section.after } else { &mut section.words }
                    .extend(blocks);
            }
        }
        Ok(())
    }

    /// Reads on to the end of the block that has just begun.
    fn inner_blocks(&mut self) -> Read<Vec<Block>> {
        if self.depth == DEEPEST_NESTING {
            return Err(Mistake::at(self.line(), "lists and quotes are nested too deeply here"));
        }
        self.depth += 1;
        let mut blocks = Vec::new();
        while let Some(event) = self.next() {
            match event {
                Event::End(tag) if !is_inline(tag) => break,
                event => self.take(event, &mut blocks)?,
            }
        }
        self.depth -= 1;
        add_paragraph(self.spans.finish(), &mut blocks);
        Ok(blocks)
    }

    fn take(&mut self, event: Event<'a>, blocks: &mut Vec<Block>) -> Read {
        match event {
            Event::Start(Tag::Image { dest_url, .. }) => self.picture(&dest_url, blocks)?,
            Event::Start(tag) if is_inline(tag.to_end()) => self.spans.begin_markdown(&tag),
            Event::Start(tag) => {
                // The words of an item in a tight list have no paragraph around them.
                add_paragraph(self.spans.finish(), blocks);
                self.block(tag, blocks)?;
            }
            Event::End(_) => self.spans.end_markdown(),
            Event::Text(text) | Event::Html(text) => self.spans.write(&text),
            Event::Code(text) => self.spans.write_as(&text, Effect::Code),
            Event::InlineHtml(html) => self.spans.take_tag(&html),
            Event::SoftBreak => self.spans.push(Span::Wrap),
            Event::HardBreak => self.spans.push(Span::Break),
            // These are prices, as in "$5-$10".
            Event::InlineMath(_)
                if self.source.text[self.place.end..].starts_with(char::is_numeric) =>
            {
                self.spans.write(self.written());
            }
            Event::InlineMath(tex) => {
                self.spans.push(Span::Maths(Formula::parse(tex.trim_matches('`'))))
            }
            Event::DisplayMath(tex) => {
                self.note_letters(&tex);
                add_paragraph(self.spans.take(), blocks);
                blocks.push(Block::Maths(Formula::parse(&tex)));
            }
            Event::FootnoteReference(label) => {
                let number = self.footnotes.cite(&label, self.document.sections.present_index());
                self.spans.write_as(&number.to_string(), Effect::Shifted(Level::Raised));
            }
            Event::TaskListMarker(is_ticked) => {
                if let Some(marker) = self.markers.last_mut() {
                    *marker = Marker::Task { is_ticked };
                }
            }
            Event::Rule => {
                add_paragraph(self.spans.finish(), blocks);
                blocks.push(Block::Rule);
            }
        }
        Ok(())
    }

    fn block(&mut self, tag: Tag, blocks: &mut Vec<Block>) -> Read {
        match tag {
            Tag::Heading { level, .. } => {
                let rank = if level <= HeadingLevel::H3 { Rank::Section } else { Rank::Minor };
                let (heading, pictures) = self.heading()?;
                blocks.push(Block::Heading(rank, heading));
                blocks.extend(pictures);
            }
            Tag::BlockQuote(_) => {
                blocks.push(Block::Quote(with_callout_title(self.inner_blocks()?)))
            }
            Tag::List(first) => blocks.extend(self.list(first)?),
            Tag::CodeBlock(kind) => blocks.extend(self.code(&kind)?),
            Tag::Table(alignments) => {
                blocks.push(Block::Table(Table { alignments, rows: self.rows()? }))
            }
            Tag::FootnoteDefinition(label) => {
                let words = self.inner_blocks()?;
                self.footnotes.define(&label, words, self.document.sections.present_index());
            }
            _ => blocks.extend(self.inner_blocks()?),
        }
        Ok(())
    }

    /// Its words, and whatever else stands in it, such as a picture.
    fn heading(&mut self) -> Read<(Vec<Span>, Vec<Block>)> {
        let (mut spans, mut others) = (Vec::new(), Vec::new());
        for block in self.inner_blocks()? {
            match block {
                Block::Paragraph(words) => spans.extend(words),
                Block::Maths(formula) => spans.push(Span::Maths(formula)),
                other => others.push(other),
            }
        }
        // Pandoc's `{#name}` and `{.class}` are not for the reader.
        if let Some(Span::Text(text, _)) = spans.last_mut()
            && let Some(start) =
                text.rfind(" {#").or(text.rfind(" {.")).filter(|_| text.ends_with('}'))
        {
            text.truncate(start);
        }
        Ok((spans, others))
    }

    fn list(&mut self, first: Option<u64>) -> Read<Option<Block>> {
        let (line, mut items) = (self.line(), Vec::new());
        while let Some(Event::Start(Tag::Item)) = self.next() {
            let number = first.map(|first| first + items.len() as u64);
            self.markers.push(number.map_or(Marker::Bullet, Marker::Number));
            let blocks = self.inner_blocks()?;
            items.extend(self.markers.pop().map(|marker| Item { marker, blocks }));
        }
        if super::task_list::has_mistyped_box(&items) {
            let cause =
                "a box in this list is mistyped; write '- [ ] ' or '- [x] ', with a Latin x";
            return Err(Mistake::at(line, cause));
        }
        let is_in_task = self.markers.iter().any(|marker| matches!(marker, Marker::Task { .. }));
        if !is_in_task
            && let Some(question) = Question::take_from(&mut items)
            && self.section().question.replace(question).is_some()
        {
            let cause = "this is the page's second question; start another page above it with ---";
            return Err(Mistake::at(line, cause));
        }
        Ok((!items.is_empty()).then_some(Block::List(items)))
    }

    fn rows(&mut self) -> Read<Vec<Vec<prose::Cell>>> {
        let mut rows = Vec::new();
        while let Some(Event::Start(_)) = self.next() {
            let mut cells = Vec::new();
            while let Some(Event::Start(_)) = self.next() {
                cells.push(self.inner_blocks()?);
            }
            rows.push(cells);
        }
        Ok(rows)
    }

    fn code(&mut self, kind: &CodeBlockKind) -> Read<Option<Block>> {
        let (line, written, mut text) = (self.line(), self.written(), String::new());
        while let Some(Event::Text(piece)) = self.next() {
            text += &piece;
        }
        let fence = Fence::read(kind, written, text).map_err(|cause| Mistake::at(line, cause))?;
        Ok(match fence {
            Fence::Shown(block) => Some(block),
            Fence::Command(command) => {
                self.section().commands.push((line + 1, command));
                None
            }
        })
    }

    /// A picture gets a block of its own. One from the web is not fetched, and is a link instead.
    fn picture(&mut self, address: &str, blocks: &mut Vec<Block>) -> Read {
        let (line, mut words, mut open) = (self.line(), String::new(), 1);
        self.pictures += 1;
        if self.pictures > MOST_PICTURES {
            return Err(Mistake::at(
                line,
                format!("a lesson can have at most {MOST_PICTURES} pictures"),
            ));
        }
        while open > 0 {
            match self.next() {
                Some(Event::Start(_)) => open += 1,
                Some(Event::End(_)) | None => open -= 1,
                Some(Event::Text(text) | Event::Code(text) | Event::InlineMath(text)) => {
                    words += &text
                }
                Some(_) => words += " ",
            }
        }
        let picture = Rc::new(Illustration::new(address, &shown(&words), line));
        self.section().pictures.push(Rc::clone(&picture));
        if picture.is_remote() {
            self.spans.write_as(picture.label(), Effect::link(address));
        } else {
            add_paragraph(self.spans.take(), blocks);
            blocks.push(Block::Picture(picture));
        }
        Ok(())
    }
}

fn is_inline(tag: TagEnd) -> bool {
    matches!(tag, TagEnd::Strong | TagEnd::Emphasis | TagEnd::Strikethrough | TagEnd::Link)
}

fn add_paragraph(spans: Vec<Span>, blocks: &mut Vec<Block>) {
    if !spans.is_empty() {
        blocks.push(Block::Paragraph(spans));
    }
}
