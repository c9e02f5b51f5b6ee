//! The game's commands and keys.

use super::hint::{ShownHint, Stage};
use super::{Hand, SudokuPlay, game_of, generate, notes};
use crate::puzzle_source::Collection;
use crate::scene::{Command, Help, Input, Key, Outcome, Response};
use crate::sudoku::game::{Game, Move, Refusal};
use crate::sudoku::logic::{Candidate, words};
use crate::sudoku::{Cell, Digit};
use crate::sudoku_scene::Sudoku;
use crate::sudoku_scene::board::arrow_from;
use crate::sudoku_scene::generator::choice;
use crate::{Error, Result};

pub const COMMANDS: &[Help] = &[
    Help::new("set r1c2 5", "enter a digit"),
    Help::new("clear r1c2", "erase a digit, or a cell's pencil marks"),
    Help::new("note r1c2 5", "add or remove a pencil mark"),
    Help::new("notes", "pencil in every candidate"),
    Help::new("undo", "take a move back"),
    Help::new("redo", "make it again"),
    Help::new("restart", "go back to the givens"),
    Help::new("check", "mark the entered digits right or wrong"),
    Help::new("hint", "where to look; again, which technique; again, why"),
    Help::new("apply", "do what the hint has proved"),
    Help::new("watch", "watch the solver finish from here"),
    Help::new("new [easy|medium|hard|expert|extreme]", "start another game"),
    Help::new("load PUZZLE", "play a built-in puzzle, a file, or the puzzle itself"),
    Help::new("read TEXT", "play the puzzle in a text, as pasting does"),
    Help::new("games", "list the unfinished games that were put aside"),
    Help::new("resume N", "go back to one of those"),
    Help::new("pause", "stop the clock and hide the board"),
    Help::new("play", "start the clock again"),
    Help::new("pick r1c2|5|none", "as a click on a cell, or on a digit"),
    Help::new("select r1c2", "select a cell"),
    Help::new("pencil", "switch between digits and pencil marks"),
    Help::new("guide", "mark where the chosen digit can go, or stop"),
    Help::new("copy", "copy the grid"),
];

pub const KEYS: &[Help] = &[
    Help::new("Arrows", "select a cell"),
    Help::new("1 to 9", "enter a digit, or pick one up"),
    Help::new("0  Delete", "erase"),
    Help::new("N", "switch to pencil marks"),
    Help::new("A", "fill in all the marks"),
    Help::new("U  Y", "undo, redo"),
    Help::new("M", "help: mark where a digit can go"),
    Help::new("C", "check"),
    Help::new("H", "a hint; Enter then applies it"),
    Help::new("W", "watch the solver finish"),
    Help::new("P  or  Space", "pause"),
    Help::new("Ctrl+V  Ctrl+C", "paste a puzzle, copy the grid"),
];

