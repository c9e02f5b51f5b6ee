//! Makes the copy of a program that has probes in it.
//!
//! The copy is the program's own text with pieces put in, none of which has a line break. So every
//! line keeps its number. There are no types to go by, so a probe may be one that `rustc` objects
//! to; [`Retreats`] has those that it did.

mod calls;
mod control;
mod doings;
pub mod edits;
mod expressions;
mod functions;
mod items;
pub mod macros;
mod methods;
mod scope;
mod statements;

use std::collections::{HashMap, HashSet};
use std::ops::Range;

pub use control::counts;
use doings::Doings;
use edits::{EditId, Edits};
use scope::Local;

use super::names::OwnNames;
use super::program::{Program, Source};
use super::protocol::Unseen;
use crate::program::recording::Function;

/// The recorder's crate.
pub const RECORDER: &str = "__kineograph";

/// A place in the program's own text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    pub source: usize,
    pub offset: usize,
}

/// How closely a function is probed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Nothing,
    /// Nothing is put around an expression, since that can change how its type is inferred.
    Statements,
    #[default]
    Everything,
}

/// A probe that names a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ProbeId {
    pub at: Spot,
    /// Where the variable is declared. It equals `at` in the probe that declares it.
    pub variable: usize,
}

/// What is left out, because `rustc` objected.
#[derive(Default)]
pub struct Retreats {
    pub probes: HashMap<ProbeId, Unseen>,
    pub functions: HashMap<Spot, Detail>,
    /// Types and traits that get nothing added.
    pub types: HashSet<Spot>,
    pub keeps_const: bool,
    /// The most that any function has. With `Nothing`, no type gets anything either.
    pub ceiling: Detail,
}

pub struct Probe {
    pub id: ProbeId,
    pub edit: EditId,
    /// If the variable has been moved here, it still has in this range, unless it is assigned.
    pub reach: Range<usize>,
    pub follows_assignment: bool,
}

/// One file of the copy.
#[derive(Default)]
pub struct CopiedFile {
    pub edits: Edits,
    pub probes: Vec<Probe>,
    /// The range of each function that has probes, with how closely it has them.
    pub functions: Vec<(Range<usize>, Detail)>,
    pub types: Vec<(Spot, EditId)>,
}

pub struct Copy {
    pub files: Vec<CopiedFile>,
    pub functions: Vec<Function>,
}

/// `fixed` has the edits that each file needs in any case.
pub fn copy(program: &Program, fixed: &[Edits], retreats: &Retreats, edition: u16) -> Copy {
    let mut functions = Vec::new();
    let copy_file = |(index, source): (usize, &Source)| {
        let file = CopiedFile { edits: fixed[index].clone(), ..CopiedFile::default() };
        let (names, functions, body) = (&program.names, &mut functions, Body::default());
        let mut copier = Copier { source, index, names, retreats, edition, file, functions, body };
        if let Some(syntax) = source.syntax.as_ref().filter(|_| retreats.ceiling > Detail::Nothing)
        {
            copier.items(syntax);
        }
        copier.file
    };
    let files = program.sources.iter().enumerate().map(copy_file).collect();
    Copy { files, functions }
}

/// Walks through one file.
struct Copier<'a> {
    source: &'a Source,
    index: usize,
    names: &'a OwnNames,
    retreats: &'a Retreats,
    edition: u16,
    file: CopiedFile,
    functions: &'a mut Vec<Function>,
    body: Body,
}

/// What is known inside one function or closure.
#[derive(Default)]
struct Body {
    detail: Detail,
    scope: Vec<Local>,
    /// Of the statement that is being walked through.
    doings: Doings,
    loops: Vec<control::Loop>,
    /// Where the innermost block ends, and whether it has variables.
    block_end: usize,
    block_has_variables: bool,
    /// The variables whose borrowers have just gone out of scope, which may have changed them.
    released: Vec<usize>,
    /// How many variables the statement can name whose operand is being walked through.
    operand_scope: usize,
    /// Doings are noted, but nothing is put in: as in an `assert!`, which prints its own text.
    is_quiet: bool,
}

/// What becomes of the value of an expression that may have steps inside it.
#[derive(Clone, Copy, PartialEq)]
enum Position {
    /// It can only be `()`.
    Unit,
    Discarded,
    /// The function gives it back.
    Result,
    /// It is part of a larger statement.
    Operand(expressions::Use),
}

impl Copier<'_> {
    fn spot(&self, offset: usize) -> Spot {
        Spot { source: self.index, offset }
    }

    fn insert(&mut self, offset: usize, text: impl Into<String>) -> EditId {
        self.file.edits.insert(offset, text)
    }

    /// Keeps a place for text that depends on what comes after it.
    fn reserve(&mut self, offset: usize) -> EditId {
        self.insert(offset, "")
    }

    fn may_wrap(&self) -> bool {
        self.body.detail == Detail::Everything && !self.body.is_quiet
    }

    fn quietly(&mut self, walk: impl FnOnce(&mut Self)) {
        let was_quiet = std::mem::replace(&mut self.body.is_quiet, true);
        walk(self);
        self.body.is_quiet = was_quiet;
    }
}
