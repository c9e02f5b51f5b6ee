//! Each file in `tests/programs` does when watched what it does when plain `rustc` compiles it.
//!
//! Where one prints a line `name = value`, that variable must be known to have that value. After
//! `name ~ value` it may also be only last seen. Comments at the top give any input, arguments or
//! older edition.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Output, Stdio};

use super::{Job, in_tests, line, locals, play, recording_of};
use crate::program::recording::Ending;

fn setting<'a>(code: &'a str, name: &str) -> Option<&'a str> {
    code.lines().find_map(|line| line.strip_prefix(&format!("// {name}: ")))
}

pub fn plain_run(job: &Job, edition: &str, folder: &Path) -> Output {
    let executable = folder.join("plain").with_extension(std::env::consts::EXE_EXTENSION);
    let mut rustc = Command::new("rustc");
    rustc.current_dir(job.file.parent().unwrap()).arg(job.file.file_name().unwrap());
    let compiled = rustc.args(["--edition", edition, "-o"]).arg(&executable).output().unwrap();
    assert!(compiled.status.success(), "{}", String::from_utf8_lossy(&compiled.stderr));
    let input = job.input.as_ref().map_or(Stdio::null(), |path| File::open(path).unwrap().into());
    Command::new(executable)
        .args(&job.arguments)
        .stdin(input)
        .env_remove("RUST_BACKTRACE")
        .output()
        .unwrap()
}

/// A panic names its thread by a number that differs from run to run.
fn without_thread_numbers(text: &str) -> String {
    let line_without =
        |line: &str| line.split_once(" panicked at ").map_or(line, |(_, place)| place).to_owned();
    text.lines().map(line_without).collect::<Vec<_>>().join("\n")
}

/// Gives what is wrong.
fn compare(file: &Path) -> Vec<String> {
    let (code, folder) = (fs::read_to_string(file).unwrap(), tempfile::tempdir().unwrap());
    let input = setting(&code, "input").map(|text| {
        fs::write(folder.path().join("input"), text.replace("\\n", "\n")).unwrap();
        folder.path().join("input")
    });
    let arguments = setting(&code, "arguments")
        .into_iter()
        .flat_map(|it| it.split(' '))
        .map(String::from)
        .collect();
    let job = Job { file: file.to_owned(), input, arguments, ..Job::default() };
    let plain = plain_run(&job, setting(&code, "edition").unwrap_or("2024"), folder.path());
    let recording = match recording_of(&job) {
        Ok(recording) => recording,
        Err(error) => return vec![error.to_string()],
    };

    let (run, mut faults) = (&recording.runs[0], Vec::new());
    let mut expect = |what: &str, found: &str, expected: &str| {
        faults.extend((found != expected).then(|| format!("{what} is {found}, not {expected}")));
    };
    expect("the output", &run.output, &String::from_utf8_lossy(&plain.stdout));
    let plain_errors = without_thread_numbers(&String::from_utf8_lossy(&plain.stderr));
    expect("the error output", &without_thread_numbers(&run.error_output), &plain_errors);
    let ending = match plain.status.code() {
        Some(0) => Ending::Returned,
        Some(101) => Ending::Panicked,
        _ => Ending::Exited,
    };
    expect("the ending", run.ending.name(), ending.name());

    let (mut printed, mut compared) = (0, 0);
    play(&recording, run, |state| {
        // A line may be printed in several steps, by a `Debug` of the program's own.
        let news = &run.output[printed..state.output];
        if !news.ends_with('\n') {
            return;
        }
        printed = state.output;
        let must_be_known = news.contains(" = ");
        if let Some((name, value)) =
            news.trim_end().split_once(if must_be_known { " = " } else { " ~ " })
        {
            let unknown = if must_be_known { "not known" } else { value };
            let found = locals(state).remove(name).unwrap_or(unknown.to_owned());
            expect(&format!("{name} at line {}", line(state)), &found, value);
            let source = &recording.sources[state.line.unwrap().source].text;
            let lit = source.lines().nth(line(state) as usize - 1).unwrap();
            expect(
                &format!("that line {} prints", line(state)),
                &lit.contains("println!").to_string(),
                "true",
            );
            compared += 1;
        }
    });
    let comparisons =
        run.output.lines().filter(|line| line.contains(" = ") || line.contains(" ~ "));
    expect("the number of comparisons", &compared.to_string(), &comparisons.count().to_string());
    faults
}

/// Compares every fourth program, so that the tests can share the cores.
fn compare_quarter(quarter: usize) {
    let entries = in_tests("programs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = entries.filter(|path| path.is_file()).collect();
    assert!(files.len() >= 60);
    files.sort();
    let mut faults = String::new();
    for file in files.iter().skip(quarter).step_by(4) {
        compare(file)
            .iter()
            .take(3)
            .for_each(|fault| faults += &format!("{}: {fault}\n", file.display()));
    }
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn the_first_quarter_do_what_they_do_unwatched() {
    compare_quarter(0);
}

#[test]
fn the_second_quarter_do_what_they_do_unwatched() {
    compare_quarter(1);
}

#[test]
fn the_third_quarter_do_what_they_do_unwatched() {
    compare_quarter(2);
}

#[test]
fn the_last_quarter_do_what_they_do_unwatched() {
    compare_quarter(3);
}

#[test]
fn the_edition_of_a_package_decides_when_temporaries_are_dropped() {
    let folder = tempfile::tempdir().unwrap();
    let job = Job { file: folder.path().join("main.rs"), ..Job::default() };
    fs::copy(in_tests("programs/drop_order.rs"), &job.file).unwrap();
    let newest = plain_run(&job, "2024", folder.path()).stdout;
    fs::write(folder.path().join("Cargo.toml"), "[package]\nedition = \"2021\"\n").unwrap();
    let expected = plain_run(&job, "2021", folder.path()).stdout;
    assert_ne!(expected, newest);
    assert_eq!(recording_of(&job).unwrap().runs[0].output, String::from_utf8_lossy(&expected));
}
