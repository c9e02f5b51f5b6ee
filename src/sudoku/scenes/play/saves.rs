//! One window's view of the saved games: which is its own, which others there are, and what it
//! has not been able to write yet.

use std::cmp::Reverse;
use std::io;

use kineograph::{Error, Result};

use crate::platform::{Orderable, date_and_time};

use super::folder::{Folder, fresh_name};
use super::merging::Lineage;
use super::record::Record;
use crate::sudoku::Puzzle;
use crate::sudoku::game::Game;
use crate::sudoku::logic::{self, Level};

pub struct Saves {
    pub folder: Folder,
    /// The name under which this window's changes are counted.
    window: String,
    /// This window's game, with all that the window has done and read.
    own: Option<Record>,
    /// The games that could not be written, in the order in which they were played.
    unsaved: Vec<Record>,
    /// The other unfinished games: those that were begun first, and of those the newest.
    pub others: Vec<(Record, Level)>,
    /// The game that was deleted last, which can be brought back.
    pub deleted: Option<Record>,
    pub warnings: Vec<String>,
}

impl Saves {
    pub fn new(folder: Folder) -> Self {
        Self {
            folder,
            window: fresh_name(),
            own: None,
            unsaved: Vec::new(),
            others: Vec::new(),
            deleted: None,
            warnings: Vec::new(),
        }
    }

