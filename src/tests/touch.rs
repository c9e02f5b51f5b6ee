//! Whole jobs, done with taps and keys as a user would.

use super::screen::{DESKTOP, PHONE, Screen};
use crate::app::Event;
use crate::canvas::{Action, Point, Size};
use crate::scene::{Input, Key};

#[test]
fn by_touch_the_console_opens_scrolls_recalls_and_closes() {
    let mut screen = Screen::open("taichi", "", PHONE);
    screen.press("More");
    screen.press("Console");
    screen.type_text("help");
    screen.key(Key::Enter);
    assert!(screen.find("› help").is_none());
    screen.drag(Point::new(200.0, 120.0), Point::new(200.0, 9000.0));
    assert!(screen.find("› help").is_some());
    screen.press("↑");
    assert!(screen.find("help").is_some());
    screen.press("Close");
    assert!(!screen.app.console_is_open());
}

#[test]
fn by_touch_an_edit_is_undone_and_an_export_is_stopped() {
    let mut screen = Screen::open("bouncing_ball", "", PHONE);
    assert!(screen.find("Undo").is_none());
    screen.drag(Point::new(100.0, 200.0), Point::new(160.0, 260.0));
    assert_eq!(screen.app.player.timeline.edits().len(), 1);
    screen.press("Undo");
    assert!(screen.app.player.timeline.edits().is_empty());

    let folder = tempfile::tempdir().unwrap();
    let mut screen = Screen::open("star_field", "", PHONE);
    screen.run(&format!("export {}", folder.path().join("a.gif").display()));
    screen.press("Stop");
    assert!(screen.find("Stopped saving").is_some());
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_menu_opens_at_its_button_and_stays_open_for_toggles() {
    let mut screen = Screen::open("star_field", "", DESKTOP);
    screen.run("pause");
    let button = screen.find("Generators").unwrap();
    screen.press("Generators");
    let heading = screen.find("Show or hide").unwrap();
    assert!((0.0..60.0).contains(&(heading.y - button.y)), "{heading:?} {button:?}");
    screen.press("randu");
    screen.press("java");
    let report = screen.report();
    let names: Vec<_> =
        report["panels"].as_array().unwrap().iter().map(|it| &it["generator"]).collect();
    assert_eq!(names, ["xorshift", "lcg", "mwc", "std", "xorshift128", "randu"]);
    screen.press("Famous failures");
    assert!(screen.find("Show or hide").is_none());
}

#[test]
fn the_scrub_bar_keeps_its_scale_and_a_click_leaves_the_ball_alone() {
    let mut screen = Screen::open("bouncing_ball", "", DESKTOP);
    screen.tap(Point::new(300.0, 300.0));
    assert!(screen.app.player.timeline.edits().is_empty());

    screen.run("seek 150; throw 5,5 7,3; goto 0");
    let hotspots = screen.app.hotspots();
    let bar = hotspots.iter().find(|it| matches!(it.action, Action::Scrub)).unwrap().rect;
    screen.event(Event::Press(bar.at(0.0, 0.5)));
    for tenths in 1..=10u64 {
        screen.event(Event::Move(bar.at(tenths as f32 / 10.0, 0.5)));
        assert!(screen.app.player.timeline.step().abs_diff(194 * tenths / 10) <= 1);
    }
    screen.event(Event::Release(bar.at(1.0, 0.5)));
    screen.run("play");
    for _ in 0..3 {
        screen.key(Key::End);
        screen.app.tick(0.5);
        assert_eq!(screen.app.player.timeline.step(), 194);
    }
}

#[test]
fn a_picture_is_chosen_waits_for_a_click_and_a_double_click_fills_it_once() {
    let pictures = concat!(env!("CARGO_MANIFEST_DIR"), "/examples");
    let mut screen = Screen::open("flood_fill", "", DESKTOP);
    screen.press("Open…");
    screen.press("examples/");
    screen.press("flood_fill/");
    screen.press("ring.png");
    screen.app.tick(1.0);
    assert!(screen.find("Click where it should be filled").is_some());
    assert_eq!(screen.report()["painted"], 0);

    let corner = screen.app.stage_on_screen().at(0.9, 0.9);
    screen.tap(corner);
    screen.app.tick(0.1);
    screen.tap(corner);
    screen.run("seek end");
    assert_eq!(screen.report()["painted"], 21244);
    screen.press("Undo");
    assert_eq!(screen.report()["painted"], 0);

    // A drop is taken even while a menu is open.
    screen.run("preset blank");
    screen.press("Pictures");
    screen.event(Event::Input(Input::Drop(format!("{pictures}/flood_fill/ring.png"))));
    assert!(screen.find("Click where it should be filled").is_some());
}

#[test]
fn the_second_half_of_a_double_click_does_not_reach_what_the_first_uncovered() {
    let mut screen = Screen::open("flood_fill", "", PHONE);
    screen.press("More");
    let on_stage = screen.app.stage_on_screen().at(0.9, 0.9);
    screen.tap(on_stage);
    screen.tap(on_stage);
    assert!(screen.app.player.timeline.edits().is_empty());
    screen.app.tick(1.0);
    screen.tap(on_stage);
    assert_eq!(screen.app.player.timeline.edits().len(), 1);
}

#[test]
fn a_tap_keeps_the_solvers_proof_and_cancel_comes_back_to_it() {
    let mut screen = Screen::open("sudoku", "", DESKTOP);
    screen.run("technique x-wing");
    let proof = screen.report();
    screen.tap(screen.app.stage_on_screen().center());
    assert_eq!(screen.report(), proof);
    screen.type_text("e123");
    screen.press("Cancel");
    assert_eq!(screen.report(), proof);
}

#[test]
fn escape_closes_the_list_of_all_steps() {
    let mut screen = Screen::open("sudoku", "puzzle=x-wing", DESKTOP);
    screen.press("All steps here");
    assert!(screen.find("Every technique that applies").is_some());
    screen.key(Key::Escape);
    assert!(screen.find("Every technique that applies").is_none());
}

#[test]
fn taps_on_the_chevrons_scroll_the_panel_to_its_end_and_back() {
    let mut screen = Screen::open("sudoku", "", PHONE);
    screen.run("goto 82");
    for (down, is_legend_seen) in [(true, true), (false, false)] {
        let chevron = |screen: &Screen| {
            let mut hotspots = screen.app.hotspots().into_iter();
            hotspots.find(|it| matches!(it.action, Action::Reveal(by) if (by > 0.0) == down))
        };
        for _ in 0..10 {
            let Some(chevron) = chevron(&screen) else { break };
            screen.tap(chevron.rect.center());
        }
        assert!(chevron(&screen).is_none());
        assert_eq!(screen.find("ruled out, or undone").is_some(), is_legend_seen);
    }
    assert_eq!(screen.app.player.scroll, 0.0);
}

#[test]
fn a_scrolled_panel_goes_back_to_the_words_that_answer_a_command() {
    let mut screen = Screen::open("sudoku", "", PHONE);
    screen.run("technique xy-chain");
    screen.app.player.scroll = 100.0;
    screen.run("scroll 1");
    assert_eq!(screen.app.player.scroll, 100.0);
    screen.press("Proof in 6 stages");
    assert_eq!(screen.app.player.scroll, 0.0);
    assert!(screen.find("XY-chain, 1 of 6").is_some());
}

#[test]
fn an_undo_that_leaves_the_practice_position_says_so() {
    let mut screen = Screen::open("sudoku_play", "", DESKTOP);
    screen.app.command("practise x-wing 2").unwrap();
    for _ in 0..100 {
        screen.app.tick(0.0);
    }
    assert!(screen.find("Practice:").is_some());
    screen.press("Undo");
    assert!(screen.find("That took back the way").is_some());
}

#[test]
fn a_digit_key_on_a_given_keeps_the_selection() {
    let mut screen = Screen::open("sudoku_play", "", DESKTOP);
    screen.run("load recursive; select r1c3");
    screen.type_text("5");
    screen.key(Key::Right);
    screen.type_text("7");
    assert!(screen.report()["grid"].as_str().unwrap().starts_with("9.17.4..."));
}

#[test]
fn an_unsteady_tap_does_what_a_steady_one_does() {
    for scene in ["flood_fill", "star_field", "bouncing_ball", "sudoku_play"] {
        let after_tap = |slip: Point| {
            let mut screen = Screen::open(scene, "", PHONE);
            // Three of the screen's pixels to each of the page's, as on a phone.
            let size = Size::new(3 * PHONE.width, 3 * PHONE.height);
            screen.app.draw(size, 3.0);
            let from = screen.app.stage_on_screen().at(0.88, 0.88);
            let to = from + slip * 3.0;
            for event in [Event::Press(from), Event::Move(to), Event::Release(to), Event::Leave] {
                screen.app.event(event);
            }
            (screen.app.player.query(), screen.draw().shapes)
        };
        let steady = after_tap(Point::new(0.0, 0.0));
        assert!(after_tap(Point::new(6.0, 0.0)) == steady, "{scene}");
        assert!(after_tap(Point::new(-5.0, 5.0)) == steady, "{scene}");
    }
}

#[test]
fn a_touch_that_is_cancelled_throws_nothing() {
    let mut screen = Screen::open("bouncing_ball", "", PHONE);
    let (from, to) = (Point::new(100.0, 200.0), Point::new(160.0, 260.0));
    for event in [Event::Press(from), Event::Move(to), Event::Leave, Event::Release(to)] {
        screen.event(event);
    }
    assert!(screen.app.player.timeline.edits().is_empty());
}

#[test]
fn a_double_tap_on_a_panels_button_does_not_reach_the_page_beneath() {
    let mut screen = Screen::open("flood_fill", "", PHONE);
    screen.press("More");
    for label in ["Export", "Cancel"] {
        let place = screen.find(label).unwrap().center();
        screen.press(label);
        let actions = screen.app.actions;
        let after_one = screen.draw().shapes;
        for slip in [Point::new(14.0, -9.0), Point::new(-6.0, 12.0)] {
            screen.app.tick(0.0);
            screen.tap(place + slip);
        }
        assert!(screen.app.actions == actions && screen.draw().shapes == after_one, "{label}");
    }
}
