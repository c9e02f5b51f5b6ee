//! What changed between two steps, and where each item came from.

use std::collections::BTreeMap;

use super::{Light, Path, Value};

/// If more items than this changed, nobody could follow them.
const MOST_MOVES: usize = 200;

/// For each item of `now` that has moved, its position in `before`. A copy comes from an item that
/// was read, according to `lights`.
pub fn sources(
    before: &[Value],
    now: &[Value],
    lights: &BTreeMap<usize, Light>,
) -> BTreeMap<usize, usize> {
    let is_kept = |at: usize| before.get(at).zip(now.get(at)).is_some_and(|(a, b)| a.is_same(b));
    let changed = (0..before.len().max(now.len())).filter(|&at| !is_kept(at));
    let changed: Vec<_> = changed.take(MOST_MOVES + 1).collect();
    let mut sources = BTreeMap::new();
    if changed.len() > MOST_MOVES {
        return sources;
    }
    let mut vacated: Vec<_> = changed.iter().copied().filter(|&at| at < before.len()).collect();
    for &at in changed.iter().filter(|&&at| at < now.len()) {
        let had_it = |from: &usize| before.get(*from).is_some_and(|it| it.is_same(&now[at]));
        let read = lights.iter().filter(|(_, light)| **light == Light::Read).map(|(&from, _)| from);
        let moved = vacated.iter().position(had_it).map(|found| vacated.remove(found));
        sources.extend(moved.or(read.into_iter().find(had_it)).map(|from| (at, from)));
    }
    sources
}

/// The two positions whose items have changed places, if that is all that happened.
pub fn swapped(before: &[Value], now: &[Value], written: &[usize]) -> Option<[usize; 2]> {
    let &[a, b] = written else { return None };
    let came = |from: usize, to: usize| Some(before.get(from)?.is_same(now.get(to)?));
    (came(a, b)? && came(b, a)?).then_some([a, b])
}

/// The ways to all that is new in `now`.
pub fn differences(before: &Value, now: &Value) -> Vec<Path> {
    let mut found = Vec::new();
    let mut unread = vec![(Path::new(), before, now)];
    while let Some((path, before, now)) = unread.pop().filter(|_| found.len() < MOST_MOVES) {
        if before.is_same(now) {
            continue;
        }
        if now.form().is_none() || before.form() != now.form() {
            found.push(path);
            continue;
        }
        let (old, new) = (before.items(), now.items());
        let to = |at: usize| [&path[..], &[at as u32]].concat();
        if old.len() == new.len() {
            let changed = (0..new.len()).filter(|&at| !old[at].is_same(&new[at]));
            unread.extend(changed.take(MOST_MOVES).map(|at| (to(at), &old[at], &new[at])));
        } else if new.len() > old.len() {
            // Each old item accounts for one new one, wherever it has gone.
            let start = old.iter().zip(new).take_while(|(a, b)| a.is_same(b)).count();
            let mut unclaimed: Vec<_> = old[start..].iter().take(MOST_MOVES).collect();
            for (at, item) in new.iter().enumerate().skip(start).take(MOST_MOVES) {
                match unclaimed.iter().position(|it| it.is_same(item)) {
                    Some(claimed) => _ = unclaimed.remove(claimed),
                    None => found.push(to(at)),
                }
            }
        }
    }
    found
}
