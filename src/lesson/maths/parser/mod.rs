//! From TeX to a tree.

mod commands;

use super::{Class, Columns, Face, Node, symbols};

/// A formula that is nested deeper is shown as it is written.
const DEEPEST: usize = 24;
/// What ends the cell that is being read.
const ENDINGS: [&str; 5] = ["}", "&", "\\\\", "\\right", "\\end"];
/// These only tune what is done well enough without them.
const IGNORED: &str = "displaystyle textstyle limits nolimits big Big bigg Bigg bigl bigr Bigl Bigr \
                       biggl biggr middle nonumber notag hline mathop mathbin mathrel boxed rm it bf small";

struct Parser<'a> {
    rest: &'a str,
    depth: usize,
    /// The face that a command such as `\mathbf` gives to what is in it.
    face: Option<Face>,
}

/// Gives nothing if the brackets do not match, or if an argument is missing.
pub fn parse(tex: &str) -> Option<Vec<Node>> {
    let mut parser = Parser { rest: tex, depth: 0, face: None };
    let mut rows = parser.rows()?;
    let has_columns = rows.iter().any(|cells| cells.len() > 1);
    let nodes = match rows.len() {
        // With no second row to line up with, an ampersand is the operator.
        1 if has_columns => {
            let parted = |cell| [upright("&", Class::Binary), cell];
            rows.remove(0).into_iter().flat_map(parted).skip(1).collect()
        }
        _ if has_columns => vec![Node::Grid(Columns::Meeting, rows)],
        1 => match rows[0].remove(0) {
            Node::Group(nodes) => nodes,
            other => vec![other],
        },
        _ => vec![Node::Grid(Columns::Centered, rows)],
    };
    parser.peek().is_empty().then_some(nodes)
}

fn upright(text: &str, class: Class) -> Node {
    Node::Symbol(text.to_owned(), Face::Upright, class)
}

fn fenced(open: &str, body: Vec<Node>, close: &str) -> Node {
    Node::Fenced { open: open.into(), body, close: close.into() }
}

impl<'a> Parser<'a> {
    /// The next command or character. At the end it is empty.
    fn peek(&mut self) -> &'a str {
        self.rest = self.rest.trim_start();
        let length = match self.rest.strip_prefix('\\') {
            Some(name) => {
                let letters = name.find(|it: char| !it.is_ascii_alphabetic()).unwrap_or(name.len());
                1 + letters.max(name.ceil_char_boundary(1))
            }
            None => self.rest.ceil_char_boundary(1),
        };
        &self.rest[..length]
    }

    fn next(&mut self) -> &'a str {
        let token = self.peek();
        self.rest = &self.rest[token.len()..];
        token
    }

    fn skip(&mut self, token: &str) -> bool {
        self.peek() == token && self.next() == token
    }

    fn rows(&mut self) -> Option<Vec<Vec<Node>>> {
        let (mut rows, mut cells) = (Vec::new(), Vec::new());
        loop {
            cells.push(Node::Group(self.nodes("")?));
            if self.skip("&") {
                continue;
            }
            rows.push(std::mem::take(&mut cells));
            if !self.skip("\\\\") || ["", "\\end"].contains(&self.peek()) {
                return Some(rows);
            }
            // As in `\\[2pt]`, a row may ask for room below it.
            let room = self.rest.strip_prefix('[').and_then(|rest| rest.split_once(']'));
            if let Some((_, rest)) =
                room.filter(|it| ["pt", "em", "ex", "mm"].iter().any(|unit| it.0.ends_with(unit)))
            {
                self.rest = rest;
            }
        }
    }

    /// Reads up to `closer`, or to anything else that ends a cell.
    fn nodes(&mut self, closer: &str) -> Option<Vec<Node>> {
        let mut nodes = Vec::new();
        while !["", closer].contains(&self.peek()) && !ENDINGS.contains(&self.peek()) {
            match self.peek() {
                "^" | "_" => self.add_script(&mut nodes)?,
                infix @ ("\\over" | "\\choose") => {
                    self.next();
                    let top = Node::Group(nodes).into();
                    let bottom = Node::Group(self.deeper(|it| it.nodes(closer))?).into();
                    let fraction = vec![Node::Fraction { top, bottom, has_bar: infix == "\\over" }];
                    return Some(if infix == "\\over" {
                        fraction
                    } else {
                        vec![fenced("(", fraction, ")")]
                    });
                }
                token if IGNORED.split(' ').any(|it| token.strip_prefix('\\') == Some(it)) => {
                    self.next();
                }
                _ => nodes.push(self.node()?),
            }
        }
        Some(nodes)
    }

    fn add_script(&mut self, nodes: &mut Vec<Node>) -> Option<()> {
        let is_upper = self.next() == "^";
        let script = Some(Box::new(self.node()?));
        let (base, lower, upper) = match nodes.pop() {
            Some(Node::Scripts { base, lower, upper }) => (base, lower, upper),
            base => (base.unwrap_or(Node::Group(Vec::new())).into(), None, None),
        };
        nodes.push(match (is_upper, lower, upper) {
            (true, lower, None) => Node::Scripts { base, lower, upper: script },
            (false, None, upper) => Node::Scripts { base, lower: script, upper },
            _ => return None,
        });
        Some(())
    }

    fn deeper<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        self.depth += 1;
        let result = if self.depth <= DEEPEST { read(self) } else { None };
        self.depth -= 1;
        result
    }

    fn node(&mut self) -> Option<Node> {
        self.deeper(|parser| match parser.next() {
            "" | "^" | "_" => None,
            token if ENDINGS.contains(&token) => None,
            "{" => parser.group("}"),
            "~" => Some(Node::Space(0.3)),
            token => match token.strip_prefix('\\') {
                Some(name) => parser.command(name),
                None => token.chars().next().map(|it| parser.in_present_face(symbols::typed(it))),
            },
        })
    }

    fn group(&mut self, closer: &str) -> Option<Node> {
        let nodes = self.nodes(closer)?;
        self.skip(closer).then_some(Node::Group(nodes))
    }

    fn in_present_face(&self, node: Node) -> Node {
        match (node, self.face) {
            (Node::Symbol(text, _, Class::Ordinary), Some(face)) => {
                Node::Symbol(text, face, Class::Ordinary)
            }
            (node, _) => node,
        }
    }
}
