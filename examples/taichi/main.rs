//! A taichi that turns one degree every 40 ms: `cargo run --example taichi`
//!
//! With `-- --build` it is first made as the post makes it; see `making.rs` beside this file.

mod making;

use kineograph::{Button, Canvas, Color, Command, Error, Flag, Frame, Help, Options, Outcome};
use kineograph::{Panel, Point, Progress, Report, Result, Scene, Size};
use making::Build;

const SIZE: Size = Size::new(320, 320);
const CENTER: Point = Point::new(160.0, 160.0);
/// An eye's radius, as a share of the whole's.
const EYE: f32 = 0.12;
/// Half the width of the post's pen.
const HALF_PEN: f32 = 1.0;

#[derive(Clone)]
pub struct Taichi {
    radius: f32,
    /// Degrees clockwise.
    angle: u16,
    build: Option<Build>,
}

impl Taichi {
    fn building(&self) -> Option<&Build> {
        self.build.as_ref().filter(|build| !build.is_done())
    }
}

impl Scene for Taichi {
    const NAME: &'static str = "taichi";
    const TITLE: &'static str = "Taichi";
    const WATCH: &'static str = "Five strokes and two flood fills, turning one degree every 40 ms.";
    const OPTIONS: &'static [Flag] = &[
        Flag::switch("build", "Show it being made before it turns"),
        Flag::value("radius", "N", "In pixels, from 8 to 158 [default: 100]"),
    ];
    const COMMANDS: &'static [Help] = &[Help::new("build", "start again, and show it being made")];

    fn new(options: &Options) -> Result<Self> {
        let radius = options.get::<i64>("radius")?.unwrap_or(100) as f32;
        if !(8.0..=158.0).contains(&radius) {
            return Err(Error::new(format!("--radius {radius}: the panel fits from 8 to 158")));
        }
        Ok(Self { radius, angle: 0, build: options.has("build").then(|| Build::new(radius)) })
    }

    fn step(&mut self) {
        match &mut self.build {
            Some(build) if !build.is_done() => build.step(),
            _ => self.angle = (self.angle + 1) % 360,
        }
    }

    fn pace(&self) -> f64 {
        1000.0 / 40.0
    }

    fn progress(&self) -> Progress {
        if self.build.is_some() {
            Progress::Endless(Build::STEPS + 180)
        } else {
            Progress::Loop(360)
        }
    }

    fn size(&self) -> Size {
        SIZE
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        if let Some(build) = self.building() {
            return build.draw(canvas, frame);
        }
        // Drawn afresh at each angle from discs, so it is smooth at any size.
        let (radius, angle) = (self.radius, f32::from(self.angle) + frame.between);
        let up = Point::towards(angle - 90.0) * (radius / 2.0);
        canvas.rect(frame.stage, Color::WHITE);
        canvas.circle(CENTER, radius + HALF_PEN, Color::BLACK);
        canvas.polygon(&canvas.arc(CENTER, radius - HALF_PEN, angle + 90.0, 180.0), Color::WHITE);
        canvas.circle(CENTER + up, radius / 2.0 - HALF_PEN, Color::WHITE);
        canvas.circle(CENTER - up, radius / 2.0 + HALF_PEN, Color::BLACK);
        canvas.circle(CENTER + up, radius * EYE + HALF_PEN, Color::BLACK);
        canvas.circle(CENTER - up, (radius * EYE - HALF_PEN).max(0.5), Color::WHITE);
    }

    fn panel(&self, panel: &mut Panel, _: &Frame) {
        let turning = "Each step turns the figure one degree clockwise about its centre, so a whole turn takes 14.4 seconds.";
        panel.caption(self.building().map_or(turning, Build::caption), 110);
        let mut counters =
            vec![("angle", format!("{}°", self.angle)), ("radius", self.radius.to_string())];
        counters.extend(
            self.build.as_ref().map(|build| ("pixels filled", kineograph::grouped(build.filled))),
        );
        panel.counters(&counters);
        panel.buttons([Button::new("Watch it being made", "build")]);
    }

    fn report(&self, report: &mut Report) {
        report.field("angle", self.angle);
    }

    fn command(&mut self, _: &Command) -> Result<Outcome> {
        (self.angle, self.build) = (0, Some(Build::new(self.radius)));
        Ok(Outcome::restart().playing(true))
    }

    fn link(&self, options: &mut Options) {
        if self.build.is_some() {
            options.set("build", "");
        }
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.building().map_or(0, |_| 5 * (SIZE.width * SIZE.height) as usize)
    }
}

fn main() -> std::process::ExitCode {
    kineograph::run::<Taichi>()
}
