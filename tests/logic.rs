//! `explain`, `hint` and `grade`, as a user or a script sees them.

use std::collections::BTreeSet;
use std::io::Write;
use std::process::{Command, Stdio};

/// This puzzle, known as Loki, needs suppositions three deep.
const LOKI: &str =
    "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..";

/// A row, a column and a digit, from 1.
type Triple = [usize; 3];

#[derive(Debug, PartialEq)]
struct Step {
    technique: String,
    placements: Vec<Triple>,
    eliminations: Vec<Triple>,
    text: String,
}

impl Step {
    fn parse(line: &str) -> Self {
        let step: serde_json::Value = serde_json::from_str(line).unwrap();
        assert_eq!(step.as_object().unwrap().len(), 5, "{line}");
        assert!(step["stages"][0].is_string(), "{line}");
        let text = |name: &str| step[name].as_str().unwrap().to_owned();
        let triples = |name: &str| serde_json::from_value(step[name].clone()).unwrap();
        Self {
            technique: text("technique"),
            placements: triples("placements"),
            eliminations: triples("eliminations"),
            text: text("text"),
        }
    }
}

struct Run {
    status: i32,
    output: String,
    errors: String,
}

fn run_with(input: &str, arguments: &[&str]) -> Run {
    let mut child = Command::new(env!("CARGO_BIN_EXE_kineograph"))
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let done = child.wait_with_output().unwrap();
    let [output, errors] = [done.stdout, done.stderr].map(|it| String::from_utf8(it).unwrap());
    Run { status: done.status.code().unwrap(), output, errors }
}

fn output(arguments: &[&str]) -> String {
    let run = run_with("", arguments);
    assert_eq!(run.status, 0, "{arguments:?}: {}{}", run.output, run.errors);
    run.output
}

fn steps(arguments: &[&str]) -> Vec<Step> {
    let lines = output(&[arguments, &["--json"]].concat());
    lines.lines().map(Step::parse).collect()
}

#[test]
fn replaying_an_explanation_gives_the_solution() {
    let mut grid = output(&["convert", LOKI]).into_bytes();
    let mut before_guesses = Vec::new();
    let path = steps(&["explain", LOKI]);
    for step in &path {
        match step.technique.as_str() {
            "guess" => before_guesses.push(grid.clone()),
            "backtrack" => grid = before_guesses.pop().unwrap(),
            _ => {}
        }
        for [row, column, digit] in &step.placements {
            let cell = &mut grid[(row - 1) * 9 + column - 1];
            assert_eq!(std::mem::replace(cell, b'0' + *digit as u8), b'.');
        }
    }
    assert_eq!(grid, output(&["solve", LOKI]).as_bytes());

    let lines = output(&["explain", LOKI]);
    assert_eq!(lines.lines().count(), path.len());
    for (line, step) in lines.lines().zip(&path) {
        assert!(line.starts_with(&step.technique) && line.ends_with(&step.text), "{line}");
    }
}

#[test]
fn a_hint_is_the_first_step_of_the_explanation() {
    for name in ["easy", "sample2", "inkala2012"] {
        assert_eq!(steps(&["hint", name]), steps(&["explain", name])[..1]);
    }
    assert_ne!(steps(&["hint", "inkala2012"])[0].technique, "guess");
    assert!(output(&["hint", "easy", "--nudge"]).starts_with("Look closely at box "));
}

#[test]
fn a_hint_can_be_of_one_technique_and_of_all_its_instances() {
    let all = steps(&["hint", "easy", "--technique", "hidden-single", "--all"]);
    assert!(all.len() > 1 && all.iter().all(|step| step.technique == "hidden-single"));
    assert_eq!(steps(&["hint", "easy", "--technique", "hidden-single"]), all[..1]);
    assert!(steps(&["hint", "easy", "--all"]).iter().all(|step| step.technique == "naked-single"));
    assert_eq!(run_with("", &["hint", "easy", "--technique", "xwing"]).status, 2);
}

#[test]
fn no_hint_is_not_an_error() {
    let none = run_with("", &["hint", "inkala2012", "--technique", "x-wing"]);
    assert_eq!((none.status, none.output.as_str()), (0, ""));
    assert_eq!(none.errors, "no hint: x-wing does not apply in this position\n");

    let full = output(&["solve", "easy"]);
    assert_eq!(run_with(&full, &["hint", "-"]).errors, "no hint: the grid is already solved\n");
    assert_eq!(run_with(&full, &["grade", "-"]).output, "easy -\n");
}

