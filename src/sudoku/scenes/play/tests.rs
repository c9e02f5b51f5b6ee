//! Windows that cannot write, and tabs that write in the same instant.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::*;
use crate::sudoku::builtin;
use crate::sudoku::solver::{Verdict, verdict_of};

type Files = BTreeMap<String, Vec<u8>>;

/// A tab with its own view of the storage, as a browser gives it.
struct Tab {
    view: TempDir,
    play: SudokuPlay,
}

fn folder_at(path: &Path) -> Folder {
    Folder { storage: kineograph::Storage::in_folder(path), writes_copies: true }
}

impl Tab {
    fn open(files: &Files, puzzle: &str) -> Self {
        let view = TempDir::new().unwrap();
        let saves = Rc::new(RefCell::new(Saves::new(folder_at(view.path()))));
        let game = Game::new(builtin::find(puzzle).unwrap().givens).unwrap();
        let mut tab = Self { play: SudokuPlay::of(game, Some(saves)), view };
        tab.receive(files);
        tab.run(&format!("load {puzzle}"));
        tab
    }

    fn run(&mut self, commands: &str) {
        for command in commands.split("; ") {
            self.play.command(&Command::new(command)).unwrap();
        }
    }

    fn files(&self) -> Files {
        let read = |entry: fs::DirEntry| {
            (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap())
        };
        fs::read_dir(self.view.path()).unwrap().flatten().map(read).collect()
    }

    fn receive(&self, files: &Files) {
        for name in self.files().keys() {
            fs::remove_file(self.view.path().join(name)).unwrap();
        }
        for (name, bytes) in files {
            fs::write(self.view.path().join(name), bytes).unwrap();
        }
    }

    fn moves(&mut self) -> Vec<String> {
        self.play.pass_time(1.0);
        words(&self.play.game)
    }
}

fn words(game: &Game) -> Vec<String> {
    game.history().made().iter().map(Move::to_string).collect()
}

fn two_tabs(first: &str, second: &str) -> [Tab; 2] {
    let first = Tab::open(&Files::new(), first);
    let second = Tab::open(&first.files(), second);
    first.receive(&second.files());
    [first, second]
}

/// Each tab runs its commands without seeing the other's. Where both have written or removed a
/// file, only the later one is heard.
fn at_once(tabs: &mut [Tab; 2], commands: [&str; 2]) {
    let before = tabs[0].files();
    let mut shared = before.clone();
    for (tab, commands) in tabs.iter_mut().zip(commands) {
        tab.run(commands);
        let after = tab.files();
        shared.retain(|name, _| after.contains_key(name) || !before.contains_key(name));
        shared.extend(after.into_iter().filter(|(name, bytes)| before.get(name) != Some(bytes)));
    }
    for tab in tabs {
        tab.receive(&shared);
    }
}

/// The commands that fill every open cell of `game` rightly.
fn solving(game: &Game) -> Vec<String> {
    let Verdict::Unique(solution) = verdict_of(game.givens()) else {
        panic!("a game has one solution");
    };
    let open = solution.digits().filter(|&(cell, _)| game.givens()[cell].is_none());
    open.map(|(cell, digit)| format!("set {cell} {digit}")).collect()
}

#[test]
fn moves_made_in_the_same_instant_outlast_both_tabs() {
    let mut tabs = two_tabs("recursive", "recursive");
    at_once(&mut tabs, ["set r1c2 2; note r1c4 7", "set r1c5 6; note r1c4 7"]);
    let mut moves = Tab::open(&tabs[0].files(), "recursive").moves();
    assert_eq!(tabs.each_mut().map(Tab::moves), [moves.clone(), moves.clone()]);
    moves.sort();
    assert_eq!(moves, ["note r1c4 7", "set r1c2 2", "set r1c5 6"]);
}

