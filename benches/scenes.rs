//! The scenes, the player and the exports, measured on the real program through its console.
//! It needs Linux's /proc. The window's figures need a display: `xvfb-run cargo bench --bench scenes`.
//! A part's name after `--`, such as `functions`, runs that part alone.

#[path = "support/program.rs"]
mod program;
mod support;

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use program::Program;

/// Each scene, with options under which it has as many steps as it can.
const LONG_RUNS: [&str; 7] = [
    "bouncing_ball",
    "star_field",
    "flood_fill --image 1024.png",
    "taichi --build",
    "sudoku --puzzle norvig_impossible",
    "sudoku --puzzle ai_escargot --method logic",
    "sudoku_generator",
];

/// Ordinary functions of over a million steps. The last two are cut at the limit.
const LONG_FUNCTIONS: [&str; 3] = [
    "quicksort --count 36000",
    "n_queens --queens 30",
    "recursive_sudoku --puzzle norvig_impossible",
];

fn main() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let folder = folder.path();
    for side in [1024, 2048, 4096] {
        write_blank_picture(&folder.join(format!("{side}.png")), side);
    }
    let parts = [
        ("timeline", timeline as fn(&Path)),
        ("functions", functions),
        ("sliders", sliders),
        ("throughput", throughput),
        ("fills", fills),
        ("undos", undos),
        ("gifs", gifs),
        ("figures", figures),
        ("windows", windows),
    ];
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, measure) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            measure(folder);
        }
    }
}

fn write_blank_picture(path: &Path, side: u32) {
    let file = std::fs::File::create(path).expect("the picture can be written");
    let mut writer = png::Encoder::new(file, side, side).write_header().expect("a header");
    writer.write_image_data(&vec![200; (side * side) as usize]).expect("its pixels");
}

fn timeline(folder: &Path) {
    println!(
        "Slowest of 200 seeks in the first million steps, after visiting those and after 100 million"
    );
    for line in LONG_RUNS {
        let mut program = Program::console(folder, line);
        let last = program.time("seek 1000000").1["step"].as_u64().expect("a step");
        let early = program.slowest_seek(last, 200);
        let reached = program.time("seek 100000000").1["step"].clone();
        let (late, megabytes) = (program.slowest_seek(last, 200), program.usage().1);
        println!("  {line:<44}{early:>6.2} ms{late:>7.2} ms{megabytes:>6.0} MB at step {reached}");
    }
}

/// A report makes the scene find its state, so a seek's time includes that, and printing it.
fn functions(folder: &Path) {
    println!(
        "\nAn ordinary function: opening it, a first seek to its end, the slowest of 200 more"
    );
    for line in LONG_FUNCTIONS {
        let start = Instant::now();
        let mut program = Program::console(folder, line);
        let opening = start.elapsed().as_secs_f64();
        let (first, report) = program.time("seek end");
        let steps = report["step"].as_u64().expect("a step");
        let (slowest, megabytes) = (program.slowest_seek(steps, 200), program.usage().1);
        println!(
            "  {line:<44}{steps:>8} steps{opening:>6.2} s{first:>6.1} ms{slowest:>6.1} ms{megabytes:>5.0} MB"
        );
    }
}

/// A slider makes the scene anew and seeks back to its step, as the `option` command does.
fn sliders(folder: &Path) {
    println!("\nFrom a slider's move to the new state: the median and the slowest of 100");
    for (line, option, values) in [
        ("bouncing_ball --step 2000", "gravity", 0..=2),
        ("balls --step 2000", "count", 10..=60),
        ("taichi --build --step 250", "radius", 60..=150),
        ("star_field --step 2000", "seed", 1..=99),
        ("quicksort --step end", "count", 10..=60),
        ("n_queens --step 800", "queens", 4..=10),
        ("maze --step 700", "seed", 1..=99),
    ] {
        let mut program = Program::console(folder, line);
        let values = values.cycle().take(100);
        let mut times: Vec<_> =
            values.map(|it| program.time(&format!("option {option} {it}")).0).collect();
        times.sort_by(f64::total_cmp);
        println!("  {line:<30}{option:<10}{:>6.2} ms{:>7.2} ms", times[50], times[99]);
    }
}

fn throughput(folder: &Path) {
    let (milliseconds, report) =
        Program::console(folder, "sudoku --puzzle anti_brute_force").time("seek end");
    let trials = report["trials"].as_f64().expect("trials");
    println!("\nbacktracking: {:.0} trials a second", trials / milliseconds * 1e3);
    let milliseconds = Program::console(folder, "star_field").time("seek 60000").0;
    println!("six star fields to thirty minutes: {milliseconds:.1} ms");

    let (start, mut program) =
        (Instant::now(), Program::start(folder, "random xorshift --raw --count 250000000"));
    let mut pipe = BufReader::with_capacity(1 << 16, &mut program.output);
    let bytes = std::io::copy(&mut pipe, &mut std::io::sink()).expect("the words");
    println!(
        "random xorshift --raw, through a pipe: {:.0} MB/s",
        bytes as f64 / 1e6 / start.elapsed().as_secs_f64()
    );
}

