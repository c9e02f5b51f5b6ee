//! Death blossom: each candidate of a cell, the stem, takes a digit from an almost locked set, its
//! petal. Every petal would then hold one same digit.

use super::{CONTINUE, Found, Search, each};
use crate::platform::Orderable;
use crate::sudoku::logic::machinery::chain::{Bond, StrongLink};
use crate::sudoku::logic::{
    Candidate, Claim, Deduction, Fact, Focus, Look, Need, Position, Stage, Study, Technique, words,
};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet};

/// A set's link to the common digit, with the candidates that each end sees.
#[derive(Clone, Copy)]
struct Petal {
    link: StrongLink,
    stems: CellSet,
    victims: CellSet,
}

pub fn find(study: &Study, found: Found) -> Search {
    let mut blossoms = Vec::new();
    for (digit, petals) in Digit::all().zip(petals(study)) {
        for victim in study.places(digit).iter() {
            let near = || petals.iter().filter(|petal| petal.victims.contains(victim));
            // A stem has a petal for every one of its candidates.
            let mut bare: [CellSet; 9] =
                std::array::from_fn(|it| study.places(Digit::from_index(it)));
            near().for_each(|petal| bare[petal.link.from.digit.index()] -= petal.stems);
            for stem in bare.iter().fold(study.open(), |stems, &bare| stems - bare).iter() {
                let smallest = |option| {
                    near()
                        .find(|it| it.link.from.digit == option && it.stems.contains(stem))
                        .copied()
                };
                let chosen: Vec<Petal> =
                    study.candidates()[stem].iter().filter_map(smallest).collect();
                if chosen.len() > 1 {
                    blossoms.push((stem, digit, chosen));
                }
            }
        }
    }
    blossoms
        .order_by_key(|(.., petals)| petals.iter().map(|it| it.link.cells().len()).sum::<usize>());
    for (stem, digit, petals) in blossoms {
        found(explain(study, stem, digit, &petals))?;
    }
    CONTINUE
}

/// For each common digit, its petals, smallest first.
fn petals(study: &Study) -> [Vec<Petal>; 9] {
    let mut petals: [Vec<Petal>; 9] = Default::default();
    let mut ends = Vec::new();
    for &set in study.sets() {
        let bond = set.cells.single().map_or(Bond::Set(set), Bond::Cell);
        let groups = set.digits.iter().map(|digit| set.group(study, digit));
        ends.clear();
        ends.extend(groups.map(|group| (group, group.seen_by() & study.places(group.digit))));
        ends.retain(|(_, seen)| !seen.is_empty());
        for &(to, victims) in &ends {
            for &(from, stems) in ends.iter().filter(|(from, _)| *from != to) {
                let link = StrongLink { from, to, bond };
                petals[to.digit.index()].push(Petal { link, stems, victims });
            }
        }
    }
    petals
}

fn explain(position: &Position, stem: Cell, digit: Digit, petals: &[Petal]) -> Deduction {
    let cells = petals.iter().fold(CellSet::ALL, |cells, petal| cells & petal.victims);
    let victims: Vec<Candidate> = each(cells, digit).collect();
    let digits: DigitSet = position.candidates()[stem];
    let (options, loss) = (words::or(digits.iter()), words::loss(&victims));
    let look = Stage::new(Claim::Look, format!("{stem}, the stem, is {options}."));
    let mut stages = vec![look.showing(Look::Pattern, CellSet::only(stem), digits)];
    let mut sets = 0;
    for (number, Petal { link, .. }) in petals.iter().enumerate() {
        let option = Candidate::new(stem, link.from.digit);
        stages.extend([
            Stage::case(number, Fact::yes(option)),
            link.stage(Some(option.into()), sets),
        ]);
        sets += usize::from(matches!(link.bond, Bond::Set(_)));
    }
    let end = Stage::new(Claim::EitherWay, format!("Whichever {stem} is, {loss}."));
    stages.push(end.needing([Need::Cell(stem)]).removing(&victims));
    let text = format!(
        "Death blossom: {stem} is {options}, and each of those forces {digit} into a set of cells. \
         Whichever it is, {loss}."
    );
    Deduction::removing(
        Technique::DeathBlossom,
        victims,
        Focus::Cells(CellSet::only(stem)),
        stages,
        text,
    )
}
