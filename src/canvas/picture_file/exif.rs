//! The few tags that we need of a picture's EXIF data.

const ORIENTATION: u16 = 0x0112;
/// The type of a number of 16 bits.
pub const SHORT: u16 = 3;

/// A byte order, the place of a table, and in that table an entry of twelve bytes for each tag:
/// its number, its type, a count, and a value or the place of one.
pub struct Exif<'a> {
    bytes: &'a [u8],
    is_big_endian: bool,
}

impl<'a> Exif<'a> {
    pub fn new(bytes: &'a [u8]) -> Option<Self> {
        match bytes.first_chunk()? {
            b"MM\0*" => Some(Self { bytes, is_big_endian: true }),
            b"II*\0" => Some(Self { bytes, is_big_endian: false }),
            _ => None,
        }
    }

    /// How the camera was held, from 1 to 8.
    pub fn orientation(&self) -> Option<u16> {
        self.short(self.value_of(ORIENTATION, SHORT)?)
    }

    /// Where the last field of the entry for `tag` is.
    pub fn value_of(&self, tag: u16, kind: u16) -> Option<usize> {
        let table = self.long(4)? as usize;
        let mut entries = (0..usize::from(self.short(table)?)).map(|index| table + 2 + 12 * index);
        let entry = entries.find(|&entry| self.short(entry) == Some(tag))?;
        (self.short(entry + 2)? == kind).then_some(entry + 8)
    }

    pub fn short(&self, at: usize) -> Option<u16> {
        let bytes = *self.bytes.get(at..)?.first_chunk()?;
        Some(if self.is_big_endian { u16::from_be_bytes(bytes) } else { u16::from_le_bytes(bytes) })
    }

    pub fn long(&self, at: usize) -> Option<u32> {
        let bytes = *self.bytes.get(at..)?.first_chunk()?;
        Some(if self.is_big_endian { u32::from_be_bytes(bytes) } else { u32::from_le_bytes(bytes) })
    }
}
