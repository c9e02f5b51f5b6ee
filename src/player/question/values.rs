//! "What does `low` become?"

use serde_json::Value;

use super::{Choice, FURTHEST, Kind, Question, decoys, step_on};
use crate::canvas::grouped;
use crate::error::{excerpt, printable_line};
use crate::platform::Orderable;
use crate::player::timeline::Timeline;
use crate::scene::{AnyScene, Report};
use crate::trace::named_values;
use crate::{Error, Result};

/// Its later values, which make good wrong choices, are looked for this many steps further on.
const LOOK_ON: u64 = 200;
const MOST_LATER: usize = 2;
/// In letters. Nobody could tell four longer values apart.
const LONGEST: usize = 160;
/// A longer present value is not repeated in the question.
const LONGEST_IN_PROMPT: usize = 12;

/// Names, each with its value as it is shown.
type Values = Vec<(String, String)>;

/// What can be asked about at one step.
#[derive(Default)]
struct Look {
    /// The variables that are known to have these values.
    variables: Values,
    last_seen: Values,
    /// The fields of the report, such as counters.
    fields: Values,
    /// Where the function of the innermost call starts, if the run has calls.
    function: Option<(&'static str, u32)>,
}

impl Look {
    fn at(scene: &dyn AnyScene) -> Self {
        let mut look = Self::default();
        if let Some(code) = scene.code() {
            let notes = code.lines.iter().filter_map(|line| line.note.as_ref());
            look.variables =
                [&code.values].into_iter().chain(notes).flat_map(|it| named_values(it)).collect();
            look.last_seen = named_values(&code.last_seen.replace(" was ", " = "));
            let lit = code.running.filter(|_| !code.stack.is_empty());
            let start = lit.map(|lit| &code.lines[code.lines[lit].function.start]);
            look.function = start.map(|line| (line.file, line.number));
        }
        let mut report = Report::default();
        scene.report(&mut report);
        let shown = |name: &str, value: &Value| match value {
            Value::String(text) => (name.to_owned(), text.clone()),
            _ => (name.to_owned(), value.to_string().replace(',', ", ")),
        };
        for (name, value) in report.fields() {
            match value {
                Value::Object(locals) if name == "locals" => {
                    look.variables = locals.iter().map(|(name, it)| shown(name, it)).collect();
                }
                Value::Null | Value::Object(_) => {}
                _ => look.fields.push(shown(name, value)),
            }
        }
        look
    }
}

fn find<'a>(values: &'a Values, name: &str) -> Option<&'a String> {
    values.iter().rfind(|(other, _)| other == name).map(|(_, value)| value)
}

/// Asks for the next value of `name` that differs from its present one.
pub fn question(timeline: &Timeline, name: &str) -> Result<Question> {
    let (step, now) = (timeline.step(), Look::at(timeline.scene()));
    let variable = find(&now.variables, name).or(find(&now.last_seen, name));
    let is_field = variable.is_none() && find(&now.fields, name).is_some();
    let present = variable.or(find(&now.fields, name));
    let value_in = |look: &Look| match variable {
        _ if is_field => find(&look.fields, name).cloned(),
        // Another function's variable of the same name is another variable.
        Some(_) if now.function.is_some() && look.function != now.function => None,
        _ => find(&look.variables, name).cloned(),
    };

    let mut run = timeline.fork();
    let mut names: Vec<_> =
        now.variables.iter().chain(&now.fields).map(|it| it.0.clone()).collect();
    let right = loop {
        if !step_on(&mut run, step + FURTHEST)? {
            return Err(no_answer(name, present.is_some(), &run, step, names));
        }
        let look = Look::at(run.scene());
        match value_in(&look) {
            Some(value) if Some(&value) != present => break value,
            _ => names.extend(look.variables.into_iter().map(|(name, _)| name)),
        }
    };
    if right.chars().count() > LONGEST {
        return Err(Error::new(format!("its value is too long to offer: over {LONGEST} letters")));
    }

    let (answer_step, mut later) = (run.step(), Vec::new());
    while later.len() < MOST_LATER && step_on(&mut run, answer_step + LOOK_ON)? {
        let value = value_in(&Look::at(run.scene()));
        later.extend(value.filter(|it| *it != right && it.len() <= LONGEST && !later.contains(it)));
    }
    let others: Vec<_> = now.variables.iter().map(|(_, value)| value.as_str()).collect();
    let offered = decoys::offered(&right, present.map(String::as_str), &later, &others, step);
    let choice = |key: String| Choice { text: printable_line(&key), is_right: key == right, key };
    // It stays on screen while the answer plays, so it cannot say what the value "is".
    let prompt = match find(if is_field { &now.fields } else { &now.variables }, name) {
        Some(value) if value.len() <= LONGEST_IN_PROMPT => {
            format!("After {value}, what does {name} become?")
        }
        _ => format!("What does {name} become?"),
    };
    Ok(Question {
        kind: Kind::Value,
        prompt: Some(printable_line(&prompt)),
        choices: offered.into_iter().map(choice).collect(),
        answer_step,
    })
}

/// Why `run`, which has gone as far as it may from `step`, gave no answer.
fn no_answer(
    name: &str,
    is_known: bool,
    run: &Timeline,
    step: u64,
    mut names: Vec<String>,
) -> Error {
    if is_known {
        let span = if run.at_end() { "" } else { &format!("in the {} steps ", grouped(FURTHEST)) };
        return Error::new(format!("it does not change {span}after step {step}"));
    }
    names.order();
    names.dedup();
    if names.is_empty() {
        return Error::new(format!("the run shows no values from step {step} on"));
    }
    let (name, names) = (excerpt(name), printable_line(&names.join(", ")));
    Error::new(format!("the run has no '{name}' from step {step} on; it has {names}"))
}

/// Whether `typed` is `value`, give or take spaces and the quotes around it.
pub fn are_alike(value: &str, typed: &str) -> bool {
    let bare = |text: &str| match text.trim_matches(['"', '\'']) {
        inside if inside.len() < value.len() && value.starts_with(['"', '\'']) => inside.to_owned(),
        inside => inside.replace(' ', ""),
    };
    bare(value) == bare(typed)
}
