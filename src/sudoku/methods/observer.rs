//! The observer pattern's solver: a cell that gets a digit tells its peers, depth first.

use super::event::Removal;
use super::{Event, Status};
use crate::sudoku::logic::Candidate;
use crate::sudoku::{Candidates, Cell, CellSet, DigitSet, Grid, Puzzle};

/// A cell that is going through its peers, highest first.
#[derive(Clone)]
struct Teller {
    news: Candidate,
    untold: CellSet,
}

#[derive(Clone)]
pub struct Observer {
    clues: Grid,
    /// The clues that have yet to go in. Until then their cells listen like any other.
    unentered: CellSet,
    candidates: Candidates,
    tellers: Vec<Teller>,
    status: Status,
    /// Each assignment with its nesting, as the reference traces them.
    #[cfg(test)]
    pub(super) trace: Vec<(Candidate, usize)>,
}

impl Observer {
    pub fn new(puzzle: &Puzzle) -> Self {
        let stated = puzzle.stated_candidates();
        let clues = stated.decided();
        let impossible = Cell::all().any(|cell| stated[cell].is_empty());
        let mut observer = Self {
            clues,
            unentered: clues.filled(),
            candidates: Candidates::from_fn(|cell| {
                clues[cell].map_or(stated[cell], |_| DigitSet::ALL)
            }),
            tellers: Vec::new(),
            status: if impossible { Status::Contradiction } else { Status::Running },
            #[cfg(test)]
            trace: Vec::new(),
        };
        observer.skip_the_unseen();
        observer
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// As people see them: a clue's cell shows its clue from the start.
    pub fn candidates(&self) -> Candidates {
        Candidates::from_fn(|cell| self.shown(cell))
    }

    fn shown(&self, cell: Cell) -> DigitSet {
        self.candidates[cell] & self.clues[cell].map_or(DigitSet::ALL, DigitSet::only)
    }

    pub fn step(&mut self) -> Option<Event> {
        let (cause, peer) = self.next_message().filter(|_| self.status == Status::Running)?;
        let chain = self.tellers.iter().map(|teller| teller.news.cell).collect();
        self.tell(cause, peer);
        let (victims, left) = (CellSet::only(peer), self.shown(peer).len());
        let if_left = |count| if left == count { victims } else { CellSet::EMPTY };
        if left == 0 {
            self.status = Status::Contradiction;
        }
        self.skip_the_unseen();
        Some(Event::Tell(
            Removal { cause, victims, decided: if_left(1), emptied: if_left(0) },
            chain,
        ))
    }

    fn next_message(&self) -> Option<(Candidate, Cell)> {
        let teller = self.tellers.last()?;
        Some((teller.news, teller.untold.last()?))
    }

    /// Works on until the next message is one that changes what people see.
    fn skip_the_unseen(&mut self) {
        while self.status == Status::Running {
            if let Some((news, peer)) = self.next_message() {
                if self.shown(peer).contains(news.digit) {
                    return;
                }
                self.tell(news, peer);
            } else if self.tellers.pop().is_none() {
                self.enter_next_clue();
            }
        }
    }

    fn enter_next_clue(&mut self) {
        let next =
            self.unentered.first().and_then(|cell| Some(Candidate::new(cell, self.clues[cell]?)));
        match next {
            Some(clue) => {
                self.unentered.remove(clue.cell);
                self.assign(clue);
            }
            None if self.candidates.decided().filled() == CellSet::ALL => {
                self.status = Status::Solved
            }
            None => self.status = Status::Stuck,
        }
    }

    fn tell(&mut self, news: Candidate, peer: Cell) {
        if let Some(teller) = self.tellers.last_mut() {
            teller.untold.remove(peer);
        }
        if self.candidates[peer].contains(news.digit) {
            self.candidates[peer].remove(news.digit);
            if let Some(last) =
                self.candidates[peer].single().filter(|_| !self.shown(peer).is_empty())
            {
                self.assign(Candidate::new(peer, last));
            }
        }
    }

    fn assign(&mut self, news: Candidate) {
        #[cfg(test)]
        self.trace.push((news, self.tellers.len()));
        self.candidates[news.cell] = DigitSet::only(news.digit);
        self.tellers.push(Teller { news, untold: news.cell.peers() });
    }
}
