//! An option's control, by mouse, keys, touch and command.

use serde_json::{Value, json};

use super::screen::{DESKTOP, PHONE, Screen};
use super::{catalog, listing};
use crate::app::Event;
use crate::canvas::{Action, Point, Rect, Size};
use crate::player::controls::{self, Scale};
use crate::player::{Motion, Player};
use crate::prelude::{Flag, Input, Options, Result};
use crate::scene::Key;
use crate::scene::flag::Kind;
use crate::trace::{Algorithm, Trace, Traced};

fn paused(scene: &str, query: &str, step: u64) -> Screen {
    let mut screen = Screen::open(scene, query, DESKTOP);
    screen.run(&format!("goto {step}"));
    screen
}

fn track(screen: &Screen, option: &str) -> Rect {
    let mut tracks = screen.app.hotspots().into_iter().filter_map(|hotspot| match hotspot.action {
        Action::Slide { name, track } if name == option => Some(track),
        _ => None,
    });
    tracks.next().expect(option)
}

/// A value other than the usual one, for an option whose kind says what it takes.
fn other_value(flag: &Flag) -> Option<String> {
    match flag.kind {
        _ if let Some(scale) = Scale::of(flag) => Some(scale.value_at(0.12).to_string()),
        Kind::Choice(words) => Some(words[1].into()),
        Kind::Seed(_) => Some("77".into()),
        Kind::Color(_) => Some("#336699".into()),
        _ => flag.examples.get(1).map(|&example| example.into()),
    }
}

#[test]
fn a_changed_option_gives_what_opening_with_it_gives_and_one_undo_takes_it_back() {
    let mut changed = 0;
    for listing in catalog::SCENES {
        for flag in controls::flags(&Options { flags: listing.options, ..Options::default() }) {
            let Some(value) = other_value(flag) else { continue };
            let case = format!("{} {} {value}", listing.name, flag.name);
            let query = form_urlencoded::Serializer::new(String::new())
                .append_pair(flag.name, &value)
                .finish();
            let mut screen = paused(listing.name, "", 9);
            let (before, link) = (screen.report(), screen.app.player.query());
            screen.run(&format!("option {} {value}", flag.name));
            let expected = paused(listing.name, &query, 9);
            assert_eq!(screen.report(), expected.report(), "{case}");
            assert_eq!(screen.app.player.query(), expected.app.player.query(), "{case}");
            screen.run("undo");
            assert_eq!((screen.report(), screen.app.player.query()), (before, link), "{case}");
            changed += 1;
        }
    }
    assert!(changed >= 14, "{changed}");
}

#[test]
fn an_option_that_a_scene_has_its_own_buttons_for_changes_in_the_same_way() {
    for (scene, before, option, after) in [
        ("flood_fill", "", "method stack", "method=stack"),
        ("flood_fill", "", "preset maze", "preset=maze"),
        ("flood_fill", "", "color red", "color=red"),
        ("star_field", "focus=3", "generators std", "generators=std"),
        ("sudoku", "race=logic,singles", "method observer", "method=observer"),
        ("sudoku_generator", "", "level hard", "level=hard"),
        ("sudoku_play", "puzzle=easy", "puzzle x-wing", "puzzle=x-wing"),
        ("sudoku_play", "puzzle=easy", "seed 3", "seed=3"),
    ] {
        let mut screen = paused(scene, before, 9);
        let untouched = screen.report();
        screen.run(&format!("option {option}"));
        assert_eq!(screen.app.player.query(), paused(scene, after, 9).app.player.query());
        screen.run("undo");
        assert_eq!(screen.report(), untouched, "{scene} {option}");
    }
}

#[test]
fn every_control_is_in_view_on_a_desktop_and_on_a_phone() {
    for listing in catalog::SCENES {
        for size in [DESKTOP, Size::new(390, 844)] {
            let mut screen = Screen::open(listing.name, "", size);
            for flag in controls::flags(screen.app.player.scene().options()) {
                assert!(
                    screen.find(flag.name).is_some(),
                    "{} {} {size:?}",
                    listing.name,
                    flag.name
                );
            }
        }
    }
}

