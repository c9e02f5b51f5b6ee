//! As much of WebAssembly's binary format as it takes to find each function's number.
//! Whatever is unknown or cut short gives `None`.

#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Imports,
    /// The type of each function.
    Types,
    Exports,
    /// The functions that are called through a pointer.
    Table,
    Code,
    /// One that names no function, with its id.
    Unaffected(u8),
}

impl Section {
    const UNAFFECTED: [u8; 6] = [1, 4, 5, 6, 11, 12];

    pub fn id(self) -> u8 {
        match self {
            Self::Imports => 2,
            Self::Types => 3,
            Self::Exports => 7,
            Self::Table => 9,
            Self::Code => 10,
            Self::Unaffected(id) => id,
        }
    }

    fn with_id(id: u8) -> Option<Self> {
        let affected = [Self::Imports, Self::Types, Self::Exports, Self::Table, Self::Code];
        affected.into_iter().chain(Self::UNAFFECTED.map(Self::Unaffected)).find(|it| it.id() == id)
    }
}

pub fn sections(bytes: &[u8]) -> Option<Vec<(Section, &[u8])>> {
    let (mut reader, mut sections) = (Reader::new(bytes), Vec::new());
    while let Some(id) = reader.byte() {
        sections.push((Section::with_id(id)?, reader.sized()?));
    }
    Some(sections)
}

/// Seven bits to a byte, lowest first. The eighth says that more follow.
pub fn write_number(bytes: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

pub struct Reader<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, at: 0 }
    }

    /// What has been read since this was last called.
    pub fn take_passed(&mut self) -> &'a [u8] {
        let (passed, rest) = self.bytes.split_at(self.at);
        *self = Self::new(rest);
        passed
    }

    pub fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        let bytes = self.bytes[self.at..].get(..count)?;
        self.at += count;
        Some(bytes)
    }

    pub fn byte(&mut self) -> Option<u8> {
        Some(self.bytes(1)?[0])
    }

    pub fn number(&mut self) -> Option<usize> {
        let last = self.bytes[self.at..].iter().position(|&byte| byte < 0x80)?;
        let digits = self.bytes(last + 1)?.iter().rev();
        Some(digits.fold(0, |number, &digit| number << 7 | usize::from(digit & 0x7F)))
    }

    /// Bytes that follow their count.
    pub fn sized(&mut self) -> Option<&'a [u8]> {
        let count = self.number()?;
        self.bytes(count)
    }

    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.number()?).map(|_| item(self)).collect()
    }

    /// Passes instructions until a function's number comes next. Says whether one does.
    pub fn skip_to_function(&mut self) -> Option<bool> {
        while let Some(opcode) = self.byte() {
            // How many numbers follow it, and then how many plain bytes.
            let (numbers, bytes) = match opcode {
                // call, return_call, ref.func
                0x10 | 0x12 | 0xD2 => return Some(true),
                0x00 | 0x01 | 0x05 | 0x0B | 0x0F | 0x1A | 0x1B | 0x45..=0xC4 | 0xD1 => (0, 0),
                // Blocks, branches, variables, the memory's size and whole constants.
                0x02..=0x04 | 0x0C | 0x0D | 0x20..=0x26 | 0x3F..=0x42 | 0xD0 => (1, 0),
                // Calls through a pointer, loads and stores.
                0x11 | 0x13 | 0x28..=0x3E => (2, 0),
                // br_table
                0x0E => (self.number()?.checked_add(1)?, 0),
                0x43 => (0, size_of::<f32>()),
                0x44 => (0, size_of::<f64>()),
                0xFC => match self.number()? {
                    // Conversions, memory.copy and memory.fill.
                    0..=7 => (0, 0),
                    10 => (2, 0),
                    11 => (1, 0),
                    _ => return None,
                },
                0xFD => match self.number()? {
                    // A vector's loads and stores; constants and shuffles; those with a lane.
                    0..=11 | 92 | 93 => (2, 0),
                    12 | 13 => (0, 16),
                    21..=34 => (0, 1),
                    84..=91 => (2, 1),
                    _ => (0, 0),
                },
                _ => return None,
            };
            (0..numbers).try_for_each(|_| self.number().map(drop))?;
            self.bytes(bytes)?;
        }
        Some(false)
    }
}
