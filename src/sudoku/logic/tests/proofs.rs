//! Every proof passes the checker, and agrees with the solution.

use super::audit::{agrees_with, audit};
use super::named;
use super::soundness::{corpus, generated};
use crate::sudoku::cases::for_cases;
use crate::sudoku::generate::{Exercise, Recipe};
use crate::sudoku::logic::*;
use crate::sudoku::solver::{Verdict, verdict, verdict_of};
use crate::sudoku::{Candidates, DigitSet, Grid, Progress, Puzzle};

pub fn solution(puzzle: &Puzzle) -> Grid {
    let Verdict::Unique(solution) = verdict(puzzle) else { panic!("{}", puzzle.givens) };
    solution
}

fn verify(position: &Position, step: &Deduction, solution: &Grid) {
    audit(position, step);
    assert!(agrees_with(solution, step), "{} in {}", step.text, position.grid());
}

/// Each step with the position before it. None may be a guess.
pub fn steps(puzzle: &Puzzle) -> Vec<(Position, Deduction)> {
    let mut solver = Solver::new(puzzle);
    let steps: Vec<_> =
        std::iter::from_fn(|| Some((solver.position().clone(), solver.step()?))).collect();
    assert!(steps.iter().all(|(_, step)| step.technique < Technique::Guess), "{}", puzzle.givens);
    assert_eq!(*solver.position().grid(), solution(puzzle));
    steps
}

fn verify_path(puzzle: &Puzzle) {
    let solution = solution(puzzle);
    steps(puzzle).iter().for_each(|(position, step)| verify(position, step, &solution));
}

fn verify_instances(
    position: &Position,
    techniques: impl Iterator<Item = Technique>,
    solution: &Grid,
) {
    for step in techniques.flat_map(|technique| instances(position, technique)) {
        verify(position, &step, solution);
    }
}

/// The first step of `technique`'s own puzzle that uses it.
pub fn example(technique: Technique) -> (Position, Deduction) {
    let Exercise { position, .. } =
        Exercise::within(named(technique.name()).givens, technique).unwrap();
    let step = first(&position, technique).unwrap();
    (position, step)
}

#[test]
fn the_proofs_of_whole_paths_hold() {
    let famous = ["ai_escargot", "inkala2012"].map(named);
    generated(300).chain(famous).for_each(|puzzle| verify_path(&puzzle));
}

#[test]
fn the_proofs_of_every_instance_hold() {
    for technique in Technique::logical() {
        let solution = solution(&named(technique.name()));
        verify_instances(&example(technique).0, Technique::logical(), &solution);
    }
}

#[test]
fn a_net_has_no_stage_to_spare() {
    let path = steps(&named("ai_escargot"));
    let nets: Vec<_> = path.iter().filter(|it| it.1.technique >= Technique::ForcingNet).collect();
    assert!(!nets.is_empty());
    for (_, step) in nets {
        let stages = &step.stages;
        for (index, stage) in stages.iter().enumerate().filter(|it| it.1.claim == Claim::Then) {
            let cited = |later: &Stage| later.because.contains(stage.facts.last().unwrap());
            assert!(stages[index..].iter().any(cited), "{}", stage.text);
        }
    }
}

#[test]
fn uniqueness_is_sound_on_thinned_marks_and_unused_without_one_solution() {
    let uniqueness = || Technique::logical().filter(|it| it.rests_on_uniqueness());
    let (mut used, mut held_back) = (0, 0);
    for_cases(400, |case| {
        let mut givens = Recipe::default().puzzle(case.seed(), 0);
        let solution = solution(&givens.into());
        if case.chance(50) {
            let clue = givens.filled().first().unwrap();
            givens[clue] = None;
        }
        let grid =
            Grid::from_fn(|cell| givens[cell].or(solution[cell].filter(|_| case.chance(15))));
        let candidates = Candidates::from_fn(|cell| {
            let kept = DigitSet::ALL.iter().filter(|_| grid[cell].is_none() && case.chance(80));
            kept.chain(solution[cell]).collect()
        });
        let position = Position::new(&Puzzle {
            givens,
            progress: Some(Box::new(Progress { grid, candidates })),
        });
        let found = uniqueness().flat_map(|it| instances(&position, it)).count();
        if matches!(verdict_of(&grid), Verdict::Unique(_)) {
            verify_instances(&position, uniqueness(), &solution);
            used += found;
        } else {
            assert_eq!(found, 0, "{grid}");
            held_back += 1;
        }
    });
    assert!(used > 20 && held_back > 20, "{used} and {held_back}");
}

#[test]
fn a_step_depends_on_its_position_alone() {
    let shelf = Technique::logical().take_while(|&it| it < Technique::Aic);
    for puzzle in generated(100).chain(shelf.map(|it| named(it.name()))) {
        for (position, step) in steps(&puzzle) {
            assert_eq!(easiest(&position, Repertoire::All), Some(step));
        }
    }
}

#[test]
fn no_technique_panics_on_a_position_without_one_solution() {
    for_cases(20, |case| {
        let mut position = Position::new(&Recipe::default().puzzle(case.seed(), 0).into());
        for (cell, digit) in case.candidates(0..250) {
            position.eliminate(Candidate::new(cell, digit));
        }
        for step in one_of_each(&position, Repertoire::All) {
            assert!(!step.stages.is_empty(), "{}", step.text);
        }
    });
}

#[test]
fn rating_takes_only_true_steps() {
    for puzzle in generated(600).chain([named("ai_escargot")]) {
        let mut rater = Rater::new(&puzzle);
        while rater.advance().is_none() {}
        assert_eq!(*rater.position().grid(), solution(&puzzle), "{}", puzzle.givens);
    }
}

#[test]
#[ignore = "takes a few minutes"]
fn the_proofs_of_100_000_generated_puzzles_hold() {
    generated(100_000).for_each(|puzzle| verify_path(&puzzle));
}

#[test]
#[ignore = "needs ../shared"]
fn the_corpora_need_no_guess_and_their_proofs_hold() {
    corpus("rated.txt").iter().chain(&corpus("top1465.txt")).for_each(verify_path);
    // The benchmark explains all of these, which takes minutes.
    corpus("hardest.txt").iter().step_by(25).for_each(verify_path);
}

#[test]
#[ignore = "needs ../shared"]
fn every_instance_in_hodokus_positions_of_the_corpora_holds() {
    for puzzle in corpus("hodoku-reglib-1.3.txt") {
        verify_instances(&Position::new(&puzzle), Technique::logical(), &solution(&puzzle));
    }
}
