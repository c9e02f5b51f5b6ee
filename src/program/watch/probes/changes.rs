//! Writes down how a value differs from its shadow, in as few changes as it readily can.

use std::collections::VecDeque;

use crate::node::{Body, Form, Group, Node, Path};
use crate::tags;
use crate::tape::Tape;

pub struct Changes<'a> {
    tape: &'a mut Tape,
    slot: usize,
    path: Path,
    pub found: Found,
}

#[derive(Clone, Copy, Default)]
pub struct Found {
    pub any: bool,
    /// More than a plain value changed, so references may have lost their places.
    pub in_structure: bool,
    /// Something changed inside an `Rc`, which others may hold too.
    pub in_shared: bool,
}

impl<'a> Changes<'a> {
    pub fn new(tape: &'a mut Tape, slot: usize, path: &[u32]) -> Self {
        Self { tape, slot, path: path.to_vec(), found: Found::default() }
    }

    pub fn set(&mut self, old: &Node, new: &Node) {
        self.tape.tag(tags::SET).place(self.slot, &self.path).value(new);
        self.found.any = true;
        self.found.in_structure |= old.group().is_some() || new.group().is_some();
    }

    pub fn compare(&mut self, old: &Node, new: &Node) {
        match (old.group(), new.group()) {
            (Some(old), Some(new)) if old.form == new.form => {
                let earlier = std::mem::take(&mut self.found.any);
                self.compare_items(&old.items, &new.items);
                self.found.in_shared |= self.found.any && matches!(new.form, Form::Shared(_));
                self.found.any |= earlier;
            }
            _ if old == new => {}
            _ => self.set(old, new),
        }
    }

    fn compare_item(&mut self, position: usize, old: &Node, new: &Node) {
        self.path.push(position as u32);
        self.compare(old, new);
        self.path.pop();
    }

    fn compare_items(&mut self, old: &VecDeque<Node>, new: &VecDeque<Node>) {
        let pairs = || old.iter().zip(new);
        if old.len() == new.len() {
            return pairs()
                .enumerate()
                .for_each(|(at, (old, new))| self.compare_item(at, old, new));
        }
        let same_first = pairs().take_while(|(old, new)| old == new).count();
        let from_the_back = old.range(same_first..).rev().zip(new.range(same_first..).rev());
        let same_last = from_the_back.take_while(|(old, new)| old == new).count();
        let (old_end, new_end) = (old.len() - same_last, new.len() - same_last);
        // A heap that grows or shrinks moves a few items, and leaves those between them.
        let paired_end = old_end.min(new_end);
        (same_first..paired_end).for_each(|at| self.compare_item(at, &old[at], &new[at]));
        self.splice(paired_end, old_end - paired_end, new.range(paired_end..new_end));
    }

    fn splice<'n>(&mut self, at: usize, gone: usize, new: impl ExactSizeIterator<Item = &'n Node>) {
        if gone + new.len() > 0 {
            self.tape.tag(tags::SPLICE).place(self.slot, &self.path);
            self.tape.number(at).number(gone).number(new.len());
            new.for_each(|item| self.tape.value(item));
            (self.found.any, self.found.in_structure) = (true, true);
        }
    }

    /// Puts `items` in the place of those from `start` on.
    pub fn overwrite(&mut self, list: &mut Group, start: usize, items: impl Iterator<Item = Node>) {
        for (position, new) in (start..list.items.len()).zip(items) {
            self.compare_item(position, &list.items[position], &new);
            list.weight = list.weight + new.weight() - list.items[position].weight();
            list.items_hold |= new.holds;
            list.items[position] = new;
        }
    }

    /// Brings `list` to `length`, by a change at one end. `end` has the items that were seen there.
    pub fn resize(&mut self, list: &mut Group, is_front: bool, length: usize, mut end: Group) {
        let kept = list.items.len().min(length);
        let gone = list.items.len() - kept;
        if !is_front && kept > 0 {
            self.overwrite(list, kept - 1, end.items.pop_front().into_iter());
        }
        let at = if is_front { 0 } else { kept };
        self.splice(at, gone, end.items.iter());
        list.weight -= list.items.drain(at..at + gone).map(|item| item.weight()).sum::<usize>();
        list.weight += end.items.iter().map(Node::weight).sum::<usize>();
        list.items_hold |= end.items_hold;
        if is_front {
            end.items.into_iter().rev().for_each(|item| list.items.push_front(item));
        } else {
            list.items.extend(end.items);
        }
    }
}

/// Gives `new` what `old` has wherever a lock kept it from being seen.
pub fn fill_locked(new: &mut Node, old: &Node) {
    if new.body == Body::Locked {
        *new = old.clone();
    } else if new.form() == old.form()
        && let Some(group) = new.group_mut()
    {
        group.items.iter_mut().zip(old.items()).for_each(|(new, old)| fill_locked(new, old));
        group.weight = 1 + group.items.iter().map(Node::weight).sum::<usize>();
    }
}
