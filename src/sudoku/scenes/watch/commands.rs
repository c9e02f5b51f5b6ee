//! The solver scene's commands.

use std::rc::Rc;

use kineograph::{Error, Outcome, Result};

use super::entry::Cursor;
use super::{Origin, Race, Sudoku};
use crate::sudoku::logic::Technique;
use crate::sudoku::methods::{Method, Run};
use crate::sudoku::scenes::argument::Either;
use crate::sudoku::scenes::staged::Goal;
use crate::sudoku::source::Collection;
use crate::sudoku::{Cell, Clash, Digit, Grid, Progress, Puzzle};

kineograph::commands! {
    pub enum Order {
        /// a built-in puzzle's name, a file, or the puzzle itself
        "load" => Load(puzzle: String = rest("PUZZLE")),
        /// load puzzles from text, as pasting does
        "read" => Read(text: String = verbatim("TEXT")),
        /// as load, but givens that clash are shown to be corrected
        "review" => Review(puzzle: String = rest("PUZZLE")),
        /// go to another puzzle of the collection
        "index" => Index(page: Either<usize, Turn> = word("N|next|previous")),
        /// go to the step of a built-in puzzle that shows a technique
        "technique" => Technique(name: String = word("NAME")),
        /// go through the proof on screen, a stage at a time
        "stage" => Stage(goal: Goal = word("N|next|previous|summary")),
        /// list every technique that applies here, or close that list
        "all-steps" => AllSteps,
        /// show one of those techniques here, in its first way or its Nth
        "show" => Show(name: String = word("TECHNIQUE"), number: Option<usize> = optional("N")),
        /// start again by that method
        "method" => Method(method: Method = word("backtracking|elimination|observer|singles|logic")),
        /// go on from this position by another method
        "continue" => Continue(method: Method = word("backtracking|elimination|observer|singles|logic")),
        /// run two to four methods side by side
        "race" => Race(race: Race = rest("A,B,…")),
        /// enter the board by hand, from a cell or from empty
        "edit" => Edit(from: Option<Either<Cell, Blank>> = optional("r1c2|new")),
        /// make a digit a given
        "set" => Set(cell: Cell = word("r1c2"), digit: Digit = word("5")),
        /// erase a given, or all of them
        "clear" => Clear(cells: Either<Cell, Every> = word("r1c2|all")),
        /// while entering, act on the selected cell and move on
        "type" => Type(stroke: Either<Digit, Stroke> = word("5|skip|erase")),
        /// stop entering, and play
        "solve" => Solve,
        /// stop entering, and wait
        "done" => Done,
        /// stop entering, and go back to what was shown before
        "cancel" => Cancel,
        /// copy the grid as it stands
        "copy" => Copy,
        /// move the list of steps by N rows
        "scroll" => Scroll(rows: isize = word("N")),
    }
}

kineograph::choices! { pub enum Turn { Next = "next", Previous = "previous" } }
kineograph::choices! { pub enum Stroke { Skip = "skip", Erase = "erase" } }
kineograph::choices! { pub enum Blank { New = "new" } }
kineograph::choices! { pub enum Every { All = "all" } }

impl Order {
    pub const EDIT_NEW: Self = Self::Edit(Some(Either::Word(Blank::New)));
    pub const NEXT: Self = Self::Index(Either::Word(Turn::Next));
    pub const PREVIOUS: Self = Self::Index(Either::Word(Turn::Previous));
    pub const SKIP: Self = Self::Type(Either::Word(Stroke::Skip));
    pub const ERASE: Self = Self::Type(Either::Word(Stroke::Erase));
    pub const CLEAR_ALL: Self = Self::Clear(Either::Word(Every::All));

    pub fn edit_at(cell: Cell) -> Self {
        Self::Edit(Some(Either::Value(cell)))
    }
}

