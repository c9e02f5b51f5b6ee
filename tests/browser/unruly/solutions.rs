//! It is compiled and never called, like the answers to a teacher's exercises.

use kineograph::trace::Bars;

pub fn sort(bars: &mut Bars) {
    bars.swap(1, 2);
}
