//! From a URL's query to the canvas: `?scene=NAME&step=40` is `kineograph NAME --step 40`.

use std::process::ExitCode;
use std::rc::Rc;

use clap::{ArgMatches, Command};

use super::arguments::{Arguments, lesson_command, scene_command};
use crate::app::{App, Catalog, Gallery};
use crate::error::excerpt;
use crate::lesson::Course;
use crate::platform::{self, Budget};
use crate::player::once_fetched;
use crate::scene::Listing;
use crate::{Error, Result, window};

/// Shared options that make no sense on a page.
const DESKTOP_ONLY: [&str; 5] = ["report", "export", "no-window", "log", "quiet"];

pub fn run_one(listing: &Listing) -> ExitCode {
    // A course needs a front page, even if all its lessons are on one scene.
    match platform::site_course() {
        Some(_) => run_many(None, &[*listing], &[]),
        None => start(*listing, Catalog::default()),
    }
}

pub fn run_many(
    title: Option<&'static str>,
    listings: &[Listing],
    lessons: &[(&str, &str)],
) -> ExitCode {
    let course = platform::site_course().and_then(|json| json.parse().ok());
    let course = course.map(|json| Rc::new(Course::from_json(&json)));
    start(Listing::of::<Gallery>(), Catalog { title, course, ..Catalog::new(listings, lessons) })
}

fn start(usual: Listing, catalog: Catalog) -> ExitCode {
    platform::show_panics();
    window::run_on_page(move || once_fetched(|| open(&usual, &catalog)));
    ExitCode::SUCCESS
}

/// Takes the first parameter called `name` out. A scene may have an option of that name too.
fn take(parameters: &mut Vec<(String, String)>, name: &str) -> Option<String> {
    let index = parameters.iter().position(|(given, _)| given == name)?;
    Some(parameters.remove(index).1)
}

fn open(usual: &Listing, catalog: &Catalog) -> Result<App> {
    let queries = platform::query();
    let mut queries = queries.lines().map(str::to_owned);
    let query = queries.next().unwrap_or_default();
    let mut parameters: Vec<_> = form_urlencoded::parse(query.as_bytes()).into_owned().collect();
    // A link into a lesson goes on to a scene if that has been changed. Anywhere else in a scene's
    // link, `lesson` would be an option of its own.
    let leads_with_lesson = parameters.first().is_some_and(|(name, _)| name == "lesson");
    let scene = take(&mut parameters, "scene");
    let is_lesson = if scene.is_some() { leads_with_lesson } else { !usual.has_option("lesson") };
    let lesson = if is_lesson { take(&mut parameters, "lesson") } else { None };
    let mut listing = usual;
    if let Some(name) = &scene {
        let all = || catalog.scenes.iter().chain([usual]);
        let unknown = || Error::unknown("scene", name, all().map(|listing| listing.name));
        listing = all().find(|listing| listing.name == name).ok_or_else(unknown)?;
    }
    let mut page = None;
    if let Some(name) = &lesson {
        let number = take(&mut parameters, "page").map(|number| ("page".to_owned(), number));
        let (matches, _) = parse(lesson_command(), number.as_slice())?;
        page = Some(Arguments(&matches).lesson(name, &catalog.or_only(*usual))?);
    }

    let has_scene = scene.is_some() || lesson.is_none();
    let command = if has_scene { scene_command(listing) } else { lesson_command() };
    let (matches, notices) = parse(command, &parameters)?;
    let arguments = Arguments(&matches);
    let player = match page {
        Some(page) if has_scene => page.with_scene(listing, arguments.options(listing))?,
        Some(page) => page,
        None => arguments.player(listing, catalog)?,
    };
    let mut app = App::new(player, catalog.clone(), arguments.settings()?, arguments.output()?);
    if !app.is_in_gallery() && !app.settings.embed && !catalog.scenes.is_empty() {
        app.beneath.push(catalog.front_page()?);
    }
    // The link's last seek is not waited for: it goes on in the running page.
    let mut prepare = || arguments.prepare(&mut app, |app| app.player.wait());
    // A reload brings back the user's own work, however long that takes.
    if platform::is_own_query() { prepare() } else { Budget::of("a link").during(prepare) }?;
    app.player.before_reload = queries.collect();
    if !notices.is_empty() {
        app.warn(&format!("left out of this link: {}", notices.join("; ")));
    }
    Ok(app)
}

/// Reads the parameters as a command line, and gives a notice for each unknown one.
fn parse(command: Command, parameters: &[(String, String)]) -> Result<(ArgMatches, Vec<String>)> {
    let mut command = command.no_binary_name(true).disable_help_flag(true);
    command.build();
    let known = || {
        let all = command.get_arguments();
        all.filter(|arg| !DESKTOP_ONLY.contains(&arg.get_id().as_str()))
    };
    let (mut words, mut notices) = (Vec::new(), Vec::new());
    for (name, value) in parameters {
        let Some(arg) = known().find(|arg| arg.get_long() == Some(name)) else {
            // Sites add their own tracking parameters to a link that is shared on them.
            if name == "scene" || name.starts_with("utm_") || name.ends_with("clid") {
                continue;
            }
            let names = known().filter_map(|arg| arg.get_long()).chain(["scene"]);
            notices.push(Error::unknown("parameter", name, names).to_string());
            continue;
        };
        let takes_value = arg.get_num_args().is_some_and(|range| range.takes_values());
        match value.as_str() {
            _ if takes_value => words.push(format!("--{name}={value}")),
            "" | "1" | "true" => words.push(format!("--{name}")),
            "0" | "false" => {}
            _ => return Err(Error::new(format!("{name}={}: expected 1 or 0", excerpt(value)))),
        }
    }
    let matches = command.try_get_matches_from(words).map_err(|error| {
        // What follows a blank line is advice about the command line.
        let text = error.to_string();
        Error::usage(text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default())
    })?;
    Ok((matches, notices))
}
