//! Questions are answered by touch, keys and commands, and by the run itself.

use serde_json::{Value, json};

use super::catalog;
use super::screen::{DESKTOP, Screen};
use crate::app::Catalog;
use crate::canvas::Size;
use crate::lesson::Lesson;
use crate::player::Motion;
use crate::scene::Key;

const PHONE: Size = Size::new(390, 844);
const ONE_RIGHT: &str =
    "Which?\n\n- [ ] Left\n\n  Too far.\n- [x] Middle\n\n  Just so.\n- [ ] Neither\n";
const TWO_RIGHT: &str = "Which?\n\n- [x] Two\n- [ ] Four\n- [x] Five\n";

fn page(words: &str, command: &str) -> String {
    format!("## A page\n{words}\n```kineograph\n{command}\n```\n")
}

fn question(screen: &Screen) -> Value {
    screen.report()["question"].clone()
}

/// The text of the choice that is right, once the question has been answered.
fn right_choice(screen: &Screen) -> String {
    let question = question(screen);
    let index = question["right"][0].as_str().unwrap().as_bytes()[0] - b'a';
    question["choices"][usize::from(index)].as_str().unwrap().to_owned()
}

#[test]
fn a_wrong_choice_shows_its_reply_alone_and_is_followed_by_the_steps() {
    for size in [DESKTOP, PHONE] {
        let mut screen = Screen::of_text(&page(ONE_RIGHT, "n_queens --step 3 --until 6"), size);
        screen.app.tick(5.0);
        assert_eq!(screen.report()["step"], 3);
        assert!(question(&screen)["right"].is_null() && screen.find("Too far").is_none());
        screen.press("Left");
        assert!(screen.find("Too far").is_some() && screen.find("Just so").is_none());
        assert!(screen.find("Not quite: it is B.").is_some());
        screen.play_out();
        assert_eq!(screen.report()["step"], 6);

        // The other replies can be read, but the first answer stands.
        screen.press("Middle");
        assert!(screen.find("Just so").is_some());
        assert!(screen.app.command("answer b").is_err());
        assert_eq!(question(&screen)["state"], "wrong");
        screen.press("Try again");
        assert_eq!(screen.report()["step"], 3);
        screen.type_text("b");
        assert_eq!(question(&screen)["state"], "right");
    }
}

#[test]
fn where_several_are_right_all_of_them_are_needed_and_no_other() {
    let mut screen = Screen::of_text(&format!("## Primes\n{TWO_RIGHT}"), PHONE);
    for (typed, state) in [("a", "wrong"), ("a b c", "wrong"), ("C,a a", "right")] {
        screen.run(&format!("answer {typed}"));
        assert_eq!(question(&screen)["state"], state);
        screen.run("retry");
    }
    for refused in ["answer", "answer d", "answer 1", "tick ab"] {
        assert!(screen.app.command(refused).is_err(), "{refused}");
    }
    for label in ["Two", "Four", "Five", "Four"] {
        screen.press(label);
    }
    assert_eq!(question(&screen)["picked"], json!(["a", "c"]));
    screen.press("Check");
    assert_eq!(question(&screen)["state"], "right");
    screen.run("retry");
    screen.type_text("ca");
    screen.key(Key::Enter);
    assert_eq!(question(&screen)["state"], "right");
}

#[test]
fn a_tap_on_the_code_answers_which_line_and_does_nothing_else_until_then() {
    let pages = page("", "n_queens --queens 4 --step 3 --ask line")
        + &page("", "n_queens --queens 4 --step 3 --ask row");
    let mut screen = Screen::of_text(&pages, DESKTOP);
    screen.press("if");
    assert_eq!(question(&screen)["state"], "wrong");
    assert!(screen.find("Not line").is_some() || screen.find("Not quite").is_some());
    screen.play_out();
    assert_eq!(screen.report()["step"], 4);
    let lit = right_choice(&screen).split(' ').next().unwrap().to_owned();
    screen.run("retry");
    screen.press(&lit);
    assert_eq!(question(&screen)["state"], "right");

    screen.run("page 2");
    screen.press(&lit);
    assert_eq!(
        (&screen.report()["step"], &question(&screen)["state"]),
        (&json!(3), &json!("open"))
    );
}

