//! The fills, against the post and against a simple reference.

use std::collections::BTreeSet;

use kineograph::{Color, Picture, Size};
use rand::{RngExt, SeedableRng};
use rand_xorshift::XorShiftRng;

use crate::support::*;

/// Grows the region by whole passes until none adds anything.
fn region(
    size: Size,
    start: (u32, u32),
    connect: u8,
    member: impl Fn(u32, u32) -> bool,
) -> BTreeSet<(u32, u32)> {
    let mut region = BTreeSet::from([start]);
    loop {
        let before = region.len();
        for (x, y) in (0..size.height).flat_map(|y| (0..size.width).map(move |x| (x, y))) {
            let mut around = (-1..=1)
                .flat_map(|dx| (-1..=1).map(move |dy| (dx, dy)))
                .filter(|(dx, dy)| connect == 8 || dx * dy == 0);
            if member(x, y)
                && around.any(|(dx, dy)| {
                    region.contains(&(x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)))
                })
            {
                region.insert((x, y));
            }
        }
        if region.len() == before {
            return region;
        }
    }
}

#[test]
fn the_scene_has_the_posts_pictures_and_counts() {
    let sandbox = Sandbox::new();
    let mut expected = reference_picture("flood_fill/start.png");
    for line in reference("flood_fill/order_all.txt").lines().take(5003) {
        let (x, y) = line.split_once(' ').unwrap();
        expected.set(x.parse().unwrap(), y.parse().unwrap(), Color::hex(0xFFFF00));
    }
    assert_eq!(sandbox.export("flood_fill --bare --step 5003"), expected);
    assert_eq!(
        sandbox.export("flood_fill --bare --step end"),
        reference_picture("flood_fill/final.png")
    );
    let report = sandbox.report("flood_fill --step end");
    let counts = [
        &report["step"],
        &report["painted"],
        &report["peak_frontier"],
        &report["methods"][0]["examined"],
    ];
    assert_eq!(counts, [16413, 16413, 685, 65653]);
}

fn png(size: Size, pixels: &[[u8; 4]]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.width, size.height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(pixels.as_flattened()).unwrap();
    bytes
}

#[test]
fn a_paint_within_tolerance_ends_and_leaves_the_rest_untouched() {
    let (sandbox, mut random) = (Sandbox::new(), XorShiftRng::seed_from_u64(2));
    for round in 0..18 {
        let (size, tolerance) = (Size::new(17, 13), random.random_range(8..20));
        let pixel = |_| {
            [100, random.random_range(90..120), 100, if random.random_bool(0.1) { 7 } else { 255 }]
        };
        let mut pixels: Vec<_> = (0..17 * 13).map(pixel).collect();
        pixels[6 * 17 + 8] = [100, 105, 100, 255];
        sandbox.write("in.png", png(size, &pixels));
        let (method, connect) = (["queue", "stack", "scanline"][round % 3], [4, 8][round % 2]);
        let alike = |x, y| matches!(pixels[(y * 17 + x) as usize], [_, green, _, 255] if green.abs_diff(105) <= tolerance);
        let mut expected = sandbox.picture("in.png");
        region(size, (8, 6), connect, alike)
            .into_iter()
            .for_each(|(x, y)| expected.set(x, y, Color::hex(0x666666)));
        let options = format!("--method {method} --connect {connect} --tolerance {tolerance}");
        assert_eq!(
            sandbox.export(&format!(
                "flood_fill --image in.png --at 8,6 --color #666666 --step end --bare {options}"
            )),
            expected
        );
    }
}

