//! Practise: a fresh puzzle, played on to where a chosen technique is next.

use kineograph::random::Seed;
use kineograph::{Error, Outcome, Result};

use super::SudokuPlay;
use crate::sudoku::builtin;
use crate::sudoku::game::Game;
use crate::sudoku::generate::{Exercise, Practice, Recipe, Symmetry};
use crate::sudoku::logic::Technique;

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
            "Looking for a puzzle that needs {technique}, for up to {MOST_SECONDS} seconds: {tried} tried."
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
        let said = self.search.as_ref().map(Search::describe).or(self.notice.clone());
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
        let notice = match found {
            Some(_) => format!(
                "Practice: {}. It is the next step here: find it, or ask for a hint.",
                technique.title()
            ),
            None => format!(
                "None of {tried} new puzzles needs {technique}, so here is the built-in one, where it is next."
            ),
        };
        let built_in = || Exercise::within(builtin::find(technique.name())?.givens, technique);
        let exercise =
            found.or_else(built_in).ok_or_else(|| Error::new("no such puzzle was found"))?;
        let mut game = Game::new(exercise.givens).map_err(Error::new)?;
        game.advance_to(&exercise.position).map_err(Error::new)?;
        self.begin(game, true);
        self.practising = Some(technique);
        self.is_practice = true;
        self.notice = Some(notice);
        Ok(())
    }
}
