//! Base and cover sets, of which every fish is made.
//!
//! N base houses each need the digit. If N cover houses hold all their places, the base uses up
//! the cover's digits. Places outside the cover, or in two base houses, are fins.
//!
//! The search starts from a victim. Were it true, the base houses would be left with places that
//! do not overlap, and that fit in the N - 1 cover houses which the victim is not in.

use std::ops::ControlFlow;

use crate::platform::Orderable;
use crate::sudoku::{Cell, CellSet, House, HouseKind};

pub struct Fish {
    pub base: Vec<House>,
    pub cover: Vec<House>,
    /// The base's places, other than the fins.
    pub body: CellSet,
    pub fins: CellSet,
    pub victims: CellSet,
}

impl Fish {
    fn new(places: CellSet, base: &[House], cover: &[House]) -> Self {
        let (in_base, in_two_bases) = once_and_twice(base, places);
        let (in_cover, in_two_covers) = once_and_twice(cover, places);
        let fins = (in_base - in_cover) | in_two_bases;
        // A place of the base that is in two cover houses would use up both.
        let threatened = (in_cover - in_base) | in_two_covers;
        let victims = fins.iter().fold(threatened, |victims, fin| victims & fin.peers());
        let mut cover = cover.to_vec();
        cover.order();
        Self { base: base.to_vec(), cover, body: in_base - fins, fins, victims }
    }
}

/// The `places` that are in at least one of `houses`, and those in at least two.
fn once_and_twice(houses: &[House], places: CellSet) -> (CellSet, CellSet) {
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for house in houses {
        twice |= once & house.cells();
        once |= places & house.cells();
    }
    (once, twice)
}

/// A search for fish of one size that rule out one place.
pub struct Hunt<'a> {
    pub places: CellSet,
    pub victim: Cell,
    pub size: usize,
    pub base_kinds: &'a [HouseKind],
    pub cover_kinds: &'a [HouseKind],
}

type Visit<'a> = &'a mut dyn FnMut(Fish) -> ControlFlow<()>;

impl Hunt<'_> {
    pub fn run(&self, visit: Visit) -> ControlFlow<()> {
        let left = self.places - self.victim.peers() - CellSet::only(self.victim);
        let houses = House::all().filter(|house| self.base_kinds.contains(&house.kind()));
        let options: Vec<(House, CellSet)> =
            houses.map(|it| (it, it.cells() & left)).filter(|it| !it.1.is_empty()).collect();
        self.choose_base(&options, &mut Vec::new(), CellSet::EMPTY, visit)
    }

    fn choose_base(
        &self,
        options: &[(House, CellSet)],
        base: &mut Vec<House>,
        body: CellSet,
        visit: Visit,
    ) -> ControlFlow<()> {
        if self.too_scattered(body) {
            return ControlFlow::Continue(());
        }
        if base.len() == self.size {
            return self.choose_cover(base, &mut Vec::new(), body, visit);
        }
        for (index, &(house, places)) in options.iter().enumerate() {
            if (places & body).is_empty() {
                base.push(house);
                self.choose_base(&options[index + 1..], base, body | places, visit)?;
                base.pop();
            }
        }
        ControlFlow::Continue(())
    }

    /// Places that do not see each other need a cover house each.
    fn too_scattered(&self, mut body: CellSet) -> bool {
        for _ in 1..self.size {
            let Some(cell) = body.first() else { break };
            body -= cell.peers() | CellSet::only(cell);
        }
        !body.is_empty()
    }

    fn choose_cover(
        &self,
        base: &[House],
        cover: &mut Vec<House>,
        uncovered: CellSet,
        visit: Visit,
    ) -> ControlFlow<()> {
        let is_last = cover.len() + 1 == self.size;
        let cell = match uncovered.first() {
            Some(cell) if !is_last => cell,
            None if is_last => self.victim,
            _ => return ControlFlow::Continue(()),
        };
        for house in self.cover_kinds.iter().map(|&kind| cell.house(kind)) {
            if base.contains(&house) {
                continue;
            }
            cover.push(house);
            if is_last {
                visit(Fish::new(self.places, base, cover))?;
            } else {
                self.choose_cover(base, cover, uncovered - house.cells(), visit)?;
            }
            cover.pop();
        }
        ControlFlow::Continue(())
    }
}
