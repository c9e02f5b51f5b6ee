//! Colouring. Where a house has two places for a digit, exactly one is true, so they get opposite
//! colours. In a cluster of such houses, all of one colour are true, and all of the other false.

use super::{CONTINUE, Found, Search, each};
use crate::sudoku::logic::machinery::colours::{Cluster, clusters, seeing_any};
use crate::sudoku::logic::{
    Candidate, Claim, Deduction, Fact, Focus, Group, Look, Need, Position, Stage, Technique, words,
};
use crate::sudoku::{Cell, CellSet, Digit, House, HouseKind};

pub fn simple(position: &Position, found: Found) -> Search {
    for digit in Digit::all() {
        for [a, b] in colours(position, digit) {
            let (a, b) = (Colour::new(position, digit, a, 0), Colour::new(position, digit, b, 1));
            let trapped = (position.places(digit) & a.seen & b.seen) - a.cells - b.cells;
            // Two cells alone are pointing or claiming.
            if !trapped.is_empty() && a.cells.len() + b.cells.len() > 2 {
                found(trap(Technique::SimpleColoring, &[a, b], trapped))?;
            }
            for (own, opposite) in [(a, b), (b, a)] {
                if !(own.cells & own.seen).is_empty() {
                    found(wrap(own, opposite))?;
                }
            }
        }
    }
    CONTINUE
}

pub fn multi(position: &Position, found: Found) -> Search {
    for digit in Digit::all() {
        let all = colours(position, digit);
        let either_way: Vec<Cluster> = all.iter().flat_map(|&[a, b]| [[a, b], [b, a]]).collect();
        for (first, &[a, b]) in either_way.iter().enumerate() {
            let (a, b) = (Colour::new(position, digit, a, 0), Colour::new(position, digit, b, 1));
            for (second, &[c, d]) in either_way.iter().enumerate() {
                if first / 2 == second / 2 || (b.seen & c).is_empty() {
                    continue;
                }
                let c = Colour::new(position, digit, c, 2);
                let d = Colour::new(position, digit, d, 3);
                let trapped = position.places(digit) & a.seen & d.seen;
                if !(b.seen & d.cells).is_empty() {
                    found(squeeze([a, b, c, d]))?;
                } else if !trapped.is_empty() {
                    found(trap(Technique::MultiColoring, &[a, b, c, d], trapped))?;
                }
            }
        }
    }
    CONTINUE
}

fn colours(position: &Position, digit: Digit) -> Vec<Cluster> {
    let partners = |cell: Cell| {
        let pairs = HouseKind::ALL.map(|kind| position.two_places(cell.house(kind), digit));
        pairs.into_iter().flatten().flatten().collect()
    };
    clusters(position.places(digit), &partners)
}

#[derive(Clone, Copy)]
struct Colour<'a> {
    position: &'a Position,
    digit: Digit,
    cells: CellSet,
    /// The cells that see one of its cells.
    seen: CellSet,
    number: usize,
}

impl<'a> Colour<'a> {
    fn new(position: &'a Position, digit: Digit, cells: CellSet, number: usize) -> Self {
        Self { position, digit, cells, seen: seeing_any(cells), number }
    }

    fn name(self) -> &'static str {
        words::colour(self.number)
    }

    /// That some cell of this colour holds the digit.
    fn any(self) -> Fact {
        Fact::yes(Group::new(self.cells, self.digit))
    }

    fn none(self) -> Fact {
        Fact::no(Group::new(self.cells, self.digit))
    }

    fn all(self) -> impl Iterator<Item = Fact> {
        each(self.cells, self.digit).map(Fact::yes)
    }

    /// That those of its cells which are among `cells` hold the digit.
    fn all_among(self, cells: CellSet) -> impl Iterator<Item = Fact> {
        each(self.cells & cells, self.digit).map(Fact::yes)
    }

    /// The houses with two places that tie its cluster together.
    fn needs(self) -> impl Iterator<Item = Need> {
        let ties = move |house: &House| {
            self.position.two_places(*house, self.digit).is_some()
                && !(house.cells() & self.cells).is_empty()
        };
        House::all().filter(ties).map(move |house| Need::Place(house, self.digit))
    }

    fn introduce(self, opposite: Self) -> Stage {
        let (digit, own, other) = (self.digit, self.name(), opposite.name());
        let text = format!(
            "Where a house has just two places for {digit}, colour one {own} and the other \
             {other}: then either all the {own} cells are {digit}, or all the {other} ones."
        );
        let stage = Stage::new(Claim::Look, text);
        let stage = stage.showing_group(Look::Colour(self.number), self.any().group);
        stage.showing_group(Look::Colour(opposite.number), opposite.any().group)
    }

    /// Supposes that one of its cells is true, and so all.
    fn suppose(self) -> [Stage; 2] {
        let (name, digit) = (self.name(), self.digit);
        let suppose =
            Stage::new(Claim::Suppose, format!("Suppose that any {name} cell is {digit}."));
        let then = Stage::new(Claim::Then, format!("Then every {name} cell is {digit}."));
        [
            suppose.finding([self.any()]),
            then.because([self.any()]).needing(self.needs()).finding(self.all()),
        ]
    }

    /// Supposes instead that none of its cells is true, and so all of the `opposite` ones.
    fn otherwise(self, opposite: Self) -> [Stage; 2] {
        let (name, other, digit) = (self.name(), opposite.name(), self.digit);
        let text = format!("Now suppose instead that no {name} cell is {digit}.");
        let then = Stage::new(Claim::Then, format!("Then every {other} cell is {digit}."));
        [
            Stage::new(Claim::Otherwise, text).finding([self.none()]),
            then.because([self.none()]).needing(self.needs()).finding(opposite.all()),
        ]
    }

    /// The step that removes this colour, for the reason that `stages` have come to.
    fn refuted(self, technique: Technique, stages: Vec<Stage>, text: String) -> Deduction {
        let victims = each(self.cells, self.digit).collect();
        Deduction::removing(technique, victims, Focus::Cells(self.cells), stages, text)
    }
}

