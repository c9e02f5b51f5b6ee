//! The `logic` method's steps as a list, in which a click goes to one.

use kineograph::{Canvas, Color, Frame, Rect, TextStyle, theme};

use super::commands::Order;
use crate::sudoku::Puzzle;
use crate::sudoku::logic::{Level, Solver, Technique};

const ROW: f32 = 22.0;
const WHEEL_ROWS: isize = 3;
/// Only a search that has lost its way is longer, and a list of that helps nobody.
const MOST_ROWS: usize = 3000;

pub struct StepList {
    /// Runs ahead of the scene, only as far as rows are needed.
    solver: Solver,
    rows: Vec<(Technique, String)>,
    top: usize,
    /// The step that the list last followed. Until that changes, it stays where it is scrolled.
    followed: u64,
}

impl StepList {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { solver: Solver::new(puzzle), rows: Vec::new(), top: 0, followed: 0 }
    }

    /// With `in_portions`, it stops after a step that is dear to find, and returns false.
    fn extend_to(&mut self, count: usize, in_portions: bool) -> bool {
        while self.rows.len() < count.min(MOST_ROWS)
            && let Some(deduction) = self.solver.step()
        {
            self.rows.push((deduction.technique, deduction.summary()));
            if in_portions && (Technique::Aic..Technique::Guess).contains(&deduction.technique) {
                return false;
            }
        }
        true
    }

    /// The first step that uses `technique`, or 0.
    pub fn first_use(&mut self, technique: Technique) -> u64 {
        self.extend_to(MOST_ROWS, false);
        self.rows.iter().position(|row| row.0 == technique).map_or(0, |index| index as u64 + 1)
    }

    pub fn scroll(&mut self, rows: isize) {
        self.top = self.top.saturating_add_signed(rows).min(self.rows.len());
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, frame: &Frame) {
        let step = frame.step;
        canvas.rounded_rect(area, 6.0, theme::SURFACE);
        let inner = area.inset(4.0);
        let (list, bar) = inner.split_left(inner.width - 24.0);
        let fit = ((list.height / ROW) as usize).max(1);
        let current = step.saturating_sub(1).min(MOST_ROWS as u64) as usize;
        let is_in_view = (self.top..self.top + fit).contains(&current);
        if self.followed != step && !is_in_view {
            self.top = current / fit * fit;
        }
        self.followed = step;
        if self.extend_to(self.top + fit + 1, frame.live) {
            self.top = self.top.min(self.rows.len().saturating_sub(fit));
        } else {
            canvas.redraw_soon();
        }

        for (index, (technique, summary)) in self.rows.iter().enumerate().skip(self.top).take(fit) {
            let row = Rect { y: list.y + (index - self.top) as f32 * ROW, height: ROW, ..list };
            draw_row(canvas, row, index as u64 + 1, step, *technique, summary);
        }
        if !frame.controls {
            return;
        }
        let (up, down) = bar.split_top(bar.height / 2.0);
        draw_arrow(canvas, up, -(fit as isize), self.top > 0);
        draw_arrow(canvas, down, fit as isize, self.top + fit < self.rows.len());
        canvas.on_wheel(area, Order::Scroll(-WHEEL_ROWS), Order::Scroll(WHEEL_ROWS));
    }
}

/// An arrow that scrolls the list by `rows`. It is dim unless there are `more` that way.
fn draw_arrow(canvas: &mut Canvas, area: Rect, rows: isize, more: bool) {
    let mark = Rect::around(area.center(), 10.0, 5.0 * rows.signum() as f32);
    let color = if more { theme::TEXT } else { theme::LINE };
    canvas.chevron(mark, color);
    canvas.on_click(area, Order::Scroll(rows));
}

fn draw_row(
    canvas: &mut Canvas,
    row: Rect,
    number: u64,
    step: u64,
    technique: Technique,
    summary: &str,
) {
    if number == step {
        canvas.rounded_rect(row, 4.0, theme::ACCENT.faded(0.14));
        canvas.outline(row, 4.0, 1.0, theme::ACCENT);
    } else if canvas.hovers(row) {
        canvas.rounded_rect(row, 4.0, theme::LINE);
    }
    let color = match technique {
        Technique::Guess => theme::GUESS,
        Technique::Backtrack => theme::CONFLICT,
        _ if technique.level() > Level::Easy => theme::ACCENT,
        _ => theme::TEXT,
    };
    let color = if number > step { color.mix(theme::MUTED, 0.6) } else { color };
    let style = |color: Color| TextStyle::new(13.0, color);
    let (count, rest) = row.split_left(34.0);
    let (name, result) = rest.split_left(132.0);
    canvas.text(&number.to_string(), count.at(0.82, 0.5), style(theme::MUTED).right());
    canvas.text(technique.title(), name.at(0.0, 0.5), style(color).within(name.width));
    canvas.text(summary, result.at(0.0, 0.5), style(theme::MUTED).within(result.width));
    canvas.on_click(row, format!("goto {number}"));
}
