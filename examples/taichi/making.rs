//! The post's way to make a taichi: five strokes with a pen, then two flood fills.

use std::f32::consts::PI;

use kineograph::fill::{Connect, Flood, Mask, Method, Pixel};
use kineograph::{Canvas, Color, Frame, Picture, Point, theme};

use super::{CENTER, EYE, HALF_PEN, SIZE};

/// Lengths are shares of the taichi's radius, and `down` counts from its centre.
#[derive(Clone, Copy)]
enum Task {
    /// Degrees clockwise from pointing right.
    Stroke { down: f32, radius: f32, start: f32, sweep: f32 },
    /// `area` is a little more than it will fill, which sets its pace.
    Fill { down: f32, area: f32 },
}

/// Each task, the steps that it takes, and its caption.
const TASKS: [(Task, u64, &str); 7] = [
    (
        Task::Stroke { down: 0.0, radius: 1.0, start: -90.0, sweep: 360.0 },
        40,
        "Stroke 1 of 5: the outer circle.",
    ),
    (
        Task::Stroke { down: -0.5, radius: 0.5, start: -90.0, sweep: 180.0 },
        25,
        "Stroke 2 of 5: the right half of a circle half as wide.",
    ),
    (
        Task::Stroke { down: 0.5, radius: 0.5, start: -90.0, sweep: -180.0 },
        25,
        "Stroke 3 of 5: the left half of another, below it.",
    ),
    (
        Task::Stroke { down: -0.5, radius: EYE, start: -90.0, sweep: 360.0 },
        20,
        "Stroke 4 of 5: the upper eye.",
    ),
    (
        Task::Stroke { down: 0.5, radius: EYE, start: -90.0, sweep: 360.0 },
        20,
        "Stroke 5 of 5: the lower eye.",
    ),
    (
        Task::Fill { down: -0.5, area: PI * EYE * EYE },
        30,
        "Fill 1 of 2: black spreads from the middle of the upper eye until the stroke stops it.",
    ),
    (
        Task::Fill { down: 0.1, area: PI / 2.0 },
        110,
        "Fill 2 of 2: from just below the centre it floods one half, and goes round the lower eye.",
    ),
];

#[derive(Clone)]
pub struct Build {
    radius: f32,
    picture: Picture,
    /// The index of the task under way, and the steps that it has had.
    task: usize,
    done: u64,
    flood: Option<Flood>,
    pub filled: u64,
}

impl Build {
    pub const STEPS: u64 = 270;

    pub fn new(radius: f32) -> Self {
        let picture = Picture::new(SIZE, Color::WHITE);
        Self { radius, picture, task: 0, done: 0, flood: None, filled: 0 }
    }

    pub fn is_done(&self) -> bool {
        self.task == TASKS.len()
    }

    pub fn caption(&self) -> &'static str {
        TASKS[self.task].2
    }

    pub fn step(&mut self) {
        let (task, steps, _) = TASKS[self.task];
        let last = self.done + 1 == steps;
        match task {
            Task::Stroke { .. } => (0..=64).for_each(|part| self.press_pen(part as f32 / 64.0)),
            Task::Fill { down, area } => {
                let share = (area * self.radius.powi(2) / steps as f32).ceil() as usize;
                self.fill(down, if last { usize::MAX } else { share });
            }
        }
        self.done += 1;
        if last {
            (self.task, self.done, self.flood) = (self.task + 1, 0, None);
        }
    }

    /// Where the pen is, `between` this step and the next.
    fn pen(&self, between: f32) -> Option<Point> {
        let (Task::Stroke { down, radius, start, sweep }, steps, _) = TASKS[self.task] else {
            return None;
        };
        let angle = start + sweep * (self.done as f32 + between) / steps as f32;
        Some(CENTER + (Point::new(0.0, down) + Point::towards(angle) * radius) * self.radius)
    }

    fn press_pen(&mut self, between: f32) {
        let Some(pen) = self.pen(between) else { return };
        for y in (pen.y - HALF_PEN) as u32..=(pen.y + HALF_PEN) as u32 {
            for x in (pen.x - HALF_PEN) as u32..=(pen.x + HALF_PEN) as u32 {
                if (Point::new(x as f32 + 0.5, y as f32 + 0.5) - pen).length() <= HALF_PEN {
                    self.picture.set(x, y, Color::BLACK);
                }
            }
        }
    }

    fn fill(&mut self, down: f32, pixels: usize) {
        let flood = self.flood.get_or_insert_with(|| {
            let white =
                Mask::from_fn(SIZE, |at| self.picture.get(at.x, at.y) == Some(Color::WHITE));
            let start =
                Pixel { x: CENTER.x as u32, y: (CENTER.y + down * self.radius).ceil() as u32 };
            Flood::new(white, start, Method::Queue, Connect::Four)
        });
        for Pixel { x, y } in flood.take(pixels) {
            self.picture.set(x, y, Color::BLACK);
            self.filled += 1;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let mut picture = self.picture.clone();
        for Pixel { x, y } in self.flood.iter().flat_map(Flood::frontier).filter(|_| !frame.bare) {
            picture.set(x, y, theme::CONFLICT);
        }
        canvas.picture(&picture, frame.stage);
        if let Some(pen) = self.pen(frame.between).filter(|_| !frame.bare) {
            canvas.circle(pen, 3.0, theme::CONFLICT);
        }
    }
}
