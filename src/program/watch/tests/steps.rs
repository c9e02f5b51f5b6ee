//! What the steps are, and what each reads, writes and refers to.

use super::{Job, in_tests, line, locals, recording_of, states, watch};
use crate::program::recording::event::{Deed, Place, Slot, Status};
use crate::program::recording::state::State;
use crate::program::recording::{Ending, Recording};

fn example(name: &str, call: Option<&str>) -> Recording {
    let calls = call.map(String::from).into_iter().collect();
    recording_of(&Job { file: in_tests("data/watched").join(name), calls, ..Job::default() })
        .unwrap()
}

fn slot_of(state: &State, name: &str) -> Slot {
    state.locals().into_iter().find(|slot| &*state.variables[slot.0].name == name).unwrap()
}

fn paths(places: &[Place]) -> Vec<&[u32]> {
    places.iter().map(|place| &place.path[..]).collect()
}

fn indexings(recording: &Recording, function: usize) -> Vec<String> {
    let all = recording.functions[function].indexings.iter();
    let mut all: Vec<_> = all.map(|it| format!("{} {} {}", it.list, it.axis, it.index)).collect();
    all.sort();
    all
}

#[test]
fn a_step_is_a_statement_or_a_test() {
    let code = "fn main() {
        let mut n = 0;
        for i in 0..2 {
            match i {
                0 => continue,
                _ => n = double(i),
            }
        }
        while n > 0 {
            if let 2 = n { break; }
        }
    }
    fn double(n: u8) -> u8 {
        n * 2
    }";
    let states = states(&watch(code, &[]));
    let (statement, yes, no) = (Deed::Statement, Deed::Test(true), Deed::Test(false));
    let steps: Vec<_> = states.iter().map(|state| (line(state), state.deed)).collect();
    let rounds =
        [(3, yes), (4, yes), (5, statement), (3, yes), (4, yes), (14, statement), (6, statement)];
    let rest = [(3, no), (9, yes), (10, yes), (10, statement)];
    assert_eq!(steps, [&[(1, Deed::Start), (2, statement)][..], &rounds, &rest].concat());
    assert_eq!(format!("{:?}", states[7].result), "Some(2)");
    assert_eq!((&*locals(&states[7])["n"], &*locals(&states[8])["n"]), ("1", "2"));
}

#[test]
fn a_generic_value_is_seen_and_only_what_changes_is_written() {
    let recording = example("bubble.rs", Some("bubble_sort(&mut [5.5, -1.0, 3.0])"));
    let states = states(&recording);
    assert_eq!(locals(&states[0])["items"], "[5.5, -1.0, 3.0]");
    assert_eq!((line(&states[5]), paths(&states[5].reads)), (7, vec![&[0][..], &[1]]));
    assert_eq!((line(&states[6]), paths(&states[6].writes)), (8, vec![&[0][..], &[1]]));
    assert_eq!(locals(states.last().unwrap())["items"], "[-1.0, 3.0, 5.5]");
    assert_eq!(indexings(&recording, 0), ["items 0 end", "items 0 i", "items 0 last_swap"]);
}

#[test]
fn a_slice_is_a_part_of_its_array_at_every_depth() {
    let states = states(&example("halves.rs", None));
    let inside: Vec<_> = states.iter().filter(|state| state.calls.len() > 1).collect();
    assert!(inside.iter().any(|state| state.calls.len() > 4));
    for state in &inside {
        assert_eq!(state.home(slot_of(state, "a")).place, Place { slot: Slot(0), path: vec![] });
        assert_eq!(state.status_of(Slot(0)), Status::Known);
    }
    assert_eq!(
        format!("{:?}", inside.last().unwrap().value_of(Slot(0))),
        "[-4, 0, 2, 2, 5, 7, 8, 9]"
    );
}

#[test]
fn a_calls_array_stays_when_its_parameter_is_sliced() {
    let code =
        "fn clear(mut a: &mut [u8]) { while let [first, rest @ ..] = a { *first = 0; a = rest; } }";
    let states = states(&watch(code, &["clear(&mut [1, 2, 3])"]));
    let last = states.last().unwrap();
    assert_eq!(
        (&*format!("{:?}", last.value_of(Slot(0))), &*locals(last)["a"]),
        ("[0, 0, 0]", "[]")
    );
}

