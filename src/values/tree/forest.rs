//! The nodes that several variables hold, each once, joined into pieces.

use std::collections::{HashMap, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::node::{Link, NodeNumber, links_in, links_of, main_field};
use super::species::Species;
use crate::platform::Orderable;
use crate::values::plan::RoleNumber;
use crate::values::subject::Subject;
use crate::values::{Identity, Path, Value};

pub const MOST_NODES: usize = 2500;

/// Tells a node from all others, from one step to the next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum NodeName {
    Boxed(Identity),
    /// One with no box of its own goes by its label, and by how many had that before it.
    Labelled(u64, usize),
}

pub struct Node<'a> {
    pub name: NodeName,
    pub record: &'a Value,
    pub links: Vec<Link<'a>>,
    /// The holder through which it was found, and the node and the link before it on that way.
    pub holder: usize,
    found_by: (Option<NodeNumber>, usize),
    /// The node that it is drawn under, and the link from there.
    pub parent: Option<(NodeNumber, usize)>,
}

pub struct Holder<'a> {
    pub role: RoleNumber,
    pub subject: &'a Subject<'a>,
    /// There is one, unless it is a list of nodes.
    pub links: Vec<Link<'a>>,
}

/// Where a path into a holder ends.
pub enum Spot {
    /// At a node, or in its data.
    Node(NodeNumber),
    /// At one of a node's links.
    Link(NodeNumber, usize),
    /// At a holder's own link, which is empty.
    Nowhere,
}

#[derive(Default)]
pub struct Forest<'a> {
    pub holders: Vec<Holder<'a>>,
    pub nodes: Vec<Node<'a>>,
    /// The top of each piece.
    pub roots: Vec<NodeNumber>,
    pub is_cut: bool,
    pub numbers: HashMap<NodeName, NodeNumber>,
    namesakes: HashMap<u64, usize>,
}

impl<'a> Forest<'a> {
    pub fn new(
        subjects: impl Iterator<Item = (RoleNumber, &'a Subject<'a>)>,
        species: &Species,
    ) -> Self {
        let holder = |(role, subject): (_, &'a Subject<'a>)| {
            let links = links_in(subject.wrapped, subject.path[..subject.outside].to_vec());
            Holder { role, subject, links }
        };
        let mut forest = Self { holders: subjects.map(holder).collect(), ..Self::default() };
        forest.holders.order_by_key(|holder| holder.subject.thing.serial);
        // Of a node that several share, a copy that is only last seen must not be the one shown.
        let mut order: Vec<_> = (0..forest.holders.len()).collect();
        order.order_by_key(|&holder| forest.holders[holder].subject.thing.is_last_seen);
        for holder in order {
            forest.gather(holder, species);
        }
        let of_nodes = forest.nodes.iter_mut().flat_map(|node| &mut node.links);
        for link in of_nodes.chain(forest.holders.iter_mut().flat_map(|holder| &mut holder.links)) {
            let known = link.identity.and_then(|it| forest.numbers.get(&NodeName::Boxed(it)));
            link.target = link.target.or(known.copied());
        }
        forest.drop_outdated_links();
        forest.join();
        forest
    }

