//! A chain of strong links, each joined to the next by a weak one: what it rules out, and its proof.

use super::sets::AlmostLocked;
use crate::platform::Orderable;
use crate::sudoku::logic::{
    Candidate, Claim, Deduction, Fact, Focus, Group, Look, Need, Part, Position, Stage, Technique,
    words,
};
use crate::sudoku::{Cell, CellSet, DigitSet, House};

/// Why one end of a strong link must be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bond {
    /// The ends are the cell's two candidates.
    Cell(Cell),
    /// The ends are all of the house's places for a digit.
    House(House),
    /// The ends are two digits of the set, which can do without only one.
    Set(AlmostLocked),
    /// One end is a digit of the set, and the other a candidate of a cell outside it. Each other
    /// candidate of that cell would take another digit from the set.
    Squeeze(AlmostLocked, Cell),
}

impl Bond {
    pub fn set(self) -> Option<AlmostLocked> {
        match self {
            Self::Set(set) | Self::Squeeze(set, _) => Some(set),
            Self::Cell(_) | Self::House(_) => None,
        }
    }
}

/// If `from` is false, `to` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StrongLink {
    pub from: Group,
    pub to: Group,
    pub bond: Bond,
}

impl StrongLink {
    /// The link between two candidates of a cell, or two places of a house.
    pub fn between(position: &Position, from: Candidate, to: Candidate) -> Option<Self> {
        let both = CellSet::only(from.cell) | CellSet::only(to.cell);
        let bond = match both.single() {
            Some(cell) => Bond::Cell(cell),
            None => Bond::House(House::all().find(|&it| position.places_in(it, to.digit) == both)?),
        };
        Some(Self { from: from.into(), to: to.into(), bond })
    }

    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    pub fn cells(self) -> CellSet {
        self.from.cells | self.to.cells | self.bond.set().map_or(CellSet::EMPTY, |set| set.cells)
    }

    /// A set's digits that are at neither end.
    fn bystanders(self, position: &Position) -> Vec<Group> {
        let Bond::Set(set) = self.bond else { return Vec::new() };
        let others = set.digits.iter().filter(|&it| it != self.from.digit && it != self.to.digit);
        others.map(|digit| set.group(position, digit)).collect()
    }

    /// The stage that crosses this link. `cause` is the true group that rules `from` out, unless
    /// that was just supposed. A set gets the letter with this `number`.
    pub fn stage(self, cause: Option<Group>, number: usize) -> Stage {
        let Self { from, to, bond } = self;
        let opening = match cause {
            Some(_) => format!("That rules {} out of {}, so", from.digit, words::few(from.cells)),
            None => "Then".to_owned(),
        };
        let stage = match bond {
            Bond::Cell(cell) => {
                let text = format!("{opening} {cell} is {}, its only other candidate.", to.digit);
                Stage::new(Claim::Then, text).needing([Need::Cell(cell)])
            }
            Bond::House(house) => {
                let places = words::or(to.cells.iter());
                let text = format!("{opening} the {} of {house} must go in {places}.", to.digit);
                Stage::new(Claim::Then, text).needing([Need::Place(house, to.digit)])
            }
            Bond::Set(set) => {
                let text = format!(
                    "{opening} the {} cells of set {} are left with {} and need them all: {}.",
                    set.cells.len(),
                    words::letter(number),
                    words::and((set.digits - DigitSet::only(from.digit)).iter()),
                    Fact::yes(to),
                );
                let stage = Stage::new(Claim::Then, text).needing(Need::filling(set.cells));
                stage.showing(Look::Set(number), set.cells, set.digits)
            }
            Bond::Squeeze(set, cell) => {
                let letter = words::letter(number);
                let text = match to.cells.contains(cell) {
                    true => format!(
                        "set {letter} needs all its other digits, which leaves {cell} only {}",
                        to.digit
                    ),
                    false => format!(
                        "{cell} takes a digit from set {letter}, which then needs all the rest: {}",
                        Fact::yes(to)
                    ),
                };
                let stage = Stage::new(Claim::Then, format!("{opening} {text}."));
                stage.needing(Need::filling(self.cells())).showing(
                    Look::Set(number),
                    set.cells,
                    set.digits,
                )
            }
        };
        match cause {
            Some(cause) => stage.because([Fact::yes(cause)]).finding([Fact::no(from)]),
            None => stage.because([Fact::no(from)]),
        }
        .finding([Fact::yes(to)])
    }
}

#[derive(Clone, Debug)]
pub struct Chain {
    /// At least one.
    pub links: Vec<StrongLink>,
    pub victims: Vec<Candidate>,
    /// Whether its ends rule each other out, which makes it a continuous loop.
    pub closed: bool,
}

