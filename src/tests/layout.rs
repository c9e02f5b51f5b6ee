//! Every scene fits every screen, as its display list shows.

use super::catalog;
use super::screen::Screen;
use crate::app::{App, Catalog, Gallery, Output, Settings};
use crate::canvas::{Canvas, Shape, Size};
use crate::player::Player;
use crate::program::LESSONS;

/// Upright. Each is also tried on its side.
const SCREENS: [(u32, u32); 9] = [
    (320, 568),
    (360, 600),
    (390, 720),
    (390, 844),
    (600, 800),
    (768, 1024),
    (800, 1280),
    (1080, 1920),
    (2160, 3840),
];

/// The commands that lead to a scene's fullest states.
pub fn states(scene: &str) -> &'static [&'static str] {
    match scene {
        "bouncing_ball" => &["throw 9,9 3,4"],
        "star_field" => &[
            "seek 60000",
            "story",
            "view pairs; zoom 2048",
            "seek 900; focus 3",
            "view cube; focus 4",
        ],
        "flood_fill" => &["seek 9000", "method all; seek 16000"],
        "balls" => &["seek 40"],
        "taichi" => &["build; seek 200"],
        "sudoku" => &[
            "seek 82",
            "technique xy-chain",
            "technique jellyfish",
            "technique two-string-kite",
            "load ai_escargot; method logic; seek 4",
            "load norvig_hard1",
            "method elimination; seek end",
            "load recursive; race backtracking,elimination,observer,singles; seek end",
            "load swordfish; race backtracking,elimination,observer,singles; seek end",
            "race backtracking,elimination,observer,singles; seek 300",
            "load false_success; race backtracking,elimination,observer,singles; seek end",
            "edit new; type 1; type 1",
        ],
        "sudoku_generator" => &["seek 62", "seek end"],
        "sudoku_play" => &["hint", "hint; hint", "hint; hint; hint", "check", "pause"],
        "console" => &["help"],
        _ => &["seek 45", "seek end"],
    }
}

fn sizes() -> impl Iterator<Item = Size> {
    SCREENS.into_iter().flat_map(|(short, long)| [Size::new(short, long), Size::new(long, short)])
}

/// Text that is cut short, left out, off the screen, or written over other text.
pub fn faults(canvas: &Canvas) -> Vec<String> {
    let mut faults: Vec<_> =
        canvas.untold.iter().map(|line| format!("no room for '{line}'")).collect();
    let screen = canvas.size.rect().inset(-0.5);
    for (index, (text, place)) in canvas.written.iter().enumerate() {
        if text.ends_with('…')
            && !["Open…", " › …", ",…"].iter().any(|ending| text.ends_with(ending))
        {
            faults.push(format!("'{text}' is cut short"));
        }
        if !screen.contains(place.corner()) || !screen.contains(place.at(1.0, 1.0)) {
            faults.push(format!("'{text}' leaves the screen"));
        }
        // A digit is drawn again on its own mark.
        for (other, its_place) in canvas.written[..index].iter().filter(|(other, _)| other != text)
        {
            let overlap = place.intersect(*its_place);
            if overlap.width.min(overlap.height) > 1.0 && text.len() + other.len() > 4 {
                faults.push(format!("'{text}' is over '{other}'"));
            }
        }
    }
    faults
}

#[test]
fn the_stage_and_what_just_happened_are_in_view_together_and_no_text_is_cut() {
    let mut all = Vec::new();
    for listing in catalog::SCENES {
        for state in [""].iter().chain(states(listing.name)) {
            let mut screen = Screen::open(listing.name, "", Size::new(800, 600));
            screen.run(state);
            screen.app.player.pause_on_arrival();
            for (size, code) in sizes().flat_map(|size| [(size, None), (size, Some(true))]) {
                screen.size = size;
                screen.app.player.parts.code = code;
                // The code takes some of the stage's room.
                let least_share = if code.is_some() { 0.42 } else { 0.6 };
                let mut faults = faults(&screen.draw());
                let stage = screen.app.stage_on_screen();
                let is_whole = size.rect().intersect(stage).width * 1.001 >= stage.width;
                if !is_whole
                    || stage.width.max(stage.height)
                        < least_share * size.width.min(size.height) as f32
                {
                    faults.push(format!("the stage is {stage:?}"));
                }
                let case =
                    format!("{} [{state}] {code:?} {}x{}", listing.name, size.width, size.height);
                all.extend(faults.first().map(|first| format!("{case}: {first}")));
            }
        }
    }
    assert!(all.is_empty(), "{}", all.join("\n"));
}

/// Checks that each of `labels` is drawn without scrolling, on every screen.
fn assert_in_view(screen: &mut Screen, state: &str, labels: &[&str]) {
    for command in state.split("; ") {
        screen.run(command);
        // The search for a puzzle to practise on goes on between frames.
        while screen.find("Looking for a puzzle").is_some() {
            screen.app.tick(0.0);
        }
    }
    screen.app.player.pause_on_arrival();
    for (size, code) in sizes().flat_map(|size| [(size, None), (size, Some(true))]) {
        screen.size = size;
        screen.app.player.parts.code = code;
        let written = screen.draw().written;
        let lines: Vec<_> = written.iter().map(|(text, _)| text.as_str()).collect();
        for label in labels {
            assert!(lines.join(" ").contains(label), "[{state}] {size:?} {code:?} lacks {label}");
        }
    }
}

