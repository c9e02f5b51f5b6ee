//! Draws the controls: a labelled box for each option, in rows across the panel.

use std::rc::Rc;

use super::{ControlState, Scale, flags};
use crate::canvas::{Action, Button, Canvas, Color, Panel, Point, Rect, TextStyle, theme};
use crate::player::PlayerCommand;
use crate::player::line_editor::fitted;
use crate::scene::flag::Kind;
use crate::scene::{Flag, Options};

const HEIGHT: f32 = 44.0;
const GAP: f32 = 6.0;
const PADDING: f32 = 9.0;
/// The die, the swatch or the chevron at a box's right end.
const KNOB_WIDTH: f32 = 34.0;
const LABEL: TextStyle = TextStyle::new(12.0, theme::MUTED);
const VALUE: TextStyle = TextStyle::new(14.0, theme::TEXT);
const PROBLEM: TextStyle = TextStyle::new(13.0, theme::CONFLICT);
/// In place of the value of an option that does not count, since another is given.
const UNUSED: &str = "unused";
const PALETTE: [u32; 10] = [
    0x000000, 0xFFFFFF, 0xC0392B, 0xE69F00, 0xF5E6C8, 0x009E73, 0x56B4E9, 0x1B3A6B, 0x9B6BFF,
    0xE0457B,
];

pub fn add_to(panel: &mut Panel, options: &Options, state: &ControlState) {
    let rows = rows(&flags(options).collect::<Vec<_>>(), panel.width());
    for (index, row) in rows.iter().enumerate() {
        let problem = state.problem.as_ref().filter(|it| row.iter().any(|flag| flag.name == it.0));
        let gap = if index + 1 == rows.len() { 2.0 * GAP } else { GAP };
        panel.row(HEIGHT, if problem.is_some() { GAP / 2.0 } else { gap }, |canvas, line| {
            let widths: f32 = row.iter().map(|flag| least_width(flag)).sum();
            let stretch = (line.width - GAP * (row.len() - 1) as f32) / widths;
            let mut rest = line;
            for flag in row {
                let (place, after) = rest.split_left(least_width(flag) * stretch);
                Control { flag, place, value: state.shown(flag, options), state }.draw(canvas);
                rest = after.split_left(GAP).1;
            }
        });
        if let Some((_, problem)) = problem {
            let height = PROBLEM.height(problem, panel.width());
            panel.tell_only(problem.clone());
            panel.row(height, gap, |canvas, area| _ = canvas.paragraph(problem, area, PROBLEM));
        }
        if problem.is_some() || row.iter().any(|flag| state.has_focus(flag)) {
            panel.keep_in_view();
        }
    }
}

