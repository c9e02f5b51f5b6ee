//! Reads a list of numbers as books and programs write it: `{5, 3, 8}`, `[5 3 8]`, `5;3;8`.

use std::str::FromStr;

use super::{Decimal, MOST_BARS};
use crate::error::excerpt;
use crate::grouped;

/// Brackets, with what LaTeX puts around them, and what ends a sentence or a statement.
const OPENERS: &str = "[{(<⟨〈\\$";
const CLOSERS: &str = "]})>⟩〉\\$.;";

#[derive(Debug)]
pub struct List(pub Vec<Decimal>);

impl FromStr for List {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.replace(['−', '–', '－'], "-").replace(['，', '、'], ", ");
        let list = without_brackets(&text);
        let words = list.split(|symbol: char| symbol == ';' || symbol.is_whitespace());
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        if let Some(doubt) = ambiguous(&words) {
            return Err(format!(
                "'{}' could be one number or several. Write one as 1.5 or 1000, and several as 1, 5",
                excerpt(&doubt)
            ));
        }
        let numbers = words.iter().flat_map(|word| word.split(',')).filter(|it| !it.is_empty());
        let values: Vec<_> = numbers.map(str::parse).collect::<Result<_, _>>()?;
        if !(1..=MOST_BARS).contains(&values.len()) {
            let most = grouped(MOST_BARS as u64);
            return Err(format!("expected from 1 to {most} numbers, such as 5,3,8"));
        }
        Ok(Self(values))
    }
}

/// `5, 3` out of `let a = vec![5, 3];`
fn without_brackets(text: &str) -> &str {
    let named = text.split_once('=').filter(|(name, _)| name.contains(char::is_alphabetic));
    let list = named.map_or(text, |(_, list)| list).trim();
    let list = list.strip_prefix("vec!").unwrap_or(list);
    list.trim_start_matches(|symbol| OPENERS.contains(symbol))
        .trim_end_matches(|symbol: char| CLOSERS.contains(symbol) || symbol.is_whitespace())
}

/// The first place where a comma or a space may be part of a number: `1,5; 2,5`, `1,000`, `1 000`.
fn ambiguous(words: &[&str]) -> Option<String> {
    for [first, second] in words.array_windows() {
        if !first.ends_with(',') && second.trim_end_matches(',') == "000" {
            return Some(format!("{first} 000"));
        }
    }
    let bare = words.iter().map(|word| word.trim_matches(','));
    let joined: Vec<_> = bare.filter(|word| word.contains(',')).collect();
    let is_padded = |group: &str| is_thousands(group) && group.starts_with('0');
    if let Some(word) = joined.iter().find(|word| word.split(',').skip(1).any(is_padded)) {
        return Some((*word).into());
    }
    // Where commas alone part the numbers, as in `5,3` or `5,3, 8`, none is a decimal comma.
    let has_other_separator = words.iter().rev().skip(1).any(|word| !word.ends_with(','));
    let are_all_joined = words.len() > 1 && joined.len() == words.len();
    let may_be_one = |word: &&str| {
        let has_thousands = word.split(',').skip(1).all(is_thousands);
        let is_doubtful = has_other_separator || are_all_joined;
        (has_thousands && words.len() > 1) || (is_doubtful && word.matches(',').count() == 1)
    };
    joined.first().filter(|_| joined.iter().all(may_be_one)).map(|&word| word.into())
}

/// Whether it could follow a comma that marks thousands.
fn is_thousands(group: &str) -> bool {
    let digits = group.split('.').next().unwrap_or(group);
    digits.len() == 3 && digits.bytes().all(|digit| digit.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Dice;

    fn read(text: &str) -> String {
        text.parse::<List>().map_or_else(|refusal| refusal, |list| format!("{:?}", list.0))
    }

    #[test]
    fn lists_are_read_as_books_and_programs_write_them() {
        let lists = "5,3,8|{5, 3, 8}|[5 3 8]|5;3;8|(5; 3; 8)|A = ⟨5, 3, 8⟩.|int a[] = { 5,3,8 };|\
                     vec![5, 3, 8,]|$\\{5, 3, 8\\}$|5\r\n3\r\n8\r\n|5,3, 8|5 , 3 , 8|5.0 +3 08|5，3、8";
        for list in lists.split('|') {
            assert_eq!(read(list), "[5, 3, 8]", "{list}");
        }
        assert_eq!(read("−3, –0.25, .5, 1.50, 1e3, -0.0"), "[-3, -0.25, 0.5, 1.5, 1000, 0]");
        assert_eq!(read("1,2,3\n4,5"), "[1, 2, 3, 4, 5]");
        assert_eq!(read("100,200"), "[100, 200]");
        assert_eq!(read("170, 045, 000"), "[170, 45, 0]");
    }

    #[test]
    fn what_is_ambiguous_or_no_number_is_refused_with_its_place() {
        for (list, doubt) in [
            ("1,5; 2,5", "1,5"),
            ("3 1,5 2", "1,5"),
            ("1,5, 2,5", "1,5"),
            ("1,000", "1,000"),
            ("7, 1,250, 30", "1,250"),
            ("1 000, 2", "1 000"),
        ] {
            assert!(read(list).starts_with(&format!("'{doubt}' could be one")), "{}", read(list));
        }
        for word in ["x", "inf", "NaN", "1.2.3", "…", "3-5", "-", "2]"] {
            assert_eq!(read(&format!("1, {word}, 4")), format!("'{word}' is no number"));
        }
        assert_eq!(read("9223372036854775808"), "'9223372036854775808' is too large");
        assert!(read("{}").contains("from 1 to 50,000"));
    }

    #[test]
    fn any_list_reads_back_and_sorts_as_its_numbers_do() {
        let mut dice = Dice::new(1);
        for _ in 0..300 {
            let eighths = |_| f64::from(dice.range(-9000..9000)) / 8.0;
            let mut numbers: Vec<_> = (0..9).map(eighths).collect();
            let words: Vec<_> = numbers.iter().map(f64::to_string).collect();
            let separator = [", ", " ", ";", "; ", ",", "\n"][dice.below(6)];
            let List(mut list) = format!("{{{}}}", words.join(separator)).parse().unwrap();
            list.sort();
            numbers.sort_by(f64::total_cmp);
            assert_eq!(list.into_iter().map(f64::from).collect::<Vec<_>>(), numbers);
        }
    }
}
