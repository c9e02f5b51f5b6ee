//! Finds chains in the graph of links, shortest first.
//!
//! A walk starts from some nodes that are false. Strong links make others true, and weak links
//! from those make more false. All walks advance together, one strong link at a time.

use std::cmp::Reverse;
use std::ops::{ControlFlow, RangeInclusive};

use super::chain::Chain;
use super::graph::{Graph, Nodes};
use crate::platform::Orderable;
use crate::sudoku::logic::Position;

/// How many ways back from one end are tried, to find a chain that is wanted.
const MOST_TRACES: usize = 200;
/// No limit on a chain's length.
pub const ANY: usize = usize::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// Both ends rule out the same candidate.
    Open,
    /// The two ends rule each other out.
    Loop,
}

pub struct Quest<'a> {
    pub shape: Shape,
    /// How many strong links a chain may have.
    pub lengths: RangeInclusive<usize>,
    pub wanted: &'a dyn Fn(&Chain) -> bool,
}

struct Walk {
    /// The chain ends when one of these is true.
    goals: Nodes,
    /// For each strong link so far, the nodes that are false before it and true after it.
    layers: Vec<(Nodes, Nodes)>,
    seen_false: Nodes,
    seen_true: Nodes,
    next: Nodes,
}

/// Visits chains that rule something out: for each candidate or link, a shortest one that is wanted.
pub fn search<B>(
    position: &Position,
    graph: &Graph,
    quest: &Quest,
    visit: &mut dyn FnMut(Chain) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let mut walks = starts(graph, quest.shape);
    for length in 1..=*quest.lengths.end() {
        let long_enough = quest.lengths.contains(&length);
        let mut chains = Vec::new();
        walks.retain_mut(|walk| {
            walk.advance(graph, long_enough);
            let before = chains.len();
            if long_enough {
                walk.collect(position, graph, quest, &mut chains);
            }
            let arrived = chains.len() > before && quest.shape == Shape::Open;
            !arrived && !walk.next.is_empty()
        });
        chains.order_by_key(|chain| (chain.size(), Reverse(chain.victims.len())));
        for chain in chains {
            visit(chain)?;
        }
        if walks.is_empty() {
            break;
        }
    }
    ControlFlow::Continue(())
}

/// The first chain that `search` would visit.
pub fn shortest(position: &Position, graph: &Graph, quest: &Quest) -> Option<Chain> {
    search(position, graph, quest, &mut ControlFlow::Break).break_value()
}

fn starts(graph: &Graph, shape: Shape) -> Vec<Walk> {
    let start = |node: usize| {
        let goals = graph.weak[node];
        let mut next = Nodes::default();
        match shape {
            Shape::Open => next = goals,
            Shape::Loop => next.insert(node),
        }
        let (seen_false, seen_true) = Default::default();
        Walk { goals, layers: Vec::new(), seen_false, seen_true, next }
    };
    match shape {
        Shape::Open => (0..graph.singles).map(start).collect(),
        Shape::Loop => {
            (0..graph.groups.len()).filter(|&it| !graph.strong[it].is_empty()).map(start).collect()
        }
    }
}

impl Walk {
    /// Until the chain is long enough, a node may be reached again by a longer way.
    fn advance(&mut self, graph: &Graph, long_enough: bool) {
        let false_now = self.next;
        let mut true_now = false_now.across(&graph.strong);
        if long_enough {
            true_now.subtract(&self.seen_true);
            self.seen_false.add(&false_now);
            self.seen_true.add(&true_now);
            // A goal stays open, in case the chain that reaches it first is not wanted.
            self.seen_true.subtract(&self.goals);
        }
        self.next = true_now.across(&graph.weak);
        self.next.subtract(&self.seen_false);
        self.layers.push((false_now, true_now));
    }

    fn collect(&self, position: &Position, graph: &Graph, quest: &Quest, chains: &mut Vec<Chain>) {
        let Some((_, true_now)) = self.layers.last() else { return };
        for end in true_now.common(&self.goals).iter() {
            let mut tracer = Tracer { position, graph, quest, path: vec![end], tries: 0 };
            if let Some(chain) = tracer.back(&self.layers) {
                chains.push(chain);
                if quest.shape == Shape::Open {
                    return;
                }
            }
        }
    }
}

/// Follows a walk back from its end.
struct Tracer<'a> {
    position: &'a Position,
    graph: &'a Graph,
    quest: &'a Quest<'a>,
    /// The nodes so far, last first.
    path: Vec<usize>,
    tries: usize,
}

impl Tracer<'_> {
    fn back(&mut self, layers: &[(Nodes, Nodes)]) -> Option<Chain> {
        let (&node, depth) = (self.path.last()?, self.path.len());
        if depth == 2 * layers.len() {
            return self.finish();
        }
        let (false_then, true_then) = &layers[layers.len() - 1 - depth / 2];
        let options = match depth % 2 {
            1 => self.graph.strong[node].common(false_then),
            _ => self.graph.weak[node].common(true_then),
        };
        for earlier in options.iter() {
            self.tries += 1;
            if self.tries > MOST_TRACES + 2 * layers.len() {
                return None;
            }
            // A node that is true twice, or false twice, would be a detour.
            if self.path.iter().skip(depth % 2).step_by(2).any(|&node| node == earlier) {
                continue;
            }
            self.path.push(earlier);
            if let Some(chain) = self.back(layers) {
                return Some(chain);
            }
            self.path.pop();
        }
        None
    }

    fn finish(&self) -> Option<Chain> {
        let links = self.path.rchunks(2).map(|pair| self.graph.link(pair[1], pair[0]));
        let chain = Chain::new(self.position, links.collect::<Option<_>>()?);
        (!chain.victims.is_empty() && (self.quest.wanted)(&chain)).then_some(chain)
    }
}
