//! The game's commands.

use kineograph::{Error, Outcome, Result};

use super::hint::{ShownHint, Stage};
use super::saves::Saves;
use super::{Hand, SudokuPlay, game_of, generate, panel};
use crate::sudoku::game::{Colour, Game, Hint, Move, Refusal, Spot, Standing};
use crate::sudoku::logic::{Candidate, Level, Repertoire, words};
use crate::sudoku::scenes::staged::{Goal, Offers};
use crate::sudoku::scenes::{Sudoku, paper};
use crate::sudoku::source::Collection;
use crate::sudoku::{Cell, Digit, Grid};

kineograph::commands! {
    #[derive(PartialEq)]
    pub enum Order {
        /// enter a digit
        "set" => Set(cell: Cell = word("r1c2"), digit: Digit = word("5")),
        /// erase a digit, or a cell's pencil marks
        "clear" => Clear(cell: Cell = word("r1c2")),
        /// add or remove a pencil mark
        "note" => Note(cell: Cell = word("r1c2"), digit: Digit = word("5")),
        /// pencil in every candidate
        "notes" => Notes,
        /// take a move back
        "undo" => Undo,
        /// make it again
        "redo" => Redo,
        /// go back to the givens
        "restart" => Restart,
        /// mark the entered digits right or wrong
        "check" => Check,
        /// where to look; again, which technique; again, why
        "hint" => Hint,
        /// do what the hint has proved, or repair the pencil marks
        "apply" => Apply,
        /// go through the proof on screen, a stage at a time
        "stage" => Stage(goal: Goal = word("N|next|previous|summary")),
        /// list every technique that applies here, or close that list
        "all-steps" => AllSteps,
        /// show one of those techniques here, in its first way or its Nth
        "show" => Show(name: String = word("TECHNIQUE"), number: Option<usize> = optional("N")),
        /// start a puzzle at the point where that technique is next
        "practise" => Practise(name: String = word("TECHNIQUE"), seed: Option<u64> = optional("SEED")),
        /// watch the solver finish from here
        "watch" => Watch,
        /// start another game
        "new" => New(level: Option<Level> = optional("easy|medium|hard|expert|extreme")),
        /// play a built-in puzzle, a file, or the puzzle itself
        "load" => Load(puzzle: String = rest("PUZZLE")),
        /// play the puzzle in a text, as pasting does
        "read" => Read(text: String = verbatim("TEXT")),
        /// list the unfinished games that were put aside
        "games" => Games,
        /// go back to one of those
        "resume" => Resume(number: u32 = word("N")),
        /// delete one of those
        "delete" => Delete(number: u32 = word("N")),
        /// bring back the game that was deleted last
        "undelete" => Undelete,
        /// stop the clock and hide the board
        "pause" => Pause,
        /// start the clock again
        "play" => Play,
        /// as a click on a cell, or on a digit
        "pick" => Pick(what: Hand = word("r1c2|5|none")),
        /// select one cell, or several
        "select" => Select(cells: Vec<Cell> = words("r1c2")),
        /// let each click add a cell to the selection, or stop
        "several" => Several,
        /// add a pencil mark to the selected cells, or remove it from all
        "mark" => Mark(digit: Digit = word("5")),
        /// erase the selected cells
        "erase" => Erase,
        /// offer the colours, or put them away
        "colors" => Colours,
        /// colour the selected cells; with none, take the colour in hand
        "color" => Colour(colour: Colour = word("blue|yellow|green|purple")),
        /// colour a cell or a candidate, or take that colour off again
        "paint" => Paint(spot: Spot = word("r1c2|r1c2:5"), colour: Colour = word("blue|yellow|green|purple")),
        /// take all colours off
        "wipe" => Wipe,
        /// switch between digits and pencil marks
        "pencil" => Pencil,
        /// mark where the chosen digit can go, or stop
        "guide" => Guide,
        /// copy the grid
        "copy" => Copy,
        /// save the puzzle and its solution as a PDF to print
        "print" => Print,
    }
}

fn no_saves() -> Error {
    Error::new("a game in a lesson keeps no saves")
}

