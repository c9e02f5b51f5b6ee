//! Verifies a proof's stages from the position alone. It knows no technique and no solution.
//!
//! A stage cites facts and needs. It holds if there is no way to meet all of those, by the rules of
//! Sudoku, and yet go against what it claims. That is settled by trying every way.
//! It must also cite no fact that has no bearing on it, and its words must name what it cites.

use crate::sudoku::logic::{Candidate, Claim, Deduction, Fact, Need, Position, Stage};
use crate::sudoku::solver::{Verdict, verdict_of};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Grid, House, HouseKind};

type Checked = Result<(), String>;

/// The facts of one branch, its supposition first.
type Branch = Vec<Fact>;

#[derive(Default)]
struct Scope {
    facts: Branch,
    /// The branches before this one, among those of one choice.
    earlier: Vec<Branch>,
}

pub fn check(position: &Position, step: &Deduction) -> Checked {
    let mut scopes = vec![Scope::default()];
    for (number, stage) in step.stages.iter().enumerate() {
        let checked = check_stage(position, stage, &mut scopes)
            .and_then(|()| check_bearing(position, stage))
            .and_then(|()| check_words(stage, &step.stages[..number]));
        checked.map_err(|why| format!("stage {}: {why}: {}", number + 1, stage.text))?;
    }
    let [Scope { facts, .. }] = &scopes[..] else { return Err("a branch is left open".into()) };
    let placed = step.placements.iter().map(|&it| Fact::yes(it));
    let removed = step.eliminations.iter().map(|&it| Fact::no(it));
    let proved = placed.chain(removed).all(|fact| follows(position, facts, &[], fact));
    require(proved, "the conclusion is not reached")
}

