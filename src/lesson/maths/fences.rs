//! Brackets of any height. A letter that is made larger would also grow thicker.

use crate::canvas::Point;

/// The line that draws `bracket` in a square of side 1.
pub fn outline(bracket: &str) -> Option<Vec<Point>> {
    let corners: Vec<(f32, f32)> = match bracket {
        "(" | ")" => {
            let heights = (0..=12).map(|part| part as f32 / 12.0);
            heights.map(|y| (0.1 + 3.6 * (y - 0.5) * (y - 0.5), y)).collect()
        }
        "{" | "}" => {
            let upper = [(1.0, 0.0), (0.65, 0.025), (0.5, 0.08), (0.5, 0.42), (0.35, 0.475)];
            let lower = upper.into_iter().rev().map(|(x, y)| (x, 1.0 - y));
            upper.into_iter().chain([(0.0, 0.5)]).chain(lower).collect()
        }
        "[" | "]" => vec![(1.0, 0.0), (0.2, 0.0), (0.2, 1.0), (1.0, 1.0)],
        "⌊" | "⌋" => vec![(0.2, 0.0), (0.2, 1.0), (1.0, 1.0)],
        "⌈" | "⌉" => vec![(1.0, 0.0), (0.2, 0.0), (0.2, 1.0)],
        "⟨" | "⟩" => vec![(1.0, 0.0), (0.1, 0.5), (1.0, 1.0)],
        "|" => vec![(0.5, 0.0), (0.5, 1.0)],
        _ => return None,
    };
    let is_mirrored = ")}]⌋⌉⟩".contains(bracket);
    let point = |(x, y): (f32, f32)| Point::new(if is_mirrored { 1.0 - x } else { x }, y);
    Some(corners.into_iter().map(point).collect())
}
