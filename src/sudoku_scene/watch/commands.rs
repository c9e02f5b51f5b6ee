//! The solver scene's commands and keys.

use super::entry::Cursor;
use super::{Race, Source, Sudoku};
use crate::error::unknown;
use crate::puzzle_source::Collection;
use crate::scene::{Command, Help, Input, Key, Outcome, Response};
use crate::sudoku::logic::Technique;
use crate::sudoku::methods::Method;
use crate::sudoku::{Cell, Digit, Grid};
use crate::sudoku_scene::board::arrow_from;
use crate::{Error, Result};

pub const COMMANDS: &[Help] = &[
    Help::new("load PUZZLE", "a built-in puzzle's name, a file, or the puzzle itself"),
    Help::new("read TEXT", "load puzzles from text, as pasting does"),
    Help::new("index N|next|previous", "go to another puzzle of the collection"),
    Help::new("technique NAME", "go to the step of a built-in puzzle that shows a technique"),
    Help::new(
        "method backtracking|elimination|observer|singles|logic",
        "start again by that method",
    ),
    Help::new("race A,B,…", "run two to four methods side by side"),
    Help::new("edit [r1c2|new]", "enter the board by hand, from a cell or from empty"),
    Help::new("set r1c2 5", "make a digit a given"),
    Help::new("clear r1c2|all", "erase a given, or all of them"),
    Help::new("type 5|skip|erase", "while entering, act on the selected cell and move on"),
    Help::new("solve", "stop entering, and play"),
    Help::new("done", "stop entering, and wait"),
    Help::new("copy", "copy the grid as it stands"),
    Help::new("scroll N", "move the list of steps by N rows"),
];

pub const KEYS: &[Help] = &[
    Help::new("Tab", "the next method"),
    Help::new("N", "enter a new board"),
    Help::new("E  or a click", "edit this board"),
    Help::new("1 to 9", "while entering: fill the cell, move on"),
    Help::new("0  .  Space", "while entering: skip a cell"),
    Help::new("Enter", "while entering: solve"),
    Help::new("Ctrl+V  Ctrl+C", "paste a puzzle, copy the grid"),
    Help::new("[  ]", "page through a collection"),
];

impl Sudoku {
    pub(super) fn obey(&mut self, command: &Command) -> Result<Outcome> {
        match command.name() {
            "load" => self.load(Collection::open(command.rest()?)?, 1),
            "read" => self.load(Collection::from_text(command.verbatim)?, 1),
            "index" => self.turn_page(command),
            "technique" => self.show_technique(command.rest()?),
            "method" => Ok(self.start_over(&[command.argument(0)?])),
            "race" => Ok(self.start_over(&command.rest()?.parse::<Race>().map_err(Error::new)?.0)),
            "solve" => Ok(self.start_over(&self.methods())),
            "done" => Ok(self.start_over(&self.methods()).playing(false)),
            "copy" => Ok(Outcome::copy(self.runs[0].board().grid)),
            "scroll" => {
                self.setup.steps.borrow_mut().scroll(command.argument(0)?);
                Ok(Outcome::look())
            }
            "edit" => self.edit(command),
            "set" => self.change(command.argument(0)?, Some(command.argument(1)?)),
            "clear" if command.rest()? == "all" => {
                Ok(self.replace_grid(Grid::EMPTY, Cell::from_index(0)))
            }
            "clear" => self.change(command.argument(0)?, None),
            "type" => self.type_in(command),
            _ => Err(command.unknown()),
        }
    }

    fn start_over(&mut self, methods: &[Method]) -> Outcome {
        *self = Self::of(self.setup.puzzle.clone(), self.setup.source.clone(), methods);
        Outcome::restart().playing(true)
    }

    /// While entering, a puzzle that is loaded waits to be looked over.
    fn load(&mut self, collection: Collection, index: usize) -> Result<Outcome> {
        let entering = self.cursor.is_some();
        *self = Self::of_page(collection, index, &self.methods())?;
        self.cursor = entering.then(|| Cursor::at(Cell::from_index(0)));
        let outcome = Outcome::restart();
        Ok(if entering || self.is_doubtful() {
            outcome.playing(false)
        } else {
            outcome.playing(true)
        })
    }

    fn turn_page(&mut self, command: &Command) -> Result<Outcome> {
        let page = self.setup.source.page.clone();
        let (collection, index) =
            page.ok_or_else(|| Error::new("this puzzle is in no collection"))?;
        let count = collection.len();
        let forward = match command.rest()? {
            "next" => 1,
            "previous" => count - 1,
            _ => return self.load(collection, command.argument(0)?),
        };
        // A damaged puzzle must not bar the way to those behind it.
        let mut skipped = None;
        for turns in 1..=count {
            match self.load(collection.clone(), (index - 1 + turns * forward % count) % count + 1) {
                Ok(outcome) => {
                    return Ok(outcome
                        .warning(skipped.map(|first| format!("skipped {}: {first}", turns - 1))));
                }
                Err(error) => _ = skipped.get_or_insert(error),
            }
        }
        Err(skipped.unwrap_or_else(|| command.unknown()))
    }

    fn show_technique(&mut self, name: &str) -> Result<Outcome> {
        let names = Technique::logical().map(Technique::name);
        let technique = Source::named(name)
            .technique()
            .ok_or_else(|| Error::new(unknown("technique", name, names)))?;
        *self = Self::of_page(Collection::open(name)?, 1, &[Method::Logic])?;
        let step = self.setup.steps.borrow_mut().first_use(technique);
        Ok(Outcome::restart().playing(false).at(step))
    }

