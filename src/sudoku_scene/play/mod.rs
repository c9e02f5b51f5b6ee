//! The game.

mod commands;
mod hint;
mod notes;
mod save;
mod stage;

use std::cell::RefCell;
use std::rc::Rc;

use super::BARE_SIZE;
use super::generator::choice;
use crate::canvas::{Canvas, Panel, Rect, Size};
use crate::platform::{self, Storage};
use crate::puzzle_source::Collection;
use crate::scene::live::Live;
use crate::scene::{Command, Flag, Frame, Help, Input, Options, Outcome, Progress, Report};
use crate::scene::{Response, Scene, Stage};
use crate::sudoku::game::{Game, Move};
use crate::sudoku::generate::{Recipe, Symmetry};
use crate::sudoku::logic::{self, Level};
use crate::sudoku::{Cell, Digit, Puzzle};
use crate::{Error, Result};
use hint::ShownHint;
use save::{MOST_SECONDS, Saves};

/// While only the clock moves, the game is saved this often, in seconds.
const SAVE_EVERY: f64 = 3.0;

/// The scene in which Sudoku is played. It resumes the saved game, and saves every move.
#[derive(Clone)]
pub struct SudokuPlay {
    game: Game,
    level: Level,
    hand: Hand,
    pencil: bool,
    /// Whether the cells in which the chosen digit can go are marked.
    guide: bool,
    /// Whether entered digits are marked right or wrong, until the next move.
    checked: bool,
    hint: Option<ShownHint>,
    paused: bool,
    /// The cell that the last move filled, which eases in and which the finish spreads from.
    fresh: Option<Cell>,
    saved_at: f64,
    /// A thumbnail has none.
    saves: Option<Rc<RefCell<Saves>>>,
}

/// What the player has picked first: either habit works.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Hand {
    Empty,
    Cell(Cell),
    Digit(Digit),
}

/// With a seed it is the puzzle that `generate` gives. Without, it has a newspaper's symmetry.
fn generate(level: Option<Level>, seed: Option<u64>) -> Result<Game> {
    let recipe = match seed {
        Some(_) => Recipe { level, ..Recipe::default() },
        None => Recipe {
            level: level.or(Some(Level::Easy)),
            symmetry: Symmetry::Rotate180,
            ..Recipe::default()
        },
    };
    Game::new(recipe.puzzle(seed.unwrap_or_else(platform::fresh_seed), 0)).map_err(Error::new)
}

/// A game of `puzzle`, with any digits that came placed in it.
fn game_of(puzzle: &Puzzle) -> Result<Game> {
    let mut game = Game::new(puzzle.givens).map_err(Error::new)?;
    for (cell, digit) in puzzle.grid().digits().filter(|&(cell, _)| puzzle.givens[cell].is_none()) {
        game.make(Move::Set(logic::Candidate::new(cell, digit))).map_err(Error::new)?;
    }
    Ok(game)
}

impl SudokuPlay {
    fn of(game: Game, saves: Option<Rc<RefCell<Saves>>>) -> Self {
        Self {
            level: logic::grade(&(*game.givens()).into()).level,
            saved_at: game.seconds,
            game,
            hand: Hand::Empty,
            pencil: false,
            guide: false,
            checked: false,
            hint: None,
            paused: false,
            fresh: None,
            saves,
        }
    }

    fn save(&mut self) {
        self.saved_at = self.game.seconds;
        self.saves.as_ref().inspect(|saves| _ = saves.borrow_mut().save(&self.game));
    }

    /// The digit in hand, or the one in the selected cell.
    fn chosen_digit(&self) -> Option<Digit> {
        match self.hand {
            Hand::Empty => None,
            Hand::Cell(cell) => self.game.sheet().grid[cell],
            Hand::Digit(digit) => Some(digit),
        }
    }
}

