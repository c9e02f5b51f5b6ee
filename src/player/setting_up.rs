//! Opens a scene as a lesson's page, or a sight, asks for it.

use std::fmt::Display;
use std::str::FromStr;

use super::trust::Asking;
use super::{Blank, Motion, Player, PlayerCommand, Target, once_fetched};
use crate::error::excerpt;
use crate::lesson::{Bookmark, Setup};
use crate::platform::{self, Budget, Reach, check_time_budget, name_of};
use crate::scene::{Command, GestureCommand, Listing, Options};
use crate::{Error, Result};

fn value<T: FromStr<Err: Display>>(name: &str, text: &Option<String>) -> Result<Option<T>> {
    let refuse = |text, cause| Error::new(format!("--{name} '{}': {cause}", excerpt(text)));
    text.as_ref().map(|text| text.parse().map_err(|cause| refuse(text, cause))).transpose()
}

impl Player {
    pub fn of_page(bookmark: Bookmark, listings: &[Listing]) -> Result<Self> {
        once_fetched(|| Self::open_page(bookmark, listings))
    }

    fn open_page(bookmark: Bookmark, listings: &[Listing]) -> Result<Self> {
        let set_up = || {
            bookmark.load_files();
            match &bookmark.page().setup {
                Some(setup) => {
                    let options =
                        Options { trusted: bookmark.is_trusted(), ..setup.options.clone() };
                    Self::set_up_page(Setup { options, ..setup.clone() }, listings)
                }
                None => Ok(Self::without_scene(listings)),
            }
        };
        let mut player = Budget::of("a lesson")
            .during(|| bookmark.lesson.reach.during(set_up))
            .map_err(|cause| bookmark.blame(cause))?;
        // The page's words need the room, unless it asks for the code.
        player.parts.code.get_or_insert(false);
        player.note_page_steps();
        // Until its code may run, a page has nothing to ask about.
        if bookmark.is_trusted() || !bookmark.runs_code(listings) {
            Budget::of("a lesson")
                .during(|| player.pose_question(&bookmark))
                .map_err(|cause| bookmark.blame(cause))?;
        }
        player.parts.lesson = Some(bookmark);
        player.note_page_start();
        Ok(player)
    }

    /// For a page of words alone.
    pub fn without_scene(listings: &[Listing]) -> Self {
        let mut player =
            Self::open(&Listing::of::<Blank>(), Options::default()).expect("no options");
        player.parts.absent_scene = listings.first().copied();
        player
    }

    fn set_up_page(mut setup: Setup, listings: &[Listing]) -> Result<Self> {
        check_time_budget().map_err(Error::new)?;
        // A lesson is someone else's text, and has no business with what the user has stored.
        setup.options.preview = true;
        // A scene may open such a file by its own means, so it is given only one that is in reach.
        for flag in setup.listing(listings)?.options.iter().filter(|flag| flag.names_a_file()) {
            let Some(name) = setup.options.text(flag.name) else { continue };
            let refuse =
                |cause| Error::new(format!("--{} '{}': {cause}", flag.name, excerpt(name)));
            let path = Reach::present().locate(name).map_err(refuse)?;
            platform::note_input(&path);
            setup.options.set(flag.name, name_of(path));
        }
        if setup.listing(listings)?.runs_code && !setup.options.trusted {
            return Ok(Self::new(crate::scene::boxed(Asking::about(&setup))));
        }
        let player = Self::set_up(&setup, listings)?;
        Budget::spend(player.scene().bytes() as u64).map_err(Error::new)?;
        Ok(player)
    }

    /// It is paused at its step, or plays from there until its last. The way there may still have
    /// to be gone.
    pub fn set_up(setup: &Setup, listings: &[Listing]) -> Result<Self> {
        let options = Options { midway: setup.step.is_some(), ..setup.options.clone() };
        let mut player = Self::open(setup.listing(listings)?, options)?;
        player.speed = value("speed", &setup.speed)?.unwrap_or(player.speed);
        player.parts.code = setup.code.then_some(true);
        player.seek(value("step", &setup.step)?.unwrap_or(Target::Step(0)))?;

        for line in &setup.commands {
            let refused = |cause| Error::new(format!("--do '{}': {cause}", excerpt(line)));
            player.wait().and_then(|()| player.run_harmless(line)).map_err(refused)?;
        }
        if player.has_wish() {
            player.wait()?;
        }
        player.timeline.forget_undos();
        player.pause_on_arrival();
        if let Some(until) = value::<Target>("until", &setup.until)? {
            let (first, last) = (player.destination(), player.resolve(until)?);
            if last < first {
                return Err(Error::new(format!("--until {until} is before step {first}")));
            }
            player.stop_at = Some(last);
            if last > first && !setup.paused && !platform::prefers_stillness() {
                player.set_motion(Motion::Forward);
            }
        }
        Ok(player)
    }

    /// On a lesson's page, what the user does finds the lesson's files too.
    pub(super) fn reach(&self) -> Reach {
        self.parts.lesson.as_ref().map_or_else(Reach::present, |open| open.lesson.reach.as_a_hint())
    }

    /// Finishes a seek before the next command, unless the budget's time is up.
    pub fn wait(&mut self) -> Result {
        self.pursue_wish(Budget::deadline());
        while self.is_seeking() && !Budget::deadline().passed() {
            self.pursue(Budget::deadline());
        }
        check_time_budget().map_err(Error::new)?;
        self.take_miss()
    }

    /// Runs a command of the scene or of the player. Those that reach outside are the application's,
    /// or leave that to it, so they cannot be run from here.
    fn run_harmless(&mut self, line: &str) -> Result {
        let command = Command::new(line);
        let own = self.scene().listing().commands;
        let reply = if let Some(help) = own.iter().find(|help| help.name() == command.name()) {
            help.check_undeclared(&command)?;
            self.scene_command(line)?
        } else if GestureCommand::HELP.iter().any(|help| help.name() == command.name()) {
            self.scene_command(line)?
        } else if PlayerCommand::HELP.iter().any(|help| help.name() == command.name()) {
            self.obey(PlayerCommand::parse(&command)?)?
        } else {
            return Err(Error::new(
                "a lesson can use only the scene's commands, and those that move",
            ));
        };
        if reply.save.is_some() || reply.copy.is_some() || reply.open.is_some() {
            return Err(Error::new("a lesson can only set its scene up"));
        }
        Ok(())
    }
}
