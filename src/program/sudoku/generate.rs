//! `kineograph generate`: new puzzles, each with one solution.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::{LazyLock, OnceLock};
use std::time::Instant;

use clap::{Arg, ArgMatches, Command, value_parser};
use kineograph::internals::sudoku::{Grid, Level, Method, Practice, Recipe, Symmetry, Technique};
use kineograph::internals::{Tool, option};
use kineograph::{Error, Result, Seed};

use super::arguments::{self, one_of};
use super::batch::Batch;

pub const TOOL: Tool = Tool { command, run };

const ABOUT: &str = "Make puzzles that have exactly one solution";
const DETAILS: &str = "The same seed and options give the same puzzles on any machine, with any \
    number of threads. A larger count only adds puzzles at the end. Some techniques are rare: if \
    --needs finds no puzzle within its time limit, it stops there and says so, with status 1.";
const EXAMPLES: &str = "Examples:
  kineograph generate --level hard --symmetry rotate180 --format grid
  kineograph generate --seed 7 --count 1000 > puzzles.txt
  kineograph generate --needs sue-de-coq | kineograph explain -";

/// The seconds that `--needs` has for each puzzle, unless `--time-limit` says otherwise.
const TIME_LIMIT: u64 = 10;
static NEEDABLE: LazyLock<Vec<Technique>> = LazyLock::new(|| Technique::logical().collect());

/// The options that choose the puzzles.
pub fn options() -> [Arg; 7] {
    [
        option("seed", "N", "Any whole number of 64 bits, as 42 or 0x2A [default: a fresh one]")
            .value_parser(value_parser!(Seed)),
        option("count", "N", "How many puzzles to make [default: 1]")
            .value_parser(value_parser!(u64)),
        option("method", "METHOD", "How the clues are chosen [default: dig]").value_parser(one_of(
            &Method::ALL,
            Method::name,
            Method::description,
        )),
        option("symmetry", "SYMMETRY", "The pattern that the clues keep [default: none]")
            .value_parser(one_of(&Symmetry::ALL, Symmetry::name, Symmetry::description)),
        option("level", "LEVEL", "Only puzzles of this level, as `grade` judges it [default: any]")
            .value_parser(one_of(&Level::ALL, Level::name, Level::description)),
        option("needs", "TECHNIQUE", "Only puzzles whose `explain` uses this technique")
            .value_parser(one_of(&NEEDABLE, Technique::name, Technique::description)),
        option("time-limit", "SECONDS", "How long --needs looks for each puzzle [default: 10]")
            .value_parser(value_parser!(u64).range(1..))
            .requires("needs"),
    ]
}

fn command() -> Command {
    let output = [arguments::format("The layout of each puzzle"), Batch::argument()];
    arguments::tool("generate", ABOUT, DETAILS).args(options()).args(output).after_help(EXAMPLES)
}

fn run(matches: &ArgMatches) -> Result<ExitCode> {
    let (maker, format) = (Maker::of(matches)?, arguments::format_of(matches));
    let indices = (0..maker.count).take_while(|_| maker.status().is_ok());
    let status = Batch::of(matches).run(indices, Some(maker.count), |index, text| {
        let Ok(puzzle) = maker.make(index) else { return false };
        if index > 0 {
            text.extend(format.gap().bytes());
        }
        text.extend(format.write(&puzzle.into()).bytes());
        true
    })?;
    maker.status().map(|()| status)
}

/// Makes the puzzles that the options ask for, on any thread.
pub struct Maker {
    pub count: u64,
    recipe: Recipe,
    seed: u64,
    /// The technique of `--needs`, and the seconds that each search for it has.
    needs: Option<(Technique, u64)>,
    /// The first search to run out of time ends them all.
    failure: OnceLock<Error>,
}

impl Maker {
    pub fn of(matches: &ArgMatches) -> Result<Self> {
        let recipe = Recipe {
            method: matches.get_one("method").copied().unwrap_or_default(),
            symmetry: matches.get_one("symmetry").copied().unwrap_or_default(),
            level: matches.get_one("level").copied(),
        };
        let technique = matches.get_one::<Technique>("needs").copied();
        if let Some((level, technique)) = recipe.level.zip(technique)
            && level < technique.first_used_at()
        {
            let needed = technique.first_used_at();
            return Err(Error::new(format!(
                "no {level} puzzle uses {technique}, which is {needed}"
            )));
        }
        let seconds = matches.get_one("time-limit").copied().unwrap_or(TIME_LIMIT);
        Ok(Self {
            count: matches.get_one("count").copied().unwrap_or(1),
            recipe,
            seed: matches.get_one("seed").map_or_else(announce_fresh_seed, |&Seed(seed)| seed),
            needs: technique.map(|technique| (technique, seconds)),
            failure: OnceLock::new(),
        })
    }

    pub fn make(&self, index: u64) -> Result<Grid> {
        let Some((technique, seconds)) = self.needs else {
            return Ok(self.recipe.puzzle(self.seed, index));
        };
        let mut practice = Practice::new(self.recipe, technique, self.seed, index);
        let start = Instant::now();
        loop {
            self.status()?;
            if let Some(exercise) = practice.try_another() {
                return Ok(exercise.givens);
            }
            if start.elapsed().as_secs() >= seconds {
                let advice = format!("raise --time-limit, or take the built-in puzzle {technique}");
                self.failure.get_or_init(|| {
                    Error::new(format!("{}; {advice}", practice.too_rare(seconds)))
                });
            }
        }
    }

    fn status(&self) -> Result {
        self.failure.get().cloned().map_or(Ok(()), Err)
    }
}

fn announce_fresh_seed() -> u64 {
    // The standard library keys each hasher from the system's randomness. Twelve digits are few
    // enough to retype, and enough that a script's runs do not repeat.
    let seed = RandomState::new().hash_one(()) % 1_000_000_000_000;
    if io::stderr().is_terminal() {
        // The note is a courtesy, and its loss no reason to make no puzzles.
        let _ = writeln!(io::stderr(), "seed {seed}");
    }
    seed
}
