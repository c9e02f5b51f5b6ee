//! Released commands give their released results.
//!
//! `tests/data/released` holds what the program of commit bf57a49 printed, drew and saved. The
//! entries in which `logic` goes past its classic techniques are from commit 2cfca1c.

use kineograph::Picture;
use serde_json::Value;

use crate::support::*;

const TRANSCRIPT: &str = include_str!("../data/released/transcript.txt");
const REFUSED: &str = "(refused)";

/// Whether `now` has all of `released`. A later release may add fields.
fn keeps(now: &Value, released: &Value) -> bool {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => released
            .iter()
            .all(|(name, value)| now.get(name).is_some_and(|field| keeps(field, value))),
        (Value::Array(now), Value::Array(released)) => {
            now.len() == released.len() && now.iter().zip(released).all(|(a, b)| keeps(a, b))
        }
        _ => now == released,
    }
}

fn says_the_same(now: &str, released: &str) -> bool {
    match (serde_json::from_str(now), serde_json::from_str(released)) {
        (Ok(now), Ok(released)) => keeps(&now, &released),
        _ => now == released,
    }
}

fn check(command: &str, released: &[&str]) {
    let sandbox = Sandbox::new();
    for save in std::fs::read_dir(data("released/saves")).unwrap().flatten() {
        let name = format!("data/kineograph/{}", save.file_name().display());
        sandbox.write(&name, std::fs::read(save.path()).unwrap());
    }
    let finished = sandbox.feed(command, "");
    let mut now: Vec<_> = finished.stdout.lines().collect();
    if finished.status != 0 {
        now.push(REFUSED);
    }
    assert_eq!(now.len(), released.len(), "{command}\n{}{}", finished.stdout, finished.stderr);
    for (now, released) in now.iter().zip(released) {
        assert!(says_the_same(now, released), "{command}\n     now: {now}\nreleased: {released}");
    }

    if let Some(name) = command.split(' ').find(|word| word.ends_with(".png")) {
        let released = Picture::open(&data(&format!("released/{name}"))).unwrap();
        // Another machine's sine may shade the edge of a curve a little differently. The shade at
        // the edge of a letter is up to the rasteriser.
        let slack = if command.starts_with("sudoku") { 64 } else { 2 };
        let changed = |a: [u8; 4], b: [u8; 4]| (0..4).any(|c| a[c].abs_diff(b[c]) > slack);
        assert_eq!(differing(&sandbox.picture(name), &released, changed), 0.0, "{command}");
    }
}

#[test]
fn released_commands_give_their_released_results() {
    let entries: Vec<_> = TRANSCRIPT.strip_prefix("$ ").unwrap().split("\n$ ").collect();
    assert!(entries.len() > 70);
    for entry in entries {
        let lines: Vec<_> = entry.lines().collect();
        check(lines[0], &lines[1..]);
    }
}

#[test]
fn released_scenes_are_still_listed_in_their_order() {
    let released = "bouncing_ball star_field flood_fill taichi sudoku sudoku_generator \
                    sudoku_play console";
    let mut listed = Sandbox::new().scenes();
    listed.retain(|scene| words(released).contains(&scene.as_str()));
    assert_eq!(listed, words(released));
}
