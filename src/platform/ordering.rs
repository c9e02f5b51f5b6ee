//! Stable sorts, as those of `std`.
//!
//! Those are compiled anew for each type and each key. Each copy lengthens the first build, and adds
//! 1.5 kB to a site's download. All of these share one.

use std::cmp::Ordering;

pub trait Orderable<T> {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Orderable<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let partners = swaps_that_sort(self.len(), &mut |a, b| compare(&self[a], &self[b]));
        for (position, partner) in partners.into_iter().enumerate() {
            self.swap(position, partner);
        }
    }
}

pub trait Gather: Iterator + Sized {
    /// As `collect`, which for a `BTreeMap` or a `BTreeSet` compiles a sort of its own.
    fn gather<C: Default + Extend<Self::Item>>(self) -> C {
        let mut collection = C::default();
        collection.extend(self);
        collection
    }
}

impl<I: Iterator> Gather for I {}

/// For each position in turn, the one to swap it with.
fn swaps_that_sort(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut partners: Vec<_> = (0..count).collect();
    partners.sort_by(|&a, &b| compare(a, b));
    for position in 0..count {
        // What belongs here may have been swapped away already.
        while partners[position] < position {
            partners[position] = partners[partners[position]];
        }
    }
    partners
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::Orderable;

    #[test]
    fn the_order_is_that_of_std() {
        let mut dice = rand_xorshift::XorShiftRng::seed_from_u64(1);
        for count in 0..200 {
            let mut ours: Vec<_> = (0..count).map(|it| (dice.random_range(0..20), it)).collect();
            let mut theirs = ours.clone();
            ours.order_by_key(|pair| pair.0);
            theirs.sort_by_key(|pair| pair.0);
            assert_eq!(ours, theirs);
        }
    }
}
