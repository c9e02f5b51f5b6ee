//! The steps that the scrub bar covers: those of a lesson's page, or else the whole run.

use std::ops::RangeInclusive;

use super::Player;
use crate::scene::Progress;

impl Player {
    /// There are at least two.
    pub fn span(&self) -> RangeInclusive<u64> {
        match self.page_steps() {
            Some((first, u64::MAX)) => first..=self.whole_span().max(first + 1),
            Some((first, last)) => first..=last,
            None => 0..=self.whole_span(),
        }
    }

    /// The last step of the span, if playing stops there.
    pub(super) fn last_step(&self) -> Option<u64> {
        let last = self.page_steps().map(|(_, last)| last);
        last.filter(|&last| last != u64::MAX).or(self.timeline.end())
    }

    /// The first and the last step that a lesson's page plays, until the user goes beyond them.
    pub(super) fn page_steps(&self) -> Option<(u64, u64)> {
        let steps = self.parts.steps.as_ref().filter(|it| it.contains(&self.destination()))?;
        let (first, last) =
            (*steps.start(), self.timeline.end().unwrap_or(u64::MAX).min(*steps.end()));
        (first < last).then_some((first, last))
    }

    fn whole_span(&self) -> u64 {
        let furthest = self.timeline.furthest();
        // Not the present's, which an edit can change: the bar would rescale under the pointer.
        let span = match self.timeline.origin().progress() {
            Progress::Endless(steps) | Progress::Loop(steps) => {
                steps.max(1) * furthest.div_ceil(steps.max(1)).next_power_of_two()
            }
            _ => furthest,
        };
        span.max(1)
    }

    /// Takes the steps that a page has just been set up to play as its own.
    pub(super) fn note_page_steps(&mut self) {
        let first = self.destination();
        self.parts.steps = self.stop_at.filter(|&last| last > first).map(|last| first..=last);
    }
}
