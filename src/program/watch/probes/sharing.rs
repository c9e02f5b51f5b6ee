//! Keeps equal the copies of one value that several shadows have: the content of an `Rc`, and what
//! a reference inside a value refers to.

use std::collections::{HashMap, HashSet};

use crate::eye::MOST_DEPTH;
use crate::node::{Body, Form, Group, Holds, Node, Path, Row};
use crate::search::Aim;
use crate::variables::{Place, Variables};

/// The latest content of some `Rc`s, by identity.
type Contents<'a> = HashMap<u64, &'a Node>;

fn collect<'a>(node: &'a Node, contents: &mut Contents<'a>) {
    if node.holds.any(Holds::SHARED) {
        node.items().for_each(|item| collect(item, contents));
        note(node, contents);
    }
}

fn note<'a>(node: &'a Node, contents: &mut Contents<'a>) {
    if let (Some(Form::Shared(identity)), Some(content)) = (node.form(), node.items().next()) {
        contents.insert(identity, content);
    }
}

/// Makes a shadow anew as the eye would now see it.
struct Unfolding<'a> {
    contents: &'a Contents<'a>,
    enclosing: Vec<u64>,
    followed: HashSet<u64>,
    cost: usize,
}

impl Unfolding<'_> {
    fn unfold(&mut self, node: &Node, depth: usize) -> Node {
        self.cost += 2;
        let body = match (&node.body, node.form()) {
            (Body::Group(_) | Body::Ring(_), _) if depth >= MOST_DEPTH => Body::Unknown,
            (&Body::Ring(identity), _) | (_, Some(Form::Shared(identity))) => {
                self.follow(identity, node.items().next(), depth)
            }
            (Body::Group(group), _) => {
                let items = group.items.iter().map(|item| self.unfold(item, depth + 1)).collect();
                Body::Group(Box::new(Group::new(group.form, group.row, items)))
            }
            (plain, _) => plain.clone(),
        };
        let mut unfolded = Node { body, ..*node };
        unfolded.holds |= unfolded.group().map_or(Holds::default(), |group| group.items_hold);
        unfolded
    }

    fn follow(&mut self, identity: u64, old_content: Option<&Node>, depth: usize) -> Body {
        let is_too_much = !self.followed.insert(identity) && self.cost > crate::eye::MOST_REPEATED;
        let content = self.contents.get(&identity).copied().or(old_content);
        let Some(content) = content.filter(|_| !is_too_much && !self.enclosing.contains(&identity))
        else {
            return Body::Ring(identity);
        };
        self.enclosing.push(identity);
        let content = self.unfold(content, depth + 1);
        self.enclosing.pop();
        Body::Group(Box::new(Group::new(Form::Shared(identity), Row::default(), vec![content])))
    }
}

/// Adds the paths of the outermost loans in `node`.
fn loans(node: &Node, path: &mut Path, found: &mut Vec<Path>) {
    if node.holds.any(Holds::LOAN) && node.is_borrowed {
        found.push(path.clone());
    } else if node.holds.any(Holds::LOAN) {
        for (position, item) in node.items().enumerate() {
            path.push(position as u32);
            loans(item, path, found);
            path.pop();
        }
    }
}

impl Variables {
    /// The variables with a value of their own that has any of `holds`. If they are too much work,
    /// there are none, and all but `source` are stale.
    fn affordable_holders(&mut self, holds: Holds, source: Option<usize>) -> Vec<usize> {
        let is_holder = |&slot: &usize| {
            let variable = &self.all[slot];
            variable.node.holds.any(holds) && !variable.is_moved && variable.target.is_none()
        };
        let slots = (0..self.all.len()).rev().take(self.budget.allowance());
        let holders: Vec<_> = slots.filter(is_holder).collect();
        let cost = holders.iter().map(|&slot| self.all[slot].node.weight()).sum::<usize>();
        if cost <= self.budget.allowance() {
            self.budget.spend(cost * 2 + self.all.len() / 8);
            return holders;
        }
        for slot in holders.into_iter().filter(|&slot| Some(slot) != source) {
            self.mark_stale(slot, &[]);
        }
        Vec::new()
    }

    pub fn spread_shared(&mut self, changed: &Place) {
        let holders = self.affordable_holders(Holds::SHARED, Some(changed.slot));
        if holders.is_empty() {
            return;
        }
        let (root, mut contents) = (&self.all[changed.slot].node, Contents::new());
        // The variable may have older copies too, so those at the change come last.
        collect(root, &mut contents);
        root.at(&changed.path).into_iter().for_each(|node| collect(node, &mut contents));
        root.ancestors(&changed.path).for_each(|node| note(node, &mut contents));
        let renewed = self.unfold_all(holders, &contents);
        self.take_over(renewed);
    }

    /// `seen` is no variable's shadow, but has the latest of each `Rc` in it.
    pub fn spread_from(&mut self, seen: &[Node]) {
        let (holders, mut contents) =
            (self.affordable_holders(Holds::SHARED, None), Contents::new());
        seen.iter().for_each(|node| collect(node, &mut contents));
        let renewed = self.unfold_all(holders, &contents);
        self.take_over(renewed);
    }

    fn unfold_all(&self, slots: Vec<usize>, contents: &Contents) -> Vec<(usize, Node)> {
        let unfold = |slot: usize| {
            let (enclosing, followed) = Default::default();
            let mut unfolding = Unfolding { contents, enclosing, followed, cost: 0 };
            (slot, unfolding.unfold(&self.all[slot].node, 0))
        };
        slots.into_iter().map(unfold).collect()
    }

    fn take_over(&mut self, renewed: Vec<(usize, Node)>) {
        for (slot, node) in renewed {
            let found = self.replace(&Place { slot, ..Place::default() }, node, false);
            if found.any {
                self.check_referrers(slot, found);
            }
        }
    }

    /// Copies each loan from the variable that has `changed` to the other that shows it.
    pub fn settle_loans(&mut self, changed: usize) {
        for slot in self.affordable_holders(Holds::LOAN, Some(changed)) {
            let mut paths = Vec::new();
            loans(&self.all[slot].node, &mut Vec::new(), &mut paths);
            for path in paths {
                let loan = Place { slot, path, part: None };
                let aim = self.node_at(&loan).map(Aim::at).unwrap_or_default();
                match self.find(aim, Some(slot)) {
                    Some(owner) if slot == changed => self.copy(&loan, &owner),
                    Some(owner) if owner.slot == changed => self.copy(&owner, &loan),
                    _ => {}
                }
            }
        }
    }

    fn copy(&mut self, from: &Place, to: &Place) {
        let (Some(source), Some(old)) = (self.node_at(from), self.node_at(to)) else { return };
        let mut body = source.body.clone();
        if let (Some(part), Some(list), Some(slice)) = (&from.part, source.group(), old.group()) {
            let items = list.items.range(part.clone()).cloned().collect();
            body = Body::Group(Box::new(Group::new(slice.form, slice.row, items)));
        }
        let (enclosing, followed) = Default::default();
        let mut within_depth =
            Unfolding { contents: &Contents::new(), enclosing, followed, cost: 0 };
        let node = within_depth.unfold(&Node { body, ..*old }, to.path.len());
        let found = self.replace(to, node, false);
        if found.any {
            self.check_referrers(to.slot, found);
        }
    }
}
