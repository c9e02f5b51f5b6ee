//! The one way from a run to its frames. It works in slices, and holds one frame at a time.

use super::camera::{Camera, Look};
use super::plan::{Beat, HOLD, Plan, Tempo, Timing};
use crate::canvas::{Canvas, grouped};
use crate::platform::{self, Deadline};
use crate::player::figure::Samples;
use crate::player::{Motion, Player, Target};
use crate::scene::{AnyScene, Progress};
use crate::{Error, Result};

/// A loop that takes over a minute is cut to an excerpt. Both are in seconds.
const LONGEST_LOOP: f64 = 60.0;
const EXCERPT: f64 = 10.0;
/// Unasked, a run is walked for this many steps, or for as many as play in this many seconds.
const LONGEST_WALK: u64 = 10_000_000;
const LONGEST_WALK_SECONDS: f64 = 1000.0;
/// The figure is composed to fit the words of up to this many of the steps.
const MOST_SAMPLES: usize = 48;
const MOST_SAMPLE_BYTES: usize = 16 << 20;

/// What is wanted of a run.
#[derive(Clone)]
pub struct Direction {
    pub look: Look,
    pub timing: Timing,
    pub beat: Beat,
    /// Whether only its last frame is wanted.
    pub is_still: bool,
    /// The time that a lesson's page takes to read.
    pub least_seconds: f64,
}

/// One run, from where its player is, or is going.
pub struct Take {
    player: Player,
    direction: Direction,
    phase: Phase,
}

enum Phase {
    Approaching,
    Surveying(Survey),
    Shooting { plan: Plan, slides: Slides, done: u64 },
}

/// A long page of a lesson has several. The run plays on the last, and stands still on the others.
struct Slides {
    /// The next is last.
    cameras: Vec<Camera>,
    still_ticks: u64,
}

/// Goes through the run once, to learn its end, its pace and its longest words.
struct Survey {
    tempo: Tempo,
    /// Any step past the end of a scene means its end.
    last: u64,
    /// The step at which it is given up as too long.
    limit: u64,
    samples: Vec<(Box<dyn AnyScene>, u64)>,
    /// It keeps a sample at every so many looks.
    sample_stride: u64,
    looks: u64,
}

pub enum Yield {
    /// The frames come next, and will last for this many ticks in all.
    Planned(u64),
    /// A frame, and for how many ticks it stays.
    Frame(Box<Canvas>, u64),
    NotYet,
    End,
}

impl Take {
    pub fn new(player: Player, direction: Direction) -> Self {
        Self { player, direction, phase: Phase::Approaching }
    }

    /// How far it has got, in words.
    pub fn progress(&self) -> String {
        match &self.phase {
            Phase::Shooting { plan, done, .. } => format!("frame {done} of {}", plan.length()),
            _ => format!("step {}", grouped(self.player.timeline.step())),
        }
    }

    /// Works towards the next frame, until `deadline`.
    pub fn next(&mut self, deadline: Deadline) -> Result<Yield> {
        let (player, direction) = (&mut self.player, &self.direction);
        match &mut self.phase {
            Phase::Approaching => {
                player.pursue(deadline);
                // The scrub bar of the window's layout needs its end and its marks.
                if !player.is_seeking()
                    && (!direction.look.has_scrub_bar() || player.scout(deadline))
                {
                    self.phase = Phase::Surveying(Survey::new(player, direction)?);
                }
            }
            Phase::Surveying(survey) => {
                if survey.go_on(player, deadline)? {
                    let (plan, slides) = survey.conclude(player, direction);
                    // Measuring the words may have sent a browser for a font.
                    if platform::files_awaited() {
                        return Ok(Yield::NotYet);
                    }
                    let ticks =
                        plan.ticks() + slides.still_ticks * (slides.cameras.len() as u64 - 1);
                    self.phase = Phase::Shooting { plan, slides, done: 0 };
                    return Ok(Yield::Planned(ticks));
                }
            }
            Phase::Shooting { plan, done, .. } if *done == plan.length() => return Ok(Yield::End),
            Phase::Shooting { plan, slides, done } => {
                let (frame, ticks) = plan.frame(*done);
                if player.timeline.seek(frame.step, deadline) {
                    player.resume(if frame.rate > 0.0 { Motion::Forward } else { Motion::Paused });
                    let camera = &slides.cameras[slides.cameras.len() - 1];
                    let canvas = camera.shoot(player, frame, |_, _| {})?;
                    if slides.cameras.len() > 1 {
                        slides.cameras.pop();
                        return Ok(Yield::Frame(canvas.into(), slides.still_ticks));
                    }
                    *done += 1;
                    return Ok(Yield::Frame(canvas.into(), ticks));
                }
            }
        }
        Ok(Yield::NotYet)
    }
}

fn rate(player: &Player) -> f64 {
    player.scene().pace() * player.speed.factor().min(1e12)
}

