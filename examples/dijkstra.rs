//! Shortest paths, with no drawing code: `cargo run --example dijkstra`

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use kineograph::Flag;
use kineograph::trace::{Algorithm, Trace, Traced, show, watch};

/// For each node, its neighbours and how far each is.
type Graph = Vec<Vec<(usize, u32)>>;

fn dijkstra(trace: &Trace, graph: &Graph, start: usize) -> Vec<u32> {
    let mut distance = vec![u32::MAX; graph.len()];
    let mut parent = vec![None; graph.len()];
    let mut settled = vec![false; graph.len()];
    let mut queue = BinaryHeap::from([Reverse((0, start))]);
    distance[start] = 0;
    show!(trace, graph, distance, parent, settled, queue);
    trace.start(format!(
        "Only node {start} has been reached. The queue holds a distance and a node."
    ));
    while let Some(Reverse((so_far, node))) = queue.pop() {
        if settled[node] {
            continue;
        }
        settled[node] = true;
        show!(trace, graph, distance, parent, settled, queue);
        watch!(trace, node);
        trace.step(format!("Node {node} is the nearest that is left, so {so_far} is final."));
        trace.moment("settled");
        for &(next, length) in graph[node].iter().filter(|(next, _)| !settled[*next]) {
            let is_shorter = so_far + length < distance[next];
            if is_shorter {
                (distance[next], parent[next]) = (so_far + length, Some(node));
                queue.push(Reverse((distance[next], next)));
                trace.count("shorter ways");
            }
            show!(trace, graph, distance, parent, settled, queue);
            watch!(trace, node, next);
            trace.step(verdict(next, so_far, length, is_shorter));
        }
    }
    show!(trace, graph, distance, parent, settled, queue);
    trace.step(format!("The thick edges are the shortest ways from node {start}."));
    distance
}

fn verdict(next: usize, so_far: u32, length: u32, is_shorter: bool) -> String {
    let verdict = if is_shorter { "the best so far" } else { "no better" };
    format!("This way to node {next} is {so_far} + {length} = {}: {verdict}.", so_far + length)
}

const NODES: usize = 8;
/// Two nodes, and how far apart they are.
#[rustfmt::skip]
const ROADS: [(usize, usize, u32); 13] = [
    (0, 1, 7), (0, 2, 2), (1, 2, 3), (1, 3, 4), (2, 4, 9), (2, 3, 10), (3, 4, 1),
    (3, 5, 8), (4, 6, 3), (4, 5, 6), (5, 6, 2), (5, 7, 4), (6, 7, 9),
];

pub struct Dijkstra;

impl Algorithm for Dijkstra {
    const NAME: &str = "dijkstra";
    const TITLE: &str = "Dijkstra's shortest paths";
    const WATCH: &str = "The nearest node is settled, and offers its neighbours a shorter way.";
    const OPTIONS: &[Flag] = &[Flag::whole("start", 0..=7, 0, "The node to start from")];

    fn run(trace: &Trace) -> kineograph::Result {
        let mut graph = vec![Vec::new(); NODES];
        for (a, b, length) in ROADS {
            graph[a].push((b, length));
            graph[b].push((a, length));
        }
        trace.indices(&["graph[node]"]);
        trace.pace(1.0);
        let distance = dijkstra(trace, &graph, trace.options().value("start")?);
        trace.report("distances", distance);
        Ok(())
    }
}

fn main() -> std::process::ExitCode {
    kineograph::run::<Traced<Dijkstra>>()
}
