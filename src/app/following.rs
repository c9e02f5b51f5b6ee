//! Shows a file anew when it is saved, or else why that cannot be done.

use super::{App, AppCommand};
use crate::canvas::{Button, Canvas, Point, Rect, TextStyle, theme};
use crate::error::printable;
use crate::platform::Deadline;
use crate::player::{Problem, Saved};

const SECONDS_BETWEEN_LOOKS: f64 = 0.15;
const PADDING: f32 = 12.0;
const HEADING: TextStyle = TextStyle::new(15.0, theme::TEXT).bold();
/// The message is set in the first of these sizes at which all of it fits.
const SIZES: [f32; 4] = [14.0, 13.0, 12.0, 11.0];

impl App {
    pub(super) fn follow_files(&mut self) {
        self.player.note_followed_files();
        if self.next_look.passed() {
            self.next_look = Deadline::after(SECONDS_BETWEEN_LOOKS);
            self.look_at_files();
        }
    }

    pub fn look_at_files(&mut self) {
        match self.player.look_for_a_save() {
            Some(Saved::Scene) => self.player.wish_anew(),
            Some(Saved::Lesson) => {
                if let Err(error) = self.read_lesson_again() {
                    self.player.problem = Some(Problem::of(&error));
                }
            }
            None => {}
        }
    }

    pub(super) fn tell_problem(&mut self) {
        if let Some(problem) = self.player.problem.as_mut().filter(|problem| !problem.is_told) {
            problem.is_told = true;
            self.output.complain_at_length("error", &problem.message);
        }
    }
}

/// Draws it at the bottom of `body`, over what is there.
pub fn draw_problem(canvas: &mut Canvas, body: Rect, problem: &Problem) {
    let room = body.inset(PADDING);
    let around = Button::HEIGHT + 2.0 * PADDING;
    let message = if problem.is_folded { "" } else { problem.message.trim_end() };
    let (style, lines) = set(message, room.width - 2.0 * PADDING, room.height - around);
    let height = around + lines.len() as f32 * style.line_height();
    let place = room.split_top(room.height - height).1;

    let covered = canvas.transform.rect(place);
    canvas.hotspots.retain(|hotspot| !covered.contains(hotspot.rect.center()));
    canvas.rounded_rect(place, 10.0, theme::BACKGROUND.mix(theme::CONFLICT, 0.1));
    canvas.outline(place, 10.0, 1.5, theme::CONFLICT);
    let (top, below) = place.inset(PADDING).split_top(Button::HEIGHT);
    let fold =
        Button::new(if problem.is_folded { "Show why" } else { "Hide" }, AppCommand::Problem);
    let (heading, beside) = top.split_left(top.width - fold.width());
    let words = "That failed. This is the last good run.";
    canvas.text(words, heading.at(0.0, 0.5), HEADING.within(heading.width - PADDING));
    canvas.button(beside, &fold);
    for (row, line) in lines.iter().enumerate() {
        let down = (row as f32 + 0.7) * style.line_height();
        canvas.text(line, below.corner() + Point::new(0.0, down), style);
    }
}

/// The lines keep their spaces, since a compiler points at a place from the line below.
fn set(message: &str, width: f32, height: f32) -> (TextStyle, Vec<String>) {
    let message = printable(&message.replace('\t', "    ").replace('\r', ""));
    let (mut style, mut lines, mut most_lines) = (HEADING, Vec::new(), 0);
    for size in SIZES {
        style = TextStyle::new(size, theme::TEXT).mono();
        most_lines = ((height / style.line_height()) as usize).max(1);
        let columns = ((width / style.width("0")) as usize).max(1);
        let all = message.lines().flat_map(|line| broken(line, columns));
        lines = all.take(most_lines + 1).collect();
        if lines.len() <= most_lines {
            return (style, lines);
        }
    }
    lines.truncate(most_lines - 1);
    lines.push("… The terminal has the rest.".into());
    (style, lines)
}

/// `line` in parts of at most `columns` letters, which end with a word where they can.
fn broken(mut line: &str, columns: usize) -> Vec<String> {
    let mut parts = Vec::new();
    while let Some((end, _)) = line.char_indices().nth(columns) {
        let space = line[..end].rfind(' ').filter(|&space| space > end / 2);
        let (part, rest) = line.split_at(space.map_or(end, |space| space + 1));
        parts.push(part.to_owned());
        line = rest;
    }
    parts.push(line.to_owned());
    parts
}
