//! The real program, driven through its console.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;

use rand::{RngExt, SeedableRng};
use serde_json::Value;

pub struct Program {
    pub child: Child,
    pub output: BufReader<ChildStdout>,
}

impl Program {
    pub fn start(folder: &Path, line: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_kineograph"));
        command.args(line.split(' ')).current_dir(folder).env("XDG_DATA_HOME", folder);
        command.env("KINEOGRAPH_FRAME_TIMES", "1").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.stderr(Stdio::piped()).spawn().expect("the program starts");
        Self { output: BufReader::new(child.stdout.take().expect("it is piped")), child }
    }

    pub fn console(folder: &Path, line: &str) -> Self {
        let mut program = Self::start(folder, &format!("{line} --no-window"));
        program.time("");
        program
    }

    /// The milliseconds that `command` and a report take, and that report.
    pub fn time(&mut self, command: &str) -> (f64, Value) {
        let (start, mut line) = (Instant::now(), String::new());
        let input = self.child.stdin.as_mut().expect("it is piped");
        input.write_all(format!("{command}\nreport\n").as_bytes()).expect("the program listens");
        self.output.read_line(&mut line).expect("the program answers");
        let milliseconds = start.elapsed().as_secs_f64() * 1e3;
        (milliseconds, serde_json::from_str(&line).expect("a report"))
    }

    /// The slowest of `count` seeks to random steps up to `last`, in milliseconds.
    pub fn slowest_seek(&mut self, last: u64, count: usize) -> f64 {
        let mut random = rand_xorshift::XorShiftRng::seed_from_u64(1);
        let seek = |_| self.time(&format!("seek {}", random.random_range(0..=last))).0;
        (0..count).map(seek).fold(0.0, f64::max)
    }

    pub fn usage(&self) -> (f64, f64) {
        crate::support::usage(self.child.id()).expect("this system has /proc")
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
