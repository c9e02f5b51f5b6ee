//! A program with a subcommand for each scene and each tool.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{ArgMatches, Command};
#[cfg(feature = "tools")]
use clap_complete::Shell;

use super::command_line::scene_command;
use super::host::{finish, parse, run_scene};
use super::{lessons, publishing, shown_sources};
use crate::app::{Catalog, Gallery};
use crate::platform::{check_standard_streams, name_of};
use crate::scene::{Listing, Scene};
use crate::{Error, Result};

/// A subcommand that prints results and opens no window.
#[derive(Clone, Copy)]
pub struct Tool {
    /// Describes its command line.
    pub command: fn() -> Command,
    /// Does its work.
    pub run: fn(&ArgMatches) -> Result<ExitCode>,
}

/// Runs a program with a gallery, and a subcommand for each scene and tool. `examples` ends its help.
/// `title` is for a program that is not ours.
pub fn run_many(
    title: Option<&'static str>,
    listings: &[Listing],
    lessons: &[(&str, &str)],
    tools: &[Tool],
    examples: &'static str,
) -> ExitCode {
    if shown_sources::is_asking_for_sources() {
        return finish(shown_sources::tell_sources(listings));
    }
    if let Err(clash) = check_names(listings) {
        return finish(Err(clash));
    }
    if let Some(result) = publishing::serve(listings) {
        return finish(result);
    }
    // A tool has no use for the lessons, so they are read only when they are needed.
    let catalog = || Catalog { title, ..Catalog::new(listings, lessons) };
    let gallery = Listing::of::<Gallery>();
    let program = || program(title, listings, &gallery, tools).after_help(examples);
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
        lessons::run(catalog(), matches)
    } else {
        #[cfg(feature = "tools")]
        if name == "completions" {
            return finish(print_completions(program(), matches));
        }
        let line = |listing: &Listing| format!("{:<17} {}\n", listing.name, listing.watch);
        // One that runs the user's file has nothing to show by itself.
        let scenes = listings.iter().filter(|listing| !listing.runs_code);
        print(scenes.map(line).collect::<String>().as_bytes())
    })
}

fn check_names(listings: &[Listing]) -> Result {
    let mut names = BTreeSet::from([Gallery::NAME]);
    match listings.iter().find(|listing| !names.insert(listing.name)) {
        Some(Listing { name, .. }) => {
            Err(Error::new(format!("two scenes are called '{name}'; give one another NAME")))
        }
        None => Ok(()),
    }
}

fn program(
    title: Option<&str>,
    listings: &[Listing],
    gallery: &Listing,
    tools: &[Tool],
) -> Command {
    let program = if title.is_some() { own_name() } else { "kineograph".into() };
    let scene = |listing: &Listing| {
        let name = listing.name;
        scene_command(listing).after_help(format!(
            "Examples:\n  {program} {name}\n  {program} {name} --export {name}.gif\n  \
             {program} {name} --step 100 --report"
        ))
    };
    let mut others = vec![
        scene(gallery).about("Choose a scene from live thumbnails (the default)"),
        Command::new("list").about("Print the scenes, one a line"),
        lessons::command(&program),
    ];
    others.extend(tools.iter().map(|tool| (tool.command)()));
    #[cfg(feature = "tools")]
    if title.is_none() {
        let shell = clap::Arg::new("shell").required(true).value_parser(clap::value_parser!(Shell));
        others.push(Command::new("completions").about("Print a shell's completions").arg(shell));
    }
    // A scene hides a tool of its name, so that a new tool breaks nobody's gallery.
    others.retain(|other| listings.iter().all(|listing| listing.name != other.get_name()));

    let command = scene_command(gallery).name(&program);
    let command = match title {
        Some(title) => command.about(title.to_owned()),
        None => command.version(env!("CARGO_PKG_VERSION")).about(env!("CARGO_PKG_DESCRIPTION")),
    };
    command
        .mut_args(|arg| arg.hide(true))
        .next_help_heading(None)
        .args_conflicts_with_subcommands(true)
        .subcommands(listings.iter().map(scene))
        .subcommands(others)
}

fn own_name() -> String {
    let program = std::env::args_os().next().unwrap_or_default();
    name_of(Path::new(&program).file_stem().unwrap_or_default())
}

#[cfg(feature = "tools")]
fn print_completions(mut program: Command, matches: &ArgMatches) -> Result<ExitCode> {
    let mut script = Vec::new();
    if let Some(&shell) = matches.get_one::<Shell>("shell") {
        clap_complete::generate(shell, &mut program, "kineograph", &mut script);
    }
    print(&script)
}

pub fn print(bytes: &[u8]) -> Result<ExitCode> {
    io::stdout().write_all(bytes).map(|()| ExitCode::SUCCESS).map_err(Error::output)
}
