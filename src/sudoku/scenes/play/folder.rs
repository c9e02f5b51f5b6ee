//! The files of the saved games.
//!
//! The game that was played last is in `game.json`, and each other one in `unfinished-N.json` or
//! `finished-N.json`. Several programs may share the folder, so all of this is done inside
//! `Storage::alone`.
//!
//! A browser's tabs cannot take turns, and of two that write one file at once, only one is heard.
//! There each record is first written as a copy, under a name that no other tab will use. A copy
//! is removed only once a newer one holds all its changes, and a game is read by merging its files.

use std::io;

use kineograph::Seed;
use kineograph::Storage;

use super::record::Record;
use crate::platform::Orderable;
use crate::sudoku::Grid;

const CURRENT: &str = "game.json";
const UNFINISHED: &str = "unfinished";
/// These are kept so that a window which still shows such a game learns how it ended.
const FINISHED: &str = "finished";
const MOST_FINISHED: usize = 20;
const SET_ASIDE: &str = "set-aside";
const COPY: &str = "copy";
const LARGEST_FILE: u64 = 16 << 20;

#[derive(Clone)]
pub struct Folder {
    pub storage: Storage,
    pub writes_copies: bool,
}

impl Folder {
    pub fn of_user() -> Self {
        Self { storage: Storage::of_user(), writes_copies: cfg!(target_arch = "wasm32") }
    }

    pub fn describe(&self) -> String {
        self.storage.describe(CURRENT)
    }

    /// The game that was played last.
    pub fn current(&self) -> Option<Record> {
        self.record(CURRENT).map(|record| self.with_copies(record))
    }

    /// Every game that can be read, each once, and the unfinished ones under different numbers.
    pub fn all(&self) -> Vec<Record> {
        let mut all: Vec<Record> = Vec::new();
        for (_, record) in self.files() {
            match all.iter_mut().find(|known| known.id == record.id) {
                Some(known) => known.merge(&record),
                None => all.push(record),
            }
        }
        let mut taken = Vec::new();
        let mut reserved = self.numbers(UNFINISHED);
        reserved.extend(all.iter().map(|record| record.number));
        for record in all.iter_mut().filter(|record| !record.game.is_solved()) {
            if taken.contains(&record.number) {
                record.number = after(&reserved);
                reserved.push(record.number);
            }
            taken.push(record.number);
        }
        all
    }

    /// What is stored of the game that `known` is a record of.
    pub fn find(&self, known: &Record) -> Option<Record> {
        let likely = [CURRENT.to_owned(), file_name(UNFINISHED, known.number)];
        match likely.iter().filter_map(|file| self.record(file)).find(|it| it.id == known.id) {
            Some(record) => Some(self.with_copies(record)),
            None => self.all().into_iter().find(|record| record.id == known.id),
        }
    }

    /// Writes a game without pushing another aside.
    pub fn keep(&self, record: &mut Record) -> io::Result<()> {
        if self.record(CURRENT).is_some_and(|current| current.id == record.id) {
            return self.write(CURRENT, record);
        }
        self.put_aside(record)
    }

    /// Makes `record` the current game, and gives it a number if it needs one. Returns a warning
    /// if a file had to be set aside.
    pub fn make_current(&self, record: &mut Record) -> io::Result<Option<String>> {
        let mut warning = None;
        match self.read(CURRENT)? {
            Some(Ok(current)) if current.id == record.id => {
                return self.write(CURRENT, record).map(|()| None);
            }
            Some(Ok(other)) => self.put_aside(&mut self.with_copies(other))?,
            Some(Err(problem)) => warning = Some(self.set_aside(&problem)?),
            None => {}
        }
        record.number = self.number_for(record);
        self.write(CURRENT, record)?;
        self.remove_older_files(record, CURRENT);
        Ok(warning)
    }

    pub fn delete(&self, id: &str) -> io::Result<()> {
        let mut files = self.files().into_iter().rev().filter(|(_, record)| record.id == id);
        files.try_for_each(|(file, _)| self.storage.remove(&file))
    }

    fn put_aside(&self, record: &mut Record) -> io::Result<()> {
        let file = if record.game.is_solved() {
            file_name(FINISHED, after(&self.numbers(FINISHED)))
        } else {
            record.number = self.number_for(record);
            file_name(UNFINISHED, record.number)
        };
        self.write(&file, record)?;
        self.remove_older_files(record, &file);
        if record.is_spare() {
            // Of the generated games that were never begun, one is enough.
            for spare in self.all().iter().filter(|it| it.is_spare() && it.id != record.id) {
                self.remove_covered(spare, |file| file != CURRENT);
            }
        }
        for &number in self.numbers(FINISHED).iter().rev().skip(MOST_FINISHED) {
            if let Some(oldest) = self.record(&file_name(FINISHED, number)) {
                self.remove_covered(&oldest, |file| file != CURRENT);
            }
        }
        Ok(())
    }

