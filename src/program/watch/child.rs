//! Runs the watched program within its limits, and leaves nothing of it running.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use kineograph::{Error, Result};

use super::Job;
use super::protocol::*;
use crate::program::recording::{MOST_OUTPUT_BYTES, MOST_STEPS, MOST_TAPE_BYTES, MOST_VALUES};

pub const MOST_SECONDS: u64 = 10;
/// Left on the tape for the last word on the output.
const SPARE_TAPE_BYTES: usize = 64;

pub enum Waited {
    Ended(ExitStatus),
    OutOfTime,
    Interrupted,
}

/// What a run leaves behind.
pub struct Remains {
    /// It is interrupted only for printing too much.
    pub waited: Waited,
    gauges: [u8; GAUGE_BYTES],
    pub tape: Vec<u8>,
    pub output: Vec<u8>,
    pub error_output: Vec<u8>,
    pub result: Option<Vec<u8>>,
    pub panic: Option<String>,
}

impl Remains {
    pub fn gauge(&self, gauge: Gauge) -> usize {
        u64::from_ne_bytes(self.gauges.as_chunks().0[gauge as usize]) as usize
    }
}

pub fn wait_for(
    child: &mut Child,
    patience: Duration,
    cancel: &AtomicBool,
    interrupts: impl Fn() -> bool,
) -> Result<Waited> {
    let start = Instant::now();
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok(Waited::Ended(status));
        } else if cancel.load(Ordering::Relaxed) {
            return Err(Error::new("the run was cancelled"));
        } else if start.elapsed() > patience {
            return Ok(Waited::OutOfTime);
        } else if interrupts() {
            return Ok(Waited::Interrupted);
        }
        std::thread::sleep(Duration::from_millis(4));
    }
}

/// Makes run `number` of `executable`.
pub fn run(
    job: &Job,
    executable: &Path,
    number: usize,
    folder: &Path,
    cancel: &AtomicBool,
) -> Result<Remains> {
    let folder = folder.join(format!("run-{number}"));
    fs::create_dir(&folder)?;
    let create = |name: &str| File::create(folder.join(name));
    create(TAPE_FILE)?.set_len((GAUGE_BYTES + MOST_TAPE_BYTES - SPARE_TAPE_BYTES) as u64)?;
    let lifeline = create(LIFELINE_FILE)?;
    lifeline.lock()?;
    let streams = [create(OUTPUT_FILE)?, create(ERROR_OUTPUT_FILE)?];
    let input = match &job.input {
        Some(path) => open_input(path)
            .map_err(|error| format!("cannot read {}: {error}", path.display()))?
            .into(),
        None => Stdio::null(),
    };

    let mut command = Command::new(executable);
    command
        .args(&job.arguments)
        .stdin(input)
        .stdout(streams[0].try_clone()?)
        .stderr(streams[1].try_clone()?);
    command.env(FOLDER_VARIABLE, &folder);
    command
        .env(ORDERS_VARIABLE, format!("{number} {MOST_STEPS} {MOST_OUTPUT_BYTES} {MOST_VALUES}"));
    // A backtrace would show the probes, and paths of this machine.
    command.env_remove("RUST_BACKTRACE");
    let mut child = family::start(&mut command, executable)
        .map_err(|error| format!("cannot start the program: {error}"))?;
    let printed =
        || streams.iter().filter_map(|file| file.metadata().ok()).map(|it| it.len()).sum::<u64>();
    let waited = wait_for(&mut child, Duration::from_secs(MOST_SECONDS), cancel, || {
        printed() > MOST_OUTPUT_BYTES as u64
    });
    family::end(&mut child);
    let has_printed_too_much = printed() > MOST_OUTPUT_BYTES as u64;
    Ok(collect(
        &folder,
        if has_printed_too_much { waited.and(Ok(Waited::Interrupted))? } else { waited? },
    )?)
}

fn open_input(path: &Path) -> io::Result<File> {
    if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) }
}

fn collect(folder: &Path, waited: Waited) -> io::Result<Remains> {
    let read = |name: &str, most: usize| {
        let mut bytes = Vec::new();
        File::open(folder.join(name))?.take(most as u64).read_to_end(&mut bytes).map(|_| bytes)
    };
    let (mut tape_file, mut gauges) = (File::open(folder.join(TAPE_FILE))?, [0; GAUGE_BYTES]);
    tape_file.read_exact(&mut gauges)?;
    let output = read(OUTPUT_FILE, MOST_OUTPUT_BYTES)?;
    let error_output = read(ERROR_OUTPUT_FILE, MOST_OUTPUT_BYTES - output.len())?;
    let result = read(RESULT_FILE, MOST_TAPE_BYTES).ok();
    let panic =
        read(PANIC_FILE, 2000).ok().map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    let mut remains =
        Remains { waited, gauges, tape: Vec::new(), output, error_output, result, panic };
    let length = remains.gauge(Gauge::TapeLength).min(MOST_TAPE_BYTES);
    remains.tape.reserve_exact(length + SPARE_TAPE_BYTES);
    tape_file.take(length as u64).read_to_end(&mut remains.tape)?;
    Ok(remains)
}

/// The program and all that it starts.
#[cfg(unix)]
mod family {
    use std::os::unix::process::CommandExt;

    use rustix::process::{Pid, Signal, kill_process_group};

    use super::*;

    pub fn start(command: &mut Command, executable: &Path) -> io::Result<Child> {
        command.arg0(executable.file_name().unwrap_or_default()).process_group(0).spawn()
    }

    pub fn end(child: &mut Child) {
        _ = kill_process_group(Pid::from_child(child), Signal::KILL);
        _ = child.kill();
        _ = child.wait();
    }
}

/// The recorder puts itself in a job, whose processes end with it.
#[cfg(not(unix))]
mod family {
    use super::*;

    pub fn start(command: &mut Command, _executable: &Path) -> io::Result<Child> {
        command.spawn()
    }

    pub fn end(child: &mut Child) {
        _ = child.kill();
        _ = child.wait();
    }
}
