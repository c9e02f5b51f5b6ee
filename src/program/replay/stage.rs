//! The stage: the pictures, with the tree of calls, the variables and the output below them.

use kineograph::internals::values::{Choices, Showing};
use kineograph::internals::{CallHistory, printable_line};
use kineograph::{Canvas, Frame, Point, Rect, TextStyle, grouped, theme};

use super::caption::line_text;
use super::lane::{Lane, StepNumber};
use super::snapshot::snapshot;
use super::variables::{self, Plates};
use super::{Film, Looks, Order};
use crate::program::recording::Ending;

const GAP: f32 = 10.0;
/// A lower stage has no room for the tree beside pictures, and less for all else.
pub const ROOMY_HEIGHT: f32 = 440.0;
/// The output, and then the variables, make way so that the pictures get this much.
const LEAST_PICTURES: f32 = 130.0;
const TREE_SHARE: f32 = 0.38;
const CODE: TextStyle = TextStyle::new(13.0, theme::TEXT).mono();
const SMALL: TextStyle = TextStyle::new(12.5, theme::MUTED);
const ROW: f32 = 18.0;

pub fn draw(canvas: &mut Canvas, frame: &Frame, film: &Film, looks: &Looks, step: StepNumber) {
    // A figure's layout goes by the largest block on a stage, and this one fills any room.
    if !frame.bare {
        canvas.rect(frame.stage, theme::BACKGROUND);
    }
    if !film.is_race() {
        return draw_alone(canvas, frame, &film.lanes[0], &looks.choices, step);
    }
    for (index, area) in lane_areas(frame.stage, film.lanes.len()).into_iter().enumerate() {
        let mut lane_frame = *frame;
        lane_frame.stage = area;
        draw_in_race(canvas, &lane_frame, film, looks, index, step);
    }
}

pub fn has_tree(lane: &Lane, choices: &Choices, stage: Rect) -> bool {
    if has_pictures(lane, choices) {
        lane.calls.branches && stage.height >= ROOMY_HEIGHT
    } else {
        lane.calls.count() > 2
    }
}

fn has_pictures(lane: &Lane, choices: &Choices) -> bool {
    lane.has_pictures || !choices.is_empty()
}

fn draw_alone(
    canvas: &mut Canvas,
    frame: &Frame,
    lane: &Lane,
    choices: &Choices,
    step: StepNumber,
) {
    let mut free = frame.stage;
    let (has_pictures, has_tree) = (has_pictures(lane, choices), has_tree(lane, choices, free));
    if frame.bare && has_pictures {
        return draw_pictures(canvas, frame, free, lane, choices, step);
    }
    let is_roomy = free.height >= ROOMY_HEIGHT;
    let state = lane.state(step);
    if !has_pictures && !has_tree {
        // The variables are all that there is to see, so they are large.
        let plates = Plates { size: if is_roomy { 22.0 } else { 15.0 } };
        let rows = (free.height * 0.6 / (plates.size * 2.4)) as usize;
        let (above, below) =
            free.split_top(plates.height(&lane.fullest_variables, free.width, rows));
        plates.draw(canvas, above, &variables::of(&state), frame.controls);
        let below = below.split_top(GAP).1;
        let rows = output_rows(lane, ((below.height - GAP) / ROW) as usize);
        return draw_output(canvas, below.split_top(output_height(rows)).0, lane, step);
    }

    let (plates, most_rows) =
        if is_roomy { (Plates { size: 14.0 }, 3) } else { (Plates { size: 12.0 }, 2) };
    let heights =
        (1..=most_rows).map(|rows| plates.height(&lane.fullest_variables, free.width, rows));
    let fits = |height: f32| free.width.min(free.height - height - GAP) >= LEAST_PICTURES;
    let plates_height = heights.rev().find(|&height| fits(height)).unwrap_or(0.0);
    let output = output_height(output_rows(lane, if is_roomy { 3 } else { 1 }));
    if fits(plates_height + GAP + output) {
        draw_output(canvas, take_from_bottom(&mut free, output), lane, step);
    }
    if plates_height > 0.0 {
        let area = take_from_bottom(&mut free, plates_height);
        plates.draw(canvas, area, &variables::of(&state), frame.controls);
    }
    if has_tree {
        let height = free.height * if has_pictures { TREE_SHARE } else { 1.0 };
        lane.tree.draw(canvas, take_from_bottom(&mut free, height), &lane.calls, step);
    }
    if has_pictures {
        draw_pictures(canvas, frame, free, lane, choices, step);
    }
}

fn take_from_bottom(free: &mut Rect, height: f32) -> Rect {
    let (above, taken) = free.split_top(free.height - height);
    if height > 0.0 {
        *free = above.split_top((above.height - GAP).max(0.0)).0;
    }
    taken
}

fn draw_pictures(
    canvas: &mut Canvas,
    frame: &Frame,
    area: Rect,
    lane: &Lane,
    choices: &Choices,
    step: StepNumber,
) {
    let came_from = if frame.backwards { step + 1 } else { step.saturating_sub(1) };
    let at = |step| snapshot(lane.recording(), &lane.state(step));
    let (before, now) = (&at(came_from), &at(step));
    let is_interactive = frame.controls && !frame.bare;
    lane.plan.draw(canvas, area, &Showing { now, before, frame, choices, is_interactive });
}

fn output_rows(lane: &Lane, most: usize) -> usize {
    let run = lane.run();
    run.output.lines().chain(run.error_output.lines()).take(most).count()
}

