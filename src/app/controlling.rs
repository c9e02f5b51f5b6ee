//! Hands the pointer, a paste or a file to the control of one of the scene's options.

use std::io::Read;

use super::App;
use crate::canvas::{Canvas, Point, Rect, TextStyle, theme};
use crate::platform::Orderable;
use crate::scene::flag::Kind;
use crate::scene::{Flag, Input};
use crate::{Error, Result, platform};

/// A larger file is no option's text.
const MOST_BYTES: u64 = 1 << 20;

impl App {
    pub(super) fn flag(&self, name: &str) -> Result<&'static Flag> {
        self.player.scene().options().flag(name)
    }

    /// Moves the slider of the option `name`, which lies along `track`, to the pointer.
    pub(super) fn slide(&mut self, name: &str, track: Rect, pointer: Point) -> Result {
        self.actions += 1;
        self.player.slide(self.flag(name)?, (pointer.x - track.x) / track.width);
        Ok(())
    }

    /// Gives a paste or a file to the first option that it fits.
    pub(super) fn give_to_option(&mut self, input: &Input) -> Result {
        // The control that has the keys comes first, and then the fields for text.
        let mut flags: Vec<_> = self.player.scene().options().flags.iter().collect();
        let focus = self.player.parts.controls.focus.map(|flag| flag.name);
        flags.retain(|flag| flag.has_control && !matches!(flag.kind, Kind::Switch));
        flags.order_by_key(|it| (Some(it.name) != focus, !matches!(it.kind, Kind::Text { .. })));
        if self.player.listing().runs_code {
            return Err(Error::new(
                "a drop or a paste alone runs no code; type in the call's field",
            ));
        }
        let (files, others): (Vec<&Flag>, _) = flags.iter().partition(|flag| flag.names_a_file());
        let (takers, text) = match input {
            Input::Drop(path) if !files.is_empty() => (files, path.clone()),
            Input::Drop(path) if let Some(flag) = others.iter().find(|it| it.takes_drops) => {
                (vec![*flag], path.clone())
            }
            Input::Drop(path) if !others.is_empty() => (others, read_text(path)?),
            Input::Paste(text) => (others, text.clone()),
            _ => Default::default(),
        };
        if takers.is_empty() || text.trim().is_empty() {
            return Err(Error::new("this scene has no use for that"));
        }
        self.actions += 1;
        self.toast = None;
        self.player.parts.controls = Default::default();
        let mut first_problem = None;
        for flag in takers {
            self.player.wish(flag, text.trim().to_owned());
            let Some(problem) = self.player.parts.controls.problem.take() else { return Ok(()) };
            first_problem.get_or_insert(problem);
        }
        // With no window there is no field to explain it beside.
        if let (None, Some((_, message))) = (&self.screen, &first_problem) {
            return Err(Error::new(message));
        }
        self.player.parts.controls.problem = first_problem;
        Ok(())
    }
}

fn read_text(path: &str) -> Result<String> {
    let refuse = |cause: &dyn std::fmt::Display| Error::new(format!("cannot read {path}: {cause}"));
    let mut text = String::new();
    let file = platform::open_file(path).map_err(|cause| refuse(&cause))?;
    let read = platform::as_utf8(file).take(MOST_BYTES + 1).read_to_string(&mut text);
    if read.map_err(|cause| refuse(&cause))? as u64 > MOST_BYTES {
        return Err(refuse(&"it is over the limit of 1 MiB"));
    }
    Ok(text.trim_start_matches('\u{FEFF}').to_owned())
}

/// Says what the control under the pointer is for, just below it.
pub fn draw_tip(canvas: &mut Canvas) {
    const PADDING: f32 = 7.0;
    const STYLE: TextStyle = TextStyle::new(13.0, theme::TEXT);
    let Some((control, help)) = canvas.tip.take() else { return };
    let (room, corner) =
        (canvas.bounds().inset(2.0 * PADDING), canvas.transform.undo(control.at(0.0, 1.0)));
    let width = (STYLE.width(&help) + 1.0).min(room.width).min(320.0);
    let x = (corner.x + PADDING).min(room.right() - width);
    let words = Rect::new(x, corner.y + PADDING + 3.0, width, STYLE.height(&help, width));
    canvas.rounded_rect(words.inset(-PADDING), 6.0, theme::LINE);
    canvas.paragraph(&help, words, STYLE);
}
