//! What a player can do to the board, and how a saved game writes that.

use std::fmt;
use std::str::FromStr;

use super::{Colour, Spot};
use crate::sudoku::Cell;
use crate::sudoku::logic::Candidate;

/// One undoable thing that a player did. Saved games hold these as text, so what each does to
/// the board must never change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Also rubs the digit out of its peers' pencil marks.
    Set(Candidate),
    /// Erases the cell's digit or, if it has none, its pencil marks.
    Clear(Cell),
    /// Adds or removes one pencil mark.
    Note(Candidate),
    /// Pencils in, in every open cell, each digit that no filled peer holds.
    FillNotes,
    /// Removes these pencil marks.
    Strike(Vec<Candidate>),
    /// Back to the givens.
    Restart,
    /// Colours a cell or a candidate, or takes its colour off.
    Paint(Spot, Option<Colour>),
    /// Takes all colours off.
    Wipe,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, marks) = match self {
            Self::Set(mark) => ("set", std::slice::from_ref(mark)),
            Self::Note(mark) => ("note", std::slice::from_ref(mark)),
            Self::Strike(marks) => ("strike", &marks[..]),
            Self::Clear(cell) => return write!(f, "clear {cell}"),
            Self::Paint(spot, colour) => {
                return write!(f, "paint {spot} {}", colour.map_or("none", Colour::name));
            }
            Self::Wipe => ("wipe", &[][..]),
            Self::FillNotes => ("notes", &[][..]),
            Self::Restart => ("restart", &[][..]),
        };
        f.write_str(name)?;
        marks.iter().try_for_each(|mark| write!(f, " {} {}", mark.cell, mark.digit))
    }
}

impl FromStr for Move {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mark = |[cell, digit]: [&str; 2]| Ok(Candidate::new(cell.parse()?, digit.parse()?));
        match text.split(' ').collect::<Vec<_>>()[..] {
            ["set", cell, digit] => mark([cell, digit]).map(Self::Set),
            ["note", cell, digit] => mark([cell, digit]).map(Self::Note),
            ["clear", cell] => cell.parse().map(Self::Clear),
            ["paint", spot, "none"] => Ok(Self::Paint(spot.parse()?, None)),
            ["paint", spot, colour] => {
                Ok(Self::Paint(spot.parse()?, Some(colour.parse().map_err(|_| "it is no colour")?)))
            }
            ["wipe"] => Ok(Self::Wipe),
            ["notes"] => Ok(Self::FillNotes),
            ["restart"] => Ok(Self::Restart),
            ["strike", ref marks @ ..] if marks.len().is_multiple_of(2) => marks
                .as_chunks()
                .0
                .iter()
                .copied()
                .map(mark)
                .collect::<Result<_, _>>()
                .map(Self::Strike),
            _ => Err("it is no move"),
        }
    }
}
