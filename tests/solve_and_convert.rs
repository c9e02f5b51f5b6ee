//! Runs `solve` and `convert` as a script would.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

const PUZZLE: &str =
    "9.1..4.........296.8....4.721...6.....6.23..4.5.94.........8.4.....7..3.....316.5";
const SOLUTION: &str =
    "921764358437815296685392417214586973796123584358947162163258749542679831879431625";

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kineograph"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// The status, the output and the errors.
fn run(arguments: &[&str], input: &str) -> (i32, String, String) {
    let mut child = start(arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn a_puzzle_is_a_name_a_file_standard_input_or_the_text() {
    let dashes = format!("-{}", &SOLUTION[1..]);
    for argument in
        ["recursive", "tests/data/puzzle-files/read/sheet-tab.tsv", "-", PUZZLE, &dashes]
    {
        assert_eq!(run(&["solve", argument], PUZZLE), (0, format!("{SOLUTION}\n"), String::new()));
    }
}

#[test]
fn every_line_gets_its_answer_in_order_on_any_number_of_threads() {
    let (empty, clash, none) =
        (".".repeat(81), PUZZLE.replacen('.', "9", 1), PUZZLE.replacen('.', "3", 1));
    let input = ([PUZZLE, &empty, &clash, &PUZZLE[1..], &none].join("\n") + "\n").repeat(200);
    let (status, output, errors) = run(&["solve", "-", "--threads", "1"], &input);
    let starts = [SOLUTION, "many", "invalid: r1c1 and r1c2 both hold 9", "invalid: line", "none"];
    assert_eq!((status, output.lines().count()), (1, 1000));
    assert!(output.lines().zip(starts.iter().cycle()).all(|(line, start)| line.starts_with(start)));
    assert!(
        errors.contains(
            "standard input: line 4: found 80 cells, but a puzzle has 81 (200 unreadable"
        )
    );
    assert_eq!(run(&["solve", "-", "--threads", "5"], &input), (status, output, errors));
}

#[test]
fn a_refusal_names_the_file_and_prints_no_result() {
    let path = "tests/data/puzzle-files/refuse/short-row.txt";
    for tool in ["solve", "convert"] {
        let (status, output, errors) = run(&[tool, path], "");
        assert_eq!((status, output.as_str()), (1, ""));
        assert!(errors.contains(&format!("{path}: line 4: this row has 8 cells")), "{errors}");
    }
}

#[test]
fn wrong_usage_has_status_2() {
    for arguments in [
        &["solve", "--fast"][..],
        &["solve", "easy", "--threads", "0"],
        &["convert", "easy", "--format", "pdf"],
    ] {
        assert_eq!(run(arguments, "").0, 2, "{arguments:?}");
    }
}

#[test]
fn convert_parts_grids_with_a_blank_line() {
    let rows: String = (0..9).map(|row| format!("{}\n", &PUZZLE[row * 9..][..9])).collect();
    let (status, output, _) =
        run(&["convert", "-", "--format", "rows"], &format!("{PUZZLE}\n").repeat(2));
    assert_eq!((status, output), (0, format!("{rows}\n{rows}")));
}

#[test]
fn each_puzzle_is_answered_before_the_next_is_sent_and_a_closed_pipe_is_quiet() {
    let mut child = start(&["solve", "-"]);
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..3 {
        writeln!(stdin, "{PUZZLE}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), SOLUTION);
    }
    drop(answers);
    while writeln!(stdin, "{PUZZLE}").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
