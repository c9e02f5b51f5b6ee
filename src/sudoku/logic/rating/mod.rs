//! Estimates a puzzle's difficulty on Sudoku Explainer's scale.
//!
//! That program tries its techniques in a fixed order, and each has a price, which for a chain
//! grows with its length. The rating is the price of the dearest step. This climbs the same ladder,
//! as Sukaku Explainer extends it, with our own searches.

mod chains;
mod direct;
mod patterns;
mod uniqueness;

use std::fmt;

use super::{Candidate, Position, Study, Technique};
use crate::sudoku::Puzzle;

/// It prints as `7.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub tenths: usize,
    /// Our technique that is nearest to the dearest step. A full grid has none.
    pub technique: Option<Technique>,
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.tenths / 10, self.tenths % 10)
    }
}

/// A step, with its price in tenths.
struct Priced {
    price: usize,
    technique: Technique,
    placements: Vec<Candidate>,
    eliminations: Vec<Candidate>,
}

impl Priced {
    fn placing(price: usize, technique: Technique, placed: Candidate) -> Self {
        Self { price, technique, placements: vec![placed], eliminations: Vec::new() }
    }

    fn removing(price: usize, technique: Technique, eliminations: Vec<Candidate>) -> Self {
        Self { price, technique, placements: Vec::new(), eliminations }
    }
}

/// The price of a puzzle that is beyond our nets. Sudoku Explainer's hardest puzzles have 11.9.
const BEYOND: usize = 119;

const LADDER: &[fn(&Study) -> Option<Priced>] = &[
    direct::hidden_single,
    |study| direct::revealed_by(study, Technique::Pointing, 17),
    |study| direct::revealed_by(study, Technique::Claiming, 19),
    |study| direct::revealed_by(study, Technique::HiddenPair, 20),
    |study| fixed(study, Technique::NakedSingle, 23),
    |study| direct::revealed_by(study, Technique::HiddenTriple, 25),
    |study| fixed(study, Technique::Pointing, 26),
    |study| fixed(study, Technique::Claiming, 28),
    |study| fixed(study, Technique::NakedPair, 30),
    |study| fixed(study, Technique::XWing, 32),
    |study| fixed(study, Technique::HiddenPair, 34),
    |study| fixed(study, Technique::NakedTriple, 36),
    |study| fixed(study, Technique::Swordfish, 38),
    |study| fixed(study, Technique::HiddenTriple, 40),
    |study| fixed(study, Technique::Skyscraper, 40),
    |study| fixed(study, Technique::TwoStringKite, 41),
    |study| patterns::strong_links(study, 2, 40),
    |study| fixed(study, Technique::XyWing, 42),
    |study| fixed(study, Technique::XyzWing, 44),
    uniqueness::loops,
    |study| fixed(study, Technique::NakedQuad, 50),
    |study| fixed(study, Technique::Jellyfish, 52),
    |study| fixed(study, Technique::HiddenQuad, 54),
    |study| patterns::strong_links(study, 3, 54),
    |study| patterns::wing(study, 3, 55),
    uniqueness::grave,
    |study| patterns::strong_links(study, 4, 58),
    |study| patterns::wing(study, 4, 62),
    patterns::aligned_pair,
    |study| patterns::wing(study, 5, 66),
    chains::plain,
    chains::nishio,
    chains::multiple,
    chains::dynamic,
    chains::dynamic_with_patterns,
    chains::nested,
];

fn fixed(study: &Study, technique: Technique, price: usize) -> Option<Priced> {
    let step = study.first(technique)?;
    Some(Priced { price, technique, placements: step.placements, eliminations: step.eliminations })
}

/// Rates a puzzle that has one solution, a step at a time, so that a window can stay live.
#[derive(Clone)]
pub struct Rater {
    position: Position,
    so_far: Rating,
}

impl Rater {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { position: Position::new(puzzle), so_far: Rating { tenths: 0, technique: None } }
    }

    /// Takes a step, or gives the rating if none is left to take.
    pub fn advance(&mut self) -> Option<Rating> {
        if self.position.open().is_empty() || self.so_far.technique == Some(Technique::Guess) {
            return Some(self.so_far);
        }
        let study = Study::new(&self.position);
        let Some(step) = LADDER.iter().find_map(|rung| rung(&study)) else {
            self.so_far = Rating { tenths: BEYOND, technique: Some(Technique::Guess) };
            return None;
        };
        if step.price > self.so_far.tenths {
            self.so_far = Rating { tenths: step.price, technique: Some(step.technique) };
        }
        step.placements.into_iter().for_each(|placed| self.position.place(placed));
        step.eliminations.into_iter().for_each(|victim| self.position.eliminate(victim));
        None
    }

    #[cfg(test)]
    pub fn position(&self) -> &Position {
        &self.position
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub fn rate(puzzle: &Puzzle) -> Rating {
    let mut rater = Rater::new(puzzle);
    loop {
        if let Some(rating) = rater.advance() {
            return rating;
        }
    }
}
