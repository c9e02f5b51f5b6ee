//! Makes a [`Run`] of what a program left behind: how it ended, and where.

use std::process::ExitStatus;

use kineograph::grouped;

use super::child::{MOST_SECONDS, Remains, Waited};
use super::compile::Built;
use super::entry::Entry;
use super::program::Program;
use super::protocol::{Gauge, MOST_CALLS, MOST_MEMORY_BYTES, Verdict};
use crate::program::recording::event::Event;
use crate::program::recording::{
    Ending, MOST_OUTPUT_BYTES, MOST_STEPS, MOST_TAPE_BYTES, Run, SourceLine, Tables, TapeReader,
    tags,
};

pub fn conclude(
    mut remains: Remains,
    title: String,
    program: &Program,
    entry: &Entry,
    built: &Built,
) -> Run {
    let output = text_of(&remains.output);
    let error_output = as_without_probes(&text_of(&remains.error_output), program, built);
    let verdict = Verdict::ALL.into_iter().find(|&it| it as usize == remains.gauge(Gauge::Verdict));
    let line_in = |function: Gauge, line: Gauge| {
        let function = built.functions.get(remains.gauge(function))?;
        let number = remains.gauge(line) as u32;
        (number > 0).then_some(SourceLine { source: function.source, number })
    };
    let mut stopped_at = line_in(Gauge::Function, Gauge::Line);
    let (ending, problem) = match (&remains.waited, verdict) {
        (Waited::Interrupted, _) => limit(Verdict::TooMuchOutput),
        (Waited::OutOfTime, _) => {
            (Ending::Cut, Some(format!("it was stopped after {MOST_SECONDS} seconds")))
        }
        (_, Some(Verdict::Panicked)) => {
            let (place, message) = panic_of(remains.panic.as_deref().unwrap_or_default(), program);
            if remains.panic.is_some() {
                stopped_at = place.or(line_in(Gauge::FunctionAtPanic, Gauge::LineAtPanic));
                remains.tape.truncate(remains.gauge(Gauge::TapeLengthAtPanic));
            }
            let is_expected = matches!(entry, Entry::Test(test) if test.should_panic);
            let words =
                if is_expected { "it panicked, as the test expects" } else { "it panicked" };
            (Ending::Panicked, Some(with_cause(words, &without_local_paths(message, program))))
        }
        (Waited::Ended(status), Some(Verdict::Returned)) => returned(*status, entry, &error_output),
        (_, Some(verdict)) => limit(verdict),
        (Waited::Ended(status), None) => cut_short(*status, &error_output),
    };

    // What is printed as the program ends belongs to its last step.
    let last_step = remains.gauge(Gauge::LatestStep);
    let is_in_last_step = stopped_at.is_none() && (1..remains.tape.len()).contains(&last_step);
    let position = if is_in_last_step { last_step } else { remains.tape.len() };
    let totals = [vec![tags::OUTPUT], number(output.len()), number(error_output.len())].concat();
    remains.tape.splice(position..position, totals);
    let result = remains.result.as_deref().and_then(result_in);
    Run { title, tape: remains.tape, output, error_output, result, ending, problem, stopped_at }
}

/// Each byte that is not UTF-8 becomes one `?`, so that the tape's counts of bytes stay right.
fn text_of(bytes: &[u8]) -> String {
    bytes
        .utf8_chunks()
        .map(|chunk| chunk.valid().to_owned() + &"?".repeat(chunk.invalid().len()))
        .collect()
}

fn number(mut number: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
    bytes
}

fn result_in(tape: &[u8]) -> Option<String> {
    let (mut reader, mut tables) = (TapeReader::new(tape, 0), Tables::default());
    loop {
        match reader.event(&tables).ok()? {
            Event::Result(value) => return Some(value.brief(MOST_OUTPUT_BYTES / 4)),
            definition => tables.define(&definition, reader.position),
        }
    }
}

fn with_cause(words: &str, cause: &str) -> String {
    if cause.is_empty() { words.to_owned() } else { format!("{words}: {cause}") }
}

/// The line of a panic, if it is one of the program's, and its message.
fn panic_of<'a>(note: &'a str, program: &Program) -> (Option<SourceLine>, &'a str) {
    let mut parts = note.splitn(3, '\n');
    let (file, line) = (parts.next(), parts.next().and_then(|line| line.parse().ok()));
    let source = program.sources.iter().position(|source| Some(source.name.as_str()) == file);
    let place = source.zip(line).map(|(source, number)| SourceLine { source, number });
    let is_shown =
        |it: &SourceLine| it.number as usize <= program.sources[it.source].text.lines().count();
    (place.filter(is_shown), parts.next().unwrap_or_default())
}

