//! A proof as data: a list of stages, each with one sentence and the claim that it makes.

use std::fmt;

use super::{Candidate, words};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, House};

/// One digit in some cells. It is true if any of them holds the digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Group {
    pub cells: CellSet,
    pub digit: Digit,
}

impl Group {
    pub const fn new(cells: CellSet, digit: Digit) -> Self {
        Self { cells, digit }
    }

    pub fn candidates(self) -> impl Iterator<Item = Candidate> {
        self.cells.iter().map(move |cell| Candidate::new(cell, self.digit))
    }

    /// The cells that see all of its cells.
    pub fn seen_by(self) -> CellSet {
        self.cells.iter().fold(CellSet::ALL, |seeing, cell| seeing & cell.peers())
    }

    /// Whether the two cannot both be true.
    pub fn excludes(self, other: Self) -> bool {
        if self.digit == other.digit {
            (other.cells - self.seen_by()).is_empty()
        } else {
            self.cells == other.cells && self.cells.single().is_some()
        }
    }
}

impl From<Candidate> for Group {
    fn from(candidate: Candidate) -> Self {
        Self::new(CellSet::only(candidate.cell), candidate.digit)
    }
}

/// That a group is true, or that it is false. It prints as a clause: `r1c2 is not 7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fact {
    pub group: Group,
    pub holds: bool,
}

impl Fact {
    pub fn yes(group: impl Into<Group>) -> Self {
        Self { group: group.into(), holds: true }
    }

    pub fn no(group: impl Into<Group>) -> Self {
        Self { group: group.into(), holds: false }
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Group { cells, digit } = self.group;
        match (self.holds, cells.single()) {
            (true, _) => write!(f, "{} is {digit}", words::or(cells.iter())),
            (false, Some(cell)) => write!(f, "{cell} is not {digit}"),
            (false, None) => write!(f, "there is no {digit} in {}", words::or(cells.iter())),
        }
    }
}

/// Some candidates of which one has to be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// The cell needs a digit.
    Cell(Cell),
    /// The house needs the digit.
    Place(House, Digit),
    /// One of four corners needs a digit besides these two, or there would be a second solution.
    Rectangle(CellSet, DigitSet),
    /// Without this candidate all others would come in twos, and so would the solutions.
    Grave(Candidate),
}

impl Need {
    pub fn cells(self) -> CellSet {
        match self {
            Self::Cell(cell) | Self::Grave(Candidate { cell, .. }) => CellSet::only(cell),
            Self::Place(house, _) => house.cells(),
            Self::Rectangle(corners, _) => corners,
        }
    }

    /// That each of `cells` needs a digit.
    pub fn filling(cells: CellSet) -> impl Iterator<Item = Self> {
        cells.iter().map(Self::Cell)
    }

    /// That each of `houses` needs `digit`.
    pub fn placing(houses: &[House], digit: Digit) -> impl Iterator<Item = Self> {
        houses.iter().map(move |&house| Self::Place(house, digit))
    }
}

/// What a stage does in the argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// Points something out, and claims nothing.
    Look,
    /// Opens a branch, in which its one fact is taken as true.
    Suppose,
    /// Sets the open branch aside, and opens another beside it.
    Otherwise,
    /// Its facts follow from what it cites.
    Then,
    /// What it cites cannot be. That closes the branch, and its last fact is the supposition's
    /// opposite. Those before it are the last to hold inside the branch.
    Impossible,
    /// Closes the branches. Its facts hold in each of them, and also if none of them is the case.
    EitherWay,
}

/// The part that some cells play in a pattern, which decides how they are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Houses in which the pattern is found.
    Base,
    /// Houses through which it rules candidates out.
    Cover,
    /// Filled cells whose digits rule candidates out.
    Blocker,
    /// A cell or a house that cannot be completed, with the digit at fault, if there is one.
    DeadEnd,
    /// Candidates among which their digits have to be placed.
    Reserved,
    /// Any other candidates that make up the pattern.
    Pattern,
    Fin,
    /// A set of cells. Sets are lettered from 0.
    Set(usize),
    /// Candidates that are true or false together. 0 is the opposite of 1, and 2 of 3.
    Colour(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    pub look: Look,
    pub cells: CellSet,
    pub digits: DigitSet,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub claim: Claim,
    /// One sentence.
    pub text: String,
    pub facts: Vec<Fact>,
    /// The facts of earlier stages that it cites.
    pub because: Vec<Fact>,
    /// The rules that it cites.
    pub needs: Vec<Need>,
    /// What it adds to the picture, besides its facts.
    pub parts: Vec<Part>,
}

impl Stage {
    pub(super) fn new(claim: Claim, text: impl Into<String>) -> Self {
        let text = text.into();
        Self { claim, text, facts: vec![], because: vec![], needs: vec![], parts: vec![] }
    }

    pub(super) fn suppose(fact: Fact) -> Self {
        Self::new(Claim::Suppose, format!("Suppose that {fact}.")).finding([fact])
    }

    pub(super) fn otherwise(fact: Fact) -> Self {
        Self::new(Claim::Otherwise, format!("Now suppose instead that {fact}.")).finding([fact])
    }

    /// Opens the branch with this number, from 0, among those of one choice.
    pub(super) fn case(number: usize, fact: Fact) -> Self {
        if number == 0 { Self::suppose(fact) } else { Self::otherwise(fact) }
    }

    pub(super) fn finding(mut self, facts: impl IntoIterator<Item = Fact>) -> Self {
        self.facts.extend(facts);
        self
    }

    pub(super) fn removing(self, victims: &[Candidate]) -> Self {
        self.finding(victims.iter().copied().map(Fact::no))
    }

    pub(super) fn because(mut self, facts: impl IntoIterator<Item = Fact>) -> Self {
        self.because.extend(facts);
        self
    }

    pub(super) fn needing(mut self, needs: impl IntoIterator<Item = Need>) -> Self {
        self.needs.extend(needs);
        self
    }

    pub(super) fn showing(mut self, look: Look, cells: CellSet, digits: DigitSet) -> Self {
        self.parts.push(Part { look, cells, digits });
        self
    }

    pub(super) fn showing_cells(self, look: Look, cells: CellSet) -> Self {
        self.showing(look, cells, DigitSet::EMPTY)
    }

    pub(super) fn showing_group(self, look: Look, group: Group) -> Self {
        self.showing(look, group.cells, DigitSet::only(group.digit))
    }

    pub(super) fn showing_houses(mut self, look: Look, houses: &[House]) -> Self {
        for house in houses {
            self = self.showing_cells(look, house.cells());
        }
        self
    }
}
