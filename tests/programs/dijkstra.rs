use std::{cmp::Ordering, collections::BinaryHeap};

#[derive(Debug, Copy, Clone, Eq, PartialEq)]
struct State {
    cost: u32,
    node: usize,
}

impl Ord for State {
    fn cmp(&self, other: &Self) -> Ordering {
        other.cost.cmp(&self.cost).then_with(|| self.node.cmp(&other.node))
    }
}

impl PartialOrd for State {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

fn main() {
    let edges: Vec<Vec<(usize, u32)>> =
        vec![vec![(1, 4), (2, 1)], vec![(3, 1)], vec![(1, 2), (3, 5)], vec![]];
    let mut distance = vec![u32::MAX; 4];
    let mut heap = BinaryHeap::from([State { cost: 0, node: 0 }]);
    distance[0] = 0;
    while let Some(State { cost, node }) = heap.pop() {
        println!("heap = {heap:?}");
        for edge in &edges[node] {
            println!("edge = {edge:?}");
            if cost + edge.1 < distance[edge.0] {
                distance[edge.0] = cost + edge.1;
                heap.push(State { cost: cost + edge.1, node: edge.0 });
                println!("heap = {heap:?}");
                println!("distance = {distance:?}");
            }
        }
    }
}
