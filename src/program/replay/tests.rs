use std::rc::Rc;

use super::lane::Lane;
use super::{Film, FromFile, Replay, caption, origin, places, samples};
use crate::internals::CallHistory;
use crate::program::recording::state::State;
use crate::program::recording::{Recording, Tables};
use crate::scene::Frame;
use crate::{Canvas, Dice, Options, Report, Scene, Size, View};

fn sample(name: &str) -> Recording {
    Recording::from_bytes(samples::named(&format!("samples/{name}.kineo")).unwrap().recording)
        .unwrap()
}

fn film(name: &str) -> Film {
    Film::new(sample(name)).unwrap()
}

/// Every state of the first run, each reached from the one before.
fn all_states(recording: &Recording) -> Vec<State> {
    let (mut state, mut tables, mut states) = (State::blank(), Tables::default(), Vec::new());
    while state.advance(recording, &recording.runs[0], &mut tables, |_, _| {}).unwrap() {
        states.push(state.clone());
    }
    states
}

fn printed(state: &State) -> Vec<String> {
    state.locals().into_iter().map(|slot| format!("{:?}", state.value_of(slot))).collect()
}

fn first_step_with(lane: &Lane, words: &str) -> u32 {
    (0..=lane.last_step).find(|&step| caption::caption(lane, step).contains(words)).expect(words)
}

#[test]
fn each_sample_is_of_the_program_beside_it() {
    for sample in samples::ALL {
        let recording = Recording::from_bytes(sample.recording).unwrap();
        let source = &recording.sources[0];
        let path = format!("{}/assets/samples/{}", env!("CARGO_MANIFEST_DIR"), source.name);
        assert_eq!(source.text, std::fs::read_to_string(path).unwrap(), "run record.sh");
        assert_eq!(Recording::from_bytes(&recording.to_bytes()).unwrap(), recording);
    }
}

#[test]
fn a_step_is_the_same_however_it_is_reached() {
    let (states, film, mut dice) =
        (all_states(&sample("avl_tree")), film("avl_tree"), Dice::new(1));
    assert_eq!(film.last_step() as usize, states.len() - 1);
    for _ in 0..300 {
        let step = dice.below(states.len());
        let state = film.lanes[0].state(step as u32);
        assert_eq!((state.line, printed(&state)), (states[step].line, printed(&states[step])));
    }
}

#[test]
fn origin_finds_the_step_at_which_a_value_last_differed() {
    let (states, film) = (all_states(&sample("merge_sort")), film("merge_sort"));
    let value = |step: usize, text: &str| {
        let target = places::parse(&states[step], text).ok()?;
        states[step].value_at(&target.place).cloned()
    };
    for step in (5..states.len()).step_by(7) {
        for text in (0..8).map(|index| format!("numbers[{index}]")) {
            let expected = (1..=step).rev().find(|&it| value(it, &text) != value(it - 1, &text));
            let found = origin::find(&film, &film.lanes[0], step as u32, &text).unwrap();
            assert_eq!(found as usize, expected.unwrap(), "{text} at step {step}");
        }
    }
}

#[test]
fn a_place_that_is_not_there_is_named() {
    let film = film("broken_sort");
    let refusal = |text| origin::find(&film, &film.lanes[0], 4, text).unwrap_err().to_string();
    assert_eq!(refusal("a[6]"), "there is no a[6] at this step");
    assert_eq!(refusal("kye"), "unknown variable 'kye'; did you mean 'key'?");
    assert_eq!(refusal("a[1"), "'a[1': expected a place such as a[2]");
    assert_eq!(refusal("#99/1"), "that value is not there at this step");
}

