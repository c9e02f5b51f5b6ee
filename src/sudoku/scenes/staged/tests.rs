//! What is in the picture, at each stage of every technique's proof.

use super::Shown;
use super::view::View;
use crate::sudoku::DigitSet;
use crate::sudoku::builtin;
use crate::sudoku::generate::Exercise;
use crate::sudoku::logic::{self, Candidate, Claim, Deduction, Fact, Need, Position, Technique};

/// Some instances of `technique`, in the position where its own puzzle first uses it.
fn examples(technique: Technique) -> (Position, Vec<Deduction>) {
    let givens = builtin::find(technique.name()).unwrap().givens;
    let Exercise { position, .. } = Exercise::within(givens, technique).unwrap();
    let mut steps = logic::instances(&position, technique);
    steps.truncate(20);
    (position, steps)
}

fn marked_false(view: &View) -> Vec<Candidate> {
    let facts = (0..view.stages.len()).flat_map(|index| view.facts(index));
    facts.filter(|fact| !fact.holds).flat_map(|fact| fact.group.candidates()).collect()
}

/// The candidates that could meet `need`, if it is that of one cell or house.
fn options(position: &Position, need: Need) -> Vec<Candidate> {
    let digits = match need {
        Need::Cell(_) => DigitSet::ALL,
        Need::Place(_, digit) => DigitSet::only(digit),
        Need::Rectangle(..) | Need::Grave(_) => DigitSet::EMPTY,
    };
    let in_cell = |cell| {
        (position.candidates()[cell] & digits).iter().map(move |digit| Candidate::new(cell, digit))
    };
    need.cells().iter().flat_map(in_cell).collect()
}

#[test]
fn a_last_stage_and_a_dead_end_mark_all_that_they_rule_out() {
    let mut dead_ends = 0;
    for technique in Technique::logical() {
        let (position, steps) = examples(technique);
        for deduction in &steps {
            for (index, stage) in deduction.stages.iter().enumerate() {
                let view = View::of(Shown { deduction, stage: Some(index) });
                let is_last = index + 1 == deduction.stages.len();
                let struck = if is_last { &deduction.eliminations[..] } else { &[] };
                assert_eq!(view.struck(), struck, "{}", stage.text);
                assert_eq!(view.filled().len(), deduction.placements.len() * usize::from(is_last));

                if let (Claim::Impossible, &[need]) = (stage.claim, &stage.needs[..]) {
                    let marked = marked_false(&view);
                    for option in options(&position, need) {
                        assert!(marked.contains(&option), "{option} in: {}", stage.text);
                    }
                    dead_ends += 1;
                }
            }
        }
    }
    assert!(dead_ends > 20, "{dead_ends}");
}

#[test]
fn an_inner_net_leaves_only_its_result_behind() {
    let (_, steps) = examples(Technique::NestedNet);
    let deduction = &steps[0];
    let end = deduction.stages.iter().position(|stage| stage.claim == Claim::Impossible).unwrap();
    let start = deduction.stages[..end].iter().rposition(|it| it.claim == Claim::Suppose).unwrap();
    let view = View::of(Shown { deduction, stage: Some(end + 1) });
    let refuted = deduction.stages[start].facts[0].group;
    assert_eq!(view.facts(view.stages.len() - 2), [Fact::no(refuted)]);
}
