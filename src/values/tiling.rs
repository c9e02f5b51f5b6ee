//! Shares the stage out among several pictures, in the rows and columns that show them largest.

use crate::platform::Orderable;
use crate::{Rect, Size};

pub const GAP: f32 = 12.0;
/// A picture that stretches gains nothing from being narrower or wider than this, for its height.
const STRETCH: (f32, f32) = (1.0, 4.0);

/// The shape of a picture.
#[derive(Clone, Copy)]
pub struct Tile {
    pub size: Size,
    pub stretches: bool,
}

impl Tile {
    fn aspect(self) -> f32 {
        self.size.width as f32 / self.size.height as f32
    }

    /// The most height that it has a use for, at this `width`.
    fn height_at(self, width: f32) -> f32 {
        width / if self.stretches { STRETCH.0 } else { self.aspect() }
    }

    /// The part of `cell` that it covers.
    pub fn place_in(self, cell: Rect) -> Rect {
        if self.stretches { cell } else { cell.fit(self.aspect()) }
    }

    /// How much of `cell` it puts to use.
    fn area_in(self, cell: Rect) -> f32 {
        let place = self.place_in(cell);
        let aspect = (place.width / place.height).clamp(STRETCH.0, STRETCH.1);
        let used = if self.stretches { place.fit(aspect) } else { place };
        used.width * used.height
    }
}

/// A cell of `stage` for each tile, in reading order, with `heading` free above it.
pub fn cells(tiles: &[Tile], stage: Rect, heading: f32) -> Vec<Rect> {
    // By their product, so that no picture is made tiny for the sake of another.
    let worth = |cells: &Vec<Rect>| -> f32 {
        tiles.iter().zip(cells).map(|(tile, &cell)| tile.area_in(cell).max(1.0).ln()).sum()
    };
    let all = (1..=tiles.len()).rev().map(|columns| in_columns(tiles, columns, stage, heading));
    all.max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or_default()
}

fn in_columns(tiles: &[Tile], columns: usize, stage: Rect, heading: f32) -> Vec<Rect> {
    let width = ((stage.width + GAP) / columns as f32 - GAP).max(1.0);
    let wanted = |row: &[Tile]| row.iter().map(|tile| tile.height_at(width)).fold(0.0, f32::max);
    let mut heights: Vec<_> = tiles.chunks(columns).map(wanted).collect();
    let room = stage.height + GAP - heights.len() as f32 * (heading + GAP);
    let highest = highest_row(&heights, room).max(1.0);
    for height in &mut heights {
        *height = height.min(highest);
    }

    let mut cells = Vec::new();
    let mut y = stage.y;
    for (row, height) in tiles.chunks(columns).zip(heights) {
        let left = stage.x + (columns - row.len()) as f32 * (width + GAP) / 2.0;
        for column in 0..row.len() {
            cells.push(Rect::new(left + column as f32 * (width + GAP), y + heading, width, height));
        }
        y += heading + height + GAP;
    }
    cells
}

/// The height that rows must be cut down to, to fit in `room`. What a low row leaves goes to the others.
fn highest_row(wanted: &[f32], mut room: f32) -> f32 {
    let mut rising = wanted.to_vec();
    rising.order_by(f32::total_cmp);
    for (index, &height) in rising.iter().enumerate() {
        let share = room / (rising.len() - index) as f32;
        if height > share {
            return share;
        }
        room -= height;
    }
    f32::INFINITY
}

/// A size that suits them all, for a picture with no page around it.
pub fn size(tiles: &[Tile]) -> Size {
    let columns = (tiles.len() as f32).sqrt().ceil() as usize;
    let widest = tiles.iter().map(|tile| tile.size.width).max().unwrap_or(1);
    let highest = |row: &[Tile]| row.iter().map(|tile| tile.size.height).max().unwrap_or(1);
    let gap = GAP as u32;
    let width = (widest + gap) * columns as u32 - gap;
    let height = tiles.chunks(columns).map(|row| highest(row) + gap).sum::<u32>() - gap;
    Size::new(width.min(Size::MAX_SIDE), height.min(Size::MAX_SIDE))
}
