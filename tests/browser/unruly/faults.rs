//! The faults that `--fault` chooses from.

use std::hint::black_box;

use crate::{Bars, Trace};

pub fn commit(trace: &Trace) {
    let mut bars = Bars::new(trace, [3, 1, 2]);
    bars.swap(0, 1);
    match trace.options().text("fault") {
        Some("steps") => loop {
            bars.swap(0, 1);
        },
        Some("reading") => while bars[0] < bars[1] {},
        Some("calls") => call_for_ever(&mut bars),
        Some("recursion") => swap_for_ever(&mut bars),
        _ => bars.swap(0, 3),
    }
}

fn call_for_ever(bars: &mut Bars) {
    let _call = bars.call("deeper");
    if black_box(true) {
        call_for_ever(bars);
    }
}

fn swap_for_ever(bars: &mut Bars) {
    bars.swap(0, 1);
    if black_box(true) {
        swap_for_ever(bars);
    }
    bars.swap(1, 2);
}
