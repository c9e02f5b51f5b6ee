//! The values that a function watched, and which of them are still known to be true.

use std::collections::BTreeMap;
use std::fmt::{self, Debug, Write};
use std::num::NonZeroU16;

use super::recording::{CallNumber, Recording, StepNumber, TextStart};
use super::view::ViewNumber;
use crate::platform::Orderable;

/// Shows these values below the code, at the next step: `watch!(trace, low, high)`.
///
/// The first argument is the [`Trace`](crate::trace::Trace) or any view, and the others are anything
/// with `Debug`. Several watches add up. At the later steps of the same call a value may have
/// changed, so it is dimmed, as in `low was 3`, until it is watched again.
///
/// ```
/// use kineograph::trace::{Trace, watch};
///
/// fn halve(trace: &Trace, mut rest: &[u32]) {
///     while rest.len() > 1 {
///         rest = &rest[..rest.len() / 2];
///         watch!(trace, rest, rest.len());
///         trace.step("Keep the first half.");
///     }
/// }
/// ```
#[macro_export]
macro_rules! watch {
    ($trace:expr, $($value:expr),+ $(,)?) => {
        $trace.watch_values(concat!($(stringify!($value), "\0"),+), &[$(&&$value),+])
    };
}

/// Ends each name in a list of names, and each value in a list of values.
const END: char = '\0';
/// Stands before the line's number, in place of a name, for words that name nothing.
const NAMELESS: char = '@';
/// A longer value is cut off here, in bytes.
const LONGEST_VALUE: usize = 200;

/// Each list of names that was watched together, with every look at it.
#[derive(Default)]
pub struct Watches(BTreeMap<String, Vec<Look>>);

struct Look {
    call: CallNumber,
    /// The first step that shows it.
    step: StepNumber,
    /// Whether it is true of that step.
    is_fresh: bool,
    /// One more than its number. That takes two bytes, and there may be millions of looks.
    view: Option<NonZeroU16>,
    values: TextStart,
}

/// One value, as a step shows it.
#[derive(Clone, Copy)]
pub struct Watched<'a> {
    pub name: &'a str,
    pub value: &'a str,
    /// Whether it was watched just before this step. If not, it may have changed since.
    pub is_fresh: bool,
    /// The view that it was watched through.
    pub view: Option<ViewNumber>,
}

impl Watches {
    /// Returns the bytes that it took.
    pub fn add(
        &mut self,
        names: &str,
        values: TextStart,
        call: CallNumber,
        step: StepNumber,
        view: Option<ViewNumber>,
    ) -> usize {
        let view = view.and_then(|number| NonZeroU16::new((number + 1).try_into().ok()?));
        let look = Look { call, step, is_fresh: true, view, values };
        if let Some(looks) = self.0.get_mut(names) {
            looks.push(look);
            return size_of::<Look>();
        }
        self.0.insert(names.to_owned(), vec![look]);
        size_of::<(String, Vec<Look>, Look)>() + names.len()
    }

    /// What was watched for `step` is not to be trusted there after all.
    pub fn expire(&mut self, step: StepNumber) {
        for looks in self.0.values_mut() {
            for look in looks.iter_mut().rev().take_while(|it| it.step == step && it.is_fresh) {
                look.is_fresh = false;
            }
        }
    }

    /// Makes all that has been watched so far part of step 0.
    pub fn attach_to_start(&mut self) {
        for look in self.0.values_mut().flatten() {
            look.step = 0;
        }
    }

    /// Puts the looks of each call together, so that its latest can be searched for.
    pub fn finish(&mut self) {
        for looks in self.0.values_mut().filter(|looks| !looks.is_sorted_by_key(|it| it.call)) {
            looks.order_by_key(|look| look.call);
        }
    }
}

