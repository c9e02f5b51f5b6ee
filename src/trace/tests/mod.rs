mod showing;
mod views;
mod watching;

use serde_json::{Value, json};

use super::ending::{Ending, MOST_STEPS};
use super::playback::Film;
use super::run::record_for;
use super::*;
use crate::{Canvas, Color, Error, Frame, Options, Rect, Report, Size};

/// Long enough for any of these on a busy machine, so that another limit comes first.
const NO_HURRY: f64 = 600.0;

fn film(function: fn(&Trace) -> Result) -> Film {
    let (recording, ending) = record_for(NO_HURRY, function, &Options::default()).unwrap();
    Film::new(recording, ending)
}

fn report(film: &Film, step: u32) -> Value {
    let mut report = Report::default();
    film.report(&mut report, step);
    report.into_json().parse().unwrap()
}

fn last_report(film: &Film) -> Value {
    report(film, film.recording.last_step())
}

fn fibonacci(trace: &Trace, n: u32) -> u32 {
    let call = trace.call(format!("f({n})"));
    trace.count("calls made");
    call.returns(if n < 2 { n } else { fibonacci(trace, n - 1) + fibonacci(trace, n - 2) })
}

#[test]
fn each_step_knows_its_caption_its_line_its_calls_and_its_counts() {
    let film = film(|trace| {
        trace.report("line", line!() + 1);
        trace.step(fibonacci(trace, 2));
        Ok(())
    });
    let told = |step| {
        let report = report(&film, step);
        json!([report["caption"], report["stack"], report["calls_made"]])
    };
    assert_eq!(
        (0..=film.recording.last_step()).map(told).collect::<Vec<_>>(),
        [
            json!(["", [], 0]),
            json!(["Call f(2).", ["f(2)"], 1]),
            json!(["f(1) returns 1.", ["f(2)", "f(1)"], 2]),
            json!(["f(0) returns 0.", ["f(2)", "f(0)"], 3]),
            json!(["f(2) returns 1.", ["f(2)"], 3]),
            json!(["1", [], 3]),
        ]
    );
    let place = film.recording.steps[5].place.unwrap();
    assert_eq!((place.file(), json!(place.line())), (file!(), last_report(&film)["line"].clone()));
}

#[test]
fn a_step_of_a_ready_made_view_has_the_line_that_asked_for_it() {
    let film = film(|trace| {
        let mut bars = Bars::new(trace, [2, 1]);
        trace.report("lines", [line!() + 1, line!() + 2]);
        bars.less(0, 1);
        bars.swap(0, 1);
        Ok(())
    });
    let lines = json!([report(&film, 1)["source_line"], report(&film, 2)["source_line"]]);
    assert_eq!(lines, last_report(&film)["lines"]);
}

#[test]
fn what_is_changed_before_the_start_or_after_the_last_step_is_shown_there() {
    let film = film(|trace| {
        trace.report("x", 1);
        trace.start("ready");
        trace.report("x", 2);
        trace.step("one");
        trace.step("two");
        trace.report("x", 3);
        Ok(())
    });
    assert_eq!([0, 1, 2].map(|step| report(&film, step)["x"].clone()), [1, 2, 3]);
    assert_eq!(report(&film, 0)["caption"], "ready");
}

/// A sum that depends on the order of its terms, and the terms of the present step.
#[derive(Clone, Default)]
struct Mixer {
    sum: u64,
    lit: Vec<u64>,
}

impl Mixer {
    fn add(&mut self, term: u64) {
        self.sum = self.sum.wrapping_mul(31).wrapping_add(term);
        self.lit.push(term);
    }
}

impl Drawing for Mixer {
    fn draw(&self, _: &mut Canvas, _: &Moment<Self>) {}

    fn clear_highlights(&mut self) {
        self.lit.clear();
    }

    fn report(&self, report: &mut Report) {
        report.field("state", json!([self.sum, self.lit]));
    }
}

