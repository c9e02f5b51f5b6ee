use kineograph::trace::{Algorithm, Bars, Decimal, Trace, Traced};

/// Sorts the first `count` bars: move the highest to the end, and then sort the others.
fn sort(bars: &mut Bars<Decimal>, count: usize) {
    if count == 0 {
        return;
    }
    let _call = bars.call(format!("sort({count})"));
    let mut highest = 0;
    for at in 1..count {
        if bars.less(highest, at) {
            highest = at;
            bars.count("new highs");
        }
    }
    bars.swap(highest, count - 1);
    bars.settle(count - 1);
    bars.step(format!("{} was the highest, so it goes last.", bars[count - 1]));
    sort(bars, count - 1);
}

struct SelectionSort;

impl Algorithm for SelectionSort {
    const NAME: &str = "sort";
    const TITLE: &str = "Selection sort";
    const OPTIONS: &[kineograph::Flag] = Bars::OPTIONS;

    fn run(trace: &Trace) -> kineograph::Result {
        let mut bars = Bars::decimals_from_options(trace)?;
        let count = bars.len();
        sort(&mut bars, count);
        Ok(())
    }
}

fn main() -> std::process::ExitCode {
    kineograph::run::<Traced<SelectionSort>>()
}
