//! Finds who a paste or a dropped file is for.

use std::path::Path;

use super::{App, Overlay};
use crate::Result;
use crate::canvas::{Button, Menu};
use crate::error::{excerpt, printable_line};
use crate::lesson::Lesson;
use crate::player::{Player, PlayerCommand, once_fetched};
use crate::scene::{Input, Listing, Options, file_name};

impl App {
    pub(super) fn hand_over(&mut self, input: &Input) -> Result {
        if let Input::Drop(path) = input {
            if let Some(listing) = self.scene_that_opens(path) {
                return self.open_file_in(&listing, path);
            }
            if self.is_in_gallery() || Lesson::is_in(path) {
                return self.open_lesson(path);
            }
        }
        if self.player.listing().runs_code {
            return self.ask_before_running(input);
        }
        if self.offer(input)? { Ok(()) } else { self.give_to_option(input) }
    }

    fn scene_that_opens(&self, path: &str) -> Option<Listing> {
        let ending = Path::new(path).extension()?;
        let opens = |it: &&Listing| it.opens.is_some_and(|own| ending.eq_ignore_ascii_case(own));
        self.catalog.scenes.iter().find(opens).copied()
    }

    fn open_file_in(&mut self, listing: &Listing, path: &str) -> Result {
        let mut options = Options::default();
        options.set("file", path);
        let player = once_fetched(|| Player::open(listing, options))?;
        if self.player.identity() == listing.name {
            self.switch_to(player);
        } else {
            self.show(player);
        }
        Ok(())
    }

    /// A file may be dropped by accident, or on the wrong window.
    fn ask_before_running(&mut self, input: &Input) -> Result {
        let Input::Drop(path) = input else {
            return Err("to run that, paste it into one of the fields".into());
        };
        let control = self.player.parts.controls.focus.filter(|flag| flag.names_a_file());
        let option = control.map_or("file", |flag| flag.name);
        let run = PlayerCommand::Option(option.into(), path.clone());
        if option != "file" {
            return self.command(&run.to_string());
        }
        if self.screen.is_none() {
            return Err("a drop runs no code; to run that file, say: option file FILE".into());
        }
        let question = format!("Compile and run {}?", printable_line(&excerpt(file_name(path))));
        let answers = vec![Button::new("Yes, run it", run), Button::new("No", "")];
        let menu = Menu::new(vec![(question, answers)]);
        self.overlay = Some(Overlay::Menu { menu, button: None });
        Ok(())
    }
}
