//! The `sudoku` and `sudoku_generator` scenes, through their commands.

use crate::support::*;

#[test]
fn by_default_it_backtracks_through_the_posts_harder_puzzle() {
    let sandbox = Sandbox::new();
    let (start, end) = (sandbox.report("sudoku"), sandbox.report("sudoku --step end"));
    assert_eq!(
        [&start["grid"], &start["status"], &start["candidates"][1]],
        [RECURSIVE, "running", "123456789"]
    );
    assert_eq!([&end["grid"], &end["status"]], [SOLUTION, "solved"]);
    assert_eq!([&end["trials"], &end["backtracks"]], [6, 2]);
    assert_eq!(sandbox.report("sudoku --step end --method elimination")["status"], "stuck");
    assert_eq!(sandbox.report("sudoku --puzzle norvig_impossible")["verdict"], "none");
}

#[test]
fn a_race_shows_who_needs_to_guess() {
    let report = Sandbox::new()
        .report("sudoku --puzzle anti_brute_force --race backtracking,singles --step end");
    assert_eq!([&report["race"][0]["trials"], &report["race"][1]["trials"]], [844_139, 0]);
    assert_eq!(report["race"][0]["grid"], report["race"][1]["grid"]);
}

#[test]
fn clashes_are_refused_with_the_other_cell_and_the_applets_house() {
    let sandbox = Sandbox::new();
    sandbox.refuses(
        &format!("sudoku --report --puzzle 99{}", &RECURSIVE[2..]),
        1,
        &["r1c1", "r1c2"],
    );
    sandbox.refuses("sudoku --report --do 'set r1c2 1'", 1, &["column 2", "r4c2"]);
    sandbox.refuses("sudoku --report --do 'set r1c2 4'", 1, &["row 1", "r1c6"]);
    sandbox.refuses("sudoku --report --do 'set r2c1 1'", 1, &["box 1", "r1c3"]);
}

#[test]
fn typing_fills_skips_erases_and_undoes_with_a_live_verdict() {
    let sandbox = Sandbox::new();
    let after = |keys: &str| {
        let command = |key| match key {
            '.' => "type skip\n".to_owned(),
            '<' => "type erase\n".to_owned(),
            'u' => "undo\n".to_owned(),
            digit => format!("type {digit}\n"),
        };
        let output = sandbox.feed(
            "sudoku --edit --no-window --report",
            &keys.chars().map(command).collect::<String>(),
        );
        let report: serde_json::Value = serde_json::from_str(&output.stdout).unwrap();
        format!(
            "{} {}",
            report["givens"].as_str().unwrap().trim_end_matches('.'),
            report["verdict"].as_str().unwrap()
        )
    };
    assert_eq!(after(RECURSIVE), format!("{RECURSIVE} unique"));
    assert_eq!(after("12.3<4"), "12.4 many");
    assert_eq!(after("1.2u3"), "1.3 many");
    assert_eq!(after("112"), "112 none");
    assert_eq!(after("12345678.........9"), "12345678.........9 none");
}

#[test]
fn unreadable_text_changes_nothing_and_paging_passes_a_damaged_puzzle() {
    let sandbox = Sandbox::new();
    sandbox.write("three.txt", format!("{RECURSIVE}\n{}\n{SOLUTION}\n", &RECURSIVE[1..]));
    let output = sandbox.feed(
        "sudoku --puzzle three.txt --no-window",
        "read 123\ncopy\nindex next\ncopy\nundo\ncopy\n",
    );
    assert_eq!(output.stdout, format!("{RECURSIVE}\n{SOLUTION}\n{RECURSIVE}\n"));
    assert!(
        output.stderr.contains("line 1") && output.stderr.contains("line 2"),
        "{}",
        output.stderr
    );
    assert_eq!(sandbox.report("sudoku --puzzle three.txt --index 3")["status"], "solved");
}

#[test]
fn picking_a_technique_goes_to_its_step() {
    let sandbox = Sandbox::new();
    let report = sandbox.report("sudoku --do 'technique xy-chain'");
    let path = sandbox.run("explain xy-chain --json");
    let step = path.lines().nth(report["step"].as_u64().unwrap() as usize - 1).unwrap();
    let step: serde_json::Value = serde_json::from_str(step).unwrap();
    assert_eq!((&step["technique"], &step["text"]), (&"xy-chain".into(), &report["caption"]));
}

#[test]
fn the_generator_scene_ends_on_the_tools_puzzle() {
    let sandbox = Sandbox::new();
    for options in ["--seed 4", "--seed 5 --method add", "--seed 6 --level hard --symmetry mirror"]
    {
        let report = sandbox.report(&format!("sudoku_generator {options} --step end"));
        assert_eq!(report["grid"], sandbox.run(&format!("generate {options}")).trim());
    }
}