#[test]
fn any_seek_gives_the_state_that_the_function_had_at_that_step() {
    const STEPS: usize = 30_000;
    let film = film(|trace| {
        let (mut dice, mut mixer, mut plain) =
            (Dice::new(1), trace.show(Mixer::default()), Mixer::default());
        for _ in 0..STEPS {
            plain.lit.clear();
            for _ in 0..dice.below(4) {
                let term = dice.below(1000) as u64;
                plain.add(term);
                match term {
                    0..500 => mixer.change(move |mixer| mixer.add(term)),
                    _ => mixer.change(move |mixer| mixer.add(u64::from(term as u16))),
                }
            }
            trace.report("expected", json!([plain.sum, plain.lit]));
            trace.step("");
        }
        Ok(())
    });
    let mut dice = Dice::new(2);
    for _ in 0..400 {
        let far = 3 + dice.below(STEPS - 4) as u32;
        for step in [far, far + 1, far - 1, far - 2] {
            let report = report(&film, step);
            assert_eq!(report["state"], report["expected"], "step {step}");
        }
    }
}

#[test]
fn a_function_that_never_ends_is_cut_at_the_limit_of_steps() {
    let film = film(|trace| {
        let mut bars = Bars::new(trace, [1, 2, 3]);
        let _call = trace.call("for ever");
        loop {
            bars.swap(0, 1);
        }
    });
    assert_eq!(film.recording.last_step(), MOST_STEPS);
    let report = last_report(&film);
    assert_eq!(json!([report["swaps"], report["values"]]), json!([MOST_STEPS, [1, 2, 3]]));
    assert_eq!(json!([report["ending"], report["stack"]]), json!(["cut", ["for ever"]]));
    assert!(report["problem"].as_str().unwrap().contains("2,000,000 steps"));
}

#[test]
fn endless_changes_and_endless_recursion_are_cut_too() {
    let changes = film(|trace| {
        let (mut mixer, ballast) = (trace.show(Mixer::default()), [1u8; 4096]);
        loop {
            mixer.change(move |mixer| mixer.sum = ballast.len() as u64);
        }
    });
    assert_eq!(changes.ending, Ending::TooLarge);

    fn sink(trace: &Trace, depth: u64) -> u64 {
        let call = trace.call("sink");
        let ballast = std::hint::black_box([depth; 64]);
        if depth == u64::MAX { 0 } else { call.returns(sink(trace, depth + 1) + ballast[9]) }
    }
    let recursion = film(|trace| {
        sink(trace, 0);
        Ok(())
    });
    assert_eq!(recursion.ending, Ending::TooDeep);
    assert!(last_report(&recursion)["stack"].as_array().unwrap().len() > 20_000);
}

#[test]
fn a_loop_that_takes_no_step_is_cut_by_the_clock() {
    let reading: fn(&Trace) -> Result = |trace| {
        let bars = Bars::new(trace, [1, 2]);
        let mut at = 0;
        while bars[at] < 3 {
            at = 1 - at;
        }
        Ok(())
    };
    let silent: fn(&Trace) -> Result = |_| loop {
        std::thread::park();
    };
    for function in [reading, silent] {
        assert_eq!(record_for(0.05, function, &Options::default()).unwrap().1, Ending::TooSlow);
    }
}

#[test]
fn a_panic_keeps_the_steps_and_the_calls_and_names_the_users_line() {
    let film = film(|trace| {
        let mut bars = Bars::new(trace, [2, 1]);
        let _call = trace.call("outer");
        trace.report("panics at", line!() + 2);
        bars.swap(0, 1);
        bars.less(0, 2);
        Ok(())
    });
    let report = last_report(&film);
    let place = format!("{}:{}", file!(), report["panics at"]);
    let problem = format!("The function panicked at {place}: there is no bar 2");
    assert!(report["problem"].as_str().unwrap().starts_with(&problem), "{report}");
    let kept =
        json!([film.recording.last_step(), report["values"], report["stack"], report["ending"]]);
    assert_eq!(kept, json!([1, [1, 2], ["outer"], "panicked"]));
}

