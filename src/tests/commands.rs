//! Every command that a button or a key can send is one that its scene understands.

use std::collections::BTreeSet;

use super::{catalog, open};
use crate::app::{App, Catalog, Event, Output, Settings};
use crate::canvas::{Action, Point, Rect, Size};
use crate::player::{self, Player};
use crate::scene::{Input, Key, Listing, Response};

const SIZES: [Size; 2] = [Size::new(1280, 1400), Size::new(390, 2400)];
/// What a well-formed command may be refused for.
const FAIR_REFUSALS: &[&str] = &[
    "there is no earlier",
    "there is no later",
    "names no moments",
    "does not run again",
    "nothing to",
    "needs a window",
    "is a given",
    "already has one",
    "is in no collection",
    "there is no panel",
    "no such file",
    "holds a digit",
    "select an open cell",
    "a mistake on the board",
];

/// Commands that lead to each state in which a scene has other buttons or keys.
fn states(scene: &str) -> Vec<Vec<String>> {
    let two_puzzles = format!("read {}\n{}", "1".to_owned() + &".".repeat(80), ".".repeat(81));
    let states: &[&[&str]] = match scene {
        "star_field" => {
            &[&["focus 2"], &["view pairs"], &["view cube"], &["view cube", "turn edge"]]
        }
        "flood_fill" => &[&["tool wall", "view order", "method all"]],
        "sudoku" => &[
            &["edit"],
            &["edit new", "type 1", "edit r5c5"],
            &["technique x-wing"],
            &["technique aic", "all-steps", "stage 2"],
            &["race logic,singles"],
            &["method elimination", "seek end"],
            &[&two_puzzles],
        ],
        "sudoku_generator" => &[&["seek end"]],
        "replay" => &[&["seek 45"], &["option file samples/sorting_race.kineo", "seek 9"]],
        "sudoku_play" => &[
            &["load easy", "select r1c1", "pick 5"],
            &["load easy", "pick 5", "guide", "pencil"],
            &["hint", "hint", "hint"],
            &["load x-wing", "all-steps", "show x-wing", "stage 2"],
            &["load easy", "colors", "select r1c1 r1c2"],
            &["pause"],
            &["notes", "restart", "undo"],
        ],
        _ => &[],
    };
    let owned = states.iter().map(|state| state.iter().map(|&line| line.to_owned()).collect());
    std::iter::once(Vec::new()).chain(owned).collect()
}

fn app_in(listing: &Listing, state: &[String], size: Size) -> App {
    let output = Output::quiet();
    let mut app =
        App::new(Player::new(open(listing, "")), Catalog::default(), Settings::default(), output);
    for line in state {
        app.command(line).unwrap();
        app.player.arrive(drop);
    }
    app.draw(size, 1.0);
    app
}

fn add_commands(action: &Action, commands: &mut BTreeSet<String>) {
    match action {
        Action::Run(line) | Action::Toggle(line) => _ = commands.insert(line.clone()),
        Action::Wheel(up, down) => commands.extend([up.clone(), down.clone()]),
        Action::Open(menu) => {
            for button in menu.iter().flat_map(|(_, buttons)| buttons).filter(|it| it.enabled) {
                add_commands(&button.action, commands);
            }
        }
        _ => {}
    }
}

fn inputs() -> Vec<Input> {
    use Key::*;
    let keys = [Left, Right, Up, Down, Home, End, PageUp, PageDown, Enter, Escape, Tab];
    let keys = keys.into_iter().chain([Backspace, Delete, Undo, Redo, Copy]).map(Input::Key);
    let shifted = [Input::ShiftArrow(Left), Input::ShiftArrow(Right), Input::ShiftDigit(3)];
    let (here, there) = (Point::new(100.0, 200.0), Point::new(160.0, 240.0));
    let pointer = [
        Input::Press(here),
        Input::Release(here, here),
        Input::Press(here),
        Input::Drag(here, there),
        Input::Release(here, there),
        Input::Wheel(here, 1.0),
    ];
    let puzzle = crate::sudoku::builtin::find("easy").unwrap().givens.to_string();
    let arrivals = [Input::Paste(puzzle), Input::Drop("no such file".into())];
    (' '..='~').map(Input::Char).chain(keys).chain(shifted).chain(pointer).chain(arrivals).collect()
}

