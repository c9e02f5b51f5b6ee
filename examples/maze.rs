//! A maze, carved depth first and then searched breadth first: `cargo run --example maze`

use std::collections::{HashMap, HashSet, VecDeque};

use kineograph::trace::{Algorithm, Cell, Dice, Grid, Piece, Trace, Traced, watch};
use kineograph::{Color, Flag, Result, theme};

/// Digs on from `room` into each neighbour that is still rock, in a random order.
fn carve(maze: &mut Grid, dice: &mut Dice, dug: &mut HashSet<Cell>, room: Cell) {
    let _call = maze.call(format!("carve{room}"));
    dug.insert(room);
    maze.paint(room, theme::GUESS);
    maze.count("carved");
    watch!(maze, room);
    maze.step("Dig on into solid rock, in a random direction.");
    let mut neighbours = maze.neighbours(room);
    dice.shuffle(&mut neighbours);
    for next in neighbours {
        if !dug.contains(&next) {
            maze.open(room, next);
            carve(maze, dice, dug, next);
        }
    }
    maze.paint(room, theme::MUTED.faded(0.4));
    watch!(maze, room);
    maze.step("No rock is left beside this room, so back up.");
}

/// Visits the nearest rooms first, until it comes to `goal`. Returns the route from `start`.
fn search(maze: &mut Grid, start: Cell, goal: Cell) -> Vec<Cell> {
    let mut came_from = HashMap::from([(start, start)]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((room, distance)) = queue.pop_front() {
        maze.paint(room, Color::from_hue(170.0 + 2.0 * distance as f32));
        watch!(maze, room, distance, queue.len());
        maze.count("searched");
        maze.step(format!("Search the nearest rooms first. This one is {distance} away."));
        if room == goal {
            break;
        }
        for next in maze.neighbours(room) {
            if maze.is_open(room, next) && !came_from.contains_key(&next) {
                came_from.insert(next, room);
                queue.push_back((next, distance + 1));
            }
        }
    }
    let mut route = vec![goal];
    let mut room = goal;
    maze.extend_route(goal);
    while room != start {
        room = came_from[&room];
        route.push(room);
        maze.extend_route(room);
        watch!(maze, room);
        maze.step("Each room knows which one it was reached from. Follow that back.");
    }
    route.reverse();
    route
}

pub struct Maze;

impl Algorithm for Maze {
    const NAME: &str = "maze";
    const TITLE: &str = "Maze";
    const WATCH: &str = "One long tunnel backs up and branches. Then a search floods the maze.";
    const OPTIONS: &[Flag] = &[Flag::seed("seed", 6, "Which maze")];

    fn run(trace: &Trace) -> Result {
        let mut dice = Dice::new(trace.options().value("seed")?);
        let mut maze = Grid::walled(trace, 20, 15);
        let (start, goal) = (Cell::new(0, 0), Cell::new(19, 14));
        maze.headers(0.., 0..);
        trace.legend(theme::GUESS, "the calls under way");
        trace.report("path", Vec::<[usize; 2]>::new());
        trace
            .start("Dig from room to room at random, and back up when no rock is left beside one.");
        trace.pace(14.0);
        carve(&mut maze, &mut dice, &mut HashSet::new(), start);
        maze.put(start, Piece::Disc, theme::TEXT);
        maze.put(goal, Piece::Ring, theme::TEXT);
        trace.step("The maze is carved. Now find a way from the disc to the ring.");
        trace.hold(2.5);
        trace.moment("carved");
        let route = search(&mut maze, start, goal);
        trace.report("path", route.iter().map(|room| [room.x, room.y]).collect::<Vec<_>>());
        trace.step(format!("The route passes through {} rooms.", route.len()));
        Ok(())
    }
}

fn main() -> std::process::ExitCode {
    kineograph::run::<Traced<Maze>>()
}
