//! Propagation with reasons. Suppose a pick, and note all that follows with its cause. If a slot
//! runs out, the notes are trimmed to those that led there, and they refute the pick.

use std::rc::Rc;

use super::slots::{LAYOUT, Layout, Options, PICKS, Pick, SLOTS, Slot};
use crate::platform::Orderable;
use crate::sudoku::logic::Position;

/// What may be used to draw conclusions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rules {
    /// Hidden singles of the supposed digit.
    OneDigit,
    /// Singles in slots that had two picks at the supposition, which makes plain chains.
    Chains,
    Singles,
    /// Singles, pointing, claiming, pairs and X-wings.
    Patterns,
    /// Those, and a second supposition that `Chains` refute.
    NestedChains,
    /// Those, and a second supposition that `Singles` refute.
    Nested,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Supposed,
    /// True, as the last pick of this slot.
    Last(Slot),
    /// False, since this pick is true.
    Excluded(Pick),
    /// False, since every pick left in this slot excludes it.
    Locked(Slot),
    /// False, since these two slots use up one of its own between them.
    Pair(Slot, Slot),
    /// False, by the inner refutation with this index.
    Refuted(u16),
}

#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub pick: Pick,
    pub cause: Cause,
}

impl Note {
    pub fn is_true(self) -> bool {
        matches!(self.cause, Cause::Supposed | Cause::Last(_))
    }
}

pub struct Refutation {
    pub supposed: Pick,
    /// Only those that the dead end rests on, in order.
    pub notes: Vec<Note>,
    pub dead_end: Slot,
    /// What `Cause::Refuted` refers to.
    pub inner: Vec<Rc<Refutation>>,
    /// How many notes it has, with those of the inner refutations that it uses.
    pub size: usize,
    /// The notes of an outer net that it rests on.
    borrowed: Vec<usize>,
}

/// Stops the propagation at a slot that has no pick left.
type Flow = Result<(), Slot>;

pub struct Net {
    layout: &'static Layout,
    start: Options,
    options: Options,
    /// Under `Rules::Chains`, the options at the supposition.
    chains_from: Option<Options>,
    notes: Vec<Note>,
    /// The notes before this one have had their effect.
    followed: usize,
    /// Where each pick was last noted as false, and as true. An entry may be out of date.
    noted_at: [[u16; 2]; PICKS],
    inner: Vec<Rc<Refutation>>,
    /// How many notes were ever made.
    pub work: usize,
}

impl Net {
    pub fn new(position: &Position) -> Self {
        let start = Options::of(position);
        Self {
            layout: &LAYOUT,
            start,
            options: start,
            chains_from: None,
            notes: Vec::new(),
            followed: 0,
            noted_at: [[0; 2]; PICKS],
            inner: Vec::new(),
            work: 0,
        }
    }

    pub fn undecided(&self) -> Vec<Pick> {
        self.options.undecided()
    }

    /// Tries `pick`, and leaves the net as it was. Short of a refutation, the error is the number
    /// of facts that followed.
    pub fn refute(&mut self, pick: Pick, rules: Rules) -> Result<Refutation, usize> {
        let (options, first) = (self.options, self.notes.len());
        if rules == Rules::Chains {
            self.chains_from = Some(options);
        }
        self.note(Note { pick, cause: Cause::Supposed });
        let outcome = match self.propagate(rules) {
            Ok(()) => Err(self.notes.len() - first),
            Err(dead_end) => Ok(self.trim(first, dead_end)),
        };
        self.work += self.notes.len() - first;
        self.notes.truncate(first);
        self.chains_from = None;
        (self.options, self.followed) = (options, first);
        if first == 0 {
            self.inner.clear();
        }
        outcome
    }

    fn propagate(&mut self, rules: Rules) -> Flow {
        loop {
            self.follow_singles(rules)?;
            let settled = self.notes.len();
            if rules >= Rules::Patterns {
                self.apply_locked()?;
            }
            if rules >= Rules::Patterns && self.notes.len() == settled {
                self.apply_pairs()?;
            }
            if rules >= Rules::NestedChains && self.notes.len() == settled {
                self.apply_inner_nets(if rules == Rules::Nested {
                    Rules::Singles
                } else {
                    Rules::Chains
                })?;
            }
            if self.notes.len() == settled {
                return Ok(());
            }
        }
    }

    /// Breadth first, so that a dead end is met by a short way.
    fn follow_singles(&mut self, rules: Rules) -> Flow {
        // The first of a pick's slots is its cell, which is about other digits.
        let skipped = usize::from(rules == Rules::OneDigit);
        let layout = self.layout;
        while let Some(&note) = self.notes.get(self.followed) {
            self.followed += 1;
            if !note.is_true() {
                continue;
            }
            for &(slot, bit) in &layout.slots(note.pick)[skipped..] {
                for rival in layout.picks(slot, self.options.bits(slot) & !bit) {
                    self.remove(rival, Cause::Excluded(note.pick), skipped)?;
                }
            }
        }
        Ok(())
    }

    fn remove(&mut self, pick: Pick, cause: Cause, skipped: usize) -> Flow {
        self.note(Note { pick, cause });
        let layout = self.layout;
        for &(slot, bit) in &layout.slots(pick)[skipped..] {
            let left = self.options.bits(slot) & !bit;
            self.options.0[slot.index()] = left;
            if left & left.wrapping_sub(1) == 0 {
                let last = layout.picks(slot, left).next().ok_or(slot)?;
                let allowed = self.chains_from.as_ref().is_none_or(|options| options.has_two(slot));
                if allowed && self.find(last, true).is_none() {
                    self.note(Note { pick: last, cause: Cause::Last(slot) });
                }
            }
        }
        Ok(())
    }

