//! From a URL's query to the canvas: `?scene=sudoku&step=40` is `sudoku --step 40`.

use std::process::ExitCode;

use super::arguments::{Shared, scene_command};
use crate::app::{App, Gallery};
use crate::error::{excerpt, unknown};
use crate::player::Player;
use crate::scene::{Listing, Scene};
use crate::{Error, Result, platform, window};

/// Options that make no sense on a page.
const DESKTOP_ONLY: [&str; 6] = ["report", "export", "no-window", "log", "quiet", "help"];

pub fn run_one(listing: &Listing) -> ExitCode {
    start(listing, &[])
}

pub fn run_many(listings: &[Listing]) -> ExitCode {
    start(&Listing::of::<Gallery>(), listings)
}

fn start(usual: &Listing, listings: &[Listing]) -> ExitCode {
    platform::show_panics();
    match open(usual, listings) {
        Ok(app) => window::run(app),
        Err(error) => platform::show_failure(&error.to_string()),
    }
    ExitCode::SUCCESS
}

fn open(usual: &Listing, listings: &[Listing]) -> Result<App> {
    let query = platform::query();
    let parameters: Vec<_> = form_urlencoded::parse(query.as_bytes()).collect();
    let all = || listings.iter().chain([usual]);
    let listing = match parameters.iter().find(|(name, _)| name == "scene") {
        Some((_, scene)) => all().find(|listing| listing.name == scene).ok_or_else(|| {
            Error::new(unknown("scene", scene, all().map(|listing| listing.name)))
        })?,
        None => usual,
    };

    let mut command = scene_command(listing).no_binary_name(true).disable_help_flag(true);
    command.build();
    let known = || command.get_arguments().filter_map(|arg| Some((arg.get_long()?, arg)));
    let mut words = Vec::new();
    for (name, value) in &parameters {
        let arg = known().find(|(long, _)| long == name && !DESKTOP_ONLY.contains(long));
        match arg.map(|(_, arg)| arg.get_num_args().is_some_and(|range| range.takes_values())) {
            Some(true) => words.push(format!("--{name}={value}")),
            Some(false) => match value.as_ref() {
                "" | "1" | "true" => words.push(format!("--{name}")),
                "0" | "false" => {}
                _ => return Err(Error::new(format!("{name}={}: expected 1 or 0", excerpt(value)))),
            },
            // Sites add their own tracking parameters to a link that is shared on them.
            None if name == "scene" || name.starts_with("utm_") || name.ends_with("clid") => {}
            None => {
                let names = known().map(|(long, _)| long).chain(["scene"]);
                let names = names.filter(|long| !DESKTOP_ONLY.contains(long));
                return Err(Error::new(unknown("parameter", name, names)));
            }
        }
    }
    let matches = command.try_get_matches_from(words).map_err(|error| {
        // What follows a blank line is advice about the command line.
        let text = error.to_string();
        Error::usage(text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default())
    })?;

    let shared = Shared::of(&matches)?;
    let player = Shared::scene(listing, listings, &matches)?;
    let mut app = App::new(player, listings, shared.settings()?, shared.output()?);
    if listing.name != Gallery::NAME && !listings.is_empty() {
        app.beneath.push(Player::new(Box::new(Gallery::of(listings)?)));
    }
    // A link must not be able to freeze the tab. Its last seek goes on in the running page.
    let patience = platform::Deadline::after(5.0);
    shared.prepare(&mut app, |app| {
        while app.player.is_seeking() && !patience.passed() {
            app.player.pursue(patience);
        }
        match patience.passed() {
            true => Err(Error::new("this link's steps and commands take too long")),
            false => Ok(()),
        }
    })?;
    Ok(app)
}
