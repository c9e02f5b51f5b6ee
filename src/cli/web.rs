//! From a URL's query to the canvas: `?scene=NAME&step=40` is `kineograph NAME --step 40`.

use std::process::ExitCode;
use std::rc::Rc;

use super::arguments::Arguments;
use super::shared_options::{OF_EVERY_SCENE, PAGE};
use crate::app::{App, Catalog, Gallery};
use crate::error::excerpt;
use crate::lesson::Course;
use crate::platform::{self, Budget};
use crate::player::once_fetched;
use crate::scene::{Flag, Listing};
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
        let (arguments, _) = parse(None, number.as_slice())?;
        page = Some(arguments.lesson(name, &catalog.or_only(*usual))?);
    }

    let has_scene = scene.is_some() || lesson.is_none();
    let (arguments, notices) = parse(has_scene.then_some(listing), &parameters)?;
    let player = match page {
        Some(page) if has_scene => page.with_scene(listing, arguments.options())?,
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

/// Reads the parameters of a scene, or with no `listing` those of a lesson. It gives a notice for
/// each unknown one.
fn parse(
    listing: Option<&Listing>,
    parameters: &[(String, String)],
) -> Result<(Arguments, Vec<String>)> {
    let own: &[Flag] = listing.map_or(&[], |listing| listing.options);
    let shared = || {
        let all = OF_EVERY_SCENE.iter().chain(listing.is_none().then_some(&PAGE));
        all.filter(|shared| !DESKTOP_ONLY.contains(&shared.name))
    };
    let (mut arguments, mut notices) = (Arguments::default(), Vec::new());
    for (name, value) in parameters {
        let mistake = |cause: &str| Error::new(format!("{name}={}: {cause}", excerpt(value)));
        let as_switch = || match value.as_str() {
            "" | "1" | "true" => Ok(Some(String::new())),
            "0" | "false" => Ok(None),
            _ => Err(mistake("expected 1 or 0")),
        };
        if let Some(flag) = own.iter().find(|flag| flag.name == name) {
            let value = if flag.shape().is_some() { Some(value.clone()) } else { as_switch()? };
            arguments.own.extend(value.map(|value| (flag, value)));
        } else if let Some(option) = shared().find(|shared| shared.name == name) {
            let value = match option.value {
                Some((_, check)) => {
                    check(value).map(|()| Some(value.clone())).map_err(|cause| mistake(&cause))?
                }
                None => as_switch()?,
            };
            arguments.shared.extend(value.map(|value| (option.name, value)));
        } else if !is_for_tracking(name) && name != "scene" {
            let names = own.iter().map(|flag| flag.name).chain(shared().map(|shared| shared.name));
            notices.push(Error::unknown("parameter", name, names.chain(["scene"])).to_string());
        }
    }
    Ok((arguments, notices))
}

/// Sites add these to a link that is shared on them.
fn is_for_tracking(name: &str) -> bool {
    name.starts_with("utm_") || name.ends_with("clid")
}
