//! Each technique has a built-in puzzle and a section in the manual.

use super::{named, path};
use crate::sudoku::builtin;
use crate::sudoku::generate::{Recipe, Symmetry};
use crate::sudoku::logic::{Technique, grade};

#[test]
fn each_technique_is_the_hardest_of_its_puzzle_as_described() {
    for technique in Technique::logical() {
        let puzzle = named(technique.name());
        assert_eq!(grade(&puzzle).hardest, Some(technique));

        let step = 1 + path(&puzzle).0.iter().position(|it| it.technique == technique).unwrap();
        let title = technique.title();
        let start = format!("{title} at step {step}. From generate --symmetry rotate180 --seed ");
        let description = builtin::find(technique.name()).unwrap().description;
        let seed = description.strip_prefix(&start).expect(&start).parse().unwrap();
        let recipe = Recipe { symmetry: Symmetry::Rotate180, ..Recipe::default() };
        assert_eq!(recipe.puzzle(seed, 0), puzzle.givens, "{technique}");
    }
}

#[test]
fn the_manual_pictures_the_techniques_in_order() {
    let manual = include_str!("../../../../docs/techniques.md");
    let pictures = manual.split("(images/techniques/").skip(1);
    let pictured: Vec<&str> = pictures.filter_map(|rest| rest.split(".png").next()).collect();
    assert_eq!(pictured, Technique::logical().map(Technique::name).collect::<Vec<_>>());
}
