//! `kineograph lesson`: opens a lesson, or the front page of a folder of them.

use std::process::ExitCode;
use std::rc::Rc;

use clap::{ArgMatches, Command};

use super::arguments::Arguments;
use super::command_line::{arguments, lesson_command};
use super::host::run_player;
use super::subcommands::print;
use super::switch;
use crate::app::Catalog;
use crate::export::Format;
use crate::lesson::Course;
use crate::platform::file_path;
use crate::player::{Player, trust};
use crate::{Error, Result};

pub fn command(program: &str) -> Command {
    let trust = "Let its pages compile and run the code that they name. Without this, each asks";
    lesson_command().next_help_heading(None).arg(switch("trust", trust)).after_help(format!(
        "Examples:\n  {program} lesson\n  {program} lesson my-lesson.md --page 3\n  \
         {program} lesson my-course/"
    ))
}

pub fn run(mut catalog: Catalog, matches: &ArgMatches) -> Result<ExitCode> {
    let Some(name) = matches.get_one::<String>("lesson") else { return list(&catalog, matches) };
    let is_built_in = catalog.lessons.iter().any(|lesson| lesson.name == *name);
    let is_trusted = matches.get_flag("trust");
    if !is_built_in && file_path(name).is_dir() {
        let course = Course::in_folder(&file_path(name), &catalog.scenes)?;
        course.entries.iter().filter(|_| is_trusted).for_each(|entry| trust(&entry.file));
        catalog.course = Some(Rc::new(course));
        return run_player(&catalog, arguments(matches, None), |arguments| {
            match arguments.path("export").map(|path| Format::of(&path)).transpose()? {
                None | Some(Format::Png | Format::Svg) => catalog.front_page(),
                Some(_) => Err(Error::usage(
                    "slides and videos are of one lesson at a time; name its file",
                )),
            }
        });
    }
    if is_trusted {
        trust(name);
    }
    run_player(&catalog, arguments(matches, None), |arguments| {
        let player = arguments.lesson(name, &catalog)?;
        check_nothing_has_to_ask(&player, arguments, &catalog)?;
        Ok(player)
    })
}

fn list(catalog: &Catalog, matches: &ArgMatches) -> Result<ExitCode> {
    if matches.args_present() || catalog.lessons.is_empty() {
        let alone =
            if catalog.lessons.is_empty() { "" } else { "; `kineograph lesson` alone lists them" };
        return Err(Error::usage(format!("name a lesson{alone}")));
    }
    let lines = catalog.lessons.iter().map(|it| format!("{:<17} {}\n", it.name, it.title));
    print(lines.collect::<String>().as_bytes())
}

/// A report or an export has no screen to ask on, and would hold the question in place of the run.
fn check_nothing_has_to_ask(player: &Player, arguments: &Arguments, catalog: &Catalog) -> Result {
    let Some(open) = player.parts.lesson.as_ref().filter(|it| !it.is_trusted()) else {
        return Ok(());
    };
    let export = arguments.path("export").map(|path| Format::of(&path)).transpose()?;
    let numbers = match export {
        None if !arguments.has("report") => return Ok(()),
        None | Some(Format::Png | Format::Svg) => open.number..=open.number,
        Some(_) => 1..=open.lesson.pages.len(),
    };
    for number in numbers {
        let page = open.lesson.at_page(number)?;
        if page.runs_code(&catalog.scenes) {
            let cause = "this page compiles and runs code. If you trust the lesson, give --trust";
            return Err(page.blame(cause.into()));
        }
    }
    Ok(())
}