fn fills(folder: &Path) {
    println!("\nA blank picture opened and filled to the end; then the slowest of 10 seeks");
    for method in ["queue", "stack", "scanline", "all"] {
        for (side, connect) in [(1024, 4), (2048, 4), (4096, 4), (4096, 8)] {
            let line =
                format!("flood_fill --image {side}.png --method {method} --connect {connect}");
            let start = Instant::now();
            let mut program = Program::console(folder, &line);
            assert_eq!(program.time("seek end").1["painted"], side * side);
            let seconds = start.elapsed().as_secs_f64();
            let (each, seek) =
                (seconds * 1e9 / (side * side) as f64, program.slowest_seek(side * side, 10));
            let megabytes = program.usage().1;
            println!(
                "  {method:<9}{side} px, {connect} neighbours{seconds:>7.2} s{each:>5.0} ns a pixel{seek:>6.0} ms{megabytes:>5.0} MB"
            );
        }
    }
}

fn undos(folder: &Path) {
    println!("\nWalls on a 1024x1024 picture, all at one step, and then their undos");
    for count in [10, 20, 40] {
        let mut program = Program::console(folder, "flood_fill --image 1024.png --step 1000");
        let wall = |number: u32| program.time(&format!("wall {0},0 {0},1023", 100 + number * 20)).0;
        let walls: f64 = (0..count).map(wall).sum();
        let undos: f64 = (0..count).map(|_| program.time("undo").0).sum();
        println!("  {count} walls{walls:>7.0} ms, their undos{undos:>6.1} ms");
    }
}

fn gifs(folder: &Path) {
    println!("\nA GIF at 960x600");
    for line in ["sudoku --seconds 10", "sudoku --method logic --seconds 10", "sudoku --seconds 60"]
    {
        let mut program = Program::console(folder, line);
        let seconds = program.time("export bench.gif").0 / 1e3;
        let size = folder.join("bench.gif").metadata().expect("the GIF").len() as f64 / 1e6;
        println!(
            "  {line:<36}{seconds:>6.2} s{size:>6.2} MB file{:>5.0} MB of memory",
            program.usage().1
        );
    }
}

/// ffmpeg alone gets the very same frames from a file, with the arguments that the program gives it.
fn figures(folder: &Path) {
    let mut program = Program::console(folder, "sudoku --puzzle xy-chain --step 12");
    program.time("export step.svg");
    let bytes = folder.join("step.svg").metadata().expect("the SVG").len();
    println!("\nAn SVG of a Sudoku step: {} KB", bytes / 1000);

    let line = "sudoku --seconds 10 --size 1920x1080";
    let shell = |script: &str| {
        let start = Instant::now();
        let status = Command::new("sh").args(["-c", script]).current_dir(folder).status();
        assert!(status.is_ok_and(|status| status.success()), "{script}");
        start.elapsed().as_secs_f64()
    };
    let export = format!("'{}' {line} --export bench.mp4", env!("CARGO_BIN_EXE_kineograph"));
    let recorder =
        r#"#!/bin/sh\necho "$@" >arguments; cat >frames; for last; do :; done; echo >$last\n"#;
    shell(&format!(
        "mkdir -p bin && printf '{recorder}' >bin/ffmpeg && chmod +x bin/ffmpeg && PATH=bin:$PATH {export}"
    ));
    let alone = "ffmpeg $(sed 's/ -y .*//; s/pipe:/frames/' arguments) -y alone.mp4";
    let times: Vec<_> = (0..3).map(|_| [shell(&export), shell(alone)]).collect();
    let [ours, theirs] =
        [0, 1].map(|side| times.iter().map(|it| it[side]).fold(f64::MAX, f64::min));
    println!("{line} as MP4: {ours:.2} s; ffmpeg alone {theirs:.2} s; ratio {:.2}", ours / theirs);
    shell("rm frames");
}

fn windows(folder: &Path) {
    if std::env::var_os("DISPLAY").is_none() {
        return println!("\nThe windows are not measured: there is no display.");
    }
    println!("\nOur own time in a frame while playing, and the share of a core while paused");
    for scene in [
        "bouncing_ball --code",
        "star_field --code",
        "flood_fill --code",
        "sudoku --code",
        "lesson backtracking --page 6",
        "bouncing_ball",
        "balls",
        "star_field",
        "flood_fill",
        "taichi",
        "sudoku",
        "sudoku_generator",
        "sudoku_play",
        "quicksort",
        "n_queens",
        "maze",
        "recursive_sudoku",
    ] {
        let mut playing = Program::start(folder, scene);
        let mut frames = String::new();
        let errors = playing.child.stderr.take().expect("it is piped");
        BufReader::new(errors).read_line(&mut frames).expect("the frame times");
        drop(playing);

        let paused = Program::start(folder, &format!("{scene} --do pause"));
        let [before, after] = [2, 2].map(|seconds| {
            std::thread::sleep(Duration::from_secs(seconds));
            paused.usage()
        });
        let (share, megabytes) = ((after.0 - before.0) / 2.0 * 100.0, after.1);
        println!("  {scene:<30}{:<46}{share:>5.1}%{megabytes:>5.0} MB", frames.trim());
    }
}
