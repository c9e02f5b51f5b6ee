//! Types that hold their own kind, as trees and linked lists.

mod forest;
mod grove;
mod layout;
mod node;
mod species;

use std::collections::{BTreeMap, BTreeSet};

use super::Light;
use super::card::Company;
use super::diagram::{NodeSize, Stroke, draw_words};
use super::easel::{Easel, LETTER_WIDTH, ground, tinted};
use super::plan::{Cast, RoleNumber};
use crate::{Point, Rect, TextStyle, grouped, theme};
use forest::{Forest, MOST_NODES, Spot};
pub use grove::Grove;
use layout::Layout;
use node::{Face, NodeNumber};
pub use species::Species;

/// The most room that a node takes, and the least that a list's does before it winds on.
const LARGEST_CELL: Point = Point::new(96.0, 92.0);
const NARROWEST_LINK: f32 = 50.0;
const TAG_ROOM: f32 = 18.0;
/// Of more nodes than this, none can be asked about, since the way to each is long.
const MOST_TO_CLICK: usize = 300;

/// A forest, and where its nodes are on the stage.
struct Placed<'a> {
    forest: Forest<'a>,
    middles: Vec<Point>,
    size: NodeSize,
    /// From one column and one level to the next.
    pitch: Point,
    is_chain: bool,
}

impl<'a> Placed<'a> {
    fn new(company: &Company, cast: &'a Cast<'a>, roles: &[RoleNumber], area: Rect) -> Self {
        let plan = company.plan;
        let (room, is_chain) = (plan.grove.room(roles[0]), plan.grove.is_chain(roles[0]));
        let forest = grove::forest(plan, cast, roles);
        let area = area.split_top(TAG_ROOM).1;
        let label = room.letters as f32 * LETTER_WIDTH * 11.0;
        let (layout, columns, levels) = if is_chain {
            let count = room.columns.max(forest.nodes.len() as f32 / room.levels.max(1.0)).max(1.0);
            let in_a_square = (count * room.levels * area.width / area.height.max(1.0)).sqrt();
            let columns = (area.width / NARROWEST_LINK.max(label + 34.0))
                .max(in_a_square)
                .clamp(1.0, count)
                .floor();
            let layout = Layout::of_chains(&forest, &room.lanes, columns as usize);
            (layout, columns, room.levels + (count / columns).ceil() - 1.0)
        } else {
            (
                Layout::of_trees(&forest, &plan.species, room.is_for_search()),
                room.columns,
                room.levels,
            )
        };
        // An empty link at the end of a list is drawn too.
        let columns = columns.max(layout.columns) + if is_chain { 0.45 } else { 0.0 };
        let levels = levels.max(layout.levels);
        let pitch = Point::new(
            (area.width / columns).min(LARGEST_CELL.x.max(label + 60.0)),
            (area.height / levels).min(LARGEST_CELL.y),
        );
        let height = pitch.y * if room.has_extras || is_chain { 0.56 } else { 0.66 };
        let size = NodeSize::new(pitch.x * if is_chain { 0.66 } else { 0.9 }, height, room.letters);
        let width = pitch.x * if is_chain { columns } else { layout.columns };
        let corner = Rect::around(area.center(), width, pitch.y * levels).corner();
        let middle =
            |it: &Point| corner + Point::new((it.x + 0.5) * pitch.x, (it.y + 0.45) * pitch.y);
        Self { middles: layout.places.iter().map(middle).collect(), forest, size, pitch, is_chain }
    }

    fn glide_from(&mut self, before: &Placed, glide: f32) {
        for (node, middle) in self.forest.nodes.iter().zip(&mut self.middles) {
            if let Some(&earlier) = before.forest.numbers.get(&node.name) {
                *middle = before.middles[earlier].mix(*middle, glide);
            }
        }
    }

    /// Where a node would be drawn at that empty link, but nearer.
    fn stub(&self, node: NodeNumber, link: usize) -> Point {
        let (middle, links) = (self.middles[node], &self.forest.nodes[node].links);
        let onward: Vec<_> = (0..links.len()).filter(|&it| !links[it].leads_back).collect();
        if self.is_chain {
            let before = self.forest.nodes[node].parent.map(|(parent, _)| self.middles[parent]);
            let is_leftwards = links[link].leads_back
                || before.is_some_and(|it| it.x > middle.x + 1.0 && (it.y - middle.y).abs() < 1.0);
            let reach = self.size.half_width + (self.pitch.x * 0.24).min(20.0);
            return middle + Point::new(if is_leftwards { -reach } else { reach }, 0.0);
        }
        let side = onward.iter().position(|&it| it == link).unwrap_or(0) as f32
            - (onward.len() as f32 - 1.0) / 2.0;
        middle + Point::new(side * self.pitch.x * 0.8, self.pitch.y * 0.75)
    }
}

