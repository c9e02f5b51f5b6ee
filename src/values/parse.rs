//! Reads back what `{:?}` prints.

use std::sync::Arc;

use super::{Form, Shape, Value};

/// What lies deeper than this is left unknown.
const DEEPEST: usize = 300;

/// The value that prints as `text`, which may be cut short. What follows no known pattern is kept
/// as it was printed.
pub fn parse(text: &str) -> Value {
    let mut parser = Parser { rest: text };
    let value = parser.value(0);
    if parser.rest.trim().is_empty() { value } else { Value::Printed(text.into()) }
}

struct Parser<'a> {
    rest: &'a str,
}

impl<'a> Parser<'a> {
    fn take(&mut self, start: &str) -> bool {
        let after = self.rest.trim_start().strip_prefix(start);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    fn value(&mut self, depth: usize) -> Value {
        self.rest = self.rest.trim_start();
        let start = self.rest;
        let known = if depth < DEEPEST { self.known(depth + 1) } else { None };
        let is_over =
            self.rest.is_empty() || self.rest.trim_start().starts_with([',', ':', ')', ']', '}']);
        known.filter(|_| is_over).unwrap_or_else(|| {
            self.skip();
            let printed = start[..start.len() - self.rest.len()].trim_end();
            if depth < DEEPEST && !printed.is_empty() {
                Value::Printed(printed.into())
            } else {
                Value::Unknown
            }
        })
    }

    /// Goes on to the end of the present item.
    fn skip(&mut self) {
        let mut open = 0usize;
        let end = self.rest.find(|symbol| {
            let is_end = open == 0 && ",)]}".contains(symbol);
            open += usize::from("([{".contains(symbol));
            open = open.saturating_sub(usize::from(")]}".contains(symbol)));
            is_end
        });
        self.rest = &self.rest[end.unwrap_or(self.rest.len())..];
    }

    fn known(&mut self, depth: usize) -> Option<Value> {
        if self.take("(Weak)") {
            return Some(Value::Unknown);
        } else if self.take("[") {
            return Some(Value::group(Form::List, self.items("]", |it| it.value(depth))));
        } else if self.take("(") {
            return Some(Value::group(Form::Tuple, self.items(")", |it| it.value(depth))));
        } else if self.take("{") {
            return Some(self.set_or_map(depth));
        } else if self.take("\"") {
            return Some(Value::Text(self.quoted('"').into()));
        } else if self.take("'") {
            return self.quoted('\'').chars().next().map(Value::Letter);
        }
        let word = self.word();
        let (whole, decimal) =
            (word.parse().map(Value::Whole).ok(), word.parse().map(Value::Decimal).ok());
        // Rust also reads `Infinity` and `Nan` as numbers.
        let decimal = decimal
            .filter(|_| !word.starts_with(char::is_alphabetic) || ["inf", "NaN"].contains(&word));
        let plain = whole.or(decimal).or(word.parse().map(Value::Truth).ok());
        plain.or_else(|| word.starts_with(char::is_alphabetic).then(|| self.record(word, depth)))
    }

    fn word(&mut self) -> &'a str {
        let is_part = |symbol: char| symbol.is_alphanumeric() || "_.+-".contains(symbol);
        let word;
        (word, self.rest) =
            self.rest.split_at(self.rest.find(|it| !is_part(it)).unwrap_or(self.rest.len()));
        word
    }

    fn items(&mut self, closer: &str, mut item: impl FnMut(&mut Self) -> Value) -> Vec<Value> {
        let mut items = Vec::new();
        while !self.take(closer) && !self.rest.is_empty() {
            // What `finish_non_exhaustive` prints.
            if self
                .rest
                .trim_start()
                .strip_prefix("..")
                .is_some_and(|it| it.trim_start().starts_with(closer))
            {
                self.take("..");
                continue;
            }
            items.push(item(self));
            if !self.take(",") {
                self.take(closer);
                break;
            }
        }
        items
    }

    fn set_or_map(&mut self, depth: usize) -> Value {
        let mut form = Form::Set;
        let items = self.items("}", |parser| {
            let key = parser.value(depth);
            if !parser.take(":") {
                return key;
            }
            form = Form::Map;
            Value::group(Form::Tuple, vec![key, parser.value(depth)])
        });
        Value::group(form, items)
    }

    fn record(&mut self, name: &str, depth: usize) -> Value {
        let mut fields = Vec::new();
        let items = if self.rest.starts_with('(') && self.take("(") {
            self.items(")", |it| it.value(depth))
        } else if self.take("{") {
            self.items("}", |parser| {
                parser.rest = parser.rest.trim_start();
                fields.push(parser.word().into());
                parser.take(":");
                parser.value(depth)
            })
        } else {
            Vec::new()
        };
        Value::group(Form::Record(Arc::new(Shape { name: name.into(), fields })), items)
    }

    /// The letters up to the closing `quote`.
    fn quoted(&mut self, quote: char) -> String {
        let (mut text, mut letters) = (String::new(), self.rest.chars());
        while let Some(letter) = letters.next().filter(|&letter| letter != quote) {
            text.extend(match (letter == '\\').then(|| letters.next()).flatten() {
                None => Some(letter),
                Some('n') => Some('\n'),
                Some('r') => Some('\r'),
                Some('t') => Some('\t'),
                Some('0') => Some('\0'),
                Some('u') => {
                    let digits: String =
                        letters.by_ref().skip(1).take_while(|&it| it != '}').collect();
                    u32::from_str_radix(&digits, 16).ok().and_then(char::from_u32)
                }
                escaped => escaped,
            });
        }
        self.rest = letters.as_str();
        text
    }
}