#[test]
fn the_run_gives_the_answer_that_stepping_on_shows() {
    for (command, right) in [
        ("n_queens --queens 4 --step 9 --ask column", "3"),
        ("n_queens --queens 4 --step 9 --ask backtracks", "2"),
        ("bouncing_ball --velocity 7,0 --step 2 --ask x", "121"),
    ] {
        let mut screen = Screen::of_text(&page("", command), PHONE);
        screen.run(&format!("answer {}", right.replace(' ', "")));
        assert_eq!(
            (question(&screen)["state"].as_str(), &*right_choice(&screen)),
            (Some("right"), right)
        );
    }
}

#[test]
fn nothing_of_the_steps_to_come_is_shown_beforehand() {
    let mut screen = Screen::of_text(
        &page(ONE_RIGHT, "sudoku --puzzle easy --method logic"),
        Size::new(1400, 1399),
    );
    let mentions = |screen: &mut Screen, words: &str| {
        screen.draw().written.iter().any(|(text, _)| text.contains(words))
    };
    assert!(!mentions(&mut screen, "r2c4") && !mentions(&mut screen, "step 0 /"));
    screen.run("reveal; pause");
    assert!(mentions(&mut screen, "r2c4") && mentions(&mut screen, "step 0 / 1"));
}

#[test]
fn a_question_is_not_asked_of_another_step_or_another_run() {
    let mut screen = Screen::of_text(&page("", "n_queens --queens 4 --step 9 --ask column"), PHONE);
    for away in ["step", "option queens 5"] {
        screen.run(away);
        screen.type_text("a");
        assert_eq!(question(&screen)["state"], "open");
        screen.press("Back to the question");
        assert!(screen.app.player.parts.awaits_answer() && screen.report()["step"] == 9);
    }
    screen.run("option queens 5");
    assert!(screen.app.command("answer a").is_err());
}

#[test]
fn one_step_of_a_quick_scene_is_played_slowly_enough_to_be_seen() {
    let mut screen = Screen::of_text(&page("", "bouncing_ball --ask x"), PHONE);
    screen.run("answer 1");
    screen.app.tick(0.4);
    assert_eq!(
        (screen.app.player.timeline.step(), screen.app.player.motion()),
        (0, Motion::Forward)
    );
    screen.app.tick(0.5);
    assert_eq!(
        (screen.app.player.timeline.step(), screen.app.player.motion()),
        (1, Motion::Paused)
    );
}

#[test]
fn the_last_page_sums_up_leads_back_and_clears() {
    let pages = [ONE_RIGHT, TWO_RIGHT, ONE_RIGHT, "Which?\n- [x] a\n- [ ] b\n", "The end."];
    let pages: String =
        (1..).zip(pages).map(|(at, words)| format!("## P{at}\n{words}\n")).collect();
    let mut screen = Screen::of_text(&pages, PHONE);
    screen.run("answer b; page 2; answer b; page 3; reveal; page 5");
    let states = |screen: &Screen| -> Vec<_> {
        screen.report()["answers"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["state"].clone())
            .collect()
    };
    assert_eq!(states(&screen), ["right", "wrong", "shown", "open"]);
    assert!(screen.find("Your answers: 1 of 4 right").is_some());
    screen.press("2. P2");
    assert_eq!(question(&screen)["given"], json!(["b"]));
    screen.run("page 5");
    screen.press("Clear");
    screen.press("Yes, clear them");
    assert_eq!(states(&screen), ["open"; 4]);
}

#[test]
fn a_question_that_the_run_cannot_answer_is_a_mistake_with_its_line() {
    for (words, command, cause) in [
        ("", "n_queens --step end --ask line", "--ask line: no line is lit after step"),
        ("", "n_queens --queens 4 --ask colum", "no 'colum' from step 0 on; it has backtracks"),
        ("", "n_queens --queens 4 --step 25 --ask backtracks", "does not change after step 25"),
        ("", "n_queens --queens 4 --until 3 --ask backtracks", "before the answer, at step 9"),
        ("", "sudoku_play --puzzle easy --ask line", "has no steps"),
        ("- [x] a", "n_queens --ask line", "not both"),
    ] {
        let text = format!("# T\n{}", page(words, command));
        let mut catalog = Catalog::new(catalog::SCENES, &[]);
        catalog.lessons.push(Lesson::parse("a.md", &text, catalog::SCENES).unwrap().into());
        let refusal = catalog.lesson("a.md", 1).err().unwrap().to_string();
        assert!(refusal.starts_with("a.md, line 5: ") && refusal.contains(cause), "{refusal}");
    }
}
