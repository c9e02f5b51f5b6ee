//! The front page: every scene as a live thumbnail.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use crate::Result;
use crate::canvas::{Canvas, Rect, TextStyle, theme};
use crate::player::{Motion, Player, Target, page};
use crate::scene::live::Live;
use crate::scene::{Frame, Help, Input, Key, Listing, Options, Progress, Report, Response};
use crate::scene::{Scene, Stage};

const GAP: f32 = 14.0;
/// A thumbnail starts this many seconds in, so that there is something to see.
const HEAD_START: f64 = 9.0;

#[derive(Clone)]
pub struct Gallery {
    cards: Rc<RefCell<Vec<Player>>>,
    selected: Rc<Cell<usize>>,
}

impl Gallery {
    pub fn of(listings: &[Listing]) -> Result<Self> {
        let preview = |listing: &Listing| {
            let mut options = Options { preview: true, ..Options::default() };
            listing.thumbnail.iter().for_each(|(name, value)| options.set(name, value));
            let mut player = Player::open(listing, options)?;
            let start = match player.scene().progress() {
                Progress::Endless(steps) => steps / 2,
                _ => (player.scene().pace() * HEAD_START) as u64,
            };
            player.seek(Target::Step(start))?;
            player.arrive(drop);
            Ok(player)
        };
        let cards = listings.iter().map(preview).collect::<Result<_>>()?;
        Ok(Self { cards: Rc::new(RefCell::new(cards)), selected: Rc::default() })
    }

    /// The cards' places, and how many stand in a row.
    fn places(&self, stage: Rect) -> (Vec<Rect>, usize) {
        let count = self.cards.borrow().len().max(1);
        let columns = match stage.width {
            ..520.0 => 1,
            _ if stage.height > stage.width => 2,
            _ => 4,
        };
        let rows = count.div_ceil(columns);
        let gap = if columns == 1 { 8.0 } else { GAP };
        let share = |side: f32, parts: usize| (side + gap) / parts as f32 - gap;
        let (width, height) = (share(stage.width, columns), share(stage.height - 8.0, rows));
        let place = |index: usize| {
            let (column, row) = ((index % columns) as f32, (index / columns) as f32);
            Rect::new(column * (width + gap), row * (height + gap), width, height)
        };
        ((0..count).map(place).collect(), columns)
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
    ];

    fn new(_: &Options) -> Result<Self> {
        Self::of(&[])
    }

    fn step(&mut self) {}

    fn pace(&self) -> f64 {
        0.0
    }

    fn size(&self) -> crate::Size {
        crate::Size::new(1248, 720)
    }

    fn stage(&self) -> Stage {
        Stage::Whole
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let cards = self.cards.borrow();
        for (index, (player, place)) in cards.iter().zip(self.places(frame.stage).0).enumerate() {
            draw_card(canvas, place, player, frame.live);
            if index == self.selected.get() && !frame.bare {
                canvas.outline(place, 10.0, 2.0, theme::ACCENT);
            }
        }
        canvas.redraw_soon();
    }

    fn report(&self, report: &mut Report) {
        let cards = self.cards.borrow();
        let names = cards.iter().map(|player| player.scene().listing().name);
        report.field("scenes", names.collect::<Vec<_>>());
    }

    fn input(&self, input: &Input, stage: Rect) -> Response {
        let cards = self.cards.borrow();
        let (count, columns) = (cards.len().max(1), self.places(stage).1);
        let open = |index: usize| {
            cards.get(index).map_or(Response::Ignored, |player| {
                self.selected.set(index);
                Response::Run(format!("open {}", player.scene().listing().name))
            })
        };
        let forward = match input {
            Input::Key(Key::Enter) | Input::Char(' ') => return open(self.selected.get()),
            &Input::Char(digit @ '1'..='9') => return open(digit as usize - '1' as usize),
            Input::Key(Key::Right | Key::Tab) => 1,
            Input::Key(Key::Left) => count - 1,
            Input::Key(Key::Down) => columns,
            Input::Key(Key::Up) => count - columns % count,
            _ => return Response::Ignored,
        };
        self.selected.set((self.selected.get() + forward) % count);
        Response::Handled
    }

    fn live(&mut self) -> Option<&mut dyn Live> {
        Some(self)
    }
}

impl Live for Gallery {
    fn tick(&mut self, seconds: f64) -> bool {
        for player in self.cards.borrow_mut().iter_mut() {
            if !player.tick(seconds) && player.has_steps() && player.seek(Target::Step(0)).is_ok() {
                player.set_motion(Motion::Forward);
            }
        }
        true
    }
}

fn draw_card(canvas: &mut Canvas, place: Rect, player: &Player, live: bool) {
    let listing = player.scene().listing();
    let lift = if canvas.hovers(place) { 0.6 } else { 0.0 };
    canvas.rounded_rect(place, 10.0, theme::SURFACE.mix(theme::LINE, lift));
    let sideways = place.width > place.height * 1.3;
    let inner = place.inset(if sideways { 8.0 } else { 12.0 });
    let small = inner.width < 220.0 || inner.height < 100.0;
    let line = TextStyle::new(if small { 12.5 } else { 14.0 }, theme::MUTED);
    let (picture, words) = if sideways {
        let (picture, rest) = inner.split_left(inner.height.min(inner.width * 0.4));
        (picture, rest.split_left(12.0).1)
    } else {
        let (picture, rest) = inner.split_top(inner.height - if small { 104.0 } else { 94.0 });
        (picture, rest.split_top(10.0).1)
    };
    let (title, below) = words.split_top(if sideways { 20.0 } else { 24.0 });
    let style = TextStyle::new(if small { 15.0 } else { 18.0 }, theme::TEXT).bold();
    canvas.text(listing.title, title.at(0.0, 0.45), style.within(title.width));
    let lines = line.wrap(listing.watch, below.width);
    let room = ((below.height + 6.0) / line.line_height()) as usize;
    for index in 0..lines.len().min(room) {
        let text = if index + 1 == room { lines[index..].join(" ") } else { lines[index].into() };
        let y = below.y + (index as f32 + 0.5) * line.line_height();
        canvas.text(&text, crate::Point::new(below.x, y), line.within(below.width));
    }

    let frame = if live { player.live_frame() } else { Frame::still(player.timeline.step()) };
    let (pointer, hotspots) = (canvas.pointer.take(), canvas.hotspots.len());
    page::draw_bare(canvas, picture, player.scene(), frame);
    canvas.pointer = pointer;
    canvas.hotspots.truncate(hotspots);
    canvas.on_click(place, format!("open {}", listing.name));
}
