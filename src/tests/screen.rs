//! A window without a display: an application that is drawn, read and tapped.

use super::{catalog, listing};
use crate::app::{App, Catalog, Event, Gallery, Output, Settings};
use crate::canvas::{Canvas, Point, Rect, Size};
use crate::lesson::Lesson;
use crate::player::{Motion, Player};
use crate::program::LESSONS;
use crate::scene::{Input, Key, Options};

pub const PHONE: Size = Size::new(390, 720);
pub const DESKTOP: Size = Size::new(1280, 800);

pub struct Screen {
    pub app: App,
    pub size: Size,
}

impl Screen {
    pub fn open(scene: &str, query: &str, size: Size) -> Self {
        let given = form_urlencoded::parse(query.as_bytes()).into_owned().collect();
        let options = Options { given, preview: true, ..Options::default() };
        Self::of(Player::open(listing(scene), options).unwrap(), size)
    }

    pub fn of_gallery(size: Size) -> Self {
        let catalog = Catalog::new(catalog::SCENES, LESSONS);
        let gallery = Player::new(crate::scene::boxed(Gallery::of(&catalog).unwrap()));
        Self { app: App::new(gallery, catalog, Settings::default(), Output::quiet()), size }
    }

    /// A lesson with these `pages`, at the first.
    pub fn of_text(pages: &str, size: Size) -> Self {
        let lesson = Lesson::parse("mine", &format!("# Mine\n{pages}"), catalog::SCENES).unwrap();
        let mut catalog = Catalog::new(catalog::SCENES, &[]);
        catalog.lessons.push(lesson.into());
        let player = catalog.lesson("mine", 1).unwrap();
        let app = App::new(player, catalog, Settings::default(), Output::quiet());
        let mut screen = Self { app, size };
        screen.draw();
        screen
    }

    /// Lets time pass until it stops playing.
    pub fn play_out(&mut self) {
        for _ in 0..10_000 {
            if self.app.player.motion() == Motion::Paused {
                self.draw();
                return;
            }
            self.app.tick(0.3);
        }
        panic!("it plays on");
    }

    pub fn of(player: Player, size: Size) -> Self {
        let mut screen = Self {
            app: App::new(player, Catalog::default(), Settings::default(), Output::quiet()),
            size,
        };
        screen.draw();
        screen
    }

    pub fn draw(&mut self) -> Canvas {
        self.app.player.arrive(drop);
        self.app.draw(self.size, 1.0)
    }

    /// Runs commands with `; ` between them.
    pub fn run(&mut self, commands: &str) {
        for command in commands.split("; ") {
            self.app.command(command).unwrap();
            self.draw();
        }
    }

    pub fn event(&mut self, event: Event) {
        self.app.event(event);
        self.draw();
    }

    pub fn key(&mut self, key: Key) {
        self.event(Event::Input(Input::Key(key)));
    }

    pub fn type_text(&mut self, text: &str) {
        for symbol in text.chars() {
            self.event(Event::Input(Input::Char(symbol)));
        }
    }

    pub fn tap(&mut self, point: Point) {
        self.drag(point, point);
    }

    pub fn drag(&mut self, from: Point, to: Point) {
        self.event(Event::Press(from));
        self.event(Event::Move(to));
        self.event(Event::Release(to));
        self.event(Event::Leave);
    }

    /// Where the topmost line of text that starts with `words` is.
    pub fn find(&mut self, words: &str) -> Option<Rect> {
        let written = self.draw().written;
        written.into_iter().rfind(|(text, _)| text.starts_with(words)).map(|(_, place)| place)
    }

    /// Taps the button that says `label`, some time after the tap before.
    pub fn press(&mut self, label: &str) {
        self.app.tick(1.0);
        let written = self.draw().written;
        let place = written.iter().rfind(|(text, _)| text == label).expect(label).1;
        self.tap(place.center());
    }

    pub fn report(&self) -> serde_json::Value {
        self.app.player.report().parse().unwrap()
    }
}
