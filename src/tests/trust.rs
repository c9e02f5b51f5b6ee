//! Code is run only when the user has said so.

use std::fs;
use std::path::Path;

use super::screen::{PHONE, Screen};
use crate::app::Catalog;
use crate::player::Player;
use crate::scene::Listing;
use crate::{Canvas, Flag, Frame, Options, Result, Scene};

/// Leaves a mark beside its file whenever it is opened, trusted or not.
#[derive(Clone)]
struct Runner;

impl Scene for Runner {
    const NAME: &'static str = "runner";
    const OPTIONS: &'static [Flag] = &[Flag::file("file", "")];
    const RUNS_CODE: bool = true;

    fn new(options: &Options) -> Result<Self> {
        fs::write(format!("{}.ran", options.value::<String>("file")?), "")?;
        Ok(Self)
    }

    fn step(&mut self) {}

    fn draw(&self, _: &mut Canvas, _: &Frame) {}
}

fn open_lesson(folder: &Path, name: &str, blocks: &[&str]) -> Result<Screen> {
    let page = |block| format!("## P\n```kineograph\n{block}\n```\n");
    fs::write(folder.join(name), format!("# T\n{}", blocks.iter().map(page).collect::<String>()))?;
    for code in ["a.rs", "b.rs"] {
        fs::write(folder.join(code), "")?;
    }
    let catalog = Catalog::new(&[Listing::of::<Runner>(), *super::listing("taichi")], &[]);
    let mut screen = Screen::of(catalog.lesson(folder.join(name).to_str().unwrap(), 1)?, PHONE);
    screen.app.catalog = catalog;
    Ok(screen)
}

#[test]
fn a_lesson_asks_and_a_yes_is_for_all_its_pages_and_for_no_other_lesson() {
    let folder = tempfile::tempdir().unwrap();
    let has_run = |name: &str| folder.path().join(format!("{name}.ran")).exists();
    let blocks = ["runner --file a.rs --do 'option file b.rs'", "runner --file b.rs"];
    let mut screen = open_lesson(folder.path(), "one.md", &blocks).unwrap();
    screen.run("page 2; page 1; restart");
    assert!(!has_run("a.rs") && !has_run("b.rs"));

    screen.press("Yes, run this lesson's code");
    assert!(has_run("a.rs"));
    screen.run("page 2");
    assert_eq!(screen.report()["scene"], "runner");
    let other = open_lesson(folder.path(), "other.md", &blocks).unwrap();
    assert_eq!(other.report()["scene"], "untrusted");

    let refusal = open_lesson(folder.path(), "sly.md", &["taichi --do trust"]).err().unwrap();
    assert!(refusal.to_string().contains("a lesson can use only"), "{refusal}");
}

#[test]
fn a_dropped_file_is_run_only_after_a_yes() {
    let folder = tempfile::tempdir().unwrap();
    let mut options = Options::default();
    options.set("file", folder.path().join("first.rs").display());
    let mut screen = Screen::of(Player::open(&Listing::of::<Runner>(), options).unwrap(), PHONE);
    for (answer, is_run) in [("No", false), ("Yes, run it", true)] {
        screen.run(&format!("drop {}", folder.path().join("dropped.rs").display()));
        screen.app.tick(1.0);
        screen.press(answer);
        assert_eq!(folder.path().join("dropped.rs.ran").exists(), is_run);
    }
}
