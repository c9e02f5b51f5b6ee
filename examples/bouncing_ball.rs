//! Position += velocity, at a fixed rate: `cargo run --example bouncing_ball`

use kineograph::{Canvas, Color, Command, Error, Flag, Frame, Help, Input, Options, Outcome};
use kineograph::{Pair, Panel, Point, Progress, Rect, Report, Response, Result, Scene, theme};

/// The ball is 10 pixels across, so on a field of 300 its corner stays below this.
const WALL: i32 = 290;

/// The motion in one dimension: pixels, and pixels a step.
#[derive(Clone, Copy)]
struct Axis {
    position: i32,
    velocity: i32,
}

impl Axis {
    fn new(position: i32, velocity: i32) -> Result<Self> {
        let valid = (0..WALL).contains(&position) && (-WALL..=WALL).contains(&velocity);
        let limits = "the ball's position must be from 0 to 289, and its velocity from -290 to 290";
        valid.then_some(Self { position, velocity }).ok_or(Error::new(limits))
    }

    /// A move into a wall is undone and turns the ball round, so it rests there for one step.
    fn moved(self) -> Self {
        match self.position + self.velocity {
            position @ 0..WALL => Self { position, ..self },
            _ => Self { velocity: -self.velocity, ..self },
        }
    }

    /// The steps until the motion repeats.
    fn period(self) -> u64 {
        let stops = |speed: i32| (WALL - 1 - self.position % speed) / speed + 1;
        if self.velocity == 0 { 1 } else { 2 * stops(self.velocity.abs()) as u64 }
    }
}

#[derive(Clone)]
pub struct BouncingBall {
    x: Axis,
    y: Axis,
}

impl Scene for BouncingBall {
    const NAME: &'static str = "bouncing_ball";
    const TITLE: &'static str = "Bouncing ball";
    const WATCH: &'static str = "One step every 30 ms, however fast the screen draws.";
    const OPTIONS: &'static [Flag] =
        &[Flag::value("velocity", "VX,VY", "Pixels a step [default: 3,0]")];
    const COMMANDS: &'static [Help] = &[Help::new("throw X,Y VX,VY", "set position and velocity")];
    const KEYS: &'static [Help] = &[Help::new("Drag", "throw the ball")];

    fn new(options: &Options) -> Result<Self> {
        let Pair(across, down) = options.get("velocity")?.unwrap_or(Pair(3, 0));
        Ok(Self { x: Axis::new(100, across)?, y: Axis::new(100, down)? })
    }

    fn step(&mut self) {
        (self.x, self.y) = (self.x.moved(), self.y.moved());
    }

    fn pace(&self) -> f64 {
        1000.0 / 30.0
    }

    fn progress(&self) -> Progress {
        Progress::Loop(self.x.period() * self.y.period())
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        // A frame falls between two steps, so the ball is drawn part of the way to the next.
        let middle = |axis: Axis| {
            let (here, next) = (axis.position as f32, axis.moved().position as f32);
            here + (next - here) * frame.between + 5.0
        };
        let (ball, aim) = frame.drag.unzip();
        let ball = ball.unwrap_or(Point::new(middle(self.x), middle(self.y)));
        canvas.rect(frame.stage, Color::BLACK);
        canvas.arrow(ball, aim.unwrap_or(ball), 1.0, theme::MUTED);
        canvas.circle(ball, 5.0, Color::hex(0xFF0000));
    }

    fn panel(&self, panel: &mut Panel, frame: &Frame) {
        let (steps, frames) = frame.measured.map(|rates| (rates.steps, rates.frames)).unzip();
        let rate = |rate: Option<f64>| rate.map_or("–".into(), |rate| format!("{rate:.1}"));
        let pair = |x: i32, y: i32| format!("{x}, {y}");
        panel.caption("Each step adds the velocity to the position. Steps keep the clock's time; frames only show where the ball has got to.", 0);
        panel.counters(&[("steps a second", rate(steps)), ("frames a second", rate(frames))]);
        panel.counters(&[
            ("position", pair(self.x.position, self.y.position)),
            ("velocity", pair(self.x.velocity, self.y.velocity)),
        ]);
        panel.tip("Drag on the field to throw the ball.");
    }

    fn report(&self, report: &mut Report) {
        report.field("x", self.x.position);
        report.field("y", self.y.position);
    }

    fn input(&self, input: &Input, _: Rect) -> Response {
        let &Input::Release(from, to) = input else { return Response::Ignored };
        let [x, y] = [from.x, from.y].map(|middle| (middle as i32 - 5).clamp(0, WALL - 1));
        let [across, down] =
            [to.x - from.x, to.y - from.y].map(|pull| (pull / 10.0).round() as i32);
        Response::Run(format!("throw {x},{y} {across},{down}"))
    }

    fn command(&mut self, command: &Command) -> Result<Outcome> {
        let (Pair(x, y), Pair(across, down)) = (command.argument(0)?, command.argument(1)?);
        (self.x, self.y) = (Axis::new(x, across)?, Axis::new(y, down)?);
        Ok(Outcome::edit().playing(true))
    }
}

fn main() -> std::process::ExitCode {
    kineograph::run::<BouncingBall>()
}
