//! Draws a proof's stage on the board.

use kineograph::{Canvas, Color, Point, Rect, TextStyle, theme};

use super::Shown;
use super::link::Link;
use super::view::{View, Visible};
use crate::sudoku::logic::{Candidate, Claim, Deduction, Fact, Look, Part, words};
use crate::sudoku::scenes::board::Board;
use crate::sudoku::scenes::paint;
use crate::sudoku::{Cell, CellSet, DigitSet, methods};

/// What is true in each case of a choice. An inner net takes the last.
const BRANCHES: [Color; 4] = [theme::GOOD, theme::ACCENT, theme::TEXT, theme::VIOLET];
const SETS: [Color; 4] = [theme::ACCENT, theme::VIOLET, theme::GOOD, theme::TEXT];
pub const BASE: Color = theme::ACCENT;
pub const COVER: Color = theme::VIOLET;
pub const FALSE: Color = theme::GUESS;
pub const PATTERN: Color = theme::TEXT;
/// How strongly the arrows of earlier stages are drawn.
const EARLIER: f32 = 0.45;
const SECONDS_A_LINK: f32 = 0.6;
const MOST_SECONDS: f32 = 6.0;

/// How long the arrows of a summary take to be drawn, one after another.
pub fn seconds_to_draw(deduction: &Deduction) -> f32 {
    let links = View::of(Shown { deduction, stage: None }).links();
    (links.len() as f32 * SECONDS_A_LINK).min(MOST_SECONDS)
}

pub fn set_colour(number: usize) -> Color {
    SETS[number % SETS.len()]
}

pub fn branch_colour(visible: Visible) -> Color {
    BRANCHES[if visible.depth > 1 { BRANCHES.len() - 1 } else { visible.case % BRANCHES.len() }]
}

/// Draws what goes under the board's lines.
pub fn draw_under(canvas: &mut Canvas, board: Board, shown: Shown) {
    let view = View::of(shown);
    let cells_of = |look| {
        view.parts.iter().filter(|it| it.look == look).flat_map(|it| it.cells.iter()).collect()
    };
    board.tint(canvas, cells_of(Look::Cover) - cells_of(Look::Base), COVER.faded(0.15));
    board.tint(canvas, cells_of(Look::Base), BASE.faded(0.2));
    board.tint(canvas, cells_of(Look::Pattern), PATTERN.faded(0.08));
    for part in &view.parts {
        match part.look {
            Look::DeadEnd => board.tint(canvas, part.cells, theme::CONFLICT.faded(0.22)),
            Look::Set(number) => board.tint(canvas, part.cells, set_colour(number).faded(0.16)),
            Look::Colour(number) => {
                board.tint(canvas, part.cells, paint::COLOURS[number].faded(0.2))
            }
            _ => {}
        }
    }
    // The one cell or house that the sentence is about.
    if let Some(Visible { stage, .. }) = view.stages.last() {
        match (stage.claim, &stage.needs[..]) {
            (Claim::Impossible, [need]) => {
                board.tint(canvas, need.cells(), theme::CONFLICT.faded(0.22))
            }
            (Claim::Then, [need]) if !view.is_summary && stage.parts.is_empty() => {
                board.tint(canvas, need.cells(), theme::TEXT.faded(0.1));
            }
            _ => {}
        }
    }
}

/// Draws what goes over the digits of `position`, which is the one before the step. `placed` says
/// whether the step's digit is already drawn large. `share` of the new arrows is drawn.
pub fn draw_over(
    canvas: &mut Canvas,
    board: Board,
    shown: Shown,
    position: &methods::Board,
    placed: bool,
    share: f32,
) {
    if share < 1.0 {
        canvas.redraw_soon();
    }
    let view = View::of(shown);
    for part in &view.parts {
        if let Look::Set(number) = part.look {
            draw_set(canvas, board, part.cells, number);
        }
    }
    for visible in &view.stages {
        board.frame(canvas, view.supposed(visible.stage), FALSE);
    }
    let to_come = draw_links(canvas, board, &view, share);
    // A cell that shows its digit has no candidates to mark.
    let mut open = !position.grid.filled();
    if placed {
        open -= shown.deduction.placements.iter().map(|placed| placed.cell).collect();
    }
    for &part in &view.parts {
        draw_part(canvas, board, position, open, part);
    }
    // While a summary's arrows grow, its facts come with them, and its conclusion last.
    let first_awaited = to_come.first().map_or(view.stages.len(), |&(index, _)| index);
    for (index, &visible) in view.stages.iter().enumerate().take(first_awaited + 1) {
        for &fact in view.facts(index) {
            let leads_to_it =
                |(_, link): &(usize, Link)| fact.group.candidates().any(|it| it == link.to);
            if !to_come.iter().any(leads_to_it) && !(fact.group.cells & open).is_empty() {
                draw_fact(canvas, board, &view, visible, fact);
            }
        }
    }
    if to_come.is_empty() {
        view.struck().iter().for_each(|&victim| board.strike(canvas, victim));
        board.frame(canvas, view.filled(), theme::GOOD);
    }
}

