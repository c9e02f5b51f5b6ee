//! What holds for any value at all.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::*;
use crate::Dice;

fn pick<T: Clone>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.below(choices.len())].clone()
}

/// Most of these are nothing that a program could hold. Lists are often alike inside, so that they
/// are taken for tables and graphs.
fn odd_value(dice: &mut Dice, levels: usize) -> Value {
    if levels == 0 || dice.chance(0.15) {
        return match dice.below(14) {
            0 => {
                Value::Decimal(pick(dice, &[f64::NAN, f64::INFINITY, -0.0, 1e308, -1e308, 1e-320]))
            }
            1 => Value::Whole(pick(dice, &[i128::MIN, i128::MAX, -1, u64::MAX.into()])),
            2 => Value::Text(pick(dice, &["", "é∞\n", "#.#", "\u{202E}"]).into()),
            3 => Value::Link(Identity(dice.range(0..4))),
            4 => pick(
                dice,
                &[Value::Unknown, Value::Truth(true), Value::Letter('\0'), value(None::<u8>)],
            ),
            _ => Value::Whole(dice.range(0..4).into()),
        };
    }
    let name = pick(dice, &["Node", "Node", "Some", "None", "Red"]).into();
    let fields =
        (0..dice.below(4)).map(|_| pick(dice, &["key", "left", "right", "next", "parent"]).into());
    let record = Form::Record(Arc::new(Shape { name, fields: fields.collect() }));
    let pointer = Form::Pointer(Identity(dice.range(0..4)));
    let rare =
        pick(dice, &[Form::Deque, Form::Heap, Form::Set, Form::Map, Form::Tuple, Form::Described]);
    let form = pick(dice, &[Form::List, Form::List, record.clone(), record, pointer, rare]);
    let (first, is_even) = (odd_value(dice, levels - 1), dice.chance(0.4));
    let items = (0..dice.below(5))
        .map(|_| if is_even { first.clone() } else { odd_value(dice, levels - 1) });
    Value::group(form, items.collect())
}

fn odd_snapshot(dice: &mut Dice) -> Snapshot {
    let path = |dice: &mut Dice| {
        (0..dice.below(4)).map(|_| pick(dice, &[0, 0, 1, 2, u32::MAX])).collect::<Path>()
    };
    let thing = |dice: &mut Dice| {
        let part =
            Some(dice.below(5)..pick(dice, &[0, 2, 3, usize::MAX])).filter(|_| dice.chance(0.5));
        let levels = dice.below(5);
        Thing {
            name: pick(dice, &["graph", "edges", "parent", "queue", "node"]).into(),
            serial: dice.range(0..3),
            calls_out: dice.below(2),
            value: odd_value(dice, levels),
            is_last_seen: dice.chance(0.2),
            reads: vec![path(dice)],
            writes: vec![path(dice), path(dice)],
            references: vec![Reference { name: "r".into(), path: path(dice), part }],
            markers: vec![Marker {
                axis: dice.below(3),
                index: odd_value(dice, 0),
                ..marker("i", 0, 0)
            }],
            ..Thing::default()
        }
    };
    Snapshot { things: (0..dice.below(5)).map(|_| thing(dice)).collect() }
}

#[test]
fn any_value_is_drawn_in_any_view_at_any_size_and_stays_on_the_stage() {
    let mut seen = BTreeSet::new();
    for seed in 0..400 {
        let dice = &mut Dice::new(seed);
        let steps = [odd_snapshot(dice), odd_snapshot(dice)];
        // Often what is drawn was not sampled.
        let plan = Plan::new(&steps[dice.below(2)..]);
        for kind in ViewKind::ALL {
            let choices = &["graph", "edges"].map(|name| (name.into(), kind)).into();
            let size = Size::new(pick(dice, &[1, 30, 358, 800]), pick(dice, &[1, 40, 300, 600]));
            let mut canvas = Canvas::new(size, 1.0);
            let (age, bare) = (pick(dice, &[0.1, 9.0]), dice.chance(0.1));
            let frame = &Frame { age, bare, backwards: dice.chance(0.2), ..Frame::still(0) };
            let first = dice.below(2);
            let (now, before) = (&steps[first], &steps[1 - first]);
            plan.draw(
                &mut canvas,
                size.rect(),
                &Showing { now, before, frame, choices, is_interactive: true },
            );
            seen.extend(plan.views(now, choices).into_iter().map(|(_, kind)| kind.name()));
            let is_sound = |place: crate::Rect| {
                size.width < 358 || size.height < 300 || size.rect().inset(-2.0).holds(place)
            };
            assert!(
                canvas.shapes.iter().filter_map(|shape| shape.block()).all(is_sound),
                "seed {seed}, {kind}"
            );
        }
    }
    assert_eq!(seen.len(), ViewKind::ALL.len() - 1);
}

#[test]
fn what_rust_prints_reads_back_as_the_same_and_any_start_of_it_reads() {
    #[derive(Debug)]
    #[expect(dead_code, reason = "it is only printed")]
    enum Sample {
        Unit,
        Pair(f64, (i64,)),
        Named { text: String, letter: char, inner: Vec<Option<Sample>> },
        Map(BTreeMap<(u8, bool), Sample>, BTreeSet<i8>),
    }
    fn sample(dice: &mut Dice, levels: usize) -> Sample {
        let letter =
            |dice: &mut Dice| pick(dice, &['a', '"', '\'', '\\', '\n', ',', '}', 'é', '\u{7}']);
        match dice.below(if levels == 0 { 2 } else { 4 }) {
            0 => Sample::Unit,
            1 => Sample::Pair(pick(dice, &[-1.5, 1e-9, f64::INFINITY, 3.0]), (dice.range(-9..9),)),
            2 => Sample::Named {
                text: (0..dice.below(4)).map(|_| letter(dice)).collect(),
                letter: letter(dice),
                inner: vec![None, Some(sample(dice, levels - 1))],
            },
            _ => Sample::Map([((1, true), sample(dice, levels - 1))].into(), [-1, 2].into()),
        }
    }
    fn is_understood(value: &Value) -> bool {
        !matches!(value, Value::Printed(_) | Value::Unknown)
            && value.items().iter().all(is_understood)
    }
    let dice = &mut Dice::new(1);
    for _ in 0..300 {
        let printed = format!("{:?}", sample(dice, 4));
        let read = parse(&printed);
        assert!(format!("{read:?}") == printed && is_understood(&read), "{printed}");
        assert!(
            parse(&printed[..printed.floor_char_boundary(dice.below(printed.len()))]).weight()
                <= read.weight() + 1
        );
    }
    assert_eq!(format!("{:?}", parse("[1..3, <a, 2.5s]")), "[1..3, <a, 2.5s]");
    assert!(parse(&"[".repeat(100_000)).weight() < 1000);
}
