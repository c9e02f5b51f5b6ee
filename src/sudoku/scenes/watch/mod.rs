//! The scene in which a puzzle is entered and its solving watched.

mod commands;
mod entry;
mod keys;
mod panel;
mod race;
mod reading;
mod stage;
mod step_list;
mod tree;

use std::rc::Rc;

use kineograph::{Canvas, Command, Error, Flag, Frame, Help, Input, Options, Outcome, Panel};
use kineograph::{Code, Sight};
use kineograph::{Progress, Rect, Report, Response, Result, Scene, Size, Stage, View};

use super::BARE_SIZE;
use super::difficulty::Difficulty;
use super::staged;
use crate::sudoku::format::Format;
use crate::sudoku::logic::Technique;
use crate::sudoku::methods::{self, Action, Event, Method, Run, Status};
use crate::sudoku::solver::{Verdict, verdict};
use crate::sudoku::source::Collection;
use crate::sudoku::{Cell, Grid, Puzzle, builtin};
use commands::Order;
use entry::Cursor;
use race::Race;
use reading::Reading;
use step_list::StepList;

const USUAL_PUZZLE: &str = "recursive";
/// How long a search's guess, dead end or undoing stays on screen.
const TURNING_POINT_SECONDS: f64 = 2.4;

/// The scene that animates the Sudoku solvers.
#[derive(Clone)]
pub struct Sudoku {
    setup: Rc<Setup>,
    /// One, or those that race.
    runs: Vec<Run>,
    /// There is one while the board is being entered.
    cursor: Option<Cursor>,
    /// For the user, until the player takes it.
    warning: View<Option<String>>,
}

/// What stays the same all along a run.
struct Setup {
    puzzle: Puzzle,
    verdict: Verdict,
    origin: Origin,
    /// Only a puzzle with one solution has one.
    difficulty: Option<Difficulty>,
    steps: View<StepList>,
    reading: View<Reading>,
    obstacles: View<race::Obstacles>,
}

/// Where the puzzle came from.
#[derive(Clone)]
struct Origin {
    name: String,
    /// The collection, and the puzzle's number in it.
    page: Option<(Collection, usize)>,
    /// The puzzle as it came, while a method goes on from where another got stuck.
    whole: Option<Puzzle>,
}

impl Origin {
    fn named(name: &str) -> Self {
        Self { name: name.to_owned(), page: None, whole: None }
    }

    /// The technique that this built-in puzzle was made to show.
    fn technique(&self) -> Option<Technique> {
        Technique::logical().find(|technique| technique.name() == self.name)
    }
}

impl Sudoku {
    fn of(puzzle: Puzzle, origin: Origin, methods: &[Method]) -> Self {
        let runs = methods.iter().map(|&method| Run::new(method, &puzzle)).collect();
        let verdict = verdict(&puzzle);
        let setup = Setup {
            difficulty: matches!(verdict, Verdict::Unique(_)).then(|| Difficulty::of(&puzzle)),
            steps: View::new(StepList::new(&puzzle)),
            reading: View::default(),
            obstacles: View::default(),
            puzzle,
            verdict,
            origin,
        };
        Self { setup: Rc::new(setup), runs, cursor: None, warning: View::default() }
    }

    /// The `logic` method on a puzzle that another scene hands over.
    pub(super) fn watching(puzzle: Puzzle, name: &str) -> Self {
        Self::of(puzzle, Origin::named(name), &[Method::Logic])
    }

    /// A puzzle whose givens clash is taken too, so that it can be corrected.
    fn of_any_page(collection: Collection, index: usize, methods: &[Method]) -> Result<Self> {
        let (puzzle, named) = (collection.get(index)?, Origin::named(collection.label()));
        Ok(Self::of(puzzle, Origin { page: Some((collection, index)), ..named }, methods))
    }

    fn of_page(collection: Collection, index: usize, methods: &[Method]) -> Result<Self> {
        let scene = Self::of_any_page(collection, index, methods)?;
        scene.refuse_a_clash()?;
        Ok(scene)
    }

    fn refuse_a_clash(&self) -> Result {
        match self.setup.puzzle.grid().clash() {
            Some(clash) => {
                Err(Error::new(format!("{}: the givens clash: {clash}", self.setup.origin.name)))
            }
            None => Ok(()),
        }
    }

    fn methods(&self) -> Vec<Method> {
        self.runs.iter().map(Run::method).collect()
    }

