//! The column beside the game: the clock, the digits, the tools and the hint.

use kineograph::{Button, Frame, Panel, theme};

use super::commands::Order;
use super::hint::{ShownHint, Stage};
use super::record::Record;
use super::{Hand, SudokuPlay};
use crate::sudoku::game::{Colour, Game, Standing};
use crate::sudoku::logic::{Level, Technique, words};
use crate::sudoku::scenes::pad::{self, PadKey};
use crate::sudoku::scenes::{paint, staged};

/// How many unfinished games one menu offers. It leads on to another for the older ones.
const GAMES_A_MENU: usize = 6;
/// Most hints are shorter than this.
const HINT_LETTERS: usize = 120;
pub const HOW_TO_PLAY: &str = "Pick a cell and then a digit, or a digit and then cells.";

pub fn clock(seconds: f64) -> String {
    match seconds as u64 {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}

fn cells_left(game: &Game) -> usize {
    81 - game.sheet().grid.filled().len()
}

pub fn summary(record: &Record, level: Level) -> String {
    let (game, date) = (&record.game, &record.date);
    let date = if date.is_empty() { String::new() } else { format!(", {date:.10}") };
    let kind = game.drill.as_ref().map_or(level.name(), |drill| drill.technique.title());
    if game.history().is_empty() {
        return format!("{kind}{date}: not begun");
    }
    format!("{kind}{date}: {} to go after {}", cells_left(game), clock(game.seconds))
}

pub fn fill_panel(panel: &mut Panel, frame: &Frame, play: &SudokuPlay) {
    let game = &play.game;
    let level = match play.difficulty.known(frame) {
        Some(rating) => format!("{} {rating}", play.level),
        None => play.level.to_string(),
    };
    let counters = [
        ("level, difficulty", level),
        ("time", clock(game.seconds)),
        ("to go", cells_left(game).to_string()),
    ];
    if game.is_solved() {
        panel.heading("Solved", theme::GOOD);
        let moves = words::count(game.history().count(), "move");
        panel.caption(&format!("Well done: that took {} and {moves}.", clock(game.seconds)), 0);
        warn_if_unsaved(panel, play);
        let mut buttons = vec![Button::new("New game", Order::New(None)).selected(true)];
        buttons.extend(practise_again(play));
        buttons.extend([games_menu(play), Button::new("Undo", Order::Undo)]);
        panel.next_to_do(|panel| panel.buttons(buttons));
        return panel.counters(&counters);
    }
    if !panel.is_short() {
        panel.counters(&counters);
    }
    // A proof, or a list of steps, needs the room of the pad and the tools.
    let is_reading = play.offers.is_some()
        || play.hint.as_ref().is_some_and(|it| it.shown().is_some_and(|it| it.has_stages()));
    if is_reading {
        return read(panel, play);
    }
    let height = if panel.room_left() > 560.0 { 192.0 } else { 52.0 };
    panel.area(height, height, |canvas, area| {
        pad::draw(canvas, area, |digit| {
            let placed = game.sheet().grid.digits().filter(|&(_, held)| held == digit).count();
            PadKey {
                command: Order::Pick(Hand::Digit(digit)).into(),
                chosen: play.hand == Hand::Digit(digit),
                left: Some(9usize.saturating_sub(placed)),
            }
        });
    });
    if play.palette {
        let swatch = |colour: Colour| {
            Button::swatch(paint::COLOURS[colour as usize], Order::Colour(colour))
                .selected(play.brush == Some(colour))
        };
        panel
            .buttons(Colour::ALL.map(swatch).into_iter().chain([Button::new("Wipe", Order::Wipe)]));
    }
    panel.buttons(tools(play));
    match (&play.hint, news(play)) {
        (Some(hint), _) => describe_hint(panel, hint),
        (None, Some(news)) if play.standing == Some(Standing::Found) && play.search.is_none() => {
            panel.heading("Practice done", theme::GOOD);
            panel.caption(&news, 0);
            let again = practise_again(play).map(|button| button.selected(true));
            let other = Button::menu("Other techniques", vec![techniques()]);
            panel.next_to_do(|panel| panel.buttons(again.into_iter().chain([other])));
        }
        // There the words are above the pad. They always take their room, or the buttons would
        // move under the player's finger.
        (None, news) if panel.is_short() => {
            let [level, time, left] = counters.map(|(_, value)| value);
            panel.heading(&format!("{level}, {time}, {left} to go"), theme::TEXT);
            panel.caption(&news.unwrap_or_else(|| HOW_TO_PLAY.into()), HINT_LETTERS);
        }
        (None, Some(news)) => panel.caption(&news, 0),
        (None, None) => {}
    }
    warn_if_unsaved(panel, play);
}

/// A warning goes away, but this stays for as long as it is true.
fn warn_if_unsaved(panel: &mut Panel, play: &SudokuPlay) {
    if play.has_unsaved() {
        panel.status("Not saved yet. Keep this open until it is.", theme::CONFLICT, 0);
    }
}

fn practise_again(play: &SudokuPlay) -> Option<Button> {
    let technique = play.game.drill.as_ref()?.technique;
    Some(Button::new("Practise another", Order::Practise(technique.name().into(), None)))
}

/// The panel while a proof is being read, or chosen from all the steps.
fn read(panel: &mut Panel, play: &SudokuPlay) {
    let shown = play.hint.as_ref().and_then(ShownHint::shown);
    panel.heading(&shown.map_or("All steps here".into(), staged::heading), theme::GUESS);
    let invitation = "These techniques apply, easiest first. Pick one to see its proof.";
    panel.caption(shown.map_or(invitation, staged::text), 200);
    let others = vec![
        Button::new("Apply", Order::Apply).enabled(shown.is_some()),
        Button::new("Close", Order::Pick(Hand::Empty)),
    ];
    panel.next_to_do(|panel| {
        staged::add_buttons(panel, shown, |goal| Order::Stage(goal).into(), others);
        if let Some(offers) = &play.offers {
            let chosen = shown.map(|shown| shown.deduction.technique);
            panel.buttons(offers.buttons(chosen, |name| Order::Show(name, None).into()));
        }
    });
    if let Some(shown) = shown {
        staged::add_legend(panel, shown);
        panel.note(&staged::idea(shown));
    }
}

fn news(play: &SudokuPlay) -> Option<String> {
    let text = if let Some(search) = &play.search {
        return Some(search.describe());
    } else if play.checked {
        return Some(play.check_result());
    } else if play.brush.is_some() {
        "Pick cells to colour them. With a digit in hand, that candidate is coloured."
    } else if play.several || play.selection().len() > 1 {
        "With several cells selected, a digit goes into them all as a pencil mark."
    } else if let Some(notice) = &play.notice {
        notice
    } else if cells_left(&play.game) == 0 {
        "The board is full, but something is wrong. Check shows where."
    } else if play.guide && play.chosen_digit().is_none() {
        "Help is on: pick a digit to see where it can go."
    } else if let Some(news) = play.practice_news() {
        return Some(news);
    } else if play.pencil {
        "Digits now go in as pencil marks."
    } else if play.resumed {
        "You had begun this puzzle, so here are your moves."
    } else {
        return None;
    };
    Some(text.into())
}

fn tools(play: &SudokuPlay) -> Vec<Button> {
    let (made, undone) = (play.game.history().made(), play.game.history().undone());
    let erasable = play.selection() - play.game.givens().filled();
    let erase = erasable.single().map_or(Order::Erase, Order::Clear);
    let hint = match &play.hint {
        Some(hint) if hint.proof().is_some() => Button::new("Apply", Order::Apply).selected(true),
        Some(hint) if hint.repairable().is_some() => {
            Button::new("Repair", Order::Apply).selected(true)
        }
        Some(_) => Button::new("More", Order::Hint).selected(true),
        None => Button::new("Hint", Order::Hint),
    };
    vec![
        Button::new("Pencil", Order::Pencil).selected(play.pencil),
        Button::new("Erase", erase).enabled(!erasable.is_empty()),
        // A small phone shows only the first row, and a hint goes on by this button.
        hint,
        Button::new("Undo", Order::Undo).enabled(!made.is_empty()),
        Button::new("Redo", Order::Redo).enabled(!undone.is_empty()),
        Button::new("All marks", Order::Notes),
        Button::new("Help", Order::Guide).selected(play.guide),
        Button::new("Check", Order::Check),
        Button::new("Pause", if play.paused { Order::Play } else { Order::Pause })
            .selected(play.paused),
        Button::new("Watch the solver", Order::Watch),
        Button::new("Print", Order::Print),
        games_menu(play),
        more_menu(play),
    ]
}

/// What only keen players need, so that the first buttons still fit on a phone.
fn more_menu(play: &SudokuPlay) -> Button {
    let aids = vec![
        Button::new("Select several", Order::Several).selected(play.several),
        Button::new("Colours", Order::Colours).selected(play.palette),
        Button::new("All steps here", Order::AllSteps),
    ];
    let mut groups = vec![("Aids".into(), aids), techniques()];
    if let Some((drill, again)) = play.game.drill.as_ref().zip(practise_again(play)) {
        groups.push((drill.technique.title().into(), vec![again]));
    }
    Button::menu("Train", groups)
}

/// A heading, and a menu of each level's techniques to practise.
fn techniques() -> (String, Vec<Button>) {
    let practise = |level: Level| {
        let techniques = Technique::logical().filter(|it| it.level() == level);
        let buttons =
            techniques.map(|it| Button::new(it.title(), Order::Practise(it.name().into(), None)));
        Button::menu(level.name(), vec![("Practise".into(), buttons.collect())])
    };
    ("Practise a technique".into(), Level::ALL.map(practise).into())
}

fn games_menu(play: &SudokuPlay) -> Button {
    let levels = Level::ALL.map(|level| Button::new(level.name(), Order::New(Some(level))));
    let own = vec![
        Button::new("Open…", "choose"),
        Button::new("Paste a puzzle", "paste"),
        Button::new("Copy this grid", Order::Copy),
        Button::new("Start this one again", Order::Restart),
    ];
    let mut groups = vec![("New game".into(), levels.into()), ("Your own".into(), own)];
    play.with_saves(|saves| {
        if saves.deleted.is_some() {
            groups.push(("Deleted".into(), vec![Button::new("Bring it back", Order::Undelete)]));
        }
        groups.extend(unfinished(&saves.others));
    });
    Button::menu("Games", groups)
}

/// A heading for each of the first games, with its buttons, and a menu of the rest.
fn unfinished(games: &[(Record, Level)]) -> Vec<(String, Vec<Button>)> {
    let (first, older) = games.split_at(games.len().min(GAMES_A_MENU));
    let mut groups = Vec::new();
    for (record, level) in first {
        let resume = Button::new("Resume", Order::Resume(record.number));
        let delete = Button::new("Delete", Order::Delete(record.number));
        groups.push((summary(record, *level), vec![resume, delete]));
    }
    if !older.is_empty() {
        let more = Button::menu("Show them", unfinished(older));
        groups.push((format!("{} more", older.len()), vec![more]));
    }
    groups
}

fn describe_hint(panel: &mut Panel, hint: &ShownHint) {
    let heading = match hint.stage {
        _ if hint.is_mistake() => "A mistake",
        Stage::Where => "Hint 1 of 3: where",
        Stage::What => "Hint 2 of 3: which technique",
        Stage::Why => "Hint 3 of 3: why",
    };
    panel.heading(heading, if hint.is_mistake() { theme::CONFLICT } else { theme::GUESS });
    panel.caption(&hint.text(), if panel.is_short() { HINT_LETTERS } else { 0 });
    if let Some(shown) = hint.shown() {
        staged::add_legend(panel, shown);
    }
}
