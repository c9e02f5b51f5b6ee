//! One option of a scene. Its flag, help, errors, URL parameter and control all come from here.

use std::ops::RangeInclusive;

use super::Seed;
use crate::error::excerpt;
use crate::{Color, Error, Result};

/// One option of a scene. Read it with [`Options::value`](crate::Options::value).
///
/// Each is a flag (`--count 5`), a URL parameter (`?count=5`), a command (`option count 5`) and a
/// control on the screen.
///
/// ```
/// use kineograph::Flag;
///
/// const OPTIONS: &[Flag] = &[
///     Flag::whole("count", 1..=100, 20, "How many there are"),
///     Flag::choice("order", &["shuffled", "sorted"], "How they start"),
/// ];
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Flag {
    pub(crate) name: &'static str,
    pub(crate) help: &'static str,
    pub(crate) kind: Kind,
    pub(crate) change: Change,
    /// The options that no longer count once this one is changed.
    pub(crate) replaces: &'static [&'static str],
    pub(crate) has_control: bool,
    /// What the menu of a field offers.
    pub(crate) examples: &'static [&'static str],
    /// Whether a field takes a file's name as well as text.
    pub(crate) takes_drops: bool,
    pub(crate) position: Position,
    /// If it may be given several times, what is put between the values.
    pub(crate) joiner: Option<&'static str>,
}

/// Where an option's value can stand on a command line, besides after its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    Named,
    /// Alone, as in `watch sort.rs`.
    First,
    /// All the words after `--`, quoted as for a shell.
    AfterDashes,
}

/// What an option holds, and what it holds if nothing is said.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    Switch,
    Whole { least: i64, most: i64, usual: i64 },
    Number { least: f64, most: f64, usual: f64 },
    Choice(&'static [&'static str]),
    Seed(u64),
    Color(Color),
    Text { shape: &'static str, usual: Option<&'static str> },
    File,
}

/// What happens to a run when the option is changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    /// The scene is made anew, and shown at the same step.
    InPlace,
    /// The scene is made anew, and shown from its start.
    Restart,
    /// The scene's command of the same name is run.
    Command,
}

impl Flag {
    const fn new(name: &'static str, kind: Kind, help: &'static str) -> Self {
        Self {
            name,
            help,
            kind,
            change: Change::InPlace,
            replaces: &[],
            has_control: true,
            examples: &[],
            takes_drops: false,
            position: Position::Named,
            joiner: None,
        }
    }

    /// A whole number in `range`, with a slider.
    pub const fn whole(
        name: &'static str,
        range: RangeInclusive<i64>,
        usual: i64,
        help: &'static str,
    ) -> Self {
        Self::new(name, Kind::Whole { least: *range.start(), most: *range.end(), usual }, help)
    }

    /// Any number in `range`, with a slider.
    pub const fn number(
        name: &'static str,
        range: RangeInclusive<f64>,
        usual: f64,
        help: &'static str,
    ) -> Self {
        Self::new(name, Kind::Number { least: *range.start(), most: *range.end(), usual }, help)
    }

