//! Finds the part of a shadow that lies at an address.

use std::ops::Range;

use crate::node::{Group, Holds, Kind, Node, Path, Row};

/// Where a reference points.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Aim {
    pub address: usize,
    pub kind: Kind,
    /// Of a slice or an array: its items, and how many they are.
    pub slice: Option<(Row, usize)>,
    pub is_findable: bool,
}

impl Aim {
    pub fn at(node: &Node) -> Self {
        let mut aim =
            Self { address: node.address, kind: node.kind, slice: None, is_findable: true };
        if let Some(group) = node.group() {
            aim.widen_to_slice(group.row, group.items.len());
        }
        aim
    }

    pub fn widen_to_slice(&mut self, row: Row, length: usize) {
        /// All lists that have never had an item share an address below this.
        const LOWEST_ADDRESS: usize = 4096;
        if row.start == self.address && row.stride > 0 {
            (self.slice, self.is_findable) = (Some((row, length)), row.start >= LOWEST_ADDRESS);
        }
    }

    /// Whether it points at `node`, and if so at which of its items, unless at the whole.
    pub fn meets(&self, node: &Node) -> Option<Option<Range<usize>>> {
        let Some((slice, length)) = self.slice else {
            return (node.address == self.address && node.kind == self.kind).then_some(None);
        };
        let list = node.group().filter(|list| list.row.item_kind == slice.item_kind)?;
        let first = slice.start.checked_sub(list.row.start)?.checked_div(list.row.stride)?;
        (first + length <= list.items.len()).then_some(Some(first..first + length))
    }
}

pub struct Search {
    aim: Aim,
    /// A quick search goes only a little way, and in a long list only near its cursor.
    is_quick: bool,
    /// How many more nodes it may visit.
    pub fuel: usize,
    pub path: Path,
}

impl Search {
    const QUICK_DEPTH: usize = 8;
    const QUICK_BREADTH: usize = 8;

    pub fn quick(aim: Aim) -> Self {
        Self { aim, is_quick: true, fuel: 150, path: Vec::new() }
    }

    pub fn thorough(aim: Aim, fuel: usize) -> Self {
        Self { aim, is_quick: false, fuel, path: Vec::new() }
    }

    /// As [`Aim::meets`], for whatever in `node` it meets. `path` then leads there.
    pub fn within(&mut self, node: &Node) -> Option<Option<Range<usize>>> {
        self.fuel = self.fuel.checked_sub(1)?;
        if node.is_borrowed {
            return None;
        }
        if let Some(part) = self.aim.meets(node) {
            return Some(part);
        }
        let group = node.group()?;
        let (length, Row { start, stride, .. }) = (group.items.len(), group.row);
        if let Some(position) = self.aim.address.wrapping_sub(start).checked_div(stride) {
            if position < length {
                return self.within_item(group, position);
            } else if !group.items_hold.any(Holds::HEAP) {
                return None;
            }
        }
        let cursor = group.cursor.get();
        if !self.is_quick || length <= Self::QUICK_BREADTH {
            let is_too_deep = self.is_quick && self.path.len() >= Self::QUICK_DEPTH;
            let length = if is_too_deep { 0 } else { length.min(self.fuel) };
            return (0..length).find_map(|step| self.within_item(group, cursor + step));
        }
        let near = [cursor, cursor + 1, cursor + length - 1, 0, length - 1];
        near.into_iter().find_map(|position| self.within_item(group, position))
    }

    fn within_item(&mut self, group: &Group, position: usize) -> Option<Option<Range<usize>>> {
        let position = position % group.items.len();
        self.path.push(position as u32);
        let found = self.within(&group.items[position]);
        match found {
            Some(_) => group.cursor.set(position),
            None => _ = self.path.pop(),
        }
        found
    }
}
