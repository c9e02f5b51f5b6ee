//! HTML tables, whose cells hold a digit as text or in an `<input>`.

use super::tags::{Token, Tokens};
use super::{Ahead, Document, Miss, markup, tables};
use crate::sudoku::read::label::Caption;
use crate::sudoku::read::lines::{count_endings, line_end};
use crate::sudoku::read::table::{Row, Style};
use crate::sudoku::read::value::Value;

/// A grid may be a table of this many tables, one for each box.
const BOXES: usize = 9;

/// Reads the tables that begin on this line.
pub fn read(ahead: &Ahead) -> Result<Document, Miss> {
    let ahead = markup::up_to_next(ahead, "<table", BOXES)?;
    let first_line = line_end(ahead.bytes, 0);
    let (mut page, mut finds, mut end) = (Page::default(), Vec::new(), 0);
    let (mut line, mut counted) = (ahead.line, 0);
    for token in Tokens::of(ahead.bytes) {
        match token {
            Token::Start(tag) if page.open.is_empty() && tag.span.start > first_line => break,
            Token::Start(tag) => {
                line += count_endings(&ahead.bytes[counted..tag.span.start]);
                counted = tag.span.start;
                page.start(&tag.name, line);
                page.write(&tag.attribute("value").unwrap_or_default());
            }
            Token::Text(text) => page.write(&text),
            Token::End(tag) if tag.name == b"table" => {
                let Some(table) = page.end_table() else { continue };
                // It is read when its own line comes, after any words above it.
                if table.line > ahead.line {
                    return Err(Miss::OtherFormat);
                }
                let caption = Caption::of(&std::mem::take(&mut page.words));
                finds.extend(tables(&table.with_boxes_joined().grid_rows(), caption));
                end = tag.span.end;
            }
            Token::CutOff if !ahead.is_all => return Err(Miss::Unfinished),
            _ => {}
        }
    }
    match (page.open.is_empty(), ahead.is_all) {
        (true, _) => {
            markup::cut_at_tag(&ahead, "<table", end.max(first_line), 0).document(end, finds)
        }
        (false, false) => Err(Miss::Unfinished),
        (false, true) => Err(Miss::OtherFormat),
    }
}

#[derive(Default)]
struct Page {
    /// The tables that have begun and not ended, outermost first.
    open: Vec<Table>,
    /// The text outside any cell, since the last table.
    words: String,
}

#[derive(Default)]
struct Table {
    line: u64,
    /// Each row's line and cells.
    rows: Vec<(u64, Vec<String>)>,
    boxes: Vec<Table>,
}

impl Page {
    fn start(&mut self, tag: &[u8], line: u64) {
        match (tag, self.open.last_mut()) {
            (b"table", _) => self.open.push(Table { line, ..Table::default() }),
            (b"tr", Some(table)) => table.rows.push((line, Vec::new())),
            (b"td" | b"th", Some(table)) => {
                if let Some((_, cells)) = table.rows.last_mut() {
                    cells.push(String::new());
                }
            }
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        let row = self.open.last_mut().and_then(|table| table.rows.last_mut());
        match row.and_then(|(_, cells)| cells.last_mut()) {
            Some(cell) => cell.push_str(text.trim()),
            None => self.words.push_str(text),
        }
    }

    /// The table that has ended, unless it is a box of the one around it.
    fn end_table(&mut self) -> Option<Table> {
        let table = self.open.pop()?;
        if let Some(outer) = self.open.last_mut().filter(|_| table.is_three_by_three()) {
            outer.boxes.push(table);
            return None;
        }
        // Any tables around it only lay out the page.
        self.open.clear();
        Some(table)
    }
}

impl Table {
    fn is_three_by_three(&self) -> bool {
        self.rows.len() == 3 && self.rows.iter().all(|(_, cells)| cells.len() == 3)
    }

    /// One table of nine rows, if it is a table of nine boxes.
    fn with_boxes_joined(self) -> Self {
        if self.boxes.is_empty() {
            return self;
        }
        let mut joined = Self::default();
        if self.boxes.len() == BOXES && self.is_three_by_three() {
            for band in self.boxes.chunks(3) {
                for row in 0..3 {
                    let cells = band.iter().flat_map(|part| part.rows[row].1.clone());
                    joined.rows.push((band[0].rows[row].0, cells.collect()));
                }
            }
        }
        joined
    }

    /// The rows, without those of titles. A table of anything but cells has none.
    fn grid_rows(&self) -> Vec<Row> {
        let rows: Vec<_> = self.rows.iter().filter(|(_, cells)| cells.len() > 3).collect();
        let cells = || rows.iter().flat_map(|(_, cells)| cells);
        let is_cell = |text: &&String| text.len() <= 9 && Value::of(text) != Value::Word;
        let is_grid = rows.len() >= 7
            && cells().count() >= 70
            && cells().filter(is_cell).count() * 4 >= cells().count() * 3
            && cells().any(|text| matches!(Value::of(text), Value::Given(_)))
            && cells().all(|text| text.len() < 70);
        let row = |(line, cells): &&(u64, Vec<String>)| {
            Row::new(*line, Style::Delimited('\t'), cells.iter().map(String::as_str))
        };
        if is_grid { rows.iter().map(row).collect() } else { Vec::new() }
    }
}
