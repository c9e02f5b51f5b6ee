//! Tries the shapes on each line in turn, after the formats have passed it on.

use super::formats::simple_sudoku::Move;
use super::formats::{self, Find, hodoku};
use super::label::{self, Caption};
use super::list::{Brackets, Event};
use super::one_line::{self, Reading, is_full};
use super::prose::{Prose, is_comment, without_wrapping};
use super::sequel::{Layout, Queue};
use super::table::row::{self, Kind};
use super::table::{Block, Row, Style, could_be_title};
use super::word::{self, Word};
use super::{Item, ReadError, symbols};

#[derive(Default)]
pub struct Parser {
    pub queue: Queue,
    /// How many puzzles were readable.
    pub found: u64,
    /// Whether an error has ended the input.
    pub gave_up: bool,
    /// How many errors there were.
    pub failures: u64,
    /// The number of the line that is being read.
    line: u64,
    block: Block,
    brackets: Brackets,
    caption: Caption,
    prose: Prose,
    /// How many lines held a puzzle of their own, or a damaged one.
    puzzle_lines: u64,
    /// Whether the last of them, or their header, had a column of solutions.
    had_solution: bool,
}

/// The puzzles in a string of some document, and the errors if it was meant to hold any.
pub fn embedded(text: &str) -> Vec<Item> {
    if let Some(grid) = text.as_bytes().try_into().ok().and_then(one_line::plain) {
        return vec![Ok(grid.into())];
    }
    let mut parser = Parser::default();
    for line in text.lines() {
        parser.line(1, &symbols::plain(line.as_bytes()));
    }
    parser.finish();
    let items = std::iter::from_fn(|| parser.queue.pop());
    items.filter(|item| !item.as_ref().is_err_and(ReadError::is_fatal)).collect()
}

impl Parser {
    pub fn document(&mut self, line: u64, finds: Vec<Find>) {
        self.line = line;
        self.close_list();
        self.finish_block();
        for Find { item, caption, layout } in finds {
            if caption != Caption::Silent {
                self.caption = caption;
            }
            match layout {
                Layout::OneLine => self.own_line(item),
                Layout::Rows => self.take(vec![item]),
            }
        }
    }

    pub fn line(&mut self, line: u64, text: &str) {
        self.line = line;
        let trimmed = text.trim_matches([' ', '\t']);
        if trimmed.is_empty() && text.matches('\t').count() < 8 {
            let readings = self.block.blank_line();
            self.take(readings);
            self.prose.part(false);
        } else if is_comment(trimmed) {
            self.set_caption(trimmed);
        } else if !self.whole_puzzles(line, text) && !self.saved_move(line, trimmed) {
            if self.found == 0 {
                self.prose.look_for_clues(line, text);
            }
            let is_commented = trimmed.starts_with("//");
            self.part_of_grid(line, without_wrapping(text), is_commented);
        }
    }

    /// Reads the line if it holds puzzles as single words.
    fn whole_puzzles(&mut self, line: u64, text: &str) -> bool {
        let has_marks = symbols::has_any(text, b":+?");
        if has_marks && let Some(reading) = hodoku::read(text.trim()) {
            // Such a line is a position of its own, whatever came before.
            self.caption = Caption::NewPuzzle;
            self.puzzle_line(line, reading);
            return true;
        }
        let mut words = word::find(text);
        let is_readable = words.iter().any(|word| word.reading.is_ok());
        if (!is_readable || has_marks && text.contains('?')) && self.codes(line, text, is_readable)
        {
            return true;
        } else if !is_readable {
            return false;
        }
        let has_solution = word::drop_solutions(&mut words);
        let is_bare = text.trim().len() == 81;
        let lacks_column = self.had_solution && !has_solution && !is_bare;
        for Word { before, mut reading, .. } in words {
            if lacks_column && reading.as_ref().is_ok_and(is_full) {
                reading = Err("found a solution, but no puzzle beside it".to_owned());
            }
            self.finish_block();
            self.set_caption(before);
            self.puzzle_line(line, reading);
        }
        self.had_solution = has_solution;
        true
    }

    /// Reads the line's links and codes. Beside plain cells, only a variant's link counts.
    fn codes(&mut self, line: u64, text: &str, has_cells: bool) -> bool {
        let mut readings = formats::codes(text);
        readings.retain(|reading| !has_cells || reading.is_err());
        let has_codes = !readings.is_empty();
        for reading in readings {
            self.finish_block();
            self.caption = Caption::NewPuzzle;
            self.puzzle_line(line, reading);
        }
        has_codes
    }

