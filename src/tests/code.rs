//! Every scene that has steps shows its code, and its moments and lines can be gone to.

use super::screen::{DESKTOP, PHONE, Screen};
use super::{catalog, listing, open};
use crate::canvas::{Action, Size};
use crate::player::Motion;
use crate::scene::AnyScene;

const ALL_GENERATORS: [&str; 2] =
    ["generators=lcg-exact,lcg-65536,mwc-unsigned,randu,lcg:69069:1:2^32", "generators=lcg,mwc"];

/// The options for each method and generator.
fn variants(scene: &str) -> Vec<&'static str> {
    let others: &[_] = match scene {
        "bouncing_ball" => &["velocity=7,-11"],
        "star_field" => &ALL_GENERATORS,
        "flood_fill" => &["method=stack", "method=scanline", "method=all"],
        "taichi" => &["build"],
        "sudoku" => &[
            "method=elimination",
            "method=observer",
            "method=singles",
            "method=logic",
            "puzzle=x-chain",
            "race=logic,backtracking",
        ],
        "sudoku_generator" => &["method=add"],
        _ => &[],
    };
    [&[""], others].concat()
}

fn scenes_with_steps() -> impl Iterator<Item = (String, Box<dyn AnyScene>)> {
    let all = catalog::SCENES.iter().flat_map(|listing| {
        variants(listing.name)
            .into_iter()
            .map(|query| (format!("{} {query}", listing.name), open(listing, query)))
    });
    all.filter(|(_, scene)| scene.pace() > 0.0)
}

#[test]
fn every_step_lights_a_line_of_a_short_listing_whose_count_has_gone_up() {
    for (case, mut scene) in scenes_with_steps() {
        let mut before = scene.code().expect(&case);
        for step in 1..300 {
            if scene.advance(1) == 0 {
                break;
            }
            let code = scene.code().unwrap();
            assert!(
                code.missing.is_empty() && code.lines.len() < 100,
                "{case}: {:?}",
                code.missing
            );
            assert_eq!(code.lines.len(), before.lines.len(), "{case}");
            // The first of a race may have finished, and a task of the taichi is lit as it begins.
            if !case.contains("race") && !case.contains("build") {
                let lit = code.running.unwrap_or_else(|| panic!("{case}, step {step}"));
                assert!(code.lines[lit].times > before.lines[lit].times, "{case}, step {step}");
            }
            before = code;
        }
    }
}

/// Every step up to `last` at which the count of `kind` goes up, found one step at a time.
fn steps_of(scene: &dyn AnyScene, kind: &str, last: u64) -> Vec<u64> {
    let count = |scene: &dyn AnyScene| scene.moments().iter().find(|it| it.0 == kind).unwrap().1;
    let mut scene = scene.duplicate();
    let is_moment = |_: &u64| {
        let before = count(scene.as_ref());
        scene.advance(1);
        count(scene.as_ref()) > before
    };
    (1..=last).filter(is_moment).collect()
}

#[test]
fn next_and_previous_visit_just_the_steps_that_walking_finds() {
    let mut visited = 0;
    for (case, scene) in scenes_with_steps() {
        for (kind, _) in scene.moments() {
            let mut expected = steps_of(scene.as_ref(), kind, 1500);
            expected.truncate(12);
            let mut screen =
                Screen::of(crate::player::Player::new(scene.duplicate()), Size::new(80, 60));
            for step in &expected {
                screen.run(&format!("next {kind}"));
                assert_eq!(screen.report()["step"], *step, "{case} {kind}");
                assert_eq!(screen.app.player.motion(), Motion::Paused);
                visited += 1;
            }
            for step in expected.iter().rev().skip(1) {
                screen.run(&format!("previous {kind}"));
                assert_eq!(screen.report()["step"], *step, "{case} {kind}");
            }
            let refusal = screen.app.command(&format!("previous {kind}")).unwrap_err();
            assert!(refusal.to_string().starts_with("there is no earlier"), "{case}: {refusal}");
        }
    }
    assert!(visited > 100, "{visited}");
}

