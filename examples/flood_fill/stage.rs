//! The pictures on the stage: one, or one for each method of a race.

use kineograph::prelude::*;
use kineograph::{Viewport, grouped};

use super::camera::Camera;
use super::commands::{Coloring, Tool};
use super::filler::Filler;
use super::history::History;
use super::mask::Pixel;
use super::painting::Painting;
use super::run::Run;

/// The theme's yellow frontier would vanish into the post's yellow paint.
pub const FRONTIER: Color = Color::hex(0x1F5BFF);
/// The frontier among the colours of the order, which it must not drown.
pub const WAITING: Color = Color::hex(0x56606E);
pub const INKS: [Color; 3] = [theme::ACCENT, theme::GUESS, theme::GOOD];
/// The height of each line of words above a racing picture.
const LABEL_LINE: f32 = 17.0;
/// Above a narrower picture, the name and the counts each have a line.
const NARROWEST_FOR_ONE_LINE: f32 = 270.0;
const GAP: f32 = 10.0;
/// A stack can hold millions of pixels. Only this many of the newest are marked.
const MOST_MARKED: usize = 60_000;
/// A window works out the order of this many pixels in a frame.
const ORDER_A_FRAME: u64 = 400_000;

pub fn draw(
    canvas: &mut Canvas,
    frame: &Frame,
    painting: &Painting,
    run: &Run,
    camera: &mut Camera,
    is_users: bool,
) {
    camera.places = places(canvas, frame, painting.size(), run.lanes.len());
    update_histories(canvas, frame, run, camera);
    for (index, (lane, &place)) in run.lanes.iter().zip(&camera.places).enumerate() {
        let history = camera.histories.get(index);
        let layers = Layers { painting, run, filler: &lane.filler, history };
        // A bare export is one way to save a user's picture, so there it has no walls.
        let shows_walls = painting.has_walls() && (frame.live || !is_users);
        layers.draw(canvas, frame, place, camera.viewport, shows_walls);
        if camera.places.len() > 1 {
            draw_label(canvas, place, &lane.filler, INKS[index]);
        }
    }
    if let Some(stroke) = &camera.stroke
        && camera.tool == Tool::Wall
    {
        canvas.path(&stroke.path, 4.0, theme::TEXT);
    }
}

/// Rings the pixel that the present fill began at, in each picture.
pub fn mark_start(canvas: &mut Canvas, run: &Run, camera: &Camera) {
    let source = camera.viewport.source(run.fillable.size());
    let across = (run.start.x as f32 + 0.5 - source.x) / source.width;
    let down = (run.start.y as f32 + 0.5 - source.y) / source.height;
    for place in &camera.places {
        let point = place.at(across, down);
        if place.contains(point) {
            canvas.ring(point, 5.0, 3.5, Color::BLACK);
            canvas.ring(point, 5.0, 1.5, Color::WHITE);
        }
    }
}

/// A light chequer, which shows wherever the picture is transparent.
fn draw_chequer(canvas: &mut Canvas, place: Rect) {
    const SQUARE: f32 = 12.0;
    const SHADES: [Color; 2] = [Color::hex(0xE4E4E4), Color::hex(0xC4C4C4)];
    let squares = |side: f32| (side / SQUARE).round().max(1.0) as u32;
    let size = Size::new(squares(place.width), squares(place.height));
    canvas.picture(&Picture::from_fn(size, |x, y| SHADES[(x + y) as usize % 2]), place);
}

fn places(canvas: &Canvas, frame: &Frame, size: Size, lanes: usize) -> Vec<Rect> {
    if frame.bare {
        return vec![frame.stage];
    }
    if lanes == 1 {
        return vec![canvas.fit_pixels(size, frame.stage)];
    }
    let aspect = size.width as f32 / size.height as f32;
    let under_labels = |lines: f32| {
        let height = lines * LABEL_LINE + GAP;
        let tiles = frame.stage.tiles(lanes, aspect, height, GAP);
        tiles.into_iter().map(|tile| tile.split_top(height).1).collect::<Vec<_>>()
    };
    let places = under_labels(1.0);
    if places[0].width < NARROWEST_FOR_ONE_LINE { under_labels(3.0) } else { places }
}

