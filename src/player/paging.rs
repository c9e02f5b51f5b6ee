//! Parts the rows of a long page among slides.

use std::ops::Range;

/// The rows of each slide. They take as few slides as can be, and the last is not left with a
/// line or two. There are none if some row is higher than `room`.
pub fn evenly_parted(heights: &[f32], room: f32) -> Vec<Range<usize>> {
    const SHARES_TRIED: [f32; 5] = [0.6, 0.7, 0.8, 0.9, 1.0];
    let fewest = parted(heights, room).len();
    let mut tries = SHARES_TRIED.into_iter().map(|share| parted(heights, room * share));
    tries.find(|parts| parts.len() == fewest).unwrap_or_default()
}

fn parted(heights: &[f32], room: f32) -> Vec<Range<usize>> {
    let (mut parts, mut used) = (Vec::<Range<usize>>::new(), 0.0);
    for (index, &height) in heights.iter().enumerate() {
        match parts.last_mut() {
            _ if height > room => return Vec::new(),
            Some(part) if used + height <= room => {
                part.end += 1;
                used += height;
            }
            _ => {
                parts.push(index..index + 1);
                used = height;
            }
        }
    }
    parts
}
