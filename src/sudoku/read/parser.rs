//! Tries the shapes on each line in turn, and tells titles from damaged puzzles.

use super::ReadError;
use super::block::{Block, Readings};
use super::label::Caption;
use super::list::{Brackets, Event};
use super::one_line::{self, Reading, Run, is_full};
use super::row::{self, Kind, Row, Style};
use super::sequel::{Layout, Queue, extends};
use super::symbols::quoted;

#[derive(Default)]
pub struct Parser {
    pub queue: Queue,
    /// How many puzzles were readable.
    pub found: u64,
    /// Whether an error has ended the input.
    pub gave_up: bool,
    /// Whether anything was unreadable.
    failed: bool,
    block: Block,
    brackets: Brackets,
    caption: Caption,
    above: Above,
    /// How many lines held a puzzle of their own, or a damaged one.
    puzzle_lines: u64,
    /// Whether the last of them also held the solution.
    had_solution: bool,
    /// Prose below the first such line: a footer if it is the only one, or else damage.
    doubts: Vec<ReadError>,
    first_prose: Option<u64>,
}

/// What the previous line was, comments aside.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Above {
    #[default]
    Other,
    Title,
    /// A one-line puzzle in a list that has no titles between its lines.
    Puzzle,
}

impl Parser {
    /// A line that is a puzzle and nothing else.
    pub fn bare_line(&mut self, line: u64, reading: Reading) {
        let has_title = self.above == Above::Title;
        self.puzzle_line(line, reading);
        if has_title {
            self.above = Above::Other;
        }
    }

    pub fn line(&mut self, line: u64, text: &str) {
        let trimmed = text.trim_matches([' ', '\t']);
        if trimmed.is_empty() && text.matches('\t').count() < 8 {
            let readings = self.block.blank_line();
            self.take(readings);
            self.above = Above::Other;
        } else if is_comment(trimmed) {
            self.set_caption(trimmed);
        } else if !self.whole_puzzles(line, text) {
            let is_commented = trimmed.starts_with("//");
            self.part_of_grid(line, without_wrapping(text), is_commented);
        }
    }

    /// Reads the line if it holds puzzles as single words.
    fn whole_puzzles(&mut self, line: u64, text: &str) -> bool {
        if let Some(reading) = one_line::library_line(text.trim()) {
            // Such a line is a position of its own, whatever came before.
            self.caption = Caption::NewPuzzle;
            self.puzzle_line(line, reading);
            return true;
        }
        let mut runs = one_line::runs(text);
        if !runs.iter().any(|run| run.reading.is_ok()) {
            return false;
        }
        let has_solution = drop_solutions(&mut runs);
        let is_bare = text.trim().len() == 81;
        for Run { before, mut reading, .. } in runs {
            if self.had_solution && !has_solution && !is_bare && reading.as_ref().is_ok_and(is_full)
            {
                reading =
                    Err("found a solution, but not the puzzle that the lines above have beside it"
                        .to_owned());
            }
            if is_bare {
                self.bare_line(line, reading);
            } else {
                self.finish_block();
                self.set_caption(before);
                self.puzzle_line(line, reading);
            }
        }
        self.had_solution = has_solution;
        true
    }

    fn part_of_grid(&mut self, line: u64, text: &str, is_commented: bool) {
        if self.brackets.is_open() && !self.brackets.carries_on(text) {
            self.close_list();
        }
        if let Some(events) = self.brackets.scan(line, text) {
            return self.lists(events);
        }
        let rows = row::in_strings(line, text);
        if !rows.is_empty() && rows.iter().all(|row| row.fields.len() < 20) {
            return self.string_rows(rows, text);
        }
        if let Some(reading) = one_line::separated(text).or_else(|| damaged_puzzle(text)) {
            return self.bare_line(line, reading);
        }
        match row::classify(line, text) {
            Kind::Row(row) if !text.trim_start().starts_with('<') => self.row(row),
            Kind::Rule => {
                self.block.rule();
                self.above = Above::Other;
            }
            Kind::Number(row) if self.is_inside_sparse_grid() => self.row(row),
            _ if is_commented => self.set_caption(text),
            _ => self.prose(line, text),
        }
    }

    fn is_inside_sparse_grid(&self) -> bool {
        let rows = self.block.rows();
        (1..9).contains(&rows.len()) && !rows.iter().any(Row::marks_open_cells)
    }

