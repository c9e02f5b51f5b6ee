//! From the events within a paragraph to its spans.

use std::collections::BTreeSet;
use std::rc::Rc;

use pulldown_cmark::{LinkType, Tag};

use super::prose::{Level, Look, Span};
use super::source::{HtmlTag, closed_tags, tag_at};
use crate::canvas::font;
use crate::error::printable_line;
use crate::platform::is_address;

/// What a stretch of words is set as.
#[derive(Clone, PartialEq)]
pub enum Effect {
    Strong,
    Emphasised,
    Code,
    Struck,
    Underlined,
    Marked,
    Shifted(Level),
    Link(Rc<str>),
    None,
}

/// The paragraph that is being read.
#[derive(Default)]
pub struct Spans {
    spans: Vec<Span>,
    /// The effects that have begun and not ended, each with the name of its tag.
    open: Vec<(String, Effect)>,
    closed_tags: BTreeSet<String>,
}

/// Effects that are nested deeper than this add nothing.
const MOST_EFFECTS: usize = 32;
/// The name under which an effect of Markdown's own is open. No HTML tag has it.
const MARKDOWN: &str = "";
const HIGHLIGHT: &str = "==";

/// `text` as it can be drawn on one line.
pub fn shown(text: &str) -> String {
    font::composed(&printable_line(&text.replace(['\n', '\t'], " "))).into_owned()
}

impl Effect {
    /// A link that leads anywhere but to the web or to a mail is only words.
    pub fn link(address: &str) -> Self {
        if is_address(address) { Self::Link(address.into()) } else { Self::None }
    }

    fn of_tag(tag: &HtmlTag) -> Option<Self> {
        Some(match tag.name.as_str() {
            "b" | "strong" => Self::Strong,
            "i" | "em" | "var" | "cite" => Self::Emphasised,
            "code" | "kbd" | "tt" | "samp" => Self::Code,
            "s" | "del" | "strike" => Self::Struck,
            "u" | "ins" => Self::Underlined,
            "mark" => Self::Marked,
            "sup" => Self::Shifted(Level::Raised),
            "sub" => Self::Shifted(Level::Lowered),
            "a" => Self::link(tag.attribute("href").unwrap_or_default()),
            "span" | "font" | "small" | "big" | "abbr" => Self::None,
            _ => return None,
        })
    }
}

impl Spans {
    pub fn new(file: &str) -> Self {
        Self { closed_tags: closed_tags(file), ..Self::default() }
    }

    pub fn begin_markdown(&mut self, tag: &Tag) {
        let effect = match tag {
            Tag::Strong => Effect::Strong,
            Tag::Emphasis => Effect::Emphasised,
            Tag::Strikethrough => Effect::Struck,
            Tag::Link { link_type: LinkType::Email, dest_url, .. } => {
                Effect::link(&format!("mailto:{dest_url}"))
            }
            Tag::Link { dest_url, .. } => Effect::link(dest_url),
            _ => Effect::None,
        };
        self.begin(MARKDOWN, effect);
    }

    pub fn end_markdown(&mut self) {
        self.end(MARKDOWN);
    }

    fn begin(&mut self, name: &str, effect: Effect) {
        if self.open.len() < MOST_EFFECTS {
            self.open.push((name.to_owned(), effect));
        }
    }

    fn end(&mut self, name: &str) {
        if let Some(index) = self.open.iter().rposition(|(open, _)| open == name) {
            self.open.remove(index);
        }
    }

    pub fn push(&mut self, span: Span) {
        self.spans.push(span);
    }

