//! A folder of lessons, and what of it is made public. `tests/browser/course.js` builds the site.

use std::collections::BTreeSet;
use std::fs;

use serde_json::json;

use crate::support::*;
use crate::x11::{Window, eventually};

fn lesson(title: &str, command: &str) -> String {
    format!("# {title}\n\n## A page\n\nWords.\n\n```kineograph\n{command}\n```\n")
}

/// Does the part of `site --lessons class` that needs no compiler for the browser.
fn prepare(sandbox: &Sandbox) -> Finished {
    sandbox.feed("--prepare-course class public", "")
}

fn published(sandbox: &Sandbox) -> BTreeSet<String> {
    let (root, mut names) = (sandbox.path("public/lessons"), BTreeSet::new());
    let mut unread = vec![root.clone()];
    while let Some(path) = unread.pop() {
        match fs::read_dir(&path) {
            Ok(entries) => unread.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => _ = names.insert(name_below(&root, &path)),
        }
    }
    names
}

fn name_below(root: &std::path::Path, path: &std::path::Path) -> String {
    path.strip_prefix(root).unwrap().to_str().unwrap().replace('\\', "/")
}

#[test]
fn the_front_page_gives_the_title_and_the_order_and_the_other_lessons_follow_by_name() {
    let sandbox = Sandbox::new();
    for name in ["week 10.md", "Week 2.txt", "last one.md", "_draft.md"] {
        sandbox.write(&format!("class/{name}"), lesson(name, "taichi"));
    }
    sandbox.write("class/puzzle.txt", RECURSIVE);
    let report = sandbox.report("lesson class");
    assert_eq!(report["title"], "class");
    assert_eq!(report["lessons"], json!(["last one", "Week 2", "week 10"]));

    sandbox.write("class/README.md", "\u{FEFF}# *Our* course\r\n\r\n1. [Ten](./week%2010.md)\r\n");
    let report = sandbox.report("lesson class");
    assert_eq!(report["title"], "Our course");
    assert_eq!(report["lessons"], json!(["week 10", "last one", "Week 2"]));
    sandbox.write("class/week 10.txt", lesson("Twin", "taichi"));
    sandbox.refuses("lesson class --report", 1, &["week 10.md", "week 10.txt", "one name"]);
}

#[test]
fn only_what_the_lessons_name_is_published_and_nothing_that_is_for_the_teacher() {
    let sandbox = Sandbox::new();
    let text = "---\nauthor: SECRET\n---\n# One\n## A page\n![a ring](art/a%20ring.png) <!-- SECRET\n\n\
        SECRET -->\n\n```kineograph\nsudoku --puzzle by-option # SECRET\n```\n\nNote: SECRET\n\n\
        ## Another\n\n- In a list:\n\n  ```kineograph\n  sudoku \\\n  --do 'load ./by-command.txt'\n  ```\n";
    sandbox.write("class/one.md", text);
    sandbox.write("class/art/a ring.png", include_bytes!("../../examples/flood_fill/ring.png"));
    // `easy` is a built-in puzzle, and `logic` is no file's name where it stands.
    sandbox.write("class/two.md", lesson("Two", "sudoku --puzzle easy --method logic"));
    for name in ["by-option", "by-command.txt"] {
        sandbox.write(&format!("class/{name}"), RECURSIVE);
    }
    for name in ["easy", "logic", "marks.csv", "sets/answers.txt", "_draft.md"] {
        sandbox.write(&format!("class/{name}"), "SECRET");
    }
    let finished = prepare(&sandbox);
    assert_eq!(finished.status, 0, "{}", finished.stderr);

    let expected = ["art/a ring.png", "by-command.txt", "by-option", "one.md", "two.md"];
    assert_eq!(published(&sandbox), expected.map(String::from).into());
    let public = sandbox.read("public/lessons/one.md") + &sandbox.read("public/course.json");
    assert!(!public.contains("SECRET"), "{public}");
    for page in 1..=2 {
        let report = |folder| sandbox.report(&format!("lesson {folder}/one.md --page {page}"));
        assert_eq!(report("public/lessons"), report("class"));
    }
}