    /// One of `words`, with a menu. The first is the usual one.
    pub const fn choice(
        name: &'static str,
        words: &'static [&'static str],
        help: &'static str,
    ) -> Self {
        Self::new(name, Kind::Choice(words), help)
    }

    /// On or off, with a toggle. Read it with [`Options::has`](crate::Options::has).
    pub const fn switch(name: &'static str, help: &'static str) -> Self {
        Self::new(name, Kind::Switch, help)
    }

    /// A `u64` for [`Dice`](crate::Dice), with a die that rolls another.
    pub const fn seed(name: &'static str, usual: u64, help: &'static str) -> Self {
        Self::new(name, Kind::Seed(usual), help)
    }

    /// Any CSS colour, with a palette.
    pub const fn color(name: &'static str, usual: Color, help: &'static str) -> Self {
        Self::new(name, Kind::Color(usual), help)
    }

    /// Text or a list, with a field. `shape` shows what to type, such as `X,Y`.
    pub const fn value(name: &'static str, shape: &'static str, help: &'static str) -> Self {
        Self::new(name, Kind::Text { shape, usual: None }, help)
    }

    /// A file's name, with an Open button. A file that is dropped on the window goes to it too. No
    /// export replaces that file, and a lesson can name only one in its own folder.
    pub const fn file(name: &'static str, help: &'static str) -> Self {
        Self::new(name, Kind::File, help).restarts()
    }

    /// For a [`value`](Self::value): the text that it has if none is given.
    pub const fn or(self, usual: &'static str) -> Self {
        match self.kind {
            Kind::Text { shape, .. } => {
                Self { kind: Kind::Text { shape, usual: Some(usual) }, ..self }
            }
            _ => self,
        }
    }

    /// For a [`value`](Self::value): texts that a menu beside its field offers.
    pub const fn examples(self, examples: &'static [&'static str]) -> Self {
        Self { examples, ..self }
    }

    /// For a [`value`](Self::value) that may also be a file's name: a dropped file gives it that
    /// name, and not the text inside.
    pub const fn or_file(self) -> Self {
        Self { takes_drops: true, ..self }
    }

    /// A change shows the run from its start, and not at the step that it had reached.
    pub const fn restarts(self) -> Self {
        Self { change: Change::Restart, ..self }
    }

    /// A change runs the scene's command of the same name, in place of making the scene anew.
    pub const fn by_command(self) -> Self {
        Self { change: Change::Command, ..self }
    }

    /// A change takes the `others` away, since they cannot be given together.
    pub const fn instead_of(self, others: &'static [&'static str]) -> Self {
        Self { replaces: others, ..self }
    }

    /// It gets no control, since the scene's panel has buttons for it.
    pub const fn without_control(self) -> Self {
        Self { has_control: false, ..self }
    }

    #[doc(hidden)]
    pub const fn at(self, position: Position) -> Self {
        Self { position, ..self }
    }

    #[doc(hidden)]
    pub const fn repeated(self, joiner: &'static str) -> Self {
        Self { joiner: Some(joiner), ..self }
    }

    pub(crate) fn names_a_file(&self) -> bool {
        matches!(self.kind, Kind::File | Kind::Text { shape: "FILE" | "PATH", .. })
    }

    /// What it is if nothing is said.
    pub(crate) fn usual(&self) -> Option<String> {
        match self.kind {
            Kind::Switch | Kind::File => None,
            Kind::Whole { usual, .. } => Some(usual.to_string()),
            Kind::Number { usual, .. } => Some(usual.to_string()),
            Kind::Choice(words) => words.first().map(|&word| word.into()),
            Kind::Seed(usual) => Some(usual.to_string()),
            Kind::Color(usual) => Some(usual.to_string()),
            Kind::Text { usual, .. } => usual.map(String::from),
        }
    }

    /// What stands for its value in `--help`. A switch takes none.
    pub(crate) fn shape(&self) -> Option<String> {
        match self.kind {
            Kind::Switch => None,
            Kind::Whole { .. } | Kind::Seed(_) => Some("N".into()),
            Kind::Number { .. } => Some("X".into()),
            Kind::Choice(words) => Some(words.join("|")),
            Kind::Color(_) => Some("COLOR".into()),
            Kind::Text { shape, .. } => Some(shape.into()),
            Kind::File => Some("FILE".into()),
        }
    }

    /// Its line in `--help`.
    pub(crate) fn full_help(&self) -> String {
        let limits = match self.kind {
            Kind::Whole { least, most, .. } => format!(", from {least} to {most}"),
            Kind::Number { least, most, .. } => format!(", from {least} to {most}"),
            _ => String::new(),
        };
        let usual = match self.kind {
            Kind::Number { usual, .. } => Some(rounded(usual)),
            _ => self.usual(),
        };
        let usual = usual.map_or(String::new(), |usual| format!(" [default: {usual}]"));
        format!("{}{limits}{usual}", self.help)
    }

    /// `text` as Rust's own types read it, or why this option cannot take it.
    pub(crate) fn checked(&self, text: &str) -> Result<String> {
        let malformed =
            |cause: &str| Error::usage(format!("--{} '{}': {cause}", self.name, excerpt(text)));
        // A minus that is copied from a book is not the keyboard's.
        let typed = text.trim().replace('−', "-");
        match self.kind {
            Kind::Whole { least, most, .. } => {
                let number: i128 =
                    typed.parse().map_err(|_| malformed("expected a whole number"))?;
                self.within(number, least.into()..=most.into())
            }
            Kind::Number { least, most, .. } => {
                let number: f64 = typed.parse().map_err(|_| malformed("expected a number"))?;
                self.within(number, least..=most)
            }
            Kind::Choice(words) if words.contains(&typed.as_str()) => Ok(typed),
            Kind::Choice(words) => Err(malformed(&format!("expected {}", one_of(words)))),
            Kind::Seed(_) => Ok(typed.parse::<Seed>().map_err(malformed)?.to_string()),
            Kind::Color(_) => Ok(typed.parse::<Color>().map_err(malformed)?.to_string()),
            Kind::Switch | Kind::Text { .. } | Kind::File => Ok(text.to_owned()),
        }
    }

    fn within<T: PartialOrd + std::fmt::Display>(
        &self,
        number: T,
        range: RangeInclusive<T>,
    ) -> Result<String> {
        if range.contains(&number) {
            return Ok(number.to_string());
        }
        let (name, number, (least, most)) =
            (self.name, excerpt(&number.to_string()), range.into_inner());
        Err(Error::new(format!("--{name} {number}: it must be from {least} to {most}")))
    }
}

/// `number` with no more digits than a person wants to read.
pub(crate) fn rounded(number: f64) -> String {
    const DIGITS_AFTER_THE_FIRST: usize = 3;
    let short: Result<f64, _> = format!("{number:.DIGITS_AFTER_THE_FIRST$e}").parse();
    if number.fract() == 0.0 { number } else { short.unwrap_or(number) }.to_string()
}

/// "a, b or c".
#[doc(hidden)]
pub fn one_of(words: &[&str]) -> String {
    match words {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => words.concat(),
    }
}
