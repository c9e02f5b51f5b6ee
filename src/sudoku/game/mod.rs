//! The rules of the game: a puzzle, and the moves made on it.

mod advice;
mod drill;
mod history;
mod moves;
mod paint;
mod sheet;

use std::fmt;

pub use advice::Hint;
pub use drill::{Drill, Standing};
pub use history::History;
pub use moves::Move;
pub use paint::{Colour, Spot};
pub use sheet::Sheet;

use super::logic::Candidate;
use super::solver::{Verdict, verdict_of};
use super::{Candidates, Cell, CellSet, Clash, DigitSet, Grid, Progress, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Clash(Clash),
    NoSolution,
    ManySolutions(Cell),
    Given(Cell),
    Filled(Cell),
    NothingTo(&'static str),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Clash(clash) => write!(f, "the givens clash: {clash}"),
            Self::NoSolution => write!(f, "this puzzle has no solution, so it cannot be played"),
            Self::ManySolutions(cell) => write!(
                f,
                "this puzzle has many solutions ({cell} is not settled), so it cannot be played"
            ),
            Self::Given(cell) => write!(f, "{cell} is a given, and cannot be changed"),
            Self::Filled(cell) => write!(f, "{cell} holds a digit, so it takes no pencil marks"),
            Self::NothingTo(verb) => write!(f, "nothing to {verb}"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Game {
    givens: Grid,
    solution: Grid,
    history: History,
    sheet: Sheet,
    /// The time on the clock.
    pub seconds: f64,
    /// What is being practised. The first move is then the way to the position for that.
    pub drill: Option<Drill>,
}

impl Game {
    pub fn new(givens: Grid) -> Result<Self, Refusal> {
        let solution = match verdict_of(&givens) {
            Verdict::Unique(solution) => solution,
            Verdict::Clash(clash) => return Err(Refusal::Clash(clash)),
            Verdict::None => return Err(Refusal::NoSolution),
            Verdict::Many(a, b) => {
                return Err(a
                    .differences(&b)
                    .first()
                    .map_or(Refusal::NoSolution, Refusal::ManySolutions));
            }
        };
        let sheet = Sheet::new(givens);
        Ok(Self { givens, solution, history: History::default(), sheet, seconds: 0.0, drill: None })
    }

    pub fn resumed(givens: Grid, history: History) -> Result<Self, Refusal> {
        let mut game = Self { history, ..Self::new(givens)? };
        game.sheet_after(game.history.all())?;
        game.sheet = game.sheet_after(game.history.made())?;
        Ok(game)
    }

    fn sheet_after(&self, moves: &[Move]) -> Result<Sheet, Refusal> {
        let start = Sheet::new(self.givens);
        moves.iter().try_fold(start, |sheet, action| sheet.after(action, &self.givens))
    }

    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn is_solved(&self) -> bool {
        self.sheet.grid == self.solution
    }

    /// The cells that the player has filled.
    pub fn entered(&self) -> CellSet {
        self.sheet.grid.filled() - self.givens.filled()
    }

    pub fn wrong(&self) -> CellSet {
        self.sheet.grid.differences(&self.solution) & self.entered()
    }

    pub fn make(&mut self, action: Move) -> Result<(), Refusal> {
        self.make_all([action])
    }

    /// Makes moves in different cells, which are undone together. Taking a digit out, or writing
    /// over it, also brings back the marks that it had rubbed out.
    pub fn make_all(&mut self, actions: impl IntoIterator<Item = Move>) -> Result<(), Refusal> {
        let mut moves: Vec<Move> = actions.into_iter().collect();
        let mut after = self.sheet.clone();
        for action in &moves {
            after = after.after(action, &self.givens)?;
        }
        if matches!(moves.first(), Some(Move::Set(_) | Move::Clear(_))) {
            for cell in self.sheet.grid.differences(&after.grid).iter() {
                for mark in self.marks_rubbed_out_by(cell, &after)? {
                    after.notes[mark.cell].insert(mark.digit);
                    moves.push(Move::Note(mark));
                }
            }
        }
        self.make_as_one(moves)
    }

    /// Moves that change nothing are not kept, so that every undo shows.
    fn make_as_one(&mut self, moves: Vec<Move>) -> Result<(), Refusal> {
        let sheet = moves
            .iter()
            .try_fold(self.sheet.clone(), |it, action| it.after(action, &self.givens))?;
        if sheet != self.sheet {
            if self.history.made().is_empty() {
                // Any way to a position to practise on can no longer be redone.
                self.drill = None;
            }
            self.history.push(moves);
            self.sheet = sheet;
        }
        Ok(())
    }

    /// The marks that `after` would have, had the digit that is now in `cell` never been there.
    fn marks_rubbed_out_by(&self, cell: Cell, after: &Sheet) -> Result<Vec<Candidate>, Refusal> {
        let Some(digit) = self.sheet.grid[cell] else { return Ok(Vec::new()) };
        let made = self.history.made();
        let entry = Move::Set(Candidate::new(cell, digit));
        let entered_at = made.iter().rposition(|action| *action == entry).unwrap_or(0);
        let before = self.sheet_after(&made[..entered_at])?;
        let filled_in_since = made[entered_at..].contains(&Move::FillNotes);

        let possible = after.possible();
        let mut marks = Vec::new();
        for other in ((cell.peers() | CellSet::only(cell)) - after.grid.filled()).iter() {
            let was_unknown =
                filled_in_since || (before.notes_complete && before.grid[other].is_some());
            let had = if was_unknown { DigitSet::ALL } else { before.notes[other] };
            let lost = if other == cell { had } else { had & DigitSet::only(digit) };
            let missing = (lost & possible[other]) - after.notes[other] - after.struck[other];
            marks.extend(missing.iter().map(|digit| Candidate::new(other, digit)));
        }
        Ok(marks)
    }

    /// Makes a move that another window made on another board, less any pencil marks in a cell that
    /// is filled here. Returns whether that changed anything.
    pub fn make_what_fits(&mut self, turn: &[Move]) -> bool {
        let (mut sheet, mut moves) = (self.sheet.clone(), Vec::new());
        for action in turn {
            if let Ok(after) = sheet.clone().after(action, &self.givens) {
                sheet = after;
                moves.push(action.clone());
            }
        }
        let has_changed = sheet != self.sheet;
        if has_changed {
            self.history.push(moves);
            self.sheet = sheet;
        }
        has_changed
    }

    /// This game with all but its first `count` moves undone.
    pub fn after_turn(&self, count: usize) -> Self {
        let mut history = self.history.clone();
        while history.count() > count {
            history.undo();
        }
        let sheet = self.sheet_after(history.made()).expect("these moves were made before");
        Self { history, sheet, ..self.clone() }
    }

    pub fn undo(&mut self) -> Result<(), Refusal> {
        if !self.history.undo() {
            return Err(Refusal::NothingTo("undo"));
        }
        self.sheet = self.sheet_after(self.history.made())?;
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), Refusal> {
        if !self.history.redo() {
            return Err(Refusal::NothingTo("redo"));
        }
        self.sheet = self.sheet_after(self.history.made())?;
        Ok(())
    }

    /// The position with the wrong digits taken out.
    pub fn sound_puzzle(&self) -> Puzzle {
        let grid =
            Grid::from_fn(|cell| self.sheet.grid[cell].filter(|_| !self.wrong().contains(cell)));
        let progress = Progress { grid, candidates: Candidates::unpruned(&grid).pruned_by(&grid) };
        Puzzle { givens: self.givens, progress: Some(Box::new(progress)) }
    }
}
