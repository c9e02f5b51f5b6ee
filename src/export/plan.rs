//! Which step each frame of an animation shows, and for how long.

use crate::player::Target;
use crate::scene::{Frame, Progress, Rates};

/// Unless a length is asked for, a run is sped up to fit this many seconds. One that ends has a
/// story to tell, and gets longer.
const LONGEST: f64 = 40.0;
const LONGEST_ENDLESS: f64 = 20.0;
pub const HOLD: f64 = 2.0;
const USUAL_GIF_FPS: f64 = 25.0;
/// A time-lapse has no motion to keep smooth, and every frame adds to a GIF's size.
const TIME_LAPSE_FPS: f64 = 10.0;
/// An endless run of more seconds than this is one.
const TIME_LAPSE_FROM: f64 = 4.0 * LONGEST_ENDLESS;
const USUAL_VIDEO_FPS: u8 = 30;
/// A GIF counts in hundredths of a second, and browsers show a frame for at least two.
const GIF_TICKS: u64 = 100;
pub const MOST_GIF_FPS: u8 = 50;

#[derive(Clone, Copy, Debug, Default)]
pub struct Timing {
    pub until: Option<Target>,
    pub seconds: Option<f64>,
    pub fps: Option<u8>,
}

/// How a file counts time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    /// Each frame says how long it stays.
    Gif,
    /// This many frames a second, so one that stays is repeated.
    Steady(u8),
}

impl Beat {
    pub fn steady(timing: Timing) -> Self {
        Self::Steady(timing.fps.unwrap_or(USUAL_VIDEO_FPS))
    }

    pub fn ticks_a_second(self) -> f64 {
        match self {
            Self::Gif => GIF_TICKS as f64,
            Self::Steady(fps) => fps.into(),
        }
    }

    pub fn ticks(self, seconds: f64) -> u64 {
        (seconds * self.ticks_a_second()).round() as u64
    }

    /// One of `count` parts of `seconds`. Each is of whole ticks, and together they are all of it.
    pub fn part(self, seconds: f64, index: usize, count: usize) -> f64 {
        let start = |index: usize| self.ticks(seconds * index as f64 / count as f64);
        (start(index + 1) - start(index)) as f64 / self.ticks_a_second()
    }

    fn ticks_a_frame(self) -> u64 {
        if self == Self::Gif { GIF_TICKS / u64::from(MOST_GIF_FPS) } else { 1 }
    }
}

/// When a run reaches its steps in a window: pairs of a step and seconds, straight between them.
#[derive(Clone, Debug)]
pub struct Tempo {
    marks: Vec<(u64, f64)>,
    /// Steps a second from the last mark on.
    rate: f64,
}

impl Tempo {
    pub fn new(step: u64, rate: f64) -> Self {
        Self { marks: vec![(step, 0.0)], rate }
    }

    pub fn first_step(&self) -> u64 {
        self.marks[0].0
    }

    fn end(&self) -> (u64, f64) {
        self.marks[self.marks.len() - 1]
    }

    pub fn last_step(&self) -> u64 {
        self.end().0
    }

    /// Where to look at the pace next: at every step early on, and ever less often.
    pub fn next_step(&self) -> u64 {
        self.last_step() + 1 + (self.last_step() - self.marks[0].0) / 500
    }

    /// Notes that from `step` on the run goes at `rate`.
    pub fn reach(&mut self, step: u64, rate: f64) {
        let (last, seconds) = self.end();
        self.marks.push((step, seconds + (step - last) as f64 / self.rate));
        self.rate = rate;
    }

    /// The position in steps after `share` of the time, and the steps a second there.
    fn at(&self, share: f64) -> (f64, f64) {
        let seconds = self.end().1 * share;
        let after = self.marks.partition_point(|mark| mark.1 <= seconds).min(self.marks.len() - 1);
        let ((from, start), (to, end)) = (self.marks[after - 1], self.marks[after]);
        let rate = (to - from) as f64 / (end - start);
        (from as f64 + (seconds - start) * rate, rate)
    }
}

#[derive(Debug)]
pub struct Plan {
    tempo: Tempo,
    /// The frames that move. A held one follows them, unless the run loops.
    frames: u64,
    /// The time that the moving frames take, and the hold, in the beat's ticks.
    beat: Beat,
    moving: u64,
    hold: Option<u64>,
}

