//! The stage of a traced function: its views, each under its title and counters, and any tree.

use std::cmp::Reverse;

use super::counter::Counter;
use super::playback::Film;
use super::recording::{Recording, StepNumber};
use super::track::Showing;
use super::view::{View, ViewNumber};
use super::watches::{self, Watched};
use crate::platform::Orderable;
use crate::values::tiling::{self, Tile};
use crate::{Canvas, Frame, Point, Rect, Size, Stage, TextStyle, grouped, theme};

/// The shape of the shown values, and of the tree of calls.
const DIAGRAM: Tile = Tile { size: Size::new(720, 540), stretches: true };
/// More views than this would be too small to see.
const MOST_VIEWS: usize = 12;
const TITLE: TextStyle = TextStyle::new(15.0, theme::TEXT).bold().centered();
const TITLE_HEIGHT: f32 = 22.0;
const SMALL: TextStyle = TextStyle::new(13.0, theme::MUTED).centered();
const SMALL_HEIGHT: f32 = 20.0;

pub fn size(film: &Film) -> Size {
    tiling::size(&tiles(film, film.recording.views.iter().take(MOST_VIEWS)))
}

/// One picture keeps its own shape. Several take all the room, and are arranged to suit it.
pub fn shape(film: &Film) -> Stage {
    match &film.recording.views[..] {
        _ if film.pictures.is_some() => Stage::Wide,
        [] => Stage::Fitted,
        [only] if only.title.is_empty() && !film.has_tree_on_stage() => Stage::Fitted,
        _ => Stage::Wide,
    }
}

fn tiles<'a>(film: &Film, views: impl Iterator<Item = &'a View>) -> Vec<Tile> {
    let tiles = views.map(|view| Tile { size: view.size, stretches: view.stretches });
    let diagrams = usize::from(film.pictures.is_some()) + usize::from(film.has_tree_on_stage());
    tiles.chain(std::iter::repeat_n(DIAGRAM, diagrams)).collect()
}

/// All the views, or if there are too many, those that the latest steps were about.
fn views_to_show(recording: &Recording, step: StepNumber) -> Vec<ViewNumber> {
    let mut numbers: Vec<_> = (0..recording.views.len()).collect();
    if numbers.len() > MOST_VIEWS {
        numbers.order_by_key(|&number| Reverse(recording.views[number].last_active(step)));
        numbers.truncate(MOST_VIEWS);
        numbers.order();
    }
    numbers
}

/// Those of `watched` that point into view `number`. Where several views have a pointer of one name,
/// it belongs to the one that it was watched through.
fn pointers<'a>(views: &[View], number: ViewNumber, watched: &[Watched<'a>]) -> Vec<Watched<'a>> {
    let points_into = |view: ViewNumber, it: &Watched| views[view].pointers.contains(&it.name);
    let is_anothers =
        |it: &Watched| it.view.is_some_and(|own| own != number && points_into(own, it));
    watched.iter().copied().filter(|it| points_into(number, it) && !is_anothers(it)).collect()
}

pub fn draw(canvas: &mut Canvas, film: &Film, frame: &Frame, step: StepNumber) {
    let recording = &film.recording;
    let numbers = views_to_show(recording, step);
    let mut stage = frame.stage;
    if numbers.len() < recording.views.len() {
        let (above, line) = stage.split_top(stage.height - SMALL_HEIGHT);
        let all = grouped(recording.views.len() as u64);
        let words = format!("{MOST_VIEWS} of {all} views: those that changed last");
        canvas.text(&words, line.center(), SMALL.within(line.width));
        stage = above;
    }

    let heading = Heading::new(recording, frame);
    let tiles = tiles(film, numbers.iter().map(|&number| &recording.views[number]));
    let cells = match shape(film) {
        Stage::Fitted => vec![stage],
        _ if tiles.len() == 1 && numbers.is_empty() => vec![stage],
        _ => tiling::cells(&tiles, stage, heading.height()),
    };
    let watched = watches::at(recording, step);
    let before = if frame.backwards { step + 1 } else { step.saturating_sub(1) };
    for ((&number, tile), &cell) in numbers.iter().zip(&tiles).zip(&cells) {
        let (view, pointers) =
            (&recording.views[number], pointers(&recording.views, number, &watched));
        let place = Rect { y: cell.y, ..tile.place_in(cell) };
        let (area, zoom) = if view.stretches {
            (Rect::new(0.0, 0.0, place.width, place.height), 1.0)
        } else {
            (view.size.rect(), place.width / view.size.width as f32)
        };
        let showing = Showing { frame, step, before, area, zoom, view, pointers: &pointers };
        canvas.within(place.corner(), zoom, |canvas| view.track.draw(canvas, &showing));
        heading.draw(canvas, recording, number, cell, step);
    }
    let mut spare = cells.iter().skip(numbers.len());
    if let Some((pictures, &cell)) = film.pictures.iter().zip(spare.by_ref()).next() {
        pictures.draw(canvas, cell, frame, recording, [before, step]);
    }
    if let Some(&cell) = spare.next() {
        film.tree.draw(canvas, cell, recording, step);
    }
}

/// Which lines stand above each view.
struct Heading {
    has_title: bool,
    has_counters: bool,
}

impl Heading {
    fn new(recording: &Recording, frame: &Frame) -> Self {
        Self {
            has_title: !frame.bare && recording.views.iter().any(|view| !view.title.is_empty()),
            // A count that only one view has is in the panel.
            has_counters: !frame.bare && recording.counters.iter().any(Counter::is_shared),
        }
    }

    fn height(&self) -> f32 {
        f32::from(self.has_title) * TITLE_HEIGHT + f32::from(self.has_counters) * SMALL_HEIGHT
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        recording: &Recording,
        view: ViewNumber,
        cell: Rect,
        step: StepNumber,
    ) {
        let above = |distance: f32| Point::new(cell.center().x, cell.y - distance);
        if self.has_title {
            let middle = above(self.height() - TITLE_HEIGHT / 2.0);
            canvas.text(&recording.views[view].title, middle, TITLE.within(cell.width));
        }
        if self.has_counters {
            // Where room is short the names give way, so that no number is cut.
            let lines = [usize::MAX, 4, 1].map(|letters| counts(recording, view, step, letters));
            let fits = |line: &&String| SMALL.width(line) * 0.8 <= cell.width;
            let line = lines.iter().find(fits).unwrap_or(&lines[2]);
            canvas.text(line, above(SMALL_HEIGHT * 0.6), SMALL.within(cell.width));
        }
    }
}

/// `comparisons 3 · swaps 1`, with no name longer than so many `letters`.
fn counts(recording: &Recording, view: ViewNumber, step: StepNumber, letters: usize) -> String {
    let count = |counter: &Counter| {
        let name: String = counter.name.chars().take(letters).collect();
        let dot = if name == counter.name { "" } else { "." };
        Some(format!("{name}{dot} {}", grouped(counter.in_view(view, step)?)))
    };
    recording.counters.iter().filter_map(count).collect::<Vec<_>>().join(" · ")
}
