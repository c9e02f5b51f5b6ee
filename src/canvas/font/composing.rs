//! Joins a letter and the accent that follows it, as macOS and Vietnamese keyboards write them.
//!
//! A table of the letters that our fonts have is 2 KB. A crate for all of Unicode would be a large
//! part of a site's first load.

use std::borrow::Cow;

/// Each line has an accent, and then letters in pairs: without that accent, and with it.
const COMPOSITIONS: &str = include_str!("../../../assets/fonts/compositions.txt");

fn is_accent(symbol: char) -> bool {
    matches!(symbol, '\u{300}'..='\u{36F}')
}

/// Soft hyphens, joiners, and the marks that choose a direction or an emoji's colours.
fn is_invisible(symbol: char) -> bool {
    matches!(
        symbol,
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}'..='\u{2064}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}'
    )
}

pub fn takes_no_room(symbol: char) -> bool {
    is_accent(symbol) || is_invisible(symbol)
}

/// `text` with its accents on their letters, and without what is invisible.
pub fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || !text.contains(takes_no_room) {
        return text.into();
    }
    let mut joined = String::with_capacity(text.len());
    for symbol in text.chars().filter(|&symbol| !is_invisible(symbol)) {
        let last = joined.chars().next_back().filter(|_| is_accent(symbol));
        let accented = last.and_then(|letter| with_accent(letter, symbol));
        if accented.is_some() {
            joined.pop();
        }
        joined.push(accented.unwrap_or(symbol));
    }
    joined.into()
}

fn with_accent(letter: char, accent: char) -> Option<char> {
    let mut pairs = COMPOSITIONS.lines().find_map(|line| line.strip_prefix(accent))?.chars();
    loop {
        let (plain, accented) = (pairs.next()?, pairs.next()?);
        if plain == letter {
            return Some(accented);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_join_their_letters_in_either_order() {
        let typed =
            "cafe\u{301} Vie\u{323}\u{302}t Vie\u{302}\u{323}t u\u{31B}\u{303} и\u{306} ✓\u{FE0F}";
        assert_eq!(composed(typed), "café Việt Việt ữ й ✓");
        assert_eq!(composed("x\u{304}"), "x\u{304}");
    }
}
