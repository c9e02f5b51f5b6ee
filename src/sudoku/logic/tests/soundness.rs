//! No deduction contradicts the solution, and no grade depends on the order of the search.

use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::audit::{agrees_with, audit};
use super::is_solution;
use crate::sudoku::generate::{Method, Recipe, Symmetry};
use crate::sudoku::logic::{
    Level, Position, Repertoire, Solver, Status, Technique, grade, instances,
};
use crate::sudoku::solver::{Verdict, verdict};
use crate::sudoku::{Puzzle, builtin, read};

pub fn generated(count: u64) -> impl Iterator<Item = Puzzle> {
    (0..count).map(|index| {
        let method = if index % 4 == 3 { Method::Add } else { Method::Dig };
        let symmetry = [Symmetry::None, Symmetry::Rotate180, Symmetry::Mirror][index as usize % 3];
        Recipe { method, symmetry, level: None }.puzzle(1, index).into()
    })
}

pub fn corpus(name: &str) -> Vec<Puzzle> {
    let path = format!("{}/../shared/corpora/{name}", env!("CARGO_MANIFEST_DIR"));
    let file = std::fs::File::open(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    read::puzzles(file).map(Result::unwrap).collect()
}

fn technique_shelf() -> impl Iterator<Item = Puzzle> {
    Repertoire::Classic
        .techniques()
        .map(|technique| builtin::find(technique.name()).unwrap().givens.into())
}

/// Follows the path. Wherever it needs more than a single before its first guess, this also checks
/// every instance of every technique, and not just the one that is used.
fn check_path(puzzle: &Puzzle) {
    let Verdict::Unique(solution) = verdict(puzzle) else { panic!("{}", puzzle.givens) };
    let mut solver = Solver::using(puzzle, Repertoire::Classic);
    let mut hardest = None;
    loop {
        let before = solver.position().clone();
        let Some(step) = solver.step() else { break };
        audit(&before, &step);
        // Whatever rests only on guesses that were right must be right as well.
        let right = solver.guesses().iter().all(|it| solution[it.cell] == Some(it.digit));
        assert!(!right || agrees_with(&solution, &step), "{step:?} in {}", puzzle.givens);

        if hardest < Some(Technique::Guess) && step.technique.level() > Level::Easy {
            for other in Repertoire::Classic.techniques().flat_map(|it| instances(&before, it)) {
                audit(&before, &other);
                assert!(agrees_with(&solution, &other), "{other:?} in {}", puzzle.givens);
                // Of two chains, the shorter is used.
                let is_chain = matches!(step.technique, Technique::XChain | Technique::XyChain);
                let is_shorter = is_chain && other.stages.len() < step.stages.len();
                assert!(other.technique >= step.technique);
                assert!(other.technique > step.technique || !is_shorter);
            }
        }
        hardest = hardest.max(Some(step.technique.min(Technique::Guess)));
    }
    assert_eq!(solver.status(), Status::Solved, "{}", puzzle.givens);
    assert!(is_solution(solver.position().grid(), puzzle));
    assert_eq!(grade(puzzle).hardest, hardest, "{}", puzzle.givens);
}

/// Where the techniques up to `limit` stall, when they and their instances are taken at random.
fn stall(puzzle: &Puzzle, limit: Technique, random: &mut StdRng) -> Position {
    let mut allowed: Vec<Technique> =
        Repertoire::Classic.techniques().filter(|&it| it <= limit).collect();
    let mut position = Position::new(puzzle);
    loop {
        allowed.shuffle(random);
        let mut options = allowed.iter().map(|&technique| instances(&position, technique));
        let Some(options) = options.find(|options| !options.is_empty()) else { return position };
        position.apply(&options[random.random_range(0..options.len())]);
    }
}

fn check_any_order(puzzles: impl Iterator<Item = Puzzle>) {
    let random = &mut StdRng::seed_from_u64(1);
    for puzzle in puzzles {
        let hardest = grade(&puzzle).hardest.unwrap();
        if hardest < Technique::Guess {
            assert!(is_solution(stall(&puzzle, hardest, random).grid(), &puzzle));
        }
        if let Some(easier) = Repertoire::Classic.techniques().filter(|&it| it < hardest).last() {
            let stalled = stall(&puzzle, easier, random);
            assert!(!is_solution(stalled.grid(), &puzzle), "{}", puzzle.givens);
            assert_eq!(stalled, stall(&puzzle, easier, random), "{}", puzzle.givens);
        }
    }
}

#[test]
fn paths_are_sound() {
    generated(200).chain(technique_shelf()).for_each(|puzzle| check_path(&puzzle));
}

#[test]
fn grades_do_not_depend_on_the_order_of_steps() {
    check_any_order(generated(40).chain(technique_shelf()));
}

#[test]
#[ignore = "takes several seconds"]
fn paths_of_thousands_of_generated_puzzles_are_sound() {
    generated(5000).for_each(|puzzle| check_path(&puzzle));
}

#[test]
#[ignore = "needs ../shared"]
fn paths_of_the_corpora_are_sound() {
    for (name, count) in [("top1465.txt", 1465), ("rated.txt", 472)] {
        let puzzles = corpus(name);
        assert_eq!(puzzles.len(), count);
        puzzles.iter().for_each(check_path);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn grades_of_the_corpora_do_not_depend_on_the_order_of_steps() {
    check_any_order(corpus("top1465.txt").into_iter());
}
