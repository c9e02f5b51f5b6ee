//! The shadows of the variables of all calls under way, slot for slot as the tape has them.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::budget::Budget;
use crate::changes::{Changes, Found};
use crate::eye::{Access, Eye};
use crate::node::{Form, Holds, Node, Path};
use crate::search::Aim;
use crate::tags;
use crate::tape::Tape;

/// A variable's value, or a part of it.
#[derive(Clone, Default, PartialEq)]
pub struct Place {
    pub slot: usize,
    pub path: Path,
    /// Of a slice: which items of the list.
    pub part: Option<Range<usize>>,
}

#[derive(Default)]
pub struct Variable {
    /// Its position among those in scope in its function, which is how probes name it.
    pub number: u32,
    /// If it has a target, this is only a copy of a plain value there, for when that goes.
    pub node: Node,
    pub aim: Option<(Aim, Access)>,
    pub target: Option<Place>,
    /// Passing it on is a move, not a copy.
    pub can_move: bool,
    pub is_moved: bool,
    /// It is a closure's name for a variable outside.
    pub is_captured: bool,
    /// What may have changed unseen.
    pub stale: Option<Path>,
    /// How many calls had begun when a reference into it was last found.
    pub referred_at: u64,
    /// How many steps had ended when it was last looked at.
    pub seen_at: usize,
    pub location: Option<crate::looking::Location>,
    status_on_tape: Option<u8>,
}

#[derive(Default)]
pub struct Variables {
    pub all: Vec<Variable>,
    /// The slot of each owner, with that of each reference into it.
    pub referrers: BTreeSet<(usize, usize)>,
    pub weight: usize,
    /// Whether any value has ever held a reference through which its owner can change.
    pub has_loans: bool,
    pub calls_begun: u64,
    pub steps: usize,
    pub tape: Tape,
    pub eye: Eye,
    pub budget: Budget,
}

impl Variables {
    /// `tag` is `DECLARE` or `HOLD`. Gives the slot.
    pub fn add(&mut self, tag: u8, name: &'static str, number: u32, node: Node) -> usize {
        self.tape.tag(tag).name(name).value(&node);
        self.weight += node.weight();
        self.has_loans |= node.holds.any(Holds::LOAN);
        self.all.push(Variable { number, node, seen_at: self.steps, ..Variable::default() });
        self.all.len() - 1
    }

    /// The caller tells the tape.
    pub fn forget(&mut self, first: usize) {
        for slot in (first..self.all.len()).rev() {
            self.drop_target(slot);
            self.weight -= self.all[slot].node.weight();
        }
        self.all.truncate(first);
        while let Some(&(_, referrer)) = self.referrers.last().filter(|(owner, _)| *owner >= first)
        {
            self.drop_target(referrer);
            self.find_again(referrer);
        }
    }

    pub fn drop_target(&mut self, slot: usize) {
        if let Some(target) = self.all[slot].target.take() {
            self.referrers.remove(&(target.slot, slot));
        }
    }

    /// Where the value of the variable in `slot` is kept.
    pub fn home(&self, slot: usize) -> Place {
        self.all[slot].target.clone().unwrap_or(Place { slot, ..Place::default() })
    }

    pub fn node_at(&self, place: &Place) -> Option<&Node> {
        self.all[place.slot].node.at(&place.path)
    }

    pub fn show_status(&mut self, slot: usize) {
        let variable = &mut self.all[slot];
        let status = match variable {
            Variable { is_moved: true, .. } => tags::MOVED,
            Variable { stale: Some(_), .. } => tags::LAST_SEEN,
            _ => tags::KNOWN,
        };
        if variable.status_on_tape.replace(status).unwrap_or(tags::KNOWN) != status {
            self.tape.tag(status).number(slot);
        }
    }

    pub fn mark_moved(&mut self, slot: usize) {
        self.all[slot].is_moved = true;
        self.show_status(slot);
    }

    pub fn mark_stale(&mut self, slot: usize, path: &[u32]) {
        let stale = self.all[slot].stale.get_or_insert_with(|| path.to_vec());
        stale.truncate(stale.iter().zip(path).take_while(|(old, new)| old == new).count());
        self.show_status(slot);
    }

    /// Whether a look at all of `place` would leave nothing stale in its variable.
    pub fn would_refresh(&self, place: &Place) -> bool {
        let length = self.node_at(place).and_then(Node::group).map(|list| list.items.len());
        place.part.as_ref().is_none_or(|part| Some(part.len()) == length)
            && self.all[place.slot].stale.as_ref().is_some_and(|it| it.starts_with(&place.path))
    }

    /// Changes the shadow at `place` and the tape alike, and nothing else.
    pub fn edit(&mut self, place: &Place, change: impl FnOnce(&mut Changes, &mut Node)) -> Found {
        let root = &mut self.all[place.slot].node;
        let mut changes = Changes::new(&mut self.tape, place.slot, &place.path);
        self.weight -= root.weight();
        root.edit(&place.path, |node| {
            change(&mut changes, node);
            node.holds |= node.group().map_or(Holds::default(), |group| group.items_hold);
        });
        self.weight += root.weight();
        self.has_loans |= root.holds.any(Holds::LOAN);
        changes.found
    }

    /// With `is_assigned`, a plain value counts as written even if it is the same as before.
    pub fn replace(&mut self, place: &Place, mut new: Node, is_assigned: bool) -> Found {
        self.edit(place, |changes, old| match (&place.part, old.group_mut(), new.group_mut()) {
            (Some(part), Some(list), Some(slice)) => {
                changes.overwrite(list, part.start, slice.items.drain(..));
            }
            (Some(_), _, _) => {}
            (None, _, _) => {
                if is_assigned && new.group().is_none() {
                    changes.set(old, &new);
                } else {
                    changes.compare(old, &new);
                }
                if old.is_borrowed && old.holds.any(Holds::LOAN) {
                    new.holds |= Holds::LOAN;
                }
                *old = Node { is_borrowed: old.is_borrowed || new.is_borrowed, ..new };
            }
        })
    }

    /// Brings up to date all else that shows what has changed at `place`.
    pub fn follow_up(&mut self, place: &Place, mut found: Found) {
        if !found.any {
            return;
        }
        let mut descriptions = Vec::new();
        for (depth, ancestor) in self.all[place.slot].node.ancestors(&place.path).enumerate() {
            match ancestor.form() {
                Some(Form::Shared(_)) => found.in_shared = true,
                Some(Form::Plain(tags::DESCRIBED)) => descriptions.push(depth),
                _ => {}
            }
        }
        // What a type around it printed may no longer be true, and it cannot be asked from here.
        for depth in descriptions {
            let path = [&place.path[..depth], &[0]].concat();
            self.replace(&Place { slot: place.slot, path, part: None }, Node::default(), false);
        }
        self.check_referrers(place.slot, found);
        if found.in_shared {
            self.spread_shared(place);
        }
        if self.has_loans {
            self.settle_loans(place.slot);
        }
    }
}
