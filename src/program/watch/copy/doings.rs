//! From what a statement does with its variables to the probes before and after it.

use std::ops::Range;

use super::edits::EditId;
use super::expressions::Use;
use super::scope::{Kind, Local};
use super::{Copier, Probe, ProbeId, RECORDER};
use crate::program::watch::protocol::{How, Unseen};

/// One place where a statement names a variable.
#[derive(Clone)]
pub struct Mention {
    pub variable: usize,
    /// As far as the first index, with dots between.
    pub fields: String,
    pub usage: Use,
    pub is_indexed: bool,
    /// Its indexes have probes, so the recorder knows which item is meant.
    pub is_keyed: bool,
    /// Where what is done with it takes effect.
    pub offset: usize,
}

#[derive(Default)]
pub struct Doings {
    pub mentions: Vec<Mention>,
    /// The variables that the statement's value can change later on.
    pub lent: Vec<usize>,
    pub has_call: bool,
    /// Where the last call ends that may lead to one of the program's own functions.
    pub own_call_end: Option<usize>,
    pub prints: bool,
    /// It does something that would show, if it were done only for a look.
    pub has_effect: bool,
    /// The bits of `at`, from conditions inside it that have no `at` of their own.
    pub bits: Bits,
}

/// As in the recorder's `Statement`.
#[derive(Clone, Copy, Default)]
pub struct Bits {
    changed: u64,
    changing: u64,
    moved: u64,
}

/// A look that a statement calls for.
#[derive(Clone, PartialEq)]
pub struct Look {
    pub variable: usize,
    pub how: How,
    pub fields: String,
    pub follows_assignment: bool,
    /// A method that has no probes was called on it.
    pub follows_change: bool,
    /// If it is known without asking `rustc`.
    pub unseen: Option<Unseen>,
}

impl Doings {
    pub fn lenders(&self) -> u64 {
        self.mentions.iter().filter(|it| it.usage == Use::Lend).fold(0, |bits, it| bits | it.bit())
    }
}

impl Look {
    pub fn at(variable: usize, how: How, fields: &str) -> Self {
        let (follows_assignment, follows_change) = (false, false);
        Self {
            variable,
            how,
            fields: fields.to_owned(),
            follows_assignment,
            follows_change,
            unseen: None,
        }
    }
}

impl Mention {
    fn bit(&self) -> u64 {
        1u64.checked_shl(self.variable as u32).unwrap_or(0)
    }

    fn is_whole(&self) -> bool {
        self.fields.is_empty() && !self.is_indexed
    }

    fn how(&self, local: &Local) -> Option<How> {
        let can_change = local.is_mutable || local.kind == Kind::MutableReference;
        Some(match (self.usage, local.kind) {
            (Use::Read | Use::Lend, _) => return None,
            (Use::Assign | Use::Update | Use::Change | Use::Hand | Use::End(_), _)
                if self.is_keyed =>
            {
                How::Items
            }
            (Use::Assign | Use::Update, _) => How::Whole,
            (_, Kind::Plain) if !can_change || !self.usage.changes() => return None,
            (Use::Give { is_called: true }, _) => How::Handed,
            (Use::Give { is_called: false }, _) => How::Passed,
            (Use::Beyond, _) => How::Beyond,
            (Use::Share, _) => How::Shared,
            (Use::Keep | Use::Value | Use::Argument { .. }, _) if self.is_indexed => return None,
            (Use::Keep | Use::Value, Kind::SharedReference) => return None,
            (Use::Keep | Use::Value, Kind::MutableReference) if !self.is_whole() => return None,
            (Use::Keep | Use::Value | Use::Argument { .. }, _) => How::Passed,
            (Use::End(end), _) if !self.is_indexed => end,
            (_, Kind::SharedReference) if !local.is_mutable => How::Shared,
            _ if !can_change => How::Passed,
            (Use::Hand, _) => How::Handed,
            (Use::Change | Use::End(_), _) => How::Whole,
        })
    }
}

