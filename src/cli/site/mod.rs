//! `kineograph site`: builds the scene of the crate in this folder as a static web site.

mod cargo;
mod local_paths;
mod sources;

use std::collections::BTreeMap;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use cargo::{Build, Workspace};
use clap::{ArgAction, ArgMatches, Command};
use local_paths::LocalPaths;
use serde_json::{Map, Value};

use super::{Tool, option, switch};
use crate::{Error, Result};

const PAGE: &str = "index.html";

/// The files of a site, by name.
type Files = BTreeMap<String, Vec<u8>>;

pub const TOOL: Tool = Tool { command, run };

fn command() -> Command {
    let source = "Publish this file's text, to show its code; repeatable \
                  [default: the files that the scene shows when it is run here]";
    Command::new("site")
        .about("Build the scene of the crate in this folder as a web site, in target/web")
        .arg(option("example", "NAME", "Build this example, and not the crate's program"))
        .arg(option("bin", "NAME", "Build this program, of several").conflicts_with("example"))
        .arg(option("source", "FILE", source).action(ArgAction::Append))
        .arg(switch("no-source", "Publish no file's text").conflicts_with("source"))
        .after_help(
            "Examples:\n  kineograph site\n  kineograph site --example NAME\n  \
             kineograph site --source src/main.rs --source src/merge.rs",
        )
}

fn run(matches: &ArgMatches) -> Result<ExitCode> {
    let sysroot = cargo::sysroot()?;
    let workspace = Workspace::here()?;
    let local_paths = LocalPaths::of(&workspace, &sysroot);
    let chosen = ["example", "bin"]
        .into_iter()
        .find_map(|kind| matches.get_one::<String>(kind).map(|name| format!("--{kind}={name}")));
    let build = workspace.build(chosen.as_deref().unwrap_or("--bins"), local_paths.rustflags())?;
    let mut files = page_files(&build)?;
    files.insert("kineograph.wasm".into(), read(&build.program)?);
    for (name, bytes) in &files {
        local_paths.refuse_in(name, bytes)?;
    }

    let published = match matches.get_many::<String>("source") {
        Some(names) => names.map(|name| sources::named(name, &build)).collect::<Result<_>>()?,
        None if matches.get_flag("no-source") => Vec::new(),
        None => sources::shown(&workspace, &build)?,
    };
    let mut texts = Map::new();
    for file in published {
        let (name, bytes) = (local_paths.public_name(&file), read(&file)?);
        local_paths.refuse_in(&name, &bytes)?;
        texts.insert(name, String::from_utf8_lossy(&bytes).into());
    }
    let names = texts.keys().map(String::as_str).collect::<Vec<_>>().join(", ");
    files.insert("sources.json".into(), Value::Object(texts).to_string().into_bytes());

    let site = workspace.target.join("web");
    write(&site, files)
        .map_err(|cause| Error::new(format!("cannot write in {}: {cause}", site.display())))?;
    let (site, names) = (site.display(), if names.is_empty() { "no file" } else { &names });
    let serve = format!("python3 -m http.server --bind 127.0.0.1 --directory '{site}'");
    writeln!(
        io::stdout(),
        "The site is in {site}, with the text of {names} (--source chooses). To see it:\n  {serve}"
    )
    .map_err(Error::output)?;
    Ok(ExitCode::SUCCESS)
}

fn cannot_read(path: &Path, cause: io::Error) -> Error {
    Error::new(format!("cannot read {}: {cause}", path.display()))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(|cause| cannot_read(path, cause))
}

/// The page and its scripts. They must come from the very versions that were compiled in.
fn page_files(build: &Build) -> Result<Files> {
    let assets = build.folder_of("kineograph")?.join("assets");
    let mut files = Files::from([
        (PAGE.into(), read(&assets.join("web").join(PAGE))?),
        ("font-licence.txt".into(), read(&assets.join("fonts/OFL.txt"))?),
        ("gl.js".into(), read(&build.folder_of("miniquad")?.join("js/gl.js"))?),
    ]);
    let scripts = assets.join("web");
    for entry in fs::read_dir(&scripts).map_err(|cause| cannot_read(&scripts, cause))?.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.ends_with(".js") {
            files.insert(name, read(&entry.path())?);
        }
    }
    Ok(files)
}

/// A reload may ask the host for nothing but the page. So the page names its scripts, and they the
/// program, at addresses that change with every change to the site.
fn write(site: &Path, mut files: Files) -> io::Result<()> {
    let version = BuildHasherDefault::<DefaultHasher>::default().hash_one(&files);
    let page = files.remove(PAGE).unwrap_or_default();
    let page = String::from_utf8_lossy(&page).replace(".js\">", &format!(".js?v={version:x}\">"));
    fs::create_dir_all(site)?;
    for (name, bytes) in files {
        // Not `fs::copy`, which would also copy permissions that a web server may not read.
        fs::write(site.join(name), bytes)?;
    }
    // Last, so that no visitor keeps an old file under a new address.
    fs::write(site.join(PAGE), page)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_scripts_address_changes_when_the_program_does() {
        let scripts = |program: &str| {
            let page = include_bytes!("../../../assets/web/index.html");
            let files = [(PAGE.into(), page.into()), ("kineograph.wasm".into(), program.into())];
            let site = tempfile::tempdir().unwrap();
            write(site.path(), files.into()).unwrap();
            let page = fs::read_to_string(site.path().join(PAGE)).unwrap();
            page.lines().filter(|line| line.contains("<script")).map(str::to_owned).collect()
        };
        let [old, same, new]: [Vec<_>; 3] = ["old", "old", "new"].map(scripts);
        assert!(old == same && !old.is_empty());
        assert!(old.iter().all(|script| !new.contains(script)), "{new:?}");
    }
}
