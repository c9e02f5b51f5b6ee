//! Answers outlive the program, stay with their questions, and stay out of slides.

use std::path::PathBuf;

use crate::support::*;

const PRIME: &str = "## Primes\nWhich is prime?\n\n- [ ] 4\n- [x] 5\n\n  It has no divisor.\n\n";
const COLUMN: &str = "## Queens\n```kineograph\nn_queens --queens 4 --step 9 --ask column\n```\n";
const END: &str = "## The end\nThat is all.\n";

fn sandbox_with(pages: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    write(&sandbox, pages);
    sandbox
}

fn write(sandbox: &Sandbox, pages: &[&str]) {
    sandbox.write("class/a.md", format!("# Mine\n{}", pages.concat()));
}

/// The state of each question, as the last of three pages has them.
fn states(sandbox: &Sandbox) -> Vec<String> {
    let report = sandbox.report("lesson class/../class/a.md --page 3");
    let answers = report["answers"].as_array().unwrap();
    answers.iter().map(|answer| answer["state"].as_str().unwrap().to_owned()).collect()
}

fn stored(sandbox: &Sandbox) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(sandbox.path("data/kineograph")).into_iter().flatten();
    entries.map(|entry| entry.unwrap().path()).filter(|path| !path.ends_with(".lock")).collect()
}

#[test]
fn an_answer_is_played_kept_and_cleared() {
    let sandbox = sandbox_with(&[PRIME, COLUMN, END]);
    let told =
        sandbox.feed("lesson class/a.md --no-window --report", "answer b\npage 2\nanswer 77");
    assert!(told.stdout.starts_with("Right.\nNot 77: it is "), "{}{}", told.stdout, told.stderr);
    assert!(told.stdout.contains(r#""scene":"n_queens","step":10,"#), "{}", told.stdout);
    assert_eq!(states(&sandbox), ["right", "wrong"]);
    sandbox.run("lesson class/a.md --do clear-answers --report");
    assert_eq!(states(&sandbox), ["open", "open"]);
    assert!(stored(&sandbox).is_empty());
}

#[test]
fn an_answer_follows_its_page_and_leaves_a_question_that_is_rewritten() {
    let sandbox = sandbox_with(&[PRIME, COLUMN, END]);
    sandbox.feed("lesson class/a.md --no-window", "answer b\npage 2\nreveal");
    write(&sandbox, &[COLUMN, PRIME, END]);
    assert_eq!(states(&sandbox), ["shown", "right"]);
    for (prime, column) in [
        (PRIME.replace("prime?", "odd?"), COLUMN.replace("step 9", "step 8")),
        (PRIME.replace("[ ] 4\n- [x] 5", "[x] 5\n- [ ] 4"), COLUMN.replace("column", "row")),
        (PRIME.replace("[ ]", "[x]"), COLUMN.replace("queens 4", "queens 5")),
    ] {
        write(&sandbox, &[&prime, &column, END]);
        assert_eq!(states(&sandbox), ["open", "open"]);
    }
}

#[test]
fn an_answer_leaves_a_question_whose_run_has_changed() {
    let asks = "## Guess\n```kineograph\nsudoku --puzzle p.txt --method logic --ask caption\n```\n";
    let sandbox = sandbox_with(&[asks, END, END]);
    sandbox.write("class/p.txt", SOLUTION.replacen('9', ".", 1));
    sandbox.run("lesson class/a.md --do reveal --report");
    assert_eq!(states(&sandbox), ["shown"]);
    sandbox.write("class/p.txt", SOLUTION.replacen('2', ".", 1));
    assert_eq!(states(&sandbox), ["open"]);
}

#[test]
fn stored_answers_of_format_1_are_read_and_no_others_are_destroyed() {
    let sandbox = sandbox_with(&[PRIME, COLUMN, END]);
    let name = "data/kineograph/answers-af63dc4c8601ec8c.json";
    sandbox.write(name, include_str!("../data/answers-format-1.json"));
    assert_eq!(states(&sandbox), ["wrong", "right"]);

    let newer = r#"{"format":2}"#;
    sandbox.write(name, newer);
    let told = sandbox.feed("lesson class/a.md --no-window --report", "answer b\npage 3");
    assert!(told.stderr.contains("a newer release") && told.stdout.contains(r#""state":"right""#));
    assert_eq!(std::fs::read_to_string(sandbox.path(name)).unwrap(), newer);

    sandbox.write(name, "{\"form");
    assert!(sandbox.feed("lesson class/a.md --no-window", "answer b").stderr.contains("set aside"));
    assert_eq!((states(&sandbox)[0].as_str(), stored(&sandbox).len()), ("right", 2));
}

#[test]
fn slides_are_the_same_whatever_has_been_answered() {
    let sandbox = sandbox_with(&[PRIME, COLUMN, END]);
    let slides = || {
        sandbox.run("lesson class/a.md --export a.pdf");
        std::fs::read(sandbox.path("a.pdf")).unwrap()
    };
    let before = slides();
    assert!(String::from_utf8_lossy(&before).contains("/Count 5"));
    assert!(stored(&sandbox).is_empty());
    sandbox.feed("lesson class/a.md --no-window", "answer a\npage 2\nanswer a");
    assert!(slides() == before);
}

#[test]
#[ignore = "needs pdftotext"]
fn a_questions_slide_comes_before_its_answers() {
    let sandbox = sandbox_with(&[PRIME, COLUMN, END]);
    sandbox.run("lesson class/a.md --export a.pdf");
    let text = sandbox.command("pdftotext", "a.pdf -").output().unwrap().stdout;
    let text = String::from_utf8(text).unwrap();
    let slides_with = |words| -> Vec<_> {
        (1..).zip(text.split('\u{C}')).filter(|(_, it)| it.contains(words)).map(|it| it.0).collect()
    };
    assert_eq!(slides_with("Which is prime?"), [1, 2]);
    assert_eq!(slides_with("It has no divisor."), [2]);
    assert_eq!(slides_with("The answer is"), [2, 4]);
    assert_eq!(slides_with("Column 3 is safe"), [4]);
}
