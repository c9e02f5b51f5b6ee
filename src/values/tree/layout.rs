//! Where the nodes of a forest go, in columns and levels. Two of one level are a column apart.

use std::collections::BTreeMap;

use super::forest::Forest;
use super::node::{NodeNumber, main_field};
use super::species::Species;
use crate::Point;
use crate::platform::Orderable;
use crate::values::Value;
use crate::values::plan::RoleNumber;

pub struct Layout {
    pub places: Vec<Point>,
    pub columns: f32,
    pub levels: f32,
}

/// The left and the right child of each node.
type Pairs = Vec<[Option<NodeNumber>; 2]>;

impl Layout {
    fn new(places: Vec<Point>) -> Self {
        let furthest = |part: fn(&Point) -> f32| places.iter().map(part).fold(0.0, f32::max) + 1.0;
        Self { columns: furthest(|it| it.x), levels: furthest(|it| it.y), places }
    }

    /// With `is_for_search`, a piece that a call has taken off is drawn where its keys belong.
    pub fn of_trees(forest: &Forest, species: &Species, is_for_search: bool) -> Self {
        let mut places = vec![Point::default(); forest.nodes.len()];
        let mut x = 0.0;
        let Some(mut pairs) = pairs(forest) else {
            for &root in &forest.roots {
                x = place_over_leaves(forest, root, x, &mut places) + 0.25;
            }
            return Self::new(places);
        };
        let roots =
            if is_for_search { hang(forest, species, &mut pairs) } else { forest.roots.clone() };
        // From left to right in the order of their keys, so that in a rotation nodes only rise and sink.
        for root in roots {
            for (node, level) in in_order(&pairs, root) {
                places[node] = Point::new(x, level as f32);
                x += 0.5;
            }
            x += 0.75;
        }
        Self::new(places)
    }

    /// Each list starts on its variable's lane if that is free, and winds on after so many `columns`.
    pub fn of_chains(forest: &Forest, lanes: &BTreeMap<RoleNumber, usize>, columns: usize) -> Self {
        let lane =
            |root: NodeNumber| lanes.get(&forest.holders[forest.nodes[root].holder].role).copied();
        let mut roots = forest.roots.clone();
        roots.order_by_key(|&root| lane(root));
        let (mut places, mut free) = (vec![Point::default(); forest.nodes.len()], 0);
        for root in roots {
            let first = lane(root).unwrap_or(0).max(free);
            let mut unread = vec![root];
            let mut count = 0;
            while let Some(node) = unread.pop() {
                let (turn, along) = (count / columns, count % columns);
                let column = if turn % 2 == 0 { along } else { columns - 1 - along };
                places[node] = Point::new(column as f32, (first + turn) as f32);
                (count, free) = (count + 1, first + turn + 1);
                unread.extend(forest.children(node).flatten());
            }
        }
        Self::new(places)
    }
}

/// There are none unless each node is a leaf, or has two fields for children.
fn pairs(forest: &Forest) -> Option<Pairs> {
    let pair = |node: NodeNumber| {
        let are_fields = forest.nodes[node].links.iter().all(|it| it.is_field || it.leads_back);
        match forest.children(node).collect::<Vec<_>>()[..] {
            [] => Some([None; 2]),
            [left, right] if are_fields => Some([left, right]),
            _ => None,
        }
    };
    (0..forest.nodes.len()).map(pair).collect()
}

/// Each node under `root` with its level, from left to right.
fn in_order(pairs: &Pairs, root: NodeNumber) -> Vec<(NodeNumber, usize)> {
    let (mut order, mut waiting, mut next) = (Vec::new(), Vec::new(), Some((root, 0)));
    loop {
        while let Some((node, level)) = next {
            waiting.push((node, level));
            next = pairs[node][0].map(|left| (left, level + 1));
        }
        let Some((node, level)) = waiting.pop() else { return order };
        order.push((node, level));
        next = pairs[node][1].map(|right| (right, level + 1));
    }
}

fn key<'a>(forest: &Forest<'a>, node: NodeNumber, species: &Species) -> &'a Value {
    main_field(forest.nodes[node].record, species).unwrap_or(&Value::Unknown)
}

/// Whether each piece is a binary tree whose keys rise from left to right.
pub fn is_in_order(forest: &Forest, species: &Species) -> bool {
    let Some(pairs) = pairs(forest) else { return false };
    forest.roots.iter().all(|&root| {
        let keys = in_order(&pairs, root).into_iter().map(|(node, _)| key(forest, node, species));
        keys.filter(|key| **key != Value::Unknown).is_sorted_by(|a, b| a.order(b).is_le())
    })
}

/// Puts each piece of an inner call into the gap of an earlier piece that all its keys belong in.
/// Returns the roots that are left.
fn hang(forest: &Forest, species: &Species, pairs: &mut Pairs) -> Vec<NodeNumber> {
    let gap_for = |pairs: &Pairs, mut node: NodeNumber, wanted: &Value| loop {
        let side = usize::from(wanted.order(key(forest, node, species)).is_ge());
        match pairs[node][side] {
            Some(child) => node = child,
            None => return (node, side),
        }
    };
    let thing = |node: NodeNumber| forest.holders[forest.nodes[node].holder].subject.thing;
    let mut roots: Vec<NodeNumber> = Vec::new();
    for &piece in &forest.roots {
        let order = in_order(pairs, piece);
        let ends = [order[0].0, order[order.len() - 1].0].map(|end| key(forest, end, species));
        let is_of_one_task = |&&root: &&NodeNumber| {
            let outer = thing(root);
            outer.calls_out != thing(piece).calls_out
                || !(&*outer.function == "main" || outer.function.is_empty())
        };
        let gaps = roots
            .iter()
            .rev()
            .filter(is_of_one_task)
            .map(|&root| ends.map(|end| gap_for(pairs, root, end)));
        match gaps.into_iter().find(|[least, most]| least == most) {
            Some([(node, side), _]) => pairs[node][side] = Some(piece),
            None => roots.push(piece),
        }
    }
    roots
}

/// Each leaf takes the next column from `x`, and a parent stands over the middle of its children.
/// Returns the next free column.
fn place_over_leaves(forest: &Forest, root: NodeNumber, mut x: f32, places: &mut [Point]) -> f32 {
    let (mut order, mut unread) = (Vec::new(), vec![(root, 0.0)]);
    while let Some((node, level)) = unread.pop() {
        let children: Vec<_> = forest.children(node).flatten().collect();
        places[node] = Point::new(x, level);
        match children[..] {
            [] => x += 1.0,
            [first, .., last] => order.push((node, first, last)),
            [only] => order.push((node, only, only)),
        }
        unread.extend(children.into_iter().rev().map(|child| (child, level + 1.0)));
    }
    for (node, first, last) in order.into_iter().rev() {
        places[node].x = (places[first].x + places[last].x) / 2.0;
    }
    x
}
