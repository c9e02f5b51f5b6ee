//! Builds the [`Node`] of a value, as the value shows it its parts.

mod forms;
mod printing;

use std::collections::{HashMap, HashSet};
use std::mem::take;

use crate::Look;
use crate::node::{Body, Form, Group, Holds, Kind, Node, Row};
use crate::search::Aim;

/// A little less than a tape allows.
pub const MOST_DEPTH: usize = 390;
/// In a value of this weight, an `Rc` that comes again is no longer followed again.
pub const MOST_REPEATED: usize = 4000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    Shared,
    Mutable,
}

/// Asks for only one end of a list.
#[derive(Clone, Copy)]
pub struct End {
    pub is_front: bool,
    pub old_length: usize,
    pub old_row: Row,
}

/// What to look at.
#[derive(Default)]
pub struct Request {
    /// The way to the only part that is wanted.
    pub focus: Vec<u32>,
    pub end: Option<End>,
    /// How much weight may be seen.
    pub allowance: usize,
    /// How deep the value lies in its variable, and inside which `Rc`s.
    pub depth: usize,
    pub enclosing: Vec<u64>,
    pub follows_weak: bool,
}

/// What was seen.
#[derive(Default)]
pub struct Sight {
    /// There is none if the focus led nowhere.
    pub node: Option<Node>,
    pub cost: usize,
    pub is_cut_short: bool,
    pub met_a_lock: bool,
    /// If the node has only the items at one end: how many there are in all.
    pub full_length: Option<usize>,
    /// What the `Weak`s in it point to, if that was asked for.
    pub beyond: Vec<Node>,
}

#[derive(Default)]
pub struct Eye {
    request: Request,
    sight: Sight,
    /// The groups that have been opened and not yet closed.
    open: Vec<Open>,
    /// The value that is showing itself, but for its body.
    present: Node,
    /// It was reached through a reference, which stood in its place.
    access: Option<Access>,
    /// While this is set, only the place of the value is wanted.
    aim: Option<Aim>,
    followed: HashSet<u64>,
    identities: HashMap<usize, u64>,
    /// Code without probes may be halfway through changing something.
    pub is_wary: bool,
    /// The program could tell if a lock were taken.
    pub avoids_locks: bool,
}

struct Open {
    node: Node,
    access: Option<Access>,
    form: Form,
    row: Row,
    items: Vec<Node>,
    next_position: u32,
}

impl Eye {
    pub fn look(&mut self, value: &dyn Look, request: Request) -> Sight {
        (self.request, self.access) = (request, None);
        if !self.followed.is_empty() {
            self.followed = HashSet::new();
        }
        value.kineograph_look(self);
        take(&mut self.sight)
    }

    /// Looks at another value, in the middle of a look.
    pub fn look_beside(&mut self, value: &dyn Look) {
        let allowance = self.request.allowance.saturating_sub(self.sight.cost);
        let (request, sight, open) =
            (take(&mut self.request), take(&mut self.sight), take(&mut self.open));
        let seen = self.look(value, Request { allowance, ..Request::default() });
        (self.request, self.sight, self.open) = (request, sight, open);
        self.sight.cost += seen.cost;
        self.sight.beyond.extend(seen.node.filter(|_| !seen.is_cut_short && !seen.met_a_lock));
    }

    /// What `value` refers to, and how, if it is a reference.
    pub fn aim(&mut self, value: &dyn Look) -> Option<(Aim, Access)> {
        (self.aim, self.access) = (Some(Aim::default()), None);
        value.kineograph_look(self);
        self.aim.take().zip(self.access)
    }

    /// Says which value is next, and gives whether it should show itself.
    pub fn arrive(&mut self, address: *const (), size: usize, type_name: &str) -> bool {
        let (address, kind) = (address as usize, Kind::of(type_name, size));
        if let Some(aim) = &mut self.aim {
            *aim = Aim { address, kind, slice: None, is_findable: size > 0 && type_name != "str" };
            return true;
        }
        let level = self.open.len();
        if self.access.is_none()
            && let Some(parent) = self.open.last_mut()
            && let Some(&wanted) = self.request.focus.get(level - 1)
        {
            parent.next_position += 1;
            if parent.next_position - 1 != wanted {
                return false;
            }
        }
        self.present = Node { address, kind, ..Node::default() };
        true
    }