/// The step at which an animation ends, unless the scene ends sooner.
fn last_step(player: &Player, timing: Timing) -> Result<u64> {
    let first = player.timeline.step();
    if !player.has_steps() {
        return Ok(first);
    }
    if let Some(until) = timing.until.or(player.stop_at.filter(|&it| it > first).map(Target::Step))
    {
        return player.resolve(until);
    }
    if !matches!(player.scene().progress(), Progress::Loop(_) | Progress::Endless(_)) {
        return Ok(u64::MAX);
    }
    // An endless scene is shown up to its last edit, and for its usual length from there.
    let mut ahead = player.timeline.fork();
    ahead.seek(last_edit(player).max(first), Deadline::NEVER);
    let steps = match ahead.scene().progress() {
        Progress::Loop(period) if period as f64 > rate(player) * LONGEST_LOOP => {
            (rate(player) * timing.seconds.unwrap_or(EXCERPT)).ceil() as u64
        }
        Progress::Loop(steps) | Progress::Endless(steps) => {
            ahead.scene().excerpt().unwrap_or(steps)
        }
        _ => u64::MAX,
    };
    Ok(ahead.step().saturating_add(steps))
}

fn last_edit(player: &Player) -> u64 {
    player.timeline.edits().last().map_or(0, |edit| edit.step)
}

impl Survey {
    fn new(player: &Player, direction: &Direction) -> Result<Self> {
        let (first, last) = (player.timeline.step(), last_step(player, direction.timing)?);
        if last < first {
            return Err(Error::new(format!("--until {last} is before step {first}")));
        }
        let is_asked = direction.timing.until.is_some() || player.stop_at.is_some();
        let walk = LONGEST_WALK.max((player.scene().pace() * LONGEST_WALK_SECONDS) as u64);
        let limit = if is_asked || last < u64::MAX { u64::MAX } else { first + walk };
        let samples = vec![(player.scene().duplicate(), first)];
        Ok(Self {
            tempo: Tempo::new(first, rate(player)),
            last,
            limit,
            samples,
            sample_stride: 1,
            looks: 0,
        })
    }

    /// Returns whether it is through.
    fn go_on(&mut self, player: &mut Player, deadline: Deadline) -> Result<bool> {
        while self.tempo.last_step() < self.last.min(player.timeline.end().unwrap_or(u64::MAX)) {
            if self.tempo.last_step() > self.limit {
                let steps = grouped(self.limit - self.tempo.first_step());
                return Err(Error::new(format!(
                    "this run goes on for over {steps} steps; say where to stop with --until N, or \
                     wait for all of it with --until end"
                )));
            }
            if !player.timeline.seek(self.tempo.next_step().min(self.last), deadline) {
                return Ok(false);
            }
            self.tempo.reach(player.timeline.step(), rate(player));
            self.sample(player);
            if deadline.passed() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn sample(&mut self, player: &Player) {
        self.looks += 1;
        let most = (MOST_SAMPLE_BYTES / player.scene().bytes().max(1)).clamp(1, MOST_SAMPLES);
        if !self.looks.is_multiple_of(self.sample_stride) || most == 1 {
            return;
        }
        self.samples.push((player.scene().duplicate(), player.timeline.step()));
        if self.samples.len() > most {
            self.samples = std::mem::take(&mut self.samples).into_iter().step_by(2).collect();
            self.sample_stride *= 2;
        }
    }

    fn conclude(&self, player: &Player, direction: &Direction) -> (Plan, Slides) {
        let (first, last) = (self.tempo.first_step(), player.timeline.step());
        let mut moments = vec![(player.scene(), last)];
        let mut tempo = Tempo::new(last, 1.0);
        if !direction.is_still {
            moments.splice(..0, self.samples.iter().map(|(scene, step)| (scene.as_ref(), *step)));
            tempo = self.tempo.clone();
        }
        let mut cameras = direction.look.cameras(&Samples { moments, parts: &player.parts });
        cameras.reverse();
        let progress = match player.scene().progress() {
            // With an edit in it, the run does not come round to its start.
            Progress::Loop(_) if (first + 1..=last).contains(&last_edit(player)) => {
                Progress::Running
            }
            progress => progress,
        };
        let to_read = direction.least_seconds / cameras.len() as f64;
        let still_ticks = match direction.timing.seconds {
            Some(all) => (direction.beat.ticks(all) / cameras.len() as u64).max(1),
            None => direction.beat.ticks(to_read.max(HOLD)),
        };
        // The last slide gets what the others leave.
        let others =
            still_ticks as f64 * (cameras.len() - 1) as f64 / direction.beat.ticks_a_second();
        let seconds = direction.timing.seconds.map(|all| (all - others).max(0.0));
        let timing = Timing { seconds, ..direction.timing };
        let plan = Plan::new(tempo, progress, timing, direction.beat, to_read);
        (plan, Slides { cameras, still_ticks })
    }
}