    /// Adds `text` with one more effect.
    pub fn write_as(&mut self, text: &str, effect: Effect) {
        let mut look = Look::PLAIN;
        for effect in self.open.iter().map(|(_, effect)| effect).chain([&effect]) {
            match effect {
                Effect::Strong => look.is_strong = true,
                Effect::Emphasised => look.is_emphasised = true,
                Effect::Code => look.is_code = true,
                Effect::Struck => look.is_struck = true,
                Effect::Underlined => look.is_underlined = true,
                Effect::Marked => look.is_marked = true,
                Effect::Shifted(level) => look.level = *level,
                Effect::Link(address) => look.link = Some(Rc::clone(address)),
                Effect::None => {}
            }
        }
        let text = shown(text);
        match self.spans.last_mut() {
            _ if text.is_empty() => {}
            Some(Span::Text(earlier, same)) if *same == look => *earlier += &text,
            _ => self.spans.push(Span::Text(text, look)),
        }
    }

    pub fn write(&mut self, text: &str) {
        self.write_as(text, Effect::None);
    }

    pub fn take_tag(&mut self, html: &str) {
        let Some(tag) = tag_at(html) else { return self.write(html) };
        match Effect::of_tag(&tag).filter(|_| self.closed_tags.contains(&tag.name)) {
            _ if tag.name == "br" => self.push(Span::Break),
            Some(_) if tag.is_closing => self.end(&tag.name),
            Some(effect) => self.begin(&tag.name, effect),
            None => self.write(html),
        }
    }

    /// Ends the paragraph. A tag that is left open does not spill into the next.
    pub fn finish(&mut self) -> Vec<Span> {
        self.open.clear();
        self.take()
    }

    /// The spans so far, without the space at either end.
    pub fn take(&mut self) -> Vec<Span> {
        let is_space = |span: &Span| match span {
            Span::Text(text, look) => text.trim().is_empty() && !look.is_code,
            Span::Maths(_) => false,
            Span::Wrap | Span::Break => true,
        };
        let spans = self.spans.drain(..).skip_while(is_space);
        let mut spans: Vec<_> = spans.flat_map(with_highlights).flat_map(with_bare_links).collect();
        while spans.pop_if(|span| is_space(span)).is_some() {}
        spans
    }
}

/// Obsidian marks `==these words==`. The signs of `a == b` and `a==b` stay.
fn with_highlights(span: Span) -> Vec<Span> {
    let Span::Text(text, look @ Look { is_code: false, .. }) = &span else { return vec![span] };
    let (mut spans, mut rest) = (Vec::new(), text.as_str());
    while let Some((before, after)) = rest.split_once(HIGHLIGHT)
        && let Some((words, after)) = after.split_once(HIGHLIGHT)
        && !before.ends_with(|it: char| !it.is_whitespace() && it != '(')
        && !after.starts_with(|it: char| it.is_alphanumeric() || it == '=')
        && words.starts_with(|it: char| !it.is_whitespace() && it != '=' && it != '>')
        && !words.ends_with(' ')
    {
        spans.push(Span::Text(before.to_owned(), look.clone()));
        spans.push(Span::Text(words.to_owned(), Look { is_marked: true, ..look.clone() }));
        rest = after;
    }
    spans.push(Span::Text(rest.to_owned(), look.clone()));
    spans
}

/// An address that is simply written out is a link too, as on GitHub.
fn with_bare_links(span: Span) -> Vec<Span> {
    let Span::Text(text, look @ Look { is_code: false, link: None, .. }) = &span else {
        return vec![span];
    };
    let (mut spans, mut done) = (Vec::new(), 0);
    for (start, _) in text.match_indices("http") {
        let rest = &text[start..];
        if start < done || !(rest.starts_with("http://") || rest.starts_with("https://")) {
            continue;
        }
        let word = rest.split([' ', '<', '>', '"']).next().unwrap_or_default();
        let is_bracketed = word.contains('(');
        let address =
            word.trim_end_matches(|it| ".,;:!?'".contains(it) || (it == ')' && !is_bracketed));
        let link = Some(address.into()).filter(|_| is_address(address));
        spans.push(Span::Text(text[done..start].to_owned(), look.clone()));
        spans.push(Span::Text(address.to_owned(), Look { link, ..look.clone() }));
        done = start + address.len();
    }
    spans.push(Span::Text(text[done..].to_owned(), look.clone()));
    spans.retain(|span| !matches!(span, Span::Text(text, _) if text.is_empty()));
    spans
}
