//! Goes from one scene to another: from the gallery, to a sight, and through a lesson's pages.

use super::{App, Gallery};
use crate::lesson::{Lesson, Setup};
use crate::platform::IS_WEB;
use crate::player::{PageTurn, Player, once_fetched, trust};
use crate::scene::{Options, Scene};
use crate::{Error, Result};

impl App {
    /// Shows the scene of this name, as it was left if it was open before.
    pub(super) fn open(&mut self, name: &str) -> Result {
        if self.unpark(name) {
            return Ok(());
        }
        let names = self.catalog.scenes.iter().map(|listing| listing.name);
        let listing = self.catalog.scenes.iter().find(|listing| listing.name == name);
        let listing = listing.ok_or_else(|| Error::unknown("scene", name, names))?;
        self.show(Player::open(listing, Options::default())?);
        Ok(())
    }

    /// Shows a scene afresh, with `options` as a lesson's page would give them.
    pub(super) fn open_with(&mut self, name: &str, options: &str) -> Result {
        let scenes = &self.catalog.scenes;
        let setup = Setup::parse(&format!("{name} {options}"), scenes)?;
        let listing = setup.listing(scenes)?;
        let player = once_fetched(|| Player::open(listing, setup.options))?;
        self.show(player);
        Ok(())
    }

    /// A file is read afresh, since its author may have changed it.
    pub(super) fn open_lesson(&mut self, name: &str) -> Result {
        let is_built_in = self.catalog.lessons.iter().any(|lesson| lesson.name == name);
        let is_in_course = self.catalog.course.as_ref().is_some_and(|it| it.entry(name).is_some());
        let never_changes = if is_in_course { IS_WEB } else { is_built_in };
        if never_changes && self.unpark(&format!("lesson {name}")) {
            return Ok(());
        }
        let player = self.catalog.or_only(self.player.only_scene()).lesson(name, 1)?;
        if self.player.parts.lesson.is_some() {
            self.switch_to(player);
        } else {
            self.show(player);
        }
        Ok(())
    }

    pub(super) fn turn_page(&mut self, turn: PageTurn) -> Result {
        let open =
            self.player.parts.lesson.as_ref().ok_or_else(|| Error::new("no lesson is open"))?;
        let number = match turn {
            PageTurn::To(number) => number,
            // A clicker that is pressed once too often should put no error before the class.
            PageTurn::Next if open.is_last() => return Ok(()),
            PageTurn::Previous if open.number == 1 => return Ok(()),
            PageTurn::Next => open.number + 1,
            PageTurn::Previous => open.number - 1,
        };
        let bookmark = open.lesson.at_page(number)?;
        let scenes = self.catalog.or_only(self.player.only_scene()).scenes;
        let left = self.switch_to(Player::of_page(bookmark, &scenes)?);
        // The lesson is still the one that was read then.
        (self.player.following, self.player.problem) = (left.following, left.problem);
        Ok(())
    }

    /// Shows the same page of the lesson as its file is now, or the last if that page is gone.
    pub(super) fn read_lesson_again(&mut self) -> Result {
        let Some(open) = &self.player.parts.lesson else { return Ok(()) };
        let catalog = self.catalog.or_only(self.player.only_scene());
        let page = |lesson: &Lesson| open.number.min(lesson.pages.len());
        let player = catalog.read(&open.lesson.name, page)?;
        let left = self.switch_to(player);
        (self.player.following, self.player.scroll) = (left.following, left.scroll);
        Ok(())
    }

    /// The user's yes, to a page that has asked whether it may run its code.
    pub(super) fn trust_lesson(&mut self) -> Result {
        let open = self.player.parts.lesson.as_ref().ok_or("no lesson is open")?;
        trust(&open.lesson.name);
        self.turn_page(PageTurn::To(open.number))
    }

    /// It covers what the user has made, so that going back finds that as it was.
    pub(super) fn show_sight(&mut self, name: &str) -> Result {
        let listing = self.player.listing();
        let names = listing.sights.iter().map(|sight| sight.name);
        let sight = listing.sights.iter().find(|sight| sight.name.eq_ignore_ascii_case(name));
        let sight = sight.ok_or_else(|| Error::unknown("sight", name, names))?;
        let setup = Setup::parse(&format!("{} {}", listing.name, sight.options), &[listing])?;
        let player = Player::set_up(&setup, &[listing])?;
        if self.beneath.last().is_some_and(|below| below.identity() == listing.name) {
            self.switch_to(player);
        } else {
            self.show(player);
        }
        Ok(())
    }

    /// Shows the player of this `identity` as it was left, if one Escape or one click in the
    /// gallery leads there. Returns whether it is on screen now.
    #[cfg(target_arch = "wasm32")]
    pub fn return_to(&mut self, identity: &str) -> bool {
        if self.beneath.last().is_some_and(|below| below.identity() == identity) {
            return self.close().is_ok();
        }
        self.unpark(identity)
    }

    fn unpark(&mut self, identity: &str) -> bool {
        let Some(index) = self.parked.iter().position(|it| it.identity() == identity) else {
            return false;
        };
        let player = self.parked.remove(index);
        self.show(player);
        true
    }

    pub(super) fn show(&mut self, player: Player) {
        let covered = self.switch_to(player);
        self.beneath.push(covered);
    }

    pub(super) fn close(&mut self) -> Result {
        let below = self.beneath.pop().ok_or_else(|| Error::new("no scene to go back to"))?;
        let left = self.switch_to(below);
        if self.is_in_gallery() {
            self.parked.retain(|parked| parked.identity() != left.identity());
            self.parked.push(left);
        }
        Ok(())
    }

    pub fn is_in_gallery(&self) -> bool {
        self.player.scene().listing().name == Gallery::NAME
    }

    /// Puts `player` on screen, and returns the one that was there.
    pub(super) fn switch_to(&mut self, player: Player) -> Player {
        self.overlay = None;
        self.grab = None;
        self.toast = None;
        self.awaited = None;
        std::mem::replace(&mut self.player, player)
    }
}
