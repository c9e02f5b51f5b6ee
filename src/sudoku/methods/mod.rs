//! The solving methods, as machines that take one step at a time.

pub mod code;
mod event;
mod observer;
#[cfg(test)]
mod plain;
#[cfg(test)]
mod plain_tests;
mod search;
mod singles;
mod sweeps;
#[cfg(test)]
mod tests;
mod tree;

use std::rc::Rc;

pub use event::{Action, Event, Reasoned, Removal};
pub use tree::{Node, Tree};

use super::logic::{self, Technique};
use super::{Candidates, Grid, Puzzle};
use observer::Observer;
use search::Search;
use singles::Singles;

kineograph::choices! {
    pub enum Method {
        Backtracking = "backtracking",
        Elimination = "elimination",
        Observer = "observer",
        Singles = "singles",
        Logic = "logic",
    }
}

impl Method {
    pub fn guesses(self) -> bool {
        matches!(self, Self::Backtracking | Self::Logic)
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Backtracking => {
                "Eliminate until nothing changes. Then guess in the first open cell, eliminate again, and undo the guess if a cell runs out."
            }
            Self::Elimination => {
                "Sweep the rows, the columns and the boxes, removing each decided digit from its house, until a round changes nothing."
            }
            Self::Observer => {
                "A cell that gets a digit tells its 20 peers. A peer left with one candidate passes that on at once."
            }
            Self::Singles => {
                "Place each cell's last digit, then each digit that has one place left in a column, a row or a box."
            }
            Self::Logic => {
                "Solve as a person would: always by the easiest technique that applies, and by a guess only when none does."
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Running,
    Solved,
    /// The method ran out.
    Stuck,
    Contradiction,
}

impl Status {
    pub fn name(self) -> &'static str {
        ["running", "solved", "stuck", "contradiction"][self as usize]
    }
}

#[derive(Clone)]
enum Machine {
    Search(Box<Search>),
    Observer(Box<Observer>),
    Singles(Box<Singles>),
    Logic(Box<logic::Solver>),
}

/// One method at work on one puzzle.
#[derive(Clone)]
pub struct Run {
    method: Method,
    machine: Machine,
    steps: u64,
    /// How many of them were of each `Action`.
    tally: [u64; Action::COUNT],
    event: Event,
    tree: Tree,
}

impl Run {
    pub fn new(method: Method, puzzle: &Puzzle) -> Self {
        let machine = match method {
            Method::Backtracking | Method::Elimination => {
                Machine::Search(Box::new(Search::new(puzzle, method.guesses())))
            }
            Method::Observer => Machine::Observer(Box::new(Observer::new(puzzle))),
            Method::Singles => Machine::Singles(Box::new(Singles::new(puzzle))),
            Method::Logic => Machine::Logic(Box::new(logic::Solver::new(puzzle))),
        };
        Self {
            method,
            machine,
            steps: 0,
            tally: [0; Action::COUNT],
            event: Event::Start,
            tree: Tree::default(),
        }
    }

    /// Makes one change to the board, unless the run is over.
    #[inline]
    pub fn step(&mut self) {
        let event = match &mut self.machine {
            Machine::Search(search) => search.step(),
            Machine::Observer(observer) => observer.step(),
            Machine::Singles(singles) => singles.step(),
            Machine::Logic(solver) => logic_step(solver),
        };
        let Some(event) = event else { return };
        self.steps += 1;
        if let Some(action) = event.action() {
            self.tally[action as usize] += 1;
        }
        match &event {
            Event::Guess(guess, _) => self.tree.enter(*guess, self.steps),
            Event::Undo { .. } => self.tree.leave(),
            Event::Reasoned(step) => {
                match (step.deduction.technique, &step.deduction.placements[..]) {
                    (Technique::Guess, &[guess]) => self.tree.enter(guess, self.steps),
                    (Technique::Backtrack, _) => self.tree.leave(),
                    _ => {}
                }
            }
            _ => {}
        }
        self.event = event;
    }

    #[inline]
    pub fn status(&self) -> Status {
        match &self.machine {
            Machine::Search(search) => search.status(),
            Machine::Observer(observer) => observer.status(),
            Machine::Singles(singles) => singles.status(),
            Machine::Logic(solver) => match solver.status() {
                logic::Status::Running => Status::Running,
                logic::Status::Solved => Status::Solved,
                logic::Status::Contradiction => Status::Contradiction,
            },
        }
    }

    pub fn method(&self) -> Method {
        self.method
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    pub fn times(&self, action: Action) -> u64 {
        self.tally[action as usize]
    }

    /// What the last step did.
    pub fn event(&self) -> &Event {
        &self.event
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn board(&self) -> Board {
        match &self.machine {
            Machine::Search(search) => Board::of_candidates(search.candidates()),
            Machine::Observer(observer) => Board::of_candidates(&observer.candidates()),
            Machine::Singles(singles) => singles.position().into(),
            Machine::Logic(solver) => solver.position().into(),
        }
    }

    /// The board as it was before the guess in force at `depth`, counted from 0.
    pub fn board_before_guess(&self, depth: usize) -> Option<Board> {
        match &self.machine {
            Machine::Search(search) => search.before_guess(depth).map(Board::of_candidates),
            Machine::Logic(solver) => solver.before_guess(depth).map(Board::from),
            _ => None,
        }
    }

    /// The board that the last step gave up, if it took a guess back.
    pub fn abandoned(&self) -> Option<Board> {
        match (&self.event, &self.machine) {
            (Event::Undo { .. }, Machine::Search(search)) => {
                Some(Board::of_candidates(search.abandoned()))
            }
            (Event::Reasoned(step), _) if step.deduction.technique == Technique::Backtrack => {
                Some(step.before)
            }
            _ => None,
        }
    }

    /// Why the last step happened and, if the run is over, how it ended.
    pub fn caption(&self) -> String {
        let step = match self.event {
            Event::Start => self.method.description().to_owned(),
            _ => self.event.caption(),
        };
        let open = 81 - self.board().grid.filled().len();
        match (self.status(), &self.event) {
            (Status::Running, _) | (Status::Contradiction, Event::Reasoned(_)) => step,
            (Status::Solved, Event::Start) => "The grid is already full: it is solved.".to_owned(),
            (Status::Solved, _) => format!("{step} That solves the puzzle."),
            (Status::Stuck, Event::Start) => {
                format!("{} finds nothing to do, so it is stuck.", self.method)
            }
            (Status::Stuck, _) => {
                format!("{step} Nothing more follows: it is stuck with {open} cells open.")
            }
            (Status::Contradiction, Event::Start) => {
                "A cell has no candidate: the puzzle has no solution.".to_owned()
            }
            (Status::Contradiction, _) => format!("{step} The puzzle has no solution."),
        }
    }

    /// About how much memory a clone costs.
    pub fn bytes(&self) -> usize {
        2048 + self.tree.bytes() + self.tree.depth() * 640
    }
}

/// The digits that a method has decided, and the candidates that it has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub grid: Grid,
    pub candidates: Candidates,
}

impl Board {
    /// For the methods to which a cell is decided as soon as it has one candidate.
    fn of_candidates(candidates: &Candidates) -> Self {
        Self { grid: candidates.decided(), candidates: *candidates }
    }
}

impl From<&logic::Position> for Board {
    fn from(position: &logic::Position) -> Self {
        Self { grid: *position.grid(), candidates: *position.candidates() }
    }
}

fn logic_step(solver: &mut logic::Solver) -> Option<Event> {
    let before = solver.position().into();
    Some(Event::Reasoned(Rc::new(Reasoned { before, deduction: solver.step()? })))
}