impl Copier<'_> {
    pub(super) fn looks_for(&self, mentions: &[Mention]) -> Vec<Look> {
        let mut looks = Vec::new();
        for mention in mentions {
            let (variable, local) = (mention.variable, &self.body.scope[mention.variable]);
            let Some(mut how) = mention.how(local) else { continue };
            let is_rival = |other: &&Mention| {
                other.variable == variable
                    && other.fields == mention.fields
                    && other.usage.changes()
            };
            // Two changes at the ends of one list cannot be told apart.
            let mut rivals = mentions.iter().filter(is_rival);
            if rivals.clone().count() > 1 && rivals.any(|it| matches!(it.usage, Use::End(_))) {
                how = How::Whole;
            }
            let is_assignment =
                |it: &Mention| it.variable == variable && it.usage == Use::Assign && it.is_whole();
            let follows_change = mention.usage == Use::Change;
            if follows_change && mentions.iter().any(is_assignment) {
                how = How::Onward;
            }
            let (fields, follows_assignment) =
                (mention.fields.clone(), mention.usage == Use::Assign);
            let unseen = matches!(mention.usage, Use::Give { .. }).then_some(Unseen::Given);
            let own = Look { variable, how, fields, follows_assignment, follows_change, unseen };
            let of_source = |&variable: &usize| Look::at(variable, How::Handed, "");
            for look in std::iter::once(own).chain(local.sources.iter().map(of_source)) {
                if !looks.contains(&look) {
                    looks.push(look);
                }
            }
        }
        // What is moved may be assigned anew by the same statement.
        looks.sort_by_key(|look| (look.unseen.is_none(), look.how != How::Onward));
        looks
    }

    /// Walks through something that has a step of its own, and gives what it does.
    pub(super) fn gather(&mut self, walk: impl FnOnce(&mut Self)) -> Doings {
        let around = std::mem::take(&mut self.body.doings);
        walk(self);
        std::mem::replace(&mut self.body.doings, around)
    }

    /// Puts the probes that go before a statement at `place`. With none, the statement around it
    /// takes them over.
    pub(super) fn announce(&mut self, place: Option<EditId>, doings: &Doings, line: u32) {
        let inherited = if place.is_some() { Bits::default() } else { self.body.doings.bits };
        let Bits { mut changed, mut changing, mut moved } = doings.bits;
        (changed, changing, moved) =
            (changed | inherited.changed, changing | inherited.changing, moved | inherited.moved);
        for mention in &doings.mentions {
            let bit = mention.bit();
            let local = &self.body.scope[mention.variable];
            let is_before_own_call = doings.own_call_end.is_none_or(|end| end > mention.offset);
            let is_whole = mention.is_whole() && local.kind == Kind::Unknown;
            match mention.usage {
                _ if mention.how(local).is_none() => {}
                Use::Change | Use::End(_) => {
                    changing |= bit;
                    changed |= if is_before_own_call { bit } else { 0 };
                }
                Use::Value | Use::Give { .. } | Use::Argument { .. }
                    if is_whole && is_before_own_call =>
                {
                    moved |= bit
                }
                _ => {}
            }
        }
        let Some(place) = place else {
            let around = &mut self.body.doings;
            around.has_call |= doings.has_call;
            around.has_effect |= doings.has_effect;
            around.bits = Bits { changed, changing, moved };
            return;
        };
        if doings.has_effect && self.names.formats {
            self.file.edits.add_to(place, &format!("{RECORDER}::effect();"));
        }
        if doings.has_call {
            let in_scope = self.body.scope.len();
            self.file.edits.add_to(
                place,
                &format!("{RECORDER}::at({line},{in_scope},{changed},{changing},{moved});"),
            );
        }
    }

    /// `replaced` says that a `let` has just put any variable that is hidden out of reach for good.
    pub(super) fn put_looks(
        &mut self,
        offset: usize,
        looks: &[Look],
        reach: Range<usize>,
        replaced: bool,
    ) {
        for Look { variable, how, fields, follows_assignment, follows_change, unseen } in looks {
            let local = &self.body.scope[*variable];
            let id = ProbeId { at: self.spot(offset), variable: local.declared_at };

            let is_hidden =
                self.body.scope[variable + 1..].iter().any(|later| later.name == local.root());
            let why = match self.retreats.probes.get(&id) {
                _ if unseen.is_some() => *unseen,
                _ if is_hidden && replaced => Some(Unseen::Replaced),
                _ if is_hidden => Some(Unseen::Hidden),
                _ if self.has_lost_declaration(local) => Some(Unseen::Barred),
                Some(Unseen::Borrowed) if self.names.lends_to_threads || local.hides_when_lent => {
                    Some(Unseen::Barred)
                }
                why => why.copied(),
            };
            let how = if is_hidden && *follows_change { How::Onward } else { *how };
            let arguments = format!("{variable},{RECORDER}::How::{how:?},{fields:?}");
            if let Some(why) = why {
                self.insert(
                    offset,
                    format!("{RECORDER}::unseen({arguments},{RECORDER}::Unseen::{why:?});"),
                );
            } else {
                let edit =
                    self.insert(offset, format!("{RECORDER}::look({arguments},&{});", local.name));
                let (reach, follows_assignment) = (reach.clone(), *follows_assignment);
                self.file.probes.push(Probe { id, edit, reach, follows_assignment });
            }
        }
    }

    /// The looks after a statement that starts at `start`, where no variable has just been bound.
    pub(super) fn put_aftermath(&mut self, offset: usize, doings: &Doings, start: usize) {
        self.put_looks(
            offset,
            &self.looks_for(&doings.mentions),
            start..self.body.block_end,
            false,
        );
        self.put_printed(offset, doings);
    }

    pub(super) fn put_printed(&mut self, offset: usize, doings: &Doings) {
        if doings.prints {
            self.insert(offset, format!("{RECORDER}::printed();"));
        }
    }

    /// Declares the variables in scope from `first` on. `probe` is `declare` or `capture`.
    pub(super) fn put_declarations(&mut self, offset: usize, first: usize, probe: &str) {
        for number in first..self.body.scope.len() {
            let Local { name, declared_at, lenders, .. } = self.body.scope[number].clone();
            let id = ProbeId { at: self.spot(declared_at), variable: declared_at };
            if self.has_lost_declaration(&self.body.scope[number]) {
                self.put_unseen_declaration(offset, number, Unseen::Barred);
            } else {
                let shown = name.replace("r#", "");
                let edit = self
                    .insert(offset, format!("{RECORDER}::{probe}({number},{shown:?},&{name});"));
                self.file.probes.push(Probe { id, edit, reach: 0..0, follows_assignment: true });
                if lenders != 0 && probe == "declare" {
                    self.insert(offset, format!("{RECORDER}::borrows_from({lenders});"));
                }
            }
        }
    }

    pub(super) fn has_lost_declaration(&self, local: &Local) -> bool {
        let id = ProbeId { at: self.spot(local.declared_at), variable: local.declared_at };
        self.retreats.probes.contains_key(&id)
    }

    pub(super) fn put_unseen_declaration(&mut self, offset: usize, number: usize, why: Unseen) {
        let name = self.body.scope[number].name.replace("r#", "");
        let why = format!("{RECORDER}::Unseen::{why:?}");
        self.insert(offset, format!("{RECORDER}::declare_unseen({number},{name:?},{why});"));
    }

    pub(super) fn put_step(&mut self, offset: usize, line: u32) {
        self.insert(offset, format!("{RECORDER}::step({line},{});", self.body.scope.len()));
    }

    pub(super) fn put_test(&mut self, offset: usize, line: u32, held: bool) {
        self.insert(offset, format!("{RECORDER}::test({line},{},{held});", self.body.scope.len()));
    }
}