#[test]
fn a_puzzle_without_one_solution_gets_only_its_verdict() {
    let clash = format!("{:.<81}", "11");
    let cases = [("false_success", "none"), ("norvig_hard1", "many"), (&clash, "invalid")];
    for tool in ["explain", "hint", "grade", "rate"] {
        for (puzzle, verdict) in cases {
            let Run { status, output, .. } = run_with("", &[tool, puzzle]);
            assert_eq!((status, output.lines().count()), (1, 1), "{tool} {puzzle}");
            assert!(output.starts_with(verdict), "{tool} {puzzle}: {output}");
        }
    }
}

#[test]
fn a_collection_is_answered_in_order() {
    let names = ["easy", "false_success", "swordfish", "inkala2012"];
    let input = names.map(|name| output(&["convert", name])).concat();
    let grades = run_with(&input, &["grade", "-"]);
    let expected = "easy naked-single\nnone: no solution\nexpert swordfish\nextreme nested-net\n";
    assert_eq!((grades.status, grades.output.as_str()), (1, expected));

    let apart = names.map(|name| run_with("", &["hint", name]).output).join("\n");
    assert_eq!(run_with(&input, &["hint", "-"]).output, apart);
    let third = run_with(&input, &["explain", "-", "--index", "3"]);
    assert_eq!((third.status, third.output), (0, output(&["explain", "swordfish"])));
    assert!(run_with(&input, &["hint", "-", "--index", "5"]).errors.contains("no puzzle 5"));
}

fn technique_of_hodoku_code(code: &str) -> Option<&'static str> {
    Some(match &code[..4] {
        // 0000 is the last open cell of a house.
        "0000" | "0003" => "naked-single",
        "0002" => "hidden-single",
        "0100" => "pointing",
        "0101" => "claiming",
        "0110" | "0200" => "naked-pair",
        "0111" | "0201" => "naked-triple",
        "0202" => "naked-quad",
        "0210" => "hidden-pair",
        "0211" => "hidden-triple",
        "0212" => "hidden-quad",
        "0300" => "x-wing",
        "0301" => "swordfish",
        "0302" => "jellyfish",
        "0400" => "skyscraper",
        "0401" | "0404" => "two-string-kite",
        "0701" => "x-chain",
        "0702" => "xy-chain",
        "0800" => "xy-wing",
        "0801" => "xyz-wing",
        "0803" => "w-wing",
        "0600" | "0601" | "0602" | "0603" | "0604" | "0605" => "unique-rectangle",
        "0606" => "hidden-rectangle",
        "0607" | "0608" => "avoidable-rectangle",
        "0610" => "bug",
        "0402" | "0405" => "empty-rectangle",
        "0403" => "turbot-fish",
        "0500" | "0501" => "simple-coloring",
        "0502" | "0503" => "multi-coloring",
        "0310" | "0311" | "0312" | "0320" | "0321" | "0322" => "finned-fish",
        "0331" | "0332" | "0340" | "0341" | "0342" => "franken-fish",
        "0362" | "0363" | "0364" => "mutant-fish",
        "0703" => "remote-pair",
        "0706" => "continuous-loop",
        "0707" | "0708" => "aic",
        "0709" | "0710" | "0711" => "grouped-aic",
        "1101" => "sue-de-coq",
        "0901" => "als-xz",
        "0902" => "als-xy-wing",
        "0903" => "als-chain",
        "0904" => "death-blossom",
        "1201" | "1202" => "template",
        _ => return None,
    })
}

#[test]
#[ignore = "needs ../shared"]
fn hodokus_cases_of_the_corpora_pass() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/corpora/hodoku-reglib-1.3.txt");
    let library = String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned();
    // The library writes a candidate as digit, row, column.
    let triples = |field: &str| -> BTreeSet<Triple> {
        let triple = |word: &str| [1, 2, 0].map(|at| usize::from(word.as_bytes()[at] - b'0'));
        field.split_whitespace().map(triple).collect()
    };
    let cases: Vec<&str> = library.lines().filter(|line| line.starts_with(':')).collect();
    let fails = |line: &&&str| {
        let fields: Vec<&str> = line.split(':').collect();
        let technique = technique_of_hodoku_code(fields[1]).expect(line);
        let found = steps(&["hint", line, "--technique", technique, "--all"]);
        assert!(found.iter().all(|step| step.technique == technique), "{line}");
        if fields[1].ends_with("-x") {
            return !found.is_empty();
        }
        let (eliminations, placements) = (triples(fields[5]), triples(fields[6]));
        assert!(!eliminations.is_empty() || !placements.is_empty(), "{line}");
        let removed = |it| found.iter().any(|step| step.eliminations.contains(it));
        let placed = |it| found.iter().any(|step| step.placements.contains(it));
        !(eliminations.iter().all(removed) && placements.iter().all(placed))
    };
    let failed: Vec<_> = cases.iter().filter(fails).collect();
    assert!(failed.is_empty(), "{failed:#?}");
    assert_eq!(cases.len(), 1112);
}