fn output_height(rows: usize) -> f32 {
    if rows == 0 { 0.0 } else { rows as f32 * ROW + GAP }
}

/// The latest lines. What went to standard error comes below, in at most half of the rows.
fn draw_output(canvas: &mut Canvas, area: Rect, lane: &Lane, step: StepNumber) {
    const LONGEST_LINE: usize = 400;
    if area.height < ROW {
        return;
    }
    canvas.rounded_rect(area, 6.0, theme::SURFACE);
    let (label, text) = area.inset(GAP / 2.0).split_left(SMALL.width("Output") + 2.0 * GAP);
    canvas.text("Output", label.corner() + Point::new(GAP / 2.0, ROW / 2.0), SMALL);
    let rows = (text.height / ROW).round() as usize;
    let printed_before = lane.output(step.saturating_sub(1)).0.len();
    let (output, errors) = lane.output(step);
    let error_rows = if output.is_empty() { rows } else { rows / 2 };
    let errors = errors.lines().rev().take(error_rows).map(|line| (line, theme::MUTED));
    let colors = [if output.len() > printed_before { theme::GUESS } else { theme::TEXT }];
    let colors = colors.into_iter().chain(std::iter::repeat(theme::TEXT));
    let latest: Vec<_> = errors.chain(output.lines().rev().zip(colors)).take(rows).collect();
    for (row, &(line, color)) in latest.iter().rev().enumerate() {
        let line = line[..line.floor_char_boundary(LONGEST_LINE)].replace('\t', "    ");
        let start = text.corner() + Point::new(0.0, (row as f32 + 0.5) * ROW);
        canvas.text(&printable_line(&line), start, CODE.colored(color).within(text.width));
    }
}

/// One below the other, so that their lists line up. Four on a wide stage stand in a square.
fn lane_areas(stage: Rect, count: usize) -> Vec<Rect> {
    let columns = if count == 4 || (count == 3 && stage.height < ROOMY_HEIGHT) { 2 } else { 1 };
    let width = (stage.width + GAP) / columns as f32;
    let height = (stage.height + GAP) / count.div_ceil(columns) as f32;
    let area = |index: usize| {
        let (x, y) = ((index % columns) as f32 * width, (index / columns) as f32 * height);
        Rect::new(stage.x + x, stage.y + y, width - GAP, height - GAP)
    };
    (0..count).map(area).collect()
}

fn draw_in_race(
    canvas: &mut Canvas,
    frame: &Frame,
    film: &Film,
    looks: &Looks,
    index: usize,
    step: StepNumber,
) {
    let (lane, whole) = (&film.lanes[index], frame.stage);
    let (state, is_over) = (lane.state(step), step >= lane.last_step);
    let is_chosen = frame.controls && looks.lane == index;
    canvas.outline(whole, 8.0, 1.0, if is_chosen { theme::ACCENT } else { theme::LINE });
    let (heading, rest) = whole.inset(8.0).split_top(2.0 * ROW + 4.0);
    if frame.controls {
        canvas.on_click(heading, Order::Lane(index + 1));
    }

    let (standing, color) = match lane.run().ending {
        _ if !is_over => ("", theme::MUTED),
        Ending::Returned if film.winners().contains(&index) => ("first", theme::GOOD),
        Ending::Returned => ("finished", theme::MUTED),
        ending => (ending.name(), theme::CONFLICT),
    };
    let style = TextStyle::new(14.0, color).bold().right();
    canvas.text(standing, heading.at(1.0, 0.22), style);
    let title = TextStyle::new(15.0, theme::TEXT).bold();
    let room = heading.width - style.width(standing) - GAP;
    canvas.text(&film.name_of_lane(index), heading.at(0.0, 0.22), title.within(room));
    let counts = state.counts;
    let counts = [
        (counts.steps.into(), "steps"),
        (counts.tests.into(), "tests"),
        (counts.reads, "reads"),
        (counts.writes, "writes"),
    ];
    let counts = counts.map(|(count, name): (u64, _)| format!("{} {name}", grouped(count)));
    let mut lines = (1..=counts.len()).rev().map(|shown| counts[..shown].join(" · "));
    let line = lines.find(|line| SMALL.width(line) <= heading.width).unwrap_or_default();
    canvas.text(&line, heading.at(0.0, 0.7), SMALL);

    let (mut area, foot) =
        rest.split_top(rest.height - if rest.height > 110.0 { ROW + 4.0 } else { 0.0 });
    if foot.height > 0.0 && (is_over || !frame.is_hurried()) {
        let (words, color) = match lane.result(step) {
            Some(result) => (format!("→ {result}"), theme::GOOD),
            None if is_over => (String::new(), theme::MUTED),
            None => (printable_line(line_text(lane, &state)), theme::MUTED),
        };
        canvas.text(&words, foot.at(0.0, 0.65), CODE.colored(color).within(foot.width));
    }
    let earlier_commands = canvas.commands_mut().count();
    if has_pictures(lane, &looks.choices) {
        draw_pictures(canvas, frame, area, lane, &looks.choices, step);
    } else if lane.calls.count() > 2 {
        lane.tree.draw(canvas, area, &lane.calls, step);
    } else {
        area.height = area.height.max(ROW);
        Plates { size: 14.0 }.draw(canvas, area, &variables::of(&state), frame.controls);
    }
    // Lanes have variables of the same names and serials.
    for command in canvas.commands_mut().skip(earlier_commands) {
        if let Some(place) = command.strip_prefix("origin ") {
            *command = format!("origin @{} {place}", index + 1);
        }
    }
}
