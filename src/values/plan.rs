//! What holds for the pictures throughout a run: each variable's view, and what is shown with what.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::graph::{self, Graph, Reading};
use super::profile::Profile;
use super::subject::{self, Subject};
use super::tree::{Grove, Species};
use super::{Snapshot, ViewKind, seating, suggest};
use crate::scene::flag::one_of;
use crate::{Error, Result};

/// The views that the user has asked for, by the name of a variable, a field or a reference.
pub type Choices = BTreeMap<String, ViewKind>;
/// An index into `Plan::roles`.
pub type RoleNumber = usize;

/// Variables that come later than so many others get no picture.
const MOST_ROLES: usize = 400;

/// The part that the variables of one name, in one function, play on the stage.
pub struct Role {
    pub profile: Profile,
    usual: ViewKind,
    /// If it can be read as a graph.
    pub graph: Option<Graph>,
    /// The graphs for whose nodes it keeps something.
    pub hosts: Vec<RoleNumber>,
}

pub struct Plan {
    pub(super) roles: Vec<Role>,
    pub(super) species: Species,
    pub(super) grove: Grove,
    numbers: HashMap<(Arc<str>, String), RoleNumber>,
}

/// What a snapshot has for each role, from the outermost call's to the innermost's.
pub type Cast<'a> = BTreeMap<RoleNumber, Vec<Subject<'a>>>;

impl Plan {
    /// `samples` are in order: every step of a short run, or a few hundred of a long one.
    pub fn new(samples: &[Snapshot]) -> Self {
        let species = Species::new(samples);
        let (mut numbers, mut profiles) = (HashMap::new(), Vec::new());
        for (sample, snapshot) in samples.iter().enumerate() {
            for subject in subject::all(snapshot, &species) {
                let key = (subject.thing.function.clone(), subject.name.clone());
                if profiles.len() < MOST_ROLES && !numbers.contains_key(&key) {
                    numbers.insert(key.clone(), profiles.len());
                    profiles.push(Profile::new(&subject));
                }
                if let Some(&number) = numbers.get(&key) {
                    profiles[number].observe(&subject, sample, &species);
                }
            }
        }
        profiles.iter_mut().for_each(Profile::finish);
        let readings: Vec<_> = profiles.iter().map(Reading::of).collect();
        let kinds = suggest::kinds(&mut profiles, &readings);

        let role = |((profile, reading), usual): ((Profile, Option<Reading>), ViewKind)| {
            let graph = reading.map(|reading| Graph::new(reading, &profile));
            Role { profile, usual, graph, hosts: Vec::new() }
        };
        let mut roles: Vec<_> = profiles.into_iter().zip(readings).zip(kinds).map(role).collect();
        for number in 0..roles.len() {
            let is_host =
                |&host: &RoleNumber| host != number && graph::carries(&roles[host], &roles[number]);
            roles[number].hosts = (0..roles.len()).filter(is_host).collect();
        }
        let mut plan = Self { roles, species, grove: Grove::default(), numbers };
        plan.grove = Grove::new(&plan, samples);
        plan
    }

    /// Each name on the stage, and its view. What is shown on a graph's nodes has the view `graph`.
    pub fn views(&self, now: &Snapshot, choices: &Choices) -> Vec<(String, ViewKind)> {
        let (cast, kinds) = (self.cast(now), self.kinds(choices));
        let seats = seating::seats(self, &kinds, choices);
        let mut views: Vec<(String, ViewKind)> = Vec::new();
        for exhibit in seats.iter().filter_map(|seat| seat.occupant(&cast)) {
            for &role in exhibit.roles.iter().chain(&exhibit.guests) {
                let name = &self.roles[role].profile.name;
                if cast.contains_key(&role) && views.iter().all(|(other, _)| other != name) {
                    views.push((name.clone(), kinds[role]));
                }
            }
        }
        views
    }

