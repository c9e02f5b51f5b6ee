//! Splits a line into the fields of one row, or finds that it is a rule or prose.

use super::count;
use crate::sudoku::read::label;
use crate::sudoku::read::value::{Value, is_cell_symbol, is_note};

/// Many short strings in one allocation.
#[derive(Clone, Debug, Default)]
pub struct Fields {
    text: String,
    ends: Vec<usize>,
}

impl Fields {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.ends.iter().scan(0, |start, &end| Some(&self.text[std::mem::replace(start, end)..end]))
    }

    pub fn extend<'a>(&mut self, fields: impl IntoIterator<Item = &'a str>) {
        for field in fields {
            self.text += field;
            self.ends.push(self.text.len());
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Style {
    /// A field between every two of this symbol, so that a field can be empty.
    Delimited(char),
    /// Symbols side by side, or with spaces and frames between. The line is kept, in case its
    /// spaces turn out to be the open cells.
    Spaced(String),
    /// From a list, where every field is a cell.
    Listed,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub line: u64,
    pub style: Style,
    pub fields: Fields,
    /// The blank lines just above it, inside a grid.
    pub gap: usize,
}

impl Row {
    pub fn new<'a>(line: u64, style: Style, fields: impl IntoIterator<Item = &'a str>) -> Self {
        let mut row = Self { line, style, fields: Fields::default(), gap: 0 };
        row.fields.extend(fields);
        row
    }

    /// The line, if spaces part its fields.
    pub fn text(&self) -> &str {
        if let Style::Spaced(text) = &self.style { text } else { "" }
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().filter(|field| Value::of(field) != Value::Empty)
    }

    pub fn marks_open_cells(&self) -> bool {
        self.fields.iter().any(|field| Value::of(field) == Value::Open)
    }

    /// The symbol of a line such as `---|---|---`, which is a rule or a row of open cells.
    pub fn rule_symbol(&self) -> Option<&str> {
        let symbol = self.filled().next().filter(|symbol| matches!(*symbol, "-" | "_" | "*"))?;
        self.filled().all(|field| field == symbol).then_some(symbol)
    }

    /// Whether it reads 1 to 9, 0 to 8 or A to I, after at most one field in the corner.
    pub fn counts_columns(&self) -> bool {
        let labels = || self.filled().skip(self.filled().count().saturating_sub(9));
        label::count_up(labels())
            && matches!(self.filled().count(), 9 | 10)
            && labels().next().and_then(label::index) <= Some(1)
    }

    /// Whether it counts the columns in a way that cannot be a row of digits.
    pub fn names_columns(&self) -> bool {
        self.filled().last().is_some_and(|last| !Value::of(last).is_cell()) && self.counts_columns()
    }
}

pub enum Kind {
    Row(Row),
    Rule,
    /// A title, unless it stands inside a grid: a lone number, or a sheet's row with words in it.
    Unsure(Row),
    Prose,
}

pub fn classify(line: u64, text: &str) -> Kind {
    let text = count::without(text);
    let row = delimited(line, text).unwrap_or_else(|| spaced(line, text));
    let is_delimited = matches!(row.style, Style::Delimited(_));
    let is_punctuation = |byte: u8| b" \t-=_*+|!:.,'`~#\\/&;\"[]{}()<>".contains(&byte);
    if text.bytes().all(is_punctuation) {
        if is_open_row(text, &row) { Kind::Row(row) } else { Kind::Rule }
    } else if is_rule_with_note(text) {
        Kind::Rule
    } else if row.fields.len() > 60 && label::is_long_header(row.fields.iter()) {
        Kind::Prose
    } else if row.names_columns() {
        // Only in a sheet does a header tell which columns are the grid's.
        if is_delimited { Kind::Row(row) } else { Kind::Prose }
    } else if is_lone_number(text, &row) {
        Kind::Unsure(row)
    } else if is_mostly_cells(text, &row) {
        Kind::Row(row)
    } else if is_delimited && row.fields.len() >= 9 {
        Kind::Unsure(row)
    } else {
        Kind::Prose
    }
}

/// `*-----------* [new]`. Without a corner, it is a banner around a title.
fn is_rule_with_note(text: &str) -> bool {
    let rule = text.split_whitespace().next().unwrap_or("");
    rule.len() > 9
        && (rule.contains("---") || rule.contains("==="))
        && rule.contains(['+', '*'])
        && rule.chars().all(|symbol| "-=+*|".contains(symbol))
}

/// Whether a line of punctuation could be a row of open cells.
fn is_open_row(text: &str, row: &Row) -> bool {
    let is_row = match text.matches(['-', '=', '_', '*', '~', '#']).count() {
        0 => row.fields.len() > 2 || text.contains("..") || text.matches('|').count() >= 2,
        9 => !text.contains(['+', ':']) && row.rule_symbol().is_some() && row.filled().count() == 9,
        _ => false,
    };
    is_row && !text.contains(['[', ']', '{', '}', '`', '<'])
}

/// A puzzle's number, a year, or how many puzzles follow.
fn is_lone_number(text: &str, row: &Row) -> bool {
    if let Style::Delimited(_) = row.style {
        let is_number =
            |field: &str| field.len() > 1 && field.bytes().all(|it| it.is_ascii_digit());
        return row.filled().next().is_some_and(is_number)
            && row.filled().skip(1).all(|field| Value::of(field) == Value::Word);
    }
    let text = text.trim();
    let is_decorated = text.contains([' ', '[', '(']) && !matches!(row.fields.len(), 9 | 10);
    let digits = match is_decorated {
        true => text.trim_matches([' ', '-', '=', '*', '[', ']', '(', ')']),
        false => text.strip_suffix(['.', ')', ':']).unwrap_or(text),
    };
    let is_round = digits.len() <= 7 && digits.trim_end_matches('0').len() == 1;
    (digits.len() <= 4 || is_round) && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// A row may have a slip in it, and a title a number.
fn is_mostly_cells(text: &str, row: &Row) -> bool {
    let first = row.filled().next().unwrap_or("");
    let is_labelled = is_row_label(first);
    let values = || row.filled().skip(usize::from(is_labelled)).map(Value::of);
    let cells = values().filter(|value| value.is_cell_like()).count();
    let words = values().count() - cells;
    let has_empty_cells = match row.style {
        Style::Delimited(delimiter) => row.fields.len() >= 9 || delimiter == '\t',
        _ => text.matches('|').count() >= 2,
    };
    let starts_with_word = !is_labelled && first.len() > 1 && Value::of(first) == Value::Word;
    match (has_empty_cells, starts_with_word) {
        (true, true) => cells > words * 2,
        (true, false) => cells >= words,
        (false, true) => cells > 6 && words <= 2,
        (false, false) => cells > words * 2 && words <= 2 && !is_banner(text),
    }
}

/// `--- Puzzle 1 ---`, whose dashes are not open cells.
fn is_banner(text: &str) -> bool {
    let title = text.trim_matches([' ', '-', '*', '_']);
    title.bytes().take_while(u8::is_ascii_alphabetic).count() > 3
        && Value::of(title.split(' ').next().unwrap_or("")) == Value::Word
}

/// `C`, `r3` or `Row 3`.
fn is_row_label(field: &str) -> bool {
    let name = field.trim_end_matches(|symbol: char| !symbol.is_alphabetic());
    !name.is_empty()
        && !Value::of(field).is_cell()
        && (name.len() == 1 || name.eq_ignore_ascii_case("row"))
        && label::index(field).is_some()
}

pub fn unquoted(field: &str) -> &str {
    let field = field.trim();
    let inside = |quote| field.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).map_or(field, str::trim)
}

/// A line of a spreadsheet, or of a Markdown or LaTeX table.
fn delimited(line: u64, text: &str) -> Option<Row> {
    const DELIMITERS: [char; 5] = ['|', ';', '\t', ',', '&'];
    if !text.contains(DELIMITERS) || text.trim_start().starts_with('[') {
        return None;
    }
    let text = text.split("\\\\").next()?;
    let split = |delimiter: char| {
        let mut in_quotes = false;
        let fields = text.split(move |symbol| {
            in_quotes ^= symbol == '"';
            symbol == delimiter && !in_quotes
        });
        fields.map(unquoted)
    };
    let fits = |&delimiter: &char| match split(delimiter).count() {
        1 => false,
        // Pipes mostly part boxes; a sheet may have lost its empty last fields.
        2..9 => delimiter != '|' && split(delimiter).all(|field| field.len() <= 1),
        // Tabs may also indent or align a row that spaces part.
        _ => {
            delimiter != '\t'
                || !split(delimiter).any(|field| {
                    field.matches(' ').count() > 1 && Value::of(field) == Value::Digits
                })
        }
    };
    let delimiter = DELIMITERS.into_iter().find(fits)?;
    Some(Row::new(line, Style::Delimited(delimiter), split(delimiter)))
}

pub(super) fn spaced(line: u64, text: &str) -> Row {
    let is_gap =
        |symbol| matches!(symbol, ' ' | '\t' | '|' | '!' | ':' | ',' | ';' | '"' | '\'' | '\\');
    let mut words: Vec<_> =
        text.split(is_gap).filter(|word| !matches!(*word, "" | "+" | "=" | "[" | "]")).collect();
    if words.len() > 1 && words[0].eq_ignore_ascii_case("row") {
        words.remove(0);
    }
    let fields = if are_values(&words) { words.clone() } else { unpacked(&words) };
    Row::new(
        line,
        Style::Spaced(text.to_owned()),
        without_notes(&fields, words.len()).iter().copied(),
    )
}

/// Whether each word is one cell, as in `9.0 NaN` or `9 2367 1`, and not several, as in `9.1 ..4`.
fn are_values(words: &[&str]) -> bool {
    let cells = || words.iter().filter(|word| Value::of(word).is_cell_like());
    let is_spelled_out = |word: &&str| word.len() > 2 && Value::of(word).is_cell();
    match cells().count() {
        9.. => true,
        5.. => cells().map(|word| word.len()).sum::<usize>() > 12 || cells().any(is_spelled_out),
        _ => words.iter().all(is_spelled_out),
    }
}

fn unpacked<'a>(words: &[&'a str]) -> Vec<&'a str> {
    let mut fields = Vec::with_capacity(10);
    for (place, &word) in words.iter().enumerate() {
        let is_label =
            place == 0 && word.len() == 2 && words.get(1).is_some_and(|next| next.len() > 2);
        let cells = word.bytes().filter(|&byte| is_cell_symbol(byte)).count();
        if cells * 3 >= word.chars().count() * 2 && !is_label && !is_note(word) {
            fields.extend(word.split_inclusive(|_| true));
        } else {
            fields.push(word);
        }
    }
    fields
}

