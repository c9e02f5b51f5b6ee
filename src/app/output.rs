//! Where console output goes: the last lines on screen, the terminal, a log and a redirect.

use std::collections::VecDeque;
use std::fs::{File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use crate::error::{printable, printable_line};
use crate::platform::check_is_no_input;
use crate::{Error, Result};

const LINES_KEPT: usize = 50;
/// The answer to the latest command, such as `help`, is kept whole up to this many lines.
const LONGEST_ANSWER: usize = 200;
/// What the screen keeps of one line. The terminal and files get all of it.
const LETTERS_KEPT: usize = 2000;

/// The log again, for panic hooks, which cannot reach the `Output`.
static LOG: OnceLock<Appender> = OnceLock::new();

fn log_directly(line: &str) {
    if let Some(log) = LOG.get() {
        let _ = log.add(&format!("{line}\n"));
    }
}

/// Reports the error that ends the program, from where no `Output` is at hand.
#[cfg(not(target_arch = "wasm32"))]
pub fn last_words(text: &str) {
    let line = format!("error: {}", printable_line(text));
    log_directly(&line);
    let _ = writeln!(io::stderr(), "{line}");
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A command, as it was typed.
    Echo,
    Plain,
    Error,
}

/// A file that output is added to.
struct Appender {
    path: PathBuf,
    file: File,
}

impl Appender {
    fn open(path: &Path, purpose: &str) -> Result<Self> {
        let open = |()| OpenOptions::new().append(true).create(true).open(path);
        match check_is_no_input(path).and_then(open) {
            Ok(file) => Ok(Self { path: path.to_owned(), file }),
            Err(cause) => Err(cannot_write(purpose, path, &cause)),
        }
    }

    fn add(&self, line: &str) -> io::Result<()> {
        // The run may have come to read the file since it was opened.
        check_is_no_input(&self.path)?;
        (&self.file).write_all(line.as_bytes())
    }

    /// Writes `line` to `appender`, and closes it if that fails.
    fn write(appender: &mut Option<Self>, purpose: &str, line: &str) -> Result {
        let Some(open) = appender else { return Ok(()) };
        let written = open.add(line).map_err(|cause| cannot_write(purpose, &open.path, &cause));
        written.inspect_err(|_| *appender = None)
    }
}

fn cannot_write(purpose: &str, path: &Path, cause: &io::Error) -> Error {
    Error::new(format!("cannot write the {purpose} {}: {cause}", path.display()))
}

#[derive(Default)]
pub struct Output {
    pub lines: VecDeque<(Tone, String)>,
    /// Keeps everything off the terminal.
    pub quiet: bool,
    /// Why some output was lost, which the exit status has to show.
    pub failure: Option<Error>,
    log: Option<Appender>,
    redirect: Option<Appender>,
}

impl Output {
    #[cfg(test)]
    pub fn quiet() -> Self {
        Self { quiet: true, ..Self::default() }
    }

    /// Adds everything from now on to the file at `path`, panics too.
    pub fn log_to(&mut self, path: &Path) -> Result {
        let log = Appender::open(path, "log")?;
        let copy = log.file.try_clone().map(|file| Appender { path: path.to_owned(), file });
        if copy.is_ok_and(|copy| LOG.set(copy).is_ok()) {
            let show = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                log_directly(&printable(&panic.to_string()));
                show(panic);
            }));
        }
        self.log = Some(log);
        Ok(())
    }

    /// Closes the log, and fails, if it has turned out to be a file that the run reads.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn check_log(&mut self) -> Result {
        Appender::write(&mut self.log, "log", "").inspect_err(|_| self.quiet = false)
    }

    /// Sends results, but not errors, to the file at `path`, or back to the screen.
    pub fn redirect(&mut self, path: Option<&Path>) -> Result {
        self.redirect = path.map(|path| Appender::open(path, "file")).transpose()?;
        Ok(())
    }

    /// Prints a result.
    pub fn say(&mut self, text: &str) {
        let line = printable(text) + "\n";
        self.add_to_log(&line);
        if self.redirect.is_some() {
            match Appender::write(&mut self.redirect, "file", &line) {
                Ok(()) => return,
                Err(error) => self.lose(error),
            }
        }
        self.show(Tone::Plain, text);
        if !self.quiet
            && let Err(error) = io::stdout().write_all(line.as_bytes())
        {
            self.lose(Error::output(error));
        }
    }

    pub fn refuse(&mut self, error: &Error) {
        if error.is_at_length() {
            self.complain_at_length("error", error.to_string().trim_start_matches("error: "));
        } else {
            self.complain("error", &error.to_string());
        }
    }

    /// Prints a problem: `kind` is `error` or `warning`.
    pub fn complain(&mut self, kind: &str, text: &str) {
        self.complain_at_length(kind, &printable_line(text));
    }

    /// As `complain`, for a text whose line breaks are its own, and not those of a file's name.
    pub fn complain_at_length(&mut self, kind: &str, text: &str) {
        let text = printable(text);
        let line = format!("{kind}: {text}\n");
        self.show(Tone::Error, &text);
        if !self.quiet {
            let _ = io::stderr().write_all(line.as_bytes());
        }
        self.add_to_log(&line);
    }

    /// Puts `text` on the screen only.
    pub fn show(&mut self, tone: Tone, text: &str) {
        #[cfg(target_arch = "wasm32")]
        crate::platform::tell_screen_reader(text);
        for line in printable(text).lines() {
            self.lines.push_back((tone, line.chars().take(LETTERS_KEPT).collect()));
            let answer = self.lines.iter().rev().position(|(tone, _)| *tone == Tone::Echo);
            let kept = answer.map_or(0, |lines| lines + 1).clamp(LINES_KEPT, LONGEST_ANSWER);
            self.lines.drain(..self.lines.len().saturating_sub(kept));
        }
    }

    fn add_to_log(&mut self, line: &str) {
        if let Err(error) = Appender::write(&mut self.log, "log", line) {
            // With the log gone, the terminal is the only place left to say so.
            self.quiet = false;
            self.lose(error);
        }
    }

    fn lose(&mut self, error: Error) {
        if !error.is_closed_pipe() {
            self.complain("error", &error.to_string());
        }
        self.failure = Some(error);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_screen_keeps_the_last_fifty_lines() {
        let mut output = Output::quiet();
        (1..=70).for_each(|number| output.say(&format!("line {number}")));
        assert_eq!((output.lines.len(), output.lines[0].1.as_str()), (50, "line 21"));
    }

    #[test]
    fn a_panic_reaches_the_log() {
        let log = tempfile::NamedTempFile::new().unwrap();
        Output::default().log_to(log.path()).unwrap();
        assert!(std::thread::spawn(|| panic!("on purpose")).join().is_err());
        assert!(std::fs::read_to_string(log.path()).unwrap().contains("on purpose"));
    }
}
