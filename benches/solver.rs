//! The slowest verdicts, and `generate --level` for every recipe. benches/peers.sh has the
//! averages. Run it with `cargo bench --bench solver`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

const VERDICTS: &str = include_str!("../tests/data/puzzle-files/verdicts.tsv");
const SHUFFLES: usize = 10_000;
const SPARSE_GRIDS: usize = 300_000;
const CLIMBS: usize = 10;
const CLIMB_STEPS: usize = 3000;

type Grid = [u8; 81];

fn kineograph(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kineograph"));
    command.args(arguments).args(["--threads", "1"]);
    command
}

/// A running `solve -`, which answers each line as it arrives.
struct Solver {
    child: Child,
    answers: BufReader<ChildStdout>,
    answer: String,
}

impl Solver {
    fn start() -> Self {
        let mut command = kineograph(&["solve", "-"]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap());
        Self { child, answers, answer: String::new() }
    }

    fn ask(&mut self, grid: &Grid) -> Duration {
        let line = [&grid[..], b"\n"].concat();
        self.answer.clear();
        let start = Instant::now();
        self.child.stdin.as_mut().unwrap().write_all(&line).unwrap();
        assert!(self.answers.read_line(&mut self.answer).unwrap() > 0, "solve has ended");
        start.elapsed()
    }

    /// Milliseconds to an answer. A slow one is asked again, in case the machine was busy.
    fn time(&mut self, grid: &Grid) -> f64 {
        let mut best = self.ask(grid);
        for _ in 0..3 {
            if best > Duration::from_micros(200) {
                best = best.min(self.ask(grid));
            }
        }
        best.as_secs_f64() * 1e3
    }
}

fn shuffled(grid: &Grid, random: &mut StdRng) -> Grid {
    let [rows, columns] = [(); 2].map(|()| {
        let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        bands.shuffle(random);
        bands.iter_mut().for_each(|band| band.shuffle(random));
        bands.concat()
    });
    let mut digits = *b"123456789";
    digits.shuffle(random);
    let (down, across) = if random.random() { (9, 1) } else { (1, 9) };
    std::array::from_fn(|cell| match grid[rows[cell / 9] * down + columns[cell % 9] * across] {
        b'.' => b'.',
        digit => digits[usize::from(digit - b'1')],
    })
}

/// Tries `count` random clues, and keeps those that do not clash.
fn with_clues(mut grid: Grid, count: usize, random: &mut StdRng) -> Grid {
    let houses = |cell: usize| [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3];
    let sees = |a, b| houses(a).iter().zip(houses(b)).any(|(&a, b)| a == b);
    for _ in 0..count {
        let (cell, digit) = (random.random_range(0..81), random.random_range(b'1'..=b'9'));
        if !(0..81).any(|other| grid[other] == digit && sees(cell, other)) {
            grid[cell] = digit;
        }
    }
    grid
}

/// The slowest time met while editing `grid`, keeping each edit that leaves it about as slow.
fn climb(solver: &mut Solver, (mut worst, mut grid): (f64, Grid), random: &mut StdRng) -> f64 {
    for _ in 0..CLIMB_STEPS {
        let mut edited = with_clues(grid, random.random_range(0..3), random);
        (0..4).for_each(|_| edited[random.random_range(0..81)] = b'.');
        let time = solver.time(&edited);
        if time > 0.9 * worst {
            (worst, grid) = (worst.max(time), edited);
        }
    }
    worst
}

fn slowest_verdicts() {
    let (mut solver, random) = (Solver::start(), &mut StdRng::seed_from_u64(1));
    let mut timed = Vec::new();
    println!("slowest of {SHUFFLES} shuffles, through a pipe (the budget is 50 ms)");
    for line in VERDICTS.lines().skip(1) {
        let fields: Vec<_> = line.split('\t').collect();
        let original = fields[1].as_bytes().try_into().unwrap();
        let grids = (0..SHUFFLES).map(|_| shuffled(original, random));
        let times = grids.map(|grid| (solver.time(&grid), grid));
        let worst = times.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        println!("  {:6.2} ms  {}: {}", worst.0, fields[0], fields[2]);
        timed.push(worst);
    }

    let (mut worst, mut impossible) = (0.0, 0);
    for _ in 0..SPARSE_GRIDS {
        let grid = with_clues([b'.'; 81], random.random_range(12..40), random);
        let time = solver.time(&grid);
        worst = time.max(worst);
        impossible += usize::from(solver.answer.starts_with("none"));
        timed.push((time, grid));
    }
    println!("  {worst:6.2} ms  {SPARSE_GRIDS} random sparse grids, {impossible} impossible");

    timed.sort_by(|a, b| b.0.total_cmp(&a.0));
    let climbs = timed[..CLIMBS].iter().map(|&start| climb(&mut solver, start, random));
    let worst = climbs.fold(0.0, f64::max);
    println!("  {worst:6.2} ms  the {CLIMBS} slowest, edited {CLIMB_STEPS} times to be slower");
    solver.child.wait().unwrap();
}

fn levels() {
    const COUNT: u32 = 100;
    let levels = ["easy", "medium", "hard", "expert", "extreme"];
    println!("generate --level, ms a puzzle (the budget is 200)");
    println!("{:16}{}", "", levels.map(|level| format!("{level:>9}")).concat());
    for method in ["dig", "add"] {
        for symmetry in ["none", "rotate180", "mirror"] {
            let times = levels.map(|level| {
                let mut command = kineograph(&["generate", "--seed", "1", "--level", level]);
                command.args(["--method", method, "--symmetry", symmetry]);
                let start = Instant::now();
                let done = command.args(["--count", &COUNT.to_string()]).output().unwrap();
                assert!(done.status.success());
                format!("{:9.2}", (start.elapsed() / COUNT).as_secs_f64() * 1e3)
            });
            println!("  {method} {symmetry:10}{}", times.concat());
        }
    }
}

fn main() {
    slowest_verdicts();
    levels();
}
