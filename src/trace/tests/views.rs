//! What the views draw, alone and together.

use super::*;
use crate::canvas::Shape;
use crate::theme::Theme;
use crate::values::tiling::{self, Tile};

const PHONE: Size = Size::new(358, 300);
const DESKTOP: Size = Size::new(800, 600);

fn drawn(film: &Film, step: u32, size: Size) -> Canvas {
    let mut canvas = Canvas::new(size, 1.0);
    let frame = Frame { stage: canvas.bounds(), ..Frame::still(0) };
    stage::draw(&mut canvas, film, &frame, step);
    canvas
}

fn places(canvas: &Canvas, words: &str) -> Vec<Rect> {
    canvas.written.iter().filter(|(text, _)| text == words).map(|&(_, place)| place).collect()
}

fn place(canvas: &Canvas, words: &str) -> Rect {
    *places(canvas, words).first().unwrap_or_else(|| panic!("{words} in {:?}", canvas.written))
}

#[test]
fn bars_reach_up_and_down_from_zero_in_proportion() {
    let film = film(|trace| Ok(_ = Bars::new(trace, [-40, 0, 40, 80])));
    let canvas = drawn(&film, 0, DESKTOP);
    let [below, zero, above, highest] = ["-40", "0", "40", "80"].map(|it| place(&canvas, it).y);
    assert!((zero - above - (above - highest)).abs() < 2.0);
    assert!(zero - above > 100.0 && (0.0..40.0).contains(&(below - zero - (zero - above))));
}

#[test]
fn a_few_bars_keep_their_numbers_however_long() {
    let film = film(|trace| Ok(_ = Bars::new(trace, [i64::MAX, i64::MIN, 77])));
    let canvas = drawn(&film, 0, PHONE);
    assert!(place(&canvas, "9.223e18").right() < place(&canvas, "-9.223e18").x);
    assert_eq!(places(&canvas, "77").len(), 1);
}

#[test]
fn a_pointer_stands_under_its_index_and_says_when_it_is_only_last_seen() {
    let film = film(|trace| {
        let (mut bars, low, high, other) = (Bars::new(trace, [50, 60, 70, 80]), 1, Some(3), 2);
        bars.pointers(&["low", "high"]);
        watch!(bars, low, high, other);
        bars.less(0, 1);
        bars.less(0, 1);
        Ok(())
    });
    let canvas = drawn(&film, 1, PHONE);
    for (name, index) in [("low", "1"), ("high", "3")] {
        assert!((place(&canvas, name).center().x - place(&canvas, index).center().x).abs() < 1.0);
    }
    assert!(places(&canvas, "other").is_empty());
    let canvas = drawn(&film, 2, PHONE);
    assert!(places(&canvas, "low").is_empty() && places(&canvas, "low was 1").len() == 1);
}

#[test]
fn a_pointer_that_two_views_have_is_drawn_in_the_one_that_it_was_watched_through() {
    let film = film(|trace| {
        let (both, at) = ([Bars::new(trace, [5, 6]), Bars::new(trace, [7, 8])], 1);
        both.iter().for_each(|bars| bars.pointers(&["at"]));
        watch!(both[1], at);
        trace.step("");
        watch!(trace, at);
        trace.step("");
        Ok(())
    });
    let canvas = drawn(&film, 1, DESKTOP);
    assert!(places(&canvas, "at").len() == 1 && place(&canvas, "at").y > place(&canvas, "8").y);
    assert_eq!(places(&drawn(&film, 2, DESKTOP), "at").len(), 2);
}

#[test]
fn views_of_the_same_values_share_a_scale_and_each_keeps_its_counts() {
    let film = film(|trace| {
        let mut all = Bars::new(trace, [20, 90, 30, 40]);
        let mut spare = Bars::new(trace, [0, 0]);
        Bars::new(trace, [1, 2]).title("Counts");
        all.less(0, 1);
        all.less(1, 2);
        spare.set(0, all[0]);
        spare.less(0, 1);
        Ok(())
    });
    let most: Vec<_> = film.recording.views.iter().map(|view| view.extent.most).collect();
    assert_eq!(most, [90.0, 90.0, 2.0]);
    let canvas = drawn(&film, 4, DESKTOP);
    for words in ["Counts", "comparisons 2 · swaps 0", "comparisons 1 · swaps 0 · writes 1"] {
        assert_eq!(places(&canvas, words).len(), 1, "{words}");
    }
    assert_eq!(last_report(&film)["comparisons"], 3);
}

