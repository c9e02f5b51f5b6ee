//! Tells `kineograph site` whose code a program shows.
//!
//! Only running a scene tells where it takes its steps. So the program is run on this machine with
//! one argument, and the library inside it answers.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::process::ExitCode;

use serde_json::json;

use crate::lesson::Setup;
use crate::player::Player;
use crate::scene::{Listing, Options, Source};
use crate::{Error, Result};

pub const QUESTION: &str = "--list-shown-sources";
pub const ANSWER: &str = "shown_sources";

pub fn is_asking_for_sources() -> bool {
    std::env::args_os().skip(1).eq([QUESTION])
}

/// Opens each scene as it comes, and as each of its sights has it, and prints the answer.
pub fn tell_sources(listings: &[Listing]) -> Result<ExitCode> {
    let mut paths = BTreeSet::new();
    for listing in listings.iter().filter(|listing| !listing.runs_code) {
        for sight in [""].into_iter().chain(listing.sights.iter().map(|sight| sight.options)) {
            let setup = Setup::parse(&format!("{} {sight}", listing.name), &[*listing])?;
            let player = Player::open(listing, Options { preview: true, ..setup.options })?;
            paths.extend(player.scene().code().iter().flat_map(Source::found_in));
        }
    }
    // The scene may have printed half a line of its own.
    writeln!(io::stdout(), "\n{}", json!({ ANSWER: paths })).map_err(Error::output)?;
    Ok(ExitCode::SUCCESS)
}
