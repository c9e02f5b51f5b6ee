//! Sets of digits and of cells, one bit a member.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub, SubAssign};

use super::{Cell, Digit};

/// Gives a newtype over an integer the operations of a set of `$item`.
macro_rules! bit_set {
    ($set:ident, $item:ty, $size:expr) => {
        impl $set {
            pub const EMPTY: Self = Self(0);
            pub const ALL: Self = Self((1 << $size) - 1);

            pub const fn only(item: $item) -> Self {
                Self(1 << item.index())
            }

            pub const fn contains(self, item: $item) -> bool {
                self.0 >> item.index() & 1 == 1
            }

            pub const fn insert(&mut self, item: $item) {
                self.0 |= 1 << item.index();
            }

            pub const fn remove(&mut self, item: $item) {
                self.0 &= !(1 << item.index());
            }

            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// The lowest member.
            pub const fn first(self) -> Option<$item> {
                match self.0 {
                    0 => None,
                    bits => Some(<$item>::from_index(bits.trailing_zeros() as usize)),
                }
            }

            /// The member, if there is exactly one.
            pub const fn single(self) -> Option<$item> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            /// The members, lowest first.
            pub fn iter(mut self) -> impl Iterator<Item = $item> + Clone {
                std::iter::from_fn(move || {
                    let item = self.first()?;
                    self.0 &= self.0 - 1;
                    Some(item)
                })
            }
        }

        impl FromIterator<$item> for $set {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, |set, item| set | Self::only(item))
            }
        }

        impl Extend<$item> for $set {
            fn extend<I: IntoIterator<Item = $item>>(&mut self, items: I) {
                *self |= items.into_iter().collect();
            }
        }

        impl BitAnd for $set {
            type Output = Self;
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl BitOr for $set {
            type Output = Self;
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl Sub for $set {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl Not for $set {
            type Output = Self;
            fn not(self) -> Self {
                Self::ALL - self
            }
        }

        impl BitAndAssign for $set {
            fn bitand_assign(&mut self, other: Self) {
                *self = *self & other;
            }
        }

        impl BitOrAssign for $set {
            fn bitor_assign(&mut self, other: Self) {
                *self = *self | other;
            }
        }

        impl SubAssign for $set {
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }
    };
}

/// A set of digits. It prints as its digits in a row: `237`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct DigitSet(u16);
bit_set!(DigitSet, Digit, 9);

impl DigitSet {
    /// Bit 0 stands for the digit 1.
    pub const fn bits(self) -> u16 {
        self.0
    }

    pub const fn from_bits(bits: u16) -> Self {
        Self(bits & Self::ALL.0)
    }
}

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Digit::to_char).collect::<String>())
    }
}

/// A set of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellSet(u128);
bit_set!(CellSet, Cell, 81);

impl CellSet {
    /// The members numbered `cell` or higher.
    pub const fn onward_from(self, cell: Cell) -> Self {
        Self(self.0 >> cell.index() << cell.index())
    }

    /// The highest member.
    pub const fn last(self) -> Option<Cell> {
        match self.0.checked_ilog2() {
            Some(index) => Some(Cell::from_index(index as usize)),
            None => None,
        }
    }
}
