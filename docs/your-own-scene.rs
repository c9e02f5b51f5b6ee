use kineograph::{Canvas, Frame, Options, Progress, Rect, Result, Scene, theme};

/// Gnome sort: step right while the bars are in order; otherwise swap them and step left.
#[derive(Clone)]
struct Sort {
    bars: Vec<u16>,
    at: usize,
}

impl Scene for Sort {
    const NAME: &'static str = "sort";
    const TITLE: &'static str = "Gnome sort";
    const WATCH: &'static str = "The yellow bar sinks left until it is in order.";

    fn new(_: &Options) -> Result<Self> {
        Ok(Self { bars: (1..=30).map(|n| n * 17 % 31).collect(), at: 0 })
    }

    fn step(&mut self) {
        if self.at > 0 && self.bars[self.at - 1] > self.bars[self.at] {
            self.bars.swap(self.at - 1, self.at);
            self.at -= 1;
        } else {
            self.at += 1;
        }
    }

    fn progress(&self) -> Progress {
        if self.at == self.bars.len() { Progress::Finished } else { Progress::Running }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Frame) {
        for (index, &bar) in self.bars.iter().enumerate() {
            let (x, height) = (index as f32 * 10.0, f32::from(bar) * 10.0);
            let color = if index == self.at { theme::GUESS } else { theme::ACCENT };
            canvas.rect(Rect::new(x, 300.0 - height, 9.0, height), color);
        }
    }
}

fn main() -> std::process::ExitCode {
    kineograph::run::<Sort>()
}
