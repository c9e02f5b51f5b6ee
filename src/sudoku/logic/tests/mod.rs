mod audit;
mod checker;
mod proofs;
mod shelf;
mod soundness;
mod spoiled;

use super::*;
use crate::sudoku::cases::for_cases;
use crate::sudoku::generate::Recipe;
use crate::sudoku::solver::{Verdict, verdict};
use crate::sudoku::{Cell, Grid, Progress, Puzzle, builtin};
use audit::audit;

fn named(name: &str) -> Puzzle {
    builtin::find(name).unwrap().givens.into()
}

/// A grid that starts with `start` and is open from there on.
fn starting(start: &str) -> Puzzle {
    Grid::from_line(&format!("{start:.<81}")).unwrap().into()
}

/// Runs a solver to its end, auditing each step.
fn path(puzzle: &Puzzle) -> (Vec<Deduction>, Solver) {
    let mut solver = Solver::using(puzzle, Repertoire::Classic);
    let mut steps = Vec::new();
    loop {
        let before = solver.position().clone();
        let Some(step) = solver.step() else { return (steps, solver) };
        audit(&before, &step);
        steps.push(step);
        assert!(steps.len() < 50_000, "no end in sight for {}", puzzle.givens);
    }
}

fn is_solution(grid: &Grid, puzzle: &Puzzle) -> bool {
    let allowed = puzzle.stated_candidates();
    let fits = |cell| grid[cell].is_some_and(|digit| allowed[cell].contains(digit));
    Cell::all().all(fits) && grid.clash().is_none()
}

#[test]
fn the_table_goes_from_easy_to_extreme() {
    assert_eq!(Repertoire::Classic.techniques().count(), 20);
    assert!(Repertoire::Classic.techniques().map(Technique::level).is_sorted());
    for level in Level::ALL {
        assert_eq!(level.name().parse(), Ok(level));
    }
}

#[test]
fn the_posts_harder_puzzle_needs_no_guess() {
    for name in ["recursive", "anti_brute_force"] {
        assert_eq!(grade(&named(name)).hardest, Some(Technique::HiddenSingle), "{name}");
    }
    assert_eq!(grade(&named("easy")).hardest, Some(Technique::NakedSingle));
    assert_eq!(grade(&named("inkala2012")).level, Level::Extreme);
}

/// Seeds with `--level` are promised for ever, so these counts must never be updated.
#[test]
fn levels_stay_as_they_were_released() {
    let mut counts = [0; Level::ALL.len()];
    for index in 0..3000 {
        counts[grade(&Recipe::default().puzzle(1, index).into()).level as usize] += 1;
    }
    assert_eq!(counts, [1235, 381, 184, 718, 482]);
}

#[test]
fn a_single_names_the_cells_that_force_it() {
    let naked = easiest(&Position::new(&starting("1234.6789")), Repertoire::Classic).unwrap();
    assert_eq!(naked.text, "r1c5 can only be 5: every other digit is already in row 1.");
    assert_eq!(naked.summary(), "r1c5 = 5");
    assert_eq!(audit::part(&naked, Look::Blocker).cells.len(), 8);
    assert_eq!(naked.nudge().text, "Look closely at box 2.");

    let hidden =
        easiest(&Position::new(&starting("12..........7...........7")), Repertoire::Classic)
            .unwrap();
    assert_eq!(
        hidden.text,
        "The 7 of box 1 can only go in r1c3: the 7s in r2c4 and r3c7 rule out every other open cell."
    );
    assert_eq!(hidden.nudge().text, "Look closely at box 1.");
}

#[test]
fn a_backtrack_returns_to_before_its_guess_and_rules_it_out() {
    let mut solver = Solver::using(&named("inkala2012"), Repertoire::Classic);
    let (mut open_guesses, mut backtracks) = (Vec::new(), 0);
    loop {
        let before = solver.position().clone();
        let Some(step) = solver.step() else { break };
        if step.technique == Technique::Guess {
            assert_eq!(easiest(&before, Repertoire::Classic), None);
            open_guesses.push((step.placements[0], before));
        } else if step.technique == Technique::Backtrack {
            let (guess, mut expected) = open_guesses.pop().unwrap();
            assert_eq!(step.eliminations, [guess]);
            assert!(step.text.contains(" has no "), "{}", step.text);
            expected.apply(&step);
            assert_eq!(solver.position(), &expected);
            backtracks += 1;
        }
        assert!(solver.guesses().iter().eq(open_guesses.iter().map(|(guess, _)| guess)));
    }
    assert!(backtracks > 0 && solver.status() == Status::Solved);
}

#[test]
fn a_grid_with_no_solution_ends_in_a_contradiction() {
    let full_of_ones = starting(&"1".repeat(81));
    for puzzle in [named("norvig_impossible"), named("false_success"), starting("11"), full_of_ones]
    {
        let (steps, solver) = path(&puzzle);
        assert_eq!(solver.status(), Status::Contradiction);
        assert!(steps.last().unwrap().text.ends_with("the puzzle has no solution."));
        assert_eq!(grade(&puzzle).level, Level::Extreme);
    }
}

#[test]
fn a_grid_with_many_solutions_ends_at_one_of_them() {
    for puzzle in [named("norvig_hard1"), named("generator_seed0"), starting("")] {
        let (_, solver) = path(&puzzle);
        assert!(is_solution(solver.position().grid(), &puzzle));
        assert!(!solver.guesses().is_empty());
        assert_eq!(grade(&puzzle).level, Level::Extreme);
    }
}

#[test]
fn a_full_grid_takes_no_step() {
    let full = Puzzle::from(*path(&named("easy")).1.position().grid());
    assert_eq!(Solver::using(&full, Repertoire::Classic).status(), Status::Solved);
    assert_eq!(grade(&full), Grade { level: Level::Easy, hardest: None });
}

#[test]
fn a_damaged_puzzle_ends_as_the_fast_solver_says() {
    for_cases(150, |case| {
        let mut grid = Recipe::default().puzzle(case.seed(), 0);
        for (cell, digit) in case.candidates(0..12) {
            if case.chance(70) {
                grid[cell] = None;
            } else if case.chance(10) || grid.clash_with(cell, digit).is_none() {
                // Clashes are kept rare, or nearly every puzzle would have one.
                grid[cell] = Some(digit);
            }
        }
        let mut candidates = Puzzle::from(grid).candidates();
        for (cell, digit) in case.candidates(0..12) {
            if grid[cell].is_none() {
                candidates[cell].remove(digit);
            }
        }
        let progress = Some(Box::new(Progress { grid, candidates }));
        let puzzle = Puzzle { givens: grid, progress };
        let start = Position::new(&puzzle);
        assert_eq!(start.candidates(), &candidates);

        let (_, solver) = path(&puzzle);
        let verdict = verdict(&puzzle);
        if let Verdict::None | Verdict::Clash(_) = verdict {
            assert_eq!(solver.status(), Status::Contradiction);
        } else {
            assert_eq!(solver.status(), Status::Solved);
            assert!(is_solution(solver.position().grid(), &puzzle));
        }
        assert!(matches!(verdict, Verdict::Unique(_)) || grade(&puzzle).level == Level::Extreme);
    });
}