#[test]
fn an_error_is_given_in_place_of_the_scene() {
    let refused = record_for(NO_HURRY, |_| Err(Error::new("no")), &Options::default());
    assert_eq!(refused.err(), Some(Error::new("no")));
}

#[test]
fn calls_that_end_out_of_order_leave_a_sound_stack() {
    let film = film(|trace| {
        let (outer, inner) = (trace.call("outer"), trace.call("inner"));
        drop(outer);
        trace.step("after");
        drop(inner);
        Ok(())
    });
    assert_eq!(
        [2, 3].map(|step| report(&film, step)["stack"].clone()),
        [json!(["outer", "inner"]), json!([])]
    );
}

#[test]
fn a_tree_of_any_shape_is_drawn_with_few_shapes_inside_its_place() {
    fn chain(trace: &Trace, length: u32) -> Result {
        let _call = trace.call("chain");
        drop(trace.call("leaf"));
        if length == 0 { Ok(()) } else { chain(trace, length - 1) }
    }
    let shapes: [fn(&Trace) -> Result; 4] = [
        |trace| Ok(_ = fibonacci(trace, 23)),
        |trace| Ok(_ = fibonacci(trace, 3)),
        |trace| chain(trace, 20_000),
        |trace| (0..100_000).try_for_each(|_| chain(trace, 0)),
    ];
    for film in shapes.map(film) {
        let mut canvas = Canvas::new(Size::new(400, 400), 1.0);
        let place = Rect::new(50.0, 50.0, 300.0, 300.0);
        film.tree.draw(&mut canvas, place, &film.recording, film.recording.last_step() / 2);
        assert!((10..3000).contains(&canvas.shapes.len()), "{}", canvas.shapes.len());
        for shape in &canvas.shapes {
            if let crate::canvas::Shape::Stroke { points, .. } = shape {
                assert!(points.iter().all(|&point| place.contains(point)));
            }
        }
    }
}

#[test]
fn a_grid_shows_what_was_painted_at_any_size_and_glides_there() {
    let small = film(|trace| paint_a_corner(Grid::new(trace, 4, 3)));
    let large = film(|trace| paint_a_corner(Grid::new(trace, 400, 300)));
    fn paint_a_corner(mut grid: Grid) -> Result {
        for cell in grid.cells().filter(|cell| cell.x < grid.columns() / 4).collect::<Vec<_>>() {
            grid.paint(cell, Color::WHITE);
        }
        grid.step("");
        Ok(())
    }
    for film in [small, large] {
        let red_at = |step, age| {
            let mut canvas = Canvas::new(Size::new(800, 600), 1.0);
            let frame = Frame { stage: canvas.bounds(), age, ..Frame::still(0) };
            stage::draw(&mut canvas, &film, &frame, step);
            let first = canvas.shapes.get(1).unwrap();
            match first {
                crate::canvas::Shape::Rect { color, .. } => color.channels()[0],
                crate::canvas::Shape::Picture { picture, .. } => picture.pixels()[0][0],
                other => panic!("{other:?}"),
            }
        };
        let [before, moving, after] = [red_at(0, 9.0), red_at(1, 0.15), red_at(1, 9.0)];
        assert!(before < 60 && (100..200).contains(&moving) && after == 255, "{moving}");
    }
}

#[test]
fn dice_are_fair_and_keep_their_seeds() {
    let (mut dice, mut counts) = (Dice::new(3), std::collections::BTreeMap::new());
    for _ in 0..6000 {
        let mut order = [1, 2, 3];
        dice.shuffle(&mut order);
        *counts.entry(order).or_insert(0) += 1;
    }
    assert!(counts.len() == 6 && counts.values().all(|count| (880..1120).contains(count)));
    let mut dice = Dice::new(1);
    assert_eq!([(); 4].map(|()| dice.below(1000)), [491, 694, 67, 936]);
}
