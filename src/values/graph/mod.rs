//! A graph, laid out once, with what the program keeps for each node.

mod layout;
mod notes;
mod reading;

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::card::Company;
use super::diagram::{NodeSize, Stroke, draw_words};
use super::easel::{Easel, ground, tinted};
use super::item::Key;
use super::profile::Profile;
use super::seating::Exhibit;
use super::{Light, Value};
use crate::platform::{Gather, Orderable};
use crate::{Color, Point, Rect, TextStyle, grouped, theme};
pub use notes::carries;
use notes::{Note, Notes, Sign};
pub use reading::Reading;
use reading::{MOST_EDGES, Network};

const LEGEND_HEIGHT: f32 = 20.0;
const LEGEND: TextStyle = TextStyle::new(12.0, theme::MUTED);
/// Before each name in the legend, and after it.
const SIGN_ROOM: f32 = 20.0;
const BETWEEN: f32 = 12.0;
/// Room around the outermost nodes, for what is written above and below them.
const MARGIN: Point = Point::new(36.0, 42.0);
/// How far a layout is pulled out of its own proportions to fill the card.
const MOST_STRETCH: f32 = 2.2;
/// With more nodes than this, their size is guessed from their number.
const MOST_MEASURED: usize = 200;
/// With more edges than this, only the weights of those that are lit are written.
const MOST_WEIGHTS: usize = 60;

/// What holds for one role's graphs throughout the run.
pub struct Graph {
    pub reading: Reading,
    pub nodes: BTreeSet<Key>,
    /// Of each variable, by serial. It is made when it is first drawn.
    maps: Vec<(u64, OnceCell<Map>)>,
}

struct Map {
    places: BTreeMap<Key, Point>,
    aspect: f32,
    is_mutual: bool,
}

impl Graph {
    pub fn new(reading: Reading, profile: &Profile) -> Self {
        let nodes = reading.network(profile.example()).numbers.into_keys().gather();
        let maps = profile.fullest.keys().map(|&serial| (serial, OnceCell::new())).collect();
        Self { reading, nodes, maps }
    }

    fn map(&self, profile: &Profile, serial: u64) -> Option<&Map> {
        let (serial, map) =
            self.maps.iter().rfind(|(its, _)| *its <= serial).or(self.maps.first())?;
        let (_, fullest) = profile.fullest.get(serial)?;
        Some(map.get_or_init(|| Map::new(&self.reading.network(fullest))))
    }
}

impl Map {
    fn new(network: &Network) -> Self {
        // By name, so that the order of a hash table has no say.
        let mut ranks = vec![0; network.nodes.len()];
        network.numbers.values().enumerate().for_each(|(rank, &node)| ranks[node] = rank);
        let edges: Vec<_> =
            network.edges.iter().map(|edge| edge.ends.map(|end| ranks[end])).collect();
        let coordinates = network.numbers.keys().map(|key| match key.0.items() {
            [row, column] => Some(Point::new(column.whole()? as f32, row.whole()? as f32)),
            _ => None,
        });
        let (places, aspect) = match coordinates.collect() {
            Some(places) => layout::normalized(places),
            None => layout::places(ranks.len(), &edges),
        };
        let places = network.numbers.keys().cloned().zip(places).gather();
        Self { places, aspect, is_mutual: network.is_mutual() }
    }

