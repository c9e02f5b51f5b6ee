//! Between a place inside a value and the way that Rust writes it, such as `self.rows[2]`.

use kineograph::internals::excerpt;
use kineograph::internals::values::{Form, Value};
use kineograph::{Error, Result};

use crate::program::recording::event::{Place, Slot, Target};
use crate::program::recording::state::State;

const KEY_LETTERS: usize = 20;

/// If `value` only wraps another, which Rust's own syntax looks through: that one's position.
fn wrapped(value: &Value) -> Option<u32> {
    match (value.form()?, value.items().len()) {
        (Form::Pointer(_), 1) => Some(0),
        (Form::Described, 2) => Some(1),
        (Form::Record(shape), 1) if ["Some", "RefCell", "Cell"].contains(&&*shape.name) => Some(0),
        _ => None,
    }
}

pub fn unwrapped(state: &State, mut place: Place) -> Place {
    while let Some(position) = state.value_at(&place).and_then(wrapped) {
        place.path.push(position);
    }
    place
}

/// The field of this `name`, or of this number.
pub fn field(state: &State, place: Place, name: &str) -> Option<Place> {
    let mut place = unwrapped(state, place);
    let position = match state.value_at(&place)?.form()? {
        Form::Record(shape) if !shape.fields.is_empty() => {
            shape.fields.iter().position(|field| &**field == name)? as u32
        }
        Form::Record(_) | Form::Tuple => name.parse().ok()?,
        _ => return None,
    };
    place.path.push(position);
    state.value_at(&place).is_some().then_some(place)
}

/// The item at this position, or with this key as it prints.
fn item(state: &State, list: Target, key: &str) -> Option<Place> {
    let mut place = unwrapped(state, list.place);
    let value = state.value_at(&place)?;
    if let Some(Form::Map) = value.form() {
        let prints_so = |entry: &Value| entry.at(&[0]).is_some_and(|it| format!("{it:?}") == key);
        place.path.extend([value.items().iter().position(prints_so)? as u32, 1]);
    } else {
        let mut part = list.part.unwrap_or(0..value.items().len());
        place.path.push(part.nth(key.parse().ok()?)?.try_into().ok()?);
    }
    state.value_at(&place).is_some().then_some(place)
}

/// The variable called `name` in the innermost call that has one.
fn variable(state: &State, name: &str) -> Option<Slot> {
    state.variables.iter().rposition(|variable| &*variable.name == name).map(Slot)
}

/// What `text` names, as in `a[2]`, `node.left` or `ages["Ada"]`. An index may be a variable.
pub fn parse(state: &State, text: &str) -> Result<Target> {
    let text = text.trim().trim_start_matches(['*', '&']);
    let before_selector = |text: &str| text.find(['.', '[']).unwrap_or(text.len());
    let (name, mut rest) = text.split_at(before_selector(text));
    let names = state.variables.iter().map(|variable| &*variable.name);
    let slot = variable(state, name).ok_or_else(|| Error::unknown("variable", name, names))?;
    let mut target = state.home(slot);
    while !rest.is_empty() {
        let (found, after) = if let Some(after) = rest.strip_prefix('.') {
            let (name, after) = after.split_at(before_selector(after));
            (field(state, target.place, name.trim()), after)
        } else if let Some((key, after)) = rest.strip_prefix('[').and_then(|it| it.split_once(']'))
        {
            let key = key.trim().trim_start_matches('&');
            let held = variable(state, key).map(|slot| format!("{:?}", state.value_of(slot)));
            (item(state, target, held.as_deref().unwrap_or(key)), after)
        } else {
            return Err(Error::usage(format!(
                "'{}': expected a place such as a[2]",
                excerpt(text)
            )));
        };
        let so_far = excerpt(&text[..text.len() - after.len()]);
        let place =
            found.ok_or_else(|| Error::new(format!("there is no {so_far} at this step")))?;
        (target, rest) = (Target { place, part: None }, after);
    }
    Ok(target)
}

/// How the innermost call would write `place`, and the value that goes with those words. Of several
/// variables that lead to it, one that `line` mentions is taken.
pub fn describe(state: &State, place: &Place, line: &str) -> Option<(String, Value)> {
    let is_mentioned = |&slot: &Slot| {
        let mut words = line.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        words.any(|word| word == &*state.variables[slot.0].name)
    };
    let leads_there = |&slot: &Slot| state.home(slot).holds(place);
    let ways = state.locals().into_iter().filter(leads_there);
    let slot = ways.max_by_key(is_mentioned).unwrap_or(place.slot);
    let mut words = state.variables.get(slot.0)?.name.to_string();
    let home = state.home(slot);
    let mut rest = place.path.strip_prefix(&home.place.path[..]).filter(|_| home.holds(place));
    let mut first = home.part.map_or(0, |part| part.start);
    let mut value = state.value_at(&home.place)?;

    while let Some([position, after @ ..]) = rest {
        let mut inner = value.items().get(*position as usize)?;
        rest = Some(after);
        match (value.form()?, after) {
            _ if wrapped(value) == Some(*position) => {}
            (Form::List | Form::Deque, _) => words += &format!("[{}]", *position as usize - first),
            (Form::Map, [1, after @ ..]) => {
                words += &format!("[{}]", inner.at(&[0])?.brief(KEY_LETTERS));
                (inner, rest) = (inner.at(&[1])?, Some(after));
            }
            (Form::Record(shape), _) if !shape.fields.is_empty() => {
                words += &format!(".{}", shape.fields.get(*position as usize)?);
            }
            (Form::Record(_) | Form::Tuple, _) => words += &format!(".{position}"),
            // Rust has no way to write a place in a set or a heap.
            _ => break,
        }
        (value, first) = (inner, 0);
        // `best[2] = Some(4)` is true, and `best[2] = 4` would not be.
        if rest.is_some_and(|rest| rest.len() == 1 && wrapped(value) == Some(rest[0])) {
            break;
        }
    }
    let is_whole = words == *state.variables[slot.0].name;
    Some((words, if is_whole { state.value_of(slot) } else { value.clone() }))
}
