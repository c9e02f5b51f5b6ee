//! Keeps the scene's game and its record in step, and goes from one game to another.

use kineograph::Result;

use super::record::Record;
use super::saves::Saves;
use super::{SudokuPlay, game_of};
use crate::sudoku::game::Game;
use crate::sudoku::{Cell, Puzzle};

/// While only the clock moves, the game is saved this often, in seconds.
const SAVE_EVERY: f64 = 3.0;
/// Other windows' moves are looked for this often.
const LOOK_EVERY: f64 = 0.5;

impl SudokuPlay {
    /// Does `work` with the saved games, unless this is a thumbnail.
    pub(super) fn with_saves<T>(&self, work: impl FnOnce(&mut Saves) -> T) -> Option<T> {
        Some(work(&mut self.saves.as_ref()?.borrow_mut()))
    }

    /// Does `work` on the game as it is stored now, while no other program can change that.
    pub(super) fn in_turn<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let Some(saves) = self.saves.clone() else { return work(self) };
        let storage = saves.borrow().folder.storage.clone();
        storage.alone(|| {
            let seen = self.game.sheet().clone();
            if saves.borrow_mut().catch_up(&mut self.game) {
                self.after_a_move(&seen.grid);
            }
            let now = self.game.sheet();
            let differs =
                |&it: &Cell| seen.grid[it] != now.grid[it] || seen.notes[it] != now.notes[it];
            self.unseen = Cell::all().filter(differs).collect();
            work(self)
        })
    }

    pub(super) fn has_unsaved(&self) -> bool {
        self.with_saves(|saves| saves.has_unsaved()) == Some(true)
    }

    /// Keeps up with other windows, and tries again what could not be saved, as `seconds` pass.
    pub(super) fn keep_up(&mut self, seconds: f64) {
        self.unlooked += seconds;
        if self.unlooked >= LOOK_EVERY || self.has_unsaved() {
            self.unlooked = 0.0;
            self.in_turn(|_| {});
        }
        if self.game.seconds >= self.saved_at + SAVE_EVERY {
            self.in_turn(Self::save_clock);
            // Another window may have begun a game.
            self.with_saves(Saves::look_around);
        }
    }

    pub(super) fn save(&self) {
        self.with_saves(|saves| saves.save(&self.game));
    }

    pub(super) fn save_clock(&mut self) {
        self.saved_at = self.game.seconds;
        self.with_saves(|saves| saves.save_clock(self.game.seconds));
    }

    /// Puts another game on screen, which the saves have already taken up.
    pub(super) fn show(&mut self, game: Game) {
        *self = Self {
            guide: self.guide,
            for_export: self.for_export,
            seen: self.seen.clone(),
            ..Self::of(game, self.saves.take())
        };
    }

    /// Shows it, and stores it as the game that was played last.
    fn switch_to(&mut self, game: Game) {
        self.show(game);
        if !self.for_export {
            self.save();
        }
    }

    pub(super) fn begin(&mut self, game: Game, is_generated: bool) {
        self.save_clock();
        self.with_saves(|saves| saves.take_up_new(&game, is_generated));
        self.switch_to(game);
    }

    pub(super) fn resume(&mut self, stored: Record) {
        self.save_clock();
        if let Some(game) = self.with_saves(|saves| saves.take_up(stored)) {
            self.switch_to(game);
        }
    }

    /// Goes on with the unfinished game of `puzzle`, or begins one.
    pub(super) fn play(&mut self, puzzle: &Puzzle, is_generated: bool) -> Result {
        match self.with_saves(|saves| saves.game_of(puzzle)).flatten() {
            Some(stored) => {
                self.resume(stored);
                self.resumed = !self.game.history().is_empty();
            }
            None => self.begin(game_of(puzzle)?, is_generated),
        }
        Ok(())
    }
}