#[test]
fn the_picture_follows_a_slider_at_the_same_step_and_a_drag_is_one_undo() {
    let mut screen = paused("bouncing_ball", "", 20);
    screen.run("throw 50,50 2,0; goto 30");
    let (before, track) = (screen.report(), track(&screen, "gravity"));
    screen.event(Event::Press(track.at(0.0, 0.5)));
    for (share, gravity) in [(0.25, 0.5), (0.5, 1.0), (1.7, 2.0)] {
        screen.app.event(Event::Move(track.at(share, 9.0 * share)));
        screen.app.tick(0.016);
        // Ten steps since the throw, each faster by the gravity.
        let report = screen.report();
        assert_eq!([&report["step"], &report["x"]], [30, 70]);
        assert_eq!(report["y"].as_f64(), Some(50.0 + 55.0 * gravity));
    }
    screen.event(Event::Release(track.center()));
    assert!(screen.app.player.query().contains("gravity=2&"));
    screen.run("undo");
    assert_eq!(screen.report(), before);
}

#[test]
fn a_drag_through_a_short_run_comes_back_to_its_step() {
    let mut screen = paused("n_queens", "", 300);
    let track = track(&screen, "queens");
    screen.event(Event::Press(track.center()));
    for share in [0.0, 0.29] {
        screen.event(Event::Move(track.at(share, 0.5)));
    }
    assert_eq!(screen.report(), paused("n_queens", "queens=10", 300).report());
}

#[test]
fn a_finger_that_scrolls_over_a_slider_leaves_it_alone() {
    let mut screen = Screen::open("bouncing_ball", "", PHONE);
    let start = track(&screen, "gravity").center();
    screen.drag(start, start + Point::new(2.0, 60.0));
    assert!(!screen.app.player.can_undo());
    screen.tap(track(&screen, "gravity").center());
    assert!(screen.app.player.query().contains("gravity=1"));
}

#[test]
fn a_bad_value_is_explained_beside_its_field_and_the_run_stays() {
    let mut screen = paused("bouncing_ball", "", 5);
    let before = screen.report();
    screen.press("3,0");
    screen.type_text("7;1 ");
    screen.key(Key::Enter);
    let (field, problem) =
        (screen.find("velocity").unwrap(), screen.find("velocity '7;1'").unwrap());
    assert!((0.0..80.0).contains(&(problem.y - field.y)));
    assert_eq!((screen.report(), screen.app.player.motion()), (before, Motion::Paused));

    [Key::Backspace; 3].into_iter().for_each(|key| screen.key(key));
    screen.type_text(",−1");
    screen.key(Key::Enter);
    assert_eq!([&screen.report()["x"], &screen.report()["y"]], [135, 95]);
    assert!(screen.find("velocity '").is_none());
    screen.type_text(" ");
    assert_eq!(screen.app.player.motion(), Motion::Forward);
}

#[test]
fn a_problem_is_brief_and_no_tip_covers_it() {
    let mut screen = paused("recursive_sudoku", "", 5);
    let field = screen.find("sample1").unwrap();
    screen.event(Event::Move(field.center()));
    assert!(screen.find("A built-in puzzle's").is_some());
    screen.event(Event::Input(Input::Paste("11".into())));
    assert!(screen.find("there is no file").is_some());
    assert!(screen.find("A built-in puzzle's").is_none());
    assert!(!screen.draw().story.concat().contains("swordfish"));
}

#[test]
fn typed_numbers_are_sorted_from_the_start_if_their_run_would_be_over() {
    let mut screen = paused("quicksort", "", 40);
    screen.event(Event::Input(Input::Paste("5, 3, 8".into())));
    assert_eq!(screen.report()["values"], json!([5, 3, 8]));
    assert_eq!(screen.app.player.motion(), Motion::Forward);
}

#[test]
fn the_keys_reach_every_kind_of_control() {
    let mut screen = paused("taichi", "", 3);
    [Key::Tab, Key::Tab, Key::Right, Key::Right, Key::Tab]
        .into_iter()
        .for_each(|key| screen.key(key));
    screen.type_text("57");
    screen.key(Key::Tab);
    screen.type_text("navy");
    [Key::Enter, Key::Right].into_iter().for_each(|key| screen.key(key));
    assert_eq!(
        screen.app.player.query(),
        "scene=taichi&turn=3&radius=57&ink=%23000080&step=4&paused"
    );
    screen.key(Key::Tab);
    screen.type_text(" ");
    assert!(screen.app.player.query().contains("build=&step=0"));
}

