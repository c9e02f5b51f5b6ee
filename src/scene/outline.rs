//! A Rust file as coloured lines, and where its functions are.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;

use rustc_lexer::{LiteralKind, TokenKind};

use super::{Source, narration};
use crate::canvas::{Color, theme};
use crate::platform::Orderable;

const KEYWORDS: [&str; 31] = [
    "as", "break", "const", "continue", "crate", "dyn", "else", "enum", "false", "fn", "for", "if",
    "impl", "in", "let", "loop", "match", "mod", "move", "mut", "pub", "return", "self", "static",
    "struct", "trait", "true", "type", "use", "where", "while",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Plain,
    Keyword,
    Function,
    Number,
    Text,
    Comment,
}

impl Syntax {
    pub fn color(self) -> Color {
        match self {
            Self::Plain => theme::TEXT,
            Self::Keyword => theme::VIOLET,
            Self::Function => theme::ACCENT,
            Self::Number => theme::CONFLICT.mix(theme::TEXT, 0.35),
            Self::Text => theme::GOOD,
            Self::Comment => theme::MUTED,
        }
    }
}

#[derive(Debug, Default)]
pub struct Line {
    pub text: &'static str,
    /// They cover the line, in order.
    pub tokens: Vec<(Syntax, &'static str)>,
    /// If it only narrates, the index of the line that it is about.
    pub subject: Option<usize>,
}

impl Line {
    /// Whether a `note!` begins it.
    pub fn is_note(&self) -> bool {
        self.text.trim_start().trim_start_matches("kineograph::").starts_with("note!(")
    }
}

#[derive(Debug)]
pub struct Function {
    pub name: &'static str,
    /// The type whose `impl` it is in.
    pub owner: Option<&'static str>,
    /// Indices of lines, with the comments above it.
    pub lines: Range<usize>,
}

#[derive(Debug)]
pub struct Outline {
    pub lines: Vec<Line>,
    /// In the file's order. A function inside another is part of that.
    pub functions: Vec<Function>,
}

pub(super) struct Token {
    kind: TokenKind,
    pub text: &'static str,
    /// The index of the line that it starts on.
    pub line: usize,
}

impl Outline {
    /// Each file is read once.
    pub fn of(source: Source) -> &'static Self {
        thread_local!(static READ: RefCell<HashMap<*const str, &'static Outline>> = RefCell::default());
        READ.with_borrow_mut(|read| {
            *read.entry(source.text).or_insert_with(|| Box::leak(Box::new(Self::new(source.text))))
        })
    }

    fn new(text: &'static str) -> Self {
        let tokens = tokens(text);
        let mut lines: Vec<_> = text.lines().map(|text| Line { text, ..Line::default() }).collect();
        for (index, token) in tokens.iter().enumerate() {
            let syntax = syntax(token, tokens.get(index + 1));
            for (line, part) in lines.iter_mut().skip(token.line).zip(token.text.split('\n')) {
                line.tokens.push((syntax, part.trim_end_matches('\r')));
            }
        }
        let is_code = |token: &&Token| {
            syntax(token, None) != Syntax::Comment && !token.text.trim().is_empty()
        };
        for found in narration::find(&tokens.iter().filter(is_code).collect::<Vec<_>>()) {
            for line in &mut lines[found.first..=found.last] {
                line.subject = Some(found.subject);
            }
        }
        let functions = functions(&tokens, &lines);
        Self { lines, functions }
    }

    /// The functions that are `wanted`, and all that they call other than to narrate, in the file's order.
    pub fn with_callees(&self, wanted: impl Fn(&Function) -> bool) -> Vec<&Function> {
        let (mut listed, mut others): (Vec<_>, Vec<_>) =
            self.functions.iter().partition(|function| wanted(function));
        while let Some(index) =
            others.iter().position(|other| listed.iter().any(|it| self.calls(it, other)))
        {
            listed.push(others.remove(index));
        }
        listed.order_by_key(|function| function.lines.start);
        listed
    }

    fn takes_only_self(&self, method: &Function) -> bool {
        let tokens = self.lines[method.lines.clone()].iter().flat_map(|line| &line.tokens);
        let mut from_self = tokens.map(|&(_, text)| text).skip_while(|&text| text != "self");
        from_self.nth(1) == Some(")")
    }

