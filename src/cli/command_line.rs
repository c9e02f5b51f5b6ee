//! The command line of a scene and of a lesson, with their help.

use clap::{Arg, ArgAction, ArgMatches, Command};

use super::arguments::Arguments;
use super::shared_options::{DO, OF_EVERY_SCENE, PAGE, Shared};
use crate::scene::flag::Position;
use crate::scene::{Flag, Listing};

/// The option `--name VALUE`.
pub fn option(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help)
}

/// The option `--name`, which takes no value.
pub fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).help(help).action(ArgAction::SetTrue)
}

fn shared_option(&Shared { name, value, help }: &Shared) -> Arg {
    let Some((value, check)) = value else { return switch(name, help) };
    option(name, value, help)
        .value_parser(move |text: &str| check(text).map(|()| text.to_owned()))
        .allow_negative_numbers(true)
        .action(if name == DO { ArgAction::Append } else { ArgAction::Set })
}

/// It writes a file, so it is no option of the scene's, which a lesson could give.
fn record_option() -> Arg {
    let recording = |name: &str| match name.strip_suffix(".kineo") {
        Some(stem) if !stem.is_empty() => Ok(name.to_owned()),
        _ => Err("a recording's name ends in .kineo"),
    };
    option("record", "FILE.kineo", "Write the recording, and open no window")
        .value_parser(recording)
}

/// Keeps a scene's own option apart from a shared one of the same name.
fn own_id(flag: &Flag) -> String {
    format!("own {}", flag.name)
}

fn own_option(flag: &Flag) -> Arg {
    let arg = Arg::new(own_id(flag)).long(flag.name).help(flag.full_help());
    let arg = arg.hide(flag.position != Position::Named);
    match flag.shape() {
        Some(value) if flag.joiner.is_some() => {
            arg.value_name(value).allow_hyphen_values(true).action(ArgAction::Append)
        }
        Some(value) => arg.value_name(value).allow_hyphen_values(true),
        None => arg.action(ArgAction::Set).num_args(0).default_missing_value(""),
    }
}

fn unnamed_id(flag: &Flag) -> String {
    format!("unnamed {}", flag.name)
}

/// The option's value without its name before it, if it may be given so.
fn unnamed_option(flag: &Flag) -> Option<Arg> {
    let arg = Arg::new(unnamed_id(flag)).value_name(flag.shape()?).help(flag.help);
    match flag.position {
        Position::Named => None,
        Position::First => Some(arg.conflicts_with(own_id(flag))),
        Position::AfterDashes => Some(arg.conflicts_with(own_id(flag)).num_args(0..).last(true)),
    }
}

/// The command line of one scene. Its own options hide shared ones of the same name.
pub fn scene_command(listing: &Listing) -> Command {
    let shared = OF_EVERY_SCENE.iter().filter(|shared| !listing.has_option(shared.name));
    let command = Command::new(listing.name)
        .about(format!("{}. {}", listing.title, listing.watch))
        .args_override_self(true)
        .args(listing.options.iter().filter_map(unnamed_option))
        .args(listing.options.iter().map(own_option))
        .args(listing.runs_code.then(record_option))
        .next_help_heading("Options of every scene")
        .args(shared.map(shared_option));
    if listing.has_option("help") {
        let short_help = Arg::new("help").short('h').help("Print help").action(ArgAction::Help);
        return command.disable_help_flag(true).arg(short_help);
    }
    command
}

/// The command line of a lesson.
pub fn lesson_command() -> Command {
    let name = Arg::new("lesson").value_name("NAME|FILE").help("Without one, list the lessons");
    Command::new("lesson")
        .about("Open a lesson: pages of words, each beside a live scene")
        .args_override_self(true)
        .arg(name)
        .arg(shared_option(&PAGE))
        .next_help_heading("Options of every scene")
        .args(OF_EVERY_SCENE.iter().map(shared_option))
}

/// What `matches` holds, of one of those two commands. A lesson has no `listing`.
pub fn arguments(matches: &ArgMatches, listing: Option<&Listing>) -> Arguments {
    let all = |id: &str| -> Vec<String> {
        matches.try_get_many(id).ok().flatten().into_iter().flatten().cloned().collect()
    };
    let mut arguments = Arguments::default();
    for name in OF_EVERY_SCENE.iter().map(|shared| shared.name).chain([PAGE.name, "record"]) {
        let is_on = matches.try_get_one(name).ok().flatten() == Some(&true);
        let values = if is_on { vec![String::new()] } else { all(name) };
        arguments.shared.extend(values.into_iter().map(|value| (name, value)));
    }
    for flag in listing.iter().flat_map(|listing| listing.options) {
        let mut values = all(&unnamed_id(flag));
        if flag.position == Position::AfterDashes && !values.is_empty() {
            values = shlex::try_join(values.iter().map(String::as_str)).into_iter().collect();
        }
        values.extend(all(&own_id(flag)));
        arguments.own.extend(values.into_iter().map(|value| (flag, value)));
    }
    arguments
}
