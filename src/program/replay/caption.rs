//! What a step did, in a sentence or two.

use kineograph::internals::values::Value;

use super::lane::{Lane, StepNumber};
use super::places;
use crate::program::recording::event::{Deed, Place, Slot};
use crate::program::recording::state::State;

const VALUE_LETTERS: usize = 36;
const MOST_PLACES: usize = 3;

pub fn caption(lane: &Lane, step: StepNumber) -> String {
    let step = step.min(lane.last_step);
    let (before, state) = (lane.state(step.saturating_sub(1)), lane.state(step));
    let line = line_text(lane, &state);
    let mut sentences = match state.deed {
        Deed::Start => return "Nothing has run yet.".into(),
        Deed::Stop => return "The run ends at this line.".into(),
        Deed::Statement => Vec::new(),
        Deed::Test(held) => {
            let reads = listed(&state, &state.reads, line, "is");
            reads.into_iter().chain([verdict(line, held).into()]).collect()
        }
    };
    sentences.extend(swap(&before, &state, line).or_else(|| changes(&state, line)));
    let printed = lane.run().output.get(before.output..state.output).unwrap_or_default().trim();
    if !printed.is_empty() {
        sentences.push(format!("It prints {}.", Value::Text(printed.into()).brief(VALUE_LETTERS)));
    }
    match state.result.as_ref().map(|result| result.brief(VALUE_LETTERS)).as_deref() {
        Some("()") => sentences.push("The call returns.".into()),
        Some(result) => sentences.push(format!("The call returns {result}.")),
        None => {}
    }
    match state.line {
        Some(line) if sentences.is_empty() => format!("Line {} has run.", line.number),
        _ => sentences.join(" "),
    }
}

/// The text of the line that took the step, without its indentation.
pub fn line_text<'a>(lane: &'a Lane, state: &State) -> &'a str {
    let text = state.line.and_then(|line| {
        let source = &lane.recording().sources[line.source];
        source.text.lines().nth((line.number as usize).checked_sub(1)?)
    });
    text.unwrap_or_default().trim()
}

/// The tape does not say what kind of test it was. The line does, if it has only one.
fn verdict(line: &str, held: bool) -> &'static str {
    let code = line.split("//").next().unwrap_or_default();
    let words: Vec<_> =
        code.split(|letter: char| !letter.is_alphanumeric() && letter != '_').collect();
    let is_keyword = |word: &&str| ["for", "while", "if", "match", "let"].contains(word);
    let keywords: Vec<_> = words.into_iter().filter(is_keyword).collect();
    match (&keywords[..], held) {
        (["for"] | ["while"] | ["while", "let"], true) => "The loop goes on.",
        (["for"] | ["while"] | ["while", "let"], false) => "The loop is over.",
        (["if"] | ["let", "if"], true) => "The condition is true.",
        (["if"] | ["let", "if"], false) => "The condition is false.",
        (["if", "let"] | ["let"] | ["match"], true) => "The pattern fits.",
        (["if", "let"] | ["let"] | ["match"], false) => "The pattern does not fit.",
        (_, true) => "The test passes.",
        (_, false) => "The test fails.",
    }
}

fn swap(before: &State, state: &State, line: &str) -> Option<String> {
    let [one, other] = &state.writes[..] else { return None };
    let has_moved =
        |from, to| before.value_at(from).is_some_and(|it| Some(it) == state.value_at(to));
    if one == other || !has_moved(one, other) || !has_moved(other, one) {
        return None;
    }
    let name = |place| Some(places::describe(state, place, line)?.0);
    let (one, other) = (name(one)?, name(other)?);
    (one != other).then(|| format!("{one} and {other} trade places."))
}

fn changes(state: &State, line: &str) -> Option<String> {
    // A list that has grown or shrunk is told whole.
    let is_in_splice = |write: &&Place| {
        let parent = write.path.split_last().map(|(_, parent)| parent);
        state.splices.iter().any(|list| list.slot == write.slot && Some(&list.path[..]) == parent)
    };
    let is_listed = |write: &&Place| !write.path.is_empty() || is_local(state, write.slot);
    let writes = state.writes.iter().take(64).filter(|it| !is_in_splice(it)).filter(is_listed);
    let changed: Vec<_> = writes.chain(&state.splices).cloned().collect();
    listed(state, &changed, line, "=")
}

fn is_local(state: &State, slot: Slot) -> bool {
    state.variables.get(slot.0).is_some_and(|variable| variable.is_local)
}

/// `a[2] is 8, a[3] is 1.`
fn listed(state: &State, places: &[Place], line: &str, verb: &str) -> Option<String> {
    let mut parts = Vec::new();
    for place in places.iter().take(64) {
        let Some((name, value)) = places::describe(state, place, line) else { continue };
        let part = match value.brief(VALUE_LETTERS) {
            // Its start would not show what has come or gone.
            start if start.contains('…') && state.splices.contains(place) => {
                format!("{name} now has a length of {}", value.items().len())
            }
            brief => format!("{name} {verb} {brief}"),
        };
        if value == Value::Unknown || parts.contains(&part) {
            continue;
        }
        if parts.len() == MOST_PLACES {
            return Some(format!("{}, and more.", parts.join(", ")));
        }
        parts.push(part);
    }
    (!parts.is_empty()).then(|| format!("{}.", parts.join(", ")))
}
