//! An order of byte strings in which each is followed by one that shares many phrases with it.

use std::collections::{BTreeMap, HashMap};

/// A run of bytes, as one number.
type Phrase = u64;

/// A phrase that more have says little about any of them, and would take long to follow up.
const MOST_USERS: usize = 60;

/// About every fourth phrase of `text`, chosen by its own bytes, so that all texts choose alike.
fn phrases(text: &[u8]) -> Vec<Phrase> {
    const STIRRER: u64 = 0x9E37_79B9_7F4A_7C15;
    let all = text.array_windows().map(|&bytes| u64::from_le_bytes(bytes));
    let mut chosen: Vec<_> = all.filter(|it| it.wrapping_mul(STIRRER) < u64::MAX / 4).collect();
    chosen.sort_unstable();
    chosen.dedup();
    chosen
}

/// The positions of `texts`. Where none that is left is alike, it goes on with the earliest.
pub fn order(texts: &[&[u8]]) -> Vec<usize> {
    let phrases: Vec<_> = texts.iter().map(|text| phrases(text)).collect();
    let mut users = HashMap::<Phrase, Vec<usize>>::new();
    for (text, its_phrases) in phrases.iter().enumerate() {
        for &phrase in its_phrases {
            users.entry(phrase).or_default().push(text);
        }
    }
    let most_like = |text: usize, is_placed: &[bool]| {
        let mut shared = BTreeMap::<usize, f32>::new();
        for users in phrases[text].iter().map(|it| &users[it]).filter(|it| it.len() < MOST_USERS) {
            for &other in users.iter().filter(|&&other| !is_placed[other]) {
                *shared.entry(other).or_default() += 1.0 / users.len() as f32;
            }
        }
        // A long text shares some phrases with any other.
        let score = |&(other, shared): &(usize, f32)| shared / (phrases[other].len() as f32).sqrt();
        shared.into_iter().max_by(|a, b| score(a).total_cmp(&score(b))).map(|(other, _)| other)
    };

    let (mut order, mut is_placed) = (Vec::new(), vec![false; texts.len()]);
    for first in 0..texts.len() {
        let mut next = Some(first).filter(|&first| !is_placed[first]);
        while let Some(text) = next {
            order.push(text);
            is_placed[text] = true;
            next = most_like(text, &is_placed);
        }
    }
    order
}
