//! A taichi that turns: `cargo run --example taichi`. With `-- --build` it is made first.

use std::collections::VecDeque;
use std::f32::consts::PI;

use Work::{Fill, Stroke};
use kineograph::prelude::*;

const PEN_RADIUS: f32 = 1.0;
/// This, and each place and length in `TASKS`, is a share of the figure's radius.
const EYE: f32 = 0.12;

enum Work {
    /// A circle's radius, and the degrees that the pen sweeps clockwise from its top.
    Stroke(f32, f32),
    /// About how large the area is, which only sets the pace.
    Fill(f32),
}

/// What is done, how far below the middle, in how many steps, and its caption.
const TASKS: [(Work, f32, u64, &str); 7] = [
    (Stroke(1.0, 360.0), 0.0, 40, "The first stroke is the outer circle."),
    (Stroke(0.5, 180.0), -0.5, 25, "The second is the right half of a smaller circle."),
    (Stroke(0.5, -180.0), 0.5, 25, "The third is the left half of another, below it."),
    (Stroke(EYE, 360.0), -0.5, 20, "The fourth is the upper eye."),
    (Stroke(EYE, 360.0), 0.5, 20, "The fifth is the lower eye."),
    (Fill(PI * EYE * EYE), -0.5, 30, "Ink spreads in the upper eye until the stroke stops it."),
    (Fill(PI / 2.0), 0.1, 110, "A second fill floods one half, and goes round the lower eye."),
];

#[derive(Clone)]
pub struct Taichi {
    radius: f32,
    ink: Color,
    paper: Color,
    turn: i32,
    angle: i32,
    /// The index of the task under way, and the steps that it has had.
    task: (usize, u64),
    picture: Picture,
    waiting: VecDeque<(i32, i32)>,
}

impl Scene for Taichi {
    const NAME: &str = "taichi";
    const WATCH: &str = "Five strokes and two flood fills, turned a little every 40 ms.";
    const SIZE: Size = Size::new(320, 320);
    const SIGHTS: &[Sight] = &[Sight::new("How it is made", "--build --code --until 630")];
    const OPTIONS: &[Flag] = &[
        Flag::switch("build", "Show it being made before it turns").restarts(),
        Flag::whole("turn", -10..=10, 1, "Its speed, in degrees clockwise a step"),
        Flag::whole("radius", 8..=158, 100, "In pixels"),
        Flag::color("ink", Color::BLACK, "The strokes and the fills"),
        Flag::color("paper", Color::WHITE, "All the rest"),
    ];

    fn new(options: &Options) -> Result<Self> {
        let (radius, turn) = (options.value("radius")?, options.value("turn")?);
        let (ink, paper) = (options.value("ink")?, options.value("paper")?);
        let task = (if options.has("build") { 0 } else { TASKS.len() }, 0);
        let (picture, waiting) = (Picture::new(Self::SIZE, paper), VecDeque::new());
        Ok(Self { radius, ink, paper, turn, angle: 0, task, picture, waiting })
    }

    fn step(&mut self) {
        if self.task.0 < TASKS.len() {
            return self.build();
        }
        self.angle += self.turn;
        if !(0..360).contains(&self.angle) {
            self.angle = self.angle.rem_euclid(360);
        }
        note!(self.angle);
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        if self.task.0 < TASKS.len() {
            canvas.picture(&self.picture, frame.stage);
            for &(x, y) in self.waiting.iter().filter(|_| !frame.bare) {
                canvas.rect(Rect::new(x as f32, y as f32, 1.0, 1.0), theme::CONFLICT);
            }
            return;
        }
        // Turning pixels would blur them, so the finished figure is drawn from discs.
        let Self { radius, ink, paper, .. } = *self;
        let middle = frame.stage.center();
        let angle = self.angle as f32 + self.turn as f32 * frame.between;
        let up = Point::towards(angle - 90.0) * (radius / 2.0);
        canvas.rect(frame.stage, paper);
        canvas.circle(middle, radius + PEN_RADIUS, ink);
        canvas.polygon(&canvas.arc(middle, radius - PEN_RADIUS, angle + 90.0, 180.0), paper);
        // Each colour bulges into the other, and has an eye of it.
        canvas.circle(middle + up, radius / 2.0 - PEN_RADIUS, paper);
        canvas.circle(middle - up, radius / 2.0 + PEN_RADIUS, ink);
        canvas.circle(middle + up, radius * EYE + PEN_RADIUS, ink);
        canvas.circle(middle - up, (radius * EYE - PEN_RADIUS).max(0.5), paper);
    }

    /// A short task is slowed to last three seconds, so that its caption can be read.
    fn pace(&self) -> f64 {
        TASKS.get(self.task.0).map_or(25.0, |task| (task.2 as f64 / 3.0).min(25.0))
    }

    fn progress(&self) -> Progress {
        if self.task.0 < TASKS.len() { Progress::Endless(450) } else { Progress::Loop(360) }
    }

    fn moments(&self) -> Vec<(&'static str, u64)> {
        let strokes =
            TASKS[..self.task.0].iter().filter(|task| matches!(task.0, Stroke(..))).count();
        vec![("stroke", strokes as u64), ("fill", (self.task.0 - strokes) as u64)]
    }

    fn report(&self, report: &mut Report) {
        let turning = "Each step adds to the angle, and the figure is drawn afresh at that angle.";
        report.field("angle", self.angle);
        report.field("caption", TASKS.get(self.task.0).map_or(turning, |task| task.3));
    }
}

impl Taichi {
    fn build(&mut self) {
        let (index, done) = self.task;
        let (ref work, below, steps, _) = TASKS[index];
        let (middle, center) = (Self::SIZE.rect().center(), Point::new(0.0, below));
        match *work {
            // The pen is pressed so often that it leaves no gap for a fill to leak through.
            Stroke(radius, sweep) => {
                for dab in 0..=64 {
                    let angle = sweep * (done as f32 + dab as f32 / 64.0) / steps as f32 - 90.0;
                    let tip = middle + (center + Point::towards(angle) * radius) * self.radius;
                    self.picture.dab(tip, PEN_RADIUS, self.ink);
                    note!(tip);
                }
            }
            Fill(area) => {
                if done == 0 {
                    let Point { x, y } = middle + center * self.radius;
                    self.waiting = VecDeque::from([(x.ceil() as i32, y.ceil() as i32)]);
                }
                let share = (area * self.radius.powi(2) / steps as f32).ceil() as usize;
                self.fill(if done + 1 < steps { share } else { Self::SIZE.area() });
            }
        }
        self.task = if done + 1 < steps { (index, done + 1) } else { (index + 1, 0) };
    }

    /// Inks up to so many `pixels`, nearest first. It stops at all that is not bare paper.
    fn fill(&mut self, mut pixels: usize) {
        while pixels > 0 {
            let Some((x, y)) = self.waiting.pop_front() else { return };
            if self.picture.get(x as u32, y as u32) == Some(self.paper) {
                self.picture.set(x as u32, y as u32, self.ink);
                note!(x, y);
                self.waiting.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
                pixels -= 1;
            }
        }
    }
}

fn main() -> ExitCode {
    kineograph::run::<Taichi>()
}