    /// Reads the line if it is a move in the puzzle above it.
    fn saved_move(&mut self, line: u64, text: &str) -> bool {
        let Some(saved) = Move::read(text) else { return false };
        self.finish_block();
        let Some(puzzle) = self.queue.latest() else { return false };
        match puzzle.map(|puzzle| saved.apply(puzzle)) {
            Ok(Ok(())) => {}
            Ok(Err(cause)) => self.fail(ReadError::damaged(line, cause)),
            Err(too_late) => self.fail(too_late.at(line)),
        }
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
        if !rows.is_empty() {
            return self.string_rows(rows, text);
        }
        let reading = one_line::separated(text).or_else(|| one_line::spaces_for_open_cells(text));
        if let Some(reading) = reading.or_else(|| word::damaged(text).map(Err)) {
            return self.puzzle_line(line, reading);
        }
        match row::classify(line, text) {
            Kind::Row(row) if self.block.rows().is_empty() && could_be_title(&row) => {
                if self.prose.is_under_a_line() {
                    return self.no_puzzle(line, text);
                }
                self.row(row);
                self.prose.part(true);
            }
            Kind::Row(row) if !text.trim_start().starts_with('<') => self.row(row),
            Kind::Rule => {
                self.block.rule();
                self.prose.part(false);
            }
            Kind::Unsure(row) if self.block.awaits(&row) => self.row(row),
            _ if is_commented => self.set_caption(text),
            _ => self.no_puzzle(line, text),
        }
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
        self.prose.part(false);
    }

    fn close_list(&mut self) {
        if let Some(list) = self.brackets.close() {
            self.lists(vec![list]);
        }
    }

    fn string_rows(&mut self, rows: Vec<Row>, text: &str) {
        let is_whole = rows.len() >= 9;
        let code = text.split(['"', '\'']).next().unwrap_or("").trim_end();
        let is_new_variable = code.ends_with('=') && !code.contains(['+', '[']);
        if is_whole || (is_new_variable && self.block.rows().len() > 1) {
            self.finish_block();
        }
        if self.block.rows().is_empty() {
            self.set_caption(code);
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

    fn no_puzzle(&mut self, line: u64, text: &str) {
        self.finish_block();
        let text = text.trim();
        self.had_solution |= label::names_puzzles_and_solutions(text);
        self.set_caption(text);
        let damaged = self.prose.add(line, text, self.puzzle_lines > 1);
        self.fail_all(damaged);
    }

    fn set_caption(&mut self, text: &str) {
        match Caption::of(text) {
            Caption::Silent => {}
            caption => self.caption = caption,
        }
    }

    /// A line that holds a puzzle of its own, or a damaged one.
    pub fn puzzle_line(&mut self, line: u64, reading: Reading) {
        self.line = line;
        self.own_line(reading.map_err(|cause| ReadError::damaged(line, cause)));
    }

    fn own_line(&mut self, item: Item) {
        self.puzzle_lines += 1;
        if self.brackets.is_open() {
            self.close_list();
        }
        if !self.block.rows().is_empty() {
            self.finish_block();
        }
        let damaged = self.prose.puzzle_line();
        self.fail_all(damaged);
        self.push(item, Layout::OneLine);
    }

    fn fail_all(&mut self, errors: Vec<ReadError>) {
        errors.into_iter().for_each(|error| self.fail(error));
    }

    fn finish_block(&mut self) {
        let rows = self.block.rows();
        let is_scrap = |row: &Row| {
            row.style != Style::Listed
                && row.filled().next().is_some()
                && row.rule_symbol().is_none()
        };
        // Among one-line puzzles, a few rows are what is left of one line each.
        let are_scraps = rows.iter().all(is_scrap) && !rows.iter().all(could_be_title);
        if self.puzzle_lines > 0 && rows.len() < 7 && are_scraps {
            let damaged = self.prose.take_doubts();
            self.fail_all(damaged);
            for row in self.block.discard() {
                self.fail(ReadError::damaged(row.line, one_line::wrong_count(row.fields.len())));
            }
        } else {
            let readings = self.block.finish();
            self.take(readings);
        }
    }

    fn take(&mut self, items: Vec<Item>) {
        for item in items {
            self.prose.part(false);
            self.push(item, Layout::Rows);
        }
    }

    fn push(&mut self, item: Item, layout: Layout) {
        match item {
            Ok(puzzle) => {
                self.found += 1;
                let caption = std::mem::take(&mut self.caption);
                if let Err(too_late) = self.queue.push(puzzle, layout, caption) {
                    self.fail(too_late.at(self.line));
                }
            }
            Err(error) => self.fail(error),
        }
    }

    pub fn fail(&mut self, error: ReadError) {
        self.failures += 1;
        self.gave_up |= error.is_fatal();
        self.caption = Caption::Silent;
        self.queue.push_error(error);
    }

    /// The input has paused: reads a grid that needs nothing more.
    pub fn settle(&mut self) {
        let readings = self.block.finish_if_whole();
        self.take(readings);
    }

    /// Whether a grid has begun, which may yet belong to the latest puzzle.
    pub fn is_in_a_grid(&self) -> bool {
        !self.block.rows().is_empty() || self.brackets.is_open()
    }

    /// The input has ended.
    pub fn finish(&mut self) {
        self.close_list();
        self.finish_block();
        self.queue.release();
        if self.found == 0
            && let Some(error) = self.prose.why_no_puzzle(self.failures > 0)
        {
            self.queue = Queue::default();
            self.fail(error);
        }
    }
}
