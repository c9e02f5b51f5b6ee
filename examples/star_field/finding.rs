//! Each view's own test, of the very picture that the view shows.

use super::coverage::Coverage;
use super::field::{Field, uniform};

/// The pairs are counted in this many cells across and up, and the triples in so many each way.
pub const PAIR_CELLS: u32 = 100;
pub const CUBE_CELLS: u32 = 32;
/// With fewer expected collisions than this, even a bad generator could pass.
const FEWEST_COLLISIONS: f64 = 20.0;
/// A row of bits is compared with itself up to this many outputs later.
pub const LONGEST_LAG: usize = 16;
/// In standard deviations. By Hoeffding's bound a fair row strays further, at any of its lags,
/// less than once in two million times.
const BITS_LIMIT: f32 = 6.0;
const CHART_POINTS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    TooEarly,
    NoFlawFound,
    Suspect,
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub verdict: Verdict,
    /// What was counted, and what chance would give, if the test is of that kind.
    pub counts: Option<(u32, f64)>,
    /// The statistic as the points came, or bit by bit. Chance stays between -1 and 1.
    pub chart: Vec<(u64, f32)>,
}

impl Verdict {
    pub fn words(self) -> &'static str {
        ["too early to tell", "no flaw found", "suspect"][self as usize]
    }

    fn of(is_suspect: bool, is_too_early: bool) -> Self {
        match (is_suspect, is_too_early) {
            (true, _) => Self::Suspect,
            (false, true) => Self::TooEarly,
            (false, false) => Self::NoFlawFound,
        }
    }
}

/// How far `hit` is from what is expected, as a share of how far chance strays.
fn gap(chance: Coverage, hit: f64) -> f32 {
    ((hit - chance.expected()) / chance.noise()) as f32
}

impl Finding {
    fn of_occupancy(chance: Coverage, throws: u64, hit: u32, chart: Vec<(u64, f32)>) -> Self {
        let is_too_early = throws as f64 - chance.expected() < FEWEST_COLLISIONS;
        let verdict = Verdict::of(chance.is_suspect(hit), is_too_early);
        Self { verdict, counts: Some((hit, chance.expected())), chart }
    }

    /// Do the stars light as many pixels as they should?
    pub fn of_stars(field: &Field) -> Self {
        let history = field.history.points().chain([(field.stars, field.lit as f32)]);
        let chart = history.map(|(stars, lit)| (stars, gap(uniform(stars), lit.into()))).collect();
        Self::of_occupancy(uniform(field.stars), field.stars, field.lit, chart)
    }

    /// Do `points`, whose coordinates go from 0 to 1, fall in as many cells as they should? Points on
    /// lines or planes crowd into too few.
    pub fn of_points<const N: usize>(
        points: impl ExactSizeIterator<Item = [f32; N]>,
        side: u32,
    ) -> Self {
        let (cells, count) = (side.pow(N as u32), points.len());
        let mut is_hit = vec![false; cells as usize];
        let (mut hit, mut chart) = (0, vec![(0, 0.0)]);
        for (number, point) in (1..).zip(points) {
            let place =
                |cell, share: f32| cell * side + ((share * side as f32) as u32).min(side - 1);
            let cell = point.into_iter().fold(0, place) as usize;
            hit += u32::from(!std::mem::replace(&mut is_hit[cell], true));
            if number % count.div_ceil(CHART_POINTS) == 0 || number == count {
                chart.push((number as u64, gap(Coverage::new(cells, number as u64), hit.into())));
            }
        }
        Self::of_occupancy(Coverage::new(cells, count as u64), count as u64, hit, chart)
    }

    /// Does any bit of the latest outputs repeat itself, or its opposite, soon after?
    pub fn of_bits(field: &Field) -> Self {
        let count = field.recent().count();
        let strongest_echo = |bit: u32| {
            let row = field.recent().fold(0, |row, output| row << 1 | u64::from(output.bit(bit)));
            let deviations = |lag: usize| {
                let pairs = count - lag;
                let differing = ((row ^ (row >> lag)) & ((1 << pairs) - 1)).count_ones();
                (2.0 * differing as f32 - pairs as f32).abs() / (pairs as f32).sqrt()
            };
            (1..count.min(LONGEST_LAG + 1)).map(deviations).fold(0.0, f32::max) / BITS_LIMIT
        };
        let chart: Vec<_> = (0..field.first.generator.bits())
            .map(|bit| (bit.into(), strongest_echo(bit)))
            .collect();
        let is_suspect = chart.iter().any(|&(_, echo)| echo > 1.0);
        let is_too_early = (count as f32) < BITS_LIMIT.powi(2) + 2.0;
        Self { verdict: Verdict::of(is_suspect, is_too_early), counts: None, chart }
    }
}