#[test]
fn a_mistake_in_any_lesson_stops_the_build_with_its_file_and_line() {
    let sandbox = Sandbox::new();
    sandbox.write("class/a.md", lesson("Fine", "taichi"));
    sandbox.write("class/own.txt", RECURSIVE);
    sandbox.write("class/broken.png", "no picture");
    sandbox.write("outside.txt", RECURSIVE);
    let whole_path = format!("sudoku --puzzle '{}'", sandbox.path("class/own.txt").display());
    for (text, told) in [
        (lesson("B", "taichy"), "b.md, line 8: unknown scene"),
        (lesson("B", "sudoku --do 'load ../outside.txt'"), "b.md, line 8: "),
        (lesson("B", &whole_path), "b.md, line 8: this page would not open on the site"),
        (lesson("B", "taichi").replace("Words.", "![](gone.png)"), "b.md, line 5: "),
        (lesson("B", "taichi").replace("Words.", "![](broken.png)"), "b.md, line 5: "),
    ] {
        sandbox.write("class/b.md", text);
        sandbox.refuses("site --lessons class --out public", 1, &[told, "was not built"]);
        assert!(!sandbox.path("public").exists());
    }
}

#[test]
fn a_watch_page_runs_only_if_trusted_and_is_published_as_its_recording() {
    let sandbox = Sandbox::new();
    let mark = sandbox.path("ran");
    let code = "fn twice(n: i32) -> i32 {\n    let sum = n + n;\n    sum\n}\n\
         fn main() {\n    std::fs::write(std::env::args().nth(1).unwrap(), \"\").unwrap();\n    \
         let four = twice(2);\n    println!(\"{four}\");\n}\n";
    sandbox.write("class/code/twice.rs", code);
    let command = format!("watch code/twice.rs --step 3 --ask line -- '{}'", mark.display());
    sandbox.write("class/a.md", lesson("A", &command));
    for line in ["lesson class/a.md --report", "lesson class/a.md --export a.pdf"] {
        sandbox.refuses(line, 1, &["a.md, line 8", "--trust"]);
    }
    let dropped = sandbox.feed("gallery --no-window --report", "drop class/a.md");
    assert!(dropped.stdout.contains("untrusted") && !mark.exists(), "{}", dropped.stdout);

    let allowed = sandbox.feed("gallery --no-window --report", "drop class/a.md\ntrust");
    assert!(allowed.stdout.contains("Which line lights up next?"), "{}", allowed.stdout);
    sandbox.refuses("lesson class --export all.pdf", 2, &["one lesson at a time"]);

    let mut watched = sandbox.report("lesson class/a.md --trust");
    assert!(mark.exists());
    assert_eq!(prepare(&sandbox).status, 0);
    assert_eq!(published(&sandbox), ["a-page-1.kineo", "a.md"].map(String::from).into());
    assert!(!sandbox.read("public/lessons/a.md").contains("twice.rs"));
    watched["scene"] = "replay".into();
    assert_eq!(sandbox.report("lesson public/lessons/a.md"), watched);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_sleeping_window_shows_a_lesson_anew_when_it_is_saved() {
    let sandbox = Sandbox::new();
    sandbox.write("a.md", lesson("A", "taichi"));
    let window = Window::open("", &format!("lesson '{}'", sandbox.path("a.md").display()));
    std::thread::sleep(std::time::Duration::from_secs(2));
    let before = window.screenshot();
    sandbox.write("a.md", lesson("A", "quicksort --step 7"));
    // A report would wake the window, and a screenshot does not.
    eventually("the new page", || {
        (differing(&window.screenshot(), &before, visibly) > 0.05).then_some(())
    });
    assert_eq!(window.report()["step"], 7);
}

#[test]
fn on_a_page_the_users_own_commands_find_the_lessons_files_too() {
    let sandbox = Sandbox::new();
    let second = format!("12{}", ".".repeat(79));
    sandbox.write("class/two.txt", format!("{RECURSIVE}\n{second}\n"));
    sandbox.write("class/beside.txt", &second);
    sandbox.write("mine.txt", &second);
    sandbox.write("class/a.md", lesson("A", "sudoku"));
    for name in ["beside.txt", "mine.txt"] {
        let report = sandbox.report(&format!("lesson class/a.md --do 'load {name}'"));
        assert_eq!(report["givens"], second);
    }
    sandbox.write("class/a.md", lesson("A", "recursive_sudoku --puzzle two.txt"));
    assert_eq!(sandbox.report("lesson class/a.md --do 'option index 2'")["grid"], second);
}