/// As few rows as can be, and of even length, so that no control is left alone on the last.
fn rows(flags: &[&'static Flag], width: f32) -> Vec<Vec<&'static Flag>> {
    let fewest = flow(flags, width).len();
    let narrower = (0..8).map(|tenths| flow(flags, width * (1.0 - tenths as f32 / 10.0)));
    narrower.take_while(|rows| rows.len() == fewest).last().unwrap_or_default()
}

fn flow(flags: &[&'static Flag], width: f32) -> Vec<Vec<&'static Flag>> {
    let mut rows: Vec<Vec<_>> = Vec::new();
    let mut room = 0.0;
    for &flag in flags {
        match rows.last_mut() {
            Some(row) if least_width(flag) <= room => row.push(flag),
            _ => {
                rows.push(vec![flag]);
                room = width;
            }
        }
        room -= least_width(flag) + GAP;
    }
    rows
}

fn label(flag: &Flag) -> String {
    let name = flag.name.replace(['-', '_'], " ");
    match flag.kind {
        // One letter is what a formula calls it.
        Kind::Text { shape, .. } if shape.len() == 1 => format!("{name} {shape}"),
        _ => name,
    }
}

fn least_width(flag: &Flag) -> f32 {
    let label = LABEL.width(&label(flag));
    let content = match flag.kind {
        Kind::Whole { .. } | Kind::Number { .. } => (label + 52.0).max(96.0),
        Kind::Switch => 46.0,
        Kind::Choice(words) => words.iter().map(|it| VALUE.width(it)).fold(0.0, f32::max) + 22.0,
        Kind::Seed(_) | Kind::Color(_) => 90.0,
        Kind::Text { shape, .. } if shape.len() <= 5 => 64.0,
        Kind::Text { .. } | Kind::File => 190.0,
    };
    content.max(label) + 2.0 * PADDING
}

struct Control<'a> {
    flag: &'static Flag,
    place: Rect,
    value: Option<String>,
    state: &'a ControlState,
}

impl Control<'_> {
    fn setting(&self, value: impl ToString) -> String {
        PlayerCommand::Option(self.flag.name.into(), value.to_string()).into()
    }

    /// The upper line of the box, or the lower.
    fn line(&self, is_lower: bool) -> Rect {
        let Rect { x, y, width, .. } = self.place;
        Rect::new(x + PADDING, y + if is_lower { 20.0 } else { 3.0 }, width - 2.0 * PADDING, 20.0)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Self { flag, place, state, .. } = *self;
        let (edge, width) = match &state.problem {
            Some((name, _)) if *name == flag.name => (theme::CONFLICT, 2.0),
            _ if state.has_focus(flag) => (theme::ACCENT, 2.0),
            _ if canvas.hovers(place) => (theme::MUTED, 1.0),
            _ => (theme::LINE.mix(theme::MUTED, 0.25), 1.0),
        };
        canvas.outline(place, 6.0, width, edge);
        canvas.text(
            &label(flag),
            self.line(false).at(0.0, 0.5),
            LABEL.within(self.line(false).width),
        );
        // A tip would cover the explanation of a problem.
        if state.problem.is_none() && (canvas.hovers(place) || state.has_focus(flag)) {
            canvas.tip = Some((canvas.transform.rect(place), flag.full_help()));
        }
        let knob = place.split_left(place.width - KNOB_WIDTH).1;
        match flag.kind {
            _ if let Some(scale) = Scale::of(flag) => self.draw_slider(canvas, scale),
            Kind::Switch => self.draw_switch(canvas),
            Kind::Choice(words) => {
                self.draw_value(canvas, self.line(true), 16.0);
                self.offer_menu(canvas, place, self.choices(words));
            }
            Kind::File => {
                let name = self.value.as_deref().map(crate::scene::file_name);
                let text = name.map_or("Open…".into(), |name| format!("{name}  ·  Open…"));
                canvas.text(
                    &text,
                    self.line(true).at(0.0, 0.5),
                    VALUE.within(self.line(true).width),
                );
                canvas.hotspot(place, Action::ChooseFile(flag.name));
            }
            Kind::Seed(_) => {
                self.draw_field(canvas, KNOB_WIDTH - PADDING);
                draw_die(canvas, knob.center());
                canvas.on_click(knob, self.setting("random"));
            }
            Kind::Color(_) => self.draw_color(canvas, knob),
            _ if flag.examples.is_empty() => self.draw_field(canvas, 0.0),
            _ => {
                self.draw_field(canvas, KNOB_WIDTH - PADDING);
                let mut buttons = self.choices(flag.examples);
                if flag.takes_drops {
                    buttons.push(Button::new("Open a file…", "choose"));
                }
                self.offer_menu(canvas, knob, buttons);
            }
        }
    }

    fn choices(&self, words: &[&str]) -> Vec<Button> {
        let is_chosen = |word| self.value.as_deref() == Some(word);
        let button = |&word| Button::new(word, self.setting(word)).selected(is_chosen(word));
        words.iter().map(button).collect()
    }

    fn offer_menu(&self, canvas: &mut Canvas, area: Rect, buttons: Vec<Button>) {
        if !matches!(self.flag.kind, Kind::Color(_)) {
            let middle = self.line(true).at(1.0, 0.5) - Point::new(6.0, 0.0);
            canvas.chevron(Rect::around(middle, 9.0, 4.5), theme::TEXT);
        }
        canvas.hotspot(area, Action::Open(Rc::new(vec![(label(self.flag), buttons)])));
    }

    fn draw_field(&self, canvas: &mut Canvas, kept_free: f32) {
        self.draw_value(canvas, self.line(true), kept_free);
        canvas.hotspot(self.place, Action::Type(self.flag.name));
    }

    fn draw_value(&self, canvas: &mut Canvas, line: Rect, kept_free: f32) {
        let area = Rect { width: line.width - kept_free, ..line };
        let (text, style) = match (&self.state.draft, &self.value, self.flag.kind) {
            (Some(draft), ..) if self.state.has_focus(self.flag) => {
                return draft.draw(canvas, area, VALUE);
            }
            (_, Some(value), _) => (value.as_str(), VALUE),
            (_, None, Kind::Text { shape, .. }) if shape.len() > 1 => {
                (shape, VALUE.colored(theme::MUTED))
            }
            (_, None, Kind::Text { usual: None, .. }) => return,
            _ => (UNUSED, VALUE.colored(theme::MUTED)),
        };
        canvas.text(&fitted(text, style, area.width), area.at(0.0, 0.5), style);
    }

    /// The value stands at the upper right, where a tap types it.
    fn draw_slider(&self, canvas: &mut Canvas, scale: Scale) {
        const KNOB_RADIUS: f32 = 7.0;
        let upper = self.line(false);
        let field = upper.split_left(LABEL.width(&label(self.flag)) + GAP).1;
        if self.state.draft.is_some() && self.state.has_focus(self.flag) {
            self.draw_value(canvas, field, 0.0);
        } else {
            let color = if self.value.is_some() { theme::TEXT } else { theme::MUTED };
            let style = VALUE.colored(color).right().within(field.width);
            canvas.text(self.value.as_deref().unwrap_or(UNUSED), upper.at(1.0, 0.5), style);
        }
        let lower = self.line(true);
        let track = Rect::around(lower.at(0.5, 0.55), lower.width - KNOB_RADIUS, 4.0);
        canvas.rounded_rect(track, 2.0, theme::LINE);
        if let Some(value) = &self.value {
            let share = scale.share_of(value.parse().unwrap_or_default()) as f32;
            canvas.rounded_rect(Rect { width: track.width * share, ..track }, 2.0, theme::ACCENT);
            canvas.circle(track.at(share, 0.5), KNOB_RADIUS, theme::ACCENT);
        }
        let action = Action::Slide { name: self.flag.name, track: canvas.transform.rect(track) };
        canvas.hotspot(self.place, action);
        canvas.hotspot(self.place.split_top(20.0).0, Action::Type(self.flag.name));
    }

    fn draw_switch(&self, canvas: &mut Canvas) {
        let is_on = self.value.as_deref().is_some_and(|value| value != "off");
        let groove =
            Rect::around(self.line(true).at(0.0, 0.55) + Point::new(16.0, 0.0), 32.0, 16.0);
        canvas.rounded_rect(groove, 8.0, if is_on { theme::ACCENT } else { theme::LINE });
        let (along, color) = if is_on { (0.75, theme::BACKGROUND) } else { (0.25, theme::MUTED) };
        canvas.circle(groove.at(along, 0.5), 6.0, color);
        canvas.on_click(self.place, self.setting(if is_on { "off" } else { "on" }));
    }

    fn draw_color(&self, canvas: &mut Canvas, knob: Rect) {
        let present = self.value.as_deref().and_then(|text| text.parse().ok());
        self.draw_field(canvas, KNOB_WIDTH - PADDING);
        let patch = Rect::around(knob.center(), 20.0, 20.0);
        canvas.swatch(patch, present.unwrap_or(Color::BLACK));
        canvas.outline(patch.inset(-1.0), 2.0, 1.0, theme::MUTED);
        let swatch =
            |color| Button::swatch(color, self.setting(color)).selected(Some(color) == present);
        self.offer_menu(canvas, knob, PALETTE.map(Color::hex).map(swatch).into());
    }
}

fn draw_die(canvas: &mut Canvas, middle: Point) {
    canvas.rounded_rect(Rect::around(middle, 20.0, 20.0), 4.0, theme::TEXT);
    for (x, y) in [(-5.0, -5.0), (5.0, -5.0), (0.0, 0.0), (-5.0, 5.0), (5.0, 5.0)] {
        canvas.circle(middle + Point::new(x, y), 1.8, theme::BACKGROUND);
    }
}
