//! Draws a scene's code: coloured, with the running line lit, or at speed with each line's heat.

use std::ops::Range;

use super::{Parts, PlayerCommand, Switch};
use crate::canvas::{Canvas, Color, Point, Rect, TextStyle, theme};
use crate::scene::outline::{Line, Syntax};
use crate::scene::{Code, Frame};

const PADDING: f32 = 8.0;
/// Left of the text, for the arrow at the running line and for the line's number.
const ARROW_GUTTER: f32 = 14.0;
const GUTTER: f32 = 42.0;
const TAB_COLUMNS: usize = 4;
const ROW: f32 = 17.0;
const HEADER: f32 = 28.0;
const FOOTER_ROW: f32 = 19.0;
/// A lower view has no room for the calls under way.
const LEAST_WITH_CALLS: f32 = 200.0;
/// A wider view has the larger text.
const WIDE: f32 = 520.0;
/// The columns by which a line that goes on in the next row is indented.
const HANGING: usize = 3;
const WHEEL_ROWS: usize = 3;
const NUMBERS: TextStyle = TextStyle::new(10.5, theme::MUTED).mono().right();
const SMALL: TextStyle = TextStyle::new(12.5, theme::MUTED);

/// A line of code or its note, or as much of that as fits across.
struct Row {
    line: usize,
    is_note: bool,
    indent: usize,
    bytes: Range<usize>,
}

pub struct CodeView<'a> {
    code: &'a Code,
    style: TextStyle,
    rows: Vec<Row>,
}

impl<'a> CodeView<'a> {
    pub fn new(code: &'a Code, width: f32) -> Self {
        let style = TextStyle::new(if width < WIDE { 11.5 } else { 12.5 }, theme::TEXT).mono();
        let columns = ((width - GUTTER - PADDING) / style.width("m")) as usize;
        let mut rows = Vec::new();
        for (line, content) in code.lines.iter().enumerate() {
            let spaces = |index: usize| indent_columns(code.lines[index].text.text);
            // A level takes two columns and not four, which leaves more room for the words.
            let indent =
                (spaces(line).saturating_sub(spaces(content.function.start)) / 2).min(columns / 2);
            let mut add = |text: &str, is_note, indent: usize| {
                let mut start = indentation(text);
                for indent in std::iter::once(indent).chain(std::iter::repeat(indent + HANGING)) {
                    let end = start + fitting(&text[start..], columns.saturating_sub(indent));
                    rows.push(Row { line, is_note, indent, bytes: start..end });
                    start = end;
                    if start == text.len() {
                        break;
                    }
                }
            };
            add(content.text.text, false, indent);
            if let Some(note) = &content.note {
                add(note, true, indent + 1);
            }
        }
        Self { code, style, rows }
    }

    /// The height at which all of it is seen.
    pub fn full_height(&self) -> f32 {
        HEADER + self.rows.len() as f32 * ROW + 2.0 * FOOTER_ROW + 2.0 * PADDING
    }

