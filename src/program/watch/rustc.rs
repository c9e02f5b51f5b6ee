//! Runs `rustc`, and reads what it says.

use std::io;
use std::process::{Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use kineograph::{Error, Result};
use serde_json::Value;

use super::child::{Waited, wait_for};

const MOST_SECONDS: u64 = 120;

/// An error, as `rustc` gives it.
pub struct Complaint {
    /// Such as `E0382`, or the name of a lint.
    pub code: String,
    pub message: String,
    pub rendered: String,
    pub marks: Vec<Mark>,
}

/// Where a part of the code starts that an error points at.
pub struct Mark {
    pub file: String,
    pub offset: usize,
    pub is_primary: bool,
}

pub fn command() -> Command {
    let mut rustc = Command::new("rustc");
    rustc.stdin(Stdio::null());
    rustc
}

pub fn cannot_start(error: io::Error) -> Error {
    Error::new(match error.kind() {
        io::ErrorKind::NotFound => {
            "watch needs the Rust compiler, and there is no rustc on PATH. You can get it from rustup.rs".to_owned()
        }
        _ => format!("cannot start rustc: {error}"),
    })
}

/// Gives the errors, which are none if it succeeded.
pub fn compile(rustc: &mut Command, cancel: &AtomicBool) -> Result<Vec<Complaint>> {
    // A pipe would have to be emptied meanwhile.
    let log = tempfile::NamedTempFile::new()?;
    rustc.arg("--error-format=json").stdout(Stdio::null()).stderr(log.reopen()?);
    let mut child = rustc.spawn().map_err(cannot_start)?;
    let waited = wait_for(&mut child, Duration::from_secs(MOST_SECONDS), cancel, || false);
    _ = child.kill();
    _ = child.wait();
    let Waited::Ended(status) = waited? else {
        return Err(Error::new(format!("rustc took over {MOST_SECONDS} seconds")));
    };
    if status.success() {
        return Ok(Vec::new());
    }
    let said = String::from_utf8_lossy(&std::fs::read(log.path())?).into_owned();
    let complaints: Vec<_> = said.lines().filter_map(complaint).collect();
    if complaints.is_empty() {
        return Err(Error::new(format!("rustc failed ({status})\n{}", said.trim_end())));
    }
    Ok(complaints)
}

fn complaint(line: &str) -> Option<Complaint> {
    let json: Value = serde_json::from_str(line).ok()?;
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let message = text(&json["message"]);
    if !text(&json["level"]).starts_with("error") || message.starts_with("aborting due to") {
        return None;
    }
    let mark = |span: &Value| {
        let is_primary = span["is_primary"] == true;
        // What a macro made is put down to its call.
        let calls = std::iter::successors(Some(span), |span| span["expansion"].get("span"));
        let call = calls.last()?;
        Some(Mark {
            file: text(&call["file_name"]),
            offset: call["byte_start"].as_u64()? as usize,
            is_primary,
        })
    };
    let marks = json["spans"].as_array()?.iter().filter_map(mark).collect();
    Some(Complaint {
        code: text(&json["code"]["code"]),
        message,
        rendered: text(&json["rendered"]),
        marks,
    })
}
