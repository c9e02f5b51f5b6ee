//! Finds the grids in a block of rows: which rows hold cells, and which are headers, rules or
//! margins. Where two answers fit, the block is refused.

use super::sheet::grid;
use super::{Row, Style, is_read};
use crate::platform::Orderable;
use crate::sudoku::read::{Item, ReadError, one_line};
use crate::sudoku::solver::{self, Verdict};
use crate::sudoku::{Cell, Grid, HouseKind, Puzzle};

/// The puzzles of a block, or errors in their place.
pub fn read(rows: &[Row]) -> Vec<Item> {
    // A line of nine dashes is a rule, unless other rows have dashes for open cells.
    let is_rule = |row: &Row| {
        row.rule_symbol().is_some_and(|symbol| {
            let uses = |other: &Row| {
                other.rule_symbol().is_none() && other.filled().any(|field| field == symbol)
            };
            !rows.iter().take(30).any(uses)
        })
    };
    let rows: Vec<&Row> = rows.iter().filter(|row| !is_rule(row)).collect();
    let top = rows.iter().position(|row| row.filled().next().is_some()).unwrap_or(0);
    let Some(header) = rows.get(top).filter(|row| row.counts_columns()) else {
        return grids(&rows, None);
    };
    let body = match &rows[top + 1..] {
        [body @ .., footer] if body.len() >= 9 && footer.counts_columns() => body,
        body => body,
    };
    let below = grids(body, Some(header));
    if header.names_columns() || body.is_empty() {
        return below;
    }

    // The numbers may as well be the grid's first row.
    let whole = grids(&rows, None);
    let is_header = matches!(&whole[..], [Ok(puzzle), ..] if are_labels(puzzle, HouseKind::Row));
    let refuse = |cause| vec![Err(ReadError::damaged(header.line, cause))];
    match (is_read(&below), is_read(&whole)) {
        (true, true) if is_header => below,
        (true, true) if whole.iter().flatten().all(one_line::is_full) => whole,
        (true, true) => refuse(
            "this could be column numbers or the grid's first row; remove the header, or the empty rows around the grid",
        ),
        (false, true) if is_header => {
            refuse("these look like column numbers, but only 8 rows follow")
        }
        (false, false) if rows.len().is_multiple_of(9) => whole,
        (false, true) => whole,
        (_, false) => below,
    }
}

/// Whether a first row or column that counts up is better taken for labels than for givens: with
/// it the puzzle has no unique solution, and without it the rest would move up to a sound grid.
pub fn are_labels(puzzle: &Puzzle, kind: HouseKind) -> bool {
    let rest = Grid::from_fn(|cell| {
        let (row, column) = match kind {
            HouseKind::Row => (cell.row() + 1, cell.column()),
            _ => (cell.row(), cell.column() + 1),
        };
        (row < 9 && column < 9).then(|| puzzle.givens[Cell::at(row, column)])?
    });
    puzzle.progress.is_none()
        && rest.filled().len() >= 8
        && rest.clash().is_none()
        && !matches!(solver::verdict(puzzle), Verdict::Unique(_))
}

/// Chooses the rows of each grid.
fn grids(rows: &[&Row], header: Option<&Row>) -> Vec<Item> {
    let is_used = |row: &&Row| row.filled().next().is_some() && row.rule_symbol().is_none();
    let mut rows = rows.to_vec();
    // Where every cell is written out, an empty row is no part of the grid.
    if rows.iter().any(|row| row.marks_open_cells())
        && rows.iter().all(|row| !matches!(row.filled().count(), 1..9))
    {
        rows.retain(|row| row.filled().next().is_some());
    }
    // Markdown needs a header, so people leave it empty.
    if rows.len() == 10
        && rows[0].style == Style::Delimited('|')
        && !is_used(&rows[0])
        && header.is_none()
    {
        rows.remove(0);
    }
    let blank_rows = blank_rows(&rows);
    rows.extend(&blank_rows);
    rows.order_by_key(|row| row.line);

    let used: Vec<bool> = rows.iter().map(is_used).collect();
    let pick =
        |start: usize, picked: [usize; 9]| grid(&picked.map(|index| rows[start + index]), header);
    if let Some(picked) = nine_of(&used) {
        return vec![pick(0, picked)];
    }
    if rows.len().is_multiple_of(9) && used.iter().all(|&used| used) {
        let readings: Vec<_> = rows.as_chunks().0.iter().map(|rows| grid(rows, header)).collect();
        // Cut in the wrong places, nearly every grid would clash.
        let clashing = readings.iter().flatten().filter(|puzzle| puzzle.givens.clash().is_some());
        if clashing.count() * 2 <= readings.len() {
            return readings;
        }
    }
    // Grids that empty rows part from each other.
    let (mut readings, mut start) = (Vec::new(), 0);
    while let Some(skipped) = used[start..].iter().position(|&used| used) {
        start += skipped;
        let fits = |&height: &usize| {
            used.get(start + height - 1) == Some(&true)
                && used.get(start + height) != Some(&true)
                && used.len() > 11
        };
        let found = [9, 11]
            .into_iter()
            .filter(fits)
            .find_map(|height| Some((height, nine_of(&used[start..start + height])?)));
        let Some((height, picked)) = found else {
            let has_margin =
                used.len() > 9 && used[start..].iter().rposition(|&used| used) < Some(8);
            readings.push(Err(wrong_height(&rows[start..], has_margin)));
            break;
        };
        readings.push(pick(start, picked));
        start += height;
    }
    readings
}

