//! Methods side by side: who wins, how the rest rank, and why one got stuck.

use std::fmt;
use std::str::FromStr;

use kineograph::{Button, Canvas, Color, Frame, Panel, Point, Rect, TextStyle, grouped, theme};

use super::{Setup, stage};
use crate::platform::Orderable;
use crate::sudoku::logic::{self, Position, Technique, words};
use crate::sudoku::methods::{Method, Run, Status};
use crate::sudoku::scenes::board::Board;
use crate::sudoku::{Progress, Puzzle};

const GAP: f32 = 10.0;
/// The least room for a card's words: below its board, or beside it.
const WORDS_BELOW: f32 = 46.0;
const WORDS_BESIDE: f32 = 128.0;
/// A smaller board needs its room for its digits.
const NUMBERED_FROM: f32 = 160.0;
const ORDINALS: [&str; 4] = ["1st", "2nd", "3rd", "4th"];

/// The technique that each stuck method lacks, if it is a simple one. Finding that takes too long
/// to do at every frame.
#[derive(Default)]
pub struct Obstacles(Vec<(Method, Option<Technique>)>);

fn decided(run: &Run) -> usize {
    run.board().grid.filled().len()
}

/// Lower is better: an answer in few steps, and failing that, few cells left open.
fn score(run: &Run) -> Option<(bool, u64)> {
    match run.status() {
        Status::Running => None,
        Status::Solved | Status::Contradiction => Some((false, run.steps())),
        Status::Stuck => Some((true, 81 - decided(run) as u64)),
    }
}

/// From 1, once no method that is still running can overtake it. Equals share a rank. If all are
/// stuck, nobody has one.
pub fn rank(run: &Run, runs: &[Run]) -> Option<usize> {
    let own @ (is_stuck, _) = score(run)?;
    let is_open = runs.iter().any(|other| other.status() == Status::Running);
    let has_answer = runs.iter().any(|other| other.status() != Status::Stuck);
    if is_stuck && (is_open || !has_answer) {
        return None;
    }
    Some(1 + runs.iter().filter_map(score).filter(|&other| other < own).count())
}

/// How it stands, as a sentence.
pub fn result(run: &Run, setup: &Setup) -> String {
    let steps = counted(run.steps(), "step", "steps");
    let guesses = match run.tree().trials() {
        0 => "no guess".to_owned(),
        trials => counted(trials, "guess", "guesses"),
    };
    match run.status() {
        Status::Running => format!("{steps} and {guesses} so far."),
        Status::Solved => format!("Solved in {steps}, with {guesses}."),
        Status::Contradiction => format!("No solution, in {steps}."),
        Status::Stuck => {
            let reason = match obstacle(run, setup) {
                Some(technique) => format!("Missing technique: {}.", technique.title()),
                None => "No simple technique applies.".to_owned(),
            };
            format!("Stuck with {} open. {reason}", words::count(81 - decided(run), "cell"))
        }
    }
}

fn counted(count: u64, one: &str, several: &str) -> String {
    format!("{} {}", grouped(count), if count == 1 { one } else { several })
}

fn obstacle(run: &Run, setup: &Setup) -> Option<Technique> {
    let mut known = setup.obstacles.get_mut();
    if let Some(&(_, obstacle)) = known.0.iter().find(|(method, _)| *method == run.method()) {
        return obstacle;
    }
    let progress = Progress { grid: run.board().grid, candidates: run.board().candidates };
    let position =
        Position::new(&Puzzle { givens: setup.puzzle.givens, progress: Some(progress.into()) });
    let obstacle = logic::easiest(&position, logic::Repertoire::Classic).map(|step| step.technique);
    known.0.push((run.method(), obstacle));
    obstacle
}

fn status_color(status: Status) -> Color {
    match status {
        Status::Running => theme::MUTED,
        Status::Solved => theme::GOOD,
        Status::Stuck => theme::GUESS,
        Status::Contradiction => theme::CONFLICT,
    }
}

/// A card's square for the board, and the rest for its words.
fn divide(card: Rect) -> (Rect, Rect) {
    let (stacked, beside) =
        (card.width.min(card.height - WORDS_BELOW), card.height.min(card.width - WORDS_BESIDE));
    if stacked > beside {
        let (board, words) = card.split_top(stacked);
        (board, words.split_top(4.0).1)
    } else {
        let (board, words) = card.split_left(beside);
        (board, words.split_left(GAP).1)
    }
}

/// Equal cards that cover the stage, in the columns that make the boards largest.
fn cards(stage: Rect, count: usize) -> Vec<Rect> {
    let in_columns = |columns: usize| {
        let share = |side: f32, parts: usize| (side + GAP) / parts as f32;
        let (across, down) =
            (share(stage.width, columns), share(stage.height, count.div_ceil(columns)));
        let card = |index: usize| {
            let (column, row) = ((index % columns) as f32, (index / columns) as f32);
            Rect::new(stage.x + column * across, stage.y + row * down, across - GAP, down - GAP)
        };
        (0..count).map(card).collect::<Vec<_>>()
    };
    let board_side = |cards: &Vec<Rect>| divide(cards[0]).0.fit(1.0).width as u32;
    // Three above one would look as if that one had been set apart.
    let even = (1..=count).filter(|columns| columns * count.div_ceil(*columns) <= count + 1);
    even.map(in_columns).max_by_key(board_side).unwrap_or_default()
}

