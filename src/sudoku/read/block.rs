//! Gathers rows until it is clear where their grid ends.
//!
//! A blank line may part two grids, two bands of one grid, or every two rows.

use super::row::{Row, Style};
use super::{ReadError, table};
use crate::sudoku::Puzzle;

/// The most rows in a run with no blank line or title: 1,000 grids.
const ROW_LIMIT: usize = 9000;

pub type Readings = Vec<Result<Puzzle, ReadError>>;

#[derive(Default)]
pub struct Block {
    rows: Vec<Row>,
    /// Where the rows after the last blank line start.
    paragraph: usize,
    /// The blank lines since the last row, not counting those before a rule.
    gap: usize,
}

impl Block {
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Whether a line that could be a title stands where a grid like it lacks rows.
    pub fn awaits(&self, row: &Row) -> bool {
        let is_short = || self.rows.iter().filter(|row| !row.names_columns()).nth(8).is_none();
        let has_begun =
            || self.rows.iter().any(|row| row.filled().next().is_some() && !row.names_columns());
        let is_alike = |above: &Row| match row.style {
            Style::Delimited(_) => above.style == row.style,
            _ => !above.marks_open_cells(),
        };
        is_short() && has_begun() && self.rows.iter().all(is_alike)
    }

    pub fn push(&mut self, mut row: Row) -> Readings {
        // A wider gap than the grid has had so far parts it from the next.
        let earlier_gap = || self.rows.iter().skip(1).map(|row| row.gap).find(|&gap| gap > 0);
        let is_apart = self.gap > 1
            && earlier_gap().is_some_and(|gap| self.gap > gap)
            && row.filled().count() >= 9;
        let readings = if is_apart || row.names_columns() { self.finish() } else { Vec::new() };
        if matches!(&self.rows[..], [first] if is_size(first)) && row.filled().count() >= 9 {
            *self = Self::default();
        }
        if self.rows.len() == ROW_LIMIT {
            let cause = format!(
                "over {ROW_LIMIT} rows follow with no break; put a blank line between grids"
            );
            return vec![Err(ReadError::fatal(std::mem::take(self).rows[0].line, cause))];
        }
        row.gap = std::mem::take(&mut self.gap);
        self.rows.push(row);
        readings
    }

    pub fn rule(&mut self) {
        self.gap = 0;
    }

    pub fn blank_line(&mut self) -> Readings {
        self.gap += usize::from(!self.rows.is_empty());
        let (earlier, latest) = self.rows.split_at(self.paragraph);
        let is_double_spaced = latest.len() == 1 && earlier.iter().skip(1).all(|row| row.gap > 0);
        if latest.is_empty()
            || is_double_spaced && earlier.last().is_none_or(|row| row.line + 1 < latest[0].line)
        {
            self.paragraph = self.rows.len();
            return Vec::new();
        }
        let completes = self.rows.len() >= 9 && (latest.len() < 9 || earlier.len() <= 1);
        let is_read =
            |readings: &Readings| !readings.is_empty() && readings.iter().all(Result::is_ok);
        if let Some(readings) = completes.then(|| table::read(&self.rows)).filter(is_read) {
            *self = Self::default();
            return readings;
        }
        // Seven rows are more than two bands, so they are a grid, if a damaged one.
        let mut readings = Vec::new();
        if !earlier.is_empty()
            && height(earlier).max(height(latest)) >= 7
            && height(&self.rows) != 9
        {
            readings = table::read(earlier);
            self.rows.drain(..self.paragraph);
        }
        self.paragraph = self.rows.len();
        if height(&self.rows) >= 9 {
            readings.extend(self.finish());
        }
        readings
    }

    /// Reads the rows now if they are plainly one whole grid, for someone who waits for an answer.
    pub fn finish_if_whole(&mut self) -> Readings {
        let is_plain = |row: &Row| row.filled().count() == 9 && row.rule_symbol().is_none();
        let is_whole = self.rows.len() == 9
            && self.rows.iter().all(is_plain)
            && !self.rows[0].counts_columns();
        let is_sound = || match &table::read(&self.rows)[..] {
            [Ok(puzzle)] => puzzle.givens.clash().is_none(),
            _ => false,
        };
        if is_whole && is_sound() { self.finish() } else { Vec::new() }
    }

    pub fn finish(&mut self) -> Readings {
        if self.rows.is_empty() {
            return Vec::new();
        }
        let mut readings = self.blank_line();
        let rows = std::mem::take(self).rows;
        readings.extend(table::read(&rows));
        readings
    }

    pub fn discard(&mut self) -> Vec<Row> {
        std::mem::take(self).rows
    }
}

/// A line such as `9 9` above a grid.
fn is_size(row: &Row) -> bool {
    matches!(row.style, Style::Spaced(_))
        && matches!(row.fields.len(), 2 | 3)
        && row.filled().all(|field| matches!(field, "3" | "9" | "x" | "X"))
}

/// The rows that are neither rules nor a header.
fn height(rows: &[Row]) -> usize {
    let header = rows.first().is_some_and(Row::counts_columns);
    rows.iter().filter(|row| row.rule_symbol().is_none()).count() - usize::from(header)
}
