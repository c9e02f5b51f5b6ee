//! The occupancy test: how many cells should so many random throws have hit?

/// What a uniform source does when it throws at a field of cells.
#[derive(Clone, Copy, Debug)]
pub struct Coverage {
    expected: f64,
    deviation: f64,
}

impl Coverage {
    /// The statistics of `throws` independent throws at `cells` cells.
    pub fn new(cells: u32, throws: u64) -> Self {
        let (cells, throws) = (f64::from(cells), throws as f64);
        let one_missed = (throws * (-1.0 / cells).ln_1p()).exp();
        // Two cells are both missed a little less often than independence would give. Written
        // as that ratio less one, the variance loses no digits to cancellation.
        let dependence = (throws * (-1.0 / (cells - 1.0).powi(2)).ln_1p()).exp_m1();
        let variance = cells * one_missed * (1.0 - one_missed)
            + cells * (cells - 1.0) * one_missed.powi(2) * dependence;
        Self { expected: cells * (1.0 - one_missed), deviation: variance.max(0.0).sqrt() }
    }

    /// The mean number of cells hit.
    pub fn expected(self) -> f64 {
        self.expected
    }

    /// How far chance strays from the mean: four standard deviations, and four cells more for
    /// the skewed counts of a field that is nearly empty or nearly full.
    pub fn noise(self) -> f64 {
        4.0 * self.deviation + 4.0
    }

    /// Whether `hit` cells is further from the mean than chance strays.
    pub fn is_suspect(self, hit: u32) -> bool {
        (f64::from(hit) - self.expected).abs() > self.noise()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mean_and_deviation_are_the_references() {
        for (throws, mean, deviation) in
            [(0, 0.0, 0.0), (2000, 1978.0, 4.6), (60_000, 43792.6, 81.7), (1_000_000, 89998.7, 1.2)]
        {
            let coverage = Coverage::new(90_000, throws);
            assert!((coverage.expected - mean).abs() < 0.06, "{coverage:?}");
            assert!((coverage.deviation - deviation).abs() < 0.06, "{coverage:?}");
        }
    }
}