/// All that the buttons, the menus, the keys and the pointer can send in this state.
fn sendable(listing: &Listing, state: &[String]) -> BTreeSet<String> {
    let mut commands = BTreeSet::new();
    for size in SIZES {
        let app = app_in(listing, state, size);
        for hotspot in app.hotspots() {
            add_commands(&hotspot.action, &mut commands);
        }
        for input in inputs() {
            match app.player.scene().input(&input, Rect::new(0.0, 0.0, 300.0, 300.0)) {
                Response::Run(line) => _ = commands.insert(line),
                _ => commands.extend(player::key_command(&app.player, &input).map(String::from)),
            }
        }
    }
    commands
}

#[test]
fn every_command_that_a_button_or_a_key_can_send_runs() {
    for listing in catalog::SCENES {
        let mut names = BTreeSet::new();
        for state in states(listing.name) {
            // These would write into the project. The program's tests run them.
            let writes = |line: &str| {
                line.starts_with("save ") || ["picture", "print", "record"].contains(&line)
            };
            // Each of these is a search of up to ten seconds. One is enough.
            let searches =
                |line: &str| line.starts_with("practise ") && line != "practise pointing";
            let mut places = 0;
            for line in sendable(listing, &state).iter() {
                names.extend(line.split(' ').next().map(String::from));
                // A tree, a listing or a table has hundreds of these, all alike.
                let is_place = ["goto ", "line ", "origin "].iter().any(|it| line.starts_with(it));
                places += usize::from(is_place);
                if is_place && places % 10 != 1 {
                    continue;
                }
                if !writes(line)
                    && !searches(line)
                    && let Err(error) = app_in(listing, &state, SIZES[0]).command(line)
                {
                    let error = error.to_string();
                    let is_fair = FAIR_REFUSALS.iter().any(|refusal| error.contains(refusal));
                    assert!(is_fair, "{} after {state:?}: '{line}': {error}", listing.name);
                }
            }
        }
        // The states above must reach all of a scene's commands that are not for typing alone.
        let typed_only = ["seed", "set", "note", "games", "resume", "delete", "undelete", "paint"];
        // Every narrated function has these, whether it shows values or not.
        let is_for_values =
            |name: &str| ["show", "origin"].contains(&name) && listing.commands.len() == 2;
        for name in listing.commands.iter().map(|help| help.name()).filter(|it| !is_for_values(it))
        {
            assert!(names.contains(name) || typed_only.contains(&name), "{} {name}", listing.name);
        }
    }
}

#[test]
fn the_gallery_scrolls_to_the_selected_card_opens_it_and_rests_when_left_alone() {
    use crate::app::{Activity, Gallery};
    let listings: Vec<_> =
        catalog::SCENES.iter().filter(|it| it.name != "sudoku_play").copied().collect();
    let gallery =
        Player::new(crate::scene::boxed(Gallery::of(&Catalog::new(&listings, &[])).unwrap()));
    let mut app =
        App::new(gallery, Catalog::new(&listings, &[]), Settings::default(), Output::quiet());
    let phone = Size::new(390, 700);
    let frame =
        |app: &mut App| app.tick(0.5) != Activity::Idle || app.draw(phone, 1.0).wants_redraw;

    app.draw(phone, 1.0);
    assert!(frame(&mut app));
    assert!((0..60).any(|_| !frame(&mut app)), "it never rests");
    app.event(Event::Move(Point::new(100.0, 300.0)));
    assert!(frame(&mut app) && frame(&mut app));

    // A drag scrolls and opens nothing. At the bottom, the lowest card is the last scene.
    app.event(Event::Press(Point::new(100.0, 650.0)));
    app.event(Event::Move(Point::new(100.0, -9000.0)));
    app.event(Event::Release(Point::new(100.0, 650.0)));
    assert_eq!(app.player.scene().listing().name, "gallery");
    app.event(Event::Press(Point::new(100.0, 650.0)));
    app.event(Event::Release(Point::new(100.0, 650.0)));
    assert_eq!(app.player.scene().listing().name, listings.last().unwrap().name);

    app.tick(1.0);
    for key in [Key::Escape, Key::Home] {
        app.event(Event::Input(Input::Key(key)));
        app.draw(phone, 1.0);
    }
    app.event(Event::Press(Point::new(100.0, 160.0)));
    app.event(Event::Release(Point::new(100.0, 160.0)));
    assert_eq!(app.player.scene().listing().name, listings[0].name);
}
