//! The game's rules and its saves, through commands.
#![cfg(target_os = "linux")]

use std::io::Write;

use serde_json::Value;

use crate::support::*;

const SAVE: &str = "data/kineograph/game.json";

fn play(sandbox: &Sandbox, commands: &str) -> (Vec<String>, Value) {
    let output = sandbox
        .feed("sudoku_play --puzzle recursive --no-window --report", &commands.replace("; ", "\n"));
    assert_eq!(output.stderr, "");
    let mut lines: Vec<_> = output.stdout.lines().map(String::from).collect();
    let report = serde_json::from_str(&lines.pop().unwrap()).unwrap();
    (lines, report)
}

fn first_row(report: &Value) -> &str {
    &report["grid"].as_str().unwrap()[..9]
}

#[test]
fn givens_are_locked_and_a_puzzle_needs_one_solution() {
    let sandbox = Sandbox::new();
    for command in ["set r1c1 2", "clear r1c1", "note r1c1 2"] {
        sandbox.refuses(
            &format!("sudoku_play --puzzle recursive --report --do '{command}'"),
            1,
            &["r1c1 is a given"],
        );
    }
    sandbox.refuses("sudoku_play --puzzle norvig_hard1 --report", 1, &["many solutions"]);
    sandbox.refuses("sudoku_play --puzzle false_success --report", 1, &["no solution"]);
    assert_eq!(sandbox.report("sudoku_play")["givens"], RECURSIVE);
}

#[test]
fn a_new_game_has_its_level_and_its_seeds_puzzle() {
    let sandbox = Sandbox::new();
    let report = sandbox.report("sudoku_play --level hard --seed 8");
    assert_eq!(report["givens"], sandbox.run("generate --level hard --seed 8").trim());
    let next = sandbox.report("sudoku_play --do 'new expert'");
    assert!(
        sandbox.run(&format!("grade {}", next["givens"].as_str().unwrap())).starts_with("expert")
    );
}

#[test]
fn both_habits_enter_digits() {
    assert_eq!(
        first_row(&play(&Sandbox::new(), "pick r1c2; pick 2; pick r1c4; pick 7").1),
        "9217.4..."
    );
    assert_eq!(
        first_row(&play(&Sandbox::new(), "pick 3; pick r1c2; pick r1c7; pick r1c2").1),
        "9.1..43.."
    );
}

#[test]
fn pencil_marks_are_filled_tidied_undone_and_resumed() {
    let sandbox = Sandbox::new();
    let marks = |commands| play(&sandbox, commands).1["notes"][3].clone();
    assert_eq!(marks("notes; note r1c4 8"), "23567");
    assert_eq!(marks("set r1c2 2"), "3567");
    assert_eq!(marks("undo"), "23567");
    assert_eq!(marks("redo"), "3567");
    sandbox.refuses("sudoku_play --report --do redo", 1, &["nothing to redo"]);
}

#[test]
fn check_and_hint_name_a_mistake_and_leave_empty_cells_alone() {
    let (said, _) = play(&Sandbox::new(), "set r1c2 2; check; set r1c4 3; check; hint; hint");
    assert_eq!(said[..2], ["Everything entered is right: 1 of 1.", "1 right and 1 wrong: r1c4."]);
    assert!(said[2].contains("mistake") && said[3].contains("r1c4"));
    assert!(
        play(&Sandbox::new(), "notes; note r1c2 2; hint").0[0]
            .contains("mistake in the pencil marks")
    );
}

#[test]
fn a_hint_says_where_then_which_then_why() {
    let (said, report) = play(&Sandbox::new(), "hint; hint; hint");
    assert!(
        said[0].starts_with("Look closely")
            && said[1].starts_with("Naked single")
            && said[2].contains("r6c6 can only be 7")
    );
    assert_eq!(report["grid"], RECURSIVE);
}

