//! From the command line to a window, a report or an export.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{ArgMatches, Command};

use super::arguments::Arguments;
use super::command_line::{arguments, scene_command};
use super::{publishing, shown_sources, windowless};
use crate::app::{App, Catalog, Output, last_words};
use crate::error::{printable, printable_line};
use crate::export::Format;
use crate::platform::{check_standard_streams, name_of};
use crate::player::Player;
use crate::scene::Listing;
use crate::{Error, Result, window};

pub fn run_one(listing: &Listing) -> ExitCode {
    if shown_sources::is_asking_for_sources() {
        return finish(shown_sources::tell_sources(&[*listing]));
    }
    if let Some(result) = publishing::serve(&[*listing]) {
        return finish(result);
    }
    let matches = parse(scene_command(listing));
    finish(run_scene(listing, &Catalog::default(), &matches))
}

/// Ends the program on wrong usage, with the user's words made safe for a terminal.
pub fn parse(command: Command) -> ArgMatches {
    let words: Vec<_> = std::env::args_os().map(name_of).collect();
    command.try_get_matches_from(&words).unwrap_or_else(|error| {
        let mut tricky = words.iter().filter(|&word| printable_line(word) != *word).peekable();
        if !error.use_stderr() || tricky.peek().is_none() {
            error.exit();
        }
        let message =
            tricky.fold(error.to_string(), |text, word| text.replace(word, &printable_line(word)));
        let _ = write!(io::stderr(), "{}", printable(&message));
        std::process::exit(error.exit_code());
    })
}

pub fn finish(result: Result<ExitCode>) -> ExitCode {
    result.unwrap_or_else(|error| {
        if !error.is_closed_pipe() {
            last_words(&error.to_string());
        }
        error.status().into()
    })
}

pub fn run_scene(listing: &Listing, catalog: &Catalog, matches: &ArgMatches) -> Result<ExitCode> {
    run_player(catalog, arguments(matches, Some(listing)), |arguments| {
        arguments.player(listing, catalog)
    })
}

/// An error that comes once the log is open goes through the console, and ends as a status.
pub fn run_player(
    catalog: &Catalog,
    arguments: Arguments,
    make_player: impl Fn(&Arguments) -> Result<Player>,
) -> Result<ExitCode> {
    let mut output = arguments.output()?;
    let fail = |output: &mut Output, error: Error| {
        output.refuse(&error);
        Ok(error.status().into())
    };
    let open = || {
        check_standard_streams().map_err(Error::new)?;
        // This comes first, so that no error is logged to a file that the scene reads.
        let player = make_player(&arguments)?;
        // A name that cannot be exported to is refused before any long seek.
        if let Some(path) = arguments.path("export") {
            Format::of(&path)?;
        }
        Ok((arguments.settings()?, player))
    };
    let mut app = match open() {
        Ok((settings, player)) => App::new(player, catalog.clone(), settings, output),
        Err(error) => return fail(&mut output, error),
    };
    if let Some(ignored) = arguments.ignored_by_export() {
        app.warn(&ignored);
    }
    let prepared = arguments.prepare(&mut app, windowless::settle);
    if let Err(error) = prepared.and_then(|()| app.output.check_log()) {
        return fail(&mut app.output, error);
    }
    if !windowless::is_wanted(&arguments) && !app.quit {
        window::run(app);
        return Ok(ExitCode::SUCCESS);
    }
    match windowless::run(&mut app, &arguments) {
        Ok(()) => Ok(app.output.failure.map_or(0, |failure| failure.status()).into()),
        Err(error) => fail(&mut app.output, error),
    }
}
