//! Tells a net's refutation in stages: one for each digit that it places, or pattern that it uses.

use std::collections::HashMap;

use super::net::{Cause, Note, Refutation};
use super::slots::{LAYOUT, Pick, Slot};
use crate::sudoku::logic::{Candidate, Claim, Fact, Need, Position, Stage, words};

pub fn stages(position: &Position, refutation: &Refutation) -> Vec<Stage> {
    let mut narrator =
        Narrator { position, whole: refutation, lost: HashMap::new(), stages: Vec::new() };
    narrator.tell(refutation, "Suppose");
    narrator.stages
}

/// What it means that `slot` has run out.
pub fn dead_end(slot: Slot) -> String {
    match slot.need() {
        Need::Place(house, digit) => format!("{house} has no place left for {digit}"),
        need => format!("{} has no candidate left", words::few(need.cells())),
    }
}

/// `r1c2`, or `the 5 of row 1`.
fn subject(slot: Slot) -> String {
    match slot.need() {
        Need::Place(house, digit) => format!("the {digit} of {house}"),
        need => words::few(need.cells()),
    }
}

struct Narrator<'a> {
    position: &'a Position,
    whole: &'a Refutation,
    /// Why each pick is false that is so at this point of the story.
    lost: HashMap<Pick, Cause>,
    stages: Vec<Stage>,
}

impl Narrator<'_> {
    fn tell(&mut self, refutation: &Refutation, suppose: &str) {
        let supposed = refutation.supposed.candidate();
        let text = format!("{suppose} that {}.", Fact::yes(supposed));
        self.stages.push(Stage::new(Claim::Suppose, text).finding([Fact::yes(supposed)]));
        for &note in &refutation.notes {
            self.tell_note(note);
            if !note.is_true() {
                self.lost.insert(note.pick, note.cause);
            }
        }
        let slot = refutation.dead_end;
        let cited = self.citing(Claim::Impossible, &[slot]);
        let text =
            format!("But {}{}, so {} after all.", with(&cited), dead_end(slot), Fact::no(supposed));
        self.stages.push(Stage { text, ..cited }.finding([Fact::no(supposed)]));
        for note in refutation.notes.iter().filter(|note| !note.is_true()) {
            self.lost.remove(&note.pick);
        }
    }

    fn tell_note(&mut self, Note { pick, cause }: Note) {
        let candidate @ Candidate { cell, digit } = pick.candidate();
        let (cited, fact, clause) = match cause {
            // What a true pick excludes is told where it matters.
            Cause::Supposed | Cause::Excluded(_) => return,
            Cause::Refuted(index) => {
                return self.tell(&self.whole.inner[usize::from(index)], "Within that, suppose");
            }
            Cause::Last(slot) => {
                let clause = match slot.is_cell() {
                    true => format!("{cell} can only be {digit}"),
                    false => format!("{} can only go in {cell}", subject(slot)),
                };
                (self.citing(Claim::Then, &[slot]), Fact::yes(candidate), clause)
            }
            Cause::Locked(slot) => {
                let clause =
                    format!("each place left for {} rules {digit} out of {cell}", subject(slot));
                (self.citing(Claim::Then, &[slot]), Fact::no(candidate), clause)
            }
            Cause::Pair(a, b) => {
                let clause = format!("{}, so {cell} is not {digit}", self.ways(b, a));
                (self.citing(Claim::Then, &[a, b]), Fact::no(candidate), clause)
            }
        };
        let text = format!("Then, {}{clause}.", with(&cited));
        self.stages.push(Stage { text, ..cited }.finding([fact]));
    }

    /// The ways in which two slots can still be filled together.
    fn ways(&self, first: Slot, second: Slot) -> String {
        let said = |pick: Pick| format!("{} = {}", pick.candidate().cell, pick.candidate().digit);
        let mut ways = Vec::new();
        for one in self.picks_left(first) {
            for other in self.picks_left(second) {
                if LAYOUT.shared(one, other).next().is_none() {
                    ways.push(format!("{} and {}", said(one), said(other)));
                }
            }
        }
        let both = format!("{} and {}", subject(first), subject(second));
        match &ways[..] {
            [] => format!("{both} have no way to go"),
            [way] => format!("{both} can only go one way, {way}"),
            _ => format!("{both} go either as {}", ways.join(" or as ")),
        }
    }

    fn picks_left(&self, slot: Slot) -> impl Iterator<Item = Pick> {
        let is_left = |pick: &Pick| {
            let Candidate { cell, digit } = pick.candidate();
            self.position.places(digit).contains(cell) && !self.lost.contains_key(pick)
        };
        LAYOUT.picks(slot, 0x1FF).filter(is_left)
    }

    /// A stage, as yet without words, that cites `slots` and all that they have lost.
    fn citing(&self, claim: Claim, slots: &[Slot]) -> Stage {
        let mut stage = Stage::new(claim, "").needing(slots.iter().map(|slot| slot.need()));
        for pick in slots.iter().flat_map(|&slot| LAYOUT.picks(slot, 0x1FF)) {
            let reason = match self.lost.get(&pick) {
                None => continue,
                Some(Cause::Excluded(by)) => {
                    stage.facts.push(Fact::no(pick.candidate()));
                    Fact::yes(by.candidate())
                }
                Some(_) => Fact::no(pick.candidate()),
            };
            if !stage.because.contains(&reason) {
                stage.because.push(reason);
            }
        }
        stage
    }
}

/// `with r1c2 = 5 and no 3 in r4c4, `
fn with(stage: &Stage) -> String {
    let reasons = stage.because.iter().map(|fact| {
        let (cell, digit) = (words::few(fact.group.cells), fact.group.digit);
        if fact.holds { format!("{cell} = {digit}") } else { format!("no {digit} in {cell}") }
    });
    match stage.because.len() {
        0 => String::new(),
        1..=4 => format!("with {}, ", words::and(reasons)),
        _ => "with all that, ".to_owned(),
    }
}
