//! GIFs and PNGs, read back.

use kineograph::{Color, Picture, Size};

use crate::support::*;

/// Each frame as a viewer shows it, with its delay in hundredths of a second.
fn frames(sandbox: &Sandbox, line: &str) -> Vec<(Picture, u16)> {
    sandbox.run(&format!("{line} --export a.gif"));
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(std::fs::File::open(sandbox.path("a.gif")).unwrap()).unwrap();
    let mut shown =
        Picture::new(Size::new(decoder.width().into(), decoder.height().into()), Color::BLACK);
    let show = |frame: Result<gif::Frame, _>| {
        let frame = frame.unwrap();
        let (left, top, width) =
            (u32::from(frame.left), u32::from(frame.top), u32::from(frame.width));
        for (index, &[red, green, blue, _]) in
            (0..).zip(frame.buffer.as_chunks().0).filter(|(_, pixel)| pixel[3] > 0)
        {
            shown.set(
                left + index % width,
                top + index / width,
                Color::hex(u32::from_be_bytes([0, red, green, blue])),
            );
        }
        (shown.clone(), frame.delay)
    };
    decoder.into_iter().map(show).collect()
}

fn length(frames: &[(Picture, u16)]) -> u32 {
    frames.iter().map(|frame| u32::from(frame.1)).sum()
}

#[test]
fn the_ball_and_the_taichi_loop_without_a_seam() {
    let sandbox = Sandbox::new();
    for (scene, period, delay) in [("bouncing_ball", 194, 3), ("taichi", 360, 4)] {
        let line = format!("{scene} --bare --size 100x100");
        let frames = frames(&sandbox, &line);
        assert_eq!(length(&frames), period * delay);
        for ((shown, time), step) in [(&frames[0], period), (&frames[frames.len() - 1], period - 1)]
        {
            assert_eq!(
                (shown, u32::from(*time)),
                (&sandbox.export(&format!("{line} --step {step}")), delay)
            );
        }
    }
}

#[test]
fn any_run_fits_the_seconds_and_holds_its_last_frame() {
    let sandbox = Sandbox::new();
    let fill = frames(&sandbox, "flood_fill --bare --seconds 3.5 --fps 12");
    assert_eq!((length(&fill), fill.len()), (350, 35));
    assert_eq!(fill[34], (reference_picture("flood_fill/final.png"), 70));
    assert_eq!(
        length(&frames(&sandbox, "sudoku --puzzle norvig_grid2 --seconds 1 --size 200x150")),
        100
    );
    let part = frames(&sandbox, "flood_fill --bare --step 100 --until 900");
    assert_eq!(part[0].0, sandbox.export("flood_fill --bare --step 100"));
    assert_eq!(part[part.len() - 1].0, sandbox.export("flood_fill --bare --step 900"));
}

#[test]
fn the_same_command_gives_the_same_bytes() {
    let [first, second] = [Sandbox::new(), Sandbox::new()].map(|sandbox| {
        sandbox.run("sudoku --method logic --export a.gif --seconds 1 --size 480x300");
        std::fs::read(sandbox.path("a.gif")).unwrap()
    });
    assert!(first == second);
}

#[test]
fn a_failed_export_leaves_the_earlier_file_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("a.gif", "earlier");
    sandbox.refuses("taichi --until end --export a.gif", 1, &["never ends"]);
    sandbox.refuses("taichi --step 9 --until 3 --export a.gif", 1, &["--until 3"]);
    sandbox.refuses("taichi --export gone/a.png", 1, &["gone/a.png", "folder"]);
    sandbox.refuses("taichi --export a.bmp", 1, &[".png or .gif"]);
    assert_eq!(sandbox.read("a.gif"), "earlier");
}

#[test]
#[cfg(target_os = "linux")]
fn a_killed_export_leaves_the_earlier_file_whole_and_nothing_else() {
    let sandbox = Sandbox::new();
    sandbox.write("a.gif", "earlier");
    let mut child =
        sandbox.command(PROGRAM, "star_field --seconds 600 --export a.gif").spawn().unwrap();
    // The draft has no name, so it can be seen only among the process's open files.
    let is_writing = || {
        let mut open_files = std::fs::read_dir(format!("/proc/{}/fd", child.id())).ok()?.flatten();
        open_files.find(|file| {
            let is_ours = file.path().read_link().is_ok_and(|it| it.starts_with(sandbox.path("")));
            is_ours && file.path().metadata().is_ok_and(|draft| draft.len() > 100_000)
        })
    };
    crate::x11::eventually("the first frames", is_writing);
    child.kill().unwrap();
    assert_eq!(child.wait().unwrap().code(), None, "it ended before it was killed");
    assert_eq!(sandbox.read("a.gif"), "earlier");
    assert_eq!(std::fs::read_dir(sandbox.path("")).unwrap().count(), 1);
}

