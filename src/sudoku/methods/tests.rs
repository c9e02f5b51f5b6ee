//! Holds the methods to what the original programs did.

use std::fs;

use super::*;
use crate::sudoku::generate::Recipe;
use crate::sudoku::solver::{Verdict, verdict_of};
use crate::sudoku::{Cell, builtin};

const REFERENCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/reference/sudoku");

fn read(name: &str) -> String {
    fs::read_to_string(format!("{REFERENCE}/{name}")).unwrap()
}

fn rows(name: &str) -> Vec<Vec<String>> {
    read(name).lines().map(|line| line.split_whitespace().map(String::from).collect()).collect()
}

/// Each file of `folder` whose name holds `part`: its puzzle, its whole name and its text.
fn files(folder: &str, part: &str) -> Vec<(Puzzle, String, String)> {
    let names = fs::read_dir(format!("{REFERENCE}/{folder}")).unwrap();
    let names = names.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let file = |name: String| {
        (puzzle(name.split('.').next().unwrap()), name.clone(), read(&format!("{folder}/{name}")))
    };
    let files: Vec<_> = names.filter(|name| name.contains(part)).map(file).collect();
    assert!(files.len() >= 3);
    files
}

fn puzzle(name: &str) -> Puzzle {
    builtin::find(name).unwrap().givens.into()
}

fn finish(method: Method, puzzle: &Puzzle, mut watch: impl FnMut(&Run)) -> Run {
    let mut run = Run::new(method, puzzle);
    while run.status() == Status::Running {
        run.step();
        watch(&run);
    }
    run
}

#[test]
fn the_built_in_puzzles_are_the_references() {
    for row in ["puzzles.txt", "hard.txt", "unsolvable.txt"].into_iter().flat_map(rows) {
        assert_eq!(puzzle(&row[0]).givens.to_string(), row[1]);
    }
}

#[test]
fn every_candidate_table_is_passed_through() {
    for (puzzle, name, table) in [files("tables", ".txt"), files("printed", ".txt")].concat() {
        let sweeps =
            ["1_row", "2_column", "3_region"].iter().position(|stage| name.contains(stage));
        let mut search = Search::new(&puzzle, false);
        while sweeps.is_none_or(|last| search.sweeps.finished <= last) && search.step().is_some() {}
        let ours: Vec<_> = Cell::all().map(|cell| search.candidates()[cell].to_string()).collect();
        assert_eq!(ours, table.split_whitespace().collect::<Vec<_>>(), "{name}");
    }
}

#[test]
fn each_method_ends_on_the_references_grid() {
    for row in ["puzzles.end_grids.txt", "hard.end_grids.txt"].into_iter().flat_map(rows) {
        let method = match row[1].as_str() {
            "recursion" if Grid::from_line(&row[2]).is_some() => Method::Backtracking,
            "naked_hidden" => Method::Singles,
            "naked" | "recursion" => continue,
            name => name.parse().unwrap(),
        };
        let run = finish(method, &puzzle(&row[0]), |_| {});
        assert_eq!(run.board().grid.to_string(), row[2], "{row:?}");
        assert_eq!(run.status(), if row[2].contains('.') { Status::Stuck } else { Status::Solved });
    }
}

/// Checks a row that ends in trials, backtracks, conflicts and the greatest depth.
fn check_counts(row: &[String]) -> Run {
    let (mut conflicts, mut depth, mut nodes) = (0, 0, 0);
    let run = finish(Method::Backtracking, &puzzle(&row[0]), |run| {
        conflicts += u64::from(matches!(run.event(), Event::Undo { direct: true, .. }));
        (depth, nodes) = (run.tree().depth().max(depth), run.tree().nodes().len().max(nodes));
    });
    let ours = [run.tree().trials(), run.tree().backtracks(), conflicts, depth as u64];
    assert_eq!(ours.map(|count| count.to_string()), row[row.len() - 4..], "{}", row[0]);
    assert!(nodes < 250, "the tree of {} grew to {nodes} nodes", row[0]);
    run
}

