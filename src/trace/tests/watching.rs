//! A value is shown as true only where it is.

use std::collections::BTreeMap;

use super::*;

/// The fresh values and those last seen, at `step`.
fn values(film: &Film, step: u32) -> [String; 2] {
    let watched = watches::at(&film.recording, step);
    [watches::fresh(&watched), watches::last_seen(&watched)]
}

#[test]
fn watches_merge_and_are_true_for_one_step_of_their_own_call() {
    let film = film(|trace| {
        let (low, name, list) = (1, "a, b", [1, 2, 3]);
        watch!(trace, low);
        trace.start("");
        watch!(trace, name, list[1..]);
        trace.watch("mean = 2.5");
        trace.step("");
        trace.watch("low = 2");
        trace.step("");
        watch!(trace, low);
        drop(trace.call("inner"));
        trace.step("");
        Ok(())
    });
    let others = r#"name was "a, b", list[1..] was [2, 3], mean was 2.5"#;
    assert_eq!(values(&film, 0), ["low = 1", ""]);
    assert_eq!(values(&film, 1), [&others.replace("was", "="), "low was 1"]);
    assert_eq!(values(&film, 2), ["low = 2", others]);
    assert_eq!(values(&film, 3), ["", ""]);
    assert_eq!(values(&film, 4), ["", &format!("low was 1, {others}")]);
}

#[test]
fn a_swap_that_takes_no_step_uses_up_what_was_watched_for_it() {
    let film = film(|trace| {
        let (mut bars, split) = (Bars::new(trace, [1, 2]), 0);
        watch!(bars, split);
        bars.swap(0, split);
        bars.less(0, split + 1);
        Ok(())
    });
    assert_eq!(values(&film, 1), ["", "split was 0"]);
}

#[test]
fn no_name_in_a_text_stays_true_and_a_long_value_is_cut() {
    let film = film(|trace| {
        trace.watch("indices: at = 1, room = (2, 3), 4 queued; i=5 j=6");
        trace.watch("a <= b, größer");
        trace.step("");
        trace.step("");
        let _call = trace.call("");
        watch!(trace, "é".repeat(9000));
        Ok(())
    });
    let seen = "indices: at was 1, room was (2, 3), 4 queued, i was 5, j was 6, a <= b, größer";
    assert_eq!(values(&film, 2), ["", seen]);
    let [long, _] = values(&film, 3);
    assert!(long.len() < 300 && long.ends_with("é…"), "{long}");
}

#[test]
fn any_text_can_be_watched() {
    let (symbols, mut dice) = (Vec::from_iter("a é=,;()\"<".chars()), Dice::new(1));
    for _ in 0..5000 {
        let text: String = (0..12).map(|_| symbols[dice.below(symbols.len())]).collect();
        let (names, values) = watches::split(&text, 1);
        let letters = |text: &str| text.matches(char::is_alphabetic).count();
        assert_eq!(letters(&names) + letters(&values), letters(&text), "{text}");
    }
}

#[test]
fn any_step_has_the_values_that_a_table_for_each_call_has() {
    fn wander(trace: &Trace, dice: &mut Dice, depth: u32) {
        let _call = trace.call("wander");
        let mut table = BTreeMap::new();
        for _ in 0..5 {
            for _ in 0..dice.below(3) {
                let (a, b, c) = (dice.below(99), dice.below(99), dice.below(99));
                let (first, second) = (dice.chance(0.5), dice.chance(0.5));
                if first {
                    watch!(trace, a, b);
                    table.extend([("a", (a, true)), ("b", (b, true))]);
                }
                if second {
                    trace.watch(format!("c = {c}, a = {c}"));
                    table.extend([("a", (c, true)), ("c", (c, true))]);
                }
            }
            trace.step(format!("{table:?}"));
            table.values_mut().for_each(|(_, is_fresh)| *is_fresh = false);
            if depth > 0 && dice.chance(0.5) {
                wander(trace, dice, depth - 1);
            }
        }
    }
    let film = film(|trace| {
        wander(trace, &mut Dice::new(1), 6);
        Ok(())
    });
    assert!(film.recording.last_step() > 200);
    for step in 1..=film.recording.last_step() {
        let watched = watches::at(&film.recording, step).into_iter();
        let table: BTreeMap<_, (usize, _)> =
            watched.map(|it| (it.name, (it.value.parse().unwrap(), it.is_fresh))).collect();
        assert_eq!(format!("{table:?}"), report(&film, step)["caption"], "step {step}");
    }
}