#[test]
fn the_next_thing_to_do_is_in_view() {
    let cases: [(&str, &str, &[&str]); 11] = [
        ("sudoku_generator", "seek end", &["Play it", "Print"]),
        ("sudoku", "method elimination; seek end", &["Go on with logic"]),
        ("sudoku", "load swordfish; method singles; seek end", &["Go on with logic"]),
        ("sudoku", "technique xy-chain", &["Proof in"]),
        ("sudoku", "technique forcing-net; stage 4", &["Next ›"]),
        ("sudoku", "race backtracking,logic; seek 9", &["Skip to the finish"]),
        ("sudoku", "edit new", &["1 2 3 4 5 6 7 8 9 Solve"]),
        ("sudoku_play", "hint", &["Erase More"]),
        ("sudoku_play", "hint; hint", &["Erase More"]),
        ("sudoku_play", "hint; hint; hint", &["Apply"]),
        ("sudoku_play", "practise x-wing 2; hint; hint; hint; apply", &["Practise another"]),
    ];
    for (scene, state, labels) in cases {
        let mut screen = Screen::open(scene, "", Size::new(800, 600));
        assert_in_view(&mut screen, state, labels);
    }
}

#[test]
fn a_race_keeps_its_reasons_and_a_board_its_numbers() {
    let mut screen = Screen::open("sudoku", "", Size::new(800, 600));
    let digits = "1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9";
    assert_in_view(&mut screen, "seek 82", &[digits]);
    let race = "race backtracking,elimination,observer,singles; seek end";
    assert_in_view(&mut screen, race, &["Missing technique: Hidden single.", "with 6 guesses"]);
}

#[test]
fn the_words_on_a_sudoku_fit_what_they_count_and_name() {
    let words_after = |commands: &str| {
        let mut screen = Screen::open("sudoku", "", Size::new(1280, 800));
        screen.run(commands);
        let written = screen.draw().written;
        written.into_iter().map(|(text, _)| text).collect::<Vec<_>>().join(" ")
    };
    let solution =
        "921764358437815296685392417214586973796123584358947162163258749542679831879431625";
    let words = words_after(&format!("load .{}; race singles,logic; seek end", &solution[1..]));
    assert!(words.contains("Solved in 1 step,") && words.contains("Your puzzle."), "{words}");
    let words = words_after("race elimination,observer; seek end");
    assert!(words.contains("Nobody wins elimination and observer:"), "{words}");
    assert!(!words.contains("1st"), "{words}");
    assert!(!words_after("load ai_escargot").contains('…'));
}

#[test]
fn the_line_at_a_marked_bar_crosses_no_number() {
    let mut screen = Screen::open("quicksort", "", Size::new(1280, 800));
    let mut dashes = 0;
    for step in 1..60 {
        screen.run(&format!("seek {step}"));
        let (canvas, stage) = (screen.draw(), screen.app.stage_on_screen());
        for shape in &canvas.shapes {
            let Shape::Stroke { points, .. } = shape else { continue };
            let &[from, to] = &points[..] else { continue };
            if from.y == to.y && to.x - from.x < 10.0 && stage.contains(from) {
                dashes += 1;
                for (text, place) in &canvas.written {
                    assert!(!place.contains(from) && !place.contains(to), "{text} at step {step}");
                }
            }
        }
    }
    assert!(dashes > 1000, "{dashes} dashes");
}

#[test]
fn every_page_of_every_lesson_fits_or_scrolls_and_on_a_desktop_it_fits() {
    let mut screen = Screen::of_gallery(Size::new(800, 600));
    let mut all = Vec::new();
    for (name, _) in LESSONS {
        screen.run(&format!("lesson {name}"));
        for page in 1..=screen.report()["pages"].as_u64().unwrap() {
            screen.run(&format!("page {page}; pause"));
            for size in sizes() {
                screen.size = size;
                let mut faults = faults(&screen.draw());
                // On a phone, and below a question with its code, the rest is scrolled to.
                let scrolls = size.width <= 1000
                    || screen.report()["code"].is_array()
                        && screen.app.player.parts.awaits_answer();
                faults.retain(|fault| !scrolls || !fault.starts_with("no room"));
                all.extend(faults.first().map(|first| format!("{name} {page} {size:?}: {first}")));
            }
        }
    }
    assert!(all.is_empty(), "{}", all.join("\n"));
}

#[test]
fn every_card_of_the_gallery_has_its_whole_title_and_a_whole_sentence() {
    for listing in catalog::SCENES {
        let (title, words) = match listing.samples.and_then(<[_]>::first) {
            Some(sample) => (sample.title, sample.words),
            None => (listing.title, listing.watch),
        };
        let gallery =
            Player::new(crate::scene::boxed(Gallery::of(&Catalog::new(&[*listing], &[])).unwrap()));
        let mut app = App::new(gallery, Catalog::default(), Settings::default(), Output::quiet());
        for size in sizes() {
            let written = app.draw(size, 1.0).written;
            let lines: Vec<_> = written.iter().map(|(text, _)| text.as_str()).collect();
            let sentence = words.split_inclusive(". ").next().unwrap().trim();
            assert!(lines.join(" ").contains(&format!("{title} {sentence}")), "{size:?} {lines:?}");
        }
    }
}

#[test]
fn a_message_covers_no_control() {
    for listing in catalog::SCENES.iter().filter(|listing| listing.name != "console") {
        for size in sizes() {
            let mut screen = Screen::open(listing.name, "", size);
            screen.app.refuse(&crate::Error::new("r1c2 is a given, and cannot be changed"));
            let words = screen.find("r1c2 is a given").unwrap();
            let covers = |hotspot: &crate::canvas::Hotspot| {
                let overlap = hotspot.rect.intersect(words);
                overlap.width * overlap.height > 0.0
            };
            assert!(!screen.app.hotspots().iter().any(covers), "{} {size:?}", listing.name);
        }
    }
}
