//! The front page: every scene as a live thumbnail, and the lessons, in groups. Or a course.

mod card;
mod course_page;
mod layout;

use super::{AppCommand, Catalog};
use crate::canvas::{Canvas, Point, Rect, Size, TextStyle, theme};
use crate::scene::{Frame, Help, Input, Key, Options, Report, Response, Scene, Stage};
use crate::{Result, View, platform};
use card::Card;
use layout::Layout;

/// With no input for this many seconds nobody is looking, and the thumbnails stand still.
const ATTENTION_SECONDS: f64 = 20.0;
/// A press that moves further than this scrolls, and opens nothing.
const CLICK_SLOP: f32 = 8.0;
const WHEEL_DISTANCE: f32 = 72.0;
/// The gap between the cards and the thumb of the scroll bar.
const BESIDE_THUMB: f32 = 5.0;
const HEADING: TextStyle = TextStyle::new(15.0, theme::MUTED).bold();

#[derive(Clone)]
pub struct Gallery(View<Shelves>);

#[derive(Default)]
struct Shelves {
    catalog: Catalog,
    /// In place of ours.
    title: Option<&'static str>,
    /// A course has none: its lessons are not read until they are opened.
    cards: Vec<Card>,
    selected: usize,
    scroll: f32,
    /// How far the pointer has moved since it went down.
    dragged: f32,
    /// Where the mouse was in the last frame.
    pointer: Option<Point>,
    unattended_seconds: f64,
}

impl Gallery {
    pub fn of(catalog: &Catalog) -> Result<Self> {
        let mut cards = Vec::new();
        if catalog.course.is_none() {
            for listing in catalog.scenes.iter().filter(|listing| !listing.runs_code) {
                cards.extend(Card::all_of(listing)?);
            }
            for lesson in &catalog.lessons {
                cards.push(Card::of_lesson(lesson, &catalog.scenes)?);
            }
        }
        if let Some(typeface) = catalog.course.as_ref().and_then(|course| course.load_font()) {
            typeface.prefer();
        }
        // A program makes one front page, and keeps it until it ends.
        let title = (!catalog.is_ours()).then(|| &*catalog.name().to_owned().leak());
        Ok(Self(View::new(Shelves {
            cards,
            title,
            catalog: catalog.clone(),
            ..Shelves::default()
        })))
    }
}

impl Shelves {
    fn is_moving(&self) -> bool {
        !self.cards.is_empty()
            && self.unattended_seconds < ATTENTION_SECONDS
            && !platform::prefers_stillness()
    }

    fn layout(&self, stage: Rect) -> Layout {
        let width = stage.width - BESIDE_THUMB;
        match &self.catalog.course {
            Some(course) => course_page::layout(course, width),
            None => Layout::new(width, &self.cards.iter().map(|it| it.group).collect::<Vec<_>>()),
        }
    }

    fn scroll_by(&mut self, distance: f32, layout: &Layout, stage: Rect) {
        self.scroll = (self.scroll + distance).min(layout.height - stage.height).max(0.0);
    }

    /// Selects a card, and scrolls just far enough to show it with its heading.
    fn select(&mut self, index: usize, layout: &Layout, stage: Rect) {
        self.selected = index;
        let place = layout.cards[index];
        let lowest = place.bottom() - stage.height;
        self.scroll = self.scroll.max(lowest).min(place.y - layout::HEADING_HEIGHT).max(0.0);
    }

    fn open(&mut self, index: usize) -> Response {
        let command = match &self.catalog.course {
            Some(course) => {
                course.entries.get(index).map(|it| AppCommand::Lesson(it.name.clone()).into())
            }
            None => self.cards.get(index).map(|card| card.command.clone()),
        };
        let Some(command) = command else { return Response::Ignored };
        self.selected = index;
        Response::run(command)
    }

    fn draw(&mut self, canvas: &mut Canvas, frame: &Frame) {
        let (stage, layout) = (frame.stage, self.layout(frame.stage));
        self.scroll_by(0.0, &layout, stage);
        let scrolled = |place: Rect| Rect { y: place.y - self.scroll, ..place };
        if let Some(course) = &self.catalog.course {
            course_page::draw_summary(canvas, course, stage.width - BESIDE_THUMB, self.scroll);
        }
        self.cards.iter_mut().for_each(|card| card.is_in_view = false);
        for (index, &place) in layout.cards.iter().enumerate() {
            let place = scrolled(place);
            if place.intersect(stage).height <= 0.0 {
                continue;
            }
            let lift = if canvas.hovers(place.intersect(stage)) { 0.6 } else { 0.0 };
            canvas.rounded_rect(place, card::CORNER, theme::SURFACE.mix(theme::LINE, lift));
            if let Some(course) = &self.catalog.course {
                course_page::draw_entry(canvas, index + 1, &course.entries[index], place);
            } else {
                self.cards[index].is_in_view = true;
                self.cards[index].draw(canvas, place, frame.live);
            }
            if index == self.selected && !frame.bare {
                canvas.outline(place, card::CORNER, 2.0, theme::ACCENT);
            }
        }
        for &(heading, place) in &layout.headings {
            canvas.text(heading, scrolled(place).at(0.0, 0.5), HEADING.within(place.width));
        }
        if layout.height > stage.height {
            let share = stage.height / layout.height;
            let thumb = Rect::new(stage.right(), self.scroll * share, 4.0, stage.height * share);
            canvas.rounded_rect(thumb, 2.0, theme::MUTED.faded(0.5));
        }
    }

