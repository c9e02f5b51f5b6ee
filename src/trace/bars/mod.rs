//! Numbers as bars, for sorting.

mod chart;
mod decimal;
mod list;
mod picture;
mod start;

use std::fmt::Display;
use std::ops::{Deref, Index, Range};

use super::{Shown, Trace};
use crate::{Error, Flag, Result, theme};
use chart::Chart;
pub use decimal::Decimal;

/// A good sort of this many stays within the limit of steps.
const MOST_BARS: usize = 50_000;

/// Numbers as bars, which light up when they are compared and glide when they are swapped.
///
/// `bars[index]` reads a number without a step: an `i64`, or in a `Bars<Decimal>` a [`Decimal`].
/// The report has `values`, `comparisons` and `swaps`. Several `Bars` that hold the same numbers
/// share a scale and colours.
/// It can be used as the [`Trace`] too. An index past the end is a panic, as with a `Vec`.
pub struct Bars<N = i64> {
    shown: Shown<Chart>,
    values: Vec<N>,
}

impl Bars {
    /// The options that [`from_options`](Self::from_options) and
    /// [`decimals_from_options`](Bars::decimals_from_options) read.
    pub const OPTIONS: &'static [Flag] = start::OPTIONS;

    /// Shows these numbers.
    pub fn new(trace: &Trace, values: impl IntoIterator<Item = i64>) -> Self {
        Self::show(trace, values.into_iter().collect())
    }

    /// Shows the whole numbers that `--values`, or `--count`, `--order` and `--seed`, ask for.
    pub fn from_options(trace: &Trace) -> Result<Self> {
        let whole = |value: Decimal| {
            let refusal = || format!("--values: this scene takes whole numbers, and not {value}");
            value.whole().ok_or_else(|| Error::usage(refusal()))
        };
        let values = start::values(trace.options())?.into_iter().map(whole);
        Ok(Self::show(trace, values.collect::<Result<_>>()?))
    }
}

impl Bars<Decimal> {
    /// As [`new`](Bars::new), for numbers that need not be whole.
    pub fn decimals(trace: &Trace, values: impl IntoIterator<Item = Decimal>) -> Self {
        Self::show(trace, values.into_iter().collect())
    }

    /// As [`from_options`](Bars::from_options), and `--values` may have numbers such as `1.5`.
    pub fn decimals_from_options(trace: &Trace) -> Result<Self> {
        Ok(Self::show(trace, start::values(trace.options())?))
    }
}

impl<N: Copy + Ord + Display + Into<Decimal>> Bars<N> {
    fn show(trace: &Trace, values: Vec<N>) -> Self {
        let decimals: Vec<Decimal> = values.iter().map(|&value| value.into()).collect();
        let heights: Vec<_> = decimals.iter().map(|&value| f64::from(value)).collect();
        let shown = trace.show(Chart::new(decimals));
        shown.set_up(size_of_val(&heights[..]), |view| {
            view.stretches = true;
            view.values = heights;
        });
        shown.counters(&["comparisons", "swaps"]);
        Self { shown, values }
    }

    /// Writes `title` above the bars, for the whole run.
    pub fn title(&self, title: impl Display) {
        self.shown.title(title);
    }

    /// Says which names in a [`watch!`](crate::trace::watch) are indices of these bars:
    /// `bars.pointers(&["low", "high"])`. Each is then drawn under the bar that it points at.
    /// Where two `Bars` have the same name, it points into the one that it is watched through.
    pub fn pointers(&self, names: &[&'static str]) {
        self.shown.set_up(0, |view| view.pointers = names.to_vec());
    }

    /// How many bars there are.
    pub fn len(&self) -> usize {
        self.shown.get().values.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether the number at `a` is less than the one at `b`. It is a step, and is counted.
    #[track_caller]
    pub fn less(&mut self, a: usize, b: usize) -> bool {
        let (first, second) = (self[a], self[b]);
        let pair = [a as u32, b as u32];
        self.shown.change(move |chart| chart.compared = Some(pair));
        self.count("comparisons");
        let answer = if first < second { "Yes" } else { "No" };
        self.step(format_args!("Is {first} less than {second}? {answer}."));
        first < second
    }

    /// Swaps two bars. It is a step, and is counted, unless `a` and `b` are the same.
    #[track_caller]
    pub fn swap(&mut self, a: usize, b: usize) {
        let (first, second) = (self[a], self[b]);
        if a == b {
            return self.skip_step();
        }
        let pair = [a as u32, b as u32];
        self.values.swap(a, b);
        self.shown.change(move |chart| chart.swap(pair));
        self.count("swaps");
        self.step(format_args!("Swap {first} and {second}."));
    }

    /// Writes `value` at `index`. It is a step, and is counted under `writes`.
    #[track_caller]
    pub fn set(&mut self, index: usize, value: N) {
        let (old, decimal): (N, Decimal) = (self[index], value.into());
        self.values[index] = value;
        self.shown.set_up(size_of::<f64>(), |view| view.values.push(decimal.into()));
        self.shown.change(move |chart| chart.set(index, decimal));
        self.count("writes");
        self.step(format_args!("Write {value} in place of {old}."));
    }

    /// Dims the bars outside `range`, until all are settled. The next step shows it.
    pub fn focus(&mut self, range: Range<usize>) {
        self.shown.change(move |chart| chart.focus = range.clone());
    }

    /// Singles out one bar, such as a pivot, and draws a line at its height. The mark moves with
    /// the bar, until that is settled or another is marked.
    #[track_caller]
    pub fn mark(&mut self, index: usize) {
        self.check(index);
        self.shown.change(move |chart| chart.marked = Some(index));
    }

    /// Shows that the bar at `index` is where it belongs. The next step shows it.
    #[track_caller]
    pub fn settle(&mut self, index: usize) {
        self.check(index);
        self.legend(theme::GOOD, "in its final place");
        self.shown.change(move |chart| chart.settle(index));
    }

    #[track_caller]
    fn check(&self, index: usize) {
        let length = self.len();
        assert!(index < length, "there is no bar {index}: there are {length}, counted from 0");
    }
}

impl<N: Copy + Ord + Display + Into<Decimal>> Index<usize> for Bars<N> {
    type Output = N;

    #[track_caller]
    fn index(&self, index: usize) -> &N {
        self.check(index);
        &self.values[index]
    }
}

impl<N> Deref for Bars<N> {
    type Target = Trace;

    fn deref(&self) -> &Trace {
        &self.shown
    }
}
