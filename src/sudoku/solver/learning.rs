//! A search that learns from each dead end, for the few grids on which the plain one is lost.
//!
//! A sparse grid can hide a small contradiction among countless free choices, and a plain search
//! refutes it again under every one of them. This is conflict-driven clause learning, as in SAT
//! solvers: it traces a dead end to the choices that caused it, forbids those together for good,
//! and next guesses where the trouble was. A step costs far more, but nothing is refuted twice.

use std::ops::Not;

use super::Board;
use super::search::{Then, Visitor};
use crate::platform::Orderable;
use crate::sudoku::{Cell, Digit, DigitSet, House};

const CANDIDATES: usize = 81 * 9;
const DEAD_ENDS_PER_RESTART: u32 = 64;
/// How much more a dead end counts than the one before, in choosing where to guess.
const RECENCY: f64 = 1.05;

/// That a cell holds a digit (an even number), or that it does not (the next one).
#[derive(Clone, Copy, PartialEq, Eq)]
struct Claim(u16);

impl Claim {
    fn holds(cell: Cell, digit: Digit) -> Self {
        Self((cell.index() * 9 + digit.index()) as u16 * 2)
    }

    fn index(self) -> usize {
        self.0.into()
    }

    fn candidate(self) -> usize {
        self.index() / 2
    }

    fn placement(self) -> Option<(Cell, Digit)> {
        let (cell, digit) = (self.candidate() / 9, self.candidate() % 9);
        self.0.is_multiple_of(2).then(|| (Cell::from_index(cell), Digit::from_index(digit)))
    }
}

impl Not for Claim {
    type Output = Self;
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Why a claim is believed.
#[derive(Clone, Copy)]
enum Reason {
    Assumed,
    /// This placement rules it out.
    Rival(Claim),
    /// It is all that is left of this clause.
    Clause(usize),
}

/// Claims that are all false, though one of them must be true.
type DeadEnd = Vec<Claim>;

struct Learner {
    /// At least one claim of each is true. The first two of each are watched.
    clauses: Vec<Vec<Claim>>,
    /// For each claim, the clauses to look at when it turns false.
    watchers: Vec<Vec<usize>>,
    believed: [bool; 2 * CANDIDATES],
    /// For each settled candidate, why, and under how many guesses.
    origins: [(Reason, usize); CANDIDATES],
    /// The believed claims in order. The first `followed` have had their consequences drawn.
    trail: Vec<Claim>,
    followed: usize,
    /// Where each guess is on the trail.
    guesses: Vec<usize>,
    /// Each candidate's part in recent dead ends, and what the next one will add.
    blame: [f64; CANDIDATES],
    next_blame: f64,
}

/// Visits each solution once.
pub fn search(board: &Board, visit: Visitor) {
    let mut learner = Learner::new(board);
    let mut dead_ends = 0u32;
    loop {
        let lesson = match learner.propagate() {
            Err(_) if learner.guesses.is_empty() => return,
            Err(dead_end) => {
                dead_ends += 1;
                learner.analyse(dead_end)
            }
            Ok(()) if dead_ends >= DEAD_ENDS_PER_RESTART => {
                dead_ends = 0;
                learner.keep_guesses(0);
                continue;
            }
            Ok(()) if learner.guess() => continue,
            Ok(()) if visit(&learner.board()) == Then::Stop || learner.guesses.is_empty() => return,
            // Any other solution disagrees with one of the guesses.
            Ok(()) => learner.guesses.iter().rev().map(|&at| !learner.trail[at]).collect(),
        };
        learner.learn(lesson);
    }
}

impl Learner {
    fn new(board: &Board) -> Self {
        let mut learner = Self {
            clauses: Vec::new(),
            watchers: vec![Vec::new(); 2 * CANDIDATES],
            believed: [false; 2 * CANDIDATES],
            origins: [(Reason::Assumed, 0); CANDIDATES],
            trail: Vec::new(),
            followed: 0,
            guesses: Vec::new(),
            blame: [0.0; CANDIDATES],
            next_blame: 1.0,
        };
        for cell in Cell::all() {
            learner.watch(Digit::all().map(|digit| Claim::holds(cell, digit)).collect());
            for digit in (!board[cell]).iter() {
                learner.believe(!Claim::holds(cell, digit), Reason::Assumed);
            }
        }
        for house in House::all() {
            for digit in Digit::all() {
                learner.watch(house.cells().iter().map(|it| Claim::holds(it, digit)).collect());
            }
        }
        learner
    }

    fn watch(&mut self, clause: Vec<Claim>) -> Reason {
        let number = self.clauses.len();
        clause.iter().take(2).for_each(|claim| self.watchers[claim.index()].push(number));
        self.clauses.push(clause);
        Reason::Clause(number)
    }

    fn believe(&mut self, claim: Claim, reason: Reason) {
        self.believed[claim.index()] = true;
        self.origins[claim.candidate()] = (reason, self.guesses.len());
        self.trail.push(claim);
    }

