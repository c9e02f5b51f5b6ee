//! Wrong values that could be taken for the right one.

use super::OFFERED;
use crate::platform::Orderable;
use crate::scene::Dice;

/// A value as its numbers, and the text around them: `[3, 8]` is `[`, 3, `, `, 8 and `]`.
#[derive(Clone)]
struct Pattern<'a> {
    /// One more than there are numbers.
    between: Vec<&'a str>,
    numbers: Vec<String>,
}

impl<'a> Pattern<'a> {
    fn of(text: &'a str) -> Self {
        let (mut between, mut numbers, mut rest) = (Vec::new(), Vec::new(), text);
        let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        while let Some(first) = rest.find(|symbol: char| symbol.is_ascii_digit()) {
            let start = first - usize::from(rest[..first].ends_with('-'));
            let mut end = first + digits(&rest[first..]);
            if let Some(decimals @ 1..) = rest[end..].strip_prefix('.').map(digits) {
                end += 1 + decimals;
            }
            between.push(&rest[..start]);
            numbers.push(rest[start..end].to_owned());
            rest = &rest[end..];
        }
        between.push(rest);
        Self { between, numbers }
    }

    fn text(&self) -> String {
        let numbers = self.numbers.iter().map(String::as_str).chain([""]);
        self.between.iter().zip(numbers).flat_map(|(&text, number)| [text, number]).collect()
    }

    fn with(&self, place: usize, number: &str) -> String {
        let mut changed = self.clone();
        changed.numbers[place] = number.to_owned();
        changed.text()
    }
}

/// `right` among up to three wrong values, in an order that does not tell it. `later` are values
/// that the variable takes afterwards, and `others` those of other variables.
pub fn offered(
    right: &str,
    present: Option<&str>,
    later: &[String],
    others: &[&str],
    seed: u64,
) -> Vec<String> {
    if right == "true" || right == "false" {
        return vec!["false".into(), "true".into()];
    }
    let pattern = Pattern::of(right);
    let is_alike = |other: &&&str| Pattern::of(other).between == pattern.between;
    let mut wrong = slips(&pattern, present.map(Pattern::of).as_ref());
    wrong.extend(later.iter().cloned());
    wrong.extend(others.iter().filter(is_alike).map(|&other| other.to_owned()));
    wrong.order();
    wrong.dedup();
    let mut dice =
        Dice::new(right.bytes().fold(seed, |sum, it| sum.rotate_left(8) ^ u64::from(it)));
    dice.shuffle(&mut wrong);
    // The question says that it changes, so the present value would fool nobody.
    wrong.retain(|value| Some(value.as_str()) != present);
    wrong.extend(misspelt(right).into_iter().filter(|value| Some(value.as_str()) != present));

    if let Ok(right) = right.parse() {
        draw_rank(&mut wrong, right, &mut dice);
    }

    let mut offered = vec![right.to_owned()];
    for value in wrong {
        if offered.len() < OFFERED && !offered.contains(&value) {
            offered.push(value);
        }
    }
    if offered.len() == 1 {
        offered.push(present.unwrap_or("something else").to_owned());
    }
    dice.shuffle(&mut offered);
    if offered.iter().all(|value| value.parse::<f64>().is_ok()) {
        let number = |text: &String| text.parse::<f64>().unwrap_or_default();
        offered.order_by(|a, b| number(a).total_cmp(&number(b)));
    }
    offered
}

/// Numbers are offered in their order, and near misses lie on both sides, so the right one would
/// mostly be in the middle. This draws how many lie below it, and puts the others last.
fn draw_rank(wrong: &mut Vec<String>, right: f64, dice: &mut Dice) {
    let below = dice.below(OFFERED);
    let mut places_left = [below, OFFERED - 1 - below];
    let (placed, spare): (Vec<_>, Vec<_>) = wrong.drain(..).partition(|value| {
        let Some(value) = value.parse::<f64>().ok().filter(|&it| it != right) else { return false };
        let places = &mut places_left[usize::from(value > right)];
        let has_place = *places > 0;
        *places = places.saturating_sub(1);
        has_place
    });
    *wrong = [placed, spare].concat();
}

