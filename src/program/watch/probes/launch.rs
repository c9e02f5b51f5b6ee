//! Starts the recorder, and then the program.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{ExitCode, Termination};
use std::sync::OnceLock;
use std::{env, io, panic, thread};

use crate::eye::Request;
use crate::protocol::*;
use crate::recorder::{Limits, Recorder};
use crate::tape::Tape;
use crate::{Look, budget::Budget, gauges, probe, system, tags};

/// Probes make each call larger, so this is more than a main thread has.
const STACK_BYTES: usize = 64 << 20;

static FOLDER: OnceLock<PathBuf> = OnceLock::new();

/// The first thing in `main`. It makes the one of `runs` that `watch` asks for, and ends the program.
/// It comes back only if there are no orders, as when `main` is reached for the second time.
pub fn launch(runs: &[fn() -> ExitCode], avoids_locks: bool) {
    let Some((folder, run, limits)) = take_orders() else { return };
    let mut recorder = prepare(&folder, limits).expect("the recorder's files are there");
    recorder.variables.eye.avoids_locks = avoids_locks;
    FOLDER.get_or_init(|| folder);
    let run = runs[run];
    let main =
        thread::Builder::new().name("main".into()).stack_size(STACK_BYTES).spawn(move || {
            probe::start(recorder);
            run()
        });
    let (verdict, code) = match main.expect("a thread can be started").join() {
        Ok(code) => (Verdict::Returned, code),
        Err(_) => (Verdict::Panicked, ExitCode::from(101)),
    };
    gauges::set(Gauge::Verdict, verdict as usize);
    std::process::exit((0..=u8::MAX).find(|&it| ExitCode::from(it) == code).map_or(1, i32::from))
}

#[allow(unsafe_code, reason = "the program must not see these variables")]
fn take_orders() -> Option<(PathBuf, usize, Limits)> {
    let (folder, orders) = (env::var_os(FOLDER_VARIABLE)?, env::var(ORDERS_VARIABLE).ok()?);
    // SAFETY: there is no other thread yet.
    unsafe {
        [FOLDER_VARIABLE, ORDERS_VARIABLE].into_iter().for_each(|name| env::remove_var(name))
    };
    let numbers: Vec<usize> = orders.split(' ').filter_map(|word| word.parse().ok()).collect();
    let [run, steps, output_bytes, values] = numbers[..] else { return None };
    Some((folder.into(), run, Limits { steps, output_bytes, values }))
}

fn prepare(folder: &Path, limits: Limits) -> io::Result<Recorder> {
    system::found_family();
    let (lifeline, run_folder) = (File::open(folder.join(LIFELINE_FILE))?, folder.to_owned());
    thread::Builder::new().spawn(move || {
        // The lock comes free only if `watch` has been killed.
        if lifeline.lock_shared().is_ok() {
            _ = run_folder.parent().map(fs::remove_dir_all);
            system::end_family();
            std::process::exit(1);
        }
    })?;

    let (usual_hook, panic_file) = (panic::take_hook(), folder.join(PANIC_FILE));
    panic::set_hook(Box::new(move |info| {
        if probe::is_looking() {
            return;
        }
        if probe::note_panic() {
            let (file, line) = info.location().map_or(("", 0), |it| (it.file(), it.line()));
            let message = info.payload_as_str().unwrap_or_default();
            _ = fs::write(&panic_file, format!("{file}\n{line}\n{message}"));
        }
        usual_hook(info);
    }));

    let (all, room) =
        system::map(&File::options().read(true).write(true).open(folder.join(TAPE_FILE))?)?;
    gauges::GAUGES.get_or_init(|| all);
    let streams =
        [File::open(folder.join(OUTPUT_FILE))?, File::open(folder.join(ERROR_OUTPUT_FILE))?];
    Ok(Recorder::new(room, streams, limits))
}

/// For what `main` or a test gives back.
pub fn report(outcome: impl Termination) -> ExitCode {
    outcome.report()
}

/// For the value of `--call`.
pub fn keep_result<T>(result: &T) -> ExitCode {
    write_result(result);
    ExitCode::SUCCESS
}

fn write_result(result: &dyn Look) {
    probe::with_recorder(|recorder| {
        let request = Request { allowance: Budget::largest_allowance(), ..Request::default() };
        let node = recorder.variables.eye.look(result, request).node.unwrap_or_default();
        let mut tape = Tape::default();
        tape.tag(tags::RESULT).value(&node);
        if let Some(folder) = FOLDER.get() {
            _ = fs::write(folder.join(RESULT_FILE), [tape.definitions, tape.events].concat());
        }
    });
}
