//! W-wing: two cells with the candidates xz that, were they both x, would leave a house no x.

use super::{CONTINUE, Found, Search};
use crate::sudoku::logic::machinery::chain::Chain;
use crate::sudoku::logic::{Candidate, Position, Technique, words};
use crate::sudoku::{Cell, Digit, DigitSet, House};

pub fn find(position: &Position, found: Found) -> Search {
    let candidates = position.candidates();
    let pairs = position.cells_with(2);
    for a in pairs.iter() {
        // Twins that are peers are a naked pair.
        let later = (pairs.onward_from(a) - a.peers()).iter().skip(1);
        for b in later.filter(|&b| candidates[b] == candidates[a]) {
            for z in candidates[a].iter() {
                let victims = position.seeing_all(&[a, b], z);
                let other = (candidates[a] - DigitSet::only(z)).single();
                let Some(x) = other.filter(|_| !victims.is_empty()) else { continue };
                let Some((house, p, q)) = bridge(position, a, b, x) else { continue };
                let text = format!(
                    "{a} and {b} are each {x} or {z}. Were both {x}, they would block {p} and {q}, \
                     the only places for {x} in {house}. So one is {z}. {}",
                    words::so_not(z, victims, "both"),
                );
                let chain = [(a, z), (a, x), (p, x), (q, x), (b, x), (b, z)];
                let chain = chain.map(|(cell, digit)| Candidate::new(cell, digit));
                let chain = Chain::through(position, &chain, victims);
                found(chain.as_pattern(position, Technique::WWing, text))?;
            }
        }
    }
    CONTINUE
}

/// A house whose two places for `digit` are a peer of `a` and a peer of `b`, in that order.
fn bridge(position: &Position, a: Cell, b: Cell, digit: Digit) -> Option<(House, Cell, Cell)> {
    House::all().find_map(|house| {
        let [p, q] = position.two_places(house, digit)?;
        let mut ways = [(house, p, q), (house, q, p)].into_iter();
        ways.find(|&(_, p, q)| a.peers().contains(p) && b.peers().contains(q))
    })
}