impl Sudoku {
    pub(super) fn obey(&mut self, order: Order) -> Result<Outcome> {
        match order {
            Order::Load(puzzle) => self.load(Collection::open(&puzzle)?, 1),
            Order::Read(text) => self.review(Collection::from_text(&text)?),
            Order::Review(puzzle) => self.review(Collection::open(&puzzle)?),
            Order::Continue(method) => Ok(self.go_on(method)),
            Order::Cancel => self.cancel(),
            Order::Index(Either::Value(index)) => self.load(self.page()?.0, index),
            Order::Index(Either::Word(turn)) => self.turn_page(turn),
            Order::Technique(name) => self.show_technique(&name),
            Order::Stage(goal) => self.go_to_stage(goal),
            Order::AllSteps => self.toggle_offers(),
            Order::Show(name, number) => self.show_offer(&name, number.unwrap_or(1)),
            Order::Method(method) => Ok(self.start_over(&[method])),
            Order::Race(Race(methods)) => Ok(self.start_over(&methods)),
            Order::Solve => self.refuse_a_clash().map(|()| self.start_over(&self.methods())),
            Order::Done => Ok(self.start_over(&self.methods()).playing(false)),
            Order::Copy => Ok(Outcome::copy(self.runs[0].board().grid)),
            Order::Scroll(rows) => Ok(self.setup.steps.change(|steps| steps.scroll(rows))),
            Order::Edit(None) => Ok(self.edit(None, Cell::FIRST)),
            Order::Edit(Some(Either::Word(Blank::New))) => {
                Ok(self.edit(Some(Grid::EMPTY), Cell::FIRST))
            }
            Order::Edit(Some(Either::Value(cell))) => Ok(match &self.cursor {
                Some(cursor) => cursor.go_to(cell),
                None => self.edit(None, cell),
            }),
            Order::Set(cell, digit) => self.set(cell, digit),
            Order::Clear(Either::Value(cell)) => Ok(self.change(cell, None)),
            Order::Clear(Either::Word(Every::All)) => {
                Ok(self.replace_grid(Grid::EMPTY, Cell::FIRST))
            }
            Order::Type(stroke) => self.type_in(stroke),
        }
    }

    fn start_over(&mut self, methods: &[Method]) -> Outcome {
        let mut origin = self.setup.origin.clone();
        let puzzle = origin.whole.take().unwrap_or_else(|| self.setup.puzzle.clone());
        *self = Self::of(puzzle, origin, methods);
        Outcome::restart().playing(true)
    }

    fn go_on(&mut self, method: Method) -> Outcome {
        let (board, puzzle) = (self.runs[0].board(), &self.setup.puzzle);
        let progress = Progress { grid: board.grid, candidates: board.candidates };
        let position = Puzzle { givens: puzzle.givens, progress: Some(Box::new(progress)) };
        let mut origin = self.setup.origin.clone();
        origin.whole.get_or_insert_with(|| puzzle.clone());
        *self = Self::of(position, origin, &[method]);
        Outcome::restart().playing(true)
    }

    fn load(&mut self, collection: Collection, index: usize) -> Result<Outcome> {
        Ok(self.show(Self::of_page(collection, index, &self.methods())?))
    }

    fn review(&mut self, collection: Collection) -> Result<Outcome> {
        Ok(self.show(Self::of_any_page(collection, 1, &self.methods())?))
    }

    /// While entering, or if it has a clash, a puzzle that is loaded waits to be looked over.
    fn show(&mut self, loaded: Self) -> Outcome {
        let clash = loaded.setup.puzzle.grid().clash();
        let waits = self.cursor.is_some() || clash.is_some();
        let cursor = self.cursor_at(clash.map_or(Cell::FIRST, |clash| clash.second));
        *self = Self { cursor: waits.then_some(cursor), ..loaded };
        Outcome::restart().playing(!waits && !self.is_doubtful())
    }

    /// A new cursor, which remembers what was shown before the entering began.
    fn cursor_at(&self, cell: Cell) -> Cursor {
        let before = match &self.cursor {
            Some(cursor) => Rc::clone(&cursor.before),
            None => Rc::new(self.clone()),
        };
        Cursor::new(cell, before)
    }

    fn cancel(&mut self) -> Result<Outcome> {
        let before = Rc::clone(&self.cursor.as_ref().ok_or_else(not_entering)?.before);
        let step = before.runs.iter().map(Run::steps).max().unwrap_or(0);
        *self =
            Self::of(before.setup.puzzle.clone(), before.setup.origin.clone(), &before.methods());
        Ok(Outcome::restart().playing(false).at(step))
    }

