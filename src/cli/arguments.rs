//! The options that every scene takes.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use crate::app::{App, Gallery, Output, Settings};
use crate::canvas::Size;
use crate::error::excerpt;
use crate::export::GifOptions;
use crate::player::{Player, Speed, Target};
use crate::scene::{Listing, Options, Scene};
use crate::{Error, Result};

#[derive(clap::Args)]
#[command(next_help_heading = "Options of every scene")]
pub struct Shared {
    /// Start there; step 0 is the state before any step
    #[arg(long, value_name = "N|end", allow_negative_numbers = true)]
    step: Option<Target>,
    /// Play at X times the scene's own pace, or at max
    #[arg(long, value_name = "X", allow_negative_numbers = true)]
    speed: Option<Speed>,
    /// Start paused
    #[arg(long)]
    paused: bool,
    /// Run a command once, at --step; repeatable. `--do help --no-window` lists them
    #[arg(long = "do", value_name = "COMMAND")]
    commands: Vec<String>,
    /// Print the state as one JSON object, with no window
    #[arg(long)]
    pub report: bool,
    /// Write the frame (.png) or an animation (.gif), with no window
    #[arg(long, value_name = "FILE")]
    pub export: Option<PathBuf>,
    /// Where a GIF ends [default: the end, or after one loop]
    #[arg(long, value_name = "N|end")]
    until: Option<Target>,
    /// How long a GIF lasts, from 0.1 to 600 [default: the scene's pace, up to 42]
    #[arg(long, value_name = "S", value_parser = seconds, allow_negative_numbers = true)]
    seconds: Option<f64>,
    /// A GIF's frames a second, from 1 to 50 [default: 25, or one a step in a loop]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=50))]
    fps: Option<u8>,
    /// The window's or the export's size [default: 1280x800; a GIF's, 960x600]
    #[arg(long, value_name = "WxH", value_parser = sides)]
    size: Option<(u64, u64)>,
    /// Only the scene's own picture, at its native size
    #[arg(long)]
    bare: bool,
    /// Read commands from standard input, until exit or its end
    #[arg(long)]
    pub no_window: bool,
    /// Also add all console output and errors to FILE
    #[arg(long, value_name = "FILE")]
    pub log: Option<PathBuf>,
    /// Show no console output or errors on the terminal
    #[arg(long)]
    pub quiet: bool,
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.1..=600.0).contains(seconds));
    seconds.ok_or("expected a number from 0.1 to 600")
}

fn sides(text: &str) -> Result<(u64, u64), &'static str> {
    let sides = text.split_once(['x', 'X', '×']);
    let sides = sides.and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()));
    sides.ok_or("expected a width and a height such as 960x600")
}

/// The command line of one scene.
pub fn scene_command(listing: &Listing) -> Command {
    let own = listing.options.iter().map(|flag| {
        let arg = Arg::new(flag.name).long(flag.name).help(flag.help);
        match flag.value {
            Some(value) => arg.value_name(value).allow_hyphen_values(true),
            None => arg.action(ArgAction::Set).num_args(0).default_missing_value(""),
        }
    });
    let about = format!("{}. {}", listing.title, listing.watch);
    Shared::augment_args(Command::new(listing.name).args(own)).about(about).args_override_self(true)
}

impl Shared {
    pub fn of(matches: &ArgMatches) -> Result<Self> {
        Self::from_arg_matches(matches).map_err(Error::usage)
    }

    /// Makes the scene that `matches` describes. `listings` are what a gallery shows.
    pub fn scene(listing: &Listing, listings: &[Listing], matches: &ArgMatches) -> Result<Player> {
        if listing.name == Gallery::NAME {
            return Ok(Player::new(Box::new(Gallery::of(listings)?)));
        }
        let mut options = Options::default();
        for flag in listing.options {
            if let Some(value) = matches.get_one::<String>(flag.name) {
                options.set(flag.name, value);
            }
        }
        Player::open(listing, options)
    }

    pub fn settings(&self) -> Result<Settings> {
        let size = self.size.map(|(width, height)| {
            let most = Size::MAX_SIDE;
            let side =
                |side: u64| u32::try_from(side).ok().filter(|side| (1..=most).contains(side));
            let size = side(width).zip(side(height)).map(|(w, h)| Size::new(w, h));
            size.ok_or_else(|| {
                Error::new(format!("--size {width}x{height}: each side must be from 1 to {most}"))
            })
        });
        let gif = GifOptions { until: self.until, seconds: self.seconds, fps: self.fps };
        Ok(Settings { size: size.transpose()?, bare: self.bare, gif })
    }

    /// Goes to `--step` and runs each `--do`. `settle` finishes what the one before started.
    pub fn prepare(&self, app: &mut App, mut settle: impl FnMut(&mut App) -> Result) -> Result {
        app.player.speed = self.speed.unwrap_or(Speed::NORMAL);
        if let Some(step) = self.step {
            app.player.seek(step).map_err(|error| Error::new(format!("--step {step}: {error}")))?;
        }
        for command in &self.commands {
            settle(app)?;
            let refused = |error| Error::new(format!("--do '{}': {error}", excerpt(command)));
            app.command(command).map_err(refused)?;
            if app.quit {
                break;
            }
        }
        // Last, since an edit such as `fill` starts a scene playing.
        if self.paused {
            app.player.pause_on_arrival();
        }
        Ok(())
    }

    pub fn output(&self) -> Result<Output> {
        let mut output = Output::default();
        if let Some(path) = &self.log {
            output.log_to(path)?;
        }
        output.quiet = self.quiet;
        Ok(output)
    }
}
