//! Pictures as other programs save them, and what is kept when they are saved again.

use std::io::Cursor;

use kineograph::{Color, Picture, Size};
use rand::{RngExt, SeedableRng};
use rand_xorshift::XorShiftRng;

use crate::support::*;

#[test]
fn every_kind_of_png_and_jpeg_opens() {
    let expected =
        Picture::from_fn(Size::new(16, 8), |x, _| if x < 8 { Color::WHITE } else { Color::BLACK });
    for entry in std::fs::read_dir(data("pictures")).unwrap() {
        let path = entry.unwrap().path();
        let picture = Picture::open(path.to_str().unwrap()).unwrap();
        assert_eq!(
            differing(&picture, &expected, |a, b| (0..4).any(|c| a[c].abs_diff(b[c]) > 6)),
            0.0,
            "{path:?}"
        );
    }
}

#[test]
fn sixteen_bit_pixels_that_are_not_painted_keep_every_bit() {
    let (sandbox, mut bytes) = (Sandbox::new(), Vec::new());
    let mut encoder = png::Encoder::new(&mut bytes, 2, 1);
    encoder.set_depth(png::BitDepth::Sixteen);
    encoder.write_header().unwrap().write_image_data(&[0x12, 0x34, 0xAB, 0xCD]).unwrap();
    sandbox.write("in.png", bytes);
    sandbox.run(
        "flood_fill --image in.png --at 0,0 --color #FF0080 --step end --bare --export out.png",
    );
    let file = Cursor::new(std::fs::read(sandbox.path("out.png")).unwrap());
    let mut pixels = [0; 12];
    png::Decoder::new(file).read_info().unwrap().next_frame(&mut pixels).unwrap();
    assert_eq!(pixels, [0xFF, 0xFF, 0, 0, 0x80, 0x80, 0xAB, 0xCD, 0xAB, 0xCD, 0xAB, 0xCD]);
}

#[test]
fn no_damage_to_a_picture_makes_it_panic() {
    let mut random = XorShiftRng::seed_from_u64(3);
    let plain = ["grey16.png", "interlaced.png", "colour.jpg", "progressive.jpg"];
    let others = ["square.gif", "square.bmp", "square.webp", "turned.jpg", "profile.png"];
    let others =
        [&others[..], &["padded-runs.bmp", "jutting-frame.gif", "exif-density.jpg"]].concat();
    let plain = plain.map(|name| format!("pictures/{name}"));
    for name in plain.into_iter().chain(others.iter().map(|name| format!("saved-pictures/{name}")))
    {
        let whole = std::fs::read(data(&name)).unwrap();
        assert!(Picture::decode(&whole[..whole.len() / 4]).is_err(), "{name}");
        for _ in 0..300 {
            let mut bytes = whole.clone();
            bytes[random.random_range(0..whole.len())] = random.random();
            assert!(
                Picture::decode(&bytes).ok().is_none_or(|picture| picture.size().width <= 8192)
            );
        }
    }
}

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(data(&format!("saved-pictures/{name}"))).unwrap()
}

/// The header of the PNG that is saved after a fill of `file` from its corner.
fn saved_header(file: Vec<u8>, color: &str) -> png::Info<'static> {
    let sandbox = Sandbox::new();
    sandbox.write("in", file);
    sandbox.run(&format!(
        "flood_fill --image in --at 0,0 --color {color} --step end --bare --export out.png"
    ));
    header(std::fs::read(sandbox.path("out.png")).unwrap())
}

fn header(file: Vec<u8>) -> png::Info<'static> {
    png::Decoder::new(Cursor::new(file)).read_info().unwrap().info().clone()
}

fn encoded(header: png::Info, samples: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let encoder = png::Encoder::with_info(&mut file, header).unwrap();
    encoder.write_header().unwrap().write_image_data(samples).unwrap();
    file
}

/// EXIF data with one tag, the orientation.
fn exif(orientation: u8) -> Vec<u8> {
    let entry = [0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0];
    [&b"MM\0*\0\0\0\x08\0\x01"[..], &entry, &[0; 4]].concat()
}

#[test]
fn every_format_shows_the_red_square_at_the_top_left() {
    let color = |x, y| if x < 8 && y < 8 { Color::hex(0xFF0000) } else { Color::WHITE };
    let expected = Picture::from_fn(Size::new(32, 16), color);
    for name in ["square.gif", "square.bmp", "square.webp"] {
        assert!(Picture::decode(&sample(name)).unwrap() == expected, "{name}");
    }
    let turned = Picture::decode(&sample("turned.jpg")).unwrap();
    assert_eq!(turned.size(), expected.size());
    assert!(differing(&turned, &expected, visibly) < 0.05);
}

#[test]
fn what_juts_out_of_a_picture_is_left_out() {
    let red = Color::hex(0xFF0000);
    let square = |x, y| if x < 8 && y < 8 { red } else { Color::WHITE };
    let runs = Picture::decode(&sample("padded-runs.bmp")).unwrap();
    assert!(runs == Picture::from_fn(Size::new(30, 16), square));

    let corner = |x, y| if x >= 6 && y >= 4 { red } else { "transparent".parse().unwrap() };
    let frame = Picture::decode(&sample("jutting-frame.gif")).unwrap();
    assert!(frame == Picture::from_fn(Size::new(12, 10), corner));
}

#[test]
fn stray_bytes_between_a_jpegs_headers_change_nothing() {
    let clean = sample("turned.jpg");
    let stray = [&clean[..20], &[1, 2, 3, 4], &clean[20..]].concat();
    assert!(Picture::decode(&stray).unwrap() == Picture::decode(&clean).unwrap());
    assert_eq!(Picture::decode(&sample("stray-bytes.jpg")).unwrap().size(), Size::new(96, 64));
}

