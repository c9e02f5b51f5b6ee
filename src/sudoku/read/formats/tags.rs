//! The tags and texts of HTML and XML. A parser for all of HTML would add 45 kB to a site's download.

use std::ops::Range;

use pulldown_cmark::{Event, Parser};

use crate::sudoku::read::symbols;

pub enum Token<'a> {
    Start(Tag<'a>),
    End(Tag<'a>),
    Text(String),
    /// The input ends inside a tag.
    CutOff,
}

pub struct Tag<'a> {
    /// In small letters.
    pub name: Vec<u8>,
    pub span: Range<usize>,
    attributes: Vec<(&'a [u8], &'a [u8])>,
}

impl Tag<'_> {
    pub fn attribute(&self, name: &str) -> Option<String> {
        let mut attributes = self.attributes.iter();
        Some(words(attributes.find(|it| it.0.eq_ignore_ascii_case(name.as_bytes()))?.1))
    }
}

pub struct Tokens<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Tokens<'a> {
    pub fn of(bytes: &'a [u8]) -> Self {
        Self { bytes, at: 0 }
    }

    fn take_until(&mut self, is_end: impl Fn(&[u8]) -> bool) -> &'a [u8] {
        let start = self.at;
        while self.at < self.bytes.len() && !is_end(&self.bytes[self.at..]) {
            self.at += 1;
        }
        &self.bytes[start..self.at]
    }

    /// Passes `mark` if it comes next, after any spaces.
    fn take(&mut self, mark: &[u8]) -> bool {
        self.take_until(|rest| !rest[0].is_ascii_whitespace());
        let is_next = self.bytes[self.at..].starts_with(mark);
        self.at += if is_next { mark.len() } else { 0 };
        is_next
    }

    fn take_through(&mut self, mark: &[u8]) -> &'a [u8] {
        let before = self.take_until(|rest| rest.starts_with(mark));
        self.take(mark);
        before
    }

    fn word(&mut self, ends: &[u8]) -> &'a [u8] {
        self.take_until(|rest| rest[0].is_ascii_whitespace() || ends.contains(&rest[0]))
    }

    /// Reads from a tag's name to its end, if it has one.
    fn tag(&mut self, start: usize) -> Option<Tag<'a>> {
        let (name, mut attributes) = (self.word(b"/>").to_ascii_lowercase(), Vec::new());
        while !self.take(b">") {
            self.bytes.get(self.at)?;
            let name = self.word(b"=/>");
            if self.take(b"=") {
                let quote = [b"\"", b"'"].into_iter().find(|quote| self.take(*quote));
                let value = match quote {
                    Some(quote) => self.take_through(quote),
                    None => self.word(b">"),
                };
                attributes.push((name, value));
            }
            self.take(b"/");
        }
        Some(Tag { name, span: start..self.at, attributes })
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let text = self.take_until(|rest| {
                matches!(rest, [b'<', next, ..] if next.is_ascii_alphabetic() || b"/!?".contains(next))
            });
            let start = self.at;
            if !text.is_empty() || start == self.bytes.len() {
                return (!text.is_empty()).then(|| Token::Text(words(text)));
            } else if self.take(b"<!--") {
                self.take_through(b"-->");
            } else if self.take(b"<!") || self.take(b"<?") {
                self.take_through(b">");
            } else if self.take(b"</") {
                return Some(self.tag(start).map_or(Token::CutOff, Token::End));
            } else {
                self.take(b"<");
                let Some(tag) = self.tag(start) else { return Some(Token::CutOff) };
                // What these hold is in another language, and may look like tags.
                if tag.name == b"script" || tag.name == b"style" {
                    let end = [b"</", &tag.name[..]].concat();
                    let is_end = |it: &[u8]| it.eq_ignore_ascii_case(&end);
                    self.take_until(|rest| rest.get(..end.len()).is_some_and(is_end));
                }
                return Some(Token::Start(tag));
            }
        }
    }
}

/// `bytes` in plain symbols, with each entity, such as `&nbsp;`, as what it stands for.
fn words(bytes: &[u8]) -> String {
    let mut pieces = bytes.split(|&byte| byte == b'&');
    let mut all = pieces.next().unwrap_or_default().to_vec();
    for piece in pieces {
        let length =
            piece.iter().take_while(|it| it.is_ascii_alphanumeric() || **it == b'#').count();
        let (name, rest) = piece.split_at(length);
        let entity = format!("&{};", String::from_utf8_lossy(name));
        // Markdown has the same entities, and leaves any other as it is.
        match Parser::new(&entity).nth(1) {
            Some(Event::Text(letter)) if *letter != *entity => {
                all.extend(letter.bytes().chain(rest.strip_prefix(b";").unwrap_or(rest).to_vec()));
            }
            _ => all.extend([b"&", piece].concat()),
        }
    }
    symbols::plain(&all).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outline(html: &str) -> String {
        let describe = |token| match token {
            Token::Start(tag) => {
                let value = tag.attribute("value").unwrap_or_default();
                format!("({} {value}", String::from_utf8_lossy(&tag.name))
            }
            Token::End(tag) => format!("{})", String::from_utf8_lossy(&tag.name)),
            Token::Text(text) => text,
            Token::CutOff => "cut".into(),
        };
        Tokens::of(html.as_bytes()).map(describe).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn tags_are_read_as_a_browser_reads_them() {
        let cases = [
            ("<TD title=it's>5</Td >", "(td |5|td)"),
            ("<input onclick='a>b' VALUE = \"&#55;\" readonly/>", "(input 7"),
            ("<input readonly value=3><br/>", "(input 3|(br "),
            ("1 < 2<!-- <td> --><?xml?><!DOCTYPE x>3", "1 < 2|3"),
            ("<script>'<td>'</SCRIPT>4", "(script |script)|4"),
            ("&#x35;&amp;&#54 a&b & &nothing;", "5&6 a&b & &nothing;"),
            ("9<td class='a>", "9|cut"),
        ];
        for (html, expected) in cases {
            assert_eq!(outline(html), expected);
        }
    }

    #[test]
    fn any_part_of_a_page_comes_to_an_end() {
        let page = "<a b='c' =/d=\"e\"f = g/><!-- h --></a><style>i</style>&#1;&<</>< =>";
        for start in 0..page.len() {
            for end in start..=page.len() {
                assert!(Tokens::of(&page.as_bytes()[start..end]).take(99).count() <= end - start);
            }
        }
    }
}