    fn depth(&self, claim: Claim) -> usize {
        self.origins[claim.candidate()].1
    }

    /// Places the open candidate with most blame. False if none is open.
    fn guess(&mut self) -> bool {
        let claims = (0..CANDIDATES as u16).map(|candidate| Claim(candidate * 2));
        let open = claims.filter(|&it| !self.believed[it.index()] && !self.believed[(!it).index()]);
        let blame = |claim: &Claim| self.blame[claim.candidate()];
        let Some(claim) = open.max_by(|a, b| blame(a).total_cmp(&blame(b))) else { return false };
        self.guesses.push(self.trail.len());
        self.believe(claim, Reason::Assumed);
        true
    }

    fn keep_guesses(&mut self, count: usize) {
        let Some(&end) = self.guesses.get(count) else { return };
        self.trail.drain(end..).for_each(|claim| self.believed[claim.index()] = false);
        self.guesses.truncate(count);
        self.followed = end;
    }

    fn propagate(&mut self) -> Result<(), DeadEnd> {
        while let Some(&claim) = self.trail.get(self.followed) {
            self.followed += 1;
            if let Some((cell, digit)) = claim.placement() {
                for other in (!DigitSet::only(digit)).iter() {
                    self.rule_out(Claim::holds(cell, other), claim)?;
                }
                for peer in cell.peers().iter() {
                    self.rule_out(Claim::holds(peer, digit), claim)?;
                }
            }
            self.revisit_watchers(!claim)?;
        }
        Ok(())
    }

    fn rule_out(&mut self, rival: Claim, placement: Claim) -> Result<(), DeadEnd> {
        if self.believed[rival.index()] {
            return Err(vec![!rival, !placement]);
        }
        if !self.believed[(!rival).index()] {
            self.believe(!rival, Reason::Rival(placement));
        }
        Ok(())
    }

    /// Each clause that watches `refuted` finds another claim to watch, or has just one left.
    fn revisit_watchers(&mut self, refuted: Claim) -> Result<(), DeadEnd> {
        let mut at = 0;
        while let Some(&number) = self.watchers[refuted.index()].get(at) {
            let clause = &mut self.clauses[number];
            if clause[0] == refuted {
                clause.swap(0, 1);
            }
            let other = clause[0];
            if !self.believed[other.index()] {
                let possible = |&place: &usize| !self.believed[(!clause[place]).index()];
                if let Some(place) = (2..clause.len()).find(possible) {
                    clause.swap(1, place);
                    self.watchers[clause[1].index()].push(number);
                    self.watchers[refuted.index()].swap_remove(at);
                    continue;
                }
                if self.believed[(!other).index()] {
                    return Err(clause.clone());
                }
                self.believe(other, Reason::Clause(number));
            }
            at += 1;
        }
        Ok(())
    }

    /// Replaces the dead end's claims by their reasons, latest first, until only one of them
    /// came after the last guess. Returns that clause, deepest claim first.
    fn analyse(&mut self, mut causes: DeadEnd) -> Vec<Claim> {
        let mut met = [false; CANDIDATES];
        let mut lesson = Vec::new();
        let mut recent = 0;
        for &claim in self.trail.iter().rev() {
            for cause in causes.drain(..) {
                let depth = self.origins[cause.candidate()].1;
                if depth > 0 && !std::mem::replace(&mut met[cause.candidate()], true) {
                    self.blame[cause.candidate()] += self.next_blame;
                    if depth == self.guesses.len() { recent += 1 } else { lesson.push(cause) }
                }
            }
            if !met[claim.candidate()] {
                continue;
            }
            recent -= 1;
            match self.origins[claim.candidate()].0 {
                Reason::Rival(placement) if recent > 0 => causes.push(!placement),
                Reason::Clause(number) if recent > 0 => causes.extend(&self.clauses[number]),
                _ => {
                    lesson.push(!claim);
                    break;
                }
            }
        }
        self.age_blame();
        lesson.order_by_key(|&claim| std::cmp::Reverse(self.depth(claim)));
        lesson
    }

    fn age_blame(&mut self) {
        self.next_blame *= RECENCY;
        if self.next_blame > 1e100 {
            self.blame.iter_mut().for_each(|blame| *blame /= self.next_blame);
            self.next_blame = 1.0;
        }
    }

    /// Takes back guesses until the lesson's first claim is all that is left of it.
    fn learn(&mut self, lesson: Vec<Claim>) {
        let claim = lesson[0];
        self.keep_guesses(lesson.get(1).map_or(0, |&next| self.depth(next)));
        let reason = if lesson.len() == 1 { Reason::Assumed } else { self.watch(lesson) };
        self.believe(claim, reason);
    }

    fn board(&self) -> Board {
        let mut board = Board::BLANK;
        for (cell, digit) in self.trail.iter().filter_map(|claim| claim.placement()) {
            board[cell].insert(digit);
        }
        board
    }
}
