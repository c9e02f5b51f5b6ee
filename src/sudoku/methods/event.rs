//! What a step did, and why. The highlight and the caption both come from this one value.

use std::rc::Rc;

use super::Board;
use crate::sudoku::logic::{Candidate, Deduction, Technique, words};
use crate::sudoku::{Cell, CellSet, DigitSet, House};

#[derive(Clone, Debug)]
pub enum Event {
    Start,
    /// A decided cell removed its digit from one of its houses.
    Sweep(Removal, House),
    /// A cell told one peer its digit. The news came down these cells, from a clue to the teller.
    Tell(Removal, Rc<[Cell]>),
    /// A guess, among these candidates.
    Guess(Candidate, DigitSet),
    /// A guess taken back: after its own contradiction, or after every guess below it failed.
    Undo {
        guess: Candidate,
        direct: bool,
    },
    Reasoned(Rc<Reasoned>),
}

/// The kinds of step that a run counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Strike,
    /// A strike that leaves some cell with one candidate.
    Decide,
    DeadEnd,
    Guess,
    Undo,
    LastDigit,
    OnlyPlace,
    /// Any that is harder than a single.
    Technique,
}

impl Action {
    pub const COUNT: usize = Self::Technique as usize + 1;
}

/// A digit leaving some cells because of where it stands.
#[derive(Clone, Copy, Debug)]
pub struct Removal {
    pub cause: Candidate,
    pub victims: CellSet,
    /// The victims left with one candidate, and with none.
    pub decided: CellSet,
    pub emptied: CellSet,
}

/// A deduction, with the board that its proof belongs to.
#[derive(Debug)]
pub struct Reasoned {
    pub before: Board,
    pub deduction: Deduction,
}

impl Event {
    #[inline]
    pub fn action(&self) -> Option<Action> {
        Some(match self {
            Self::Start => return None,
            Self::Sweep(removal, _) | Self::Tell(removal, _) if removal.emptied.is_empty() => {
                if removal.decided.is_empty() {
                    Action::Strike
                } else {
                    Action::Decide
                }
            }
            Self::Sweep(..) | Self::Tell(..) => Action::DeadEnd,
            Self::Guess(..) => Action::Guess,
            Self::Undo { .. } => Action::Undo,
            Self::Reasoned(step) => match step.deduction.technique {
                Technique::NakedSingle => Action::LastDigit,
                Technique::HiddenSingle => Action::OnlyPlace,
                Technique::Guess => Action::Guess,
                Technique::Backtrack => Action::DeadEnd,
                _ => Action::Technique,
            },
        })
    }

    pub(super) fn caption(&self) -> String {
        match self {
            Self::Start => String::new(),
            Self::Sweep(removal @ Removal { cause, victims, .. }, house) => {
                let Candidate { cell, digit } = cause;
                let (victims, result) = (words::few(*victims), removal.result());
                format!(
                    "{cell} is {digit}, so no other cell of {house} can be {digit}. It is struck from {victims}.{result}"
                )
            }
            Self::Tell(removal @ Removal { cause, victims, .. }, chain) => {
                let Candidate { cell, digit } = cause;
                let teller =
                    if chain.len() == 1 { "The clue in " } else { "Passing the news on, " };
                let (peer, result) = (words::few(*victims), removal.result());
                format!("{teller}{cell} tells {peer} that {digit} is taken.{result}")
            }
            Self::Guess(Candidate { cell, digit }, options) => {
                let choice = words::or(options.iter());
                match options.first() == Some(*digit) {
                    true => format!(
                        "Elimination has stalled. The first open cell, {cell}, is {choice}: guess {digit}."
                    ),
                    false => format!(
                        "{cell} is {choice}, and the lower ones have failed: guess {digit}."
                    ),
                }
            }
            Self::Undo { guess, direct: true } => {
                format!(
                    "The guess {guess} led to a contradiction, so it is undone, with all that followed from it."
                )
            }
            Self::Undo { guess, direct: false } => {
                format!(
                    "Every guess after {guess} has failed, so that one was wrong too, and is undone."
                )
            }
            Self::Reasoned(step) => step.deduction.text.clone(),
        }
    }
}

impl Removal {
    fn result(&self) -> String {
        match (self.emptied.first(), self.decided.is_empty()) {
            (Some(cell), _) => format!(" Now {cell} has no candidate left: a contradiction."),
            (None, false) => format!(" That decides {}.", words::few(self.decided)),
            (None, true) => String::new(),
        }
    }
}