/// The first colour or the last is true, and the `trapped` cells see both.
fn trap(technique: Technique, colours: &[Colour], trapped: CellSet) -> Deduction {
    let (a, b, last) = (colours[0], colours[1], colours[colours.len() - 1]);
    let victims: Vec<Candidate> = each(trapped, a.digit).collect();
    let (digit, loss) = (a.digit, words::loss(&victims));
    let mut stages: Vec<Stage> = colours.chunks(2).map(|pair| pair[0].introduce(pair[1])).collect();
    stages.extend(a.suppose());
    stages.extend(a.otherwise(b));
    if let &[_, _, c, d] = colours {
        let (b_name, c_name, d_name) = (b.name(), c.name(), d.name());
        let text = format!(
            "One of those {b_name} cells sees a cell that is {c_name}, so {c_name} is false and \
             every {d_name} cell is {digit}."
        );
        let then = Stage::new(Claim::Then, text).because(b.all_among(c.seen)).needing(c.needs());
        stages.push(then.finding(d.all()));
    }
    let both = format!("{} and {}", a.name(), last.name());
    let text = format!("Either way a cell that sees both {both} sees a true {digit}, so {loss}.");
    stages.push(Stage::new(Claim::EitherWay, text).removing(&victims));
    let text = format!(
        "{}: all the {} cells are {digit}, or all the {} ones. A cell that sees both colours \
         cannot be, so {loss}.",
        if colours.len() == 2 { "Color trap" } else { "Multi-coloring" },
        a.name(),
        last.name(),
    );
    Deduction::removing(technique, victims, Focus::Cells(a.cells | b.cells), stages, text)
}

/// Two cells of one colour see each other.
fn wrap(own: Colour, opposite: Colour) -> Deduction {
    let (name, digit) = (own.name(), own.digit);
    let clashing = own.cells & own.seen;
    let first = clashing.first().unwrap_or(Cell::FIRST);
    let second = (clashing & first.peers()).first().unwrap_or(first);
    let mut stages = vec![own.introduce(opposite)];
    stages.extend(own.suppose());
    let reason = format!("{first} and {second} see each other, so no {name} cell is {digit}");
    let both = [first, second].map(|cell| Fact::yes(Candidate::new(cell, digit)));
    let end = Stage::new(Claim::Impossible, format!("But {reason}."));
    stages.push(end.because(both).finding([own.none()]));
    let text = format!("Color wrap: the {name} cells are all {digit}, or none is. But {reason}.");
    own.refuted(Technique::SimpleColoring, stages, text)
}

/// The second colour sees both colours of the other cluster.
fn squeeze([a, b, c, d]: [Colour; 4]) -> Deduction {
    let (name, digit) = (b.name(), b.digit);
    let mut stages = vec![a.introduce(b), c.introduce(d)];
    stages.extend(b.suppose());
    let reason = format!(
        "they see both {} and {}, one of which is true, so no {name} cell is {digit}",
        c.name(),
        d.name(),
    );
    let end = Stage::new(Claim::Impossible, format!("But {reason}."));
    let seeing = b.all_among(c.seen | d.seen);
    stages.push(end.because(seeing).needing(c.needs()).finding([b.none()]));
    let text =
        format!("Multi-coloring: the {name} cells are all {digit}, or none is. But {reason}.");
    b.refuted(Technique::MultiColoring, stages, text)
}
