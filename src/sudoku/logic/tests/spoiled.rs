//! The checker refuses every technique's proof, once that is spoiled.

use super::checker::check;
use super::proofs::{example, solution};
use super::{named, starting};
use crate::sudoku::logic::{
    Candidate, Claim, Deduction, Fact, Need, Position, Stage, Technique, words,
};
use crate::sudoku::{Cell, CellSet, Digit, House};

/// Puts each stage that `spoil` makes in the place of each conclusion of each example, and requires
/// that very stage to be refused. `spoil` gets the stages before it too. Returns how many were tried.
fn all_refused(spoil: impl Fn(&Position, &Stage, &[Stage]) -> Vec<Stage>) -> usize {
    let (mut tried, mut missed) = (0, Vec::new());
    for technique in Technique::logical() {
        let (position, step) = example(technique);
        for (index, stage) in step.stages.iter().enumerate() {
            if !matches!(stage.claim, Claim::Then | Claim::Impossible) {
                continue;
            }
            for wrong in spoil(&position, stage, &step.stages[..index]) {
                let mut spoiled: Deduction = step.clone();
                spoiled.stages[index] = wrong;
                let why = check(&position, &spoiled).err().unwrap_or_default();
                if !why.starts_with(&format!("stage {}:", index + 1)) {
                    let Stage { text, because, needs, .. } = &spoiled.stages[index];
                    let because = words::and(because);
                    missed.push(format!("{technique}: {text} By {because}; {needs:?}. {why}"));
                }
                tried += 1;
            }
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
    tried
}

fn cells_of(facts: &[Fact]) -> CellSet {
    facts.iter().flat_map(|fact| fact.group.cells.iter()).collect()
}

#[test]
fn a_conclusion_that_goes_too_far_is_refused() {
    for technique in Technique::logical() {
        let (position, step) = example(technique);
        let solution = solution(&named(technique.name()));
        let truth = position.open().iter().find_map(|it| Some(Candidate::new(it, solution[it]?)));

        let mut greedy = step.clone();
        greedy.eliminations.extend(truth);
        assert!(check(&position, &greedy).is_err(), "{technique}");
        greedy.stages.last_mut().unwrap().facts.extend(truth.map(Fact::no));
        assert!(check(&position, &greedy).is_err(), "{technique}");

        // With more candidates on the board, the pattern is gone.
        let unmarked = Position::new(&starting(""));
        assert!(check(&unmarked, &step).is_err(), "{technique}");
    }
}

#[test]
fn a_stage_that_cites_a_true_rule_of_the_wrong_cell_or_house_is_refused() {
    let tried = all_refused(|position, stage, _| {
        let places = House::all().flat_map(|it| Digit::all().map(move |digit| (it, digit)));
        let lacking = places.filter(|&(house, digit)| !position.places_in(house, digit).is_empty());
        let rules = lacking.map(|(house, digit)| Need::Place(house, digit));
        let elsewhere = rules
            .chain(Need::filling(position.open()))
            .filter(|need| (need.cells() & cells_of(&stage.facts)).is_empty())
            .filter(|need| !stage.needs.is_empty() && !stage.needs.contains(need));
        elsewhere.step_by(23).map(|need| Stage { needs: vec![need], ..stage.clone() }).collect()
    });
    assert!(tried > 300, "{tried}");
}

#[test]
fn a_stage_that_cites_a_true_fact_that_is_not_its_reason_is_refused() {
    let tried = all_refused(|_, stage, earlier| {
        let found = earlier.iter().filter(|it| it.claim != Claim::Look).flat_map(|it| &it.facts);
        let needed = stage.needs.iter().flat_map(|need| need.cells().iter());
        let near: CellSet = needed
            .chain(cells_of(&[&stage.facts[..], &stage.because].concat()).iter())
            .flat_map(|cell: Cell| cell.peers().iter().chain([cell]))
            .collect();
        let mut spoiled = Vec::new();
        for &fact in found.filter(|fact| !stage.because.contains(fact)) {
            // In place of its reasons, and, if it is far from all of them, beside them.
            if stage.because.len() > 1 || (fact.group.cells & near).is_empty() {
                spoiled.push(Stage { because: vec![fact], ..stage.clone() });
            }
            if (fact.group.cells & near).is_empty() {
                spoiled.push(stage.clone().because([fact]));
            }
        }
        spoiled
    });
    assert!(tried > 100, "{tried}");
}

#[test]
fn a_stage_that_leaves_its_reasons_out_is_refused() {
    let tried = all_refused(|_, stage, _| {
        // A fish holds without "no fin is true" as well, since its victims see the fins.
        let mut without_facts = stage.clone();
        without_facts.because.retain(|fact| !fact.holds);
        let without_rules = Stage { needs: vec![], ..stage.clone() };
        [without_facts, without_rules].into_iter().filter(|it| it != stage).collect()
    });
    assert!(tried > 100, "{tried}");
}

#[test]
fn a_sentence_that_names_the_wrong_house_is_refused() {
    let tried = all_refused(|_, stage, earlier| {
        let &[Need::Place(cited, _)] = &stage.needs[..] else { return Vec::new() };
        let parts = || earlier.iter().chain([stage]).flat_map(|it| &it.parts);
        let is_unshown = |house: &House| parts().all(|part| part.cells != house.cells());
        let renamed = |house: House| stage.text.replace(&cited.to_string(), &house.to_string());
        let texts = House::all().filter(is_unshown).map(renamed).filter(|it| *it != stage.text);
        texts.map(|text| Stage { text, ..stage.clone() }).collect()
    });
    assert!(tried > 300, "{tried}");
}
