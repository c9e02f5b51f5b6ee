//! `kineograph hint`: the next step in a position.

use std::io::Write;
use std::process::ExitCode;

use super::steps::Steps;
use crate::Result;
use crate::sudoku::logic::{self, Deduction, Position, Technique};

/// Print the easiest next step, with its reason
///
/// Placed digits and pencil marks that come with the puzzle are kept. If no technique applies, the
/// step is a guess, and says so. If there is nothing to print, standard error says why. A puzzle
/// without exactly one solution gets a line that starts with `none`, `many` or `invalid`, and
/// status 1.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kineograph hint sample2
  kineograph hint sample2 --nudge
  kineograph hint pencilmarks.txt --technique x-wing --all --json")]
pub struct Args {
    #[command(flatten)]
    steps: Steps,
    /// Look only for this technique, even if an easier one applies
    #[arg(long, value_name = "NAME")]
    technique: Option<Technique>,
    /// Print every instance of the technique, not just the first
    #[arg(long)]
    all: bool,
    /// Say only where to look
    #[arg(long, conflicts_with_all = ["all", "json"])]
    nudge: bool,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        self.steps.run(|puzzle, text| {
            let hints = self.hints(&Position::new(puzzle));
            if hints.is_empty() {
                let why = match self.technique {
                    Some(technique) => format!("{technique} does not apply in this position"),
                    None => "the grid is already solved".to_owned(),
                };
                // The results do not depend on this note arriving.
                let _ = writeln!(std::io::stderr(), "no hint: {why}");
            }
            for hint in &hints {
                match self.nudge {
                    true => text.extend(hint.nudge().text.bytes().chain([b'\n'])),
                    false => self.steps.write(hint, text),
                }
            }
        })
    }

    fn hints(&self, position: &Position) -> Vec<Deduction> {
        let first = match self.technique {
            Some(technique) => logic::first(position, technique),
            None => logic::easiest(position).or_else(|| logic::first(position, Technique::Guess)),
        };
        match first {
            Some(first) if self.all => logic::instances(position, first.technique),
            first => first.into_iter().collect(),
        }
    }
}
