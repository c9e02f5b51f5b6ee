//! Finds the nodes and the edges in a value: lists of neighbours, a list of edges, or a matrix.

use std::collections::{BTreeMap, BTreeSet};

use crate::platform::{Gather, Orderable};
use crate::values::item::{Key, hints_at};
use crate::values::profile::{Outline, Profile};
use crate::values::{Path, Value};

const GRAPH_NAMES: [&str; 9] =
    ["adj", "graph", "neighb", "edge", "succ", "road", "link", "children", "outgoing"];
const WEIGHT_NAMES: [&str; 8] = ["w", "cost", "dist", "len", "cap", "time", "price", "minutes"];
pub const MOST_EDGES: usize = 12_000;
/// An edge has no more parts than this that could name a node.
const MOST_PARTS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Way {
    /// Each node has a row. This part of a row's item is the other node.
    Neighbours(usize),
    /// Each item is an edge. These two parts are its ends.
    Edges([usize; 2]),
    Matrix,
}

#[derive(Clone)]
pub struct Reading {
    way: Way,
    /// Whether the program probably means it as a graph.
    pub is_likely: bool,
}

pub struct Edge<'a> {
    pub ends: [usize; 2],
    pub weight: Option<&'a Value>,
    pub path: Path,
}

#[derive(Default)]
pub struct Network<'a> {
    /// Each node's name, and its position in the value if it has a row there.
    pub nodes: Vec<(Key, Option<u32>)>,
    pub numbers: BTreeMap<Key, usize>,
    pub edges: Vec<Edge<'a>>,
    pub is_cut: bool,
}

/// A node's name, and the way to its list of neighbours.
fn rows(value: &Value) -> impl Iterator<Item = (Key, Path, &Value)> {
    value.items().iter().enumerate().map(move |(position, item)| {
        let (key, mut path, row) = match value.is_map() {
            true => (Key::of(item.entry().0), vec![position as u32, 1], item.entry().1),
            false => (Key::index(position), vec![position as u32], item),
        };
        let mut row = row.bare_along(&mut path);
        // A struct for each node, with its neighbours in one field.
        if let Some(field) =
            row.items().iter().position(Value::is_collection).filter(|_| row.shape().is_some())
        {
            path.push(field as u32);
            row = &row.items()[field];
        }
        (key, path, row)
    })
}

/// The fields of an edge. A bare node is its own only part.
fn parts(item: &Value) -> &[Value] {
    let bare = item.bare();
    if bare.items().is_empty() { std::slice::from_ref(bare) } else { bare.items() }
}

fn can_name_a_node(value: &Value) -> bool {
    match value.bare() {
        Value::Whole(number) => *number >= 0,
        Value::Decimal(_) | Value::Truth(_) | Value::Unknown => false,
        other => other.is_plain(),
    }
}

impl Reading {
    pub fn of(profile: &Profile) -> Option<Self> {
        let example = profile.example();
        if !matches!(profile.outline, Outline::List | Outline::Map) || profile.contents.nodes {
            return None;
        }
        let is_named = hints_at(&profile.name, &GRAPH_NAMES) || profile.name == "g";
        let side = example.items().len();
        let is_rectangle =
            profile.outline == Outline::List && profile.has_rows && !profile.is_ragged;
        let is_square =
            is_rectangle && profile.longest_row == side && side > 1 && !profile.contents.records;
        if is_square {
            return Some(Self { way: Way::Matrix, is_likely: false });
        }
        let is_called_edges = hints_at(&profile.name, &["edge"]);
        let edges = ends(example)
            .filter(|_| profile.outline == Outline::List && (is_rectangle || !profile.has_rows));
        let edges = edges.map(|ends| Self { way: Way::Edges(ends), is_likely: is_called_edges });
        if is_called_edges && edges.is_some() {
            return edges;
        }
        let neighbours = target_part(example).map(|(part, has_repeats)| {
            // A list of subsets or of paths gains rows as it goes, and a graph has one for each node.
            let keeps_its_rows =
                profile.outline == Outline::Map || !(profile.grows || profile.shrinks);
            let is_shaped_so =
                keeps_its_rows && !has_repeats && (!is_rectangle || profile.contents.records);
            Self { way: Way::Neighbours(part), is_likely: is_named || is_shaped_so }
        });
        neighbours.or(edges)
    }

    pub fn is_edge_list(&self) -> bool {
        matches!(self.way, Way::Edges(_))
    }

    pub fn network<'a>(&self, value: &'a Value) -> Network<'a> {
        let mut network = Network::default();
        if let Way::Edges(ends) = self.way {
            for (position, item) in value.items().iter().enumerate().take(MOST_EDGES + 1) {
                if let [Some(from), Some(to)] = ends.map(|end| parts(item).get(end)) {
                    let from = network.node(Key::of(from));
                    network.add(from, Key::of(to), weight(item, &ends), vec![position as u32]);
                }
            }
            return network;
        }
        let rows: Vec<_> = rows(value).take(MOST_EDGES).collect();
        for (key, path, _) in &rows {
            let node = network.node(key.clone());
            network.nodes[node].1 = path.first().copied();
        }
        for (key, path, row) in rows.into_iter().filter(|(.., row)| row.is_collection()) {
            let from = network.node(key);
            for (position, item) in row.items().iter().enumerate() {
                let found = match self.way {
                    Way::Neighbours(WHOLE_ITEM) => Some((Key::of(item), None)),
                    Way::Neighbours(part) => {
                        parts(item).get(part).map(|to| (Key::of(to), weight(item, &[part])))
                    }
                    _ => {
                        let number = item.number().filter(|it| it.is_finite() && *it != 0.0);
                        let is_there = number.is_some() || *item.bare() == Value::Truth(true);
                        is_there.then(|| (Key::index(position), number.map(|_| item)))
                    }
                };
                if let Some((to, weight)) = found.filter(|(to, _)| can_name_a_node(&to.0)) {
                    network.add(from, to, weight, [&path[..], &[position as u32]].concat());
                }
                if network.is_cut {
                    return network;
                }
            }
        }
        // In a matrix of zeros and ones, the ones say no more than the lines do.
        if self.way == Way::Matrix
            && network.edges.iter().all(|it| it.weight.and_then(Value::whole) == Some(1))
        {
            network.edges.iter_mut().for_each(|edge| edge.weight = None);
        }
        network
    }
}