/// Each value's place among the others, from 0. Equal values share the middle of their places.
fn ranks(values: &[f64]) -> Vec<f64> {
    let rank = |value: &f64| {
        let below = values.iter().filter(|other| *other < value).count();
        let equal = values.iter().filter(|other| *other == value).count();
        below as f64 + (equal - 1) as f64 / 2.0
    };
    values.iter().map(rank).collect()
}

#[test]
#[ignore = "needs ../shared"]
fn ratings_follow_sukaku_explainers_in_the_corpora() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/corpora/rated.txt");
    let column = |text: &str, index: usize| -> Vec<f64> {
        text.lines()
            .map(|line| line.split_whitespace().nth(index).unwrap().parse().unwrap())
            .collect()
    };
    let theirs = ranks(&column(&std::fs::read_to_string(path).unwrap(), 2));
    let ours = ranks(&column(&output(&["rate", path]), 0));
    let middle = (ours.len() - 1) as f64 / 2.0;
    let product = |a: &[f64], b: &[f64]| -> f64 {
        a.iter().zip(b).map(|(a, b)| (a - middle) * (b - middle)).sum()
    };
    let spearman =
        product(&ours, &theirs) / (product(&ours, &ours) * product(&theirs, &theirs)).sqrt();
    assert!(spearman >= 0.93, "{spearman}");
}

#[test]
fn an_index_far_into_a_stream_is_reached() {
    let puzzle = run_with("", &["convert", "easy"]).output;
    let filler = "1".to_owned() + &"2".repeat(80) + "\n";
    let run = run_with(&(filler.repeat(900_000) + &puzzle), &["hint", "-", "--index", "900001"]);
    assert_eq!(run.output, run_with("", &["hint", "easy"]).output, "{}", run.errors);
}

#[test]
fn a_rating_is_a_number_and_a_technique() {
    // These techniques have fixed prices in Sudoku Explainer.
    assert_eq!(output(&["rate", "x-wing"]), "3.2 x-wing\n");
    assert_eq!(output(&["rate", "swordfish"]), "3.8 swordfish\n");
    assert_eq!(run_with(&output(&["solve", "easy"]), &["rate", "-"]).output, "0.0 -\n");
}

#[test]
fn needs_makes_puzzles_that_use_the_technique_or_says_why_not() {
    for technique in ["pointing", "xy-wing", "remote-pair", "aic"] {
        let made = |threads| {
            output(&[
                "generate",
                "--needs",
                technique,
                "--seed",
                "3",
                "--count",
                "2",
                "--threads",
                threads,
                "--time-limit",
                "600",
            ])
        };
        let puzzles = made("1");
        assert_eq!((puzzles.lines().count(), &puzzles), (2, &made("2")));
        for puzzle in puzzles.lines() {
            assert!(steps(&["explain", puzzle]).iter().any(|step| step.technique == technique));
        }
    }
    let rare = run_with(
        "",
        &["generate", "--needs", "nested-net", "--seed", "1", "--count", "99", "--time-limit", "1"],
    );
    assert_eq!((rare.status, rare.output.as_str()), (1, ""));
    assert!(rare.errors.contains("nested-net is too rare"), "{}", rare.errors);
    let impossible = run_with("", &["generate", "--needs", "aic", "--level", "easy"]);
    assert!(impossible.errors.contains("no easy puzzle uses aic"), "{}", impossible.errors);
}

#[test]
fn a_puzzle_beyond_nested_nets_gets_a_guess_that_says_so() {
    let path = steps(&["explain", LOKI]);
    let guess = path.iter().find(|step| step.technique == "guess").unwrap();
    assert!(guess.text.starts_with("No proof was found"), "{}", guess.text);
    assert_eq!(output(&["rate", LOKI]), "11.9 guess\n");
}
