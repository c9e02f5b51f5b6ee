//! A program with a subcommand for each scene and each tool.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Arg, ArgMatches, Command};
use clap_complete::Shell;

use super::arguments::{lesson_command, scene_command};
use super::host::{finish, parse, run_player, run_scene};
use super::shown_sources;
use crate::app::{Catalog, Gallery};
use crate::platform::check_standard_streams;
use crate::scene::Listing;
use crate::{Error, Result};

const LESSON_EXAMPLES: &str = "Examples:
  kineograph lesson
  kineograph lesson backtracking --page 3
  kineograph lesson my-lesson.md";

/// A subcommand that prints results and opens no window.
#[derive(Clone, Copy)]
pub struct Tool {
    /// Describes its command line.
    pub command: fn() -> Command,
    /// Does its work.
    pub run: fn(&ArgMatches) -> Result<ExitCode>,
}

/// Runs a program with a gallery, and a subcommand for each scene and tool. `examples` ends its help.
pub fn run_many(
    listings: &[Listing],
    lessons: &[(&str, &str)],
    tools: &[Tool],
    examples: &'static str,
) -> ExitCode {
    if shown_sources::is_asking_for_sources() {
        return finish(shown_sources::tell_sources(listings));
    }
    // A tool has no use for the lessons, so they are read only when they are needed.
    let catalog = || Catalog::new(listings, lessons);
    let gallery = Listing::of::<Gallery>();
    let program = || program(listings, &gallery, tools).after_help(examples);
    let matches = parse(program());
    let Some((name, matches)) = matches.subcommand() else {
        return finish(run_scene(&gallery, &catalog(), &matches));
    };
    let scene = listings.iter().chain([&gallery]).find(|listing| listing.name == name);
    finish(if let Some(listing) = scene {
        run_scene(listing, &catalog(), matches)
    } else if let Some(tool) = tools.iter().find(|tool| (tool.command)().get_name() == name) {
        check_standard_streams().map_err(Error::new).and_then(|()| (tool.run)(matches))
    } else if name == "lesson" {
        run_lesson(&catalog(), matches)
    } else if name == "list" {
        let line = |listing: &Listing| format!("{:<17} {}\n", listing.name, listing.watch);
        // One that runs the user's file has nothing to show by itself.
        let scenes = listings.iter().filter(|listing| !listing.runs_code);
        print(scenes.map(line).collect::<String>().as_bytes())
    } else {
        print_completions(program(), matches)
    })
}

fn program(listings: &[Listing], gallery: &Listing, tools: &[Tool]) -> Command {
    let scene = |listing: &Listing| {
        let name = listing.name;
        scene_command(listing).after_help(format!(
            "Examples:\n  kineograph {name}\n  kineograph {name} --export {name}.gif\n  \
             kineograph {name} --step 100 --report"
        ))
    };
    let shell = Arg::new("shell").required(true).value_parser(clap::value_parser!(Shell));
    let mut others = vec![
        scene(gallery).about("Choose a scene from live thumbnails (the default)"),
        Command::new("list").about("Print the scenes, one a line"),
        lesson_command().after_help(LESSON_EXAMPLES),
    ];
    others.extend(tools.iter().map(|tool| (tool.command)()));
    others.push(Command::new("completions").about("Print a shell's completions").arg(shell));
    // A scene hides a tool of its name, so that a new tool breaks nobody's gallery.
    others.retain(|other| listings.iter().all(|listing| listing.name != other.get_name()));

    scene_command(gallery)
        .name("kineograph")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .mut_args(|arg| arg.hide(true))
        .next_help_heading(None)
        .args_conflicts_with_subcommands(true)
        .subcommands(listings.iter().map(scene))
        .subcommands(others)
}

fn print_completions(mut program: Command, matches: &ArgMatches) -> Result<ExitCode> {
    let mut script = Vec::new();
    if let Some(&shell) = matches.get_one::<Shell>("shell") {
        clap_complete::generate(shell, &mut program, "kineograph", &mut script);
    }
    print(&script)
}

fn run_lesson(catalog: &Catalog, matches: &ArgMatches) -> Result<ExitCode> {
    if let Some(name) = matches.get_one::<String>("lesson") {
        return run_player(catalog, matches, |arguments| arguments.lesson(name, catalog));
    }
    if matches.args_present() {
        return Err(Error::usage("name a lesson; `kineograph lesson` alone lists them"));
    }
    let lines = catalog.lessons.iter().map(|it| format!("{:<17} {}\n", it.name, it.title));
    print(lines.collect::<String>().as_bytes())
}

fn print(bytes: &[u8]) -> Result<ExitCode> {
    io::stdout().write_all(bytes).map(|()| ExitCode::SUCCESS).map_err(Error::output)
}