impl Plan {
    /// Unless a length is asked for, the last frame stays until the whole has lasted `least_seconds`.
    pub fn new(
        tempo: Tempo,
        progress: Progress,
        options: Timing,
        beat: Beat,
        least_seconds: f64,
    ) -> Self {
        let (steps, natural) = (tempo.last_step() - tempo.marks[0].0, tempo.end().1.max(1.0));
        let loops = matches!(progress, Progress::Loop(period) if steps > 0 && steps.is_multiple_of(period))
            && least_seconds == 0.0;
        let is_endless = matches!(progress, Progress::Endless(_));
        let longest = if is_endless { LONGEST_ENDLESS } else { LONGEST };
        let (seconds, hold) = match options.seconds {
            _ if steps == 0 => (0.0, options.seconds.unwrap_or(HOLD.max(least_seconds))),
            Some(seconds) if loops => (seconds, 0.0),
            Some(seconds) => (seconds - HOLD.min(seconds / 5.0), HOLD.min(seconds / 5.0)),
            None => (natural.min(longest), HOLD.max(least_seconds - natural.min(longest))),
        };
        // A frame for each step is smoothest, where browsers can show that many.
        let own = Some(steps as f64 / seconds).filter(|fps| loops && (20.0..=50.0).contains(fps));
        let is_time_lapse = is_endless && options.seconds.is_none() && natural > TIME_LAPSE_FROM;
        let usual = if is_time_lapse { TIME_LAPSE_FPS } else { USUAL_GIF_FPS };
        let fps = match beat {
            Beat::Gif => options.fps.map(f64::from).or(own).unwrap_or(usual),
            Beat::Steady(fps) => fps.into(),
        };
        // The held frame takes its time from the others, however short the whole is.
        let held = if loops { 0 } else { beat.ticks_a_frame() };
        let room = beat.ticks(seconds + hold).saturating_sub(held);
        let moving = beat.ticks(seconds).min(room).max(steps.min(1) * beat.ticks_a_frame());
        let frames =
            ((seconds * fps).round() as u64).clamp(steps.min(1), moving / beat.ticks_a_frame());
        let hold = beat.ticks(seconds + hold).saturating_sub(moving).max(beat.ticks_a_frame());
        Self { tempo, frames, beat, moving, hold: (!loops).then_some(hold) }
    }

    pub fn length(&self) -> u64 {
        self.frames + u64::from(self.hold.is_some())
    }

    pub fn ticks(&self) -> u64 {
        self.moving + self.hold.unwrap_or(0)
    }

    /// What frame `index` shows, and for how many ticks.
    pub fn frame(&self, index: u64) -> (Frame, u64) {
        if index == self.frames {
            return (Frame::still(self.tempo.last_step()), self.hold.unwrap_or(0));
        }
        let seconds = self.moving as f64 / self.beat.ticks(1.0) as f64;
        let (position, rate) = self.tempo.at(index as f64 / self.frames as f64);
        // Rounding must not leave a frame a hair short of its step.
        let position = (position * 4096.0).round() / 4096.0;
        let rates = Rates {
            steps: rate * self.tempo.end().1 / seconds,
            frames: self.frames as f64 / seconds,
        };
        // An ease that lasts under two frames would only look like a flicker.
        let eases = rates.steps * 2.0 < rates.frames;
        let frame = Frame {
            between: position.fract() as f32,
            rate: rates.steps,
            measured: Some(rates),
            age: if eases { (position.fract() / rates.steps) as f32 } else { f32::INFINITY },
            ..Frame::still(position as u64)
        };
        let start = |index: u64| self.moving * index / self.frames;
        (frame, start(index + 1) - start(index))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_lapse_has_fewer_frames_unless_its_length_is_asked_for() {
        let frames = |steps, seconds| {
            let mut tempo = Tempo::new(0, 10.0);
            tempo.reach(steps, 10.0);
            let timing = Timing { seconds, ..Timing::default() };
            Plan::new(tempo, Progress::Endless(steps), timing, Beat::Gif, 0.0).frames
        };
        assert_eq!(
            [frames(200, None), frames(2000, None), frames(2000, Some(22.0))],
            [500, 200, 500]
        );
    }

    #[test]
    fn a_slow_step_gets_its_share_of_the_frames() {
        let mut tempo = Tempo::new(0, 5.0);
        (1..=6).for_each(|step| tempo.reach(step, if step == 2 { 1.0 } else { 5.0 }));
        let plan = Plan::new(tempo, Progress::Running, Timing::default(), Beat::Gif, 0.0);
        let showing = |step| (0..plan.length()).filter(|&i| plan.frame(i).0.step == step).count();
        assert_eq!([0, 1, 2, 3, 6].map(showing), [5, 5, 25, 5, 1]);
    }
}