    fn write(&self, file: &str, record: &Record) -> io::Result<()> {
        let text = record.encode();
        if self.writes_copies {
            let earlier = self.copies(record.game.givens());
            let name = format!("{}{}.json", copy_prefix(record.game.givens()), fresh_name());
            self.storage.write(&name, &text)?;
            for (file, copy) in earlier {
                if copy.id == record.id && record.covers(&copy) {
                    self.storage.remove(&file)?;
                }
            }
        }
        self.storage.write(file, &text)
    }

    /// Removes the numbered files that `record` was in before it was written to `file`.
    fn remove_older_files(&self, record: &Record, file: &str) {
        self.remove_covered(record, |it| it != file && it != CURRENT && !it.starts_with(COPY));
    }

    /// Removes those of the `chosen` files that hold nothing but what `record` does.
    fn remove_covered(&self, record: &Record, chosen: impl Fn(&str) -> bool) {
        for (file, other) in self.files() {
            if other.id == record.id && record.covers(&other) && chosen(&file) {
                // A file that stays does no harm, since all the files of a game are merged.
                let _ = self.storage.remove(&file);
            }
        }
    }

    /// Keeps a current file that cannot be read from ever being overwritten.
    fn set_aside(&self, problem: &str) -> io::Result<String> {
        let name = file_name(SET_ASIDE, after(&self.numbers(SET_ASIDE)));
        self.storage.rename(CURRENT, &name)?;
        let place = self.storage.describe(&name);
        Ok(format!("the saved game {problem}, so it was set aside as {place}"))
    }

    /// The number that `record` has, unless it has none, or another game has taken that.
    fn number_for(&self, record: &Record) -> u32 {
        // A file that cannot be read keeps its number too.
        let mut taken = self.numbers(UNFINISHED);
        let own_file = self.record(&file_name(UNFINISHED, record.number));
        if own_file.is_some_and(|it| it.id == record.id) {
            return record.number;
        }
        let others = self.all().into_iter().filter(|it| it.id != record.id && !it.game.is_solved());
        taken.extend(others.map(|other| other.number));
        if record.number == 0 || taken.contains(&record.number) {
            after(&taken)
        } else {
            record.number
        }
    }

    /// Each file that holds a game: the current one first, and the copies last.
    fn files(&self) -> Vec<(String, Record)> {
        let mut names = vec![CURRENT.to_owned()];
        for kind in [UNFINISHED, FINISHED] {
            names.extend(self.numbers(kind).into_iter().map(|number| file_name(kind, number)));
        }
        names.extend(self.names_from(COPY));
        self.records(names)
    }

    fn copies(&self, givens: &Grid) -> Vec<(String, Record)> {
        self.records(self.names_from(&copy_prefix(givens)))
    }

    fn with_copies(&self, mut record: Record) -> Record {
        for (_, copy) in self.copies(record.game.givens()) {
            if copy.id == record.id {
                record.merge(&copy);
            }
        }
        record
    }

    fn records(&self, files: Vec<String>) -> Vec<(String, Record)> {
        files.into_iter().filter_map(|file| self.record(&file).map(|it| (file, it))).collect()
    }

    fn record(&self, file: &str) -> Option<Record> {
        self.read(file).ok()??.ok()
    }

    /// Gives nothing if there is no such file, and what is wrong with one that is no game.
    fn read(&self, file: &str) -> io::Result<Option<Result<Record, String>>> {
        let Some(bytes) = self.storage.read(file, LARGEST_FILE)? else { return Ok(None) };
        Ok(Some(Record::decode(&bytes, file).map(|mut record| {
            match number_in(file, UNFINISHED) {
                Some(number) => record.number = number,
                None if record.number == 0 => record.number = after(&self.numbers(UNFINISHED)),
                None => {}
            }
            record
        })))
    }

    fn names_from(&self, prefix: &str) -> Vec<String> {
        let mut names = self.storage.names();
        names.retain(|name| name.starts_with(prefix));
        names.order();
        names
    }

    /// The numbers of the files of this `kind`, in order.
    fn numbers(&self, kind: &str) -> Vec<u32> {
        let names = self.storage.names();
        let mut numbers: Vec<u32> = names.iter().filter_map(|name| number_in(name, kind)).collect();
        numbers.order();
        numbers
    }
}

/// A name that nothing else has.
pub fn fresh_name() -> String {
    format!("{}-{}", Seed::fresh(), Seed::fresh())
}

/// A number that is not `taken`: the one after the highest, if there is such a number.
fn after(taken: &[u32]) -> u32 {
    let next = taken.iter().max().map_or(Some(1), |last| last.checked_add(1));
    next.or_else(|| (1..).find(|number| !taken.contains(number))).unwrap_or(0)
}

fn file_name(kind: &str, number: u32) -> String {
    format!("{kind}-{number}.json")
}

fn number_in(file: &str, kind: &str) -> Option<u32> {
    file.strip_prefix(kind)?.strip_prefix('-')?.strip_suffix(".json")?.parse().ok()
}

/// With the puzzle in its name, a game's copies are found without reading all the others.
fn copy_prefix(givens: &Grid) -> String {
    format!("{COPY}-{givens}-")
}