    /// Where each node of `network` goes, and how much room the most crowded has.
    fn fit(&self, network: &Network, area: Rect) -> (Vec<Point>, f32) {
        let margin = Point::new(MARGIN.x.min(area.width / 8.0), MARGIN.y.min(area.height / 6.0));
        let room =
            Rect::around(area.center(), area.width - 2.0 * margin.x, area.height - 2.0 * margin.y);
        let is_upright = (room.height > room.width * 1.1) && self.aspect > 1.2;
        let aspect = if is_upright { 1.0 / self.aspect } else { self.aspect };
        let stretched = (room.width / room.height.max(1.0))
            .max(aspect / MOST_STRETCH)
            .min(aspect * MOST_STRETCH);
        let frame = room.fit(stretched);
        let on_stage =
            |it: &Point| if is_upright { frame.at(it.y, it.x) } else { frame.at(it.x, it.y) };
        let all: Vec<_> = self.places.values().map(on_stage).collect();
        let mut gap = (room.width * room.height / all.len().max(1) as f32).sqrt() * 0.6;
        if all.len() <= MOST_MEASURED {
            let distances = (0..all.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
            gap = distances
                .map(|(a, b)| (all[a] - all[b]).length())
                .fold(200.0, f32::min)
                .max(gap * 0.5);
        }
        // A node that no sample had goes on the rim.
        let place = |(number, (key, _)): (usize, &(Key, _))| {
            let on_the_rim = Point::new(0.5, 0.5) + Point::towards(number as f32 * 137.5) * 0.55;
            on_stage(self.places.get(key).unwrap_or(&on_the_rim))
        };
        (network.nodes.iter().enumerate().map(place).collect(), gap)
    }
}

/// Returns what it leaves out.
pub fn draw(easel: &mut Easel, area: Rect, exhibit: &Exhibit, company: &Company) -> Option<String> {
    let sitter = company.sitter(exhibit.roles[0])?;
    let graph = company.plan.roles[exhibit.roles[0]].graph.as_ref()?;
    let (map, network) = (
        graph.map(sitter.profile, sitter.now.thing.serial)?,
        graph.reading.network(sitter.now.value),
    );
    let notes = Notes::new(easel, &network, &sitter, &exhibit.guests, company);
    let (area, legend) = area.split_top(area.height - legend_height(easel, area, exhibit, company));
    let letters =
        map.places.keys().take(MOST_MEASURED).map(|key| key.0.label().chars().count()).max();
    let lay_out = |area: Rect| {
        let (middles, gap) = map.fit(&network, area);
        let height = (gap * 0.52).min(area.height / 6.5);
        (middles, NodeSize::new(gap * 0.8, height, letters.unwrap_or(1)))
    };
    // The margins are for round nodes. A long name needs more.
    let (middles, size) = lay_out(area);
    let overhang = size.half_width + 4.0 - MARGIN.x.min(area.width / 8.0);
    let narrower = Rect::around(area.center(), area.width - 2.0 * overhang, area.height);
    let (middles, size) = if overhang > 0.0 { lay_out(narrower) } else { (middles, size) };

    draw_edges(easel, &network, &notes, &middles, size, map.is_mutual);
    let has_labels = size.has_labels(easel);
    for (((key, row), note), &middle) in network.nodes.iter().zip(&notes.nodes).zip(&middles) {
        let fill = if note.is_filled { tinted(ground(), theme::GOOD, 0.42) } else { ground() };
        if note.is_waiting {
            size.draw_halo(easel, middle, theme::VIOLET);
        }
        size.draw_node(
            easel,
            middle,
            fill,
            &if has_labels { key.0.label() } else { String::new() },
            note.light,
        );
        if note.is_filled && size.radius >= 9.0 {
            draw_badge(
                easel,
                middle + Point::new(size.half_width - size.radius * 0.25, size.radius * 0.55),
            );
        }
        match (&note.origin, row) {
            (Some(origin), _) => easel.canvas.on_click(size.around(middle), origin),
            (None, Some(row)) if has_labels => {
                easel.offer_origin(size.around(middle), sitter.now, &[*row])
            }
            _ => {}
        }
    }
    for (note, &middle) in notes.nodes.iter().zip(&middles) {
        if has_labels {
            draw_values(easel, note, middle + Point::new(0.0, size.radius + 4.0), size.text());
        }
        if !note.names.is_empty() {
            size.draw_tag(easel, middle, &note.names.join(", "), theme::GUESS, area);
        }
    }
    draw_legend(easel, legend, &notes.legend);
    if network.is_cut {
        return Some(format!("the first {} edges", grouped(MOST_EDGES as u64)));
    }
    (!has_labels).then(|| format!("{} nodes, too small for labels", grouped(middles.len() as u64)))
}

fn draw_edges(
    easel: &mut Easel,
    network: &Network,
    notes: &Notes,
    middles: &[Point],
    size: NodeSize,
    is_mutual: bool,
) {
    let light = |(number, edge): (usize, &reading::Edge)| {
        let [from, to] = edge.ends;
        let is_walked = from != to && notes.present.contains(&from) && notes.others.contains(&to);
        notes.edges.get(&number).copied().unwrap_or(if is_walked {
            Light::Read
        } else {
            Light::Off
        })
    };
    let lights: Vec<_> = network.edges.iter().enumerate().map(light).collect();
    let numbers: HashMap<_, _> =
        network.edges.iter().zip(0usize..).map(|(edge, number)| (edge.ends, number)).collect();
    let mut order: Vec<_> = (0..lights.len()).collect();
    order.order_by_key(|&number| lights[number]);
    let mut weights = Vec::new();
    for number in order {
        let (edge, light) = (&network.edges[number], lights[number]);
        let [from, to] = edge.ends;
        let opposite = numbers.get(&[to, from]).copied().filter(|_| from != to);
        let is_alike = |&other: &usize| network.edges[other].weight == edge.weight;
        // A road that goes both ways is one line.
        let twin = opposite.filter(is_alike).filter(|_| is_mutual);
        if twin.is_some_and(|twin| (lights[twin], twin) > (light, number)) {
            continue;
        }
        let mut stroke =
            Stroke { has_head: twin.is_none() || light != Light::Off, ..Stroke::new(light) };
        stroke.bend = if opposite.is_some() && twin.is_none() { size.radius * 0.6 } else { 0.0 };
        if light == Light::Off
            && (notes.tree.contains(&[from, to])
                || (twin.is_some() && notes.tree.contains(&[to, from])))
        {
            (stroke.width, stroke.color) = (4.0, theme::GOOD);
        }
        let middle = size.draw_edge(easel, middles[from], middles[to], stroke);
        if size.has_labels(easel)
            && (light != Light::Off || lights.len() <= MOST_WEIGHTS * (1 + usize::from(is_mutual)))
        {
            weights.extend(edge.weight.map(|weight: &Value| (middle, weight.label(), light)));
        }
    }
    // A parent that is no neighbour, as in a forest of disjoint sets.
    for &[parent, child] in notes.tree.iter().filter(|&&[a, b]| !numbers.contains_key(&[a, b])) {
        let stroke = Stroke { width: 2.0, color: theme::GOOD, has_head: true, bend: size.radius };
        size.draw_edge(easel, middles[child], middles[parent], stroke);
    }
    for (middle, weight, light) in weights {
        let style = TextStyle::new(size.text() - 1.0, theme::MUTED);
        let style = light.edge().map_or(style, |(_, color)| style.colored(color).bold());
        draw_words(easel, middle, &weight, style, size.text());
    }
}

/// A tick, so that a filled node is not told by its colour alone.
fn draw_badge(easel: &mut Easel, middle: Point) {
    easel.canvas.circle(middle, 6.0, theme::GOOD);
    easel.canvas.tick(Rect::around(middle, 7.0, 7.0), theme::SURFACE);
}

fn chip_color(light: Light) -> Color {
    tinted(theme::SURFACE, if light == Light::Written { theme::GUESS } else { theme::ACCENT }, 0.26)
}

/// Chips side by side, down from `top`.
fn draw_values(easel: &mut Easel, note: &Note, top: Point, text: f32) {
    let style = TextStyle::new(text, theme::TEXT).bold().centered();
    let width = |label: &str| style.width(label) + text * 0.7;
    let mut x =
        top.x - note.values.iter().map(|(label, ..)| width(label) + 2.0).sum::<f32>() / 2.0 + 1.0;
    for (label, light, is_last_seen) in &note.values {
        let place = Rect::new(x, top.y, width(label), text * 1.3);
        easel.canvas.rounded_rect(
            place,
            4.0,
            if *is_last_seen { ground() } else { chip_color(*light) },
        );
        if let Some((width, color)) = light.edge() {
            easel.canvas.outline(place, 4.0, width * 0.66, color);
        }
        easel.canvas.text(
            label,
            place.center(),
            if *is_last_seen { style.colored(theme::MUTED) } else { style },
        );
        x += place.width + 2.0;
    }
}

/// It is the same at every step, so that the graph stays put.
fn legend_height(easel: &Easel, area: Rect, exhibit: &Exhibit, company: &Company) -> f32 {
    let names = exhibit.guests.iter().map(|&guest| &*company.plan.roles[guest].profile.name);
    let width: f32 =
        names.chain(["in queue"]).map(|it| SIGN_ROOM + LEGEND.width(it) + BETWEEN).sum();
    let lines = (width / area.width).ceil().min((area.height / LEGEND_HEIGHT / 5.0).floor());
    if easel.frame.bare { 0.0 } else { lines * LEGEND_HEIGHT }
}

fn draw_legend(easel: &mut Easel, area: Rect, legend: &[(Sign, String)]) {
    let (mut x, mut y) = (area.x, area.y + LEGEND_HEIGHT / 2.0);
    for (sign, name) in legend {
        let width = SIGN_ROOM + LEGEND.width(name) * 0.85;
        if x > area.x && x + width > area.right() {
            (x, y) = (area.x, y + LEGEND_HEIGHT);
        }
        if y > area.bottom() || width > area.width {
            return;
        }
        let middle = Point::new(x + 8.0, y);
        match sign {
            Sign::Value => easel.canvas.rounded_rect(
                Rect::around(middle, 15.0, 12.0),
                3.0,
                chip_color(Light::Off),
            ),
            Sign::Fill => draw_badge(easel, middle),
            Sign::Ring => easel.canvas.ring(middle, 5.5, 2.0, theme::VIOLET),
            Sign::Edge => easel.canvas.rect(Rect::around(middle, 15.0, 4.0), theme::GOOD),
        }
        x += SIGN_ROOM;
        easel.canvas.text(name, Point::new(x, y), LEGEND.within(area.right() - x));
        x += LEGEND.width(name) + BETWEEN;
    }
}
