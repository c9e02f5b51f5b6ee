//! Each output against the next. An LCG's pairs lie on parallel lines, which zooming spreads out.

use kineograph::random::{Generator, Output};
use kineograph::{Canvas, Color, Frame, Picture, Point, Rect};

use super::field::Field;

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
    /// The stream's first output, to know it again.
    signature: (String, Output),
    generator: Generator,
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

    /// Draws as many pairs as the field has stars, however far it must read to find them.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        frame: &Frame,
        place: Rect,
        index: usize,
        field: &Field,
    ) {
        let (zoom, kind) = (f64::from(self.zoom()), field.kind());
        let mut generator = field.first.clone();
        let signature = (kind.to_string(), generator.output());
        self.searches.resize_with(self.searches.len().max(index + 1), || None);
        self.searches[index].take_if(|search| search.signature != signature);
        let last = kind.fraction(signature.1);
        let search = self.searches[index].get_or_insert(Search {
            signature,
            generator,
            last,
            outputs: 1,
            found: Vec::new(),
        });

        let wanted = field.stars.min(MOST_POINTS as u64) as usize;
        let limit = if frame.live { search.outputs + OUTPUTS_A_FRAME } else { u64::MAX };
        while search.found.len() < wanted && search.outputs < MOST_OUTPUTS {
            if search.outputs == limit {
                canvas.redraw_soon();
                break;
            }
            let next = kind.fraction(search.generator.output());
            if search.last * zoom < 1.0 {
                search.found.push(Point::new((search.last * zoom) as f32, 1.0 - next as f32));
            }
            (search.last, search.outputs) = (next, search.outputs + 1);
        }
        plot(
            canvas,
            place,
            search.found.iter().take(wanted).map(|&point| (point, Color::hex(0xCFE9FF))),
        );
    }
}

/// Lights a pixel for each point, given in fractions of `place`.
pub fn plot(canvas: &mut Canvas, place: Rect, points: impl Iterator<Item = (Point, Color)>) {
    let pixels = (place.width / canvas.pixel()).round().max(1.0);
    let side = (pixels / (pixels / 400.0).ceil()).round();
    let mut picture = Picture::new(kineograph::Size::new(side as u32, side as u32), Color::BLACK);
    for (point, color) in points {
        picture.set((point.x * side) as u32, (point.y * side) as u32, color);
    }
    canvas.picture(&picture, place);
}