    pub fn own_id(&self) -> Option<&str> {
        self.own.as_ref().map(|own| own.id.as_str())
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Takes up a game that is not stored yet. `save` stores it.
    pub fn take_up_new(&mut self, game: &Game, is_generated: bool) {
        self.take_up(Record {
            game: game.clone(),
            id: fresh_name(),
            number: 0,
            date: String::new(),
            is_generated,
            lineage: Lineage::of_one_window(&self.window, game.history().count()),
        });
    }

    pub fn take_up(&mut self, record: Record) -> Game {
        let game = record.game.clone();
        self.own = Some(record);
        self.look_around();
        game
    }

    /// Every game, whether or not it could be written.
    fn all(&self) -> Vec<Record> {
        let mut all = self.folder.all();
        for waiting in &self.unsaved {
            match all.iter().position(|stored| stored.id == waiting.id) {
                Some(index) => all[index].merge(waiting),
                None => {
                    let highest = all.iter().map(|record| record.number).max().unwrap_or(0);
                    all.push(Record { number: highest.saturating_add(1), ..waiting.clone() });
                }
            }
        }
        all
    }

    fn unfinished(&self) -> impl Iterator<Item = Record> + use<> {
        self.all().into_iter().filter(|record| !record.game.is_solved())
    }

    pub fn with_id(&self, id: &str) -> Option<Record> {
        self.all().into_iter().find(|record| record.id == id)
    }

    /// The unfinished game of `puzzle` that was played last, if it has all the puzzle's digits.
    pub fn game_of(&self, puzzle: &Puzzle) -> Option<Record> {
        let fits = |record: &Record| {
            let game = &record.game;
            let has_digits =
                puzzle.grid().digits().all(|(cell, it)| game.sheet().grid[cell] == Some(it));
            *game.givens() == puzzle.givens && has_digits
        };
        let current = self.folder.current().map(|current| current.id);
        self.unfinished().filter(fits).min_by_key(|it| (Some(&it.id) != current.as_ref(), age(it)))
    }

    pub fn numbered(&self, number: u32) -> Result<Record> {
        self.unfinished().find(|record| record.number == number).ok_or_else(|| {
            Error::new(format!("there is no unfinished game {number}; 'games' lists them"))
        })
    }

    /// `record`, with whatever other windows have stored of its game.
    fn with_stored(&self, record: &Record) -> Record {
        let Some(mut stored) = self.folder.find(record) else { return record.clone() };
        stored.merge(record);
        stored
    }

    /// Writes what is waiting, and takes over the moves that another window has made in this game.
    /// Returns whether there were any.
    pub fn catch_up(&mut self, game: &mut Game) -> bool {
        self.write_unsaved();
        let Some(mut own) = self.own.take() else { return false };
        own.game.seconds = own.game.seconds.max(game.seconds);
        let own = self.with_stored(&own);
        game.seconds = own.game.seconds;
        let has_moved = own.game.history() != game.history();
        if has_moved {
            *game = own.game.clone();
        }
        self.own = Some(own);
        has_moved
    }

    /// Stores `game` as the one that was played last, now or as soon as that can be done.
    pub fn save(&mut self, game: &Game) {
        let Some(own) = &mut self.own else { return };
        own.update(game, &self.window);
        own.date = date_and_time();
        let (own, was_failing) = (own.clone(), self.has_unsaved());
        self.unsaved.retain(|waiting| waiting.id != own.id && !waiting.is_spare());
        if let Err(cause) = self.write(&own) {
            self.unsaved.push(own);
            if !was_failing {
                let place = self.folder.describe();
                self.warnings.push(format!(
                    "cannot save the game to {place}: {cause}. Play goes on, and saving is tried again"
                ));
            }
        }
    }

    fn write_unsaved(&mut self) {
        for record in self.unsaved.clone() {
            if self.write(&record).is_ok() {
                self.unsaved.retain(|waiting| waiting.id != record.id);
            }
        }
    }

    fn write(&mut self, record: &Record) -> io::Result<()> {
        let mut record = self.with_stored(record);
        let was_current = self.folder.current().is_some_and(|current| current.id == record.id);
        if self.own_id() == Some(&record.id) {
            self.warnings.extend(self.folder.make_current(&mut record)?);
            self.own = Some(record);
        } else {
            self.folder.keep(&mut record)?;
        }
        if !was_current {
            self.look_around();
        }
        Ok(())
    }

    /// Stores the clock, which is no change to the game, and no reason to push another aside.
    pub fn save_clock(&mut self, seconds: f64) {
        let Some(own) = &self.own else { return };
        if let Some(waiting) = self.unsaved.iter_mut().find(|waiting| waiting.id == own.id) {
            waiting.game.seconds = seconds;
        } else if let Some(mut stored) = self.folder.find(own)
            && seconds > stored.game.seconds + 0.1
        {
            stored.game.seconds = seconds;
            // The next move warns of a folder that cannot be written.
            let _ = self.folder.keep(&mut stored);
        }
    }

    pub fn delete(&mut self, number: u32) -> Result {
        let record = self.numbered(number)?;
        if self.own_id() == Some(&record.id) {
            return Err(Error::new(format!("game {number} is the one being played")));
        }
        let refuse = |cause| Error::new(format!("cannot delete game {number}: {cause}"));
        self.folder.delete(&record.id).map_err(refuse)?;
        self.unsaved.retain(|waiting| waiting.id != record.id);
        self.deleted = Some(record);
        self.look_around();
        Ok(())
    }

    pub fn undelete(&mut self) -> Result {
        let record = self.deleted.clone().ok_or_else(|| Error::new("nothing to bring back"))?;
        let refuse = |cause| Error::new(format!("cannot bring the game back: {cause}"));
        self.write(&record).map_err(refuse)?;
        self.deleted = None;
        Ok(())
    }

    /// Reads the other games afresh.
    pub fn look_around(&mut self) {
        let mut others: Vec<_> =
            self.unfinished().filter(|other| self.own_id() != Some(&other.id)).collect();
        others.order_by_key(|other| (other.game.history().is_empty(), age(other)));
        let with_level = |other: Record| {
            let level = logic::grade(&(*other.game.givens()).into()).level;
            (other, level)
        };
        self.others = others.into_iter().map(with_level).collect();
    }
}

/// Leaving the game is the last chance for what could not be written before.
impl Drop for Saves {
    fn drop(&mut self) {
        if self.has_unsaved() {
            self.folder.storage.clone().alone(|| self.write_unsaved());
        }
    }
}

/// Sorts the newest first.
fn age(record: &Record) -> Reverse<(String, u32)> {
    Reverse((record.date.clone(), record.number))
}
