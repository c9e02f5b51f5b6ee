//! The scene that is nothing but the console.

use kineograph::{Canvas, Frame, Help, Options, Point, Result, Scene, Stage};
use kineograph::{TextStyle, theme};

/// The console that every scene can drop down, alone and always open.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ConsoleScene;

impl Scene for ConsoleScene {
    const NAME: &'static str = "console";
    const TITLE: &'static str = "Console";
    const WATCH: &'static str =
        "A small interpreter that keeps its last 50 lines: try time, date or help.";
    const KEYS: &'static [Help] = &[
        Help::new("Tab", "complete a command"),
        Help::new("↑ ↓", "recall earlier commands"),
        Help::new("PgUp PgDn", "scroll"),
    ];

    fn new(_: &Options) -> Result<Self> {
        Ok(Self)
    }

    fn step(&mut self) {}

    fn pace(&self) -> f64 {
        0.0
    }

    fn stage(&self) -> Stage {
        Stage::Console
    }

    /// This is only for a thumbnail. The application draws the real console.
    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        if !frame.bare {
            return;
        }
        canvas.rounded_rect(frame.stage, 8.0, theme::BACKGROUND);
        let mut pen = Point::new(28.0, 48.0);
        for command in ["time", "date", "redirect log.txt", "help", "exit"] {
            canvas.text("›", pen, TextStyle::new(26.0, theme::ACCENT).bold());
            canvas.text(command, pen + Point::new(24.0, 0.0), TextStyle::new(26.0, theme::TEXT));
            pen.y += 48.0;
        }
    }
}
