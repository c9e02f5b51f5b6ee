//! The bar along the bottom: buttons, the scrub bar, the step and the speed.

use super::marks::Mark;
use super::{Motion, Player, PlayerCommand, Speed};
use crate::canvas::{Action, Button, Canvas, Color, Point, Rect, TextStyle, grouped, theme};

pub const COMPACT_HEIGHT: f32 = 44.0;
const BUTTON: f32 = 36.0;
/// Below this width the scrub bar gets a row of its own.
const ONE_ROW: f32 = 700.0;

#[derive(Clone, Copy)]
enum Icon {
    Start,
    Reverse,
    Back,
    Play,
    Pause,
    Step,
    End,
    PreviousMoment,
    NextMoment,
}

pub fn height(width: f32) -> f32 {
    if width < ONE_ROW { 88.0 } else { 56.0 }
}

pub fn draw(canvas: &mut Canvas, bar: Rect, player: &Player) {
    canvas.rect(bar, theme::SURFACE);
    let inner = Rect { x: bar.x + 12.0, width: bar.width - 24.0, ..bar };
    let (above, row) = inner.split_top(bar.height - 56.0);
    let (buttons, rest) = row.split_left(6.0 * BUTTON + 12.0);
    let (rest, speed) = rest.split_left(rest.width - 96.0);
    let line =
        if above.height > 0.0 { Rect { y: above.y + 8.0, ..above }.inset(4.0) } else { rest };

    let total = match player.last_step().filter(|_| !player.parts.awaits_answer()) {
        Some(end) => format!(" / {}", grouped(end)),
        None => String::new(),
    };
    let verb = if player.is_seeking() { "seeking" } else { "step" };
    let style = TextStyle::new(14.0, theme::MUTED).right();
    let widest = format!("step {}{total}", grouped(player.span().into_inner().1.max(99_999)));
    let text = format!("{verb} {}{total}", grouped(player.step_reached()));
    let room = style.width(&widest).max(style.width(&text)) + 28.0;
    let (mut track, label) = line.split_left(line.width - room);
    if !player.scene().moments().is_empty() {
        let (hops, rest) = track.split_left(2.0 * BUTTON + 6.0);
        let buttons = [
            (Icon::PreviousMoment, PlayerCommand::Previous(None), "The previous moment (,)"),
            (Icon::NextMoment, PlayerCommand::Next(None), "The next moment that matters (.)"),
        ];
        draw_buttons(canvas, hops, player, buttons);
        track = rest;
    }
    let indent = if above.height > 0.0 { 0.0 } else { 12.0 };
    canvas.text(&text, label.at(1.0, 0.5) - Point::new(indent, 0.0), style);
    scrub_bar(canvas, Rect { x: track.x + 6.0, width: track.width - 12.0, ..track }, player);

    let stops = Speed::ladder().map(|stop| {
        Button::new(stop.label(), PlayerCommand::Speed(stop)).selected(stop == player.speed)
    });
    let menu = Button::menu(player.speed.label(), vec![("Speed".into(), stops.collect())]);
    canvas.button(Rect::around(speed.center(), speed.width, Button::HEIGHT), &menu);
    draw_buttons(canvas, buttons, player, main_buttons(player));
}

/// Step back, play and step on, the scrub bar, and the application's `tools`.
pub fn draw_compact(canvas: &mut Canvas, bar: Rect, player: &Player, tools: &[Button]) {
    canvas.rect(bar, theme::SURFACE);
    let mut rest = Rect { x: bar.x + 6.0, width: bar.width - 14.0, ..bar };
    for tool in tools.iter().rev() {
        let (left, place) = rest.split_left(rest.width - tool.width());
        canvas.button(Rect::around(place.center(), place.width, Button::HEIGHT), tool);
        rest.width = left.width - 6.0;
    }
    if player.has_steps() {
        let (buttons, track) = rest.split_left(3.0 * BUTTON + 10.0);
        let [_, _, back, play, step, _] = main_buttons(player);
        scrub_bar(canvas, Rect { width: track.width - 10.0, ..track }, player);
        draw_buttons(canvas, buttons, player, [back, play, step]);
    }
}

