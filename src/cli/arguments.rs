//! The options that every scene takes.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::{option, switch};
use crate::app::{App, Catalog, Gallery, Output, Settings, TextScale, ThemeName};
use crate::error::excerpt;
use crate::export::{Extent, Framing, Timing};
use crate::platform::{file_path, note_input, prefers_stillness};
use crate::player::{Player, Speed, Target, no_code};
use crate::scene::flag::Position;
use crate::scene::{Flag, Listing, Options, Scene};
use crate::{Error, Result};

fn shared_options() -> Vec<Arg> {
    vec![
        option("step", "N|end", "Start there; step 0 is the state before any step")
            .value_parser(value_parser!(Target))
            .allow_negative_numbers(true),
        option("speed", "X", "Play at X times the scene's own pace, or at max")
            .value_parser(value_parser!(Speed))
            .allow_negative_numbers(true),
        switch("paused", "Start paused"),
        switch("code", "Show the code beside the picture, and put it in the report"),
        option(
            "do",
            "COMMAND",
            "Run a command once, at --step; repeatable. `--do help --no-window` lists them",
        )
        .action(ArgAction::Append),
        switch("report", "Print the state as one JSON object, with no window"),
        option(
            "export",
            "FILE",
            "With no window, write the frame (.png .svg .pdf) or the run (.gif .mp4 .webm NAME%04d.png)",
        )
        .value_parser(path),
        option(
            "layout",
            "app|figure|stage|tree|chart",
            "What an export holds [default: app for a .png, else figure]",
        )
        .value_parser(value_parser!(Framing)),
        option("until", "N|end", "Where an animation ends [default: the end, or after one loop]")
            .value_parser(value_parser!(Target)),
        option(
            "seconds",
            "S",
            "How long an animation lasts, from 0.1 to 600 [default: the scene's pace, up to 42]",
        )
        .value_parser(seconds)
        .allow_negative_numbers(true),
        option(
            "fps",
            "N",
            "Frames a second, up to 60, or 50 in a GIF [default: 30; 25 in a GIF, 10 in its time-lapse, or one a step in its loop]",
        )
        .value_parser(value_parser!(u8).range(1..=60)),
        option(
            "size",
            "WxH|W",
            "The window's or the export's size; a width alone takes the height that suits",
        )
        .value_parser(value_parser!(Extent)),
        option("theme", "dark|light", "The colours [default: dark]").value_parser(value_parser!(ThemeName)),
        option("text-scale", "X", "Larger or smaller text, from 0.75 to 3")
            .value_parser(value_parser!(TextScale))
            .allow_negative_numbers(true),
        switch("embed", "A compact player, as for inside another page"),
        switch("bare", "Only the scene's own picture, at its native size"),
        switch("no-window", "Read commands from standard input, until exit or its end"),
        option("log", "FILE", "Also add all console output and errors to FILE").value_parser(path),
        switch("quiet", "Show no console output or errors on the terminal"),
    ]
}

/// It writes a file, so it is no option of the scene's, which a lesson could give.
fn record_option() -> Arg {
    let recording = |name: &str| match path(name)? {
        path if path.extension().is_some_and(|ending| ending == "kineo") => Ok(path),
        _ => Err("a recording's name ends in .kineo"),
    };
    option("record", "FILE.kineo", "Write the recording, and open no window")
        .value_parser(recording)
}

fn path(name: &str) -> Result<PathBuf, &'static str> {
    if name.is_empty() { Err("expected a file's name") } else { Ok(file_path(name)) }
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.1..=600.0).contains(seconds));
    seconds.ok_or("expected a number from 0.1 to 600")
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
    let mut shared = shared_options();
    shared.retain(|arg| !listing.has_option(arg.get_id().as_str()));
    let command = Command::new(listing.name)
        .about(format!("{}. {}", listing.title, listing.watch))
        .args_override_self(true)
        .args(listing.options.iter().filter_map(unnamed_option))
        .args(listing.options.iter().map(own_option))
        .args(listing.runs_code.then(record_option))
        .next_help_heading("Options of every scene")
        .args(shared);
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
        .arg(option("page", "N", "Start at this page, from 1").value_parser(value_parser!(usize)))
        .next_help_heading("Options of every scene")
        .args(shared_options())
}