#[test]
fn edges_the_same_colour_walls_and_several_fills_all_end_normally() {
    let sandbox = Sandbox::new();
    let painted = |options: &str| {
        sandbox.report(&format!("flood_fill {options} --do 'seek end'"))["painted"].clone()
    };
    assert_eq!(painted("--at 199,0"), 21244);
    assert_eq!(painted("--color #00FF00"), 16413);
    assert_eq!(painted("--preset diagonal"), 199 * 100);
    assert_eq!(painted("--preset diagonal --connect 8"), 199 * 200);
    assert_eq!(painted("--preset blank --at 0,0 --connect 8 --do 'wall 50,0 50,199'"), 49 * 200);
    assert_eq!(painted("--step end --do 'fill 0,0'"), 16413 + 21244);
    assert_eq!(painted("--step end --do 'fill 0,0' --do 'step 50' --do undo"), 16413);

    let coats: String = (1..=20)
        .map(|coat| format!("--do 'color #0000{coat:02}' --do 'fill 50,50' --do 'seek end' "))
        .collect();
    let picture = sandbox.export(&format!("flood_fill --bare {coats}"));
    assert_eq!(
        [picture.get(131, 131), picture.get(0, 0)],
        [Some(Color::hex(0x20)), Some(Color::hex(0xFF00))]
    );
}

#[test]
fn bad_pictures_and_points_are_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("text.png", "hello");
    sandbox.write("wide.png", png(Size::new(8193, 1), &[[0; 4]; 8193]));
    sandbox.refuses("flood_fill --image gone.png --report", 1, &["gone.png"]);
    sandbox.refuses("flood_fill --image text.png --report", 1, &["text.png", "neither"]);
    sandbox.refuses("flood_fill --image wide.png --report", 1, &["8193x1", "8192"]);
    sandbox.refuses("flood_fill --at 200,-1 --report", 1, &["200,-1", "200x200"]);
    sandbox.refuses("flood_fill --do 'fill 5,999' --report", 1, &["5,999"]);
}

/// The finished picture, after commands with `; ` between them.
fn finished(commands: &str) -> Picture {
    let commands: String = commands.split("; ").map(|it| format!("--do '{it}' ")).collect();
    Sandbox::new().export(&format!("flood_fill {commands} --do 'seek end' --bare"))
}

#[test]
fn a_setting_that_is_chosen_after_a_rewind_keeps_the_later_walls_and_fills() {
    let work =
        "seek end; color #0000FF; fill 0,0; step 50; wall 199,0 0,199; seek end; fill 199,199";
    let expected = finished(work);
    for setting in ["color #FF00FF", "method stack", "method all", "tolerance 3", "connect 8"] {
        for step in [0, 700, 16420] {
            let found = finished(&format!("{work}; seek {step}; {setting}"));
            let same = |x, y| found.get(x, y) == expected.get(x, y);
            assert!(
                same(80, 80) && same(0, 0) && same(100, 99) && same(199, 199),
                "{setting} at {step}"
            );
        }
    }
    // Here the first fill becomes much shorter, and what followed it comes sooner.
    let shrunk = finished("tolerance 255; seek end; color #0000FF; fill 0,0; seek 9; tolerance 0");
    assert_eq!(
        [shrunk.get(80, 80), shrunk.get(0, 0)],
        [0xFFFF00, 0xFF].map(|it| Some(Color::hex(it)))
    );
}

#[test]
fn restart_keeps_the_method_and_the_colour() {
    let commands = "--step 90 --do 'color #FF00FF' --do 'method stack' --do restart";
    let report = Sandbox::new().report(&format!("flood_fill {commands}"));
    assert!(report["step"] == 0 && report["methods"][0]["method"] == "stack");
    let magenta = Some(Color::hex(0xFF00FF));
    assert_eq!(finished("seek 90; color #FF00FF; method stack; restart").get(80, 80), magenta);

    let two_fills = finished("seek end; color #FF00FF; fill 0,0; method scanline; restart");
    assert_eq!([two_fills.get(80, 80), two_fills.get(0, 0)], [Some(Color::hex(0xFFFF00)), magenta]);
}

#[test]
fn a_wall_across_the_start_stays_a_wall() {
    let picture = finished("preset blank; wall 100,0 100,199");
    let painted = |x| picture.get(x, 100) == Some(Color::hex(0xFFFF00));
    assert!(!painted(100) && painted(0) != painted(199));
}

