//! The innermost call's variables, as rows of small plates.

use std::sync::Arc;

use kineograph::internals::values::abridged;
use kineograph::{Canvas, Point, Rect, TextStyle, theme};

use crate::program::recording::event::{Slot, Status};
use crate::program::recording::state::State;

/// Where room is short, values are cut to the next of these lengths.
const VALUE_LETTERS: [usize; 4] = [44, 24, 12, 6];
const GAP: f32 = 6.0;

#[derive(Clone)]
pub struct Shown {
    name: Arc<str>,
    value: String,
    status: Status,
    is_changed: bool,
}

/// A variable that has given its value away is left out, as the compiler would refuse it too.
pub fn of(state: &State) -> Vec<Shown> {
    let show = |slot: Slot| Shown {
        name: state.variables[slot.0].name.clone(),
        value: state.brief(slot, VALUE_LETTERS[0]),
        status: state.status_of(slot),
        is_changed: state.has_changed(slot),
    };
    state.locals().into_iter().map(show).filter(|it| it.status != Status::Moved).collect()
}

/// About how much room they need.
pub fn letters(variables: &[Shown]) -> usize {
    variables.iter().map(|variable| variable.text(VALUE_LETTERS[1]).len() + 3).sum()
}

impl Shown {
    fn text(&self, most_letters: usize) -> String {
        let value = abridged(&self.value, most_letters);
        let note = match self.status {
            Status::LastSeen if value == "…" => " (too large, or out of reach)",
            Status::LastSeen => " (last seen)",
            _ => "",
        };
        format!("{} = {value}{note}", self.name)
    }
}

/// Plates whose text has one size.
#[derive(Clone, Copy)]
pub struct Plates {
    pub size: f32,
}

impl Plates {
    fn style(self) -> TextStyle {
        TextStyle::new(self.size, theme::TEXT).mono()
    }

    fn plate_height(self) -> f32 {
        (self.size * 1.9).round()
    }

    /// The height that `variables` need at this `width`, in at most so many `rows`.
    pub fn height(self, variables: &[Shown], width: f32, rows: usize) -> f32 {
        let places = self.flow(variables, VALUE_LETTERS[1], Rect::new(0.0, 0.0, width, 0.0));
        let most = rows as f32 * (self.plate_height() + GAP) - GAP;
        places.last().map_or(0.0, |last| last.bottom().min(most))
    }

    fn flow(self, variables: &[Shown], most_letters: usize, area: Rect) -> Vec<Rect> {
        let mut pen = area.corner();
        let mut place = |variable: &Shown| {
            let width =
                (self.style().width(&variable.text(most_letters)) + self.size).min(area.width);
            if pen.x + width > area.right() + 0.5 {
                pen = Point::new(area.x, pen.y + self.plate_height() + GAP);
            }
            pen.x += width + GAP;
            Rect::new(pen.x - width - GAP, pen.y, width, self.plate_height())
        };
        variables.iter().map(&mut place).collect()
    }

    /// If not all fit, the earliest are left out, and a plate says how many.
    pub fn draw(self, canvas: &mut Canvas, area: Rect, variables: &[Shown], is_clickable: bool) {
        let fits = |variables: &[Shown], letters: usize, area: Rect| {
            self.flow(variables, letters, area)
                .last()
                .is_none_or(|it| it.bottom() <= area.bottom() + 0.5)
        };
        let roomy = VALUE_LETTERS.into_iter().find(|&letters| fits(variables, letters, area));
        let (mut area, mut left_out) = (area, 0);
        let letters = roomy.unwrap_or(VALUE_LETTERS[3]);
        if roomy.is_none() {
            let (count, rest) = area.split_left(self.size * 2.4);
            area = rest;
            while !fits(&variables[left_out..], letters, area) {
                left_out += 1;
            }
            let middle = count.corner() + Point::new(0.0, self.plate_height() / 2.0);
            canvas.text(&format!("+{left_out}"), middle, self.style().colored(theme::MUTED));
        }
        let variables = &variables[left_out..];
        for (variable, place) in variables.iter().zip(self.flow(variables, letters, area)) {
            self.draw_plate(canvas, place, variable, letters);
            if is_clickable {
                if canvas.hovers(place) {
                    canvas.rounded_rect(place, 5.0, theme::TEXT.faded(0.08));
                }
                canvas.on_click(place, format!("origin {}", variable.name));
            }
        }
    }

    fn draw_plate(self, canvas: &mut Canvas, place: Rect, variable: &Shown, letters: usize) {
        canvas.rounded_rect(place, 5.0, theme::SURFACE);
        let color = match variable.status {
            Status::Known if variable.is_changed => {
                canvas.rounded_rect(place, 5.0, theme::GUESS.faded(0.12));
                canvas.outline(place, 5.0, 1.5, theme::GUESS);
                theme::GUESS
            }
            Status::Known => theme::TEXT,
            _ => theme::MUTED,
        };
        let text = variable.text(letters);
        let (name, value) = text.split_at(variable.name.len() + " =".len());
        let start = place.at(0.0, 0.5) + Point::new(self.size / 2.0, 0.0);
        let (room, name_width) = (place.width - self.size / 2.0, self.style().width(name));
        canvas.text(name, start, self.style().colored(theme::MUTED).within(room));
        let style = self.style().colored(color).within((room - name_width).max(1.0));
        canvas.text(value, start + Point::new(name_width, 0.0), style);
    }
}
