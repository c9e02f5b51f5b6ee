//! Practice: whether the player has done what a technique concludes.

use std::cell::OnceCell;
use std::rc::Rc;

use super::Game;
use crate::sudoku::DigitSet;
use crate::sudoku::logic::{self, Deduction, Position, Technique};

/// A technique to find, in the position that the game's first move leads to.
#[derive(Clone, Debug)]
pub struct Drill {
    pub technique: Technique,
    /// Whether a hint has given it away.
    pub was_shown: bool,
    /// Every instance of it. Finding them can take long, so that is done once, and only if needed.
    answers: Rc<OnceCell<Vec<Deduction>>>,
}

impl Drill {
    pub fn new(technique: Technique, was_shown: bool) -> Self {
        Self { technique, was_shown, answers: Rc::default() }
    }
}

/// How far the player has got with a drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The first move has been undone.
    Before,
    Looking,
    /// Some of the marks that one instance rules out are gone, and these are `left`.
    Begun {
        left: usize,
    },
    /// The last move has completed it.
    Found,
    /// Play has gone on from there.
    Past,
}

impl Game {
    /// Nothing if no technique is being practised.
    pub fn standing(&self) -> Option<Standing> {
        let (drill, count) = (self.drill.as_ref()?, self.history.count());
        if count == 0 {
            return Some(Standing::Before);
        }
        let start = self.after_turn(1).position().ok()?;
        let earlier = self.after_turn((count - 1).max(1));
        if let Standing::Found | Standing::Past = earlier.standing_since(&start, drill) {
            return Some(Standing::Past);
        }
        Some(self.standing_since(&start, drill))
    }

    fn standing_since(&self, start: &Position, drill: &Drill) -> Standing {
        // With a mistake on the board, nothing counts yet.
        let Ok(now) = self.position() else { return Standing::Looking };
        if now.grid() == start.grid() && now.candidates() == start.candidates() {
            return Standing::Looking;
        }
        let answers = drill.answers.get_or_init(|| logic::instances(start, drill.technique));
        let furthest = answers.iter().filter_map(|answer| progress(answer, start, &now));
        let best = furthest.min_by_key(|standing| match standing {
            Standing::Begun { left } => *left,
            _ => 0,
        });
        let has_new_digit = !(now.grid().filled() - start.grid().filled()).is_empty();
        match best {
            Some(Standing::Found) => Standing::Found,
            _ if has_new_digit => Standing::Past,
            _ => best.unwrap_or(Standing::Looking),
        }
    }
}

/// How much of `answer` has been done between `start` and `now`, if any.
fn progress(answer: &Deduction, start: &Position, now: &Position) -> Option<Standing> {
    if !answer.placements.is_empty() {
        let is_entered = answer.placements.iter().any(|it| now.grid()[it.cell] == Some(it.digit));
        return is_entered.then_some(Standing::Found);
    }
    // A player may skip the marks, and enter the one digit that they would leave in a cell.
    for cell in (now.grid().filled() - start.grid().filled()).iter() {
        let struck = answer.eliminations.iter().filter(|mark| mark.cell == cell);
        let kept = start.candidates()[cell] - struck.map(|mark| mark.digit).collect::<DigitSet>();
        if kept.len() == 1 {
            return Some(Standing::Found);
        }
    }
    let marks = answer.eliminations.iter();
    match marks.filter(|mark| now.candidates()[mark.cell].contains(mark.digit)).count() {
        0 => Some(Standing::Found),
        left if left < answer.eliminations.len() => Some(Standing::Begun { left }),
        _ => None,
    }
}
