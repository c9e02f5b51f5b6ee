//! Keeps the work of looking in proportion to the number of steps.

/// A value of about this weight is looked at whatever has been spent.
pub const SMALL: usize = 100;
/// No value is looked at beyond this.
const LARGEST: usize = 1_200_000;
const AT_FIRST: usize = 8_000_000;
const FOR_EACH_STEP: usize = 8;

pub struct Budget(usize);

impl Default for Budget {
    fn default() -> Self {
        Self(AT_FIRST)
    }
}

impl Budget {
    pub fn earn_a_step(&mut self) {
        self.0 += FOR_EACH_STEP;
    }

    /// No one look may take it all, so a huge value does not starve the middling ones.
    pub fn allowance(&self) -> usize {
        (self.0 / 4).clamp(SMALL * 2, LARGEST)
    }

    pub fn spend(&mut self, cost: usize) {
        if cost > SMALL / 4 {
            self.0 = self.0.saturating_sub(cost);
        }
    }

    /// For work that cannot come often, such as looking at a list that has had to grow.
    pub fn largest_allowance() -> usize {
        LARGEST
    }
}
