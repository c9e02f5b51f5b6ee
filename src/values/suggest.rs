//! Which views can show a variable, and which of them a teacher would choose.

use super::graph::Reading;
use super::item::{hints_at, some_of};
use super::profile::{Outline, Profile};
use super::{Extent, Value, ViewKind};
use crate::platform::Orderable;

/// More numbers than this are better seen as a shape than read.
const MOST_CELLS: usize = 64;

/// Why `kind` cannot show it, if it cannot. `is_on_nodes` says whether a graph could carry it.
pub fn objection(
    profile: &Profile,
    reading: Option<&Reading>,
    is_on_nodes: bool,
    kind: ViewKind,
) -> Option<&'static str> {
    let is_list = matches!(profile.outline, Outline::List | Outline::Deque | Outline::Heap);
    let contents = profile.contents;
    let (suits, needs) = match kind {
        ViewKind::Bars => (
            is_list && !profile.has_rows && (profile.has_only_numbers() || profile.longest == 0),
            "a list of numbers",
        ),
        ViewKind::Cells => (
            profile.is_collection() || profile.outline == Outline::Text,
            "a list, a text, a set or a map",
        ),
        ViewKind::Table => (
            profile.is_collection() && (profile.has_rows || contents.words || contents.records),
            "a list of lists, of texts or of structs",
        ),
        ViewKind::Heap => (is_list, "a list"),
        ViewKind::Tree => (
            profile.outline == Outline::Node || (contents.nodes && !profile.has_rows),
            "a type that holds more of its own kind",
        ),
        ViewKind::Graph => (
            reading.is_some() || is_on_nodes,
            "each node's neighbours, a list of edges, or a square matrix",
        ),
        ViewKind::Text | ViewKind::Hidden => (true, ""),
    };
    (!suits).then_some(needs)
}

/// The view of each profile, unless the user chooses another. Lists that are drawn as bars and
/// hold the same numbers are given the same extent.
pub fn kinds(profiles: &mut [Profile], readings: &[Option<Reading>]) -> Vec<ViewKind> {
    let texts: Vec<_> = profiles.iter().map(Profile::example).filter_map(sorted_bytes).collect();
    for profile in profiles.iter_mut() {
        profile.is_letters = is_letters(profile, &texts);
        if profile.is_letters {
            profile.widest_label = 1;
        }
    }
    let has_neighbours = readings.iter().flatten().any(|it| it.is_likely && !it.is_edge_list());
    let alone = |(profile, reading): (&Profile, &Option<Reading>)| match reading {
        Some(it) if it.is_likely && !(it.is_edge_list() && has_neighbours) => ViewKind::Graph,
        _ => kind_alone(profile),
    };
    let mut kinds: Vec<_> = profiles.iter().zip(readings).map(alone).collect();
    let sources: Vec<_> = (0..kinds.len()).filter(|&it| kinds[it] == ViewKind::Bars).collect();
    for source in sources {
        settle_bars(source, profiles, &mut kinds);
    }
    // A text that nothing indexes is still better than an empty stage.
    if kinds.iter().all(|&kind| kind == ViewKind::Hidden) {
        for (kind, profile) in kinds.iter_mut().zip(profiles) {
            if profile.outline == Outline::Text && profile.longest > 1 {
                *kind = ViewKind::Cells;
            }
        }
    }
    kinds
}

fn kind_alone(profile: &Profile) -> ViewKind {
    let is_queue = profile.outline == Outline::Deque || profile.is_stack();
    match profile.outline {
        Outline::Single => ViewKind::Hidden,
        Outline::Node => ViewKind::Tree,
        _ if profile.longest == 0 => ViewKind::Hidden,
        // One that is only filled, as a line of input is, changes but once.
        Outline::Text if profile.uses < 2 && !profile.has_pointers => ViewKind::Hidden,
        _ if profile.contents.nodes && !profile.has_rows && !is_queue => ViewKind::Tree,
        Outline::Heap => ViewKind::Heap,
        Outline::List if hints_at(&profile.name, &["heap"]) && !profile.has_rows => ViewKind::Heap,
        _ if profile.has_rows || is_board_of_texts(profile) => ViewKind::Table,
        Outline::List if is_for_bars(profile) => ViewKind::Bars,
        _ => ViewKind::Cells,
    }
}

fn is_for_bars(profile: &Profile) -> bool {
    let is_data = profile.starts_varied || profile.is_rearranged;
    let has_gaps = profile.contents.gaps && !profile.is_rearranged;
    profile.has_only_numbers()
        && !profile.is_letters
        && !profile.is_stack()
        && (profile.longest > MOST_CELLS || (is_data && !has_gaps))
}

