//! What one view shows: a variable, or a field of one.

use std::collections::BTreeMap;
use std::ops::Range;

use super::tree::Species;
use super::{Form, Light, Marker, Path, Reference, Snapshot, Thing, Value};
use crate::platform::Gather;

/// Structs are opened this many levels down, and this many fields across.
const DEEPEST_FIELD: usize = 3;
const MOST_FIELDS: usize = 24;

#[derive(Clone)]
pub struct Subject<'a> {
    pub thing: &'a Thing,
    /// Such as `graph.edges`.
    pub name: String,
    /// With its wrappers, and without them.
    pub wrapped: &'a Value,
    pub value: &'a Value,
    /// The way from the thing to `value`, and how much of that leads to `wrapped`.
    pub path: Path,
    pub outside: usize,
}

/// Each variable of `snapshot`. A struct that is no tree's node gives its fields in its place.
pub fn all<'a>(snapshot: &'a Snapshot, species: &Species) -> Vec<Subject<'a>> {
    let mut subjects = Vec::new();
    for thing in &snapshot.things {
        let whole = Subject::new(thing, thing.name.to_string(), &thing.value, Path::new());
        whole.open(species, DEEPEST_FIELD, &mut subjects);
    }
    subjects
}

impl<'a> Subject<'a> {
    fn new(thing: &'a Thing, name: String, wrapped: &'a Value, mut path: Path) -> Self {
        let outside = path.len();
        let value = wrapped.bare_along(&mut path);
        Self { thing, name, wrapped, value, path, outside }
    }

    fn open(self, species: &Species, levels: usize, subjects: &mut Vec<Self>) {
        let fields = self.value.items();
        let is_rich = |field: &Value| !field.is_plain() || matches!(field.bare(), Value::Text(_));
        let can_open = matches!(self.value.form(), Some(Form::Record(_) | Form::Tuple));
        if levels == 0 || !can_open || species.is_node(self.value) || !fields.iter().any(is_rich) {
            return subjects.push(self);
        }
        for (position, field) in fields.iter().enumerate().take(MOST_FIELDS) {
            let name = match self.value.field_name(position) {
                "" => format!("{}.{position}", self.name),
                field => format!("{}.{field}", self.name),
            };
            let path = [&self.path[..], &[position as u32]].concat();
            Self::new(self.thing, name, field, path).open(species, levels - 1, subjects);
        }
    }

    /// The rest of `path`, if that leads to it or into it.
    pub fn inside<'p>(&self, path: &'p [u32]) -> Option<&'p [u32]> {
        let is_a_wrapper = path.len() >= self.outside && self.path.starts_with(path);
        if is_a_wrapper { Some(&[]) } else { path.strip_prefix(&self.path[..]) }
    }

    /// What this step read and then what it wrote, as ways from `value`.
    pub fn touches(&self) -> impl Iterator<Item = (&'a [u32], Light)> {
        let reads = self.thing.reads.iter().map(|path| (path, Light::Read));
        let writes = self.thing.writes.iter().map(|path| (path, Light::Written));
        reads.chain(writes).filter_map(|(path, light)| Some((self.inside(path)?, light)))
    }

    /// The items that this step read or wrote, by position.
    pub fn lights(&self) -> BTreeMap<usize, Light> {
        self.touches().filter_map(|(path, light)| Some((*path.first()? as usize, light))).gather()
    }

    pub fn markers(&self) -> impl Iterator<Item = &'a Marker> {
        self.thing.markers.iter().filter(|marker| self.inside(&marker.path) == Some(&[]))
    }

    /// The variables that refer to something inside it, with the way there.
    pub fn references(&self) -> impl Iterator<Item = (&'a str, &'a [u32])> {
        let references = self.thing.references.iter();
        references.filter_map(|it| Some((&*it.name, self.inside(&it.path)?)))
    }

    /// The slices that have only some of its items.
    pub fn parts(&self) -> Vec<(&'a str, Range<usize>)> {
        let slices = self.thing.references.iter().filter(|it| self.inside(&it.path) == Some(&[]));
        let parts = slices.filter_map(|it| Some((&*it.name, it.part.clone()?)));
        let length = self.length();
        let is_a_part = |part: &Range<usize>| part.start <= part.end && part.end <= length;
        parts.filter(|(_, part)| is_a_part(part) && part.len() < length).collect()
    }

    /// What else the innermost call calls all of it, or with `parts` some of it.
    pub fn aliases(&self, parts: bool) -> impl Iterator<Item = &'a str> {
        let is_all = move |part: &Range<usize>| parts || part.len() == self.length();
        let references = self.thing.references.iter().filter(move |it| {
            self.inside(&it.path) == Some(&[]) && it.part.as_ref().is_none_or(is_all)
        });
        references.map(|it| &*it.name).filter(|&name| name != self.name)
    }

    /// Tells whether the innermost call has the item at a position. It may have only slices.
    pub fn focus(&self) -> impl Fn(usize) -> bool + use<'a> {
        let parts = self.parts();
        let is_whole =
            |it: &&Reference| it.part.as_ref().is_none_or(|it| it.len() == self.length());
        let mut wholes = self.thing.references.iter().filter(is_whole);
        let has_all = self.thing.calls_out == 0
            || parts.is_empty()
            || wholes.any(|it| self.path.starts_with(&it.path));
        move |position| has_all || parts.iter().any(|(_, part)| part.contains(&position))
    }

    /// In items, or of a text in bytes.
    pub fn length(&self) -> usize {
        match self.value {
            Value::Text(text) => text.len(),
            value => value.items().len(),
        }
    }

    /// Whether the innermost call can get at it.
    pub fn is_in_reach(&self) -> bool {
        self.thing.calls_out == 0 || !self.thing.references.is_empty()
    }

    /// The command that goes back to the step that wrote what is at `inner`.
    pub fn origin(&self, inner: &[u32]) -> String {
        self.thing.origin(&[&self.path, inner].concat())
    }
}

impl Thing {
    /// The command that goes back to the step that wrote what is at `path`.
    pub(super) fn origin(&self, path: &[u32]) -> String {
        let positions: String = path.iter().map(|position| format!("/{position}")).collect();
        format!("origin #{}{positions}", self.serial)
    }
}
