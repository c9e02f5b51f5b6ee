//! OpenSudoku's XML: a `<game>` for each puzzle, either as 81 digits or as a saved game.

use super::tags::{Token, Tokens};
use super::{Ahead, Document, Find, Miss, markup};
use crate::sudoku::read::ReadError;
use crate::sudoku::read::label::Caption;
use crate::sudoku::read::lines::line_end;
use crate::sudoku::read::one_line::{self, Reading};
use crate::sudoku::read::sequel::Layout;
use crate::sudoku::read::value::{Entry, position};
use crate::sudoku::{Digit, DigitSet};

/// Reads the games that begin on this line, or on the line where the last one ended.
pub fn read(ahead: &Ahead) -> Result<Document, Miss> {
    let ahead = markup::up_to_next(ahead, "<game", 0)?;
    let (mut finds, mut end) = (Vec::new(), line_end(ahead.bytes, 0));
    for token in Tokens::of(ahead.bytes) {
        match token {
            Token::Start(tag) if tag.span.start > end => break,
            Token::Start(tag) if tag.name == b"game" => {
                let data = |name| tag.attribute(name).filter(|data| !data.is_empty());
                let Some(data) = data("cells_data").or_else(|| data("data")) else { continue };
                let item = game(data.trim()).map_err(|cause| ReadError::damaged(ahead.line, cause));
                finds.push(Find { item, caption: Caption::NewPuzzle, layout: Layout::Rows });
                if tag.span.end > end {
                    end = line_end(ahead.bytes, tag.span.end);
                }
            }
            Token::CutOff if !ahead.is_all => return Err(Miss::Unfinished),
            _ => {}
        }
    }
    ahead.document(end, finds)
}

/// A saved game is `version: N`, and then `value|notes|editable|` for each cell. Later versions
/// have more notes. They are the player's own, and no candidates.
fn game(data: &str) -> Reading {
    let Some((_, cells)) = data.strip_prefix("version: ").and_then(|rest| rest.split_once(' '))
    else {
        return one_line::separated(data).unwrap_or_else(|| one_line::cells(data));
    };
    let fields: Vec<_> = cells.trim().split('|').filter(|field| !field.is_empty()).collect();
    let entry = |fields: &[&str]| match (fields, fields[0].parse().ok().filter(|&it| it <= 9)?) {
        ([_, _, .., "0" | "1"], 0) => Some(Entry::Open(DigitSet::ALL)),
        ([_, _, .., "0"], value) => Digit::new(value).map(Entry::Given),
        ([_, _, .., "1"], value) => Digit::new(value).map(Entry::Placed),
        _ => None,
    };
    let entries: Option<Vec<_>> = fields.chunks((fields.len() / 81).max(1)).map(entry).collect();
    let entries = entries.and_then(|entries| entries.try_into().ok());
    let puzzle = position(&entries.ok_or("this saved game of OpenSudoku's is damaged")?);
    Ok(if puzzle.grid() == puzzle.givens { puzzle.givens.into() } else { puzzle })
}
