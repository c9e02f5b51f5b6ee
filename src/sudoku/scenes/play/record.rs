//! One saved game, as text. docs/sudoku.md describes the format.

use std::fmt::Display;
use std::hash::{DefaultHasher, Hash, Hasher};

use serde_json::{Value, json};

use super::merging::Lineage;
use crate::sudoku::Grid;
use crate::sudoku::game::{Drill, Game, History, Move};
use crate::sudoku::logic::Technique;

/// The format that is written. It only adds moves to the first, so one reader serves both.
const VERSION: u64 = 2;
/// The clock stops counting at a thousand hours.
pub const MOST_SECONDS: f64 = 3.6e6;

#[derive(Clone)]
pub struct Record {
    pub game: Game,
    /// Tells it from every other game, even of the same puzzle.
    pub id: String,
    /// What the user knows it by, or 0 until it is stored.
    pub number: u32,
    /// When it was last played. The oldest files have no date.
    pub date: String,
    /// Whether the program made the puzzle, so that nothing is lost with it until a move is made.
    pub is_generated: bool,
    pub lineage: Lineage,
}

impl Record {
    /// Whether nothing of the user's would be lost with it.
    pub fn is_spare(&self) -> bool {
        self.is_generated && self.game.history().is_empty()
    }

    pub fn encode(&self) -> String {
        let words = |moves: &[Move]| moves.iter().map(Move::to_string).collect::<Vec<_>>();
        let (game, history) = (&self.game, self.game.history());
        let stamps =
            self.lineage.stamps.iter().map(|(window, number)| format!("{window} {number}"));
        let mut record = json!({
            "version": VERSION,
            "givens": game.givens().to_string(),
            "grid": game.sheet().grid.to_string(),
            "seconds": (game.seconds * 10.0).round() / 10.0,
            "moves": words(history.made()),
            "undone": words(history.undone()),
            "joined": Vec::from_iter(history.joined()),
            "id": self.id,
            "number": self.number,
            "date": self.date,
            "generated": self.is_generated,
            "seen": self.lineage.seen,
            "stamps": Vec::from_iter(stamps),
        });
        if let Some(Drill { technique, was_shown, .. }) = game.drill {
            record["practice"] = json!({ "technique": technique.name(), "shown": was_shown });
        }
        format!("{record:#}\n")
    }

    /// Reads the bytes of `file`. The error completes "the saved game …".
    pub fn decode(bytes: &[u8], file: &str) -> Result<Self, String> {
        let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
        let record: Value = serde_json::from_slice(bytes).map_err(damaged)?;
        match record["version"].as_u64() {
            Some(1..=VERSION) => {}
            Some(newer) if newer > VERSION => {
                return Err(format!("is from a newer version (format {newer})"));
            }
            _ => return Err(damaged("it names no version")),
        }
        let game = game_of(&record)?;
        // A file with no id must get the same one each time that it is read.
        let stand_in = || format!("{file} {}", game.givens());
        Ok(Self {
            id: record["id"].as_str().map_or_else(stand_in, String::from),
            number: record["number"].as_u64().and_then(|it| it.try_into().ok()).unwrap_or(0),
            date: record["date"].as_str().unwrap_or_default().to_owned(),
            is_generated: record["generated"] == true,
            lineage: lineage_of(&record, game.history().count()),
            game,
        })
    }
}

/// A file that has no stamps, or not one for each of its `count` moves, gets those of a window that
/// is named after its moves. Every reader then gives it the same ones.
fn lineage_of(record: &Value, count: usize) -> Lineage {
    let stamp = |entry: &Value| {
        let (window, number) = entry.as_str()?.split_once(' ')?;
        Some((window.to_owned(), number.parse().ok()?))
    };
    let stamps = record["stamps"].as_array().and_then(|list| list.iter().map(stamp).collect());
    let seen = serde_json::from_value(record["seen"].clone()).ok();
    match seen.zip(stamps).map(|(seen, stamps)| Lineage { seen, stamps }) {
        Some(lineage) if lineage.stamps.len() == count => lineage,
        _ => {
            let mut hasher = DefaultHasher::new();
            record["moves"].to_string().hash(&mut hasher);
            Lineage::of_one_window(&hasher.finish().to_string(), count)
        }
    }
}

fn damaged(cause: impl Display) -> String {
    format!("is damaged ({:.80})", cause.to_string())
}

fn game_of(record: &Value) -> Result<Game, String> {
    let givens = record["givens"].as_str().and_then(Grid::from_line);
    let givens = givens.ok_or_else(|| damaged("its givens are no grid"))?;
    let joined = record["joined"].as_array().into_iter().flatten().filter_map(Value::as_u64);
    let joined = joined.map(|index| index as usize);
    let history = History::new(moves(&record["moves"])?, moves(&record["undone"])?, joined);
    let mut game = Game::resumed(givens, history).map_err(damaged)?;
    if record["grid"] != game.sheet().grid.to_string() {
        return Err(damaged("its moves do not lead to its grid"));
    }
    let seconds = record["seconds"].as_f64().ok_or_else(|| damaged("it has no clock"))?;
    game.seconds = seconds.clamp(0.0, MOST_SECONDS);
    let practice = &record["practice"];
    let technique = practice["technique"].as_str().and_then(|name| Technique::named(name).ok());
    game.drill = technique.map(|technique| Drill::new(technique, practice["shown"] == true));
    Ok(game)
}

fn moves(list: &Value) -> Result<Vec<Move>, String> {
    let read = |entry: &Value| {
        let text = entry.as_str().unwrap_or_default();
        text.parse().map_err(|cause| damaged(format!("{entry}: {cause}")))
    };
    list.as_array().ok_or_else(|| damaged("it has no list of moves"))?.iter().map(read).collect()
}
