//! What one variable was like throughout a run.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::item::{Key, some_of};
use super::subject::Subject;
use super::tree::Species;
use super::{Form, Value, pointers};
use crate::platform::Gather;

/// Of a long list, so many items are looked at in each sample, and of a table so many each way.
const ITEMS_SEEN: usize = 200;
const ROWS_SEEN: usize = 32;
const MOST_KEPT: usize = 16;
const MOST_BRACKET_LINES: usize = 2;

/// The least and the most of some numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Extent {
    pub least: f64,
    pub most: f64,
}

impl Default for Extent {
    fn default() -> Self {
        Self { least: f64::INFINITY, most: f64::NEG_INFINITY }
    }
}

impl Extent {
    /// What is infinite is left out, since it would flatten all else.
    pub fn with(self, numbers: impl IntoIterator<Item = f64>) -> Self {
        let add =
            |it: Self, number| Self { least: it.least.min(number), most: it.most.max(number) };
        numbers.into_iter().filter(|number| number.is_finite()).fold(self, add)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outline {
    /// A number, or anything else that has no picture.
    #[default]
    Single,
    Text,
    List,
    Deque,
    Heap,
    Set,
    Map,
    /// A node of a tree or a linked list.
    Node,
}

/// The kinds of item that were seen in it, or in its rows.
#[derive(Clone, Copy, Default)]
pub struct Contents {
    pub numbers: bool,
    /// `None`, or an infinite number.
    pub gaps: bool,
    pub words: bool,
    pub nodes: bool,
    /// Tuples and structs.
    pub records: bool,
    pub others: bool,
}

/// The variables of one name in all the calls of one function.
#[derive(Default)]
pub struct Profile {
    pub name: String,
    /// The references through which it was reached.
    pub aliases: BTreeSet<String>,
    /// The numbers of the samples that have it, and how many of them used it.
    pub samples: BTreeSet<usize>,
    pub uses: usize,
    pub outline: Outline,
    pub contents: Contents,
    pub longest: usize,
    pub has_rows: bool,
    pub longest_row: usize,
    pub is_ragged: bool,
    /// In letters.
    pub widest_label: usize,
    pub widest_key: usize,
    pub extent: Extent,
    /// Its different numbers, as bits, unless it is long.
    pub numbers: BTreeSet<u64>,
    /// Whether its numbers are the bytes of a text.
    pub is_letters: bool,
    pub changes: bool,
    pub grows: bool,
    pub shrinks: bool,
    pub loses_its_first: bool,
    /// Whether it began with differing numbers, and not as empty, as all alike or as 0, 1, 2…
    pub starts_varied: bool,
    pub is_rearranged: bool,
    /// The variables that index it, along each axis.
    pub indices: [BTreeSet<String>; 2],
    pub has_pointers: bool,
    pub bracket_lines: usize,
    /// For each of the first few variables, by serial, its value when it had most in it.
    pub fullest: BTreeMap<u64, (usize, Value)>,
    /// For each living variable, by serial, its latest value, and the orders that its numbers were in.
    latest: HashMap<u64, (Value, HashMap<u64, u64>)>,
}

impl Profile {
    pub fn new(subject: &Subject) -> Self {
        Self { name: subject.name.clone(), ..Self::default() }
    }

    pub fn observe(&mut self, subject: &Subject, sample: usize, species: &Species) {
        self.samples.insert(sample);
        self.observe_use(subject);
        let (serial, value) = (subject.thing.serial, subject.value);
        let (earlier, mut orders) = self.latest.remove(&serial).unzip();
        if earlier.as_ref().is_none_or(|earlier| !earlier.is_same(value)) {
            self.observe_value(subject, species);
            self.observe_numbers(value.items(), earlier.is_none(), orders.get_or_insert_default());
            if let Some(earlier) = earlier {
                self.observe_change(&earlier, value);
            }
        }
        self.latest.insert(serial, (value.clone(), orders.unwrap_or_default()));
    }

    /// Lets go of what only `observe` needs.
    pub fn finish(&mut self) {
        self.latest.clear();
    }

    fn observe_use(&mut self, subject: &Subject) {
        self.aliases.extend(subject.aliases(true).map(String::from));
        for marker in subject.markers() {
            self.indices[marker.axis.min(1)].insert(marker.name.to_string());
        }
        let has_pointers = subject.markers().next().is_some()
            || subject.references().any(|(_, path)| !path.is_empty());
        let lines =
            pointers::bracket_lines(&subject.parts()).into_iter().max().map_or(0, |it| it + 1);
        self.has_pointers |= has_pointers;
        self.bracket_lines = self.bracket_lines.max(lines).min(MOST_BRACKET_LINES);
        let is_touched = subject.touches().any(|(path, _)| !path.is_empty());
        self.uses += usize::from(has_pointers || lines > 0) + usize::from(is_touched);
    }

    fn observe_value(&mut self, subject: &Subject, species: &Species) {
        let value = subject.value;
        self.outline = match (value, value.form()) {
            (Value::Text(_), _) => Outline::Text,
            (_, Some(Form::List)) => Outline::List,
            (_, Some(Form::Deque)) => Outline::Deque,
            (_, Some(Form::Heap)) => Outline::Heap,
            (_, Some(Form::Set)) => Outline::Set,
            (_, Some(Form::Map)) => Outline::Map,
            _ if species.is_node(value) => Outline::Node,
            _ => self.outline,
        };
        self.longest = self.longest.max(subject.length());
        let mut fullness = subject.length();
        if value.is_collection() {
            fullness += self.observe_items(value, species);
        } else {
            self.widest_label = self.widest_label.max(1);
        }
        let has_room = self.fullest.len() < MOST_KEPT;
        let is_fuller = |kept: Option<&(usize, Value)>| kept.map_or(has_room, |it| fullness > it.0);
        if is_fuller(self.fullest.get(&subject.thing.serial)) {
            self.fullest.insert(subject.thing.serial, (fullness, value.clone()));
        }
    }

    /// Returns about how many items it has that are not blank.
    fn observe_items(&mut self, collection: &Value, species: &Species) -> usize {
        let is_table = collection.items().first().is_some_and(|it| it.bare().is_collection());
        let (mut filled, mut row_length) = (0, None);
        for item in some_of(collection.items(), if is_table { ROWS_SEEN } else { ITEMS_SEEN }) {
            let (key, item) = if collection.is_map() { item.entry() } else { (item, item) };
            if collection.is_map() {
                self.widest_key = self.widest_key.max(key.label().chars().count());
            }
            let length = match item.bare() {
                Value::Text(text) => text.chars().count(),
                row => row.items().len(),
            };
            self.longest_row = self.longest_row.max(length);
            self.is_ragged |= *row_length.get_or_insert(length) != length;
            if item.bare().is_collection() {
                self.has_rows = true;
                let cells = some_of(item.bare().items(), ROWS_SEEN);
                filled += length + cells.map(|it| self.observe_item(it, species)).sum::<usize>();
            } else {
                filled += self.observe_item(item, species);
            }
        }
        filled
    }

    /// Returns 1, or 0 if it is blank.
    fn observe_item(&mut self, item: &Value, species: &Species) -> usize {
        let (bare, contents) = (item.bare(), &mut self.contents);
        let is_gap = bare.is_none() || bare.number().is_some_and(|number| !number.is_finite());
        *match bare {
            Value::Unknown => return 0,
            _ if is_gap => &mut contents.gaps,
            Value::Whole(_) | Value::Decimal(_) => &mut contents.numbers,
            Value::Text(_) => &mut contents.words,
            _ if species.is_node(bare) => &mut contents.nodes,
            _ if !bare.items().is_empty() => &mut contents.records,
            _ => &mut contents.others,
        } = true;
        let letters = match bare {
            Value::Truth(_) => 1,
            _ => item.label().chars().count(),
        };
        self.widest_label = self.widest_label.max(letters);
        self.extent = self.extent.with(bare.number());
        usize::from(!is_gap && bare.number() != Some(0.0) && *bare != Value::Truth(false))
    }

    fn observe_numbers(&mut self, items: &[Value], is_new: bool, orders: &mut HashMap<u64, u64>) {
        let numbers: Vec<_> = items.iter().map_while(Value::number).collect();
        self.extent = self.extent.with(numbers.iter().copied());
        if numbers.len() <= ITEMS_SEEN {
            self.numbers.extend(numbers.iter().filter(|&&it| it != 0.0).map(|it| it.to_bits()));
        }
        let different: BTreeSet<_> = some_of(items, ITEMS_SEEN).map(Key::of).take(16).gather();
        let is_counting =
            numbers.iter().zip(0..).all(|(&number, index)| number == f64::from(index));
        self.starts_varied |= is_new && different.len() > 1 && !is_counting;

        // The same numbers give the same sum of hashes, and only in the same order the same chain.
        let hash =
            |bits: u64| (bits ^ (bits >> 32)).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29);
        let hashes = numbers.iter().map(|number| hash(hash(number.to_bits())));
        let chain = hashes.clone().fold(0, |chain, next| hash(chain ^ next));
        let earlier = orders.insert(hashes.fold(0, u64::wrapping_add), chain);
        self.is_rearranged |= different.len() > 2 && earlier.is_some_and(|it| it != chain);
    }

    fn observe_change(&mut self, earlier: &Value, value: &Value) {
        let (old, new) = (earlier.items(), value.items());
        self.changes = true;
        self.uses += 1;
        self.grows |= new.len() > old.len();
        self.shrinks |= new.len() < old.len();
        self.loses_its_first |= old.len() == new.len() + 1
            && new.first().is_some_and(|first| !first.is_same(&old[0]) && first.is_same(&old[1]));
    }

    /// The fullest value of any of its variables.
    pub fn example(&self) -> &Value {
        let fullest = self.fullest.values().rev().max_by_key(|(fullness, _)| fullness);
        fullest.map_or(&Value::Unknown, |(_, value)| value)
    }

    pub fn meets(&self, other: &Self) -> bool {
        !self.samples.is_disjoint(&other.samples)
    }

    pub fn is_collection(&self) -> bool {
        !matches!(self.outline, Outline::Single | Outline::Text | Outline::Node)
    }

    pub fn is_stack(&self) -> bool {
        self.outline == Outline::List && self.grows && self.shrinks && !self.loses_its_first
    }

    /// Whether each item is a number, or stands for the lack of one.
    pub fn has_only_numbers(&self) -> bool {
        let Contents { numbers, gaps, words, nodes, records, others } = self.contents;
        (numbers || gaps) && !(words || nodes || records || others)
    }
}
