//! Forcing chain: every option of a cell, or every place of a digit in a house, starts a chain that
//! rules out the same candidate. The chains are found backwards, from that candidate.

use super::{CONTINUE, Found, Search};
use crate::platform::Orderable;
use crate::sudoku::logic::machinery::chain::StrongLink;
use crate::sudoku::logic::machinery::slots::{LAYOUT, Options, PICKS, Pick, Slot};
use crate::sudoku::logic::{
    Claim, Deduction, Fact, Focus, Group, Look, Need, Position, Stage, Technique, words,
};
use crate::sudoku::{CellSet, DigitSet};

/// A victim, and the slot whose every pick rules it out.
pub struct Fork {
    pub victim: Pick,
    slot: Slot,
    /// The candidates in all its chains together.
    pub size: usize,
}

pub fn find(position: &Position, found: Found) -> Search {
    let options = Options::of(position);
    for fork in forks(&options) {
        found(explain(position, &options, &fork))?;
    }
    CONTINUE
}

/// The smallest fork for each victim, smallest first.
pub fn forks(options: &Options) -> Vec<Fork> {
    let mut reach = Reach::new();
    let mut forks = Vec::new();
    for victim in options.undecided() {
        reach.spread(options, victim);
        let size = |slot: Slot| {
            let picks = LAYOUT.picks(slot, options.bits(slot));
            picks.map(|pick| reach.length[pick.index()] as usize).sum()
        };
        let fork = reach.emptied.iter().map(|&slot| Fork { victim, slot, size: size(slot) });
        forks.extend(fork.min_by_key(|fork| fork.size));
    }
    forks.order_by_key(|fork| fork.size);
    forks
}

/// What one true pick makes false by plain chains, in which each link needs only the one before.
struct Reach {
    /// For a false pick, the number of candidates in its chain. Otherwise 0.
    length: [u8; PICKS],
    /// For a false pick, the index in `trues` of the one that excludes it.
    excluded_by: [u16; PICKS],
    /// Each true pick, with the false one that forces it.
    trues: Vec<(Pick, Option<Pick>)>,
    /// The slots with three or more picks that are all false.
    emptied: Vec<Slot>,
}

impl Reach {
    fn new() -> Self {
        Self { length: [0; PICKS], excluded_by: [0; PICKS], trues: Vec::new(), emptied: Vec::new() }
    }

    fn spread(&mut self, options: &Options, start: Pick) {
        let (layout, mut left) = (&*LAYOUT, *options);
        self.length.fill(0);
        self.emptied.clear();
        self.trues = vec![(start, None)];
        let mut next = 0;
        while let Some(&(pick, forced_by)) = self.trues.get(next) {
            let length = forced_by.map_or(0, |it| self.length[it.index()]).saturating_add(2);
            for &(slot, bit) in layout.slots(pick) {
                for rival in layout.picks(slot, left.bits(slot) & !bit).filter(|&it| it != start) {
                    self.length[rival.index()] = length;
                    self.excluded_by[rival.index()] = next as u16;
                    self.lose(options, &mut left, rival);
                }
            }
            next += 1;
        }
    }

    fn lose(&mut self, options: &Options, left: &mut Options, pick: Pick) {
        for &(slot, bit) in LAYOUT.slots(pick) {
            left.0[slot.index()] &= !bit;
            if options.has_two(slot) {
                let other = LAYOUT.picks(slot, options.bits(slot) & !bit);
                self.trues.extend(other.map(|other| (other, Some(pick))));
            } else if left.bits(slot) == 0 && options.bits(slot) != bit {
                self.emptied.push(slot);
            }
        }
    }
}

fn explain(position: &Position, options: &Options, fork: &Fork) -> Deduction {
    let mut reach = Reach::new();
    reach.spread(options, fork.victim);
    let (victim, need) = (fork.victim.candidate(), fork.slot.need());
    let picks: Vec<Pick> = LAYOUT.picks(fork.slot, options.bits(fork.slot)).collect();
    let cells: CellSet = picks.iter().map(|pick| pick.candidate().cell).collect();
    let digits: DigitSet = picks.iter().map(|pick| pick.candidate().digit).collect();
    let (name, choice) = match need {
        Need::Place(house, digit) => {
            ("Region", format!("the {digit} of {house} goes in {}", words::or(cells.iter())))
        }
        _ => ("Cell", format!("{} is {}", words::few(cells), words::or(digits.iter()))),
    };
    let look = Stage::new(Claim::Look, format!("There are {} cases: {choice}.", picks.len()));
    let mut stages = vec![look.showing(Look::Pattern, cells, digits)];
    for (number, &first) in picks.iter().enumerate() {
        stages.push(Stage::case(number, Fact::yes(first.candidate())));
        let mut pick = first;
        while let (lost, Some(forced)) = reach.trues[usize::from(reach.excluded_by[pick.index()])] {
            let link = StrongLink::between(position, lost.candidate(), forced.candidate());
            stages.extend(link.map(|link| link.stage(Some(Group::from(pick.candidate())), 0)));
            pick = forced;
        }
        let text = format!("That rules {} out of {}.", victim.digit, victim.cell);
        let then = Stage::new(Claim::Then, text).because([Fact::yes(pick.candidate())]);
        stages.push(then.removing(&[victim]));
    }
    let loss = words::loss(&[victim]);
    let end = Stage::new(Claim::EitherWay, format!("So in every case, {loss}."));
    stages.push(end.needing([need]).removing(&[victim]));
    let text = format!("{name} forcing chain: {choice}, and from each a chain shows that {loss}.");
    Deduction::removing(Technique::ForcingChain, vec![victim], Focus::Cells(cells), stages, text)
}
