//! `kineograph watch`: a file is recorded on a thread, and then played as any recording is.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::JoinHandle;
use std::time::Duration;

use kineograph::internals::{Budget, Deadline, Position, Reach, Stamps, note_input};
use kineograph::{Error, Flag, Options, Result};
use rustc_lexer::TokenKind;

use super::{Job, Recorded, record};
use crate::program::recording::MOST_RUNS;
use crate::program::replay::{Film, Opening, SHOW};

/// Compiles and runs the file that the options name.
pub struct FromSource;

impl Opening for FromSource {
    const NAME: &'static str = "watch";
    const TITLE: &'static str = "Your own Rust file";
    const WATCH: &'static str = "Compile and run it unchanged, and see every line and variable.";
    const OPTIONS: &'static [Flag] = &[
        Flag::file("file", "The Rust file, which needs only std")
            .at(Position::First)
            .without_control(),
        Flag::value("call", "EXPRESSION", "Run this instead of main; two to four of them race")
            .repeated(" vs ")
            .instead_of(&["test"])
            .restarts(),
        Flag::value("test", "NAME", "Run that #[test]")
            .instead_of(&["call"])
            .restarts()
            .without_control(),
        Flag::file("input", "The program's standard input").without_control(),
        Flag::value("arguments", "ARGUMENTS", "The program's arguments")
            .at(Position::AfterDashes)
            .restarts()
            .without_control(),
        SHOW,
    ];
    const RUNS_CODE: bool = true;

    fn open(options: &Options) -> Result<Rc<Film>> {
        let job = job(options)?;
        if !options.trusted {
            return Err(Error::new("only your own command, or a lesson that you trust, runs code"));
        }
        let is_wanted = |worker: &Worker| {
            worker.given == options.given && worker.stamps.afresh() == worker.stamps
        };
        let worker = match UNFINISHED.take().filter(is_wanted) {
            Some(worker) => worker,
            None => Worker::start(job, options)?,
        };
        // The user trusts this code, and a compiler is slow. So a lesson does not pay for it.
        let Some(recorded) = Budget::aside(|| worker.wait(options.patience)) else {
            UNFINISHED.set(Some(worker));
            return Err(Error::unfinished());
        };
        let Recorded { recording, files } = recorded.map_err(Error::at_length)?;
        for file in &files {
            note_input(file);
        }
        Ok(Rc::new(Film::new(recording)?.following(files)))
    }
}

fn job(options: &Options) -> Result<Job> {
    let path = |name: &str| {
        let found = Reach::present().locate(name);
        found.map_err(|cause| Error::new(format!("cannot read {name}: {cause}")))
    };
    let no_file = || Error::usage("name a Rust file, as in: kineograph watch sort.rs");
    let calls = options.text("call").map(split_calls).unwrap_or_default();
    if calls.len() > MOST_RUNS {
        return Err(Error::usage(format!(
            "at most four calls can race; there are {}",
            calls.len()
        )));
    }
    if calls.iter().any(String::is_empty) {
        return Err(Error::usage("--call needs a Rust expression, such as 'sort(&mut [3, 1, 2])'"));
    }
    if options.has("call") && options.has("test") {
        return Err(Error::usage("give --call or --test, not both"));
    }
    let arguments = shlex::split(options.text("arguments").unwrap_or_default());
    Ok(Job {
        file: path(options.text("file").ok_or_else(no_file)?)?,
        calls,
        test: options.text("test").map(String::from),
        input: options.text("input").map(path).transpose()?,
        arguments: arguments.ok_or_else(|| Error::usage("arguments: a quote is not closed"))?,
    })
}

/// Calls that race have ` vs ` between them, outside all brackets and quotes.
fn split_calls(text: &str) -> Vec<String> {
    let (mut calls, mut start, mut position, mut depth) = (Vec::new(), 0, 0, 0);
    for token in rustc_lexer::tokenize(text) {
        let (before, rest) = text.split_at(position);
        match token.kind {
            TokenKind::OpenParen | TokenKind::OpenBracket | TokenKind::OpenBrace => depth += 1,
            TokenKind::CloseParen | TokenKind::CloseBracket | TokenKind::CloseBrace => depth -= 1,
            TokenKind::Ident if depth <= 0 && before.ends_with(' ') && rest.starts_with("vs ") => {
                calls.push(text[start..position].trim().to_owned());
                start = position + token.len;
            }
            _ => {}
        }
        position += token.len;
    }
    calls.push(text[start..].trim().to_owned());
    calls
}

/// A recording that is being made. Dropping it ends the compiler or the program.
struct Worker {
    given: Vec<(String, String)>,
    /// The file as it was at the start. If it is saved meanwhile, the work is for nothing.
    stamps: Stamps,
    cancel: Arc<AtomicBool>,
    outcome: Receiver<Result<Recorded>>,
    thread: Option<JoinHandle<()>>,
}

// The work that the window could not wait for, and will probably ask for again.
thread_local!(static UNFINISHED: RefCell<Option<Worker>> = const { RefCell::new(None) });

impl Worker {
    fn start(job: Job, options: &Options) -> Result<Self> {
        let mut stamps = Stamps::default();
        stamps.keep_to(vec![job.file.clone()]);
        let cancel = Arc::new(AtomicBool::new(false));
        let (cancelled, (sender, outcome)) = (Arc::clone(&cancel), mpsc::channel());
        let thread = std::thread::Builder::new().spawn(move || {
            // The window may have stopped waiting.
            let _ = sender.send(record(&job, &cancelled));
        })?;
        Ok(Self { given: options.given.clone(), stamps, cancel, outcome, thread: Some(thread) })
    }

    /// Gives nothing if `patience` runs out first.
    fn wait(&self, patience: Option<Deadline>) -> Option<Result<Recorded>> {
        let seconds = patience.unwrap_or(Deadline::NEVER).seconds_left();
        match self
            .outcome
            .recv_timeout(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        {
            Ok(outcome) => Some(outcome),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Err(Error::new("the recorder has failed"))),
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
        // Two runs of one program at once could spoil each other's files.
        self.thread.take().map(JoinHandle::join);
    }
}

#[cfg(test)]
mod tests {
    use super::split_calls;

    #[test]
    fn only_a_bare_vs_parts_two_calls() {
        assert_eq!(split_calls("a(1) vs b(2)  vs c"), ["a(1)", "b(2)", "c"]);
        for one in [r#"f("a vs b")"#, "{ let vs = [1]; f( vs ) }", "vs.len()", "f(' ') + é.vs"] {
            assert_eq!(split_calls(one), [one]);
        }
    }
}