impl SudokuPlay {
    pub(super) fn obey(&mut self, order: Order) -> Result<Outcome> {
        match order {
            Order::Games => return Ok(Outcome::look().saying(self.list_games())),
            Order::Copy => return Ok(Outcome::copy(self.game.sheet().grid)),
            Order::Print => return Ok(paper::print(*self.game.givens())),
            Order::Watch => return Ok(self.watch()),
            _ => {}
        }
        self.fresh = None;
        self.paused = order == Order::Pause;
        let had_found = self.standing == Some(Standing::Found);
        match order {
            Order::Set(cell, digit) => self.make(Move::Set(Candidate::new(cell, digit)))?,
            Order::Note(cell, digit) => self.make(Move::Note(Candidate::new(cell, digit)))?,
            Order::Clear(cell) => self.make(Move::Clear(cell))?,
            Order::Notes => self.make(Move::FillNotes)?,
            Order::Restart => self.make(Move::Restart)?,
            Order::Undo => self.change(Game::undo)?,
            Order::Redo => self.change(Game::redo)?,
            Order::Check => return Ok(self.check()),
            Order::Hint => return Ok(self.hint()),
            Order::Apply => self.apply()?,
            Order::New(level) => {
                self.begin(game_of(&generate(level.or(Some(self.level)), None))?, true)
            }
            Order::Load(puzzle) => self.play(&Collection::open(&puzzle)?.get(1)?, false)?,
            Order::Read(text) => self.play(&Collection::from_text(&text)?.get(1)?, false)?,
            Order::Resume(number) => {
                self.resume(self.with_saves(|it| it.numbered(number)).ok_or_else(no_saves)??)
            }
            Order::Delete(number) => self.delete(number)?,
            Order::Undelete => {
                self.with_saves(Saves::undelete).ok_or_else(no_saves)??;
                self.notice = Some("The game is back under Games.".into());
            }
            Order::Pause => self.save_clock(),
            Order::Pick(Hand::Empty) => {
                self.hand = Hand::Empty;
                (self.hint, self.offers, self.search, self.brush) = (None, None, None, None);
            }
            Order::Pick(Hand::Digit(digit)) => self.pick_digit(digit)?,
            Order::Pick(Hand::Cell(cell)) => self.pick_cell(cell)?,
            Order::Select(cells) => self.select(&cells),
            Order::Several => (self.several, self.brush) = (!self.several, None),
            Order::Mark(digit) => self.pencil_in(digit)?,
            Order::Erase => self.erase_selection()?,
            Order::Colours => (self.palette, self.brush) = (!self.palette, None),
            Order::Colour(colour) => self.pick_colour(colour)?,
            Order::Paint(spot, colour) => self.paint(&[spot], colour)?,
            Order::Wipe => self.make(Move::Wipe)?,
            Order::Stage(goal) => return self.go_to_stage(goal),
            Order::AllSteps => return self.toggle_offers(),
            Order::Show(name, number) => return self.show_offer(&name, number.unwrap_or(1)),
            Order::Practise(name, seed) => return self.practise(&name, seed),
            Order::Pencil => self.pencil = !self.pencil,
            Order::Guide => self.toggle_guide(),
            Order::Play | Order::Games | Order::Copy | Order::Print | Order::Watch => {}
        }
        match self.practice_news() {
            Some(news) if self.standing == Some(Standing::Found) && !had_found => {
                Ok(Outcome::edit().saying(news))
            }
            _ => Ok(Outcome::edit()),
        }
    }

    fn delete(&mut self, number: u32) -> Result {
        self.with_saves(|saves| saves.delete(number)).ok_or_else(no_saves)??;
        self.hint = None;
        self.notice = Some(format!("Game {number} is deleted. Games can still bring it back."));
        Ok(())
    }

    fn apply(&mut self) -> Result {
        if let Some(cells) = self.hint.as_ref().and_then(ShownHint::repairable) {
            return self.change(|game| game.repair_notes(cells));
        }
        let Some((_, deduction)) = self.hint.as_ref().and_then(ShownHint::proof).cloned() else {
            return Err(Error::new("no hint has been proved yet"));
        };
        self.change(|game| game.follow(&deduction))?;
        if let Some(cell) = self.fresh {
            self.select(&[cell]);
        }
        Ok(())
    }

