//! Fish with fins, and fish of other shapes than rows against columns.

use std::ops::{ControlFlow, RangeInclusive};

use super::{CONTINUE, Found, Search, each};
use crate::platform::Orderable;
use crate::sudoku::HouseKind::{self, Box, Column, Row};
use crate::sudoku::logic::machinery::cover::{Fish, Hunt};
use crate::sudoku::logic::{
    Candidate, Claim, Deduction, Fact, Focus, Group, Look, Need, Stage, Study, Technique, words,
};
use crate::sudoku::{Cell, CellSet, Digit, House};

/// By size, from two.
const NAMES: [&str; 5] = ["X-wing", "swordfish", "jellyfish", "squirmbag", "whale"];

/// How many fish of one size are compared for one victim, to find the one with fewest fins.
const MOST_OF_A_SIZE: usize = 16;

/// The kinds of house that the base may have, and those that the cover may.
type Shape = [&'static [HouseKind]; 2];
const BASIC: [Shape; 2] = [[&[Row], &[Column]], [&[Column], &[Row]]];
const FRANKEN: [Shape; 2] = [[&[Row, Box], &[Column, Box]], [&[Column, Box], &[Row, Box]]];
const MUTANT: [Shape; 1] = [[&HouseKind::ALL, &HouseKind::ALL]];

pub fn finned(study: &Study, found: Found) -> Search {
    search(study, Technique::FinnedFish, &BASIC, 2..=4, found)
}

pub fn franken(study: &Study, found: Found) -> Search {
    search(study, Technique::FrankenFish, &FRANKEN, 2..=4, found)
}

pub fn mutant(study: &Study, found: Found) -> Search {
    search(study, Technique::MutantFish, &MUTANT, 2..=6, found)
}

fn search(
    study: &Study,
    technique: Technique,
    shapes: &[Shape],
    sizes: RangeInclusive<usize>,
    found: Found,
) -> Search {
    // A fish rules out only what no template uses. That leaves few places to hunt for.
    let mut targets: Vec<Candidate> =
        Digit::all().flat_map(|digit| each(study.templates(digit).unused, digit)).collect();
    for size in sizes {
        let mut caught: Vec<(Digit, Fish)> = Vec::new();
        targets.retain(|&Candidate { cell: victim, digit }| {
            let before = caught.len();
            for &[base_kinds, cover_kinds] in shapes {
                let hunt =
                    Hunt { places: study.places(digit), victim, size, base_kinds, cover_kinds };
                let _ = hunt.run(&mut |fish| {
                    if fish.victims.contains(victim) && family(&fish) == Some(technique) {
                        caught.push((digit, fish));
                    }
                    if caught.len() - before < MOST_OF_A_SIZE {
                        ControlFlow::Continue(())
                    } else {
                        ControlFlow::Break(())
                    }
                });
            }
            // The largest fish are sought only for a victim that no smaller one catches.
            size < 4 || caught.len() == before
        });
        caught.order_by_key(|(_, fish)| (fish.fins.len(), fish.body.len()));
        for (digit, fish) in caught {
            found(explain(technique, digit, fish))?;
        }
    }
    CONTINUE
}

/// A basic fish without fins is left to `fish.rs`.
fn family(fish: &Fish) -> Option<Technique> {
    let all_of = |houses: &[House], kinds: &[_]| houses.iter().all(|it| kinds.contains(&it.kind()));
    let fits = |&[base, cover]: &Shape| all_of(&fish.base, base) && all_of(&fish.cover, cover);
    if BASIC.iter().any(fits) {
        (!fish.fins.is_empty()).then_some(Technique::FinnedFish)
    } else if FRANKEN.iter().any(fits) {
        Some(Technique::FrankenFish)
    } else {
        Some(Technique::MutantFish)
    }
}

fn name(technique: Technique, fish: &Fish) -> String {
    // Without its fins a sashimi fish would fall apart: some base house would have one place left.
    let sashimi = fish.base.iter().any(|house| (house.cells() & fish.body).len() < 2);
    let kind = match (technique, fish.fins.is_empty()) {
        (Technique::FinnedFish, _) if sashimi => "Sashimi",
        (Technique::FinnedFish, _) => "Finned",
        (Technique::FrankenFish, true) => "Franken",
        (Technique::FrankenFish, false) => "Finned franken",
        (_, true) => "Mutant",
        (_, false) => "Finned mutant",
    };
    format!("{kind} {}", NAMES[fish.base.len() - 2])
}

fn explain(technique: Technique, digit: Digit, fish: Fish) -> Deduction {
    let victims: Vec<Candidate> = each(fish.victims, digit).collect();
    let (base, cover) = (words::houses(&fish.base), words::houses(&fish.cover));
    let (name, size, loss) = (name(technique, &fish), fish.base.len(), words::loss(&victims));
    let fins = Group::new(fish.fins, digit);
    let but = match fish.fins.len() {
        0 => String::new(),
        1 => format!(", but for the fin in {}", words::few(fish.fins)),
        _ => format!(", but for the fins in {}", words::few(fish.fins)),
    };
    let needs = Stage::new(Claim::Look, format!("Each of {base} needs its {digit}."));
    let needs = needs.showing_houses(Look::Base, &fish.base);
    let lie = Stage::new(Claim::Look, format!("Their places for it all lie in {cover}{but}."));
    let text =
        format!("Then those {size} houses use up the {digit}s of the {size} others, so {loss}.");
    let then = Stage::new(Claim::Then, text).needing(Need::placing(&fish.base, digit));
    let mut stages = vec![
        needs.showing_group(Look::Reserved, Group::new(fish.body | fish.fins, digit)),
        lie.showing_houses(Look::Cover, &fish.cover).showing_group(Look::Fin, fins),
    ];
    let in_two = |cell: &Cell| fish.base.iter().filter(|it| it.cells().contains(*cell)).count() > 1;
    let shared: CellSet = fish.fins.iter().filter(in_two).collect();
    if !shared.is_empty() {
        let text = format!(
            "A place that could serve two of the first houses at once counts as a fin: here {}.",
            words::few(shared)
        );
        stages.push(Stage::new(Claim::Look, text));
    }
    if fish.fins.is_empty() {
        stages.push(then.removing(&victims));
    } else {
        let suppose = Stage::new(Claim::Suppose, format!("Suppose that no fin is {digit}."));
        let end = format!("And if a fin is {digit}, it sees the same cells: either way, {loss}.");
        stages.extend([
            suppose.finding([Fact::no(fins)]),
            then.because([Fact::no(fins)]).removing(&victims),
            Stage::new(Claim::EitherWay, end).removing(&victims),
        ]);
    }
    let text = format!("{name}: the {digit}s of {base} lie in {cover}{but}. So {loss}.");
    Deduction::removing(technique, victims, Focus::Houses(fish.base), stages, text)
}