    /// Refuses a view that cannot show the value called `name`.
    pub fn check(&self, name: &str, kind: ViewKind) -> Result {
        let named: Vec<_> =
            self.roles.iter().filter(|role| role.nearness(name).is_some()).collect();
        let Some(first) = named.first() else {
            let names = self
                .roles
                .iter()
                .flat_map(|role| role.profile.aliases.iter().chain([&role.profile.name]));
            return Err(Error::unknown("variable", name, names.map(String::as_str)));
        };
        let Some(needs) = first.objection(kind).filter(|_| named.iter().all(|it| !it.suits(kind)))
        else {
            return Ok(());
        };
        let suited =
            ViewKind::ALL.into_iter().filter(|&kind| named.iter().any(|it| it.suits(kind)));
        let suited = one_of(&suited.map(ViewKind::name).collect::<Vec<_>>());
        Err(Error::new(format!(
            "the view {kind} needs {needs}, which '{name}' is not. It can be {suited}"
        )))
    }

    /// A view for the value called `name`, if it would otherwise have none.
    pub fn last_resort(&self, name: &str) -> Option<ViewKind> {
        let named = self.roles.iter().zip(self.kinds(&Choices::new()));
        let mut named = named.filter(|(role, _)| role.nearness(name).is_some()).peekable();
        let has_cells = named.peek()?.0.suits(ViewKind::Cells);
        let kind = if has_cells { ViewKind::Cells } else { ViewKind::Text };
        named.all(|(_, kind)| kind == ViewKind::Hidden).then_some(kind)
    }

    pub(super) fn cast<'a>(&self, snapshot: &'a Snapshot) -> Cast<'a> {
        let mut cast = Cast::new();
        for subject in subject::all(snapshot, &self.species) {
            if let Some(&role) =
                self.numbers.get(&(subject.thing.function.clone(), subject.name.clone()))
            {
                cast.entry(role).or_default().push(subject);
            }
        }
        cast
    }

    /// The view of each role.
    pub(super) fn kinds(&self, choices: &Choices) -> Vec<ViewKind> {
        let alone: Vec<_> =
            self.roles.iter().map(|it| it.chosen(choices).unwrap_or(it.usual)).collect();
        let kind = |(number, role): (RoleNumber, &Role)| {
            let hosts = role.hosts.iter().filter(|&&host| alone[host] == ViewKind::Graph);
            let hosts: Vec<_> = hosts.map(|&host| &self.roles[host].profile.samples).collect();
            let is_carried = |sample: &&usize| hosts.iter().any(|host| host.contains(sample));
            let samples = &role.profile.samples;
            match role.chosen(choices) {
                _ if role.graph.is_some() => alone[number],
                Some(ViewKind::Graph) if hosts.is_empty() => role.usual,
                // One that outlives its graph for long needs a place of its own.
                None if samples.iter().filter(is_carried).count() * 10 > samples.len() * 8 => {
                    ViewKind::Graph
                }
                _ => alone[number],
            }
        };
        self.roles.iter().enumerate().map(kind).collect()
    }
}

impl Role {
    pub fn chosen(&self, choices: &Choices) -> Option<ViewKind> {
        let suited = choices.iter().filter(|(_, kind)| self.suits(**kind));
        let named = suited.filter_map(|(name, &kind)| Some((self.nearness(name)?, kind)));
        named.max_by_key(|&(nearness, _)| nearness).map(|(_, kind)| kind)
    }

    /// How exactly `name` names it, if at all.
    fn nearness(&self, name: &str) -> Option<Reverse<usize>> {
        let own = &self.profile.name;
        let field = name.strip_prefix("self.").unwrap_or(name);
        let ways = [
            own == name,
            own.strip_suffix(field).is_some_and(|rest| rest.ends_with('.')),
            self.profile.aliases.contains(name),
            own.strip_prefix(name).is_some_and(|rest| rest.starts_with('.')),
        ];
        ways.iter().position(|&is_so| is_so).map(Reverse)
    }

    fn objection(&self, kind: ViewKind) -> Option<&'static str> {
        let reading = self.graph.as_ref().map(|graph| &graph.reading);
        suggest::objection(&self.profile, reading, !self.hosts.is_empty(), kind)
    }

    pub fn suits(&self, kind: ViewKind) -> bool {
        self.objection(kind).is_none()
    }
}

/// Of the variables that play one role, the one to show: the innermost that the call can get at.
pub fn foremost<'a, 'b>(subjects: &'b [Subject<'a>]) -> Option<&'b Subject<'a>> {
    subjects.iter().rfind(|subject| subject.is_in_reach()).or(subjects.last())
}
