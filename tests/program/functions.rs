//! The examples that are ordinary functions, each against a simple check of its own.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::*;

fn numbers(list: &Value) -> Vec<i64> {
    serde_json::from_value(list.clone()).unwrap()
}

/// The comparisons of Lomuto's quicksort, with nothing recorded.
fn comparisons(values: &mut [i64]) -> usize {
    let Some(last) = values.len().checked_sub(1) else { return 0 };
    let mut split = 0;
    for at in 0..last {
        if values[at] < values[last] {
            values.swap(at, split);
            split += 1;
        }
    }
    values.swap(split, last);
    last + comparisons(&mut values[..split]) + comparisons(&mut values[split + 1..])
}

#[test]
fn quicksort_sorts_and_counts_as_a_plain_one_does() {
    let sandbox = Sandbox::new();
    let extremes = "--values 9223372036854775807,-9223372036854775808,0";
    let options =
        ["", "--values 7", "--values '[3, -1, 3, 0, 3]'", extremes, "--count 900 --seed 5"];
    for options in options {
        let mut values = numbers(&sandbox.report(&format!("quicksort {options}"))["values"]);
        let end = sandbox.report(&format!("quicksort {options} --step end --export a.png"));
        assert_eq!(end["comparisons"], comparisons(&mut values), "{options}");
        assert!(values.is_sorted());
        assert_eq!((numbers(&end["values"]), &end["ending"]), (values, &json!("returned")));
    }
    let first = sandbox.report("quicksort --values 5,3,8 --step 2");
    assert_eq!(first["caption"], "Is 5 less than 8? Yes.");
    let source = include_str!("../../examples/quicksort.rs");
    let line = source.lines().nth(first["source_line"].as_u64().unwrap() as usize - 1).unwrap();
    assert!(line.contains("bars.less(at, pivot)"));
}

#[test]
fn quicksort_takes_decimals_and_tells_them_as_they_were_written() {
    let sandbox = Sandbox::new();
    let at = |step| sandbox.report(&format!("quicksort --values '{{2; −3; 1.5}}' --step {step}"));
    assert_eq!(at("1")["caption"], "The last value, 1.5, is the pivot. Smaller ones go left.");
    assert_eq!(at("3")["caption"], "Is -3 less than 1.5? Yes.");
    assert_eq!(at("end")["values"], json!([-3, 1.5, 2]));
}

#[test]
fn each_order_is_what_its_name_says() {
    let sandbox = Sandbox::new();
    let start = |order| numbers(&sandbox.report(&format!("quicksort --order {order}"))["values"]);
    let rising: Vec<_> = (1..=24).collect();
    assert_eq!(start("shuffled"), numbers(&sandbox.report("quicksort")["values"]));
    assert_eq!(start("sorted"), rising);
    assert!(start("reversed").iter().eq(rising.iter().rev()));
    let nearly = start("nearly-sorted");
    let distances = nearly.iter().zip(&rising).map(|(value, place)| value.abs_diff(*place));
    assert!(matches!(distances.max(), Some(1..=3)), "{nearly:?}");
    let few = start("few-distinct");
    assert!(few.len() == 24 && BTreeSet::from_iter(&few).len() == 4 && !few.is_sorted(), "{few:?}");
}

#[test]
fn a_step_lights_the_line_of_the_algorithm_that_it_is_about() {
    let sandbox = Sandbox::new();
    for (run, caption, line) in [
        ("quicksort --step 1", "is the pivot", "let (pivot, mut split)"),
        ("quicksort --values 2,1 --step 4", "is in its place", "bars.swap(split, pivot)"),
        ("n_queens --queens 4 --step 1", "Column 0 is safe", "queens.push(square)"),
        ("n_queens --queens 4 --step 2", "Column 0 is attacked from row 0", "if let Some(&queen)"),
        ("n_queens --queens 4 --step 9", "Row 2 has no square left", "queens.pop()"),
        ("maze --step 1", "Dig on", "dug.insert(room)"),
        ("maze --step 602", "Search the nearest", "queue.pop_front()"),
        ("maze --seed 1 --step 786", "Follow that back", "route.push(room)"),
        ("recursive_sudoku --do 'next guess'", "Guess", "board.place(cell, digit)"),
        ("recursive_sudoku --do 'next dead-end'", "No digit fits", "if choices == 0"),
    ] {
        let report = sandbox.report(&format!("{run} --code"));
        let lit = &report["code"][report["line"].as_u64().unwrap() as usize - 1];
        assert!(report["caption"].as_str().unwrap().contains(caption), "{run}: {report}");
        assert!(lit.as_str().unwrap().contains(line), "{run}: {lit}");
        let code = report["code"].to_string();
        assert!(!code.contains("format!") && !code.contains("watch!"), "{run}: {code}");
    }
}

#[test]
fn n_queens_finds_the_first_solution_or_that_there_is_none() {
    let sandbox = Sandbox::new();
    let columns =
        |options: &str| numbers(&sandbox.report(&format!("n_queens {options}"))["columns"]);
    assert_eq!(columns(""), [0; 0]);
    assert_eq!(columns("--step end"), [1, 5, 8, 6, 3, 7, 2, 4]);
    for size in 1..=13 {
        let columns = columns(&format!("--queens {size} --step end"));
        let expected = if size == 2 || size == 3 { 0 } else { size };
        for slope in [-1, 0, 1] {
            let lines = (0..).zip(&columns).map(|(row, column)| column + slope * row);
            assert_eq!(lines.collect::<BTreeSet<_>>().len(), expected, "{size} queens");
        }
    }
}