    fn lists(&mut self, events: Vec<Event>) {
        // A line with a whole grid starts afresh, even after one that was cut short.
        if events.iter().filter(|event| matches!(event, Event::List(..))).count() >= 9 {
            self.finish_block();
        }
        for event in events {
            match event {
                Event::Caption(caption) if self.block.rows().is_empty() => self.caption = caption,
                Event::End if self.block.rows().len() > 1 => self.finish_block(),
                Event::Caption(_) | Event::End => {}
                Event::List(line, fields) => {
                    match one_line::values(&fields.iter().collect::<Vec<_>>()) {
                        Some(reading) => self.puzzle_line(line, reading),
                        None => self.row(Row { line, style: Style::Listed, fields, gap: 0 }),
                    }
                }
            }
        }
        self.above = Above::Other;
    }

    fn close_list(&mut self) {
        if let Some(list) = self.brackets.close() {
            self.lists(vec![list]);
        }
    }

    fn string_rows(&mut self, rows: Vec<Row>, text: &str) {
        let is_whole = rows.len() >= 9;
        if is_whole
            || (self.block.rows().len() > 1
                && text.contains('=')
                && !text.contains("+=")
                && !text.contains("] ="))
        {
            self.finish_block();
        }
        if self.block.rows().is_empty() {
            self.set_caption(text.split(['"', '\'']).next().unwrap_or(""));
        }
        rows.into_iter().for_each(|row| self.row(row));
        if is_whole {
            self.finish_block();
        }
    }

    fn row(&mut self, row: Row) {
        let readings = self.block.push(row);
        self.take(readings);
    }

    fn prose(&mut self, line: u64, text: &str) {
        self.finish_block();
        self.first_prose.get_or_insert(line);
        let text = text.trim();
        let is_note = text.contains([':', '='])
            || text.starts_with(['<', '[', '{', '"', '`'])
            || Caption::of(text) != Caption::Silent;
        if self.above == Above::Puzzle && !is_note {
            let cause = format!("{} is not a puzzle (a comment starts with #)", quoted(text));
            self.doubts.push(ReadError::damaged(line, cause));
            if self.puzzle_lines > 1 {
                self.report_doubts();
            }
        } else {
            self.set_caption(text);
            self.above = Above::Title;
        }
    }

    fn set_caption(&mut self, text: &str) {
        match Caption::of(text) {
            Caption::Silent => {}
            caption => self.caption = caption,
        }
    }

    fn puzzle_line(&mut self, line: u64, reading: Reading) {
        self.puzzle_lines += 1;
        if self.brackets.is_open() {
            self.close_list();
        }
        if !self.block.rows().is_empty() {
            self.finish_block();
        }
        if !self.doubts.is_empty() {
            self.report_doubts();
        }
        match reading {
            Ok(puzzle) => {
                self.found += 1;
                self.queue.push(puzzle, Layout::OneLine, std::mem::take(&mut self.caption));
            }
            Err(cause) => self.fail(ReadError::damaged(line, cause)),
        }
        self.above = Above::Puzzle;
    }

    fn report_doubts(&mut self) {
        std::mem::take(&mut self.doubts).into_iter().for_each(|doubt| self.fail(doubt));
    }

    fn finish_block(&mut self) {
        let rows = self.block.rows();
        let is_scrap = |row: &Row| {
            row.style != Style::Listed
                && row.filled().next().is_some()
                && row.rule_symbol().is_none()
        };
        // Among one-line puzzles, a few rows are what is left of one line each.
        if self.puzzle_lines > 0 && (1..4).contains(&rows.len()) && rows.iter().all(is_scrap) {
            self.report_doubts();
            for row in self.block.discard() {
                self.fail(ReadError::damaged(row.line, one_line::wrong_count(row.fields.len())));
            }
        } else {
            let readings = self.block.finish();
            self.take(readings);
        }
    }

    fn take(&mut self, readings: Readings) {
        for reading in readings {
            self.doubts.clear();
            self.above = Above::Other;
            match reading {
                Ok(puzzle) => {
                    self.found += 1;
                    self.queue.push(puzzle, Layout::Rows, std::mem::take(&mut self.caption));
                }
                Err(error) => self.fail(error),
            }
        }
    }

    pub fn fail(&mut self, error: ReadError) {
        self.failed = true;
        self.gave_up |= error.is_fatal();
        self.caption = Caption::Silent;
        self.queue.push_error(error);
    }

    /// The input has paused: reads a grid that needs nothing more.
    pub fn settle(&mut self) {
        let readings = self.block.finish_if_whole();
        self.take(readings);
    }

    /// The input has ended.
    pub fn finish(&mut self) {
        self.close_list();
        self.finish_block();
        self.queue.release();
        if self.found == 0 && !self.failed {
            let cause = match self.first_prose {
                Some(_) => "found no puzzle: expected 81 cells on a line, or nine rows of nine",
                None => "found no puzzle: the input is empty, or has only comments",
            };
            self.fail(ReadError::fatal(self.first_prose.unwrap_or(1), cause));
        }
    }
}

