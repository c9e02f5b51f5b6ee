//! Every step of a run, reached by stepping on from the nearest kept clone.

use super::keyframes::{Keyframes, Moment};
use crate::platform::{Deadline, Reach};
use crate::scene::{AnyScene, Command, Progress};

/// The memory for keyframes.
pub const BUDGET: usize = 40 << 20;
/// How much `undo` remembers of earlier runs and edits.
const UNDO_DEPTH: usize = 1000;
const UNDO_BYTES: usize = 256 << 20;

/// A command that changed the state at a step. The state *at* that step includes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    pub step: u64,
    pub command: String,
    /// The files that it could read. It must find the same ones when it runs again.
    reach: Reach,
}

/// How to take one change back.
struct Undo {
    /// The run that a restart replaced.
    origin: Option<Box<dyn AnyScene>>,
    /// How many edits stay, and which follow them.
    kept: usize,
    dropped: Vec<Edit>,
    step: u64,
    /// The state at that step before the change. Without it, undoing many edits at one step would
    /// run all the earlier ones again each time.
    before: Option<Box<dyn AnyScene>>,
}

pub struct Timeline {
    /// Step 0, before any edit.
    origin: Box<dyn AnyScene>,
    /// In order of step.
    edits: Vec<Edit>,
    undos: Vec<Undo>,
    now: Moment,
    keyframes: Keyframes,
    /// A copy that runs ahead to find the end.
    scout: Option<Moment>,
    end: Option<u64>,
    furthest: u64,
    /// How many times the run has been changed.
    revision: u64,
}

impl Timeline {
    pub fn new(origin: Box<dyn AnyScene>, budget: usize) -> Self {
        let mut timeline = Self {
            now: Moment { step: 0, scene: origin.duplicate() },
            keyframes: Keyframes::new(budget, origin.bytes()),
            origin,
            edits: Vec::new(),
            undos: Vec::new(),
            scout: None,
            end: None,
            furthest: 0,
            revision: 0,
        };
        timeline.forget_from(0);
        timeline
    }

    /// The same run with a playhead of its own, so that an export does not move the user's.
    pub fn fork(&self) -> Self {
        let mut fork = Self::new(self.origin.duplicate(), 0);
        fork.edits = self.edits.clone();
        fork.now = self.now.clone();
        fork.end = self.end;
        fork.furthest = self.furthest;
        fork
    }

