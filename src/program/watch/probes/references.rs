//! Makes a reference stand for a place in the variable that owns the data.

use crate::changes::Found;
use crate::eye::Access;
use crate::node::{Holds, Node};
use crate::search::{Aim, Search};
use crate::tags;
use crate::variables::{Place, Variables};

/// A quick search tries so many of the latest variables, and what they refer to.
const NEAR_SLOTS: usize = 40;

impl Variables {
    /// The place that `aim` points at, in any variable but `except`.
    pub fn find(&mut self, aim: Aim, except: Option<usize>) -> Option<Place> {
        if !aim.is_findable {
            return None;
        }
        let slots = (0..self.all.len()).rev();
        let mut near = slots.clone().take(NEAR_SLOTS).filter_map(|slot| {
            let target = self.all[slot].target.as_ref();
            let (owner, path) = target.map_or((slot, &[][..]), |it| (it.slot, &it.path));
            self.search(&mut Search::quick(aim), owner, path, except)
        });
        match near.next() {
            // Each holder of a ring cuts it at another place. The least is lost near its start.
            Some(first) if self.all[first.slot].node.holds.any(Holds::SHARED) => {
                return [first]
                    .into_iter()
                    .chain(near.take(3))
                    .min_by_key(|place| place.path.len());
            }
            Some(first) => return Some(first),
            None => {}
        }
        let allowance = self.budget.allowance();
        let mut search = Search::thorough(aim, allowance);
        let mut owners = slots.take(allowance).filter(|&slot| self.all[slot].target.is_none());
        let found = owners.find_map(|slot| self.search(&mut search, slot, &[], except));
        self.budget.spend((allowance - search.fuel).max(self.all.len().min(allowance)) / 2);
        found
    }

    fn search(
        &self,
        search: &mut Search,
        slot: usize,
        start: &[u32],
        except: Option<usize>,
    ) -> Option<Place> {
        let owner = &self.all[slot];
        if owner.is_moved || except == Some(slot) {
            return None;
        }
        let part = search.within(owner.node.at(start)?)?;
        let place = Place { slot, path: [start, &std::mem::take(&mut search.path)].concat(), part };
        // The addresses in a stale shadow may be another value's by now.
        (owner.stale.is_none() || self.would_refresh(&place)).then_some(place)
    }

    pub fn refer(&mut self, slot: usize, target: Place) {
        self.all[target.slot].referred_at = self.calls_begun;
        if self.all[slot].target.as_ref() != Some(&target) {
            let list = self.node_at(&target).and_then(Node::group);
            let length = list.map_or(0, |list| list.items.len());
            let part = target.part.clone().filter(|part| part.len() < length);
            let tag = if part.is_some() { tags::REFER_TO_PART } else { tags::REFER };
            self.tape.tag(tag).number(slot).place(target.slot, &target.path);
            if let Some(part) = part {
                self.tape.number(part.start).number(part.len());
            }
        }
        let is_shared = matches!(self.all[slot].aim, Some((_, Access::Shared)));
        let is_plain = |node: &&Node| node.group().is_none() && !node.holds.any(Holds::CELL);
        let copy = self.node_at(&target).filter(|node| is_shared && is_plain(node));
        self.keep_copy(slot, copy.cloned().unwrap_or_default());
        self.drop_target(slot);
        self.referrers.insert((target.slot, slot));
        self.all[slot].target = Some(target);
        self.all[slot].stale = None;
        self.show_status(slot);
        self.check_referrers(slot, Found { any: true, in_structure: true, in_shared: false });
    }

    fn keep_copy(&mut self, slot: usize, node: Node) {
        self.weight = self.weight + node.weight() - self.all[slot].node.weight();
        self.all[slot].node = node;
    }

    /// The reference in `slot` has a value of its own from now on.
    pub fn detach(&mut self, slot: usize, node: Node) {
        self.drop_target(slot);
        self.tape.tag(tags::SET).place(slot, &[]).value(&node);
        self.keep_copy(slot, node);
    }

    /// For a reference whose place has gone. What it pointed at may have moved to another.
    pub fn find_again(&mut self, slot: usize) {
        let aim = self.all[slot].aim.map(|(aim, _)| aim).unwrap_or_default();
        match self.find(aim, Some(slot)) {
            Some(target) => self.refer(slot, target),
            None => self.give_up(slot),
        }
    }

    fn give_up(&mut self, slot: usize) {
        let last_seen = Node { body: self.all[slot].node.body.clone(), ..Node::default() };
        self.detach(slot, last_seen);
        self.mark_stale(slot, &[]);
    }

    /// A reference stays in scope after its last use, when its owner is free to change.
    pub fn check_referrers(&mut self, owner: usize, found: Found) {
        let most = if found.in_structure { 1000 } else { 8 };
        let referrers = self.referrers.range((owner, 0)..(owner + 1, 0)).rev().take(most);
        let is_lost = |&slot: &usize| {
            let variable = &self.all[slot];
            let (Some(target), Some((aim, _))) = (&variable.target, variable.aim) else {
                return false;
            };
            let node = self.node_at(target).filter(|_| self.all[owner].target.is_none());
            let has_copy = variable.node.address != 0;
            node.is_none_or(|node| {
                aim.meets(node) != Some(target.part.clone()) || (has_copy && *node != variable.node)
            })
        };
        for slot in referrers.map(|&(_, slot)| slot).filter(is_lost).collect::<Vec<_>>() {
            self.drop_target(slot);
            if self.all[slot].node.address == 0 {
                self.find_again(slot);
            } else {
                self.give_up(slot);
            }
        }
    }
}
