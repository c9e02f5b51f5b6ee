//! A file's bytes as text. A browser hands over text already, so it needs none of this.

use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::lines::{Input, READ_SIZE};

/// Enough bytes to tell the kind of file by, and fewer than any grid has.
const OPENING: u64 = 64;
/// How files that people mistake for text begin, and what to tell them.
const SIGNATURES: [(&[u8], &str); 7] = [
    (b"PK\x03\x04", "a workbook or a zip archive; save the sheet as CSV, or unpack it"),
    (b"\xD0\xCF\x11\xE0", "an Office document; save it as CSV or text"),
    (b"\x1F\x8B", "compressed with gzip; unpack it"),
    (b"%PDF-", "a PDF; copy the puzzle out as text"),
    (b"\x89PNG", "a picture; type the puzzle as text"),
    (b"\xFF\xD8\xFF", "a picture; type the puzzle as text"),
    (b"GIF8", "a picture; type the puzzle as text"),
];

/// UTF-16 with a byte-order mark becomes UTF-8, and other text passes through.
pub fn decoded(mut input: Input) -> io::Result<Input> {
    let mut opening = vec![0; READ_SIZE];
    let count = input.read(&mut opening)?;
    opening.truncate(count);
    if count > 0 {
        input.by_ref().take(OPENING.saturating_sub(count as u64)).read_to_end(&mut opening)?;
    }
    if let Some((_, kind)) = SIGNATURES.iter().find(|(start, _)| opening.starts_with(start)) {
        return Err(io::Error::other(format!("this binary file is {kind}")));
    }
    // A terminal tells of its end only once.
    let rest = input.take(if (opening.len() as u64) < OPENING { 0 } else { u64::MAX });
    let decoder = DecodeReaderBytesBuilder::new()
        .strip_bom(true)
        .utf8_passthru(true)
        .build_with_buffer(Cursor::new(opening).chain(rest), vec![0; READ_SIZE])?;
    Ok(Box::new(decoder))
}
