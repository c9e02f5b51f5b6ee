use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// `roads[town]` lists each neighbour, with the length of the road to it.
fn dijkstra(roads: &[Vec<(usize, u32)>], start: usize) -> Vec<u32> {
    let mut distance = vec![u32::MAX; roads.len()];
    let mut frontier = BinaryHeap::from([Reverse((0, start))]);
    distance[start] = 0;
    while let Some(Reverse((so_far, town))) = frontier.pop() {
        if so_far > distance[town] {
            continue;
        }
        for &(next, length) in &roads[town] {
            if so_far + length < distance[next] {
                distance[next] = so_far + length;
                frontier.push(Reverse((distance[next], next)));
            }
        }
    }
    distance
}

fn main() {
    let roads = vec![
        vec![(1, 4), (2, 9), (3, 2)],
        vec![(0, 4), (2, 3), (4, 8)],
        vec![(0, 9), (1, 3), (3, 6), (4, 2), (5, 7)],
        vec![(0, 2), (2, 6), (5, 15)],
        vec![(1, 8), (2, 2), (6, 6)],
        vec![(2, 7), (3, 15), (6, 3)],
        vec![(4, 6), (5, 3)],
    ];
    println!("{:?}", dijkstra(&roads, 0));
}