#[test]
fn a_paste_or_a_drop_goes_to_the_option_that_it_fits() {
    let values = |screen: &Screen| screen.report()["values"].clone();
    let mut screen = paused("quicksort", "count=9", 0);
    screen.event(Event::Input(Input::Paste("5, 3, 8\n".into())));
    assert_eq!(values(&screen), json!([5, 3, 8]));
    screen.event(Event::Input(Input::Paste("hello".into())));
    assert!(values(&screen) == json!([5, 3, 8]) && screen.draw().story.concat().contains("hello"));

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "\u{FEFF}2\r\n7\r\n1\r\n").unwrap();
    screen.event(Event::Input(Input::Drop(file.path().to_str().unwrap().into())));
    assert_eq!(values(&screen), json!([2, 7, 1]));
    screen.run("option count 4");
    assert_eq!(values(&screen).as_array().unwrap().len(), 4);

    let mut screen = paused("bouncing_ball", "", 0);
    screen.event(Event::Input(Input::Paste("0.5".into())));
    assert!(screen.app.player.query().contains("gravity=0.5"));
}

#[test]
fn an_option_that_does_not_count_shows_no_value_until_it_is_used_again() {
    let mut screen = paused("quicksort", "values=5,3,8", 0);
    assert!(screen.find("shuffled").is_none() && screen.find("24").is_none());
    assert!(screen.find("unused").is_some());
    [Key::Tab, Key::Tab, Key::Right].into_iter().for_each(|key| screen.key(key));
    assert_eq!(screen.report()["values"].as_array().unwrap().len(), 24);
    assert!(screen.find("shuffled").is_some() && screen.find("unused").is_none());
}

#[test]
fn three_fields_add_a_generator_to_the_star_field() {
    let names = |screen: &Screen| -> Vec<Value> {
        let panels = screen.report()["panels"].as_array().unwrap().clone();
        panels.iter().map(|panel| panel["generator"].clone()).collect()
    };
    let mut screen = paused("star_field", "generators=std", 50);
    screen.run(
        "option multiplier 5; option modulus 2^16; option multiplier 69,069; option increment 1",
    );
    assert_eq!(names(&screen), ["lcg:3533:1:65536", "std"]);
    let link = screen.app.player.query();
    assert_eq!(paused("star_field", &link, 50).report(), screen.report());
    assert!(screen.app.command("option modulus many").unwrap_err().to_string().contains("modulus"));
    screen.run("generators java,std; option seed 4");
    assert_eq!(names(&screen), ["java", "std"]);
}

/// With `--slow` it runs until it is stopped.
struct Dawdle;

impl Algorithm for Dawdle {
    const NAME: &str = "dawdle";
    const TITLE: &str = "Dawdle";
    const OPTIONS: &[Flag] = &[Flag::whole("number", 0..=9, 1, "")];

    fn run(trace: &Trace) -> Result {
        let number: u8 = trace.options().value("number")?;
        trace.start(number);
        if number == 9 {
            loop {
                trace.pace(1.0);
                std::thread::sleep(std::time::Duration::from_millis(1));
            }
        }
        Ok(())
    }
}

#[test]
fn a_slow_run_leaves_the_last_one_on_screen_and_gives_way_to_the_next_change() {
    let dawdle = crate::scene::Listing::of::<Traced<Dawdle>>();
    let mut screen = Screen::of(Player::open(&dawdle, Options::default()).unwrap(), DESKTOP);
    screen.app.command("option number 9").unwrap();
    screen.app.tick(0.016);
    assert!(screen.app.player.has_wish());
    assert_eq!(screen.report()["caption"], "1");
    screen.run("option number 2");
    assert_eq!(screen.report()["caption"], "2");
    screen.run("undo");
    assert!(screen.report()["caption"] == "1" && !screen.app.player.can_undo());
}

#[test]
fn an_options_help_and_errors_come_from_its_one_line() {
    let queens = &listing("n_queens").options[0];
    assert!(queens.full_help().ends_with("from 1 to 32 [default: 8]"));
    let mut screen = paused("n_queens", "", 0);
    for (command, refusal) in [
        ("option queens 33", "--queens 33: it must be from 1 to 32"),
        ("option queens 4.5", "--queens '4.5': expected a whole number"),
        ("option qeens 4", "unknown option 'qeens'; did you mean 'queens'?"),
    ] {
        assert_eq!(screen.app.command(command).unwrap_err().to_string(), refusal);
    }
}
