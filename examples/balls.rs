//! Balls under gravity: `cargo run --example balls`. This is the whole program, so copy it.

use kineograph::prelude::*;

const RADIUS: f32 = 7.0;

#[derive(Clone)]
pub struct Balls {
    /// Each one's position and velocity. The stage is 300 by 300, unless you give a `SIZE`.
    balls: Vec<(Point, Point)>,
    gravity: f32,
}

impl Scene for Balls {
    const NAME: &str = "balls";
    const WATCH: &str = "Gravity adds to a velocity, and that to a position. Click to add a ball.";
    const OPTIONS: &[Flag] = &[
        Flag::whole("count", 0..=1000, 20, "How many balls there are at first"),
        Flag::number("gravity", -2.0..=2.0, 0.2, "What each step adds to the speed downwards"),
        Flag::seed("seed", 1, "Where they start"),
    ];

    fn new(options: &Options) -> Result<Self> {
        let (mut balls, mut dice) = (Vec::new(), Dice::new(options.value("seed")?));
        for _ in 0..options.value("count")? {
            let position = Self::SIZE.rect().at(dice.range(0.1..0.9), dice.range(0.1..0.5));
            balls.push((position, Point::towards(dice.range(0.0..360.0)) * 3.0));
        }
        Ok(Self { balls, gravity: options.value("gravity")? })
    }

    fn step(&mut self) {
        for (position, velocity) in &mut self.balls {
            velocity.y += self.gravity;
            let next = *position + *velocity;
            *position = Self::SIZE.rect().inset(RADIUS).nearest(next);
            note!(position);
            // A wall that was in the way turns the ball round, and takes a little of its speed.
            if position.x != next.x {
                velocity.x *= -0.95;
                note!(velocity);
            }
            if position.y != next.y {
                velocity.y *= -0.95;
                note!(velocity);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        canvas.rect(frame.stage, theme::SURFACE);
        for (number, &(position, _)) in self.balls.iter().enumerate() {
            canvas.circle(position, RADIUS, Color::from_hue(47.0 * number as f32));
        }
    }

    fn react(&mut self, gesture: Gesture) -> bool {
        let Gesture::Click(position) = gesture else { return false };
        self.balls.push((position, Point::new(2.0, -3.0)));
        true
    }

    fn report(&self, report: &mut Report) {
        report.field("balls", Vec::from_iter(self.balls.iter().map(|ball| ball.0)));
    }
}

fn main() -> ExitCode {
    kineograph::run::<Balls>()
}