#[test]
fn save_takes_a_fresh_name() {
    let sandbox = Sandbox::new();
    sandbox.write("taichi-1.png", "earlier");
    sandbox.run("taichi --bare --do 'save png' --report");
    assert_eq!(sandbox.read("taichi-1.png"), "earlier");
    assert_eq!(sandbox.picture("taichi-2.png").size(), Size::new(320, 320));
}

#[test]
#[cfg(unix)]
fn an_export_spares_a_protected_file_and_writes_through_a_dangling_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let sandbox = Sandbox::new();
    sandbox.write("kept.png", "earlier");
    std::fs::set_permissions(sandbox.path("kept.png"), PermissionsExt::from_mode(0o444)).unwrap();
    sandbox.refuses("taichi --export kept.png", 1, &["kept.png", "write-protected"]);
    assert_eq!(sandbox.read("kept.png"), "earlier");

    symlink("target.png", sandbox.path("link.png")).unwrap();
    sandbox.run("taichi --bare --export link.png");
    assert!(sandbox.path("link.png").is_symlink());
    assert_eq!(sandbox.picture("target.png").size(), Size::new(320, 320));
    symlink("loop.png", sandbox.path("loop.png")).unwrap();
    sandbox.refuses("taichi --export loop.png", 1, &["circle"]);
}

#[test]
fn a_gif_reaches_a_late_throw() {
    let line = "bouncing_ball --bare --size 60x60 --step 520 --do 'throw 10,250 3,0' --do restart";
    let frames = frames(&Sandbox::new(), line);
    let is_low =
        |(picture, _): &(Picture, u16)| (0..60).any(|x| picture.get(x, 51) != Some(Color::BLACK));
    assert!(!is_low(&frames[0]) && is_low(&frames[frames.len() - 1]));
}

#[test]
fn the_consoles_pictures_show_its_real_lines() {
    for bare in ["", "--bare"] {
        let [empty, used] =
            ["", "--do help"].map(|it| frames(&Sandbox::new(), &format!("console {bare} {it}")));
        assert!(differing(&empty[0].0, &used[0].0, visibly) > 0.005);
    }
}

#[test]
fn options_that_have_no_effect_get_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.refuses("taichi --until 9 --export a.png", 0, &["warning", "--until"]);
    sandbox.refuses(
        "sudoku --method logic --race singles,observer --report",
        0,
        &["warning", "--method"],
    );
    assert_eq!(sandbox.feed("taichi --until 9 --export a.gif", "").stderr, "");
}

