//! One value as a picture sees it: without its wrappers, as a number, as a label, and in order.

use std::cmp::Ordering;
use std::sync::Arc;

use super::{Form, Path, Shape, Value};
use crate::error::printable_line;

/// A picture shows what is inside these.
const WRAPPERS: [&str; 10] =
    ["Some", "Reverse", "RefCell", "Cell", "Ref", "RefMut", "Mutex", "RwLock", "Wrapping", "Ok"];
/// What programs write for "further than anything".
const ENDLESS: [i128; 5] =
    [i32::MAX as i128, u32::MAX as i128, i64::MAX as i128, u64::MAX as i128, i128::MAX];
const LONGEST_LABEL: usize = 24;
/// The label of `None`.
pub const NOTHING: &str = "–";

impl Value {
    /// The position of what it wraps, if it is only a wrapper such as `Some` or `Box`.
    pub(super) fn wrapped(&self) -> Option<usize> {
        let position = match self.form()? {
            Form::Pointer(_) => 0,
            Form::Described => 1,
            Form::Record(shape) if WRAPPERS.contains(&&*shape.name) => 0,
            _ => return None,
        };
        (position < self.items().len()).then_some(position)
    }

    /// What is inside all its wrappers.
    pub(super) fn bare(&self) -> &Self {
        let mut value = self;
        while let Some(position) = value.wrapped() {
            value = &value.items()[position];
        }
        value
    }

    /// As `bare`, and adds the way there to `path`.
    pub(super) fn bare_along(&self, path: &mut Path) -> &Self {
        let mut value = self;
        while let Some(position) = value.wrapped() {
            path.push(position as u32);
            value = &value.items()[position];
        }
        value
    }

    pub(super) fn shape(&self) -> Option<&Shape> {
        match self.form()? {
            Form::Record(shape) => Some(shape),
            _ => None,
        }
    }

    /// Empty if that field has no name.
    pub(super) fn field_name(&self, position: usize) -> &str {
        self.shape().and_then(|shape| shape.fields.get(position)).map_or("", |name| name)
    }

