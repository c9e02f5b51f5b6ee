//! The TeX of an algorithms course. What is not understood is shown as it is written.

mod fences;
mod layout;
mod parser;
mod symbols;

use super::inline::shown;

#[derive(Clone, Debug)]
pub struct Formula(Vec<Node>);

#[derive(Clone, Debug)]
enum Node {
    Symbol(String, Face, Class),
    /// In ems.
    Space(f32),
    Group(Vec<Node>),
    Scripts {
        base: Box<Node>,
        lower: Option<Box<Node>>,
        upper: Option<Box<Node>>,
    },
    Fraction {
        top: Box<Node>,
        bottom: Box<Node>,
        has_bar: bool,
    },
    Root {
        index: Option<Box<Node>>,
        body: Box<Node>,
    },
    /// Between brackets that grow with it. Either may be empty.
    Fenced {
        open: String,
        body: Vec<Node>,
        close: String,
    },
    Accented(Accent, Box<Node>),
    /// The first stands over the second, as a label over an arrow.
    Labelled(Box<Node>, Box<Node>),
    Grid(Columns, Vec<Vec<Node>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Face {
    Upright,
    Italic,
    Bold,
    Mono,
}

/// What a symbol is to its neighbours, which decides the space around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Class {
    Ordinary,
    /// Such as `log`.
    Function,
    /// Such as `max`, which in a display has its index below it.
    Limit,
    /// Such as `∑`.
    Large,
    Binary,
    Relation,
    Open,
    Close,
    Punctuation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Accent {
    Hat,
    Bar,
    Tilde,
    Arrow,
    Dot,
    Underline,
}

/// How the cells of a grid stand in their columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Columns {
    Centered,
    Left,
    /// In pairs that meet, as the two sides of equations do.
    Meeting,
}

impl Formula {
    pub fn parse(tex: &str) -> Self {
        let tex = shown(tex);
        Self(parser::parse(&tex).unwrap_or_else(|| Node::as_written(&tex)))
    }

    /// On one line, as for a screen reader: `a_i ≤ n^2`.
    pub fn plain(&self) -> String {
        plain(&self.0).split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

impl Node {
    fn as_written(tex: &str) -> Vec<Self> {
        tex.chars().map(|it| Self::Symbol(it.into(), Face::Mono, Class::Ordinary)).collect()
    }

    fn class(&self) -> Class {
        match self {
            Self::Symbol(_, _, class) => *class,
            Self::Scripts { base, .. } | Self::Labelled(_, base) => base.class(),
            _ => Class::Ordinary,
        }
    }

    fn plain(&self) -> String {
        let script = |sign: &str, node: &Option<Box<Self>>| {
            node.as_ref().map(|node| format!("{sign}{}", node.as_operand())).unwrap_or_default()
        };
        match self {
            Self::Symbol(text, ..) => text.clone(),
            Self::Space(_) => " ".into(),
            Self::Group(nodes) => plain(nodes),
            Self::Scripts { base, lower, upper } => {
                base.plain() + &script("_", lower) + &script("^", upper)
            }
            Self::Fraction { top, bottom, has_bar } => {
                let between = if *has_bar { "/" } else { " choose " };
                format!("{}{between}{}", top.as_operand(), bottom.as_operand())
            }
            Self::Root { index, body } => format!("{}√{}", script("", index), body.as_operand()),
            Self::Fenced { open, body, close } => format!("{open}{}{close}", plain(body)),
            Self::Labelled(label, base) => format!("{}^{}", base.plain(), label.as_operand()),
            Self::Accented(_, body) => body.plain(),
            Self::Grid(_, rows) => {
                let row =
                    |cells: &Vec<Self>| cells.iter().map(Self::plain).collect::<Vec<_>>().join(" ");
                rows.iter().map(row).collect::<Vec<_>>().join("; ")
            }
        }
    }

    fn as_operand(&self) -> String {
        let text = self.plain();
        if text.chars().all(char::is_alphanumeric) { text } else { format!("({})", text.trim()) }
    }
}

fn plain(nodes: &[Node]) -> String {
    let spaces = layout::spaces_between(nodes);
    let spaced = nodes.iter().zip(spaces).map(|(node, space)| {
        if space > 0.0 && node.class() != Class::Punctuation {
            node.plain() + " "
        } else {
            node.plain()
        }
    });
    spaced.collect()
}
