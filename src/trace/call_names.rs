//! Finds room for the names of the calls in a tree.

use std::collections::BTreeMap;

use super::call_history::CallHistory;
use super::recording::CallNumber;
use crate::{Point, Rect, TextStyle, theme};

/// The size of names that not every call has room for.
pub const SMALL: f32 = 11.0;
/// With more calls than this in view, hardly any has room.
const MOST_NAMED: usize = 300;

/// A call's name, and its place.
pub struct Plate<'a> {
    pub call: CallNumber,
    pub words: &'a str,
    pub size: f32,
    pub place: Rect,
}

/// The function that most calls are of, as `f` is in `f(3)` and `f(4)`, and whether all are.
pub fn common_function(history: &dyn CallHistory) -> Option<(&str, bool)> {
    let mut counts = BTreeMap::<&str, usize>::new();
    let labels = (1..history.count()).map(|call| history.label(call as CallNumber));
    for (function, _) in labels.filter_map(parts) {
        *counts.entry(function).or_default() += 1;
    }
    let (function, count) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    (2 * count >= history.count()).then_some((function, count + 1 == history.count()))
}

/// What is between the brackets of `label`, if that is a call of `function`.
pub fn without<'a>(function: &str, label: &'a str) -> &'a str {
    parts(label).filter(|&(own, _)| own == function).map_or(label, |(_, arguments)| arguments)
}

fn parts(label: &str) -> Option<(&str, &str)> {
    let (function, arguments) = label.strip_suffix(')')?.split_once('(')?;
    (!function.is_empty() && !arguments.is_empty()).then_some((function, arguments))
}

impl<'a> Plate<'a> {
    pub fn around(call: CallNumber, words: &'a str, size: f32, point: Point) -> Self {
        let width = TextStyle::new(size, theme::TEXT).width(words) + size * 0.7;
        let height = size * if size > SMALL { 1.7 } else { 1.3 };
        Self { call, words, size, place: Rect::around(point, width, height) }
    }

    /// The same plate to the right of its call, and to the left, `clearance` away.
    fn beside(&self, clearance: f32) -> [Rect; 2] {
        let shift = self.place.width / 2.0 + clearance;
        [shift, -shift].map(|shift| Rect { x: self.place.x + shift, ..self.place })
    }

    /// Beside its call and inside `area`, whatever it covers there.
    pub fn into_tag(self, area: Rect) -> Self {
        let [right, left] = self.beside(9.0);
        let place = if right.right() <= area.right() { right } else { left };
        let (x, y) = (place.x.max(area.x), place.y.min(area.bottom() - place.height));
        Self { place: Rect { x, y, width: place.width.min(area.width), ..place }, ..self }
    }
}

/// Those of the `wanted` plates that fit in `area`, on their calls or beside them, and cover no other
/// plate and no other call. Each call is a dot of this `radius`.
pub fn place(wanted: Vec<Plate<'_>>, area: Rect, radius: f32) -> Vec<Plate<'_>> {
    if wanted.len() > MOST_NAMED {
        return Vec::new();
    }
    let dot = |plate: &Plate| Rect::around(plate.place.center(), 2.0 * radius, 2.0 * radius);
    let mut taken: Vec<_> = wanted.iter().map(dot).collect();
    let mut placed = Vec::new();
    for (index, plate) in wanted.into_iter().enumerate() {
        let is_free = |place: &Rect| {
            let mut others = taken.iter().enumerate().filter(|&(other, _)| other != index);
            area.holds(*place) && !others.any(|(_, &other)| overlap(place.inset(-0.5), other))
        };
        let [right, left] = plate.beside(radius + 5.0);
        if let Some(place) = [plate.place, right, left].into_iter().find(is_free) {
            taken.push(place);
            placed.push(Plate { place, ..plate });
        }
    }
    placed
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom()
}