    fn page(&self) -> Result<(Collection, usize)> {
        self.setup.origin.page.clone().ok_or_else(|| Error::new("this puzzle is in no collection"))
    }

    /// A damaged puzzle is skipped, so that it does not bar the way to those behind it.
    fn turn_page(&mut self, turn: Turn) -> Result<Outcome> {
        let (collection, mut index) = self.page()?;
        let count = collection.count();
        let mut first_error = None;
        for skipped in 0..count {
            index = match turn {
                Turn::Next if index == count => 1,
                Turn::Next => index + 1,
                Turn::Previous if index == 1 => count,
                Turn::Previous => index - 1,
            };
            match (self.load(collection.clone(), index), &first_error) {
                (Ok(outcome), None) => return Ok(outcome),
                (Ok(outcome), Some(error)) => {
                    return Ok(outcome.warning(format!("skipped {skipped}: {error}")));
                }
                (Err(error), None) => first_error = Some(error),
                (Err(_), Some(_)) => {}
            }
        }
        Err(first_error.unwrap_or_else(|| Error::new("the collection is empty")))
    }

    fn show_technique(&mut self, name: &str) -> Result<Outcome> {
        let technique = Technique::named(name)?;
        *self = Self::of_page(Collection::open(name)?, 1, &[Method::Logic])?;
        let step = self.setup.steps.get_mut().first_use(technique);
        Ok(Outcome::restart().playing(false).at(step))
    }

    /// Starts entering, on `grid` or on the puzzle as it is.
    pub(super) fn enter(&mut self, grid: Option<Grid>, cell: Cell) {
        let cursor = Some(self.cursor_at(cell));
        match grid {
            Some(grid) => {
                *self = Self::of(grid.into(), Origin::named("your puzzle"), &self.methods())
            }
            None => _ = self.start_over(&self.methods()),
        }
        self.cursor = cursor;
    }

    fn edit(&mut self, grid: Option<Grid>, cell: Cell) -> Outcome {
        self.enter(grid, cell);
        Outcome::restart().playing(false)
    }

    fn replace_grid(&mut self, grid: Grid, cell: Cell) -> Outcome {
        let entering = self.cursor.is_some();
        self.enter(Some(grid), cell);
        if !entering {
            self.cursor = None;
        }
        if entering || self.is_doubtful() {
            Outcome::restart().playing(false)
        } else {
            Outcome::restart()
        }
    }

    fn set(&mut self, cell: Cell, digit: Digit) -> Result<Outcome> {
        match self.setup.puzzle.grid().clash_with(cell, digit) {
            Some(Clash { house, first, .. }) => Err(Error::new(format!(
                "{cell} cannot be {digit}: {house} already has one, in {first}"
            ))),
            None => Ok(self.change(cell, Some(digit))),
        }
    }

    fn change(&mut self, cell: Cell, digit: Option<Digit>) -> Outcome {
        let mut grid = self.setup.puzzle.grid();
        grid[cell] = digit;
        self.replace_grid(grid, cell)
    }

    /// A digit that clashes is taken too. Refusing it would put all the later ones a cell early.
    fn type_in(&mut self, stroke: Either<Digit, Stroke>) -> Result<Outcome> {
        let cursor = self.cursor.clone().ok_or_else(not_entering)?;
        let (here, grid) = (cursor.cell(), self.setup.puzzle.grid());
        let next = Cell::from_index((here.index() + 1).min(80));
        let previous = Cell::from_index(here.index().saturating_sub(1));
        Ok(match stroke {
            Either::Word(Stroke::Skip) => cursor.go_to(next),
            Either::Word(Stroke::Erase) if grid[here].is_some() => self.change(here, None),
            Either::Word(Stroke::Erase) if grid[previous].is_some() => self.change(previous, None),
            Either::Word(Stroke::Erase) => cursor.go_to(previous),
            Either::Value(digit) => {
                let outcome = self.change(here, Some(digit));
                self.cursor = Some(self.cursor_at(next));
                outcome
            }
        })
    }
}

fn not_entering() -> Error {
    Error::new("the board is not being entered; 'edit' starts that")
}
