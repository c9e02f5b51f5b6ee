//! Decides how much of a variable to look at after a statement, and looks.

use crate::budget::{Budget, SMALL};
use crate::changes::fill_locked;
use crate::eye::{Access, End, Request, Sight};
use crate::node::{Body, Form, Holds, Node, Path};
use crate::protocol::How;
use crate::variables::{Place, Variables};
use crate::{Look, tags};

/// Where a variable lies, for when `rustc` does not let a probe name it.
#[derive(Clone, Copy)]
pub struct Location(*const dyn Look);

#[allow(unsafe_code, reason = "only a raw pointer can reach a variable that is borrowed")]
// SAFETY: it is followed only by the thread whose variable it is.
unsafe impl Send for Location {}

#[allow(unsafe_code, reason = "only a raw pointer can reach a variable that is borrowed")]
impl Location {
    pub fn of(variable: &dyn Look) -> Self {
        // SAFETY: only the lifetime changes, and a raw pointer makes no promise about that.
        Self(unsafe { std::mem::transmute::<&dyn Look, *const dyn Look>(variable) })
    }

    /// Only for a variable that is known to be borrowed, and nothing else: `rustc` has objected
    /// so to a probe, or a `&mut` into it has just been used.
    pub fn variable<'a>(self) -> &'a dyn Look {
        // SAFETY: so it is in scope and has its value. That is whole between statements, since its
        // borrower could be forgotten there. No thread has borrowed it, or there is no such probe.
        // The program is not optimised, so the value is in memory, and reading it changes nothing.
        unsafe { &*self.0 }
    }
}

/// What a statement did to a variable.
pub struct Deed<'a> {
    pub how: How,
    /// It only named what is in these fields, which have dots between them.
    pub fields: &'a str,
    /// The items that it changed, if all are known, and whether each was assigned.
    pub items: Option<Vec<(Path, bool)>>,
    /// How many calls had begun before it.
    pub calls_before: u64,
}

impl Variables {
    pub fn declare(&mut self, name: &'static str, number: u32, value: &dyn Look, tag: u8) -> usize {
        let aim = self.eye.aim(value);
        let mut target = aim.and_then(|(aim, _)| self.find(aim, None));
        let is_found = target.is_some();
        let mut sight = if is_found { Sight::default() } else { self.look_at_all(value) };
        let mut node = sight.node.take().unwrap_or_default();
        // The data must stay when the reference moves on, so something else has to hold it.
        if aim.is_some_and(|(aim, _)| aim.is_findable) && node.group().is_some() {
            let part = aim.and_then(|(aim, _)| aim.meets(&node)).flatten();
            let slot = self.add(tags::HOLD, name, number, std::mem::take(&mut node));
            target = Some(Place { slot, path: Vec::new(), part });
        }
        let slot = self.add(tag, name, number, node);
        self.all[slot].aim = aim;
        if let Some(target) = target.clone() {
            self.refer(slot, target);
        }
        if sight.is_cut_short || sight.met_a_lock {
            self.mark_stale(self.home(slot).slot, &[]);
        } else if is_found {
            self.confirm(slot, value);
        }
        slot
    }

    fn look_at_all(&mut self, value: &dyn Look) -> Sight {
        let allowance = self.budget.allowance();
        let sight = self.eye.look(value, Request { allowance, ..Request::default() });
        self.budget.spend(sight.cost);
        sight
    }

    /// For a reference that has just found its owner, whose shadow should be true already.
    fn confirm(&mut self, slot: usize, value: &dyn Look) {
        let home = self.home(slot);
        if self.all[home.slot].stale.is_some() || self.weight_at(&home) <= SMALL / 4 {
            self.refresh(&home, Vec::new(), value, false);
        }
    }

    fn weight_at(&self, place: &Place) -> usize {
        match (self.node_at(place).and_then(Node::group), &place.part) {
            (Some(list), Some(part)) => list.weight * part.len() / list.items.len().max(1),
            _ => self.node_at(place).map_or(0, Node::weight),
        }
    }