fn require(holds: bool, otherwise: &str) -> Checked {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

fn opposite(fact: Fact) -> Fact {
    Fact { holds: !fact.holds, ..fact }
}

fn check_stage(position: &Position, stage: &Stage, scopes: &mut Vec<Scope>) -> Checked {
    let Stage { claim, text, facts, because, needs, .. } = stage;
    require(text.ends_with('.') && !text.contains(". ") && text.len() <= 220, "not one sentence")?;
    let in_force = |fact| scopes.iter().any(|scope| scope.facts.contains(fact));
    require(because.iter().all(in_force), "it cites what is not known")?;
    require(needs.iter().all(|&need| is_sound(position, need)), "it cites a false need")?;
    let mut close = || match scopes.len() {
        1 => Err("no branch is open".to_owned()),
        _ => Ok(scopes.pop().unwrap()),
    };
    match claim {
        Claim::Look => return Ok(()),
        Claim::Suppose | Claim::Otherwise => {
            require(facts.len() == 1, "a supposition is one fact")?;
            let earlier = if *claim == Claim::Otherwise { branches(close()?) } else { Vec::new() };
            scopes.push(Scope { facts: Vec::new(), earlier });
        }
        Claim::Then => {
            let all = facts.iter().all(|&fact| follows(position, because, needs, fact));
            require(all, "it does not follow")?;
        }
        Claim::Impossible => {
            require(!possible(position, because, needs), "it is possible")?;
            let Some((result, inner)) = facts.split_last() else { return Err("no result".into()) };
            let all = inner.iter().all(|&fact| follows(position, because, &[], fact));
            require(all, "it rules out too much")?;
            require(*result == opposite(close()?.facts[0]), "it refutes something else")?;
            // The other facts held only inside the branch.
            scopes.last_mut().unwrap().facts.push(*result);
            return Ok(());
        }
        Claim::EitherWay => {
            let mut cases = branches(close()?);
            cases.push(cases.iter().map(|branch| opposite(branch[0])).collect());
            let everywhere =
                |&fact: &Fact| cases.iter().all(|it| follows(position, it, needs, fact));
            require(facts.iter().all(everywhere), "a case escapes")?;
        }
    }
    scopes.last_mut().unwrap().facts.extend(facts);
    Ok(())
}

/// Each cited fact must be about a candidate that the stage deals with, or rule one out.
fn check_bearing(position: &Position, stage: &Stage) -> Checked {
    let candidates = |fact: &Fact| fact.group.candidates().collect::<Vec<_>>();
    let bears = |cited: &Fact| {
        let other_facts = stage.facts.iter().chain(stage.because.iter().filter(|it| *it != cited));
        let mut at_stake: Vec<Candidate> = other_facts.flat_map(candidates).collect();
        at_stake.extend(stage.needs.iter().flat_map(|need| options(position, need)));
        if let Some(Need::Rectangle(corners, digits)) = stage.needs.last() {
            at_stake.extend(live(position, *corners, *digits));
        }
        let touches = |own: &Candidate| {
            at_stake.iter().any(|it| it == own || (cited.holds && are_at_odds(*own, *it)))
        };
        candidates(cited).iter().any(touches)
    };
    require(stage.because.iter().all(bears), "it cites a fact that has no bearing")
}

/// Each house and each cell that a conclusion's sentence names must be one that it cites or finds,
/// or one that has been pointed out.
fn check_words(stage: &Stage, earlier: &[Stage]) -> Checked {
    if !matches!(stage.claim, Claim::Then | Claim::Impossible) {
        return Ok(());
    }
    let parts = earlier.iter().chain([stage]).flat_map(|it| &it.parts);
    let mut known: Vec<CellSet> = parts.map(|part| part.cells).collect();
    known.extend(stage.needs.iter().map(|need| need.cells()));
    known.extend(stage.facts.iter().chain(&stage.because).map(|fact| fact.group.cells));
    let words: Vec<&str> = stage.text.split([' ', ',', '.', ':']).collect();
    for cell in words.iter().filter_map(|word| word.parse::<Cell>().ok()) {
        let is_known = known.iter().any(|cells| cells.contains(cell));
        require(is_known, "it names a cell that it does not cite")?;
    }
    for house in words.array_windows().filter_map(|&[kind, number]| house_named(kind, number)) {
        require(known.contains(&house.cells()), "it names a house that it does not cite")?;
    }
    Ok(())
}

fn house_named(kind: &str, number: &str) -> Option<House> {
    let kind = ["row", "column", "box"].iter().position(|&name| name == kind)?;
    Some(House::new(HouseKind::ALL[kind], number.parse::<Digit>().ok()?.index()))
}

fn branches(Scope { facts, mut earlier }: Scope) -> Vec<Branch> {
    earlier.push(facts);
    earlier
}

fn follows(position: &Position, premises: &[Fact], needs: &[Need], fact: Fact) -> bool {
    !possible(position, &[premises, &[opposite(fact)]].concat(), needs)
}

fn live(position: &Position, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
    let open = cells.iter().filter(|&cell| position.grid()[cell].is_none());
    let in_cell = |cell| {
        (position.candidates()[cell] & digits).iter().map(move |it| Candidate::new(cell, it))
    };
    open.flat_map(in_cell).collect()
}

/// The candidates of which `need` asks for one.
fn options(position: &Position, need: &Need) -> Vec<Candidate> {
    match *need {
        Need::Cell(cell) => live(position, CellSet::only(cell), DigitSet::ALL),
        Need::Place(house, digit) => live(position, house.cells(), DigitSet::only(digit)),
        Need::Rectangle(corners, digits) => live(position, corners, !digits),
        Need::Grave(extra) => vec![extra],
    }
}

/// Whether two different candidates cannot both be true.
fn are_at_odds(a: Candidate, b: Candidate) -> bool {
    let place = |it: Candidate| (it.cell.row(), it.cell.column());
    let ((row, column), (other_row, other_column)) = (place(a), place(b));
    let is_near = row == other_row
        || column == other_column
        || (row / 3, column / 3) == (other_row / 3, other_column / 3);
    a.cell == b.cell || (a.digit == b.digit && is_near)
}

fn possible(position: &Position, facts: &[Fact], needs: &[Need]) -> bool {
    let of_fact = |fact: &Fact| live(position, fact.group.cells, DigitSet::only(fact.group.digit));
    let denied: Vec<Candidate> = facts.iter().filter(|it| !it.holds).flat_map(of_fact).collect();
    let mut choices: Vec<_> = needs.iter().map(|need| options(position, need)).collect();
    choices.extend(facts.iter().filter(|fact| fact.holds).map(of_fact));
    choices.iter_mut().for_each(|choice| choice.retain(|it| !denied.contains(it)));
    can_choose(choices)
}

/// Whether each choice can have a true candidate, with no two at odds.
fn can_choose(choices: Vec<Vec<Candidate>>) -> bool {
    let Some(narrowest) = choices.iter().min_by_key(|choice| choice.len()) else { return true };
    narrowest.iter().any(|chosen| {
        let agrees = |it: &Candidate| !are_at_odds(*chosen, *it);
        let unmet = choices.iter().filter(|choice| !choice.contains(chosen));
        can_choose(unmet.map(|choice| choice.iter().copied().filter(agrees).collect()).collect())
    })
}

fn is_sound(position: &Position, need: Need) -> bool {
    let grid = position.grid();
    // Only the number of solutions is asked for.
    let unique_without = |cells: CellSet| {
        let others = Grid::from_fn(|cell| grid[cell].filter(|_| !cells.contains(cell)));
        matches!(verdict_of(&others), Verdict::Unique(_))
    };
    match need {
        Need::Cell(cell) => grid[cell].is_none(),
        Need::Place(house, digit) => house.cells().iter().all(|cell| grid[cell] != Some(digit)),
        Need::Rectangle(corners, digits) => {
            (corners.len(), digits.len()) == (4, 2)
                && House::all().all(|house| [0, 2].contains(&(house.cells() & corners).len()))
                && corners.iter().all(|cell| grid[cell].is_none_or(|it| digits.contains(it)))
                && unique_without(corners)
        }
        Need::Grave(extra) => {
            let count = |cells, digits| {
                live(position, cells, digits).iter().filter(|&&it| it != extra).count()
            };
            let in_twos = |house: House| {
                Digit::all().all(|it| [0, 2].contains(&count(house.cells(), DigitSet::only(it))))
            };
            (!grid.filled()).iter().all(|cell| count(CellSet::only(cell), DigitSet::ALL) == 2)
                && House::all().all(in_twos)
                && unique_without(CellSet::EMPTY)
        }
    }
}
