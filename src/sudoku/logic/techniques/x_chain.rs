//! X-chain: a chain on one digit, whose strong links are houses with two places for it.

use super::chains::{self, StrongLinks};
use super::{Found, Search};
use crate::sudoku::logic::machinery::chain::Chain;
use crate::sudoku::logic::{Candidate, Deduction, Position, Technique, words};
use crate::sudoku::{CellSet, Digit, House, HouseKind};

struct TwoPlaces<'a> {
    position: &'a Position,
    linked: [CellSet; 9],
}

impl TwoPlaces<'_> {
    /// The houses in which `candidate` has just one rival, with that rival.
    fn rivals(&self, candidate: Candidate) -> impl Iterator<Item = (House, Candidate)> {
        let Candidate { cell, digit } = candidate;
        HouseKind::ALL.into_iter().filter_map(move |kind| {
            let house = cell.house(kind);
            let rival = (self.position.places_in(house, digit) - CellSet::only(cell)).single()?;
            Some((house, Candidate::new(rival, digit)))
        })
    }
}

impl StrongLinks for TwoPlaces<'_> {
    fn linked(&self, digit: Digit) -> CellSet {
        self.linked[digit.index()]
    }

    fn forced_by(&self, off: Candidate) -> impl Iterator<Item = Candidate> {
        self.rivals(off).map(|(_, rival)| rival)
    }
}

pub fn find(position: &Position, found: Found) -> Search {
    let linked = std::array::from_fn(|index| {
        let digit = Digit::from_index(index);
        House::all().filter_map(|house| position.two_places(house, digit)).flatten().collect()
    });
    let links = TwoPlaces { position, linked };
    // One strong link alone is pointing or claiming.
    chains::search(position, &links, 2, |chain, victims| found(explain(&links, chain, victims)))
}

fn explain(links: &TwoPlaces, chain: &[Candidate], victims: CellSet) -> Deduction {
    let Candidate { cell: start, digit } = chain[0];
    let mut steps = Vec::new();
    for &[off, on] in chain.as_chunks().0 {
        let Some((house, _)) = links.rivals(off).find(|&(_, rival)| rival == on) else { continue };
        steps.push(match steps.is_empty() {
            true => format!("the {digit} of {house} into {}", on.cell),
            false => format!("{house}'s into {}", on.cell),
        });
    }
    let opening = format!("If {start} is not {digit}, that forces, in turn,");
    let text = words::chain(&opening, &steps, [start, chain[chain.len() - 1].cell], digit, victims);
    Chain::through(links.position, chain, victims).as_pattern(
        links.position,
        Technique::XChain,
        text,
    )
}
