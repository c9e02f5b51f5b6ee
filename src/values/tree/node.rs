//! One node of a tree or a linked list: what is written on it, and where its links lead.

use super::species::{Species, leads_back, only_passes_on};
use crate::platform::Orderable;
use crate::values::{Form, Identity, Path, Value};

/// The field that goes inside a node, if it has one of these names.
const MAIN_FIELDS: [&str; 9] =
    ["key", "value", "val", "data", "elem", "item", "name", "keys", "label"];
/// Between a node and the next there may be so many lists, maps and tuples.
const DEEPEST_LINK: usize = 3;
const LETTERS: usize = 26;

/// An index into `Forest::nodes`.
pub type NodeNumber = usize;

/// A place for another node, filled or not.
pub struct Link<'a> {
    /// From the node's own record to the other's.
    pub path: Path,
    /// What is there, if anything is.
    pub value: Option<&'a Value>,
    pub identity: Option<Identity>,
    pub target: Option<NodeNumber>,
    /// Its key in a map, or its letter in a trie's array.
    pub label: String,
    pub leads_back: bool,
    /// Whether it is a field of its own, as `left` is, and not one of a list.
    pub is_field: bool,
}

/// Each place for a node that `value` is or has.
pub fn links_in<'a>(value: &'a Value, path: Path) -> Vec<Link<'a>> {
    let (label, mut links) = (String::new(), Vec::new());
    let link = Link {
        path,
        value: None,
        identity: None,
        target: None,
        label,
        leads_back: false,
        is_field: true,
    };
    follow(value, link, DEEPEST_LINK, &mut links);
    links
}

/// The links of the node `record`.
pub fn links_of<'a>(record: &'a Value, species: &Species) -> Vec<Link<'a>> {
    let mut all = Vec::new();
    for (position, field) in record.items().iter().enumerate() {
        // A weak pointer that is the first of its kind in a sample is a link too.
        if species.is_branch(record, position) || matches!(field.bare(), Value::Link(_)) {
            let leads_back = leads_back(record.field_name(position));
            let links = links_in(field, vec![position as u32]);
            all.extend(links.into_iter().map(|link| Link { leads_back, ..link }));
        }
    }
    all
}

fn follow<'a>(mut value: &'a Value, mut link: Link<'a>, levels: usize, links: &mut Vec<Link<'a>>) {
    while let Some(inner) = value.wrapped().or(only_passes_on(value).then_some(0)) {
        if let Some(Form::Pointer(identity)) = value.form() {
            link.identity = Some(*identity);
        }
        link.path.push(inner as u32);
        value = &value.items()[inner];
    }
    match value {
        Value::Link(identity) => links.push(Link { identity: Some(*identity), ..link }),
        // `None` and `Nil`.
        _ if value.shape().is_some() && value.items().is_empty() => {
            links.extend(link.is_field.then_some(Link { identity: None, ..link }));
        }
        Value::Group(_) if value.shape().is_none() && levels > 0 => {
            let mut items: Vec<_> = value.items().iter().enumerate().collect();
            if value.is_map() {
                items.order_by(|(_, a), (_, b)| a.entry().0.order(b.entry().0));
            }
            let has_gaps = value.items().iter().any(Value::is_none);
            let is_tuple = !value.is_collection();
            let key = value.items().first().filter(|first| is_tuple && first.is_plain());
            for (position, item) in items
                .into_iter()
                .filter(|(_, it)| it.form().is_some() || matches!(it, Value::Link(_)))
            {
                let label = match (key, value.items().len()) {
                    (Some(key), _) => key.label(),
                    (_, LETTERS) if has_gaps => char::from(b'a' + position as u8).to_string(),
                    (_, 3..) if has_gaps => position.to_string(),
                    _ => link.label.clone(),
                };
                let path = [&link.path[..], &[position as u32]].concat();
                let is_field = link.is_field
                    && !value.is_map()
                    && value.items().len() == 2
                    && (has_gaps || is_tuple);
                follow(
                    item,
                    Link { path, label, identity: None, is_field, ..link },
                    levels - 1,
                    links,
                );
            }
        }
        _ if value.shape().is_some() || link.identity.is_some() || *value == Value::Unknown => {
            links.push(Link { value: Some(value), ..link });
        }
        _ => {}
    }
}

/// What is written in a node and under it.
#[derive(Default)]
pub struct Face {
    pub label: String,
    /// The names of the other fields, and their values.
    pub extras: Vec<(String, String)>,
    /// The name of its first field that is a truth, and whether it holds.
    pub flag: Option<(String, bool)>,
    pub is_red: Option<bool>,
}

fn data<'a>(record: &'a Value, species: &Species) -> impl Iterator<Item = (&'a str, &'a Value)> {
    let fields = record.items().iter().enumerate();
    let is_data = move |&(position, field): &(usize, &Value)| {
        let is_link =
            matches!(field.bare(), Value::Link(_)) || leads_back(record.field_name(position));
        !species.is_branch(record, position) && !is_link
    };
    fields.filter(is_data).map(|(position, field)| (record.field_name(position), field))
}

/// The field that says most about the node `record`.
pub fn main_field<'a>(record: &'a Value, species: &Species) -> Option<&'a Value> {
    let rank =
        |name: &str| MAIN_FIELDS.iter().position(|it| *it == name).unwrap_or(MAIN_FIELDS.len());
    let fields = data(record, species).filter(|(name, field)| {
        let is_flag = matches!(field.bare(), Value::Truth(_)) && rank(name) == MAIN_FIELDS.len();
        !is_flag
            && redness(name, field).is_none()
            && (!field.is_none() || rank(name) < MAIN_FIELDS.len())
    });
    fields.min_by_key(|(name, _)| rank(name)).map(|(_, field)| field)
}

fn redness(name: &str, field: &Value) -> Option<bool> {
    match (field.bare(), field.bare().shape().map(|shape| &*shape.name)) {
        (_, Some("Red")) => Some(true),
        (_, Some("Black")) => Some(false),
        (Value::Truth(is_red), _) if ["red", "is_red"].contains(&name) => Some(*is_red),
        _ => None,
    }
}

impl Face {
    pub fn of(record: &Value, species: &Species) -> Self {
        let Some(shape) = record.shape() else {
            return Self { label: "…".into(), ..Self::default() };
        };
        let main = main_field(record, species);
        let label = match main {
            Some(keys) if keys.bare().is_collection() => keys.label().replace(['[', ']', ','], ""),
            Some(main) => main.label(),
            // A variant such as `Add(left, right)`.
            None if data(record, species).next().is_none() && !shape.name.contains("Node") => {
                shape.name.to_string()
            }
            None => String::new(),
        };
        let mut face = Self { label, ..Self::default() };
        for (name, field) in data(record, species) {
            match (field.bare(), redness(name, field)) {
                _ if main.is_some_and(|main| std::ptr::eq(main, field)) || field.is_none() => {}
                (_, Some(is_red)) => face.is_red = Some(is_red),
                (Value::Truth(holds), _) if face.flag.is_none() => {
                    face.flag = Some((name.into(), *holds))
                }
                _ => face.extras.push((name.into(), field.label())),
            }
        }
        face
    }
}
