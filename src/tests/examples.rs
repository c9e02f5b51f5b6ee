//! What a plain `Scene` gets with no extra work, and that the gallery has every example.

use super::screen::{DESKTOP, PHONE, Screen};
use super::{bare_picture, catalog, open};
use crate::export::render;
use crate::player::Player;
use crate::prelude::*;
use crate::scene::{Listing, Source};

#[test]
fn the_gallery_lists_every_example() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/examples");
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut names: Vec<_> = paths.map(|path| path.file_stem().unwrap().to_owned()).collect();
    let mut listed: Vec<_> = catalog::SCENES.iter().map(|listing| listing.name).collect();
    // A recording is data, so its player is no example to copy.
    listed.retain(|&name| name != "replay");
    names.sort();
    listed.sort();
    assert_eq!(names, listed);
}

/// It has only the four methods of a first sketch, and draws far past its stage.
#[derive(Clone)]
struct Sprawl {
    dot: Point,
    laps: u32,
}

impl Scene for Sprawl {
    fn new(_: &Options) -> Result<Self> {
        Ok(Self { dot: Point::new("0".parse()?, 150.0), laps: 0 })
    }

    fn step(&mut self) {
        self.dot.x += 100.0;
        note!(self.dot);
        self.wrap();
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let (far, red) = (frame.stage.inset(-900.0), Color::hex(0xFF0000));
        canvas.rect(far, red);
        canvas.circle(self.dot, 700.0, red);
        canvas.ring(self.dot, 200.0, 90.0, red);
        canvas.line(far.corner(), far.at(1.0, 1.0), 30.0, red);
        canvas.picture(&Picture::new(Size::new(3, 3), red), far);
        canvas.text(&"W".repeat(60), Point::new(-200.0, 20.0), TextStyle::new(30.0, red));
        canvas.circle(self.dot, 40.0, Color::WHITE);
    }

    fn react(&mut self, gesture: Gesture) -> bool {
        match gesture {
            Gesture::Click(place) => self.dot = place,
            Gesture::Key('z') => self.dot.y = 0.0,
            _ => return false,
        }
        true
    }
}

impl Sprawl {
    fn wrap(&mut self) {
        if self.dot.x >= 300.0 {
            (self.dot.x, self.laps) = (0.0, self.laps + 1);
            note!(self.laps);
        }
    }
}

const SPRAWL: Listing =
    Listing::of::<Sprawl>().source(Source::new("examples.rs", include_str!("examples.rs")));

fn sprawl(size: Size) -> Screen {
    let mut screen = Screen::of(Player::new(open(&SPRAWL, "")), size);
    screen.run("pause");
    screen
}

#[test]
fn a_scene_cannot_draw_outside_its_stage() {
    for size in [DESKTOP, PHONE] {
        let mut screen = sprawl(size);
        screen.run("code on");
        let (picture, stage) = (render(&screen.draw()), screen.app.stage_on_screen().rounded());
        for (x, y) in (0..size.height).flat_map(|y| (0..size.width).map(move |x| (x, y))) {
            let (color, middle) =
                (picture.get(x, y).unwrap(), Point::new(x as f32 + 0.5, y as f32 + 0.5));
            let is_red = matches!(color.channels(), [200..=255, 0..30, 0..30, _]);
            let is_inside = stage.contains(middle);
            assert!(is_inside || !is_red, "{x}, {y}");
            assert!(!is_inside || color.channels()[0] > 250, "{x}, {y}");
        }
    }
}

#[test]
fn its_step_is_shown_as_code_with_the_values_of_its_notes() {
    let mut screen = sprawl(DESKTOP);
    screen.run("code on; goto 2");
    let lit = |screen: &Screen| {
        let report = screen.report();
        report["code"][report["line"].as_u64().unwrap() as usize - 1]
            .as_str()
            .unwrap()
            .trim()
            .to_owned()
    };
    let code = screen.report()["code"].to_string();
    assert!(
        code.contains("fn wrap") && !code.contains("fn draw") && !code.contains("note!"),
        "{code}"
    );
    assert_eq!(lit(&screen), "self.dot.x += 100.0;");
    assert!(screen.find("dot = (200, 150)").is_some());

    screen.run("goto 3000; back 2");
    screen.press("laps");
    assert_eq!(screen.report()["step"], 3000);
    assert!(
        lit(&screen).starts_with("(self.dot.x, self.laps)") && screen.find("laps = 1000").is_some()
    );
    assert_eq!(screen.report()["scene"], "kineograph");
    assert!(screen.find("Sprawl").is_some());
}

#[test]
fn a_gesture_can_be_rewound_undone_and_linked_to() {
    let mut screen = sprawl(DESKTOP);
    let picture = |screen: &Screen| bare_picture(screen.app.player.scene(), 0, Size::new(60, 60));
    screen.run("goto 4");
    let untouched = picture(&screen);
    screen.tap(screen.app.stage_on_screen().at(0.5, 0.9));
    screen.type_text("z");
    let touched = picture(&screen);
    assert_ne!(touched, untouched);
    assert!(screen.app.player.query().contains("step=4&do=click+150%2C270&do=key+z"));

    screen.run("goto 0; goto 4");
    assert_eq!(picture(&screen), touched);
    screen.run("undo; undo");
    assert_eq!(picture(&screen), untouched);
    // A key that it has no use for is still the player's.
    screen.type_text("c");
    assert!(screen.report().get("code").is_some());
    assert!(screen.app.command("key q").is_err() && screen.app.command("click 1,nan").is_err());
}
