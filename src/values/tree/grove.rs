//! How much room a run's trees and linked lists need, so that their nodes keep one size.

use std::collections::{BTreeMap, BTreeSet};

use super::forest::Forest;
use super::layout::{self, Layout};
use super::node::Face;
use crate::platform::Gather;
use crate::values::item::some_of;
use crate::values::plan::{Cast, Plan, RoleNumber};
use crate::values::{Snapshot, ViewKind};

/// Of large trees, only so many samples are laid out as come to this many nodes.
const MOST_NODES_MEASURED: usize = 60_000;
const FACES_SEEN: usize = 40;

#[derive(Default)]
pub struct Grove {
    chains: BTreeSet<RoleNumber>,
    /// Of the trees, and of the linked lists.
    rooms: [Room; 2],
}

#[derive(Default)]
pub struct Room {
    pub columns: f32,
    pub levels: f32,
    pub letters: usize,
    pub has_extras: bool,
    /// In how many samples its keys were in order, less those in which they were not.
    order: isize,
    /// The line on which each variable's list is drawn. Those that never meet share one.
    pub lanes: BTreeMap<RoleNumber, usize>,
}

impl Room {
    pub fn is_for_search(&self) -> bool {
        self.order > 0
    }
}

impl Grove {
    pub fn new(plan: &Plan, samples: &[Snapshot]) -> Self {
        let roles: Vec<_> =
            (0..plan.roles.len()).filter(|&it| plan.roles[it].suits(ViewKind::Tree)).collect();
        let mut grove = Self { chains: roles.iter().copied().gather(), ..Self::default() };
        if roles.is_empty() {
            return grove;
        }
        let casts: Vec<_> = samples.iter().map(|sample| plan.cast(sample)).collect();
        let mut most_nodes = 1;
        for &role in &roles {
            let having: Vec<_> = casts.iter().filter(|cast| cast.contains_key(&role)).collect();
            let mut has_links = false;
            for cast in some_of(&having, 8).chain(having.last()) {
                let forest = forest(plan, cast, &[role]);
                most_nodes = forest.nodes.len().max(most_nodes);
                has_links |= forest.nodes.iter().any(|node| !node.links.is_empty());
                if !is_linear(&forest) {
                    grove.chains.remove(&role);
                }
            }
            // It was never seen with a node, so it goes with the others.
            if !has_links && roles.iter().any(|other| !grove.chains.contains(other)) {
                grove.chains.remove(&role);
            }
        }
        for is_chain in [false, true] {
            let alike: Vec<_> =
                roles.iter().copied().filter(|&it| grove.is_chain(it) == is_chain).collect();
            let measured = some_of(&casts, MOST_NODES_MEASURED / most_nodes).chain(casts.last());
            grove.rooms[usize::from(is_chain)] =
                measure(plan, measured.map(|it| forest(plan, it, &alike)), is_chain);
        }
        grove
    }

    pub fn is_chain(&self, role: RoleNumber) -> bool {
        self.chains.contains(&role)
    }

    pub fn room(&self, role: RoleNumber) -> &Room {
        &self.rooms[usize::from(self.is_chain(role))]
    }

    pub fn title(&self, role: RoleNumber) -> &'static str {
        if self.is_chain(role) { "linked nodes" } else { "tree" }
    }
}

/// The nodes that `roles` hold, in all the calls under way.
pub fn forest<'a>(plan: &Plan, cast: &'a Cast<'a>, roles: &[RoleNumber]) -> Forest<'a> {
    let subjects =
        |&role: &RoleNumber| cast.get(&role).into_iter().flatten().map(move |it| (role, it));
    Forest::new(roles.iter().flat_map(subjects), &plan.species)
}

fn is_linear(forest: &Forest) -> bool {
    forest.nodes.iter().all(|node| {
        let mut onward = node.links.iter().filter(|link| !link.leads_back);
        onward.next().is_none_or(|link| link.is_field) && onward.next().is_none()
    })
}

fn measure<'a>(plan: &Plan, forests: impl Iterator<Item = Forest<'a>>, is_chain: bool) -> Room {
    let mut room = Room::default();
    // The columns and the levels, with pieces side by side and with pieces hung together.
    let mut sizes = [(0.0f32, 0.0f32); 2];
    let mut rivals = BTreeMap::<RoleNumber, BTreeSet<RoleNumber>>::new();
    for forest in forests {
        for (size, is_for_search) in sizes.iter_mut().zip([false, true]) {
            let layout = match is_chain {
                true => Layout::of_chains(&forest, &room.lanes, usize::MAX),
                false => Layout::of_trees(&forest, &plan.species, is_for_search),
            };
            *size = (size.0.max(layout.columns), size.1.max(layout.levels));
        }
        if forest.nodes.len() > forest.roots.len() {
            room.order += if layout::is_in_order(&forest, &plan.species) { 1 } else { -1 };
        }
        for node in some_of(&forest.nodes, FACES_SEEN) {
            let face = Face::of(node.record, &plan.species);
            room.letters = room.letters.max(face.label.chars().count());
            room.has_extras |= !face.extras.is_empty();
        }
        let heads = forest.roots.iter().map(|&root| forest.holders[forest.nodes[root].holder].role);
        let heads: BTreeSet<_> = heads.gather();
        for &head in &heads {
            rivals.entry(head).or_default().extend(&heads);
        }
    }
    (room.columns, room.levels) = sizes[usize::from(room.is_for_search())];
    for (role, rivals) in rivals.into_iter().filter(|_| is_chain) {
        let is_free = |lane: &usize| rivals.iter().all(|rival| room.lanes.get(rival) != Some(lane));
        let lane = (0..).find(is_free).unwrap_or(0);
        room.lanes.insert(role, lane);
        room.levels = room.levels.max(lane as f32 + 1.0);
    }
    room
}