    /// The values have a row, however low the view is, and two if they are `long`.
    fn footer_height(&self, view_height: f32, is_long: bool) -> f32 {
        let Code { values, last_seen, stack, .. } = self.code;
        if values.is_empty() && last_seen.is_empty() && stack.is_empty() {
            return 0.0;
        }
        let has_two = view_height >= LEAST_WITH_CALLS || is_long;
        let rows = if has_two && !self.code.wants_room { 2.0 } else { 1.0 };
        rows * FOOTER_ROW + PADDING
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, frame: &Frame, parts: &Parts) {
        canvas.rounded_rect(area, 6.0, theme::SURFACE);
        let is_long = self.style.width(&self.code.values) > area.width - ARROW_GUTTER - PADDING;
        let footer_height = self.footer_height(area.height, is_long);
        let (header, rest) = area.split_top(HEADER);
        let (list, footer) = rest.split_top(rest.height - footer_height - PADDING / 2.0);
        let is_hurried = frame.is_hurried();
        let lit = self.code.running.filter(|_| !is_hurried);
        let hottest =
            (0..self.code.lines.len()).rev().max_by_key(|&line| self.code.lines[line].heat);
        let focus = lit.or(hottest.filter(|_| is_hurried)).unwrap_or(0);

        let fit = ((list.height / ROW) as usize).max(1);
        let lowest_top = self.rows.len().saturating_sub(fit);
        let top = parts.code_scroll.unwrap_or_else(|| self.top_for(focus, fit)).min(lowest_top);
        for (index, row) in self.rows.iter().skip(top).take(fit).enumerate() {
            let place = Rect { y: list.y + index as f32 * ROW, height: ROW, ..list };
            let line = &self.code.lines[row.line];
            if let Some(hottest) = hottest.filter(|_| is_hurried && line.heat > 0 && !row.is_note) {
                draw_heat(canvas, place, line.heat as f32 / self.code.lines[hottest].heat as f32);
            }
            let command = match parts.quiz.as_ref().filter(|quiz| quiz.is_waiting()) {
                Some(quiz) => quiz.command_for_line(self.code, row.line),
                None => self
                    .code
                    .counted_near(row.line)
                    .map(|_| PlayerCommand::Line(row.line + 1).into()),
            };
            if let Some(command) = command.filter(|_| frame.controls) {
                if canvas.hovers(place) {
                    canvas.rect(place, theme::TEXT.faded(0.08));
                }
                canvas.on_click(place, command);
            }
            let begins_line = !row.is_note && row.bytes.start == indentation(line.text.text);
            if lit == Some(row.line) && !row.is_note {
                let color = if self.code.has_panicked { theme::CONFLICT } else { theme::GUESS };
                draw_light(canvas, place, color, begins_line);
            }
            if begins_line && line.number > 0 {
                let end = place.at(0.0, 0.5) + Point::new(GUTTER - PADDING, 0.0);
                let is_tinted = lit == Some(row.line) || (is_hurried && line.heat > 0);
                let style = if is_tinted { NUMBERS.colored(theme::TEXT) } else { NUMBERS };
                canvas.text(&line.number.to_string(), end, style);
            }
            self.draw_text(canvas, place, row, is_hurried);
        }

        let header = header.split_left(ARROW_GUTTER).1;
        let header = Rect { width: header.width - PADDING, ..header };
        let mut free = header.split_left(header.width - if lowest_top > 0 { 72.0 } else { 0.0 }).0;
        if frame.controls && self.code.has_narration {
            free = draw_narration_switch(canvas, free, parts.narration);
        }
        let title = self.code.lines.get(focus).map(|line| match lit {
            Some(_) => format!("{}, line {}", line.file, line.number),
            None => line.file.to_owned(),
        });
        canvas.text(&title.unwrap_or_default(), free.at(0.0, 0.5), SMALL.within(free.width));
        if frame.controls && lowest_top > 0 {
            let scroll = |by: isize| {
                PlayerCommand::Listing(top.saturating_add_signed(by).min(lowest_top) + 1)
            };
            let (up, down) = header.split_left(header.width - 72.0).1.split_left(36.0);
            let page = (fit as isize - 1).max(1);
            draw_arrow(canvas, up, -1.0, (top > 0).then(|| scroll(-page)));
            draw_arrow(canvas, down, 1.0, (top < lowest_top).then(|| scroll(page)));
            canvas.on_wheel(area, scroll(-(WHEEL_ROWS as isize)), scroll(WHEEL_ROWS as isize));
        }
        if footer_height > 0.0 {
            self.draw_footer(canvas, footer, is_hurried);
        }
    }

    /// The top row that shows `line`. It stays put while the run is in one function that fits.
    fn top_for(&self, line: usize, fit: usize) -> usize {
        let Some(function) = self.code.lines.get(line).map(|line| &line.function) else { return 0 };
        let row_of = |line: usize| self.rows.partition_point(|row| row.line < line);
        let (first, end) = (row_of(function.start), row_of(function.end));
        // A longer function is turned in pages that overlap.
        let hidden = (row_of(line + 1) + 1).saturating_sub(first + fit);
        let top = first + hidden.next_multiple_of((fit / 2).max(1));
        top.min(end.saturating_sub(fit).max(first)).min(row_of(line))
    }

