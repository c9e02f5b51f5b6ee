//! The built-in lessons open, fit, and quote only figures that their scenes show.

use std::collections::BTreeSet;

use super::catalog;
use super::screen::{DESKTOP, PHONE, Screen};
use crate::app::Catalog;
use crate::canvas::{Action, Size};
use crate::lesson::Page;
use crate::platform::{Budget, check_time_budget};
use crate::player::{Motion, Player, Target};
use crate::program::LESSONS;
use crate::scene::{Key, Options};

/// Figures that are common knowledge or arithmetic, and not the scene's: a lesson, its page, and
/// the figure.
const NOT_THE_SCENES: &[(&str, usize, &str)] = &[
    ("game-loop", 4, "30"),
    ("game-loop", 6, "290"),
    ("bad-randomness", 2, "32"),
    ("making-puzzles", 7, "81"),
    ("making-puzzles", 7, "59"),
];
const TALL_PHONE: Size = Size::new(390, 844);

/// The numbers and the cells in `text`, such as `2000`, `100` and `r1c2`.
fn figures(text: &str) -> BTreeSet<String> {
    let joined = text.replace(", ", " ").replace(",\"", " ").replace(',', "");
    let words = joined.split(|symbol: char| !symbol.is_alphanumeric());
    words.filter(|word| word.contains(|it: char| it.is_ascii_digit())).map(String::from).collect()
}

/// All that the scene says of itself, on a page so high that nothing is left out.
fn told_by(player: Player) -> (String, Player) {
    let mut screen = Screen::of(player, Size::new(1400, 1399));
    let lesson = screen.app.player.parts.lesson.take();
    screen.app.player.parts.quiz = None;
    screen.app.player.parts.code = Some(true);
    let written: Vec<_> = screen.draw().written.into_iter().map(|(text, _)| text).collect();
    screen.app.player.parts.code = None;
    let mut report = screen.report();
    // These hold every small number, and so would prove nothing.
    report
        .as_object_mut()
        .unwrap()
        .retain(|name, _| !["candidates", "grid", "givens"].contains(&name.as_str()));
    screen.app.player.parts.lesson = lesson;
    (format!("{} {report}", written.join(" ")), screen.app.player)
}

/// What a page claims: its words, and its right choices with their replies.
fn claims(page: &Page) -> String {
    let choices = page.question.iter().flat_map(|question| &question.choices);
    let right = choices.filter(|choice| choice.is_right).flat_map(|it| [&it.words, &it.reply]);
    [&page.words].into_iter().chain(right).map(|words| words.plain() + " ").collect()
}

