//! What a command line or a link asks for, and how that is done.

use std::path::PathBuf;
use std::str::FromStr;

use super::shared_options::DO;
use crate::app::{App, Catalog, Gallery, Output, Settings};
use crate::error::excerpt;
use crate::export::{Extent, Timing};
use crate::platform::{file_path, note_input, prefers_stillness};
use crate::player::{Player, Target, no_code};
use crate::scene::{Flag, Listing, Options, Scene};
use crate::{Error, Result};

/// The options that were given, in order, each with its value. That of a switch is empty.
#[derive(Default)]
pub struct Arguments {
    /// By name. Their values have been checked.
    pub shared: Vec<(&'static str, String)>,
    pub own: Vec<(&'static Flag, String)>,
}

impl Arguments {
    fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        self.shared.iter().filter(move |(given, _)| *given == name).map(|(_, value)| value.as_str())
    }

    pub fn has(&self, name: &str) -> bool {
        self.all(name).next().is_some()
    }

    fn get<T: FromStr>(&self, name: &str) -> Option<T> {
        self.all(name).last()?.parse().ok()
    }

    pub fn path(&self, name: &str) -> Option<PathBuf> {
        self.all(name).last().map(file_path)
    }

    /// Makes the scene with its own options. `catalog` is what a gallery shows.
    pub fn player(&self, listing: &Listing, catalog: &Catalog) -> Result<Player> {
        if listing.name == Gallery::NAME {
            return catalog.front_page();
        }
        Player::open(listing, self.options())
    }

    pub fn options(&self) -> Options {
        let mut options = Options {
            for_picture: self.has("export"),
            midway: self.has("step"),
            // In a browser the arguments are a link's, which anyone may have written.
            trusted: !crate::platform::IS_WEB,
            ..Options::default()
        };
        for (flag, value) in &self.own {
            options.add(flag, value);
            if flag.names_a_file() {
                note_input(&file_path(value));
            }
        }
        options
    }

    /// Opens the lesson called `name` at `--page`.
    pub fn lesson(&self, name: &str, catalog: &Catalog) -> Result<Player> {
        catalog.lesson(name, self.get("page").unwrap_or(1))
    }

    pub fn settings(&self) -> Result<Settings> {
        let timing =
            Timing { until: self.get("until"), seconds: self.get("seconds"), fps: self.get("fps") };
        if self.has("bare") && self.has("layout") {
            return Err(Error::usage("give --bare or --layout, not both"));
        }
        Ok(Settings {
            extent: self.get("size").map(Extent::checked).transpose()?,
            bare: self.has("bare"),
            framing: self.get("layout"),
            theme: self.get("theme"),
            text_scale: self.get("text-scale").unwrap_or_default(),
            embed: self.has("embed"),
            timing,
        })
    }

    /// A warning, if options for an animation were given with an export that is none.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn ignored_by_export(&self) -> Option<String> {
        let format = crate::export::Format::of(&self.path("export")?).ok()?;
        let given = |name: &&str| self.has(name);
        let ignored: Vec<_> = ["until", "seconds", "fps"].into_iter().filter(given).collect();
        let (kind, list) = (format.described(), ignored.join(" and --"));
        (!format.moves() && !ignored.is_empty()).then(|| {
            format!("{kind} is one frame, the one at --step, so it has no use for --{list}")
        })
    }

    /// Goes to `--step` and runs each `--do`. `settle` finishes what the one before started.
    pub fn prepare(&self, app: &mut App, mut settle: impl FnMut(&mut App) -> Result) -> Result {
        app.player.speed = self.get("speed").unwrap_or(app.player.speed);
        if self.has("code") {
            app.player.parts.code = Some(true);
            if app.player.scene().code().is_none() {
                app.warn(&no_code().to_string());
            }
        }
        if let Some(step) = self.get::<Target>("step") {
            app.player.seek(step).map_err(|error| Error::new(format!("--step {step}: {error}")))?;
        }
        for command in self.all(DO) {
            settle(app)?;
            let refused = |error: Error| error.in_place(format!("--do '{}'", excerpt(command)));
            app.command(command).map_err(refused)?;
            if app.quit {
                break;
            }
        }
        // The command line's commands are not the user's doings in the window.
        app.actions = 0;
        // Last, since an edit may start a scene playing.
        if self.has("paused") || prefers_stillness() {
            app.player.pause_on_arrival();
        }
        Ok(())
    }

    pub fn output(&self) -> Result<Output> {
        let mut output = Output::default();
        if let Some(path) = self.path("log") {
            output.log_to(&path)?;
        }
        output.quiet = self.has("quiet");
        Ok(output)
    }
}
