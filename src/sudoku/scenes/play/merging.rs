//! Makes one game of two that went separate ways, in windows that could not see each other: the
//! disk was full, or two tabs wrote in the same instant.
//!
//! Each window numbers its changes, and each move bears the number of the change that made it. If
//! one record has a move that the other lacks, the numbers tell whether the other has never seen
//! that move, or has seen it and taken it back.

use std::collections::BTreeMap;

use super::record::Record;
use crate::sudoku::game::{Game, Move};

/// A window's name, and the number of one of its changes, from 1.
pub type Stamp = (String, u64);

/// A move with its stamp. To the player it is one move, even if it has several parts.
type Turn<'a> = (&'a Stamp, &'a [Move]);

#[derive(Clone, Default)]
pub struct Lineage {
    /// For each window that has played the game, how many of its changes the record has seen.
    pub seen: BTreeMap<String, u64>,
    /// One for each move that stands.
    pub stamps: Vec<Stamp>,
}

impl Lineage {
    /// That of a game in which one window has made `count` moves.
    pub fn of_one_window(window: &str, count: usize) -> Self {
        let mut lineage = Self::default();
        lineage.stamps = (0..count).map(|_| lineage.count_change(window)).collect();
        lineage
    }

    fn count_change(&mut self, window: &str) -> Stamp {
        let count = self.seen.entry(window.to_owned()).or_default();
        *count = count.saturating_add(1);
        (window.to_owned(), *count)
    }

    fn has_seen(&self, window: &str, number: u64) -> bool {
        self.seen.get(window).is_some_and(|&count| count >= number)
    }
}

impl Record {
    /// Takes `game` as what `window` has made of this record's.
    pub fn update(&mut self, game: &Game, window: &str) {
        let (before, after) = (self.game.history().turns(), game.history().turns());
        let was_shown = |game: &Game| game.drill.as_ref().map(|drill| drill.was_shown);
        if before != after || was_shown(&self.game) != was_shown(game) {
            let unchanged = before.iter().zip(&after).take_while(|(a, b)| a == b).count();
            self.lineage.stamps.truncate(unchanged);
            // An undo makes no move, but it is a change too.
            self.lineage.count_change(window);
            for _ in unchanged..after.len() {
                let stamp = self.lineage.count_change(window);
                self.lineage.stamps.push(stamp);
            }
        }
        self.game = game.clone();
    }

    /// Whether it has seen every change in `other`, which is a record of the same game.
    pub fn covers(&self, other: &Self) -> bool {
        other.lineage.seen.iter().all(|(window, &count)| self.lineage.has_seen(window, count))
    }

    /// Takes in whatever `other`, which is a record of the same game, has that this one lacks.
    pub fn merge(&mut self, other: &Self) {
        let seconds = self.game.seconds.max(other.game.seconds);
        if !self.covers(other) {
            (self.game, self.lineage.stamps) = if other.covers(self) {
                (other.game.clone(), other.lineage.stamps.clone())
            } else {
                combine(self, other)
            };
        }
        for (window, &count) in &other.lineage.seen {
            let seen = self.lineage.seen.entry(window.clone()).or_default();
            *seen = count.max(*seen);
        }
        // A finished game keeps the time that it took.
        if !self.game.is_solved() {
            self.game.seconds = seconds;
        }
        self.date = self.date.clone().max(other.date.clone());
    }

    fn turns(&self) -> Vec<Turn<'_>> {
        self.lineage.stamps.iter().zip(self.game.history().turns()).collect()
    }

    /// The moves that `other` has never seen.
    fn news_for(&self, other: &Self) -> Vec<Turn<'_>> {
        let mut turns = self.turns();
        turns.retain(|((window, number), _)| !other.lineage.has_seen(window, *number));
        turns
    }
}

/// The game with the moves that stand in both records, and then the new ones of each.
fn combine(a: &Record, b: &Record) -> (Game, Vec<Stamp>) {
    // The order must not depend on which window is asking.
    let (first, second) = if goes_first(a, b) { (a, b) } else { (b, a) };
    let own_news = first.news_for(second);
    let added = without_repeats(second.news_for(first), own_news.clone());

    if first.game.is_solved() {
        // It stays solved. The moves that came too late can be redone.
        let mut game = first.game.clone();
        for (_, moves) in added {
            game.make_what_fits(moves);
        }
        return (game.after_turn(first.lineage.stamps.len()), first.lineage.stamps.clone());
    }
    let mut kept = first.turns();
    kept.retain(|turn| own_news.contains(turn) || second.lineage.stamps.contains(turn.0));
    let (mut game, mut stamps) = (first.game.after_turn(0), Vec::new());
    for (stamp, moves) in kept.into_iter().chain(added) {
        if game.make_what_fits(moves) {
            stamps.push(stamp.clone());
        }
    }
    (game, stamps)
}

fn goes_first(a: &Record, b: &Record) -> bool {
    (a.game.is_solved(), &a.lineage.seen) > (b.game.is_solved(), &b.lineage.seen)
}

/// What both windows have done is done once, or a second `note` would take the first one back.
fn without_repeats<'a>(turns: Vec<Turn<'a>>, mut done: Vec<Turn<'a>>) -> Vec<Turn<'a>> {
    let mut left = Vec::new();
    for turn in turns {
        match done.iter().position(|(_, moves)| *moves == turn.1) {
            Some(index) => _ = done.remove(index),
            None => left.push(turn),
        }
    }
    left
}