    /// Follows a reference that points somewhere new, and gives whether it did.
    fn retarget(&mut self, slot: usize, value: &dyn Look) -> bool {
        let aim = self.eye.aim(value);
        let is_lost = self.all[slot].target.is_none() && self.all[slot].stale.is_some();
        if std::mem::replace(&mut self.all[slot].aim, aim) == aim && !is_lost {
            return false;
        }
        if let Some(target) = aim.and_then(|(aim, _)| self.find(aim, Some(slot))) {
            self.refer(slot, target);
            self.confirm(slot, value);
            return true;
        }
        if let Some(target) = self.all[slot].target.clone() {
            // It may be in a part of its owner that has not been seen, and change that.
            if aim.is_some_and(|(aim, access)| aim.is_findable && access == Access::Mutable) {
                self.mark_stale(target.slot, &target.path);
            }
            self.detach(slot, Node::default());
        }
        self.refresh(&self.home(slot), Vec::new(), value, false);
        true
    }

    /// Looks at the `fields` of where a reference was, through the variable that owns them.
    pub fn look_behind(&mut self, place: &Place, fields: &str) {
        let place = place.inner(&self.fields_at(place, Vec::new(), fields).unwrap_or_default());
        let owner = &self.all[place.slot];
        let is_whole = !owner.is_moved && owner.stale.is_none();
        // The reference was used just now, so its owner is borrowed, and nothing else.
        let value = owner.location.filter(|_| is_whole).map(Location::variable);
        let is_still_there = |&value: &&dyn Look| {
            self.eye.aim(value).is_none_or(|(aim, _)| aim.meets(&owner.node).is_some())
        };
        match value.filter(is_still_there) {
            Some(value) => self.refresh(&self.home(place.slot), place.path, value, false),
            None => self.mark_stale(place.slot, &place.path),
        }
    }

    pub fn look(&mut self, slot: usize, value: &dyn Look, mut deed: Deed) {
        if let Some(target) = self.all[slot].target.clone().filter(|_| deed.how == How::Onward)
            && self.eye.aim(value) != self.all[slot].aim
        {
            self.look_behind(&target, deed.fields);
        }
        let was_moved = std::mem::take(&mut self.all[slot].is_moved);
        if was_moved {
            self.show_status(slot);
        }
        if (was_moved || self.all[slot].aim.is_some()) && self.retarget(slot, value) {
            return;
        }
        let home = self.home(slot);
        if was_moved || self.would_refresh(&home) {
            return self.refresh(&home, Vec::new(), value, false);
        }
        let focus = self.fields_at(&home, Vec::new(), deed.fields).unwrap_or_default();
        let place = home.inner(&focus);
        let is_kept_true = || {
            self.all[home.slot].referred_at > deed.calls_before && self.weight_at(&place) > SMALL
        };
        match deed.how {
            How::Passed | How::Shared if !self.can_change(slot, &place, deed.how) => return,
            How::Whole | How::Onward => {}
            How::Beyond => self.look_beyond(value),
            How::Items if deed.items.is_some() => {
                for (focus, is_assigned) in deed.items.take().into_iter().flatten() {
                    self.refresh(&home, focus, value, is_assigned);
                }
                return;
            }
            How::Items => {}
            How::Back | How::Front if self.has_ends(&place) => {
                return self.refresh_end(&home, focus, value, deed.how == How::Front);
            }
            _ if is_kept_true() => return,
            _ => {}
        }
        self.refresh(&home, focus, value, false);
    }

    /// Whether `place` can change when the variable in `slot` is only passed or shared.
    pub fn can_change(&self, slot: usize, place: &Place, how: How) -> bool {
        let holds = self.node_at(place).map_or(Holds::CELL, |node| node.holds);
        let is_mutable = matches!(self.all[slot].aim, Some((_, Access::Mutable)));
        // `Rc::get_mut` needs a `&mut`, so an `Rc` without a cell is as fixed as anything.
        holds.any(Holds::CELL) || (how != How::Shared && (is_mutable || holds.any(Holds::LOAN)))
    }

    /// Goes on from `focus` through `fields` and any pointers.
    pub fn fields_at(&self, home: &Place, mut focus: Path, fields: &str) -> Option<Path> {
        for field in fields.split_terminator('.') {
            let node = self.through_pointers(home, &mut focus);
            let position = match node.and_then(Node::form) {
                Some(Form::Record(_, "") | Form::Plain(tags::TUPLE)) => field.parse().ok(),
                Some(Form::Record(_, names)) => names.split(' ').position(|name| name == field),
                _ => None,
            };
            let position = position? as u32;
            node?.at(&[position])?;
            focus.push(position);
        }
        Some(focus)
    }