#[test]
fn every_page_opens_and_the_figures_in_its_words_are_its_scenes() {
    let catalog = Catalog::new(catalog::SCENES, LESSONS);
    assert_eq!(catalog.lessons.len(), LESSONS.len());
    let mut faults = Vec::new();
    for lesson in &catalog.lessons {
        assert!((6..=12).contains(&lesson.pages.len()), "{}", lesson.name);
        let mut told_before = String::new();
        for (number, page) in (1..).zip(&lesson.pages) {
            let (mut told, mut player) = told_by(catalog.lesson(&lesson.name, number).unwrap());
            if let Some(steps) = player.parts.steps.clone() {
                player.seek(Target::Step(*steps.end())).unwrap();
                player.pause_on_arrival();
                told += &told_by(player).0;
            }
            told_before += &told;
            // A page of words alone sums up the others.
            let told = if page.setup.is_some() { &told } else { &told_before };
            let mut unfounded = &figures(&claims(page)) - &figures(told);
            unfounded.retain(|it| !NOT_THE_SCENES.contains(&(&lesson.name, number, it)));
            faults.extend(unfounded.iter().map(|it| format!("{} {number} {it}", lesson.name)));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_lesson_is_finished_by_touch_with_each_question_beside_its_subject() {
    for (name, text) in LESSONS {
        for keyboard in ["Press", " key ", "Click", "wheel", "←", "→", "examples/"] {
            assert!(!text.contains(keyboard), "{name}: {keyboard}");
        }
        let mut screen = Screen::of_gallery(TALL_PHONE);
        screen.run(&format!("lesson {name}"));
        while screen.report()["page"] != screen.report()["pages"] {
            if screen.app.player.parts.awaits_answer() {
                let place = format!("{name} {}", screen.report()["page"]);
                // The row below the choices is in view, and so is any code, with no scrolling.
                assert!(screen.find("Show me").is_some(), "{place}");
                let written = screen.draw().written;
                let has_code = written.iter().any(|(text, _)| text.contains(".rs"));
                assert_eq!(has_code, screen.report()["code"].is_array(), "{place}");
                assert!(screen.app.stage_on_screen().height > 180.0, "{place}");
                screen.press("B");
                if screen.report()["question"]["several"] == true {
                    screen.press("Check");
                }
                assert!(screen.find("Try again").is_some(), "{place}");
            }
            screen.press("Next ›");
        }
        let answers = screen.report()["answers"].as_array().unwrap().clone();
        assert!(answers.len() >= 3 && answers.iter().all(|answer| answer["state"] != "open"));
        assert!(screen.find("Your answers: ").is_some());
    }
}

#[test]
fn a_page_plays_to_its_end_and_stops_and_keys_and_taps_turn_it() {
    for size in [DESKTOP, PHONE] {
        let mut screen = Screen::of_gallery(size);
        screen.run("lesson backtracking; page 7");
        assert_eq!(
            (&screen.report()["step"], screen.app.player.motion()),
            (&81.into(), Motion::Forward)
        );
        for _ in 0..200 {
            screen.app.tick(0.3);
        }
        assert_eq!(
            (&screen.report()["step"], screen.app.player.motion()),
            (&96.into(), Motion::Paused)
        );

        // The scene can be played with, and the lesson stays open.
        screen.run("method singles");
        screen.key(Key::PageDown);
        assert_eq!(
            (&screen.report()["page"], &screen.report()["method"]),
            (&8.into(), &"backtracking".into())
        );
        screen.press("‹ Back");
        screen.key(Key::PageUp);
        assert_eq!(screen.report()["page"], 6);
        screen.press("Next ›");
        assert_eq!(screen.app.player.query(), "lesson=backtracking&page=7");

        screen.key(Key::Escape);
        assert_eq!(screen.report()["scene"], "gallery");
        screen.run("lesson backtracking");
        assert_eq!(screen.report()["page"], 7);
    }
}

#[test]
fn a_pages_scrub_bar_spans_its_steps_until_the_user_goes_beyond_them() {
    let mut screen =
        Screen::of_text("## P\n```kineograph\nsudoku --step 81 --until 96\n```", PHONE);
    let step_at = |screen: &mut Screen, share| {
        let hotspots = screen.app.hotspots();
        let bar = hotspots.iter().find(|it| matches!(it.action, Action::Scrub)).unwrap().rect;
        screen.drag(bar.center(), bar.at(share, 0.5));
        screen.app.player.timeline.step()
    };
    screen.run("pause");
    assert_eq!([0.0, 0.4, 1.0].map(|share| step_at(&mut screen, share)), [81, 87, 96]);
    // Play begins them again, and stops at their end each time.
    for _ in 0..2 {
        screen.type_text(" ");
        assert!(screen.find("step 81 / 96").is_some());
        screen.play_out();
        assert_eq!(screen.report()["step"], 96);
    }
    screen.key(Key::Home);
    assert_eq!(screen.report()["step"], 81);
    screen.key(Key::End);
    screen.key(Key::Right);
    screen.app.player.scout(crate::platform::Deadline::NEVER);
    assert!(screen.find("step 97 / 176").is_some());
    assert_eq!(step_at(&mut screen, 0.0), 0);
}

#[test]
fn every_sight_opens_over_what_the_user_made_and_leaves_that_as_it_was() {
    for listing in catalog::SCENES.iter().filter(|listing| !listing.sights.is_empty()) {
        let mut screen = Screen::open(listing.name, "", DESKTOP);
        screen.run("goto 7");
        for sight in listing.sights {
            screen.press("Sights");
            screen.press(sight.name);
            assert!(screen.app.output.lines.is_empty(), "{:?}", screen.app.output.lines);
            assert_eq!(screen.app.beneath.len(), 1);
        }
        screen.run("close");
        assert_eq!(screen.report()["step"], 7);
    }
}

#[test]
fn long_work_of_every_kind_gives_up_once_the_time_is_spent() {
    let open = |scene| {
        Player::open(super::listing(scene), Options { preview: true, ..Options::default() })
    };
    let catalog = Catalog::new(catalog::SCENES, LESSONS);
    let (mut game, mut stars) = (open("sudoku_play").unwrap(), open("star_field").unwrap());
    stars.seek(Target::Step(1_000_000_000)).unwrap();
    let refusals = Budget::out_of_time().during(|| {
        [
            catalog.lesson("backtracking", 1).err(),
            game.scene_command("practise mutant-fish").err(),
            stars.wait().err(),
            open("n_queens").err(),
        ]
    });
    for refusal in refusals {
        assert!(refusal.unwrap().to_string().contains("this takes too long"));
    }
    assert!(check_time_budget().is_ok());
}

#[test]
fn a_page_is_charged_to_the_budget_that_is_being_spent() {
    let catalog = Catalog::new(catalog::SCENES, LESSONS);
    let refusal = Budget::of("a link").during(|| {
        Budget::spend(512 << 20).unwrap();
        catalog.lesson("game-loop", 1).err().unwrap().to_string()
    });
    assert!(refusal.ends_with("a link may load 512 MiB in all"), "{refusal}");
}