    fn links_mut(&mut self, holder: usize, node: Option<NodeNumber>) -> &mut Vec<Link<'a>> {
        match node {
            Some(node) => &mut self.nodes[node].links,
            None => &mut self.holders[holder].links,
        }
    }

    /// Adds the nodes of one holder, level by level.
    fn gather(&mut self, holder: usize, species: &Species) {
        let earlier = self.nodes.len();
        let mut unread = VecDeque::from([None]);
        while let Some(from) = unread.pop_front() {
            for index in 0..self.links_mut(holder, from).len() {
                let link = &self.links_mut(holder, from)[index];
                let (Some(record), identity, key) = (link.value, link.identity, link.label.clone())
                else {
                    continue;
                };
                let known = match identity {
                    Some(identity) => self.numbers.get(&NodeName::Boxed(identity)).copied(),
                    // A printed reference to a node is a copy of it.
                    None if from.is_none() => {
                        self.nodes[..earlier].iter().position(|it| it.record.is_same(record))
                    }
                    None => None,
                };
                // Through one pointer a node may be out of sight, and not through another.
                let is_news = |&known: &NodeNumber| {
                    self.nodes[known].record.shape().is_none() && record.shape().is_some()
                };
                let number = known.unwrap_or(self.nodes.len());
                if number >= MOST_NODES {
                    self.is_cut = true;
                    continue;
                }
                if known.as_ref().is_none_or(is_news) {
                    let name = identity.map_or_else(
                        || self.name_by_label(record, from, &key, species),
                        NodeName::Boxed,
                    );
                    let links = links_of(record, species);
                    let node =
                        Node { name, record, links, holder, found_by: (from, index), parent: None };
                    self.nodes.splice(number..self.nodes.len().min(number + 1), [node]);
                    self.numbers.insert(name, number);
                    unread.push_back(Some(number));
                }
                self.links_mut(holder, from)[index].target = Some(number);
            }
        }
    }

    fn name_by_label(
        &mut self,
        record: &Value,
        from: Option<NodeNumber>,
        key: &str,
        species: &Species,
    ) -> NodeName {
        let mut hasher = DefaultHasher::new();
        match main_field(record, species).filter(|_| key.is_empty()) {
            Some(main) => main.label().hash(&mut hasher),
            None => (from.map(|from| self.nodes[from].name), key).hash(&mut hasher),
        }
        let namesakes = self.namesakes.entry(hasher.finish()).or_default();
        *namesakes += 1;
        NodeName::Labelled(hasher.finish(), *namesakes)
    }

    /// A node that is only last seen has lost the child that a current node now has.
    fn drop_outdated_links(&mut self) {
        let is_last_seen = |node: &Node| self.holders[node.holder].subject.thing.is_last_seen;
        let mut is_taken = vec![false; self.nodes.len()];
        let current = self.nodes.iter().filter(|node| !is_last_seen(node));
        for link in current.flat_map(|node| &node.links).filter(|it| !it.leads_back) {
            link.target.into_iter().for_each(|target| is_taken[target] = true);
        }
        let outdated = self.nodes.iter_mut().filter(|node| is_last_seen(node));
        for link in outdated.flat_map(|node| &mut node.links).filter(|it| !it.leads_back) {
            link.target.take_if(|target| is_taken[*target]);
        }
    }

    /// Gives each node a parent, or makes it a root. A ring starts where it was first met.
    fn join(&mut self) {
        let mut is_led_to = vec![false; self.nodes.len()];
        for link in self.nodes.iter().flat_map(|node| &node.links).filter(|it| !it.leads_back) {
            link.target.into_iter().for_each(|target| is_led_to[target] = true);
        }
        let mut starts: Vec<_> = (0..self.nodes.len()).collect();
        starts.order_by_key(|&node| (is_led_to[node], self.nodes[node].holder));
        let mut is_placed = vec![false; self.nodes.len()];
        for start in starts {
            if std::mem::replace(&mut is_placed[start], true) {
                continue;
            }
            self.roots.push(start);
            let mut unread = VecDeque::from([start]);
            while let Some(node) = unread.pop_front() {
                for index in 0..self.nodes[node].links.len() {
                    let link = &self.nodes[node].links[index];
                    if let Some(child) =
                        link.target.filter(|&it| !link.leads_back && !is_placed[it])
                    {
                        (self.nodes[child].parent, is_placed[child]) = (Some((node, index)), true);
                        unread.push_back(child);
                    }
                }
            }
        }
    }

    /// For each link of `node` that leads on, the node that is drawn under it there.
    pub fn children(&self, node: NodeNumber) -> impl Iterator<Item = Option<NodeNumber>> {
        let onward = self.nodes[node].links.iter().enumerate().filter(|(_, it)| !it.leads_back);
        onward.map(move |(index, link)| {
            link.target.filter(|&it| self.nodes[it].parent == Some((node, index)))
        })
    }

    /// Where `path`, from the whole of `holder`'s variable, ends.
    pub fn spot(&self, holder: &Holder, mut path: &[u32]) -> Option<Spot> {
        let (mut node, mut links) = (None, &holder.links);
        loop {
            let mut ending_here =
                links.iter().enumerate().filter(|(_, it)| it.path.starts_with(path));
            let passed = links.iter().find(|it| path.starts_with(&it.path) && it.target.is_some());
            match (passed, node, ending_here.next(), ending_here.next()) {
                (Some(link), ..) if node.is_none() || !link.path.is_empty() => {
                    (node, path) = (link.target, &path[link.path.len()..]);
                    links = &self.nodes[link.target?].links;
                }
                (_, Some(node), Some((index, _)), None) if !path.is_empty() => {
                    return Some(Spot::Link(node, index));
                }
                (_, Some(node), ..) => return Some(Spot::Node(node)),
                (_, None, Some((_, link)), None) if path.len() >= holder.subject.outside => {
                    return Some(link.target.map_or(Spot::Nowhere, Spot::Node));
                }
                _ => return None,
            }
        }
    }

    /// The command that goes back to the step that last changed `node`.
    pub fn origin(&self, node: NodeNumber) -> String {
        let holder = &self.holders[self.nodes[node].holder];
        let mut stretches: Vec<&Path> = Vec::new();
        let mut at = Some(node);
        while let Some((from, index)) =
            at.map(|at| self.nodes[at].found_by).filter(|_| stretches.len() < MOST_NODES)
        {
            let links = from.map_or(&holder.links, |from| &self.nodes[from].links);
            stretches.extend(links.get(index).map(|link| &link.path));
            at = from;
        }
        let path: Path = stretches.into_iter().rev().flatten().copied().collect();
        holder.subject.thing.origin(&path)
    }
}
