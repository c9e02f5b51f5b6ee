//! "All steps here": every technique that applies to a position.

use kineograph::{Button, Error, Result};

use crate::sudoku::logic::{self, Deduction, Position, Repertoire, Technique};

#[derive(Clone)]
pub struct Offers {
    pub position: Position,
    /// The simplest instance of each technique that applies, easiest first.
    steps: Vec<Deduction>,
}

impl Offers {
    pub fn at(position: Position, repertoire: Repertoire) -> Self {
        Self { steps: logic::one_of_each(&position, repertoire), position }
    }

    /// The instance with this `number`, from 1, of the technique called `name`.
    pub fn instance(&self, name: &str, number: usize) -> Result<Deduction> {
        let technique = Technique::named(name)?;
        let Some(first) = self.steps.iter().find(|step| step.technique == technique) else {
            return Err(Error::new(format!("{technique} does not apply in this position")));
        };
        if number == 1 {
            return Ok(first.clone());
        }
        let all = logic::instances(&self.position, technique);
        let missing = || {
            let ways = logic::words::count(all.len(), "way");
            Error::new(format!("{technique} applies here in {ways}, counted from 1"))
        };
        all.get(number.wrapping_sub(1)).cloned().ok_or_else(missing)
    }

    /// A line for each technique, for the console.
    pub fn list(&self) -> String {
        let line = |step: &Deduction| format!("{}: {}", step.technique, step.summary());
        let lines: Vec<String> = self.steps.iter().map(line).collect();
        if lines.is_empty() { "No technique applies here.".into() } else { lines.join("\n") }
    }

    /// `order` makes the scene's command that shows a technique.
    pub fn buttons(&self, chosen: Option<Technique>, order: fn(String) -> String) -> Vec<Button> {
        let button = |step: &Deduction| {
            let technique = step.technique;
            Button::new(technique.title(), order(technique.name().into()))
                .selected(chosen == Some(technique))
        };
        self.steps.iter().map(button).collect()
    }
}