impl SudokuPlay {
    pub(super) fn obey(&mut self, command: &Command) -> Result<Outcome> {
        let mark = || Ok::<_, Error>(Candidate::new(command.argument(0)?, command.argument(1)?));
        (self.fresh, self.paused) = (None, command.name() == "pause");
        match command.name() {
            "set" => self.make(Move::Set(mark()?))?,
            "note" => self.make(Move::Note(mark()?))?,
            "clear" => self.make(Move::Clear(command.argument(0)?))?,
            "notes" => self.make(Move::FillNotes)?,
            "restart" => self.make(Move::Restart)?,
            "undo" => self.change(Game::undo)?,
            "redo" => self.change(Game::redo)?,
            "check" => return Ok(self.check()),
            "hint" => return Ok(self.hint()),
            "apply" => {
                let proof = self.hint.as_ref().and_then(ShownHint::proof).cloned();
                let (_, deduction) =
                    proof.ok_or_else(|| Error::new("no hint has been proved yet"))?;
                self.change(|game| game.follow(&deduction))?;
                self.hand = self.fresh.map_or(self.hand, Hand::Cell);
            }
            "watch" => return Ok(self.watch()),
            "new" => {
                let level =
                    command.rest().ok().map(|word| choice("level", word).map_err(Error::new));
                self.begin(generate(Some(level.unwrap_or(Ok(self.level))?), None)?);
            }
            "load" => self.begin(game_of(&Collection::open(command.rest()?)?.get(1)?)?),
            "read" => self.begin(game_of(&Collection::from_text(command.verbatim)?.get(1)?)?),
            "games" => return Ok(Outcome::look().saying(self.list_games())),
            "resume" => {
                let number = command.argument(0)?;
                self.save();
                let saves = self.saves.clone().ok_or_else(|| command.unknown())?;
                let game = saves.borrow_mut().resume(number)?;
                *self = Self { guide: self.guide, ..Self::of(game, Some(saves)) };
            }
            "pause" => self.save(),
            "play" => {}
            "pick" if command.rest()? == "none" => (self.hand, self.hint) = (Hand::Empty, None),
            "pick" if command.rest()?.len() == 1 => self.pick_digit(command.argument(0)?)?,
            "pick" => self.pick_cell(command.argument(0)?)?,
            "select" => self.hand = Hand::Cell(command.argument(0)?),
            "pencil" => self.pencil ^= true,
            "guide" => {
                // With a cell selected, the digit picked for help would be written into it.
                self.guide ^= true;
                self.hand =
                    self.chosen_digit().filter(|_| self.guide).map_or(Hand::Empty, Hand::Digit);
            }
            "copy" => return Ok(Outcome::copy(self.game.sheet().grid)),
            _ => return Err(command.unknown()),
        }
        Ok(Outcome::edit())
    }

    fn change(&mut self, change: impl FnOnce(&mut Game) -> Result<(), Refusal>) -> Result {
        let before = self.game.sheet().grid;
        change(&mut self.game).map_err(Error::new)?;
        self.fresh = self.game.sheet().grid.differences(&before).single();
        (self.checked, self.hint) = (false, None);
        self.save();
        Ok(())
    }

    fn make(&mut self, action: Move) -> Result {
        self.change(|game| game.make(action))
    }

    fn begin(&mut self, game: Game) {
        self.save();
        self.saves.as_ref().inspect(|saves| _ = saves.borrow_mut().save_another(&game));
        *self = Self { guide: self.guide, ..Self::of(game, self.saves.take()) };
    }

    /// Writes or pencils `digit` in `cell`, or takes it out again if it is there.
    fn put(&mut self, cell: Cell, digit: Digit) -> Result {
        self.make(match Candidate::new(cell, digit) {
            mark if self.pencil => Move::Note(mark),
            _ if self.game.sheet().grid[cell] == Some(digit) => Move::Clear(cell),
            mark => Move::Set(mark),
        })
    }

    fn pick_digit(&mut self, digit: Digit) -> Result {
        match self.hand {
            Hand::Cell(cell) if self.game.givens()[cell].is_none() => return self.put(cell, digit),
            Hand::Digit(held) if held == digit => self.hand = Hand::Empty,
            _ => self.hand = Hand::Digit(digit),
        }
        Ok(())
    }

    fn pick_cell(&mut self, cell: Cell) -> Result {
        match (self.hand, self.game.givens()[cell]) {
            (Hand::Digit(digit), None) => return self.put(cell, digit),
            (Hand::Digit(_), Some(given)) => self.hand = Hand::Digit(given),
            (Hand::Cell(held), _) if held == cell => self.hand = Hand::Empty,
            _ => self.hand = Hand::Cell(cell),
        }
        Ok(())
    }

    fn check(&mut self) -> Outcome {
        (self.checked, self.hint) = (true, None);
        Outcome::edit().saying(self.check_result())
    }

