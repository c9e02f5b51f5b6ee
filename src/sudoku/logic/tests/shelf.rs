//! Each technique has a built-in puzzle and a section in the manual.

use super::named;
use super::proofs::steps;
use crate::sudoku::builtin;
use crate::sudoku::generate::{Practice, Recipe, Symmetry};
use crate::sudoku::logic::{Technique, grade};

#[test]
fn each_technique_comes_in_its_puzzle_as_described() {
    for technique in Technique::logical() {
        let puzzle = named(technique.name());
        let step = 1 + steps(&puzzle).iter().position(|it| it.1.technique == technique).unwrap();
        let description = builtin::find(technique.name()).unwrap().description;
        let start = format!("{} at step {step}. ", technique.title());
        assert!(description.starts_with(&start), "{start}");
        if technique.is_classic() {
            assert_eq!(grade(&puzzle).hardest, Some(technique));
        }
    }
}

#[test]
#[ignore = "takes several seconds"]
fn the_techniques_puzzles_come_from_their_seeds() {
    for technique in Technique::logical() {
        let builtin = builtin::find(technique.name()).unwrap();
        let option =
            |name: &str| builtin.description.split(' ').skip_while(|&it| it != name).nth(1);
        let Some(seed) = option("--seed").map(|seed| seed.parse().unwrap()) else { continue };
        let level = option("--level").map(|level| level.parse().unwrap());
        let recipe = Recipe { symmetry: Symmetry::Rotate180, level, ..Recipe::default() };
        let made = if option("--needs").is_some() {
            let mut practice = Practice::new(recipe, technique, seed, 0);
            (0..200_000).find_map(|_| practice.try_another()).unwrap().givens
        } else {
            recipe.puzzle(seed, 0)
        };
        assert_eq!(made, builtin.givens, "{technique}");
    }
}

#[test]
fn the_manual_pictures_every_technique_and_lists_them_in_order() {
    let docs = concat!(env!("CARGO_MANIFEST_DIR"), "/docs");
    let pages = std::fs::read_dir(format!("{docs}/techniques")).unwrap();
    let pages: String =
        pages.map(|it| std::fs::read_to_string(it.unwrap().path()).unwrap()).collect();
    for technique in Technique::logical() {
        assert!(pages.contains(&format!("(../images/techniques/{technique}.png)")), "{technique}");
    }
    let index = std::fs::read_to_string(format!("{docs}/techniques.md")).unwrap();
    let listed: Vec<&str> =
        index.split("[`").skip(1).filter_map(|it| it.split('`').next()).collect();
    assert_eq!(listed, Technique::logical().map(Technique::name).collect::<Vec<_>>());
}
