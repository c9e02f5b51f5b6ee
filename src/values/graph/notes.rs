//! What the rest of a program knows about a graph's nodes: `distance`, `visited`, `node`, the queue.

use std::collections::{BTreeMap, BTreeSet};

use super::reading::Network;
use crate::platform::Orderable;
use crate::values::card::{Company, Sitter};
use crate::values::easel::Easel;
use crate::values::item::{Key, hints_at};
use crate::values::plan::{Role, RoleNumber};
use crate::values::profile::Outline;
use crate::values::{Light, Value};

/// A variable that has one of these names, and a node's name for its value, is at that node.
const WALKERS: [&str; 14] = [
    "node", "vertex", "cur", "next", "neighb", "other", "nb", "child", "from", "city", "here",
    "there", "nxt", "adjacent",
];
const SHORT_WALKERS: [&str; 4] = ["u", "v", "to", "at"];
const ENDS: [&str; 7] = ["start", "source", "src", "goal", "target", "dest", "dst"];
const PARENTS: [&str; 5] = ["par", "prev", "pred", "came", "via"];
const QUEUES: [&str; 7] = ["queue", "q", "stack", "frontier", "todo", "open", "pending"];

/// Whether `guest` keeps something for each node of the graph `host`.
pub fn carries(host: &Role, guest: &Role) -> bool {
    let (Some(graph), profile) = (&host.graph, &guest.profile) else { return false };
    let (items, nodes) = (profile.example().items(), &graph.nodes);
    if guest.graph.as_ref().is_some_and(|it| it.reading.is_likely)
        || profile.has_rows
        || items.is_empty()
    {
        return false;
    }
    let is_index =
        |node: &Key| node.0.whole().is_some_and(|it| (0..items.len() as i128).contains(&it));
    let fits = match profile.outline {
        // Nodes may be counted from 1.
        Outline::List => {
            !(profile.grows || profile.shrinks)
                && (nodes.len()..=nodes.len() + 1).contains(&items.len())
                && nodes.iter().all(is_index)
                && !(profile.is_rearranged && profile.starts_varied)
        }
        Outline::Set => items.iter().all(|item| nodes.contains(&Key::of(item))),
        Outline::Map => items.iter().all(|item| nodes.contains(&Key::of(item.entry().0))),
        _ => false,
    };
    fits && guest.graph.is_none() && profile.meets(&host.profile)
}

#[derive(Default, Clone)]
pub struct Note {
    /// What is kept for it, with whether that is only last seen.
    pub values: Vec<(String, Light, bool)>,
    pub is_filled: bool,
    pub is_waiting: bool,
    pub light: Light,
    pub names: Vec<String>,
    /// The command that asks where its first value came from.
    pub origin: Option<String>,
}

#[derive(Default)]
pub struct Notes {
    pub nodes: Vec<Note>,
    /// From a parent to its child.
    pub tree: BTreeSet<[usize; 2]>,
    /// The nodes whose rows are being looked at, and the others that a variable is at.
    pub present: BTreeSet<usize>,
    pub others: BTreeSet<usize>,
    pub edges: BTreeMap<usize, Light>,
    pub legend: Vec<(Sign, String)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    Value,
    Fill,
    Ring,
    Edge,
}

impl Notes {
    pub fn new(
        easel: &Easel,
        network: &Network,
        graph: &Sitter,
        guests: &[RoleNumber],
        company: &Company,
    ) -> Self {
        let mut notes =
            Self { nodes: vec![Note::default(); network.nodes.len()], ..Self::default() };
        let mut guests: Vec<_> = guests.iter().filter_map(|&role| company.sitter(role)).collect();
        guests.order_by_key(|guest| !guest.profile.changes);
        for guest in &guests {
            notes.add_guest(easel, network, guest);
        }
        let everyone: Vec<_> =
            company.now.keys().filter_map(|&role| company.sitter(role)).collect();
        if let Some(queue) = everyone.iter().rfind(|it| is_queue(it, network)) {
            notes.legend.push((Sign::Ring, format!("in {}", queue.now.name)));
            for &node in
                queue.now.value.items().iter().filter_map(|it| network.numbers.get(&Key::of(it)))
            {
                notes.nodes[node].is_waiting = true;
            }
        }
        if !easel.is_plain {
            notes.add_attention(network, graph);
            for marker in guests.iter().flat_map(|guest| guest.now.markers()) {
                notes.mark(network.numbers.get(&Key::of(&marker.index)).copied(), &marker.name);
            }
            for variable in everyone
                .iter()
                .map(|it| it.now)
                .filter(|it| it.thing.calls_out == 0 && !it.thing.is_last_seen)
            {
                let name = variable.name.as_str();
                if hints_at(name, &WALKERS)
                    && !name.ends_with('s')
                    && !hints_at(name, &["cost", "dist", "count", "weight", "len"])
                    || SHORT_WALKERS.contains(&name)
                    || ENDS.contains(&name)
                {
                    notes.mark(network.numbers.get(&Key::of(variable.value)).copied(), name);
                }
            }
        }
        notes
    }

