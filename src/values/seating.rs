//! Gives each picture a place for the whole run, so that none moves as variables come and go.
//!
//! Pictures that never meet take turns in one seat. Rows of cells lie in shelves at the bottom, and
//! the others share the room above.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::card::TITLE_HEIGHT;
use super::plan::{Cast, Choices, Plan, RoleNumber};
use super::tiling::{self, Tile};
use super::{ViewKind, cells};
use crate::platform::{Gather, Orderable};
use crate::{Rect, Size};

/// More pictures than this would be too small to see.
const MOST_SEATS: usize = 7;
const MOST_LARGE_SEATS: usize = 4;
const GAP: f32 = 8.0;
const SMALLEST_LARGE: Size = Size::new(110, 84);
const LOWEST_SHELF: f32 = 50.0;
/// The most of the stage that shelves take from the pictures above them.
const SHELVES_SHARE: f32 = 0.5;

/// One picture.
pub struct Exhibit {
    pub kind: ViewKind,
    /// There is one, but all trees are shown together, and so are all linked lists.
    pub roles: Vec<RoleNumber>,
    /// What is shown on a graph's nodes.
    pub guests: Vec<RoleNumber>,
    /// Whether the user asked for it, and how much the program used it.
    rank: (bool, usize),
}

pub struct Seat {
    pub exhibits: Vec<Exhibit>,
    /// Whether some of them are there at once.
    pub is_shared: bool,
    samples: BTreeSet<usize>,
}

impl Exhibit {
    fn is_row(&self) -> bool {
        matches!(self.kind, ViewKind::Cells | ViewKind::Text)
    }
}

impl Seat {
    /// Where several are there at once, the one that the innermost call has most to do with.
    pub fn occupant(&self, cast: &Cast) -> Option<&Exhibit> {
        let claim = |exhibit: &Exhibit| {
            let subjects = exhibit.roles.iter().filter_map(|role| cast.get(role)).flatten();
            subjects.map(|it| (it.is_in_reach(), exhibit.rank.0, it.thing.serial)).max()
        };
        let claims = self.exhibits.iter().filter_map(|it| Some((claim(it)?, it)));
        claims.max_by_key(|&(claim, _)| claim).map(|(_, exhibit)| exhibit)
    }

    fn is_row(&self) -> bool {
        self.exhibits[0].is_row()
    }
}

/// The most important come first.
pub fn seats(plan: &Plan, kinds: &[ViewKind], choices: &Choices) -> Vec<Seat> {
    let mut seats: Vec<Seat> = Vec::new();
    for exhibit in exhibits(plan, kinds, choices) {
        let profiles = exhibit.roles.iter().map(|&role| &plan.roles[role].profile);
        let samples: BTreeSet<_> = profiles.flat_map(|it| &it.samples).copied().gather();
        let alike = seats.iter().enumerate().filter(|(_, seat)| seat.is_row() == exhibit.is_row());
        let is_full = (seats.len() >= MOST_SEATS && alike.clone().count() > 0)
            || (!exhibit.is_row() && alike.clone().count() >= MOST_LARGE_SEATS);
        let free = alike.clone().find(|(_, seat)| seat.samples.is_disjoint(&samples));
        match free.or(alike.clone().next_back().filter(|_| is_full)).map(|(number, _)| number) {
            Some(number) => {
                seats[number].is_shared |= !seats[number].samples.is_disjoint(&samples);
                seats[number].samples.extend(samples);
                seats[number].exhibits.push(exhibit);
            }
            None => seats.push(Seat { exhibits: vec![exhibit], is_shared: false, samples }),
        }
    }
    seats
}

fn exhibits(plan: &Plan, kinds: &[ViewKind], choices: &Choices) -> Vec<Exhibit> {
    let mut exhibits: Vec<Exhibit> = Vec::new();
    for (number, (role, &kind)) in plan.roles.iter().zip(kinds).enumerate() {
        if kind == ViewKind::Hidden || (kind == ViewKind::Graph && role.graph.is_none()) {
            continue;
        }
        let is_guest = |&guest: &RoleNumber| {
            kind == ViewKind::Graph
                && kinds[guest] != ViewKind::Hidden
                && plan.roles[guest].hosts.contains(&number)
        };
        let guests = (0..kinds.len()).filter(is_guest).collect();
        let rank = (role.chosen(choices).is_some(), role.profile.uses);
        let is_company = |other: &&mut Exhibit| {
            [kind, other.kind] == [ViewKind::Tree; 2]
                && plan.grove.is_chain(other.roles[0]) == plan.grove.is_chain(number)
        };
        match exhibits.iter_mut().find(is_company) {
            Some(company) => {
                company.roles.push(number);
                company.rank = company.rank.max(rank);
            }
            None => exhibits.push(Exhibit { kind, roles: vec![number], guests, rank }),
        }
    }
    let is_diagram = |it: &Exhibit| matches!(it.kind, ViewKind::Graph | ViewKind::Tree);
    exhibits.order_by_key(|it| Reverse((it.rank.0, is_diagram(it), it.rank.1)));
    exhibits
}

