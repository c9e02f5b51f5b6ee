//! Sets a listing: coloured, on a ground of its own, with every space kept.

use super::{Mark, Setting, Sketch, lines};
use crate::canvas::{Rect, TextStyle, theme};
use crate::lesson::highlight::highlight;
use crate::scene::outline::Syntax;

/// The columns by which a line that goes on in the next row is indented.
const HANGING: usize = 2;
/// The size of the letters, as a share of the words'. They shrink before a line is broken.
const USUAL_SHARE: f32 = 0.85;
const LEAST_SHARE: f32 = 0.72;

/// A letter, and what kind of token it is in.
type Letter = (char, Syntax);

pub fn set(language: &str, lines: &[String], setting: Setting) -> Vec<Sketch> {
    let padding = setting.ems(0.55);
    let room = setting.width - 2.0 * padding;
    let widths = lines.iter().map(|line| setting.style().mono().width(line));
    let fitting = room / widths.fold(1.0, f32::max) - 0.02;
    let small = setting.scaled(fitting.clamp(LEAST_SHARE, USUAL_SHARE));
    let style = small.style().mono();

    let mut rows = Vec::new();
    for line in highlight(language, lines) {
        let indent = line.iter().take_while(|letter| letter.0 == ' ').count();
        let hanging = (style.width(" ") * (indent + HANGING) as f32).min(room / 2.0);
        let (mut rest, mut x) = (&line[..], 0.0);
        loop {
            let (shown, after) = rest.split_at(fitting_letters(rest, style, room - x));
            let mut row = lines::empty(small);
            row.width = padding + x;
            for token in shown.chunk_by(|a, b| a.1 == b.1 || b.0 == ' ') {
                let text: String = token.iter().map(|letter| letter.0).collect();
                row.append(Sketch::text(&text, style.colored(token[0].1.color())));
            }
            rows.push(row);
            (rest, x) = (after, hanging);
            if rest.is_empty() {
                break;
            }
        }
    }
    if let Some(first) = rows.first_mut() {
        first.above += padding;
    }
    if let Some(last) = rows.last_mut() {
        last.below += padding;
    }
    for row in &mut rows {
        let ground = Rect::new(0.0, -row.above, setting.width, row.height());
        row.mark_behind(Mark::fill(ground, theme::SURFACE));
    }
    rows
}

/// How many of `letters` go in a row: up to a space, if there is one in its second half.
fn fitting_letters(letters: &[Letter], style: TextStyle, room: f32) -> usize {
    let mut used = 0.0;
    let overflow = letters.iter().position(|letter| {
        used += style.width(letter.0.encode_utf8(&mut [0; 4]));
        used > room
    });
    let Some(most) = overflow else { return letters.len() };
    let space = letters[..most].iter().rposition(|letter| letter.0 == ' ');
    space.filter(|&space| space > most / 2).map_or(most.max(1), |space| space + 1)
}
