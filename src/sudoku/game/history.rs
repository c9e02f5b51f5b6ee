//! The moves of a game, with those that have been undone.

use std::collections::BTreeSet;

use super::Move;
use crate::platform::Gather;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// Those from `made` on have been undone, and can be redone.
    moves: Vec<Move>,
    made: usize,
    /// The indices of the moves that are undone and redone together with the one before.
    joined: BTreeSet<usize>,
}

impl History {
    pub fn new(made: Vec<Move>, undone: Vec<Move>, joined: impl Iterator<Item = usize>) -> Self {
        let (count, moves) = (made.len(), [made, undone].concat());
        let joined = joined.filter(|index| (1..moves.len()).contains(index)).gather();
        Self { moves, made: count, joined }
    }

    pub fn all(&self) -> &[Move] {
        &self.moves
    }

    /// The moves that stand.
    pub fn made(&self) -> &[Move] {
        &self.moves[..self.made]
    }

    /// The moves that can be redone.
    pub fn undone(&self) -> &[Move] {
        &self.moves[self.made..]
    }

    pub fn joined(&self) -> impl Iterator<Item = usize> {
        self.joined.iter().copied()
    }

    /// The moves that stand, in the groups that are one move to the player.
    pub fn turns(&self) -> Vec<&[Move]> {
        let mut bounds: Vec<usize> =
            (0..self.made).filter(|it| !self.joined.contains(it)).collect();
        bounds.push(self.made);
        bounds.array_windows().map(|&[start, end]| &self.moves[start..end]).collect()
    }

    /// How many moves stand, as the player counts them.
    pub fn count(&self) -> usize {
        self.made - self.joined.range(..self.made).count()
    }

    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// Adds moves that are one to the player, and drops those that could have been redone.
    pub fn push(&mut self, moves: Vec<Move>) {
        self.moves.truncate(self.made);
        self.joined.retain(|&index| index < self.made);
        self.joined.extend(self.made + 1..self.made + moves.len());
        self.moves.extend(moves);
        self.made = self.moves.len();
    }

    /// Returns whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        let start = (0..self.made).rfind(|index| !self.joined.contains(index));
        self.made = start.unwrap_or(0);
        start.is_some()
    }

    /// Returns whether there was anything to redo.
    pub fn redo(&mut self) -> bool {
        let end = (self.made + 1..=self.moves.len()).find(|index| !self.joined.contains(index));
        self.made = end.unwrap_or(self.made);
        end.is_some()
    }
}
