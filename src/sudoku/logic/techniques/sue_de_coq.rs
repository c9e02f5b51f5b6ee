//! Sue de Coq: cells where a line meets a box, with helpers in the line and helpers in the box.
//! If no digit can come twice among them, and there are only as many digits as cells, all are used.

use super::{CONTINUE, Found, Search};
use crate::platform::Orderable;
use crate::sudoku::logic::machinery::sets::subsets;
use crate::sudoku::logic::{
    Claim, Deduction, Focus, Look, Need, Position, Stage, Technique, words,
};
use crate::sudoku::{CellSet, DigitSet, House, HouseKind};

/// Some cells, and the candidates that they have between them.
type Cells = (CellSet, DigitSet);

pub fn find(position: &Position, found: Found) -> Search {
    let mut patterns = Vec::new();
    let choices = |house: House| subsets(position, house.cells() & position.open());
    let boxes: Vec<_> = HouseKind::Box.houses().map(choices).collect();
    for line in House::all().filter(|house| house.kind() != HouseKind::Box) {
        let along = choices(line);
        for (block, around) in HouseKind::Box.houses().zip(&boxes) {
            for core in subsets(position, line.cells() & block.cells() & position.open()) {
                if core.0.len() < 2 || core.1.len() < core.0.len() + 2 {
                    continue;
                }
                let in_box = helpers(core, around);
                for in_line in helpers(core, &along) {
                    let fitting = in_box.iter().filter(|&&it| fit(core, in_line, it));
                    patterns.extend(fitting.map(|&it| ([line, block], [core, in_line, it])));
                }
            }
        }
    }
    patterns.order_by_key(|(_, parts)| parts.iter().map(|part| part.0.len()).sum::<usize>());
    for (houses, parts) in patterns {
        explain(position, houses, parts).map_or(CONTINUE, &mut *found)?;
    }
    CONTINUE
}

/// Helpers have more cells than digits of their own, and so take some of the core's.
fn helpers(core: Cells, choices: &[Cells]) -> Vec<Cells> {
    let helps = |&(cells, digits): &Cells| {
        (cells & core.0).is_empty()
            && digits != digits | core.1
            && (digits - core.1).len() < cells.len()
    };
    choices.iter().copied().filter(helps).collect()
}

fn fit(core: Cells, in_line: Cells, in_box: Cells) -> bool {
    (in_line.1 & in_box.1 & core.1).is_empty()
        && (in_line.0 & in_box.0).is_empty()
        && core.0.len() + in_line.0.len() + in_box.0.len()
            == core.1.len() + (in_line.1 - core.1).len() + (in_box.1 - core.1).len()
}

fn explain(
    position: &Position,
    [line, block]: [House; 2],
    [core, in_line, in_box]: [Cells; 3],
) -> Option<Deduction> {
    let line_digits = in_line.1 | (core.1 - in_box.1);
    let box_digits = in_box.1 | (core.1 - in_line.1);
    let mut victims: Vec<_> =
        position.among(line.cells() - core.0 - in_line.0, line_digits).collect();
    victims.extend(position.among(block.cells() - core.0 - in_box.0, box_digits));
    victims.order();
    victims.dedup();
    if victims.is_empty() {
        return None;
    }
    let look = |number, (cells, digits): Cells, place: String| {
        let (cell_names, digit_names) = (words::and(cells.iter()), words::and(digits.iter()));
        let text =
            format!("Set {} is {cell_names}, {place}, with {digit_names}.", words::letter(number));
        Stage::new(Claim::Look, text).showing(Look::Set(number), cells, digits)
    };
    let all = core.0 | in_line.0 | in_box.0;
    let uses = format!(
        "use up {} in {line}, and {} in {block}",
        words::and(line_digits.iter()),
        words::and(box_digits.iter()),
    );
    let (count, loss) = (all.len(), words::loss(&victims));
    let tight =
        format!("These {count} cells have only just enough digits to go round, so they {uses}.");
    let stages = vec![
        look(0, in_line, format!("in {line}")).showing_houses(Look::Base, &[line]),
        look(1, in_box, format!("in {block}")).showing_houses(Look::Cover, &[block]),
        look(2, core, "where those two meet".into()),
        Stage::new(Claim::Look, tight),
        Stage::new(Claim::Then, format!("So {loss}."))
            .needing(Need::filling(all))
            .removing(&victims),
    ];
    let text =
        format!("Sue de Coq: {count} cells around {} {uses}. So {loss}.", words::few(core.0));
    Some(Deduction::removing(Technique::SueDeCoq, victims, Focus::Cells(core.0), stages, text))
}
