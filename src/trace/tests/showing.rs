//! Values that a function puts on the stage with `show!`.

use std::cell::RefCell;
use std::collections::BinaryHeap;
use std::rc::Rc;

use super::*;
use crate::{Command, Scene};

fn words(film: &Film, step: u32) -> String {
    let mut canvas = Canvas::new(Size::new(800, 600), 1.0);
    let frame = Frame { stage: canvas.bounds(), ..Frame::still(0) };
    stage::draw(&mut canvas, film, &frame, step);
    canvas.written.iter().map(|(text, _)| &**text).collect::<Vec<_>>().join(" | ")
}

#[test]
fn each_value_gets_a_view_by_its_shape_its_type_or_on_request() {
    let film = film(|trace| {
        let (list, heap, word, count) = (vec![5, 3, 8], BinaryHeap::from([1, 2]), "hi", 7);
        show!(trace, list, heap, word, count, &list[1..] => cells);
        trace.step("");
        Ok(())
    });
    assert_eq!(report(&film, 0)["views"], json!({}));
    assert_eq!(
        report(&film, 1)["views"],
        json!({"list": "bars", "heap": "heap", "word": "cells", "count": "text", "list[1..]": "cells"})
    );
}

#[test]
fn a_value_that_is_not_shown_again_is_only_last_seen_and_loses_its_pointers() {
    let film = film(|trace| {
        let (list, at) = ([50, 30, 80], 1);
        trace.indices(&["list[at]"]);
        show!(trace, list);
        watch!(trace, at);
        trace.step("");
        trace.step("");
        Ok(())
    });
    let told = |step| ["| at |", "last seen"].map(|it| words(&film, step).contains(it));
    assert_eq!([told(1), told(2)], [[true, false], [false, true]]);
}

#[test]
fn a_ring_that_would_print_for_ever_is_cut_short() {
    #[derive(Debug)]
    struct Link(RefCell<Option<Rc<Link>>>);
    let film = film(|trace| {
        let ring = Rc::new(Link(RefCell::new(None)));
        ring.0.replace(Some(Rc::clone(&ring)));
        show!(trace, ring);
        trace.step("");
        ring.0.take();
        Ok(())
    });
    assert_eq!(last_report(&film)["ending"], "returned");
    assert_eq!(last_report(&film)["views"], json!({"ring": "tree"}));
}

#[test]
fn commands_change_a_view_and_find_the_step_that_wrote_an_item() {
    struct Squares;
    impl Algorithm for Squares {
        const NAME: &str = "squares";
        const TITLE: &str = "Squares";
        fn run(trace: &Trace) -> Result {
            let mut squares = [0; 4];
            for number in 1..4 {
                squares[number] = number * number;
                show!(trace, squares => tree);
                trace.step("");
            }
            Ok(())
        }
    }
    let mut scene = Traced::<Squares>::new(&Options::default()).unwrap();
    assert!(scene.take_warnings()[0].starts_with("show!: the view tree needs"));
    (0..3).for_each(|_| scene.step());
    assert_eq!(scene.command(&Command::new("origin squares[2]")).unwrap().step, Some(2));
    assert!(scene.command(&Command::new("origin squares[9]")).is_err());
    scene.command(&Command::new("show squares=bars")).unwrap();
    let mut report = Report::default();
    scene.report(&mut report);
    assert!(report.into_json().contains(r#""views":{"squares":"bars"}"#));
}
