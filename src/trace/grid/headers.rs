//! The headers of a grid's columns and rows, which stay legible however small it is shown.

use super::sheet::Sheet;
use crate::trace::Moment;
use crate::{Canvas, Point, Rect, TextStyle, theme};

/// Draws any headers, and returns the place that is left for the cells.
pub fn draw(canvas: &mut Canvas, sheet: &Sheet, moment: &Moment<Sheet>) -> Rect {
    let (area, aspect) = (moment.area, sheet.columns as f32 / sheet.rows as f32);
    let (columns, rows) = (&moment.view.column_headers, &moment.view.row_headers);
    if columns.is_empty() && rows.is_empty() {
        return area;
    }
    if moment.frame.bare {
        return area.fit(aspect);
    }
    let side_shown = area.fit(aspect).width / sheet.columns as f32 * moment.zoom;
    let size = (side_shown * 0.36).clamp(10.0, 15.0).round() / moment.zoom;
    let style = TextStyle::new(size, theme::MUTED);
    let widest = |headers: &[String]| headers.iter().map(|it| style.width(it)).fold(0.0, f32::max);
    let (gap, row_width) = (size * 0.5, widest(rows).min(area.width * 0.3));
    let top = if columns.is_empty() { 0.0 } else { size * 1.5 };
    let left = if rows.is_empty() { 0.0 } else { row_width + gap };
    let room = area.split_top(top).1.split_left(left).1;
    let cells = Rect { y: room.y, ..room.fit(aspect) };
    let side = cells.width / sheet.columns as f32;

    // Where not all have room, every so many is shown. A long word is cut short instead.
    let across = (widest(columns).min(size * 2.0) * 1.15 / side).ceil().max(1.0);
    for (column, header) in columns.iter().enumerate().step_by(across as usize) {
        let place = Point::new(cells.x + (column as f32 + 0.5) * side, cells.y - top * 0.55);
        canvas.text(header, place, style.centered().within(side * across * 0.94));
    }
    let down = (size / side).ceil().max(1.0);
    for (row, header) in rows.iter().enumerate().step_by(down as usize) {
        let place = Point::new(cells.x - gap, cells.y + (row as f32 + 0.5) * side);
        canvas.text(header, place, style.right().within(row_width * 1.01));
    }
    cells
}
