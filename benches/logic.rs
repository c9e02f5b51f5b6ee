//! Times `explain` and `rate` on the public sets, and `generate --level`, each on one
//! thread. Run it with `cargo bench --bench logic`. With `-- --all`, it takes the whole of
//! `hardest.txt`, which needs about ten minutes.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

const CORPORA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/corpora");
/// skfr's milliseconds a puzzle, on a machine where our `solve` takes `SOLVE_THERE` on hardest.txt.
const SKFR: [(&str, f64); 2] = [("rated.txt", 24.0), ("hardest.txt", 400.0)];
const SOLVE_THERE: f64 = 0.051;
/// How many of hardest.txt are explained and rated, without `--all`.
const FIRST_FEW: usize = 40;

/// A tool's output, and its milliseconds in the fastest of some runs, start-up included.
fn timed(runs: usize, arguments: &[&str]) -> (String, f64) {
    let run = |_| {
        let mut tool = Command::new(env!("CARGO_BIN_EXE_kineograph"));
        let start = Instant::now();
        let done = tool.args(arguments).args(["--threads", "1"]).output().expect("the tool starts");
        assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
        (start.elapsed(), done.stdout)
    };
    let (time, output) = (0..runs).map(run).min().expect("there is a run");
    (String::from_utf8_lossy(&output).into_owned(), time.as_secs_f64() * 1e3)
}

/// The milliseconds a line, of a tool that prints a line for each puzzle.
fn each(arguments: &[&str]) -> f64 {
    let (output, time) = timed(3, arguments);
    time / output.lines().count() as f64
}

fn explain_and_rate(name: &str, most: usize, slowness: f64) {
    let all = std::fs::read_to_string(format!("{CORPORA}/{name}")).expect("the set is there");
    let puzzles: Vec<&str> = all.lines().take(most).collect();
    let sample = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&sample, puzzles.join("\n")).expect("the sample can be written");

    let (steps, explain) = timed(1, &["explain", &sample]);
    let (_, rate) = timed(1, &["rate", &sample]);
    let guesses = steps.lines().filter(|step| step.starts_with("guess")).count();
    let count = puzzles.len() as f64;
    let skfr = SKFR.iter().find(|(set, _)| *set == name);
    let skfr = skfr.map_or("-".into(), |(_, time)| format!("{:.1}", time * slowness));
    println!(
        "  {name:12} {count:7} {:8.1} {:8.1} {skfr:>8} {guesses:8}",
        explain / count,
        rate / count
    );
}

fn main() {
    println!("generate --level (the budget is 200 ms)");
    for level in ["easy", "medium", "hard", "expert", "extreme"] {
        let time = each(&["generate", "--seed", "1", "--count", "200", "--level", level]);
        println!("  {level:12} {time:8.3} ms a puzzle");
    }
    if !Path::new(CORPORA).is_dir() {
        return println!("the rest is not measured: ../shared/corpora is missing");
    }
    let solve = each(&["solve", &format!("{CORPORA}/hardest.txt")]);
    println!("milliseconds a puzzle; skfr's are scaled by our solve's {:.1} µs", solve * 1e3);
    println!(
        "  {:12} {:>7} {:>8} {:>8} {:>8} {:>8}",
        "", "puzzles", "explain", "rate", "skfr", "guesses"
    );
    let hardest = if std::env::args().any(|it| it == "--all") { usize::MAX } else { FIRST_FEW };
    for (name, most) in
        [("rated.txt", usize::MAX), ("top1465.txt", usize::MAX), ("hardest.txt", hardest)]
    {
        explain_and_rate(name, most, solve / SOLVE_THERE);
    }
}
