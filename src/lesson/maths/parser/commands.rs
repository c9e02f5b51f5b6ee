//! What each of TeX's commands makes of its arguments.

use super::{Parser, fenced, upright};
use crate::lesson::maths::{Accent, Class, Columns, Face, Node, symbols};

impl<'a> Parser<'a> {
    pub(super) fn command(&mut self, name: &str) -> Option<Node> {
        Some(match name {
            "," | ":" | ">" => Node::Space(0.19),
            ";" | " " | "" => Node::Space(0.28),
            "!" => Node::Space(-0.12),
            "color" | "textcolor" | "label" | "hspace" | "phantom" => {
                self.braced()?;
                Node::Space(if name == "hspace" { 1.0 } else { 0.0 })
            }
            "tag" => Node::Group(vec![
                Node::Space(2.0),
                fenced("(", vec![self.words(Face::Upright)?], ")"),
            ]),
            "overset" | "stackrel" => Node::Labelled(self.node()?.into(), self.node()?.into()),
            "xrightarrow" => {
                Node::Labelled(self.node()?.into(), upright("→", Class::Relation).into())
            }
            "quad" => Node::Space(1.0),
            "qquad" => Node::Space(2.0),
            "frac" | "dfrac" | "tfrac" | "cfrac" => self.fraction(true)?,
            "binom" | "dbinom" | "tbinom" => fenced("(", vec![self.fraction(false)?], ")"),
            "sqrt" => {
                let index = if self.skip("[") { Some(self.group("]")?.into()) } else { None };
                Node::Root { index, body: self.node()?.into() }
            }
            "left" => {
                let (open, body) = (self.bracket()?, self.nodes("")?);
                let close = self.skip("\\right").then(|| self.bracket())??;
                Node::Fenced { open, body, close }
            }
            "begin" => self.environment()?,
            "text" | "textrm" | "textsf" | "textsc" | "mbox" => self.words(Face::Upright)?,
            "textit" | "emph" => self.words(Face::Italic)?,
            "textbf" => self.words(Face::Bold)?,
            "texttt" => self.words(Face::Mono)?,
            "mathrm" | "mathsf" => self.in_face(Face::Upright)?,
            "mathit" | "mathcal" | "mathscr" => self.in_face(Face::Italic)?,
            "mathbf" | "boldsymbol" | "bm" => self.in_face(Face::Bold)?,
            "mathtt" => self.in_face(Face::Mono)?,
            "mathbb" => {
                let letter = self.in_face(Face::Bold)?;
                symbols::double_struck(&letter.plain())
                    .map_or(letter, |it| upright(it, Class::Ordinary))
            }
            "operatorname" => {
                let class = if self.skip("*") { Class::Limit } else { Class::Function };
                upright(&self.node()?.plain(), class)
            }
            "pmod" => {
                let body = vec![upright("mod", Class::Function), self.node()?];
                Node::Group(vec![Node::Space(0.5), fenced("(", body, ")")])
            }
            "not" => upright(symbols::negated(&self.node()?.plain())?, Class::Relation),
            "hat" | "widehat" => self.accented(Accent::Hat)?,
            "bar" | "overline" => self.accented(Accent::Bar)?,
            "tilde" | "widetilde" => self.accented(Accent::Tilde)?,
            "vec" | "overrightarrow" => self.accented(Accent::Arrow)?,
            "dot" => self.accented(Accent::Dot)?,
            "underline" | "underbrace" => self.accented(Accent::Underline)?,
            _ => match symbols::named(name) {
                Some(symbol) => self.in_present_face(symbol),
                None => self.unknown(name)?,
            },
        })
    }

    /// It keeps its backslash, and the braces around its arguments.
    fn unknown(&mut self, name: &str) -> Option<Node> {
        let mut nodes = vec![Node::Symbol(format!("\\{name}"), Face::Mono, Class::Ordinary)];
        while self.peek() == "{" {
            nodes.push(fenced("{", vec![self.node()?], "}"));
        }
        nodes.push(Node::Space(0.19));
        Some(Node::Group(nodes))
    }

    fn fraction(&mut self, has_bar: bool) -> Option<Node> {
        Some(Node::Fraction { top: self.node()?.into(), bottom: self.node()?.into(), has_bar })
    }

    fn accented(&mut self, accent: Accent) -> Option<Node> {
        Some(Node::Accented(accent, self.node()?.into()))
    }

    fn in_face(&mut self, face: Face) -> Option<Node> {
        let outer = self.face.replace(face);
        let node = self.node();
        self.face = outer;
        node
    }

    /// The bracket after `\left` or `\right`, where a full stop means none.
    fn bracket(&mut self) -> Option<String> {
        self.node().map(|node| node.plain().replace('.', ""))
    }

    /// What stands in the next braces, with its spaces.
    fn braced(&mut self) -> Option<&'a str> {
        let (inside, rest) = self.rest.trim_start().strip_prefix('{')?.split_once('}')?;
        self.rest = rest;
        Some(inside)
    }

    /// Ordinary words, in which dollars lead back to maths.
    fn words(&mut self, face: Face) -> Option<Node> {
        let mut nodes = Vec::new();
        for (index, part) in self.braced()?.split('$').enumerate() {
            if index % 2 == 1 {
                nodes.extend(Parser { rest: part, ..*self }.nodes("")?);
            } else {
                let words = part.replace("\\_", "_").replace("\\%", "%").replace("\\#", "#");
                nodes.push(Node::Symbol(words, face, Class::Ordinary));
            }
        }
        Some(Node::Group(nodes))
    }

    fn environment(&mut self) -> Option<Node> {
        let name = self.braced()?.trim_end_matches('*');
        if name == "array" {
            self.braced()?;
        }
        let rows = self.rows()?;
        self.skip("\\end").then(|| self.braced())??;
        let (open, columns, close) = match name {
            "cases" | "dcases" => ("{", Columns::Left, ""),
            "pmatrix" => ("(", Columns::Centered, ")"),
            "bmatrix" => ("[", Columns::Centered, "]"),
            "Bmatrix" => ("{", Columns::Centered, "}"),
            "vmatrix" => ("|", Columns::Centered, "|"),
            "align" | "aligned" | "split" | "eqnarray" => ("", Columns::Meeting, ""),
            _ => ("", Columns::Centered, ""),
        };
        Some(fenced(open, vec![Node::Grid(columns, rows)], close))
    }
}
