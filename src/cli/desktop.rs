//! From the command line to a window, a report, an export or a tool.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::process::ExitCode;
use std::time::Duration;

use clap::{Arg, ArgMatches, Command, FromArgMatches, Subcommand};
use clap_complete::Shell;
use indicatif::{ProgressBar, ProgressStyle};

use super::arguments::{Shared, scene_command};
use super::tools::Tool;
use crate::app::{App, Gallery, Output, last_words};
use crate::error::printable;
use crate::export::Format;
use crate::platform::Deadline;
use crate::scene::Listing;
use crate::{Error, Result, window};

const LONGEST_COMMAND: u64 = 1 << 20;

const EXAMPLES: &str = "Examples:
  kineograph                                   open the gallery
  kineograph sudoku --puzzle my.txt            watch your own puzzle being solved
  kineograph sudoku --puzzle x-wing --method logic
  kineograph taichi --bare --export taichi.gif
  kineograph star_field --step 60000 --report
  kineograph solve puzzles.txt
  kineograph completions bash > ~/.local/share/bash-completion/completions/kineograph";

pub fn run_one(listing: &Listing) -> ExitCode {
    let matches = parse(scene_command(listing));
    finish(run_scene(listing, &[], &matches))
}

pub fn run_many(listings: &[Listing]) -> ExitCode {
    let gallery = Listing::of::<Gallery>();
    let program = || program(listings, &gallery);
    let matches = parse(program());
    finish(match matches.subcommand() {
        None => run_scene(&gallery, listings, &matches),
        Some(("list", _)) => {
            let line = |listing: &Listing| format!("{:<17} {}\n", listing.name, listing.watch);
            print(listings.iter().map(line).collect::<String>().as_bytes())
        }
        Some(("completions", options)) => {
            let mut script = Vec::new();
            if let Some(&shell) = options.get_one::<Shell>("shell") {
                clap_complete::generate(shell, &mut program(), "kineograph", &mut script);
            }
            print(&script)
        }
        Some((name, options)) => match listings.iter().chain([&gallery]).find(|l| l.name == name) {
            Some(listing) => run_scene(listing, listings, options),
            None => Tool::from_arg_matches(&matches).map_err(Error::usage).and_then(Tool::run),
        },
    })
}

fn program(listings: &[Listing], gallery: &Listing) -> Command {
    let scene = |listing: &Listing| {
        let name = listing.name;
        scene_command(listing).after_help(format!(
            "Examples:\n  kineograph {name}\n  kineograph {name} --export {name}.gif\n  \
             kineograph {name} --step 100 --report"
        ))
    };
    let shell = Arg::new("shell").required(true).value_parser(clap::value_parser!(Shell));
    let root = scene_command(gallery)
        .name("kineograph")
        .version(env!("CARGO_PKG_VERSION"))
        .mut_args(|arg| arg.hide(true))
        .next_help_heading(None)
        .args_conflicts_with_subcommands(true)
        .subcommands(listings.iter().map(scene))
        .subcommand(scene(gallery).about("Choose a scene from live thumbnails (the default)"))
        .subcommand(Command::new("list").about("Print the scenes, one a line"));
    Tool::augment_subcommands(root)
        .subcommand(Command::new("completions").about("Print a shell's completions").arg(shell))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help(EXAMPLES)
}

/// Ends the program on wrong usage, with the user's words made safe for a terminal.
fn parse(command: Command) -> ArgMatches {
    command.try_get_matches().unwrap_or_else(|error| {
        let tricky = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
        if error.use_stderr() && tricky.into_iter().any(|word| printable(&word) != word) {
            let _ = write!(io::stderr(), "{}", printable(&error.to_string()));
            std::process::exit(error.exit_code());
        }
        error.exit()
    })
}

fn print(bytes: &[u8]) -> Result<ExitCode> {
    io::stdout().write_all(bytes).map(|()| ExitCode::SUCCESS).map_err(Error::output)
}

fn finish(result: Result<ExitCode>) -> ExitCode {
    result.unwrap_or_else(|error| {
        if !error.is_closed_pipe() {
            last_words(&error.to_string());
        }
        error.status().into()
    })
}

/// An error that comes once the log is open goes through the console, and ends as a status.
fn run_scene(listing: &Listing, listings: &[Listing], matches: &ArgMatches) -> Result<ExitCode> {
    let shared = Shared::of(matches)?;
    let mut output = shared.output()?;
    let fail = |output: &mut Output, error: Error| {
        output.complain("error", &error.to_string());
        Ok(error.status().into())
    };
    let format = shared.export.as_deref().map(Format::of).transpose();
    let parts = format
        .and(shared.settings())
        .and_then(|settings| Ok((Shared::scene(listing, listings, matches)?, settings)));
    let mut app = match parts {
        Ok((player, settings)) => App::new(player, listings, settings, output),
        Err(error) => return fail(&mut output, error),
    };
    let windowless = shared.report || shared.export.is_some() || shared.no_window;
    let mut result = shared.prepare(&mut app, settle);
    if windowless || app.quit {
        result = result.and_then(|()| run_windowless(&mut app, &shared));
    } else if result.is_ok() {
        window::run(app);
        return Ok(ExitCode::SUCCESS);
    }
    match result {
        Ok(()) => Ok(app.output.failure.map_or(0, |failure| failure.status()).into()),
        Err(error) => fail(&mut app.output, error),
    }
}

fn run_windowless(app: &mut App, shared: &Shared) -> Result {
    settle(app)?;
    if shared.no_window {
        obey_standard_input(app)?;
    }
    if let Some(path) = &shared.export {
        app.export(path, app.player.timeline.step())?;
        settle(app)?;
    }
    if shared.report {
        // The report was asked for by name, so neither --quiet nor a redirect hides it.
        app.output.quiet = false;
        app.output.redirect(None)?;
        app.output.say(&app.player.report());
    }
    Ok(())
}

/// Finishes long work, with its progress on a terminal.
fn settle(app: &mut App) -> Result {
    let (patience, shown) = (Deadline::after(0.3), !app.output.quiet);
    let mut spinner = None;
    let result = app.settle(|progress| {
        if shown && patience.passed() {
            spinner.get_or_insert_with(new_spinner).set_message(progress);
        }
    });
    spinner.inspect(ProgressBar::finish_and_clear);
    result
}

fn new_spinner() -> ProgressBar {
    let spinner = ProgressBar::new_spinner().with_style(ProgressStyle::default_spinner());
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner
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
            app.output.complain("error", &error.to_string());
        }
    }
    Ok(())
}