fn returned(status: ExitStatus, entry: &Entry, error_output: &str) -> (Ending, Option<String>) {
    let error = error_output.lines().last().and_then(|line| line.strip_prefix("Error: "));
    match (status.code(), error) {
        (Some(0), _) if matches!(entry, Entry::Test(test) if test.should_panic) => {
            (Ending::Exited, Some("the test fails: it should have panicked".into()))
        }
        (Some(0), _) => (Ending::Returned, None),
        (Some(_), Some(error)) => (Ending::Exited, Some(with_cause("it returned an error", error))),
        _ => cut_short(status, error_output),
    }
}

fn limit(verdict: Verdict) -> (Ending, Option<String>) {
    let cause = match verdict {
        Verdict::TooManyCalls => {
            let calls = grouped(MOST_CALLS as u64);
            return (
                Ending::Crashed,
                Some(format!("its stack overflowed, with {calls} calls under way")),
            );
        }
        Verdict::TooManySteps => format!("after {} steps", grouped(u64::from(MOST_STEPS))),
        Verdict::TooLongATape => {
            format!("when its recording reached {} MiB", MOST_TAPE_BYTES >> 20)
        }
        Verdict::TooMuchOutput => format!("after {} MiB of output", MOST_OUTPUT_BYTES >> 20),
        Verdict::TooMuchMemory => {
            format!("when it asked for over {} GiB of memory", MOST_MEMORY_BYTES >> 30)
        }
        _ => "when its variables held too many values to record".to_owned(),
    };
    (Ending::Cut, Some(format!("it was stopped {cause}")))
}

/// For a program that ended without coming back from `main`.
fn cut_short(status: ExitStatus, error_output: &str) -> (Ending, Option<String>) {
    let last_words = error_output.lines().rev().take(3).collect::<Vec<_>>().join(" ");
    // Windows gives a crash as a status with its highest bit set.
    let problem = match status.code() {
        Some(code @ -255..) => {
            return (Ending::Exited, Some(format!("it exited with status {code}")));
        }
        _ if last_words.contains("overflowed its stack") => "its stack overflowed".to_owned(),
        _ if last_words.contains("memory allocation of") => "it ran out of memory".to_owned(),
        _ if status.to_string().contains("SIGABRT") => "it aborted".to_owned(),
        _ => format!("it crashed ({status})"),
    };
    (Ending::Crashed, Some(problem))
}

/// A panic and `dbg!` name a column, which probes have moved.
fn as_without_probes(text: &str, program: &Program, built: &Built) -> String {
    let mut text = without_local_paths(text, program);
    for (source, copy) in program.sources.iter().zip(&built.copies) {
        let prefix = format!("{}:", source.name);
        let line_starts: Vec<_> =
            [0].into_iter().chain(copy.text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        let restore = |rest: &str| {
            let (line, rest) = rest.split_once(':')?;
            let (column, rest) =
                rest.split_at(rest.find(|it: char| !it.is_ascii_digit()).unwrap_or(rest.len()));
            let start = *line_starts.get(line.parse::<usize>().ok()?.checked_sub(1)?)?;
            let (within, _) = copy.text[start..]
                .char_indices()
                .nth(column.parse::<usize>().ok()?.checked_sub(1)?)?;
            let before = source.code.get(..copy.original_offset(start + within))?;
            Some(format!("{line}:{}{rest}", before.rsplit('\n').next()?.chars().count() + 1))
        };
        let mut pieces = text.split(&prefix);
        let first = pieces.next().unwrap_or_default().to_owned();
        text = pieces.fold(first, |all, rest| {
            all + &prefix + &restore(rest).unwrap_or_else(|| rest.to_owned())
        });
    }
    text
}

fn without_local_paths(text: &str, program: &Program) -> String {
    /// Where `rustup` puts std's source, which a panic inside std then names.
    const LIBRARY: &str = "/lib/rustlib/src/rust/";
    let line_without = |line: &str| match line
        .split_once(" panicked at ")
        .zip(line.replace('\\', "/").split_once(LIBRARY))
    {
        Some(((thread, _), (_, file))) => format!("{thread} panicked at {file}"),
        None => line.to_owned(),
    };
    let text: String = text.split_inclusive('\n').map(line_without).collect();
    match program.root().path.parent().filter(|folder| folder.parent().is_some()) {
        Some(folder) => {
            text.replace(&format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR), "")
        }
        None => text,
    }
}