/// A place for each of the first seats: as many as can be made out in `area`.
pub fn places(plan: &Plan, seats: &[Seat], area: Rect) -> Vec<Rect> {
    let is_roomy = |(seat, place): (&Seat, &Rect)| match seat.is_row() {
        true => place.height >= LOWEST_SHELF,
        false => {
            place.width >= SMALLEST_LARGE.width as f32
                && place.height >= SMALLEST_LARGE.height as f32
        }
    };
    let mut tries = (1..=seats.len()).rev().map(|count| arrange(plan, &seats[..count], area));
    tries
        .find(|places| places.len() == 1 || seats.iter().zip(places).all(is_roomy))
        .unwrap_or_default()
}

fn arrange(plan: &Plan, seats: &[Seat], area: Rect) -> Vec<Rect> {
    // On the stage they stand in the order of their making, whatever the user picks.
    let mut order: Vec<_> = (0..seats.len()).collect();
    order.order_by_key(|&seat| seats[seat].exhibits.iter().map(|it| it.roles[0]).min());
    let (rows, large): (Vec<_>, Vec<_>) = order.iter().partition(|&&seat| seats[seat].is_row());
    let mut places = vec![Rect::default(); seats.len()];

    let shelves = shelves(plan, seats, &rows, area.width);
    let wanted: f32 = shelves.iter().map(|shelf| shelf.height + GAP).sum();
    let room = if large.is_empty() { area.height + GAP } else { area.height * SHELVES_SHARE };
    let stretch = (room / wanted.max(1.0)).min(if large.is_empty() { 1.7 } else { 1.0 });
    let mut y = if large.is_empty() { area.y } else { area.bottom() + GAP - wanted * stretch };
    let above = Rect { height: (y - GAP - area.y).max(0.0), ..area };
    for shelf in shelves {
        let (mut x, height) = (area.x, (shelf.height + GAP) * stretch - GAP);
        for (seat, width) in shelf.seats {
            places[seat] = Rect::new(x, y, width, height);
            x += width + GAP;
        }
        y += height + GAP;
    }
    share(plan, seats, large, above, &mut places);
    places
}

struct Shelf {
    /// Each with its width.
    seats: Vec<(usize, f32)>,
    height: f32,
}

fn shelves(plan: &Plan, seats: &[Seat], rows: &[usize], width: f32) -> Vec<Shelf> {
    let wants = |seat: usize| {
        let want = |it: &Exhibit| cells::Want::new(&plan.roles[it.roles[0]].profile, it.kind);
        seats[seat].exhibits.iter().map(want)
    };
    let mut shelves: Vec<Shelf> = Vec::new();
    let used = |shelf: &Shelf| shelf.seats.iter().map(|(_, width)| width + GAP).sum::<f32>();
    for &seat in rows {
        let wanted = wants(seat).map(|want| want.width()).fold(0.0, f32::max).min(width);
        match shelves.last_mut().filter(|shelf| used(shelf) + wanted <= width) {
            Some(shelf) => shelf.seats.push((seat, wanted)),
            None => shelves.push(Shelf { seats: vec![(seat, wanted)], height: 0.0 }),
        }
    }
    for shelf in &mut shelves {
        let spare = (width + GAP - used(shelf)) / shelf.seats.len() as f32;
        for (seat, width) in &mut shelf.seats {
            *width += spare;
            let heights = wants(*seat).map(|want| TITLE_HEIGHT + want.height(*width));
            shelf.height = heights.fold(shelf.height, f32::max);
        }
    }
    shelves
}

/// Shares `area` out among the `large` seats. A graph, a tree or a table gets more than its helpers.
fn share(plan: &Plan, seats: &[Seat], mut large: Vec<usize>, mut area: Rect, places: &mut [Rect]) {
    const LEADING_SHARE: f32 = 0.64;
    let leads = |seat: usize| {
        let is_leading =
            |it: &Exhibit| matches!(it.kind, ViewKind::Graph | ViewKind::Tree | ViewKind::Table);
        seats[seat].exhibits.iter().any(is_leading)
    };
    let leaders: Vec<_> = large.iter().copied().filter(|&seat| leads(seat)).collect();
    if let ([leader], 2..) = (&leaders[..], large.len()) {
        let is_wide = area.width > area.height * 1.25;
        (places[*leader], area) = match is_wide {
            true => area.split_left(area.width * LEADING_SHARE),
            false => area.split_top(area.height * LEADING_SHARE),
        };
        area = if is_wide { area.split_left(GAP).1 } else { area.split_top(GAP).1 };
        large.retain(|seat| seat != leader);
    }
    let tile = |&seat: &usize| {
        let exhibit = &seats[seat].exhibits[0];
        let profile = &plan.roles[exhibit.roles[0]].profile;
        let side = |cells: usize| cells.clamp(2, 40) as u32 + 1;
        let size = Size::new(side(profile.longest_row), side(profile.longest));
        Tile { size, stretches: exhibit.kind != ViewKind::Table }
    };
    let cells = tiling::cells(&large.iter().map(tile).collect::<Vec<_>>(), area, 0.0);
    // Tiles stop growing at a height that suits them, and cards fill the stage.
    let stretch = area.height / cells.last().map_or(1.0, |last| last.bottom() - area.y);
    for (&seat, cell) in large.iter().zip(&cells) {
        let is_alone = cells.iter().filter(|other| other.y == cell.y).count() == 1;
        let Rect { x, width, .. } = if is_alone { area } else { *cell };
        places[seat] =
            Rect::new(x, area.y + (cell.y - area.y) * stretch, width, cell.height * stretch);
    }
}