    pub(super) fn check_result(&self) -> String {
        let (entered, wrong) = (self.game.entered().len(), self.game.wrong());
        match wrong.len() {
            0 if entered == 0 => "Nothing has been entered yet.".into(),
            0 => format!("Everything entered is right: {entered} of {entered}."),
            count => format!(
                "{} right and {count} wrong: {}.",
                entered - count,
                words::and(wrong.iter())
            ),
        }
    }

    fn hint(&mut self) -> Outcome {
        let first = || self.game.hint().map(|hint| ShownHint { hint, stage: Stage::Where });
        (self.hint, self.checked) = (self.hint.clone().map(ShownHint::more).or_else(first), false);
        Outcome::edit()
            .saying(self.hint.as_ref().map_or("The puzzle is solved.".into(), ShownHint::text))
    }

    fn watch(&mut self) -> Outcome {
        self.save();
        let wrong = !self.game.wrong().is_empty();
        let outcome = Outcome::open(Sudoku::watching(self.game.sound_puzzle(), "your game"));
        outcome.warning(wrong.then(|| {
            "the solver starts without your wrong digits; your game is as you left it".into()
        }))
    }

    fn list_games(&self) -> String {
        let line = |(number, game): &(u32, Game)| {
            format!("{number}: {} {}", notes::summary(game), game.givens())
        };
        let lines: Vec<_> = self
            .saves
            .iter()
            .flat_map(|saves| saves.borrow().shelf.iter().map(line).collect::<Vec<_>>())
            .collect();
        if lines.is_empty() {
            "No unfinished game has been put aside.".into()
        } else {
            lines.join("\n")
        }
    }

    pub(super) fn respond(&self, input: &Input) -> Response {
        let selected = if let Hand::Cell(cell) = self.hand { Some(cell) } else { None };
        let lower =
            if let Input::Char(symbol) = input { Some(symbol.to_ascii_lowercase()) } else { None };
        Response::Run(match (input, lower) {
            (Input::Paste(text), _) => format!("read {text}"),
            (Input::Drop(path), _) => format!("load {path}"),
            (_, Some('p' | ' ')) => if self.paused { "play" } else { "pause" }.into(),
            (_, Some('0'..='9')) | (Input::Key(Key::Backspace | Key::Delete), _)
                if self.paused || self.game.is_solved() =>
            {
                return Response::Handled;
            }
            // A key that is pressed twice, or held, must not take its digit out again.
            (_, Some(digit @ '1'..='9'))
                if !self.pencil
                    && self.chosen_digit() == Digit::from_char(digit)
                    && selected.is_some() =>
            {
                return Response::Handled;
            }
            (_, Some(digit @ '1'..='9')) => format!("pick {digit}"),
            (_, Some('0' | '.')) | (Input::Key(Key::Backspace | Key::Delete), _)
                if let Some(cell) = selected =>
            {
                format!("clear {cell}")
            }
            (_, Some('n')) => "pencil".into(),
            (_, Some('a')) => "notes".into(),
            (_, Some('m')) => "guide".into(),
            (_, Some('c')) => "check".into(),
            (_, Some('h')) => "hint".into(),
            (_, Some('w')) => "watch".into(),
            (_, Some('y')) | (Input::Key(Key::Redo), _) => "redo".into(),
            (Input::Key(Key::Copy), _) => "copy".into(),
            (Input::Key(Key::Enter), _)
                if self.hint.as_ref().is_some_and(|hint| hint.proof().is_some()) =>
            {
                "apply".into()
            }
            (Input::Key(Key::Escape), _) if self.hand != Hand::Empty || self.hint.is_some() => {
                "pick none".into()
            }
            (&Input::Key(key), _)
                if let Some(next) = arrow_from(selected.unwrap_or(Cell::from_index(0)), key) =>
            {
                format!("select {}", selected.map_or(Cell::from_index(0), |_| next))
            }
            _ => return Response::Ignored,
        })
    }
}
