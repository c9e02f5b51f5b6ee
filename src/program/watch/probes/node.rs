//! The shadow of a value: what it was when last looked at, and where it lay.

use std::cell::Cell;
use std::collections::VecDeque;
use std::ops::{BitOr, BitOrAssign};

pub type Path = Vec<u32>;

#[derive(Clone, Default)]
pub struct Node {
    pub address: usize,
    pub kind: Kind,
    pub holds: Holds,
    /// It was reached through a reference, so something else owns it.
    pub is_borrowed: bool,
    pub body: Body,
}

/// Tells a type from another that can lie at the same address, such as its first field.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Kind(u32);

impl Kind {
    pub fn of(type_name: &str, size: usize) -> Self {
        let name = type_name.as_bytes();
        let letters = name[name.len() / 2] ^ name[name.len() - 1].rotate_left(3);
        Self(u32::from_le_bytes([name.len() as u8, name[0], letters, size as u8]))
    }
}

/// What there is anywhere inside a value.
#[derive(Clone, Copy, Default)]
pub struct Holds(u8);

impl Holds {
    /// Something that can change behind a `&`.
    pub const CELL: Self = Self(1);
    /// An `Rc` or an `Arc`.
    pub const SHARED: Self = Self(2);
    /// A reference through which its owner can change.
    pub const LOAN: Self = Self(4);
    /// Parts that lie outside the value's own bytes.
    pub const HEAP: Self = Self(8);
    /// Something that another thread can change.
    pub const LOCK: Self = Self(16);

    pub fn any(self, wanted: Self) -> bool {
        self.0 & wanted.0 != 0
    }
}

impl BitOr for Holds {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Holds {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

#[derive(Clone, Default, PartialEq)]
pub enum Body {
    #[default]
    Unknown,
    /// Behind a lock that is held. What was seen there before still stands.
    Locked,
    /// In halves, since an `i128` would make every node larger.
    Whole(i64, u64),
    /// The bits, so that NaN equals itself.
    Double(u64),
    Single(u32),
    Truth(bool),
    Letter(char),
    Text(Box<str>),
    Printed(Box<str>),
    /// A weak or raw pointer.
    Link(u64),
    /// An `Rc` that is not followed, since it has been already.
    Ring(u64),
    Group(Box<Group>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// By its tag on the tape.
    Plain(u8),
    /// A name, and the names of the fields with spaces between.
    Record(&'static str, &'static str),
    Boxed(u64),
    Shared(u64),
}

#[derive(Clone)]
pub struct Group {
    pub form: Form,
    pub items: VecDeque<Node>,
    pub row: Row,
    pub weight: usize,
    pub items_hold: Holds,
    /// The item that was wanted last. The next one wanted is often near it.
    pub cursor: Cell<usize>,
}

/// Where the items of a list lie.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Row {
    /// If they are not in a row, any number that changes when they move.
    pub start: usize,
    /// 0 if they are not in a row.
    pub stride: usize,
    pub item_kind: Kind,
}

impl PartialEq for Group {
    fn eq(&self, other: &Self) -> bool {
        self.form == other.form && self.items == other.items
    }
}

/// Where they lie does not matter.
impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.body == other.body
    }
}

impl Group {
    pub fn new(form: Form, row: Row, items: Vec<Node>) -> Self {
        let weight = 1 + items.iter().map(Node::weight).sum::<usize>();
        let items_hold = items.iter().fold(Holds::default(), |all, item| all | item.holds);
        Self { form, items: items.into(), row, weight, items_hold, cursor: Cell::new(0) }
    }
}

impl Node {
    pub fn group(&self) -> Option<&Group> {
        match &self.body {
            Body::Group(group) => Some(group),
            _ => None,
        }
    }

    pub fn group_mut(&mut self) -> Option<&mut Group> {
        match &mut self.body {
            Body::Group(group) => Some(group),
            _ => None,
        }
    }

    pub fn form(&self) -> Option<Form> {
        self.group().map(|group| group.form)
    }

    pub fn items(&self) -> impl Iterator<Item = &Node> {
        self.group().into_iter().flat_map(|group| &group.items)
    }

    /// About how much work it is to look at, and at least how many values it is made of.
    pub fn weight(&self) -> usize {
        match &self.body {
            Body::Group(group) => group.weight,
            Body::Text(text) | Body::Printed(text) => 1 + text.len() / 4,
            _ => 1,
        }
    }

    pub fn at(&self, path: &[u32]) -> Option<&Node> {
        path.iter().try_fold(self, |node, &position| node.group()?.items.get(position as usize))
    }

    /// Each node on the way to `path`, from this one, but not the one at its end.
    pub fn ancestors<'a>(&'a self, path: &'a [u32]) -> impl Iterator<Item = &'a Node> {
        let mut next = Some(self);
        path.iter().map_while(move |&position| {
            let node = next?;
            next = node.at(&[position]);
            Some(node)
        })
    }

    /// Changes the node at `path`, and keeps the sums of those around it right.
    pub fn edit(&mut self, path: &[u32], change: impl FnOnce(&mut Node)) {
        let Some((&position, rest)) = path.split_first() else { return change(self) };
        let Body::Group(group) = &mut self.body else { return };
        let Some(item) = group.items.get_mut(position as usize) else { return };
        group.weight -= item.weight();
        item.edit(rest, change);
        group.weight += item.weight();
        group.items_hold |= item.holds;
        self.holds |= item.holds;
    }
}
