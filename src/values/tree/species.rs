//! Finds out which of a program's types are nodes, and through which fields they hold each other.

use std::collections::HashMap;
use std::sync::Arc;

use crate::values::item::{hints_at, some_of};
use crate::values::{Form, Snapshot, Value};

/// A type that holds its own kind shows it near the top, so only so much of a value is looked at.
const DEEPEST: usize = 40;
const MOST_ANCESTORS: usize = 7;
const MOST_ITEMS: usize = 32;
const MOST_LOOKS: usize = 1500;

/// For each name of a struct or a variant: how many fields it has, and one that leads to nodes.
#[derive(Default)]
pub struct Species(HashMap<Arc<str>, Vec<(usize, usize)>>);

/// A record that is being looked into, through one of its fields.
struct Ancestor<'a> {
    record: &'a Value,
    field: usize,
    is_boxed: bool,
}

struct Search<'a, 's> {
    species: &'s mut Species,
    ancestors: Vec<Ancestor<'a>>,
    looks: usize,
}

impl Species {
    pub fn new(samples: &[Snapshot]) -> Self {
        let mut species = Self::default();
        let mut latest = HashMap::<u64, &Value>::new();
        for thing in samples.iter().flat_map(|sample| &sample.things) {
            if latest.insert(thing.serial, &thing.value).is_none_or(|it| !it.is_same(&thing.value))
            {
                let mut search = Search { species: &mut species, ancestors: Vec::new(), looks: 0 };
                search.look(&thing.value, false, 0);
            }
        }
        species
    }

    pub fn is_node(&self, value: &Value) -> bool {
        !only_passes_on(value)
            && (0..value.items().len().min(MOST_ITEMS)).any(|it| self.is_branch(value, it))
    }

    pub fn is_branch(&self, record: &Value, field: usize) -> bool {
        let branches = record.shape().and_then(|shape| self.0.get(&shape.name));
        branches.is_some_and(|branches| branches.contains(&(record.items().len(), field)))
    }

    fn add(&mut self, ancestor: &Ancestor) {
        if let Some(shape) = ancestor.record.shape() {
            let branch = (ancestor.record.items().len(), ancestor.field);
            let branches = self.0.entry(shape.name.clone()).or_default();
            if !branches.contains(&branch) {
                branches.push(branch);
            }
        }
    }
}

/// Whether it is a variant such as `Link::More(Box<Node>)`, which is no node itself.
pub fn only_passes_on(value: &Value) -> bool {
    let has_names = |value: &Value| value.shape().map(|shape| !shape.fields.is_empty());
    matches!(value.items(), [inner] if has_names(value) == Some(false) && has_names(inner.bare()) == Some(true))
}

/// Whether that field leads up or back, and so has no say in where nodes are drawn.
pub fn leads_back(field: &str) -> bool {
    hints_at(field, &["parent", "prev", "back", "father", "owner", "fail", "suffix"])
}

impl<'a> Search<'a, '_> {
    /// `is_boxed` says whether a pointer lies between the nearest record and `value`.
    fn look(&mut self, value: &'a Value, is_boxed: bool, depth: usize) {
        self.looks += 1;
        if depth > DEEPEST || self.looks > MOST_LOOKS {
            return;
        }
        if let Some(inner) = value.wrapped() {
            let is_boxed = is_boxed || matches!(value.form(), Some(Form::Pointer(_)));
            return self.look(&value.items()[inner], is_boxed, depth + 1);
        }
        self.learn(value, is_boxed);
        if value.shape().is_none() {
            // Of a list of numbers, the first says all.
            let is_flat = value.is_collection()
                && value
                    .items()
                    .first()
                    .is_some_and(|it| it.form().is_none() && !matches!(it, Value::Link(_)));
            for item in some_of(value.items(), MOST_ITEMS).filter(|_| !is_flat) {
                self.look(item, is_boxed, depth + 1);
            }
        } else if self.ancestors.len() < MOST_ANCESTORS {
            for (field, item) in value.items().iter().enumerate().take(MOST_ITEMS) {
                self.ancestors.push(Ancestor { record: value, field, is_boxed });
                self.look(item, false, depth + 1);
                self.ancestors.pop();
            }
        }
    }

    fn learn(&mut self, value: &Value, is_boxed: bool) {
        let Some(holder) = self.ancestors.last() else { return };
        let name = holder.record.field_name(holder.field);
        let is_named_so = ["next", "left", "right"].contains(&name);
        let leads_on = match value {
            Value::Link(_) => holder.is_boxed,
            // A run may never have two nodes, or two of one variant.
            _ if value.is_none() => holder.is_boxed && (is_named_so || leads_back(name)),
            _ => is_boxed && value.shape().is_some() && (is_named_so || name.is_empty()),
        };
        if leads_on {
            self.species.add(holder);
        }
        let is_its_kind = |it: &Ancestor| {
            let names = it.record.shape().zip(value.shape()).map(|(a, b)| a.name == b.name);
            names == Some(true) && it.record.items().len() == value.items().len()
        };
        if let Some(first) = self.ancestors.iter().rposition(is_its_kind) {
            self.ancestors[first..].iter().for_each(|ancestor| self.species.add(ancestor));
        }
    }
}