/// Where spaces or tabs are the open cells, an editor trims a row of them to a blank line.
fn blank_rows(rows: &[&Row]) -> Vec<Row> {
    let is_trimmable = |row: &&Row| match &row.style {
        Style::Spaced(text) => !text.contains('|') && !row.marks_open_cells(),
        style => *style == Style::Delimited('\t') && !row.marks_open_cells(),
    };
    let inner = || rows.iter().skip(1);
    let is_sparse = || rows.iter().filter(|row| row.filled().count() < 9).count() > 4;
    if rows.len() + inner().map(|row| row.gap).sum::<usize>() != 9
        || !rows.iter().all(is_trimmable)
        || !is_sparse()
    {
        return Vec::new();
    }
    let lines = inner().flat_map(|row| row.line - row.gap as u64..row.line);
    lines.map(|line| Row::new(line, Style::Spaced(String::new()), [])).collect()
}

/// The nine of some rows or columns that are the grid's, given which have anything in them.
pub fn nine_of(used: &[bool]) -> Option<[usize; 9]> {
    let solid = |start: usize| std::array::from_fn(|index| start + index);
    let banded = |start: usize| std::array::from_fn(|index| start + index + index / 3);
    if used.len() == 9 {
        return Some(solid(0));
    }
    let (first, last) = (used.iter().position(|&used| used)?, used.iter().rposition(|&used| used)?);
    let has_spacers = |start: usize| !used[start + 3] && !used[start + 7];
    let fills_eleven = used.len() == 11 && has_spacers(0);
    match last - first + 1 {
        9 if !fills_eleven => Some(solid(first)),
        11 if has_spacers(first) => Some(banded(first)),
        // Any narrower, and the spacers could be the empty rows of a grid with margins.
        10 if fills_eleven => Some(banded(0)),
        _ => None,
    }
}

fn wrong_height(rows: &[&Row], has_margin: bool) -> ReadError {
    let height =
        rows.iter().rposition(|row| row.filled().next().is_some()).map_or(1, |last| last + 1);
    let (first, width) = (rows[0], rows[0].fields.len());
    let is_square = width == height && rows.iter().all(|row| row.fields.len() == width);
    let cause = match height {
        _ if has_margin => format!(
            "the digits span {height} rows, so it is unclear which empty rows are the grid's; put 0 in the open cells"
        ),
        1 if width == 9 => "found one row, but a puzzle has 9".to_owned(),
        1 => one_line::wrong_count(width),
        _ if is_square => format!("this grid is {width} by {height}, but a puzzle is 9 by 9"),
        _ => {
            let advice = if height > 16 { "; put a blank line between grids" } else { "" };
            let last = rows[height - 1].line;
            format!("found {height} rows from here to line {last}, but a puzzle has 9{advice}")
        }
    };
    ReadError::damaged(first.line, cause)
}

#[cfg(test)]
mod tests {
    use super::nine_of;

    #[test]
    fn margins_and_spacers_are_told_apart_or_refused() {
        let pick =
            |used: &str| nine_of(&used.bytes().map(|symbol| symbol == b'#').collect::<Vec<_>>());
        assert_eq!(pick(".#########."), Some([1, 2, 3, 4, 5, 6, 7, 8, 9]));
        assert_eq!(pick(".##.###.###"), Some([0, 1, 2, 4, 5, 6, 8, 9, 10]));
        for unclear in [".##.###.##.", "..#.###.##.", "..########.", "##########"] {
            assert_eq!(pick(unclear), None, "{unclear}");
        }
    }
}