#[test]
fn a_link_reopens_the_same_moment() {
    let sandbox = Sandbox::new();
    for line in [
        "sudoku --do 'load sample2' --do 'method observer' --do 'step 40'",
        "sudoku --do 'clear r1c1' --do 'race logic,singles' --do 'step 9'",
        "flood_fill --do 'preset maze' --do 'method stack' --do 'step 70' --do 'fill 100,5' --do 'step 9'",
        "star_field --do 'seed 4' --do story",
        "bouncing_ball --step 9 --do 'throw 1,2 3,4' --do 'step 5'",
    ] {
        let link = sandbox.run(&format!("{line} --do link --no-window"));
        let option = |(name, value): (std::borrow::Cow<str>, std::borrow::Cow<str>)| match &*name {
            "scene" => value.into_owned(),
            _ if value.is_empty() => format!("--{name}"),
            _ => format!("--{name} '{value}'"),
        };
        let reopened: Vec<_> =
            form_urlencoded::parse(&link.trim().as_bytes()[1..]).map(option).collect();
        assert_eq!(sandbox.report(&reopened.join(" ")), sandbox.report(line), "{link}");
    }
}

#[test]
fn a_typed_or_pasted_clash_is_taken_and_can_be_corrected() {
    let sandbox = Sandbox::new();
    let typed = "sudoku --edit --do 'type 1' --do 'type 1' --do 'type 2'";
    assert!(sandbox.report(typed)["givens"].as_str().unwrap().starts_with("112."));
    sandbox.refuses(&format!("{typed} --do solve --report"), 1, &["r1c1 and r1c2"]);
    let link = sandbox.run(&format!("{typed} --do link --no-window"));
    assert!(link.contains("&edit=&"), "{link}");

    let pasted = format!("sudoku --do 'read {}'", RECURSIVE.replacen('.', "9", 1));
    let corrected = sandbox.report(&format!("{pasted} --do 'type 2' --do solve --do 'seek end'"));
    assert_eq!(corrected["grid"], SOLUTION);
}

#[test]
fn a_stuck_method_is_continued_from_where_it_stopped() {
    let sandbox = Sandbox::new();
    let stuck = "sudoku --puzzle sample2 --method singles --step end";
    let (before, after) =
        (sandbox.report(stuck), sandbox.report(&format!("{stuck} --do 'continue logic'")));
    assert_ne!(before["grid"], before["givens"]);
    for field in ["givens", "grid", "candidates"] {
        assert_eq!(after[field], before[field]);
    }
    let solved = sandbox.report(&format!("{stuck} --do 'continue backtracking' --do 'seek end'"));
    assert_eq!(solved["status"], "solved");
    let again = sandbox.report(&format!("{stuck} --do 'continue logic' --do 'method singles'"));
    assert_eq!(again["grid"], before["givens"]);
}

#[test]
fn a_proof_is_gone_through_in_the_stages_that_explain_prints() {
    let sandbox = Sandbox::new();
    let steps = sandbox.run("explain als-xz --json");
    let mut steps = steps.lines().map(|line| line.parse::<serde_json::Value>().unwrap());
    let stages = steps.find(|step| step["technique"] == "als-xz").unwrap()["stages"].clone();
    let at = |commands: &str| {
        sandbox.report(&format!("sudoku --do 'technique als-xz' {commands}"))["stage"].clone()
    };
    assert!(at("").is_null());
    assert_eq!(at("--do 'stage next' --do 'stage next'"), stages[1]);
    assert_eq!(&at("--do 'stage previous'"), stages.as_array().unwrap().last().unwrap());
    assert!(at("--do 'stage 2' --do 'stage summary'").is_null());
    assert!(at("--do 'stage 2' --do step").is_null());
    sandbox.refuses("sudoku --do 'technique als-xz' --do 'stage 99' --report", 1, &["no stage 99"]);

    let picture =
        |stage| sandbox.export(&format!("sudoku --do 'technique als-xz' --do 'stage {stage}'"));
    assert!(differing(&picture(1), &picture(2), visibly) > 0.0);
}

#[test]
fn all_steps_here_are_those_that_hint_finds() {
    let sandbox = Sandbox::new();
    let listed = sandbox.run("sudoku --puzzle x-wing --do all-steps --no-window");
    let listed: Vec<&str> = listed.lines().filter_map(|line| line.split(':').next()).collect();
    assert_eq!(listed[0], "x-wing");
    for name in ["naked-single", "x-wing", "skyscraper", "bug", "aic", "template", "forcing-net"] {
        let hint = sandbox.feed(&format!("hint x-wing --technique {name}"), "").stdout;
        assert_eq!(listed.contains(&name), !hint.is_empty(), "{name}");
        if !hint.is_empty() {
            let shown =
                sandbox.run(&format!("sudoku --puzzle x-wing --do 'show {name}' --no-window"));
            assert!(hint.ends_with(&shown), "{shown}");
        }
    }
    sandbox.refuses("sudoku --puzzle x-wing --do 'show bug' --report", 1, &["does not apply"]);
}

#[test]
fn logic_does_not_guess_where_a_search_has_to() {
    let end = |method| {
        Sandbox::new().report(&format!("sudoku --puzzle ai_escargot --method {method} --step end"))
    };
    let (logic, search) = (end("logic"), end("backtracking"));
    assert_eq!(logic["grid"], search["grid"]);
    assert!(logic["trials"] == 0 && search["trials"] != 0);
    assert!(logic["rating"].as_f64().unwrap() > 10.0);
}

#[test]
fn the_generator_hands_its_puzzle_to_the_game() {
    let sandbox = Sandbox::new();
    let game = sandbox.report("sudoku_generator --seed 4 --level hard --do solve");
    assert_eq!(game["givens"], sandbox.run("generate --seed 4 --level hard").trim());
    assert_eq!(game["level"], "hard");
}