    fn draw_text(&self, canvas: &mut Canvas, place: Rect, row: &Row, is_hurried: bool) {
        let line = &self.code.lines[row.line];
        let mut pen = place.at(0.0, 0.5)
            + Point::new(GUTTER + row.indent as f32 * self.style.width("m"), 0.0);
        if let Some(note) = line.note.as_ref().filter(|_| row.is_note) {
            // Numbers that change at every frame would only flicker.
            if !is_hurried {
                canvas.text(&note[row.bytes.clone()], pen, self.style.colored(theme::GUESS));
            }
            return;
        }
        for (syntax, text) in tokens_within(line.text, &row.bytes) {
            let text = text.replace('\t', " ");
            canvas.text(&text, pen, self.style.colored(syntax.color()));
            pen.x += self.style.width(&text);
        }
    }

    fn draw_footer(&self, canvas: &mut Canvas, area: Rect, is_hurried: bool) {
        canvas.rect(Rect { height: 1.0, y: area.y + 2.0, ..area }, theme::LINE);
        let width = area.width - ARROW_GUTTER - PADDING;
        let count = ((area.height - PADDING) / FOOTER_ROW) as usize;
        let start = |row: usize| {
            area.corner() + Point::new(ARROW_GUTTER, PADDING + (row as f32 + 0.5) * FOOTER_ROW)
        };
        if is_hurried {
            let advice = [
                "Slow down or pause to see the values.",
                "The longer its bar, the more a line runs.",
            ];
            for (row, words) in advice.into_iter().enumerate().take(count) {
                canvas.text(words, start(row), SMALL.within(width));
            }
            return;
        }
        // What is true comes first. What was last seen, and then the calls, take the room left.
        let values = self.style.colored(theme::GUESS);
        let mut rows = values.wrap(&self.code.values, width);
        let last_row = rows.len().min(count).max(1) - 1;
        let rest = rows.split_off(last_row.min(rows.len())).join(" ");
        for (row, words) in rows.into_iter().chain([rest.as_str()]).enumerate() {
            canvas.text(words, start(row), values.within(width));
        }
        let used = if rest.is_empty() { 0.0 } else { values.width(&rest) + 2.0 * PADDING };
        let dimmed = self.style.colored(theme::MUTED);
        let last_seen = as_many_as_fit(&self.code.last_seen, dimmed, width - used);
        canvas.text(last_seen, start(last_row) + Point::new(used, 0.0), dimmed);
        if last_row + 1 < count || (rest.is_empty() && last_seen.is_empty()) {
            canvas.text(&calls(&self.code.stack, width), start(count - 1), SMALL.within(width));
        }
    }
}

/// The start of `list`, up to one of its commas, that is at most `width` wide.
fn as_many_as_fit(list: &str, style: TextStyle, width: f32) -> &str {
    let ends = list.match_indices(", ").map(|(comma, _)| comma).chain([list.len()]);
    ends.map(|end| &list[..end])
        .take_while(|start| style.width(start) <= width)
        .last()
        .unwrap_or("")
}

/// The bytes of space at the start of `text`.
fn indentation(text: &str) -> usize {
    text.len() - text.trim_start().len()
}

fn indent_columns(text: &str) -> usize {
    text[..indentation(text)].chars().map(|space| if space == '\t' { TAB_COLUMNS } else { 1 }).sum()
}

/// How many bytes of `text` go in a row of `columns`: up to a space, or else up to a name's edge.
fn fitting(text: &str, columns: usize) -> usize {
    let Some((end, _)) = text.char_indices().nth(columns.max(1)) else { return text.len() };
    let is_of_name = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    if let Some(space) = text[..end].rfind(' ').filter(|&space| space > end / 2) {
        return space + 1;
    }
    if !text[end..].starts_with(is_of_name) {
        return end;
    }
    match text[..end].trim_end_matches(is_of_name).len() {
        // Only a name that is longer than a whole row is broken.
        0 => end,
        before_name => before_name,
    }
}