    /// A fork at the latest kept step that `is_early_enough`, or else at step 0.
    pub fn fork_from_latest(&self, is_early_enough: impl Fn(u64, &dyn AnyScene) -> bool) -> Self {
        let kept = self.keyframes.latest(|kept| is_early_enough(kept.step, kept.scene.as_ref()));
        Self { now: kept.cloned().unwrap_or_else(|| self.start()), ..self.fork() }
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn scene(&self) -> &dyn AnyScene {
        self.now.scene.as_ref()
    }

    pub fn origin(&self) -> &dyn AnyScene {
        self.origin.as_ref()
    }

    /// The present state. The timeline does not record what is changed through this, so it is
    /// only for taking warnings, and for scenes without steps, which have no past.
    pub fn scene_mut(&mut self) -> &mut Box<dyn AnyScene> {
        &mut self.now.scene
    }

    pub fn step(&self) -> u64 {
        self.now.step
    }

    /// The last step, once it has been found.
    pub fn end(&self) -> Option<u64> {
        self.end
    }

    pub fn at_end(&self) -> bool {
        self.end == Some(self.now.step)
    }

    pub fn furthest(&self) -> u64 {
        self.furthest
    }

    pub fn edits(&self) -> &[Edit] {
        &self.edits
    }

    /// Moves towards `target`, or the end if that comes first. Returns whether it got there.
    pub fn seek(&mut self, target: u64, deadline: Deadline) -> bool {
        let target = target.min(self.end.unwrap_or(u64::MAX));
        let backwards = target < self.now.step;
        match self.keyframes.before(target) {
            Some(kept) if backwards || kept.step > self.now.step => self.now = kept.clone(),
            None if backwards => self.now = self.start(),
            _ => {}
        }
        // Going back leaves clones ever closer to the target, for the next steps in reverse.
        while backwards && target - self.now.step > Keyframes::CLOSEST {
            let halfway = self.now.step.midpoint(target);
            if !self.run(Runner::Playhead, halfway, deadline) {
                return false;
            }
            self.keyframes.keep_nearby(&self.now);
        }
        self.run(Runner::Playhead, target, deadline)
    }

    /// Looks for the end, up to step `limit`. Returns whether it is done looking.
    pub fn scout(&mut self, limit: u64, deadline: Deadline) -> bool {
        let endless = matches!(self.scene().progress(), Progress::Endless(_) | Progress::Loop(_));
        let done = endless
            || self.end.is_some()
            || self.furthest >= limit
            || self.run(Runner::Scout, limit, deadline);
        if done {
            self.scout = None;
        }
        done
    }

    /// Takes `scene`, which is the present state after `command`. Later edits are dropped, or
    /// put off by `future_delay` steps.
    pub fn edit(&mut self, scene: Box<dyn AnyScene>, command: &str, future_delay: Option<u64>) {
        let step = self.now.step;
        let kept = self.edits.partition_point(|edit| edit.step <= step);
        let dropped = self.edits.split_off(kept);
        self.edits.push(Edit { step, command: command.to_owned(), reach: Reach::present() });
        self.edits.extend(delayed(&dropped, future_delay));
        let before = Some(std::mem::replace(&mut self.now.scene, scene));
        self.remember(Undo { origin: None, kept, dropped, step, before });
        self.forget_from(step);
        self.keyframes.keep_nearby(&self.now);
    }

    /// Starts a new run from `origin`. The edits are dropped, or put off by `future_delay` steps.
    pub fn restart(&mut self, origin: Box<dyn AnyScene>, future_delay: Option<u64>) {
        let origin = Some(std::mem::replace(&mut self.origin, origin));
        let dropped = std::mem::take(&mut self.edits);
        self.edits = delayed(&dropped, future_delay);
        let start = self.start();
        let Moment { step, scene } = std::mem::replace(&mut self.now, start);
        self.remember(Undo { origin, kept: 0, dropped, step, before: Some(scene) });
        self.forget_from(0);
    }

    pub fn forget_undos(&mut self) {
        self.undos.clear();
    }

    /// The runs that restarts have replaced, the latest first: each one's step 0, its edits, and
    /// the step that it was left at.
    #[cfg(target_arch = "wasm32")]
    pub fn earlier_runs(&self) -> impl Iterator<Item = (&dyn AnyScene, &[Edit], u64)> {
        let undos = self.undos.iter().rev();
        undos.filter_map(|undo| Some((undo.origin.as_deref()?, &undo.dropped[..], undo.step)))
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    /// Takes the last edit or restart back, and returns the step to seek: where it was made.
    pub fn undo(&mut self) -> Option<u64> {
        let undo = self.undos.pop()?;
        let unchanged = if undo.origin.is_some() { 0 } else { undo.step };
        if let Some(origin) = undo.origin {
            self.origin = origin;
        }
        self.edits.truncate(undo.kept);
        self.edits.extend(undo.dropped);
        let keyframe = unchanged.checked_sub(1).and_then(|step| self.keyframes.before(step));
        self.now = match (undo.before, keyframe) {
            (Some(scene), _) => Moment { step: undo.step, scene },
            (None, Some(keyframe)) => keyframe.clone(),
            (None, None) => self.start(),
        };
        self.forget_from(unchanged);
        self.keyframes.keep_nearby(&self.now);
        Some(undo.step)
    }

    /// Past the budget the oldest states go first, since they can be worked out again.
    fn remember(&mut self, undo: Undo) {
        self.undos.push(undo);
        let bytes = |scene: &Option<Box<dyn AnyScene>>| scene.as_ref().map_or(0, |it| it.bytes());
        let mut total = 0;
        for undo in self.undos.iter_mut().rev() {
            total += bytes(&undo.before);
            if total > UNDO_BYTES {
                undo.before = None;
            }
        }
        let origins = |undos: &[Undo]| undos.iter().map(|undo| bytes(&undo.origin)).sum::<usize>();
        while self.undos.len() > UNDO_DEPTH || origins(&self.undos[1..]) > UNDO_BYTES {
            self.undos.remove(0);
        }
    }

    fn start(&self) -> Moment {
        let mut start = Moment { step: 0, scene: self.origin.duplicate() };
        replay(&self.edits, &mut start);
        start
    }

    fn forget_from(&mut self, step: u64) {
        self.keyframes.forget_from(step, self.origin.bytes());
        bring_forward(&mut self.edits, &mut self.now);
        self.revision += 1;
        self.scout = None;
        self.furthest = self.now.step;
        self.end = is_last(&self.now).then_some(self.now.step);
    }

    fn run(&mut self, runner: Runner, target: u64, deadline: Deadline) -> bool {
        let moment = match runner {
            Runner::Playhead => &mut self.now,
            Runner::Scout => self.scout.get_or_insert_with(|| self.now.clone()),
        };
        let mut pacer = deadline.pacer();
        while moment.step < target && !is_last(moment) {
            let Some(batch) = pacer.next_batch() else { return false };
            // A short run can have dear steps among cheap ones, so batches grow only with the run.
            let batch = batch.min(1 + moment.step / 256);
            let later = self.edits.partition_point(|edit| edit.step <= moment.step);
            let next_edit = self.edits.get(later).map_or(u64::MAX, |edit| edit.step);
            let stop = target.min(next_edit).min(self.keyframes.next_after(moment.step));
            moment.step += moment.scene.advance(batch.min(stop - moment.step));
            replay(&self.edits, moment);
            bring_forward(&mut self.edits, moment);
            self.keyframes.offer(moment);
            self.furthest = self.furthest.max(moment.step);
        }
        if is_last(moment) {
            self.end = Some(moment.step);
        }
        true
    }
}

#[derive(Clone, Copy)]
enum Runner {
    Playhead,
    Scout,
}

fn is_last(moment: &Moment) -> bool {
    moment.scene.progress() == Progress::Finished
}

/// Applies the edits made at the step that `moment` has just reached.
fn replay(edits: &[Edit], moment: &mut Moment) {
    let first = edits.partition_point(|edit| edit.step < moment.step);
    for edit in edits[first..].iter().take_while(|edit| edit.step == moment.step) {
        // It was accepted in this very state once, so it is accepted again.
        let _ = edit.reach.during(|| moment.scene.command(&Command::new(&edit.command)));
    }
}

fn delayed(edits: &[Edit], delay: Option<u64>) -> Vec<Edit> {
    let Some(delay) = delay else { return Vec::new() };
    edits.iter().map(|edit| Edit { step: edit.step + delay, ..edit.clone() }).collect()
}

/// A changed setting can make a scene end before its later edits, which then happen at that end.
fn bring_forward(edits: &mut [Edit], moment: &mut Moment) {
    while is_last(moment) {
        let passed = edits.partition_point(|edit| edit.step <= moment.step);
        let later = &mut edits[passed..];
        let Some(next) = later.first() else { return };
        let gap = next.step - moment.step;
        for edit in later.iter_mut() {
            edit.step -= gap;
        }
        replay(later, moment);
    }
}
