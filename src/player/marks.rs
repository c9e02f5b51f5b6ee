//! Where the moments are on the scrub bar. A copy of the run walks ahead to find them.

use std::ops::RangeInclusive;

use super::timeline::Timeline;
use crate::platform::Deadline;

/// The run is looked at this often along the bar, which is about every other pixel.
const LOOKS: u64 = 512;

/// One or more moments of a kind, at this step or since the look before it.
pub struct Mark {
    pub step: u64,
    pub kind: &'static str,
    /// The kind's place in the scene's list.
    pub rank: usize,
}

#[derive(Default)]
pub struct Marks {
    pub found: Vec<Mark>,
    walker: Option<Timeline>,
    /// The counts at the last look.
    counts: Vec<(&'static str, u64)>,
    /// The version of the run that they are of.
    revision: u64,
    /// The step at which the walk begins.
    first: u64,
}

impl Marks {
    /// Looks for the marks of the steps in `span`. Returns whether it has found them all.
    pub fn survey(
        &mut self,
        timeline: &Timeline,
        span: RangeInclusive<u64>,
        deadline: Deadline,
    ) -> bool {
        let (revision, (first, last)) = (timeline.revision(), span.into_inner());
        if (self.revision, self.first) != (revision, first) {
            let has_moments = !timeline.origin().moments().is_empty();
            let walker = has_moments.then(|| timeline.fork_from_latest(|step, _| step <= first));
            *self = Self { walker, revision, first, ..Self::default() };
        }
        let Some(walker) = self.walker.as_mut().filter(|_| first < last) else { return true };
        if self.counts.is_empty() {
            if !walker.seek(first, deadline) {
                return false;
            }
            self.counts = walker.scene().moments();
        }
        let stride = (last - first).div_ceil(LOOKS);
        while walker.step() < last && !walker.at_end() {
            let target = (walker.step() + 1).next_multiple_of(stride).min(last);
            if deadline.passed() || !walker.seek(target, deadline) {
                return false;
            }
            let counts = walker.scene().moments();
            for (rank, (now, before)) in counts.iter().zip(&self.counts).enumerate() {
                if now != before {
                    self.found.push(Mark { step: walker.step(), kind: now.0, rank });
                }
            }
            self.counts = counts;
        }
        true
    }
}