    pub fn through_pointers(&self, home: &Place, focus: &mut Path) -> Option<&Node> {
        let mut node = self.node_at(&home.inner(focus))?;
        while let Some(Form::Boxed(_) | Form::Shared(_)) = node.form() {
            node = node.at(&[0])?;
            focus.push(0);
        }
        Some(node)
    }

    fn has_ends(&self, place: &Place) -> bool {
        let form = self.node_at(place).and_then(Node::form);
        place.part.is_none() && matches!(form, Some(Form::Plain(tags::LIST | tags::DEQUE)))
    }

    fn request(&self, home: &Place, focus: Path) -> Request {
        let identity = |node: &Node| match node.form() {
            Some(Form::Shared(identity)) => Some(identity),
            _ => None,
        };
        let enclosing =
            self.all[home.slot].node.ancestors(&home.path).filter_map(identity).collect();
        let (allowance, depth) = (self.budget.allowance(), home.path.len());
        Request { focus, allowance, depth, enclosing, ..Request::default() }
    }

    /// Looks at `focus` in `value`, whose shadow is at `home`.
    fn refresh(&mut self, home: &Place, focus: Path, value: &dyn Look, is_assigned: bool) {
        let place = home.inner(&focus);
        let is_hopeless = self.weight_at(&place) > self.budget.allowance();
        // What was large may be small by now, which is cheap to find out.
        let allowance = if is_hopeless { SMALL } else { self.budget.allowance() };
        let sight = self.eye.look(value, Request { allowance, ..self.request(home, focus) });
        self.take_in(&place, sight, is_assigned);
    }

    fn take_in(&mut self, place: &Place, sight: Sight, is_assigned: bool) {
        self.budget.spend(sight.cost);
        let Some(mut node) = sight.node.filter(|_| !sight.is_cut_short) else {
            return self.mark_stale(place.slot, &place.path);
        };
        if let Some(old) = self.node_at(place).filter(|_| sight.met_a_lock) {
            fill_locked(&mut node, old);
        }
        if self.would_refresh(place) {
            self.all[place.slot].stale = None;
            self.show_status(place.slot);
        }
        self.all[place.slot].seen_at = self.steps;
        if sight.met_a_lock {
            self.mark_stale(place.slot, &place.path);
        }
        let found = self.replace(place, node, is_assigned);
        self.follow_up(place, found);
    }

    fn refresh_end(&mut self, home: &Place, focus: Path, value: &dyn Look, is_front: bool) {
        let place = home.inner(&focus);
        let Some(list) = self.node_at(&place).and_then(Node::group) else { return };
        if self.all[place.slot].stale.as_ref().is_some_and(|stale| place.path.starts_with(stale)) {
            return;
        }
        let end = Some(End { is_front, old_length: list.items.len(), old_row: list.row });
        let allowance = Budget::largest_allowance();
        let mut sight =
            self.eye.look(value, Request { end, allowance, ..self.request(home, focus) });
        let is_whole = !sight.is_cut_short && !sight.met_a_lock;
        match (sight.full_length, sight.node.take()) {
            (Some(length), Some(Node { body: Body::Group(end), .. })) if is_whole => {
                self.budget.spend(sight.cost);
                let found = self.edit(&place, |changes, node| {
                    let Some(list) = node.group_mut() else { return };
                    changes.resize(list, is_front, length, *end);
                });
                self.follow_up(&place, found);
            }
            (Some(_), _) => self.mark_stale(place.slot, &place.path),
            (None, node) => self.take_in(&place, Sight { node, ..sight }, false),
        }
    }

    fn look_beyond(&mut self, value: &dyn Look) {
        let allowance = self.budget.allowance();
        let sight =
            self.eye.look(value, Request { allowance, follows_weak: true, ..Request::default() });
        self.budget.spend(sight.cost);
        self.spread_from(&sight.beyond);
    }
}

impl Place {
    /// What `focus` leads to from here.
    pub fn inner(&self, focus: &[u32]) -> Self {
        if focus.is_empty() {
            return self.clone();
        }
        let mut path = [&self.path, focus].concat();
        path[self.path.len()] += self.part.as_ref().map_or(0, |part| part.start as u32);
        Self { slot: self.slot, path, part: None }
    }
}