/// What this step did to the nodes and their links.
#[derive(Default)]
struct Lights {
    nodes: BTreeMap<NodeNumber, Light>,
    links: BTreeMap<(NodeNumber, usize), Light>,
}

fn lights(forest: &Forest) -> Lights {
    let mut lights = Lights::default();
    for holder in &forest.holders {
        let thing = holder.subject.thing;
        let reads = thing.reads.iter().map(|path| (path, Light::Read));
        for (path, light) in reads.chain(thing.writes.iter().map(|path| (path, Light::Written))) {
            match forest.spot(holder, path) {
                Some(Spot::Node(node)) => lights.nodes.insert(node, light),
                Some(Spot::Link(node, link)) => lights.links.insert((node, link), light),
                _ => None,
            };
        }
    }
    lights
}

/// Returns what the title should add.
pub fn draw(
    easel: &mut Easel,
    area: Rect,
    roles: &[RoleNumber],
    company: &Company,
) -> Option<String> {
    let mut placed = Placed::new(company, company.now, roles, area);
    if easel.glide < 1.0 {
        placed.glide_from(&Placed::new(company, company.before, roles, area), easel.glide);
    }
    let lights = if easel.is_plain { Lights::default() } else { lights(&placed.forest) };
    draw_links(easel, &placed, &lights);
    let mut remarks = draw_nodes(easel, &placed, &lights, &company.plan.species);
    if !easel.frame.bare {
        let empty = draw_tags(easel, &placed, area);
        if placed.forest.nodes.is_empty() {
            easel.say(area, "no nodes");
        }
        if !empty.is_empty() {
            remarks.push(format!("empty: {}", empty.join(", ")));
        }
    }
    if placed.forest.is_cut {
        remarks.insert(0, format!("the first {} nodes", grouped(MOST_NODES as u64)));
    } else if !placed.size.has_labels(easel) {
        remarks.insert(
            0,
            format!("{} nodes, too small for labels", grouped(placed.middles.len() as u64)),
        );
    }
    (!remarks.is_empty()).then(|| remarks.join(" · "))
}

fn draw_links(easel: &mut Easel, placed: &Placed, lights: &Lights) {
    let Placed { forest, middles, size, is_chain, .. } = placed;
    for (number, node) in forest.nodes.iter().enumerate() {
        for (index, link) in node.links.iter().enumerate() {
            let light = easel.light(lights.links.get(&(number, index)));
            let mut stroke = Stroke { has_head: true, ..Stroke::new(light) };
            let Some(target) = link.target else {
                if size.has_labels(easel)
                    && ((*is_chain && !link.leads_back) || light == Light::Written)
                {
                    draw_dead_end(
                        easel,
                        placed,
                        middles[number],
                        placed.stub(number, index),
                        stroke,
                        link.identity.is_some(),
                    );
                }
                continue;
            };
            let (from, to) = (middles[number], middles[target]);
            let is_to_child = forest.nodes[target].parent == Some((number, index));
            let is_to_parent = node.parent.is_some_and(|(parent, _)| parent == target);
            if is_to_child {
                stroke.has_head = *is_chain;
            } else if is_to_parent {
                stroke.bend = size.radius * 0.55;
            } else {
                // Far enough out to clear the nodes between the two.
                stroke.bend =
                    ((to - from).length() * 0.2).max(size.radius * 0.8).min(size.radius * 1.9);
            }
            if link.leads_back && light == Light::Off {
                (stroke.width, stroke.color) = (1.0, theme::VIOLET.faded(0.8));
            }
            size.draw_edge(easel, from, to, stroke);
        }
    }
}

/// A link to nothing ends at a bar, and one that was not followed at three dots.
fn draw_dead_end(
    easel: &mut Easel,
    placed: &Placed,
    from: Point,
    end: Point,
    stroke: Stroke,
    goes_on: bool,
) {
    let across = (end - from).unit().left() * (placed.size.radius * 0.35);
    easel.canvas.line(from, end, stroke.width, stroke.color);
    if goes_on {
        draw_words(easel, end, "…", TextStyle::new(12.0, theme::MUTED), 12.0);
    } else {
        easel.canvas.line(end - across, end + across, stroke.width, stroke.color);
    }
}

