//! What the commands do to the picture and its fills.

use std::path::Path;

use kineograph::{Color, Outcome, Pair, Result, Viewport};

use super::commands::Order;
use super::mask::Pixel;
use super::run::Run;
use super::scene::{FirstFill, FloodFill, Origin};
use super::settings::Settings;

impl FloodFill {
    fn start_over(&mut self, first: FirstFill) {
        *self = Self::at_start(first, self.camera.clone());
    }

    pub(super) fn change_picture(&mut self, origin: Origin) -> Result<Outcome> {
        self.start_over(FirstFill::load(origin, self.settings)?);
        self.camera.get_mut().viewport = Viewport::default();
        Ok(Outcome::restart().playing(!self.is_waiting()))
    }

    /// Goes to step 0 with the settings that are on screen, and keeps all that was done after it.
    pub(super) fn restart(&mut self) -> Outcome {
        let (first, mut settings) = (FirstFill::clone(&self.first), self.settings);
        if self.has_later_fill {
            // Other rules would change what the earlier fills covered, and a colour that a later
            // fill has used is that fill's.
            let is_used = settings.color == self.run.color;
            let color = if is_used { first.settings.color } else { settings.color };
            settings = Settings { methods: settings.methods, color, ..first.settings };
        }
        if settings == first.settings {
            return Outcome::look().at(0);
        }
        self.start_over(FirstFill { settings, ..first });
        Outcome::restart().keeping_future(0)
    }

    /// Finishes the present fill, and starts another.
    pub(super) fn fill_from(&mut self, start: Pixel, color: Color) -> Outcome {
        if !self.is_only_offered() {
            let (finished, painted) = self.run.finished();
            self.painting.paint(&finished.painted, self.run.color);
            self.earlier.painted += painted;
            self.earlier.peak_frontier = self.totals().peak_frontier.max(finished.peak_waiting);
        }
        self.untouched = false;
        self.has_later_fill = true;
        self.settings.color = color;
        self.start_fill(start, color);
        // With its colour spelled out, a colour that is chosen earlier cannot change this fill.
        let spelled_out = Order::Fill(Pair(start.x.into(), start.y.into()), Some(color));
        Outcome::edit().playing(true).logged_as(spelled_out)
    }

    fn start_fill(&mut self, start: Pixel, color: Color) {
        self.run = Run::new(&self.painting, start, Settings { color, ..self.settings });
    }

    pub(super) fn draw_wall(&mut self, corners: &[Pixel]) -> Outcome {
        self.keep_begun_fill();
        let wall = self.painting.add_wall(corners);
        self.untouched = false;
        self.start_fill(self.run.start_beside(&wall), self.run.color);
        Outcome::edit().playing(!self.is_waiting())
    }

    /// Runs the present fill again with other settings. What was done later is kept, and is put
    /// off by the steps that this fill has to make up.
    pub(super) fn fill_again(&mut self) -> Outcome {
        self.keep_begun_fill();
        let outcome = if self.untouched {
            let is_asked_for =
                self.first.is_asked_for || (self.is_asked_for && self.first.origin.is_file());
            let settings = self.settings;
            self.start_over(FirstFill { settings, is_asked_for, ..FirstFill::clone(&self.first) });
            Outcome::restart().keeping_future(0)
        } else {
            let lost_steps = self.run.painted;
            self.start_fill(self.run.start, self.run.color);
            Outcome::edit().keeping_future(lost_steps)
        };
        outcome.playing(!self.is_waiting())
    }

    /// A fill that has been played is wanted, even once it is back at its first pixel.
    fn keep_begun_fill(&mut self) {
        self.is_asked_for = !self.is_only_offered();
    }

    /// Whether nobody has chosen the present fill, by saying where it starts or by playing it.
    fn is_only_offered(&self) -> bool {
        !self.is_asked_for && !self.has_later_fill && self.run.painted == 0
    }

    /// Whether a user's picture waits for a click.
    pub(super) fn is_waiting(&self) -> bool {
        self.first.origin.is_file() && self.is_only_offered()
    }

    /// Whether a click on `pixel` would only paint what this fill paints, as the second click of
    /// a double click would.
    pub(super) fn is_being_painted(&self, pixel: Pixel) -> bool {
        let is_painted =
            pixel == self.run.start || self.run.lanes[0].filler.painted.contains(pixel);
        is_painted && self.settings.color == self.run.color && !self.is_waiting()
    }

    pub(super) fn save_picture(&self) -> Outcome {
        let mut painting = self.painting.clone();
        if !self.is_waiting() {
            painting.paint(&self.run.finished().0.painted, self.run.color);
        }
        let name = match &self.first.origin {
            Origin::Preset(preset) => preset.name().into(),
            Origin::File(path) => Path::new(path).file_stem().unwrap_or_default().to_string_lossy(),
        };
        Outcome::save_picture(format!("{name}-filled"), painting.flattened())
    }
}
