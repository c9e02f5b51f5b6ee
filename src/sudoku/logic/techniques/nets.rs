//! Forcing nets: suppose a candidate, and solve on from there until a cell or a house runs out.

use std::cmp::Reverse;

use super::{CONTINUE, Found, Search};
use crate::platform::Orderable;
use crate::sudoku::CellSet;
use crate::sudoku::logic::machinery::narrate;
use crate::sudoku::logic::machinery::net::{Cause, Net, Refutation, Rules};
use crate::sudoku::logic::{Claim, Deduction, Fact, Focus, Position, Technique, words};

/// Once a nested net is found, shorter ones are sought until this many facts have been derived.
pub const EFFORT: usize = 60_000;
/// The search for a nested net gives up after deriving this many facts.
pub const BUDGET: usize = 20_000_000;

pub fn forcing(position: &Position, found: Found) -> Search {
    for rules in [Rules::Singles, Rules::Patterns] {
        for refutation in refutations(position, rules) {
            found(explain(Technique::ForcingNet, position, &refutation))?;
        }
    }
    CONTINUE
}

pub fn nested(position: &Position, found: Found) -> Search {
    for refutation in nested_refutations(position, Rules::Nested, BUDGET) {
        found(explain(Technique::NestedNet, position, &refutation))?;
    }
    CONTINUE
}

/// One for each candidate that `rules` refute, shortest first.
pub fn refutations(position: &Position, rules: Rules) -> Vec<Refutation> {
    let mut net = Net::new(position);
    let picks = net.undecided().into_iter();
    let mut found: Vec<Refutation> = picks.flat_map(|pick| net.refute(pick, rules)).collect();
    found.order_by_key(|refutation| refutation.size);
    found
}

/// Some refutations that need inner nets, shortest first. Trying every candidate would take too
/// long, so those with the most consequences go first: they tend to have the shortest proofs.
pub fn nested_refutations(position: &Position, rules: Rules, budget: usize) -> Vec<Refutation> {
    let mut net = Net::new(position);
    let mut open = Vec::new();
    for pick in net.undecided() {
        open.extend(net.refute(pick, Rules::Singles).err().map(|reach| (pick, reach)));
    }
    open.order_by_key(|&(_, reach)| Reverse(reach));
    let mut found = Vec::new();
    for (pick, _) in open {
        if net.work > if found.is_empty() { budget } else { EFFORT } {
            break;
        }
        let refutation = net.refute(pick, rules).ok();
        found.extend(refutation.filter(|it| inner_nets(it) > 0));
    }
    found.order_by_key(|refutation| refutation.size);
    found
}

fn inner_nets(refutation: &Refutation) -> usize {
    refutation.notes.iter().filter(|note| matches!(note.cause, Cause::Refuted(_))).count()
}

fn explain(technique: Technique, position: &Position, refutation: &Refutation) -> Deduction {
    let victim = refutation.supposed.candidate();
    let stages = narrate::stages(position, refutation);
    let steps = words::count(stages.iter().filter(|it| it.claim == Claim::Then).count(), "step");
    let inner = match inner_nets(refutation) {
        0 => String::new(),
        count => format!(" and {}", words::count(count, "inner net")),
    };
    let text = format!(
        "{}: if {}, then after {steps}{inner} {}. So {}.",
        technique.title(),
        Fact::yes(victim),
        narrate::dead_end(refutation.dead_end),
        words::loss(&[victim]),
    );
    Deduction::removing(
        technique,
        vec![victim],
        Focus::Cells(CellSet::only(victim.cell)),
        stages,
        text,
    )
}