#[test]
fn of_too_many_views_the_one_that_changed_is_shown_and_the_rest_are_owned_up_to() {
    let film = film(|trace| {
        let mut all: Vec<_> = (0..30).map(|_| Bars::new(trace, [2, 1])).collect();
        all[29].title("The last");
        trace.step("");
        all[29].swap(0, 1);
        Ok(())
    });
    let canvas = drawn(&film, 2, DESKTOP);
    assert_eq!(places(&canvas, "The last").len(), 1);
    assert_eq!(places(&canvas, "12 of 30 views: those that changed last").len(), 1);
}

#[test]
fn any_tiles_lie_apart_on_the_stage_and_reach_across_it() {
    let mut dice = Dice::new(1);
    for _ in 0..300 {
        let stage = Rect::new(0.0, 0.0, dice.range(300.0..1200.0), dice.range(300.0..800.0));
        let count = dice.range(1..=13);
        let tile = |_| Tile {
            size: Size::new(dice.range(50..800), dice.range(50..600)),
            stretches: dice.chance(0.5),
        };
        let tiles: Vec<_> = (0..count).map(tile).collect();
        let cells = tiling::cells(&tiles, stage, 20.0);
        assert_eq!(cells.len(), count);
        assert!(cells.iter().any(|cell| cell.right() > stage.right() - 1.0));
        for (index, &cell) in cells.iter().enumerate() {
            assert!(stage.inset(-0.1).holds(cell) && cell.height > 1.0, "{cell:?} in {stage:?}");
            let is_apart = |other: &Rect| other.right() < cell.x || other.bottom() + 20.0 < cell.y;
            assert!(cells[..index].iter().all(is_apart));
        }
    }
}

#[test]
fn a_grids_headers_stand_by_their_columns_and_rows() {
    let film = film(|trace| {
        let mut grid = Grid::new(trace, 3, 2);
        grid.headers("abc".chars(), 10..);
        grid.write(Cell::new(2, 1), "x");
        Ok(())
    });
    for size in [PHONE, DESKTOP] {
        let canvas = drawn(&film, 0, size);
        let [column, row, cell] = ["c", "11", "x"].map(|it| place(&canvas, it).center());
        assert!((column.x - cell.x).abs() < 1.0 && (row.y - cell.y).abs() < 1.0);
    }
}

#[test]
fn a_grids_text_can_be_read_on_any_paint_in_both_themes() {
    let film = film(|trace| {
        let mut grid = Grid::new(trace, 2, 1);
        grid.paint(Cell::new(1, 0), Color::BLACK);
        grid.cells().for_each(|cell| grid.write(cell, "x"));
        Ok(())
    });
    for (theme, expected) in [(Theme::Dark, [true, true]), (Theme::Light, [false, true])] {
        let mut canvas = Canvas::new(DESKTOP, 1.0);
        let frame = Frame { stage: canvas.bounds(), ..Frame::still(0) };
        canvas.themed(theme, |canvas| stage::draw(canvas, &film, &frame, 0));
        let is_bright = canvas.shapes.iter().filter_map(|shape| match shape {
            Shape::Text(text) => Some(text.color.channels()[0] > 128),
            _ => None,
        });
        assert_eq!(is_bright.collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_tree_names_the_calls_that_have_room_and_always_the_innermost() {
    let roomy = film(|trace| Ok(_ = fibonacci(trace, 3)));
    assert_eq!(places(&drawn(&roomy, roomy.recording.last_step(), DESKTOP), "f(1)").len(), 2);
    let tight = film(|trace| Ok(_ = fibonacci(trace, 9)));
    assert_eq!(places(&drawn(&tight, tight.recording.last_step(), DESKTOP), "6").len(), 3);
    let dense = film(|trace| Ok(_ = fibonacci(trace, 18)));
    assert_eq!(places(&drawn(&dense, 3, PHONE), "16").len(), 1);
}

#[test]
fn whole_bars_refuse_a_decimal_by_name() {
    let mut options = Options::default();
    options.set("values", "2 1.5");
    let refused = record_for(NO_HURRY, |trace| Bars::from_options(trace).map(drop), &options);
    assert!(refused.err().unwrap().to_string().contains("whole numbers, and not 1.5"));
}