    fn note(&mut self, note: Note) {
        self.noted_at[note.pick.index()][usize::from(note.is_true())] = self.notes.len() as u16;
        self.notes.push(note);
    }

    /// The index of the note that calls `pick` true, or false.
    fn find(&self, pick: Pick, truth: bool) -> Option<usize> {
        let index = self.noted_at[pick.index()][usize::from(truth)].into();
        let note: &Note = self.notes.get(index)?;
        (note.pick == pick && note.is_true() == truth).then_some(index)
    }

    /// Removes all of a slot's picks but those `kept`.
    fn clear(&mut self, slot: Slot, kept: &[Pick], cause: Cause) -> Flow {
        for pick in self.layout.picks(slot, self.options.bits(slot)) {
            if !kept.contains(&pick) {
                self.remove(pick, cause, 0)?;
            }
        }
        Ok(())
    }

    /// Whether `slot` has lost a pick. A pattern without such a slot was there before the net.
    fn has_changed(&self, slot: Slot) -> bool {
        self.options.bits(slot) != self.start.bits(slot)
    }

    fn apply_locked(&mut self) -> Flow {
        let layout = self.layout;
        for slot in Slot::all().filter(|slot| !slot.is_cell()) {
            if !self.has_changed(slot) {
                continue;
            }
            let bits = self.options.bits(slot);
            let mut picks = layout.picks(slot, bits);
            let (Some(a), Some(b)) = (picks.next(), picks.next()) else { continue };
            let c = picks.next().unwrap_or(b);
            if picks.next().is_some() {
                continue;
            }
            for other in layout.shared(a, b).filter(|&other| other != slot) {
                if layout.shared(a, c).any(|it| it == other) {
                    self.clear(other, &[a, b, c], Cause::Locked(slot))?;
                }
            }
        }
        Ok(())
    }

    /// Two slots with two picks each, where each pick excludes one of the other slot's. A naked
    /// pair, a hidden pair and an X-wing are all of this shape.
    fn apply_pairs(&mut self) -> Flow {
        let layout = self.layout;
        let mut twos = Vec::with_capacity(SLOTS);
        for slot in Slot::all().filter(|&slot| self.options.has_two(slot)) {
            let mut picks = layout.picks(slot, self.options.bits(slot));
            twos.extend(picks.next().zip(picks.next()).map(|(a, b)| (slot, a, b)));
        }
        // Those patterns join slots of one kind: two cells, say, or two rows.
        for kind in twos.chunk_by(|a, b| a.0.index() / 81 == b.0.index() / 81) {
            for &(first, a, b) in kind {
                if !self.has_changed(first) {
                    continue;
                }
                for &(second, c, d) in kind.iter().filter(|it| it.0 != first) {
                    let Some(one) = layout.shared(a, c).next() else { continue };
                    let Some(other) = layout.shared(b, d).next() else { continue };
                    self.clear(one, &[a, b, c, d], Cause::Pair(first, second))?;
                    self.clear(other, &[a, b, c, d], Cause::Pair(first, second))?;
                }
            }
        }
        Ok(())
    }

    /// Tries every pick on the same board, and then uses the shortest refutations first.
    fn apply_inner_nets(&mut self, rules: Rules) -> Flow {
        let picks = self.undecided().into_iter();
        let mut found: Vec<_> = picks.flat_map(|pick| self.refute(pick, rules)).collect();
        found.order_by_key(|refutation| refutation.size);
        for Refutation { supposed: pick, .. } in found {
            // The board has changed since, and may allow a shorter one now.
            if self.find(pick, false).is_none()
                && let Ok(refutation) = self.refute(pick, rules)
            {
                self.inner.push(Rc::new(refutation));
                self.remove(pick, Cause::Refuted(self.inner.len() as u16 - 1), 0)?;
                self.follow_singles(Rules::Singles)?;
            }
        }
        Ok(())
    }

    /// Keeps those of the notes from `first` on that `dead_end` rests on.
    fn trim(&self, first: usize, dead_end: Slot) -> Refutation {
        let mut used = vec![false; self.notes.len()];
        self.mark_losses(dead_end, &mut used);
        let (mut notes, mut size) = (Vec::new(), 0);
        for index in (first..self.notes.len()).rev() {
            if !used[index] {
                continue;
            }
            let (note, earlier) = (self.notes[index], &mut used[..index]);
            notes.push(note);
            match note.cause {
                Cause::Supposed => {}
                Cause::Excluded(by) => {
                    self.find(by, true).into_iter().for_each(|at| earlier[at] = true)
                }
                Cause::Last(slot) | Cause::Locked(slot) => self.mark_losses(slot, earlier),
                Cause::Pair(a, b) => {
                    self.mark_losses(a, earlier);
                    self.mark_losses(b, earlier);
                }
                Cause::Refuted(inner) => {
                    let inner = &self.inner[usize::from(inner)];
                    inner.borrowed.iter().for_each(|&at| earlier[at] = true);
                    size += inner.size;
                }
            }
        }
        notes.reverse();
        Refutation {
            supposed: self.notes[first].pick,
            size: size + notes.len(),
            notes,
            dead_end,
            inner: if first == 0 { self.inner.clone() } else { Vec::new() },
            borrowed: (0..first).filter(|&index| used[index]).collect(),
        }
    }

    /// Marks the notes by which `slot` lost picks, as far as `used` reaches.
    fn mark_losses(&self, slot: Slot, used: &mut [bool]) {
        for pick in self.layout.picks(slot, self.start.bits(slot)) {
            if let Some(mark) = self.find(pick, false).and_then(|index| used.get_mut(index)) {
                *mark = true;
            }
        }
    }
}
