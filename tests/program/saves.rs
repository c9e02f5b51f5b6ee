//! No move is lost, whoever else is playing.
#![cfg(target_os = "linux")]

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command};

use serde_json::{Value, json};

use crate::support::*;

/// Each file of the data folder, by name.
fn files(sandbox: &Sandbox) -> BTreeMap<String, Value> {
    let read = |entry: std::fs::DirEntry| {
        let text = std::fs::read_to_string(entry.path()).unwrap();
        (entry.file_name().into_string().unwrap(), text.parse().unwrap())
    };
    std::fs::read_dir(sandbox.path("data/kineograph")).unwrap().flatten().map(read).collect()
}

fn moves(sandbox: &Sandbox) -> Vec<String> {
    let mut moves: Vec<_> = files(sandbox).values().map(|it| it["moves"].to_string()).collect();
    moves.sort();
    moves
}

/// A game that stays open, as a window or a tab does.
struct Open(Child, BufReader<ChildStdout>);

impl Open {
    fn new(sandbox: &Sandbox, options: &str) -> Self {
        let line = format!("sudoku_play --no-window {options}");
        // Unless it ignores the signal, a program that passes its limit on files is killed.
        let mut shell = sandbox.command("sh", "");
        shell.args(["-c", r#"trap '' XFSZ; exec "$@""#, "sh", PROGRAM]).args(words(&line));
        let mut child = shell.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let mut open = Self(child, output);
        open.run("play");
        open
    }

    fn run(&mut self, command: &str) -> Value {
        writeln!(self.0.stdin.as_ref().unwrap(), "{command}\nreport").unwrap();
        let mut line = String::new();
        self.1.read_line(&mut line).unwrap();
        line.parse().unwrap()
    }

    /// Makes every write of this program fail, as on a full disk, or lets it write again.
    fn set_disk_full(&self, is_full: bool) {
        let limit = if is_full { "--fsize=0:" } else { "--fsize=unlimited:" };
        let pid = self.0.id().to_string();
        assert!(Command::new("prlimit").args(["--pid", &pid, limit]).status().unwrap().success());
    }
}

impl Drop for Open {
    fn drop(&mut self) {
        drop(self.0.stdin.take());
        self.0.wait().unwrap();
    }
}

#[test]
fn games_that_start_at_once_are_all_kept() {
    for _ in 0..25 {
        let sandbox = Sandbox::new();
        let children = ["recursive", "ai_escargot", "inkala2012"].map(|puzzle| {
            let line = format!(
                "sudoku_play --puzzle {puzzle} --do 'note r1c2 5' --do 'note r1c2 4' --report"
            );
            sandbox.command(PROGRAM, &line).spawn().unwrap()
        });
        for child in children {
            assert_eq!(child.wait_with_output().unwrap().stderr, b"");
        }
        assert_eq!(moves(&sandbox), [r#"["note r1c2 5","note r1c2 4"]"#; 3]);
    }
}

#[test]
fn two_games_that_move_in_turn_have_one_record_each() {
    let sandbox = Sandbox::new();
    let mut games =
        ["--puzzle recursive", "--puzzle ai_escargot"].map(|it| Open::new(&sandbox, it));
    for digit in 1..=6 {
        for game in &mut games {
            game.run(&format!("note r1c2 {digit}"));
        }
    }
    assert_eq!(Vec::from_iter(files(&sandbox).into_keys()), ["game.json", "unfinished-1.json"]);
    assert!(files(&sandbox).values().all(|record| record["moves"].as_array().unwrap().len() == 6));
}

#[test]
fn a_stale_window_of_the_same_game_loses_no_move() {
    let sandbox = Sandbox::new();
    let [mut stale, mut fresh] = [(); 2].map(|()| Open::new(&sandbox, "--puzzle recursive"));
    fresh.run("set r1c2 2");
    stale.run("pause");
    assert_eq!(moves(&sandbox), [r#"["set r1c2 2"]"#]);
    assert!(stale.run("set r1c4 7")["grid"].as_str().unwrap().starts_with("9217"));
    assert_eq!(moves(&sandbox), [r#"["set r1c2 2","set r1c4 7"]"#]);
}

#[test]
fn after_a_failed_save_a_window_still_catches_up_and_neither_loses_a_move() {
    let sandbox = Sandbox::new();
    let [mut failing, mut other] = [(); 2].map(|()| Open::new(&sandbox, "--puzzle recursive"));
    failing.run("set r1c2 3");
    failing.set_disk_full(true);
    failing.run("set r1c4 7");
    other.run("undo");
    other.run("set r1c2 2");
    other.run("set r1c5 6");
    assert_eq!(moves(&sandbox), [r#"["set r1c2 2","set r1c5 6"]"#]);
    assert!(failing.run("play")["grid"].as_str().unwrap().starts_with("921764..."));

    failing.set_disk_full(false);
    failing.run("set r1c7 3");
    assert!(other.run("play")["grid"].as_str().unwrap().starts_with("9217643.."));
    assert_eq!(files(&sandbox)["game.json"]["moves"].as_array().unwrap().len(), 4);
}

#[test]
fn moves_made_on_a_full_disk_are_saved_once_there_is_room() {
    for (while_full, afterwards) in [("play", "new"), ("play", ""), ("new", ""), ("new", "watch")] {
        let sandbox = Sandbox::new();
        let mut game = Open::new(&sandbox, "--puzzle recursive");
        game.set_disk_full(true);
        game.run("set r1c2 2");
        game.run(while_full);
        assert_eq!(moves(&sandbox), ["[]"]);
        game.set_disk_full(false);
        if !afterwards.is_empty() {
            game.run(afterwards);
            assert_eq!(moves(&sandbox), [r#"["set r1c2 2"]"#, "[]"]);
        }
        drop(game);
        assert_eq!(moves(&sandbox)[0], r#"["set r1c2 2"]"#, "{while_full}, {afterwards}");
    }
}

#[test]
fn a_game_that_could_not_be_saved_is_still_there_to_go_back_to() {
    let sandbox = Sandbox::new();
    sandbox.write("data", "a file, where the folder should be");
    let line = "sudoku_play --puzzle recursive --do 'set r1c2 2' --do new --do 'resume 1'";
    assert!(sandbox.report(line)["grid"].as_str().unwrap().starts_with("921"));
    sandbox.run(&format!("{line} --export a.svg"));
    assert!(sandbox.read("a.svg").contains("Not saved yet."));
}

#[test]
fn a_finished_game_does_not_come_back_unsolved_in_another_window() {
    let sandbox = Sandbox::new();
    let all_but_one = format!("9.{}", &SOLUTION[2..]);
    let mut windows = [(); 3].map(|()| Open::new(&sandbox, &format!("--puzzle {all_but_one}")));
    windows[0].run("pick r1c2");
    let id = files(&sandbox)["game.json"]["id"].as_str().unwrap().to_owned();
    windows[2].run("set r1c2 2");
    windows[2].run("new");
    assert_eq!(windows[0].run("pick 2")["status"], "solved");
    assert_eq!(windows[1].run("set r1c2 3")["status"], "solved");
    assert!(sandbox.run("sudoku_play --do games --no-window").starts_with("No unfinished game"));
    let again = format!("sudoku_play --puzzle {all_but_one}");
    assert_eq!(sandbox.report(&format!("{again} --game {id}"))["status"], "solved");
    assert_eq!(sandbox.report(&again)["status"], "running");
}

#[test]
fn only_the_latest_finished_games_are_kept() {
    let sandbox = Sandbox::new();
    let round = format!("load 9.{}\nset r1c2 2\n", &SOLUTION[2..]);
    assert_eq!(sandbox.feed("sudoku_play --no-window", &round.repeat(24)).stderr, "");
    let names = Vec::from_iter(files(&sandbox).into_keys());
    assert_eq!(names.iter().filter(|name| name.starts_with("finished")).count(), 20);
    assert!(names.contains(&"finished-23.json".to_owned()), "{names:?}");
}

#[test]
fn a_digit_that_both_windows_enter_is_not_taken_out_again() {
    let sandbox = Sandbox::new();
    let mut windows = [(); 2].map(|()| Open::new(&sandbox, "--puzzle recursive"));
    for command in ["pick r1c2", "pick 2"] {
        for window in &mut windows {
            window.run(command);
        }
    }
    assert_eq!(moves(&sandbox), [r#"["set r1c2 2"]"#]);
}

#[test]
fn asking_for_a_puzzle_that_was_put_aside_resumes_it() {
    let sandbox = Sandbox::new();
    sandbox.run("sudoku_play --puzzle recursive --do 'set r1c2 2' --report");
    for how in ["--puzzle recursive".to_owned(), format!("--do 'read {RECURSIVE}'")] {
        sandbox.run("sudoku_play --puzzle easy --report");
        assert!(
            sandbox.report(&format!("sudoku_play {how}"))["grid"]
                .as_str()
                .unwrap()
                .starts_with("921")
        );
    }
    assert_eq!(sandbox.report("sudoku_play --puzzle recursive --new")["grid"], RECURSIVE);
    assert!(moves(&sandbox).contains(&r#"["set r1c2 2"]"#.to_owned()));
}

#[test]
fn games_that_were_never_begun_push_no_real_one_out_and_one_can_be_deleted() {
    let sandbox = Sandbox::new();
    sandbox.run("sudoku_play --puzzle recursive --do 'set r1c2 2' --report");
    let list =
        sandbox.run(&format!("sudoku_play {} --do games --no-window", "--do new ".repeat(12)));
    let lines: Vec<_> = list.lines().collect();
    let today = sandbox.run("console --do date --no-window");
    assert_eq!(lines[0], format!("1: easy, {}: 53 to go after 0:00 {RECURSIVE}", today.trim()));
    assert!(lines.len() == 2 && lines[1].contains("not begun"), "{list}");

    assert!(
        sandbox
            .run("sudoku_play --do 'delete 1' --do undelete --do games --no-window")
            .contains(RECURSIVE)
    );
    assert!(!sandbox.run("sudoku_play --do 'delete 1' --do games --no-window").contains(RECURSIVE));
    sandbox.refuses("sudoku_play --do 'delete 1' --report", 1, &["no unfinished game 1"]);
}

#[test]
fn the_screen_says_that_a_game_is_deleted_or_back_until_the_next_move() {
    let screen_after = |commands: &str| {
        let sandbox = Sandbox::new();
        sandbox.run("sudoku_play --puzzle recursive --do 'set r1c2 2' --report");
        sandbox
            .run(&format!("sudoku_play --puzzle easy --do 'delete 1' {commands} --export a.svg"));
        sandbox.read("a.svg")
    };
    assert!(screen_after("").contains("Game 1 is deleted."));
    assert!(screen_after("--do undelete").contains("The game is back under Games."));
    assert!(!screen_after("--do 'set r1c1 2'").contains("is deleted"));
}

#[test]
fn released_saves_keep_their_numbers_and_their_moves_when_they_change_places() {
    let sandbox = Sandbox::new();
    for name in ["game.json", "unfinished-1.json"] {
        let bytes = std::fs::read(data(&format!("released/saves/{name}"))).unwrap();
        sandbox.write(&format!("data/kineograph/{name}"), bytes);
    }
    let before = moves(&sandbox);
    let givens = files(&sandbox)["unfinished-1.json"]["givens"].as_str().unwrap().to_owned();
    let list = sandbox.run("sudoku_play --do games --no-window");
    assert!(list.starts_with("1: ") && list.trim().ends_with(&givens), "{list}");
    sandbox.run("sudoku_play --do 'resume 1' --do 'resume 2' --do 'resume 1' --report");
    assert_eq!(moves(&sandbox), before);
}

#[test]
fn making_a_picture_changes_no_save_but_a_move_is_saved() {
    let sandbox = Sandbox::new();
    sandbox.run("sudoku_play --puzzle recursive --do 'set r1c2 2' --report");
    let before = files(&sandbox);
    let practice = "--do 'practise x-wing 2' --do 'show x-wing'";
    for options in
        ["--new --seed 3", "--puzzle easy --do hint --do pause", "--do 'new hard'", practice, ""]
    {
        sandbox.run(&format!("sudoku_play {options} --export a.png"));
        assert_eq!(files(&sandbox), before, "{options}");
    }
    sandbox.run("sudoku_play --puzzle easy --do 'set r1c1 2' --export a.png");
    assert_eq!(files(&sandbox)["game.json"]["moves"], json!(["set r1c1 2"]));
    assert_eq!(files(&sandbox).len(), 2);
}

#[test]
fn a_draft_that_a_killed_program_left_is_cleared_away_but_a_live_one_is_not() {
    let sandbox = Sandbox::new();
    for name in
        [".kineograph-draft-dead", ".kineograph-draft-live", "data/kineograph/.kineograph-draft-x"]
    {
        sandbox.write(name, "half a file");
    }
    let live = std::fs::File::open(sandbox.path(".kineograph-draft-live")).unwrap();
    live.lock().unwrap();
    sandbox.run("sudoku_play --puzzle easy --do 'set r1c1 2' --export a.png");
    assert!(!sandbox.path(".kineograph-draft-dead").exists());
    assert!(sandbox.path(".kineograph-draft-live").exists());
    assert_eq!(Vec::from_iter(files(&sandbox).into_keys()), ["game.json"]);
}
