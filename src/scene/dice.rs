//! Random choices that a seed repeats for ever.

use std::ops::{Range, RangeInclusive};

use rand::{Rng, SeedableRng};
use rand_xorshift::XorShiftRng;

/// Random choices. The same seed gives the same ones on any machine, and in any release.
#[derive(Clone, Debug)]
pub struct Dice(XorShiftRng);

impl Dice {
    /// Any seed will do.
    pub fn new(seed: u64) -> Self {
        Self(XorShiftRng::seed_from_u64(seed))
    }

    /// A number from 0 up to, but not including, `limit`. It is 0 if `limit` is.
    #[inline]
    pub fn below(&mut self, limit: usize) -> usize {
        self.range(0..limit)
    }

    /// A number in `range`: `dice.range(1..=6)`, `dice.range(-2.0..2.0)`. An empty range gives its
    /// start.
    pub fn range<R: Roll>(&mut self, range: R) -> R::Number {
        range.roll(self.0.next_u64())
    }

    /// True with this `probability`, from 0 to 1.
    #[inline]
    pub fn chance(&mut self, probability: f64) -> bool {
        self.range(0.0..1.0) < probability
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A range that [`Dice::range`] can pick from. This is not rand's `random_range`, which may change
/// from one of its versions to the next.
#[doc(hidden)]
pub trait Roll {
    type Number;
    fn roll(self, bits: u64) -> Self::Number;
}

/// Whole numbers and fractions are picked in two ways, by the type of the range's ends.
#[doc(hidden)]
pub trait Number: Copy {
    fn between(start: Self, end: Self, has_end: bool, bits: u64) -> Self;
}

impl<N: Number> Roll for Range<N> {
    type Number = N;
    fn roll(self, bits: u64) -> N {
        N::between(self.start, self.end, false, bits)
    }
}

impl<N: Number> Roll for RangeInclusive<N> {
    type Number = N;
    fn roll(self, bits: u64) -> N {
        N::between(*self.start(), *self.end(), true, bits)
    }
}

macro_rules! whole_numbers {
    ($($kind:ty),+) => {$(
        impl Number for $kind {
            #[inline]
            fn between(start: Self, end: Self, has_end: bool, bits: u64) -> Self {
                let count = (end as i128 - start as i128 + i128::from(has_end)).max(0) as u128;
                (start as i128 + ((u128::from(bits) * count) >> u64::BITS) as i128) as Self
            }
        }
    )+};
}
whole_numbers!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize);

macro_rules! fractions {
    ($($kind:ty),+) => {$(
        impl Number for $kind {
            #[inline]
            fn between(start: Self, end: Self, has_end: bool, bits: u64) -> Self {
                let digits = Self::MANTISSA_DIGITS;
                let share = (bits >> (u64::BITS - digits)) as Self / (1u64 << digits) as Self;
                let last = if has_end { end } else { end.next_down() };
                (start + (end - start) * share).min(last).max(start)
            }
        }
    )+};
}
fractions!(f32, f64);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_gives_each_of_its_numbers_about_equally_and_no_other() {
        let (mut dice, mut seen) = (Dice::new(1), [0; 7]);
        for _ in 0..7000 {
            seen[(dice.range(-3..=3) + 3) as usize] += 1;
            assert!((250..255).contains(&dice.range(250..255u8)));
            assert!((-2.0..0.5).contains(&dice.range(-2.0..0.5f32)));
        }
        assert!(seen.iter().all(|count| (880..1120).contains(count)), "{seen:?}");
        assert!((1..3000).filter(|_| dice.chance(0.1)).count().abs_diff(300) < 70);
    }

    #[test]
    fn the_ends_of_a_range_hold_at_the_extremes() {
        assert_eq!((0..=u64::MAX).roll(u64::MAX), u64::MAX);
        assert_eq!((i8::MIN..i8::MAX).roll(u64::MAX), i8::MAX - 1);
        assert!((100.0..101.0f32).roll(u64::MAX) < 101.0);
        assert_eq!((5..5).roll(u64::MAX), 5);
        assert_eq!((2.0..1.0).roll(7), 2.0);
    }
}