#[test]
fn hints_alone_finish_even_a_puzzle_that_needs_nested_nets() {
    for puzzle in ["swordfish", "ai_escargot"] {
        let line = format!("sudoku_play --puzzle {puzzle} --no-window --report");
        let output = Sandbox::new().feed(&line, &"hint\nhint\nhint\napply\n".repeat(160));
        assert!(output.stdout.lines().last().unwrap().contains(r#""status":"solved""#), "{puzzle}");
        assert!(!output.stdout.contains("mistake") && !output.stdout.contains("guess"));
    }
}

#[test]
fn the_solver_takes_over_and_the_game_is_still_there() {
    let (said, report) = play(&Sandbox::new(), "set r1c2 2; watch; copy; seek end; copy; close");
    assert_eq!([&said[0][..9], &said[1], first_row(&report)], ["921..4...", SOLUTION, "921..4..."]);
}

#[test]
fn a_saved_game_of_format_1_opens_whole() {
    let sandbox = Sandbox::new();
    sandbox.write(SAVE, std::fs::read(data("game-format-1.json")).unwrap());
    let report = sandbox.report("sudoku_play");
    assert_eq!(
        (first_row(&report), &report["seconds"], &report["notes"][3]),
        ("921..4...", &754.into(), &"367".into())
    );
    assert_eq!(first_row(&sandbox.report("sudoku_play --do redo")), "9217.4...");
    assert_eq!(
        first_row(&sandbox.report(&format!("sudoku_play {}", "--do undo ".repeat(8)))),
        "931..4..."
    );
}

/// The program of commit 2cfca1c wrote this file.
#[test]
fn a_saved_game_of_format_2_opens_whole() {
    let sandbox = Sandbox::new();
    sandbox.write(SAVE, std::fs::read(data("game-format-2.json")).unwrap());
    let report = sandbox.report("sudoku_play");
    assert_eq!((first_row(&report), &report["notes"][4]), ("921..4...", &"7".into()));
    assert_eq!(report["colors"].to_string(), r#"["r2c2 green","r1c4:7 blue"]"#);
    assert_eq!(sandbox.report("sudoku_play --do redo")["colors"].to_string(), "[]");
    let report = sandbox.report(&format!("sudoku_play {}", "--do undo ".repeat(4)));
    assert_eq!((first_row(&report), &report["notes"][3]), ("921..4...", &"".into()));
}

#[test]
fn a_damaged_or_newer_file_is_set_aside_and_never_overwritten() {
    let (sandbox, good) =
        (Sandbox::new(), std::fs::read_to_string(data("game-format-1.json")).unwrap());
    let files = [
        (good[..100].to_owned(), "damaged"),
        (String::new(), "damaged"),
        (good.replace("set r1c2 2", "set r1c1 2"), "damaged"),
        (good.replace("set r1c2 2", "set r1c2 6"), "damaged"),
        (good.replace(r#""version": 1"#, r#""version": 3"#), "newer"),
    ];
    for (text, cause) in &files {
        sandbox.write(SAVE, text);
        sandbox.refuses("sudoku_play --report", 0, &[cause, "set aside"]);
    }
    for (index, (text, _)) in files.iter().enumerate() {
        assert_eq!(&sandbox.read(&format!("data/kineograph/set-aside-{}.json", index + 1)), text);
    }
}

#[test]
fn starting_another_game_keeps_the_unfinished_one() {
    let sandbox = Sandbox::new();
    play(&sandbox, "set r1c2 2");
    let other = sandbox.report("sudoku_play --new")["givens"].clone();
    assert!(sandbox.run("sudoku_play --do games --no-window").contains(RECURSIVE));
    assert_eq!(first_row(&sandbox.report("sudoku_play --do 'resume 1'")), "921..4...");
    assert_eq!(sandbox.report("sudoku_play --do 'resume 2'")["givens"], other);
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_warning_and_play_goes_on() {
    let sandbox = Sandbox::new();
    sandbox.write("data", "a file, where the folder should be");
    let output = sandbox
        .feed("sudoku_play --puzzle recursive --no-window", "set r1c2 2\nset r1c4 7\ncopy\n");
    assert_eq!(
        (output.status, &output.stdout[..9], output.stderr.matches("cannot save").count()),
        (0, "9217.4...", 1)
    );
}

#[test]
fn a_game_killed_in_the_middle_of_play_still_opens() {
    let sandbox = Sandbox::new();
    play(&sandbox, "set r1c2 2");
    for pause in [30, 55, 80, 105] {
        let mut child = sandbox.command(PROGRAM, "sudoku_play --no-window").spawn().unwrap();
        child.stdin.as_ref().unwrap().write_all("note r9c1 4\n".repeat(4000).as_bytes()).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(pause));
        child.kill().unwrap();
        child.wait().unwrap();
        assert_eq!(first_row(&play(&sandbox, "").1), "921..4...");
    }
}

#[test]
fn applying_a_hint_only_thins_hand_made_marks_and_is_one_undo() {
    let step = "hint\nhint\nhint\napply\nreport\n";
    for marks in ["", "note OPEN 1\nnote OPEN 2\n"] {
        let open = Sandbox::new().run("convert xy-wing").rfind('.').unwrap();
        let marks = marks.replace("OPEN", &format!("r{}c{}", open / 9 + 1, open % 9 + 1));
        let input = format!("{marks}report\n{}{}", step.repeat(40), "undo\nreport\n".repeat(40));
        let output = Sandbox::new().feed("sudoku_play --puzzle xy-wing --no-window", &input);
        assert_eq!(output.stderr, "");
        let reports = output.stdout.lines().filter(|line| line.starts_with('{'));
        let reports: Vec<Value> = reports.map(|line| line.parse().unwrap()).collect();
        let (forward, back) = reports.split_at(41);
        assert!(forward.iter().rev().skip(1).eq(back), "an undo takes back one hint");

        let count =
            |report: &Value| report["notes"].to_string().bytes().filter(u8::is_ascii_digit).count();
        assert!(forward.array_windows().any(|[a, b]| a["grid"] == b["grid"]), "none eliminates");
        assert_eq!(forward.iter().map(count).max().unwrap() > 2, marks.is_empty());
    }
}

#[test]
fn erasing_or_overwriting_a_typo_brings_back_the_marks_that_it_took() {
    let notes = |commands: &str| play(&Sandbox::new(), commands).1["notes"].clone();
    assert_eq!(notes("notes; set r1c2 3; clear r1c2"), notes("notes"));
    assert_eq!(notes("set r1c2 3; notes; clear r1c2"), notes("notes"));
    assert_eq!(notes("notes; set r1c2 3; set r1c2 2"), notes("notes; set r1c2 2"));
    assert_eq!(notes("note r1c4 3; set r1c2 3; clear r1c2"), notes("note r1c4 3"));
    assert_eq!(notes("notes; set r1c2 3; clear r1c2; undo"), notes("notes; set r1c2 3"));
}

#[test]
fn a_hint_about_lost_marks_offers_to_repair_them() {
    let (said, report) = play(&Sandbox::new(), "notes; note r1c2 2; hint; hint; apply; hint");
    assert!(said[1].contains("Repair") && said[2].starts_with("Look closely"), "{said:?}");
    assert_eq!(report["notes"], play(&Sandbox::new(), "notes").1["notes"]);
}

#[test]
fn several_cells_take_a_pencil_mark_together_and_lose_it_together() {
    let marks = |commands: &str| {
        let notes = play(&Sandbox::new(), commands).1["notes"].clone();
        [1, 3, 4].map(|cell| notes[cell].as_str().unwrap().to_owned())
    };
    assert_eq!(marks("select r1c1 r1c2 r1c4; mark 5"), ["5", "5", ""]);
    assert_eq!(
        marks("several; pick r1c2; pick r1c4; pick r1c5; pick r1c4; pick 7"),
        ["7", "", "7"]
    );
    assert_eq!(marks("note r1c2 5; select r1c2 r1c4; mark 5"), ["5", "5", ""]);
    assert_eq!(marks("select r1c2 r1c4; mark 5; mark 6; mark 5"), ["6", "6", ""]);
    assert_eq!(marks("select r1c2 r1c4; mark 5; mark 6; erase; undo; undo"), ["5", "5", ""]);
}

#[test]
fn colours_are_moves() {
    let sandbox = Sandbox::new();
    play(&sandbox, "color green; pick r2c2; pick 5; pick r1c4; pick none; select r9c9; color blue");
    let colours = |commands| play(&sandbox, commands).1["colors"].to_string();
    assert_eq!(colours(""), r#"["r2c2 green","r9c9 blue","r1c4:5 green"]"#);
    assert_eq!(colours("paint r2c2 green; paint r9c9 yellow"), r#"["r9c9 yellow","r1c4:5 green"]"#);
    assert_eq!(colours("wipe"), "[]");
    assert_eq!(colours("undo; undo; undo; undo; undo"), r#"["r2c2 green"]"#);
}

#[test]
fn a_game_of_the_first_format_moves_to_the_second_whole() {
    let sandbox = Sandbox::new();
    let first = std::fs::read_to_string(data("released/saves/game.json")).unwrap();
    sandbox.write(SAVE, &first);
    let before = sandbox.report("sudoku_play");
    sandbox.report("sudoku_play --do 'set r1c4 7'");
    let [first, second] = [first, sandbox.read(SAVE)].map(|it| it.parse::<Value>().unwrap());
    assert_eq!((&first["version"], &second["version"]), (&1.into(), &2.into()));
    assert!(second["moves"].as_array().unwrap().starts_with(first["moves"].as_array().unwrap()));
    assert_eq!(sandbox.report("sudoku_play --do undo"), before);
}

#[test]
fn practice_starts_where_the_technique_is_next() {
    for (name, title) in
        [("x-wing", "X-wing"), ("turbot-fish", "Turbot fish"), ("als-xz", "ALS-XZ")]
    {
        let (said, report) = play(
            &Sandbox::new(),
            &format!("practise {name} 2; hint; hint; hint; stage 1; all-steps"),
        );
        assert!(said[2].starts_with(title), "{said:?}");
        assert!(said[5..].iter().any(|line| line.starts_with(name)), "{said:?}");
        assert!(said[5..].iter().all(|line| !line.contains("single")), "{said:?}");
        let made =
            Sandbox::new().run(&format!("generate --needs {name} --seed 2 --symmetry rotate180"));
        assert_eq!(report["givens"], made.trim());
    }
    Sandbox::new().refuses("sudoku_play --do 'practise xwing' --report", 1, &["x-wing"]);
}

/// The commands that rub out, by hand, the marks that applying the hint does.
fn answer_to(practice: &str) -> Vec<String> {
    let notes = |commands: String| play(&Sandbox::new(), &commands).1["notes"].clone();
    let (before, after) =
        (notes(practice.into()), notes(format!("{practice}; hint; hint; hint; apply")));
    let mut commands = Vec::new();
    for cell in 0..81 {
        let [before, after] = [&before, &after].map(|notes| notes[cell].as_str().unwrap());
        for digit in before.chars().filter(|&digit| !after.contains(digit)) {
            commands.push(format!("note r{}c{} {digit}", cell / 9 + 1, cell % 9 + 1));
        }
    }
    commands
}

#[test]
fn practice_says_how_far_you_are_and_offers_another_even_after_a_restart() {
    let (sandbox, answer) = (Sandbox::new(), answer_to("practise x-wing 2"));
    let screen_after = |command: &str| {
        sandbox
            .run(&format!("sudoku_play --do '{command}' --export a.svg --layout app --size 1600"));
        sandbox.read("a.svg")
    };
    play(&sandbox, "practise x-wing 2");
    assert_eq!(sandbox.report("sudoku_play")["practice"], "x-wing");
    assert!(screen_after("play").contains("Practice: X-wing."));
    let (last, first) = answer.split_last().unwrap();
    let screens: Vec<_> = first.iter().map(|command| screen_after(command)).collect();
    assert!(screens.last().unwrap().contains("1 more mark "));
    for command in [last, "play"] {
        let screen = screen_after(command);
        assert!(screen.contains("You found it: X-wing.") && screen.contains("Practise another"));
    }
    assert!(!screen_after("undo").contains("You found"));
}

#[test]
fn practice_gives_no_credit_for_a_hint_a_mistake_or_a_blank_sheet() {
    let said = |commands: &str| play(&Sandbox::new(), &format!("practise x-wing 2; {commands}")).0;
    let answer = answer_to("practise x-wing 2").join("; ");
    assert!(said(&format!("hint; hint; {answer}")).last().unwrap().starts_with("You found it"));
    for shown in ["hint; hint; hint; apply".to_owned(), format!("show x-wing; {answer}")] {
        assert!(said(&shown).last().unwrap().starts_with("That was it"), "{shown}");
    }
    for commands in ["restart", "undo; notes", "select r1c3 r1c8 r1c9 r2c1; erase"] {
        assert_eq!(said(commands).len(), 1, "{commands}");
    }
}