/// Returns what a reader needs to be told of them.
fn draw_nodes(
    easel: &mut Easel,
    placed: &Placed,
    lights: &Lights,
    species: &Species,
) -> Vec<String> {
    let Placed { forest, middles, size, .. } = placed;
    let mut remarks = BTreeSet::new();
    for (number, (node, &middle)) in forest.nodes.iter().zip(middles).enumerate() {
        let mut face =
            if size.radius < 4.0 { Face::default() } else { Face::of(node.record, species) };
        let key =
            node.parent.map(|(parent, link)| (parent, &forest.nodes[parent].links[link].label));
        let small = TextStyle::new(size.text() - 1.0, theme::MUTED);
        match key.filter(|(_, key)| !key.is_empty() && size.has_labels(easel)) {
            Some((_, key)) if face.label.is_empty() => face.label.clone_from(key),
            Some((parent, key)) => draw_words(
                easel,
                middles[parent].mix(middle, 0.5),
                key,
                small.colored(theme::TEXT),
                size.text(),
            ),
            None => {}
        }
        let fill = match (face.is_red, &face.flag) {
            (Some(true), _) => tinted(ground(), theme::CONFLICT, 0.6),
            (Some(false), _) => ground(),
            (_, Some((_, true))) => tinted(ground(), theme::GOOD, 0.42),
            _ => ground(),
        };
        size.draw_node(easel, middle, fill, &face.label, easel.light(lights.nodes.get(&number)));
        let ringed = face.flag.filter(|(_, holds)| *holds).map(|(name, _)| (name, theme::GOOD));
        if let Some((name, color)) =
            face.is_red.filter(|&it| it).map(|_| ("red".into(), theme::CONFLICT)).or(ringed)
        {
            size.draw_halo(easel, middle, color);
            remarks.insert(format!("ringed: {name}"));
        }
        if !face.extras.is_empty() && size.radius >= 10.0 && !easel.frame.bare {
            let (names, values): (Vec<_>, Vec<_>) = face.extras.into_iter().take(3).unzip();
            let under = middle + Point::new(0.0, size.radius + size.text() * 0.75);
            easel.canvas.text(
                &values.join(" · "),
                under,
                small.centered().within(placed.pitch.x * 0.95),
            );
            remarks.extend(
                names
                    .iter()
                    .all(|it| !it.is_empty())
                    .then(|| format!("below: {}", names.join(" · "))),
            );
        }
        if forest.holders[node.holder].subject.thing.is_last_seen {
            easel.canvas.rounded_rect(
                size.around(middle).inset(-1.0),
                size.radius,
                theme::SURFACE.faded(0.55),
            );
            remarks.insert("dim: last seen".into());
        }
        if easel.is_interactive && forest.nodes.len() <= MOST_TO_CLICK {
            easel.canvas.on_click(size.around(middle), forest.origin(number));
        }
    }
    remarks.into_iter().collect()
}

/// Names each variable at its node. Returns those of the innermost call that have none.
fn draw_tags<'a>(easel: &mut Easel, placed: &Placed<'a>, area: Rect) -> Vec<&'a str> {
    let forest = &placed.forest;
    // At each node, and at each empty link: the innermost call's names, and the other calls'.
    let mut tags = BTreeMap::<(NodeNumber, Option<usize>), [Vec<String>; 2]>::new();
    let mut empty = Vec::new();
    for holder in &forest.holders {
        let subject = holder.subject;
        let is_outer = subject.thing.calls_out > 0;
        for link in &holder.links {
            let position =
                link.path.get(subject.path.len()).filter(|_| subject.value.is_collection());
            let name = match position {
                Some(_) if !link.label.is_empty() => format!("[{}]", link.label),
                Some(position) => format!("[{position}]"),
                None => subject.name.clone(),
            };
            match link.target {
                Some(node) => tags.entry((node, None)).or_default()
                    [usize::from(is_outer || position.is_some())]
                .push(name),
                None if !is_outer && position.is_none() => empty.push(subject.name.as_str()),
                None => {}
            }
        }
        for reference in subject.thing.references.iter().filter(|_| !easel.is_plain) {
            let at = match forest.spot(holder, &reference.path) {
                Some(Spot::Node(node)) => (node, None),
                Some(Spot::Link(node, link)) => forest.nodes[node].links[link]
                    .target
                    .map_or((node, Some(link)), |it| (it, None)),
                Some(Spot::Nowhere) => {
                    empty.push(&reference.name);
                    continue;
                }
                None => continue,
            };
            tags.entry(at).or_default()[0].push(reference.name.to_string());
        }
    }
    for ((node, link), [own, others]) in tags.into_iter().take(MOST_TO_CLICK) {
        let color = if own.is_empty() { theme::MUTED } else { theme::GUESS };
        let mut names = if own.is_empty() { others[..1].to_vec() } else { own };
        names.dedup();
        let middle = link.map_or(placed.middles[node], |link| placed.stub(node, link));
        let size =
            if link.is_some() { NodeSize { radius: 4.0, half_width: 4.0 } } else { placed.size };
        if link.is_some() {
            placed.size.draw_edge(easel, placed.middles[node], middle, Stroke::new(Light::Off));
            easel.canvas.ring(middle, 4.0, 1.5, color);
        }
        size.draw_tag(easel, middle, &names.join(", "), color, area);
    }
    empty.dedup();
    empty
}
