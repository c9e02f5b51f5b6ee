//! Changes to a text, and the way back from the changed text to the first.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EditId(usize);

/// Those at one offset come in the order in which they were made.
#[derive(Clone, Default)]
pub struct Edits(Vec<(Range<usize>, String)>);

pub struct Edited {
    pub text: String,
    /// Each edit, with its range in the first text and in this one.
    places: Vec<(EditId, Range<usize>, Range<usize>)>,
}

impl Edits {
    pub fn insert(&mut self, offset: usize, text: impl Into<String>) -> EditId {
        self.replace(offset..offset, text)
    }

    /// The line breaks in `range` stay.
    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) -> EditId {
        self.0.push((range, text.into()));
        EditId(self.0.len() - 1)
    }

    pub fn add_to(&mut self, edit: EditId, text: &str) {
        self.0[edit.0].1 += text;
    }

    pub fn apply(&self, original: &str) -> Edited {
        let mut order: Vec<_> = (0..self.0.len()).collect();
        order.sort_by_key(|&edit| (self.0[edit].0.start, self.0[edit].0.end));
        let (mut text, mut places, mut copied) = (String::new(), Vec::new(), 0);
        for edit in order {
            let (range, new) = &self.0[edit];
            text += &original[copied..range.start.max(copied)];
            places.push((EditId(edit), range.clone(), text.len()..text.len() + new.len()));
            text += new;
            text.extend(original[range.clone()].matches('\n'));
            copied = copied.max(range.end);
        }
        Edited { text: text + &original[copied..], places }
    }
}

impl Edited {
    pub fn edit_at(&self, offset: usize) -> Option<EditId> {
        let place =
            self.places.get(self.places.partition_point(|(_, _, new)| new.end <= offset))?;
        place.2.contains(&offset).then_some(place.0)
    }

    /// Where what is at `offset` was in the first text.
    pub fn original_offset(&self, offset: usize) -> usize {
        let before = self.places.partition_point(|(_, _, new)| new.start <= offset);
        match self.places[..before].last() {
            Some((_, old, new)) if offset < new.end => old.start,
            Some((_, old, new)) => old.end + (offset - new.end),
            None => offset,
        }
    }
}
