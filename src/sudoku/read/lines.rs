//! Bytes to lines: encodings, line endings, and input that is not text.

use std::io::{ErrorKind, Read};

use super::ReadError;

/// The longest line, in bytes.
const LINE_LIMIT: usize = 1 << 20;
/// More than a pipe holds, so that a short read means that its writer has paused.
const READ_SIZE: usize = 1 << 17;
/// Enough bytes to tell the encoding by, and fewer than any puzzle has.
const OPENING: usize = 64;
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

#[derive(Clone, Copy)]
enum Encoding {
    /// UTF-8, or one byte a character: each line is decoded by itself.
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

/// Splits input at LF, CR LF or CR. Only [`Self::fill`] ever waits.
pub struct Lines<R> {
    input: R,
    encoding: Option<Encoding>,
    /// Space for one read.
    block: Vec<u8>,
    undecoded: Vec<u8>,
    text: Vec<u8>,
    /// Where the next line starts in `text`.
    start: usize,
    /// How many bytes from `start` on are known to hold no line ending.
    searched: usize,
    after_carriage_return: bool,
    last_read_was_short: bool,
    ended: bool,
    number: u64,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            encoding: None,
            block: vec![0; READ_SIZE],
            undecoded: Vec::new(),
            text: Vec::new(),
            start: 0,
            searched: 0,
            after_carriage_return: false,
            last_read_was_short: false,
            ended: false,
            number: 0,
        }
    }

    /// The number of the line taken last, from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    pub fn has_ended(&self) -> bool {
        self.ended
    }

    /// Whether everything that has been typed or piped so far has been taken.
    pub fn has_paused(&self) -> bool {
        self.last_read_was_short && self.start == self.text.len()
    }

    /// Takes the next line if it is `N` bytes long and `parse` accepts them, without a search for
    /// its end. `parse` must accept no line ending.
    pub fn take_if<const N: usize, T>(
        &mut self,
        parse: impl Fn(&[u8; N]) -> Option<T>,
    ) -> Option<T> {
        self.finish_line_ending();
        let (line, [b'\n' | b'\r', ..]) = self.text[self.start..].split_first_chunk()? else {
            return None;
        };
        let parsed = parse(line)?;
        self.advance(N);
        Some(parsed)
    }

    /// The next line and its number, if all of it has been read.
    pub fn take(&mut self) -> Result<Option<(u64, &[u8])>, ReadError> {
        self.finish_line_ending();
        let (start, rest) = (self.start, &self.text[self.start..]);
        let ending = rest[self.searched..].iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        let length = ending.map_or(rest.len(), |offset| self.searched + offset);
        if length > LINE_LIMIT {
            return Err(self.refusal("this line is longer than the limit of 1 MiB"));
        }
        if ending.is_none() && (!self.ended || rest.is_empty()) {
            self.searched = length;
            return Ok(None);
        }
        // A few stray bytes are damage to one line.
        if count_binary(&rest[..length]) >= 8 {
            return Err(self.refusal("this is binary data, not text"));
        }
        self.advance(length);
        Ok(Some((self.number, &self.text[start..start + length])))
    }

    fn advance(&mut self, length: usize) {
        let end = self.start + length;
        self.after_carriage_return = self.text.get(end) == Some(&b'\r');
        self.start = self.text.len().min(end + 1);
        self.searched = 0;
        self.number += 1;
    }

    fn finish_line_ending(&mut self) {
        if self.after_carriage_return
            && let Some(&next) = self.text.get(self.start)
        {
            self.start += usize::from(next == b'\n');
            self.after_carriage_return = false;
        }
    }

    /// Waits for more input.
    pub fn fill(&mut self) -> Result<(), ReadError> {
        self.text.drain(..self.start);
        self.start = 0;
        let count = match self.input.read(&mut self.block) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            count => count.map_err(|error| self.refusal(format!("cannot read it: {error}")))?,
        };
        self.undecoded.extend_from_slice(&self.block[..count]);
        (self.ended, self.last_read_was_short) = (count == 0, count < READ_SIZE);
        match self.encoding {
            Some(encoding) => self.decode(encoding),
            None if self.undecoded.len() < OPENING && !self.ended => {}
            None => return self.open(),
        }
        Ok(())
    }

    /// Decides from the first bytes what kind of file this is.
    fn open(&mut self) -> Result<(), ReadError> {
        let signature = SIGNATURES.iter().find(|(start, _)| self.undecoded.starts_with(start));
        if let Some((_, kind)) = signature {
            return Err(self.refusal(format!("this binary file is {kind}")));
        }
        let encoding = *self.encoding.insert(encoding_of(sample(&self.undecoded)));
        self.decode(encoding);
        let sample = sample(&self.text);
        if count_binary(sample) * 50 > sample.len() {
            return Err(self.refusal("this is binary data, not text"));
        }
        if sample.starts_with("\u{FEFF}".as_bytes()) {
            self.start = '\u{FEFF}'.len_utf8();
        }
        Ok(())
    }

    fn decode(&mut self, encoding: Encoding) {
        let Encoding::Utf16(unit) = encoding else { return self.text.append(&mut self.undecoded) };
        let (mut pairs, _) = self.undecoded.as_chunks();
        if let [whole @ .., last] = pairs
            && (0xD800..0xDC00).contains(&unit(*last))
        {
            pairs = whole; // The other half of this character is still to come.
        }
        let symbols = char::decode_utf16(pairs.iter().copied().map(unit));
        let text: String = symbols.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect();
        self.text.extend_from_slice(text.as_bytes());
        self.undecoded.drain(..2 * pairs.len());
    }

    fn refusal(&self, cause: impl std::fmt::Display) -> ReadError {
        ReadError::fatal(self.number + 1, cause)
    }
}

fn sample(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.len().min(4096)]
}

/// Control bytes, apart from white space, the escape of colour codes and DOS's end-of-file mark.
fn count_binary(bytes: &[u8]) -> usize {
    bytes.iter().filter(|byte| matches!(byte, 0..=0x08 | 0x0E..=0x19 | 0x1C..=0x1F)).count()
}

/// Goes by the byte-order mark, or else by the order in which most characters are a puzzle's.
fn encoding_of(sample: &[u8]) -> Encoding {
    let (pairs, _) = sample.as_chunks();
    let likely = |unit: fn([u8; 2]) -> u16| {
        if pairs.first().is_some_and(|&first| unit(first) == 0xFEFF) {
            return usize::MAX;
        }
        let usual = |&&pair: &&[u8; 2]| is_usual(unit(pair));
        if sample.contains(&0) { pairs.iter().filter(usual).count() } else { 0 }
    };
    let orders: [fn([u8; 2]) -> u16; 2] = [u16::from_le_bytes, u16::from_be_bytes];
    let best = orders.into_iter().max_by_key(|&unit| likely(unit));
    best.filter(|&unit| likely(unit) > pairs.len() / 2).map_or(Encoding::Bytes, Encoding::Utf16)
}

/// ASCII, box drawing and full-width forms. `%` is left out: in the other byte order it is `─`.
fn is_usual(unit: u16) -> bool {
    matches!(unit, 0x09..=0x24 | 0x26..=0x7E | 0x2500..=0x257F | 0xFF01..=0xFF5E)
}
