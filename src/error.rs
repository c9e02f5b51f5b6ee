//! The one error that users see.

use std::fmt;

/// A `Result` whose error is an [`Error`].
pub type Result<T = (), E = Error> = std::result::Result<T, E>;

/// Why something was refused, as a sentence for the user that names the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    message: String,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Input,
    /// As `Input`, and its line breaks are meant.
    AtLength,
    Usage,
    ClosedPipe,
    Unfinished,
}

impl Error {
    /// Bad input. On the command line it ends the program with status 1.
    pub fn new(message: impl fmt::Display) -> Self {
        Self { message: message.to_string(), kind: Kind::Input }
    }

    /// An option or a command that is not well formed. For an option the status is 2.
    pub fn usage(message: impl fmt::Display) -> Self {
        Self { kind: Kind::Usage, ..Self::new(message) }
    }

    /// Says that `word` is no known `kind`, and suggests the nearest of `known` if one is near.
    pub fn unknown<'a>(kind: &str, word: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        /// Out of 2. Anything less alike would be a wild guess.
        const NEAR: f64 = 0.9;
        let word = excerpt(word);
        let typed = word.to_lowercase();
        let likeness = |name: &str| {
            strsim::normalized_damerau_levenshtein(&typed, name)
                + strsim::jaro_winkler(&typed, name)
        };
        let nearest = known.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        Self::new(match nearest {
            Some(name) if likeness(name) > NEAR => {
                format!("unknown {kind} '{word}'; did you mean '{name}'?")
            }
            _ => format!("unknown {kind} '{word}'"),
        })
    }

    /// A failure to write results. A closed pipe ends the program quietly.
    #[doc(hidden)]
    pub fn output(error: std::io::Error) -> Self {
        let closed = error.kind() == std::io::ErrorKind::BrokenPipe;
        let kind = if closed { Kind::ClosedPipe } else { Kind::Input };
        Self { kind, ..Self::new(format!("cannot write the output: {error}")) }
    }

    /// The same, to be shown on as many lines as it has, as a compiler's message is. In any other
    /// error a line break comes from a file's name, and is spelled out.
    #[doc(hidden)]
    pub fn at_length(self) -> Self {
        if self.kind == Kind::Input { Self { kind: Kind::AtLength, ..self } } else { self }
    }

    pub(crate) fn is_at_length(&self) -> bool {
        self.kind == Kind::AtLength
    }

    /// The same kind of error, with `place` before its message.
    #[doc(hidden)]
    pub fn in_place(self, place: impl fmt::Display) -> Self {
        let kind = if self.is_at_length() { Kind::AtLength } else { Kind::Input };
        Self { message: format!("{}: {self}", printable_line(&place.to_string())), kind }
    }

    /// Not a refusal: the work goes on, and should be asked for again.
    #[doc(hidden)]
    pub fn unfinished() -> Self {
        Self { kind: Kind::Unfinished, ..Self::new("it is still running") }
    }

    pub(crate) fn is_unfinished(&self) -> bool {
        self.kind == Kind::Unfinished
    }

    pub(crate) fn is_closed_pipe(&self) -> bool {
        self.kind == Kind::ClosedPipe
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn status(&self) -> u8 {
        match self.kind {
            Kind::ClosedPipe => 0,
            Kind::Input | Kind::AtLength | Kind::Unfinished => 1,
            Kind::Usage => 2,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// A closed pipe ends the program quietly.
impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        if error.kind() == std::io::ErrorKind::BrokenPipe {
            Self::output(error)
        } else {
            Self::new(error)
        }
    }
}

/// So that `?` works on the standard library's errors, and on a message.
macro_rules! from_errors {
    ($($kind:ty),+) => {$(
        impl From<$kind> for Error {
            fn from(error: $kind) -> Self {
                Self::new(error)
            }
        }
    )+};
}
from_errors!(
    &str,
    String,
    Box<dyn std::error::Error>,
    Box<dyn std::error::Error + Send + Sync>,
    std::array::TryFromSliceError,
    std::char::CharTryFromError,
    std::char::ParseCharError,
    std::convert::Infallible,
    std::env::VarError,
    fmt::Error,
    std::num::ParseFloatError,
    std::num::ParseIntError,
    std::num::TryFromIntError,
    std::str::ParseBoolError,
    std::str::Utf8Error,
    std::string::FromUtf8Error,
    std::time::SystemTimeError
);

/// `text` with its control characters spelled out, so that it cannot steer a terminal.
/// Line feeds stay.
pub(crate) fn printable(text: &str) -> String {
    text.split('\n').map(printable_line).collect::<Vec<_>>().join("\n")
}

/// As `printable`, for what must stay on one line, such as an error that names a file.
pub fn printable_line(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for symbol in text.chars() {
        let reorders = matches!(symbol, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        if let Some(byte) = crate::platform::stand_in_for(symbol) {
            safe += &format!("\\x{byte:02X}");
        } else if symbol.is_control() || reorders {
            safe.extend(symbol.escape_default());
        } else {
            safe.push(symbol);
        }
    }
    safe
}

/// The start of `text`, for quoting it in a message however long it is.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