    /// Starts entering, on `grid` or on the puzzle as it is.
    pub(super) fn enter(&mut self, grid: Option<Grid>, cell: Cell) {
        let (puzzle, source) = match grid {
            Some(grid) => (grid.into(), Source::named("your puzzle")),
            None => (self.setup.puzzle.clone(), self.setup.source.clone()),
        };
        *self =
            Self { cursor: Some(Cursor::at(cell)), ..Self::of(puzzle, source, &self.methods()) };
    }

    fn edit(&mut self, command: &Command) -> Result<Outcome> {
        let blank = command.rest().is_ok_and(|word| word == "new");
        let cell = if blank { None } else { command.optional(0)? };
        match (&self.cursor, cell) {
            (Some(cursor), Some(cell)) => {
                cursor.go_to(cell);
                Ok(Outcome::look())
            }
            _ => {
                let interrupts = self.cursor.is_none();
                self.enter(blank.then_some(Grid::EMPTY), cell.unwrap_or(Cell::from_index(0)));
                self.cursor.iter_mut().for_each(|cursor| cursor.interrupts = interrupts);
                Ok(Outcome::restart().playing(false))
            }
        }
    }

    fn replace_grid(&mut self, grid: Grid, cell: Cell) -> Outcome {
        let entering = self.cursor.is_some();
        self.enter(Some(grid), cell);
        self.cursor.take_if(|_| !entering);
        if entering || self.is_doubtful() {
            Outcome::restart().playing(false)
        } else {
            Outcome::restart()
        }
    }

    fn change(&mut self, cell: Cell, digit: Option<Digit>) -> Result<Outcome> {
        let mut grid = self.setup.puzzle.grid();
        if let Some(clash) = digit.and_then(|digit| grid.clash_with(cell, digit)) {
            self.cursor.as_ref().inspect(|cursor| cursor.refuse(clash));
            let (digit, house, holder) = (clash.digit, clash.house, clash.first);
            return Err(Error::new(format!(
                "{cell} cannot be {digit}: {house} already has one, in {holder}"
            )));
        }
        grid[cell] = digit;
        Ok(self.replace_grid(grid, cell))
    }

    fn type_in(&mut self, command: &Command) -> Result<Outcome> {
        let cursor = self
            .cursor
            .clone()
            .ok_or_else(|| Error::new("the board is not being entered; 'edit' starts that"))?;
        let (here, grid) = (cursor.cell(), self.setup.puzzle.grid());
        let next = Cell::from_index((here.index() + 1).min(80));
        match command.rest()? {
            "skip" => cursor.go_to(next),
            "erase" => {
                let cell = if grid[here].is_some() {
                    here
                } else {
                    Cell::from_index(here.index().saturating_sub(1))
                };
                if grid[cell].is_some() {
                    return self.change(cell, None);
                }
                cursor.go_to(cell);
            }
            _ => {
                let outcome = self.change(here, Some(command.argument(0)?))?;
                cursor.go_to(here);
                self.cursor = Some(Cursor::at(next));
                return Ok(outcome);
            }
        }
        Ok(Outcome::look())
    }

    pub(super) fn respond(&self, input: &Input) -> Response {
        let cursor = self.cursor.as_ref().map(Cursor::cell);
        Response::Run(match (input, cursor) {
            (Input::Paste(text), _) => format!("read {text}"),
            (Input::Drop(path), _) => format!("load {path}"),
            (Input::Key(Key::Copy), _) => "copy".into(),
            (Input::Char('['), _) => "index previous".into(),
            (Input::Char(']'), _) => "index next".into(),
            (Input::Char('n' | 'N'), _) => "edit new".into(),
            (Input::Char('e' | 'E'), None) => "edit".into(),
            (Input::Key(Key::Tab), None) => {
                format!(
                    "method {}",
                    Method::ALL[(self.runs[0].method() as usize + 1) % Method::ALL.len()]
                )
            }
            (Input::Char(digit @ '1'..='9'), Some(_)) => format!("type {digit}"),
            (Input::Char('0' | '.' | ' ' | '-') | Input::Key(Key::Tab), Some(_)) => {
                "type skip".into()
            }
            (Input::Key(Key::Backspace), Some(_)) => "type erase".into(),
            (Input::Key(Key::Delete), Some(cell)) => format!("clear {cell}"),
            (Input::Key(Key::Enter), Some(_)) => "solve".into(),
            (Input::Key(Key::Escape), _) if let Some(cursor) = &self.cursor => {
                if cursor.interrupts { "undo" } else { "done" }.into()
            }
            (Input::Key(Key::Home), Some(cell)) => format!("edit {}", Cell::at(cell.row(), 0)),
            (Input::Key(Key::End), Some(cell)) => format!("edit {}", Cell::at(cell.row(), 8)),
            (Input::Key(Key::PageUp | Key::PageDown) | Input::Char('r' | 'R'), Some(_)) => {
                return Response::Handled;
            }
            (&Input::Key(key), Some(cell)) if let Some(next) = arrow_from(cell, key) => {
                format!("edit {next}")
            }
            _ => return Response::Ignored,
        })
    }
}
