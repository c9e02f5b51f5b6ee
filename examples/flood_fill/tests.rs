//! The three fills, against the post's order and against a simple checker.

use std::collections::BTreeSet;

use kineograph::{Color, Dice, Size};

use super::fill::{Fill, Method};
use super::filler::Filler;
use super::mask::{Mask, Pixel};
use super::presets::Preset;
use super::settings::Connect;
use super::{METHODS, START};

fn order(mut filler: Filler) -> Vec<(u16, u16)> {
    std::iter::from_fn(|| filler.step()).map(|pixel| (pixel.x, pixel.y)).collect()
}

/// Grows the region by whole passes until none adds anything.
fn region(open: &Mask, start: Pixel, connect: Connect) -> Vec<(u16, u16)> {
    let Size { width, height } = open.size();
    let touches = |(a, b): (u16, u16), pixel: Pixel| {
        let (across, down) = (a.abs_diff(pixel.x), b.abs_diff(pixel.y));
        across.max(down) == 1 && (connect == Connect::Eight || across + down == 1)
    };
    let mut region = BTreeSet::from([(start.x, start.y)]);
    loop {
        let before = region.len();
        for pixel in (0..height).flat_map(|y| (0..width).map(move |x| Pixel::new(x, y))) {
            if open.contains(pixel) && region.iter().any(|&member| touches(member, pixel)) {
                region.insert((pixel.x, pixel.y));
            }
        }
        if region.len() == before {
            return region.into_iter().collect();
        }
    }
}

#[test]
fn every_method_paints_exactly_the_region_once() {
    let mut dice = Dice::new(1);
    for _ in 0..300 {
        let (size, density) =
            (Size::new(dice.range(1..16), dice.range(1..16)), dice.range(0.3..1.0));
        let mut open = Mask::from_fn(size, |_| dice.chance(density));
        let start = Pixel::new(dice.range(0..size.width), dice.range(0..size.height));
        open.insert(start);
        for connect in Connect::ALL {
            let expected = region(&open, start, connect);
            for method in METHODS {
                let mut painted = order(Filler::new(method, open.clone(), start, connect));
                painted.sort();
                assert_eq!(painted, expected, "{} {connect}", method.name);
            }
        }
    }
}

#[test]
fn the_queue_paints_in_the_posts_order() {
    let ring = Preset::Ring.picture().unwrap();
    let is_green = |at: Pixel| ring.get(at.x.into(), at.y.into()) == Some(Color::hex(0x00FF00));
    let filler =
        Filler::new(METHODS[0], Mask::from_fn(ring.size(), is_green), START, Connect::Four);
    let lines: String = order(filler).iter().map(|(x, y)| format!("{x} {y}\n")).collect();
    assert!(lines == include_str!("../../tests/data/reference/flood_fill/order_all.txt"));
}

#[test]
fn a_fill_that_forgets_its_test_cannot_hang() {
    fn eastwards(fill: &mut Fill) {
        let pixel = fill.waiting.pop_front().unwrap();
        fill.paint(pixel);
        fill.waiting.push_back(pixel.moved(1, 0));
    }
    let open = Mask::from_fn(Size::new(200, 200), |_| true);
    let mut filler = Filler::new(Method::new("", eastwards), open, Pixel::new(0, 3), Connect::Four);
    assert_eq!(std::iter::from_fn(|| filler.step()).count(), 200);
    assert!(filler.is_endless());
}
