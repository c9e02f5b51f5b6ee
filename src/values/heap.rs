//! A list as the tree of a binary heap: the children of item `i` are `2i + 1` and `2i + 2`.

use super::card::Sitter;
use super::diagram::{LARGEST_RADIUS, NodeSize, Stroke};
use super::easel::{Easel, ground};
use super::{Light, ViewKind, cells, pointers};
use crate::platform::Orderable;
use crate::{Point, Rect, TextStyle, grouped, theme};

/// The lowest level that is shown leaves each node at least this much of the width.
const NARROWEST_NODE: f32 = 15.0;
const HIGHEST_LEVEL: f32 = 84.0;
/// With this much height, the list's own cells stand under the tree.
const ROOM_FOR_CELLS: f32 = 260.0;

/// Returns what it leaves out.
pub fn draw(easel: &mut Easel, mut area: Rect, sitter: &Sitter) -> Option<String> {
    let Sitter { now, profile, .. } = *sitter;
    let items = now.value.items();
    let want = cells::Want::new(profile, ViewKind::Cells);
    if area.height > ROOM_FOR_CELLS && want.width() < area.width * 1.4 {
        let under;
        (area, under) = area.split_top(area.height - want.height(area.width));
        cells::draw(easel, under, sitter);
    }
    let levels_wanted = profile.longest.max(items.len()).max(1).ilog2() + 1;
    let levels = levels_wanted.min(((area.width / NARROWEST_NODE) as u32).max(1).ilog2() + 1);
    let shown = items.len().min((1 << levels) - 1);
    let top = if profile.has_pointers { 18.0 } else { 0.0 };
    let pitch = ((area.height - top) / levels as f32).min(HIGHEST_LEVEL);
    // A last level that is never full leaves its room to the others.
    let leaves = (1 << (levels - 1)) as f32;
    let width = area.width.min(leaves * LARGEST_RADIUS * 5.0);
    let size = NodeSize::new(width / leaves * 0.94, pitch * 0.68, profile.widest_label);
    let place =
        Rect::around(area.center() + Point::new(0.0, top / 2.0), width, pitch * levels as f32);
    let middle = |index: usize| {
        let level = (index + 1).ilog2();
        let across = (index + 1 - (1 << level)) as f32 + 0.5;
        place.at(across / (1 << level) as f32, (level as f32 + 0.5) / levels as f32)
    };

    let is_in_focus = now.focus();
    for index in (1..shown).filter(|&index| is_in_focus(index)) {
        size.draw_edge(easel, middle((index - 1) / 2), middle(index), Stroke::new(Light::Off));
    }
    let lights = sitter.lights(easel);
    let sources = sitter.sources(easel, sitter.before.map_or(&[], |it| it.value.items()), items);
    for (index, item) in items.iter().enumerate().take(shown) {
        let from = sources.get(&index).filter(|&&from| from < 1 << levels).unwrap_or(&index);
        let (at, light) =
            (middle(*from).mix(middle(index), easel.glide), easel.light(lights.get(&index)));
        size.draw_node(easel, at, ground(), &cells::look(item, profile.is_letters).1, light);
        if !is_in_focus(index) {
            easel.canvas.rounded_rect(size.around(at), size.radius, theme::SURFACE.faded(0.62));
        }
        easel.offer_origin(size.around(middle(index)), now, &[index as u32]);
        if profile.has_pointers && size.radius >= 12.0 && !easel.frame.bare {
            let under = middle(index) + Point::new(0.0, size.radius + 8.0);
            easel.canvas.text(
                &index.to_string(),
                under,
                TextStyle::new(10.0, theme::MUTED).centered(),
            );
        }
    }
    let mut pointers = pointers::into(now);
    pointers.retain(|pointer| !easel.is_plain && (0..shown as i64).contains(&pointer.index));
    pointers.order_by_key(|pointer| pointer.index);
    for together in pointers.chunk_by(|a, b| a.index == b.index) {
        let names: Vec<_> = together.iter().map(|pointer| &*pointer.name).collect();
        size.draw_tag(
            easel,
            middle(together[0].index as usize),
            &names.join(" "),
            theme::GUESS,
            area,
        );
    }
    (shown < items.len()).then(|| format!("the top {shown} of {}", grouped(items.len() as u64)))
}
