//! `generate`, as a user or a script sees it.

use std::io::{BufRead, BufReader, Seek, Write};
use std::process::{Command, Output, Stdio};

const KINEOGRAPH: &str = env!("CARGO_BIN_EXE_kineograph");

fn generate(options: &str) -> Command {
    let mut command = Command::new(KINEOGRAPH);
    command.arg("generate").args(options.split_whitespace());
    command
}

fn quiet_success(done: Output) -> String {
    assert_eq!((done.status.code(), String::from_utf8_lossy(&done.stderr)), (Some(0), "".into()));
    String::from_utf8(done.stdout).unwrap()
}

fn puzzles(options: &str) -> String {
    quiet_success(generate(options).output().unwrap())
}

fn filter(program: &str, arguments: &[&str], input: &str) -> String {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).and_then(|()| file.rewind()).unwrap();
    quiet_success(Command::new(program).args(arguments).stdin(file).output().unwrap())
}

/// A failure here is a broken promise: mend the code, and leave the file alone.
#[test]
fn a_seed_means_the_same_puzzle_for_ever() {
    for line in include_str!("data/seeds.txt").lines() {
        let (expected, options) = line.split_once(' ').unwrap();
        assert_eq!(puzzles(options).lines().last(), Some(expected), "{options}");
    }
}

#[test]
fn neither_threads_nor_count_change_a_puzzle() {
    let all = puzzles("--seed 2 --count 300 --threads 1");
    assert_eq!(all.lines().count(), 300);
    assert_eq!(puzzles("--seed 2 --count 300 --threads 7"), all);
    assert_eq!(puzzles("--seed 2 --count 2"), all[..2 * 82]);
    assert_eq!(puzzles("--seed 2 --count 0"), "");
}

#[test]
fn without_a_seed_each_run_is_new() {
    assert_ne!(puzzles(""), puzzles(""));
}

#[test]
fn every_format_lays_out_the_same_puzzles_as_convert_does() {
    let lines = puzzles("--seed 3 --count 4");
    for format in ["rows", "grid", "java", "candidates"] {
        let text = puzzles(&format!("--seed 3 --count 4 --format {format}"));
        assert_ne!(text, lines);
        assert_eq!(filter(KINEOGRAPH, &["convert", "-", "--format", format], &lines), text);
    }
}

#[test]
fn wrong_usage_names_the_option() {
    for options in ["--level fiendish", "--method guess", "--seed x", "--count 1.5", "--threads 0"]
    {
        let done = generate(options).output().unwrap();
        assert_eq!((done.status.code(), done.stdout.len()), (Some(2), 0));
        let (option, _) = options.split_once(' ').unwrap();
        assert!(String::from_utf8_lossy(&done.stderr).contains(option));
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly() {
    let mut endless = generate(&format!("--count {}", u64::MAX));
    let mut child = endless.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap().len(), 81);
    quiet_success(child.wait_with_output().unwrap());
}

#[test]
#[ignore = "needs qqwing"]
fn qqwing_finds_one_solution_to_each_and_the_same_one() {
    let mut sample = String::new();
    for method in ["dig", "add"] {
        for symmetry in ["none", "rotate180", "mirror"] {
            let recipe = format!("--seed 4 --method {method} --symmetry {symmetry}");
            sample += &puzzles(&format!("{recipe} --count 75"));
            for level in ["easy", "medium", "hard", "expert", "extreme"] {
                sample += &puzzles(&format!("{recipe} --count 5 --level {level}"));
            }
        }
    }
    let ours = filter(KINEOGRAPH, &["solve", "-"], &sample);
    assert_eq!(ours.lines().count(), 600);
    let expected = ours.replace('\n', "\nThe solution to the puzzle is unique.\n");
    assert_eq!(
        filter("qqwing", &["--solve", "--count-solutions", "--one-line"], &sample),
        expected
    );
}