/// Drops words before or after nine cells, as in `puzzle = 9.1..4...  <- here`.
fn without_notes<'a, 'b>(mut fields: &'a [&'b str], words: usize) -> &'a [&'b str] {
    let is_note = |field: &&str| Value::of(field) == Value::Word;
    let starts_note =
        |field: &&str| is_note(field) || field.starts_with('(') && !field.ends_with(')');
    if let Some(end) = fields.iter().skip(9).position(starts_note)
        && !fields[1..9].iter().any(is_note)
    {
        fields = &fields[..9 + end];
    }
    let lead = fields.iter().take_while(|field| is_note(field) && !is_row_label(field)).count();
    // After a word, `123456789` is a serial number.
    let rest = &fields[lead..];
    let is_row = rest.len() == 9
        && rest.iter().all(|field| Value::of(field).is_cell())
        && (words > lead + 2 || rest.contains(&"."));
    match lead {
        1.. if is_row => rest,
        1.. if fields.len() > words => &fields[..lead],
        _ => fields,
    }
}

/// The strings of a line of code that are rows, as in `"9.1..4..." + "......296"`.
pub fn in_strings(line: u64, text: &str) -> Vec<Row> {
    let Some(quote) = text.chars().find(|symbol| matches!(symbol, '"' | '\'')) else {
        return Vec::new();
    };
    let strings = || text.split(quote).skip(1).step_by(2);
    let row = |string: &str| match classify(line, string) {
        Kind::Row(row) if (7..20).contains(&row.fields.len()) => Some(row),
        _ => None,
    };
    let rows: Vec<_> = strings().flat_map(|string| string.split("\\n")).filter_map(row).collect();
    // Among many other strings, these are the quoted cells of one row of candidates.
    let is_one_row = strings().count() > 2 * rows.len() + 3;
    if is_one_row { Vec::new() } else { rows }
}