/// `#` starts a comment, unless it numbers a puzzle or marks candidates: `#12 ...`.
fn is_comment(line: &str) -> bool {
    line.strip_prefix('#').is_some_and(|rest| {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let is_number =
            (1..=9).contains(&digits) && rest[digits..].starts_with([' ', ':', ',', '\t']);
        let is_corner = rest.starts_with([',', ';', '\t']) && rest.len() < 40;
        !is_number && !is_corner
    })
}

/// The line without the marks of a quotation, a forum's code tags, or a comment at its end.
fn without_wrapping(mut text: &str) -> &str {
    while let Some(rest) =
        ["//", ">", "[code]"].iter().find_map(|mark| text.trim_start().strip_prefix(mark))
    {
        text = rest;
    }
    let ends = ["//", " # ", "/*", "[/code]"].into_iter().filter_map(|mark| text.find(mark));
    let is_link = |&end: &usize| text[..end].ends_with(':');
    // A `#` may also mark a cell of a framed table.
    let is_in_frame = |&end: &usize| text[end..].contains('|');
    ends.filter(|end| !is_link(end) && !is_in_frame(end) && !text[..*end].trim().is_empty())
        .min()
        .map_or(text, |end| text[..end].trim_end_matches(' '))
}

/// Drops the solutions that stand beside their puzzles on one line, and says if there were any.
fn drop_solutions(runs: &mut Vec<Run>) -> bool {
    let count = runs.len();
    if count == 1 {
        return false;
    }
    let is_solved = |run: &Run| run.reading.as_ref().is_ok_and(is_full);
    let solves = |solution: &Run, other: Option<&Run>| match (
        &solution.reading,
        other.map(|run| &run.reading),
    ) {
        (Ok(solution), Some(Ok(puzzle))) => {
            !is_full(puzzle) && extends(&solution.givens, &puzzle.givens)
        }
        _ => false,
    };
    let readable = runs.iter().filter(|run| run.reading.is_ok()).count();
    let keep: Vec<bool> = if readable == 1
        && let Some(index) = runs.iter().position(|run| run.reading.is_ok())
        && !is_solved(&runs[index])
    {
        // The rest is a long number, or a damaged solution, unless the line is a list of puzzles.
        runs.iter().map(|run| run.reading.is_ok() || run.is_puzzle_like).collect()
    } else if readable == 1 {
        // The puzzle is in pieces, and the first of them tells why.
        let first = runs.iter().position(|run| run.reading.is_err() && run.is_puzzle_like);
        (0..count)
            .map(|index| first.map_or(runs[index].reading.is_ok(), |first| index == first))
            .collect()
    } else {
        let is_pair = count == 2 && is_solved(&runs[0]) != is_solved(&runs[1]);
        let is_solution = |index: usize| {
            let neighbours = [index.wrapping_sub(1), index + 1].map(|other| runs.get(other));
            is_solved(&runs[index])
                && (is_pair
                    || neighbours.into_iter().any(|other| {
                        solves(&runs[index], other)
                            || other.is_some_and(|other| other.reading.is_err())
                    }))
        };
        let is_repeat = |index: usize| {
            count == 2 && index == 1 && is_solved(&runs[1]) && runs[0].reading == runs[1].reading
        };
        (0..count).map(|index| !is_solution(index) && !is_repeat(index)).collect()
    };
    let had_solution = runs.iter().zip(&keep).any(|(run, keep)| !keep && is_solved(run));
    let mut keep = keep.into_iter();
    runs.retain(|_| keep.next().unwrap_or(true));
    had_solution
}

/// The line as a puzzle with spaces for its open cells, or as one that is damaged.
fn damaged_puzzle(text: &str) -> Option<Reading> {
    one_line::spaces_for_open_cells(text).or_else(|| {
        let line = text.trim();
        let first = one_line::runs(line).into_iter().next();
        // A stray space or comma cuts a puzzle into two words.
        let is_puzzle_long = (80..=82).contains(&line.chars().count());
        let is_one_word = !line.contains([' ', ',', ';', '\t', '|', '/', '"', '<', '=', '+'])
            && line.contains(char::is_alphanumeric);
        match first {
            Some(_) if is_puzzle_long && line.matches([' ', ',', '"']).count() < 2 => {
                Some(Err(one_line::damage(line)))
            }
            None if is_puzzle_long && is_one_word => Some(Err(one_line::damage(line))),
            first => first.map(|run| run.reading),
        }
    })
}