/// What somebody would get who made a small slip on the way from `present` to `right`.
fn slips(right: &Pattern, present: Option<&Pattern>) -> Vec<String> {
    let Some(last) = right.numbers.len().checked_sub(1) else { return Vec::new() };
    let old = present.map_or(&[][..], |present| &present.numbers);
    let changed: Vec<_> =
        (0..=last).filter(|&at| old.get(at) != Some(&right.numbers[at])).collect();
    let place = changed.first().copied().unwrap_or(last);
    let nearby = place.saturating_sub(3)..=(place + 3).min(last);
    let mut slips = Vec::new();
    match (present.filter(|it| it.between == right.between && last >= 2), &changed[..]) {
        // In a list, two were swapped: so swap two others.
        (Some(present), &[a, b])
            if (&old[a], &old[b]) == (&right.numbers[b], &right.numbers[a]) =>
        {
            let pairs = nearby.flat_map(|at| [(at, a), (at, b)]);
            for (first, second) in pairs {
                let mut swapped = present.clone();
                swapped.numbers.swap(first, second);
                slips.push(swapped.text());
            }
        }
        // One was copied over another: so write it elsewhere, or copy another.
        (Some(present), &[_]) if old.contains(&right.numbers[place]) => {
            for at in nearby {
                slips.extend([
                    present.with(at, &right.numbers[place]),
                    present.with(place, &old[at]),
                ]);
            }
        }
        _ => {
            for &at in changed.iter().take(2).chain([&place]) {
                let near = near(&right.numbers[at], old.get(at));
                slips.extend(near.iter().map(|number| right.with(at, number)));
            }
        }
    }
    slips
}

/// Numbers that are a little off `right`, or that are as far from `old` the wrong way, or twice.
fn near(right: &str, old: Option<&String>) -> Vec<String> {
    let decimals = right.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    let value: f64 = right.parse().unwrap_or_default();
    let old = old.and_then(|old| old.parse().ok()).unwrap_or(value);
    let change = value - old;
    let unit = if decimals == 0 { 1.0 } else { change.abs().clamp(0.1, 2.0) / 2.0 };
    let mut near = vec![old - change, value + change];
    near.extend([-4.0, -3.0, -2.0, -1.0, 1.0, 2.0, 3.0].map(|units| value + units * unit));
    // It may be of a type that has no negative values.
    near.retain(|&number| number >= 0.0 || value < 0.0 || old < 0.0);
    near.iter().map(|number| format!("{number:.decimals$}")).collect()
}

/// For a letter or a text in quotes: the same with a last letter that is a little off.
fn misspelt(right: &str) -> Vec<String> {
    let last = right.rfind(|symbol: char| symbol.is_ascii_alphabetic());
    let Some(at) = last.filter(|_| right.starts_with(['"', '\''])) else { return Vec::new() };
    let shifted = [1, -1, 2, -2, 3, -3].map(|by| right.as_bytes()[at].wrapping_add_signed(by));
    let letters = shifted.into_iter().filter(u8::is_ascii_alphabetic).map(char::from);
    letters.map(|letter| format!("{}{letter}{}", &right[..at], &right[at + 1..])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_value_is_offered_once_among_others() {
        let pieces =
            ["1", "07", "-", ".", ", ", "[", "]", "\"", "é", "a", "Z", "1e9", "99999999999"];
        let mut dice = Dice::new(1);
        for seed in 0..3000 {
            let mut text = || -> String {
                (0..dice.below(7)).map(|_| pieces[dice.below(pieces.len())]).collect()
            };
            let (right, present) = (text(), text());
            let present = Some(present.as_str()).filter(|&present| present != right);
            let mut offered = offered(&right, present, &[text()], &[&text()], seed);
            let count = offered.len();
            offered.sort();
            offered.dedup();
            assert!((2..=4).contains(&count) && offered.len() == count, "{right}: {offered:?}");
            assert!(offered.contains(&right), "{right}: {offered:?}");
        }
    }

    #[test]
    fn the_place_of_a_number_does_not_tell_that_it_is_right() {
        let mut times = [0; OFFERED];
        for right in 10..410u64 {
            let (present, text) = ((right - 1 - right % 5).to_string(), right.to_string());
            let offered = offered(&text, Some(&present), &[], &[], right % 7);
            times[offered.iter().position(|value| *value == text).unwrap()] += 1;
        }
        assert!(times.iter().all(|times| (40..=170).contains(times)), "{times:?}");
    }

    #[test]
    fn a_swap_is_offered_among_other_swaps_and_an_index_is_never_negative() {
        let offered = |right, present| offered(right, Some(present), &[], &[], 3);
        let swaps = offered("[3, 5, 8, 1]", "[5, 3, 8, 1]");
        assert_eq!(swaps.len(), 4);
        for list in swaps {
            let mut numbers: Vec<u8> = serde_json::from_str(&list).unwrap();
            assert_eq!(numbers.iter().zip([5, 3, 8, 1]).filter(|(a, b)| **a != *b).count(), 2);
            numbers.sort();
            assert_eq!(numbers, [1, 3, 5, 8]);
        }
        assert!(offered("0", "1").iter().all(|number| number.parse::<usize>().is_ok()));
    }
}