impl Chain {
    pub fn new(position: &Position, links: Vec<StrongLink>) -> Self {
        let (first, last) = (links[0].from, links[links.len() - 1].to);
        let closed = links.len() > 1 && first.excludes(last);
        let mut victims = ruled_out_by_both(position, first, last);
        if closed {
            for pair in links.windows(2) {
                victims.extend(ruled_out_by_both(position, pair[0].to, pair[1].from));
            }
            for group in links.iter().flat_map(|link| link.bystanders(position)) {
                victims.extend(position.among(group.seen_by(), DigitSet::only(group.digit)));
            }
            victims.order();
            victims.dedup();
        }
        Self { links, victims, closed }
    }

    /// A chain through single candidates, whose links are strong and weak by turns. It rules the
    /// first one's digit out of `losers`.
    pub fn through(position: &Position, candidates: &[Candidate], losers: CellSet) -> Self {
        let pairs = candidates.as_chunks().0.iter();
        let links = pairs.filter_map(|&[from, to]| StrongLink::between(position, from, to));
        let victims = position.among(losers, DigitSet::only(candidates[0].digit)).collect();
        Self { links: links.collect(), victims, closed: false }
    }

    pub fn ends(&self) -> [Group; 2] {
        [self.links[0].from, self.links[self.links.len() - 1].to]
    }

    /// How many cells a reader has to look at.
    pub fn size(&self) -> usize {
        self.links.iter().map(|link| link.cells().len()).sum()
    }

    /// Whether it has no group of several cells, and no set.
    pub fn is_plain(&self) -> bool {
        let plain = |link: &StrongLink| link.from.cells.len() == 1 && link.to.cells.len() == 1;
        self.links.iter().all(|link| plain(link) && link.bond.set().is_none())
    }

    /// `name` is what players call this chain.
    pub fn deduction(self, position: &Position, technique: Technique, name: &str) -> Deduction {
        let [first, last] = self.ends();
        let (count, loss) = (self.links.len(), words::loss(&self.victims));
        let text = if self.closed {
            format!(
                "{name}: {count} strong links close into a ring, which can be filled in only two \
                 ways. In both, {loss}."
            )
        } else {
            let (start, end) = (Fact::no(first), Fact::yes(last));
            format!("{name}: if {start}, {count} links lead on until {end}. Either way, {loss}.")
        };
        let stages = self.stages(position);
        let focus = first.cells | last.cells;
        Deduction::removing(technique, self.victims, Focus::Cells(focus), stages, text)
    }

    /// For a chain that players know by its cells and houses. Those are shown, each with its link,
    /// and `text` sums it up in their terms.
    pub fn as_pattern(&self, position: &Position, technique: Technique, text: String) -> Deduction {
        let mut stages = self.stages(position);
        // The first stage is the supposition, and each of the next crosses one link.
        for stage in &mut stages[1..=self.links.len()] {
            let cells = stage.needs[0].cells();
            stage.parts.push(Part { look: Look::Base, cells, digits: DigitSet::EMPTY });
        }
        let [first, last] = self.ends();
        let all = self.links.iter().fold(CellSet::EMPTY, |all, link| all | link.cells());
        let focus = Focus::Cells(if all.len() <= 4 { all } else { first.cells | last.cells });
        Deduction::removing(technique, self.victims.clone(), focus, stages, text)
    }

    fn stages(&self, position: &Position) -> Vec<Stage> {
        let [first, last] = self.ends();
        let loss = words::loss(&self.victims);
        let mut stages = vec![Stage::suppose(Fact::no(first))];
        let mut sets = 0;
        let mut lettered = Vec::new();
        for &link in &self.links {
            lettered.push((link, sets));
            sets += usize::from(link.bond.set().is_some());
        }
        self.follow(position, None, &lettered, &mut stages);
        let text = if self.closed {
            stages.push(Stage::otherwise(Fact::yes(first)));
            let back: Vec<_> = lettered.iter().rev().map(|&(it, n)| (it.reversed(), n)).collect();
            self.follow(position, Some(first), &back, &mut stages);
            format!("The ring is filled one way round or the other, and in both {loss}.")
        } else if first == last {
            format!("So {} even if we suppose not, and {loss}.", Fact::yes(first))
        } else {
            format!("So {}, or else {}: either way, {loss}.", Fact::yes(first), Fact::yes(last))
        };
        stages.push(Stage::new(Claim::EitherWay, text).removing(&self.victims));
        stages
    }

    fn follow(
        &self,
        position: &Position,
        mut cause: Option<Group>,
        links: &[(StrongLink, usize)],
        stages: &mut Vec<Stage>,
    ) {
        for &(link, number) in links {
            let mut stage = link.stage(cause, number);
            if self.closed {
                stage = stage.finding(link.bystanders(position).into_iter().map(Fact::yes));
            }
            stages.push(stage);
            cause = Some(link.to);
        }
    }
}

/// The candidates that are false if either group is true, in cell order.
fn ruled_out_by_both(position: &Position, a: Group, b: Group) -> Vec<Candidate> {
    let reach = |group: Group| group.seen_by() | group.cells;
    let near = position.among(reach(a) & reach(b), DigitSet::ALL);
    near.filter(|&victim| Group::from(victim).excludes(a) && Group::from(victim).excludes(b))
        .collect()
}
