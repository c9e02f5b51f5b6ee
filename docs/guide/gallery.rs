use kineograph::prelude::*;
use kineograph::trace::{Algorithm, Bars, Trace, Traced};

/// A dot that goes half of the way that is left, at each step.
#[derive(Clone)]
struct HalfWay {
    left: f32,
}

impl Scene for HalfWay {
    const TITLE: &str = "Half of the way";
    const WATCH: &str = "It never arrives, but it is soon close.";

    fn new(_: &Options) -> Result<Self> {
        Ok(Self { left: 256.0 })
    }

    fn step(&mut self) {
        self.left /= 2.0;
        note!(self.left);
    }

    fn pace(&self) -> f64 {
        1.0
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        canvas.rect(frame.stage, theme::SURFACE);
        canvas.ring(Point::new(278.0, 150.0), 14.0, 2.0, theme::GUESS);
        canvas.circle(Point::new(278.0 - self.left, 150.0), 10.0, theme::ACCENT);
    }
}

struct Knockout;

impl Algorithm for Knockout {
    const NAME: &str = "knockout";
    const TITLE: &str = "A knockout";
    const WATCH: &str = "Each round leaves half of the bars in the race.";
    const OPTIONS: &[Flag] = Bars::OPTIONS;

    fn run(trace: &Trace) -> Result {
        let mut bars = Bars::from_options(trace)?;
        let mut gap = 1;
        while gap < bars.len() {
            for at in (gap..bars.len()).step_by(2 * gap) {
                if bars.less(at - gap, at) {
                    bars.swap(at - gap, at);
                }
            }
            bars.count("rounds");
            gap *= 2;
        }
        bars.step("The highest is in front.");
        Ok(())
    }
}

fn main() -> ExitCode {
    let scenes = [Listing::of::<HalfWay>(), Listing::of::<Traced<Knockout>>()];
    kineograph::run_gallery("Halves", &scenes)
}
