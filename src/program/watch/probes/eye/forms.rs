//! The forms in which a value can show itself.

use std::fmt::Debug;

use super::{Eye, MOST_DEPTH, MOST_REPEATED, printing};
use crate::node::{Body, Form, Holds, Node};
use crate::{Look, tags};

impl Eye {
    pub fn whole(&mut self, number: i128) {
        self.leaf(Body::Whole((number >> 64) as i64, number as u64));
    }

    pub fn huge(&mut self, number: u128) {
        match i128::try_from(number) {
            Ok(number) => self.whole(number),
            Err(_) => self.leaf(Body::Printed(number.to_string().into())),
        }
    }

    pub fn text(&mut self, text: &str) {
        if self.aim.is_none() && self.affords(text.len() / 4) {
            self.leaf(Body::Text(text.into()));
        }
    }

    pub fn atomic(&mut self) -> &mut Self {
        self.present.holds = Holds::CELL | Holds::LOCK;
        self
    }

    /// `fields` has the names with spaces between, or is empty if they are only numbered.
    pub fn record(&mut self, name: &'static str, fields: &'static str, values: &[&dyn Look]) {
        self.group(Form::Record(name, fields), values);
    }

    pub fn tuple(&mut self, values: &[&dyn Look]) {
        self.group(Form::Plain(tags::TUPLE), values);
    }

    fn group(&mut self, form: Form, values: &[&dyn Look]) {
        if self.open(form, values.len(), Holds::default()) {
            values.iter().for_each(|&value| value.kineograph_look(self));
            self.close();
        }
    }

    pub fn open_collection(&mut self, tag: u8, length: usize) -> bool {
        self.open(Form::Plain(tag), length, Holds::HEAP)
    }

    pub fn entry(&mut self, key: &dyn Look, value: &dyn Look) {
        if self.arrive(std::ptr::null(), 0, "entry") {
            self.tuple(&[key, value]);
        }
    }

    pub fn open_box(&mut self, target: *const ()) -> bool {
        let identity = self.identity(target);
        self.open(Form::Boxed(identity), 1, Holds::HEAP)
    }

    pub fn open_shared(&mut self, target: *const ()) -> bool {
        let (identity, holds) = (self.identity(target), Holds::HEAP | Holds::SHARED);
        let is_repeated = !self.followed.insert(identity);
        let is_too_much = self.sight.cost > MOST_REPEATED;
        if self.request.enclosing.contains(&identity) || (is_repeated && is_too_much) {
            self.present.holds = holds;
            self.leaf(Body::Ring(identity));
            return false;
        }
        let is_open = self.open(Form::Shared(identity), 1, holds);
        self.request.enclosing.extend(is_open.then_some(identity));
        is_open
    }

    pub fn follows_weak(&self) -> bool {
        self.request.follows_weak && self.aim.is_none()
    }

    pub fn weak(&mut self, target: *const ()) {
        let identity = self.identity(target);
        if self.open(Form::Plain(tags::DESCRIBED), 2, Holds::default()) {
            self.add(Body::Printed("(Weak)".into()));
            self.add(Body::Link(identity));
            self.close();
        }
    }

    pub fn raw_pointer(&mut self, target: *const ()) {
        let link = Body::Link(self.identity(target));
        self.leaf(if target.is_null() { Body::Printed("0x0".into()) } else { link });
    }

    /// Adds an item that lies nowhere in the program's memory.
    fn add(&mut self, body: Body) {
        if self.arrive(std::ptr::null(), 0, "addition") {
            self.leaf(body);
        }
    }

    pub fn open_cell(&mut self, name: &'static str, is_busy: bool) -> bool {
        let is_open = self.open(Form::Record(name, "value"), 1, Holds::CELL);
        if is_open && is_busy && self.is_wary {
            self.locked();
            self.close();
            return false;
        }
        is_open
    }

    pub fn open_lock(&mut self, name: &'static str) -> bool {
        self.open(Form::Record(name, "data poisoned"), 2, Holds::CELL | Holds::LOCK)
    }

    pub fn may_lock(&self) -> bool {
        !self.avoids_locks
    }

    pub fn locked(&mut self) {
        self.sight.met_a_lock = true;
        self.add(Body::Locked);
    }

    pub fn close_lock(&mut self, is_poisoned: bool) {
        self.add(Body::Printed(format!("{is_poisoned}, ..").into()));
        self.close();
    }

    pub(crate) fn open_description(&mut self, value: Option<&dyn Debug>) -> bool {
        let Some(value) = value.filter(|_| self.aim.is_none()) else { return false };
        let (address, kind) = (self.present.address, self.present.kind);
        let has_room = self.sight.cost + 2 <= self.request.allowance
            && self.request.depth + self.open.len() < MOST_DEPTH;
        let Some(text) = has_room.then(|| printing::print(value)).flatten() else { return false };
        self.open(Form::Plain(tags::DESCRIBED), 2, Holds::default());
        self.add(Body::Printed(text.into()));
        self.present = Node { address, kind, ..Node::default() };
        true
    }

    pub fn close_description(&mut self, was_opened: bool) {
        if was_opened {
            self.close();
        }
    }

    /// A value whose parts cannot be seen.
    pub fn opaque(&mut self, type_name: &str, value: Option<&dyn Debug>) {
        if self.aim.is_some() || !self.affords(1) {
            return;
        }
        self.present.holds = Holds::CELL;
        let path = type_name.split('<').next().unwrap_or(type_name);
        let is_function = path.contains("fn(") || path.contains("ops::function::");
        let text = if is_function || type_name.ends_with("{{closure}}") {
            Some("<function>".to_owned())
        } else if type_name.contains("std::fs::") {
            // These print where a file is on this machine.
            path.rsplit("::").next().map(|name| format!("{name} {{ .. }}"))
        } else {
            value.and_then(printing::print)
        };
        self.leaf(text.map_or(Body::Unknown, |text| Body::Printed(text.into())));
    }
}
