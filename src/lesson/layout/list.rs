//! Sets a list, with its bullets, numbers or boxes.

use super::{INDENT, ITEM_GAP, Mark, Setting, Sketch, indented, lines};
use crate::canvas::{Point, TextStyle, theme};
use crate::lesson::prose::{Item, Marker};

pub fn set(items: &[Item], setting: Setting) -> Vec<Sketch> {
    let markers: Vec<_> = items.iter().map(|item| marker(item.marker, setting)).collect();
    let widest = markers.iter().map(|marker| marker.width).fold(0.0, f32::max);
    let indent = setting.ems(INDENT).max(widest + setting.ems(0.45));
    let inner = Setting { lists: setting.lists + 1, ..setting };
    let mut rows = Vec::<Sketch>::new();
    for (item, marker) in items.iter().zip(markers) {
        if let Some(last) = rows.last_mut() {
            last.below += setting.ems(ITEM_GAP);
        }
        let mut more = indented(&item.blocks, indent, inner).into_iter();
        let mut first = more.next().unwrap_or_else(|| lines::empty(setting));
        let x = widest - marker.width;
        // A picture or a listing has no baseline of its own to put the marker on.
        let y = (lines::empty(setting).above - first.above).max(0.0);
        first.put(marker, x, y);
        rows.push(first);
        rows.extend(more);
    }
    rows
}

fn marker(marker: Marker, setting: Setting) -> Sketch {
    let style = TextStyle::new(setting.size, theme::MUTED);
    match marker {
        Marker::Bullet => {
            Sketch::text(if setting.lists.is_multiple_of(2) { "•" } else { "–" }, style)
        }
        Marker::Number(number) => Sketch::text(&format!("{number}."), style),
        Marker::Task { is_ticked } => {
            let side = setting.ems(0.75);
            let mut square = Sketch::room(side + 1.0, 0.0);
            let mut draw = |corners: &[(f32, f32)]| {
                let points = corners.iter().map(|&(x, y)| Point::new(x * side + 1.0, -y * side));
                square.mark(Mark::Path {
                    points: points.collect(),
                    width: 1.3,
                    color: theme::MUTED,
                });
            };
            draw(&[(0.5, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0), (0.5, 0.0)]);
            if is_ticked {
                draw(&[(0.2, 0.5), (0.42, 0.25), (0.8, 0.78)]);
            }
            square
        }
    }
}
