//! Each output against the next. An LCG's pairs lie on parallel lines, which zooming spreads out.

use kineograph::{Canvas, Color, Picture, Point, Rect, Size};

use super::field::Field;
use super::generator::Stream;

const POINT: Color = Color::hex(0xCFE9FF);
const DEEPEST: f32 = 16384.0;
/// More points than this would only fill the panel.
const MOST_POINTS: usize = 12_000;
/// How far a stream is searched in all, and in one frame of a window.
const MOST_OUTPUTS: u64 = 24_000_000;
const OUTPUTS_A_FRAME: u64 = 400_000;

/// The pairs whose first output lies in a strip at the left of the range.
#[derive(Default)]
pub struct Strip {
    /// The strip is 2^-depth of the range wide.
    depth: u32,
    searches: Vec<Option<Search>>,
}

/// A walk along one stream. It is kept, since a narrow strip is seldom hit.
struct Search {
    stream: Stream,
    /// With the stream's name, its first output tells whether it has been changed.
    first: f64,
    last: f64,
    outputs: u64,
    found: Vec<Point>,
}

impl Strip {
    pub fn zoom(&self) -> f32 {
        (1 << self.depth) as f32
    }

    pub fn set_zoom(&mut self, zoom: f32) {
        *self =
            Self { depth: zoom.clamp(1.0, DEEPEST).log2().round() as u32, searches: Vec::new() };
    }

    /// The pairs of the last search.
    pub fn found(&self, index: usize, field: &Field) -> &[Point] {
        let search = self.searches.get(index).and_then(Option::as_ref);
        let found = search.map_or(&[][..], |search| &search.found);
        &found[..found.len().min(field.stars.min(MOST_POINTS as u64) as usize)]
    }

    /// Looks for as many pairs as the field has stars, however far it must read, and returns
    /// whether it has them. A `live` window reads only a little at each frame.
    pub fn search(&mut self, index: usize, field: &Field, live: bool) -> bool {
        let mut stream = field.first.clone();
        let first = stream.fraction();
        if self.searches.len() <= index {
            self.searches.resize_with(index + 1, || None);
        }
        let slot = &mut self.searches[index];
        slot.take_if(|search| {
            search.stream.generator.name != field.name() || search.first != first
        });
        let search = slot.get_or_insert(Search {
            stream,
            first,
            last: first,
            outputs: 1,
            found: Vec::new(),
        });

        let wanted = field.stars.min(MOST_POINTS as u64) as usize;
        let budget = if live { OUTPUTS_A_FRAME } else { MOST_OUTPUTS };
        search.go_on(wanted, f64::from(1 << self.depth), budget)
    }
}

pub fn draw(canvas: &mut Canvas, place: Rect, pairs: &[Point]) {
    plot(canvas, place, pairs.iter().map(|&point| (point, POINT)));
}

impl Search {
    /// Reads up to `budget` more outputs. Returns whether it has found all that it can of `wanted`.
    fn go_on(&mut self, wanted: usize, zoom: f64, budget: u64) -> bool {
        let limit = self.outputs + budget;
        while self.found.len() < wanted && self.outputs < MOST_OUTPUTS {
            if self.outputs == limit {
                return false;
            }
            let next = self.stream.fraction();
            if self.last * zoom < 1.0 {
                self.found.push(Point::new((self.last * zoom) as f32, 1.0 - next as f32));
            }
            self.last = next;
            self.outputs += 1;
        }
        true
    }
}

/// Lights a pixel for each point, given in fractions of `place`.
pub fn plot(canvas: &mut Canvas, place: Rect, points: impl Iterator<Item = (Point, Color)>) {
    let pixels = (place.width / canvas.pixel()).round().max(1.0);
    let side = (pixels / (pixels / 400.0).ceil()).round();
    let mut picture = Picture::new(Size::new(side as u32, side as u32), Color::BLACK);
    for (point, color) in points {
        picture.set((point.x * side) as u32, (point.y * side) as u32, color);
    }
    canvas.picture(&picture, place);
}
