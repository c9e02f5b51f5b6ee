//! Numbers as bars, for sorting.

mod chart;

use std::ops::{Deref, Index, Range};
use std::str::FromStr;

use super::{Dice, Shown, Trace};
use crate::error::excerpt;
use crate::scene::Seed;
use crate::{Error, Flag, Result, grouped, theme};
use chart::Chart;

const USUAL_COUNT: usize = 24;
/// A good sort of this many stays within the limit of steps.
const MOST_BARS: usize = 50_000;

/// Numbers as bars, which light up when they are compared and glide when they are swapped.
///
/// `bars[index]` reads a number without a step. The report has `values`, `comparisons` and `swaps`.
/// It can be used as the [`Trace`] too. An index past the end is a panic, as with a `Vec`.
pub struct Bars(Shown<Chart>);

/// Whole numbers, with commas or spaces between them.
struct Values(Vec<i64>);

impl FromStr for Values {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let list = text.trim().trim_matches(['[', ']']);
        let words = list.split(|symbol: char| symbol == ',' || symbol.is_whitespace());
        let number = |word: &str| {
            word.parse().map_err(|_| format!("'{}' is no whole number of 64 bits", excerpt(word)))
        };
        let values: Vec<_> =
            words.filter(|word| !word.is_empty()).map(number).collect::<Result<_, _>>()?;
        if !(1..=MOST_BARS).contains(&values.len()) {
            let most = grouped(MOST_BARS as u64);
            return Err(format!("expected from 1 to {most} whole numbers, such as 5,3,8"));
        }
        Ok(Self(values))
    }
}

impl Bars {
    /// The options that [`from_options`](Self::from_options) reads.
    pub const OPTIONS: &'static [Flag] = &[
        Flag::value("values", "A,B,…", "The whole numbers to start from")
            .instead_of(&["count", "seed"]),
        Flag::whole("count", 1..=MOST_BARS as i64, 24, "Or how many numbers to shuffle")
            .instead_of(&["values"]),
        Flag::seed("seed", 1, "Which shuffle").instead_of(&["values"]),
    ];

    /// Shows these numbers.
    pub fn new(trace: &Trace, values: impl IntoIterator<Item = i64>) -> Self {
        trace.counters(&["comparisons", "swaps"]);
        Self(trace.show(Chart::new(values)))
    }

    /// Shows the numbers that `--values`, or `--count` and `--seed`, ask for.
    pub fn from_options(trace: &Trace) -> Result<Self> {
        let options = trace.options();
        if let Some(Values(values)) = options.get("values")? {
            if options.has("count") || options.has("seed") {
                return Err(Error::usage("give --values, or --count and --seed, but not both"));
            }
            return Ok(Self::new(trace, values));
        }
        let count = options.get_within("count", 1..=MOST_BARS)?.unwrap_or(USUAL_COUNT);
        let mut values: Vec<_> = (1..=count as i64).collect();
        Dice::new(options.get("seed")?.unwrap_or(Seed(1)).0).shuffle(&mut values);
        Ok(Self::new(trace, values))
    }

    /// How many bars there are.
    pub fn len(&self) -> usize {
        self.0.get().bars.len()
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
        self.0.change(move |chart| chart.compared = Some(pair));
        self.count("comparisons");
        let answer = if first < second { "Yes" } else { "No" };
        self.step(format_args!("Is {first} less than {second}? {answer}."));
        first < second
    }

    /// Swaps two bars. It is a step, and is counted, unless `a` and `b` are the same.
    #[track_caller]
    pub fn swap(&mut self, a: usize, b: usize) {
        let (first, second) = (self[a], self[b]);
        if a != b {
            let pair = [a as u32, b as u32];
            self.0.change(move |chart| chart.swap(pair));
            self.count("swaps");
            self.step(format_args!("Swap {first} and {second}."));
        }
    }

    /// Writes `value` at `index`. It is a step, and is counted under `writes`.
    #[track_caller]
    pub fn set(&mut self, index: usize, value: i64) {
        let old = self[index];
        self.0.change(move |chart| chart.set(index, value));
        self.count("writes");
        self.step(format_args!("Write {value} in place of {old}."));
    }

    /// Dims the bars outside `range`, until all are settled. The next step shows it.
    pub fn focus(&mut self, range: Range<usize>) {
        self.0.change(move |chart| chart.focus = range.clone());
    }

    /// Singles out one bar, such as a pivot, and draws a line at its height. The mark moves with
    /// the bar, until that is settled or another is marked.
    #[track_caller]
    pub fn mark(&mut self, index: usize) {
        self.check(index);
        self.0.change(move |chart| chart.marked = Some(index));
    }

    /// Shows that the bar at `index` is where it belongs. The next step shows it.
    #[track_caller]
    pub fn settle(&mut self, index: usize) {
        self.check(index);
        self.legend(theme::GOOD, "in its final place");
        self.0.change(move |chart| chart.settle(index));
    }

    #[track_caller]
    fn check(&self, index: usize) {
        let length = self.len();
        assert!(index < length, "there is no bar {index}: there are {length}, counted from 0");
    }
}

impl Index<usize> for Bars {
    type Output = i64;

    #[track_caller]
    fn index(&self, index: usize) -> &i64 {
        self.check(index);
        &self.0.get().bars[index].value
    }
}

impl Deref for Bars {
    type Target = Trace;

    fn deref(&self) -> &Trace {
        &self.0
    }
}
