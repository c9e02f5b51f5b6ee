//! Remote pair: cells with the same two candidates, each seeing the next, take them by turns.

use super::{CONTINUE, Found, Search, each};
use crate::sudoku::logic::machinery::colours::{Cluster, clusters, seeing_any};
use crate::sudoku::logic::{
    Candidate, Claim, Deduction, Fact, Focus, Look, Need, Position, Stage, Technique, words,
};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet};

pub fn find(position: &Position, found: Found) -> Search {
    let candidates = position.candidates();
    let mut pairs = position.cells_with(2);
    while let Some(first) = pairs.first() {
        let digits = candidates[first];
        let twins: CellSet = pairs.iter().filter(|&cell| candidates[cell] == digits).collect();
        pairs -= twins;
        for [a, b] in clusters(twins, &Cell::peers) {
            let between = (seeing_any(a) & seeing_any(b)) - a - b;
            let victims: Vec<Candidate> = position.among(between, digits).collect();
            // Fewer cells are only naked pairs.
            if (a | b).len() >= 4 && !victims.is_empty() {
                found(explain([a, b], digits, victims))?;
            }
        }
    }
    CONTINUE
}

fn explain([a, b]: Cluster, digits: DigitSet, victims: Vec<Candidate>) -> Deduction {
    let start = a.first().unwrap_or(Cell::FIRST);
    let (own, other) = (words::colour(0), words::colour(1));
    let (count, either, loss) = ((a | b).len(), words::or(digits.iter()), words::loss(&victims));
    let text = format!(
        "These {count} cells are each {either}, and two that see each other must differ, so colour \
         them {own} and {other} by turns."
    );
    let look = Stage::new(Claim::Look, text).showing(Look::Colour(0), a, digits);
    let mut stages = vec![look.showing(Look::Colour(1), b, digits)];
    let both: Vec<Digit> = digits.iter().collect();
    for (number, (x, y)) in [(both[0], both[1]), (both[1], both[0])].into_iter().enumerate() {
        let supposed = Fact::yes(Candidate::new(start, x));
        let text = format!("Then every {own} cell is {x}, and every {other} cell is {y}.");
        let then = Stage::new(Claim::Then, text).because([supposed]).needing(Need::filling(a | b));
        let facts = each(a, x).chain(each(b, y)).map(Fact::yes);
        stages.extend([Stage::case(number, supposed), then.finding(facts)]);
    }
    let text = format!("Either way a cell that sees both colours sees both digits, so {loss}.");
    stages.push(Stage::new(Claim::EitherWay, text).needing([Need::Cell(start)]).removing(&victims));
    let text = format!(
        "Remote pair: {count} cells are {either} by turns. A cell that sees one of each kind sees \
         both digits, so {loss}."
    );
    Deduction::removing(Technique::RemotePair, victims, Focus::Cells(a | b), stages, text)
}
