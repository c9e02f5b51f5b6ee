//! The options that every scene takes, on the command line and in a link.

use std::fmt::Display;
use std::str::FromStr;

use crate::app::{TextScale, ThemeName};
use crate::export::{Extent, Framing};
use crate::player::{Speed, Target};

/// Says what is wrong with a value.
pub type Check = fn(&str) -> Result<(), String>;

#[derive(Clone, Copy)]
#[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "a page prints no help"))]
pub struct Shared {
    pub name: &'static str,
    /// What its value is called, and its check. A switch takes none.
    pub value: Option<(&'static str, Check)>,
    pub help: &'static str,
}

/// The one that can be given more than once.
pub const DO: &str = "do";

pub const OF_EVERY_SCENE: &[Shared] = &[
    option("step", "N|end", is::<Target>, "Start there; step 0 is the state before any step"),
    option("speed", "X", is::<Speed>, "Play at X times the scene's own pace, or at max"),
    switch("paused", "Start paused"),
    switch("code", "Show the code beside the picture, and put it in the report"),
    option(
        DO,
        "COMMAND",
        is::<String>,
        "Run a command once, at --step; repeatable. `--do help --no-window` lists them",
    ),
    switch("report", "Print the state as one JSON object, with no window"),
    option(
        "export",
        "FILE",
        is_a_name,
        "With no window, write the frame (.png .svg .pdf) or the run (.gif .mp4 .webm NAME%04d.png)",
    ),
    option(
        "layout",
        "app|figure|stage|tree|chart",
        is::<Framing>,
        "What an export holds [default: app for a .png, else figure]",
    ),
    option(
        "until",
        "N|end",
        is::<Target>,
        "Where an animation ends [default: the end, or after one loop]",
    ),
    option(
        "seconds",
        "S",
        is_a_duration,
        "How long an animation lasts, from 0.1 to 600 [default: the scene's pace, up to 42]",
    ),
    option(
        "fps",
        "N",
        is_a_frame_rate,
        "Frames a second, up to 60, or 50 in a GIF [default: 30; 25 in a GIF, 10 in its time-lapse, or one a step in its loop]",
    ),
    option(
        "size",
        "WxH|W",
        is::<Extent>,
        "The window's or the export's size; a width alone takes the height that suits",
    ),
    option("theme", "dark|light", is::<ThemeName>, "The colours [default: dark]"),
    option("text-scale", "X", is::<TextScale>, "Larger or smaller text, from 0.75 to 3"),
    switch("embed", "A compact player, as for inside another page"),
    switch("bare", "Only the scene's own picture, at its native size"),
    switch("no-window", "Read commands from standard input, until exit or its end"),
    option("log", "FILE", is_a_name, "Also add all console output and errors to FILE"),
    switch("quiet", "Show no console output or errors on the terminal"),
];

/// Of a lesson.
pub const PAGE: Shared = option("page", "N", is::<usize>, "Start at this page, from 1");

const fn option(
    name: &'static str,
    value: &'static str,
    check: Check,
    help: &'static str,
) -> Shared {
    Shared { name, value: Some((value, check)), help }
}

const fn switch(name: &'static str, help: &'static str) -> Shared {
    Shared { name, value: None, help }
}

fn is<T: FromStr<Err: Display>>(text: &str) -> Result<(), String> {
    text.parse::<T>().map(drop).map_err(|cause| cause.to_string())
}

fn expect(is_right: bool, what: &str) -> Result<(), String> {
    if is_right { Ok(()) } else { Err(format!("expected {what}")) }
}

fn is_a_name(text: &str) -> Result<(), String> {
    expect(!text.is_empty(), "a file's name")
}

fn is_a_duration(text: &str) -> Result<(), String> {
    let is_right = text.parse().is_ok_and(|seconds: f64| (0.1..=600.0).contains(&seconds));
    expect(is_right, "a number from 0.1 to 600")
}

fn is_a_frame_rate(text: &str) -> Result<(), String> {
    expect(matches!(text.parse::<u8>(), Ok(1..=60)), "a whole number from 1 to 60")
}
