use kineograph::prelude::*;

/// A dot that chases the place of your last click.
#[derive(Clone)]
struct Chase {
    dot: Point,
    goal: Point,
}

impl Scene for Chase {
    fn new(_: &Options) -> Result<Self> {
        Ok(Self { dot: Point::new(30.0, 270.0), goal: Point::new(220.0, 80.0) })
    }

    fn step(&mut self) {
        self.dot += (self.goal - self.dot) / 20.0;
        note!(self.dot);
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        canvas.rect(frame.stage, theme::SURFACE);
        canvas.ring(self.goal, 14.0, 2.0, theme::GUESS);
        canvas.circle(self.dot, 10.0, theme::ACCENT);
    }

    fn react(&mut self, gesture: Gesture) -> bool {
        let Gesture::Click(place) = gesture else { return false };
        self.goal = place;
        true
    }
}

fn main() -> ExitCode {
    kineograph::run::<Chase>()
}
