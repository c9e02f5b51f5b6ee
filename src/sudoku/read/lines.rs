//! Splits input into lines, and refuses input that is not text.

use std::io::{self, ErrorKind, Read};

use super::ReadError;

/// The longest line, in bytes.
const LINE_LIMIT: usize = 1 << 20;
pub const READ_SIZE: usize = 1 << 18;
/// A read of no more than this means that the writer has paused. A file gives more at once.
const PIPE_SIZE: usize = 1 << 16;

const NOT_TEXT: &str =
    "this is binary data, or UTF-16 without a byte-order mark; save the puzzle as UTF-8 text";

pub type Input<'a> = Box<dyn Read + Send + 'a>;

/// Splits input at LF, CR LF or CR. Only [`Self::fill`] ever waits.
pub struct Lines<'a> {
    input: Input<'a>,
    /// Space for one read.
    block: Vec<u8>,
    /// How much the last read gave.
    last_read: Option<usize>,
    text: Vec<u8>,
    /// Where the next line starts in `text`.
    start: usize,
    /// How many bytes from `start` on are known to hold no line ending.
    searched: usize,
    after_carriage_return: bool,
    number: u64,
}

impl<'a> Lines<'a> {
    pub fn new(input: Input<'a>) -> Self {
        Self {
            input,
            block: vec![0; READ_SIZE],
            last_read: None,
            text: Vec::new(),
            start: 0,
            searched: 0,
            after_carriage_return: false,
            number: 0,
        }
    }

    /// The number of the line passed last, from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// All that has been read, from the next line on.
    pub fn rest(&self) -> &[u8] {
        &self.text[self.start..]
    }

    pub fn has_ended(&self) -> bool {
        self.last_read == Some(0)
    }

    /// Whether everything that has been typed or piped so far has been passed.
    pub fn has_paused(&self) -> bool {
        self.last_read.is_some_and(|count| count <= PIPE_SIZE) && self.rest().is_empty()
    }

    /// Takes the next line if it is `N` bytes long and `parse` accepts them, without a search for
    /// its end. `parse` must accept no line ending.
    pub fn take_if<const N: usize, T>(
        &mut self,
        parse: impl Fn(&[u8; N]) -> Option<T>,
    ) -> Option<T> {
        self.finish_line_ending();
        let (line, [b'\n' | b'\r', ..]) = self.rest().split_first_chunk()? else {
            return None;
        };
        let parsed = parse(line)?;
        self.advance(N);
        Some(parsed)
    }

    /// The length of the next line, if all of it has been read.
    pub fn next_length(&mut self) -> Result<Option<usize>, ReadError> {
        self.finish_line_ending();
        let rest = self.rest();
        let length = line_end(rest, self.searched);
        if length == rest.len() && length <= LINE_LIMIT && (!self.has_ended() || length == 0) {
            self.searched = length;
            return Ok(None);
        }
        // A few stray bytes are damage to one line.
        let line = &rest[..length];
        let has_controls = line.iter().fold(u8::MAX, |least, &byte| least.min(byte)) < b' ';
        if has_controls && line.iter().filter(|&&byte| is_binary(byte)).count() >= 8 {
            return Err(self.refusal(NOT_TEXT));
        }
        if length > LINE_LIMIT {
            return Err(self.refusal("this line is longer than the limit of 1 MiB"));
        }
        Ok(Some(length))
    }

    /// Passes the next line, which is `length` bytes long.
    pub fn advance(&mut self, length: usize) {
        let end = self.start + length;
        self.after_carriage_return = self.text.get(end) == Some(&b'\r');
        self.start = self.text.len().min(end + 1);
        self.searched = 0;
        self.number += 1;
    }

    /// Passes `length` bytes, and the line's ending if that comes next.
    pub fn skip(&mut self, length: usize) {
        self.number += count_endings(&self.rest()[..length]);
        (self.start, self.searched) = (self.start + length, 0);
        if matches!(self.rest(), [] | [b'\n' | b'\r', ..]) {
            self.advance(0);
        }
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
        match self.read() {
            Ok(count) => {
                self.text.extend_from_slice(&self.block[..count]);
                self.last_read = Some(count);
                Ok(())
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => Ok(()),
            Err(error) if error.kind() == ErrorKind::Other => Err(self.refusal(error)),
            Err(error) => Err(self.refusal(format!("cannot read it: {error}"))),
        }
    }

    fn read(&mut self) -> io::Result<usize> {
        #[cfg(not(target_arch = "wasm32"))]
        if self.last_read.is_none() {
            let bytes = std::mem::replace(&mut self.input, Box::new(io::empty()));
            self.input = super::encoding::decoded(bytes)?;
        }
        self.input.read(&mut self.block)
    }

    fn refusal(&self, cause: impl std::fmt::Display) -> ReadError {
        ReadError::fatal(self.number + 1, cause)
    }
}

/// Where the line ends that goes on at `from`.
pub fn line_end(bytes: &[u8], from: usize) -> usize {
    let is_ending = |byte: &u8| matches!(byte, b'\n' | b'\r');
    // A test of 16 bytes without a branch vectorises.
    let is_inside =
        |chunk: &&[u8; 16]| chunk.iter().fold(u8::MAX, |least, &it| least.min(it)) > b'\r';
    let near = from + 16 * bytes[from..].as_chunks().0.iter().take_while(is_inside).count();
    bytes[near..].iter().position(is_ending).map_or(bytes.len(), |offset| near + offset)
}

pub fn count_endings(bytes: &[u8]) -> u64 {
    let singles = bytes.iter().filter(|byte| matches!(byte, b'\n' | b'\r')).count();
    (singles - bytes.windows(2).filter(|pair| pair == b"\r\n").count()) as u64
}

/// Control bytes, apart from white space, the escape of colour codes and DOS's end-of-file mark.
fn is_binary(byte: u8) -> bool {
    matches!(byte, 0..=0x08 | 0x0E..=0x19 | 0x1C..=0x1F)
}