#[test]
fn a_move_that_one_tab_takes_back_stays_back() {
    for order in [[0, 1], [1, 0]] {
        let mut tabs = two_tabs("recursive", "recursive");
        at_once(&mut tabs, ["set r1c2 3", "play"]);
        at_once(&mut tabs, order.map(|index| ["undo", "set r1c4 7"][index]));
        assert_eq!(tabs.each_mut().map(Tab::moves), [["set r1c4 7"]; 2]);
    }
}

#[test]
fn a_game_that_one_tab_finishes_stays_finished_whatever_the_other_does() {
    for late in ["clear r1c2", "set r1c2 3", "undo", "restart"] {
        let mut tabs = two_tabs("recursive", "recursive");
        let mut moves = solving(&tabs[0].play.game);
        let last = moves.pop().unwrap();
        // As one move, they need only one save.
        tabs[0]
            .play
            .change(|game| game.make_all(moves[1..].iter().map(|it| it.parse().unwrap())))
            .unwrap();
        tabs[0].run(&moves[0]);
        tabs[1].receive(&tabs[0].files());
        at_once(&mut tabs, [&format!("{last}; load easy"), late]);
        tabs[1].moves();
        assert!(tabs[1].play.game.is_solved(), "{late}");
        let unfinished = folder_at(tabs[1].view.path()).all().into_iter();
        assert_eq!(unfinished.filter(|record| !record.game.is_solved()).count(), 1, "{late}");
    }
}

#[test]
fn tabs_that_move_and_change_games_at_random_lose_nothing() {
    const PUZZLES: [&str; 3] = ["recursive", "easy", "x-wing"];
    for seed in 1..=4u64 {
        let mut state = seed;
        let mut roll = |sides: usize| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 33) as usize % sides
        };
        let mut tabs = two_tabs(PUZZLES[0], PUZZLES[roll(2)]);
        let mut made = BTreeSet::new();
        for round in 0..12 {
            let commands = [0, 1].map(|index| {
                let game = &tabs[index].play.game;
                let action = solving(game).swap_remove(2 * round + index);
                made.insert((game.givens().to_string(), action.clone()));
                match roll(3) {
                    0 => format!("{action}; load {}", PUZZLES[roll(3)]),
                    _ => action,
                }
            });
            at_once(&mut tabs, commands.each_ref().map(String::as_str));

            let all = folder_at(tabs[0].view.path()).all();
            let moves_of = |record: &record::Record| {
                let givens = record.game.givens().to_string();
                words(&record.game).into_iter().map(move |action| (givens.clone(), action))
            };
            let mut stored: Vec<_> = all.iter().flat_map(moves_of).collect();
            stored.sort();
            assert_eq!(stored, Vec::from_iter(made.clone()), "seed {seed}, round {round}");
            let numbers: BTreeSet<u32> = all.iter().map(|record| record.number).collect();
            assert_eq!(numbers.len(), all.len());
            assert!(tabs[0].files().len() <= 3 * all.len(), "copies pile up");
        }
    }
}

#[test]
fn a_deleted_game_leaves_no_copy_to_come_back_from() {
    let mut tab = Tab::open(&Files::new(), "recursive");
    tab.run("set r1c2 2; load easy; delete 1");
    assert_eq!(folder_at(tab.view.path()).all().len(), 1);
    tab.run("undelete; resume 1");
    assert_eq!(tab.moves(), ["set r1c2 2"]);
}

#[test]
fn a_paused_game_is_saved_as_time_passes_once_it_can_be() {
    let mut tab = Tab::open(&Files::new(), "recursive");
    let (path, files) = (tab.view.path().to_owned(), tab.files());
    fs::remove_dir_all(&path).unwrap();
    fs::write(&path, "a file, where the folder should be").unwrap();
    tab.run("set r1c2 2; pause");
    assert!(tab.play.pass_time(0.1), "it asks to be woken");

    fs::remove_file(&path).unwrap();
    fs::create_dir(&path).unwrap();
    tab.receive(&files);
    assert!(!tab.play.pass_time(0.1), "it can sleep again");
    assert_eq!(words(&folder_at(&path).current().unwrap().game), ["set r1c2 2"]);
}