    /// The present value is a reference. What it refers to arrives next.
    pub fn reference(&mut self, access: Access) {
        self.access = Some(self.access.map_or(access, |outer| outer.min(access)));
    }

    pub fn leaf(&mut self, body: Body) {
        if self.aim.is_none() {
            let node = Node { body, ..take(&mut self.present) };
            self.sight.cost += node.weight();
            let access = self.access.take();
            self.put(node, access);
        }
    }

    fn put(&mut self, mut node: Node, access: Option<Access>) {
        // A reference that is the whole variable is dealt with by its aim.
        if let Some(access) = access.filter(|_| !self.open.is_empty()) {
            node.is_borrowed = true;
            if access == Access::Mutable || node.holds.any(Holds::CELL) {
                node.holds |= Holds::LOAN;
            }
        }
        if self.open.len() == self.request.focus.len() {
            self.sight.node = Some(node);
        } else if let Some(parent) = self.open.last_mut() {
            parent.items.push(node);
        }
    }

    /// Whether so much more may be seen. If not, the present value is unknown.
    fn affords(&mut self, weight: usize) -> bool {
        let is_on_the_way = self.open.len() < self.request.focus.len();
        let fits = is_on_the_way || self.sight.cost + weight <= self.request.allowance;
        if !fits {
            self.sight.is_cut_short = true;
            self.leaf(Body::Unknown);
        }
        fits
    }

    /// If this gives true, the items must be shown, and then [`Eye::close`] called.
    fn open(&mut self, form: Form, length: usize, holds: Holds) -> bool {
        if self.aim.is_some() || !self.affords(length) {
            return false;
        }
        if self.request.depth + self.open.len() >= MOST_DEPTH {
            self.leaf(Body::Unknown);
            return false;
        }
        self.sight.cost += 3;
        let is_on_the_way = self.open.len() < self.request.focus.len();
        let items = Vec::with_capacity(if is_on_the_way { 0 } else { length });
        let node = Node { holds, ..take(&mut self.present) };
        let (access, row) = (self.access.take(), Row::default());
        self.open.push(Open { node, access, form, row, items, next_position: 0 });
        true
    }

    pub fn close(&mut self) {
        let Some(Open { mut node, access, form, row, items, .. }) = self.open.pop() else { return };
        if let Form::Shared(_) = form {
            self.request.enclosing.pop();
        }
        if self.open.len() >= self.request.focus.len() {
            let group = Group::new(form, row, items);
            node.holds |= group.items_hold;
            node.body = Body::Group(Box::new(group));
            self.put(node, access);
        }
    }

    /// Gives the first position to show, and the one after the last.
    pub fn open_list(
        &mut self,
        tag: u8,
        length: usize,
        start: usize,
        stride: usize,
        item_type: &str,
    ) -> Option<(usize, usize)> {
        let row = Row { start, stride, item_kind: Kind::of(item_type, stride) };
        if let Some(aim) = &mut self.aim {
            aim.widen_to_slice(row, length);
            return None;
        }
        let level = self.open.len();
        let end = self.request.end.filter(|_| level == self.request.focus.len());
        let wanted = match (self.request.focus.get(level), end.filter(|end| end.old_row == row)) {
            (Some(&position), _) => position as usize..length.min(position as usize + 1),
            (None, None) => 0..length,
            (None, Some(End { is_front, old_length, .. })) => {
                self.sight.full_length = Some(length);
                // At the back, the last that stays may have changed too.
                let back = old_length.min(length).saturating_sub(1)..length;
                if is_front { 0..length.saturating_sub(old_length) } else { back }
            }
        };
        let holds = if start == self.present.address { Holds::default() } else { Holds::HEAP };
        if !self.open(Form::Plain(tag), wanted.len(), holds) {
            return None;
        }
        let list = self.open.last_mut()?;
        (list.row, list.next_position) = (row, wanted.start as u32);
        Some((wanted.start, wanted.end))
    }

    fn identity(&mut self, address: *const ()) -> u64 {
        let next = self.identities.len() as u64 + 1;
        *self.identities.entry(address as usize).or_insert(next)
    }
}
