//! What `kineograph watch` costs beside `rustc` alone, and how that grows with a run.
//! It needs Linux's /proc.

#[path = "support/program.rs"]
mod program;
mod support;

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use program::Program;

/// Of about 50 lines each.
const FILES: [&str; 4] = [
    "tests/programs/avl_by_value.rs",
    "tests/programs/generics.rs",
    "tests/programs/search_tree.rs",
    "assets/samples/dijkstra.rs",
];

const LONG_RUNS: &str = "
fn scrambled(count: usize) -> Vec<usize> {
    (0..count).map(|at| at * 7919 % 10007).collect()
}

fn sort(count: usize) {
    let mut a = scrambled(count);
    for i in 1..count {
        let mut j = i;
        while j > 0 && a[j - 1] > a[j] {
            a.swap(j - 1, j);
            j -= 1;
        }
    }
}

fn sums(count: usize) {
    let mut a = scrambled(count);
    for i in 1..count {
        a[i] += a[i - 1];
    }
}

fn queue(count: usize) {
    let mut waiting = std::collections::VecDeque::new();
    for i in 0..count {
        waiting.push_back(i);
    }
    while let Some(first) = waiting.pop_front() {
        assert!(first < count);
    }
}

fn fibonacci(n: u64) -> u64 {
    if n < 2 { n } else { fibonacci(n - 1) + fibonacci(n - 2) }
}";

const CALLS: [&str; 8] = [
    "sort(1)",
    "sort(1170)",
    "fibonacci(27)",
    "sums(5_000)",
    "sums(50_000)",
    "sums(500_000)",
    "queue(25_000)",
    "queue(250_000)",
];

fn main() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    first_pictures(folder.path());
    long_runs(folder.path());
}

/// Of all the children that have ended, and of theirs.
fn cpu_seconds_of_children() -> f64 {
    const TICKS_A_SECOND: f64 = 100.0;
    let stat = std::fs::read_to_string("/proc/self/stat").expect("this system has /proc");
    let fields = stat.rsplit_once(')').expect("a name").1.split_whitespace();
    let ticks = fields.skip(13).take(2).map(|ticks| ticks.parse::<f64>().expect("a number"));
    ticks.sum::<f64>() / TICKS_A_SECOND
}

fn cpu_seconds(command: &mut Command) -> f64 {
    let before = cpu_seconds_of_children();
    let status = command.stdout(Stdio::null()).status().expect("it starts");
    assert!(status.success(), "{command:?}");
    cpu_seconds_of_children() - before
}

fn first_pictures(folder: &Path) {
    const ROUNDS: u32 = 8;
    println!("To the first picture, in CPU-seconds; the mean of {ROUNDS} interleaved runs");
    for name in FILES {
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(name);
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition=2024", "-Awarnings"]).arg(&file).current_dir(folder);
        let mut watch = Command::new(env!("CARGO_BIN_EXE_kineograph"));
        watch.arg("watch").arg(&file).args(["--export", "first.png"]).current_dir(folder);
        let (mut alone, mut watched) = (0.0, 0.0);
        for _ in 0..ROUNDS {
            alone += cpu_seconds(&mut rustc) / f64::from(ROUNDS);
            watched += cpu_seconds(&mut watch) / f64::from(ROUNDS);
        }
        let ratio = watched / alone;
        println!("  {name:34} rustc {alone:.2}, watch {watched:.2}, a ratio of {ratio:.1}");
    }
}

fn long_runs(folder: &Path) {
    println!("Compiled, recorded and opened; the slowest of 200 seeks, each with its report");
    std::fs::write(folder.join("long.rs"), LONG_RUNS).expect("the program can be written");
    for call in CALLS {
        let start = Instant::now();
        let mut program = Program::console(folder, &format!("watch long.rs --call {call}"));
        let seconds = start.elapsed().as_secs_f64();
        let report = program.time("seek end").1;
        assert_eq!(report["ending"], "returned", "{call}");
        let steps = report["step"].as_u64().expect("a number");
        let (seek, megabytes) = (program.slowest_seek(steps, 200), program.usage().1);
        println!(
            "  {call:15} {steps:8} steps, {seconds:.2} s, {megabytes:.0} MB, seek {seek:.1} ms"
        );
    }
}
