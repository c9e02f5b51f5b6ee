//! However a program ends, its steps are kept, and the cause and the line are said.

use super::{line, locals, play, states, watch};
use crate::program::recording::event::Deed;
use crate::program::recording::{Ending, MOST_OUTPUT_BYTES, MOST_STEPS, Recording};

/// Each function has a step, and then comes to grief on its third line.
const MISHAPS: &str = "fn index() {
    let list = [1, 2];
    let _ = list.iter().nth(2).unwrap();
}
fn exit() {
    let list = [1, 2];
    std::process::exit(list[1]);
}
fn abort() {
    let list = [1, 2];
    std::process::abort();
}
fn hoard() {
    let list = [1, 2];
    let _ = vec![list; 1 << 28];
}
fn chatter() {
    let list = [1, 2];
    loop { println!(\"{}\", \"é\".repeat(9999)); }
}
fn capacity() {
    let list = [1, 2];
    let _ = list.iter().copied().chain([i32::MAX]).sum::<i32>();
}
fn overflow() {
    let list = [1, 2];
    deeper(0);
}
macro_rules! unprobed { () => { fn deeper(n: u64) -> u64 { std::hint::black_box([n; 999])[0] + deeper(n + 1) } } }
unprobed!();
";

fn assert_mishaps(expected: &[(&str, Ending, &str)]) -> Recording {
    let recording = watch(MISHAPS, &expected.iter().map(|(call, ..)| *call).collect::<Vec<_>>());
    for (run, (call, ending, cause)) in recording.runs.iter().zip(expected) {
        let problem = run.problem.as_deref().unwrap();
        assert!(
            run.ending == *ending && problem.contains(cause),
            "{call}: {:?}, {problem}",
            run.ending
        );
        let first_line =
            1 + MISHAPS.lines().position(|line| line.starts_with(&format!("fn {call}"))).unwrap();
        let mut last = None;
        play(&recording, run, |state| last = Some(state.clone()));
        let last = last.unwrap();
        assert_eq!((last.deed, line(&last) as usize), (Deed::Stop, first_line + 2), "{call}");
        assert_eq!(locals(&last)["list"], "[1, 2]", "{call}");
        assert_eq!((last.output, last.error_output), (run.output.len(), run.error_output.len()));
    }
    recording
}

#[test]
fn a_panic_an_exit_and_an_abort_are_told_apart() {
    let recording = assert_mishaps(&[
        ("index()", Ending::Panicked, "on a `None` value"),
        ("capacity()", Ending::Panicked, "overflow"),
        ("exit()", Ending::Exited, "status 2"),
        ("abort()", Ending::Crashed, if cfg!(unix) { "aborted" } else { "crashed" }),
    ]);
    assert!(recording.runs[0].error_output.contains("at program.rs:3:32:"));
    let texts = format!("{recording:?}");
    assert!(!texts.contains(".rustup") && !texts.contains("kineograph-"));
}

#[test]
fn memory_output_and_the_stack_have_limits() {
    let recording = assert_mishaps(&[
        ("hoard()", Ending::Cut, "memory"),
        ("chatter()", Ending::Cut, "output"),
        ("overflow()", Ending::Crashed, "stack overflowed"),
    ]);
    assert_eq!(recording.runs[1].output.len(), MOST_OUTPUT_BYTES);
}

#[test]
fn an_endless_loop_and_an_endless_recursion_are_stopped() {
    let code = "fn spin() {\n while true {}\n}\nfn dive(n: u32) -> u32 {\n dive(n + 1)\n}";
    let recording = watch(code, &["spin()", "dive(0)"]);
    let mut ends = Vec::new();
    for run in &recording.runs {
        let mut end = (0, 0, 0);
        play(&recording, run, |state| end = (state.counts.steps, state.calls.len(), line(state)));
        ends.push((run.ending, end));
    }
    assert_eq!(ends, [(Ending::Cut, (MOST_STEPS, 1, 2)), (Ending::Crashed, (1, 200_000, 5))]);
}

#[test]
fn a_panic_keeps_the_calls_that_were_under_way() {
    let code = "fn main() {\n let a = 1;\n half(a - 1);\n}\nfn half(n: u8) -> u8 {\n 1 / n\n}";
    let states = states(&watch(code, &[]));
    let last = states.last().unwrap();
    assert_eq!((last.calls.len(), line(last), &*locals(last)["n"]), (2, 6, "0"));
}

#[cfg(target_os = "linux")]
#[test]
fn nothing_is_left_running_after_the_end_or_after_a_cancel() {
    use std::fs;
    use std::sync::atomic::{AtomicBool, Ordering};

    use super::{Job, record};

    let folder = tempfile::tempdir().unwrap();
    let (file, note) = (folder.path().join("parent.rs"), folder.path().join("processes"));
    let code = r#"fn main() {
        let child = std::process::Command::new("sleep").arg("60").spawn().unwrap();
        let arguments: Vec<_> = std::env::args().collect();
        std::fs::write(&arguments[1], format!("{} {}\n", std::process::id(), child.id())).unwrap();
        if arguments[2] == "stay" { loop {} }
    }"#;
    fs::write(&file, code).unwrap();
    let is_alive = |process: &str| {
        fs::read_to_string(format!("/proc/{process}/stat")).is_ok_and(|stat| !stat.contains(") Z "))
    };
    for way in ["end", "stay"] {
        _ = fs::remove_file(&note);
        let arguments = vec![note.display().to_string(), way.into()];
        let (job, cancel) =
            (Job { file: file.clone(), arguments, ..Job::default() }, AtomicBool::new(false));
        let processes = || fs::read_to_string(&note).ok().filter(|text| text.ends_with('\n'));
        std::thread::scope(|scope| {
            let recorder = scope.spawn(|| record(&job, &cancel).is_ok());
            while processes().is_none() && !recorder.is_finished() {
                std::thread::sleep(std::time::Duration::from_millis(5));
            }
            cancel.store(way == "stay", Ordering::Relaxed);
            assert_eq!(recorder.join().unwrap(), way == "end");
        });
        // A signal takes a moment.
        let have_ended = |_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            !processes().unwrap().split_whitespace().any(is_alive)
        };
        assert!((0..2000).any(have_ended), "{way}");
    }
}
