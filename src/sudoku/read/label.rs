//! Row numbers, column letters and captions.

use super::value::Value;

/// The number that a label stands for: 3 for `3`, `3:`, `C`, `r3` or `Column 3`.
pub fn index(label: &str) -> Option<u32> {
    let label = label.trim_matches(|symbol| "*[](),.:".contains(symbol));
    match *label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(u32::from(letter.to_ascii_uppercase() - b'@'))
        }
        _ => {
            let number =
                label.trim_start_matches(|c: char| c.is_alphabetic() || c == ' ' || c == '_');
            number.parse::<u16>().ok().map(u32::from)
        }
    }
}

/// Whether the labels count up. Letters may skip I, as they do on Sudoku forums.
pub fn count_up<'a>(labels: impl IntoIterator<Item = &'a str>) -> bool {
    let mut previous = None;
    labels.into_iter().all(|label| {
        let Some(index) = index(label) else { return false };
        let skips_i = label.starts_with(['J', 'j']);
        previous.replace(index).is_none_or(|last| index == last + 1 || (skips_i && last == 8))
    })
}

/// Whether the fields name the 81 columns of a sheet that has a puzzle in each row.
pub fn is_long_header<'a>(fields: impl Iterator<Item = &'a str>) -> bool {
    let is_name = |field: &&str| {
        field.len() > 1
            && field.starts_with(char::is_alphabetic)
            && Value::of(field) == Value::Digits
    };
    let fields: Vec<_> = fields.filter(|field| !field.is_empty()).collect();
    fields.len() > 60
        && (fields.iter().filter(|field| is_name(field)).count() > 60
            || count_up(fields[1..60].iter().copied()))
}

/// Whether the line is the header of a sheet with a column of puzzles and one of solutions.
pub fn names_puzzles_and_solutions(line: &str) -> bool {
    let has_column = |stems: &[&str]| {
        let mut names =
            line.split([',', ';', '\t']).map(|name| name.trim_matches([' ', '"']).to_lowercase());
        names.any(|name| stems.iter().any(|stem| name.starts_with(stem)))
    };
    has_column(&["solution"]) && has_column(&["puzzle", "quiz"])
}

/// What the words before a grid say that it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Caption {
    #[default]
    Silent,
    /// `Puzzle 2` or `Grid 02`.
    NewPuzzle,
    Progress,
    Solution,
}

impl Caption {
    pub fn of(text: &str) -> Self {
        let mut caption = Self::Silent;
        for word in text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| word.len() > 3) {
            let is = |stems: &[&str]| {
                let start = |stem: &&str| {
                    word.get(..stem.len()).is_some_and(|start| start.eq_ignore_ascii_case(stem))
                };
                stems.iter().any(start)
            };
            if is(&["solution", "solved", "answer"]) {
                return Self::Solution;
            } else if is(&["state", "progress", "current", "candidate", "pencil"]) {
                caption = Self::Progress;
            } else if caption == Self::Silent
                && is(&["puzzle", "grid", "sudoku"])
                && text.trim_end_matches([':', ' ', ',']).ends_with(|c: char| c.is_ascii_digit())
            {
                caption = Self::NewPuzzle;
            }
        }
        caption
    }
}