    /// The way through these `fields`, each inside the one before.
    pub fn path_to<'a>(&self, fields: impl Iterator<Item = &'a str>) -> Option<Path> {
        let mut path = Path::new();
        let mut value = self.bare_along(&mut path);
        for field in fields {
            let position = (0..value.items().len()).find(|&it| value.field_name(it) == field)?;
            path.push(position as u32);
            value = value.items()[position].bare_along(&mut path);
        }
        Some(path)
    }

    pub(super) fn is_none(&self) -> bool {
        self.bare().shape().is_some_and(|shape| &*shape.name == "None")
    }

    pub(super) fn is_collection(&self) -> bool {
        matches!(self.form(), Some(Form::List | Form::Deque | Form::Heap | Form::Set | Form::Map))
    }

    pub(super) fn is_map(&self) -> bool {
        matches!(self.form(), Some(Form::Map))
    }

    /// The key and the value of a map's item.
    pub(super) fn entry(&self) -> (&Self, &Self) {
        match self.items() {
            [key, value] => (key, value),
            _ => (self, &Self::Unknown),
        }
    }

    pub(super) fn whole(&self) -> Option<i128> {
        match self.bare() {
            Self::Whole(number) => Some(*number),
            _ => None,
        }
    }

    /// The largest number of a type, and half of it, count as infinite.
    pub(super) fn number(&self) -> Option<f64> {
        match *self.bare() {
            Self::Whole(number) if number.unsigned_abs() < 1 << 29 => Some(number as f64),
            Self::Whole(number) => {
                Some(if ENDLESS.iter().any(|&it| [it, it / 2].contains(&number)) {
                    f64::INFINITY
                } else if ENDLESS.contains(&!number) {
                    f64::NEG_INFINITY
                } else {
                    number as f64
                })
            }
            Self::Decimal(number) if [f64::MAX, f32::MAX.into()].contains(&number.abs()) => {
                Some(number * f64::INFINITY)
            }
            Self::Decimal(number) => Some(number),
            _ => None,
        }
    }

    /// A byte as the letter that it stands for. Anything else stays as it is.
    pub(super) fn as_letter(&self) -> Self {
        let byte = self.whole().and_then(|number| u8::try_from(number).ok());
        byte.filter(|byte| (b' '..=b'~').contains(byte) || *byte == b'\n')
            .map_or_else(|| self.clone(), |byte| Self::Letter(byte.into()))
    }

    /// What is written in its cell: short, and with no quotes or wrappers.
    pub(super) fn label(&self) -> String {
        let mut label = self.label_within(2);
        if let Some((end, _)) = label.char_indices().nth(LONGEST_LABEL) {
            label.replace_range(end.., "…");
        }
        printable_line(&label)
    }

    fn label_within(&self, levels: usize) -> String {
        let bare = self.bare();
        let list = |items: &mut dyn Iterator<Item = &Self>| {
            let inner = |item: &Self| match item.bare().form() {
                Some(Form::Tuple) => format!("({})", item.label_within(levels - 1)),
                _ => item.label_within(levels - 1),
            };
            items.take(LONGEST_LABEL / 2).map(inner).collect::<Vec<_>>().join(", ")
        };
        match (bare, bare.number()) {
            (_, Some(f64::INFINITY)) => "∞".into(),
            (_, Some(f64::NEG_INFINITY)) => "-∞".into(),
            (Self::Whole(number), _) => whole_label(*number),
            (Self::Decimal(number), _) => decimal_label(*number),
            (Self::Letter(letter), _) if !letter.is_whitespace() => letter.to_string(),
            (Self::Text(text), _) if !text.is_empty() => {
                text.chars().take(LONGEST_LABEL + 1).collect()
            }
            _ if bare.is_none() => NOTHING.into(),
            (Self::Group(group), _) if levels > 0 => match &group.form {
                _ if self.has_own_print() => self.brief(LONGEST_LABEL),
                Form::Tuple => list(&mut group.items.iter()),
                Form::List | Form::Deque => format!("[{}]", list(&mut group.items.iter())),
                // Of a node, its own data says more than the start of all that hangs from it.
                Form::Record(shape) if !shape.fields.is_empty() && bare.has_plain_field() => {
                    list(&mut group.items.iter().filter(|item| item.is_plain()))
                }
                _ => bare.brief(LONGEST_LABEL),
            },
            _ => bare.brief(LONGEST_LABEL),
        }
    }

    /// Whether it is one number, word or the like, and does not lead to more.
    pub fn is_plain(&self) -> bool {
        let bare = self.bare();
        let is_empty = bare.is_none() || bare.is_collection() || matches!(bare, Self::Link(_));
        !is_empty && (bare.items().is_empty() || matches!(bare.form(), Some(Form::Tuple)))
    }

    fn has_own_print(&self) -> bool {
        matches!((self.form(), self.items()), (Some(Form::Described), [print, ..]) if *print != Self::Unknown)
    }

    fn has_plain_field(&self) -> bool {
        self.items().iter().any(Self::is_plain)
    }

    /// As `==`, but quick where the two share their insides, and NaN is itself.
    pub(super) fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Group(first), Self::Group(second)) => {
                let mut pairs = first.items.iter().zip(&*second.items);
                Arc::ptr_eq(first, second)
                    || (first.items.len() == second.items.len()
                        && first.form == second.form
                        && pairs.all(|(a, b)| a.is_same(b)))
            }
            (Self::Decimal(first), Self::Decimal(second)) => first.total_cmp(second).is_eq(),
            _ => self == other,
        }
    }

    /// The order that a reader expects, which for most keys is Rust's own.
    pub(super) fn order(&self, other: &Self) -> Ordering {
        match (self.bare(), other.bare()) {
            (Self::Whole(a), Self::Whole(b)) => a.cmp(b),
            (Self::Decimal(a), Self::Decimal(b)) => a.total_cmp(b),
            (Self::Truth(a), Self::Truth(b)) => a.cmp(b),
            (Self::Letter(a), Self::Letter(b)) => a.cmp(b),
            (Self::Text(a), Self::Text(b)) | (Self::Printed(a), Self::Printed(b)) => a.cmp(b),
            (a @ Self::Group(_), b @ Self::Group(_)) => {
                let [first, second] = [a, b].map(|it| it.shape().map(|shape| &shape.name));
                let mut orders = a.items().iter().zip(b.items()).map(|(a, b)| a.order(b));
                let by_length = a.items().len().cmp(&b.items().len());
                first.cmp(&second).then_with(|| orders.find(|it| it.is_ne()).unwrap_or(by_length))
            }
            (a, b) => a.rank().cmp(&b.rank()),
        }
    }

    fn rank(&self) -> u8 {
        match self {
            Self::Whole(_) => 0,
            Self::Decimal(_) => 1,
            Self::Truth(_) => 2,
            Self::Letter(_) => 3,
            Self::Text(_) => 4,
            Self::Printed(_) => 5,
            Self::Group(_) => 6,
            Self::Unknown | Self::Link(_) => 7,
        }
    }
}

/// A billion and the round numbers above it are written as programs write them: `1e9`.
fn whole_label(number: i128) -> String {
    let short = format!("{number:e}");
    if number.unsigned_abs() >= 1_000_000_000 && short.len() <= 5 {
        short
    } else {
        number.to_string()
    }
}

fn decimal_label(number: f64) -> String {
    let full = format!("{number:?}");
    match full.find('.') {
        _ if full.len() <= 7 => full,
        Some(point) if !full.contains('e') && number.abs() >= 0.01 => {
            let kept = (point + 2).max(5);
            if kept + 1 < full.len() { format!("{}…", &full[..kept]) } else { full }
        }
        _ => format!("{number:.2e}"),
    }
}

/// A value that can be looked up, such as the name of a graph's node.
#[derive(Clone, Debug)]
pub struct Key(pub Value);

impl Key {
    pub fn of(value: &Value) -> Self {
        Self(value.bare().clone())
    }

    pub fn index(index: usize) -> Self {
        Self(Value::Whole(index as i128))
    }
}

impl Ord for Key {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.order(&other.0)
    }
}

impl PartialOrd for Key {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Key {}

/// At most `most` of `items`, from all over.
pub fn some_of<T>(items: &[T], most: usize) -> impl Iterator<Item = &T> + Clone {
    items.iter().step_by(items.len().div_ceil(most).max(1))
}

/// Whether any part of a name such as `graph.in_edges` starts with one of `hints`.
pub fn hints_at(name: &str, hints: &[&str]) -> bool {
    let name = name.to_lowercase();
    name.split(['.', '_']).any(|word| hints.iter().any(|hint| word.starts_with(hint)))
}
