//! A puzzle being made, a clue at a time.

use kineograph::Seed;
use kineograph::{Button, Canvas, Command, Flag, Frame, Help, Input, Key, Options, Outcome, Panel};
use kineograph::{Code, Sight, Source};
use kineograph::{Progress, Rect, Report, Response, Result, Scene, Size, Stage, TextStyle, theme};

use super::BARE_SIZE;
use super::argument::Either;
use super::board::{Board, Ink};
use super::difficulty::Difficulty;
use crate::sudoku::generate::{Change, Event, Generator, Method, Recipe, Symmetry};
use crate::sudoku::logic::{self, Level, words};
use crate::sudoku::{CellSet, Digit};

const PLAIN: Source = Source::new("generate/plain.rs", include_str!("../generate/plain.rs"));
/// A second solution takes this many steps' time to take in.
const DOUBT_LINGER: f64 = 4.0;
const DIG_START: &str = "Start from a full grid. Visit its cells in a random order, and clear each \
    one that leaves just one solution.";
const ADD_START: &str =
    "Start from an empty grid, and add random clues until just one solution is left.";

/// The scene that animates both Sudoku generators.
#[derive(Clone)]
pub struct SudokuGenerator {
    recipe: Recipe,
    seed: u64,
    generator: Generator,
    put_back: usize,
    /// How many steps have made each `Change`.
    tally: [u64; 3],
    /// Of the puzzle that it ends on.
    difficulty: Difficulty,
    /// What it was opened with, for the game that it may open.
    options: Options,
}

kineograph::commands! {
    enum Order {
        /// make another puzzle
        "seed" => Seed(seed: Seed = word("N")),
        /// choose the generator
        "method" => Method(method: Method = word("dig|add")),
        /// choose the level
        "level" => Level(level: Either<Level, NoLevel> = word("any|easy|medium|hard|expert|extreme")),
        /// choose the clues' pattern
        "symmetry" => Symmetry(symmetry: Symmetry = word("none|rotate180|mirror")),
        /// copy the grid
        "copy" => Copy,
        /// watch the finished puzzle being solved
        "watch" => Watch,
        /// play the finished puzzle yourself
        "solve" => Solve,
        /// save the finished puzzle and its solution as a PDF to print
        "print" => Print,
    }
}

kineograph::choices! { enum NoLevel { Any = "any" } }

fn level_of(choice: Either<Level, NoLevel>) -> Option<Level> {
    match choice {
        Either::Value(level) => Some(level),
        Either::Word(NoLevel::Any) => None,
    }
}

impl SudokuGenerator {
    fn of(recipe: Recipe, seed: u64, options: Options) -> Self {
        Self {
            options,
            recipe,
            seed,
            generator: Generator::new(recipe, seed, 0),
            put_back: 0,
            tally: [0; 3],
            difficulty: Difficulty::of(&recipe.puzzle(seed, 0).into()),
        }
    }

    /// The cells in which a second solution differs, if there is one.
    fn doubtful(&self) -> CellSet {
        match self.generator.event() {
            Some(Event { second: Some(second), .. }) => {
                second.differences(self.generator.solution())
            }
            _ => CellSet::EMPTY,
        }
    }

    fn caption(&self) -> String {
        let Some(&Event { change, cells, second }) = self.generator.event() else {
            return match self.recipe.method {
                Method::Dig => DIG_START.into(),
                Method::Add => ADD_START.into(),
            };
        };
        let (cells, doubtful) = (words::and(cells.iter()), self.doubtful().len());
        match (change, second) {
            (Change::Removed, None) => {
                format!("Without {cells} there is still just one solution, so that stays clear.")
            }
            (Change::Removed, _) => format!(
                "Without {cells} a second solution fits. The two differ in the {doubtful} marked cells."
            ),
            (Change::PutBack, _) => {
                format!("So {cells} must go back: nothing else tells the two solutions apart.")
            }
            (Change::Added, None) => format!("With {cells}, just one solution is left."),
            (Change::Added, _) => format!(
                "With {cells} there is still another solution, which differs in the {doubtful} marked cells."
            ),
        }
    }

    fn another(&self) -> Order {
        Order::Seed(Seed(self.seed.wrapping_add(1)))
    }

    fn buttons(&self) -> Vec<Button> {
        let recipe = self.recipe;
        let any = Button::new("any", Order::Level(Either::Word(NoLevel::Any)));
        let mut levels = vec![any.selected(recipe.level.is_none()).toggle()];
        levels.extend(Level::ALL.map(|level| {
            Button::new(level.name(), Order::Level(Either::Value(level)))
                .selected(recipe.level == Some(level))
                .toggle()
        }));
        let symmetries = Symmetry::ALL.map(|symmetry| {
            Button::new(symmetry.name(), Order::Symmetry(symmetry))
                .selected(recipe.symmetry == symmetry)
                .toggle()
        });
        let options = vec![("Level".into(), levels), ("Symmetry".into(), symmetries.into())];

        let mut buttons = Vec::from(Method::ALL.map(|method| {
            Button::new(method.name(), Order::Method(method)).selected(recipe.method == method)
        }));
        buttons.push(Button::menu("Options", options));
        buttons.push(Button::new("Copy", Order::Copy));
        buttons
    }
}