    fn toggle_guide(&mut self) {
        self.guide = !self.guide;
        // With a cell selected, the digit picked for help would be written into it.
        self.hand = match self.chosen_digit() {
            Some(digit) if self.guide => Hand::Digit(digit),
            _ => Hand::Empty,
        };
    }

    pub(super) fn change(
        &mut self,
        change: impl FnOnce(&mut Game) -> Result<(), Refusal>,
    ) -> Result {
        if self.game.is_solved() && !self.unseen.is_empty() {
            let warning = "this game has been finished in another window";
            self.with_saves(|saves| saves.warnings.push(warning.into()));
            return Ok(());
        }
        let before = self.game.sheet().grid;
        change(&mut self.game).map_err(Error::new)?;
        self.after_a_move(&before);
        self.save();
        Ok(())
    }

    /// Drops what was said about the board as it was `before`.
    pub(super) fn after_a_move(&mut self, before: &Grid) {
        self.fresh = self.game.sheet().grid.differences(before).single();
        self.standing = self.game.standing();
        self.checked = false;
        self.hint = None;
        self.offers = None;
        self.notice = None;
        self.resumed = false;
    }

    pub(super) fn make(&mut self, action: Move) -> Result {
        self.change(|game| game.make(action))
    }

    fn check(&mut self) -> Outcome {
        self.checked = true;
        self.hint = None;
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
        self.checked = false;
        self.hint = match self.hint.take() {
            Some(shown) => Some(shown.more()),
            None => self.game.hint(self.sought()).map(|hint| ShownHint::at(hint, Stage::Where)),
        };
        self.note_what_is_shown();
        let text = self.hint.as_ref().map_or("The puzzle is solved.".into(), ShownHint::text);
        Outcome::edit().saying(text)
    }

    fn go_to_stage(&mut self, goal: Goal) -> Result<Outcome> {
        let no_proof = || Error::new("no hint has been proved yet");
        let hint = self.hint.as_mut().ok_or_else(no_proof)?;
        hint.line = hint.shown().ok_or_else(no_proof)?.go(goal)?;
        Ok(Outcome::edit().saying(hint.text()))
    }

    fn offers(&self) -> Result<Offers> {
        let mistake = |_| Error::new("there is a mistake on the board; a hint shows where");
        Ok(Offers::at(self.game.position().map_err(mistake)?, Repertoire::All))
    }

    fn toggle_offers(&mut self) -> Result<Outcome> {
        self.hint = None;
        let text = match self.offers.take() {
            Some(_) => "The list is closed.".to_owned(),
            None => self.offers.insert(self.offers()?).list(),
        };
        Ok(Outcome::edit().saying(text))
    }

    fn show_offer(&mut self, name: &str, number: usize) -> Result<Outcome> {
        let offers = self.offers.take().map_or_else(|| self.offers(), Ok)?;
        let step = Hint::Step(Box::new((offers.position.clone(), offers.instance(name, number)?)));
        self.offers = Some(offers);
        let text = self.hint.insert(ShownHint::at(step, Stage::Why)).text();
        self.note_what_is_shown();
        Ok(Outcome::edit().saying(text))
    }

    fn watch(&mut self) -> Outcome {
        self.save_clock();
        let outcome = Outcome::open(Sudoku::watching(self.game.sound_puzzle(), "your game"));
        if self.game.wrong().is_empty() {
            return outcome;
        }
        outcome.warning("the solver starts without your wrong digits; your game is as you left it")
    }

    fn list_games(&self) -> String {
        let mut lines = Vec::new();
        self.with_saves(|saves| {
            saves.look_around();
            for (other, level) in &saves.others {
                let (summary, givens) = (panel::summary(other, *level), other.game.givens());
                lines.push(format!("{}: {summary} {givens}", other.number));
            }
        });
        if lines.is_empty() {
            return "No unfinished game has been put aside.".into();
        }
        lines.join("\n")
    }
}
