//! The four corners that unique, hidden and avoidable rectangles share, and the proofs about them.

use crate::sudoku::logic::techniques::{CONTINUE, Found, Search, each};
use crate::sudoku::logic::{
    Candidate, Claim, Deduction, Fact, Focus, Look, Need, Position, Stage, Technique, words,
};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, House, HouseKind};

pub struct Rectangle<'a> {
    pub position: &'a Position,
    pub corners: CellSet,
    pub digits: DigitSet,
    /// The corners that have an extra.
    pub roof: CellSet,
}

/// The rectangles that have `corner`, and could still end up with `digits` crosswise.
pub fn rectangles_at(position: &Position, corner: Cell, digits: [Digit; 2]) -> Vec<Rectangle<'_>> {
    let [same, other] = digits.map(|digit| position.places(digit) | position.holders(digit));
    let line = |kind| (corner.house(kind).cells() & other) - CellSet::only(corner);
    let in_box = |cell| corner.house(HouseKind::Box).cells().contains(cell);
    let mut rectangles = Vec::new();
    for beside in line(HouseKind::Row).iter() {
        for below in line(HouseKind::Column).iter().filter(|&it| in_box(it) != in_box(beside)) {
            let far = Cell::at(below.row(), beside.column());
            if same.contains(far) {
                let corners: CellSet = [corner, beside, below, far].into_iter().collect();
                let digits: DigitSet = digits.into_iter().collect();
                let roof = position.among(corners, !digits).map(|extra| extra.cell).collect();
                rectangles.push(Rectangle { position, corners, digits, roof });
            }
        }
    }
    rectangles
}