/// The lists that take their numbers from `source` are bars like it. If there are none and it never
/// changes, it is only the input of what does change, and leaves the room to that.
fn settle_bars(source: usize, profiles: &mut [Profile], kinds: &mut [ViewKind]) {
    let others = (0..profiles.len()).filter(|&other| other != source);
    let kin: Vec<_> = others.filter(|&it| takes_from(&profiles[it], &profiles[source])).collect();
    let is_part = profiles.iter().enumerate().any(|(other, profile)| {
        other != source && kinds[other] == ViewKind::Bars && takes_from(&profiles[source], profile)
    });
    let input = &profiles[source];
    let is_busier = |(other, kind): (&Profile, &ViewKind)| {
        other.changes && other.meets(input) && !matches!(kind, ViewKind::Hidden)
    };
    let is_outshone = profiles.iter().zip(&*kinds).any(is_busier);
    if kin.is_empty() && !is_part && !input.changes && input.longest <= MOST_CELLS && is_outshone {
        kinds[source] = ViewKind::Cells;
    }
    let Extent { least, most } = input.extent;
    for other in kin {
        kinds[other] = ViewKind::Bars;
        profiles[other].extent = profiles[other].extent.with([least, most]);
    }
}

/// Whether `list` has only numbers of `source`, and none more often. Zeros may be its filling.
fn takes_from(list: &Profile, source: &Profile) -> bool {
    let count = |profile: &Profile, bits: u64| {
        let numbers = profile.example().items().iter().filter_map(Value::number);
        numbers.filter(|number| number.to_bits() == bits).count()
    };
    list.outline == Outline::List
        && list.has_only_numbers()
        && !(list.has_rows || list.is_stack() || list.is_letters || list.contents.gaps)
        && list.numbers.len() > 1
        && list.numbers.is_subset(&source.numbers)
        && list.numbers.iter().all(|&bits| count(list, bits) <= count(source, bits).max(1))
}

/// A maze is often written as texts of one length.
fn is_board_of_texts(profile: &Profile) -> bool {
    let has_signs = |row: &Value| match row.bare() {
        Value::Text(text) => text.contains(|it: char| !it.is_alphabetic()),
        _ => false,
    };
    profile.outline == Outline::List
        && profile.contents.words
        && !profile.is_ragged
        && profile.longest.min(profile.longest_row) > 2
        && (!profile.indices[1].is_empty() || profile.example().items().iter().all(has_signs))
}

fn sorted_bytes(value: &Value) -> Option<Vec<u8>> {
    let Value::Text(text) = value else { return None };
    let mut bytes = text.as_bytes().to_vec();
    bytes.order();
    Some(bytes)
}

/// A value has no type, so bytes are told from small numbers by what they spell.
fn is_letters(profile: &Profile, texts: &[Vec<u8>]) -> bool {
    let Extent { least, most } = profile.extent;
    if !profile.has_only_numbers() || profile.outline == Outline::Map || least < 0.0 || most > 126.0
    {
        return false;
    }
    let items = some_of(profile.example().items(), 1000);
    let cells = items.flat_map(|item| match item.bare() {
        row if row.is_collection() => row.items(),
        _ => std::slice::from_ref(item),
    });
    let bytes = cells.take(1000).map(|cell| u8::try_from(cell.whole()?).ok());
    let Some(mut bytes) = bytes.collect::<Option<Vec<_>>>() else { return false };
    bytes.order();
    let are_all = |test: &dyn Fn(&u8) -> bool| bytes.iter().all(test);
    let is_named =
        hints_at(&profile.name, &["byte", "text", "word", "pattern", "needle", "hay", "letter"]);
    let are_lowercase = are_all(&|byte| byte.is_ascii_lowercase() || *byte == b' ');
    bytes.len() > 1
        && are_all(&|byte| byte.is_ascii_graphic() || b" \n".contains(byte))
        && (is_named
            || texts.contains(&bytes)
            || (bytes.len() > 3 && are_lowercase && !are_all(&|byte| byte % 5 == 0))
            || (bytes.len() > 3 && are_all(&|byte| b"ACGT".contains(byte)))
            || (bytes.len() > 3 && are_all(&|byte| b"()[]{}".contains(byte)))
            || (profile.has_rows
                && bytes.iter().filter(|it| b"#.".contains(it)).count() * 2 > bytes.len()))
}