impl Scene for SudokuPlay {
    const NAME: &'static str = "sudoku_play";
    const TITLE: &'static str = "Play Sudoku";
    const WATCH: &'static str =
        "Pick a cell and then a digit, or a digit and then cells. Every move is saved.";
    const OPTIONS: &'static [Flag] = &[
        Flag::value(
            "puzzle",
            "PUZZLE",
            "Play this one: a built-in puzzle's name, a file, - for standard input, or the puzzle itself",
        ),
        Flag::value("index", "N", "Which puzzle of a collection, from 1"),
        Flag::switch("new", "Start afresh; an unfinished game is kept under Games"),
        Flag::value("level", "LEVEL", "Start a game that is easy, medium, hard, expert or extreme"),
        Flag::value(
            "seed",
            "N",
            "Play the first puzzle of `generate --seed N`, at --level if given",
        ),
    ];
    const COMMANDS: &'static [Help] = commands::COMMANDS;
    const KEYS: &'static [Help] = commands::KEYS;

    fn new(options: &Options) -> Result<Self> {
        if options.preview {
            return Ok(Self::of(stage::preview()?, None));
        }
        let level = options.text("level").map(|word| choice("--level", word)).transpose()?;
        let (seed, index) = (options.get("seed")?, options.get("index")?.unwrap_or(1));
        let asked = match options.text("puzzle") {
            Some(argument) => Some(game_of(&Collection::open(argument)?.get(index)?)?),
            None if level.is_some() || seed.is_some() => Some(generate(level, seed)?),
            None => None,
        };
        let (mut saves, saved) = Saves::open(Storage::of_user());
        // Asking for the puzzle that is already under way, as reloading a page does, resumes it.
        let wanted = |saved: &Game| {
            asked
                .as_ref()
                .is_none_or(|asked| asked.givens() == saved.givens() && !saved.is_solved())
        };
        let game = match saved.filter(|saved| !options.has("new") && wanted(saved)) {
            Some(saved) => saved,
            None => {
                let game = asked.map_or_else(|| generate(None, None), Ok)?;
                saves.save_another(&game);
                game
            }
        };
        Ok(Self::of(game, Some(Rc::new(RefCell::new(saves)))))
    }

    fn step(&mut self) {}

    fn pace(&self) -> f64 {
        0.0
    }

    fn progress(&self) -> Progress {
        if self.game.is_solved() { Progress::Finished } else { Progress::Running }
    }

    fn size(&self) -> Size {
        BARE_SIZE
    }

    fn stage(&self) -> Stage {
        Stage::Fitted
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        stage::draw(canvas, frame, self);
    }

    fn panel(&self, panel: &mut Panel, _: &Frame) {
        notes::fill_panel(panel, self);
    }

    fn report(&self, report: &mut Report) {
        let sheet = self.game.sheet();
        report.field("givens", self.game.givens().to_string());
        report.field("grid", sheet.grid.to_string());
        report.field("status", if self.game.is_solved() { "solved" } else { "running" });
        report.field("level", self.level.name());
        report.field(
            "notes",
            Cell::all().map(|cell| sheet.notes[cell].to_string()).collect::<Vec<_>>(),
        );
        report.field("seconds", self.game.seconds as u64);
    }

    fn command(&mut self, command: &Command) -> Result<Outcome> {
        self.obey(command)
    }

    fn input(&self, input: &Input, _: Rect) -> Response {
        self.respond(input)
    }

    fn link(&self, options: &mut Options) {
        *options = Options::default();
        options.set("puzzle", self.game.givens());
    }

    fn live(&mut self) -> Option<&mut dyn Live> {
        Some(self)
    }
}

impl Live for SudokuPlay {
    fn tick(&mut self, seconds: f64) -> bool {
        let running = !self.paused && !self.game.is_solved();
        if running {
            self.game.seconds = (self.game.seconds + seconds).min(MOST_SECONDS);
            if self.game.seconds >= self.saved_at + SAVE_EVERY {
                self.saved_at = self.game.seconds;
                // The clock alone is no reason to push another window's game aside.
                if self.saves.as_ref().is_some_and(|saves| saves.borrow().is_current()) {
                    self.save();
                }
            }
        }
        running
    }

    fn take_warnings(&mut self) -> Vec<String> {
        self.saves
            .as_ref()
            .map(|saves| std::mem::take(&mut saves.borrow_mut().warnings))
            .unwrap_or_default()
    }
}
