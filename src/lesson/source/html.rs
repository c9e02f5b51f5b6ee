//! The HTML that people mix into Markdown. Any other tag is shown as it is written, since it may
//! well be a type's parameter, as in `Vec<T>`.

use std::collections::BTreeSet;

use pulldown_cmark::{Event, Tag};

use super::{CodePlaces, Edit, lines_of, parser, within_reach};

/// These only arrange what is in them.
const WRAPPERS: [&str; 14] = [
    "div",
    "p",
    "center",
    "section",
    "figure",
    "figcaption",
    "details",
    "ul",
    "ol",
    "table",
    "thead",
    "tbody",
    "blockquote",
    "picture",
];
/// It is not drawn, and a line that starts with it is no block of HTML.
const ZERO_WIDTH_SPACE: &str = "\u{200B}";
/// In bytes.
const LONGEST_LISTING: usize = 8000;

pub struct HtmlTag<'a> {
    /// In small letters.
    pub name: String,
    pub is_closing: bool,
    attributes: &'a str,
    length: usize,
}

/// The tag that `text` starts with.
pub fn tag_at(text: &str) -> Option<HtmlTag<'_>> {
    let (inside, _) = within_reach(text).strip_prefix('<')?.split_once('>')?;
    let named = inside.strip_prefix('/').unwrap_or(inside);
    let (name, attributes) = named.split_once([' ', '\n', '/']).unwrap_or((named, ""));
    let is_name = !name.is_empty() && name.chars().all(|it| it.is_ascii_alphanumeric());
    is_name.then(|| HtmlTag {
        name: name.to_ascii_lowercase(),
        is_closing: inside.starts_with('/'),
        attributes,
        length: inside.len() + "<>".len(),
    })
}

/// The names of the tags that `text` closes somewhere. Any other is no HTML, as in `Vec<u>`.
pub fn closed_tags(text: &str) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for (start, _) in text.match_indices("</") {
        names.extend(tag_at(&text[start..]).map(|tag| tag.name));
    }
    names
}

impl HtmlTag<'_> {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        let starts = self.attributes.match_indices(name).map(|(at, _)| at);
        let mut whole =
            starts.filter(|&at| at == 0 || self.attributes[..at].ends_with([' ', '\n']));
        let value = whole.find_map(|at| self.attributes[at + name.len()..].strip_prefix('='))?;
        match value.chars().next()? {
            quote @ ('"' | '\'') => value[1..].split(quote).next(),
            _ => value.split_whitespace().next(),
        }
    }

    fn as_picture(&self) -> Option<String> {
        let (source, words) = (self.attribute("src")?, self.attribute("alt").unwrap_or_default());
        let side =
            |name| self.attribute(name).map(|it| format!(" {name}:{it}")).unwrap_or_default();
        let words = words.replace('[', "\\[").replace(']', "\\]");
        Some(format!("![{words}{}{}](<{source}>)", side("width"), side("height")))
    }
}

/// Markdown reads nothing from a tag that starts a line down to the next blank line. This undoes that.
pub fn blocks(text: &str) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (event, range) in parser(text).into_offset_iter() {
        if event != Event::Start(Tag::HtmlBlock) {
            continue;
        }
        let mut is_fenced = false;
        for line in lines_of(&text[range.clone()]) {
            let words = line.text.trim_start();
            is_fenced ^= words.starts_with("```");
            if !is_fenced && words.starts_with('<') {
                let start = range.start + line.start;
                edits.push((start..start + line.text.len() - words.len(), ZERO_WIDTH_SPACE.into()));
            }
        }
    }
    edits
}

/// Writes pictures, headings, lists and tables as Markdown does, and takes the wrappers away.
pub fn tags(text: &str) -> Vec<Edit> {
    let starts = CodePlaces::with_maths(text).find_outside(text, "<");
    let tags: Vec<_> =
        starts.into_iter().filter_map(|at| Some((at, tag_at(&text[at..])?))).collect();
    let closed = closed_tags(text);
    let mut table = Table::default();
    let mut edits = Vec::new();
    for (start, tag) in &tags {
        if tag.name == "pre" && closed.contains("pre") && !tag.is_closing {
            edits.extend(preformatted(text, *start));
        }
        let markdown = match (tag.name.as_str(), tag.is_closing) {
            ("img", false) => tag.as_picture(),
            ("hr", false) => Some("\n\n***\n\n".into()),
            _ if !closed.contains(&tag.name) => None,
            ("tr" | "td" | "th", _) => Some(table.take(tag)),
            ("thead" | "tbody", _) => Some(String::new()),
            ("li", false) => Some("\n- ".into()),
            ("summary", false) => Some("\n\n#### ".into()),
            (name @ ("h1" | "h2" | "h3" | "h4"), false) => {
                Some(format!("\n\n{} ", "#".repeat(name[1..].parse().unwrap_or(1))))
            }
            ("li", true) => Some(String::new()),
            ("summary" | "h1" | "h2" | "h3" | "h4", true) => Some("\n\n".into()),
            (name, _) if WRAPPERS.contains(&name) => {
                table = Table::default();
                Some("\n\n".into())
            }
            _ => None,
        };
        let Some(markdown) = markdown else { continue };
        let (before, after) = (&text[..*start], &text[start + tag.length..]);
        let start = before.strip_suffix(ZERO_WIDTH_SPACE).unwrap_or(before).len();
        // An indent after a wrapper would make code of the words, and a table's row is one line.
        let is_word = tag.name == "img";
        let spaces = if is_word { 0 } else { after.len() - after.trim_start().len() };
        edits.push((start..before.len() + tag.length + spaces, markdown));
    }
    edits
}

/// The `<pre>` at `start` as a fenced block.
fn preformatted(text: &str, start: usize) -> Option<Edit> {
    let after = &text[start + tag_at(&text[start..])?.length..];
    let (whole, _) = after[..after.floor_char_boundary(LONGEST_LISTING)].split_once("</pre>")?;
    let end = text.len() - after.len() + whole.len() + "</pre>".len();
    let whole = whole.replace(ZERO_WIDTH_SPACE, "");
    let inner = tag_at(whole.trim_start()).filter(|tag| tag.name == "code");
    let code = inner.as_ref().map_or(&*whole, |tag| &whole.trim_start()[tag.length..]);
    let class = inner.as_ref().and_then(|tag| tag.attribute("class")).unwrap_or_default();
    let code = code.trim_end().trim_end_matches("</code>").trim_matches('\n');
    let code = code.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&");
    Some((
        start..end,
        format!("\n\n~~~~{}\n{code}\n~~~~\n\n", class.trim_start_matches("language-")),
    ))
}

/// How far a table has got.
#[derive(Default)]
struct Table {
    rows: usize,
    cells: usize,
}

impl Table {
    fn take(&mut self, tag: &HtmlTag) -> String {
        match (tag.name == "tr", tag.is_closing) {
            (true, false) => "| ".into(),
            (true, true) => {
                self.rows += 1;
                let cells = std::mem::take(&mut self.cells);
                if self.rows == 1 { format!("\n|{}\n", "-|".repeat(cells)) } else { "\n".into() }
            }
            (false, false) => String::new(),
            (false, true) => {
                self.cells += 1;
                " | ".into()
            }
        }
    }
}
