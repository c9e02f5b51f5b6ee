//! Bars, cells and tables.

use super::*;

const HALFWAY: f32 = 0.16;

fn is_near(a: f32, b: f32) -> bool {
    (a - b).abs() < 2.0
}

#[test]
fn in_bars_cells_and_a_heap_swapped_values_meet_halfway_and_a_click_asks_for_their_origin() {
    let samples = run("a", &["[50, 30, 80, 70]", "[50, 80, 30, 70]"]);
    for kind in [ViewKind::Bars, ViewKind::Cells, ViewKind::Heap] {
        let shot = |age| Shot::new(&samples, 1, age, &[("a", kind)], Size::new(500, 240));
        assert!(is_near(shot(HALFWAY).at("80").x, shot(HALFWAY).at("30").x), "{kind}");
        assert!(shot(9.0).at("80").x < shot(9.0).at("30").x);
        assert_eq!(shot(9.0).click("30"), "origin #97/2");
    }
}

#[test]
fn an_index_stands_under_its_item_and_a_slice_is_bracketed() {
    let mut samples = run("a", &["[50, 30, 80, 70]"]);
    samples[0].things[0].markers.push(marker("i", 0, 2));
    samples[0].things[0].references.push(Reference {
        name: "left".into(),
        path: vec![],
        part: Some(0..3),
    });
    for kind in [ViewKind::Bars, ViewKind::Cells] {
        let shot = Shot::new(&samples, 0, 9.0, &[("a", kind)], DESKTOP);
        assert!(is_near(shot.at("i").x, shot.at("80").x) && shot.at("i").y > shot.at("2").y);
        assert!(is_near(shot.at("left").x, shot.at("30").x));
    }
}

#[test]
fn what_is_endless_does_not_flatten_the_other_bars() {
    for endless in [value(usize::MAX), value(i32::MAX), value(f64::INFINITY)] {
        let list = Value::group(Form::List, vec![value(10), value(90), endless]);
        let shot =
            Shot::new(&[snapshot(&[("a", list)])], 0, 9.0, &[("a", ViewKind::Bars)], DESKTOP);
        assert!(shot.at("10").y - shot.at("90").y > 300.0 && shot.at("∞").y <= shot.at("90").y);
    }
}

#[test]
fn a_map_is_in_the_order_of_its_keys_whatever_its_own() {
    let samples = run("m", &["{'y': 20, 'x': 10, 'z': 30}", "{'z': 30, 'y': 20, 'x': 10}"]);
    let [first, second] = [0, 1].map(|step| Shot::at_rest(&samples, step));
    assert!(first.at("x").x < first.at("y").x && is_near(first.at("z").x, first.at("30").x));
    assert_eq!(first.0.written, second.0.written);
    assert_eq!([first.click("10"), second.click("10")], ["origin #109/1", "origin #109/2"]);
}

#[test]
fn bytes_that_spell_something_are_letters_and_marks_out_of_a_hundred_are_not() {
    let words = |list: &[u8]| Shot::at_rest(&[snapshot(&[("a", value(list))])], 0).words();
    assert!(words(b"stone").starts_with("s | 0 | t | 1 | o"));
    assert!(words(&[72, 85, 99, 101]).starts_with("72 | 85 | 99 | 101"));
}

#[test]
fn a_table_has_its_markers_on_both_axes_and_the_texts_that_they_index() {
    let mut now = snapshot(&[("best", value([[10, 11, 12], [13, 14, 15]])), ("b", value("xy"))]);
    now.things[0].markers = vec![marker("i", 0, 1), marker("j", 1, 2)];
    now.things[1].markers = vec![marker("j", 0, 2)];
    let shot = Shot::at_rest(&[now], 0);
    let cell = shot.at("15");
    assert!(
        is_near(shot.at("i").y, cell.y) && shot.all("j").iter().any(|it| is_near(it.x, cell.x))
    );
    assert!(shot.all("y").iter().any(|it| is_near(it.x, cell.x) && it.y < cell.y));
    assert_eq!(
        shot.click("15"),
        format!("origin #{}/1/2", "best".bytes().map(u32::from).sum::<u32>())
    );
}

#[test]
fn large_values_take_few_shapes_and_say_what_is_left_out() {
    let numbers: Vec<_> = (0..10_000).map(|it| it * 7 % 1001).collect();
    let row = value(&numbers[..500]);
    for (large, remark) in [
        (value(&numbers), " of 10,000 bars"),
        (value(vec![true; 10_000]), " of 10,000"),
        (Value::group(Form::List, vec![row; 500]), "500 × 500, a sample, as colours"),
        (Value::group(Form::Heap, value(&numbers).items().to_vec()), "the top 63 of 10,000"),
    ] {
        let shot = Shot::at_rest(&[snapshot(&[("a", large)])], 0);
        assert!(shot.words().contains(remark) && shot.0.shapes.len() < 3000, "{remark}");
    }
}