/// A button's picture, its command and its tip.
type IconButton = (Icon, PlayerCommand, &'static str);

fn main_buttons(player: &Player) -> [IconButton; 6] {
    let play = player.toggle(Motion::Forward);
    [
        (Icon::Start, player.seek_first(), "Go to the start (Home)"),
        (Icon::Reverse, player.toggle(Motion::Reverse), "Play in reverse (R)"),
        (Icon::Back, PlayerCommand::Back(None), "Step back (←)"),
        match play {
            PlayerCommand::Play => (Icon::Play, play, "Play (Space)"),
            _ => (Icon::Pause, play, "Pause (Space)"),
        },
        (Icon::Step, PlayerCommand::Step(None), "Step forward (→)"),
        (Icon::End, player.seek_last(), "Go to the end (End)"),
    ]
}

fn draw_buttons(
    canvas: &mut Canvas,
    area: Rect,
    player: &Player,
    buttons: impl IntoIterator<Item = IconButton>,
) {
    for (index, (icon, command, tip)) in buttons.into_iter().enumerate() {
        let center = Point::new(area.x + BUTTON * (index as f32 + 0.5), area.center().y);
        let place = Rect::around(center, BUTTON, area.height);
        let main = matches!(icon, Icon::Play | Icon::Pause);
        let reversing = matches!(icon, Icon::Reverse) && player.motion() == Motion::Reverse;
        if main || canvas.hovers(place) {
            canvas.circle(center, 17.0, if main { theme::TEXT } else { theme::LINE });
        }
        let ink = match (main, reversing) {
            (true, _) => theme::BACKGROUND,
            (_, true) => theme::ACCENT,
            _ => theme::TEXT,
        };
        draw_icon(canvas, icon, Rect::around(center, 12.0, 12.0), ink);
        if canvas.hovers(place) {
            draw_tip(canvas, Point::new(center.x, area.y), tip);
        }
        canvas.on_click(place, command);
    }
}

/// A few words on a plate above `point`.
fn draw_tip(canvas: &mut Canvas, point: Point, tip: &str) {
    let style = TextStyle::new(13.0, theme::TEXT).centered();
    let width = style.width(tip) + 16.0;
    let label = Rect::new((point.x - width / 2.0).max(4.0), point.y - 28.0, width, 24.0);
    canvas.rounded_rect(label, 6.0, theme::LINE);
    canvas.text(tip, label.center(), style);
}

fn draw_diamond(canvas: &mut Canvas, center: Point, reach: f32, color: Color) {
    let corners = [0.0, 90.0, 180.0, 270.0].map(|angle| center + Point::towards(angle) * reach);
    canvas.polygon(&corners, color);
}

fn draw_icon(canvas: &mut Canvas, icon: Icon, area: Rect, ink: Color) {
    let wedge = |base: f32, tip: f32| [area.at(base, 0.0), area.at(tip, 0.5), area.at(base, 1.0)];
    let bar = |x: f32, width: f32| Rect { x: area.at(x, 0.0).x, width, ..area };
    match icon {
        Icon::Start => {
            canvas.rect(bar(0.0, 2.0), ink);
            canvas.polygon(&wedge(1.0, 0.2), ink);
        }
        Icon::End => {
            canvas.polygon(&wedge(0.0, 0.8), ink);
            canvas.rect(bar(0.84, 2.0), ink);
        }
        Icon::Pause => {
            canvas.rect(bar(0.0, 4.0), ink);
            canvas.rect(bar(0.67, 4.0), ink);
        }
        Icon::PreviousMoment => {
            draw_diamond(canvas, area.at(0.1, 0.5), 4.5, theme::GUESS);
            canvas.path(&wedge(1.15, 0.7), 2.0, ink);
        }
        Icon::NextMoment => {
            canvas.path(&wedge(-0.15, 0.3), 2.0, ink);
            draw_diamond(canvas, area.at(0.9, 0.5), 4.5, theme::GUESS);
        }
        Icon::Reverse => canvas.polygon(&wedge(0.9, 0.0), ink),
        Icon::Play => canvas.polygon(&wedge(0.15, 1.1), ink),
        Icon::Back => canvas.path(&wedge(0.75, 0.25), 2.0, ink),
        Icon::Step => canvas.path(&wedge(0.25, 0.75), 2.0, ink),
    }
}

fn scrub_bar(canvas: &mut Canvas, area: Rect, player: &Player) {
    let span = player.span();
    let share =
        |step: u64| step.saturating_sub(*span.start()) as f64 / (span.end() - span.start()) as f64;
    let place = |step: u64| area.at(share(step).min(1.0) as f32, 0.5);
    let track = Rect::around(area.center(), area.width, 4.0);
    let knob = place(player.timeline.step());
    canvas.rounded_rect(track, 2.0, theme::LINE);
    canvas.rounded_rect(Rect { width: knob.x - track.x, ..track }, 2.0, theme::ACCENT);
    for edits in player.timeline.edits().chunk_by(|a, b| a.step == b.step) {
        if span.contains(&edits[0].step) {
            canvas.rect(Rect::around(place(edits[0].step), 2.0, 12.0), theme::GUESS);
        }
    }
    // A mark could tell what the next step is.
    let marks = if player.parts.awaits_answer() { &[] } else { &player.marks.found[..] };
    draw_marks(canvas, area, &marks[..marks.partition_point(|it| it.step <= *span.end())], place);
    canvas.circle(knob, if canvas.hovers(area) { 8.0 } else { 6.5 }, theme::TEXT);
    canvas.hotspot(area, Action::Scrub);
}

/// The first kind of moment is marked above the bar, the second below it, and so on by turns.
fn draw_marks(canvas: &mut Canvas, bar: Rect, marks: &[Mark], place: impl Fn(u64) -> Point) {
    const COLORS: [Color; 4] = [theme::GUESS, theme::CONFLICT, theme::GOOD, theme::VIOLET];
    const REACH: f32 = 3.5;
    let is_crowded = marks.len() as f32 * 2.0 * REACH > bar.width;
    for mark in marks {
        let lift = if mark.rank.is_multiple_of(2) { -9.0 } else { 9.0 };
        let (center, color) =
            (place(mark.step) + Point::new(0.0, lift), COLORS[mark.rank % COLORS.len()]);
        if is_crowded {
            canvas.rect(Rect::around(center, 1.0, 2.0 * REACH), color.faded(0.7));
        } else {
            draw_diamond(canvas, center, REACH, color);
        }
    }
    let Some(pointer) = canvas.pointer().filter(|&pointer| bar.contains(pointer)) else { return };
    let distance = |mark: &&Mark| (place(mark.step).x - pointer.x).abs() as u32;
    if let Some(mark) = marks.iter().min_by_key(distance).filter(|mark| distance(mark) < 6) {
        draw_tip(canvas, Point::new(place(mark.step).x, bar.y), &mark.kind.replace('-', " "));
    }
}
