//! `kineograph site`: builds the crate in this folder, or a course, as a static web site.

mod cargo;
mod course;
mod folder;
mod local_paths;
mod regrouping;
mod sources;

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::process::ExitCode;

use cargo::{Build, Place, Workspace};
use clap::{ArgAction, ArgMatches, Command};
use course::Prepared;
use kineograph::internals::{EXTRA_FILES, Tool, file_path, option, switch};
use kineograph::{Error, Result};
use local_paths::LocalPaths;
use serde_json::{Map, Value};

const PAGE: &str = "index.html";
const PROGRAM: &str = "kineograph.wasm";
const FONT_LICENCES: [&str; 2] = [
    include_str!("../../../assets/fonts/OFL.txt"),
    include_str!("../../../assets/fonts/DejaVu.txt"),
];

/// The files of a site, by name.
type Files = BTreeMap<String, Vec<u8>>;

pub const TOOL: Tool = Tool { command, run };

fn command() -> Command {
    let source = "Publish this file's text, to show its code; repeatable \
                  [default: the files that the scene shows when it is run here]";
    let lessons = "Publish the course in this folder: its lessons and the files that they name. \
                   The code of its `watch` pages is compiled and run";
    Command::new("site")
        .about("Build the crate in this folder, or a folder of lessons, as a web site")
        .arg(option("lessons", "FOLDER", lessons))
        .arg(option("out", "FOLDER", "Where the site goes [default: target/web]"))
        .arg(option("example", "NAME", "Build this example, and not the crate's program"))
        .arg(option("bin", "NAME", "Build this program, of several").conflicts_with("example"))
        .arg(option("source", "FILE", source).action(ArgAction::Append))
        .arg(switch("no-source", "Publish no file's text").conflicts_with("source"))
        .after_help(
            "Examples:\n  kineograph site\n  kineograph site --lessons my-course --out public\n  \
             kineograph site --example NAME\n  \
             kineograph site --source src/main.rs --source src/merge.rs",
        )
}

fn run(matches: &ArgMatches) -> Result<ExitCode> {
    let folder = |name| matches.get_one::<String>(name).map(|folder| file_path(folder));
    let (lessons, out) = (folder("lessons"), folder("out"));
    let choice = ["example", "bin"]
        .into_iter()
        .find_map(|kind| matches.get_one::<String>(kind).map(|name| format!("--{kind}={name}")));
    let needs_no_crate = lessons.is_some() && choice.is_none();
    let place = if needs_no_crate { Place::for_a_course()? } else { Place::Here };
    // A mistake in a lesson is told before any long build.
    let prepare = |folder: &PathBuf| Prepared::of(folder, &place, choice.as_deref());
    let course = lessons.as_ref().map(prepare).transpose()?;

    let sysroot = cargo::sysroot()?;
    let workspace = Workspace::at(place)?;
    let site = path::absolute(out.map_or_else(|| usual_folder(&workspace), Ok)?)?;
    if let Some(lessons) = &lessons {
        check_is_outside(lessons, &site)?;
    }
    let local_paths = LocalPaths::of(&workspace, &sysroot);
    let build = workspace.build(choice.as_deref().unwrap_or("--bins"), local_paths.rustflags())?;
    let mut files = page_files(&build)?;
    files.insert(PROGRAM.into(), regrouping::regrouped(read(&build.program)?));
    for (name, bytes) in files.iter().chain(course.iter().flat_map(Prepared::lessons)) {
        local_paths.refuse_in(name, bytes)?;
    }
    let texts = source_texts(matches, &workspace, &build, &local_paths)?;
    let names = texts.keys().map(String::as_str).collect::<Vec<_>>().join(", ");
    files.insert("sources.json".into(), Value::Object(texts).to_string().into_bytes());

    let mut told = String::new();
    if let Some(course) = &course {
        let page = course.name_in(&String::from_utf8_lossy(&files[PAGE]));
        files.insert(PAGE.into(), page.into_bytes());
        files.extend(course.files.clone());
        told = course.listing();
    }
    folder::write(&site, files, course.as_ref().map(|course| &course.outline))?;

    let with = match names.as_str() {
        "" if course.is_some() => String::new(),
        "" => ", with the text of no file (--source chooses)".into(),
        names => format!(", with the text of {names} (--source chooses)"),
    };
    let site = site.display();
    let serve = format!("python3 -m http.server --bind 127.0.0.1 --directory '{site}'");
    writeln!(io::stdout(), "{told}The site is in {site}{with}. To see it:\n  {serve}")
        .map_err(Error::output)?;
    Ok(ExitCode::SUCCESS)
}

fn usual_folder(workspace: &Workspace) -> Result<PathBuf> {
    let is_in_it = std::env::current_dir()?.starts_with(&workspace.root);
    let is_a_crates = workspace.place == Place::Here || is_in_it;
    Ok(if is_a_crates { workspace.target.as_path() } else { Path::new("target") }.join("web"))
}

/// Whoever copies the site to a host would copy the lessons' notes with it.
fn check_is_outside(lessons: &Path, site: &Path) -> Result {
    match (lessons.canonicalize(), site.canonicalize()) {
        (Ok(lessons), Ok(site)) if lessons.starts_with(&site) => Err(Error::new(format!(
            "{} holds the lessons themselves, with their notes; choose another folder with --out",
            site.display()
        ))),
        _ => Ok(()),
    }
}

/// The Rust files whose code the site shows, by the names that its program knows them by.
fn source_texts(
    matches: &ArgMatches,
    workspace: &Workspace,
    build: &Build,
    local_paths: &LocalPaths,
) -> Result<Map<String, Value>> {
    let published = match matches.get_many::<String>("source") {
        Some(names) => names.map(|name| sources::named(name, build)).collect::<Result<_>>()?,
        // Our own scenes have their text built in.
        None if matches.get_flag("no-source") || workspace.place == Place::Ours => Vec::new(),
        None => sources::shown(workspace, build)?,
    };
    let mut texts = Map::new();
    for file in published {
        let (name, bytes) = (local_paths.public_name(&file), read(&file)?);
        local_paths.refuse_in(&name, &bytes)?;
        texts.insert(name, String::from_utf8_lossy(&bytes).into());
    }
    Ok(texts)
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
        ("font-licence.txt".into(), FONT_LICENCES.join("\n\n").into_bytes()),
        ("gl.js".into(), read(&build.folder_of("miniquad")?.join("js/gl.js"))?),
    ]);
    files.extend(EXTRA_FILES.iter().map(|(name, bytes)| (format!("fonts/{name}"), bytes.to_vec())));
    let scripts = assets.join("web");
    for entry in fs::read_dir(&scripts).map_err(|cause| cannot_read(&scripts, cause))?.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.ends_with(".js") {
            files.insert(name, read(&entry.path())?);
        }
    }
    Ok(files)
}