#[test]
fn trials_and_backtracks_are_the_references() {
    let tables = ["puzzles.results.tsv", "hard.uncapped.tsv"].map(rows);
    for row in tables.iter().flat_map(|rows| &rows[1..]).filter(|row| row[0] != "norvig_impossible")
    {
        let run = check_counts(row);
        // Folded or not, the tree accounts for every trial.
        let nodes = run.tree().nodes();
        let is_leaf =
            |index: usize| nodes.get(index + 1).is_none_or(|next| next.depth <= nodes[index].depth);
        let shown: u64 =
            (0..nodes.len()).map(|i| if is_leaf(i) { nodes[i].trials } else { 1 }).sum();
        assert_eq!(shown, run.tree().trials());
    }
}

#[test]
#[ignore = "46 million trials"]
fn the_impossible_grid_takes_the_references_trials() {
    let row = rows("hard.uncapped.tsv").pop().unwrap();
    assert_eq!(check_counts(&row).status(), Status::Contradiction);
}

#[test]
fn the_first_twenty_guesses_are_the_references() {
    for row in ["puzzles.first20_trials.txt", "hard.first20_trials.txt"].into_iter().flat_map(rows)
    {
        let mut search = Search::new(&puzzle(&row[0]), true);
        let guesses = std::iter::from_fn(|| search.step()).filter_map(|event| match event {
            Event::Guess(guess, _) => Some(format!("{}:{}", guess.cell.index(), guess.digit)),
            _ => None,
        });
        assert_eq!(guesses.take(20).collect::<Vec<_>>(), row[1..]);
    }
}

#[test]
fn the_search_follows_its_traces() {
    for (puzzle, name, trace) in files("traces", "recursion") {
        let mut ours = String::new();
        finish(Method::Backtracking, &puzzle, |run| {
            let (verb, depth, guess) = match run.event() {
                Event::Guess(guess, _) => ("try", run.tree().depth(), guess),
                Event::Undo { guess, .. } => ("undo", run.tree().depth() + 1, guess),
                _ => return,
            };
            ours += &format!("{verb} {depth} {} {}\n", guess.cell.index(), guess.digit);
        });
        assert_eq!(ours, trace, "{name}");
    }
}

#[test]
fn the_observer_follows_its_traces() {
    for (puzzle, name, trace) in files("traces", ".observer") {
        let mut observer = Observer::new(&puzzle);
        while observer.step().is_some() {}
        let line = |(news, nesting): &(logic::Candidate, _)| {
            format!("{} {} {nesting}\n", news.cell.index(), news.digit)
        };
        assert_eq!(observer.trace.iter().map(line).collect::<String>(), trace, "{name}");
    }
}

#[test]
fn the_bot_follows_its_traces() {
    for (puzzle, name, trace) in files("traces", "naked_hidden") {
        let mut ours = String::new();
        finish(Method::Singles, &puzzle, |run| {
            let Event::Reasoned(step) = run.event() else { panic!("a step with no reason") };
            let (placed, rule) = (step.deduction.placements[0], step.deduction.technique.name());
            ours += &format!(
                "{} {} {}\n",
                placed.cell.index(),
                placed.digit,
                rule.trim_end_matches("-single")
            );
        });
        assert_eq!(ours, trace, "{name}");
    }
}

#[test]
fn the_grid_that_fools_the_post_ends_in_contradiction() {
    for method in Method::ALL {
        assert_eq!(
            finish(method, &puzzle("false_success"), |_| {}).status(),
            Status::Contradiction
        );
    }
}

#[test]
fn no_method_is_wrong_about_a_sound_or_a_spoiled_puzzle() {
    for index in 0..60 {
        let mut grid = Recipe::default().puzzle(5, index);
        if index % 2 == 1 {
            let cell = (!grid.filled()).first().unwrap();
            grid[cell] = Puzzle::from(grid).candidates()[cell].first();
        }
        for method in Method::ALL {
            let mut before = Run::new(method, &grid.into()).board();
            let run = finish(method, &grid.into(), |run| {
                let changed = std::mem::replace(&mut before, run.board()) != run.board();
                assert!(
                    changed || run.status() == Status::Contradiction,
                    "{method}: {}",
                    run.caption()
                );
            });
            match (run.status(), verdict_of(&grid)) {
                (Status::Solved, Verdict::Unique(solution)) => {
                    assert_eq!(run.board().grid, solution)
                }
                (Status::Contradiction, Verdict::None) => {}
                (Status::Stuck, _) if !method.guesses() => {}
                outcome => panic!("{method} on {grid}: {outcome:?}"),
            }
        }
    }
}