fn update_histories(canvas: &mut Canvas, frame: &Frame, run: &Run, camera: &mut Camera) {
    if camera.coloring == Coloring::Paint {
        return camera.histories.clear();
    }
    camera.histories.retain(|history| history.is_of(run));
    let most = if frame.live { ORDER_A_FRAME } else { u64::MAX };
    for (index, lane) in run.lanes.iter().enumerate().take(camera.places.len()) {
        if camera.histories.len() == index {
            camera.histories.push(History::new(run, lane.filler.method));
        }
        if !camera.histories[index].catch_up(run.painted, most) {
            canvas.redraw_soon();
        }
    }
}

/// All that decides the colours of one lane's picture.
struct Layers<'a> {
    painting: &'a Painting,
    run: &'a Run,
    filler: &'a Filler,
    history: Option<&'a History>,
}

impl Layers<'_> {
    #[inline]
    fn color(&self, pixel: Pixel) -> Color {
        match (self.filler.painted.contains(pixel), self.history) {
            (true, Some(history)) => history.color(pixel, self.run.painted),
            (true, None) => self.run.color,
            (false, Some(_)) => self.painting.color(pixel).mix(Color::BLACK, 0.6),
            (false, None) => self.painting.color(pixel),
        }
    }

    /// Builds a picture of just the pixels in view, and of a huge painting just a sample of those.
    fn draw(
        &self,
        canvas: &mut Canvas,
        frame: &Frame,
        place: Rect,
        viewport: Viewport,
        shows_walls: bool,
    ) {
        let size = self.painting.size();
        let source = if frame.bare { size.rect() } else { viewport.source(size) };
        let crowding = source.width * canvas.pixel() / place.width;
        let stride = (crowding - 0.01).ceil().clamp(1.0, size.width.max(size.height) as f32);
        if frame.bare
            && !shows_walls
            && self.history.is_none()
            && (stride == 1.0 || self.painting.has_walls())
        {
            // Only this way keeps every bit of a 16-bit picture.
            let mut painting = self.painting.clone();
            painting.paint(&self.filler.painted, self.run.color);
            return canvas.picture(&painting.flattened(), place);
        }

        let (left, top, every) = (source.x as u32, source.y as u32, stride as u32);
        let right = (source.right().ceil() as u32).min(size.width);
        let bottom = (source.bottom().ceil() as u32).min(size.height);
        let sample = Size::new((right - left).div_ceil(every), (bottom - top).div_ceil(every));
        let mut picture = Picture::from_fn(sample, |x, y| {
            self.color(Pixel::new(left + x * every, top + y * every))
        });
        if !frame.bare {
            let marker = if self.history.is_some() { WAITING } else { FRONTIER };
            let is_open = |&pixel: &Pixel| {
                self.run.fillable.contains(pixel) && self.filler.painted.lacks(pixel)
            };
            for pixel in self.filler.frontier().take(MOST_MARKED).filter(is_open) {
                let (x, y) = (u32::from(pixel.x), u32::from(pixel.y));
                picture.set(x.wrapping_sub(left) / every, y.wrapping_sub(top) / every, marker);
            }
        }
        let (x, y) = (source.x.fract() / stride, source.y.fract() / stride);
        let part = Rect::new(x, y, source.width / stride, source.height / stride);
        if !frame.bare && (self.painting.has_transparency || !self.run.color.is_opaque()) {
            draw_chequer(canvas, place);
        }
        canvas.picture_part(&picture, part, place);
        if !frame.bare {
            viewport.draw_grid(canvas, size, place);
            canvas.outline(place.inset(-1.0), 0.0, 1.0, theme::LINE);
        }
    }
}

fn draw_label(canvas: &mut Canvas, place: Rect, filler: &Filler, ink: Color) {
    let above = |lines: f32| place.at(0.0, 0.0) - Point::new(0.0, lines * LABEL_LINE - 5.0);
    let (name, counts) = (TextStyle::new(15.0, ink).bold(), TextStyle::new(13.0, theme::MUTED));
    let examined = format!("{} examined", grouped(filler.tally.examined.into()));
    let waiting = format!("{} waiting", grouped(filler.tally.waiting.into()));
    if place.width < NARROWEST_FOR_ONE_LINE {
        canvas.text(filler.method.name, above(3.0), name.within(place.width));
        canvas.text(&examined, above(2.0), counts.within(place.width));
        canvas.text(&waiting, above(1.0), counts.within(place.width));
    } else {
        let room = place.width - name.width(filler.method.name) - 6.0;
        let right = above(1.0) + Point::new(place.width, 0.0);
        canvas.text(filler.method.name, above(1.0), name);
        canvas.text(&format!("{examined}, {waiting}"), right, counts.right().within(room));
    }
}
