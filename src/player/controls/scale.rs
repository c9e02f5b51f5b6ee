//! Where a number lies along a slider, and the round numbers that a slider stops at.

use crate::scene::Flag;
use crate::scene::flag::Kind;

/// A range of whole numbers that is wider than this gives its small ones more room.
const WIDEST_EVEN: f64 = 300.0;
/// Within this share of its length, a slider snaps to the usual value.
const SNAP: f64 = 0.015;
/// A key crosses a slider in about this many presses.
const PRESSES: f64 = 100.0;

#[derive(Clone, Copy)]
pub struct Scale {
    least: f64,
    most: f64,
    usual: f64,
    is_whole: bool,
}

impl Scale {
    pub fn of(flag: &Flag) -> Option<Self> {
        match flag.kind {
            Kind::Whole { least, most, usual } => {
                let [least, most, usual] = [least, most, usual].map(|number| number as f64);
                Some(Self { least, most, usual, is_whole: true })
            }
            Kind::Number { least, most, usual } => {
                Some(Self { least, most, usual, is_whole: false })
            }
            _ => None,
        }
    }

    fn is_logarithmic(self) -> bool {
        self.is_whole && self.least >= 0.0 && self.most - self.least > WIDEST_EVEN
    }

    /// How far along `value` is, from 0 to 1.
    pub fn share_of(self, value: f64) -> f64 {
        let (above, span) = (value - self.least, self.most - self.least);
        let share = if self.is_logarithmic() { above.ln_1p() / span.ln_1p() } else { above / span };
        if share.is_nan() { 0.0 } else { share.clamp(0.0, 1.0) }
    }

    pub fn value_at(self, share: f64) -> f64 {
        let span = self.most - self.least;
        let exact = match share {
            ..=0.0 => return self.least,
            1.0.. => return self.most,
            _ if (share - self.share_of(self.usual)).abs() < SNAP => return self.usual,
            _ if self.is_logarithmic() => self.least + (share * span.ln_1p()).exp_m1(),
            _ => self.least + share * span,
        };
        self.rounded(exact)
    }

    /// The next round number above `value`, or below it if `way` is negative.
    pub fn beside(self, value: f64, way: i64) -> f64 {
        self.rounded(value + way as f64 * 10f64.powi(self.stride_exponent(value)))
    }

    /// The stride between round numbers near `value` is ten to this power.
    fn stride_exponent(self, value: f64) -> i32 {
        let exponent = match self.is_logarithmic() {
            true => (value.max(1.0) / 10.0).log10().floor(),
            false => ((self.most - self.least) / PRESSES).max(f64::MIN_POSITIVE).log10().round(),
        };
        if self.is_whole { exponent.max(0.0) as i32 } else { exponent as i32 }
    }

    fn rounded(self, value: f64) -> f64 {
        let exponent = self.stride_exponent(value);
        let strides = (value / 10f64.powi(exponent)).round();
        // Multiplying would give 0.30000000000000004. Adding zero takes the sign off a zero.
        let round = format!("{strides}e{exponent}").parse().unwrap_or(value) + 0.0;
        round.max(self.least).min(self.most)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FLAGS: [Flag; 5] = [
        Flag::whole("few", 1..=32, 8, ""),
        Flag::whole("many", 1..=50_000, 24, ""),
        Flag::whole("signed", -10..=10, 1, ""),
        Flag::number("share", 0.0..=1.0, 1.0, ""),
        Flag::number("pull", -2.0..=2.0, 0.2, ""),
    ];

    #[test]
    fn a_slider_rises_through_short_values_that_its_option_takes() {
        for flag in FLAGS {
            let scale = Scale::of(&flag).unwrap();
            let values: Vec<_> =
                (0..=400).map(|at| scale.value_at(f64::from(at) / 400.0)).collect();
            assert!(values.is_sorted() && values.contains(&scale.usual), "{}", flag.name);
            assert_eq!([values[0], values[400]], [scale.least, scale.most]);
            for text in values.iter().map(f64::to_string) {
                assert!(flag.checked(&text).is_ok() && text.len() <= 5 && text != "-0", "{text}");
            }
        }
    }

    #[test]
    fn the_keys_cross_a_slider_both_ways() {
        for scale in FLAGS.iter().filter_map(Scale::of) {
            let after = |start, way| (0..500).fold(start, |value, _| scale.beside(value, way));
            assert_eq!([after(scale.least, 1), after(scale.most, -1)], [scale.most, scale.least]);
        }
    }
}
