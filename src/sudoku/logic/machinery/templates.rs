//! Templates: the ways to put one digit into every row, column and box that still lacks it.

use crate::platform::Orderable;
use crate::sudoku::logic::Position;
use crate::sudoku::{CellSet, Digit, HouseKind};

pub struct Templates {
    /// The open cells that each way fills. An empty board has 46,656 ways.
    pub ways: Vec<CellSet>,
    /// The digit's places that no way uses. No argument about this digit alone removes any other.
    pub unused: CellSet,
}

impl Templates {
    pub fn new(position: &Position, digit: Digit) -> Self {
        let (places, holders) = (position.places(digit), position.holders(digit));
        let rows = HouseKind::Row.houses().map(|row| row.cells());
        let mut rows: Vec<CellSet> = rows.filter(|&row| (row & holders).is_empty()).collect();
        // The tightest rows go first, which keeps the search narrow.
        rows.order_by_key(|&row| (row & places).len());
        let mut ways = Vec::new();
        extend(&rows, places, CellSet::EMPTY, &mut ways);
        let unused = ways.iter().fold(places, |unused, &way| unused - way);
        Self { ways, unused }
    }
}

fn extend(rows: &[CellSet], free: CellSet, chosen: CellSet, ways: &mut Vec<CellSet>) {
    let Some((&row, rest)) = rows.split_first() else { return ways.push(chosen) };
    for cell in (row & free).iter() {
        extend(rest, free - cell.peers(), chosen | CellSet::only(cell), ways);
    }
}
