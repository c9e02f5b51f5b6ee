//! Works out what is in the picture at one stage of a proof.

use super::Shown;
use super::link::{Link, Strength};
use crate::sudoku::CellSet;
use crate::sudoku::logic::{Candidate, Claim, Deduction, Fact, Look, Part, Stage, Technique};

/// A stage that is in the picture.
#[derive(Clone, Copy)]
pub struct Visible<'a> {
    pub stage: &'a Stage,
    /// How many suppositions it rests on.
    pub depth: usize,
    /// Which of a choice's cases it belongs to, from 0.
    pub case: usize,
}

pub struct View<'a> {
    /// In order. The last is the one that is being told.
    pub stages: Vec<Visible<'a>>,
    pub parts: Vec<Part>,
    pub is_summary: bool,
    /// Whether the proof has got to its conclusion.
    pub is_complete: bool,
    deduction: &'a Deduction,
}

impl<'a> View<'a> {
    pub fn of(shown: Shown<'a>) -> Self {
        let all = &shown.deduction.stages;
        let told = &all[..shown.stage.map_or(all.len(), |stage| stage + 1)];
        let mut view = Self {
            stages: in_force(told),
            parts: Vec::new(),
            is_summary: shown.stage.is_none(),
            is_complete: told.len() == all.len(),
            deduction: shown.deduction,
        };
        let mut parts = told.iter().flat_map(|stage| &stage.parts);
        let has_colours = parts.any(|part| matches!(part.look, Look::Colour(_)));
        // Of a loop's two ways round, which contradict each other, one is enough at a time.
        let mut suppositions = view.stages.iter().filter(|it| is_supposition(it.stage));
        if let (Some(first), Some(second)) = (suppositions.next(), suppositions.next())
            && second.case == 1
            && (first.stage.facts[0].group == second.stage.facts[0].group || has_colours)
        {
            view.stages.retain(|it| it.case == 0);
        }
        if view.is_summary && has_colours {
            view.stages.clear();
        }
        for part in told.iter().flat_map(|stage| &stage.parts) {
            if !view.parts.contains(part) && !part.cells.is_empty() {
                view.parts.push(*part);
            }
        }
        view
    }

    /// The cells of a supposition, unless they are many, or are marked as a colour or as fins.
    pub fn supposed(&self, stage: &Stage) -> CellSet {
        let Some(Fact { group, .. }) = stage.facts.first().filter(|_| is_supposition(stage)) else {
            return CellSet::EMPTY;
        };
        let is_marked = self.parts.iter().any(|part| {
            matches!(part.look, Look::Colour(_) | Look::Fin) && part.cells == group.cells
        });
        if is_marked || group.cells.len() > 3 { CellSet::EMPTY } else { group.cells }
    }

    pub fn is_current(&self, index: usize) -> bool {
        !self.is_summary && index + 1 == self.stages.len()
    }

    /// A net has too many strands to draw at once. Its earlier stages show only what they found.
    fn is_in_full(&self, index: usize) -> bool {
        self.deduction.technique < Technique::ForcingNet
            || index + 1 == self.stages.len()
            || (self.is_summary && self.stages.len() <= 6)
    }

    /// What is marked as true or false for the stage at `index`.
    pub fn facts(&self, index: usize) -> &'a [Fact] {
        let Stage { claim, facts, .. } = self.stages[index].stage;
        let result = &facts[facts.len().saturating_sub(1)..];
        match claim {
            Claim::Look if !self.is_current(index) => &[],
            Claim::Impossible if index + 1 < self.stages.len() => result,
            _ if self.is_in_full(index) => facts,
            _ => result,
        }
    }

    /// The candidates that the proof has ruled out for good.
    pub fn struck(&self) -> &'a [Candidate] {
        // A backtrack rules out a guess, which stands on the board as a digit.
        let has_victims = self.is_complete && self.deduction.technique != Technique::Backtrack;
        if has_victims { &self.deduction.eliminations } else { &[] }
    }

    /// The cells that the proof has filled for good.
    pub fn filled(&self) -> CellSet {
        let is_proved = self.is_complete && self.deduction.technique != Technique::Guess;
        self.deduction.placements.iter().filter(|_| is_proved).map(|placed| placed.cell).collect()
    }

    /// Whether `fact` is drawn as a result: struck out, or placed.
    pub fn concludes(&self, fact: Fact) -> bool {
        if fact.holds {
            !(fact.group.cells & self.filled()).is_empty()
        } else {
            fact.group.candidates().all(|candidate| self.struck().contains(&candidate))
        }
    }

    /// Every arrow in the picture, in the order of the argument, with the index of its stage.
    pub fn links(&self) -> Vec<(usize, Link)> {
        let of_stage = |index| self.links_of(index).into_iter().map(move |link| (index, link));
        (0..self.stages.len()).flat_map(of_stage).collect()
    }

    /// A true fact has an arrow to each that it rules out, and those to the one that they force.
    fn links_of(&self, index: usize) -> Vec<Link> {
        let (facts, because) = (self.facts(index), &self.stages[index].stage.because);
        let coloured = self.parts.iter().any(|part| matches!(part.look, Look::Colour(_)));
        if coloured || !self.is_in_full(index) {
            return Vec::new();
        }
        let mut links = Vec::new();
        for lost in facts.iter().filter(|fact| !fact.holds) {
            let cause = because.iter().find(|it| it.holds && it.group.excludes(lost.group));
            links.extend(cause.and_then(|it| Link::between(it.group, lost.group, Strength::Weak)));
        }
        if let Some(forced) = facts.iter().find(|fact| fact.holds) {
            let lost = facts.iter().chain(because).filter(|fact| !fact.holds);
            links.extend(
                lost.filter_map(|it| Link::between(it.group, forced.group, Strength::Strong)),
            );
        }
        links
    }
}

fn is_supposition(stage: &Stage) -> bool {
    matches!(stage.claim, Claim::Suppose | Claim::Otherwise)
}

/// The stages that still matter at the last of `told`. A refuted branch leaves only its result. The
/// cases of a choice are seen one by one, and then all together.
fn in_force(told: &[Stage]) -> Vec<Visible<'_>> {
    let mut visible: Vec<Visible> = Vec::new();
    let (mut depth, mut case) = (0, 0);
    for (index, stage) in told.iter().enumerate() {
        match stage.claim {
            Claim::Suppose => depth += 1,
            Claim::Otherwise => case += 1,
            Claim::EitherWay => (depth, case) = (depth - 1, 0),
            Claim::Impossible if index + 1 < told.len() => {
                visible.retain(|it| it.depth < depth);
                depth -= 1;
            }
            Claim::Impossible | Claim::Look | Claim::Then => {}
        }
        visible.push(Visible { stage, depth, case });
    }
    if case > 0 {
        visible.retain(|it| it.case == case);
    }
    visible
}