#[test]
fn a_generator_turns_suspect_at_the_first_step_whose_report_says_so() {
    for (generators, seed) in [("lcg", 1), ("lcg", 2), ("randu", 5), ("lcg-65536", 9), ("mwc", 7)] {
        let mut screen =
            Screen::open("star_field", &format!("generators={generators}&seed={seed}"), PHONE);
        screen.run("next suspect");
        let turn = screen.report()["step"].as_u64().unwrap();
        let mut scene =
            open(listing("star_field"), &format!("generators={generators}&seed={seed}"));
        for step in 1..=turn {
            scene.advance(1);
            let mut report = crate::Report::default();
            scene.report(&mut report);
            assert_eq!(
                report.into_json().contains("\"suspect\":true"),
                step == turn,
                "{generators} {step}"
            );
        }
    }
}

#[test]
fn a_far_moment_is_sought_over_frames_and_can_be_stopped() {
    let mut screen = Screen::open("sudoku", "puzzle=norvig_impossible", DESKTOP);
    screen.app.command("next technique").unwrap();
    let reached = screen.app.player.step_reached();
    for _ in 0..5 {
        screen.app.tick(0.02);
    }
    assert!(screen.app.player.is_seeking() && screen.app.player.step_reached() > reached);
    screen.key(crate::Key::Escape);
    assert_eq!(screen.report()["step"], 0);
}

#[test]
fn a_tap_on_a_line_or_on_a_node_goes_there() {
    let mut screen = Screen::open("sudoku", "", DESKTOP);
    screen.run("pause");
    screen.press("Code");
    screen.press("go_back_to");
    assert_eq!(screen.report()["step"], 97);
    let line = screen.report()["line"].as_u64().unwrap() as usize;
    assert_eq!(screen.report()["code"][line - 1], "        board.go_back_to(&before);");
    assert_eq!(screen.report()["stack"], serde_json::json!(["search", "search with r1c2 = 2"]));
    screen.type_text("c");
    assert!(screen.find("go_back_to").is_none() && screen.report().get("code").is_none());

    for (scene, first_steps) in [("sudoku", [82, 86]), ("quicksort", [1, 37])] {
        let mut screen = Screen::open(scene, "", DESKTOP);
        screen.run("goto end");
        for step in first_steps {
            let goes_there = |action: &Action| matches!(action, Action::Run(line) if *line == format!("goto {step}"));
            let node = screen.app.hotspots().into_iter().find(|it| goes_there(&it.action));
            screen.tap(node.unwrap_or_else(|| panic!("{scene} {step}")).rect.center());
            assert_eq!(screen.report()["step"], step);
            screen.run("goto end");
        }
    }
}

#[test]
fn a_function_shows_its_code_where_there_is_room_and_at_speed_it_holds_still() {
    assert!(Screen::open("quicksort", "", PHONE).find("low").is_none());
    let mut screen = Screen::open("quicksort", "count=2000", DESKTOP);
    assert!(screen.find("low").is_some());
    screen.run("seek 5000; speed 8");
    let code = |screen: &mut Screen| {
        screen.app.tick(0.02);
        let written = screen.draw().written;
        let first = written.iter().position(|(text, _)| text == "quicksort.rs").unwrap();
        written[first.saturating_sub(60)..=first].to_vec()
    };
    let first = code(&mut screen);
    assert!((0..20).all(|_| code(&mut screen) == first));
    assert!(screen.report()["step"].as_u64().unwrap() > 5100);
}