/// A scene's command line, once it is parsed.
pub struct Arguments<'a>(pub &'a ArgMatches);

impl Arguments<'_> {
    /// The value of a shared option, unless it was not given or the scene's own hides it.
    pub fn get<T: Clone + Send + Sync + 'static>(&self, name: &str) -> Option<T> {
        self.0.try_get_one(name).ok().flatten().cloned()
    }

    /// Each value that was given for the option `id`.
    fn all(&self, id: &str) -> Vec<String> {
        self.0.try_get_many(id).ok().flatten().into_iter().flatten().cloned().collect()
    }

    pub fn is_on(&self, switch: &str) -> bool {
        self.get(switch) == Some(true)
    }

    /// Makes the scene with its own options. `catalog` is what a gallery shows.
    pub fn player(&self, listing: &Listing, catalog: &Catalog) -> Result<Player> {
        if listing.name == Gallery::NAME {
            return catalog.front_page();
        }
        Player::open(listing, self.options(listing))
    }

    pub fn options(&self, listing: &Listing) -> Options {
        let mut options = Options {
            for_picture: self.get::<PathBuf>("export").is_some(),
            midway: self.get::<Target>("step").is_some(),
            // In a browser the arguments are a link's, which anyone may have written.
            trusted: !crate::platform::IS_WEB,
            ..Options::default()
        };
        for flag in listing.options {
            let mut unnamed = self.all(&unnamed_id(flag));
            if flag.position == Position::AfterDashes && !unnamed.is_empty() {
                unnamed = shlex::try_join(unnamed.iter().map(String::as_str)).into_iter().collect();
            }
            for value in [unnamed, self.all(&own_id(flag))].concat() {
                options.add(flag, &value);
                if flag.names_a_file() {
                    note_input(&file_path(&value));
                }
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
        if self.is_on("bare") && self.get::<Framing>("layout").is_some() {
            return Err(Error::usage("give --bare or --layout, not both"));
        }
        Ok(Settings {
            extent: self.get("size").map(Extent::checked).transpose()?,
            bare: self.is_on("bare"),
            framing: self.get("layout"),
            theme: self.get("theme"),
            text_scale: self.get("text-scale").unwrap_or_default(),
            embed: self.is_on("embed"),
            timing,
        })
    }

    /// A warning, if options for an animation were given with an export that is none.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn ignored_by_export(&self) -> Option<String> {
        let format = crate::export::Format::of(&self.get::<PathBuf>("export")?).ok()?;
        let given = |name: &&str| self.0.try_contains_id(name).unwrap_or(false);
        let ignored: Vec<_> = ["until", "seconds", "fps"].into_iter().filter(given).collect();
        let (kind, list) = (format.described(), ignored.join(" and --"));
        (!format.moves() && !ignored.is_empty()).then(|| {
            format!("{kind} is one frame, the one at --step, so it has no use for --{list}")
        })
    }

    /// Goes to `--step` and runs each `--do`. `settle` finishes what the one before started.
    pub fn prepare(&self, app: &mut App, mut settle: impl FnMut(&mut App) -> Result) -> Result {
        app.player.speed = self.get("speed").unwrap_or(app.player.speed);
        if self.is_on("code") {
            app.player.parts.code = Some(true);
            if app.player.scene().code().is_none() {
                app.warn(&no_code().to_string());
            }
        }
        if let Some(step) = self.get::<Target>("step") {
            app.player.seek(step).map_err(|error| Error::new(format!("--step {step}: {error}")))?;
        }
        for command in &self.all("do") {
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
        if self.is_on("paused") || prefers_stillness() {
            app.player.pause_on_arrival();
        }
        Ok(())
    }

    pub fn output(&self) -> Result<Output> {
        let mut output = Output::default();
        if let Some(path) = self.get::<PathBuf>("log") {
            output.log_to(&path)?;
        }
        output.quiet = self.is_on("quiet");
        Ok(output)
    }
}
