//! Runs the program in a folder of its own, with no display.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use kineograph::Picture;
use serde_json::Value;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_kineograph");
pub const RECURSIVE: &str =
    "9.1..4.........296.8....4.721...6.....6.23..4.5.94.........8.4.....7..3.....316.5";
pub const SOLUTION: &str =
    "921764358437815296685392417214586973796123584358947162163258749542679831879431625";

pub struct Sandbox(tempfile::TempDir);

pub struct Finished {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// Splits at spaces, except between single quotes.
pub fn words(line: &str) -> Vec<&str> {
    let parts = line.split('\'').enumerate();
    parts
        .flat_map(
            |(index, part)| {
                if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
            },
        )
        .collect()
}

pub fn data(name: &str) -> String {
    format!("{}/tests/data/{name}", env!("CARGO_MANIFEST_DIR"))
}

pub fn reference(name: &str) -> String {
    std::fs::read_to_string(data(&format!("reference/{name}"))).unwrap()
}

pub fn reference_picture(name: &str) -> Picture {
    Picture::open(&data(&format!("reference/{name}"))).unwrap()
}

/// The share of pixels for which `differ` is true.
pub fn differing(a: &Picture, b: &Picture, differ: impl Fn([u8; 4], [u8; 4]) -> bool) -> f64 {
    assert_eq!(a.size(), b.size());
    let (width, height) = (a.size().width, a.size().height);
    let pixels = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    let count = pixels
        .filter(|&(x, y)| differ(a.get(x, y).unwrap().channels(), b.get(x, y).unwrap().channels()))
        .count();
    count as f64 / f64::from(width * height)
}

pub fn visibly(a: [u8; 4], b: [u8; 4]) -> bool {
    (0..3).any(|channel| a[channel].abs_diff(b[channel]) > 48)
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>, line: &str) -> Command {
        let mut command = Command::new(program);
        command.args(words(line)).current_dir(self.0.path());
        command.env("HOME", self.0.path()).env("XDG_DATA_HOME", self.path("data"));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn feed(&self, line: &str, input: &str) -> Finished {
        let mut child = self.command(PROGRAM, line).spawn().unwrap();
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Finished {
            status: output.status.code().unwrap(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }

    pub fn run(&self, line: &str) -> String {
        let finished = self.feed(line, "");
        assert_eq!(finished.status, 0, "{line}: {}", finished.stderr);
        finished.stdout
    }

    /// Checks that `line` ends with `status`, and an error that holds each of `parts`.
    pub fn refuses(&self, line: &str, status: i32, parts: &[&str]) {
        let Finished { status: found, stderr, .. } = self.feed(line, "");
        assert_eq!(found, status, "{line}: {stderr}");
        assert!(parts.iter().all(|part| stderr.contains(part)), "{line}: {stderr}");
    }

    /// The names that `kineograph list` gives.
    pub fn scenes(&self) -> Vec<String> {
        self.run("list").lines().map(|line| words(line)[0].to_owned()).collect()
    }

    pub fn report(&self, line: &str) -> Value {
        serde_json::from_str(self.run(&format!("{line} --report")).lines().last().unwrap()).unwrap()
    }

    pub fn picture(&self, name: &str) -> Picture {
        Picture::open(self.path(name).to_str().unwrap()).unwrap()
    }

    pub fn export(&self, line: &str) -> Picture {
        self.run(&format!("{line} --export frame.png"));
        self.picture("frame.png")
    }
}
