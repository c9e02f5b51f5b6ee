//! The values that a function put on the stage with `show!`, as they printed at each step.

use std::fmt::{self, Debug, Write};

use super::recording::{Recording, StepNumber, Text, attach};
use crate::values::{Form, ViewKind};

/// Draws these values on the stage, at the next step: `show!(trace, graph, distance, queue)`.
///
/// The first argument is the [`Trace`](crate::trace::Trace) or any view, and the others are anything
/// with `Debug`. Each gets the picture that its shape suggests. To choose another, add `=> bars`,
/// `cells`, `table`, `heap`, `tree`, `graph` or `text`.
///
/// At later steps a value may have changed, so it is dimmed as last seen until it is shown again.
/// Of one that prints as over a megabyte, the start is drawn.
///
/// ```
/// use kineograph::trace::{Trace, show, watch};
///
/// fn sift_up(trace: &Trace, heap: &mut [u32], mut at: usize) {
///     trace.indices(&["heap[at]"]);
///     while at > 0 && heap[at] > heap[(at - 1) / 2] {
///         heap.swap(at, (at - 1) / 2);
///         at = (at - 1) / 2;
///         show!(trace, heap => heap);
///         watch!(trace, at);
///         trace.step("It is larger than its parent, so it rises.");
///     }
/// }
/// ```
#[macro_export]
macro_rules! show {
    ($trace:expr, $($value:expr $(=> $view:ident)?),+ $(,)?) => {{
        $($trace.show_value(stringify!($value), &$value, concat!($(stringify!($view))?));)+
    }};
}

const MOST_BYTES: usize = 1 << 20;
/// A ring of `Rc`s prints for ever, and ever deeper.
const DEEPEST: usize = 300;

#[derive(Default)]
pub struct Variables {
    pub all: Vec<Variable>,
    /// Such as `best[i][j]`.
    pub indices: Vec<&'static str>,
}

pub struct Variable {
    pub name: String,
    pub kind: Option<ViewKind>,
    /// What it is, if it prints as a list and is none.
    pub form: Option<Form>,
    pub looks: Vec<Look>,
}

pub struct Look {
    /// The first step that shows it, and whether it is true of that step.
    pub step: StepNumber,
    pub is_fresh: bool,
    pub text: Text,
}

impl Variable {
    /// With no look yet. `name` is an expression, and `type_name` its type's.
    pub fn new(name: &str, type_name: &str, kind: Option<ViewKind>) -> Self {
        let name = name.trim_start_matches(['&', '*']).replace(char::is_whitespace, "");
        let outermost = type_name.split('<').next().and_then(|path| path.rsplit("::").next());
        let form = match outermost {
            Some("BinaryHeap") => Some(Form::Heap),
            Some("VecDeque" | "LinkedList") => Some(Form::Deque),
            _ => None,
        };
        Self { name, kind, form, looks: Vec::new() }
    }

    /// The looks that have been taken by `step`.
    pub fn looks_until(&self, step: StepNumber) -> &[Look] {
        &self.looks[..self.looks.partition_point(|look| look.step <= step)]
    }
}

impl Variables {
    /// What was shown for `step` is not to be trusted there after all.
    pub fn expire(&mut self, step: StepNumber) {
        for look in self.all.iter_mut().filter_map(|variable| variable.looks.last_mut()) {
            look.is_fresh &= look.step != step;
        }
    }

    pub fn attach_loose_looks(&mut self, last: StepNumber) {
        for variable in &mut self.all {
            attach(variable.looks.iter_mut().map(|look| &mut look.step), last);
        }
    }
}

impl Recording {
    pub fn look_at(&mut self, variable: Variable, printed: &str) {
        let known = self.variables.all.iter().position(|it| it.name == variable.name);
        let number = known.unwrap_or(self.variables.all.len());
        match known {
            Some(_) => {
                self.variables.all[number].kind = variable.kind.or(self.variables.all[number].kind)
            }
            None => self.variables.all.push(variable),
        }
        let latest = self.variables.all[number].looks.last().map(|look| look.text);
        let text = match latest.filter(|&text| self.text(text) == printed) {
            Some(unchanged) => unchanged,
            None => self.keep_text(printed),
        };
        let look = Look { step: self.next_step(), is_fresh: true, text };
        self.variables.all[number].looks.push(look);
        self.bytes += size_of::<Look>();
    }
}

/// Adds `value` to `text`, as far as the limits allow.
pub fn print(text: &mut String, value: &dyn Debug) {
    struct Limited<'a> {
        text: &'a mut String,
        depth: usize,
    }

    impl Write for Limited<'_> {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            // `Debug` writes each bracket as a piece of its own, and a text's letters together.
            match piece.trim() {
                "(" | "[" | "{" => self.depth += 1,
                ")" | "]" | "}" => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            let room = if self.depth > DEEPEST { 0 } else { MOST_BYTES - self.text.len() };
            self.text.push_str(&piece[..piece.floor_char_boundary(room)]);
            if piece.len() <= room { Ok(()) } else { Err(fmt::Error) }
        }
    }

    if write!(Limited { text, depth: 0 }, "{value:?}").is_err() {
        text.push('…');
    }
}