#[test]
fn black_lines_on_a_transparent_picture_can_be_seen_and_it_is_saved_as_it_came() {
    let sandbox = Sandbox::new();
    let pixels: Vec<_> =
        (0..60 * 60).map(|at| [0, 0, 0, if at % 60 == 30 { 255 } else { 0 }]).collect();
    sandbox.write("lines.png", png(Size::new(60, 60), &pixels));
    let screen = sandbox.export("flood_fill --image lines.png");
    assert!(screen.get(200, 400).unwrap().channels()[0] > 180);

    sandbox
        .run("flood_fill --do 'drop lines.png' --do picture --do 'fill 0,0' --do picture --report");
    let mut expected = sandbox.picture("lines.png");
    assert_eq!(sandbox.picture("lines-filled-1.png"), expected);
    (0..60 * 30).for_each(|at| expected.set(at % 30, at / 30, Color::hex(0xFFFF00)));
    assert_eq!(sandbox.picture("lines-filled-2.png"), expected);
    sandbox.refuses(
        "flood_fill --image lines.png --do link --report",
        0,
        &["will not open", "lines.png"],
    );
}

/// White, with a black line down the middle that has a gap in rows 10 to 14.
fn two_rooms(sandbox: &Sandbox) -> Picture {
    let is_line = |at: usize| at % 120 == 60 && !(10..15).contains(&(at / 120));
    let pixel = |at| if is_line(at) { [0, 0, 0, 255] } else { [255; 4] };
    sandbox.write("rooms.png", png(Size::new(120, 80), &Vec::from_iter((0..120 * 80).map(pixel))));
    sandbox.picture("rooms.png")
}

/// What Save picture writes after `options`, which the bare export must agree with.
fn saved(sandbox: &Sandbox, options: &str) -> Picture {
    let _ = std::fs::remove_file(sandbox.path("rooms-filled-1.png"));
    sandbox.run(&format!("flood_fill --image rooms.png {options} --do picture --report"));
    sandbox.picture("rooms-filled-1.png")
}

#[test]
fn a_new_fill_finishes_the_one_before_and_walls_are_not_saved() {
    let sandbox = Sandbox::new();
    let plain = two_rooms(&sandbox);
    let in_wall = |x: u32, y: u32| (59..=61).contains(&x) && (7..=17).contains(&y);
    let expected = Picture::from_fn(plain.size(), |x, y| match x {
        _ if in_wall(x, y) || x == 60 => plain.get(x, y).unwrap(),
        ..60 => Color::hex(0xFF0000),
        _ => Color::hex(0x0000FF),
    });
    for between in ["", "--do 'step 40'", "--do 'seek end'"] {
        let work =
            format!("--do 'wall 60,8 60,16' --do 'fill 5,5 red' {between} --do 'fill 99,5 blue'");
        assert_eq!(saved(&sandbox, &work), expected, "{work}");
        let bare = format!("flood_fill --image rooms.png {work} --do 'seek end' --bare");
        assert_eq!(sandbox.export(&bare), expected, "{work}");
    }
}

#[test]
fn a_fill_that_nobody_asked_for_is_never_saved() {
    let sandbox = Sandbox::new();
    let plain = two_rooms(&sandbox);
    // A reload opens the link, which has a step.
    for work in [
        "--step 0 --do 'fill 5,5' --do 'seek 99' --do undo",
        "--step 0 --do 'method stack' --do 'color red' --do restart",
        "--step 0 --do 'wall 0,0 9,9'",
    ] {
        assert_eq!(saved(&sandbox, work), plain, "{work}");
    }
    let only_the_line = saved(&sandbox, "--step 0 --do 'fill 60,0 red'");
    assert_eq!(only_the_line.get(50, 50), Some(Color::WHITE));
    for asked in ["--at 50,50", "--step 1", "--step 9 --do 'method stack'"] {
        assert_eq!(saved(&sandbox, asked).get(0, 0), Some(Color::hex(0xFFFF00)), "{asked}");
    }
}