#[test]
#[cfg(unix)]
fn no_output_touches_a_file_that_the_run_reads() {
    let sandbox = Sandbox::new();
    sandbox.run("taichi --bare --size 20x20 --export f2.png");
    sandbox.write("puzzle.pdf", RECURSIVE);
    sandbox.write("a.md", "# T\n## 1\n```kineograph\ntaichi\n```\n## 2\n```kineograph\nflood_fill --do 'image f2.png'\n```");
    std::os::unix::fs::symlink("f2.png", sandbox.path("soft.gif")).unwrap();
    std::fs::hard_link(sandbox.path("f2.png"), sandbox.path("hard.png")).unwrap();
    std::fs::create_dir(sandbox.path("sub")).unwrap();
    for (line, input) in [
        ("flood_fill --image f2.png --export f2.png", "f2.png"),
        ("flood_fill --image f2.png --export sub/../f2.png", "f2.png"),
        ("flood_fill --image f2.png --export soft.gif", "f2.png"),
        ("flood_fill --image soft.gif --export f2.png", "soft.gif"),
        ("flood_fill --image f2.png --export hard.png", "f2.png"),
        ("flood_fill --image f2.png --export f%d.png", "f2.png"),
        ("flood_fill --do 'image f2.png' --do 'export f2.png' --report", "f2.png"),
        ("flood_fill --image f2.png --log hard.png --report", "f2.png"),
        ("flood_fill --image f2.png --do 'redirect f2.png' --report", "f2.png"),
        ("sudoku --do 'load puzzle.pdf' --log puzzle.pdf --quiet --report", "puzzle.pdf"),
        ("sheet --puzzle puzzle.pdf --export puzzle.pdf", "puzzle.pdf"),
        ("lesson a.md --export f2.png", "f2.png"),
        ("lesson a.md --log a.md --report", "a.md"),
    ] {
        let before = std::fs::read(sandbox.path(input)).unwrap();
        sandbox.refuses(line, 1, &["this run reads", &format!("{input};")]);
        assert!(std::fs::read(sandbox.path(input)).unwrap() == before, "{line}");
    }
    assert!(!sandbox.path("f1.png").exists());

    sandbox.run("sudoku_play --puzzle easy --do 'set r1c1 2' --report");
    let saved = "data/kineograph/game.json";
    assert!(sandbox.path(saved).exists());
    sandbox.refuses(&format!("sudoku_play --log {saved} --report"), 1, &["this run reads"]);

    let appending =
        || std::fs::File::options().append(true).open(sandbox.path("puzzle.pdf")).unwrap();
    let reading = || std::fs::File::open(sandbox.path("puzzle.pdf")).unwrap();
    for command in [
        sandbox.command(PROGRAM, "convert puzzle.pdf").stdout(appending()),
        sandbox.command(PROGRAM, "convert -").stdin(reading()).stdout(appending()),
        sandbox.command(PROGRAM, "sudoku --puzzle - --export puzzle.pdf").stdin(reading()),
    ] {
        assert_eq!(command.output().unwrap().status.code(), Some(1), "{command:?}");
        assert_eq!(sandbox.read("puzzle.pdf"), RECURSIVE);
    }
}

#[test]
fn numbered_frames_replace_an_earlier_film_whole_or_not_at_all() {
    let sandbox = Sandbox::new();
    let film = |scene: &str, frames: u8| {
        format!("{scene} --bare --size 40x40 --seconds 1 --fps {frames} --export f%02d.png")
    };
    let frame = |number: u8| sandbox.picture(&format!("f{number:02}.png"));
    sandbox.write("f9.png", "of no series");
    sandbox.run(&film("taichi", 6));
    let earlier = [1, 6].map(frame);
    sandbox.refuses(&film("bouncing_ball", 3), 1, &["frames 1 to 3", "f04.png to f06.png"]);
    assert_eq!([1, 6].map(frame), earlier);

    sandbox.run(&film("bouncing_ball", 6));
    let fresh = Sandbox::new();
    fresh.run(&film("bouncing_ball", 6));
    assert_eq!([1, 6].map(frame), ["f01.png", "f06.png"].map(|name| fresh.picture(name)));

    sandbox.write("f00.png", "another program counts from 0");
    sandbox.refuses(&film("taichi", 6), 1, &["f00.png"]);
}

#[test]
fn a_numbered_name_is_never_taken_literally() {
    let sandbox = Sandbox::new();
    sandbox.run("taichi --seconds 1 --fps 3 --size 320 --export st%02d.svg");
    let [first, last] = ["st01.svg", "st03.svg"].map(|name| sandbox.read(name));
    assert!(first.starts_with("<svg") && last.starts_with("<svg") && first != last);
    for ending in ["pdf", "gif", "mp4"] {
        sandbox.refuses(&format!("taichi --export st%02d.{ending}"), 1, &["can be numbered"]);
    }
    sandbox.refuses("sheet --export st%02d.pdf", 1, &["can be numbered"]);
    assert_eq!(std::fs::read_dir(sandbox.path("")).unwrap().count(), 3);
}

#[test]
fn the_panel_leaves_a_layout_behind_that_the_next_scene_lacks() {
    let sandbox = Sandbox::new();
    sandbox
        .run("n_queens --do 'exports layout tree' --do 'open taichi' --do 'exports save' --report");
    assert_eq!(sandbox.picture("taichi-1.png").size(), Size::new(960, 600));
}

#[test]
fn a_pdf_has_the_lowest_version_that_holds_it() {
    let sandbox = Sandbox::new();
    for (line, version) in [("sheet --puzzle easy", "1.3"), ("quicksort --step 9", "1.4")] {
        sandbox.run(&format!("{line} --export a.pdf"));
        let file = std::fs::read(sandbox.path("a.pdf")).unwrap();
        let text = String::from_utf8_lossy(&file);
        assert!(text.starts_with(&format!("%PDF-{version}")), "{line}");
        assert_eq!(text.contains("/ca "), version == "1.4", "{line}");
    }
}

