//! The board's geometry: cells, the houses that hold them, and peers.

use std::fmt;
use std::str::FromStr;

use super::{CellSet, Digit};

/// One of the 81 cells, numbered row by row from 0. It prints as `r1c2`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    pub(crate) const FIRST: Self = Self(0);

    /// `index` is below 81.
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    /// `row` and `column` count from 0.
    pub(crate) const fn at(row: usize, column: usize) -> Self {
        Self::from_index(row * 9 + column)
    }

    /// All 81, row by row.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// From 0 to 8.
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// From 0 to 8.
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    pub(crate) const fn house(self, kind: HouseKind) -> House {
        let position = match kind {
            HouseKind::Row => self.row(),
            HouseKind::Column => self.column(),
            HouseKind::Box => self.row() / 3 * 3 + self.column() / 3,
        };
        House::new(kind, position)
    }

    /// The 20 other cells that share a house with this one.
    pub(crate) const fn peers(self) -> CellSet {
        PEERS[self.index()]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Cell {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let line = |symbol: u8| Digit::from_char(symbol.into()).map(Digit::index);
        let place = match *text.as_bytes() {
            [b'r' | b'R', row, b'c' | b'C', column] => line(row).zip(line(column)),
            _ => None,
        };
        let cell = place.map(|(row, column)| Self::at(row, column));
        cell.ok_or("expected a cell from r1c1 to r9c9")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    Row,
    Column,
    Box,
}

impl HouseKind {
    pub const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Box];

    pub fn houses(self) -> impl Iterator<Item = House> + Clone {
        (0..9).map(move |position| House::new(self, position))
    }
}

impl fmt::Display for HouseKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["row", "column", "box"][*self as usize])
    }
}

/// A row, column or box. It prints as `row 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

impl House {
    /// `position` is below 9; boxes are numbered row by row.
    pub const fn new(kind: HouseKind, position: usize) -> Self {
        Self(kind as u8 * 9 + position as u8)
    }

    /// The rows, then the columns, then the boxes.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..27).map(Self)
    }

    pub const fn kind(self) -> HouseKind {
        HouseKind::ALL[self.0 as usize / 9]
    }

    /// From 0 to 8, among the houses of its kind.
    pub const fn position(self) -> usize {
        self.0 as usize % 9
    }

    pub const fn cells(self) -> CellSet {
        HOUSE_CELLS[self.0 as usize]
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind(), self.position() + 1)
    }
}

static HOUSE_CELLS: [CellSet; 27] = {
    let mut houses = [CellSet::EMPTY; 27];
    let mut index = 0;
    while index < 81 * 3 {
        let cell = Cell::from_index(index / 3);
        houses[cell.house(HouseKind::ALL[index % 3]).0 as usize].insert(cell);
        index += 1;
    }
    houses
};

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 * 81 {
        let (a, b) = (Cell::from_index(index / 81), Cell::from_index(index % 81));
        let same_box = a.house(HouseKind::Box).0 == b.house(HouseKind::Box).0;
        if a.0 != b.0 && (a.row() == b.row() || a.column() == b.column() || same_box) {
            peers[a.index()].insert(b);
        }
        index += 1;
    }
    peers
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_has_twenty_peers_and_reads_back() {
        for cell in Cell::all() {
            assert_eq!(cell.peers().len(), 20);
            assert_eq!(cell.to_string().parse(), Ok(cell));
        }
        assert!("r0c1".parse::<Cell>().is_err());
    }

    #[test]
    fn boxes_are_numbered_row_by_row() {
        assert_eq!(Cell::at(3, 8).house(HouseKind::Box).to_string(), "box 6");
    }
}