#[test]
fn a_table_has_the_cell_that_is_written_and_those_that_are_read_in_one_step() {
    let call = r#"Solution::longest_common_subsequence("st".into(), "lt".into())"#;
    let recording = example("judge.rs", Some(call));
    let step = &states(&recording)[6];
    assert_eq!(
        (paths(&step.reads), paths(&step.writes)),
        (vec![&[0, 1][..], &[1, 0]], vec![&[1, 1][..]])
    );
    assert_eq!(recording.runs[0].result.as_deref(), Some("1"));
    assert_eq!(indexings(&recording, 0), ["a 0 i", "b 0 j", "best 0 i", "best 1 j"]);
}

#[test]
fn bounds_point_into_a_list_too() {
    let code = "fn find(a: &[u8], mut low: usize, high: usize) { let n = a.len(); let mid = low + (high - low) / 2; a[mid]; a[n - 1]; }
        fn outer(list: &[u8], end: i32) { find(list, 0, end as usize - 1); for (at, _) in list.iter().enumerate() {} }";
    let recording = watch(code, &["outer(&[1, 2], 2)"]);
    assert_eq!(indexings(&recording, 0), ["a 0 high", "a 0 low", "a 0 mid"]);
    assert_eq!(indexings(&recording, 1), ["list 0 at", "list 0 end"]);
}

#[test]
fn a_node_keeps_its_identity_and_what_gave_it_away_is_moved() {
    let states = states(&example("list.rs", None));
    let step = states.iter().position(|state| line(state) == 12).unwrap();
    let (before, after) = (&states[step - 1], &states[step]);
    assert_eq!(locals(after)["done"], "Some(Node { value: 'a', next: None })");
    assert_eq!(after.status_of(slot_of(after, "node")), Status::Moved);
    assert_eq!(after.status_of(Slot(0)), Status::Moved);
    let (node, done) =
        (before.value_of(slot_of(before, "node")), after.value_of(slot_of(after, "done")));
    assert!(node.form().is_some() && node.form() == done.items()[0].form());
}

#[test]
fn a_ring_ends_and_a_change_in_it_is_seen_from_all_sides() {
    let states = states(&example("ring.rs", None));
    let ring = |first: &str, second: &str| {
        let inner = format!("RefCell {{ value: Link {{ name: {second:?}, next: Some(…) }} }}");
        format!("Link {{ name: {first:?}, next: Some({inner}) }}")
    };
    let locals = locals(&states[4]);
    assert_eq!(locals["open"], ring("first", "second"));
    assert_eq!(locals["second"], format!("RefCell {{ value: {} }}", ring("second", "first")));
}

#[test]
fn a_test_is_run_however_private_and_may_expect_a_panic() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("tested.rs");
    let code = "fn main() {}
        #[cfg(test)] mod tests { mod deep {
            #[test] #[should_panic(expected = \"no\")] fn fails() { let n = 1; panic!(\"no {n}\") }
            #[test] fn passes() -> Result<(), ()> { let n = 2; Ok(()) }
        } }";
    std::fs::write(&file, code).unwrap();
    for (name, ending, n) in
        [("fails", Ending::Panicked, "1"), ("deep::passes", Ending::Returned, "2")]
    {
        let recording =
            recording_of(&Job { file: file.clone(), test: Some(name.into()), ..Job::default() })
                .unwrap();
        assert_eq!((recording.runs[0].ending, &*locals(&states(&recording)[1])["n"]), (ending, n));
    }
}

#[test]
fn what_is_too_much_to_look_at_is_last_seen_and_its_items_cost_little() {
    let code = "fn main() {
        let huge = vec![0u8; 5_000_000];
        let mut large = vec![0; 50_000];
        for i in 0..2000 { large[i * 7] = i; large.swap(i, i + 1); large.push(i); }
        let is_known = true;
        for _ in 0..2000 { large.rotate_left(1); }
    }";
    let recording = watch(code, &[]);
    let mut statuses = Vec::new();
    super::play(&recording, &recording.runs[0], |state| {
        if line(state) == 5 || state.deed == Deed::Test(false) {
            statuses.push([Slot(0), Slot(1)].map(|slot| state.status_of(slot)));
        }
    });
    let (known, last_seen) = (Status::Known, Status::LastSeen);
    assert_eq!(statuses, [[last_seen, known], [last_seen, known], [last_seen, last_seen]]);
    assert_eq!(recording.runs[0].ending, Ending::Returned);
}
