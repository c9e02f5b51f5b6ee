//! Position += velocity, at a fixed rate: `cargo run --example bouncing_ball`

use kineograph::prelude::*;

/// The side of the field and the width of the ball, in pixels.
const FIELD: f32 = 300.0;
const DIAMETER: f32 = 10.0;
/// The ball's top left corner stays below this.
const WALL: f32 = FIELD - DIAMETER;
const TRAIL_STEPS: usize = 96;

#[derive(Clone, Default)]
pub struct BouncingBall {
    position: Point,
    velocity: Point,
    gravity: f32,
    bounce: f32,
    rate: f64,
    bounces: u64,
    /// Where it was at the last steps, newest first, if that is wanted.
    trail: Option<Vec<Point>>,
    /// The steps until it is back as it was thrown. A GIF of them has no seam.
    period: Option<u64>,
}

impl Scene for BouncingBall {
    const NAME: &str = "bouncing_ball";
    const TITLE: &str = "Bouncing ball";
    const WATCH: &str = "The clock times each step, however fast the screen draws.";
    const SIZE: Size = Size::new(FIELD as u32, FIELD as u32);
    const KEYS: &[Help] = &[Help::new("Drag", "throw the ball")];
    const COMMANDS: &[Help] = &[Help::new("throw X,Y VX,VY", "set position and velocity")];
    const OPTIONS: &[Flag] = &[
        Flag::value("velocity", "VX,VY", "Pixels a step").or("3,0"),
        Flag::number("gravity", 0.0..=2.0, 0.0, "What each step adds to the speed downwards"),
        Flag::number("bounce", 0.0..=1.0, 1.0, "The share of its speed that a wall gives back"),
        Flag::number("rate", 1.0..=120.0, 1000.0 / 30.0, "Steps a second"),
        Flag::switch("trail", "Leave a dot at each of the last steps"),
    ];
    const SIGHTS: &[Sight] = &[
        Sight::new("A dot for each step", "--velocity 7,4 --trail --step 96 --until 2000"),
        Sight::new("A bounce, in slow motion", "--trail --code --step 58 --until 68 --speed 0.03"),
    ];

    fn new(options: &Options) -> Result<Self> {
        let (gravity, bounce) = (options.value("gravity")?, options.value("bounce")?);
        let (rate, trail) = (options.value("rate")?, options.has("trail").then(Vec::new));
        let mut ball = Self { gravity, bounce, rate, trail, ..Self::default() };
        ball.throw(Point::new(100.0, 100.0), options.value("velocity")?)?;
        Ok(ball)
    }

    /// The clock calls this, and not the screen, so the ball is as fast on any machine.
    fn step(&mut self) {
        let before = self.position;
        self.velocity.y += self.gravity;
        self.position += self.velocity;
        note!(before, self.velocity, self.position);

        // A move into a wall is undone and turns the ball round, so it rests there for one step.
        if !(0.0..WALL).contains(&self.position.x) {
            (self.position.x, self.bounces) = (before.x, self.bounces + 1);
            self.velocity.x *= -self.bounce;
            note!(self.velocity);
        }
        if !(0.0..WALL).contains(&self.position.y) {
            (self.position.y, self.bounces) = (before.y, self.bounces + 1);
            self.velocity.y *= -self.bounce;
            note!(self.velocity);
        }
        if let Some(trail) = &mut self.trail {
            trail.insert(0, before);
            trail.truncate(TRAIL_STEPS);
        }
    }

    /// The screen calls this. A frame falls between two steps, and so does the ball.
    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let to_middle = Point::new(DIAMETER, DIAMETER) / 2.0;
        let mut next = self.clone();
        next.step();
        let middle = self.position.mix(next.position, frame.between) + to_middle;
        canvas.rect(frame.stage, Color::BLACK);
        canvas.circle(middle, DIAMETER / 2.0, Color::hex(0xFF0000));
        for (age, &dot) in self.trail.iter().flatten().enumerate() {
            let youth = 1.0 - age as f32 / TRAIL_STEPS as f32;
            let color = Color::from_hue(20.0 - 2.0 * age as f32).faded(0.25 + 0.75 * youth);
            canvas.circle(dot + to_middle, 1.0 + 1.6 * youth, color);
        }
        if let Some((from, to)) = frame.drag {
            canvas.arrow(from, to, 1.0, Color::WHITE.faded(0.7));
        }
    }

    fn input(&self, input: &Input, _: Rect) -> Response {
        let &Input::Release(from, to) = input else { return Response::Ignored };
        let [x, y] = [from.x, from.y].map(|at| (at - DIAMETER / 2.0).clamp(0.0, WALL - 1.0) as i32);
        // A drag of ten pixels gives one pixel a step. A mere click would stop the ball dead.
        match [to.x - from.x, to.y - from.y].map(|pull| (pull / 10.0).round() as i32) {
            [0, 0] => Response::Handled,
            [across, down] => Response::run(format!("throw {x},{y} {across},{down}")),
        }
    }

    fn command(&mut self, command: &Command) -> Result<Outcome> {
        self.throw(command.argument(0)?, command.argument(1)?)?;
        Ok(Outcome::edit().playing(true))
    }

    fn pace(&self) -> f64 {
        self.rate
    }

    fn progress(&self) -> Progress {
        self.period.map_or(Progress::Endless(300), Progress::Loop)
    }

    fn moments(&self) -> Vec<(&'static str, u64)> {
        vec![("bounce", self.bounces)]
    }

    fn report(&self, report: &mut Report) {
        report.field("x", self.position.x);
        report.field("y", self.position.y);
    }
}

impl BouncingBall {
    fn throw(&mut self, position: Point, velocity: Point) -> Result {
        let is_too_fast = velocity.x.abs().max(velocity.y.abs()) > WALL;
        if is_too_fast || !Rect::new(0.0, 0.0, WALL, WALL).contains(position) {
            return Err(format!("the ball's position and velocity must be within {WALL}").into());
        }
        (self.position, self.velocity) = (position, velocity);
        let mut ahead = Self { trail: None, ..*self };
        self.period = (1..=2000).find(|_| {
            ahead.step();
            (ahead.position, ahead.velocity) == (position, velocity)
        });
        Ok(())
    }
}

fn main() -> ExitCode {
    kineograph::run::<BouncingBall>()
}
