//! A puzzle being made, a clue at a time.

use clap::ValueEnum;

use super::BARE_SIZE;
use super::board::{Board, Ink};
use crate::canvas::{Button, Canvas, Panel, Rect, Size, TextStyle, theme};
use crate::scene::{Command, Flag, Frame, Help, Input, Key, Options, Outcome, Progress, Report};
use crate::scene::{Response, Scene, Stage};
use crate::sudoku::generate::{Change, Event, Generator, Method, Recipe};
use crate::sudoku::logic::{self, Level, words};
use crate::sudoku::{Cell, CellSet};
use crate::{Error, Result};

/// The scene that animates both Sudoku generators.
#[derive(Clone)]
pub struct SudokuGenerator {
    recipe: Recipe,
    seed: u64,
    generator: Generator,
    put_back: usize,
}

fn name(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

/// Reads one of the words that the `generate` tool takes for `what`.
pub(super) fn choice<T: ValueEnum>(what: &str, word: &str) -> Result<T> {
    T::from_str(word, false).map_err(|_| {
        let choices = words::or(T::value_variants().iter().map(name));
        Error::usage(format!("{what} '{}': expected {choices}", crate::error::excerpt(word)))
    })
}

fn adjust(recipe: &mut Recipe, what: &str, word: &str) -> Result {
    match what {
        "method" => recipe.method = choice(what, word)?,
        "symmetry" => recipe.symmetry = choice(what, word)?,
        _ => recipe.level = (word != "any").then(|| choice(what, word)).transpose()?,
    }
    Ok(())
}

impl SudokuGenerator {
    fn of(recipe: Recipe, seed: u64) -> Self {
        Self { recipe, seed, generator: Generator::new(recipe, seed, 0), put_back: 0 }
    }

    /// The cells in which a second solution differs, if there is one.
    fn doubtful(&self) -> CellSet {
        let second = self.generator.event().and_then(|event| event.second);
        second.map_or(CellSet::EMPTY, |second| second.differences(self.generator.solution()))
    }

    fn caption(&self) -> String {
        let Some(&Event { change, cells, second }) = self.generator.event() else {
            return match self.recipe.method {
                Method::Dig => "Start from a full grid. Visit its cells in a random order, and clear each one that leaves just one solution.",
                Method::Add => "Start from an empty grid, and add random clues until just one solution is left.",
            }.into();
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

    fn buttons(&self) -> Vec<Button> {
        fn group<T: ValueEnum + PartialEq>(what: &str, chosen: Option<T>) -> Vec<Button> {
            let button = |value| {
                Button::new(name(value), format!("{what} {}", name(value)))
                    .selected(chosen.as_ref() == Some(value))
            };
            T::value_variants().iter().map(button).collect()
        }
        let Recipe { method, symmetry, level } = self.recipe;
        let mut levels = vec![Button::new("any", "level any").selected(level.is_none())];
        levels.extend(group("level", level));
        let mut buttons = group("method", Some(method));
        buttons.extend([
            Button::menu(
                "Options",
                vec![
                    ("Level".into(), levels),
                    ("Symmetry".into(), group("symmetry", Some(symmetry))),
                ],
            ),
            Button::new("Another", format!("seed {}", self.seed.wrapping_add(1))),
        ]);
        buttons
    }
}

impl Scene for SudokuGenerator {
    const NAME: &'static str = "sudoku_generator";
    const TITLE: &'static str = "Sudoku generator";
    const WATCH: &'static str =
        "A clue is needed only if a second solution fits without it. Watch for one.";
    const OPTIONS: &'static [Flag] = &[
        Flag::value("seed", "N", "It ends on the first puzzle of `generate --seed N` [default: 1]"),
        Flag::value(
            "method",
            "dig|add",
            "Remove clues from a full grid, or add them to an empty one [default: dig]",
        ),
        Flag::value("level", "LEVEL", "easy, medium, hard, expert or extreme [default: any]"),
        Flag::value(
            "symmetry",
            "none|rotate180|mirror",
            "The pattern that the clues keep [default: none]",
        ),
    ];
    const COMMANDS: &'static [Help] = &[
        Help::new("seed N", "make another puzzle"),
        Help::new("method dig|add", "choose the generator"),
        Help::new("level any|easy|medium|hard|expert|extreme", "choose the level"),
        Help::new("symmetry none|rotate180|mirror", "choose the clues' pattern"),
        Help::new("copy", "copy the grid"),
        Help::new("watch", "watch the finished puzzle being solved"),
    ];
    const KEYS: &'static [Help] =
        &[Help::new("N", "another puzzle"), Help::new("Ctrl+C", "copy the grid")];

    fn new(options: &Options) -> Result<Self> {
        let mut recipe = Recipe::default();
        for what in ["method", "symmetry", "level"] {
            options.text(what).map_or(Ok(()), |word| adjust(&mut recipe, what, word))?;
        }
        Ok(Self::of(recipe, options.get("seed")?.unwrap_or(1)))
    }

    fn step(&mut self) {
        self.generator.step();
        self.put_back += self
            .generator
            .event()
            .filter(|event| event.change == Change::PutBack)
            .map_or(0, |event| event.cells.len());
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
        let calm = frame.bare || frame.is_hurried() || self.generator.finished();
        let event = self.generator.event().filter(|_| !calm);
        let (changed, doubtful) =
            event.map(|event| (event.cells, self.doubtful())).unwrap_or_default();
        board.tint(canvas, doubtful, theme::CONFLICT.faded(0.22));
        board.lines(canvas);
        let (grid, solution) = (self.generator.grid(), self.generator.solution());
        for cell in Cell::all() {
            let other =
                event.and_then(|event| event.second?[cell]).filter(|_| doubtful.contains(cell));
            match (grid[cell], solution[cell], other) {
                (Some(clue), ..) => board.digit(
                    canvas,
                    cell,
                    clue,
                    Ink::Given,
                    if changed.contains(cell) { frame.ease() } else { 1.0 },
                ),
                (None, Some(meant), Some(other)) => {
                    let style = |color| TextStyle::new(board.side * 0.42, color).centered();
                    canvas.text(
                        meant.as_str(),
                        board.cell(cell).at(0.32, 0.35),
                        style(theme::ACCENT),
                    );
                    canvas.text(
                        other.as_str(),
                        board.cell(cell).at(0.68, 0.66),
                        style(theme::CONFLICT).bold(),
                    );
                }
                (None, Some(meant), None) if !frame.bare && !self.generator.finished() => {
                    board.digit(canvas, cell, meant, Ink::Ghost, 1.0)
                }
                _ => {}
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
            panel.caption(&format!("These {clues} clues have exactly one solution."), 130);
        } else {
            panel.heading(
                if self.recipe.method == Method::Dig { "Digging" } else { "Adding clues" },
                theme::TEXT,
            );
            let hurried =
                "Each change is checked for a second solution. Slow down or pause to see one.";
            panel.caption(&if frame.is_hurried() { hurried.into() } else { self.caption() }, 130);
        }
        panel.counters(&[
            ("clues", clues.to_string()),
            ("put back", self.put_back.to_string()),
            ("seed", self.seed.to_string()),
        ]);
        panel.legend(&[
            (theme::TEXT, "clue"),
            (theme::GUESS, "changed"),
            (theme::ACCENT, "intended solution, top left"),
            (theme::CONFLICT, "second solution, bottom right"),
        ]);
        let done = self.generator.finished();
        panel.buttons([
            Button::new("Copy", "copy"),
            Button::new("Watch it solved", "watch").enabled(done),
        ]);
    }

    fn report(&self, report: &mut Report) {
        report.field("grid", self.generator.grid().to_string());
        report.field("caption", self.caption());
    }

    fn command(&mut self, command: &Command) -> Result<Outcome> {
        match command.name() {
            "copy" => return Ok(Outcome::copy(self.generator.grid())),
            "watch" => {
                return Ok(Outcome::open(super::Sudoku::watching(
                    self.recipe.puzzle(self.seed, 0).into(),
                    "generated",
                )));
            }
            "seed" => self.seed = command.argument(0)?,
            what => adjust(&mut self.recipe, what, command.rest()?).map_err(Error::new)?,
        }
        *self = Self::of(self.recipe, self.seed);
        Ok(Outcome::restart().playing(true))
    }

    fn input(&self, input: &Input, _: Rect) -> Response {
        match input {
            Input::Char('n' | 'N') => Response::Run(format!("seed {}", self.seed.wrapping_add(1))),
            Input::Key(Key::Copy) => Response::run("copy"),
            _ => Response::Ignored,
        }
    }

    fn link(&self, options: &mut Options) {
        options.set("seed", self.seed);
        options.set("method", name(&self.recipe.method));
        options.set("symmetry", name(&self.recipe.symmetry));
        options.set("level", self.recipe.level.map_or("any", Level::name));
    }
}
