//! XY-chain: a chain whose strong links are cells with two candidates.

use super::chains::{self, StrongLinks};
use super::{Found, Search};
use crate::sudoku::logic::machinery::chain::Chain;
use crate::sudoku::logic::{Candidate, Deduction, Position, Technique, words};
use crate::sudoku::{CellSet, Digit, DigitSet};

struct TwoCandidates<'a> {
    position: &'a Position,
    pairs: CellSet,
}

impl StrongLinks for TwoCandidates<'_> {
    fn linked(&self, digit: Digit) -> CellSet {
        self.pairs & self.position.places(digit)
    }

    fn forced_by(&self, off: Candidate) -> impl Iterator<Item = Candidate> {
        let others = self.position.candidates()[off.cell] - DigitSet::only(off.digit);
        others.iter().map(move |digit| Candidate::new(off.cell, digit))
    }
}

pub fn find(position: &Position, found: Found) -> Search {
    let links = TwoCandidates { position, pairs: position.cells_with(2) };
    // Two cells alone are a naked pair.
    chains::search(position, &links, 3, |chain, victims| found(explain(position, chain, victims)))
}

fn explain(position: &Position, chain: &[Candidate], victims: CellSet) -> Deduction {
    let Candidate { cell: start, digit } = chain[0];
    let opening = format!("If {start} is not {digit}, it is {}, which forces", chain[1].digit);
    let steps: Vec<String> = chain.iter().skip(3).step_by(2).map(Candidate::to_string).collect();
    let text = words::chain(&opening, &steps, [start, chain[chain.len() - 1].cell], digit, victims);
    Chain::through(position, chain, victims).as_pattern(position, Technique::XyChain, text)
}