    /// It goes by names, and by what stands before them: `Point::new` is not this file's `new`,
    /// and a trace's `step("…")` is not a scene's `step()`.
    fn calls(&self, caller: &Function, callee: &Function) -> bool {
        let lines = self.lines[caller.lines.clone()].iter().filter(|line| line.subject.is_none());
        let tokens = lines.flat_map(|line| &line.tokens);
        let words: Vec<_> = tokens.map(|&(_, text)| text).collect();
        words.windows(6).any(|window| match *window {
            [.., name, after, _] if name != callee.name || after != "(" => false,
            ["Self", ":", ":", ..] => callee.owner == caller.owner,
            [owner, ":", ":", ..] => callee.owner == Some(owner),
            [_, _, ".", _, _, first] => {
                callee.owner.is_some() && (first == ")" || !self.takes_only_self(callee))
            }
            [_, before, ..] => callee.owner.is_none() && before != "fn",
            _ => false,
        })
    }
}

fn tokens(mut rest: &'static str) -> Vec<Token> {
    let (mut tokens, mut line) = (Vec::new(), 0);
    for token in rustc_lexer::tokenize(rest) {
        let (text, after) = rest.split_at(token.len);
        tokens.push(Token { kind: token.kind, text, line });
        line += text.matches('\n').count();
        rest = after;
    }
    tokens
}

fn syntax(token: &Token, next: Option<&Token>) -> Syntax {
    let is_called = next.is_some_and(|next| ["(", "!"].contains(&next.text));
    match token.kind {
        TokenKind::LineComment | TokenKind::BlockComment { .. } => Syntax::Comment,
        TokenKind::Literal {
            kind: LiteralKind::Int { .. } | LiteralKind::Float { .. }, ..
        } => Syntax::Number,
        TokenKind::Literal { .. } => Syntax::Text,
        TokenKind::Ident if KEYWORDS.contains(&token.text) => Syntax::Keyword,
        TokenKind::Ident if is_called && !token.text.starts_with(char::is_uppercase) => {
            Syntax::Function
        }
        _ => Syntax::Plain,
    }
}

fn functions(tokens: &[Token], lines: &[Line]) -> Vec<Function> {
    let mut functions = Vec::new();
    let mut tokens = tokens.iter().filter(|token| token.kind != TokenKind::Whitespace);
    // For each block that is open, the type that it implements.
    let mut blocks = Vec::new();
    while let Some(keyword) = tokens.next() {
        match keyword.text {
            "impl" => blocks.push(implemented_type(&mut tokens)),
            "{" => blocks.push(None),
            "}" => _ = blocks.pop(),
            _ => {}
        }
        if keyword.text != "fn" {
            continue;
        }
        // The type of a pointer, `fn(u8)`, has no name.
        let Some(name) = tokens.next().filter(|name| name.kind == TokenKind::Ident) else {
            continue;
        };
        let is_comment = |line: &&Line| line.text.trim_start().starts_with("//");
        let comments = lines[..keyword.line].iter().rev().take_while(is_comment).count();
        if let Some(last) = last_line_of_body(&mut tokens) {
            let (owner, lines) =
                (blocks.last().copied().flatten(), keyword.line - comments..last + 1);
            functions.push(Function { name: name.text, owner, lines });
        }
    }
    functions
}

/// Reads the head of an `impl`, with its opening brace: `impl<T> Scene for Ant<T> {` gives `Ant`.
fn implemented_type<'a>(tokens: &mut impl Iterator<Item = &'a Token>) -> Option<&'static str> {
    let head: Vec<_> = tokens.take_while(|token| token.text != "{").collect();
    let (mut depth, mut name) = (0, None);
    for token in head.iter().take_while(|token| token.text != "where") {
        match token.kind {
            TokenKind::Lt => depth += 1,
            TokenKind::Gt if depth > 0 => depth -= 1,
            TokenKind::Ident if depth == 0 => name = Some(token.text),
            _ => {}
        }
    }
    name
}

/// Reads to the end of a function. One that a trait only declares has no body.
fn last_line_of_body<'a>(tokens: &mut impl Iterator<Item = &'a Token>) -> Option<usize> {
    let mut depth = 0;
    for token in tokens {
        match token.kind {
            TokenKind::OpenBrace | TokenKind::OpenBracket => depth += 1,
            TokenKind::CloseBrace if depth == 1 => return Some(token.line),
            TokenKind::CloseBrace | TokenKind::CloseBracket => depth -= 1,
            TokenKind::Semi if depth == 0 => return None,
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    const TRICKY: &str = "trait T { fn declared(&self); }\r\n\
        /// Its comment.\r\n\
        fn outer<'a>(f: fn(u8), a: [u8; 2]) {\r\n\
        let text = \"} fn no() {\r\n\
        }\"; // }\r\n\
        fn inner() { '}'; }\r\n\
        }\r\n\
        fn last() {}";

    #[test]
    fn braces_in_strings_and_comments_end_no_function() {
        let outline = Outline::new(TRICKY);
        let found: Vec<_> =
            outline.functions.iter().map(|it| (it.name, it.lines.clone())).collect();
        assert_eq!(found, [("outer", 1..7), ("last", 7..8)]);
    }

    #[test]
    fn a_call_is_matched_to_the_function_of_the_type_that_it_names() {
        let outline = Outline::new(
            "impl<T: Copy> Scene for Ant<T> where T: Eq {
                fn new() {}
                fn step(&mut self) { Point::new(); Leg::lift(); self.turn(); rest(); t.hop(1); }
                fn turn(self: &mut Self) {}
            }
            impl Leg { fn lift() { Self::bend() } fn bend() {} fn rest() {} fn hop(&self) {} }
            fn rest() {}
            fn turn() {}",
        );
        let listed = outline.with_callees(|it| it.name == "step");
        let names: Vec<_> = listed.iter().map(|it| (it.owner.unwrap_or(""), it.name)).collect();
        let expected =
            [("Ant", "step"), ("Ant", "turn"), ("Leg", "lift"), ("Leg", "bend"), ("", "rest")];
        assert_eq!(names, expected);
    }

    #[test]
    fn the_tokens_of_a_line_spell_it() {
        for text in [TRICKY, include_str!("outline.rs"), "", "\"é\n"] {
            for line in Outline::new(text).lines {
                assert_eq!(line.tokens.iter().map(|token| token.1).collect::<String>(), line.text);
            }
        }
    }
}
