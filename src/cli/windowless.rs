//! Runs a scene with no window: to a report, to an export, or by commands on standard input.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use super::arguments::Arguments;
use crate::app::App;
use crate::platform::StatusLine;
use crate::{Error, Result};

const LONGEST_COMMAND: u64 = 1 << 20;

pub fn is_wanted(arguments: &Arguments) -> bool {
    arguments.has("report")
        || arguments.has("no-window")
        || arguments.has("export")
        || arguments.has("record")
}

pub fn run(app: &mut App, arguments: &Arguments) -> Result {
    settle(app)?;
    if arguments.has("no-window") {
        obey_standard_input(app)?;
    }
    if let Some(path) = arguments.path("record") {
        app.record(&path)?;
    }
    if let Some(path) = arguments.path("export") {
        app.export(&path, app.player.timeline.step())?;
        settle(app)?;
    }
    if arguments.has("report") {
        // The report was asked for by name, so neither --quiet nor a redirect hides it.
        app.output.quiet = false;
        app.output.redirect(None)?;
        app.output.say(&app.player.report());
    }
    Ok(())
}

/// Finishes long work, with its progress on a terminal.
pub fn settle(app: &mut App) -> Result {
    let mut status = (!app.output.quiet).then(StatusLine::start);
    app.settle(|progress| {
        if let Some(status) = &mut status {
            status.show(|| progress);
        }
    })
}

fn obey_standard_input(app: &mut App) -> Result {
    let interactive = io::stdin().is_terminal();
    let unreadable = |cause| Error::new(format!("cannot read standard input: {cause}"));
    let mut line = Vec::new();
    for number in 1u64.. {
        if app.quit || app.output.failure.as_ref().is_some_and(Error::is_closed_pipe) {
            break;
        }
        if interactive {
            let _ = write!(io::stderr(), "> ");
        }
        line.clear();
        let mut input = io::stdin().lock().take(LONGEST_COMMAND + 1);
        match input.read_until(b'\n', &mut line).map_err(unreadable)? as u64 {
            0 => break,
            1..=LONGEST_COMMAND => drop(input),
            _ => return Err(Error::new(format!("standard input, line {number}: over 1 MiB long"))),
        }
        let text = String::from_utf8_lossy(&line);
        let text = text.trim_start_matches('\u{FEFF}').trim_end_matches(['\r', '\n']);
        if let Err(error) = app.command(text).and_then(|()| settle(app)) {
            app.output.refuse(&error);
        }
    }
    Ok(())
}
