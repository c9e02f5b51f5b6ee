//! A scene, and a lesson, are shown anew when their file is saved.

use std::fs;
use std::path::{Path, PathBuf};

use super::screen::{DESKTOP, PHONE, Screen};
use crate::app::Catalog;
use crate::player::Player;
use crate::scene::Listing;
use crate::{Canvas, Error, Flag, Frame, Options, Report, Result, Scene};

/// Shows a file's text, and refuses one that starts with `error`.
#[derive(Clone)]
pub struct Echo {
    file: PathBuf,
    text: String,
}

impl Scene for Echo {
    const NAME: &'static str = "echo";
    const OPTIONS: &'static [Flag] = &[Flag::file("file", "")];

    fn new(options: &Options) -> Result<Self> {
        let file: PathBuf = options.value("file")?;
        let text = fs::read_to_string(&file)?;
        if text.starts_with("error") { Err(Error::new(text)) } else { Ok(Self { file, text }) }
    }

    fn step(&mut self) {}

    fn draw(&self, _: &mut Canvas, _: &Frame) {}

    fn report(&self, report: &mut Report) {
        report.field("text", self.text.as_str());
    }

    fn followed_files(&self) -> Vec<PathBuf> {
        vec![self.file.clone()]
    }
}

/// Saves as editors do, by renaming a new file, and lets the application notice.
fn save(screen: &mut Screen, file: &Path, text: &str) {
    screen.app.tick(0.0);
    fs::write(file.with_extension("new"), text).unwrap();
    fs::rename(file.with_extension("new"), file).unwrap();
    screen.app.look_at_files();
    screen.app.look_at_files();
    screen.draw();
}

fn open_echo(file: &Path) -> Screen {
    fs::write(file, "one").unwrap();
    let mut options = Options::default();
    options.set("file", file.display());
    let mut screen = Screen::of(Player::open(&Listing::of::<Echo>(), options).unwrap(), DESKTOP);
    screen.run("goto 7");
    screen
}

fn is_written(screen: &mut Screen, words: &str) -> bool {
    screen.draw().written.iter().any(|(text, _)| text.contains(words))
}

#[test]
fn a_scene_keeps_its_step_and_a_bad_save_leaves_the_last_run_and_its_whole_message() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.txt");
    let mut screen = open_echo(&file);
    save(&mut screen, &file, "second");
    assert_eq!((&screen.report()["text"], &screen.report()["step"]), (&"second".into(), &7.into()));

    let lines: Vec<_> = (1..=20).map(|number| format!("   | line {number}.")).collect();
    save(&mut screen, &file, &format!("error\n{}", lines.join("\n")));
    screen.app.tick(100.0);
    assert_eq!(screen.report()["text"], "second");
    for size in [PHONE, DESKTOP] {
        screen.size = size;
        assert!(lines.iter().all(|line| is_written(&mut screen, line)));
    }
    screen.press("Hide");
    assert!(!is_written(&mut screen, "line 1.") && is_written(&mut screen, "Show why"));

    save(&mut screen, &file, "good again");
    assert_eq!(screen.report()["text"], "good again");
    assert!(!is_written(&mut screen, "Show why"));
}

#[test]
fn half_a_save_is_not_shown() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.txt");
    let mut screen = open_echo(&file);
    screen.app.tick(0.0);
    for text in ["", "half", "half and half"] {
        fs::write(&file, text).unwrap();
        assert_eq!(screen.app.player.look_for_a_save(), None);
    }
    assert!(screen.app.player.look_for_a_save().is_some());
    assert_eq!(screen.app.player.look_for_a_save(), None);
}

#[test]
fn a_lesson_follows_its_file_and_those_that_it_names_and_stays_at_its_page() {
    let folder = tempfile::tempdir().unwrap();
    let (lesson, named) = (folder.path().join("a.md"), folder.path().join("a.txt"));
    let text = |pages: &[&str]| {
        let page = |words| format!("## P\n{words}\n```kineograph\necho --file a.txt\n```\n");
        format!("# T\n{}", pages.iter().map(page).collect::<String>())
    };
    fs::write(&named, "one").unwrap();
    fs::write(&lesson, text(&["First", "Second", "Third"])).unwrap();
    let catalog = Catalog::new(&[Listing::of::<Echo>()], &[]);
    let mut screen = Screen::of(catalog.lesson(lesson.to_str().unwrap(), 2).unwrap(), DESKTOP);

    save(&mut screen, &lesson, &text(&["First", "Rewritten", "Third"]));
    assert!(is_written(&mut screen, "Rewritten"));
    save(&mut screen, &named, "another");
    assert_eq!(screen.report()["text"], "another");

    save(&mut screen, &lesson, &text(&["First"]).replace("echo", "ecco"));
    screen.run("page 3");
    assert!(is_written(&mut screen, "Third") && is_written(&mut screen, "a.md, line 5"));
    // It has another length, since both saves may fall within one tick of the disk's clock.
    save(&mut screen, &lesson, &text(&["By itself"]));
    assert!(is_written(&mut screen, "By itself") && !is_written(&mut screen, "a.md, line 5"));
}