#[test]
fn each_view_of_the_stars_suspects_what_it_shows_and_no_good_generator() {
    let verdicts = |query: String, steps: u64| {
        let mut scene = open(listing("star_field"), &query);
        scene.advance(steps);
        let mut report = crate::Report::default();
        scene.report(&mut report);
        let report: serde_json::Value = report.into_json().parse().unwrap();
        let panels = report["panels"].as_array().unwrap().iter();
        panels.map(|panel| panel["verdict"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    for (query, steps, expected) in [
        ("view=pairs&zoom=2048&generators=lcg-exact,std", 4000, ["suspect", "no flaw found"]),
        ("view=pairs&generators=lcg-65536,lcg-exact", 9000, ["suspect", "no flaw found"]),
        ("view=bits&generators=lcg,lcg-exact", 40, ["suspect", "no flaw found"]),
        ("view=bits&generators=lcg,std", 9, ["too early to tell"; 2]),
        ("view=cube&generators=randu,lcg-exact", 2000, ["suspect", "no flaw found"]),
    ] {
        assert_eq!(verdicts(query.into(), steps), expected, "{query}");
    }
    let mut alarms = Vec::new();
    for seed in 1..=150 {
        for (view, steps) in
            [("stars", 6000), ("pairs", 700), ("pairs&zoom=8", 5000), ("bits", 40), ("cube", 7500)]
        {
            let query = format!("view={view}&generators=std,xorshift128&seed={seed}");
            alarms.extend(
                verdicts(query.clone(), steps)
                    .into_iter()
                    .filter(|it| it == "suspect")
                    .map(|_| query.clone()),
            );
        }
    }
    // Four standard deviations give about one in 30,000, and these are 1,500 tests.
    assert!(alarms.is_empty(), "{alarms:?}");
}

#[test]
fn the_star_fields_words_fit_what_is_shown() {
    let words = |query: &str| {
        let mut screen = Screen::open("star_field", query, DESKTOP);
        screen.run("goto 500");
        screen.draw().story.join(" ")
    };
    assert!(words("generators=lcg,lcg-exact").contains("every output is odd"));
    assert!(words("generators=lcg,lcg-exact&seed=2").contains("every output is even"));
    assert!(words("generators=randu").contains("Those of randu are all odd"));
    assert!(!words("generators=java,std").contains("lcg"));
    assert!(!words("generators=java&view=cube").contains("randu"));
}

#[test]
fn the_lit_line_moves_in_every_scene_and_is_never_one_that_only_narrates() {
    for (case, mut scene) in scenes_with_steps() {
        let mut lit = std::collections::BTreeSet::new();
        for _ in 0..400 {
            scene.advance(1);
            let code = scene.code().unwrap().folded();
            lit.extend(code.running.map(|index| code.lines[index].text.text));
            let narrates = |text: &str| {
                ["note!(", "watch!(", ".step(\"", ".step(format"].iter().any(|it| text.contains(it))
            };
            assert!(!code.lines.iter().any(|line| narrates(line.text.text)), "{case}");
        }
        // A taichi that only turns does nothing else.
        let has_one_thing_to_do = case == "taichi ";
        assert!(lit.len() > 1 || has_one_thing_to_do, "{case}: {lit:?}");
    }
}

#[test]
fn a_queens_step_lights_the_test_that_failed_the_push_or_the_pop_until_narration_is_asked_for() {
    let mut screen = Screen::open("n_queens", "queens=4", DESKTOP);
    screen.run("code on; goto 0");
    let lit = |screen: &Screen| {
        let report = screen.report();
        report["code"][report["line"].as_u64().unwrap() as usize - 1].as_str().unwrap().to_owned()
    };
    let mut seen = [false; 3];
    for _ in 0..20 {
        screen.run("step");
        let caption = screen.report()["caption"].to_string();
        let cases = [("attacked", "attacks("), ("safe", "push("), ("goes back", "pop(")];
        for (index, (words, line)) in cases.into_iter().enumerate() {
            if caption.contains(words) {
                assert!(lit(&screen).contains(line), "{caption}: {}", lit(&screen));
                seen[index] = true;
            }
        }
    }
    assert_eq!(seen, [true; 3]);
    screen.press("narration");
    assert!(lit(&screen).contains(".step(") && screen.app.player.query().contains("narration+on"));
}

struct Clumsy;

fn halve(numbers: &[u8], at: usize) -> u8 {
    numbers[at] / 2
}

impl crate::trace::Algorithm for Clumsy {
    const NAME: &str = "clumsy";
    const TITLE: &str = "Clumsy";
    const SOURCE: &str = include_str!("code.rs");

    fn run(trace: &crate::trace::Trace) -> crate::Result {
        for at in 0..9 {
            let half = halve(&[4, 6], at);
            trace.step(half);
        }
        Ok(())
    }
}

#[test]
fn a_panic_lights_the_line_that_panicked() {
    let scene = open(&crate::scene::Listing::of::<crate::trace::Traced<Clumsy>>(), "");
    let mut screen = Screen::of(crate::player::Player::new(scene), DESKTOP);
    screen.run("code on; goto end");
    let report = screen.report();
    assert_eq!(
        report["code"][report["line"].as_u64().unwrap() as usize - 1],
        "    numbers[at] / 2"
    );
}

#[test]
fn the_values_stay_in_view_on_a_small_phone() {
    for size in [Size::new(360, 640), Size::new(320, 568), Size::new(640, 360)] {
        let mut screen = Screen::open("quicksort", "", size);
        screen.run("code on; goto 5");
        assert!(
            screen.draw().written.iter().any(|(text, _)| text.contains("split = ")),
            "{size:?}"
        );
    }
}
