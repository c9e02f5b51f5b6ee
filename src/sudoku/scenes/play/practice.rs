//! Practice: a fresh puzzle, played on to where a chosen technique is next.

use kineograph::Seed;
use kineograph::{Error, Outcome, Result, grouped};

use super::SudokuPlay;
use super::hint::ShownHint;
use crate::sudoku::builtin;
use crate::sudoku::game::{Drill, Game, Standing};
use crate::sudoku::generate::{Exercise, Practice, Recipe, Symmetry};
use crate::sudoku::logic::{Technique, words};

/// The search ends after this many puzzles or, in a window, after this many seconds.
const MOST_PUZZLES: u64 = 20_000;
const MOST_SECONDS: f64 = 10.0;
/// About a frame's worth of work.
const PUZZLES_A_FRAME: usize = 20;

#[derive(Clone)]
pub struct Search {
    practice: Practice,
    seconds: f64,
}

impl Search {
    pub fn describe(&self) -> String {
        let Practice { technique, tried, .. } = self.practice;
        format!(
            "Looking for a puzzle that needs {technique}, for up to {MOST_SECONDS} seconds: {} tried.",
            grouped(tried)
        )
    }
}

impl SudokuPlay {
    /// In a window the search goes on between frames. Elsewhere the answer is waited for.
    pub(super) fn practise(&mut self, name: &str, seed: Option<u64>) -> Result<Outcome> {
        let recipe = Recipe { symmetry: Symmetry::Rotate180, ..Recipe::default() };
        let seed = seed.unwrap_or_else(|| Seed::fresh().0);
        let practice = Practice::new(recipe, Technique::named(name)?, seed, 0);
        self.search = Some(Search { practice, seconds: 0.0 });
        self.hint = None;
        while self.search.is_some() && !self.seen.get().is_live {
            kineograph::check_time_budget().map_err(Error::new)?;
            self.search_on(0.0)?;
        }
        let said = self
            .search
            .as_ref()
            .map(Search::describe)
            .or(self.notice.clone())
            .or(self.practice_news());
        Ok(Outcome::edit().saying(said.unwrap_or_default()))
    }

    /// Tries some more puzzles, after `seconds` have passed. At the end it begins the game.
    pub(super) fn search_on(&mut self, seconds: f64) -> Result {
        let Some(search) = &mut self.search else { return Ok(()) };
        search.seconds += seconds;
        let found = (0..PUZZLES_A_FRAME).find_map(|_| search.practice.try_another());
        let Practice { technique, tried, .. } = search.practice;
        if found.is_none() && tried < MOST_PUZZLES && search.seconds < MOST_SECONDS {
            return Ok(());
        }
        self.search = None;
        let notice = found.is_none().then(|| {
            format!("No new puzzle of the {} tried needs {technique}, so here is the built-in one, where it is next.", grouped(tried))
        });
        let built_in = || Exercise::within(builtin::find(technique.name())?.givens, technique);
        let exercise =
            found.or_else(built_in).ok_or_else(|| Error::new("no such puzzle was found"))?;
        let mut game = Game::new(exercise.givens).map_err(Error::new)?;
        game.advance_to(&exercise.position).map_err(Error::new)?;
        game.drill = Some(Drill::new(technique, false));
        self.begin(game, true);
        self.notice = notice;
        Ok(())
    }

    /// The technique that the player is looking for, which hints then prefer.
    pub(super) fn sought(&self) -> Option<Technique> {
        let is_looking = matches!(self.standing?, Standing::Looking | Standing::Begun { .. });
        self.game.drill.as_ref().filter(|_| is_looking).map(|drill| drill.technique)
    }

    /// A technique whose proof has been on screen is not one that the player has found.
    pub(super) fn note_what_is_shown(&mut self) {
        let shown = self.hint.as_ref().and_then(ShownHint::proof).map(|(_, step)| step.technique);
        if shown.is_some()
            && shown == self.sought()
            && let Some(drill) = &mut self.game.drill
        {
            drill.was_shown = true;
            if !self.for_export {
                self.save();
            }
        }
    }

    /// How the practice stands, until play has gone on from it.
    pub(super) fn practice_news(&self) -> Option<String> {
        let drill = self.game.drill.as_ref()?;
        let title = drill.technique.title();
        Some(match self.standing? {
            Standing::Before => {
                "That took back the way to the practice position. Redo returns there.".into()
            }
            Standing::Looking if self.game.history().count() > 1 => {
                format!("Practice: {title}. Not found yet: look again, or ask for a hint.")
            }
            Standing::Looking => format!(
                "Practice: {title}. It is the next step here. Enter its digit, or rub out its marks with Pencil."
            ),
            Standing::Begun { left } => {
                format!("Right so far. {title} rules out {} here.", words::count(left, "more mark"))
            }
            Standing::Found if drill.was_shown => {
                format!("That was it: {title}. Play on, or try another without the hint.")
            }
            Standing::Found => format!("You found it: {title}. Play on, or try another."),
            Standing::Past => return None,
        })
    }
}
