//! Quicksort, as an ordinary recursive function: `cargo run --example quicksort`

use kineograph::trace::{Algorithm, Bars, Decimal, Trace, Traced, watch};

/// Sorts the bars from `low` up to, but not including, `high`.
fn quicksort(bars: &mut Bars<Decimal>, low: usize, high: usize) {
    if low == high {
        return;
    }
    let _call = bars.call(format!("quicksort({low}..{high})"));
    let (pivot, mut split) = (high - 1, low);
    bars.focus(low..high);
    bars.mark(pivot);
    watch!(bars, split, pivot);
    bars.step(format!("The last value, {}, is the pivot. Smaller ones go left.", bars[pivot]));
    for at in low..pivot {
        watch!(bars, at, split, pivot);
        if bars.less(at, pivot) {
            watch!(bars, at, split, pivot);
            bars.swap(at, split);
            split += 1;
        }
    }
    watch!(bars, split, pivot);
    bars.swap(split, pivot);
    bars.settle(split);
    watch!(bars, split);
    bars.step(format!("{} is in its place, after all that are smaller.", bars[split]));
    bars.moment("partition");
    quicksort(bars, low, split);
    quicksort(bars, split + 1, high);
}

pub struct Quicksort;

impl Algorithm for Quicksort {
    const NAME: &str = "quicksort";
    const TITLE: &str = "Quicksort";
    const WATCH: &str = "A pivot splits the bars in two, and each part is sorted the same way.";
    const OPTIONS: &[kineograph::Flag] = Bars::OPTIONS;

    fn run(trace: &Trace) -> kineograph::Result {
        let mut bars = Bars::decimals_from_options(trace)?;
        let count = bars.len();
        bars.pointers(&["at", "split", "pivot"]);
        trace.start("The bars are to be put in order, lowest first.");
        quicksort(&mut bars, 0, count);
        trace.step("Every bar has been a pivot, so all are in their places.");
        Ok(())
    }
}

fn main() -> std::process::ExitCode {
    kineograph::run::<Traced<Quicksort>>()
}
