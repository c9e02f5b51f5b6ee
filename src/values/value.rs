//! A value of the watched program, without its type.

use std::fmt::{self, Debug, Formatter};
use std::sync::Arc;

use super::items::Items;

/// The way from a value to one inside it: the position among the items of each group passed.
pub type Path = Vec<u32>;

/// Tells one `Box` or `Rc` from another, wherever it is moved. It is not an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Identity(pub u64);

/// Its `Debug` prints what the program's own would. A clone shares all that is inside.
#[derive(Clone, Default, PartialEq)]
pub enum Value {
    /// It could not be looked at, or lies deeper or further than was looked.
    #[default]
    Unknown,
    Whole(i128),
    Decimal(f64),
    Truth(bool),
    Letter(char),
    Text(Arc<str>),
    /// Anything else, as it prints.
    Printed(Arc<str>),
    Group(Arc<Group>),
    /// A pointer whose target is not followed, since it closes a ring or is weak.
    Link(Identity),
}

#[derive(Clone, PartialEq)]
pub struct Group {
    pub form: Form,
    pub items: Items,
}

#[derive(Clone, PartialEq)]
pub enum Form {
    /// A `Vec`, an array or a slice.
    List,
    /// A `VecDeque` or a `LinkedList`.
    Deque,
    /// A `BinaryHeap`, in the order of its array.
    Heap,
    Set,
    /// Each item is a tuple of a key and a value.
    Map,
    Tuple,
    /// A struct or an enum's variant. `Some`, `None`, `Reverse` and `RefCell` are among them.
    Record(Arc<Shape>),
    /// A `Box` or an `Rc`. Its one item is what it points to.
    Pointer(Identity),
    /// A type with a `Debug` of its own. Its items are what that prints, and what is inside.
    Described,
}

/// The names in a [`Form::Record`].
#[derive(PartialEq)]
pub struct Shape {
    pub name: Arc<str>,
    /// Empty if its fields are only numbered.
    pub fields: Vec<Arc<str>>,
}

impl Value {
    pub fn group(form: Form, items: Vec<Self>) -> Self {
        Self::Group(Arc::new(Group { form, items: items.into() }))
    }

    /// What is inside it. Only a group has any.
    pub fn items(&self) -> &[Self] {
        match self {
            Self::Group(group) => &group.items,
            _ => &[],
        }
    }

    pub fn form(&self) -> Option<&Form> {
        match self {
            Self::Group(group) => Some(&group.form),
            _ => None,
        }
    }

    pub fn at(&self, path: &[u32]) -> Option<&Self> {
        path.iter().try_fold(self, |value, &position| value.items().get(position as usize))
    }

    /// Its items, to change. They are copied first if a clone shares them.
    pub fn items_mut(&mut self) -> Option<&mut Items> {
        match self {
            Self::Group(group) => Some(&mut Arc::make_mut(group).items),
            _ => None,
        }
    }

    pub fn at_mut(&mut self, path: &[u32]) -> Option<&mut Self> {
        path.iter().try_fold(self, |value, &position| value.items_mut()?.get_mut(position as usize))
    }

    /// How many values it is made of, itself included.
    pub fn weight(&self) -> usize {
        1 + self.items().iter().map(Self::weight).sum::<usize>()
    }

    /// As it prints, in at most `most` letters. The rest is not looked at.
    pub fn brief(&self, most: usize) -> String {
        struct Short(String, usize);
        impl fmt::Write for Short {
            fn write_str(&mut self, text: &str) -> fmt::Result {
                for letter in text.chars() {
                    self.1 = self.1.checked_sub(1).ok_or(fmt::Error)?;
                    self.0.push(letter);
                }
                Ok(())
            }
        }
        let mut start = Short(String::new(), most + 1);
        _ = fmt::write(&mut start, format_args!("{self:?}"));
        super::abridged(&start.0, most)
    }
}

impl Debug for Value {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Unknown | Self::Link(_) => f.write_str("…"),
            Self::Whole(number) => number.fmt(f),
            Self::Decimal(number) => number.fmt(f),
            Self::Truth(truth) => truth.fmt(f),
            Self::Letter(letter) => letter.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::Printed(text) => f.write_str(text),
            Self::Group(group) => group.fmt(f),
        }
    }
}

impl Debug for Group {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let items = &self.items;
        let in_brackets = |f: &mut Formatter, open: &str, close: &str, label: Label| {
            f.write_str(open)?;
            for (position, item) in items.iter().enumerate() {
                f.write_str(if position == 0 { "" } else { ", " })?;
                match (&label, item.items()) {
                    (Label::Key, [key, value]) => write!(f, "{key:?}: {value:?}")?,
                    (Label::Field(names), _) if position < names.len() => {
                        write!(f, "{}: {item:?}", names[position])?;
                    }
                    _ => item.fmt(f)?,
                }
            }
            f.write_str(close)
        };
        match &self.form {
            Form::List | Form::Deque | Form::Heap => in_brackets(f, "[", "]", Label::None),
            Form::Set => in_brackets(f, "{", "}", Label::None),
            Form::Map => in_brackets(f, "{", "}", Label::Key),
            Form::Tuple if items.len() == 1 => in_brackets(f, "(", ",)", Label::None),
            Form::Tuple => in_brackets(f, "(", ")", Label::None),
            // What is inside stands in for a description that is out of date.
            Form::Pointer(_) | Form::Described => {
                items.iter().find(|item| **item != Value::Unknown).unwrap_or(&Value::Unknown).fmt(f)
            }
            Form::Record(shape) => {
                f.write_str(&shape.name)?;
                match (items.is_empty(), shape.fields.is_empty()) {
                    (true, _) => Ok(()),
                    (false, true) => in_brackets(f, "(", ")", Label::None),
                    (false, false) => in_brackets(f, " { ", " }", Label::Field(&shape.fields)),
                }
            }
        }
    }
}

/// What is printed before each item of a group.
enum Label<'a> {
    None,
    Key,
    Field(&'a [Arc<str>]),
}
