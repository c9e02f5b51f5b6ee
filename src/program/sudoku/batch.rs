//! Runs one job per item on every core, and prints the results in the items' order.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::Instant;

use clap::{Arg, ArgMatches, value_parser};
use kineograph::internals::sudoku::{Puzzle, Source};
use kineograph::internals::{StatusLine, option, printable_line};
use kineograph::{Error, Result, grouped};

use super::in_order::in_order;

/// The `--threads` option, and the runner that it sets up.
#[derive(Clone, Copy, Debug, Default)]
pub struct Batch {
    threads: Option<u16>,
}

impl Batch {
    pub fn argument() -> Arg {
        option("threads", "N", "How many threads work at once [default: one for each core]")
            .value_parser(value_parser!(u16).range(1..=1024))
    }

    pub fn of(matches: &ArgMatches) -> Self {
        Self { threads: matches.get_one("threads").copied() }
    }

    /// Prints what `job` appends for each item. `total` is for the count on the terminal.
    /// The status is a failure if `job` ever returns false.
    pub fn run<T>(
        self,
        mut items: impl Iterator<Item = T> + Send,
        total: Option<u64>,
        job: impl Fn(T, &mut Vec<u8>) -> bool + Sync,
    ) -> Result<ExitCode> {
        self.run_chunks(|chunk, most| chunk.extend(items.by_ref().take(most)), total, job)
    }

    /// As [`Self::run`], for the puzzles of `source`, each answered as soon as it has arrived.
    /// An unreadable one gets a line that starts with `invalid`, and an error at the end.
    pub fn run_puzzles(
        self,
        source: Source,
        job: impl Fn(&Puzzle, &mut Vec<u8>) -> bool + Sync,
    ) -> Result<ExitCode> {
        self.run_puzzles_apart(source, "", job)
    }

    /// As [`Self::run_puzzles`], with `gap` between two results.
    pub fn run_puzzles_apart(
        self,
        mut source: Source,
        gap: &str,
        job: impl Fn(&Puzzle, &mut Vec<u8>) -> bool + Sync,
    ) -> Result<ExitCode> {
        let origin = source.origin().clone();
        let (mut unreadable, mut worst) = (0u64, None);
        let (mut entries, mut started) = (Vec::new(), false);
        let fill = |chunk: &mut Vec<_>, most| {
            source.read_some(&mut entries, most);
            for error in entries.iter().filter_map(|entry| entry.as_ref().err()) {
                unreadable += 1;
                if worst.is_none() || error.is_fatal() {
                    worst = Some(error.clone());
                }
            }
            chunk.extend(
                entries.drain(..).map(|entry| (std::mem::replace(&mut started, true), entry)),
            );
        };
        let status = self.run_chunks(fill, None, |(follows, entry), text| {
            if follows && !gap.is_empty() {
                text.extend(gap.bytes());
            }
            match &entry {
                Ok(puzzle) => job(puzzle, text),
                Err(error) => {
                    text.extend(
                        format!("invalid: {}\n", printable_line(&error.to_string())).bytes(),
                    );
                    false
                }
            }
        })?;
        match worst.map(|error| origin.locate(&error)) {
            None => Ok(status),
            Some(error) if unreadable == 1 => Err(error),
            Some(error) => Err(Error::new(format!("{error} ({unreadable} unreadable in all)"))),
        }
    }

    fn run_chunks<T>(
        self,
        fill: impl FnMut(&mut Vec<T>, usize) + Send,
        total: Option<u64>,
        job: impl Fn(T, &mut Vec<u8>) -> bool + Sync,
    ) -> Result<ExitCode> {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let threads = self.threads.map_or_else(cores, usize::from);
        let mut progress = Progress::new(total);
        let all_well = in_order(threads, fill, job, |text, items| progress.print(text, items));
        Ok(if all_well.map_err(Error::output)? { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

/// A count of finished items, on the terminal.
struct Progress {
    line: StatusLine,
    start: Instant,
    done: u64,
    total: Option<u64>,
    /// Whether the results scroll by on the same terminal.
    shares_screen: bool,
}

impl Progress {
    fn new(total: Option<u64>) -> Self {
        let shares_screen = io::stdout().is_terminal();
        Self { line: StatusLine::start(), start: Instant::now(), done: 0, total, shares_screen }
    }

    /// Prints the `text` of so many more `items`.
    fn print(&mut self, text: &[u8], items: usize) -> io::Result<()> {
        if self.shares_screen {
            self.line.wipe();
        }
        let mut output = io::stdout().lock();
        output.write_all(text).and_then(|()| output.flush())?;

        self.done += items as u64;
        let (done, seconds) = (self.done, self.start.elapsed().as_secs_f64());
        match self.total {
            Some(total) => self.line.show(|| {
                let left = seconds / done as f64 * total.saturating_sub(done) as f64;
                format!("{} of {} puzzles, {left:.0} s left", grouped(done), grouped(total))
            }),
            // The user may be typing the next puzzle.
            None if self.shares_screen => {}
            None => self.line.show(|| format!("{} puzzles in {seconds:.0} s", grouped(done))),
        }
        Ok(())
    }
}
