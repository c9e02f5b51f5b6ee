//! `watch` and `replay`, from the command line.

use serde_json::json;

use crate::support::*;

const SORTS: &str = "\
fn insertion(a: &mut [i32]) -> usize {
    let mut moves = 0;
    for i in 1..a.len() {
        let key = a[i];
        let mut j = i;
        while j > 0 && a[j - 1] > key {
            a[j] = a[j - 1];
            j -= 1;
            moves = plus_one(moves);
        }
        a[j] = key;
    }
    moves
}

fn plus_one(n: usize) -> usize {
    let more = n + 1;
    more
}
";
const WATCH: &str = "watch sorts.rs --call 'insertion(&mut [5, 3, 8, 1])'";

fn with_sorts() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("sorts.rs", SORTS);
    sandbox
}

#[test]
fn a_recording_plays_as_its_run_did_and_names_no_folder() {
    let sandbox = with_sorts();
    let whole_path = sandbox.path("sorts.rs").display().to_string();
    let command = WATCH.replace("sorts.rs", &whole_path);
    let mut watched = sandbox.report(&format!("{command} --step end --record run.kineo"));
    assert_eq!(watched["result"], "4");
    assert_eq!(watched["locals"]["a"], "[1, 3, 5, 8]");
    assert_eq!((&watched["source_line"], &watched["ending"]), (&json!(13), &json!("returned")));
    watched["scene"] = json!("replay");
    assert_eq!(sandbox.report("replay run.kineo --step end"), watched);

    let bytes = std::fs::read(sandbox.path("run.kineo")).unwrap();
    let body = miniz_oxide::inflate::decompress_to_vec_zlib(&bytes[8..]).unwrap();
    let folder = sandbox.path("").file_name().unwrap().display().to_string();
    assert!(!String::from_utf8_lossy(&body).contains(&folder));

    let replay = |options: &str| sandbox.report(&format!("replay run.kineo {options}"));
    assert_eq!(replay("")["locals"], json!({"a": "[5, 3, 8, 1]"}));
    assert_eq!(replay("--show a=cells")["views"], json!({"a": "cells"}));
    assert_eq!(replay("--do 'show a=hidden'")["views"], json!({}));
    let written = replay("--step end --do 'origin a[2]'");
    assert_eq!(
        (&written["source_line"], &written["locals"]["a"]),
        (&json!(7), &json!("[3, 5, 5, 8]"))
    );
    // Step 7 is the first `j -= 1`, just before a call.
    assert_eq!(replay("--step 7")["source_line"], 8);
    assert_eq!(replay("--step 8")["stack"], json!(["insertion([5, 3, 8, 1])", "plus_one(0)"]));
    assert_eq!(replay("--step 7 --do over")["source_line"], 9);
    assert_eq!(replay("--step 8 --do out")["source_line"], 9);
    for format in ["png", "svg", "pdf", "gif"] {
        sandbox.run(&format!("replay run.kineo --size 400 --until 3 --export run.{format}"));
        assert!(sandbox.path(&format!("run.{format}")).metadata().unwrap().len() > 1000);
    }
}

#[test]
fn calls_race_and_a_call_can_be_changed() {
    let sandbox = with_sorts();
    let race = sandbox.report(&format!("{WATCH} --call 'insertion(&mut [1, 2])' --step end"));
    let lanes = race["lanes"].as_array().unwrap();
    assert_eq!([&lanes[0]["result"], &lanes[1]["result"]], ["4", "0"]);
    // The `let`, the loop's two tests, the four lines inside it, and the result.
    assert_eq!(lanes[1]["steps"], 8);
    assert_eq!(lanes[0]["steps"], race["step"]);
    assert!(race["verdict"].as_str().unwrap().starts_with("insertion (2) took fewer steps: 8."));

    let changed =
        sandbox.report(&format!("{WATCH} --do 'option call plus_one(6)' --do 'seek end'"));
    assert_eq!(changed["result"], "7");
}

#[test]
fn what_cannot_be_watched_or_replayed_is_refused_with_the_cause() {
    let sandbox = with_sorts();
    sandbox.refuses("watch", 2, &["name a Rust file"]);
    sandbox.refuses("watch gone.rs", 1, &["gone.rs"]);
    sandbox.refuses("watch sorts.rs", 1, &["\n", "--call", "insertion(", "plus_one("]);
    sandbox.refuses(&format!("watch sorts.rs{}", " --call 1".repeat(5)), 2, &["at most four"]);
    sandbox.refuses(&format!("{WATCH} --test it"), 2, &["not both"]);
    sandbox.refuses(&format!("{WATCH} --record sorts.rs"), 2, &["ends in .kineo"]);
    sandbox.refuses(&format!("{WATCH} --do 'drop sorts.rs' --report"), 1, &["runs no code"]);
    sandbox.write("wrong.rs", "fn main() {\n    let x: u8 = \"\";\n}\n");
    sandbox.refuses("watch wrong.rs", 1, &["mismatched types\n", "wrong.rs:2:17"]);

    sandbox.refuses("replay sorts.rs", 1, &["kineograph watch sorts.rs"]);
    sandbox.write("empty.kineo", "");
    sandbox.refuses("replay empty.kineo", 1, &["empty.kineo: the file is empty"]);
    sandbox.refuses("replay --show numbers=pie", 1, &["unknown view 'pie'"]);
    sandbox.refuses("replay --show nubmers=bars", 1, &["nubmers"]);
}

/// `tests/data/format-1.kineo` is stored data, and is never recorded again.
#[test]
fn a_recording_of_format_1_opens_whole() {
    let report = Sandbox::new().report(&format!("replay {} --step end", data("format-1.kineo")));
    let printed = report["output"].as_str().unwrap();
    assert_eq!(printed.lines().count(), 12);
    for (name, value) in printed.lines().map(|line| line.split_once(" = ").unwrap()) {
        assert_eq!(report["locals"][name], value);
    }
}