    fn input(&mut self, input: &Input, stage: Rect) -> Response {
        let layout = self.layout(stage);
        let Some(last) = layout.cards.len().checked_sub(1) else { return Response::Ignored };
        match *input {
            Input::Key(Key::Enter) | Input::Char(' ') => return self.open(self.selected),
            Input::Char(digit @ '1'..='9') => return self.open(digit as usize - '1' as usize),
            Input::Release(at, _) if self.dragged < CLICK_SLOP => {
                let at = at + Point::new(0.0, self.scroll);
                let index = layout.cards.iter().position(|place| place.contains(at));
                return index.map_or(Response::Ignored, |index| self.open(index));
            }
            Input::Press(_) => self.dragged = 0.0,
            Input::Drag(from, to) => {
                self.dragged += (to - from).length();
                self.scroll_by(from.y - to.y, &layout, stage);
            }
            Input::Wheel(_, notches) => self.scroll_by(-notches * WHEEL_DISTANCE, &layout, stage),
            Input::Key(Key::PageDown) => self.scroll_by(stage.height * 0.8, &layout, stage),
            Input::Key(Key::PageUp) => self.scroll_by(stage.height * -0.8, &layout, stage),
            Input::Key(key) => {
                let index = match key {
                    Key::Right | Key::Tab if self.selected == last => 0,
                    Key::Right | Key::Tab => self.selected + 1,
                    Key::Left => self.selected.checked_sub(1).unwrap_or(last),
                    Key::Down => layout.below(self.selected),
                    Key::Up => layout.above(self.selected),
                    Key::Home => 0,
                    Key::End => last,
                    _ => return Response::Ignored,
                };
                self.select(index, &layout, stage);
            }
            _ => return Response::Ignored,
        }
        Response::Handled
    }
}

impl Scene for Gallery {
    const NAME: &'static str = "gallery";
    const TITLE: &'static str = "kineograph";
    const WATCH: &'static str =
        "Watch an algorithm work, then pause it, rewind it and take it with you.";
    const KEYS: &'static [Help] = &[
        Help::new("Arrows", "choose a scene"),
        Help::new("Enter", "open it"),
        Help::new("1 to 9", "open a scene by its number"),
        Help::new("Wheel, drag, PgUp PgDn", "scroll"),
    ];

    fn new(_: &Options) -> Result<Self> {
        Self::of(&Catalog::default())
    }

    fn headline(&self) -> Option<(&'static str, &'static str)> {
        self.0.get().title.map(|title| (title, ""))
    }

    fn step(&mut self) {}

    fn pace(&self) -> f64 {
        0.0
    }

    fn size(&self) -> Size {
        Size::new(1248, 720)
    }

    fn stage(&self) -> Stage {
        Stage::Whole
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let mut shelves = self.0.get_mut();
        if frame.live && shelves.pointer != canvas.pointer() {
            shelves.pointer = canvas.pointer();
            shelves.unattended_seconds = 0.0;
        }
        shelves.draw(canvas, frame);
        if shelves.is_moving() {
            canvas.redraw_soon();
        }
    }

    fn report(&self, report: &mut Report) {
        let catalog = &self.0.get().catalog;
        let Catalog { scenes, lessons, course, .. } = catalog;
        let lessons: Vec<_> = match course {
            Some(course) => course.entries.iter().map(|it| it.name.as_str()).collect(),
            None => lessons.iter().map(|it| it.name.as_str()).collect(),
        };
        report.field("title", catalog.name());
        let scenes = scenes.iter().filter(|listing| !listing.runs_code);
        report.field("scenes", scenes.map(|scene| scene.name).collect::<Vec<_>>());
        report.field("lessons", lessons);
    }

    fn input(&self, input: &Input, stage: Rect) -> Response {
        let mut shelves = self.0.get_mut();
        shelves.unattended_seconds = 0.0;
        shelves.input(input, stage)
    }

    fn pass_time(&mut self, seconds: f64) -> bool {
        let mut shelves = self.0.get_mut();
        if !shelves.is_moving() {
            return false;
        }
        shelves.unattended_seconds += seconds;
        for card in shelves.cards.iter_mut().filter(|card| card.is_in_view) {
            card.play(seconds);
        }
        true
    }
}