    /// Once only searches are left, a race gathers speed, or it could take days.
    fn race_pace(&self) -> f64 {
        const STEADY_PACE: f64 = 12.0;
        const STEADY_STEPS: u64 = 200;
        let running = || self.runs.iter().filter(|run| run.status() == Status::Running);
        if !running().all(|run| run.method().guesses()) {
            return STEADY_PACE;
        }
        let steps = running().map(Run::steps).max().unwrap_or(0);
        (steps.saturating_sub(STEADY_STEPS) as f64 / 1.5).max(STEADY_PACE)
    }

    fn is_doubtful(&self) -> bool {
        !matches!(self.setup.verdict, Verdict::Unique(_))
    }
}

impl Scene for Sudoku {
    const NAME: &'static str = "sudoku";
    const TITLE: &'static str = "Sudoku solver";
    const WATCH: &'static str =
        "Candidates vanish and cells fill, each for a reason that you can pause and read.";
    const OPTIONS: &'static [Flag] = &[
        Flag::value(
            "puzzle",
            "PUZZLE",
            "A built-in puzzle's name, a file, - for standard input, or the puzzle itself \
             [default: recursive]",
        )
        .instead_of(&["index"])
        .without_control(),
        Flag::value("index", "N", "Which puzzle of a collection, from 1").without_control(),
        Flag::value(
            "method",
            "METHOD",
            "backtracking, elimination, observer, singles or logic \
             [default: backtracking, or logic for a technique's puzzle]",
        )
        .instead_of(&["race"])
        .without_control(),
        Flag::value("race", "A,B,…", "Run two to four methods side by side")
            .instead_of(&["method"])
            .without_control(),
        Flag::switch("edit", "Start by entering the board: an empty one, or --puzzle")
            .without_control(),
    ];
    const COMMANDS: &'static [Help] = Order::HELP;
    const KEYS: &'static [Help] = keys::KEYS;
    const SIGHTS: &'static [Sight] = &[
        Sight::new("A guess goes wrong", "--step 81 --until end --code"),
        Sight::new("A chain, link by link", "--do 'technique xy-chain'"),
        Sight::new("A net, stage by stage", "--do 'technique forcing-net' --do 'stage 4'"),
        Sight::new("A cascade", "--puzzle observer --method observer --step 380 --until end"),
        Sight::new(
            "A race of four",
            "--race backtracking,elimination,observer,singles --until end --speed 2",
        ),
        Sight::new("844,139 guesses", "--puzzle anti_brute_force --until end --speed 100000"),
    ];

    fn new(options: &Options) -> Result<Self> {
        let (method, race) = (options.get::<Method>("method")?, options.get::<Race>("race")?);
        let index = options.get("index")?.unwrap_or(1);
        let argument = options.text("puzzle").unwrap_or(USUAL_PUZZLE);
        let shows_technique =
            builtin::find(argument).is_some_and(|it| Origin::named(it.name).technique().is_some());
        let methods = match (race, method) {
            (Some(Race(methods)), _) => methods,
            (None, Some(method)) => vec![method],
            (None, None) if shows_technique => vec![Method::Logic],
            (None, None) => vec![Method::Backtracking],
        };
        let mut scene = Self::of_any_page(Collection::open(argument)?, index, &methods)?;
        if options.has("edit") {
            let blank = !options.has("puzzle");
            scene.enter(blank.then_some(Grid::EMPTY), Cell::FIRST);
        } else {
            scene.refuse_a_clash()?;
        }
        if options.has("method") && options.has("race") {
            scene.warning =
                View::new(Some("--race names its own methods, so --method is left out".into()));
        }
        Ok(scene)
    }

    fn step(&mut self) {
        self.cursor = None;
        self.runs.iter_mut().for_each(Run::step);
    }

    fn pace(&self) -> f64 {
        let [run] = &self.runs[..] else { return self.race_pace() };
        match run.method() {
            Method::Backtracking | Method::Elimination => 5.0,
            Method::Observer => 8.0,
            Method::Singles | Method::Logic => 1.25,
        }
    }

    fn linger(&self) -> f64 {
        let [run] = &self.runs[..] else { return 1.0 };
        let seconds = match (run.event(), run.event().action()) {
            (
                _,
                None
                | Some(Action::Strike | Action::Decide | Action::LastDigit | Action::OnlyPlace),
            ) => return 1.0,
            (Event::Reasoned(step), _) => reading::seconds(&step.deduction),
            _ => TURNING_POINT_SECONDS,
        };
        seconds * self.pace()
    }

    fn moments(&self) -> Vec<(&'static str, u64)> {
        let times = |action| self.runs.iter().map(|run| run.times(action)).sum();
        vec![
            ("guess", times(Action::Guess)),
            ("dead-end", times(Action::DeadEnd)),
            ("technique", times(Action::Technique)),
        ]
    }

    fn code(&self) -> Option<Code> {
        Some(methods::code::of(&self.runs))
    }

    fn progress(&self) -> Progress {
        let running = self.runs.iter().any(|run| run.status() == Status::Running);
        if running { Progress::Running } else { Progress::Finished }
    }

    fn size(&self) -> Size {
        BARE_SIZE
    }

    fn stage(&self) -> Stage {
        if self.runs.len() > 1 && self.cursor.is_none() { Stage::Wide } else { Stage::Fitted }
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        if let Some(difficulty) = &self.setup.difficulty {
            difficulty.work(canvas, frame);
        }
        match (&self.cursor, &self.runs[..]) {
            (Some(cursor), _) => entry::draw(canvas, frame, &self.setup, cursor),
            (None, [run]) => stage::draw_alone(canvas, frame, &self.setup, run),
            (None, runs) => race::draw(canvas, frame, &self.setup, runs),
        }
    }

    fn panel(&self, panel: &mut Panel, frame: &Frame) {
        match self.cursor {
            Some(_) => entry::fill_panel(panel, &self.setup),
            None => panel::fill_panel(panel, frame, self),
        }
    }

    fn report(&self, report: &mut Report) {
        let describe = |run: &Run, report: &mut Report| {
            let board = run.board();
            report.field("method", run.method().name());
            report.field("grid", board.grid.to_string());
            report.field(
                "candidates",
                Cell::all().map(|cell| board.candidates[cell].to_string()).collect::<Vec<_>>(),
            );
            report.field("status", run.status().name());
            report.field("trials", run.tree().trials());
            report.field("backtracks", run.tree().backtracks());
            report.field("caption", run.caption());
        };
        describe(&self.runs[0], report);
        report.field("givens", self.setup.puzzle.givens.to_string());
        report.field("verdict", panel::verdict(&self.setup.verdict).0);
        report.field("rating", self.setup.difficulty.as_ref().and_then(Difficulty::value));
        let stage = self.with_reading(|reading, run| {
            let shown = reading.shown(run).filter(|(shown, _)| shown.stage.is_some());
            Ok(shown.map(|(shown, _)| staged::text(shown).to_owned()))
        });
        report.field("stage", stage.ok().flatten());
        if self.runs.len() > 1 {
            report.list("race", &self.runs, |run, report| {
                describe(run, report);
                report.field("rank", race::rank(run, &self.runs));
                report.field("result", race::result(run, &self.setup));
            });
        }
    }

    fn command(&mut self, command: &Command) -> Result<Outcome> {
        self.obey(Order::parse(command)?)
    }

    fn input(&self, input: &Input, _: Rect) -> Response {
        keys::respond(self, input)
    }

    fn link(&self, options: &mut Options) {
        let Setup { puzzle, origin, .. } = self.setup.as_ref();
        let format = if puzzle.progress.is_some() { Format::Candidates } else { Format::Line };
        *options = Options::default();
        match builtin::find(&origin.name) {
            Some(builtin) if *puzzle == builtin.givens.into() => {
                options.set("puzzle", builtin.name)
            }
            _ => options.set("puzzle", format.write(puzzle).trim_end()),
        }
        let methods: Vec<_> = self.runs.iter().map(|run| run.method().name()).collect();
        options.set(if methods.len() > 1 { "race" } else { "method" }, methods.join(","));
        if self.cursor.is_some() || puzzle.grid().clash().is_some() {
            options.set("edit", "");
        }
    }

    fn bytes(&self) -> usize {
        self.runs.iter().map(Run::bytes).sum()
    }

    fn take_warnings(&mut self) -> Vec<String> {
        self.warning.get_mut().take().into_iter().collect()
    }

    /// Nobody should sit through millions of trials before reading that they lead nowhere.
    fn starts_paused(&self) -> bool {
        self.cursor.is_some() || self.is_doubtful()
    }
}
