//! A number beside a row, as in `.8..65.3.   30 givens`, whose digits are no cells.

use super::row;
use crate::sudoku::read::value::Value;

/// A line with fewer cells before its number is a title.
const FEWEST_CELLS: usize = 5;

/// The line without a number that stands beside its cells, and without the words after that.
pub fn without(line: &str) -> &str {
    // Most rows have no word and no wide gap, and are spared the search.
    if !line.contains("  ") && !line.contains(char::is_alphabetic) {
        return line;
    }
    let Some((before, number, noun)) = split_at_number(line) else { return line };
    let cells = before.trim_end_matches([' ', '\t']);
    let gap = &before[cells.len()..];
    let is_wide = gap.len() > 1 || gap == "\t";
    if noun.is_empty() && (number.len() == 1 || !gap.contains("  ")) {
        // That is more likely a cell too many.
        return line;
    }
    let row = row::spaced(0, cells);
    let is_label = |index| index == 0 && row.fields.len() == 10;
    let mut fields = row.fields.iter().enumerate();
    let are_cells = fields.all(|(index, field)| is_label(index) || Value::of(field).is_cell());
    if !are_cells || row.fields.len() < FEWEST_CELLS {
        return line;
    }
    let is_whole = matches!(row.fields.len(), 9 | 10);
    let is_packed = !cells.trim_start().contains([' ', '\t', ',', ';']);
    let stands_apart = is_packed || (is_wide && !cells.trim_start().contains(gap));
    let noun = noun.to_ascii_lowercase();
    let counts_givens =
        number.len() == 2 && (noun.starts_with("given") || noun.starts_with("clue"));
    let is_count = if !row.marks_open_cells() {
        // With no open cell, the number could be the candidates of a cell.
        is_whole && !noun.is_empty() && (stands_apart || counts_givens)
    } else if is_whole {
        number.len() > 1 || stands_apart
    } else {
        // The number must go from a short row too, or its digits would make up for the lost cells.
        // But three symbols may be the row's last box.
        let could_be_a_box = number.len() > 2 && (noun.is_empty() || !is_wide);
        !could_be_a_box && (stands_apart || counts_givens)
    };
    if is_count { cells } else { line }
}

/// The text before the first number that a word follows, or else before one that ends the line.
/// Then that number, and its word if it has one.
fn split_at_number(line: &str) -> Option<(&str, &str, &str)> {
    let is_number = |word: &str| match Value::of(word) {
        Value::Digits => word.len() < 7,
        // `9.0` is a cell.
        Value::Given(_) => word.len() == 1,
        _ => false,
    };
    let is_noun =
        |word: &str| word.starts_with(char::is_alphabetic) && Value::of(word) == Value::Word;
    let mut start = 0;
    let mut latest = None;
    for word in line.split([' ', '\t']) {
        if !word.is_empty() {
            match latest {
                Some((before, number)) if is_noun(word) && is_number(number) => {
                    return Some((before, number, word));
                }
                _ => latest = (start > 0).then(|| (&line[..start], word)),
            }
        }
        start += word.len() + 1;
    }
    let (before, number) = latest?;
    is_number(number).then_some((before, number, ""))
}