#[test]
fn the_mazes_route_joins_the_corners_through_passages_that_the_picture_shows() {
    let sandbox = Sandbox::new();
    let mut routes = BTreeSet::new();
    for seed in 1..=6 {
        let report = sandbox.report(&format!("maze --seed {seed} --step end"));
        let route: Vec<[u32; 2]> = serde_json::from_value(report["path"].clone()).unwrap();
        assert_eq!([route[0], route[route.len() - 1]], [[0, 0], [19, 14]]);
        assert_eq!(route.iter().collect::<BTreeSet<_>>().len(), route.len());

        // At step 600 it is just carved. A cell is 40 pixels, and a wall has the background's colour.
        let carved = sandbox.export(&format!("maze --seed {seed} --step 600 --bare"));
        let is_open = |[ax, ay]: [u32; 2], [bx, by]: [u32; 2]| {
            carved.get((ax + bx + 1) * 20, (ay + by + 1) * 20)
                != Some(kineograph::theme::BACKGROUND)
        };
        for &[a, b] in route.array_windows() {
            assert!(a[0].abs_diff(b[0]) + a[1].abs_diff(b[1]) == 1 && is_open(a, b), "{a:?} {b:?}");
        }
        let rooms = (0..15).flat_map(|y| (0..20).map(move |x| [x, y]));
        let walls = rooms.flat_map(|[x, y]| [([x, y], [x + 1, y]), ([x, y], [x, y + 1])]);
        let inner = walls.filter(|&(_, [x, y])| x < 20 && y < 15);
        assert_eq!(inner.filter(|&(a, b)| is_open(a, b)).count(), 299, "it is not a tree");
        routes.insert(route);
    }
    assert_eq!(routes.len(), 6);
    assert_eq!(sandbox.report("maze --step 9")["path"], json!([]));
}

#[test]
fn recursive_sudoku_agrees_with_the_fast_solver() {
    let sandbox = Sandbox::new();
    let grid =
        |options: &str| sandbox.report(&format!("recursive_sudoku {options}"))["grid"].clone();
    for puzzle in ["easy", "sample1", "ai_escargot", "anti_brute_force", "inkala2012"] {
        let solution = sandbox.run(&format!("solve {puzzle}"));
        assert_eq!(grid(&format!("--puzzle {puzzle} --step end")), solution.trim());
    }
    assert_eq!(grid(&format!("--puzzle {RECURSIVE}")), RECURSIVE);
    let impossible = sandbox.report("recursive_sudoku --puzzle false_success --step end");
    assert!(impossible["caption"].as_str().unwrap().contains("no solution"));
    assert_eq!(impossible["grid"], grid("--puzzle false_success"));
}

#[test]
fn a_seed_keeps_its_bars_and_its_maze() {
    let sandbox = Sandbox::new();
    assert_eq!(
        numbers(&sandbox.report("quicksort --count 8 --seed 1")["values"]),
        [8, 6, 3, 2, 7, 1, 5, 4]
    );
    let maze = sandbox.report("maze --seed 1 --step end");
    assert_eq!([&maze["step"], &maze["searched"]], [787, 100]);
}

#[test]
fn a_search_that_is_too_long_is_cut_and_says_so() {
    let finished = Sandbox::new().feed("n_queens --queens 30 --step end --report", "");
    assert!(finished.stderr.contains("cut short at the limit of"), "{}", finished.stderr);
    assert!(finished.status == 0 && finished.stdout.contains(r#""ending":"cut""#));
}

#[test]
fn bad_options_are_refused_by_name() {
    let sandbox = Sandbox::new();
    sandbox.refuses("quicksort --values 5,x,8 --report", 2, &["--values", "'x'"]);
    sandbox.refuses("quicksort --values , --report", 2, &["--values", "from 1 to 50,000"]);
    sandbox.refuses("quicksort --values 1,2 --count 3 --report", 2, &["not both"]);
    sandbox.refuses("quicksort --values 1,2 --order sorted --report", 2, &["--order", "not both"]);
    sandbox.refuses("quicksort --values '1,5; 2' --report", 2, &["'1,5' could be one number"]);
    sandbox.refuses("quicksort --order up --report", 2, &["--order", "nearly-sorted"]);
    sandbox.refuses("quicksort --count 50001 --report", 1, &["--count 50001", "50000"]);
    sandbox.refuses("n_queens --queens 0 --report", 1, &["--queens 0", "from 1 to 32"]);
    sandbox.refuses("maze --seed x --report", 2, &["--seed 'x'"]);
    sandbox.refuses("recursive_sudoku --puzzle gone.txt --report", 1, &["gone.txt"]);
    let clash = format!("11{}", ".".repeat(79));
    sandbox.refuses(&format!("recursive_sudoku --puzzle {clash} --report"), 1, &["r1c1 and r1c2"]);
}
