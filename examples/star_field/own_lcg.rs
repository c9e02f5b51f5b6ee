//! A linear congruential generator that the user types in: as `lcg:A:C:M`, or in three fields.

use kineograph::{Error, Options, Result};

use super::generator::Generator;

pub const PREFIX: &str = "lcg:";
/// The options for A, C and M, and what each is if only the others are given.
const PARTS: [(&str, &str); 3] =
    [("multiplier", "16807"), ("increment", "0"), ("modulus", "2^31-1")];

/// The generator whose `numbers` are `A:C:M`.
pub fn generator(numbers: &str) -> Result<Generator> {
    let refuse = |cause: &str| Error::new(format!("generator '{PREFIX}{numbers:.60}': {cause}"));
    let parsed: Option<Vec<_>> = numbers.split(':').map(parse_number).collect();
    let Some(&[a, c, m]) = parsed.as_deref() else {
        return Err(refuse(
            "expected lcg:A:C:M with three whole numbers, such as lcg:69069:1:2^32",
        ));
    };
    if !(2..=1 << 64).contains(&m) {
        return Err(refuse("M must be from 2 to 2^64"));
    }
    let (a, c) = ((a % m) as u64, (c % m) as u64);
    let flaw = if m.is_power_of_two() {
        "With a power of two for M, the lowest bit repeats within 2 outputs, the next within 4."
    } else {
        "Like every LCG's, its pairs lie on parallel lines and its triples on planes."
    };
    Ok(Generator::lcg(&format!("{PREFIX}{a}:{c}:{m}"), a, c, m).flaw(flaw))
}

/// Reads `123`, `0x7B`, `2^31` or `2^31-1`.
fn parse_number(text: &str) -> Option<u128> {
    if let Some(power) = text.strip_prefix("2^") {
        let (exponent, less) = power.split_once('-').unwrap_or((power, "0"));
        return 1u128.checked_shl(exponent.parse().ok()?)?.checked_sub(less.parse().ok()?);
    }
    text.strip_prefix("0x").map_or(text.parse(), |digits| u128::from_str_radix(digits, 16)).ok()
}

/// The generator that the three fields describe, if any is filled in.
fn typed(options: &Options) -> Result<Option<Generator>> {
    if !PARTS.iter().any(|(name, _)| options.has(name)) {
        return Ok(None);
    }
    let mut numbers = Vec::new();
    for (name, usual) in PARTS {
        let text =
            options.text(name).unwrap_or(usual).replace([' ', ',', '_'], "").replace('−', "-");
        if parse_number(&text).is_none() {
            let forms = "expected a whole number, such as 123, 0x7B, 2^32 or 2^31-1";
            return Err(Error::usage(format!("--{name} '{text:.60}': {forms}")));
        }
        numbers.push(text);
    }
    generator(&numbers.join(":")).map(Some)
}

/// The list of `names`, with the typed generator at its head.
pub fn among(names: &str, options: &Options) -> Result<String> {
    Ok(typed(options)?.map_or(names.into(), |own| format!("{},{names}", own.name)))
}

/// Leaves the typed generator to its three fields, for as long as it heads the `shown` ones.
pub fn link(shown: &[&str], options: &mut Options) {
    match (typed(options), shown) {
        (Ok(Some(own)), [first, others @ ..]) if own.name == *first && !others.is_empty() => {
            options.set("generators", others.join(","));
        }
        _ => PARTS.iter().for_each(|(name, _)| options.remove(name)),
    }
}
