//! Looks for the next or the previous step at which something happens.
//!
//! A scene counts its moments, and the runs of its lines. So a hunt can take long strides until a
//! count has gone up, and then halve them, and never has to look at each step.

use super::side::shown_code;
use super::timeline::Timeline;
use crate::canvas::grouped;
use crate::platform::Deadline;
use crate::scene::{AnyScene, Progress};
use crate::{Error, Result};

const LONGEST_STRIDE: u64 = 1 << 18;
/// A scene that never ends is searched this many steps ahead.
const FURTHEST: u64 = 10_000_000;

type Test = Box<dyn Fn(&dyn AnyScene) -> bool>;

pub struct Hunt {
    has_happened: Test,
    /// At the latest step at which it is known not to have happened.
    before: Timeline,
    /// The earliest step at which it is known to have.
    after: Option<u64>,
    /// On its way from `before` to the next step to look at.
    probe: Option<Timeline>,
    stride: u64,
    limit: u64,
    /// What to say if it is never found.
    refusal: String,
}

/// How many moments of `kind`, or of any kind, there have been.
fn count(scene: &dyn AnyScene, kind: Option<&str>) -> u64 {
    let wanted = scene.moments().into_iter().filter(|(name, _)| kind.is_none_or(|it| it == *name));
    wanted.map(|(_, count)| count).sum()
}

fn check_kind(scene: &dyn AnyScene, kind: Option<&str>) -> Result {
    let kinds: Vec<_> = scene.moments().into_iter().map(|(name, _)| name).collect();
    match kind {
        _ if kinds.is_empty() => Err(Error::new("this run names no moments")),
        Some(kind) if !kinds.contains(&kind) => {
            let unknown = Error::unknown("kind of moment", kind, kinds.iter().copied());
            Err(Error::usage(format!("{unknown} (there are {})", kinds.join(", "))))
        }
        _ => Ok(()),
    }
}

impl Hunt {
    fn new(
        before: Timeline,
        refusal: String,
        has_happened: impl Fn(&dyn AnyScene) -> bool + 'static,
    ) -> Self {
        let (limit, refusal) = match before.scene().progress() {
            Progress::Endless(_) | Progress::Loop(_) => {
                (before.step() + FURTHEST, format!("{refusal} within {} steps", grouped(FURTHEST)))
            }
            _ => (u64::MAX, refusal),
        };
        let has_happened = Box::new(has_happened);
        Self { has_happened, before, after: None, probe: None, stride: 1, limit, refusal }
    }

    pub fn next_moment(timeline: &Timeline, kind: Option<String>) -> Result<Self> {
        check_kind(timeline.scene(), kind.as_deref())?;
        let so_far = count(timeline.scene(), kind.as_deref());
        let refusal = format!("there is no later {}", kind.as_deref().unwrap_or("moment"));
        Ok(Self::new(timeline.fork(), refusal, move |it| count(it, kind.as_deref()) > so_far))
    }

    pub fn previous_moment(timeline: &Timeline, kind: Option<String>) -> Result<Self> {
        check_kind(timeline.scene(), kind.as_deref())?;
        let refusal = format!("there is no earlier {}", kind.as_deref().unwrap_or("moment"));
        let last_step = timeline.step().saturating_sub(1);
        let mut earlier = timeline.fork_from_latest(|step, _| step <= last_step);
        earlier.seek(last_step, Deadline::NEVER);
        let so_far = count(earlier.scene(), kind.as_deref());
        let has_happened = move |scene: &dyn AnyScene| count(scene, kind.as_deref()) >= so_far;

        let before = timeline.fork_from_latest(|step, it| step < last_step && !has_happened(it));
        if has_happened(before.scene()) {
            return Err(Error::new(refusal));
        }
        Ok(Self { after: Some(last_step), ..Self::new(before, refusal, has_happened) })
    }

    /// `number` counts the lines of the scene's code, from 1.
    pub fn next_run_of_line(timeline: &Timeline, number: usize, narration: bool) -> Result<Self> {
        let code = shown_code(timeline.scene(), narration).ok_or_else(super::no_code)?;
        let lines = code.lines.len();
        if !(1..=lines).contains(&number) {
            return Err(Error::new(format!("there is no line {number}: the code has {lines}")));
        }
        let silent = || Error::new("no step is taken in that function");
        let index = code.counted_near(number - 1).ok_or_else(silent)?;
        let so_far = code.lines[index].times;
        let times =
            move |scene: &dyn AnyScene| shown_code(scene, narration)?.lines.get(index)?.times;
        let refusal = "that line does not run again".to_owned();
        Ok(Self::new(timeline.fork(), refusal, move |scene| times(scene) != so_far))
    }

    /// How far it has looked.
    pub fn step(&self) -> u64 {
        self.before.step()
    }

    /// Works until `deadline`, and gives the step once that is known.
    pub fn work(&mut self, deadline: Deadline) -> Result<Option<u64>> {
        loop {
            let from = self.before.step();
            let target = match self.after {
                Some(after) if after <= from + 1 => return Ok(Some(after)),
                Some(after) => from.midpoint(after),
                None if self.before.at_end() || from >= self.limit => {
                    return Err(Error::new(&self.refusal));
                }
                None => from + self.stride,
            };
            let mut probe = self.probe.take().unwrap_or_else(|| self.before.fork());
            if !probe.seek(target, deadline) {
                self.probe = Some(probe);
                return Ok(None);
            }
            if (self.has_happened)(probe.scene()) {
                self.after = Some(probe.step());
            } else {
                self.before = probe;
                self.stride = (self.stride * 2).min(LONGEST_STRIDE);
            }
            if deadline.passed() {
                return Ok(None);
            }
        }
    }
}
