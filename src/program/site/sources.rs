//! Which files' text a site holds, to show their code.

use std::path::PathBuf;

use kineograph::internals::{ANSWER, QUESTION, file_path, sources_of};
use kineograph::{Error, Result};

use super::cargo::{Build, Workspace, messages};

/// The files whose code the program shows.
pub fn shown(workspace: &Workspace, build: &Build) -> Result<Vec<PathBuf>> {
    let printed = messages(&mut workspace.place.cargo(&["run", &build.choice, "--", QUESTION]))
        .unwrap_or_default();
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
    let mut built = sources_of(&build.program).into_iter();
    let file = built.find(|file| file.canonicalize().is_ok_and(|file| file == real));
    file.ok_or_else(|| refuse(&"the program is not built from this file"))
}