#[test]
fn an_svg_holds_nothing_unseen_that_an_editor_would_show() {
    use base64::prelude::{BASE64_STANDARD, Engine};
    let sandbox = Sandbox::new();
    sandbox.run("flood_fill --do 'zoom 8' --export a.svg");
    let svg = sandbox.read("a.svg");
    let data = svg.split("base64,").nth(1).unwrap().split('"').next().unwrap();
    let part = Picture::decode(&BASE64_STANDARD.decode(data).unwrap()).unwrap();
    assert!(part.size().height < sandbox.export("flood_fill --bare").size().height / 4);
    assert_eq!(svg.matches("<svg").count(), 1, "LibreOffice does not clip an inner one");
    let group_of_words = svg[..svg.find("<text").unwrap()].rsplit("<g").next().unwrap();
    assert!(group_of_words.contains(r#"display="none""#), "Inkscape would hand them to LaTeX");
}

#[test]
fn a_filled_png_keeps_its_colour_space_and_its_light_levels() {
    let chunks = [
        (png::chunk::cICP, vec![9, 16, 0, 1]),
        (png::chunk::mDCV, (1..=24).collect()),
        (png::chunk::cLLI, vec![0, 152, 150, 128, 0, 38, 37, 160]),
    ];
    let mut file = Vec::new();
    let mut writer = png::Encoder::new(&mut file, 2, 1).write_header().unwrap();
    for (kind, content) in &chunks {
        writer.write_chunk(*kind, content).unwrap();
    }
    writer.write_image_data(&[0, 255]).unwrap();
    writer.finish().unwrap();
    let sandbox = Sandbox::new();
    sandbox.write("in.png", &file);
    sandbox.run("flood_fill --image in.png --at 0,0 --step end --bare --export out.png");
    let [before, after] = [file, std::fs::read(sandbox.path("out.png")).unwrap()].map(|file| {
        let reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
        let info = reader.info();
        (
            info.coding_independent_code_points.unwrap(),
            info.mastering_display_color_volume.unwrap(),
            info.content_light_level.unwrap(),
        )
    });
    assert_eq!(before, after);
}

#[test]
#[cfg(unix)]
#[ignore = "needs ffmpeg"]
fn a_video_that_fills_the_disk_is_an_error_and_the_old_one_is_kept() {
    let sandbox = Sandbox::new();
    for name in ["a.mp4", "a.webm"] {
        sandbox.write(name, "earlier");
        let mut shell = sandbox.command("sh", "-c");
        shell.arg(format!(
            "trap '' XFSZ; ulimit -f 4; '{PROGRAM}' taichi --seconds 0.5 --size 320 --export {name}"
        ));
        let output = shell.output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && said.contains("File too large"), "{said}");
        assert_eq!(sandbox.read(name), "earlier");
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_video_states_its_colours() {
    let sandbox = Sandbox::new();
    for name in ["a.mp4", "a.webm"] {
        sandbox.run(&format!("taichi --seconds 0.1 --size 320 --export {name}"));
        let output = sandbox.command("ffprobe", &format!("-show_streams {name}")).output().unwrap();
        let facts = String::from_utf8_lossy(&output.stdout);
        for tag in ["range=tv", "space=bt709", "primaries=bt709", "transfer=iec61966-2-1"] {
            assert!(facts.contains(&format!("color_{tag}")), "{name}: {facts}");
        }
    }
}

#[test]
#[cfg(unix)]
fn an_ffmpeg_that_lacks_the_encoder_is_quoted_and_another_format_suggested() {
    use std::os::unix::fs::PermissionsExt;
    let sandbox = Sandbox::new();
    let script = "#!/bin/sh\necho \"[vost#0:0 @ 0x55] [fatal] Unknown encoder 'libx264'\" >&2\n\
        for line in 1 2 3; do echo '[error] Error opening output' >&2; done\nexit 8\n";
    sandbox.write("bin/ffmpeg", script);
    std::fs::set_permissions(sandbox.path("bin/ffmpeg"), PermissionsExt::from_mode(0o755)).unwrap();
    let mut command = sandbox.command(PROGRAM, "taichi --seconds 1 --size 320 --export a.mp4");
    let output = command.env("PATH", sandbox.path("bin")).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(said.contains("failed: Unknown encoder 'libx264'") && said.contains("WebM"), "{said}");
}