#[test]
fn over_stays_in_a_call_and_out_leaves_it() {
    let film = film("merge_sort");
    let (lane, calls) = (&film.lanes[0], &film.lanes[0].calls);
    let stack = |step| calls.stack(step).collect::<Vec<_>>();
    for step in 0..lane.last_step {
        let here = stack(step);
        let is_around = |later: &u32| here.ends_with(&stack(*later));
        let later = || step + 1..=lane.last_step;
        assert_eq!(calls.step_over(step), later().find(is_around));
        assert_eq!(calls.step_out(step), later().filter(is_around).find(|&it| stack(it) != here));
    }
}

#[test]
fn captions_name_places_as_the_code_does() {
    let captions = [
        ("heap", "heap[0] and heap[1] trade places."),
        ("heap", "heap[0] is 42, heap[1] is 17. The condition is false."),
        ("edit_distance", "cost[1][1] = 1."),
        ("binary_search", "The call returns Some(8)."),
        ("binary_search", "It prints \"None\"."),
        // The seventh number is the first of this call's slice.
        ("merge_sort", "items[0] = 9."),
        ("avl_tree", "node.height = 2."),
    ];
    for (name, words) in captions {
        first_step_with(&film(name).lanes[0], words);
    }
}

#[test]
fn a_race_ends_with_who_took_fewer() {
    let film = film("sorting_race");
    let (insertion, selection) = (film.lanes[0].last_step, film.lanes[1].last_step);
    assert!(insertion < selection);
    assert_eq!(
        film.verdict(),
        format!("insertion_sort took fewer steps: {insertion}. selection_sort took {selection}.")
    );
}

#[test]
fn a_file_that_is_cut_or_changed_is_refused_with_the_cause() {
    let whole = samples::ALL[0].recording;
    for length in 0..whole.len() {
        assert!(Recording::from_bytes(&whole[..length]).is_err(), "{length}");
    }
    let refusal = |change: &dyn Fn(&mut Vec<u8>)| {
        let mut bytes = whole.to_vec();
        change(&mut bytes);
        Recording::from_bytes(&bytes).unwrap_err()
    };
    assert!(refusal(&|bytes| bytes.truncate(200)).ends_with("it ends too early"));
    assert!(refusal(&|bytes| *bytes.last_mut().unwrap() ^= 1).ends_with("bytes are changed"));
    assert!(refusal(&|bytes| bytes[7] = 2).contains("has format 2"));
    assert!(refusal(&|bytes| bytes[0] = b'#').starts_with("this is no recording"));
}

/// A checksum does not help against a file that was made to be wrong.
#[test]
fn a_tape_with_any_changes_is_refused_or_plays() {
    let mut dice = Dice::new(7);
    let (mut refused, mut played) = (0, 0);
    for round in 0..400 {
        let sample = &samples::ALL[round % samples::ALL.len()];
        let mut recording = Recording::from_bytes(sample.recording).unwrap();
        let tape = &mut recording.runs[0].tape;
        let position = dice.below(tape.len());
        tape[position] = dice.below(52) as u8;
        let Ok(film) = Film::new(recording) else {
            refused += 1;
            continue;
        };
        played += 1;
        let step = dice.below(film.last_step() as usize + 1) as u32;
        let (film, looks, size) = (Rc::new(film), View::default(), Size::new(600, 500));
        let scene =
            Replay::<FromFile> { film, step, looks, size, opening: std::marker::PhantomData };
        let mut canvas = Canvas::new(size, 1.0);
        let frame = Frame { stage: canvas.bounds(), ..Frame::still(step.into()) };
        scene.draw(&mut canvas, &frame);
        scene.report(&mut Report::default());
        scene.code();
    }
    assert!(refused > 50 && played > 50, "{refused} refused, {played} played");
}

#[test]
fn a_link_keeps_the_views_that_were_chosen() {
    let mut options = Options::default();
    options.set("show", "numbers=cells");
    let mut scene = Replay::<FromFile>::new(&options).unwrap();
    scene.command(&crate::Command::new("show halves=hidden")).unwrap();
    scene.link(&mut options);
    assert_eq!(options.text("show"), Some("halves=hidden,numbers=cells"));
}
