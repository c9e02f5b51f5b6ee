//! A player inside another page takes only the gestures that it has a use for.

use super::screen::{DESKTOP, Screen};
use crate::app::{Event, Gesture};
use crate::canvas::{Action, Point};
use crate::player::Motion;

fn takes(screen: &mut Screen, gesture: &str) -> bool {
    screen.app.take(Gesture::parse(gesture).unwrap())
}

/// Returns whether the swipe was taken, and finishes it if so.
fn swipe(screen: &mut Screen, from: Point, (across, down): (f32, f32)) -> bool {
    let to = from + Point::new(across, down);
    let is_taken = takes(screen, &format!("swipe {} {} {} {}", from.x, from.y, to.x, to.y));
    if is_taken {
        screen.event(Event::Release(to));
    }
    is_taken
}

fn wheel(screen: &mut Screen, amount: f32) -> bool {
    let Point { x, y } = screen.app.stage_on_screen().center();
    takes(screen, &format!("wheel {x} {y} {amount}"))
}

#[test]
fn a_swipe_up_or_down_is_taken_only_after_the_stage_was_touched() {
    let mut screen = Screen::open("bouncing_ball", "", DESKTOP);
    let stage = screen.app.stage_on_screen().center();
    let hotspots = screen.app.hotspots();
    let bar = hotspots.iter().find(|it| matches!(it.action, Action::Scrub)).unwrap().rect.center();
    assert!(!swipe(&mut screen, stage, (5.0, -60.0)) && !swipe(&mut screen, bar, (5.0, -60.0)));
    assert_eq!(
        (screen.app.player.timeline.step(), screen.app.player.timeline.edits()),
        (0, &[][..])
    );

    assert!(swipe(&mut screen, stage, (60.0, 5.0)) && swipe(&mut screen, stage, (5.0, -60.0)));
    assert_eq!(screen.app.player.timeline.edits().len(), 2);
    assert!(!swipe(&mut screen, bar, (5.0, -60.0)));
    assert!(swipe(&mut screen, bar, (60.0, 5.0)) && !swipe(&mut screen, stage, (5.0, -60.0)));
}

#[test]
fn what_would_change_nothing_is_left_to_the_page() {
    for scene in ["taichi", "quicksort", "flood_fill", "sudoku", "sudoku_play"] {
        let mut screen = Screen::open(scene, "", DESKTOP);
        let stage = screen.app.stage_on_screen().center();
        screen.tap(stage);
        let before = screen.report();
        assert!(!wheel(&mut screen, -1.0), "{scene}");
        assert!(!swipe(&mut screen, stage, (0.0, -12.0)), "{scene}");
        assert_eq!(screen.report(), before, "{scene}");
    }
}

#[test]
fn a_key_that_would_scroll_the_page_or_move_its_focus_is_taken_only_if_it_does_something() {
    let mut screen = Screen::open("taichi", "", DESKTOP);
    screen.app.settings.embed = true;
    assert!(takes(&mut screen, "PageDown") && takes(&mut screen, "PageUp"));
    assert!(!takes(&mut screen, "PageUp") && !takes(&mut screen, "Tab"));
}

#[test]
fn a_picture_that_was_clicked_zooms_and_pans_as_far_as_it_can() {
    let mut screen = Screen::open("flood_fill", "", DESKTOP);
    let stage = screen.app.stage_on_screen().center();
    assert!(!wheel(&mut screen, 1.0));
    screen.tap(stage);
    assert!(wheel(&mut screen, 1.0) && swipe(&mut screen, stage, (0.0, -30.0)));
    assert!(wheel(&mut screen, -1.0) && !wheel(&mut screen, -1.0));
}

#[test]
fn the_export_panel_holds_a_scene_still_and_leaves_it_as_it_was() {
    for motion in [Motion::Forward, Motion::Paused] {
        let mut screen = Screen::open("taichi", "", DESKTOP);
        screen.app.player.set_motion(motion);
        screen.type_text("x");
        screen.press("Cancel");
        assert_eq!((screen.app.player.timeline.step(), screen.app.player.motion()), (0, motion));

        screen.run("exports; embed");
        let Some(crate::app::ClipboardRequest::Copy(html)) = &screen.app.clipboard else {
            panic!()
        };
        assert_eq!(html.contains("paused"), motion == Motion::Paused, "{html}");
    }
}
