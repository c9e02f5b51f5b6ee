//! The numbers that the options ask to start from.

use super::list::List;
use super::{Decimal, MOST_BARS};
use crate::{Dice, Error, Flag, Options, Result, Seed};

const USUAL_COUNT: usize = 24;
const ORDERS: &[&str] = &["shuffled", "sorted", "reversed", "nearly-sorted", "few-distinct"];
/// The options that make numbers up.
const RECIPE: &[&str] = &["count", "order", "seed"];

pub const OPTIONS: &[Flag] = &[
    Flag::value("values", "A,B,…", "The numbers to start from").instead_of(RECIPE),
    Flag::whole("count", 1..=MOST_BARS as i64, USUAL_COUNT as i64, "Or how many numbers to make")
        .instead_of(&["values"]),
    Flag::choice("order", ORDERS, "How those start").instead_of(&["values"]),
    Flag::seed("seed", 1, "Which shuffle").instead_of(&["values"]),
];

pub fn values(options: &Options) -> Result<Vec<Decimal>> {
    if let Some(List(values)) = options.get("values")? {
        return match RECIPE.iter().find(|name| options.has(name)) {
            Some(name) => Err(Error::usage(format!("give --values or --{name}, but not both"))),
            None => Ok(values),
        };
    }
    let count = options.get_within("count", 1..=MOST_BARS)?.unwrap_or(USUAL_COUNT);
    let mut dice = Dice::new(options.get("seed")?.unwrap_or(Seed(1)).0);
    let mut values: Vec<_> = (1..=count as i64).collect();
    match options.text("order").map(str::trim) {
        Some("sorted") => {}
        Some("reversed") => values.reverse(),
        Some("nearly-sorted") => disturb(&mut values, &mut dice),
        Some("few-distinct") => {
            let distinct = (count as i64 / 2).clamp(1, 4);
            values = (0..count as i64).map(|index| 1 + index % distinct).collect();
            dice.shuffle(&mut values);
        }
        _ => dice.shuffle(&mut values),
    }
    Ok(values.into_iter().map(Decimal::from).collect())
}

/// Swaps two values in each stretch of eight, so that none is far from its place.
fn disturb(values: &mut [i64], dice: &mut Dice) {
    for stretch in values.chunks_mut(8).filter(|stretch| stretch.len() > 1) {
        let first = dice.below(stretch.len() - 1);
        let second = (first + dice.range(1..=3usize)).min(stretch.len() - 1);
        stretch.swap(first, second);
    }
}