/// The digits that two solutions have in one cell.
fn draw_both(canvas: &mut Canvas, cell: Rect, meant: Digit, other: Digit) {
    let style = |color| TextStyle::new(cell.width * 0.42, color).centered();
    canvas.text(meant.as_str(), cell.at(0.32, 0.35), style(theme::ACCENT));
    canvas.text(
        other.as_str(),
        cell.at(0.68, 0.66),
        style(theme::CONFLICT.mix(theme::TEXT, 0.15)).bold(),
    );
}

impl Scene for SudokuGenerator {
    const NAME: &'static str = "sudoku_generator";
    const TITLE: &'static str = "Sudoku generator";
    const WATCH: &'static str =
        "A clue is needed only if a second solution fits without it. Watch for one.";
    const OPTIONS: &'static [Flag] = &[
        Flag::value("seed", "N", "It ends on the first puzzle of `generate --seed N` [default: 1]")
            .without_control(),
        Flag::value(
            "method",
            "dig|add",
            "Remove clues from a full grid, or add them to an empty one [default: dig]",
        )
        .without_control(),
        Flag::value("level", "LEVEL", "easy, medium, hard, expert or extreme [default: any]")
            .without_control(),
        Flag::value(
            "symmetry",
            "none|rotate180|mirror",
            "The pattern that the clues keep [default: none]",
        )
        .without_control(),
    ];
    const COMMANDS: &'static [Help] = Order::HELP;
    const KEYS: &'static [Help] =
        &[Help::new("N", "another puzzle"), Help::new("Ctrl+C", "copy the grid")];
    const SIGHTS: &'static [Sight] = &[
        Sight::new("The first clue that must stay", "--do 'next put-back' --do back --code"),
        Sight::new("A newspaper's symmetry", "--symmetry rotate180 --until end --speed 3"),
        Sight::new("From an empty grid", "--method add --until end"),
    ];

    fn new(options: &Options) -> Result<Self> {
        let recipe = Recipe {
            method: options.get("method")?.unwrap_or_default(),
            symmetry: options.get("symmetry")?.unwrap_or_default(),
            level: options.get("level")?.and_then(level_of),
        };
        Ok(Self::of(recipe, options.get("seed")?.unwrap_or(Seed(1)).0, options.clone()))
    }

    fn step(&mut self) {
        self.generator.step();
        let Some(&Event { change, cells, .. }) = self.generator.event() else { return };
        self.tally[change as usize] += 1;
        if change == Change::PutBack {
            self.put_back += cells.len();
        }
    }

    fn linger(&self) -> f64 {
        if self.doubtful().is_empty() || self.recipe.method == Method::Add {
            1.0
        } else {
            DOUBT_LINGER
        }
    }

    fn moments(&self) -> Vec<(&'static str, u64)> {
        vec![("put-back", self.tally[Change::PutBack as usize])]
    }

    fn code(&self) -> Option<Code> {
        let (mut code, event) = (Code::default(), self.generator.event());
        code.add(PLAIN, &[self.recipe.method.name()]);
        let lines: &[_] = match self.recipe.method {
            Method::Dig => {
                &[("puzzle.clear", Change::Removed), ("puzzle.put_back", Change::PutBack)]
            }
            Method::Add => &[("puzzle.reveal", Change::Added)],
        };
        for &(words, change) in lines {
            let is_running = event.is_some_and(|event| event.change == change);
            code.line(words).has_run(self.tally[change as usize]).is_running(is_running);
        }
        if self.recipe.method == Method::Add {
            let is_unique = event.is_some_and(|event| event.second.is_none());
            code.line("return").has_run(is_unique.into()).is_running(is_unique);
        }
        if let Some(event) = event {
            let solutions =
                if event.second.is_some() { "more than one solution" } else { "one solution" };
            let solutions =
                if event.change == Change::PutBack { "one solution again" } else { solutions };
            code.values(format!("cells = {}; {solutions}", words::and(event.cells.iter())));
            code.call(self.recipe.method.name());
        }
        Some(code)
    }

    fn pace(&self) -> f64 {
        if self.recipe.method == Method::Dig { 2.0 } else { 1.25 }
    }

    fn progress(&self) -> Progress {
        if self.generator.finished() { Progress::Finished } else { Progress::Running }
    }

    fn size(&self) -> Size {
        BARE_SIZE
    }

    fn stage(&self) -> Stage {
        Stage::Fitted
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let board = Board::ground(canvas, frame.stage, !frame.bare);
        self.difficulty.work(canvas, frame);
        let shows_solution = !frame.bare && !self.generator.finished();
        let event = self.generator.event().filter(|_| shows_solution && !frame.is_hurried());
        let changed = event.map_or(CellSet::EMPTY, |event| event.cells);
        let second = event.and_then(|event| event.second);
        if second.is_some() {
            board.tint(canvas, self.doubtful(), theme::CONFLICT.faded(0.22));
        }
        board.lines(canvas);
        for (cell, meant) in self.generator.solution().digits() {
            if let Some(clue) = self.generator.grid()[cell] {
                let ease = if changed.contains(cell) { frame.ease() } else { 1.0 };
                board.digit(canvas, cell, clue, Ink::Given, ease);
            } else if let Some(other) = second.and_then(|second| second[cell])
                && other != meant
            {
                draw_both(canvas, board.cell(cell), meant, other);
            } else if shows_solution {
                board.digit(canvas, cell, meant, Ink::Ghost, 1.0);
            }
        }
        board.frame(canvas, changed, theme::GUESS);
    }

    fn panel(&self, panel: &mut Panel, frame: &Frame) {
        panel.buttons(self.buttons());
        let clues = self.generator.grid().filled().len();
        if self.generator.finished() {
            let level: Level = logic::grade(&(*self.generator.grid()).into()).level;
            panel.heading(&format!("Finished: {}", level.name()), theme::GOOD);
            let mut text = format!("These {clues} clues have exactly one solution.");
            if let Some(rating) = self.difficulty.known(frame) {
                text += &format!(" Difficulty {rating}, on a scale from 1 to 12.");
            }
            panel.caption(&text, 130);
            panel.next_to_do(|panel| {
                panel.buttons([
                    Button::new("Play it", Order::Solve).selected(true),
                    Button::new("Print", Order::Print),
                    Button::new("Another", self.another()),
                    Button::new("Watch it solved", Order::Watch),
                ]);
            });
        } else {
            panel.heading(
                if self.recipe.method == Method::Dig { "Digging" } else { "Adding clues" },
                theme::TEXT,
            );
            let hurried =
                "Each change is checked for a second solution. Slow down or pause to see one.";
            panel.caption(&if frame.is_hurried() { hurried.into() } else { self.caption() }, 130);
            let skip = Button::new("Skip to the finish", "seek end");
            panel.next_to_do(|panel| panel.buttons([skip, Button::new("Another", self.another())]));
        }
        panel.counters(&[
            ("clues", clues.to_string()),
            ("put back", self.put_back.to_string()),
            ("aiming at", self.recipe.level.map_or("any", Level::name).into()),
            ("seed", self.seed.to_string()),
        ]);
        panel.legend(&[
            (theme::TEXT, "clue"),
            (theme::GUESS, "changed"),
            (theme::ACCENT, "intended solution, top left"),
            (theme::CONFLICT, "second solution, bottom right"),
        ]);
    }

    fn report(&self, report: &mut Report) {
        report.field("grid", self.generator.grid().to_string());
        report.field("caption", self.caption());
        report.field("level", self.recipe.level.map_or("any", Level::name));
        report.field("rating", self.difficulty.value());
    }

    fn command(&mut self, command: &Command) -> Result<Outcome> {
        match Order::parse(command)? {
            Order::Copy => return Ok(Outcome::copy(self.generator.grid())),
            Order::Watch => {
                let puzzle = self.recipe.puzzle(self.seed, 0);
                return Ok(Outcome::open(super::Sudoku::watching(puzzle.into(), "your puzzle")));
            }
            Order::Print => return Ok(super::paper::print(self.recipe.puzzle(self.seed, 0))),
            Order::Solve => {
                // In a lesson these options keep the game from being stored.
                let mut options = self.options.clone();
                options.remove("level");
                options.set("puzzle", self.recipe.puzzle(self.seed, 0));
                return Ok(Outcome::open(super::SudokuPlay::new(&options)?));
            }
            Order::Seed(seed) => self.seed = seed.0,
            Order::Method(method) => self.recipe.method = method,
            Order::Level(level) => self.recipe.level = level_of(level),
            Order::Symmetry(symmetry) => self.recipe.symmetry = symmetry,
        }
        *self = Self::of(self.recipe, self.seed, self.options.clone());
        Ok(Outcome::restart().playing(true))
    }

    fn input(&self, input: &Input, _: Rect) -> Response {
        match input {
            Input::Char('n' | 'N') => Response::run(self.another()),
            Input::Key(Key::Copy) => Response::run(Order::Copy),
            _ => Response::Ignored,
        }
    }

    fn link(&self, options: &mut Options) {
        options.set("seed", self.seed);
        options.set("method", self.recipe.method);
        options.set("symmetry", self.recipe.symmetry);
        options.set("level", self.recipe.level.map_or("any", Level::name));
    }
}
