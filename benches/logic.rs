//! Times `grade` on the public sets and `generate --level`, each on one thread, and counts the
//! rated puzzles that need no guess. Run it with `cargo bench --bench logic`.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const CORPORA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/corpora");
const RUNS: usize = 3;

/// A tool's lines, and the milliseconds that a line takes in the fastest run, start-up included.
fn timed(arguments: &[&str]) -> (Vec<String>, f64) {
    let run = |_| {
        let mut tool = Command::new(env!("CARGO_BIN_EXE_kineograph"));
        let start = Instant::now();
        let done = tool.args(arguments).args(["--threads", "1"]).output().expect("the tool starts");
        assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
        (start.elapsed(), done.stdout)
    };
    let (time, output) = (0..RUNS).map(run).min().expect("there is a run");
    let lines: Vec<String> = String::from_utf8_lossy(&output).lines().map(str::to_owned).collect();
    let each = time.as_secs_f64() * 1e3 / lines.len() as f64;
    (lines, each)
}

fn needs_no_guess(grade: &str) -> bool {
    !grade.starts_with("extreme")
}

fn grade(name: &str) -> Vec<String> {
    let (grades, each) = timed(&["grade", &format!("{CORPORA}/{name}")]);
    let solved = grades.iter().filter(|grade| needs_no_guess(grade)).count();
    println!("  {name:12} {each:8.3} ms a puzzle; {solved} of {} need no guess", grades.len());
    grades
}

fn by_rating(grades: &[String]) {
    let rated = std::fs::read_to_string(format!("{CORPORA}/rated.txt")).expect("it was graded");
    let mut counts = BTreeMap::<&str, (usize, usize)>::new();
    for (line, grade) in rated.lines().zip(grades) {
        let rating = line.split_whitespace().last().expect("a line ends in its rating");
        let (solved, all) = counts.entry(rating).or_default();
        *solved += usize::from(needs_no_guess(grade));
        *all += 1;
    }
    println!("rated.txt without a guess, by rating");
    for (rating, (solved, all)) in counts {
        println!("  {rating}  {solved:3} of {all:3}");
    }
}

fn main() {
    println!("generate --level (the budget is 200 ms)");
    for level in ["easy", "medium", "hard", "expert", "extreme"] {
        let (_, each) = timed(&["generate", "--seed", "1", "--count", "200", "--level", level]);
        println!("  {level:12} {each:8.3} ms a puzzle");
    }
    if !Path::new(CORPORA).is_dir() {
        return println!("grade is not measured: ../shared/corpora is missing");
    }
    println!("grade (the budget for top1465 is 2 ms)");
    for name in ["top1465.txt", "17-clue.txt", "hardest.txt"] {
        grade(name);
    }
    by_rating(&grade("rated.txt"));
}
