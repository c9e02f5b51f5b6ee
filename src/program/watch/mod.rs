//! Turns a Rust file into a [`Recording`]: puts probes in a copy, compiles that, and runs it.

mod child;
mod compile;
mod copy;
mod ending;
mod entry;
mod examples;
mod indexings;
mod library;
mod names;
mod practice;
mod program;
#[path = "probes/protocol.rs"]
#[allow(dead_code, reason = "some is only for the recorder")]
mod protocol;
mod retreat;
mod rustc;
mod scene;
mod spans;
#[cfg(test)]
mod tests;

// A crate of its own. It is named here so that `cargo fmt` finds it.
#[cfg(any())]
#[path = "probes/lib.rs"]
mod probes;

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use entry::Entry;
use kineograph::Result;
use program::Program;
pub use scene::FromSource;

use crate::program::recording::{Recording, SourceFile};

/// What to record.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Job {
    pub file: PathBuf,
    /// Each is run in place of `main`, and gives one run.
    pub calls: Vec<String>,
    pub test: Option<String>,
    /// The program's standard input. With none, that is empty.
    pub input: Option<PathBuf>,
    pub arguments: Vec<String>,
}

pub struct Recorded {
    pub recording: Recording,
    /// Every file that was read.
    pub files: Vec<PathBuf>,
}

/// Takes as long as compiling and running do. Once `cancel` is set, it soon gives an error.
pub fn record(job: &Job, cancel: &AtomicBool) -> Result<Recorded> {
    /// Parsing is recursive, and a program may nest deeply.
    const STACK_BYTES: usize = 64 << 20;
    // The parser also keeps each text for as long as its thread lives.
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
        let worker = thread.spawn_scoped(scope, || record_here(job, cancel))?;
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

fn record_here(job: &Job, cancel: &AtomicBool) -> Result<Recorded> {
    let program = Program::read(&job.file)?;
    let entry = Entry::choose(job, &program)?;
    let folder = tempfile::Builder::new().prefix("kineograph-").tempdir()?;
    let compiler = compile::Compiler::new(&program, &entry, folder.path(), cancel);
    if entry.titles().is_empty() {
        // A file that does not compile may only seem to have no `main`.
        compiler.check()?;
        return Err(examples::nothing_to_run(&program, &examples::of(&program)));
    }
    let built = compiler.build()?;

    let mut runs = Vec::new();
    for (number, title) in entry.titles().into_iter().enumerate() {
        let remains = child::run(job, &built.executable, number, folder.path(), cancel)?;
        runs.push(ending::conclude(remains, title, &program, &entry, &built));
    }
    let shown = |source: &program::Source| SourceFile {
        name: source.name.clone(),
        text: source.text.clone(),
    };
    let sources = program.sources.iter().map(shown).collect();
    Ok(Recorded {
        recording: Recording { sources, functions: built.functions, runs },
        files: program.files.iter().chain(&job.input).cloned().collect(),
    })
}
