//! The game.

mod commands;
mod folder;
mod hand;
mod hint;
mod keys;
mod marking;
mod merging;
mod panel;
mod practice;
mod record;
mod saves;
mod stage;
mod switching;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::rc::Rc;

use kineograph::Seed;
use kineograph::{Canvas, Command, Error, Flag, Frame, Help, Input, Options, Outcome, Panel};
use kineograph::{Progress, Rect, Report, Response, Result, Scene, Size, Stage, View};

use super::BARE_SIZE;
use super::board::Board;
use super::difficulty::Difficulty;
use super::staged::Offers;
use crate::sudoku::game::{Colour, Game, Move, Standing};
use crate::sudoku::generate::{Recipe, Symmetry};
use crate::sudoku::logic::{self, Level};
use crate::sudoku::source::Collection;
use crate::sudoku::{Cell, CellSet, Digit, Puzzle};
use commands::Order;
use folder::Folder;
use hand::Hand;
use hint::ShownHint;
use record::MOST_SECONDS;
use saves::Saves;

/// The scene in which Sudoku is played. It resumes the saved game, and saves every move.
#[derive(Clone)]
pub struct SudokuPlay {
    game: Game,
    level: Level,
    difficulty: Difficulty,
    hand: Hand,
    /// The cells that are selected together with the one in hand.
    also: CellSet,
    /// Whether a click adds a cell to the selection.
    several: bool,
    pencil: bool,
    /// Whether the colours are on offer, and the one with which a click paints.
    palette: bool,
    brush: Option<Colour>,
    /// Whether the cells in which the chosen digit can go are marked.
    guide: bool,
    /// Whether entered digits are marked right or wrong, until the next move.
    checked: bool,
    hint: Option<ShownHint>,
    offers: Option<Offers>,
    /// The search for a puzzle to practise on.
    search: Option<practice::Search>,
    /// How far the player has got with the technique that is being practised.
    standing: Option<Standing>,
    /// What is said until the next move.
    notice: Option<String>,
    seen: View<Seen>,
    paused: bool,
    /// The cell that the last move filled, which eases in and which the finish spreads from.
    fresh: Option<Cell>,
    /// Whether it was asked for by its puzzle and found under way, which is said until a move.
    resumed: bool,
    /// The cells that another window has changed since this one last looked.
    unseen: CellSet,
    /// Seconds since it did.
    unlooked: f64,
    saved_at: f64,
    /// While it is only being exported, a game is stored only once a move is made in it.
    for_export: bool,
    /// A thumbnail has none.
    saves: Option<Rc<RefCell<Saves>>>,
}

/// What the last drawing tells the keys and the commands.
#[derive(Default)]
struct Seen {
    board: Option<Board>,
    is_live: bool,
    /// Whether the pointer has gone down, and has not yet been dragged into another cell.
    is_new_drag: bool,
}

/// With a seed it is the puzzle that `generate` gives. Without, it has a newspaper's symmetry.
fn generate(level: Option<Level>, seed: Option<u64>) -> Puzzle {
    let recipe = match seed {
        Some(_) => Recipe { level, ..Recipe::default() },
        None => Recipe {
            level: level.or(Some(Level::Easy)),
            symmetry: Symmetry::Rotate180,
            ..Recipe::default()
        },
    };
    recipe.puzzle(seed.unwrap_or_else(|| Seed::fresh().0), 0).into()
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
            difficulty: Difficulty::of(&(*game.givens()).into()),
            also: CellSet::EMPTY,
            several: false,
            palette: false,
            brush: None,
            offers: None,
            search: None,
            standing: game.standing(),
            unseen: CellSet::EMPTY,
            unlooked: 0.0,
            notice: None,
            seen: View::default(),
            saved_at: game.seconds,
            game,
            hand: Hand::Empty,
            pencil: false,
            guide: false,
            checked: false,
            hint: None,
            paused: false,
            fresh: None,
            resumed: false,
            for_export: false,
            saves,
        }
    }

    /// Whether the clock runs, and moves can be made.
    fn is_running(&self) -> bool {
        !self.paused && !self.game.is_solved()
    }

    fn selected(&self) -> Option<Cell> {
        match self.hand {
            Hand::Cell(cell) => Some(cell),
            _ => None,
        }
    }

    /// The digit in hand, or the one in the selected cell.
    fn chosen_digit(&self) -> Option<Digit> {
        match self.hand {
            Hand::Empty => None,
            Hand::Cell(_) => self.game.sheet().grid[self.selection().single()?],
            Hand::Digit(digit) => Some(digit),
        }
    }
}

