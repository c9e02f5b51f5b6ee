//! The search that X-chains and XY-chains share. Suppose that a candidate is false: a strong link
//! makes another true, a weak link from that makes a third false, and so on. If that makes the
//! first digit true in another cell, one of the two ends holds it.

use super::{CONTINUE, Search};
use crate::platform::Orderable;
use crate::sudoku::logic::{Candidate, Position};
use crate::sudoku::{CellSet, Digit};

/// The strong links of one kind of chain. A weak link always joins one digit in two peers.
pub trait StrongLinks {
    /// The cells in which `digit` has a strong link.
    fn linked(&self, digit: Digit) -> CellSet;

    /// The candidates that are true if `off` is false.
    fn forced_by(&self, off: Candidate) -> impl Iterator<Item = Candidate>;
}

/// A strong link that the search reached, and the index of the one before it.
struct Reached {
    off: Candidate,
    on: Candidate,
    previous: Option<usize>,
    length: usize,
}

/// Visits a shortest chain between each two ends that rule something out, with its victims:
/// shortest first, and none with fewer than `shortest` strong links. No chain is too long.
pub fn search(
    position: &Position,
    links: &impl StrongLinks,
    shortest: usize,
    mut visit: impl FnMut(&[Candidate], CellSet) -> Search,
) -> Search {
    let mut chains = Vec::new();
    let mut reached = Vec::new();
    for digit in Digit::all() {
        for start in links.linked(digit).iter() {
            spread(links, Candidate::new(start, digit), &mut reached);
            for last in &reached {
                // The same chain is found from its other end.
                if last.on.digit != digit || last.on.cell <= start || last.length < shortest {
                    continue;
                }
                let victims = position.seeing_all(&[start, last.on.cell], digit);
                if !victims.is_empty() {
                    chains.extend(trace(&reached, last).map(|chain| (chain, victims)));
                }
            }
        }
    }
    chains.order_by_key(|(chain, _)| chain.len());
    for (chain, victims) in chains {
        visit(&chain, victims)?;
    }
    CONTINUE
}

/// Fills `reached`, breadth first, with what follows from `start` being false.
fn spread(links: &impl StrongLinks, start: Candidate, reached: &mut Vec<Reached>) {
    let (mut seen_off, mut seen_on) = ([CellSet::EMPTY; 9], [CellSet::EMPTY; 9]);
    let mut follow =
        |reached: &mut Vec<Reached>, cells: CellSet, digit: Digit, previous, length| {
            let fresh = (cells & links.linked(digit)) - seen_off[digit.index()];
            seen_off[digit.index()] |= fresh;
            for off in super::each(fresh, digit) {
                for on in links.forced_by(off) {
                    if !seen_on[on.digit.index()].contains(on.cell) {
                        seen_on[on.digit.index()].insert(on.cell);
                        reached.push(Reached { off, on, previous, length });
                    }
                }
            }
        };
    reached.clear();
    follow(reached, CellSet::only(start.cell), start.digit, None, 1);
    let mut next = 0;
    while let Some(&Reached { on, length, .. }) = reached.get(next) {
        follow(reached, on.cell.peers(), on.digit, Some(next), length + 1);
        next += 1;
    }
}

/// The candidates from the start to `last`, unless one of them comes twice. Such a chain would
/// call it both true and false, and holds a shorter chain that does as much.
fn trace(reached: &[Reached], last: &Reached) -> Option<Vec<Candidate>> {
    let links = std::iter::successors(Some(last), |link| Some(&reached[link.previous?]));
    let mut chain: Vec<Candidate> = links.flat_map(|link| [link.on, link.off]).collect();
    chain.reverse();
    let repeats = (1..chain.len()).any(|index| chain[..index].contains(&chain[index]));
    (!repeats).then_some(chain)
}
