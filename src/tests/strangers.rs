//! What the engine does for a scene that takes no care of its own.

use std::fs;
use std::io::Read;

use super::screen::{DESKTOP, Screen};
use crate::app::Catalog;
use crate::export::Framing;
use crate::player::{Player, Target};
use crate::scene::Listing;
use crate::{Canvas, Command, Error, Flag, Frame, Help, Options, Outcome, Panel, Report};
use crate::{Result, Scene, open_file};

/// Reads texts, and has a tree once it has read one.
#[derive(Clone)]
struct Reader {
    text: String,
}

impl Scene for Reader {
    const NAME: &'static str = "reader";
    const TITLE: &'static str = "Reader";
    const OPTIONS: &'static [Flag] = &[Flag::value("text", "FILE", "")];
    const COMMANDS: &'static [Help] = &[Help::new("add FILE", "")];

    fn new(options: &Options) -> Result<Self> {
        let text = options.text("text").map(fs::read_to_string).transpose().map_err(Error::new)?;
        Ok(Self { text: text.unwrap_or_default() })
    }

    fn step(&mut self) {}

    fn draw(&self, _: &mut Canvas, _: &Frame) {}

    fn panel(&self, panel: &mut Panel, _: &Frame) {
        if !self.text.is_empty() {
            panel.tree(50.0, 100.0, |_, _| {});
        }
    }

    fn report(&self, report: &mut Report) {
        report.field("text", self.text.as_str());
    }

    fn command(&mut self, command: &Command) -> Result<Outcome> {
        let mut file = open_file(command.rest()?).map_err(Error::new)?;
        file.read_to_string(&mut self.text).map_err(Error::new)?;
        Ok(Outcome::edit())
    }
}

/// Opens a lesson of one `page` in `folder/class`, with a text beside it and one above.
fn open_page(folder: &tempfile::TempDir, page: &str) -> Result<Player> {
    let class = folder.path().join("class");
    fs::create_dir_all(&class).unwrap();
    fs::write(folder.path().join("secret.txt"), "secret").unwrap();
    fs::write(class.join("own.txt"), "own").unwrap();
    fs::write(class.join("a.md"), format!("# T\n## P\n```kineograph\n{page}\n```")).unwrap();
    Catalog::new(&[Listing::of::<Reader>()], &[]).lesson(class.join("a.md").to_str().unwrap(), 1)
}

#[test]
fn a_lesson_holds_any_scene_to_its_folder_and_a_replay_finds_the_same_file() {
    let folder = tempfile::tempdir().unwrap();
    for page in ["reader --text ../secret.txt", "reader --do 'add ../secret.txt'"] {
        let refusal = open_page(&folder, page).err().unwrap().to_string();
        assert!(refusal.contains("in its own folder"), "{refusal}");
    }
    let player = open_page(&folder, "reader --text own.txt --step 5 --do 'add own.txt'").unwrap();
    let mut screen = Screen::of(player, DESKTOP);
    screen.run("goto 3");
    assert_eq!(screen.report()["text"], "own");
    // A fork has no keyframes, so it has to run the edit again.
    screen.app.player = screen.app.player.fork();
    screen.run("goto 9");
    assert_eq!(screen.report()["text"], "ownown");
}

#[test]
fn a_tree_that_appears_midway_can_be_filmed_from_the_start() {
    let folder = tempfile::tempdir().unwrap();
    let player = open_page(&folder, "reader --step 5 --do 'add own.txt'").unwrap();
    let mut screen = Screen::of(player, DESKTOP);
    screen.app.settings.framing = Some(Framing::Tree);
    screen.app.settings.timing.until = Some(Target::Step(9));
    let film = folder.path().join("a.gif");
    screen.app.export(&film, 0).unwrap();
    screen.app.settle(drop).unwrap();
    assert!(film.exists());
}