impl Scene for SudokuPlay {
    const NAME: &'static str = "sudoku_play";
    const TITLE: &'static str = "Play Sudoku";
    const WATCH: &'static str = panel::HOW_TO_PLAY;
    const OPTIONS: &'static [Flag] = &[
        Flag::value(
            "puzzle",
            "PUZZLE",
            "Play this one: a built-in puzzle's name, a file, - for standard input, \
             or the puzzle itself",
        )
        .instead_of(&["index", "game", "level", "seed"])
        .without_control(),
        Flag::value("index", "N", "Which puzzle of a collection, from 1").without_control(),
        Flag::value("game", "ID", "Resume the saved game with this id, if there is one")
            .instead_of(&["puzzle", "index"])
            .without_control(),
        Flag::switch("new", "Start afresh; an unfinished game is kept under Games")
            .without_control(),
        Flag::value("level", "LEVEL", "Start a game that is easy, medium, hard, expert or extreme")
            .instead_of(&["puzzle", "index", "game"])
            .without_control(),
        Flag::value(
            "seed",
            "N",
            "Play the first puzzle of `generate --seed N`, at --level if given",
        )
        .instead_of(&["puzzle", "index", "game"])
        .without_control(),
    ];
    const COMMANDS: &'static [Help] = Order::HELP;
    const KEYS: &'static [Help] = keys::KEYS;

    fn new(options: &Options) -> Result<Self> {
        let level = options.get("level")?;
        let (seed, index) =
            (options.get("seed")?.map(|Seed(seed)| seed), options.get("index")?.unwrap_or(1));
        let asked = match options.text("puzzle") {
            Some(argument) => Some(Collection::open(argument)?.get(index)?),
            None if level.is_some() || seed.is_some() => Some(generate(level, seed)),
            None => None,
        };
        if options.is_preview() {
            let game = asked.as_ref().map_or_else(stage::preview, game_of)?;
            return Ok(Self::of(game, None));
        }
        let is_generated = !options.has("puzzle");
        let puzzle = asked.clone().unwrap_or_else(|| generate(None, None));
        let saves = Rc::new(RefCell::new(Saves::new(Folder::of_user())));
        let mut scene = Self::of(game_of(&puzzle)?, Some(Rc::clone(&saves)));
        scene.for_export = options.is_for_export();
        scene.in_turn(|scene| {
            let last_played = saves.borrow().folder.current();
            let named = options.text("game").and_then(|id| saves.borrow().with_id(id));
            match (asked, last_played) {
                _ if options.has("new") => scene.begin(scene.game.clone(), is_generated),
                _ if let Some(stored) = named => scene.resume(stored),
                (None, Some(stored)) => scene.show(saves.borrow_mut().take_up(stored)),
                _ => scene.play(&puzzle, is_generated)?,
            }
            Result::<()>::Ok(())
        })?;
        Ok(scene)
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
        self.difficulty.work(canvas, frame);
        if self.search.is_some() {
            canvas.redraw_soon();
        }
        stage::draw(canvas, frame, self);
    }

    fn panel(&self, panel: &mut Panel, frame: &Frame) {
        panel::fill_panel(panel, frame, self);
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
        report.field("rating", self.difficulty.value());
        let painted = sheet.painting.iter().map(|(spot, colour)| format!("{spot} {colour}"));
        report.field("practice", self.game.drill.as_ref().map(|drill| drill.technique.name()));
        report.field("colors", painted.collect::<Vec<_>>());
    }

    fn command(&mut self, command: &Command) -> Result<Outcome> {
        let order = Order::parse(command)?;
        self.in_turn(|scene| scene.obey(order))
    }

    fn input(&self, input: &Input, _: Rect) -> Response {
        keys::respond(self, input)
    }

    fn link(&self, options: &mut Options) {
        *options = Options::default();
        options.set("puzzle", self.game.givens());
        // With the puzzle alone, a reload would start a finished game again.
        if let Some(id) = self.with_saves(|saves| saves.own_id().map(String::from)).flatten() {
            options.set_for_reload("game", id);
        }
    }

    fn pass_time(&mut self, seconds: f64) -> bool {
        if self.search.is_some()
            && let Err(error) = self.in_turn(|scene| scene.search_on(seconds))
        {
            self.notice = Some(error.to_string());
        }
        if self.is_running() {
            self.game.seconds = (self.game.seconds + seconds).min(MOST_SECONDS);
        }
        self.keep_up(seconds);
        self.is_running() || self.search.is_some() || self.has_unsaved()
    }

    fn take_warnings(&mut self) -> Vec<String> {
        self.with_saves(|saves| std::mem::take(&mut saves.warnings)).unwrap_or_default()
    }
}
