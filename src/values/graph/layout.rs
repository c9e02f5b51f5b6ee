//! Places a graph's nodes so that their distances are like the numbers of edges between them.
//!
//! This is stress majorization: each node in turn moves to the mean of the places that the others
//! want it in. In a large graph only its neighbours and a few landmarks have a say.

use std::collections::VecDeque;

use crate::platform::Orderable;
use crate::{Dice, Point};

/// Up to this many nodes, all are landmarks.
const MOST_LANDMARKS: usize = 60;
const FEW_LANDMARKS: usize = 24;
/// A small graph is laid out from several random starts, and the clearest result is kept.
const MOST_FOR_TRIES: usize = 24;
const TRIES: u64 = 12;
const ROUNDS: usize = 60;
const ANGLES: usize = 30;

/// A place from (0, 0) to (1, 1) for each of `count` nodes, and how much wider that is than high.
pub fn places(count: usize, edges: &[[usize; 2]]) -> (Vec<Point>, f32) {
    let mut neighbours = vec![Vec::new(); count];
    let mut edges: Vec<_> =
        edges.iter().filter(|[a, b]| a != b).map(|&[a, b]| [a.min(b), a.max(b)]).collect();
    edges.order();
    edges.dedup();
    for &[a, b] in &edges {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let landmarks = landmarks(&neighbours);
    let tries = if count <= MOST_FOR_TRIES { TRIES } else { 1 };
    let attempts =
        (0..tries).map(|seed| relaxed(start(&landmarks, count, seed), &neighbours, &landmarks));
    let judged =
        attempts.map(|places| (if tries > 1 { clutter(&places, &edges) } else { 0 }, places));
    let best = judged.min_by_key(|(clutter, _)| *clutter).map(|(_, places)| places);
    normalized(turned(&best.unwrap_or_default()))
}

/// Nodes that lie far apart, each with its distance from every node.
fn landmarks(neighbours: &[Vec<usize>]) -> Vec<(usize, Vec<f32>)> {
    let count = neighbours.len();
    let mut landmarks = Vec::new();
    let mut nearest = vec![f32::INFINITY; count];
    for _ in 0..if count <= MOST_LANDMARKS { count } else { FEW_LANDMARKS } {
        let landmark =
            (0..count).rev().max_by(|&a, &b| nearest[a].total_cmp(&nearest[b])).unwrap_or(0);
        let (mut distances, mut unread) = (vec![f32::INFINITY; count], VecDeque::from([landmark]));
        distances[landmark] = 0.0;
        while let Some(node) = unread.pop_front() {
            nearest[node] = nearest[node].min(distances[node]);
            for &other in &neighbours[node] {
                if distances[other].is_infinite() {
                    distances[other] = distances[node] + 1.0;
                    unread.push_back(other);
                }
            }
        }
        landmarks.push((landmark, distances));
    }
    // Parts that nothing joins keep a little apart.
    let all = landmarks.iter().flat_map(|(_, distances)| distances);
    let apart = all.filter(|it| it.is_finite()).fold(1.0f32, |most, &it| most.max(it)) * 0.6 + 1.0;
    for distance in landmarks.iter_mut().flat_map(|(_, it)| it).filter(|it| it.is_infinite()) {
        *distance = apart;
    }
    landmarks
}

/// The first try starts from the distances to some landmarks, and the others by chance alone.
fn start(landmarks: &[(usize, Vec<f32>)], count: usize, seed: u64) -> Vec<Point> {
    let mut dice = Dice::new(seed);
    let place = |node: usize| {
        let from = |landmark: usize| {
            landmarks.get(landmark).filter(|_| seed == 0).map_or(0.0, |it| it.1[node])
        };
        let chance = Point::new(dice.range(-0.5..0.5), dice.range(-0.5..0.5));
        Point::new(from(0) - from(1), from(2) - from(3)) * 0.5 + chance
    };
    (0..count).map(place).collect()
}

fn relaxed(
    mut places: Vec<Point>,
    neighbours: &[Vec<usize>],
    landmarks: &[(usize, Vec<f32>)],
) -> Vec<Point> {
    // Each landmark speaks for the nodes around it too.
    let voice = places.len() as f32 / landmarks.len().max(1) as f32;
    for node in (0..places.len()).cycle().take(places.len() * ROUNDS) {
        let near = neighbours[node].iter().filter(|_| voice > 1.0).map(|&other| (other, 1.0, 1.0));
        let far = landmarks.iter().map(|(other, distances)| (*other, distances[node], voice));
        let (mut sum, mut weights) = (Point::default(), 0.0);
        for (other, distance, voice) in near.chain(far).filter(|&(other, ..)| other != node) {
            let weight = voice / (distance * distance);
            sum += (places[other] + (places[node] - places[other]).unit() * distance) * weight;
            weights += weight;
        }
        if weights > 0.0 {
            places[node] = sum / weights;
        }
    }
    places
}

/// Counts edges that cross, and more heavily, nodes that lie on an edge or on each other.
fn clutter(places: &[Point], edges: &[[usize; 2]]) -> usize {
    let side = |[a, b]: [usize; 2], node: usize| {
        (places[b] - places[a]).left().dot(places[node] - places[a])
    };
    let parts = |edge, [c, d]: [usize; 2]| side(edge, c) * side(edge, d) < -1e-6;
    let mut clutter = 0;
    for (index, &edge @ [a, b]) in edges.iter().enumerate() {
        clutter += edges[..index]
            .iter()
            .filter(|&&other| parts(edge, other) && parts(other, edge))
            .count();
        let along = places[b] - places[a];
        let is_on_it = |&node: &usize| {
            let share = (places[node] - places[a]).dot(along) / along.dot(along).max(1e-6);
            (places[a].mix(places[b], share.clamp(0.0, 1.0)) - places[node]).length() < 0.25
        };
        clutter +=
            3 * (0..places.len()).filter(|node| !edge.contains(node)).filter(is_on_it).count();
    }
    clutter
}

/// Turned to fit the smallest rectangle, lying down, with the first node at the top left.
fn turned(places: &[Point]) -> Vec<Point> {
    let turn = |part: usize| {
        let way = Point::towards(180.0 * part as f32 / ANGLES as f32);
        places
            .iter()
            .map(|place| Point::new(place.dot(way), place.dot(way.left())))
            .collect::<Vec<_>>()
    };
    let waste = |places: &Vec<Point>| {
        let (_, size) = bounds(places);
        (size.x + 1.0) * (size.y + 1.0) * if size.x < size.y { 2.0 } else { 1.0 }
    };
    let mut places =
        (0..ANGLES).map(turn).min_by(|a, b| waste(a).total_cmp(&waste(b))).unwrap_or_default();
    let (corner, size) = bounds(&places);
    let first = places.first().map_or(corner, |&first| first - corner - size / 2.0);
    for place in &mut places {
        *place = Point::new(-place.x * first.x.signum(), -place.y * first.y.signum());
    }
    places
}

/// The top left corner, and the size.
fn bounds(places: &[Point]) -> (Point, Point) {
    let furthest = |pick: fn(f32, f32) -> f32| {
        places
            .iter()
            .copied()
            .reduce(|a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y)))
            .unwrap_or_default()
    };
    (furthest(f32::min), furthest(f32::max) - furthest(f32::min))
}

/// From (0, 0) to (1, 1), with how much wider they were than high.
pub fn normalized(places: Vec<Point>) -> (Vec<Point>, f32) {
    let (corner, size) = bounds(&places);
    let share = |from_edge: f32, side: f32| if side < 0.2 { 0.5 } else { from_edge / side };
    let place =
        |it: Point| Point::new(share(it.x - corner.x, size.x), share(it.y - corner.y, size.y));
    (places.into_iter().map(place).collect(), size.x.max(0.2) / size.y.max(0.2))
}