pub fn draw(canvas: &mut Canvas, frame: &Frame, setup: &Setup, runs: &[Run]) {
    if frame.bare {
        for (run, tile) in runs.iter().zip(frame.stage.tiles(runs.len(), 1.0, 0.0, 14.0)) {
            let board = Board::ground(canvas, tile, false);
            stage::draw_run(canvas, frame, board, setup, run);
        }
        return;
    }
    for (run, card) in runs.iter().zip(cards(frame.stage, runs.len())) {
        let rank = rank(run, runs);
        canvas.rounded_rect(card, 8.0, theme::SURFACE.mix(theme::BACKGROUND, 0.4));
        if rank == Some(1) {
            canvas.outline(card, 8.0, 2.0, theme::GOOD);
        }
        let (square, words) = divide(card.inset((card.width / 40.0).clamp(3.0, 10.0)));
        let board = Board::ground(canvas, square, square.width.min(square.height) >= NUMBERED_FROM);
        stage::draw_run(canvas, frame, board, setup, run);
        draw_words(canvas, words, run, rank, &result(run, setup));
    }
}

/// The name, a bar of the cells decided, and as much more as there is room for.
fn draw_words(canvas: &mut Canvas, area: Rect, run: &Run, rank: Option<usize>, result: &str) {
    let size = (area.height / 4.0).min(area.width / 9.0).clamp(12.0, 22.0).round();
    let color = status_color(run.status());
    let (title, rest) = area.split_top(size * 1.7);
    let (style, method) = (TextStyle::new(size, theme::TEXT).bold(), run.method());
    let ranked = rank.map(|rank| format!("{} {method}", ORDINALS[rank - 1]));
    let name = ranked.filter(|it| style.width(it) <= title.width).unwrap_or(method.to_string());
    canvas.text(&name, title.at(0.0, 0.5), style.within(title.width));

    let (bar, rest) = rest.split_top(5.0);
    canvas.rounded_rect(bar, 2.5, theme::LINE);
    let steady = run.board_before_guess(0).filter(|_| run.status() == Status::Running);
    let certain = steady.map_or(decided(run), |board| board.grid.filled().len());
    let fill = if run.status() == Status::Running { theme::ACCENT } else { color };
    canvas.rounded_rect(Rect { width: bar.width * certain as f32 / 81.0, ..bar }, 2.5, fill);

    let style = TextStyle::new((size * 0.8).max(11.0), color);
    let below = rest.split_top(size * 0.4).1;
    let fits = |text: &&str| style.height(text, below.width) <= below.height;
    match [result, run.status().name()].into_iter().find(fits) {
        Some(text) => _ = canvas.paragraph(text, below, style),
        None => canvas.text(run.status().name(), below.corner() + Point::new(0.0, 5.0), style),
    }
}

pub fn describe(panel: &mut Panel, setup: &Setup, runs: &[Run]) {
    let has_won = |run: &&Run| rank(run, runs) == Some(1);
    let winners: Vec<_> = runs.iter().filter(has_won).map(|run| run.method().name()).collect();
    let is_running = runs.iter().any(|run| run.status() == Status::Running);
    match winners[..] {
        [] if is_running => panel.heading("A race", theme::TEXT),
        [] => panel.heading("Nobody wins", theme::GUESS),
        [winner] => panel.heading(&format!("The winner: {winner}"), theme::GOOD),
        _ => panel.heading("A tie for first place", theme::GOOD),
    }
    let mut ranked: Vec<_> = runs.iter().collect();
    ranked.order_by_key(|run| (score(run).is_none(), score(run)));
    // Methods that fared alike share a line, which leaves room for the reasons on a phone.
    for alike in ranked.chunk_by(|a, b| result(a, setup) == result(b, setup)) {
        let run = alike[0];
        let place = rank(run, runs).map_or(String::new(), |rank| format!("{rank}. "));
        let methods = words::and(alike.iter().map(|run| run.method()));
        let line = format!("{place}{methods}: {}", result(run, setup));
        panel.status(&line, status_color(run.status()), 0);
    }
    if is_running {
        panel.next_to_do(|panel| panel.buttons([Button::new("Skip to the finish", "seek end")]));
    }
    panel.note("Each method makes one change to its board a step. Once only those that guess are left, the race speeds up.");
}

/// Two to four methods.
pub struct Race(pub Vec<Method>);

impl FromStr for Race {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let methods: Vec<_> =
            text.split(',').map(|name| name.trim().parse()).collect::<Result<_, _>>()?;
        if !(2..=4).contains(&methods.len()) {
            return Err("expected two to four methods, such as backtracking,singles".into());
        }
        Ok(Self(methods))
    }
}

impl fmt::Display for Race {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.0.iter().map(|method| method.name()).collect();
        f.write_str(&names.join(","))
    }
}
