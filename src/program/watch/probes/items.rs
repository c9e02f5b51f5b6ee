//! Follows indexes and keys through the shadows, to learn which items a statement reads and writes.

use crate::budget::SMALL;
use crate::eye::Request;
use crate::node::{Body, Form, Node, Path};
use crate::protocol::Purpose;
use crate::recorder::Recorder;
use crate::{Look, tags};

/// A larger map is not searched for a key.
const MOST_ENTRIES: usize = 200;
/// Of one step.
const MOST_READS: usize = 1000;

/// An `a[i][j]` whose first index is known.
pub struct Chain {
    id: u32,
    variable: u32,
    /// There is none if the shadow has no such item.
    focus: Option<Path>,
}

pub struct Written {
    variable: u32,
    focus: Option<Path>,
    is_assigned: bool,
}

impl Recorder {
    pub fn key(
        &mut self,
        id: u32,
        variable: Option<u32>,
        fields: &str,
        purpose: Purpose,
        key: &dyn Look,
    ) {
        let chains = &mut self.frame().chains;
        let earlier =
            chains.iter().position(|chain| chain.id == id).map(|at| chains.swap_remove(at));
        let first = variable.map(|variable| Chain { id, variable, focus: Some(Vec::new()) });
        let Some(Chain { variable, focus, .. }) = first.or(earlier) else { return };
        let Some(slot) = self.slot_of(variable) else { return };
        let request = Request { allowance: SMALL, ..Request::default() };
        let key = self.variables.eye.look(key, request).node.unwrap_or_default();
        let focus = focus.and_then(|focus| self.item(slot, focus, fields, &key));

        if let (Purpose::Read | Purpose::Update, Some(focus)) = (purpose, &focus) {
            let place = self.variables.home(slot).inner(focus);
            if self.frame().reads.len() < MOST_READS {
                self.frame().reads.push(place);
            }
        }
        match purpose {
            Purpose::Pass => self.frame().chains.push(Chain { id, variable, focus }),
            Purpose::Read => {}
            _ => {
                let is_assigned = purpose != Purpose::Change;
                self.frame().written.push(Written { variable, focus, is_assigned });
            }
        }
    }

    fn item(&self, slot: usize, focus: Path, fields: &str, key: &Node) -> Option<Path> {
        let home = self.variables.home(slot);
        let mut focus = self.variables.fields_at(&home, focus, fields)?;
        let group = self.variables.through_pointers(&home, &mut focus)?.group()?;
        let length =
            home.part.filter(|_| focus.is_empty()).map_or(group.items.len(), |it| it.len());
        let (position, is_entry) = match (group.form, &key.body) {
            (Form::Plain(tags::LIST | tags::DEQUE), &Body::Whole(0, index)) => {
                (usize::try_from(index).ok().filter(|&index| index < length)?, false)
            }
            (Form::Plain(tags::MAP), _) if length <= MOST_ENTRIES => {
                (group.items.iter().position(|entry| entry.at(&[0]) == Some(key))?, true)
            }
            (Form::Plain(tags::SET_OF), _) if length <= MOST_ENTRIES => {
                (group.items.iter().position(|item| item == key)?, false)
            }
            _ => return None,
        };
        group.cursor.set(position);
        focus.push(position as u32);
        focus.extend(is_entry.then_some(1));
        Some(focus)
    }

    /// The items of `variable` that have been written since it was last asked, if all are known.
    pub fn take_written(&mut self, variable: u32) -> Option<Vec<(Path, bool)>> {
        let taken = self.frame().written.extract_if(.., |written| written.variable == variable);
        let (mut items, mut are_known) = (Vec::new(), true);
        for written in taken {
            are_known &= written.focus.is_some();
            items.extend(written.focus.map(|focus| (focus, written.is_assigned)));
        }
        (are_known && !items.is_empty()).then_some(items)
    }

    pub fn write_reads(&mut self) {
        let mut reads = std::mem::take(&mut self.frame().reads);
        for place in reads.drain(..) {
            self.variables.tape.tag(tags::READ).place(place.slot, &place.path);
        }
        self.frame().reads = reads;
    }
}
