//! Template: list every way to place one digit, and see which cells none uses, and which all do.
//! Cells that all of one digit's ways use are closed to the ways of the others.

use super::{CONTINUE, Found, Search, each};
use crate::sudoku::logic::{
    Candidate, Claim, Deduction, Fact, Focus, Group, Look, Need, Stage, Study, Technique, words,
};
use crate::sudoku::{CellSet, Digit, House};

/// With more ways than this, the proof only counts them.
const MOST_SHOWN: usize = 12;

pub fn find(study: &Study, found: Found) -> Search {
    let mut taken: Vec<Group> = Vec::new();
    loop {
        let mut newly = Vec::new();
        for digit in Digit::all() {
            let ways = Ways::new(study, digit, &taken);
            let (never, always) = (ways.never(), ways.always());
            if !never.is_empty() {
                found(ways.explain(never, false))?;
            }
            if !always.is_empty() {
                found(ways.explain(always, true))?;
            }
            let fresh = taken.iter().fold(always, |fresh, known| fresh - known.cells);
            newly.extend((!fresh.is_empty()).then_some(Group::new(fresh, digit)));
        }
        if newly.is_empty() {
            return CONTINUE;
        }
        taken.extend(newly);
    }
}

/// A digit's ways, less those that need a cell which another digit has `taken`.
struct Ways<'a> {
    study: &'a Study<'a>,
    digit: Digit,
    /// Unlike elsewhere, every cell of one of these groups holds its digit.
    taken: &'a [Group],
    left: Vec<CellSet>,
}

impl<'a> Ways<'a> {
    fn new(study: &'a Study, digit: Digit, taken: &'a [Group]) -> Self {
        let mut left = study.templates(digit).ways.clone();
        for other in taken.iter().filter(|other| other.digit != digit) {
            left.retain(|&way| (way & other.cells).is_empty());
        }
        Self { study, digit, taken, left }
    }

    /// With no way at all there is no solution, and nothing to conclude.
    fn places(&self) -> CellSet {
        if self.left.is_empty() { CellSet::EMPTY } else { self.study.places(self.digit) }
    }

    fn never(&self) -> CellSet {
        self.left.iter().fold(self.places(), |cells, &way| cells - way)
    }

    fn always(&self) -> CellSet {
        self.left.iter().fold(self.places(), |cells, &way| cells & way)
    }

    /// `are 3 ways to put …`
    fn count(&self) -> String {
        let count = match self.left.len() {
            1 => "is only one way".to_owned(),
            count => format!("are {count} ways"),
        };
        let around = if self.taken.is_empty() { "" } else { ", around the other digits found" };
        format!("{count} to put one {} into every house that lacks one{around}", self.digit)
    }

    /// Concludes that every way has `cells`, or that none has.
    fn conclusion(&self, cells: CellSet, used: bool) -> Stage {
        let digit = self.digit;
        let changed: Vec<Candidate> = each(cells, digit).collect();
        let text = match used {
            true => format!("Every way has the {digit} in {}.", words::few(cells)),
            false => format!("A place that no way uses is false, so {}.", words::loss(&changed)),
        };
        let lacking = House::all().filter(|it| (it.cells() & self.study.holders(digit)).is_empty());
        let taken = self.taken.iter().flat_map(|group| group.candidates());
        let known = taken.filter(|it| self.study.places(digit).contains(it.cell)).map(Fact::yes);
        let stage = Stage::new(Claim::Then, text).needing(lacking.map(|it| Need::Place(it, digit)));
        stage
            .because(known)
            .finding(changed.iter().map(|&it| Fact { group: it.into(), holds: used }))
    }

    fn explain(&self, cells: CellSet, used: bool) -> Deduction {
        let digit = self.digit;
        let mut stages = Vec::new();
        for (index, group) in self.taken.iter().enumerate() {
            let earlier = Self::new(self.study, group.digit, &self.taken[..index]);
            stages.push(Stage::new(Claim::Look, format!("There {}.", earlier.count())));
            stages.push(earlier.conclusion(group.cells, true));
        }
        let look = Stage::new(Claim::Look, format!("There {}.", self.count()));
        stages.push(look.showing_group(Look::Pattern, Group::new(self.places(), digit)));
        for (number, &way) in self.left.iter().enumerate().filter(|_| self.left.len() <= MOST_SHOWN)
        {
            let text = format!("Way {} is {}.", number + 1, words::and(way.iter()));
            stages.push(Stage::new(Claim::Look, text).finding(each(way, digit).map(Fact::yes)));
        }
        let conclusion = self.conclusion(cells, used);
        let text = format!("Template: there {}. {}", self.count(), conclusion.text);
        stages.push(conclusion);
        let changed = each(cells, digit).collect();
        let mut step =
            Deduction::removing(Technique::Template, changed, Focus::Cells(cells), stages, text);
        if used {
            step.placements = std::mem::take(&mut step.eliminations);
        }
        step
    }
}
