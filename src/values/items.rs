//! The items of a group. They lie in one slice, and yet both of its ends change cheaply, as a
//! queue's must.

use std::ops::{Deref, DerefMut, Range};

use super::Value;

pub struct Items {
    all: Vec<Value>,
    /// The places before this one are spare.
    first: usize,
}

impl Items {
    /// Puts `new` in the place of those that are `gone`.
    pub fn splice(&mut self, gone: Range<usize>, new: Vec<Value>) {
        if gone.start > 0 || gone.end == self.len() {
            self.all.splice(self.first + gone.start..self.first + gone.end, new);
            return;
        }
        self[gone.clone()].fill(Value::Unknown);
        self.first += gone.end;
        // Moving them all is paid for by the many changes that have to come before the next time.
        if self.first < new.len() || self.first > new.len() + 2 * self.len() {
            let room = new.len() + self.len();
            self.all.splice(..self.first, vec![Value::Unknown; room]);
            self.first = room;
        }
        self.first -= new.len();
        self.iter_mut().zip(new).for_each(|(place, item)| *place = item);
    }
}

impl From<Vec<Value>> for Items {
    fn from(all: Vec<Value>) -> Self {
        Self { all, first: 0 }
    }
}

impl Deref for Items {
    type Target = [Value];

    fn deref(&self) -> &[Value] {
        &self.all[self.first..]
    }
}

impl DerefMut for Items {
    fn deref_mut(&mut self) -> &mut [Value] {
        &mut self.all[self.first..]
    }
}

impl Clone for Items {
    fn clone(&self) -> Self {
        self.to_vec().into()
    }
}

impl PartialEq for Items {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Dice;

    #[test]
    fn they_change_as_a_vec_does() {
        let (mut dice, mut plain, mut items) = (Dice::new(1), Vec::new(), Items::from(Vec::new()));
        for round in 0..20_000 {
            let start = if dice.below(3) > 0 { 0 } else { dice.below(plain.len() + 1) };
            let gone = start..plain.len().min(start + dice.below(3));
            let new = vec![Value::Whole(round); dice.below(3)];
            plain.splice(gone.clone(), new.clone());
            items.splice(gone, new);
            assert_eq!(*items, *plain);
        }
    }
}