/// Draws a box to tick at the right of `area`, and returns the room that is left.
fn draw_narration_switch(canvas: &mut Canvas, area: Rect, is_on: bool) -> Rect {
    const LABEL: &str = "narration";
    let (left, place) = area.split_left(area.width - SMALL.width(LABEL) - 26.0);
    let color = if canvas.hovers(place) { theme::TEXT } else { theme::MUTED };
    let mark = Rect::around(place.at(0.0, 0.5) + Point::new(10.0, 0.0), 12.0, 12.0);
    canvas.outline(mark, 2.0, 1.0, color);
    if is_on {
        canvas.tick(mark.inset(2.0), theme::ACCENT);
    }
    canvas.text(LABEL, mark.at(1.0, 0.5) + Point::new(5.0, 0.0), SMALL.colored(color));
    canvas.on_click(place, PlayerCommand::Narration(if is_on { Switch::Off } else { Switch::On }));
    left
}

/// The parts of a line's tokens that lie in `bytes`.
fn tokens_within(
    line: &Line,
    bytes: &Range<usize>,
) -> impl Iterator<Item = (Syntax, &'static str)> {
    let mut start = 0;
    line.tokens.iter().filter_map(move |&(syntax, text)| {
        let (from, to) = (start.max(bytes.start), (start + text.len()).min(bytes.end));
        start += text.len();
        (from < to).then(|| (syntax, &line.text[from..to]))
    })
}

/// The calls under way. The innermost say most, so a list that is too wide loses its start.
fn calls(stack: &[String], width: f32) -> String {
    let mut shown = String::new();
    for count in 1..=stack.len() {
        let start = if count < stack.len() { "… › " } else { "" };
        let longer = format!("{start}{}", stack[stack.len() - count..].join(" › "));
        if count > 1 && SMALL.width(&longer) > width {
            break;
        }
        shown = longer;
    }
    shown
}

fn draw_light(canvas: &mut Canvas, row: Rect, color: Color, has_arrow: bool) {
    canvas.rect(row, color.faded(0.14));
    if has_arrow {
        let arrow = Rect::around(row.at(0.0, 0.5) + Point::new(ARROW_GUTTER / 2.0, 0.0), 7.0, 9.0);
        canvas.polygon(&[arrow.at(0.0, 0.0), arrow.at(1.0, 0.5), arrow.at(0.0, 1.0)], color);
    }
}

/// `share` is of the hottest line's heat.
fn draw_heat(canvas: &mut Canvas, row: Rect, share: f32) {
    let width = (row.width * share).max(3.0);
    canvas.rect(Rect { width, ..row }, theme::CONFLICT.faded(0.18));
    canvas.rect(Rect { width: 3.0, ..row }, theme::CONFLICT);
}

/// A chevron that points `down`, or up if that is negative. It is dim if it has no command.
fn draw_arrow(canvas: &mut Canvas, area: Rect, down: f32, command: Option<PlayerCommand>) {
    let color = if command.is_some() { theme::TEXT } else { theme::LINE };
    canvas.chevron(Rect::around(area.center(), 10.0, 5.0 * down), color);
    if let Some(command) = command {
        canvas.on_click(area, command);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Source;

    const TABBED: &str = "fn f() {\n\tif x {\n\t\tself.neighbours.iter().flat_map(unvisited_rooms).count_them();\n\t}\n}";

    #[test]
    fn tabs_indent_and_no_row_ends_inside_a_name() {
        let mut code = Code::default();
        code.add(Source::new("f.rs", TABBED), &["f"]);
        for width in (230..500).step_by(7) {
            let view = CodeView::new(&code, width as f32);
            assert_eq!(view.rows[..3].iter().map(|row| row.indent).collect::<Vec<_>>(), [0, 2, 4]);
            for row in &view.rows {
                let (before, after) = code.lines[row.line].text.text.split_at(row.bytes.end);
                let is_of_name = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
                assert!(
                    !(before.ends_with(is_of_name) && after.starts_with(is_of_name)),
                    "{before}"
                );
            }
        }
    }
}
