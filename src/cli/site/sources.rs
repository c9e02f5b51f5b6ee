//! Which files' text a site holds, to show their code.
//!
//! Only running a scene tells where it takes its steps. So the program is run on this machine with
//! one argument, and the library inside it answers.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::json;

use super::cargo::{Build, Workspace, cargo, messages};
use crate::lesson::Setup;
use crate::platform::{self, file_path};
use crate::player::Player;
use crate::scene::{Listing, Options, Source};
use crate::{Error, Result};

const QUESTION: &str = "--list-shown-sources";
const ANSWER: &str = "shown_sources";

/// The files whose code the program shows.
pub fn shown(workspace: &Workspace, build: &Build) -> Result<Vec<PathBuf>> {
    let printed = messages(&mut cargo(&["run", &build.choice, "--", QUESTION])).unwrap_or_default();
    let paths = printed.iter().find_map(|line| line[ANSWER].as_array()).ok_or_else(|| {
        Error::new(
            "cannot tell whose code the page shows, since the scene does not open here without \
             options. Name each file with --source FILE, or give --no-source",
        )
    })?;
    Ok(paths.iter().filter_map(|path| Some(workspace.root.join(path.as_str()?))).collect())
}

/// The file that the author calls `name`, as cargo spells it.
pub fn named(name: &str, build: &Build) -> Result<PathBuf> {
    let refuse = |cause: &dyn std::fmt::Display| Error::new(format!("--source {name}: {cause}"));
    let real = file_path(name).canonicalize().map_err(|cause| refuse(&cause))?;
    let mut built = platform::sources_of(&build.program).into_iter();
    let file = built.find(|file| file.canonicalize().is_ok_and(|file| file == real));
    file.ok_or_else(|| refuse(&"the program is not built from this file"))
}

pub fn is_asking_for_sources() -> bool {
    std::env::args_os().skip(1).eq([QUESTION])
}

/// Opens each scene as it comes, and as each of its sights has it, and prints the answer.
pub fn tell_sources(listings: &[Listing]) -> Result<ExitCode> {
    let mut paths = BTreeSet::new();
    for listing in listings {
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
