//! Macros that declare a scene's commands, and the fixed words that options and commands take.

/// Declares a scene's commands as an enum.
///
/// Each has a line of help, a name and typed arguments. The enum gets `HELP`, for
/// [`Scene::COMMANDS`](crate::Scene::COMMANDS), and `parse`, for
/// [`Scene::command`](crate::Scene::command). A value prints as its command, so it can be given
/// to a [`Button`](crate::Button) or to [`Response::run`](crate::Response::run).
///
/// ```
/// use kineograph::{Button, Pair};
///
/// kineograph::commands! {
///     enum Order {
///         /// start again
///         "reset" => Reset,
///         /// put a drop there
///         "drop" => Drop(at: Pair<u32> = word("X,Y"), size: Option<u8> = optional("SIZE")),
///     }
/// }
///
/// let order = Order::Drop(Pair(3, 4), None);
/// assert_eq!(order.to_string(), "drop 3,4");
/// let button = Button::new("Drop one", order);
/// ```
///
/// | argument | type | takes |
/// |---|---|---|
/// | `word` | any `T` that parses and prints | one word |
/// | `optional` | `Option<T>` | one word, if there is one |
/// | `words` | `Vec<T>` | all the words that are left, at least one |
/// | `rest` | `T` | the rest of the line, without quotes around it: a file's name |
/// | `any` | `String` | as `rest`, and it may be empty |
/// | `verbatim` | `String` | the rest, exactly as it came: pasted text |
#[macro_export]
macro_rules! commands {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident {
            $(
                #[doc = $meaning:literal]
                $word:literal => $variant:ident
                $(( $($field:ident: $kind:ty = $how:ident($shown:literal)),+ $(,)? ))?
            ),+ $(,)?
        }
    ) => {
        $(#[$attribute])*
        $visibility enum $name {
            $(#[doc = $meaning] $variant $(($($kind),+))?),+
        }

        impl $name {
            /// A line of help on each command.
            $visibility const HELP: &'static [$crate::Help] = &[$(
                $crate::Help::declared(
                    concat!($word $($(, " ", $crate::commands!(@usage $how $shown))+)?),
                    $meaning,
                )
            ),+];

            /// Reads one of these commands, or says what is wrong with it.
            $visibility fn parse(command: &$crate::Command) -> $crate::Result<Self> {
                match command.name() {
                    $($word => {
                        #[allow(unused_mut, reason = "a command may have no arguments")]
                        let mut arguments = command.arguments(
                            concat!($word $($(, " ", $crate::commands!(@usage $how $shown))+)?),
                        );
                        let parsed = Self::$variant $(($(arguments.$how()?),+))?;
                        arguments.end().map(|()| parsed)
                    })+
                    _ => Err(command.unknown()),
                }
            }
        }

        impl ::std::fmt::Display for $name {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                match self {
                    $(Self::$variant $(($($field),+))? => {
                        f.write_str($word)?;
                        $($($crate::commands!(@write $how f $field);)+)?
                    })+
                }
                Ok(())
            }
        }

        impl From<$name> for String {
            fn from(command: $name) -> Self {
                command.to_string()
            }
        }
    };

    (@usage optional $shown:literal) => { concat!("[", $shown, "]") };
    (@usage words $shown:literal) => { concat!($shown, " …") };
    (@usage $how:ident $shown:literal) => { $shown };

    (@write optional $f:ident $field:ident) => { $crate::commands!(@write words $f $field) };
    (@write words $f:ident $field:ident) => {
        for word in $field.iter() {
            write!($f, " {word}")?;
        }
    };
    (@write $how:ident $f:ident $field:ident) => { write!($f, " {}", $field)? };
}

/// Declares an enum whose values are fixed words, for an option or a command's argument.
///
/// The enum gets `ALL`, `NAMES` and `name`. It prints as its word, and parses from it with an error that
/// lists the choices.
///
/// ```
/// kineograph::choices! {
///     enum Brush {
///         Round = "round",
///         Flat = "flat",
///     }
/// }
///
/// assert_eq!("flat".parse(), Ok(Brush::Flat));
/// assert_eq!("wide".parse::<Brush>(), Err("expected round or flat".to_owned()));
/// ```
#[macro_export]
macro_rules! choices {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident {
            $($(#[$variant_attribute:meta])* $variant:ident = $word:literal),+ $(,)?
        }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $(#[$attribute])*
        $visibility enum $name {
            $($(#[$variant_attribute])* $variant),+
        }

        impl $name {
            /// Every choice, in order.
            $visibility const ALL: [Self; [$($word),+].len()] = [$(Self::$variant),+];

            /// Their words, as `Flag::choice` takes them.
            $visibility const NAMES: &'static [&'static str] = &[$($word),+];

            /// The word for this choice.
            $visibility const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $word),+
                }
            }
        }

        impl ::std::fmt::Display for $name {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl ::std::str::FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> ::std::result::Result<Self, String> {
                if let Some(choice) = Self::ALL.into_iter().find(|choice| choice.name() == text) {
                    return Ok(choice);
                }
                Err(format!("expected {}", $crate::macro_support::one_of(Self::NAMES)))
            }
        }
    };
}

#[cfg(test)]
mod tests {
    use crate::{Command, Pair};

    commands! {
        #[derive(Debug, PartialEq)]
        enum Order {
            /// stop
            "stop" => Stop,
            /// go
            "go" => Go(to: Pair<i32> = word("X,Y"), pace: Option<u8> = optional("N")),
            /// sum
            "sum" => Sum(terms: Vec<u8> = words("N")),
            /// open
            "open" => Open(name: String = rest("NAME")),
            /// read
            "read" => Read(text: String = verbatim("WORDS")),
        }
    }

    fn parse(line: &str) -> Result<Order, String> {
        Order::parse(&Command::new(line)).map_err(|error| error.to_string())
    }

    #[test]
    fn every_kind_of_argument_reads_back() {
        for order in [
            Order::Stop,
            Order::Go(Pair(-1, 2), None),
            Order::Go(Pair(0, 0), Some(9)),
            Order::Sum(vec![1, 2, 3]),
            Order::Open("my  file.txt".into()),
            Order::Read("\t'1'\n 2 \n".into()),
        ] {
            assert_eq!(parse(&order.to_string()), Ok(order));
        }
        assert_eq!((Order::HELP[1].usage, Order::HELP[1].meaning), ("go X,Y [N]", "go"));
        assert_eq!(parse(" open 'a b' "), Ok(Order::Open("a b".into())));
    }

    #[test]
    fn a_refusal_names_the_usage_or_the_word() {
        for (line, refusal) in [
            ("stop now", "too many arguments; usage: stop"),
            ("go", "too few arguments; usage: go X,Y [N]"),
            ("go 1,2 3 4", "too many arguments; usage: go X,Y [N]"),
            ("sum", "too few arguments; usage: sum N …"),
            ("sum 1 x", "sum 'x': invalid digit found in string"),
            ("open ''", "too few arguments; usage: open NAME"),
            ("fly", "unknown command 'fly'"),
        ] {
            assert_eq!(parse(line), Err(refusal.into()));
        }
    }
}