    fn mark(&mut self, node: Option<usize>, name: &str) {
        let Some(node) = node else { return };
        if self.nodes.iter().all(|note| note.names.iter().all(|it| it != name)) {
            self.nodes[node].names.push(name.into());
            self.others.extend((!ENDS.contains(&name)).then_some(node));
        }
    }

    /// What this step, and the variables, have to do with the graph's own rows and edges.
    fn add_attention(&mut self, network: &Network, graph: &Sitter) {
        let edge_at = |path: &[u32]| network.edges.iter().position(|it| path.starts_with(&it.path));
        let node_at = |path: &[u32]| {
            network.nodes.iter().position(|it| it.1.is_some() && it.1 == path.first().copied())
        };
        let has_rows = network.nodes.iter().any(|(_, row)| row.is_some());
        for marker in graph.now.markers() {
            let node = network.numbers.get(&Key::of(&marker.index)).copied().filter(|_| has_rows);
            self.mark(node, &marker.name);
            self.present.extend(node.filter(|_| marker.axis == 0));
        }
        for (name, path) in graph.now.references().filter(|(_, path)| !path.is_empty()) {
            match edge_at(path) {
                Some(edge) => _ = self.edges.insert(edge, Light::Read),
                None => self.mark(node_at(path), name),
            }
        }
        for (path, light) in graph.now.touches().take(16) {
            self.edges.extend(edge_at(path).map(|edge| (edge, light)));
        }
    }

    fn add_guest(&mut self, easel: &Easel, network: &Network, guest: &Sitter) {
        let (subject, lights) = (guest.now, guest.lights(easel));
        let is_set = guest.profile.outline == Outline::Set;
        let is_truth = |it: &Value| {
            matches!(if subject.value.is_map() { it.entry().1 } else { it }, Value::Truth(_))
        };
        let is_flag = is_set || guest.profile.example().items().iter().all(is_truth);
        let is_free = |sign: Sign| self.legend.iter().all(|(other, _)| *other != sign);
        let sign = match () {
            _ if is_flag && is_free(Sign::Fill) => Sign::Fill,
            _ if hints_at(&subject.name, &PARENTS) && is_free(Sign::Edge) && !is_flag => Sign::Edge,
            _ => Sign::Value,
        };
        let is_last_seen = subject.thing.is_last_seen;
        let mut name =
            format!("{}{}", subject.name, if is_last_seen { " (last seen)" } else { "" });
        // A value keeps its place in the line, even where a node has none.
        let mut values =
            vec![
                (String::from(if is_set { "·" } else { "–" }), Light::Off, is_last_seen);
                self.nodes.len()
            ];
        let mut strays = 0;
        for (position, item) in subject.value.items().iter().enumerate() {
            let (key, value) = match guest.profile.outline {
                Outline::Map => (Key::of(item.entry().0), item.entry().1),
                Outline::Set => (Key::of(item), &Value::Truth(true)),
                _ => (Key::index(position), item),
            };
            let Some(&node) = network.numbers.get(&key) else { continue };
            let (note, light) = (&mut self.nodes[node], easel.light(lights.get(&position)));
            note.light = note.light.max(light);
            if note.origin.is_none() && easel.is_interactive && network.nodes.len() < 500 {
                note.origin = Some(subject.origin(&[position as u32]));
            }
            match (sign, network.numbers.get(&Key::of(value))) {
                (Sign::Fill, _) => note.is_filled = *value.bare() == Value::Truth(true),
                (Sign::Edge, Some(&parent)) if parent != node => {
                    _ = self.tree.insert([parent, node])
                }
                (Sign::Edge, parent) => {
                    strays += usize::from(parent.is_none() && !value.items().is_empty())
                }
                _ => {
                    values[node] = (crate::values::cells::look(value, false).1, light, is_last_seen)
                }
            }
        }
        if strays > 0 {
            name += " (not all are nodes)";
        }
        if sign == Sign::Value {
            self.nodes.iter_mut().zip(values).for_each(|(note, value)| note.values.push(value));
        }
        self.legend.push((sign, name));
    }
}

fn is_queue(sitter: &Sitter, network: &Network) -> bool {
    let items = sitter.profile.example().items();
    let is_named = sitter.now.name.split(['.', '_']).any(|word| QUEUES.contains(&word));
    (sitter.profile.outline == Outline::Deque
        || (sitter.profile.outline == Outline::List && is_named))
        && !sitter.now.thing.is_last_seen
        && !items.is_empty()
        && items.iter().all(|item| network.numbers.contains_key(&Key::of(item)))
}