/// A stage's own arrows grow together, and a summary's one after another. Returns those of a
/// summary that have not yet arrived, each with the index of its stage.
fn draw_links(canvas: &mut Canvas, board: Board, view: &View, share: f32) -> Vec<(usize, Link)> {
    let links = view.links();
    let mut to_come = Vec::new();
    for (number, &(index, link)) in links.iter().enumerate() {
        if view.is_summary {
            let grown = (share * links.len() as f32 - number as f32).clamp(0.0, 1.0);
            link.draw(canvas, board, grown, 1.0);
            if grown < 1.0 {
                to_come.push((index, link));
            }
        } else if view.is_current(index) {
            link.draw(canvas, board, share, 1.0);
        } else {
            link.draw(canvas, board, 1.0, if view.is_complete { 1.0 } else { EARLIER });
        }
    }
    to_come
}

fn draw_part(
    canvas: &mut Canvas,
    board: Board,
    position: &methods::Board,
    open: CellSet,
    Part { look, cells, digits }: Part,
) {
    match look {
        Look::Pattern => board.frame(canvas, cells & position.grid.filled(), PATTERN),
        Look::Blocker => board.frame(canvas, cells, COVER),
        Look::DeadEnd if digits.is_empty() => board.dead(canvas, cells),
        Look::DeadEnd => {
            let holds_it = |&cell: &Cell| position.grid[cell].is_some_and(|it| digits.contains(it));
            let twins: CellSet = cells.iter().filter(holds_it).collect();
            let at_fault = if twins.is_empty() { cells & open } else { twins };
            board.frame(canvas, at_fault, theme::CONFLICT);
        }
        _ => {}
    }
    for cell in (cells & open).iter() {
        let here: DigitSet = position.candidates[cell] & digits;
        for candidate in here.iter().map(|digit| Candidate::new(cell, digit)) {
            match look {
                Look::Reserved => board.mark(canvas, candidate, theme::GOOD, true),
                Look::Pattern => board.mark(canvas, candidate, PATTERN, false),
                Look::Fin => paint::draw_candidate(canvas, board, candidate, paint::DIAMOND),
                Look::Colour(number) if digits.len() == 1 => {
                    paint::draw_candidate(canvas, board, candidate, number)
                }
                Look::Colour(number) => paint::draw_corner(canvas, board, cell, number),
                Look::Set(_) | Look::Base | Look::Cover | Look::Blocker | Look::DeadEnd => {}
            }
        }
    }
}

fn draw_fact(canvas: &mut Canvas, board: Board, view: &View, visible: Visible, fact: Fact) {
    let colour = if fact.holds { branch_colour(visible) } else { FALSE };
    let has_badge = |candidate: Candidate| {
        let badge = |part: &&Part| matches!(part.look, Look::Colour(_) | Look::Fin);
        let mut badges = view.parts.iter().filter(badge);
        badges.any(|it| {
            it.digits == DigitSet::only(candidate.digit) && it.cells.contains(candidate.cell)
        })
    };
    let candidates: Vec<Candidate> = fact.group.candidates().collect();
    if !candidates.iter().any(|&it| has_badge(it)) && candidates.len() > 1 {
        // A band ties the members of a group together.
        let points: Vec<Point> = candidates.iter().map(|&it| board.slot(it)).collect();
        canvas.path(&points, board.slot_radius() * 1.3, colour.faded(0.3));
    }
    for candidate in candidates {
        if has_badge(candidate) {
            if fact.holds && !view.is_summary {
                let radius = board.slot_radius() * 1.55;
                canvas.ring(
                    board.slot(candidate),
                    radius,
                    (board.side / 32.0).max(1.2),
                    theme::TEXT,
                );
            }
        } else {
            board.mark(canvas, candidate, colour, fact.holds);
        }
    }
}

/// A border round the set's cells, and its letter. Sets may overlap, so each has its own inset.
fn draw_set(canvas: &mut Canvas, board: Board, cells: CellSet, number: usize) {
    let (colour, width) = (set_colour(number), (board.side / 40.0).max(1.0));
    for cell in cells.iter() {
        let area = board.cell(cell).inset(1.5 + width * (number % 3) as f32);
        canvas.outline(area, board.side * 0.1, width, colour);
    }
    let Some(first) = cells.first() else { return };
    let corner = board.cell(first).at(if number.is_multiple_of(2) { 0.02 } else { 0.98 }, 0.02);
    canvas.rounded_rect(Rect::around(corner, board.side * 0.26, board.side * 0.26), 2.0, colour);
    let style = TextStyle::new(board.side * 0.22, theme::BACKGROUND).bold().centered();
    canvas.text(&words::letter(number).to_string(), corner, style);
}