/// Stands for no part but all of the item, as where nodes are named `(x, y)`.
const WHOLE_ITEM: usize = usize::MAX;

/// The part of each item that names a node, and whether any row names one twice.
fn target_part(value: &Value) -> Option<(usize, bool)> {
    let rows: Vec<_> = rows(value).take(MOST_EDGES).collect();
    if rows.len() < 2 || rows.iter().any(|(.., row)| !row.is_collection()) {
        return None;
    }
    let nodes: BTreeSet<_> = rows.iter().map(|(key, ..)| key.clone()).gather();
    let items =
        rows.iter().flat_map(|(key, _, row)| row.items().iter().map(move |item| (key, item)));
    let items: Vec<_> = items.take(MOST_EDGES).collect();
    let first = items.first()?.1.bare();
    let judge = |part: usize| {
        let end = |item| if part == WHOLE_ITEM { Some(item) } else { parts(item).get(part) };
        let edges = items.iter().map(|&(from, item)| {
            Some((from.clone(), Key::of(end(item).filter(|it| can_name_a_node(it))?)))
        });
        let edges: Vec<_> = edges.collect::<Option<_>>()?;
        let known = edges.iter().filter(|(_, to)| nodes.contains(to)).count();
        // In a map, a node that nothing leaves need not be a key.
        let is_valid = if value.is_map() {
            known * 3 >= edges.len()
        } else {
            known == edges.len() || rows.len() == MOST_EDGES
        };
        let mut different = edges.clone();
        different.order();
        different.dedup();
        let loops = edges.iter().filter(|(from, to)| from == to).count();
        let oddities = loops + edges.len() - different.len();
        let mutual = edges.iter().filter(|(from, to)| {
            from != to && different.binary_search(&(to.clone(), from.clone())).is_ok()
        });
        let is_weight = hints_at(first.field_name(part), &WEIGHT_NAMES);
        let merit = (!is_weight, known, std::cmp::Reverse(oddities), mutual.count());
        (is_valid && loops < edges.len()).then_some((merit, part, oddities * 4 > edges.len()))
    };
    let count = parts(first).len().min(MOST_PARTS);
    let candidates = (count > 1).then_some(WHOLE_ITEM).into_iter().chain((0..count).rev());
    candidates
        .filter_map(judge)
        .max_by_key(|&(merit, ..)| merit)
        .map(|(_, part, has_repeats)| (part, has_repeats))
}

/// In a list of edges, the two parts of each that are its ends.
fn ends(value: &Value) -> Option<[usize; 2]> {
    let first = value.items().first()?.bare();
    let names_in = |part: usize| {
        let ends = value
            .items()
            .iter()
            .take(MOST_EDGES)
            .map(|item| parts(item).get(part).filter(|it| can_name_a_node(it)).map(Key::of));
        let names: BTreeSet<_> = ends.collect::<Option<Vec<_>>>()?.into_iter().gather();
        (!hints_at(first.field_name(part), &WEIGHT_NAMES)).then_some(names)
    };
    let count = Some(parts(first).len()).filter(|count| (2..=MOST_PARTS).contains(count))?;
    // The two ends name the same few nodes, where weights bring numbers of their own.
    let nodes =
        |part: usize| Some((names_in(part)?.union(&names_in(part + 1)?).count(), [part, part + 1]));
    (0..count - 1).filter_map(nodes).min().map(|(_, ends)| ends)
}

fn weight<'a>(item: &'a Value, ends: &[usize]) -> Option<&'a Value> {
    let others =
        parts(item).iter().enumerate().filter(|(part, it)| !ends.contains(part) && it.is_plain());
    let merit = |&(part, it): &(usize, &Value)| {
        (!hints_at(item.bare().field_name(part), &WEIGHT_NAMES), it.number().is_none())
    };
    others.min_by_key(merit).map(|(_, weight)| weight)
}

impl<'a> Network<'a> {
    fn node(&mut self, key: Key) -> usize {
        *self.numbers.entry(key).or_insert_with_key(|key| {
            self.nodes.push((key.clone(), None));
            self.nodes.len() - 1
        })
    }

    fn add(&mut self, from: usize, to: Key, weight: Option<&'a Value>, path: Path) {
        self.is_cut = self.edges.len() >= MOST_EDGES;
        if !self.is_cut {
            let ends = [from, self.node(to)];
            self.edges.push(Edge { ends, weight, path });
        }
    }

    /// Whether each edge has one that comes back.
    pub fn is_mutual(&self) -> bool {
        let all: BTreeSet<_> = self.edges.iter().map(|edge| edge.ends).gather();
        all.iter().all(|&[from, to]| all.contains(&[to, from]))
    }
}