/// The latest value of each name that the call of `step` has watched.
pub fn at(recording: &Recording, step: StepNumber) -> Vec<Watched<'_>> {
    let call = recording.steps[step as usize].call;
    let mut latest = Vec::new();
    for (names, looks) in &recording.watches.0 {
        let first = looks.partition_point(|look| look.call < call);
        let end = looks.partition_point(|look| (look.call, look.step) <= (call, step));
        if first < end {
            latest.push((looks[first].values, names, &looks[end - 1]));
        }
    }
    // Texts are kept in the order of their making, so names stay in the order of their first look.
    latest.order_by_key(|&(first, ..)| first);

    let mut found: Vec<(TextStart, Watched)> = Vec::new();
    let mut places = BTreeMap::new();
    for (_, names, look) in latest {
        let values = recording.text_from(look.values).split_terminator(END);
        for (name, value) in names.split_terminator(END).zip(values) {
            let is_fresh = look.is_fresh && look.step == step;
            let view = look.view.map(|view| ViewNumber::from(view.get()) - 1);
            let watched = Watched { name, value, is_fresh, view };
            let place = *places.entry(name).or_insert(found.len());
            if place == found.len() {
                found.push((look.values, watched));
            } else if found[place].0 < look.values {
                found[place] = (look.values, watched);
            }
        }
    }
    found.into_iter().map(|(_, watched)| watched).collect()
}

/// `low = 3, high = 8`
pub fn fresh(watched: &[Watched]) -> String {
    listed(watched.iter().filter(|it| it.is_fresh))
}

/// `low was 3, high was 8`
pub fn last_seen(watched: &[Watched]) -> String {
    listed(watched.iter().filter(|it| !it.is_fresh))
}

fn listed<'a>(watched: impl Iterator<Item = &'a Watched<'a>>) -> String {
    let told = watched.filter(|it| !it.value.is_empty()).map(Watched::to_string);
    told.collect::<Vec<_>>().join(", ")
}

impl fmt::Display for Watched<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, value, is_fresh, .. } = self;
        match (name.starts_with(NAMELESS), is_fresh) {
            (true, _) => write!(f, "{value}"),
            (false, true) => write!(f, "{name} = {value}"),
            (false, false) => write!(f, "{name} was {value}"),
        }
    }
}

/// Adds `value` to a list of values. Only as much of it is formatted as is kept.
pub fn write_value(list: &mut String, value: &dyn Debug) {
    struct Limited<'a> {
        list: &'a mut String,
        end: usize,
    }

    impl Write for Limited<'_> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            let room = self.end - self.list.len();
            if text.len() <= room {
                return self.list.write_str(text);
            }
            self.list.push_str(&text[..text.floor_char_boundary(room)]);
            Err(fmt::Error)
        }
    }

    let end = list.len() + LONGEST_VALUE;
    if write!(Limited { list, end }, "{value:?}").is_err() {
        list.push('…');
    }
    list.push(END);
}

/// Each name with its value, in a text such as `low = 3, high = 8`.
pub fn named_values(text: &str) -> Vec<(String, String)> {
    let (names, values) = split(text, 0);
    let pairs = names.split_terminator(END).zip(values.split_terminator(END));
    let named = pairs.filter(|(name, _)| !name.starts_with(NAMELESS));
    named.map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
}

/// The list of names and the list of values in a text such as `low = 3, high = 8`, which was
/// watched at `line`.
pub fn split(text: &str, line: u32) -> (String, String) {
    let is_separator = |symbol: char| symbol == ',' || symbol == ';';
    let (mut names, mut values) = (String::new(), String::new());
    let mut add = |name: &str, value: &str| {
        names.extend([name.trim(), "\0"]);
        values.extend([value.trim().trim_end_matches(is_separator), "\0"]);
    };
    let mut name = None;
    // Where the value under way begins, and where the next name would.
    let (mut start, mut after_comma, mut last_word) = (0, None, 0);
    let (mut depth, mut is_quoted, mut previous) = (0, false, ' ');
    for (at, symbol) in text.char_indices() {
        if previous == ' ' && symbol != ' ' && symbol != '=' && depth == 0 && !is_quoted {
            last_word = at;
        }
        match symbol {
            '"' if previous != '\\' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ if depth > 0 => {}
            ',' | ';' => after_comma = Some(at + 1),
            '=' if !"<>!=".contains(previous) && !text[at + 1..].starts_with(['=', '>']) => {
                let next = after_comma.take().unwrap_or(if name.is_some() { last_word } else { 0 });
                let next = next.max(start);
                match name.replace(&text[next..at]) {
                    Some(name) => add(name, &text[start..next]),
                    None if next > 0 => add(&format!("{NAMELESS}{line}"), &text[..next]),
                    None => {}
                }
                start = at + 1;
            }
            _ => {}
        }
        previous = symbol;
    }
    match name {
        Some(name) => add(name, &text[start..]),
        None => add(&format!("{NAMELESS}{line}"), text),
    }
    (names, values)
}