impl Rectangle<'_> {
    pub fn extras(&self) -> DigitSet {
        self.position.among(self.roof, !self.digits).map(|extra| extra.digit).collect()
    }

    pub fn holding_extra(&self, digit: Digit) -> CellSet {
        if self.digits.contains(digit) {
            CellSet::EMPTY
        } else {
            self.roof & self.position.places(digit)
        }
    }

    pub fn opposite(&self, corner: Cell) -> Cell {
        (self.corners - corner.peers() - CellSet::only(corner)).first().unwrap_or(corner)
    }

    pub fn both_ways(&self) -> impl Iterator<Item = (Digit, Digit)> {
        let digits = self.digits;
        digits.iter().filter_map(move |it| Some((it, (digits - DigitSet::only(it)).single()?)))
    }

    /// The houses that hold the whole roof, if that is two corners.
    pub fn shared_houses(&self) -> impl Iterator<Item = House> {
        House::all().filter(|it| self.roof.len() == 2 && (self.roof - it.cells()).is_empty())
    }

    /// Whether `houses` have no place for `digit` but the corners.
    pub fn confines(&self, houses: &[House], digit: Digit) -> bool {
        houses.iter().all(|&it| (self.position.places_in(it, digit) - self.corners).is_empty())
    }

    pub fn by_one_corner(&self, technique: Technique, name: &str, found: Found) -> Search {
        let victims: Vec<Candidate> = self.position.among(self.roof, self.digits).collect();
        let reason = format!("only {} can be anything else", words::few(self.roof));
        found(self.conclude(technique, name, &reason, Stage::new(Claim::Then, ""), victims))
    }

    pub fn by_one_extra(&self, technique: Technique, name: &str, found: Found) -> Search {
        let Some(extra) = self.extras().single().filter(|_| self.roof.len() > 1) else {
            return CONTINUE;
        };
        let victims = self.position.seeing_all(&self.roof.iter().collect::<Vec<_>>(), extra);
        if victims.is_empty() {
            return CONTINUE;
        }
        let reason = format!("the only way out is {extra} in {}", words::or(self.roof.iter()));
        let then = Stage::new(Claim::Then, "");
        found(self.conclude(technique, name, &reason, then, each(victims, extra).collect()))
    }

    /// `lost` in one of `victims` would close the rectangle, as `houses` keep `kept` to it.
    pub fn forced(
        &self,
        technique: Technique,
        name: &str,
        houses: &[House],
        kept: Digit,
        victims: CellSet,
        lost: Digit,
    ) -> Deduction {
        let reason = format!(
            "the {kept} of {} must be in a corner, and {lost} in {} would then leave no way out",
            words::houses(houses),
            words::or(victims.iter()),
        );
        let then = Stage::new(Claim::Then, "").needing(Need::placing(houses, kept));
        let then = then.showing_houses(Look::Base, houses);
        let mut step = self.conclude(technique, name, &reason, then, each(victims, lost).collect());
        let cases: Option<Vec<_>> =
            each(victims, lost).map(|it| self.closed_by(it, houses, kept)).collect();
        if let Some(cases) = cases {
            let text =
                format!("In {}, the {kept} can only go in the corners.", words::houses(houses));
            step.stages.pop();
            step.stages.push(Stage::new(Claim::Look, text).showing_houses(Look::Base, houses));
            step.stages.extend(cases.concat());
        }
        step
    }

    /// Follows `victim` round the rectangle, if every corner still has the digit that it would get.
    fn closed_by(&self, victim: Candidate, houses: &[House], kept: Digit) -> Option<[Stage; 3]> {
        let other = (self.digits - DigitSet::only(victim.digit)).single()?;
        let beside = each(self.corners & victim.cell.peers(), other);
        let forced: Vec<Candidate> =
            beside.chain([Candidate::new(self.opposite(victim.cell), victim.digit)]).collect();
        if !forced.iter().all(|it| self.position.places(it.digit).contains(it.cell)) {
            return None;
        }
        let facts = || forced.iter().copied().map(Fact::yes);
        let then = Stage::new(Claim::Then, format!("That forces {}.", words::and(&forced)));
        let then = then.needing(Need::placing(houses, kept)).needing(Need::filling(self.corners));
        let text =
            format!("But then no corner has another digit, so {} after all.", Fact::no(victim));
        let end = Stage::new(Claim::Impossible, text)
            .needing([Need::Rectangle(self.corners, self.digits)]);
        Some([
            Stage::suppose(Fact::yes(victim)),
            then.because([Fact::yes(victim)]).finding(facts()),
            end.because(facts().chain([Fact::yes(victim)])).removing(&[victim]),
        ])
    }

    /// Ends the proof with `then`, which says `reason`, and cites the rectangle besides its own needs.
    pub fn conclude(
        &self,
        technique: Technique,
        name: &str,
        reason: &str,
        then: Stage,
        victims: Vec<Candidate>,
    ) -> Deduction {
        let (corners, both) = (words::and(self.corners.iter()), words::and(self.digits.iter()));
        let loss = words::loss(&victims);
        let danger = format!(
            "If {corners} held only {both}, the two digits could be swapped, since none of the \
             cells is a clue."
        );
        let extras = self.position.among(self.roof, !self.digits);
        let escape = "That would be a second solution, and there is only one, so a corner must \
                      take one of its other candidates.";
        let then = then.needing([Need::Rectangle(self.corners, self.digits)]);
        let then = then.needing(Need::filling(self.corners & self.position.open()));
        let stages = vec![
            Stage::new(Claim::Look, danger).showing(Look::Pattern, self.corners, self.digits),
            extras.fold(Stage::new(Claim::Look, escape), |it, extra| {
                it.showing_group(Look::Fin, extra.into())
            }),
            Stage { text: format!("But {reason}, so {loss}."), ..then.removing(&victims) },
        ];
        let mut text = format!("{name}: only {both} in {corners} would give two solutions.");
        let rest = format!(" But {reason}, so {loss}.");
        text += &if text.len() + rest.len() <= words::LONGEST_TEXT {
            rest
        } else {
            format!(" So {loss}.")
        };
        Deduction::removing(technique, victims, Focus::Cells(self.corners), stages, text)
    }
}
