//! The byte that starts each event and each value on a tape, with what follows it.
//!
//! A number is unsigned LEB128. A text is its length in bytes and then UTF-8. A list is its length
//! and then its items. A place is a slot and then a list of numbers.
//!
//! These are stored data, so none may change. The recorder inside a watched program has this file too.

/// A text. It is the next name, counted from 0.
pub const NAME: u8 = 1;
/// A name, and a list of names for its fields. It is the next shape, counted from 0.
pub const SHAPE: u8 = 2;
/// A function's number.
pub const CALL: u8 = 3;
pub const BEGIN: u8 = 4;
/// A value.
pub const RESULT: u8 = 5;
pub const LEAVE: u8 = 6;
/// A name and a value.
pub const DECLARE: u8 = 7;
/// A name and a value.
pub const HOLD: u8 = 8;
/// A slot.
pub const FORGET: u8 = 9;
/// A place and a value.
pub const SET: u8 = 10;
/// A place, the first position, how many items go, and a list of the values that come.
pub const SPLICE: u8 = 11;
/// A slot and a place.
pub const REFER: u8 = 12;
/// A slot, a place, the first position and the length.
pub const REFER_TO_PART: u8 = 13;
/// A slot.
pub const KNOWN: u8 = 14;
/// A slot.
pub const LAST_SEEN: u8 = 15;
/// A slot.
pub const MOVED: u8 = 16;
/// A place.
pub const READ: u8 = 17;
/// How many bytes have gone to standard output by now, and how many to standard error.
pub const OUTPUT: u8 = 18;
/// A line's number.
pub const STATEMENT: u8 = 19;
/// A line's number.
pub const TEST_PASSED: u8 = 20;
/// A line's number.
pub const TEST_FAILED: u8 = 21;

pub const UNKNOWN: u8 = 32;
/// A number, below 2¹²⁷.
pub const WHOLE: u8 = 33;
/// A number n, for −1 − n.
pub const NEGATIVE: u8 = 34;
/// The 8 bytes of an `f64`, the lowest first.
pub const DECIMAL: u8 = 35;
pub const FALSE: u8 = 36;
pub const TRUE: u8 = 37;
/// A number.
pub const LETTER: u8 = 38;
/// A text.
pub const TEXT: u8 = 39;
/// A text.
pub const PRINTED: u8 = 40;
/// An identity's number.
pub const LINK: u8 = 41;
/// A list of values, as for the next six.
pub const LIST: u8 = 42;
pub const DEQUE: u8 = 43;
pub const HEAP: u8 = 44;
pub const SET_OF: u8 = 45;
pub const MAP: u8 = 46;
pub const TUPLE: u8 = 47;
pub const DESCRIBED: u8 = 48;
/// A shape's number and a list of values.
pub const RECORD: u8 = 49;
/// An identity's number and a list of one value.
pub const POINTER: u8 = 50;
