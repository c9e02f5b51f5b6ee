//! From Markdown's events to a title and pages.

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Parser, Tag, TagEnd};

use super::prose::{Emphasis, Kind, Prose};
use super::{Lesson, MOST_PAGES, Page, Setup, mistake};
use crate::Result;
use crate::error::{excerpt, printable_line};
use crate::platform::Reach;
use crate::scene::Listing;

/// What follows a `#` or a `##`, up to the next.
#[derive(Default)]
struct Section {
    line: usize,
    title: String,
    words: Prose,
    /// Each command block's first line, and its text.
    commands: Vec<(usize, String)>,
}

/// Where the text that comes next belongs.
#[derive(Clone, Copy, Default, PartialEq)]
enum Place {
    #[default]
    Words,
    Title,
    Command,
    Listing,
    /// The settings that a site generator keeps at the top.
    FrontMatter,
}

#[derive(Default)]
struct Reader {
    opening: Section,
    pages: Vec<Section>,
    place: Place,
    /// How many strong or emphasised stretches are open, and how many quotes.
    strong: usize,
    quotes: usize,
    /// For each open list, the number of its next item, if it has numbers.
    lists: Vec<Option<u64>>,
}

pub fn parse(name: &str, text: &str, scenes: &[Listing]) -> Result<Lesson> {
    let breaks: Vec<_> = text.match_indices('\n').map(|(offset, _)| offset).collect();
    let mut reader = Reader::default();
    let options = pulldown_cmark::Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    for (event, span) in Parser::new_ext(text, options).into_offset_iter() {
        let line = breaks.partition_point(|&offset| offset < span.start) + 1;
        reader.take(event, line).map_err(|cause| mistake(name, line, cause))?;
    }

    let Reader { opening, pages, .. } = reader;
    if opening.title.is_empty() {
        return Err(mistake(name, 1, "a lesson starts with its title, such as '# Sorting'"));
    }
    if let Some(&(line, _)) = opening.commands.first() {
        return Err(mistake(name, line, "this block is in no page; start one with '## A title'"));
    }
    if pages.is_empty() {
        return Err(mistake(name, opening.line, "there is no page; start one with '## A title'"));
    }
    let pages = pages.into_iter().map(|page| page.into_page(name, scenes));
    let pages = pages.collect::<Result<_>>()?;
    Ok(Lesson {
        name: name.to_owned(),
        title: opening.title,
        summary: opening.words,
        pages,
        reach: Reach::Nowhere,
    })
}

impl Section {
    fn into_page(self, name: &str, scenes: &[Listing]) -> Result<Page> {
        let title = excerpt(&self.title);
        match &self.commands[..] {
            [] => {
                let cause =
                    format!("the page '{title}' has no block that starts with ```kineograph");
                Err(mistake(name, self.line, cause))
            }
            [(line, command)] if command.lines().any(|it| it.starts_with("## ")) => {
                Err(mistake(name, line - 1, "this block is not closed; end it with ```"))
            }
            [(line, command)] => {
                let setup = Setup::parse(command, scenes).map_err(|it| mistake(name, *line, it))?;
                Ok(Page { title: self.title, words: self.words, setup, line: *line })
            }
            [_, (line, _), ..] => {
                Err(mistake(name, *line, format!("the page '{title}' has a second command block")))
            }
        }
    }
}

impl Reader {
    fn section(&mut self) -> &mut Section {
        self.pages.last_mut().unwrap_or(&mut self.opening)
    }

    fn take(&mut self, event: Event, line: usize) -> Result<(), String> {
        match event {
            Event::Start(tag) => self.start(tag, line)?,
            Event::End(tag) => self.end(tag),
            Event::Code(text) => self.write(&text, Emphasis::Code),
            Event::SoftBreak | Event::HardBreak => self.write(" ", Emphasis::Plain),
            Event::Html(text) | Event::InlineHtml(text) if text.starts_with("<!--") => {}
            // HTML is shown as the text that it is.
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                let emphasis = if self.strong > 0 { Emphasis::Strong } else { Emphasis::Plain };
                self.write(&text, emphasis);
            }
            _ => {}
        }
        Ok(())
    }

    fn start(&mut self, tag: Tag, line: usize) -> Result<(), String> {
        match tag {
            Tag::Heading { level: HeadingLevel::H1, .. } => {
                if !self.opening.title.is_empty() || !self.pages.is_empty() {
                    return Err(
                        "a lesson has one title, at the top; a page starts with '##'".into()
                    );
                }
                self.opening.line = line;
                self.place = Place::Title;
            }
            Tag::Heading { level: HeadingLevel::H2, .. } => {
                if self.pages.len() == MOST_PAGES {
                    return Err(format!("a lesson can have at most {MOST_PAGES} pages"));
                }
                self.pages.push(Section { line, ..Section::default() });
                self.place = Place::Title;
            }
            Tag::Heading { .. } => {
                self.section().words.begin(Kind::Paragraph);
                self.strong += 1;
            }
            Tag::CodeBlock(CodeBlockKind::Fenced(language))
                if language.trim().eq_ignore_ascii_case("kineograph") =>
            {
                self.section().commands.push((line + 1, String::new()));
                self.place = Place::Command;
            }
            Tag::CodeBlock(_) => self.place = Place::Listing,
            Tag::MetadataBlock(_) => self.place = Place::FrontMatter,
            Tag::Paragraph | Tag::HtmlBlock => {
                let kind = if self.quotes > 0 { Kind::Quote } else { Kind::Paragraph };
                self.section().words.begin(kind);
            }
            Tag::BlockQuote(_) => self.quotes += 1,
            Tag::Strong | Tag::Emphasis => self.strong += 1,
            Tag::List(first) => self.lists.push(first),
            Tag::Item => {
                let number = self.lists.last().copied().flatten();
                if let Some(Some(next)) = self.lists.last_mut() {
                    *next += 1;
                }
                self.section().words.begin(Kind::Item(number));
            }
            _ => {}
        }
        Ok(())
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Heading(HeadingLevel::H1 | HeadingLevel::H2)
            | TagEnd::CodeBlock
            | TagEnd::MetadataBlock(_) => self.place = Place::Words,
            TagEnd::Heading(_) | TagEnd::Strong | TagEnd::Emphasis => self.strong -= 1,
            TagEnd::BlockQuote(_) => self.quotes -= 1,
            TagEnd::List(_) => _ = self.lists.pop(),
            _ => {}
        }
    }

    fn write(&mut self, text: &str, emphasis: Emphasis) {
        let shown = |text: &str| printable_line(&text.replace(['\n', '\r', '\t'], " "));
        let (place, section) = (self.place, self.section());
        match place {
            Place::Words => section.words.write(emphasis, shown(text)),
            Place::Title => section.title += &shown(text),
            Place::Command => {
                if let Some((_, command)) = section.commands.last_mut() {
                    *command += &text.replace('\r', "");
                }
            }
            Place::Listing => {
                for line in text.lines().filter(|line| !line.is_empty()) {
                    section.words.begin(Kind::Listing);
                    section.words.write(Emphasis::Code, shown(line));
                }
            }
            Place::FrontMatter => {}
        }
    }
}
