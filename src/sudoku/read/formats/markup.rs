//! How much of the input a reader of HTML or XML looks at.

use super::{Ahead, Miss};
use crate::sudoku::read::lines::line_end;

/// The input from this line on, if it has the tag that `opening` begins. It takes in `inner` more
/// such tags on later lines and stops at the next, so that no text is read again and again.
pub fn up_to_next<'a>(ahead: &Ahead<'a>, opening: &str, inner: usize) -> Result<Ahead<'a>, Miss> {
    if !ahead.text.contains('<') || starts(ahead.text.as_bytes(), opening).next().is_none() {
        return Err(Miss::OtherFormat);
    }
    Ok(cut_at_tag(ahead, opening, line_end(ahead.bytes, 0), inner))
}

/// The input up to the first such tag after the byte `from`, once `skipped` of them are passed.
pub fn cut_at_tag<'a>(ahead: &Ahead<'a>, opening: &str, from: usize, skipped: usize) -> Ahead<'a> {
    match starts(&ahead.bytes[from..], opening).nth(skipped) {
        Some(next) => Ahead { bytes: &ahead.bytes[..from + next], is_all: true, ..*ahead },
        None => *ahead,
    }
}

fn starts(bytes: &[u8], opening: &str) -> impl Iterator<Item = usize> {
    let is_tag = |(_, text): &(usize, &[u8])| text.eq_ignore_ascii_case(opening.as_bytes());
    bytes.windows(opening.len()).enumerate().filter(is_tag).map(|(start, _)| start)
}
