//! The tree of guesses, kept small by folding finished branches.

use crate::sudoku::Cell;
use crate::sudoku::logic::Candidate;

/// With more nodes than this, the smallest failed branches are folded into one node each.
const MOST_NODES: usize = 160;

/// A guess, and perhaps the folded branch below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub guess: Candidate,
    /// From 1.
    pub depth: u8,
    /// The greatest depth at or below it.
    pub deepest: u8,
    pub failed: bool,
    /// The trials in its branch, itself included, once it has failed.
    pub trials: u64,
    /// The step that made it.
    pub step: u64,
}

#[derive(Clone, Debug)]
pub struct Tree {
    /// Each node before its children. Those that have not failed are the guesses in force.
    nodes: Vec<Node>,
    /// The places in `nodes` of the guesses in force.
    path: Vec<usize>,
    /// Failed branches of up to this many trials are folded.
    fold: u64,
    trials: u64,
    /// Trials in each cell, the recent ones counting most.
    heat: [u32; 81],
}

impl Default for Tree {
    fn default() -> Self {
        Self { nodes: Vec::new(), path: Vec::new(), fold: 1, trials: 0, heat: [0; 81] }
    }
}

impl Tree {
    pub(super) fn enter(&mut self, guess: Candidate, step: u64) {
        if self.nodes.len() >= MOST_NODES {
            self.fold_more();
        }
        self.trials += 1;
        if self.trials.is_power_of_two() || self.trials.is_multiple_of(1 << 20) {
            self.heat.iter_mut().for_each(|heat| *heat = heat.div_ceil(2));
        }
        self.heat[guess.cell.index()] += 1;
        self.path.push(self.nodes.len());
        let depth = self.path.len() as u8;
        self.nodes.push(Node { guess, depth, deepest: depth, failed: false, trials: 1, step });
    }

    /// Takes the latest guess back, if there is one.
    pub(super) fn leave(&mut self) {
        let Some(place) = self.path.pop() else { return };
        self.nodes[place].failed = true;
        let Node { trials, deepest, .. } = self.nodes[place];
        if trials <= self.fold {
            self.nodes.truncate(place + 1);
        }
        if let Some(&parent) = self.path.last() {
            let parent = &mut self.nodes[parent];
            (parent.trials, parent.deepest) = (parent.trials + trials, parent.deepest.max(deepest));
        }
    }

    fn fold_more(&mut self) {
        self.fold = self.fold.saturating_mul(2);
        let mut folded_depth = None;
        self.nodes.retain(|node| {
            let hidden = folded_depth.is_some_and(|depth| node.depth > depth);
            if !hidden {
                folded_depth = (node.failed && node.trials <= self.fold).then_some(node.depth);
            }
            !hidden
        });
        self.path = (0..self.nodes.len()).filter(|&place| !self.nodes[place].failed).collect();
    }

    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The guesses in force, earliest first.
    pub fn path(&self) -> impl Iterator<Item = &Node> {
        self.path.iter().map(|&place| &self.nodes[place])
    }

    pub fn depth(&self) -> usize {
        self.path.len()
    }

    pub fn trials(&self) -> u64 {
        self.trials
    }

    pub fn backtracks(&self) -> u64 {
        self.trials - self.path.len() as u64
    }

    /// How much of the recent guessing was in `cell`: from 0 to 1, for the busiest cell.
    pub fn heat(&self, cell: Cell) -> f32 {
        let most = self.heat.iter().fold(1, |most, &heat| heat.max(most));
        self.heat[cell.index()] as f32 / most as f32
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.nodes[..])
    }
}
