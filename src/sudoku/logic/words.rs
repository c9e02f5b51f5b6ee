//! The pieces that sentences are made of.

use std::fmt::Display;

use super::{Candidate, Stage};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, House};

/// The most characters in a deduction's text, so that it fits a caption.
pub const LONGEST_TEXT: usize = 220;

/// `a, b, c`
pub fn commas(items: impl IntoIterator<Item: Display>) -> String {
    list(items, ", ")
}

/// `a, b and c`
pub fn and(items: impl IntoIterator<Item: Display>) -> String {
    list(items, " and ")
}

/// `a, b or c`
pub fn or(items: impl IntoIterator<Item: Display>) -> String {
    list(items, " or ")
}

fn list(items: impl IntoIterator<Item: Display>, before_last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => rest.join(", ") + before_last + last,
        _ => items.concat(),
    }
}

/// `rows 2 and 5`, or `row 2 and box 1`.
pub fn houses(houses: &[House]) -> String {
    match houses {
        [first, _, ..] if houses.iter().all(|house| house.kind() == first.kind()) => {
            format!("{}s {}", first.kind(), and(houses.iter().map(|house| house.position() + 1)))
        }
        _ => and(houses),
    }
}

/// All the sentences of a proof that is short enough to be its own summary.
pub fn in_full(stages: &[Stage]) -> String {
    stages.iter().map(|stage| stage.text.as_str()).collect::<Vec<_>>().join(" ")
}

/// A pattern's size, from 2 to 4, as a word.
pub fn number(size: usize) -> &'static str {
    ["two", "three", "four"][size - 2]
}

/// The cells by name, or their number if there are more than three.
pub fn few(cells: CellSet) -> String {
    match cells.len() {
        ..=3 => and(cells.iter()),
        count => format!("{count} cells"),
    }
}

/// The name of a proof's set with this number, from 0.
pub fn letter(number: usize) -> char {
    (b'A' + (number % 26) as u8).into()
}

/// `r1c2 and r1c3 cannot be 5`, or as much of that as stays short.
pub fn loss(victims: &[Candidate]) -> String {
    let cells: CellSet = victims.iter().map(|victim| victim.cell).collect();
    let digits: DigitSet = victims.iter().map(|victim| victim.digit).collect();
    let each = victims.iter().map(|victim| format!("{} cannot be {}", victim.cell, victim.digit));
    match victims.len() {
        count if count == cells.len() * digits.len() => {
            format!("{} cannot be {}", few(cells), or(digits.iter()))
        }
        2 => and(each),
        count => format!("{count} candidates in {} are ruled out", few(cells)),
    }
}

/// Ends an argument that puts `digit` in one of some cells, which are `all`: "both", say.
pub fn so_not(digit: Digit, victims: CellSet, all: &str) -> String {
    let (victims, share) = match victims.len() {
        1 => (few(victims), "shares"),
        2 | 3 => (few(victims), "share"),
        _ => return format!("No cell that shares a row, column or box with {all} can be {digit}."),
    };
    format!("{victims} {share} a row, column or box with {all}, so cannot be {digit}.")
}

/// A chain's `opening` and `steps`, and what follows from one of its `ends` being `digit`.
/// If that is too long, steps before the last are left out.
pub fn chain(
    opening: &str,
    steps: &[String],
    ends: [Cell; 2],
    digit: Digit,
    victims: CellSet,
) -> String {
    let closing = format!("So {} is {digit}. {}", or(ends), so_not(digit, victims, "both"));
    let mut text = format!("{opening} {}. {closing}", and(steps));
    let Some((last, mut shown)) = steps.split_last() else { return text };
    while text.len() > LONGEST_TEXT && shown.len() > 1 {
        shown = &shown[..shown.len() - 1];
        text = format!("{opening} {}, and further along {last}. {closing}", commas(shown));
    }
    text
}

/// The name of a proof's colour with this number, from 0 to 3. Drawings keep to these names.
pub fn colour(number: usize) -> &'static str {
    ["blue", "yellow", "green", "purple"][number % 4]
}

/// `1 step`, or `7 steps`.
pub fn count(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