#[test]
fn all_eight_orientations_come_upright() {
    let upright: [&[&[u8]]; 8] = [
        &[&[1, 2, 3], &[4, 5, 6]],
        &[&[3, 2, 1], &[6, 5, 4]],
        &[&[6, 5, 4], &[3, 2, 1]],
        &[&[4, 5, 6], &[1, 2, 3]],
        &[&[1, 4], &[2, 5], &[3, 6]],
        &[&[4, 1], &[5, 2], &[6, 3]],
        &[&[6, 3], &[5, 2], &[4, 1]],
        &[&[3, 6], &[2, 5], &[1, 4]],
    ];
    for (orientation, rows) in (1..).zip(upright) {
        let mut header = png::Info::with_size(3, 2);
        header.exif_metadata = Some(exif(orientation).into());
        let size = Size::new(rows[0].len() as u32, rows.len() as u32);
        let grey = |x, y| Color::hex(0x010101 * u32::from(rows[y as usize][x as usize]));
        let picture = Picture::decode(&encoded(header, &[1, 2, 3, 4, 5, 6])).unwrap();
        assert!(picture == Picture::from_fn(size, grey), "orientation {orientation}");
    }
}

#[test]
fn transparent_pixels_are_equal_whatever_they_hide() {
    let sandbox = Sandbox::new();
    sandbox.write("in.png", sample("transparent.png"));
    assert_eq!(sandbox.report("flood_fill --image in.png --at 1,1 --step end")["painted"], 256);
}

#[test]
fn a_fill_can_erase_a_background() {
    let sandbox = Sandbox::new();
    sandbox.write("in.gif", sample("square.gif"));
    for paint in ["--color transparent", "--do 'fill 20,9 #0000'"] {
        let line = format!("flood_fill --image in.gif --at 20,9 {paint} --do 'seek end' --bare");
        let picture = sandbox.export(&line);
        let channels = |x, y| picture.get(x, y).unwrap().channels();
        assert_eq!([channels(0, 0), channels(31, 15)], [[255, 0, 0, 255], [0; 4]], "{paint}");
    }
}

#[test]
fn colours_read_as_in_css_and_print_back() {
    for (text, printed) in [
        ("red", "#FF0000"),
        ("RebeccaPurple", "#663399"),
        ("#f00", "#FF0000"),
        ("ffcc00", "#FFCC00"),
        ("#00000000", "#00000000"),
        ("transparent", "#00000000"),
        ("rgb(255 0 0 / 50%)", "#FF000080"),
        ("hsl(120, 100%, 25%)", "#008000"),
    ] {
        let color: Color = text.parse().unwrap();
        assert_eq!((color.to_string().as_str(), printed.parse()), (printed, Ok(color)));
    }
    for text in ["", "reddish", "#12345", "#ééé"] {
        assert!(text.parse::<Color>().is_err(), "{text}");
    }
}

#[test]
fn a_saved_picture_keeps_its_profile_gamma_and_density() {
    let dpi = |header: &png::Info| {
        header.pixel_dims.map(|density| (f64::from(density.xppu) * 0.0254).round())
    };
    let saved = saved_header(sample("profile.png"), "red");
    assert_eq!(dpi(&saved), Some(300.0));
    assert_eq!(saved.icc_profile.unwrap(), header(sample("profile.png")).icc_profile.unwrap());

    let mut linear = png::Info::with_size(1, 1);
    linear.source_gamma = Some(png::ScaledFloat::new(1.0));
    assert_eq!(saved_header(encoded(linear, &[9]), "red").gama_chunk.unwrap().into_value(), 1.0);

    let mut scan = sample("turned.jpg");
    scan[13..18].copy_from_slice(&[1, 0, 72, 0, 150]);
    assert_eq!(dpi(&saved_header(scan, "red")), Some(150.0), "the sides are swapped");
    assert_eq!(dpi(&saved_header(sample("exif-density.jpg"), "red")), Some(240.0));
    assert_eq!(dpi(&saved_header(sample("square.bmp"), "red")), Some(96.0));
}

#[test]
fn a_profile_of_greys_is_kept_only_while_the_picture_is_grey() {
    let mut grey = png::Info::with_size(2, 1);
    grey.icc_profile = Some([&[0; 16][..], b"GRAY"].concat().into());
    let file = encoded(grey, &[9, 200]);
    assert!(saved_header(file.clone(), "black").icc_profile.is_some());
    assert!(saved_header(file, "red").icc_profile.is_none());
}

#[test]
fn a_valid_kind_that_is_not_read_is_unsupported_and_a_huge_one_is_not_decoded() {
    let refusal = |file: &[u8]| Picture::decode(file).unwrap_err().to_string();
    let jpeg = sample("turned.jpg");
    let frame = jpeg.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    let changed = |at: usize, bytes: &[u8]| {
        [&jpeg[..frame + at], bytes, &jpeg[frame + at + bytes.len()..]].concat()
    };
    let (hierarchical, twelve_bits) = (changed(1, &[0xC5]), changed(1, &[0xC1, 0, 17, 12]));
    let thirds = changed(11, &[0x31]);
    for file in
        [&hierarchical[..], &twelve_bits, &thirds, b"II*\0\x08\0\0\0", b"\0\0\0\x18ftypheic"]
    {
        assert!(refusal(file).contains("unsupported"), "{}", refusal(file));
    }
    assert!(refusal(&sample("profile.png")[..60]).contains("damaged"));
    assert!(refusal(&changed(5, &[0xFF; 4])).contains("it is 65535x65535"));
}
